-- The base game. Lists show content in the order in which it is defined here.

require "common"
require "decks"

require "worlds.mill"
require "worlds.fen"
require "worlds.express"
require "worlds.cape"
require "worlds.market"
require "worlds.loom"

require "fortune"
require "unlocks"
require "feats"
require "ladders"

require "journeys.init"
