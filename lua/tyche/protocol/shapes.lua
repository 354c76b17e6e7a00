---@meta

-- What the protocol's methods give, beside the view's shapes. schemas.lua reads these annotations.

---A piece of a text.
---@class tyche.rpc.Span
---@field text string
---@field mark? string "number", "term", or a kind of definition such as "card" or "keyword"
---@field id? string of that term or definition

---Plain text in the game's language, never markup. It is a list only if `game.load` asked for spans.
---@alias tyche.rpc.Text string|tyche.rpc.Span[]

---@class tyche.rpc.About
---@field title tyche.Text
---@field tagline? tyche.Text
---@field look? tyche.Look
---@field language string the code of the one that it is in
---@field languages { code: string, name: string }[]
---@field has { unlocks: boolean, feats: boolean }

---@class tyche.rpc.Loaded
---@field game string its handle
---@field mods { id: string, name: string, version: string, path: string }[] in the order of loading
---@field warnings string[]
---@field about tyche.rpc.About

---@class tyche.rpc.Section
---@field title tyche.Text
---@field paragraphs? tyche.Text[]
---@field terms? tyche.view.Term[]

---@class tyche.rpc.Board : tyche.view.Table
---@field world tyche.view.Place
---@field seed integer
---@field finales tyche.view.Face[] the hazards of the last act whose clearing wins the run
---@field account tyche.Text[] what the latest step did

---@class tyche.rpc.RunTable : tyche.rpc.Board
---@field hash string of the position, the same on every machine within a release
---@field id? integer the run's number in its profile
---@field tip? tyche.Text for a newcomer
---@field no_undo? tyche.Text why the last step cannot be taken back

---@class tyche.rpc.Update
---@field run string its handle
---@field table tyche.rpc.RunTable
---@field beats tyche.view.Beat[]
---@field notice? tyche.Text

---@class tyche.rpc.Foresight : tyche.view.Preview
---@field warning? { cause: string, text: tyche.Text, rule?: tyche.Text } if it loses the run; ask before taking it

---@class tyche.rpc.LogPart
---@field title tyche.Text
---@field steps tyche.Text[][] the lines of each

---@class tyche.rpc.Hint
---@field action tyche.Action
---@field chance number the share of its tries that the expert won from here
---@field preview tyche.view.Preview
---@field text tyche.Text[]

---The expert's move with the true ids of concealed hazards. Like a save, it is to be passed on and not shown.
---@class tyche.rpc.Advice
---@field action tyche.Action
---@field chance number
---@field hash string of the position that it is for

---@class tyche.rpc.ToldMove
---@field action tyche.Action
---@field text tyche.Text a clause, such as "play Strike on Wolf"

---@class tyche.rpc.CostlyMove
---@field step integer which of the replay's it is, from 1
---@field title tyche.Text its scene and turn
---@field move tyche.rpc.ToldMove
---@field better tyche.rpc.ToldMove
---@field chance number of winning after the better move
---@field cost number how much less the move left

---@class tyche.rpc.Review
---@field chances number[] of winning, at the start and after each step
---@field mistakes tyche.rpc.CostlyMove[] the costliest first

---@class tyche.rpc.Ending
---@field decided tyche.Text[]
---@field deck tyche.view.Group[]
---@field feats tyche.rpc.Feat[] those that it counted toward
---@field opened { text: tyche.Text, look: tyche.Look }[]
---@field hero? string
---@field id? integer the run's number in its profile
---@field daily? boolean
---@field next_rung? tyche.rpc.Rung if it is open
---@field earned? { score: integer, parts: tyche.Text, fragments: integer, assisted: boolean }

---@class tyche.rpc.Recording : tyche.rpc.Frame
---@field replay string its handle
---@field steps integer
---@field turns integer[] the step at which each turn or scene begins
---@field notice? tyche.Text what has changed in the mods

---@class tyche.rpc.Frame
---@field table tyche.rpc.Board
---@field beats tyche.view.Beat[]

---@class tyche.rpc.PastRun
---@field id integer its number in the profile
---@field world string
---@field name tyche.Text
---@field text tyche.Text
---@field look tyche.Look
---@field status "playing"|"won"|"lost"
---@field seed integer
---@field time integer in seconds since 1970

---@class tyche.rpc.World : tyche.view.Place
---@field open boolean
---@field standing tyche.Text how it has gone, or what opens it
---@field wins integer

---@class tyche.rpc.Home
---@field worlds tyche.rpc.World[]
---@field balance tyche.Text
---@field unfinished tyche.rpc.PastRun[]
---@field daily? { date: string, name: tyche.Text, look: tyche.Look, best_score?: integer, unfinished?: integer }

---@class tyche.rpc.Rung
---@field rung integer
---@field name? tyche.Text
---@field text tyche.Text
---@field open boolean
---@field won boolean

---@class tyche.rpc.Hero
---@field face? tyche.view.Face unless it is the plain one
---@field deck tyche.view.Face[] what it starts with
---@field note? tyche.Text what would open it, while it is locked

---@class tyche.rpc.Setup
---@field rungs tyche.rpc.Rung[]
---@field rules tyche.Text
---@field heroes tyche.rpc.Hero[]
---@field active? tyche.Text the unlocks that will shape the run

---@class tyche.rpc.Unlock
---@field id string
---@field name tyche.Text
---@field text tyche.Text
---@field look tyche.Look
---@field story? tyche.Text
---@field section tyche.Text
---@field note? tyche.Text
---@field price integer
---@field slots integer
---@field active boolean
---@field action? "buy"|"activate"|"deactivate"
---@field refusal? tyche.Text why that cannot be done
---@field deck? tyche.view.Face[] the starter deck that it gives

---@class tyche.rpc.Destiny
---@field sockets integer how many slots there are for active unlocks
---@field unlocks tyche.rpc.Unlock[]

---@class tyche.rpc.Feat : tyche.view.Entry
---@field text tyche.Text
---@field look tyche.Look
---@field feat tyche.FeatEntry

---@class tyche.rpc.WorldRecord : tyche.Statistics
---@field id string
---@field name tyche.Text
---@field look tyche.Look

---@class tyche.rpc.Records
---@field all tyche.Statistics
---@field worlds tyche.rpc.WorldRecord[]
---@field losses { cause: string, text: tyche.Text, count: integer }[]

---@class tyche.rpc.MetFace : tyche.view.Face
---@field caption? tyche.Text how often it was used

---@class tyche.rpc.Chapter
---@field title tyche.Text
---@field note? tyche.Text
---@field cards tyche.rpc.MetFace[]
