# make test-install  installs in three ways, in a scratch folder, and plays a run with each

.PHONY: test-install
test-install:
	@lua/tools/need build play rock
	@tests/install/run

# tests/spec/embedding_spec.lua runs the example.
$(SPEC_TARGETS): $(BUILD)/embed $(BUILD)/embed_of_other_build

$(BUILD)/embed: $(BUILD)/obj/docs/examples/embed.o $(BUILD)/libtyche.so
	@$(LINK) $< -L$(BUILD) '$(RUN_PATH)$$ORIGIN' -ltyche $(PROGRAM_LIBS) -o $@

$(BUILD)/embed_of_other_build: $(BUILD)/obj/docs/examples/embed.o core/base/build.c \
                               $(filter-out %/build.o,$(CORE_OBJECTS))
	@$(LINK) -Icore -DTYCHE_SOURCE_SUM=1 $^ $(PROGRAM_LIBS) -o $@
