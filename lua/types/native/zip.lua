---@meta tyche.native.zip

---Reads and writes zips, with libzip.
local zip = {}

---@class tyche.native.Zip
local Zip = {}

---@param path string
---@return tyche.native.Zip? archive to be closed
---@return string? reason
function zip.open(path) end

---@param bytes string
---@return tyche.native.Zip? archive
---@return string? reason
function zip.decode(bytes) end

---The bytes of a zip. They depend on nothing but the arguments.
---@param names string[]
---@param contents table<string, string> by name
---@return string? bytes
---@return string? reason
function zip.encode(names, contents) end

---@return integer
function Zip:count() end

---@param index integer from 1
---@return string? name in UTF-8
---@return tyche.EntryKind kind or the reason
---@return integer size as the zip states it
function Zip:entry(index) end

---Fails unless the entry has that size and the right checksum.
---@param index integer
---@param size integer
---@return string? content
---@return string? reason
function Zip:read(index, size) end

return zip
