-- The web page with a game's mods in it. `make web` builds the page, with blocks of data that are rewritten here:
-- lua/web/tools/blocks.ts makes them, and lua/web/src/carried.ts reads the game's.

local KINDS = require "tyche.host.kinds"
local find = require "tyche.loader.find"
local json = require "tyche.json"
local modules = require "tyche.modules"
local settings = require "tyche.host.settings"
local sorted_keys = require "tyche.sorted_keys"
local source = require "tyche.shipping.source"

local page = {}

---An installation keeps it beside this file, and a checkout in its build folder.
---@return string
local function blank_page()
  local installed = assert(modules.file("tyche.web.page")):gsub("page%.lua$", "index.html")
  local built = (package.searchpath("tyche", package.cpath:match("^[^;]*")) or ""):gsub("tyche%.so$", "web/index.html")
  local file <close> = io.open(installed, "rb") or io.open(built, "rb")
  return file and file:read("a")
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
---@param wanted fun(mod: string, path: string): boolean whether a file of a mod goes in
---@return string
local function page_of(game, about, wanted)
  local html, base64 = blank_page(), modules.library("mime.core", "lua-socket").b64
  local carried = {
    title = about.title, saves = about.saves, studio = about.studio, base = false, mods = {}, files = json.object {},
    settings = json.object(settings.changed(game)),
  }
  for _, mod in ipairs(game.mods) do
    local shipment = (mod.id ~= "base" or game.options.base == false) and source(mod.path)
    carried.base = carried.base or not shipment
    carried.mods[#carried.mods + 1] = shipment and (shipment.single or mod.id) or nil
    for path, content in pairs(shipment and shipment.files or {}) do
      if shipment and wanted(mod.id, path) then
        carried.files[shipment.single or mod.id .. "/" .. path] = base64(content) or ""
      end
    end
  end
  -- Without a "<", nothing in a block can end it.
  return edit_block(html, "game", function() return (json.encode(carried):gsub("<", "\\u003c")) end)
end

---The whole page, which plays this game and has the studio.
---@param game tyche.Game
---@return string
function page.whole(game)
  return page_of(game, { title = "Tyche", saves = "tyche", studio = true }, function() return true end)
end

---@param game tyche.Game
---@return table<string, true> icons
---@return table<string, true> images as "mod:path"
local function looks_of(game)
  local icons, images = {}, {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      local definition = game:definition(kind, id)
      icons[definition.icon or ""], images[definition.image or ""] = true, true
    end
  end
  return icons, images
end

---A page that only plays this game. It has the mods' Lua and licences, and the icons and images that they name.
---@param game tyche.Game
---@param main string the id of the mod that gives it its title, and saves of its own
---@return string
function page.game(game, main)
  local icons, images = looks_of(game)
  local about = { saves = ("game:%s%s"):format(main, game.options.base == false and "" or "+base"), studio = false }
  for _, mod in ipairs(game.mods) do about.title = mod.id == main and mod.name or about.title end
  local html = page_of(game, about, function(mod, path)
    local is_licence = path:upper():find("^LICEN[CS]E") or path:upper():find("^COPYING")
    return (find.is_lua(path) or is_licence or images[mod .. ":" .. path]) and true or false
  end)
  return edit_block(html, "icons", function(all)
    local kept = {}
    for _, name in ipairs(sorted_keys(icons)) do
      local start = all:find("\n" .. name .. " ", 1, true)
      kept[#kept + 1] = start and all:match("^\n[^\n]*", start)
    end
    return table.concat(kept) .. "\n"
  end)
end

return page
