---@meta tyche.native

-- lua/native/bindings. Kinds and ids are as in the public API. Tables are read by the schema, and a fault raises.
local native = {}

---@type string
native.version = ""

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
---@field finish fun(self: self): boolean, tyche.Diagnostic?
---@field diagnostics fun(self: self): tyche.Diagnostic[], boolean and whether there were too many to keep
---@field settings fun(self: self): tyche.Setting[]
---@field begin_audit fun(self: self): tyche.Diagnostic?
---@field audit_changes fun(self: self): tyche.Diagnostic[]
---@field find fun(self: self, kind: string, id: string): string?, string
---@field ids fun(self: self, kind: string, only_patched?: boolean): string[]
---@field definition fun(self: self, kind: string, id: string, for_digest?: boolean): table
---@field versions fun(self: self, kind: string, id: string, with_definitions?: boolean): tyche.native.Version[]
---@field modifiers fun(self: self, options: tyche.RunOptions): table
---@field setup fun(self: self, options: tyche.RunOptions): tyche.native.Setup, tyche.RunOptions

---@class tyche.native.Setup
---@field new_run fun(self: self): tyche.native.Run an empty run, to start or to put in a position
---@field is_scripted fun(self: self): boolean
---@field pointers fun(self: self): lightuserdata, lightuserdata

---Where a method may refuse, it gives nil, the reason and the name of the core's result.
---@class tyche.native.Run
---@field clone fun(self: self): tyche.native.Run
---@field start fun(self: self, seed: integer): tyche.Event[]?, string?, string?
---@field dispatch fun(self: self, action: tyche.Action, quietly?: boolean): any, string?, string?
---@field preview fun(self: self, action: tyche.Action): table?, string?, string?
---@field concede fun(self: self): tyche.Event[]?, string?, string?
---@field usable fun(self: self, card: integer): true?, string?, string?
---@field actions fun(self: self, most: integer): tyche.Action[]?
---@field ways fun(self: self, card: integer, most: integer): table[], boolean
---@field random_action fun(self: self, seed: integer): tyche.Action?
---@field position fun(self: self): tyche.Position
---@field set_position fun(self: self, position: tyche.Position): boolean, string?
---@field hand fun(self: self): table[], integer the effective cards, and the hand size
---@field concealed fun(self: self): integer[], integer[], integer the ids concealed, all those in hand, and the next
---@field hash fun(self: self): string
---@field intensity fun(self: self): number
---@field holds fun(self: self, condition: table|boolean): boolean

return native
