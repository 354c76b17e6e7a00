---@meta _
-- What the files in a mod's tests folder see. In them, a bare id means what it does in the mod.

---@class tyche.test.Marked
---@field template string
---@field progress? integer
---@field frozen? integer # Turns.
---@field applied? table<string, integer> # Keywords; in a pile, only lasting ones.
---@field intent? integer # The number of a hazard's next.
---@field hp? integer # A foe's full HP, of which `progress` is lost.
---@field move? string # A foe's next.
---@field last_move? string
---@field streak? integer # How often in a row it made that.
---@field original? integer # Of a dealt copy, the place of its original in `deck`.
---@field [string] "no such field"

---@alias tyche.test.Cards (string|tyche.test.Marked)[]

---@class tyche.test.Position
---@field hand? (string|tyche.test.Marked)[] # Cards, items and hazards.
---@field draw? (string|tyche.test.Marked)[] # Top first.
---@field discard? (string|tyche.test.Marked)[]
---@field exhausted? (string|tyche.test.Marked)[]
---@field draw_seen? integer # How many of the top cards the player knows.
---@field world_seen? integer
---@field world? (string|tyche.test.Marked)[] # The hazards still to be drawn, top first.
---@field resources? table<string, integer> # Resources and counters.
---@field unlocks? string[] # The active ones.
---@field setting? string # The world whose powers, threat and start apply.
---@field rung? integer # Of the world's ladder.
---@field ladder? string # In place of the world's own.
---@field seed? integer # Default: `0`.
---@field scene? string # It has begun: its `on_enter` does not run.
---@field hero? string
---@field hero_keywords? table<string, integer>
---@field foes? tyche.test.Cards
---@field deck? tyche.test.Cards # What the player owns, in a scene.
---@field items? tyche.test.Cards
---@field zones? table<string, tyche.test.Cards> # The mods' zones, by id.
---@field seen? table<string, integer> # How many top cards of those the player knows.
---@field line? string[] # The scenes that come next.
---@field map? string|table # A scene whose map is drawn from the seed, or a map as the state has it.
---@field floor? integer
---@field lane? integer
---@field [string] tyche.test.Cards # A zone of a mod's, by its id.

---@class tyche.test.Opening
---@field world string
---@field hero? string # Default: the world's first.
---@field unlocks? string[] # The active ones.
---@field extra_cards? string[] # Added to the deck.
---@field rung? integer # Of the world's ladder.
---@field ladder? string # In place of the world's own.
---@field seed? integer # Default: `0`.
---@field [string] "no such field"

---@class tyche.test.ExpectedCard
---@field name? string
---@field text? string
---@field keywords? table<string, integer>
---@field applied? table<string, integer>
---@field energy_cost? integer
---@field exhaust? boolean
---@field retain? boolean
---@field item? boolean
---@field frozen? integer # Turns; 0 if it is not.
---@field cost? integer
---@field progress? integer
---@field concealed? boolean
---@field intent? integer # The number of its next.
---@field hp? integer # What is left of a foe's.
---@field move? string # A foe's next.
---@field hits? integer[] # What that will deal.
---@field [string] "no such field"

---@class tyche.test.ExpectedQuestion
---@field kind? "cards"|"choose"
---@field text? string
---@field min? integer
---@field max? integer
---@field candidates? string[]|integer # In any order, but for the top of a pile; or how many.
---@field branches? integer[] # The numbers that may be given; 0 declines an offer.
---@field labels? string[] # The texts of those.
---@field [string] "no such field"

---@class tyche.test.Expected
---@field hand? string[]|integer # In any order; or how many.
---@field discard? string[]|integer # In any order; or how many.
---@field draw? string[]|integer # Top first; or how many.
---@field world? string[]|integer # Top first; or how many.
---@field exhausted? string[]|integer # In any order; or how many.
---@field items? string[]|integer # Those of the hand, in any order; or how many.
---@field offered? string[]|integer # What the waiting offer or boon has, in any order; or how many.
---@field question? boolean|tyche.test.ExpectedQuestion # Whether one is waiting, or what it is like.
---@field intents? table<string, integer> # The number of the next, on the first copy in hand of each.
---@field applied? table<string, table<string, integer>|table<string, integer>[]> # On each one's copies, oldest first.
---@field resources? table<string, integer> # Only those given are compared.
---@field cards? table<string, tyche.test.ExpectedCard|tyche.test.ExpectedCard[]> # Each one's copies in the rows.
---@field foes? string[]|integer # From left to right; or how many.
---@field deck? string[]|integer # In any order; or how many.
---@field zones? table<string, string[]|integer> # By id. Order counts in a row or a secret pile.
---@field scene? string
---@field hero? string
---@field hero_keywords? table<string, integer> # Only those given are compared.
---@field line? string[] # The scenes that come next.
---@field paths? string[] # The scenes that can be travelled to, by lane.
---@field commands? string[] # Those that can be used, as the scene lists them.
---@field prices? table<string, integer|table<string, integer>> # By command, and by target if it takes one.
---@field floor? integer
---@field can_end_turn? boolean
---@field loss_text? string
---@field events? string[] # Types that the last move emitted, in this order, perhaps among others.
---@field status? "playing"|"won"|"lost"
---@field loss_cause? string
---@field turn? integer
---@field act_index? integer
---@field hand_size? integer
---@field pending_destroy? integer
---@field [string] string[]|integer # A zone of a mod's, by its id.

---A card, by its template or by its number.
---@alias tyche.test.Card string|integer

---The game that the test runs in, as `tyche.load` gives it.
---@type table
game = {}

---Declares a test.
---@param name string
---@param body fun()
function test(name, body) end

---Begins a run in this position, on turn 1.
---@param position tyche.test.Position
---@return table run
function given(position) end

---Begins a run from its opening deal.
---@param opening tyche.test.Opening
---@return table run
function start(opening) end

---Plays a card. The target may be left out when only one is legal.
---@param card tyche.test.Card
---@param ... tyche.test.Card|tyche.test.Card[] its target and picks
---@return table[] events
function play(card, ...) end

---@param hazard tyche.test.Card
---@return table[] events
function discard(hazard) end

---@return table[] events
function end_turn() end

---Uses a command of the scene. The target may be left out when only one is legal.
---@param id string
---@param target? tyche.test.Card
---@return table[] events
function command(id, target) end

---@param way? integer|string a lane, or the scene that it leads to; needless if there is only one
---@return table[] events
function travel(way) end

---@param card tyche.test.Card
---@param place integer in its row, from 1
---@return table[] events
function reorder(card, place) end

---@param template string|integer an offered template, or its place in the offer
---@return table[] events
function choose_boon(template) end

---Answers the question that is waiting.
---@param ... tyche.test.Card|tyche.test.Card[] cards; or a choice's number or text; or an offered template
---@return table[] events
function answer(...) end

---Takes nothing, where a question or a boon allows that.
---@return table[] events
function skip() end

---Fails if the card can be played: at all, or with this target and these picks.
---@param card tyche.test.Card
---@param ... tyche.test.Card|tyche.test.Card[]
---@return string reason
function cannot_play(card, ...) end

---Fails if the hazard can be discarded.
---@param hazard tyche.test.Card
---@return string reason
function cannot_discard(hazard) end

---Fails if the command can be used: at all, or on this target.
---@param id string
---@param target? tyche.test.Card
---@return string reason
function cannot_command(id, target) end

---Fails unless the run is as described.
---@param expected tyche.test.Expected
function expect(expected) end

---Adds a mod, such as an optional dependency, to the game of this one test.
---@param path string from the folder of the mod under test
function also_load(path) end
