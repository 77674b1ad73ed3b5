#include "base/random.h"

#include <math.h>
#include <string.h>

#include "base/wire.h"
#include "check.h"

/* RFC 8439, section 2.3.2. */
static void test_block_function(void) {
    static const uint32_t expected[16] = {
        0xe4e7f110, 0x15593bd1, 0x1fdd0f50, 0xc47120a3, 0xc7f4d1c7, 0x0368c033,
        0x9aaa2204, 0x4e6cd4c3, 0x466482d2, 0x09aa9f07, 0x05d7c214, 0xa2028bd9,
        0xd19c12b5, 0xb94e16de, 0xe883d0cb, 0x4e3c50a2,
    };
    uint8_t key[PL_SEED_BYTES];
    uint32_t block[16];
    for (int i = 0; i < PL_SEED_BYTES; i++) {
        key[i] = (uint8_t)i;
    }
    pl_chacha20_block(block, key, 1, (const uint32_t[]){0x09000000, 0x4a000000, 0});
    CHECK(memcmp(block, expected, sizeof block) == 0);
}

/* RFC 8439, appendix A.1, vectors 1 and 2: a stream is the cipher's blocks from counter 0 on. */
static void test_stream_follows_the_blocks(void) {
    static const uint32_t expected[32] = {
        0xade0b876, 0x903df1a0, 0xe56a5d40, 0x28bd8653, 0xb819d2bd, 0x1aed8da0, 0xccef36a8,
        0xc70d778b, 0x7c5941da, 0x8d485751, 0x3fe02477, 0x374ad8b8, 0xf4b8436a, 0x1ca11815,
        0x69b687c3, 0x8665eeb2, 0xbee7079f, 0x7a385155, 0x7c97ba98, 0x0d082d73, 0xa0290fcb,
        0x6965e348, 0x3e53c612, 0xed7aee32, 0x7621b729, 0x434ee69c, 0xb03371d5, 0xd539d874,
        0x281fed31, 0x45fb0a51, 0x1f0ae1ac, 0x6f4d794b,
    };
    const uint8_t key[PL_SEED_BYTES] = {0};
    PlRandom random;
    pl_random_start(&random, key, 0);
    for (int i = 0; i < PL_COUNT_OF(expected); i++) {
        CHECK_EQUAL(pl_random_below(&random, 1 << 30), expected[i] % (1 << 30));
    }
}

/* Pearson's statistic, in standard deviations from what chance gives. */
static double surprise(const int *counts, int cells, double expected, double freedom) {
    double chi_square = 0;
    for (int i = 0; i < cells; i++) {
        chi_square += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
    return fabs(chi_square - freedom) / sqrt(2 * freedom);
}

/* Plain modulo would put 3/4 of the draws below 2^30, where 2/3 belong. */
static void test_large_bound_is_even(void) {
    const uint8_t key[PL_SEED_BYTES] = {1};
    PlRandom random;
    int thirds[3] = {0};
    pl_random_start(&random, key, 0);
    for (int i = 0; i < 30000; i++) {
        thirds[pl_random_below(&random, 3 << 29) >> 29]++;
    }
    CHECK(surprise(thirds, 3, 10000, 2) < 4);
}

static void shuffle_stream(uint8_t *items, int count, int stream) {
    const uint8_t key[PL_SEED_BYTES] = {2};
    PlRandom random;
    for (int i = 0; i < count; i++) {
        items[i] = (uint8_t)i;
    }
    pl_random_start(&random, key, (uint32_t)stream);
    pl_shuffle(&random, items, count);
}

static void test_every_order_is_as_likely(void) {
    int orders[120] = {0};
    for (int stream = 0; stream < 120 * 500; stream++) {
        uint8_t items[5];
        int order = 0;
        shuffle_stream(items, 5, stream);
        for (int i = 0; i < 5; i++) {
            order *= 5 - i;
            for (int later = i + 1; later < 5; later++) {
                order += items[later] < items[i];
            }
        }
        orders[order]++;
    }
    CHECK(surprise(orders, 120, 500, 119) < 4);
}

static void test_every_card_reaches_every_place(void) {
    static int places[54 * 54];
    for (int stream = 0; stream < 54 * 400; stream++) {
        uint8_t deck[54];
        shuffle_stream(deck, 54, stream);
        for (int place = 0; place < 54; place++) {
            places[54 * place + deck[place]]++;
        }
    }
    CHECK(surprise(places, 54 * 54, 400, 54 * 53) < 4);
}

int main(void) {
    test_block_function();
    test_stream_follows_the_blocks();
    test_large_bound_is_even();
    test_every_order_is_as_likely();
    test_every_card_reaches_every_place();
    return check_report();
}
