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

---What mod.lua returns.
---@class tyche.mod.Manifest
---@field id string # Letters, digits, _ and -.
---@field name? string
---@field version? string # Up to three numbers, like "1.2.0".
---@field api? integer # The version of the modding interface. Default: `1`.
---@field description? string
---@field author? string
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

---@alias tyche.mod.Resource "hp"|"energy"|"light"|"heat"|"brace"|string

---@alias tyche.mod.Quantity
---| tyche.mod.Resource
---| "turn"
---| "act_index" # From 0.
---| "plays" # Cards played this turn.
---| "template_plays" # Copies of `self` played this turn.
---| "progress" # Progress dealt this turn.
---| "hazards" # Hazards in hand.
---| "event_amount" # In a trigger, the event's `amount` or `delta`.
---| tyche.mod.KeywordQuantity

---@class tyche.mod.KeywordQuantity
---@field cards_with? string # How many in hand have this keyword.
---@field total? string # Its values, summed over the hand.
---@field own? string # Its value on `self`.
---@field [string] "no such field"

---`{ quantity, op, integer }`, or one of the three lists.
---@class tyche.mod.Test
---@field [1]? tyche.mod.Quantity
---@field [2]? "<"|"<="|"=="|"~="|">="|">"
---@field [3]? integer
---@field all? tyche.mod.Condition[]
---@field any? tyche.mod.Condition[]
---@field none? tyche.mod.Condition[]
---@field [string] "no such field"

---@alias tyche.mod.Condition tyche.mod.Test|boolean

---@alias tyche.mod.Script fun(ctx: tyche.mod.Context)

---One effect, or a list of them in order.
---@alias tyche.mod.Effects tyche.mod.Effect|tyche.mod.Script|tyche.mod.Effects[]

---A card or hazard in hand, with its marks and the card modifiers folded in.
---@class tyche.mod.HeldCard
---@field id integer
---@field template string
---@field name string
---@field kind "card"|"hazard"
---@field keywords table<string, integer> # Those above 0, by full id.
---@field energy_cost integer # Of a card.
---@field exhaust boolean # Of a card.
---@field frozen integer # Of a card: turns, 0 if it is not.
---@field cost integer # Of a hazard.
---@field progress integer # Of a hazard.
---@field concealed boolean # Of a hazard.
---@field discardable boolean # Of a hazard.

---Which fields it has depends on its type.
---@class tyche.mod.Event
---@field type string
---@field card integer
---@field template string
---@field to string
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
---@field source integer # The card whose effect or hook caused it.
---@field source_template string
---@field trigger string # The owner of the trigger that caused it.

---What a script is given. It is dead once the script returns.
---@class tyche.mod.Context
---@field card integer? # `self`: the card being played, the one whose hook runs, or the event's.
---@field target integer? # The hazard that the play is aimed at; in a hook or trigger, `self`.
---@field event tyche.mod.Event # Only in a trigger.
local ctx = {}

---@param quantity tyche.mod.Quantity
---@return integer
function ctx:get(quantity) end

---@return tyche.mod.HeldCard[]
function ctx:hand() end

---A number from 1 to `n`, from the run's own generator.
---@param n integer
---@return integer
function ctx:random(n) end

---Runs an effect that holds no decision.
---@param effect tyche.mod.Effects
---@param target? integer a hazard in hand; by default the script's own target
function ctx:apply(effect, target) end
