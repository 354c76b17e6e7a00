# Checks that need a build of their own.
#
# make coverage      the share of the core's lines that the C tests run; it fails under 95%
# make test-pins     the pinned replays and an expert's report: gcc and clang, -O0 and as released, portable and not
# make test-threads  the simulator under ThreadSanitizer

.PHONY: coverage test-pins pins test-threads

coverage:
	@lua/tools/need build test cover
	@rm -f $(call files_under,$(BUILD)/coverage,%.gcda)
	@$(MAKE) test-c BUILD=$(BUILD)/coverage CC=gcc OPT=-O0 EXTRA_FLAGS=--coverage
	@gcovr --filter core/ --fail-under-line 95 $(BUILD)/coverage/obj/core

test-pins:
	@lua/tools/need build play test clang
	@$(MAKE) pins CC=gcc BUILD=$(BUILD)/gcc-O0 OPT=-O0 EXTRA_FLAGS=-DTYCHE_PORTABLE
	@$(MAKE) pins CC=clang BUILD=$(BUILD)/clang-O0 OPT=-O0
	@$(MAKE) pins CC=clang BUILD=$(BUILD)/clang
	@$(MAKE) pins
	@for other in gcc-O0 clang-O0 clang; do cmp $(BUILD)/expert.json $(BUILD)/$$other/expert.json || exit; done

pins: $(BUILD)/tests/core/pinned_test
	@$<
	@$(MAKE) test-lua SPECS=tests/spec/pinned_spec.lua
	@rm -rf $(BUILD)/home
	@TYCHE_HOME=$(BUILD)/home $(BUILD)/tyche sim --world mill --budget 3 --runs 50 --json >$(BUILD)/expert.json

# The expert is not given this mod. Over the many calls of a script in a lesson, ThreadSanitizer takes over 20 GB,
# where the usual build takes 150 MB.
SCRIPTED_MOD := --no-base --mod tests/fixtures/pinned/kiln.lua
threaded = TSAN_OPTIONS=halt_on_error=1 $(BUILD)/threads/tyche $1 --threads 4 --json >/dev/null

test-threads:
	@lua/tools/need build play
	@$(MAKE) $(BUILD)/threads/tyche $(BUILD)/threads/tyche.so BUILD=$(BUILD)/threads CC=gcc OPT=-O1 \
	  EXTRA_FLAGS='-g -fsanitize=thread'
	$(call threaded,sim --runs 100 --policy random)
	$(call threaded,sim --runs 4 --policy search --budget 4 --world mill)
	$(call threaded,sim --runs 200 --policy greedy $(SCRIPTED_MOD))
	$(call threaded,sim --runs 40 --policy tests/builds/policy.lua $(SCRIPTED_MOD))
	$(call threaded,balance --runs 20 --budget 1 --lessons 2 --world mill --compare toil)
	$(call threaded,solve --runs 4 --budget 1 --world mill)
