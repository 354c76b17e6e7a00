-- Zips, as entries and from files. libzip is loaded at the first call.

local zip = {}

local function library()
  local loaded, native = pcall(require, "tyche.native.zip")
  if loaded then return native end
  error("zips need libzip; install it (in Debian, libzip-dev) and build Tyche again: " .. native, 0)
end

---@generic T
---@param path string
---@param use fun(entries: fun(): tyche.Entry?): T
---@return T
function zip.with_entries(path, use)
  local archive <close>, reason = library().open(path)
  if not archive then
    error(("it cannot be read as a zip (%s); download it again, or unpack it and give the folder"):format(reason), 0)
  end
  local last = 0
  return (use(function()
    if last == archive:count() then return nil end
    last = last + 1
    local index, name, kind, size = last, archive:entry(last)
    if not name then error(("this zip is damaged (%s); download it again"):format(kind), 0) end
    local function read()
      local content, cause = archive:read(index, size)
      return content or error(('cannot unpack "%s" (%s); download the zip again, or unpack it and give the folder')
        :format(name, cause), 0)
    end
    return { name = name, kind = kind, size = size, read = read }
  end))
end

---@param names string[]
---@param files table<string, string> by name
---@return string bytes
function zip.encode(names, files)
  local bytes, reason = library().encode(names, files)
  return bytes or error("cannot make the zip: " .. reason, 0)
end

return zip
