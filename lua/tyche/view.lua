-- A run as plain data for any front end, with only what its player may know. view/shapes.lua has the shapes.

local forecast = require "tyche.view.forecast"
local piles = require "tyche.view.piles"

local view = {
  table = require "tyche.view.table",
  stage = require "tyche.view.stage",
  preview = require "tyche.view.preview",
  beats = require "tyche.view.beats",
  warning = forecast.warning,
}

---What is in a pile; or for "deck", all that the player owns.
---@param run tyche.Run
---@param zone string
---@return tyche.view.Group[]
function view.pile(run, zone)
  return piles.of(run.game, run:view(), zone)
end

return view
