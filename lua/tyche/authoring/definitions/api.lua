---@meta _
-- What a mod sees, apart from the definitions and effects in content.lua.

---@class tyche.mod.Api
---@field mods table<string, string?> # The version of each declared dependency that is loaded.
---@field constants tyche.mod.Constants
---@field version string # Tyche's own.
tyche = {}

---The constructors of effects. Each gives a plain table, and remembers its line for error messages.
---@class tyche.mod.Constructors
tyche.fx = {}

---Declares a value that `--set`, `tyche mods set`, `tyche sweep` and `tyche tune` can change, and gives it.
---@param setting tyche.mod.Setting
---@return any value # Of the default's type.
function tyche.setting(setting) end

---Makes this mod a game of its own, with its own title screen and profile, and without the base game.
---@param game tyche.mod.Game
function tyche.game(game) end

---Renames the engine's terms, as in `{ hp = "Life", foe = { "enemy", "enemies" } }`.
---@param words table<string, string|string[]>
function tyche.words(words) end

---Says that a built-in resource has replaced a counter of this mod, whose id now means that resource.
---@param resource "hp"|"hp_max"|"energy"|"light"|"heat"|"brace"
---@param id string
function tyche.formerly(resource, id) end

---What mod.lua returns.
---@class tyche.mod.Manifest
---@field id string # Letters, digits, _ and -.
---@field uid? string # Any text that no other game has. An exported game finds its saves by it, so never change it.
---@field name? string
---@field version? string # Like "1.2.0" or "2.0.0-rc.1".
---@field api? integer # The version of the modding interface. Default: `1`.
---@field description? string
---@field author? string|string[]
---@field authors? string|string[]
---@field license? string
---@field homepage? string
---@field depends? tyche.mod.Relations # Mods that must be there, and load first.
---@field optional? tyche.mod.Relations # Mods that load first if they are there.
---@field conflicts? tyche.mod.Relations # Mods that must not be there.
---@field meta? any # Plain data, kept and ignored.
---@field [string] "no such field"

---Ids, for any version; or a map from id to a range like ">= 1.1, < 2".
---@alias tyche.mod.Relations table<string|integer, string>

---Ids, each worth 1; and values by id, as in `{ "heavy", concealed = 2 }`.
---@class tyche.mod.Keywords
---@field [integer] string
---@field [string] integer

---@alias tyche.mod.Resource "hp"|"energy"|"light"|"heat"|"brace"|"hp_max"|string

---Values by resource or counter.
---@class tyche.mod.Start
---@field hp? integer
---@field light? integer
---@field heat? integer
---@field brace? integer
---@field [string] integer

---@alias tyche.mod.Zone "hand"|"items"|"hero"|"foes"|"deck"|"draw"|"discard"|"world"|"exhausted"|string

---A zone; or a pile's name with `_top` or `_bottom`.
---@alias tyche.mod.Destination tyche.mod.Zone|"draw_top"|"draw_bottom"|"world_top"|"world_bottom"

---@alias tyche.mod.Who "self"|"target"|"hero"|"dealer"

---@alias tyche.mod.Quantity
---| tyche.mod.Resource
---| "turn"
---| "act_index" # From 0.
---| "plays" # Cards played this turn.
---| "template_plays" # Copies of `self` played this turn.
---| "progress" # Progress dealt this turn.
---| "hazards" # Hazards in all rows.
---| "floor" # Of the map, from 1.
---| "event_amount" # In a trigger, the event's `amount` or `delta`; in an intercept, the amount.
---| tyche.mod.Measure

---It has one of these keys, and `with` may go with `count`.
---@class tyche.mod.Measure
---@field cards_with? string # How many in all rows have this keyword.
---@field total? string # Its values, summed over all rows.
---@field own? string # Its value on `self`.
---@field target? string # Its value on the target.
---@field hero? string # Its value on the hero.
---@field dealer? string # Its value on the dealer of the attack.
---@field scene? string # Its value on the scene.
---@field cost? tyche.mod.Who
---@field progress? tyche.mod.Who
---@field hp? tyche.mod.Who # What is left of it.
---@field price? tyche.mod.Who # As printed.
---@field place? tyche.mod.Who # In its row, from 1 at the left; 0 in the hand or a pile.
---@field entered? string|true # How many scenes with this keyword the run has entered; with true, how many at all.
---@field count? tyche.mod.Zone # How many are there.
---@field with? string # Counts only those with this keyword.
---@field last? "selected"|"cleared"|"spent"|"rolled"|"emitted"|"dealt"|"noted" # What this effect last did.
---@field event? "value" # In a trigger, the event's `value` or `total`; in an intercept, the original amount.
---@field [string] "no such field"

---`{ quantity, op, amount }`, or one of the three lists.
---@class tyche.mod.Test
---@field [1]? tyche.mod.Quantity
---@field [2]? "<"|"<="|"=="|"~="|">="|">"
---@field [3]? integer|tyche.mod.Amount
---@field all? tyche.mod.Condition[]
---@field any? tyche.mod.Condition[]
---@field none? tyche.mod.Condition[]
---@field text? string # What rules text says in its place, as in "you are high".
---@field [string] "no such field"

---@alias tyche.mod.Condition tyche.mod.Test|boolean

---@alias tyche.mod.Script fun(ctx: tyche.mod.Context)

---One effect, or a list of them in order.
---@alias tyche.mod.Effects tyche.mod.Effect|tyche.mod.Script|tyche.mod.Effects[]

---A card or hazard, with its marks and, in hand, the card modifiers folded in.
---@class tyche.mod.HeldCard
---@field id integer
---@field template string
---@field name string
---@field kind "card"|"hazard"
---@field keywords table<string, integer> # Those above 0, by full id.
---@field applied table<string, integer> # The part of those that was applied.
---@field item boolean # Of a card.
---@field retain boolean # Of a card.
---@field energy_cost integer # Of a card.
---@field exhaust boolean # Of a card.
---@field frozen integer # Of a card: turns, 0 if it is not.
---@field cost integer # Of a hazard.
---@field progress integer # Of a hazard.
---@field concealed boolean # Of a hazard.
---@field discardable boolean # Of a hazard.
---@field intent integer? # Of a hazard in hand that has intents: the number of its next.

---Which fields it has depends on its type.
---@class tyche.mod.Event
---@field type string
---@field card integer
---@field template string
---@field to string
---@field from integer # The id that a transformed card had.
---@field keyword string
---@field amount integer
---@field total integer
---@field resource string
---@field value integer
---@field delta integer
---@field turn integer
---@field act_index integer
---@field pool string
---@field offered string[]
---@field limit string
---@field scene string
---@field command string
---@field move string
---@field source integer # The card whose effect, hook or power caused it.
---@field source_template string
---@field trigger string # The owner of the trigger that caused it.
---@field intercept string # Likewise, of the intercept.
---@field by_effect true? # Not by a step of the turn, or of the player's own play.

---What a script is given. It is dead once the script returns.
---@class tyche.mod.Context
---@field card integer? # `self`: the card being played, the one whose hook runs, a power's holder, or the event's.
---@field target integer? # The hazard that the play is aimed at; in a hook, `self`; in a power, the card that it is about.
---@field event tyche.mod.Event # Only in a trigger.
local ctx = {}

---@param quantity tyche.mod.Quantity
---@return integer
function ctx:get(quantity) end

---@return tyche.mod.HeldCard[]
function ctx:hand() end

---Lists a pile from the top, or a row from the left. A preview stops where a script reads what the player cannot know.
---@param zone tyche.mod.Zone
---@return tyche.mod.HeldCard[]
function ctx:pile(zone) end

---A number from 1 to `n`, from the run's own generator.
---@param n integer
---@return integer
function ctx:random(n) end

---Runs an effect. Its decisions are questions, and after each answer the script is run again from its start.
---@param effect tyche.mod.Effects
---@param target? integer any card's id; by default the script's own target
---@return integer[] selected the ids that its last selection selected
function ctx:apply(effect, target) end

---Asks the player for one of the texts.
---@param texts string[]
---@return integer number
function ctx:ask(texts) end
