-- Scratch files for specs. `make test` removes them all afterwards.

local lfs = require "lfs"

local files = {}

local scratch = assert(os.getenv("TMPDIR"), "run the specs with make test-lua")

local function make_folders(path)
  for slash in path:gmatch("()/") do lfs.mkdir(path:sub(1, slash)) end
end

--- Writes a file, making the folders above it. Returns its path.
function files.write(path, content)
  make_folders(path)
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(content))
  return path
end

function files.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

--- A new folder, holding `contents`: a map of relative path to text. Returns its path.
function files.folder(contents)
  local path
  repeat path = ("%s/%08x"):format(scratch, math.random(0) & 0xffffffff) until lfs.mkdir(path)
  for name, content in pairs(contents or {}) do files.write(path .. "/" .. name, content) end
  return path
end

--- Writes a one-file mod, whose id is "m" unless given. Returns its path.
function files.mod(source, id)
  return files.write(("%s/%s.lua"):format(files.folder(), id or "m"), source)
end

--- The game of a one-file mod "m", without the base game.
function files.load(source)
  return require("tyche").load { files.mod(source), base = false }
end

return files
