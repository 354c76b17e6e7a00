// Takes the place of tests/core/suite.h for a file with one test, on systems for which Debian has
// no cmocka.

#define TESTS_SUITE_H

#include <stdio.h>

static int passed, failed;

#define TEST(name) static void the_test(void)
#define assert_int_equal(a, b) ((a) == (b) ? passed++ : failed++)
#define run_suite(group) (the_test(), printf("%d passed, %d failed", passed, failed), failed)
