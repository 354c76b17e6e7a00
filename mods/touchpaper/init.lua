tyche.game {
  title = "Touchpaper", tagline = "Four rockets, a string of charms, and a crowd that has seen it all.",
  theme = { color = "darkorchid", icon = "firework-rocket" },
  rules = {
    "Put on ten firework shows. In each you have 3 volleys to win as much Applause as the Goal.",
    {
      title = "A volley",
      text = "Fire 1 to 4 rockets from your hand. Their Sparks add up to its Dazzle. Your charms then change that "
        .. "number, from left to right. Last, each figure that the rockets make multiplies it. That is your Applause.",
    },
    {
      title = "Figures",
      text = "A Rainbow is four colours, a Chorus is four of one shape, and a Blaze is four of one colour. "
        .. "A volley can be two figures at once. Twice a show, you may swap up to 4 rockets for new ones.",
    },
    {
      title = "Charms",
      text = "Your string holds 10, and you may reorder it at any time. Add before you multiply, "
        .. "and mind those that ask for a small, a large, an odd or an even number.",
    },
    {
      title = "The fair",
      text = "The first show pays 6 Shillings, and each pays 1 more than the last. A volley left over pays 1. "
        .. "Spend them on charms, on rehearsing a figure, or on copies of a rocket.",
    },
  },
}
tyche.words {
  card = { "rocket", "rockets" }, item = { "charm", "charms" }, act = { "night", "nights" }, run = { "tour", "tours" },
}

require "rockets"
require "volley"
require "charms"
require "fair"
require "tour"
require "ladder"
