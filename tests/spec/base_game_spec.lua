local bots = require "tyche.native.bots"
local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local sorted_keys = require "tyche.sorted_keys"
local tyche = require "tyche"
local walk = require "tyche.host.content.walk"

local BURDENED = { "act-reward", "old_wound", "hunted", "blunt_tools" }

-- For the feats that a strong Destiny does not earn.
local DESTINIES = {
  ["base:so_near"] = BURDENED, ["base:hard_lessons"] = BURDENED,
  ["base:bold"] = BURDENED, ["base:proud"] = BURDENED, ["base:nemesis"] = BURDENED,
  ["base:flurry"] = { "act-reward", "juggler_deck" },
}

local JOURNEYS = { ["base:drove"] = true, ["base:sands"] = true, ["base:palace"] = true, ["base:city"] = true }

describe("the base game", function()
  local game = tyche.load { installed = false }

  local function all(kind, wanted)
    local found = {}
    for _, id in ipairs(game:ids(kind)) do
      local definition = game:get(kind, id)
      if not wanted or wanted(definition) then found[#found + 1] = definition end
    end
    return found
  end

  local function ids(definitions)
    for index, definition in ipairs(definitions) do definitions[index] = definition.id end
    return definitions
  end

  local function each_effect(kind, definition, visit)
    for _, list in ipairs(walk.lists(kind, game:definition(kind, definition.id))) do
      walk.effects(list.effects, visit)
    end
  end

  local function has_effect(kind, definition, wanted)
    local found = false
    each_effect(kind, definition, function(effect) found = found or wanted(effect) end)
    return found
  end

  local function unlocks_with(kind)
    return all("unlock", function(unlock) return unlock.effect[1].kind == kind end)
  end

  local short_worlds = all("world", function(world) return not (world.meta or {}).journey end)

  local function sum(list, field)
    local total = 0
    for _, item in ipairs(list) do total = total + item[field] end
    return total
  end

  it("loads without a warning", function()
    assert.same({}, game.warnings)
  end)

  it("passes its own scenario tests", function()
    local result = command.tyche { "test", "data" }
    assert.equal(0, result.status, result.stderr)
  end)

  it("is a whole game", function()
    assert.equal(6, #short_worlds)
    assert.is_true(#all "template" >= 100)
    assert.is_true(#all "unlock" >= 30)
    assert.is_true(#all "feat" >= 20)
    assert.is_true(#unlocks_with "starter_deck" >= 3)
    assert.is_true(#unlocks_with "card_modifier" >= 6)
    assert.is_true(#all("unlock", function(unlock) return unlock.meta and unlock.meta.burden end) >= 3)
  end)

  it("has an unlock for every kind of effect, but for heroes, of which it has none", function()
    for _, kind in ipairs(require("tyche.native").schema().unlock_effects) do
      assert.equal(kind.name ~= "hero_unlock", #unlocks_with(kind.name) > 0, kind.name)
    end
  end)

  it("has no script, so runs never enter Lua", function()
    for _, kind in ipairs { "template", "counter", "world", "unlock" } do
      assert.same({}, all(kind, function(definition)
        return has_effect(kind, definition, function(effect) return effect.kind == "script" end)
      end))
    end
  end)

  it("describes every world, deck and unlock in a line", function()
    for _, kind in ipairs { "world", "deck", "unlock" } do
      for _, definition in ipairs(all(kind)) do assert.is_true(#definition.description <= 76, definition.id) end
    end
  end)

  it("keeps names short enough to leave room for rules text", function()
    assert.same({}, ids(all("template", function(template) return #template.name > 16 end)))
  end)

  it("puts every template in a deck, an act or a pool, or has an effect add it or upgrade to it", function()
    local used = {}
    for _, deck in ipairs(all "deck") do
      for id in pairs(deck.cards) do used[id] = true end
    end
    for _, pool in ipairs(all "pool") do
      for _, id in ipairs(pool.cards) do used[id] = true end
    end
    for _, world in ipairs(all "world") do
      for _, act in ipairs(world.acts) do
        for id in pairs(act) do used[id] = true end
      end
    end
    for _, kind in ipairs { "template", "world" } do
      for _, definition in ipairs(all(kind)) do
        used[definition.upgrades_to or ""] = true
        each_effect(kind, definition, function(effect) used[effect.template or ""] = true end)
      end
    end
    assert.same({}, ids(all("template", function(template) return not used[template.id] end)))
  end)

  it("allows no endless turn: what can happen again in a turn pays to draw, and pays HP for energy", function()
    local function renews(effect, free)
      local fetches = effect.kind == "draw" or effect.kind == "play" or effect.kind == "move" and effect.to == "hand"
      return fetches and free or effect.kind == "gain" and effect.resource == "energy"
    end
    local endless = {}
    for _, kind in ipairs { "card", "keyword", "counter" } do
      for _, owner in ipairs(all(kind)) do
        for _, list in ipairs(walk.lists(kind, owner)) do
          local on = (list.trigger or list.intercept or {}).on or ""
          local once = on:find "turn" or on:find "^act" or on:find "^hazard" or on == "death"
            or list.hook == "effect" and (owner.exhaust or owner.item and owner.playable ~= true)
          local hurts = list.effects[1] and list.effects[1].pierce
          walk.effects(list.effects, function(effect)
            local free = on ~= "" or owner.energy_cost == 0
            if not (once or hurts) and renews(effect, free) then endless[owner.id] = true end
          end)
        end
      end
    end
    assert.same({}, endless)
  end)

  it("offers Fortune boons of every rarity, all of them exhaust cards", function()
    local boons, rarities = game:build_modifiers({ "act-reward" }).act_boon.templates, {}
    for _, id in ipairs(boons) do
      local card = game:get("card", id)
      assert.is_true(card.exhaust, id)
      rarities[card.rarity] = true
    end
    assert.is_true(#boons >= 15)
    assert.same({ common = true, uncommon = true, rare = true, legendary = true, signature = true }, rarities)
  end)

  describe("progression", function()
    it("pays for Fortune with the first win", function()
      local fortune = game:get("unlock", "act-reward")
      assert.is_nil(fortune.requires)
      assert.is_true(fortune.price <= game:get("feat", "mill_won").reward)
    end)

    it("pays for every unlock", function()
      assert.is_true(sum(all "unlock", "price") <= sum(all "feat", "reward"))
    end)

    -- It takes the expert to win a journey, so tests/bench/journeys.lua has their feats.
    it("has only feats that a run can earn", function()
      local unearned = {}
      for _, feat in ipairs(all("feat", function(feat) return not JOURNEYS[feat.world] end)) do
        unearned[feat.id] = game:definition("feat", feat.id)
      end

      local function play(policy, world, seed, unlocks)
        local run = game:new_run { world = world, seed = seed, unlocks = unlocks }
        local bot <close> = bots.new(run.setup, policy, 4)
        bot:seed(seed)
        for action in function() return bot:action(run.handle) end do assert(run:dispatch(action)) end
        local status = run:state().status
        for id, feat in pairs(unearned) do
          local matches = (feat.world or world) == world and (feat.outcome or status) == status
          if matches and (not feat.condition or run:check(feat.condition)) then unearned[id] = nil end
        end
      end

      for seed = 1, 300 do
        for _, id in ipairs(sorted_keys(unearned)) do
          -- `search` wins more often, and `greedy` more wastefully.
          for _, policy in ipairs { "greedy", "search" } do
            local feat, unlocks = unearned[id], DESTINIES[id] or { "act-reward", "mason_deck" }
            if feat then play(policy, feat.world or "base:mill", seed, unlocks) end
          end
        end
      end
      assert.same({}, sorted_keys(unearned))
    end)

    it("opens each later world and journey for free, with a win in the one before", function()
      local worlds, roads, open = game:ids "world", {}, {}
      for _, road in ipairs(unlocks_with "world_unlock") do roads[road.effect[1].world] = road end
      for index, world in ipairs(worlds) do
        local road = roads[world]
        local feat = road and game:get("feat", road.requires)
        if road then assert.same({ 0, worlds[index - 1], "won" }, { road.price, feat.world, feat.outcome }) end
        open[#open + 1] = not road and world or nil
      end
      assert.same({ "base:mill", "base:drove" }, open)
    end)
  end)

  describe("journeys", function()
    local function pool(id) return game:get("pool", id).cards end

    it("share 80 cards with upgrades in crossing archetypes, 30 items and 12 events", function()
      local crossing = 0
      for _, id in ipairs(pool "journey") do
        local card = game:get("card", id)
        assert.is_string(card.upgrades_to, id)
        crossing = crossing + #card.meta.archetypes - 1
      end
      assert.is_true(#pool "journey" >= 80 and crossing >= 20)
      assert.is_true(#pool "callings" + #pool "relics" + #pool "supplies" >= 30)
      assert.is_true(#all("hazard", function(hazard) return hazard.keywords["base:event"] end) >= 12)
    end)

    it("never offer a relic that is held, from a Reliquary, an elite or a shop", function()
      local relics, offers = pool "relics", 0
      for seed = 1, 100 do
        local hand, held = { "powder_keg", "powder_keg", { template = "reliquary", progress = 9 } }, {}
        for index = seed % 2 + 1, #relics, 2 do hand[#hand + 1], held[relics[index]] = relics[index], true end
        local function assert_new(offered)
          for _, id in ipairs(offered) do
            assert.is_nil(held[id], id)
            offers = offers + (game:get("card", id).keywords["base:relic"] or 0)
          end
        end
        hand[#hand + 1] = { template = pool("drove_elites")[1], progress = 9 }
        local run = game:scenario { setting = "drove", seed = seed, hand = hand, resources = { silver = 99 } }
        local boons = 0
        repeat
          assert(run:play(run:state().hand[1].id))
          for _, boon in ipairs(run:state().boons) do
            assert_new(boon.offered)
            boons = boons + 1
            assert(run:dispatch { type = "skip_boon" })
          end
        until run:state().hand[1].template ~= "base:powder_keg"
        assert.equal(2, boons)
        assert(run:end_turn())
        assert(run:answer(2))
        assert_new(run:state().question.offered)
      end
      assert(offers > 600, offers)
    end)

    it("cap HP at what the run began with, and take the old name of that cap", function()
      local run = game:new_run { world = "drove", seed = 1, unlocks = { "stout_heart" } }
      local resources = run:state().resources
      assert.is_true(resources.hp > game:get("world", "drove").start.hp)
      assert.equal(resources.hp, resources.hp_max)
      assert.equal("hp_max", (game:find("counter", "base:max_hp")))
    end)

    it("alone get what an unlock gives for setting out", function()
      local other = files.mod [[
        tyche.hero { id = "h", deck = "wayfarer", hp = 9 }
        tyche.world { id = "w", heroes = { "h" }, acts = { { lesson = 1 } } }]]
      local both = tyche.load { other, installed = false }
      for world, silver in pairs { drove = 15, mill = 0, w = 0 } do
        local run = both:new_run { world = world, seed = 1, unlocks = { "small_legacy" } }
        assert.equal(silver, run:state().resources["base:silver"], world)
      end
    end)

    for world in pairs(JOURNEYS) do
      it(world .. " shows one of its two finales from the start, and never stalls or fails", function()
        local omens = {}
        for seed = 1, 20 do
          for _, card in ipairs(game:new_run({ world = world, seed = seed }):view().hand) do
            omens[card.template] = card.template:find("_omen$")
          end
        end
        assert.equal(2, #sorted_keys(omens))
        for _, policy in ipairs { "greedy", "restless" } do
          local bot <close> = bots.new(game:setup { world = world }, policy)
          assert.matches("^[wl]+$", bot:play(1, 200).endings)
        end
      end)
    end
  end)

  for _, world in ipairs(short_worlds) do
    describe(world.name, function()
      local function hazards_with(act, wanted)
        local found = {}
        for id in pairs(act) do
          local hazard = game:get("hazard", id)
          if has_effect("hazard", hazard, wanted) then found[#found + 1] = hazard end
        end
        return found
      end

      local function simulate(policy, runs)
        local result = command.tyche { "sim", "--world", world.id, "--policy", policy, "--runs", runs, "--json" }
        assert.equal(0, result.status, result.stderr)
        local report = json.decode(result.stdout)
        assert.same({ 0, 0 }, { report.stalled, report.failed })
        return report.win_rate
      end

      it("ends its three acts with one finale, which cannot be thrown away", function()
        assert.equal(3, #world.acts)
        local finales = hazards_with(world.acts[3], function(effect) return effect.kind == "survive" end)
        assert.equal(1, #finales)
        assert.same({ false, false }, { finales[1].discardable, finales[1].exilable })
      end)

      it("offers rewards of its own from the first act", function()
        assert.is_true(#hazards_with(world.acts[1], function(effect) return effect.pool == world.id end) > 0)
      end)

      it("is won by sense and not by chance", function()
        assert.is_true(simulate("random", 1000) < 0.1)
        assert.is_true(simulate("search", 20) >= 0.1)
      end)
    end)
  end
end)
