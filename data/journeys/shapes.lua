-- Effects and conditions that the journeys repeat. A mod can use them too: require "base:journeys.shapes".

local fx = tyche.fx

local shapes = {}

---@param amount integer|table
---@return table effect
function shapes.hit(amount)
  return fx.deal_progress { amount = amount }
end

---@param amount integer|table
---@return table effect
function shapes.sweep(amount)
  return fx.deal_progress_all { amount = amount }
end

---Progress to a hazard that the player does not choose.
---@param pick "random"|"cheapest"|"dearest"
---@param amount integer|table
---@return table effect
function shapes.stray_hit(pick, amount)
  return fx.each { among = "hazards", pick = pick, effect = shapes.hit(amount) }
end

---@param amount integer|table
---@return table effect
function shapes.cover(amount)
  return fx.gain("cover", amount)
end

---Damage that Cover does not stop.
---@param amount integer|table
---@return table effect
function shapes.bleed(amount)
  return fx.damage { amount = amount, pierce = true }
end

---@param times integer
---@param amount integer
---@return table effect
function shapes.blows(times, amount)
  return fx.loop(times, fx.damage(amount))
end

---@param keyword string
---@param value integer|table
---@param pick? string the target by default
---@return table effect
function shapes.mark(keyword, value, pick)
  return fx.apply_keyword { keyword = keyword, value = value, pick = pick or "target" }
end

---@param template string
---@param to string
---@param copies? integer
---@return table effect
function shapes.add(template, to, copies)
  return fx.add_card { template = template, to = to, count = copies }
end

---@param effect table
---@return table effect
function shapes.if_cleared(effect)
  return fx.when { condition = { { last = "cleared" }, ">", 0 }, effect = effect }
end

---@param counter string
---@return table effect
function shapes.lose_all(counter)
  return fx.set(counter, 0)
end

---A reward, which can always be skipped.
---@param pool string
---@return table effect
function shapes.pick(pool)
  return fx.offer_boon { pool = pool, optional = true }
end

---A branch of a choice that is offered only while a condition holds.
---@param condition table
---@param effect table
---@return table option
function shapes.option(condition, effect)
  return fx.option { condition = condition, effect = effect }
end

---A branch of a choice that is paid for, and offered only to those who can pay.
---@param resource string
---@param price integer
---@param effect table
---@return table option
function shapes.paid(resource, price, effect)
  return shapes.option({ resource, ">=", price }, { fx.lose(resource, price), effect })
end

return shapes
