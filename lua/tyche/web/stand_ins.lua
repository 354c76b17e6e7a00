-- What the page's engine uses in place of the libraries and the terminal that it lacks.

local browser = require "tyche.native.browser"

package.loaded["mime.core"] = { b64 = function(bytes) return browser("base64", bytes) end }

package.loaded["tyche.native.interrupt"] = { pcall = pcall }

package.loaded["tyche.ui.progress_line"] = {
  is_visible = function() return true end,
  draw = function(share, words) browser("progress", share, words) end,
  erase = function() end,
}

---@param service string
---@return string? result
---@return string? reason
local function attempt(service, ...)
  local served, result = pcall(browser, service, ...)
  if served then return result end
  return nil, result
end

local zip = {}
package.loaded["tyche.native.zip"] = zip

---@param path string
---@return table? archive
---@return string? reason
function zip.open(path)
  local file <close> = assert(io.open(path, "rb"))
  local listed, reason = attempt("open_zip", file:read("a"))
  if not listed then return nil, reason end
  local entries = require("tyche.json").decode(listed)
  local archive = {
    count = function() return #entries end,
    -- A link comes out as a file that holds a path, which leads nowhere here.
    entry = function(_, index) return entries[index].name, "file", entries[index].size end,
    read = function(_, index) return attempt("unzip", entries[index].name) end,
  }
  return (setmetatable(archive, { __close = function() end }))
end

---@param names string[]
---@param contents table<string, string>
---@return string? bytes
---@return string? reason
function zip.encode(names, contents)
  local parts = {}
  for index, name in ipairs(names) do parts[2 * index - 1], parts[2 * index] = name, contents[name] end
  return attempt("zip", table.unpack(parts))
end
