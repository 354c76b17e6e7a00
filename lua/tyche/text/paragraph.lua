-- Gathers the sentences of a line, or the lines of a text, and leaves out those that say nothing.

local message = require "tyche.message"

---@class tyche.Paragraph
---@field items tyche.Text[]
local Paragraph = {}
Paragraph.__index = Paragraph

---@param text tyche.Text|false|nil
function Paragraph:add(text)
  if text and text ~= "" then table.insert(self.items, text) end
end

---@param texts tyche.Text[]
function Paragraph:add_all(texts)
  for _, text in ipairs(texts) do self:add(text) end
end

---Adds "Label: text", if there is any text.
---@param label tyche.Text
---@param text tyche.Text
function Paragraph:add_labelled(label, text)
  self:add(text ~= "" and message.say("{label}: {text}", { label = message.mark("hook", nil, label), text = text }))
end

---@return tyche.Text text "" if there is none
function Paragraph:sentences()
  return self.items[1] and message.sentences(self.items) or ""
end

---@return tyche.Text text "" if there is none
function Paragraph:lines()
  return self.items[1] and message.lines(self.items) or ""
end

---@return tyche.Paragraph
return function()
  return setmetatable({ items = {} }, Paragraph)
end
