-- The effects that hold no others and select nothing, in words.

local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local english = require "tyche.text.english"

local WORDINGS = {}

---@param context tyche.TextContext
---@param effect table
---@param pattern string for `english.fill`, with the gaps {amount} and {resource}
---@return string
local function with_amount(context, effect, pattern)
  local resource = effect.resource and english.name(context.game, "counter", effect.resource)
  return amounts.of(context, effect, "amount", function(amount)
    return english.fill(pattern, { amount = amount, resource = resource }, amount ~= 1)
  end)
end

for kind, pattern in pairs {
  heal = "heal {amount} HP",
  force_destroy = "destroy {amount} random [card|cards] next turn",
  exile = "exile the top [hazard|{amount} hazards] of the world deck",
} do
  WORDINGS[kind] = function(context, effect) return with_amount(context, effect, pattern) end
end

function WORDINGS.damage(context, effect)
  return with_amount(context, effect, effect.pierce and "take {amount} unblockable damage" or "take {amount} damage")
end

---@param context tyche.TextContext
---@param effect table
---@param recipient string? nil for the target that the player picks
---@param qualify fun(keyword: string): string the recipient, when only one with the bonus keyword gets any
---@return string
local function progress(context, effect, recipient, qualify)
  local function deal(to)
    return function(number) return ("deal %s progress%s"):format(number, to and " to " .. to or "") end
  end
  local bonus = effect.bonus
  local keyword = bonus and english.name(context.game, "keyword", bonus.keyword)
  if bonus and effect.amount == 0 then return amounts.scaled(context, bonus.amount, deal(qualify(keyword))) end
  local clause = amounts.of(context, effect, "amount", deal(recipient))
  if not bonus then return clause end
  local extra = amounts.scaled(context, bonus.amount, function(number)
    return math.type(number) and ("%+d"):format(number) or "+" .. number
  end)
  return ("%s (%s against %s)"):format(clause, extra, keyword)
end

function WORDINGS.deal_progress(context, effect)
  local recipient = context.aimed and context.target.name or nil
  return progress(context, effect, recipient, function(keyword)
    return recipient and ("%s if it has %s"):format(recipient, keyword) or english.indefinite(keyword .. " hazard")
  end)
end

function WORDINGS.deal_progress_all(context, effect)
  return progress(context, effect, "every hazard", function(keyword) return ("every %s hazard"):format(keyword) end)
end

function WORDINGS.draw(context, effect)
  local parts = {}
  for _, pile in ipairs { { "player", "card" }, { "world", "hazard" } } do
    if amounts.fixed(context, effect[pile[1]]) ~= 0 then
      parts[#parts + 1] = amounts.of(context, effect, pile[1], function(count) return english.count(count, pile[2]) end)
    end
  end
  local plain = amounts.fixed(context, effect.player) and amounts.fixed(context, effect.world)
  return parts[1] and "draw " .. table.concat(parts, plain and " and " or ", then ")
end

---@param amount tyche.Amount
---@param resource string
---@return boolean
local function is_all_of(amount, resource)
  if type(amount) ~= "table" or amount.per ~= resource or amount.max or (amount.divide or 1) > 1 then return false end
  return math.type(amount.each) ~= nil and math.type(amount.base) ~= nil and amount.each >= 1 and amount.base >= 0
end

function WORDINGS.gain(context, effect)
  if not amounts.is_exactly(effect.amount, effect.resource) then
    return with_amount(context, effect, "gain {amount} {resource}")
  end
  return "double your " .. english.name(context.game, "counter", effect.resource)
end

function WORDINGS.lose(context, effect)
  if effect.paid then return with_amount(context, effect, "pay {amount} {resource}") end
  return is_all_of(effect.amount, effect.resource)
    and "lose all your " .. english.name(context.game, "counter", effect.resource)
    or with_amount(context, effect, "lose {amount} {resource}")
end

function WORDINGS.offer_boon(context, effect)
  return additions.offer(context.game, effect, effect.choose_count, effect.to)
end

function WORDINGS.offer(context, effect)
  context.selected = effect.currency and "[card|cards] bought" or "[card|cards] taken"
  return additions.offer(context.game, effect, effect.count, effect.to or "discard")
end

function WORDINGS.destroy_self(context)
  return "destroy " .. context.self.name
end

function WORDINGS.survive()
  return "win the run"
end

function WORDINGS.end_turn()
  return "end your turn"
end

local CANCELLED = {
  progress = "the progress", damage = "the damage", hp_loss = "the loss", heal = "the healing", gain = "the gain",
  draw = "the draw", keyword = "the keyword", play = "its effect",
}

function WORDINGS.cancel(context)
  return "cancel " .. (CANCELLED[context.intercept] or "it")
end

function WORDINGS.script(context, effect)
  context.selected = false
  if effect.text == "" then return nil end
  return effect.text and english.clause(effect.text) or "resolve a special effect"
end

return WORDINGS
