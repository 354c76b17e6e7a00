# make fuzz  every libFuzzer target under ASan and UBSan, for FUZZ_SECONDS each; fuzz-NAME runs one

FUZZ_SECONDS ?= 600
FUZZ_TARGETS := $(addprefix fuzz-,$(notdir $(wildcard tests/fuzz/inputs/*)))
FUZZ_BUILD := $(BUILD)/fuzz
HARNESS_OBJECTS := $(call objects_of,tests/core/harness.c $(wildcard tests/core/invent*.c))

.PHONY: fuzz fuzzers $(FUZZ_TARGETS) test-fuzz-inputs

fuzz: $(FUZZ_TARGETS)

fuzzers:
	@lua/tools/need build play test clang fuzz
	@$(MAKE) $(addprefix $(FUZZ_BUILD)/,fuzz-actions fuzz-lua tyche tyche.so) \
	  BUILD=$(FUZZ_BUILD) CC=clang OPT=-O1 \
	  EXTRA_FLAGS='-g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

$(BUILD)/fuzz-actions: $(BUILD)/obj/tests/fuzz/actions.o $(HARNESS_OBJECTS) $(CORE_OBJECTS)
	@$(LINK) -fsanitize=fuzzer $^ -lm -o $@

$(BUILD)/fuzz-lua: $(BUILD)/obj/tests/fuzz/lua_target.o
	@$(LINK) -fsanitize=fuzzer $^ $(PROGRAM_LIBS) -o $@

# New inputs collect in the build folder, and so does one that finds a fault.
$(FUZZ_TARGETS): fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	  TMPDIR="$$scratch" TYCHE_HOME="$$scratch/home" TYCHE_BUILD=$(FUZZ_BUILD) FUZZ_MODULE=tests.fuzz.$* \
	  LUA_PATH='lua/?.lua;;' LUA_CPATH='$(FUZZ_BUILD)/?.so;;' \
	  $(FUZZ_BUILD)/fuzz-$(if $(wildcard tests/fuzz/$*.lua),lua,$*) -max_total_time=$(FUZZ_SECONDS) \
	  -max_len=2048 -len_control=0 -timeout=60 -verbosity=0 -print_final_stats=1 \
	  -artifact_prefix=$(FUZZ_BUILD)/$*- $(FUZZ_BUILD)/corpus/$* tests/fuzz/inputs/$*

# The inputs of the Lua targets are replayed by tests/spec/fuzz_spec.lua.
test-c: test-fuzz-inputs

test-fuzz-inputs: $(BUILD)/replay-actions
	@$< tests/fuzz/inputs/actions/*

$(BUILD)/replay-actions: $(call objects_of,tests/fuzz/replay.c tests/fuzz/actions.c) $(HARNESS_OBJECTS) \
                         $(BUILD)/libtyche.a
	@$(LINK) $^ -o $@
