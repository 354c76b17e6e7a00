---@meta tyche.native.manifest

local manifest = {}

---Runs a file in a sandbox of its own, and gives a copy of what it returns (true for nothing).
---@param path string
---@return any value nil when it fails
---@return string? reason
---@return integer? line 0 when no line is to blame
function manifest.evaluate(path) end

return manifest
