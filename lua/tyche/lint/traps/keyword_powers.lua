-- The powers of a keyword, which each card that has it holds.

local keyword_uses = require "tyche.lint.keyword_uses"
local walk = require "tyche.host.content.walk"

---@type tyche.Trap
return function(game, kind, keyword, warn)
  local powers = kind == "keyword" and walk.powers(kind, keyword) or {}
  for _, placed in ipairs(powers) do
    local power = placed.power
    local on = placed.sort == "intercept" and power.mine == nil and power.dealer == nil and power.on
    if (on == "attack" or on == "wound") and not (power.about or power.source or power.template or power.keyword) then
      warn("%s has neither mine nor dealer, so it applies to every %s, by anyone on anyone; give it mine = true for "
        .. "those on the holder, or dealer = true for the holder's own", placed.path, on)
    elseif on == "progress" and not keyword_uses.of(game).on_hero[keyword.id] then
      warn("%s has no mine, so it changes the progress to every hazard, once for each holder in hand; give it "
        .. "mine = true for the holder's own, or mine = false for the others'", placed.path)
    end
  end
  if powers[1] and keyword_uses.only_added(game, keyword.id) then
    warn("%s is never active: only card modifiers add this keyword, and only a printed or applied one holds powers; "
      .. "apply it with apply_keyword, or move its powers to the modifier's owner, with keyword as their filter",
      powers[1].path)
  end
end
