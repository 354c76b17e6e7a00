# make           build/tyche, build/tyche.so (for `require "tyche"`), build/libtyche.a and build/libtyche.so
# make run       build and open the REPL   } these two first install
# make check     build and run every test  } any missing Debian package
# make test      the tests alone; also test-c and test-lua, which takes SPECS=FILE...
# make sanitize  the tests under ASan and UBSan
# make lint      the format check, the linters and the type checker; make format fixes the first
# make web       the game and the studio as a web page; see docs/web.md
# make release   one executable and one library, for Linux and for Windows
# make install   see docs/install.md; docs/testing.md has the slower checks
#
# Other builds live side by side: make BUILD=build/debug OPT=-O0 EXTRA_FLAGS=-g test

BUILD ?= build
OPT ?= -O3 -flto=auto
EXTRA_FLAGS ?=
# Each is looked for once, when it is first needed.
LUA ?= $(eval LUA := $(shell lua/tools/lua program))$(LUA)
LUA_CFLAGS ?= $(eval LUA_CFLAGS := $(call find_lua,cflags))$(LUA_CFLAGS)
LUA_LIBS ?= $(eval LUA_LIBS := $(call find_lua,libs))$(LUA_LIBS)
LUALS ?= lua-language-server
LUALS_CACHE ?= $(abspath $(BUILD))/luals
# These play many whole games or start many programs. They come first, so that the cores finish together.
LONG_SPECS := $(patsubst %,tests/spec/%_spec.lua,docs example_mods play base_game true_balance merge outputs sim \
  check comparisons balance tune sweep)
SPECS ?= $(LONG_SPECS) $(filter-out $(LONG_SPECS),$(wildcard tests/spec/*_spec.lua))

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

files_under = $(foreach entry,$(filter-out %/node_modules,$(wildcard $1/*)), \
  $(call files_under,$(entry),$2) $(filter $2,$(entry)))
quoted = '$(subst ','\'',$1)'
find_lua = $(shell LUA_INCDIR=$(call quoted,$(LUA_INCDIR)) lua/tools/lua $1)
# A recipe that writes text to its target only if that differs, so that what depends on it is remade.
keep = @mkdir -p $(@D); echo $(call quoted,$1) | cmp -s - $@ || echo $(call quoted,$1) > $@
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$1)

VERSION := $(shell sed -n 's/^.define TYCHE_VERSION "\(.*\)"$$/\1/p' core/tyche.h)
SONAME := libtyche.so.$(firstword $(subst ., ,$(VERSION)))

CORE_SOURCES := $(sort $(call files_under,core,%.c))
COMMAND_SOURCES := $(sort $(wildcard lua/native/command/*.c))
ZIP_SOURCES := $(wildcard lua/native/zip/*.c)
# posix, or windows when make release builds for that.
SYSTEM := posix
OS_SOURCES := $(sort $(wildcard lua/native/os/$(SYSTEM)/*.c))
NATIVE_SOURCES := $(OS_SOURCES) \
  $(filter-out $(COMMAND_SOURCES) $(ZIP_SOURCES) lua/native/os/%,$(sort $(call files_under,lua/native,%.c)))
CORE_OBJECTS := $(call objects_of,$(CORE_SOURCES))
MODULE_OBJECTS := $(CORE_OBJECTS) $(call objects_of,$(NATIVE_SOURCES))

# The two errors are how a forgotten case or function of a new effect or event stops the build.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wvla \
  -Werror=switch -Werror=implicit-function-declaration
CORE_FLAGS := -std=c11 $(WARNINGS) -Icore
NATIVE_FLAGS = $(CORE_FLAGS) -D_XOPEN_SOURCE=700 -Ilua/native $(LUA_CFLAGS)
CODE_FLAGS = $(OPT) -fPIC -fvisibility=hidden -fno-semantic-interposition $(EXTRA_FLAGS) $(CFLAGS)
LINK = $(CC) $(CODE_FLAGS) $(LDFLAGS)
# A program may hold several copies of the core, and each must call only its own functions.
LINK_SHARED = $(LINK) -shared -Wl,-Bsymbolic
MODULE_LIBS := -lm -pthread
# A program finds its Lua where it was linked. If that is static, the module needs its symbols.
RUN_PATH := -Wl,-rpath,
PROGRAM_LIBS = -rdynamic $(LUA_LIBS) $(patsubst -L%,$(RUN_PATH)%,$(filter -L/%,$(LUA_LIBS))) -lm
COMMAND_LIBS = $(PROGRAM_LIBS) -ledit

# Joins objects into one of plain machine code, optimised as a whole, that any linker can use.
JOIN = $(CC) $(OPT) -fPIC -fno-semantic-interposition -r -nostdlib \
  $(if $(findstring clang,$(shell $(CC) --version)),,-flinker-output=nolto-rel)

# Where the command finds its Lua and C modules, relative to its own folder.
command_paths = $(call quoted,-DTYCHE_LUA_FOLDER="$1") $(call quoted,-DTYCHE_NATIVE_FOLDER="$2")
COMMAND_PATHS = $(call command_paths,$(shell \
  mkdir -p $(BUILD) && lua/tools/relative "$$(cd $(BUILD) && pwd -P)" lua),.)

.PHONY: all run check test test-c test-lua sanitize clean FORCE

all: $(BUILD)/tyche $(BUILD)/tyche.so $(BUILD)/libtyche.a $(BUILD)/libtyche.so

# The second make reads the flags of the packages that were just installed. Unless told how many
# jobs to run, it uses every core.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

run:
	@lua/tools/need build play
	@$(MAKE) $(JOBS) all
	@$(BUILD)/tyche

check:
	@lua/tools/need build play test
	@$(MAKE) $(JOBS) all $(TEST_PROGRAMS)
	@$(MAKE) test

clean:
	rm -rf $(BUILD)

# Building

# Everything is rebuilt when the compiler, its flags or the Lua change.
$(BUILD)/flags: FORCE
	$(call keep,$(LINK) $(CPPFLAGS) $(LUA_CFLAGS) $(LUA_LIBS))

SOURCE_FLAGS = $(NATIVE_FLAGS)
$(BUILD)/obj/core/%.o: SOURCE_FLAGS = $(CORE_FLAGS)
$(BUILD)/obj/lua/native/command/%.o: SOURCE_FLAGS = $(NATIVE_FLAGS) $(COMMAND_PATHS)

# The library knows which sources it was built from: see core/base/build.h.
CORE_FILES := $(sort $(call files_under,core,%.c %.h))
$(BUILD)/obj/core/base/build.o: $(CORE_FILES)
%/core/base/build.o: SOURCE_SUM = -DTYCHE_SOURCE_SUM=$(firstword $(shell cat $(CORE_FILES) | cksum))
$(BUILD)/obj/core/base/build.o: SOURCE_FLAGS = $(CORE_FLAGS) $(SOURCE_SUM)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/libtyche.o: $(CORE_OBJECTS)
	@$(JOIN) $^ -o $@

$(BUILD)/obj/module.o: $(MODULE_OBJECTS)
	@$(JOIN) $^ -o $@

$(BUILD)/libtyche.a: $(BUILD)/obj/libtyche.o
	@echo "archive $@"
	@$(AR) rcs $@ $<

$(BUILD)/$(SONAME): $(BUILD)/obj/libtyche.o
	@echo "link    $@"
	@$(LINK_SHARED) -Wl,-soname,$(SONAME) $< -o $@

$(BUILD)/libtyche.so: $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $@

# Lua's own symbols come from the program that loads the module.
$(BUILD)/tyche.so: $(MODULE_OBJECTS)
	@echo "link    $@"
	@$(LINK_SHARED) $^ $(MODULE_LIBS) -o $@

$(BUILD)/tyche: $(call objects_of,$(COMMAND_SOURCES) $(OS_SOURCES))
	@echo "link    $@"
	@$(LINK) $^ $(COMMAND_LIBS) -o $@

# Testing

# Each NAME_test.c is a program, linked with the other sources of its folder.
test_support_of = $(call objects_of,$(filter-out %_test.c,$(wildcard tests/$1/*.c)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/core/*_test.c tests/native/*_test.c))

$(BUILD)/tests/core/%: $(BUILD)/obj/tests/core/%.o $(call test_support_of,core) $(BUILD)/libtyche.a
	@mkdir -p $(@D)
	@$(LINK) $^ -lcmocka $(TEST_LIBS) -o $@

$(BUILD)/tests/native/%: $(BUILD)/obj/tests/native/%.o $(call test_support_of,native) \
                         $(BUILD)/obj/module.o
	@mkdir -p $(@D)
	@$(LINK) $^ -lcmocka $(PROGRAM_LIBS) $(MODULE_LIBS) $(TEST_LIBS) -o $@

test: test-c test-lua

test-c: $(TEST_PROGRAMS)
	@status=0; for program in $(TEST_PROGRAMS); do $$program || status=1; done; exit $$status

# Each spec is a target of its own, so that make -j runs them side by side.
SPEC_TARGETS := $(addprefix spec/,$(SPECS))
.PHONY: $(SPEC_TARGETS)

test-lua: $(SPEC_TARGETS)

# Runs a Lua program that uses tests/support, with a home and a scratch folder that are removed afterwards.
RUN_IN_SCRATCH = scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
  TMPDIR="$$scratch" TYCHE_HOME="$$scratch/home" XDG_CACHE_HOME= LANGUAGE=en \
  TYCHE_BUILD='$(BUILD)' STOCK_LUA='$(LUA)' $(BUILD)/tyche run

$(SPEC_TARGETS): spec/%: $(BUILD)/tyche $(BUILD)/tyche.so
	@$(RUN_IN_SCRATCH) tests/support/busted.lua $*

# A stock Lua can load the sanitised module only if the sanitiser's runtime is loaded first.
# The long specs would take half an hour more, on paths through the C that the others take too.
sanitize:
	@$(MAKE) test BUILD=$(BUILD)/sanitize CC=gcc OPT=-O1 \
	  SPECS='$(filter-out $(LONG_SPECS),$(SPECS))' \
	  EXTRA_FLAGS='-g -fsanitize=address,undefined -fno-sanitize-recover=all' \
	  LUA="env LD_PRELOAD=$$(gcc -print-file-name=libasan.so) $(LUA)"

# Linting

C_FILES := $(filter-out tests/released/%, \
  $(sort $(foreach folder,core lua tests docs,$(call files_under,$(folder),%.c %.h))))
# make lint-web and lint-release take the sources that need other headers.
RELEASE_ONLY := lua/release/% lua/native/os/windows/% lua/library/windows.c tests/release/%
TIDY_TARGETS := $(addprefix tidy/,$(filter-out lua/web/% docs/examples/godot/% $(RELEASE_ONLY),$(filter %.c,$(C_FILES))))

.PHONY: lint lint-format lint-c lint-lua lint-types format $(TIDY_TARGETS)

lint: lint-format lint-lua lint-types lint-c

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

format:
	@clang-format -i $(C_FILES)

lint-c: $(TIDY_TARGETS)

$(TIDY_TARGETS): tidy/%:
	@clang-tidy --quiet $* -- $(NATIVE_FLAGS) $(COMMAND_PATHS) -fno-caret-diagnostics

lint-lua:
	@luacheck --quiet .

lint-types:
	@$(LUALS) --check=. --checklevel=Warning --logpath='$(LUALS_CACHE)' --metapath='$(LUALS_CACHE)/meta'

-include $(call files_under,$(BUILD)/obj,%.d)
# web.mk names the folders of the libraries' sources, which others use.
-include lua/web.mk $(filter-out lua/web.mk,$(wildcard lua/*.mk tests/*/*.mk))
