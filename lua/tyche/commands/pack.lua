local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local json = require "tyche.json"
local options = require "tyche.options"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---Raises the mod's own faults. What only keeps it from loading here is told as a warning.
---@param mod tyche.FoundMod
local function refuse_if_broken(mod)
  local faults, others = require("tyche.shipping.verify")(mod)
  local lines = {}
  for index, fault in ipairs(faults) do lines[index] = diagnostic.format(fault) end
  if lines[1] then error(table.concat(lines, "\n") .. "\nNothing was packed.", 0) end
  for _, found in ipairs(others) do
    local warning = diagnostic.warning(found.file, found.line, "packed without being run: " .. found.message)
    io.stderr:write(text.line(diagnostic.format(warning)), "\n")
  end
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
    local shipment = not mod.faults[1] and require("tyche.shipping.source")(mod.path) or nil
    refuse_if_broken(mod)
    local names, contents = require("tyche.shipping.contents").wrap(assert(shipment), mod.id)
    local path = ("%s-%s.zip"):format(mod.id, mod.version)
    if args.output then
      local is_folder = system.kind(args.output) == "folder" or args.output:find("/$")
      path = is_folder and args.output:gsub("/*$", "/", 1) .. path or args.output
    end
    files.write(path, require("tyche.shipping.zip").encode(names, contents))
    if args.json then
      print(json.encode({ id = mod.id, version = mod.version, path = path, files = names }, { indent = true }))
    else
      print(("Wrote %s, with %s."):format(text.line(path), require("tyche.text.english").count(#names, "file")))
    end
  end,
}
