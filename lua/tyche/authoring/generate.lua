-- The files that follow from the engine's schema and from the cookbook. `make generate` writes them, and a spec fails
-- when they are stale.

local annotations = require "tyche.authoring.generate.annotations"
local cookbook = require "tyche.authoring.generate.cookbook"
local reference = require "tyche.authoring.generate.reference"

local generate = {}

local REFERENCE = "docs/mod-reference.md"

---@param schema? table by default the engine's
---@return table<string, string> contents by path from the top of the checkout
function generate.files(schema)
  schema = schema or require("tyche.native").schema()
  local page <close> = assert(io.open(REFERENCE, "rb"))
  return {
    ["lua/tyche/authoring/definitions/content.lua"] = annotations(schema),
    ["docs/cookbook.md"] = cookbook.page(),
    [REFERENCE] = reference(schema, page:read("a")),
  }
end

function generate.write()
  for path, content in pairs(generate.files()) do require("tyche.files").write(path, content) end
end

return generate
