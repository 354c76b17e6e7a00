# The C programs of each release, which tests/spec/released_spec.lua runs. Appended members are
# missing from their initialisers, as the promise allows.

RELEASED_FLAGS = -std=c11 -Wall -Wpedantic -Wno-missing-braces -Icore $(LUA_CFLAGS)
$(BUILD)/obj/tests/released/%.o: SOURCE_FLAGS = $(RELEASED_FLAGS)

test-lua: $(addprefix $(BUILD)/released/,1.0/own_game 1.0/embed embed_of_other_build)

$(BUILD)/released/%/own_game: $(BUILD)/obj/tests/released/%/c/own_game.o \
                              $(BUILD)/obj/tests/released/%/c/declarations.o $(BUILD)/libtyche.a
	@mkdir -p $(@D)
	@$(LINK) $^ -o $@

$(BUILD)/released/%/embed: $(BUILD)/obj/tests/released/%/c/embed.o $(BUILD)/libtyche.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(PROGRAM_LIBS) -o $@

$(BUILD)/released/embed_of_other_build: $(BUILD)/obj/tests/released/1.0/c/embed.o core/base/build.c \
                                        $(filter-out %/build.o,$(CORE_OBJECTS))
	@mkdir -p $(@D)
	@$(LINK) -Icore -DTYCHE_SOURCE_SUM=1 $^ $(PROGRAM_LIBS) -o $@
