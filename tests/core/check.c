#include "check.h"

#include <stdio.h>

#define MAX_PRINTED 20

static long checks;
static long failures;

bool check_that(bool held, const char *text, const char *file, int line) {
    checks++;
    if (!held && failures++ < MAX_PRINTED) {
        printf("%s:%d: failed: %s\n", file, line, text);
    }
    return held;
}

bool check_equal(long long actual, long long expected, const char *text, const char *file,
                 int line) {
    if (!check_that(actual == expected, text, file, line) && failures <= MAX_PRINTED) {
        printf("    is %lld, expected %lld\n", actual, expected);
    }
    return actual == expected;
}

int check_report(void) {
    printf("%ld checks, %ld of them failing\n", checks, failures);
    return failures > 0 || checks == 0;
}
