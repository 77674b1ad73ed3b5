/* bits.h: small integer helpers. */
#ifndef PAILI_BASE_BITS_H
#define PAILI_BASE_BITS_H

#include <stdint.h>

/* Small code is the default. These keep a hot path in one piece, and a rare one out of it. */
#ifdef __GNUC__
#define PL_HOT inline __attribute__((always_inline))
#define PL_COLD __attribute__((noinline))
#else
#define PL_HOT inline
#define PL_COLD
#endif

/* A cache that every call may write. Wasm has one thread. */
#ifdef __wasm__
#define PL_PER_THREAD
#else
#define PL_PER_THREAD _Thread_local
#endif

/* For the few loops whose speed is worth their size. */
#ifdef __clang__
#define PL_UNROLL _Pragma("clang loop unroll(full)")
#else
#define PL_UNROLL
#endif

static inline int pl_min(int a, int b) {
    return a < b ? a : b;
}

static inline int pl_max(int a, int b) {
    return a > b ? a : b;
}

static inline int pl_count_bits(uint32_t bits) {
#ifdef __GNUC__
    return __builtin_popcount(bits);
#else
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
#endif
}

/* The index of the lowest set bit; `bits` must not be zero. */
static inline int pl_lowest_bit(uint32_t bits) {
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    return pl_count_bits(~bits & (bits - 1));
#endif
}

static inline int pl_count_bits64(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_popcountll(bits);
#else
    return pl_count_bits((uint32_t)bits) + pl_count_bits((uint32_t)(bits >> 32));
#endif
}

/* The index of the highest set bit; `bits` must not be zero. */
static inline int pl_highest_bit(uint32_t bits) {
#ifdef __GNUC__
    return 31 - __builtin_clz(bits);
#else
    int index = 0;
    while (bits >>= 1) {
        index++;
    }
    return index;
#endif
}

#endif
