-- docs/cookbook.md is made from these files, in this order. Each recipe uses only its own definitions and the staples.

require "staples"
require "hits"
require "statuses"
require "defence"
require "hand"
require "piles"
require "copies"
require "powers"
require "turns"
require "hazards"
require "items"
require "rewards"
