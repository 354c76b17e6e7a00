$(BUILD)/tests/native/allocation_test: private TEST_LIBS = $(foreach name,malloc calloc realloc free,-Wl,--wrap=$(name))
