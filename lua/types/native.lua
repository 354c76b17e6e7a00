---@meta tyche.native

-- lua/native/bindings. Kinds and ids are as in the public API. Tables are read by the schema, and a fault raises.
local native = {}

---@type string
native.version = ""

---A checksum of the core's sources. A setup can be lent only to a library of the same build.
---@type integer
native.build = 0

---The id of the hero's card, in every run.
---@type integer
native.hero_id = 0

---@type table<string, integer>
native.constants = {}

---@return tyche.native.Game
function native.new_game() end

---The fields of every definition, effect and record.
---@return { definitions: table<string, table[]>, records: table<string, table[]>, effects: table[], unlock_effects: table[] }
function native.schema() end

---@param word string
---@param candidates string[]
---@return string?
function native.suggest(word, candidates) end

---The four words of a freshly seeded generator.
---@param seed integer
---@return integer[]
function native.rng(seed) end

---@class tyche.native.Version
---@field mod string
---@field file string
---@field line integer
---@field definition? table

---@class tyche.native.Game
---@field load_mod fun(self: self, mod: tyche.Mod, dependencies: table[], chosen?: table[]): integer?, tyche.Diagnostic? a digest of its source, or why it stopped
---@field source fun(self: self, mod: string): integer, string[], boolean a digest of the files of a mod that have run, their paths, and whether it required another mod's
---@field finish fun(self: self): boolean, tyche.Diagnostic?
---@field diagnostics fun(self: self): tyche.Diagnostic[], boolean and whether there were too many to keep
---@field presentations fun(self: self): { mod: string, file: string, line: integer, game: table?, words: table? }[]
---@field settings fun(self: self): tyche.Setting[]
---@field begin_audit fun(self: self): tyche.Diagnostic?
---@field begin_watch fun(self: self)
---@field watched fun(self: self, audit: boolean): tyche.Diagnostic?, tyche.Diagnostic? the first change to a script's state, and the first error
---@field audit_changes fun(self: self): tyche.Diagnostic[]
---@field met fun(self: self): table<string, true> the triggers and intercepts whose filters have passed since the last call, as "card m:axe triggers[2]"
---@field find fun(self: self, kind: string, id: string): string?, string
---@field ids fun(self: self, kind: string, only_patched?: boolean): string[]
---@field definition fun(self: self, kind: string, id: string, for_digest?: boolean): table
---@field edges fun(self: self, kind: string, id: string): tyche.Edge[]
---@field zones fun(self: self): tyche.Zone[]
---@field has_renames fun(self: self): boolean whether any definition has a `formerly`
---@field versions fun(self: self, kind: string, id: string, with_definitions?: boolean): tyche.native.Version[]
---@field modifiers fun(self: self, options: tyche.RunOptions): table
---@field setup fun(self: self, options: tyche.RunOptions): tyche.native.Setup, tyche.RunOptions

---@class tyche.native.Setup
---@field new_run fun(self: self): tyche.native.Run an empty run, to start or to put in a position
---@field is_scripted fun(self: self): boolean
---@field reachable fun(self: self): table<string, true> the templates that a run can meet, scripts aside
---@field pointers fun(self: self): lightuserdata, lightuserdata

---A card or hazard; or a power, by the definition that has it, with the card that holds it.
---@class tyche.native.Cause
---@field kind string the kind of definition
---@field id string
---@field power? "trigger"|"intercept"
---@field command? string of a scene
---@field card? integer
---@field template? string that of `card`

---@class tyche.native.Failure
---@field kind "script"|"events"|"depth"|"steps"|"questions"|"intercepts"|"answer"|"scenes"|"line"|"maps"
---@field causes tyche.native.Cause[] the script's owner, or those in the loop, latest first
---@field file? string of a script's error
---@field line? integer

---@class tyche.native.Question
---@field kind "cards"|"choose"
---@field min? integer these four are those of "cards"
---@field max? integer
---@field candidates? integer[]
---@field ordered? boolean whether they are the top of a pile, in its order
---@field branches? integer[] these are those of "choose"; 0 is declining
---@field labels? table<integer, string> the texts of the branches that have one
---@field offered? string[] the templates that an offer's branches count
---@field currency? string
---@field prices? integer[] of those offered, if there is a currency
---@field prompt? string
---@field cause? tyche.native.Cause
---@field target? integer that of the effect which asks
---@field aimed? { id: integer, template: string } the card that an effect is playing, if this asks for its target
---@field effect table the effect that asks; of one that a script applied, only `kind`, `from`, `to` and `keyword`

---What a card in a row would do now. Each effect with amounts has `now`, from the field's name to a tyche.native.Amount.
---@class tyche.native.Outlook
---@field effect table[] with its modifiers; empty for a hazard
---@field on_end_of_turn table[]
---@field intent? table[] the next, or a foe's next move

---@alias tyche.native.Amount { plain: integer, intercepted: integer }

---Where a method may refuse, it gives nil, the reason, the name of the core's result and, if that is "failed", why.
---
---Besides the public actions there is `{ type = "deal" }`. An answer without a `pick` declines, or picks no card.
---An event of a power has `trigger` or `intercept`, with `owner_kind` and `owner_id`; `by_effect` is true or absent.
---bindings/position_fields.c lists what a position has. At a question it has `asking`, with which it cannot be set.
---@class tyche.native.Run
---@field clone fun(self: self): tyche.native.Run
---@field start fun(self: self, seed: integer): tyche.Event[]?, string?, string?, tyche.native.Failure?
---@field dispatch fun(self: self, action: tyche.Action, quietly?: boolean): any, string?, string?, tyche.native.Failure?
---@field preview fun(self: self, action: tyche.Action): table?, any, string?, tyche.native.Failure? the events have `uncertain`, and `asks` if they stop at a question; after them comes whether the action tests a secret
---@field forecast fun(self: self, action: tyche.Action, guesses: integer[], of_draws: boolean): tyche.Future
---@field concede fun(self: self): tyche.Event[]?, string?, string?
---@field usable fun(self: self, card: integer): true?, string?, string?
---@field legal fun(self: self, action: tyche.Action): true?, string?, string?
---@field price fun(self: self, command: string, target?: integer): integer
---@field resource fun(self: self, id: string): integer
---@field scene fun(self: self): string?
---@field actions fun(self: self, most: integer): tyche.Action[]?
---@field ways fun(self: self, card: integer, most: integer): table[], boolean
---@field random_action fun(self: self, seed: integer): tyche.Action?
---@field question fun(self: self): tyche.native.Question?
---@field before fun(self: self): tyche.Position?, tyche.Action[]? at a question: a position, and the steps from it to here
---@field outlook fun(self: self, card: integer, target?: integer): tyche.native.Outlook? nil unless it is in a row
---@field position fun(self: self): tyche.Position
---@field set_position fun(self: self, position: tyche.Position): boolean, string?
---@field hand fun(self: self): table[], integer the effective cards, with `applied`, and `item` and `retain` or `intent`; and the hand size
---@field rows fun(self: self): table<string, table[]> the same for each other row, by its id
---@field fault fun(self: self): string? the invariant that it breaks; play breaks none
---@field concealed fun(self: self): integer[], integer[], integer the ids concealed, all those in the rows but the hero, and the next
---@field hash fun(self: self): string
---@field intensity fun(self: self): number
---@field holds fun(self: self, condition: table|boolean): boolean

return native
