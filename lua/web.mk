# make web       the page, build/web/index.html, after installing what it needs; see docs/web.md
# make test-web  its tests, in Chromium and Firefox; make lint-web checks its format, style and types
#
# Nothing else depends on these. To build without apt, name the folders of the libraries' sources:
# make web LUA_SOURCE=lua-5.4.8/src SQLITE_SOURCE=sqlite-amalgamation LIBZIP_SOURCE=libzip ZLIB_SOURCE=zlib

WEB = $(BUILD)/web
LUA_SOURCE ?= $(WEB)/sources/lua5.4
SQLITE_SOURCE ?= $(WEB)/sources/sqlite3
LIBZIP_SOURCE ?= $(WEB)/sources/libzip
ZLIB_SOURCE ?= $(WEB)/sources/zlib
# Debian's emscripten looks for its own modules there.
EMCC ?= NODE_PATH=/usr/share/nodejs emcc
NPM = TYCHE_BUILD='$(abspath $(BUILD))' npm --silent --prefix lua/web

ENGINE_SOURCES := $(CORE_SOURCES) $(NATIVE_SOURCES) $(ZIP_SOURCES) $(wildcard lua/web/engine/*.c)
ENGINE_OBJECTS = $(patsubst %.c,$(WEB)/obj/%.o,$(ENGINE_SOURCES)) $(WEB)/obj/sqlite3.o \
  $(patsubst $(LUA_SOURCE)/%.c,$(WEB)/obj/stock/%.o, \
    $(filter-out %/lua.c %/luac.c %/onelua.c %/ltests.c,$(wildcard $(LUA_SOURCE)/*.c))) \
  $(WEB)/obj/libzip/libzip.a
ENGINE_C_FLAGS = $(CORE_FLAGS) -D_XOPEN_SOURCE=700 -Ilua/native -I$(WEB)/obj \
  -isystem $(LUA_SOURCE) -isystem $(SQLITE_SOURCE) -isystem $(WEB)/obj/libzip
ENGINE_FLAGS := -O2 -sSUPPORT_LONGJMP=wasm
ENGINE_LIBRARIES = $(addprefix $(WEB)/engine/,argparse.lua dkjson.lua DBI.lua)

.PHONY: web web-engine web-needs web-types test-web lint-web

# The second make reads the sources that were just fetched.
web: web-needs
	@$(MAKE) $(JOBS) web-engine
	@$(NPM) run build
	@echo "page    $(WEB)/index.html"

web-needs:
	@lua/tools/need build play web
	@$(MAKE) -s lua/web/node_modules/.package-lock.json $(LUA_SOURCE)/lapi.c $(SQLITE_SOURCE)/sqlite3.c \
	  $(LIBZIP_SOURCE)/lib/zip.h $(ZLIB_SOURCE)/zlib.h

web-engine: $(WEB)/engine/tyche.js $(ENGINE_LIBRARIES)

test-web: all web
	@lua/tools/need browser
	@$(NPM) test

# The types of the page's server. Building the page does without them.
web-types: all
	@$(BUILD)/tyche run lua/npm/types.lua lua/web tyche.page_main

lint-web: web-needs web-types $(WEB)/obj/native_modules.h
	@clang-tidy --quiet $(wildcard lua/web/engine/*.c) -- $(ENGINE_C_FLAGS) -fno-caret-diagnostics
	@$(NPM) run lint
	@$(NPM) run types

lua/web/node_modules/.package-lock.json: lua/web/package-lock.json
	@npm --prefix lua/web ci --no-audit --no-fund

$(addprefix $(WEB)/sources/,lua5.4/lapi.c sqlite3/sqlite3.c libzip/lib/zip.h zlib/zlib.h) &:
	@lua/tools/fetch-sources $(WEB)/sources lua5.4 sqlite3 libzip zlib

$(ENGINE_LIBRARIES):
	@mkdir -p $(@D)
	@cp "$$($(LUA) -e 'print((assert(package.searchpath("$(basename $(@F))", package.path))))')" $@

# Each Lua module that the native sources define, for lua/web/engine/host.c.
$(WEB)/obj/native_modules.h: FORCE
	$(call keep,$(shell sed -n 's/.*int luaopen_\(tyche_[a-z_]*\).*{$$/MODULE(\1)/p' $(NATIVE_SOURCES) $(ZIP_SOURCES)))

$(WEB)/obj/lua/web/engine/host.o: $(WEB)/obj/native_modules.h
$(ZIP_SOURCES:%.c=$(WEB)/obj/%.o): $(WEB)/obj/libzip/libzip.a
$(WEB)/obj/core/base/build.o: $(CORE_FILES)

$(WEB)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "compile $< for the web"
	@$(EMCC) $(ENGINE_C_FLAGS) $(SOURCE_SUM) $(ENGINE_FLAGS) -MMD -MP -c $< -o $@

# With the same library as Debian's Lua.
$(WEB)/obj/stock/%.o: $(LUA_SOURCE)/%.c
	@mkdir -p $(@D)
	@$(EMCC) -DLUA_COMPAT_5_3 $(ENGINE_FLAGS) -c $< -o $@

# The page holds a lock of its own around each call, and its file system has none.
$(WEB)/obj/sqlite3.o: $(SQLITE_SOURCE)/sqlite3.c
	@mkdir -p $(@D)
	@echo "compile SQLite for the web"
	@$(EMCC) -Os -w -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_WAL \
	  -DSQLITE_OMIT_DEPRECATED -DSQLITE_OMIT_JSON -DSQLITE_TEMP_STORE=3 \
	  -DSQLITE_DEFAULT_UNIX_VFS='"unix-none"' -c $< -o $@

$(WEB)/obj/libzip/libzip.a: lua/web/tools/build-libzip $(LIBZIP_SOURCE)/lib/zip.h $(ZLIB_SOURCE)/zlib.h
	@echo "compile libzip and zlib for the web"
	@EMCC='$(EMCC)' $< $(LIBZIP_SOURCE) $(ZLIB_SOURCE) $(@D)

$(WEB)/engine/tyche.js: $(ENGINE_OBJECTS) lua/web/engine/imports.js
	@mkdir -p $(@D)
	@echo "link    $(basename $@).wasm"
	@$(EMCC) $(ENGINE_FLAGS) $(ENGINE_OBJECTS) --js-library lua/web/engine/imports.js -o $@ \
	  --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 \
	  -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
	  -sINITIAL_MEMORY=32MB -sEXPORTED_FUNCTIONS=_host_call,_malloc,_free \
	  -sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8,UTF8ToString

-include $(call files_under,$(WEB)/obj,%.d)
