---The candidate that a misspelt word most likely means, if one is close.
---@type fun(word: string, candidates: string[]): string?
return require("tyche.native").suggest
