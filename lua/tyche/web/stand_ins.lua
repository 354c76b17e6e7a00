-- What the page's engine uses in place of the libraries and the terminal that it lacks.

local browser = require "tyche.native.browser"

package.loaded["mime.core"] = { b64 = function(bytes) return browser("base64", bytes) end }

package.loaded["tyche.native.interrupt"] = { pcall = pcall }

package.loaded["tyche.ui.progress_line"] = {
  is_visible = function() return true end,
  draw = function(share, words) browser("progress", share, words) end,
  erase = function() end,
}
