# make test-install  installs in three ways, in a scratch folder, and plays a run with each

.PHONY: test-install
test-install:
	@.ci/need build play rock
	@tests/install/run

# tests/spec/embedding_spec.lua runs the example.
test-lua: $(BUILD)/embed

$(BUILD)/embed: $(BUILD)/obj/docs/examples/embed.o $(BUILD)/libtyche.a
	@$(LINK) $^ $(PROGRAM_LIBS) -o $@
