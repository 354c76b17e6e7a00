---@meta tyche.native.browser

---Calls a service of lua/web/src/engine/services.ts, or raises why it failed. Only the web page has this module.
---@param service string
---@param ... string|number
---@return string
return function(service, ...) end
