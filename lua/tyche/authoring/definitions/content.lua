---@meta _
-- Made from the engine's schema by `make generate`. Do not edit.

---@class tyche.mod.Card
---@field id string # Letters, digits, _ and -.
---@field item? boolean # It sits beside the hand, and stays there. Default: `false`.
---@field effect? tyche.mod.Effects # What playing it does.
---@field energy_cost? integer # The energy that playing it takes. Default: `0`.
---@field spend_all? boolean # Playing it takes all energy. Default: `false`.
---@field price? integer # What it costs in an `offer` or a command with a currency. Default: `0`.
---@field exhaust? boolean # It goes to the exhausted pile when played. Default: `false`.
---@field retain? boolean # It stays in hand over the end of a turn. Default: `false`.
---@field innate? boolean # It starts on top of the draw pile. Default: `false`.
---@field playable? tyche.mod.Condition # When it can be played; false for never. Default: `true`.
---@field rarity? "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool. Default: `"common"`.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field destroyable? boolean # `destroy` can select it. Default: `true`.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers? tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts? tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw? tyche.mod.Effects # Runs after it is drawn.
---@field on_end_of_turn? tyche.mod.Effects # Runs when its row acts, as the hand does when a turn ends.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Card
---@field id string # Letters, digits, _ and -.
---@field item boolean # It sits beside the hand, and stays there.
---@field effect tyche.mod.Effect[] # What playing it does.
---@field energy_cost integer # The energy that playing it takes.
---@field spend_all boolean # Playing it takes all energy.
---@field price integer # What it costs in an `offer` or a command with a currency.
---@field exhaust boolean # It goes to the exhausted pile when played.
---@field retain boolean # It stays in hand over the end of a turn.
---@field innate boolean # It starts on top of the draw pile.
---@field playable tyche.mod.Condition # When it can be played; false for never.
---@field rarity "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords table<string, integer> # Its printed keywords.
---@field destroyable boolean # `destroy` can select it.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw tyche.mod.Effect[] # Runs after it is drawn.
---@field on_end_of_turn tyche.mod.Effect[] # Runs when its row acts, as the hand does when a turn ends.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a card.
---@param definition tyche.mod.Card
function tyche.card(definition) end

---@class tyche.mod.Counter
---@field id string # Letters, digits, _ and -.
---@field singular? string # What one of it is called, if its name is a plural.
---@field start? integer # Its value when a run begins. Default: `0`.
---@field min? integer # Its lowest value, which may be negative. Default: `0`.
---@field max? integer # Its highest value.
---@field reset? false|true|"scene" # It returns to `start` with each turn, or after each scene. Default: `false`.
---@field absorbs_damage? boolean # It spends itself to stop damage. Default: `false`.
---@field hidden? boolean # Interfaces do not show it. Default: `false`.
---@field decimals? integer # With 2, interfaces show 150 as 1.50.
---@field triggers? tyche.mod.Trigger[] # Active while it is not 0.
---@field card_modifiers? tyche.mod.CardModifier[] # Active while it is not 0.
---@field intercepts? tyche.mod.Intercept[] # Active while it is not 0.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Counter
---@field id string # Letters, digits, _ and -.
---@field singular? string # What one of it is called, if its name is a plural.
---@field start integer # Its value when a run begins.
---@field min integer # Its lowest value, which may be negative.
---@field max? integer # Its highest value.
---@field reset false|true|"scene" # It returns to `start` with each turn, or after each scene.
---@field absorbs_damage boolean # It spends itself to stop damage.
---@field hidden boolean # Interfaces do not show it.
---@field decimals? integer # With 2, interfaces show 150 as 1.50.
---@field triggers tyche.mod.Trigger[] # Active while it is not 0.
---@field card_modifiers tyche.mod.CardModifier[] # Active while it is not 0.
---@field intercepts tyche.mod.Intercept[] # Active while it is not 0.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a deck.
---@param definition tyche.mod.Deck
function tyche.deck(definition) end

---@class tyche.mod.EventDefinition
---@field id string # Letters, digits, _ and -.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.EventDefinition
---@field id string # Letters, digits, _ and -.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines an event.
---@param definition tyche.mod.EventDefinition
function tyche.event(definition) end

---@class tyche.mod.Feat
---@field id string # Letters, digits, _ and -.
---@field reward? integer # The Fragments that it pays, once. Default: `0`.
---@field world? string # Only runs in this world count.
---@field hero? string # Only runs with this hero count.
---@field outcome? "won"|"lost" # Only runs that ended so count.
---@field condition? tyche.mod.Condition # Only runs whose final state meets it count.
---@field rung? integer # Only runs on this rung or a higher one count.
---@field score? integer # Only runs that scored at least this count.
---@field daily? boolean # Only daily runs count.
---@field times? integer # How many such runs earn it; or, with `on`, how many events. Default: `1`.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped"|"scene_started"|"scene_ended"|"foe_acted"|"command_used"|"hazard_healed"|"hit_absorbed"|string # It counts the events of this type in those runs.
---@field template? string # Only events of this card or hazard.
---@field keyword? string # Only events of a card, hazard or scene with this keyword.
---@field resource? tyche.mod.Resource # Only gains of this resource.
---@field scene? string # Only the start or end of this scene.
---@field command? string # Only the uses of a command with this id.
---@field sum? boolean # An event counts for its amount, and not for 1.
---@field within? "run"|"turn" # The count starts again with each run, or each turn.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Feat
---@field id string # Letters, digits, _ and -.
---@field reward integer # The Fragments that it pays, once.
---@field world? string # Only runs in this world count.
---@field hero? string # Only runs with this hero count.
---@field outcome? "won"|"lost" # Only runs that ended so count.
---@field condition? tyche.mod.Condition # Only runs whose final state meets it count.
---@field rung? integer # Only runs on this rung or a higher one count.
---@field score? integer # Only runs that scored at least this count.
---@field daily? boolean # Only daily runs count.
---@field times integer # How many such runs earn it; or, with `on`, how many events.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped"|"scene_started"|"scene_ended"|"foe_acted"|"command_used"|"hazard_healed"|"hit_absorbed"|string # It counts the events of this type in those runs.
---@field template? string # Only events of this card or hazard.
---@field keyword? string # Only events of a card, hazard or scene with this keyword.
---@field resource? tyche.mod.Resource # Only gains of this resource.
---@field scene? string # Only the start or end of this scene.
---@field command? string # Only the uses of a command with this id.
---@field sum? boolean # An event counts for its amount, and not for 1.
---@field within? "run"|"turn" # The count starts again with each run, or each turn.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a feat.
---@param definition tyche.mod.Feat
function tyche.feat(definition) end

---@class tyche.mod.Foe
---@field id string # Letters, digits, _ and -.
---@field hp integer|integer[] # The progress that clears it. A range is rolled for each copy.
---@field moves? tyche.mod.Move[] # It makes one of these each time that it acts.
---@field first? string # Its first move; by default one is picked by weight.
---@field on_enter? tyche.mod.Effects # Runs as it enters a row, before its first move is picked.
---@field exilable? boolean # `exile` can remove it. Default: `true`.
---@field price? integer # What it costs in a command with a currency.
---@field rarity? "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool. Default: `"common"`.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field destroyable? boolean # `destroy` can select it. Default: `true`.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers? tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts? tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw? tyche.mod.Effects # Runs after it is drawn.
---@field on_end_of_turn? tyche.mod.Effects # Runs when its row acts, as the hand does when a turn ends.
---@field intents? tyche.mod.Effects[] # It runs the next of these each time that it acts.
---@field on_partial_clear? tyche.mod.Effects # Runs after progress that does not clear it.
---@field on_cleared? tyche.mod.Effects # Runs after it is cleared.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Foe
---@field id string # Letters, digits, _ and -.
---@field hp integer|integer[] # The progress that clears it. A range is rolled for each copy.
---@field moves tyche.mod.Move[] # It makes one of these each time that it acts.
---@field first? string # Its first move; by default one is picked by weight.
---@field on_enter tyche.mod.Effect[] # Runs as it enters a row, before its first move is picked.
---@field exilable boolean # `exile` can remove it.
---@field price? integer # What it costs in a command with a currency.
---@field rarity "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords table<string, integer> # Its printed keywords.
---@field destroyable boolean # `destroy` can select it.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw tyche.mod.Effect[] # Runs after it is drawn.
---@field on_end_of_turn tyche.mod.Effect[] # Runs when its row acts, as the hand does when a turn ends.
---@field intents tyche.mod.Effects[] # It runs the next of these each time that it acts.
---@field on_partial_clear tyche.mod.Effect[] # Runs after progress that does not clear it.
---@field on_cleared tyche.mod.Effect[] # Runs after it is cleared.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a foe.
---@param definition tyche.mod.Foe
function tyche.foe(definition) end

---@class tyche.mod.Hazard
---@field id string # Letters, digits, _ and -.
---@field cost integer # The progress that clears it.
---@field discardable? boolean # The player may discard it. Default: `true`.
---@field keeps_progress? boolean # Its progress lasts from turn to turn. Default: `false`.
---@field exilable? boolean # `exile` can remove it. Default: `true`.
---@field price? integer # What it costs in a command with a currency.
---@field rarity? "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool. Default: `"common"`.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field destroyable? boolean # `destroy` can select it. Default: `true`.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers? tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts? tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw? tyche.mod.Effects # Runs after it is drawn.
---@field on_end_of_turn? tyche.mod.Effects # Runs when its row acts, as the hand does when a turn ends.
---@field intents? tyche.mod.Effects[] # It runs the next of these each time that it acts.
---@field on_partial_clear? tyche.mod.Effects # Runs after progress that does not clear it.
---@field on_cleared? tyche.mod.Effects # Runs after it is cleared.
---@field on_discarded? tyche.mod.Effects # Runs after the player discards it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Hazard
---@field id string # Letters, digits, _ and -.
---@field cost integer # The progress that clears it.
---@field discardable boolean # The player may discard it.
---@field keeps_progress boolean # Its progress lasts from turn to turn.
---@field exilable boolean # `exile` can remove it.
---@field price? integer # What it costs in a command with a currency.
---@field rarity "common"|"uncommon"|"rare"|"legendary"|"signature" # Its weight in a draw from a pool.
---@field unique? boolean # No pool gives it while the player owns one.
---@field keywords table<string, integer> # Its printed keywords.
---@field destroyable boolean # `destroy` can select it.
---@field upgrades_to? string # What `upgrade` makes of it.
---@field triggers tyche.mod.Trigger[] # Held by each copy in a row.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each copy in a row.
---@field intercepts tyche.mod.Intercept[] # Held by each copy in a row.
---@field on_draw tyche.mod.Effect[] # Runs after it is drawn.
---@field on_end_of_turn tyche.mod.Effect[] # Runs when its row acts, as the hand does when a turn ends.
---@field intents tyche.mod.Effects[] # It runs the next of these each time that it acts.
---@field on_partial_clear tyche.mod.Effect[] # Runs after progress that does not clear it.
---@field on_cleared tyche.mod.Effect[] # Runs after it is cleared.
---@field on_discarded tyche.mod.Effect[] # Runs after the player discards it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a hazard.
---@param definition tyche.mod.Hazard
function tyche.hazard(definition) end

---@class tyche.mod.Hero
---@field id string # Letters, digits, _ and -.
---@field deck? string # Its deck, in place of the world's.
---@field hp? integer # Its `hp` and its `hp_max`; by default the world's.
---@field start? tyche.mod.Start # Resources and counters, in place of the world's.
---@field pools? table<string, string> # For each pool, the one that takes its place.
---@field keywords? tyche.mod.Keywords # Its printed keywords.
---@field triggers? tyche.mod.Trigger[] # Held by the hero throughout the run.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by the hero throughout the run.
---@field intercepts? tyche.mod.Intercept[] # Held by the hero throughout the run.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Hero
---@field id string # Letters, digits, _ and -.
---@field deck? string # Its deck, in place of the world's.
---@field hp? integer # Its `hp` and its `hp_max`; by default the world's.
---@field start tyche.mod.Start # Resources and counters, in place of the world's.
---@field pools table<string, string> # For each pool, the one that takes its place.
---@field keywords table<string, integer> # Its printed keywords.
---@field triggers tyche.mod.Trigger[] # Held by the hero throughout the run.
---@field card_modifiers tyche.mod.CardModifier[] # Held by the hero throughout the run.
---@field intercepts tyche.mod.Intercept[] # Held by the hero throughout the run.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a hero.
---@param definition tyche.mod.Hero
function tyche.hero(definition) end

---@class tyche.mod.Keyword
---@field id string # Letters, digits, _ and -.
---@field cost? integer # What each point adds to a hazard's cost. Default: `0`.
---@field energy_cost? integer # What each point adds to a card's cost. Default: `0`.
---@field persistent? boolean # Once applied, it does not wear off. Default: `false`.
---@field lasting? false|"scene"|true # Once applied, it stays with that copy in every zone: for the run, or until the scene ends. Default: `false`.
---@field stacks? boolean # Applying it again adds; if false, the higher value is kept. Default: `true`.
---@field absorbs_damage? boolean # Its applied value spends itself to stop hits on its holder.
---@field reset? boolean # It is emptied on a hazard that is about to act, and on anything else when a turn starts.
---@field min? integer # How far below 0 a negative `value` can take it.
---@field triggers? tyche.mod.Trigger[] # Held by each card, hazard or hero in a row that has it.
---@field card_modifiers? tyche.mod.CardModifier[] # Held by each card, hazard or hero in a row that has it.
---@field intercepts? tyche.mod.Intercept[] # Held by each card, hazard or hero in a row that has it.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Keyword
---@field id string # Letters, digits, _ and -.
---@field cost integer # What each point adds to a hazard's cost.
---@field energy_cost integer # What each point adds to a card's cost.
---@field persistent boolean # Once applied, it does not wear off.
---@field lasting false|"scene"|true # Once applied, it stays with that copy in every zone: for the run, or until the scene ends.
---@field stacks boolean # Applying it again adds; if false, the higher value is kept.
---@field absorbs_damage? boolean # Its applied value spends itself to stop hits on its holder.
---@field reset? boolean # It is emptied on a hazard that is about to act, and on anything else when a turn starts.
---@field min? integer # How far below 0 a negative `value` can take it.
---@field triggers tyche.mod.Trigger[] # Held by each card, hazard or hero in a row that has it.
---@field card_modifiers tyche.mod.CardModifier[] # Held by each card, hazard or hero in a row that has it.
---@field intercepts tyche.mod.Intercept[] # Held by each card, hazard or hero in a row that has it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a ladder.
---@param definition tyche.mod.Ladder
function tyche.ladder(definition) end

---@class tyche.mod.Pile
---@field id string # Letters, digits, _ and -.
---@field secret? boolean # The player does not see its order. Default: `false`.
---@field spread? boolean # Its cards are shown side by side, with identical ones stacked. Default: `false`.
---@field lasting? boolean # The end of a scene does not empty it. Default: `false`.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Pile
---@field id string # Letters, digits, _ and -.
---@field secret boolean # The player does not see its order.
---@field spread boolean # Its cards are shown side by side, with identical ones stacked.
---@field lasting boolean # The end of a scene does not empty it.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a pile.
---@param definition tyche.mod.Pile
function tyche.pile(definition) end

---@class tyche.mod.Pool
---@field id string # Letters, digits, _ and -.
---@field cards? string[] # Its cards and hazards.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a pool.
---@param definition tyche.mod.Pool
function tyche.pool(definition) end

---@class tyche.mod.Row
---@field id string # Letters, digits, _ and -.
---@field size? integer # How many cards it takes; by default as many as there is room for.
---@field lasting? boolean # The end of a scene does not empty it. Default: `false`.
---@field reorder? boolean # The player may change the order of its cards. Default: `false`.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Row
---@field id string # Letters, digits, _ and -.
---@field size? integer # How many cards it takes; by default as many as there is room for.
---@field lasting boolean # The end of a scene does not empty it.
---@field reorder boolean # The player may change the order of its cards.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a row.
---@param definition tyche.mod.Row
function tyche.row(definition) end

---@class tyche.mod.Scene
---@field id string # Letters, digits, _ and -.
---@field music? string # A file of the mod, looped while the player is here.
---@field on_enter? tyche.mod.Effects # Runs as it begins, after any deal.
---@field on_leave? tyche.mod.Effects # Runs as it ends, before its zones are emptied.
---@field turn_start? tyche.mod.Effects # Starts each turn. Without it, the scene has no turns.
---@field turn_end? tyche.mod.Effects # Ends each turn; by default `{ fx.act(), fx.discard_hand() }`.
---@field foe_turn? tyche.mod.Effects # Runs after that has settled; by default `fx.act { from = "foes" }`.
---@field ends_when? tyche.mod.Condition # It ends if this holds when the run has settled.
---@field commands? tyche.mod.Command[] # What the player can do in it, beside playing cards.
---@field map? tyche.mod.Map # Makes it a branching map of other scenes.
---@field can_play? tyche.mod.Condition # When cards can be played. Items can always be used. Default: `true`.
---@field can_end_turn? tyche.mod.Condition # When the player can end the turn. Default: `true`.
---@field played_to? tyche.mod.Destination # Where a played card goes, unless it exhausts; by default `discard`.
---@field keywords? tyche.mod.Keywords # For the filter `keyword` of its events, and `{ scene = keyword }`.
---@field triggers? tyche.mod.Trigger[] # Active while it lasts, after the world's.
---@field card_modifiers? tyche.mod.CardModifier[] # Active while it lasts, after the world's.
---@field intercepts? tyche.mod.Intercept[] # Active while it lasts, after the world's.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.Scene
---@field id string # Letters, digits, _ and -.
---@field music? string # A file of the mod, looped while the player is here.
---@field on_enter tyche.mod.Effect[] # Runs as it begins, after any deal.
---@field on_leave tyche.mod.Effect[] # Runs as it ends, before its zones are emptied.
---@field turn_start tyche.mod.Effect[] # Starts each turn. Without it, the scene has no turns.
---@field turn_end tyche.mod.Effect[] # Ends each turn; by default `{ fx.act(), fx.discard_hand() }`.
---@field foe_turn tyche.mod.Effect[] # Runs after that has settled; by default `fx.act { from = "foes" }`.
---@field ends_when? tyche.mod.Condition # It ends if this holds when the run has settled.
---@field commands tyche.mod.Command[] # What the player can do in it, beside playing cards.
---@field map? tyche.mod.Map # Makes it a branching map of other scenes.
---@field can_play tyche.mod.Condition # When cards can be played. Items can always be used.
---@field can_end_turn tyche.mod.Condition # When the player can end the turn.
---@field played_to? tyche.mod.Destination # Where a played card goes, unless it exhausts; by default `discard`.
---@field keywords table<string, integer> # For the filter `keyword` of its events, and `{ scene = keyword }`.
---@field triggers tyche.mod.Trigger[] # Active while it lasts, after the world's.
---@field card_modifiers tyche.mod.CardModifier[] # Active while it lasts, after the world's.
---@field intercepts tyche.mod.Intercept[] # Active while it lasts, after the world's.
---@field name string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field description? string # A line of story or advice, apart from the rules.
---@field icon? string # Its picture in the browser: a name from game-icons.net.
---@field color? string # Its hue in the browser: `"#c0392b"`, or a CSS name.
---@field image? string # A file of the mod, shown in place of the icon.
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines a scene.
---@param definition tyche.mod.Scene
function tyche.scene(definition) end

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
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Defines an unlock.
---@param definition tyche.mod.Unlock
function tyche.unlock(definition) end

---@class tyche.mod.World
---@field id string # Letters, digits, _ and -.
---@field music? string # A file of the mod, looped while the player is here.
---@field deck? string # The deck that the player starts with. Required, unless each hero has one.
---@field heroes? string[] # Those who can play it. The first is the default.
---@field acts (table<string, integer>|string)[] # For each act, how many copies of each hazard; or for each, a scene.
---@field threat? string # What `threat = true` adds.
---@field start? tyche.mod.Start # The resources and counters that a run begins with.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.canonical.World
---@field id string # Letters, digits, _ and -.
---@field music? string # A file of the mod, looped while the player is here.
---@field deck? string # The deck that the player starts with. Required, unless each hero has one.
---@field heroes? string[] # Those who can play it. The first is the default.
---@field acts (table<string, integer>|string)[] # For each act, how many copies of each hazard; or for each, a scene.
---@field threat? string # What `threat = true` adds.
---@field start tyche.mod.Start # The resources and counters that a run begins with.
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
---@field sound? string # A file of the mod, played in place of the usual sound.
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
---@overload fun(kind: "event", id: string, edit: fun(event: tyche.mod.canonical.EventDefinition))
---@overload fun(kind: "feat", id: string, edit: fun(feat: tyche.mod.canonical.Feat))
---@overload fun(kind: "foe", id: string, edit: fun(foe: tyche.mod.canonical.Foe))
---@overload fun(kind: "hazard", id: string, edit: fun(hazard: tyche.mod.canonical.Hazard))
---@overload fun(kind: "hero", id: string, edit: fun(hero: tyche.mod.canonical.Hero))
---@overload fun(kind: "keyword", id: string, edit: fun(keyword: tyche.mod.canonical.Keyword))
---@overload fun(kind: "ladder", id: string, edit: fun(ladder: tyche.mod.canonical.Ladder))
---@overload fun(kind: "pile", id: string, edit: fun(pile: tyche.mod.canonical.Pile))
---@overload fun(kind: "pool", id: string, edit: fun(pool: tyche.mod.canonical.Pool))
---@overload fun(kind: "row", id: string, edit: fun(row: tyche.mod.canonical.Row))
---@overload fun(kind: "scene", id: string, edit: fun(scene: tyche.mod.canonical.Scene))
---@overload fun(kind: "unlock", id: string, edit: fun(unlock: tyche.mod.canonical.Unlock))
---@overload fun(kind: "world", id: string, edit: fun(world: tyche.mod.canonical.World))
function tyche.patch(kind, id, edit) end

---@class tyche.mod.Amount
---@field per tyche.mod.Quantity # What it scales with.
---@field base? integer|tyche.mod.Amount # What it is when that is 0. Default: `0`.
---@field each? integer|tyche.mod.Amount # What each point adds. Default: `1`.
---@field divide? integer # How much of `per` makes a point, rounding down; by default 1.
---@field max? integer|tyche.mod.Amount # The most that it comes to.
---@field [string] "no such field"

---@class tyche.mod.Bonus
---@field keyword string # The keyword that the hazard must have.
---@field amount? integer|tyche.mod.Amount # What is then added. Default: `0`.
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
---@field playable? tyche.mod.Condition # One more condition for playing it; false for never.
---@field name? string # Renames it.
---@field prepend? tyche.mod.Effects # Happens before its effect.
---@field replace? tyche.mod.Effects # Happens instead of its effect.
---@field append? tyche.mod.Effects # Happens after its effect.
---@field add_keywords? tyche.mod.Keywords # Adds to its keywords.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Command
---@field id string # Letters, digits, _ and -. Each of the scene's commands has its own.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field from? tyche.mod.Zone # It needs a card of this zone as its target, which is also `self`.
---@field with? string # A keyword that the target must have.
---@field where? tyche.mod.Condition # What must hold with that card as the target.
---@field condition? tyche.mod.Condition # It is offered only while this holds.
---@field currency? tyche.mod.Resource # What it is paid in.
---@field price? integer|tyche.mod.Amount # What it costs; by default the target's `price`.
---@field effect? tyche.mod.Effects # What it does, once it is paid for.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Game
---@field title string # The game's name.
---@field tagline? string # A line under the title.
---@field rules? string|(string|tyche.mod.Section)[] # The rules page, in place of the generated one.
---@field theme? tyche.mod.Theme # How the title screen looks and sounds.
---@field unlocks? boolean # Whether it offers the unlocks that are defined. Default: `true`.
---@field ladders? boolean # Whether it offers the ladders that are defined. Default: `true`.
---@field feats? boolean # Whether it shows the feats that are defined. Default: `true`.
---@field daily_runs? boolean # Whether it offers daily runs. Default: `true`.
---@field [string] "no such field"

---@class tyche.mod.Intercept
---@field on "progress"|"damage"|"hp_loss"|"heal"|"gain"|"draw"|"keyword"|"play"|"end_turn"|"death"|"attack"|"wound"|"price"|string # What is about to happen, or the id of a mod's own event.
---@field resource? tyche.mod.Resource # Only for this resource.
---@field template? string # Only for this template.
---@field keyword? string # Only for a card, hazard or scene with this keyword.
---@field applied? string # Only when this keyword is applied or removed.
---@field mine? boolean # In a held power: only for the holder, or only for others.
---@field dealer? boolean # In a held power: only for attacks that the holder deals, or does not.
---@field about? "card"|"hazard"|"item"|"hero" # Only if what it happens to is of this sort.
---@field source? "card"|"hazard"|"item"|"hero" # Only if the source is of this sort.
---@field command? string # Only for a command with this id.
---@field by_effect? boolean # Only for what an effect does, or only for the rest.
---@field condition? tyche.mod.Condition # Only while this holds.
---@field source_keyword? string # Only if the source has this keyword.
---@field add? integer|tyche.mod.Amount # Added to the amount; it may be negative.
---@field percent? integer|tyche.mod.Amount # Then scales it. All percents multiply, and round down once.
---@field at_most? integer|tyche.mod.Amount # Then caps it.
---@field effect? tyche.mod.Effects # Runs before the thing happens.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Map
---@field lanes integer # How wide it is, up to 8.
---@field floors (string|table<string, integer>)[] # From the first, up to 32: a scene, or a map from scenes to weights.
---@field [string] "no such field"

---@class tyche.mod.Move
---@field id string # Letters, digits, _ and -. Each of the foe's moves has its own.
---@field name? string # What players see; by default the id in title case.
---@field text? string # Replaces the generated rules text.
---@field effect? tyche.mod.Effects # What the foe does.
---@field weight? integer # Its share of the chance. With 0, it is made only when something names it. Default: `1`.
---@field at_most? integer # It is not picked by weight after this many of it in a row.
---@field condition? tyche.mod.Condition # It is picked by weight only while this holds.
---@field next? string # The move that always follows it.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Rung
---@field effect tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[] # What it changes.
---@field per_slot? tyche.mod.UnlockEffect|tyche.mod.UnlockEffect[] # More changes, made once for each slot of the Destiny that is in use.
---@field name? string # What players see beside its number.
---@field text? string # Replaces the generated rules text.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.Section
---@field title? string # Its heading.
---@field text string # What it says.
---@field [string] "no such field"

---@class tyche.mod.Setting
---@field id string # Letters, digits, _ and -.
---@field default integer|boolean|string # Its value unless another is chosen. Its type is the setting's.
---@field min? integer # The lowest that an integer may be.
---@field max? integer # The highest that an integer may be.
---@field choices? string[] # All that a string may be.
---@field name? string # What players see.
---@field description? string # What it changes.
---@field formerly? string[] # The ids that it had before, the oldest first.
---@field [string] "no such field"

---@class tyche.mod.Theme
---@field color? string # The hue of the title screen and the menus.
---@field icon? string # The game's emblem.
---@field image? string # The picture of the title screen.
---@field music? string # What plays on the title screen.
---@field [string] "no such field"

---@class tyche.mod.Trigger
---@field on "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped"|"scene_started"|"scene_ended"|"foe_acted"|"command_used"|"hazard_healed"|"hit_absorbed"|string # The type of event, or the id of a mod's own.
---@field resource? tyche.mod.Resource # Only for this resource.
---@field template? string # Only for this template.
---@field keyword? string # Only for a card, hazard or scene with this keyword.
---@field applied? string # Only when this keyword is applied or removed.
---@field mine? boolean # In a held power: only for the holder, or only for others.
---@field dealer? boolean # In a held power: only for attacks that the holder deals, or does not.
---@field about? "card"|"hazard"|"item"|"hero" # Only if what it happens to is of this sort.
---@field source? "card"|"hazard"|"item"|"hero" # Only if the source is of this sort.
---@field command? string # Only for a command with this id.
---@field by_effect? boolean # Only for what an effect does, or only for the rest.
---@field condition? tyche.mod.Condition # Only while this holds.
---@field effect? tyche.mod.Effects # What happens. The target is the event's card.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---@class tyche.mod.UnlockEffect
---@field kind "starting_stat"|"hand_size_bonus"|"resource_floor"|"keyword_damage_bonus"|"rarity_bonus"|"act_reward"|"card_modifier"|"trigger"|"intercept"|"starter_deck"|"world_unlock"|"hero_unlock"
---@field about? "card"|"hazard"|"item"|"hero" # For trigger, intercept.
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
---@field command? string # For trigger, intercept.
---@field condition? tyche.mod.Condition # For card_modifier, trigger, intercept.
---@field dealer? boolean # For trigger, intercept.
---@field deck? string # For starter_deck.
---@field effect? tyche.mod.Effects # For trigger, intercept.
---@field energy_cost? integer # For card_modifier.
---@field exhaust? boolean # For card_modifier.
---@field hero? string # For hero_unlock.
---@field keyword? string # For card_modifier, trigger, intercept.
---@field meta? any # For every kind.
---@field mine? boolean # For card_modifier, trigger, intercept.
---@field name? string # For card_modifier.
---@field offered_count? integer # For act_reward.
---@field on? "card_drawn"|"card_played"|"card_discarded"|"card_exhausted"|"card_destroyed"|"card_recalled"|"card_frozen"|"card_thawed"|"hazard_drawn"|"hazard_cleared"|"hazard_discarded"|"hazard_repelled"|"hazard_exiled"|"card_added"|"boon_chosen"|"keyword_applied"|"keyword_removed"|"progress_dealt"|"damage_dealt"|"resource_changed"|"turn_started"|"act_advanced"|"boon_offered"|"turn_ended"|"deck_shuffled"|"run_won"|"run_lost"|"limit_reached"|"item_used"|"card_moved"|"card_transformed"|"boon_skipped"|"scene_started"|"scene_ended"|"foe_acted"|"command_used"|"hazard_healed"|"hit_absorbed"|string|"progress"|"damage"|"hp_loss"|"heal"|"gain"|"draw"|"keyword"|"play"|"end_turn"|"death"|"attack"|"wound"|"price"|string # For trigger, intercept.
---@field optional? boolean # For act_reward.
---@field percent? integer|tyche.mod.Amount # For intercept.
---@field playable? tyche.mod.Condition # For card_modifier.
---@field pool? string # For act_reward.
---@field prepend? tyche.mod.Effects # For card_modifier.
---@field replace? tyche.mod.Effects # For card_modifier.
---@field resource? "energy"|"light"|tyche.mod.Resource # For resource_floor, trigger, intercept.
---@field retain? boolean # For card_modifier.
---@field source? "card"|"hazard"|"item"|"hero" # For trigger, intercept.
---@field source_keyword? string # For intercept.
---@field stat? "hp"|"energy"|"light"|"heat"|"brace" # For starting_stat.
---@field template? string # For card_modifier, trigger, intercept.
---@field world? string # For world_unlock.
---@field [string] "no such field"

---@class tyche.mod.Effect
---@field kind "hit"|"deal_progress"|"deal_progress_all"|"damage"|"heal"|"move"|"discard"|"repel"|"recall"|"destroy"|"destroy_self"|"exile"|"freeze"|"thaw"|"apply_keyword"|"remove_keyword"|"copy"|"transform"|"upgrade"|"play"|"each"|"intend"|"gain"|"lose"|"set"|"draw"|"shuffle"|"add_card"|"offer_boon"|"offer"|"force_destroy"|"roll"|"emit"|"when"|"loop"|"random"|"choose"|"option"|"cancel"|"script"|"survive"|"defeat"|"enter"|"leave"|"end_turn"|"act"|"discard_hand"|"fade_light"|"recharge"|"refill"|"destroy_pending"|"note"
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # For move, destroy, apply_keyword, remove_keyword, copy, transform, upgrade, play, each.
---@field amount? integer|tyche.mod.Amount # For hit, deal_progress, deal_progress_all, damage, heal, exile, remove_keyword, gain, lose, set, force_destroy, emit, note.
---@field ask? boolean # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, choose.
---@field bonus? tyche.mod.Bonus # For hit, deal_progress, deal_progress_all.
---@field choose_count? integer # For offer_boon.
---@field condition? tyche.mod.Condition # For when, option.
---@field copies? integer # For add_card.
---@field count? integer|integer|tyche.mod.Amount # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, add_card, offer.
---@field currency? tyche.mod.Resource # For offer.
---@field effect? tyche.mod.Effects # For each, when, loop, option.
---@field event? string # For emit.
---@field from? tyche.mod.Zone # For hit, move, destroy, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, act.
---@field heat? integer # For thaw.
---@field hp? integer|tyche.mod.Amount # For add_card.
---@field into? string # For transform.
---@field keyword? string # For apply_keyword, remove_keyword.
---@field max? integer|tyche.mod.Amount # For roll.
---@field meta? any # For every kind.
---@field min? integer|integer|tyche.mod.Amount # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, roll.
---@field move? string # For intend.
---@field offered_count? integer # For offer_boon, offer.
---@field one_of? string[] # For enter.
---@field optional? boolean # For offer_boon, offer.
---@field otherwise? tyche.mod.Effects # For when.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # For hit, heal, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend.
---@field pierce? boolean # For hit, damage.
---@field pile? tyche.mod.Zone # For shuffle.
---@field player? integer|tyche.mod.Amount # For draw.
---@field pool? string # For transform, add_card, offer_boon, offer.
---@field prompt? string # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, offer, choose.
---@field refill? boolean # For move, destroy, apply_keyword, remove_keyword, copy, transform, upgrade, play, each.
---@field resource? tyche.mod.Resource # For gain, lose, set.
---@field run? tyche.mod.Script # For script.
---@field scenes? string[] # For enter.
---@field silent? boolean # For every kind.
---@field target? boolean # For script.
---@field template? string # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, add_card.
---@field text? string # For option, script, defeat.
---@field threat? boolean # For add_card.
---@field times? integer|tyche.mod.Amount # For loop.
---@field to? tyche.mod.Destination # For move, copy, add_card, offer_boon, offer.
---@field top? integer|tyche.mod.Amount # For hit, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend.
---@field turns? integer # For freeze.
---@field value? integer|tyche.mod.Amount # For apply_keyword.
---@field weights? integer[] # For random.
---@field where? tyche.mod.Condition # For hit, heal, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend, add_card, offer_boon, offer.
---@field with? string # For hit, heal, move, discard, repel, recall, destroy, freeze, thaw, apply_keyword, remove_keyword, copy, transform, upgrade, play, each, intend.
---@field world? integer|tyche.mod.Amount # For draw.
---@field [string] "no such field"

---@class tyche.mod.fx.Hit
---@field amount integer|tyche.mod.Amount # How much.
---@field pierce? boolean # Whether it skips armour and the intercepts before it.
---@field bonus? tyche.mod.Bonus # More against a hazard with a keyword.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Hits each. By default a hazard hits the hero, and anything else its target.
---@param fields tyche.mod.fx.Hit
---@return tyche.mod.Effect
---@overload fun(amount: integer|tyche.mod.Amount, pierce?: boolean): tyche.mod.Effect
function tyche.fx.hit(fields) end

---@class tyche.mod.fx.DealProgress
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field bonus? tyche.mod.Bonus # More against a hazard with a keyword.
---@field silent? boolean # Whether rules text and narration leave it out.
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
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Adds progress to each hazard in a row, concealed or not.
---@param fields? tyche.mod.fx.DealProgressAll
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.deal_progress_all(fields) end

---@class tyche.mod.fx.Damage
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field pierce? boolean # Whether it skips armour and the intercepts before it.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Armour absorbs what it can, and the rest lowers HP. At 0 the run is lost.
---@param fields? tyche.mod.fx.Damage
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.damage(fields) end

---@class tyche.mod.fx.Heal
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who is healed; by default the hero.
---@field with? string # A keyword that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Raises HP, or takes progress off the hazards that `pick` selects.
---@param fields? tyche.mod.fx.Heal
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.heal(fields) end

---@class tyche.mod.fx.Move
---@field to tyche.mod.Destination # Where it goes.
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards or hazards, which is no draw.
---@param fields tyche.mod.fx.Move
---@return tyche.mod.Effect
---@overload fun(to: tyche.mod.Destination, among?: "cards"|"hazards"|"hand"|"items"|"all"): tyche.mod.Effect
function tyche.fx.move(fields) end

---@class tyche.mod.fx.Discard
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards from the hand to the discard pile.
---@param fields? tyche.mod.fx.Discard
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.discard(fields) end

---@class tyche.mod.fx.Repel
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Shuffles hazards back into the world pile.
---@param fields? tyche.mod.fx.Repel
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.repel(fields) end

---@class tyche.mod.fx.Recall
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Moves cards from the discard pile to the top of the draw pile.
---@param fields? tyche.mod.fx.Recall
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.recall(fields) end

---@class tyche.mod.fx.Destroy
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes cards or hazards from the game.
---@param fields? tyche.mod.fx.Destroy
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.destroy(fields) end

---@class tyche.mod.fx.DestroySelf
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Destroys `self` if it is in a row.
---@param fields? tyche.mod.fx.DestroySelf
---@return tyche.mod.Effect
function tyche.fx.destroy_self(fields) end

---@class tyche.mod.fx.Exile
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes the topmost exilable hazards of the world pile.
---@param fields? tyche.mod.fx.Exile
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.exile(fields) end

---@class tyche.mod.fx.Freeze
---@field turns? integer # For how many turns. Default: `1`.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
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
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Thaws frozen cards, no more of them than heat pays for.
---@param fields? tyche.mod.fx.Thaw
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.thaw(fields) end

---@class tyche.mod.fx.ApplyKeyword
---@field keyword string # The keyword.
---@field value? integer|tyche.mod.Amount # How much of it; negative only for a keyword with a `min`. Default: `1`.
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"hazards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Adds to a keyword's applied value.
---@param fields tyche.mod.fx.ApplyKeyword
---@return tyche.mod.Effect
---@overload fun(keyword: string, value?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.apply_keyword(fields) end

---@class tyche.mod.fx.RemoveKeyword
---@field keyword string # The keyword.
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"hazards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field amount? integer|tyche.mod.Amount # How much is removed; by default all.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Removes a keyword's applied value, or some of it.
---@param fields tyche.mod.fx.RemoveKeyword
---@return tyche.mod.Effect
---@overload fun(keyword: string, among?: "cards"|"hazards"|"hand"|"items"|"all"): tyche.mod.Effect
function tyche.fx.remove_keyword(fields) end

---@class tyche.mod.fx.Copy
---@field to? tyche.mod.Destination # Where it goes.
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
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
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Replaces each, in its place, by a template or a draw from a pool.
---@param fields? tyche.mod.fx.Transform
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.transform(fields) end

---@class tyche.mod.fx.Upgrade
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Transforms each into its `upgrades_to`.
---@param fields? tyche.mod.fx.Upgrade
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.upgrade(fields) end

---@class tyche.mod.fx.Play
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Plays each for free.
---@param fields? tyche.mod.fx.Play
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.play(fields) end

---@class tyche.mod.fx.Each
---@field effect? tyche.mod.Effects # What then happens.
---@field among? "cards"|"hazards"|"hand"|"items"|"all" # What in a row, or in a mod's pile, can be selected. Default: `"cards"`.
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field refill? boolean # Whether an empty draw pile first takes in the discard pile.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Runs an effect for each, with that card as the target.
---@param fields? tyche.mod.fx.Each
---@return tyche.mod.Effect
---@overload fun(count?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.each(fields) end

---@class tyche.mod.fx.Intend
---@field move string # The id of one of the foe's moves.
---@field count? integer|tyche.mod.Amount # How many at most. Default: `1`.
---@field min? integer # How many the player must pick; by default `count`.
---@field pick? "player"|"first"|"last"|"random"|"cheapest"|"dearest"|"all"|"self"|"target"|"hero"|"dealer" # Who or what picks them; by default the player.
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field with? string # A keyword that each must have.
---@field template? string # The template that each must have.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field top? integer|tyche.mod.Amount # How far down a pile the candidates go.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Replaces the next move of each foe: by default `self` in a hazard, or else the target.
---@param fields tyche.mod.fx.Intend
---@return tyche.mod.Effect
---@overload fun(move: string): tyche.mod.Effect
function tyche.fx.intend(fields) end

---@class tyche.mod.fx.Gain
---@field resource tyche.mod.Resource # A resource or counter.
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field silent? boolean # Whether rules text and narration leave it out.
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
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Lowers any resource but HP, down to 0 or a counter's `min`.
---@param fields tyche.mod.fx.Lose
---@return tyche.mod.Effect
---@overload fun(resource: tyche.mod.Resource, amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.lose(fields) end

---@class tyche.mod.fx.Set
---@field resource tyche.mod.Resource # A resource or counter.
---@field amount integer|tyche.mod.Amount # How much.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Sets a resource, within its bounds. No intercept sees it.
---@param fields tyche.mod.fx.Set
---@return tyche.mod.Effect
---@overload fun(resource: tyche.mod.Resource, amount: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.set(fields) end

---@class tyche.mod.fx.Draw
---@field player? integer|tyche.mod.Amount # How many cards. Default: `0`.
---@field world? integer|tyche.mod.Amount # How many hazards. Default: `0`.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Draws cards, then hazards.
---@param fields? tyche.mod.fx.Draw
---@return tyche.mod.Effect
---@overload fun(player?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.draw(fields) end

---@class tyche.mod.fx.Shuffle
---@field pile tyche.mod.Zone # The pile.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Shuffles a pile.
---@param fields tyche.mod.fx.Shuffle
---@return tyche.mod.Effect
---@overload fun(pile: tyche.mod.Zone): tyche.mod.Effect
function tyche.fx.shuffle(fields) end

---@class tyche.mod.fx.AddCard
---@field template? string # The card or hazard to make.
---@field to? tyche.mod.Destination # Where it goes.
---@field pool? string # The pool to draw from, by rarity.
---@field threat? boolean # Whether to make the world's threat. Default: `false`.
---@field count? integer|tyche.mod.Amount # How many. A pool gives none twice. Default: `1`.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field hp? integer|tyche.mod.Amount # A new foe's HP, in place of its own.
---@field copies? integer # How many are made of each that is drawn; by default 1.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Makes new cards or hazards: of a template, drawn from a pool, or the world's threat.
---@param fields? tyche.mod.fx.AddCard
---@return tyche.mod.Effect
---@overload fun(template?: string): tyche.mod.Effect
function tyche.fx.add_card(fields) end

---@class tyche.mod.fx.OfferBoon
---@field pool string # The pool to draw from, by rarity.
---@field offered_count? integer # How many are shown. Default: `3`.
---@field choose_count? integer # How many are taken. Default: `1`.
---@field to? tyche.mod.Destination # Where it goes.
---@field optional? boolean # Whether the player may decline.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Offers a choice among some of a pool's cards, once the action is over.
---@param fields tyche.mod.fx.OfferBoon
---@return tyche.mod.Effect
---@overload fun(pool: string, offered_count?: integer): tyche.mod.Effect
function tyche.fx.offer_boon(fields) end

---@class tyche.mod.fx.Offer
---@field pool string # The pool to draw from, by rarity.
---@field offered_count? integer # How many are shown. Default: `3`.
---@field count? integer # How many may be taken. Default: `1`.
---@field optional? boolean # Whether the player may decline.
---@field currency? tyche.mod.Resource # What each card's `price` is paid in.
---@field to? tyche.mod.Destination # Where it goes.
---@field where? tyche.mod.Condition # What must hold with each as the target.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Lets the player take or buy some of a pool's cards, at once.
---@param fields tyche.mod.fx.Offer
---@return tyche.mod.Effect
---@overload fun(pool: string, offered_count?: integer): tyche.mod.Effect
function tyche.fx.offer(fields) end

---@class tyche.mod.fx.ForceDestroy
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Destroys random cards after the next refill, less one for each point of brace.
---@param fields? tyche.mod.fx.ForceDestroy
---@return tyche.mod.Effect
---@overload fun(amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.force_destroy(fields) end

---@class tyche.mod.fx.Roll
---@field min integer|tyche.mod.Amount # The lowest that it can be.
---@field max integer|tyche.mod.Amount # The highest that it can be.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Rolls a number, which `{ last = "rolled" }` then reads.
---@param fields tyche.mod.fx.Roll
---@return tyche.mod.Effect
---@overload fun(min: integer|tyche.mod.Amount, max: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.roll(fields) end

---@class tyche.mod.fx.Emit
---@field event string # The event.
---@field amount? integer|tyche.mod.Amount # How much. Default: `0`.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Runs the intercepts of a mod's event, and then emits it, about the target.
---@param fields tyche.mod.fx.Emit
---@return tyche.mod.Effect
---@overload fun(event: string, amount?: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.emit(fields) end

---@class tyche.mod.fx.When
---@field condition tyche.mod.Condition # What must hold.
---@field effect? tyche.mod.Effects # What then happens.
---@field otherwise? tyche.mod.Effects # What happens if the condition does not hold.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Branches on the state.
---@param fields tyche.mod.fx.When
---@return tyche.mod.Effect
---@overload fun(condition: tyche.mod.Condition, effect?: tyche.mod.Effects): tyche.mod.Effect
function tyche.fx.when(fields) end

---@class tyche.mod.fx.Loop
---@field times integer|tyche.mod.Amount # How often.
---@field effect? tyche.mod.Effects # What then happens.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Runs an effect several times.
---@param fields tyche.mod.fx.Loop
---@return tyche.mod.Effect
---@overload fun(times: integer|tyche.mod.Amount, effect?: tyche.mod.Effects): tyche.mod.Effect
function tyche.fx.loop(fields) end

---@class tyche.mod.fx.Random
---@field weights? integer[] # One for each branch; by default each weighs 1.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [integer] tyche.mod.Effects # A branch.
---@field [string] "no such field"

---Runs one branch, picked by chance.
---@param fields? tyche.mod.fx.Random
---@return tyche.mod.Effect
function tyche.fx.random(fields) end

---@class tyche.mod.fx.Choose
---@field ask? boolean # Whether the player decides when it is reached, and not before the play.
---@field prompt? string # What the player is asked, in place of the generated words.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [integer] tyche.mod.Effects # A branch.
---@field [string] "no such field"

---Runs the branch that the player picks.
---@param fields? tyche.mod.fx.Choose
---@return tyche.mod.Effect
function tyche.fx.choose(fields) end

---@class tyche.mod.fx.Option
---@field text? string # Its rules text.
---@field condition? tyche.mod.Condition # What must hold.
---@field effect? tyche.mod.Effects # What then happens.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---A branch of `choose` with a text, which is offered only while its condition holds.
---@param fields? tyche.mod.fx.Option
---@return tyche.mod.Effect
---@overload fun(text?: string): tyche.mod.Effect
function tyche.fx.option(fields) end

---@class tyche.mod.fx.Cancel
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---In an intercept, keeps the thing from happening.
---@param fields? tyche.mod.fx.Cancel
---@return tyche.mod.Effect
function tyche.fx.cancel(fields) end

---@class tyche.mod.fx.Script
---@field run tyche.mod.Script # The function, which is given `ctx`.
---@field text? string # Its rules text.
---@field target? boolean # Whether the play needs a hazard as its target. Default: `false`.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Calls a function of the mod.
---@param fields tyche.mod.fx.Script
---@return tyche.mod.Effect
---@overload fun(run: tyche.mod.Script, text?: string): tyche.mod.Effect
function tyche.fx.script(fields) end

---@class tyche.mod.fx.Survive
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Wins the run.
---@param fields? tyche.mod.fx.Survive
---@return tyche.mod.Effect
function tyche.fx.survive(fields) end

---@class tyche.mod.fx.Defeat
---@field text? string # Its rules text.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Loses the run, with `text` as the reason.
---@param fields? tyche.mod.fx.Defeat
---@return tyche.mod.Effect
---@overload fun(text?: string): tyche.mod.Effect
function tyche.fx.defeat(fields) end

---@class tyche.mod.fx.Enter
---@field scenes? string[] # All of these, in order. They may also be the table's items.
---@field one_of? string[] # One of those that the run has entered least often.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [integer] string # A scene.
---@field [string] "no such field"

---Puts scenes next in line.
---@param fields? tyche.mod.fx.Enter
---@return tyche.mod.Effect
---@overload fun(...: string): tyche.mod.Effect
function tyche.fx.enter(fields) end

---@class tyche.mod.fx.Leave
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Ends the scene, once this action has settled.
---@param fields? tyche.mod.fx.Leave
---@return tyche.mod.Effect
function tyche.fx.leave(fields) end

---@class tyche.mod.fx.EndTurn
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Ends the turn, once this action has settled.
---@param fields? tyche.mod.fx.EndTurn
---@return tyche.mod.Effect
function tyche.fx.end_turn(fields) end

---@class tyche.mod.fx.Act
---@field from? tyche.mod.Zone # Where the candidates are; by default the hand.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Has each card of a row run its `on_end_of_turn`, and then its intent or move.
---@param fields? tyche.mod.fx.Act
---@return tyche.mod.Effect
---@overload fun(from?: tyche.mod.Zone): tyche.mod.Effect
function tyche.fx.act(fields) end

---@class tyche.mod.fx.DiscardHand
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Discards the hand, as the end of a turn does.
---@param fields? tyche.mod.fx.DiscardHand
---@return tyche.mod.Effect
function tyche.fx.discard_hand(fields) end

---@class tyche.mod.fx.FadeLight
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---The built-in turn's step that lowers light.
---@param fields? tyche.mod.fx.FadeLight
---@return tyche.mod.Effect
function tyche.fx.fade_light(fields) end

---@class tyche.mod.fx.Recharge
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---The built-in turn's step that gives energy.
---@param fields? tyche.mod.fx.Recharge
---@return tyche.mod.Effect
function tyche.fx.recharge(fields) end

---@class tyche.mod.fx.Refill
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---The built-in turn's step that refills the hand with hazards and cards.
---@param fields? tyche.mod.fx.Refill
---@return tyche.mod.Effect
function tyche.fx.refill(fields) end

---@class tyche.mod.fx.DestroyPending
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---The built-in turn's step that carries out `force_destroy`.
---@param fields? tyche.mod.fx.DestroyPending
---@return tyche.mod.Effect
function tyche.fx.destroy_pending(fields) end

---@class tyche.mod.fx.Note
---@field amount integer|tyche.mod.Amount # How much.
---@field silent? boolean # Whether rules text and narration leave it out.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Keeps a number for the rest of the effect, where `{ last = "noted" }` reads it.
---@param fields tyche.mod.fx.Note
---@return tyche.mod.Effect
---@overload fun(amount: integer|tyche.mod.Amount): tyche.mod.Effect
function tyche.fx.note(fields) end

---@class tyche.mod.Constants
---@field base_hand_size integer
---@field base_hp integer
---@field destiny_slots integer
---@field max_acts integer
---@field max_applied integer
---@field max_boons integer
---@field max_branches integer
---@field max_cards integer
---@field max_commands integer
---@field max_counters integer
---@field max_decisions integer
---@field max_depth integer
---@field max_events integer
---@field max_exhausted integer
---@field max_floors integer
---@field max_hand integer
---@field max_intercepts integer
---@field max_keywords integer
---@field max_lanes integer
---@field max_lasting integer
---@field max_line integer
---@field max_maps integer
---@field max_memory integer
---@field max_mod_events integer
---@field max_moves integer
---@field max_nesting integer
---@field max_number integer
---@field max_offered integer
---@field max_questions integer
---@field max_scenes integer
---@field max_steps integer
---@field max_templates integer
---@field max_zones integer
---@field start_player_cards integer
