-- Overcloud. Begin with height.lua, the rule that the rest is built on, and shorthand.lua, the words that cards use.

tyche.game {
  title = "Overcloud", tagline = "One balloon, three skies, and no way down.",
  theme = { color = "#2f8fc4", icon = "air-balloon", image = "art/title.svg", music = "sounds/waltz.wav" },
  rules = {
    "Fly up through three skies, and beat what waits at the top of each. At 0 HP your balloon falls.",
    {
      title = "Fights",
      text = "Each turn you draw 5 cards and have 3 Fuel to play them. Each foe shows its next move. Guard stops "
        .. "damage until your next turn. From turn 8 on, the foes gain 1 Vigour each turn.",
    },
    {
      title = "Height",
      text = "Your Height runs from 0 to 5. At 3 or more you are high, and your attacks deal 2 more. Many moves of "
        .. "foes are aimed high or low, and miss if you are not there. The Burner and the Valve move you by 2 for "
        .. "1 Fuel. The balloon cools, and so you sink by 1 after the foes have moved.",
    },
    {
      title = "The way up",
      text = "Fights pay Crowns and a card, and elites also a relic. At a mooring you mend the balloon or upgrade a "
        .. "card. The basket holds 3 bottles.",
    },
  },
}
tyche.words {
  energy = "Fuel", run = { "flight", "flights" }, scene = { "encounter", "encounters" },
  fragment = { "Feather", "Feathers" }, destiny = "Luggage",
}

require "height"
require "statuses"
require "burdens"
require "heroes.stoker"
require "heroes.fowler"
require "relics"
require "bottles"
require "events"
require "places"
require "acts.chimneys"
require "acts.thunderhead"
require "acts.thin_air"
require "progress"

tyche.world {
  id = "sky", name = "The Ascent", icon = "air-balloon", color = "#2f8fc4", image = "art/title.svg",
  description = "Nobody has seen the top of the sky. You have a basket, a burner and a bet to win.",
  heroes = { "stoker", "fowler" }, acts = { "chimneys", "thunderhead", "thin_air" },
}
