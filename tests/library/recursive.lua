-- Recurses through C, by way of gsub, until the sandbox stops it.
local function deeper(text) return (text:gsub(".", deeper)) end
deeper("a")
