// What libFuzzer calls. A target aborts when it finds a fault.

#ifndef TESTS_TARGET_H
#define TESTS_TARGET_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#endif
