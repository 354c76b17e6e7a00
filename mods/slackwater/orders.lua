-- Orders are priced in Cargo. Shipping one plays it.

local fx = tyche.fx

local GUILD_BONUS = 2

local orders = {}

local function order(id, cargo, renown, guild, icon)
  local sail = {
    fx.gain("renown", { per = { price = "target" }, divide = 2 }),
    fx.when { condition = { { target = guild }, ">", 0 }, effect = fx.gain("renown", GUILD_BONUS) },
    fx.move { pick = "target", to = "sea" },
    fx.emit "sailed",
  }
  orders[#orders + 1] = id
  tyche.card {
    id = id, price = cargo, icon = icon, color = "seagreen",
    text = ("Gain %d Renown, and %d more if a %s sails."):format(renown, GUILD_BONUS, guild:gsub("^.", string.upper)),
    effect = {
      fx.gain("renown", renown),
      fx.each { prompt = "Who sails with it? They earn half their price in Renown, and never return.", effect = sail },
      fx.move { pick = "self", to = "exhausted" },
    },
  }
end

order("eels", 3, 2, "trader", "eel")
order("peat", 3, 2, "docker", "brick-pile")
order("mail", 4, 3, "sailor", "post-stamp")
order("cider", 5, 5, "trader", "shiny-apple")
order("timber", 6, 6, "docker", "log")
order("wool", 6, 6, "sailor", "wool")
order("clocks", 8, 9, "trader", "pocket-watch")
order("slate", 9, 11, "docker", "stone-stack")
order("church_bells", 11, 14, "sailor", "ringing-bell")

tyche.pool { id = "orders", cards = orders }
