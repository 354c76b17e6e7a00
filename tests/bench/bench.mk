# make bench measures the targets of docs/performance.md. It needs valgrind and two idle cores.
# make calibration counts how often the intervals of tyche balance hold the truth: see docs/testing.md.

.PHONY: bench calibration

$(BUILD)/probe.so: $(BUILD)/obj/tests/bench/probe.o $(BUILD)/libtyche.a
	@$(LINK) -shared $^ -o $@

bench: all $(BUILD)/probe.so
	@$(BUILD)/tyche run tests/bench/bench.lua $(BUILD)/tyche
	@$(BUILD)/tyche run tests/bench/runaways.lua | tail -n 3
	@$(BUILD)/tyche run tests/bench/growth.lua $(BUILD)/tyche

calibration: all
	@$(RUN_IN_SCRATCH) tests/bench/calibration.lua $(BALANCE_OPTIONS)
