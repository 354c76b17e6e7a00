# Tests spend their time in the library, so their own code is compiled the quick way.
$(BUILD)/obj/tests/core/%.o: private CODE_FLAGS += -O0 -fno-lto

# make coverage  the share of the core's lines that the C tests run; it fails under 95%
.PHONY: coverage
coverage:
	@.ci/need build test cover
	@rm -f $(call files_under,$(BUILD)/coverage,%.gcda)
	@$(MAKE) test-c BUILD=$(BUILD)/coverage CC=gcc OPT=-O0 EXTRA_FLAGS=--coverage
	@gcovr --filter core/ --fail-under-line 95 $(BUILD)/coverage/obj/core
