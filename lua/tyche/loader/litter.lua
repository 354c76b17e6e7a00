local LEFT_BY_SYSTEMS = { __macosx = true, ["thumbs.db"] = true, ["desktop.ini"] = true, ["icon\r"] = true }

---Whether a file or folder is hidden, or was left by a file manager or an editor. No mod is or needs such a thing.
---@param name string
---@return boolean
return function(name)
  return LEFT_BY_SYSTEMS[name:lower()] or (name:find("^%.") or name:find("~$") or name:find("^#.*#$")) ~= nil
end
