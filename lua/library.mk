# make library  build/libtyche-rpc.so, the protocol with a Lua of its own inside; see docs/protocol.md
#
# Debian's static Lua cannot go into a shared library, so this compiles the sources that make web gets.

LIBRARY = $(BUILD)/libtyche-rpc.so
LIBRARY_FLAGS = -Ilua/library -Ilua/web/engine -I$(BUILD)/obj
LIBRARY_PATHS = $(call command_paths,$(shell lua/tools/relative "$$(cd $(BUILD) && pwd -P)" lua),.)
SQLITE_DRIVER := lua/web/engine/sqlite_driver.c
STOCK_SOURCES = $(filter-out %/lua.c %/luac.c %/onelua.c %/ltests.c,$(wildcard $(LUA_SOURCE)/*.c))
GUEST_SOURCES := $(addprefix lua/library/,rpc.c environment.c $(SYSTEM).c)
LIBRARY_OBJECTS := $(MODULE_OBJECTS) $(call objects_of,$(GUEST_SOURCES) lua/library/linked.c $(SQLITE_DRIVER)) \
  $(BUILD)/obj/stock.o
LINK_LIBRARY = $(LINK_SHARED) $(filter %.o,$^) -Wl,-soname,$(@F),--version-script=lua/library/exports.map \
  -lsqlite3 -ldl $(MODULE_LIBS) -o $@

.PHONY: library install-library

# The second make reads the sources that were just fetched.
library:
	@lua/tools/need build play library
	@$(MAKE) -s $(LUA_SOURCE)/lapi.c
	@$(MAKE) $(JOBS) $(LIBRARY)

$(BUILD)/obj/library_modules.h: FORCE
	$(call keep,$(shell sed -n 's/.*int luaopen_\(tyche_[a-z_]*\).*{$$/MODULE(\1)/p' $(NATIVE_SOURCES)))

$(BUILD)/obj/lua/library/linked.o tidy/lua/library/linked.c: $(BUILD)/obj/library_modules.h
$(BUILD)/obj/lua/library/%.o: SOURCE_FLAGS = $(NATIVE_FLAGS) $(LIBRARY_FLAGS) $(LIBRARY_PATHS)
$(addprefix tidy/,$(wildcard lua/library/*.c tests/library/*.c)): NATIVE_FLAGS += $(LIBRARY_FLAGS)

# Without dlopen: a C module of the system's would call another Lua than this.
$(BUILD)/obj/stock.o: $(BUILD)/flags
	@echo "compile Lua for the library"
	@$(CC) -O2 -fPIC -w -DLUA_COMPAT_5_3 -DLUA_USE_POSIX -r -nostdlib $(STOCK_SOURCES) -o $@

$(LIBRARY): $(LIBRARY_OBJECTS) $(BUILD)/obj/lua/library/beside.o lua/library/exports.map
	@echo "link    $@"
	@$(LINK_LIBRARY)

$(BUILD)/obj/installed/library.o: lua/library/beside.c $(BUILD)/flags $(BUILD)/installed/paths
	@mkdir -p $(@D)
	@$(CC) $(NATIVE_FLAGS) $(call command_paths,$(call relative,$(PREFIX)/lib,$(LUADIR)),.) $(CPPFLAGS) \
	  $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/installed/libtyche-rpc.so: $(LIBRARY_OBJECTS) $(BUILD)/obj/installed/library.o lua/library/exports.map
	@$(LINK_LIBRARY)

# make install does this too, once the library has been built.
install-library: $(BUILD)/installed/libtyche-rpc.so
	@$(call install_file,755,$<,$(PREFIX)/lib/libtyche-rpc.so)
	@$(call install_file,644,lua/library/tyche_rpc.h,$(PREFIX)/include/tyche_rpc.h)
