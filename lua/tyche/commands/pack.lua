local check_output = require "tyche.files.check_output"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local json = require "tyche.json"
local options = require "tyche.options"
local platform = require "tyche.platform"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---Raises the mod's own faults. What only keeps it from loading here is told as a warning.
---@param mod tyche.FoundMod
---@return tyche.Game? game if it loads
local function refuse_if_broken(mod)
  local faults, others, game = require("tyche.shipping.verify")(mod)
  local lines = {}
  for index, fault in ipairs(faults) do lines[index] = diagnostic.format(fault) end
  if lines[1] then error(table.concat(lines, "\n") .. "\nNothing was packed.", 0) end
  for _, found in ipairs(others) do
    local warning = diagnostic.warning(found.file, found.line, "packed without being run: " .. found.message)
    io.stderr:write(text.line(diagnostic.format(warning)), "\n")
  end
  return game
end

---@param heading string
---@param names string[]
local function print_list(heading, names)
  if names[1] then print(heading) end
  for _, name in ipairs(names) do print("  " .. text.line(name)) end
end

---@type tyche.Command
return {
  summary = "Write a mod as ID-VERSION.zip, for others to install.",

  configure = function(parser)
    parser:argument("path", "The mod's folder or file."):argname("MOD")
    parser:option("-o --output", "Write to this file, or in this folder. By default, in the current one.")
      :argname("PATH")
    options.add_json(parser)
  end,

  run = function(args)
    local mod = find.at(args.path)
    local game = refuse_if_broken(mod)
    local shipment = require("tyche.shipping.share").shipment(mod, game)
    local names, contents = require("tyche.shipping.contents").wrap(shipment, mod.id)
    local path = ("%s-%s.zip"):format(mod.id, mod.version)
    if args.output then
      local output = platform.plain_path(args.output)
      path = (system.kind(output) == "folder" or output:find("/$")) and output:gsub("/*$", "/", 1) .. path or output
    end
    check_output(path, { mods = game and game.mods or { mod } })
    files.write(path, require("tyche.shipping.zip").encode(names, contents))
    local left_out = shipment.left_out or {}
    if args.json then
      local result = { id = mod.id, version = mod.version, path = path, files = names, left_out = left_out }
      print(json.encode(result, { indent = true }))
    else
      local count = require("tyche.text.english").count(#names, "file")
      print_list(("Wrote %s, with %s."):format(text.line(path), count), names)
      print_list("Left out, as ignored by git or as an earlier export:", left_out)
    end
  end,
}
