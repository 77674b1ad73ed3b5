/* check.h: assertions for native tests. A test's main ends with `return check_report();`. */
#ifndef PAILI_TESTS_CHECK_H
#define PAILI_TESTS_CHECK_H

#include <stdbool.h>

/* Both print the failure, count it, and return whether the check held. */
#define CHECK(condition) check_that(condition, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected)                                                              \
    check_equal((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)

bool check_that(bool held, const char *text, const char *file, int line);
bool check_equal(long long actual, long long expected, const char *text, const char *file,
                 int line);

/* Prints the tally. Nonzero if a check failed, or if none ran. */
int check_report(void);

#endif
