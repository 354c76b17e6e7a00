-- The web page with a game's mods in it. `make web` builds the page, with blocks of data that are rewritten here:
-- lua/web/tools/blocks.ts makes them, and lua/web/src/carried.ts reads the game's.

local KINDS = require "tyche.host.content.kinds"
local find = require "tyche.loader.find"
local json = require "tyche.json"
local looks = require "tyche.view.looks"
local modules = require "tyche.modules"
local settings = require "tyche.host.content.settings"
local share = require "tyche.shipping.share"
local sorted_keys = require "tyche.sorted_keys"
local source = require "tyche.shipping.source"
local system = require "tyche.native.system"

local page = {}

---An installation keeps it beside this file, and a checkout in its build folder.
---@return string path of the page without a game
function page.blank_path()
  local installed = assert(modules.file("tyche.web.page")):gsub("page%.lua$", "index.html")
  local built = (package.searchpath("tyche", package.cpath:match("^[^;]*")) or ""):gsub("tyche%.so$", "web/index.html")
  return system.kind(installed) and installed or system.kind(built) and built
    or error("the web page is not built; in Tyche's source, run make web, and then make install if you installed it", 0)
end

---@param html string
---@param name string
---@param edit fun(content: string): string
---@return string
local function edit_block(html, name, edit)
  local _, opened = html:find(('id="tyche-%s">'):format(name), 1, true)
  local closed = opened and html:find("</script>", opened, true) or error("the web page is damaged; run make web", 0)
  return html:sub(1, opened) .. edit(html:sub(opened + 1, closed - 1)) .. html:sub(closed)
end

---@param game tyche.Game
---@param about { title: string, saves: string, studio: boolean }
---@param ship fun(mod: tyche.Mod): tyche.Shipment gives the files of a mod that go in
---@return string
local function page_of(game, about, ship)
  local blank <close> = assert(io.open(page.blank_path(), "rb"))
  local html, base64 = blank:read("a"), modules.library("mime.core", "lua-socket").b64
  local carried = {
    title = about.title, saves = about.saves, studio = about.studio, base = false, mods = {}, files = json.object {},
    settings = json.object(settings.changed(game)),
  }
  for _, mod in ipairs(game.mods) do
    local shipment = (mod.id ~= "base" or game.options.base == false) and ship(mod)
    carried.base = carried.base or not shipment
    carried.mods[#carried.mods + 1] = shipment and (shipment.single or mod.id) or nil
    for path, content in pairs(shipment and shipment.files or {}) do
      carried.files[shipment and shipment.single or mod.id .. "/" .. path] = base64(content) or ""
    end
  end
  -- Without a "<", nothing in a block can end it.
  return edit_block(html, "game", function() return (json.encode(carried):gsub("<", "\\u003c")) end)
end

---The name that the browser keeps a game's profile under. lua/web/src/saves.ts reads it.
---@param game tyche.Game
---@param id string of its mod
---@return string
local function saves_of(game, id)
  local has_base = game.options.base ~= false and game.mods[1].id == "base"
  return ("game:%s%s"):format(id, has_base and "+base" or "")
end

---The whole page, which plays this game and has the studio.
---@param game tyche.Game
---@param is_shared? boolean whether others may get it, so that it leaves out what git ignores
---@return string
function page.whole(game, is_shared)
  local own = game:about()
  local about = { title = own.title, saves = own.id and saves_of(game, own.id) or "tyche", studio = true }
  return page_of(game, about, function(mod)
    return is_shared and share.shipment(mod, game) or source(mod.path)
  end)
end

---@param game tyche.Game
---@return table<string, true>
local function icons_of(game)
  local icons = { [game:about().theme.icon or ""] = true }
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do icons[looks.icon(game:definition(kind, id))] = true end
  end
  return icons
end

---@param path string
---@return boolean
local function is_licence(path)
  local name = path:upper()
  return (name:find("^LICEN[CS]E") or name:find("^COPYING") or name:find("^NOTICE")) ~= nil
end

---A page that only plays this game. It has the mods' Lua, translations and licences, and the icons and files
---that they name.
---@param game tyche.Game
---@param main string the id of the mod that gives it its title, and saves of its own
---@return string
function page.game(game, main)
  local own = game:about()
  local about = { title = own.id and own.title, saves = saves_of(game, main), studio = false }
  for _, mod in ipairs(game.mods) do about.title = about.title or mod.id == main and mod.name or nil end
  local html = page_of(game, about, function(mod)
    local media = share.media(game, mod.id)
    return share.shipment(mod, game, function(path)
      return media[path] ~= nil or find.is_lua(path) or path:find("^lang/[^/]*%.po$") ~= nil or is_licence(path)
    end)
  end)
  html = edit_block(html, "examples", function() return "" end)
  return edit_block(html, "icons", function(all)
    local kept = {}
    for _, name in ipairs(sorted_keys(icons_of(game))) do
      local start = all:find("\n" .. name .. " ", 1, true)
      kept[#kept + 1] = start and all:match("^\n[^\n]*", start)
    end
    return table.concat(kept) .. "\n"
  end)
end

return page
