-- Short names for the effects, conditions and powers that recur.

local fx = tyche.fx

local s = {}

s.HIGH = { "height", ">=", 3, text = "you are high" }
s.LOW = { "height", "<=", 2, text = "you are low" }
s.IN_A_FIGHT = { { scene = "fight" }, ">", 0, text = "you are in a fight" }

---@alias overcloud.Amount integer|table

---An amount that grows with a quantity.
---@param quantity string|table
---@param each? integer
---@param base? integer
---@return table
function s.per(quantity, each, base) return { per = quantity, each = each, base = base } end

---The value of a keyword on its holder.
---@param keyword string
---@return table
function s.own(keyword) return { per = { own = keyword } } end

---@param pick string
---@return fun(keyword: string, value: overcloud.Amount): table
local function applier(pick)
  return function(keyword, value) return fx.apply_keyword { keyword = keyword, value = value, pick = pick } end
end

s.give, s.give_all, s.give_any = applier "target", applier "all", applier "random"
s.give_hero, s.give_self = applier "hero", applier "self"

---@param amount overcloud.Amount
function s.hit_all(amount) return fx.hit { amount = amount, pick = "all" } end

---@param amount overcloud.Amount
function s.hit_any(amount) return fx.hit { amount = amount, pick = "random" } end

---@param amount overcloud.Amount
function s.guard(amount) return s.give_hero("guard", amount) end

---@param amount overcloud.Amount
function s.rise(amount) return fx.gain("height", amount) end

---@param amount overcloud.Amount
function s.sink(amount) return fx.lose("height", amount) end

---@param amount overcloud.Amount
function s.fuel(amount) return fx.gain("energy", amount) end

---Loses HP, whatever the Guard.
---@param amount integer
function s.tear(amount) return fx.damage { amount = amount, pierce = true } end

---@param effect table
---@param otherwise? table
function s.if_high(effect, otherwise)
  return fx.when { condition = s.HIGH, effect = effect, otherwise = otherwise }
end

---@param effect table
function s.if_low(effect) return fx.when { condition = s.LOW, effect = effect } end

---@param template string
---@param count overcloud.Amount
---@param to string
function s.add(template, count, to) return fx.add_card { template = template, count = count, to = to } end

---A trigger for each time that Height goes up.
---@param effect table
function s.on_rise(effect)
  return { on = "resource_changed", resource = "height", condition = { "event_amount", ">", 0 }, effect = effect }
end

---A trigger for each time that Height goes down, the balloon's cooling included.
---@param effect table
function s.on_sink(effect)
  return { on = "resource_changed", resource = "height", condition = { "event_amount", "<", 0 }, effect = effect }
end

---@param effect table
---@param condition? table
function s.each_turn(effect, condition) return { on = "turn_started", condition = condition, effect = effect } end

---@param effect table
function s.each_fight(effect) return { on = "scene_started", keyword = "fight", effect = effect } end

---An intercept, so that it comes before the hand is discarded.
---@param effect table
---@param condition? table
function s.at_turn_end(effect, condition) return { on = "end_turn", condition = condition, effect = effect } end

return s
