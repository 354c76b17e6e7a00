# make soak  SOAK_RUNS random runs of everything that is shipped and of the fair, checking the invariants

SOAK_RUNS ?= 10000000

.PHONY: soak
soak: $(BUILD)/tyche $(BUILD)/tyche.so $(BUILD)/checked_play.so
	@$(BUILD)/tyche run tests/soak/soak.lua $(SOAK_RUNS) tests/fixtures/fair.lua

$(BUILD)/checked_play.so: $(call objects_of,tests/soak/checked_play.c tests/core/harness.c) $(BUILD)/libtyche.a
	@$(LINK_SHARED) $^ -o $@
