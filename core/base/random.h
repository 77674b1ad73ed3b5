/* random.h: the secure stream that shuffles, and a quick one for bots. */
#ifndef PAILI_BASE_RANDOM_H
#define PAILI_BASE_RANDOM_H

#include <stdint.h>

#define PL_SEED_BYTES 32

/* One 64-byte block of ChaCha20 (RFC 8439), as sixteen little-endian words. */
void pl_chacha20_block(uint32_t block[16], const uint8_t key[PL_SEED_BYTES], uint32_t counter,
                       const uint32_t nonce[3]);

typedef struct PlRandom {
    const uint8_t *seed;
    uint32_t stream;
    uint32_t used;
    uint32_t block[16];
} PlRandom;

/* ChaCha20 keyed by `seed`, which must outlive `random`, with `stream` as the nonce's first word. */
void pl_random_start(PlRandom *random, const uint8_t seed[PL_SEED_BYTES], uint32_t stream);

/* Uniform in 0 to `bound` - 1, without bias. `bound` is positive. */
int pl_random_below(PlRandom *random, int bound);

/* Fisher-Yates, from the last item down. */
void pl_shuffle(PlRandom *random, uint8_t *items, int count);

/* Scrambles `value` into `hash`. Not secure. */
uint32_t pl_mix(uint32_t hash, uint32_t value);

/* In 0 to `bound` - 1, for `bound` up to 65,536, stepping any 32-bit `state`. Not secure. */
int pl_quick_below(uint32_t *state, int bound);

#endif
