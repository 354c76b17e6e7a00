tyche.game {
  title = "Slackwater", tagline = "Every ship that makes your name takes one of your crew with it.",
  theme = { color = "steelblue", icon = "anchor" },
  rules = {
    "You have twelve days to win more Renown than Harrow & Sons, the rival house. A tie goes to them.",
    {
      title = "A day",
      text = "Draw 5 cards, and play as many as you like. Coin is gone by nightfall, but Cargo keeps. "
        .. "The Tide goes 1, 2, 3 and back to 1, a step a day.",
    },
    {
      title = "Hiring",
      text = "Spend Coin in the market, which has 9 of the 24 kinds of card in each game. "
        .. "Crew go to your discard pile. A building works from the moment that you buy it. "
        .. "Spare Coin buys Cargo, at 3 for 1.",
    },
    {
      title = "Shipping",
      text = "Spend Cargo on an order to win Renown. One card from your hand must sail with it, and never returns. "
        .. "It earns half its price in Renown, so send the idle early and the able late.",
    },
    { title = "The rival", text = "Its plan for the day lies face up, and is carried out when you end the day." },
  },
}
tyche.words { turn = { "day", "days" }, run = { "game", "games" }, item = { "building", "buildings" } }

require "terms"
require "cards"
require "orders"
require "rival"
require "harbour"
require "ladder"
