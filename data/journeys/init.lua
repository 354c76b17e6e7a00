-- The journeys: four long worlds, and the cards, items and events that they share.

require "journeys.statuses"
require "journeys.cards.starter"
require "journeys.cards.ember"
require "journeys.cards.bulwark"
require "journeys.cards.flurry"
require "journeys.cards.patience"
require "journeys.cards.sleight"
require "journeys.cards.grit"
require "journeys.cards.trade"
require "journeys.items.callings"
require "journeys.items.relics"
require "journeys.items.consumables"
require "journeys.pools"
require "journeys.wayside"
require "journeys.events"

require "journeys.worlds.drove"

require "journeys.unlocks"
