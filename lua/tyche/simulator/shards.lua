-- Splitting a study's runs between processes, and what a shard's report says about itself.

local digest = require "tyche.save.digest"

local shards = {}

shards.FORMAT = 3
shards.MOST = 100000

---@class tyche.Shard
---@field index integer from 1
---@field count integer

---An argparse converter.
---@param word string
---@return tyche.Shard?
---@return string? reason
function shards.parse(word)
  local index, count = word:match("^(%d+)/(%d+)$")
  index, count = math.tointeger(tonumber(index or "")), math.tointeger(tonumber(count or ""))
  if index and count and index >= 1 and index <= count and count <= shards.MOST then
    return { index = index, count = count }
  end
  return nil, ("--shard takes I/N, with I from 1 to N and N at most %d, not '%s'"):format(shards.MOST, word)
end

---@param runs integer
---@param shard? tyche.Shard
---@return integer first how many runs come before the shard's
---@return integer count
function shards.range(runs, shard)
  if not shard then return 0, runs end
  local first = runs * (shard.index - 1) // shard.count
  return first, runs * shard.index // shard.count - first
end

---What `tyche merge` needs to tell whether two shards belong together.
---@param shard tyche.Shard
---@param game tyche.Game
---@param policy_source? string
---@return table
function shards.label(shard, game, policy_source)
  return {
    format = shards.FORMAT, index = shard.index, count = shard.count, tyche = require("tyche").version,
    mods = digest.mods(game), policy = policy_source and digest.data((policy_source:gsub("\r\n", "\n"))),
  }
end

return shards
