-- Knows the files that Tyche makes by their content, whatever they are called.

local system = require "tyche.native.system"

-- Each mark comes within this many bytes of the start of its file.
local HEAD = 1 << 20

---@alias tyche.Made "profile"|"exported profile"|"save"|"zip"|"page"|"report"

---@type { [1]: tyche.Made, [2]: string }[]
local MARKS = {
  { "profile", "^SQLite format 3\0" },
  -- An entry that is not compressed, and has the fixed date of `tyche pack`.
  { "zip", "^PK\3\4....\0\0\0\0!\0" },
  { "page", '^<!DOCTYPE html>.*<script type="text/plain" id="tyche%-game">' },
  { "report", '^<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf%-8">\n<meta [^\n]*\n<title>[^\n]*\n<style>\n' },
  { "exported profile", '^[^%w{]*{.*"format"%s*:%s*"tyche%-profile"' },
  { "save", '^[^%w{]*{.*"format"%s*:%s*"tyche%-save"' },
}

---@param path string
---@return tyche.Made?
return function(path)
  local file <close> = system.kind(path) == "file" and io.open(path, "rb")
  local head = file and file:read(HEAD) or ""
  for _, mark in ipairs(MARKS) do
    if head:find(mark[2]) then return mark[1] end
  end
end
