// A test is written once, as TEST(name) { ... }, and `run_suite` hands them all to cmocka.

#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name)                                                 \
  static void name(__attribute__((unused)) void **cmocka_state);   \
  __attribute__((constructor)) static void register_##name(void) { \
    register_test(#name, name);                                    \
  }                                                                \
  static void name(__attribute__((unused)) void **cmocka_state)

void register_test(const char *name, CMUnitTestFunction test);

// Each test starts with no definitions and no run. Returns how many failed.
int run_suite(const char *group);

#endif
