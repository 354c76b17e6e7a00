-- From the top of a checkout: luarocks --lua-version 5.4 make lua/tyche-dev-1.rockspec
rockspec_format = "3.0"
package = "tyche"
version = "dev-1"
source = { url = "git+file://." }

description = {
  summary = "A roguelite deckbuilder engine, modded in Lua",
  detailed = [[
Loading mods and playing runs need only Lua. The tyche command also needs argparse and dkjson,
saves need dkjson, and profiles luadbi-sqlite3: as rocks, or as the system's packages.]],
  license = "MIT",
}

supported_platforms = { "linux" }
dependencies = { "lua >= 5.4, < 5.5" }
external_dependencies = { EDIT = { header = "histedit.h" } }

build = {
  type = "make",
  build_pass = false,
  install_variables = {
    LUA_INCDIR = "$(LUA_INCDIR)", -- LUA_CFLAGS and LUA_LIBS in the environment come first
    PREFIX = "$(PREFIX)/usr", -- LuaRocks would move the C library out of $(PREFIX)/lib, away from its headers
    BINDIR = "$(BINDIR)",
    LUADIR = "$(LUADIR)",
    LUA_LIBDIR = "$(LIBDIR)",
    BIN_TO_LUADIR = "../share/lua/5.4",
    BIN_TO_LUA_LIBDIR = "../lib/lua/5.4",
    -- From lib/luarocks/rocks-5.4/tyche/VERSION/usr of the tree.
    PREFIX_TO_LUADIR = "../../../../../../share/lua/5.4",
    PREFIX_TO_LUA_LIBDIR = "../../../../../../lib/lua/5.4",
  },
}
