-- What something costs in a shop.

local names = require "tyche.view.names"

---@param game tyche.Game
---@param currency string?
---@param amount integer?
---@return tyche.view.Price? nil unless there are both
return function(game, currency, amount)
  return currency and amount and { amount = amount, currency = currency, text = names.quantity(game, currency, amount) }
end
