# make web       the page, build/web/index.html, after installing what it needs; see docs/web.md
# make test-web  its tests, in Chromium; make lint-web checks its format, style and types
#
# Nothing else depends on these. To build without apt, name folders that hold lapi.c and sqlite3.c:
# make web LUA_SOURCE=lua-5.4.8/src SQLITE_SOURCE=sqlite-amalgamation

WEB = $(BUILD)/web
LUA_SOURCE ?= $(WEB)/sources/lua5.4
SQLITE_SOURCE ?= $(WEB)/sources/sqlite3
# Debian's emscripten looks for its own modules there.
EMCC ?= NODE_PATH=/usr/share/nodejs emcc
NPM = TYCHE_BUILD='$(abspath $(BUILD))' npm --silent --prefix lua/web

ENGINE_SOURCES := $(CORE_SOURCES) $(NATIVE_SOURCES) $(wildcard lua/web/engine/*.c)
ENGINE_OBJECTS = $(patsubst %.c,$(WEB)/obj/%.o,$(ENGINE_SOURCES)) $(WEB)/obj/sqlite3.o \
  $(patsubst $(LUA_SOURCE)/%.c,$(WEB)/obj/stock/%.o, \
    $(filter-out %/lua.c %/luac.c %/onelua.c %/ltests.c,$(wildcard $(LUA_SOURCE)/*.c)))
ENGINE_C_FLAGS = $(CORE_FLAGS) -D_XOPEN_SOURCE=700 -Ilua/native -I$(WEB)/obj \
  -isystem $(LUA_SOURCE) -isystem $(SQLITE_SOURCE)
ENGINE_FLAGS := -O2 -sSUPPORT_LONGJMP=wasm
ENGINE_LIBRARIES = $(addprefix $(WEB)/engine/,argparse.lua dkjson.lua DBI.lua)

.PHONY: web web-engine web-needs test-web lint-web

# The second make reads the sources that were just fetched.
web: web-needs
	@$(MAKE) $(JOBS) web-engine
	@$(NPM) run build
	@echo "page    $(WEB)/index.html"

web-needs:
	@.ci/need build play web
	@$(MAKE) -s lua/web/node_modules/.package-lock.json $(LUA_SOURCE)/lapi.c $(SQLITE_SOURCE)/sqlite3.c

web-engine: $(WEB)/engine/tyche.js $(ENGINE_LIBRARIES)

test-web: all web
	@.ci/need browser
	@$(NPM) test

lint-web: web-needs $(WEB)/obj/native_modules.h
	@clang-tidy --quiet $(wildcard lua/web/engine/*.c) -- $(ENGINE_C_FLAGS) -fno-caret-diagnostics
	@$(NPM) run lint
	@$(NPM) run types

lua/web/node_modules/.package-lock.json: lua/web/package-lock.json
	@npm --prefix lua/web ci --no-audit --no-fund

$(WEB)/sources/lua5.4/lapi.c $(WEB)/sources/sqlite3/sqlite3.c &:
	@lua/web/tools/fetch-sources $(WEB)/sources

$(ENGINE_LIBRARIES):
	@mkdir -p $(@D)
	@cp "$$($(LUA) -e 'print((assert(package.searchpath("$(basename $(@F))", package.path))))')" $@

# Each Lua module that the native sources define, for lua/web/engine/host.c.
$(WEB)/obj/native_modules.h: FORCE
	$(call keep,$(shell sed -n 's/.*int luaopen_\(tyche_[a-z_]*\).*{$$/MODULE(\1)/p' $(NATIVE_SOURCES)))

$(WEB)/obj/lua/web/engine/host.o: $(WEB)/obj/native_modules.h
$(WEB)/obj/core/base/build.o: $(CORE_FILES)

$(WEB)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "compile $< for the web"
	@$(EMCC) $(ENGINE_C_FLAGS) $(SOURCE_SUM) $(ENGINE_FLAGS) -MMD -MP -c $< -o $@

# With the same library as Debian's Lua.
$(WEB)/obj/stock/%.o: $(LUA_SOURCE)/%.c
	@mkdir -p $(@D)
	@$(EMCC) -DLUA_COMPAT_5_3 $(ENGINE_FLAGS) -c $< -o $@

$(WEB)/obj/sqlite3.o: $(SQLITE_SOURCE)/sqlite3.c
	@mkdir -p $(@D)
	@echo "compile SQLite for the web"
	@$(EMCC) -Os -w -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_WAL \
	  -DSQLITE_OMIT_DEPRECATED -DSQLITE_OMIT_JSON -DSQLITE_TEMP_STORE=3 -c $< -o $@

$(WEB)/engine/tyche.js: $(ENGINE_OBJECTS) lua/web/engine/imports.js
	@mkdir -p $(@D)
	@echo "link    $(basename $@).wasm"
	@$(EMCC) $(ENGINE_FLAGS) $(ENGINE_OBJECTS) --js-library lua/web/engine/imports.js -o $@ \
	  --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 \
	  -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
	  -sINITIAL_MEMORY=32MB -sEXPORTED_FUNCTIONS=_host_call,_malloc,_free \
	  -sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8,UTF8ToString

-include $(call files_under,$(WEB)/obj,%.d)
