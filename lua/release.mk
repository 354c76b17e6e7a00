# make release  the downloads of docs/install.md, in build/release; release-linux and release-windows make one each
#
# To build without apt, name the folders that make web needs, and these two as lua/tools/fetch-sources leaves them:
LINENOISE_SOURCE ?= $(WEB)/sources/jimtcl
LUASOCKET_SOURCE ?= $(WEB)/sources/luasocket

RELEASE = $(BUILD)/release
# What the builds for all systems share.
RELEASE_WORK = $(BUILD)/release-work
BUNDLE = $(RELEASE_WORK)/bundle

# Each is also a group of lua/tools/need. aarch64 is Linux on that processor, built on another.
RELEASE_TARGETS := release-linux release-windows release-aarch64
CROSS_windows := SYSTEM=windows CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar
CROSS_aarch64 := OPT=-O2 CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar
release_build = FOR_RELEASE=yes $(CROSS_$1) BUILD=$(RELEASE_WORK)/$1 RELEASE=$(RELEASE)/$1 WEB=$(WEB) \
  RELEASE_WORK=$(RELEASE_WORK) LUA_CFLAGS='-isystem $(LUA_SOURCE)' LUA_LIBS=

.PHONY: release $(RELEASE_TARGETS) release-needs release-bundle release-files

# One after the other, since each may have packages to install.
release: release-linux
	@$(MAKE) -o release-bundle release-windows

$(RELEASE_TARGETS): release-%: release-bundle
	@lua/tools/need $*
	@$(MAKE) $(JOBS) release-files $(call release_build,$*)

release-needs:
	@lua/tools/need release
	@$(MAKE) -s $(LUA_SOURCE)/lapi.c $(LINENOISE_SOURCE)/linenoise.c $(LUASOCKET_SOURCE)/src/mime.c

$(addprefix $(WEB)/sources/,jimtcl/linenoise.c luasocket/src/mime.c) &:
	@lua/tools/fetch-sources $(WEB)/sources jimtcl luasocket

# The files of an installation, as a zip whose bytes depend on nothing else.
release-bundle: web
	@$(MAKE) release-needs
	@rm -rf $(BUNDLE) $(BUNDLE).new
	@$(MAKE) install-modules DESTDIR= LUADIR=$(BUNDLE)/lua
	@cp $(ENGINE_LIBRARIES) $(BUNDLE)/lua
	@cp $(WEB)/index.html $(BUNDLE)/lua/tyche/web
	@cp -R docs $(BUNDLE)
	@lua/release/notices $(WEB)/index.html $(LINENOISE_SOURCE) $(LUASOCKET_SOURCE) >$(BUNDLE)/NOTICES
	@find $(BUNDLE) -type f -exec touch -t 200001010000 {} + -exec chmod 644 {} +
	@cd $(BUNDLE) && find * -type f | LC_ALL=C sort | zip -q -9 -X -@ $(abspath $(BUNDLE)).new
	@cmp -s $(BUNDLE).new $(BUNDLE).zip || mv $(BUNDLE).new $(BUNDLE).zip

RELEASE_FLAGS = -isystem $(SQLITE_SOURCE) -isystem $(LINENOISE_SOURCE) -DJIM_UTF8 -DZIP_STATIC
BUNDLE_FLAGS = -DTYCHE_BUNDLE='"$(BUNDLE).zip"' \
  -DTYCHE_BUNDLE_NAME='"$(VERSION)-'$$(sha256sum <$(BUNDLE).zip | cut -c -12)'"'
# With C99's printf, though the compiler would still hold our own functions' formats to Microsoft's.
WINDOWS_FLAGS := -include lua/native/os/windows/libc.h -D__USE_MINGW_ANSI_STDIO=1 -Wno-format

ifdef FOR_RELEASE

ifeq ($(SYSTEM),windows)
RELEASE_COMMAND := $(RELEASE)/tyche.exe
RELEASE_LIBRARY := $(RELEASE)/tyche-rpc.dll
SYSTEM_FLAGS := $(WINDOWS_FLAGS)
# There GCC does not align the stack for AVX, and only the linker can hide a symbol.
CODE_FLAGS += -Wa,-muse-unaligned-vector-move -fvisibility=default
COMMAND_LINK := -Wl,--stack,0x800000
LIBRARY_LINK := -static -Wl,--export-all-symbols
RUNTIME_NOTICES ?= /usr/share/doc/mingw-w64-common/copyright
# Link-time optimisation would warn of each visibility attribute.
SYSTEM_LIBS := -Wno-attributes -lbcrypt -Wl,--no-insert-timestamp
else
RELEASE_COMMAND := $(RELEASE)/tyche
RELEASE_LIBRARY := $(RELEASE)/libtyche-rpc.so
SYSTEM_FLAGS := -DLUA_USE_POSIX
LIBRARY_LINK := -Wl,-z,defs,-soname,libtyche-rpc.so
endif

NATIVE_FLAGS += $(SYSTEM_FLAGS) $(RELEASE_FLAGS) $(LIBRARY_FLAGS) -isystem $(BUILD)/libzip
$(BUILD)/obj/lua/release/bundle.o: SOURCE_FLAGS = $(NATIVE_FLAGS) $(BUNDLE_FLAGS)
$(BUILD)/obj/lua/release/bundle.o: private CODE_FLAGS += -fno-lto
$(BUILD)/obj/lua/release/bundle.o: $(BUNDLE).zip lua/release/unpack.lua
$(call objects_of,$(ZIP_SOURCES)): $(BUILD)/libzip/libzip.a

# Other people's code is compiled as it comes. No objects are joined: on Windows, ld -r garbles their unwinding tables.
foreign = @mkdir -p $(@D); echo "compile $(basename $(@F))"; $(CC) -fPIC -fvisibility=hidden -w -c -o $@
LUA_FLAGS = -O2 -I$(LUA_SOURCE) -DLUA_COMPAT_5_3 -DLUA_USER_H='"$(abspath lua/release/lua_user.h)"' $(SYSTEM_FLAGS)
FOREIGN_OBJECTS := $(addprefix $(BUILD)/,sqlite3.o mime.o utf8.o $(addprefix stock/,$(notdir $(STOCK_SOURCES:.c=.o))))

$(BUILD)/stock/%.o: lua/release/lua_user.h lua/native/os/windows/libc.h | $(BUILD)/flags
	$(foreign) $(LUA_FLAGS) $(LUA_SOURCE)/$*.c

$(BUILD)/mime.o: | $(BUILD)/flags
	$(foreign) $(LUA_FLAGS) -DLUASOCKET_API= $(LUASOCKET_SOURCE)/src/mime.c

$(BUILD)/sqlite3.o: | $(BUILD)/flags
	$(foreign) -O1 -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED -DSQLITE_OMIT_JSON $(SQLITE_SOURCE)/sqlite3.c

$(BUILD)/linenoise.o: private EDITOR_FLAGS = $(if $(filter windows,$(SYSTEM)),-include lua/native/os/windows/keys.h)
$(BUILD)/utf8.o $(BUILD)/linenoise.o: $(BUILD)/%.o: lua/native/os/windows/keys.h | $(BUILD)/flags
	$(foreign) -Os -I$(LINENOISE_SOURCE) -DUSE_UTF8 -DJIM_UTF8 $(EDITOR_FLAGS) $(LINENOISE_SOURCE)/$*.c

$(BUILD)/libzip/libzip.a: lua/release/build-libzip
	@echo "compile libzip and zlib"
	@CC='$(CC)' AR='$(AR)' $< $(SYSTEM) $(LIBZIP_SOURCE) $(ZLIB_SOURCE) $(@D)

RELEASE_OBJECTS := $(FOREIGN_OBJECTS) $(filter-out %/unicode.o,$(MODULE_OBJECTS)) \
  $(call objects_of,$(ZIP_SOURCES) $(SQLITE_DRIVER) lua/library/linked.c lua/release/bundle.c lua/release/unicode.c)
LINK_RELEASE = @echo "link    $@"; mkdir -p $(@D); \
  $(LINK) -s $(filter %.o,$^) $(BUILD)/libzip/libzip.a $(MODULE_LIBS) $(SYSTEM_LIBS) -o $@

$(RELEASE_COMMAND): $(RELEASE_OBJECTS) $(BUILD)/linenoise.o \
  $(call objects_of,$(addprefix lua/,native/command/main.c native/command/interrupt.c release/command.c release/editor.c))
	$(LINK_RELEASE) -static $(COMMAND_LINK)

$(RELEASE_LIBRARY): $(RELEASE_OBJECTS) $(call objects_of,$(GUEST_SOURCES)) lua/library/exports.map
	$(LINK_RELEASE) -shared $(LIBRARY_LINK) -Wl,--version-script=lua/library/exports.map

release-files: $(RELEASE_COMMAND) $(RELEASE_LIBRARY)
	@cp lua/library/tyche_rpc.h $(BUNDLE)/NOTICES $(RELEASE)
	@$(if $(RUNTIME_NOTICES),cp $(RUNTIME_NOTICES) $(RELEASE)/MINGW-NOTICES)

endif
