---@meta

-- What lua/tyche/view.lua gives. All of it is plain data that can be written as JSON, and holds only what a player may
-- know. Every `tyche.Text` is a message that has yet to be put into a language. The protocol reads these annotations,
-- and sends only the fields that they declare: see protocol/schemas.lua.

---How to draw a definition.
---@class tyche.Look
---@field icon string
---@field spare string the icon to draw if the set has none of that name
---@field color string
---@field image? string the path of a file
---@field backdrop? true the image is a place's scenery, and the icon stands for the place
---@field sound? string the path of a file
---@field music? string the path of a file

---A word that needs explaining.
---@class tyche.view.Term
---@field name tyche.Text
---@field text tyche.Text

---A keyword on a card, a hazard or the hero.
---@class tyche.view.Status : tyche.view.Term
---@field id string
---@field points integer
---@field label tyche.Text its name, its points, and what they do to the cost: "Thinned 2 (cost -2)"
---@field look tyche.Look
---@field armour? true it absorbs damage, so its points are counted in its holder's `armour`

---@alias tyche.view.MoveKind "attack"|"defend"|"buff"|"debuff"|"summon"|"other"|"wait"

---What a foe, or a hazard with intents, does next.
---@class tyche.view.Move
---@field kind tyche.view.MoveKind the foremost thing that it does
---@field kinds tyche.view.MoveKind[] all of those, the foremost first
---@field damage? integer of each hit, after every intercept
---@field hits? integer how many, if they are alike and more than one
---@field name? tyche.Text
---@field text tyche.Text

---@class tyche.view.Price
---@field amount integer after every intercept
---@field currency string a resource's id
---@field text tyche.Text such as "30 Gold"

---A command that takes a card as its target.
---@class tyche.view.Use
---@field command string
---@field name tyche.Text
---@field price? tyche.view.Price
---@field refusal? tyche.Text

---A card, an item, a hazard, a foe or a hero.
---@class tyche.view.Face
---@field kind "card"|"item"|"hazard"|"foe"|"hero"
---@field name tyche.Text
---@field look tyche.Look
---@field text tyche.Text its rules; in a row, with what their amounts come to now
---@field statuses tyche.view.Status[]
---@field terms tyche.view.Term[] what its cost means, and then its words
---@field id? integer unless it is only as printed
---@field template? string unless it is concealed
---@field concealed? true
---@field rarity? string
---@field cost? integer the energy that playing it takes; nil if it can never be played
---@field free? true its game has no use for energy, so its cost of 0 is not worth showing
---@field spend_all? true it takes all the energy, and at least `cost`
---@field cost_change? integer of `cost` or `goal`, from what is printed
---@field goal? integer the progress that clears a hazard
---@field progress? integer
---@field hp? integer what a foe or the hero has left
---@field hp_max? integer
---@field armour? integer the damage that its keywords absorb, and for the hero the counters too
---@field move? tyche.view.Move
---@field frozen? integer
---@field finale? true clearing it wins the run
---@field description? tyche.Text
---@field upgrade? tyche.view.Face
---@field copies? integer in a stack of identical cards, for which `id` stands
---@field action? "play"|"discard" what picking it begins, if the scene allows that at all
---@field refusal? tyche.Text why that cannot be done now
---@field uses? tyche.view.Use[]
---@field price? tyche.view.Price that of the first use to have one

---A card that lies on the table.
---@class tyche.view.Held : tyche.view.Face
---@field id integer

---@class tyche.view.Resource : tyche.view.Term
---@field id string
---@field value integer
---@field max? integer
---@field decimals? integer
---@field shown tyche.Text the value, with its decimals and any cap: "1.50", "62/80"
---@field look tyche.Look
---@field armour? true

---A row or a pile.
---@class tyche.view.Zone
---@field id string "foes", "hand", "items", "draw", "discard", "exhausted", "world", "deck", or a mod's full id
---@field name tyche.Text
---@field count integer
---@field cards? tyche.view.Held[] those of a row, from the left, and the stacks of a spread pile
---@field size? integer the most that a row takes, or what a new turn fills the hand to
---@field reorder? true
---@field text? tyche.Text

---@class tyche.view.Command
---@field id string
---@field name tyche.Text
---@field text tyche.Text
---@field from? string the zone of its target
---@field price? tyche.view.Price unless it depends on the target
---@field refusal? tyche.Text why it cannot be used now

---A world or a scene.
---@class tyche.view.Place
---@field id string
---@field name tyche.Text
---@field look tyche.Look
---@field story? tyche.Text
---@field text? tyche.Text its own rules, if it has any that a player needs

---@class tyche.view.Node
---@field lane integer
---@field scene tyche.view.Place
---@field exits integer[] the lanes of the next floor that a path leads to
---@field visited? true
---@field here? true
---@field open? true `{ type = "travel", lane = lane }` goes there now

---@class tyche.view.Map
---@field scene tyche.view.Place
---@field lanes integer
---@field floor integer that of the last node entered, or 0
---@field floors tyche.view.Node[][] from the first
---@field choosing boolean whether the player is to travel now, and is not in a node's scene

---@class tyche.view.Table
---@field status "playing"|"won"|"lost"
---@field ending? tyche.Text once it is over: how
---@field world? tyche.view.Place nil in a scenario
---@field scene? tyche.view.Place nil in the built-in scene
---@field line tyche.view.Place[] the scenes that wait, the next first
---@field map? tyche.view.Map
---@field seed? integer
---@field rung integer
---@field act integer from 1
---@field acts integer
---@field turn integer 0 in a scene without turns
---@field assisted boolean
---@field hero tyche.view.Held without a `template`, if it is the plain one
---@field resources tyche.view.Resource[] those that matter now, even at 0
---@field rows tyche.view.Zone[] the foes, the hand, the items and the mods' rows, where the scene has a use for them
---@field piles tyche.view.Zone[]
---@field commands tyche.view.Command[]
---@field prompt? tyche.view.Prompt the boon or question that waits
---@field end_turn? tyche.view.Forecast if the turn can be ended now

---@class tyche.view.Forecast : tyche.Reckoning
---@field level "note"|"warning"|"fatal" a loss is only a warning while there are moves left that may avert it
---@field text? tyche.Text nil if it costs nothing
---@field brief? tyche.Text the same, short enough for a button

---What an action would do to one card, or to the hero.
---@class tyche.view.Mark
---@field id integer
---@field progress? integer a hazard's, afterwards
---@field hp? integer a foe's, afterwards
---@field fate? tyche.Text such as "Cleared"
---@field cleared? true

---@class tyche.view.Preview
---@field lines tyche.Text[] what would come of it, or why it is refused
---@field marks tyche.view.Mark[]
---@field changes { id: string, delta: integer, value: integer }[] to resources

---@class tyche.view.Choice
---@field value integer|string what to answer with
---@field label? tyche.Text of a branch
---@field continues? true that branch goes on to a target or a pick
---@field face? tyche.view.Face unless it is a branch
---@field zone? string where that card lies
---@field place? tyche.Text the same in words
---@field price? tyche.view.Price
---@field refusal? tyche.Text why it cannot be chosen
---@field preview? tyche.view.Preview if choosing it alone completes the action

---A card's decision, a command's target, a question or a boon. It is answered with a list of its choices' values.
---@class tyche.view.Prompt
---@field kind "decision"|"target"|"question"|"boon"
---@field form "table"|"branches"|"faces" with "table", every choice is a card that lies in sight, and is picked there
---@field text tyche.Text
---@field choices tyche.view.Choice[]
---@field min integer
---@field max integer
---@field decline? tyche.Text what to call the empty answer, if that is allowed
---@field title? tyche.Text who asks
---@field look? tyche.Look
---@field story? tyche.Text
---@field source? string the template that asks
---@field upgrades? true the chosen cards are upgraded
---@field currency? string

---An action in the making. With neither `card` nor `command`, it is the answer to what the run waits for.
---@class tyche.view.Draft
---@field card? integer to play, or a hazard to discard
---@field command? string
---@field answers? (integer|string)[][] one for each prompt so far

---Where a draft leads: to one of `prompt`, `action` and `refusal`.
---@class tyche.view.Stage
---@field prompt? tyche.view.Prompt
---@field action? tyche.Action
---@field preview? tyche.view.Preview of that action
---@field refusal? tyche.Text

---One thing that happened in a step.
---@class tyche.view.Beat
---@field kind tyche.view.BeatKind
---@field event string the type of its event
---@field text? tyche.Text its narration; like beats that follow one another share the first's
---@field id? integer the card that it happened to, which may be the hero
---@field source? integer the card that caused it
---@field from? string a zone
---@field to? string a zone, or "played", "cleared" or "gone"
---@field face? tyche.view.Held of a card that comes into sight
---@field label? tyche.Text a word or two, to show where it happened
---@field resource? string
---@field keyword? string
---@field delta? integer
---@field value? integer afterwards: a resource's, a hazard's progress, a foe's HP, or the turn
---@field look? tyche.Look of the definition that it is about

---@alias tyche.view.BeatKind
---| "enter" # a card comes into a row or a spread pile
---| "leave" # or goes from one
---| "swap" # the card `id` turns into `face`
---| "use" # an item or a command is used
---| "act" # a foe makes its move; the beats of the move follow
---| "hit" # progress on a hazard, or damage to a foe or the hero
---| "absorb" # armour stops some of a hit
---| "heal"
---| "status" # a keyword is applied or removed, or a card freezes or thaws
---| "resource"
---| "signal" # a mod's own event
---| "turn"
---| "scene" # a scene or an act begins
---| "end" # the run is won or lost
---| "note" # anything else that is narrated

---A titled group of cards, such as a pile.
---@class tyche.view.Group
---@field zone? string
---@field title tyche.Text
---@field note? tyche.Text
---@field cards tyche.view.Face[]

---A line of a list, such as the worlds or the feats.
---@class tyche.view.Entry
---@field name tyche.Text
---@field id? string|integer of what it stands for
---@field section? tyche.Text a title, shown wherever it changes
---@field detail? tyche.Text a short fact, such as a price
---@field text? tyche.Text
---@field note? tyche.Text why it cannot be had now
---@field look? tyche.Look
