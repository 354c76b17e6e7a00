-- The method that shows a pile, which runs and replays share.

local faults = require "tyche.protocol.faults"
local view = require "tyche.view"
local zones = require "tyche.host.position.zones"

---@param kind "run"|"replay"
---@return tyche.Method
return function(kind)
  return {
    name = kind .. ".pile", summary = "Show what a pile holds, in an order that tells nothing.", result = "Group[]",
    params = {
      ("%s string a %s's handle"):format(kind, kind),
      "zone string the id of one of the table's piles, or deck for all that the player owns",
    },
    call = function(params)
      local run, known = params[kind].run, {}
      for _, zone in ipairs(zones.of(run.game)) do
        if zone.id == params.zone and not zone.row then return view.pile(run, zone.id) end
        known[#known + 1] = not zone.row and zone.id or nil
      end
      faults.raise("params", "zone is no pile of this game; use " .. table.concat(known, ", "))
    end,
  }
end
