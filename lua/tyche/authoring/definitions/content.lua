---@meta _
-- Made from the engine's schema by `make generate`. Do not edit.

---@class tyche.mod.Card
---@field id string # Letters, digits, _ and -.
---@field item? boolean # It sits beside the hand, and stays there. Default: `false`.
---@field effect? tyche.mod.Effects # What playing it does.
---@field energy_cost? integer # The energy that playing it takes. Default: `0`.
---@field spend_all? boolean # Playing it takes all energy. Default: `false`.
---@field price? integer # What it costs in an `offer` with a currency. Default: `0`.
---@field exhaust? boolean # It goes to the exhausted pile when played. Default: `false`.
---@field retain? boolean # It stays in hand over the end of a turn. Default: `false`.
---@field innate? boolean # It starts on top of the draw pile. Default: `false`.
---@field playable? tyche.mod.Condition # When it can be played; false for never. Default: `true`.
---@field rarity? "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool. Default: `"common"`.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field destroyable? boolean # `destroy` can select it. Default: `true`.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers? tyche.mod.Trigger[] # Held by each copy in hand.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each copy in hand.
---@field intercepts? tyche.mod.Intercept[] # Held by each copy in hand.
---@field on_draw? tyche.mod.Effects # Runs after it is drawn.
---@field on_end_of_turn? tyche.mod.Effects # Runs if a turn ends with it in hand.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Card
---@field id string # Letters, digits, _ and -.
---@field item boolean # It sits beside the hand, and stays there.
---@field effect tyche.mod.Effect[] # What playing it does.
---@field energy_cost integer # The energy that playing it takes.
---@field spend_all boolean # Playing it takes all energy.
---@field price integer # What it costs in an `offer` with a currency.
---@field exhaust boolean # It goes to the exhausted pile when played.
---@field retain boolean # It stays in hand over the end of a turn.
---@field innate boolean # It starts on top of the draw pile.
---@field playable tyche.mod.Condition # When it can be played; false for never.
---@field rarity "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool.
---@field keywords table<string, integer> # Its printed keywords.
---@field destroyable boolean # `destroy` can select it.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers tyche.mod.Trigger[] # Held by each copy in hand.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each copy in hand.
---@field intercepts tyche.mod.Intercept[] # Held by each copy in hand.
---@field on_draw tyche.mod.Effect[] # Runs after it is drawn.
---@field on_end_of_turn tyche.mod.Effect[] # Runs if a turn ends with it in hand.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a card.
---@param definition tyche.mod.Card
function tyche.card(definition) end

---@class tyche.mod.Counter
---@field id string # Letters, digits, _ and -.
---@field start? integer # Its value when a run begins. Default: `0`.
---@field min? integer # Its lowest value, which may be negative. Default: `0`.
---@field max? integer # Its highest value.
---@field reset? boolean # It returns to `start` with each turn. Default: `false`.
---@field absorbs_damage? boolean # It spends itself to stop damage. Default: `false`.
---@field hidden? boolean # Interfaces do not show it. Default: `false`.
---@field triggers? tyche.mod.Trigger[] # Active while it is not 0.
---@field card_modifiers? tyche.mod.CardModifier[] # Active while it is not 0.
---@field intercepts? tyche.mod.Intercept[] # Active while it is not 0.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Counter
---@field id string # Letters, digits, _ and -.
---@field start integer # Its value when a run begins.
---@field min integer # Its lowest value, which may be negative.
---@field max? integer # Its highest value.
---@field reset boolean # It returns to `start` with each turn.
---@field absorbs_damage boolean # It spends itself to stop damage.
---@field hidden boolean # Interfaces do not show it.
---@field triggers tyche.mod.Trigger[] # Active while it is not 0.
---@field card_modifiers tyche.mod.CardModifier[] # Active while it is not 0.
---@field intercepts tyche.mod.Intercept[] # Active while it is not 0.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a counter.
---@param definition tyche.mod.Counter
function tyche.counter(definition) end

---@class tyche.mod.Deck
---@field id string # Letters, digits, _ and -.
---@field cards? table<string, integer> # How many copies of each card.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Deck
---@field id string # Letters, digits, _ and -.
---@field cards table<string, integer> # How many copies of each card.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a deck.
---@param definition tyche.mod.Deck
function tyche.deck(definition) end

---@class tyche.mod.Feat
---@field id string # Letters, digits, _ and -.
---@field reward? integer # The Fragments that it pays, once. Default: `0`.
---@field world? string # Only runs in this world count.
---@field outcome? "won"|"lost" # Only runs that ended so count.
---@field condition? tyche.mod.Condition # Only runs whose final state meets it count.
---@field rung? integer # Only runs on this rung or a higher one count. Default: `0`.
---@field score? integer # Only runs that scored at least this count. Default: `0`.
---@field daily? boolean # Only daily runs count. Default: `false`.
---@field times? integer # How many such runs earn it; or, with `on`, how many events. Default: `1`.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped" # It counts the events of this type in those runs.
---@field template? string # Only events of this card or hazard.
---@field keyword? string # Only events of a card or hazard with this keyword.
---@field resource? tyche.mod.Resource # Only gains of this resource.
---@field sum? boolean # An event counts for its amount, and not for 1. Default: `false`.
---@field within? "run"|"turn" # The count starts again with each run, or each turn.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Feat
---@field id string # Letters, digits, _ and -.
---@field reward integer # The Fragments that it pays, once.
---@field world? string # Only runs in this world count.
---@field outcome? "won"|"lost" # Only runs that ended so count.
---@field condition? tyche.mod.Condition # Only runs whose final state meets it count.
---@field rung? integer # Only runs on this rung or a higher one count.
---@field score? integer # Only runs that scored at least this count.
---@field daily? boolean # Only daily runs count.
---@field times integer # How many such runs earn it; or, with `on`, how many events.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped" # It counts the events of this type in those runs.
---@field template? string # Only events of this card or hazard.
---@field keyword? string # Only events of a card or hazard with this keyword.
---@field resource? tyche.mod.Resource # Only gains of this resource.
---@field sum? boolean # An event counts for its amount, and not for 1.
---@field within? "run"|"turn" # The count starts again with each run, or each turn.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a feat.
---@param definition tyche.mod.Feat
function tyche.feat(definition) end

---@class tyche.mod.Hazard
---@field id string # Letters, digits, _ and -.
---@field cost integer # The progress that clears it.
---@field discardable? boolean # The player may discard it. Default: `true`.
---@field exilable? boolean # `exile` can remove it. Default: `true`.
---@field keeps_progress? boolean # Its progress lasts from turn to turn. Default: `false`.
---@field rarity? "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool. Default: `"common"`.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field destroyable? boolean # `destroy` can select it. Default: `true`.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers? tyche.mod.Trigger[] # Held by each copy in hand.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each copy in hand.
---@field intercepts? tyche.mod.Intercept[] # Held by each copy in hand.
---@field on_draw? tyche.mod.Effects # Runs after it is drawn.
---@field on_end_of_turn? tyche.mod.Effects # Runs if a turn ends with it in hand.
---@field intents? tyche.mod.Effects[] # It runs the next of these at the end of each turn.
---@field on_partial_clear? tyche.mod.Effects # Runs after progress that does not clear it.
---@field on_cleared? tyche.mod.Effects # Runs after it is cleared.
---@field on_discarded? tyche.mod.Effects # Runs after the player discards it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Hazard
---@field id string # Letters, digits, _ and -.
---@field cost integer # The progress that clears it.
---@field discardable boolean # The player may discard it.
---@field exilable boolean # `exile` can remove it.
---@field keeps_progress boolean # Its progress lasts from turn to turn.
---@field rarity "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool.
---@field keywords table<string, integer> # Its printed keywords.
---@field destroyable boolean # `destroy` can select it.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers tyche.mod.Trigger[] # Held by each copy in hand.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each copy in hand.
---@field intercepts tyche.mod.Intercept[] # Held by each copy in hand.
---@field on_draw tyche.mod.Effect[] # Runs after it is drawn.
---@field on_end_of_turn tyche.mod.Effect[] # Runs if a turn ends with it in hand.
---@field intents tyche.mod.Effects[] # It runs the next of these at the end of each turn.
---@field on_partial_clear tyche.mod.Effect[] # Runs after progress that does not clear it.
---@field on_cleared tyche.mod.Effect[] # Runs after it is cleared.
---@field on_discarded tyche.mod.Effect[] # Runs after the player discards it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a hazard.
---@param definition tyche.mod.Hazard
function tyche.hazard(definition) end

---@class tyche.mod.Keyword
---@field id string # Letters, digits, _ and -.
---@field cost? integer # What each point adds to a hazard's cost. Default: `0`.
---@field energy_cost? integer # What each point adds to a card's cost. Default: `0`.
---@field persistent? boolean # Once applied, it does not wear off. Default: `false`.
---@field lasting? boolean # Once applied, it stays with that copy in every zone. Default: `false`.
---@field stacks? boolean # Applying it again adds; if false, the higher value is kept. Default: `true`.
---@field triggers? tyche.mod.Trigger[] # Held by each card or hazard in hand that has it.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each card or hazard in hand that has it.
---@field intercepts? tyche.mod.Intercept[] # Held by each card or hazard in hand that has it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Keyword
---@field id string # Letters, digits, _ and -.
---@field cost integer # What each point adds to a hazard's cost.
---@field energy_cost integer # What each point adds to a card's cost.
---@field persistent boolean # Once applied, it does not wear off.
---@field lasting boolean # Once applied, it stays with that copy in every zone.
---@field stacks boolean # Applying it again adds; if false, the higher value is kept.
---@field triggers tyche.mod.Trigger[] # Held by each card or hazard in hand that has it.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each card or hazard in hand that has it.
---@field intercepts tyche.mod.Intercept[] # Held by each card or hazard in hand that has it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a keyword.
---@param definition tyche.mod.Keyword
function tyche.keyword(definition) end

---@class tyche.mod.Ladder
---@field id string # Letters, digits, _ and -.
---@field worlds? string[] # Those that it is for; by default, all of its mod's.
---@field rungs (tyche.mod.Rung|tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[])[] # From the lowest. A run has its own rung and all below it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Ladder
---@field id string # Letters, digits, _ and -.
---@field worlds string[] # Those that it is for; by default, all of its mod's.
---@field rungs tyche.mod.Rung[] # From the lowest. A run has its own rung and all below it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a ladder.
---@param definition tyche.mod.Ladder
function tyche.ladder(definition) end

---@class tyche.mod.Pool
---@field id string # Letters, digits, _ and -.
---@field cards? string[] # Its cards and hazards.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Pool
---@field id string # Letters, digits, _ and -.
---@field cards string[] # Its cards and hazards.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a pool.
---@param definition tyche.mod.Pool
function tyche.pool(definition) end

---@class tyche.mod.Unlock
---@field id string # Letters, digits, _ and -.
---@field effect? tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[] # What it does while it is active.
---@field price? integer # The Fragments that it costs. Default: `0`.
---@field slots? integer # The slots of the Destiny that it takes while active. Default: `0`.
---@field requires? string # A feat to earn before buying it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Unlock
---@field id string # Letters, digits, _ and -.
---@field effect tyche.mod.UnlockEffect[] # What it does while it is active.
---@field price integer # The Fragments that it costs.
---@field slots integer # The slots of the Destiny that it takes while active.
---@field requires? string # A feat to earn before buying it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines an unlock.
---@param definition tyche.mod.Unlock
function tyche.unlock(definition) end

---@class tyche.mod.World
---@field id string # Letters, digits, _ and -.
---@field deck string # The deck that the player starts with.
---@field acts table<string, integer>[] # For each act, how many copies of each hazard.
---@field threat? string # What `threat = true` adds.
---@field start? tyche.mod.Start # The resources that a run begins with.
---@field hand_size? integer # What the hand is refilled to. Default: `6`.
---@field triggers? tyche.mod.Trigger[] # Active throughout the run.
---@field card_modifiers? tyche.mod.CardModifier[] # Active throughout the run.
---@field intercepts? tyche.mod.Intercept[] # Active throughout the run.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.World
---@field id string # Letters, digits, _ and -.
---@field deck string # The deck that the player starts with.
---@field acts table<string, integer>[] # For each act, how many copies of each hazard.
---@field threat? string # What `threat = true` adds.
---@field start tyche.mod.Start # The resources that a run begins with.
---@field hand_size integer # What the hand is refilled to.
---@field triggers tyche.mod.Trigger[] # Active throughout the run.
---@field card_modifiers tyche.mod.CardModifier[] # Active throughout the run.
---@field intercepts tyche.mod.Intercept[] # Active throughout the run.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a world.
---@param definition tyche.mod.World
function tyche.world(definition) end

---Edits a definition of `base` or of a dependency. For an absent optional mod, does nothing.
---@overload fun(kind: "card", id: string, edit: fun(card: tyche.mod.canonical.Card))
---@overload fun(kind: "counter", id: string, edit: fun(counter: tyche.mod.canonical.Counter))
---@overload fun(kind: "deck", id: string, edit: fun(deck: tyche.mod.canonical.Deck))
---@overload fun(kind: "feat", id: string, edit: fun(feat: tyche.mod.canonical.Feat))
---@overload fun(kind: "hazard", id: string, edit: fun(hazard: tyche.mod.canonical.Hazard))
---@overload fun(kind: "keyword", id: string, edit: fun(keyword: tyche.mod.canonical.Keyword))
---@overload fun(kind: "ladder", id: string, edit: fun(ladder: tyche.mod.canonical.Ladder))
---@overload fun(kind: "pool", id: string, edit: fun(pool: tyche.mod.canonical.Pool))
---@overload fun(kind: "unlock", id: string, edit: fun(unlock: tyche.mod.canonical.Unlock))
---@overload fun(kind: "world", id: string, edit: fun(world: tyche.mod.canonical.World))
function tyche.patch(kind, id, edit) end

---@class tyche.mod.Amount
---@field per tyche.mod.Quantity # What it scales with.
---@field base? integer|tyche.mod.Amount # What it is when that is 0. Default: `0`.
---@field each? integer|tyche.mod.Amount # What each point adds. Default: `1`.
---@field divide? integer # How much of `per` makes a point, rounding down. Default: `1`.
---@field max? integer|tyche.mod.Amount # The most that it comes to.
---@field [string] "no such field"

---@class tyche.mod.Bonus
---@field keyword string # The keyword that the hazard must have.
---@field amount? integer|tyche.mod.Amount # What is then added.
---@field [string] "no such field"

---@class tyche.mod.CardModifier
---@field among? "cards"|"hazards"|"items" # What it applies to. For hazards it has only `add_cost`. Default: `"cards"`.
---@field template? string # Only for this template.
---@field keyword? string # Only for those with this keyword.
---@field mine? boolean # In a held power: only for the holder, or only for others.
---@field condition? tyche.mod.Condition # Only while this holds.
---@field energy_cost? integer # Sets the cost.
---@field add_energy_cost? integer # Then adds to the cost. Default: `0`.
---@field add_cost? integer|tyche.mod.Amount # Then adds an amount, which may be negative.
---@field exhaust? boolean # Sets whether it exhausts.
---@field retain? boolean # Sets whether it is retained.
---@field playable? tyche.mod.Condition # One more condition for playing it; false for never. Default: `true`.
---@field name? string # Renames it.
---@field prepend? tyche.mod.Effects # Happens before its effect.
---@field replace? tyche.mod.Effects # Happens instead of its effect.
---@field append? tyche.mod.Effects # Happens after its effect.
---@field add_keywords? tyche.mod.Keywords # Adds to its keywords.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Intercept
---@field on "progress"|"damage"|"hp_loss"|"heal"|"gain"|"draw"|"keyword"|"play"|"end_turn"|"death" # What is about to happen.
---@field resource? tyche.mod.Resource # Only for this resource.
---@field template? string # Only for this template.
---@field keyword? string # Only for a card or hazard with this keyword.
---@field applied? string # Only when this keyword is applied or removed.
---@field mine? boolean # In a held power: only for the holder, or only for others.
---@field by_effect? boolean # Only for what an effect does, or only for the rest.
---@field condition? tyche.mod.Condition # Only while this holds.
---@field source? "card"|"hazard"|"item" # Only if the source is of this sort.
---@field source_keyword? string # Only if the source has this keyword.
---@field add? integer|tyche.mod.Amount # Added to the amount; it may be negative.
---@field percent? integer|tyche.mod.Amount # Then scales it, rounding down.
---@field at_most? integer|tyche.mod.Amount # Then caps it.
---@field effect? tyche.mod.Effects # Runs before the thing happens.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Rung
---@field effect tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[] # What it changes.
---@field per_slot? tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[] # More changes, made once for each slot of the Destiny that is in use.
---@field name? string # What players see beside its number.
---@field text? string # Replaces the generated rules text.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Setting
---@field id string # Letters, digits, _ and -.
---@field default integer|boolean|string # Its value unless another is chosen. Its type is the setting's.
---@field min? integer # The lowest that an integer may be.
---@field max? integer # The highest that an integer may be.
---@field choices? string[] # All that a string may be.
---@field name? string # What players see.
---@field description? string # What it changes.
---@field [string] "no such field"

---@class tyche.mod.Start
---@field hp? integer # HP. Default: `10`.
---@field light? integer # Light. Default: `0`.
---@field heat? integer # Heat. Default: `0`.
---@field brace? integer # Brace. Default: `0`.
---@field [string] "no such field"

---@class tyche.mod.Trigger
---@field on "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped" # The type of event.
---@field resource? tyche.mod.Resource # Only for this resource.
---@field template? string # Only for this template.
---@field keyword? string # Only for a card or hazard with this keyword.
---@field applied? string # Only when this keyword is applied or removed.
---@field mine? boolean # In a held power: only for the holder, or only for others.
---@field by_effect? boolean # Only for what an effect does, or only for the rest.
---@field condition? tyche.mod.Condition # Only while this holds.
---@field effect? tyche.mod.Effects # What happens. The target is the event's card.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.UnlockEffect
---@field kind "starting_stat"|"hand_size_bonus"|"resource_floor"|"keyword_damage_bonus"|"rarity_bonus"|"act_reward"|"card_modifier"|"trigger"|"intercept"|"starter_deck"|"world_unlock"
---@field add? integer|tyche.mod.Amount # For intercept.
---@field add_cost? integer|tyche.mod.Amount # For card_modifier.
---@field add_energy_cost? integer # For card_modifier.
---@field add_keywords? tyche.mod.Keywords # For card_modifier.
---@field among? "cards"|"hazards"|"items" # For card_modifier.
---@field amount? integer # For starting_stat, hand_size_bonus, resource_floor, keyword_damage_bonus, rarity_bonus.
---@field append? tyche.mod.Effects # For card_modifier.
---@field applied? string # For trigger, intercept.
---@field at_most? integer|tyche.mod.Amount # For intercept.
---@field by_effect? boolean # For trigger, intercept.
---@field choose_count? integer # For act_reward.
---@field condition? tyche.mod.Condition # For card_modifier, trigger, intercept.
---@field deck? string # For starter_deck.
---@field effect? tyche.mod.Effects # For trigger, intercept.
---@field energy_cost? integer # For card_modifier.
---@field exhaust? boolean # For card_modifier.
---@field keyword? string # For card_modifier, trigger, intercept.
---@field meta? any # For every kind.
---@field mine? boolean # For card_modifier, trigger, intercept.
---@field name? string # For card_modifier.
---@field offered_count? integer # For act_reward.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped"|"progress"|"damage"|"hp_loss"|"heal"|"gain"|"draw"|"keyword"|"play"|"end_turn"|"death" # For trigger, intercept.
---@field optional? boolean # For act_reward.
---@field percent? integer|tyche.mod.Amount # For intercept.
---@field playable? tyche.mod.Condition # For card_modifier.
---@field pool? string # For act_reward.
---@field prepend? tyche.mod.Effects # For card_modifier.
---@field replace? tyche.mod.Effects # For card_modifier.
---@field resource? "energy"|"light"|tyche.mod.Resource # For resource_floor, trigger, intercept.
---@field retain? boolean # For card_modifier.
---@field source? "card"|"hazard"|"item" # For intercept.
---@field source_keyword? string # For intercept.
---@field stat? "hp"|"energy"|"light"|"heat"|"brace" # For starting_stat.
---@field template? string # For card_modifier, trigger, intercept.
---@field world? string # For world_unlock.
---@field [string] "no such field"

---@class tyche.mod.Effect
---@field kind "deal_progress"|"deal_progress_all"|"damage"|"heal"|"gain"|"lose"|"draw"|"add_card"|"offer_boon"|"force_destroy"|"destroy_self"|"exile"|"survive"|"when"|"choose"|"script"|"discard"|"destroy"|"repel"|"recall"|"freeze"|"thaw"|"apply_keyword"|"remove_keyword"|"loop"|"random"|"option"|"cancel"|"end_turn"|"offer"|"move"|"copy"|"transform"|"upgrade"|"play"|"each"
---@field among? "cards"|"hazards"|"hand"|"items" # For destroy, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field amount? integer|tyche.mod.Amount # For deal_progress, deal_progress_all, damage, heal, gain, lose, force_destroy, exile, remove_keyword.
---@field ask? boolean # For choose, discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field bonus? tyche.mod.Bonus # For deal_progress, deal_progress_all.
---@field choose_count? integer # For offer_boon.
---@field condition? tyche.mod.Condition # For when, option.
---@field count? integer|integer|tyche.mod.Amount # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, offer, move, copy, transform, upgrade, play, each.
---@field currency? tyche.mod.Resource # For offer.
---@field effect? tyche.mod.Effects # For when, loop, option, each.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # For destroy, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field heat? integer # For thaw.
---@field into? string # For transform.
---@field keyword? string # For apply_keyword, remove_keyword.
---@field meta? any # For every kind.
---@field min? integer # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field offered_count? integer # For offer_boon, offer.
---@field optional? boolean # For offer_boon, offer.
---@field otherwise? tyche.mod.Effects # For when.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field pierce? boolean # For damage.
---@field player? integer|tyche.mod.Amount # For draw.
---@field pool? string # For add_card, offer_boon, offer, transform.
---@field refill? boolean # For destroy, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field resource? tyche.mod.Resource # For gain, lose.
---@field run? tyche.mod.Script # For script.
---@field target? boolean # For script.
---@field template? string # For add_card, discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field text? string # For script, option.
---@field threat? boolean # For add_card.
---@field times? integer|tyche.mod.Amount # For loop.
---@field to? "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # For add_card, offer_boon, offer, move, copy.
---@field top? integer|tyche.mod.Amount # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field turns? integer # For freeze.
---@field value? integer|tyche.mod.Amount # For apply_keyword.
---@field weights? integer[] # For random.
---@field where? tyche.mod.Condition # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field with? string # For discard, destroy, repel, recall, freeze, thaw, apply_keyword, remove_keyword, move, copy, transform, upgrade, play, each.
---@field world? integer|tyche.mod.Amount # For draw.
---@field [string] "no such field"

---@class tyche.mod.fx.DealProgress
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field bonus? tyche.mod.Bonus # More against a hazard with a keyword.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Adds progress to the target, which is cleared when that reaches its cost.
---@param fields? tyche.mod.fx.DealProgress
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.deal_progress(fields) end

---@class tyche.mod.fx.DealProgressAll
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field bonus? tyche.mod.Bonus # More against a hazard with a keyword.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Adds progress to each hazard in hand, concealed or not.
---@param fields? tyche.mod.fx.DealProgressAll
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.deal_progress_all(fields) end

---@class tyche.mod.fx.Damage
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field pierce? boolean # Whether it skips armour and `damage` intercepts. Default: `false`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Armour absorbs what it can, and the rest lowers HP. At 0 the run is lost.
---@param fields? tyche.mod.fx.Damage
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.damage(fields) end

---@class tyche.mod.fx.Heal
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Raises HP.
---@param fields? tyche.mod.fx.Heal
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.heal(fields) end

---@class tyche.mod.fx.Gain
---@field resource tyche.mod.Resource # A resource or counter.
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Raises any resource but HP.
---@param fields tyche.mod.fx.Gain
---@return tyche.mod.Effect
---@overload fun(resource: tyche.mod.Resource, amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.gain(fields) end

---@class tyche.mod.fx.Lose
---@field resource tyche.mod.Resource # A resource or counter.
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Lowers any resource but HP, down to 0 or a counter's `min`.
---@param fields tyche.mod.fx.Lose
---@return tyche.mod.Effect
---@overload fun(resource: tyche.mod.Resource, amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.lose(fields) end

---@class tyche.mod.fx.Draw
---@field player? integer|tyche.mod.Amount # How many cards. Default: `0`.
---@field world? integer|tyche.mod.Amount # How many hazards. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Draws cards, then hazards.
---@param fields? tyche.mod.fx.Draw
---@return tyche.mod.Effect
---@overload fun(player?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.draw(fields) end

---@class tyche.mod.fx.AddCard
---@field template? string # The card or hazard to make.
---@field to? "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # Where it goes.
---@field pool? string # The pool to draw from, by rarity.
---@field threat? boolean # Whether to make the world's threat. Default: `false`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Makes a new card or hazard: a template, a draw from a pool, or the world's threat.
---@param fields? tyche.mod.fx.AddCard
---@return tyche.mod.Effect
function tyche.fx.add_card(fields) end

---@class tyche.mod.fx.OfferBoon
---@field pool string # The pool to draw from, by rarity.
---@field offered_count? integer # How many are shown. Default: `3`.
---@field choose_count? integer # How many are taken. Default: `1`.
---@field to? "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # Where it goes. Default: `"hand"`.
---@field optional? boolean # Whether the player may decline. Default: `false`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Offers a choice among some of a pool's cards, once the action is over.
---@param fields tyche.mod.fx.OfferBoon
---@return tyche.mod.Effect
---@overload fun(pool: string, offered_count?: integer): tyche.mod.Effect
function tyche.fx.offer_boon(fields) end

---@class tyche.mod.fx.ForceDestroy
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Destroys random cards after the next refill, less one for each point of brace.
---@param fields? tyche.mod.fx.ForceDestroy
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.force_destroy(fields) end

---@class tyche.mod.fx.DestroySelf
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Destroys `self` if it is in hand.
---@param fields? tyche.mod.fx.DestroySelf
---@return tyche.mod.Effect
function tyche.fx.destroy_self(fields) end

---@class tyche.mod.fx.Exile
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes the topmost exilable hazards of the world pile.
---@param fields? tyche.mod.fx.Exile
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.exile(fields) end

---@class tyche.mod.fx.Survive
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Wins the run.
---@param fields? tyche.mod.fx.Survive
---@return tyche.mod.Effect
function tyche.fx.survive(fields) end

---@class tyche.mod.fx.When
---@field condition tyche.mod.Condition # What must hold.
---@field effect? tyche.mod.Effects # What then happens.
---@field otherwise? tyche.mod.Effects # What happens if the condition does not hold.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Branches on the state.
---@param fields tyche.mod.fx.When
---@return tyche.mod.Effect
---@overload fun(condition: tyche.mod.Condition, effect?: tyche.mod.Effects): tyche.mod.Effect
function tyche.fx.when(fields) end

---@class tyche.mod.fx.Choose
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field meta? any # Plain data, kept and ignored.
---@field [integer] tyche.mod.Effects # A branch.
---@field [string] "no such field"

---Runs the branch that the player picks.
---@param fields? tyche.mod.fx.Choose
---@return tyche.mod.Effect
function tyche.fx.choose(fields) end

---@class tyche.mod.fx.Script
---@field run tyche.mod.Script # The function, which is given `ctx`.
---@field text? string # Its rules text.
---@field target? boolean # Whether the play needs a hazard as its target. Default: `false`.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Calls a function of the mod.
---@param fields tyche.mod.fx.Script
---@return tyche.mod.Effect
---@overload fun(run: tyche.mod.Script): tyche.mod.Effect
function tyche.fx.script(fields) end

---@class tyche.mod.fx.Discard
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards from the hand to the discard pile.
---@param fields? tyche.mod.fx.Discard
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.discard(fields) end

---@class tyche.mod.fx.Destroy
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes cards or hazards from the game.
---@param fields? tyche.mod.fx.Destroy
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.destroy(fields) end

---@class tyche.mod.fx.Repel
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Shuffles hazards in hand back into the world pile.
---@param fields? tyche.mod.fx.Repel
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.repel(fields) end

---@class tyche.mod.fx.Recall
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards from the discard pile to the top of the draw pile.
---@param fields? tyche.mod.fx.Recall
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.recall(fields) end

---@class tyche.mod.fx.Freeze
---@field turns? integer # For how many turns. Default: `1`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Freezes cards in hand. They cannot be played, and stay over the end of a turn.
---@param fields? tyche.mod.fx.Freeze
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.freeze(fields) end

---@class tyche.mod.fx.Thaw
---@field heat? integer # The heat that each card costs. Default: `0`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Thaws frozen cards, no more of them than heat pays for.
---@param fields? tyche.mod.fx.Thaw
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.thaw(fields) end

---@class tyche.mod.fx.ApplyKeyword
---@field keyword string # The keyword.
---@field value? integer|tyche.mod.Amount # How much of it. Default: `1`.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"hazards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Adds to a keyword's applied value.
---@param fields tyche.mod.fx.ApplyKeyword
---@return tyche.mod.Effect
---@overload fun(keyword: string, value?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.apply_keyword(fields) end

---@class tyche.mod.fx.RemoveKeyword
---@field keyword string # The keyword.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"hazards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field amount? integer|tyche.mod.Amount # How much is removed; by default all.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes a keyword's applied value, or some of it.
---@param fields tyche.mod.fx.RemoveKeyword
---@return tyche.mod.Effect
---@overload fun(keyword: string): tyche.mod.Effect
function tyche.fx.remove_keyword(fields) end

---@class tyche.mod.fx.Loop
---@field times integer|tyche.mod.Amount # How often.
---@field effect? tyche.mod.Effects # What then happens.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Runs an effect several times.
---@param fields tyche.mod.fx.Loop
---@return tyche.mod.Effect
---@overload fun(times: integer|tyche.mod.Amount, effect?: tyche.mod.Effects): tyche.mod.Effect
function tyche.fx.loop(fields) end

---@class tyche.mod.fx.Random
---@field weights? integer[] # One for each branch; by default each weighs 1.
---@field meta? any # Plain data, kept and ignored.
---@field [integer] tyche.mod.Effects # A branch.
---@field [string] "no such field"

---Runs one branch, picked by chance.
---@param fields? tyche.mod.fx.Random
---@return tyche.mod.Effect
function tyche.fx.random(fields) end

---@class tyche.mod.fx.Option
---@field text? string # Its rules text.
---@field condition? tyche.mod.Condition # What must hold.
---@field effect? tyche.mod.Effects # What then happens.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---A branch of `choose` with a text, which is offered only while its condition holds.
---@param fields? tyche.mod.fx.Option
---@return tyche.mod.Effect
function tyche.fx.option(fields) end

---@class tyche.mod.fx.Cancel
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---In an intercept, keeps the thing from happening.
---@param fields? tyche.mod.fx.Cancel
---@return tyche.mod.Effect
function tyche.fx.cancel(fields) end

---@class tyche.mod.fx.EndTurn
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Ends the turn, once this action has settled.
---@param fields? tyche.mod.fx.EndTurn
---@return tyche.mod.Effect
function tyche.fx.end_turn(fields) end

---@class tyche.mod.fx.Offer
---@field pool string # The pool to draw from, by rarity.
---@field offered_count? integer # How many are shown. Default: `3`.
---@field count? integer # How many may be taken. Default: `1`.
---@field optional? boolean # Whether the player may decline. Default: `false`.
---@field currency? tyche.mod.Resource # What each card's `price` is paid in.
---@field to? "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # Where it goes.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Lets the player take or buy some of a pool's cards, at once.
---@param fields tyche.mod.fx.Offer
---@return tyche.mod.Effect
---@overload fun(pool: string, offered_count?: integer): tyche.mod.Effect
function tyche.fx.offer(fields) end

---@class tyche.mod.fx.Move
---@field to "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # Where it goes.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards or hazards, which is no draw.
---@param fields tyche.mod.fx.Move
---@return tyche.mod.Effect
---@overload fun(to: "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted"): tyche.mod.Effect
function tyche.fx.move(fields) end

---@class tyche.mod.fx.Copy
---@field to? "discard"|"draw_top"|"hand"|"world"|"world_top"|"draw_bottom"|"draw"|"world_bottom"|"exhausted" # Where it goes.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Makes a copy of each, with its lasting keywords.
---@param fields? tyche.mod.fx.Copy
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.copy(fields) end

---@class tyche.mod.fx.Transform
---@field into? string # What each becomes.
---@field pool? string # The pool to draw from, by rarity.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Replaces each, in its place, by a template or a draw from a pool.
---@param fields? tyche.mod.fx.Transform
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.transform(fields) end

---@class tyche.mod.fx.Upgrade
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Transforms each into its `upgrades_to`.
---@param fields? tyche.mod.fx.Upgrade
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.upgrade(fields) end

---@class tyche.mod.fx.Play
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Plays each for free.
---@param fields? tyche.mod.fx.Play
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.play(fields) end

---@class tyche.mod.fx.Each
---@field effect? tyche.mod.Effects # What then happens.
---@field among? "cards"|"hazards"|"hand"|"items" # What in the hand can be selected. Default: `"cards"`.
---@field from? "hand"|"draw"|"discard"|"world"|"exhausted"|"deck" # Where the candidates are. Default: `"hand"`.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"random"|"cheapest"|"dearest"|"all"|"self"|"last"|"target" # Who or what picks them. Default: `"player"`.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play. Default: `false`.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Runs an effect for each, with that card as the target.
---@param fields? tyche.mod.fx.Each
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.each(fields) end

---@class tyche.mod.Constants
---@field base_hand_size integer
---@field base_hp integer
---@field destiny_slots integer
---@field max_applied integer
---@field max_boons integer
---@field max_branches integer
---@field max_cards integer
---@field max_counters integer
---@field max_decisions integer
---@field max_depth integer
---@field max_events integer
---@field max_exhausted integer
---@field max_hand integer
---@field max_intercepts integer
---@field max_keywords integer
---@field max_lasting integer
---@field max_memory integer
---@field max_nesting integer
---@field max_offered integer
---@field max_questions integer
---@field max_steps integer
---@field max_templates integer
---@field start_player_cards integer
