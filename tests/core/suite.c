#include "suite.h"

#include "puzzle.h"

enum { MAX_TESTS = 256 };

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

static int clean_up(void **unused) {
  (void)unused;
  forget_puzzle();
  return 0;
}

void register_test(const char *name, CMUnitTestFunction test) {
  assert_true(test_count < MAX_TESTS);
  tests[test_count++] = (struct CMUnitTest){name, test, .teardown_func = clean_up};
}

int run_suite(const char *group) {
  return _cmocka_run_group_tests(group, tests, test_count, NULL, NULL);
}
