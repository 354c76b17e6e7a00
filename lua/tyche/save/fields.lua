-- The fields of a save, and a check that decoded JSON has exactly those.

local shape = require "tyche.shape"

local by_id, list, optional, record = shape.map, shape.list, shape.optional, shape.exactly

local ID, FLAG = shape.id, shape.one_of { true, false }
local COUNT, WORD = shape.integer(0, 0x7fffffff), shape.integer(0, 0xffffffff)
local DIGEST = shape.string("^" .. ("%x"):rep(16) .. "$", "16 hex digits")
local VERSION = shape.string("^[%w.+-]+$", "a version")
local LARGEST = (1 << 53) - 1
local AMOUNT, VALUE = shape.integer(0, LARGEST), shape.integer(-LARGEST, LARGEST)
local CARDS, PILE = list(COUNT), list(record { id = COUNT, template = ID, applied = optional(by_id(VALUE)) })

---A branch's number, or a set of cards.
---@type tyche.Shape
local PICK = {
  add = COUNT.add,
  read = function(value, path) return (type(value) == "table" and CARDS or COUNT).read(value, path) end,
}

local STEP = record {
  type = ID, card = optional(COUNT), target = optional(COUNT), picks = optional(list(PICK)), template = optional(ID),
  pick = optional(PICK), zone = optional(ID), resource = optional(ID), value = optional(VALUE),
  command = optional(ID), lane = optional(COUNT), place = optional(COUNT),
}

-- A pile's cards fit too. Whether a zone is a row is for the game to say.
local ROW = list(record {
  id = COUNT, template = ID, applied = optional(by_id(VALUE)), progress = optional(AMOUNT), frozen = optional(COUNT),
  intent = optional(COUNT), hp = optional(AMOUNT), move = optional(ID), last_move = optional(ID),
  streak = optional(COUNT), idle = optional(FLAG),
})

local MAP = record {
  scene = ID, lanes = COUNT, floor = COUNT, lane = optional(COUNT), waiting = optional(COUNT),
  floors = list(list(record { lane = COUNT, scene = ID, exits = list(COUNT), visited = optional(FLAG) })),
}

local POSITION = record {
  status = ID, loss_cause = optional(ID), turn = COUNT, act_index = COUNT, pending_destroy = AMOUNT,
  resources = by_id(VALUE), plays = COUNT, progress = AMOUNT, template_plays = by_id(COUNT), rewarded_act = COUNT,
  refilled_without_cards = FLAG, loss_check_due = FLAG, next_id = COUNT, future_id = COUNT, future_count = COUNT,
  rng = list(WORD), draw = PILE, discard = PILE, world = PILE,
  exhausted = optional(PILE), resolving = optional(PILE), draw_seen = optional(COUNT), world_seen = optional(COUNT),
  hand = ROW, zones = optional(by_id(ROW)), seen = optional(by_id(COUNT)), hero_keywords = optional(by_id(VALUE)),
  origins = optional(list(record { copy = COUNT, original = COUNT })),
  scene = optional(ID), between_scenes = optional(FLAG), leaving = optional(FLAG), seed = optional(WORD),
  line = optional(list(shape.string("^[%w_:<>-]+$", "a scene's id"))), waiting = optional(COUNT),
  visits = optional(by_id(COUNT)), maps = optional(list(MAP)), defeat = optional(shape.text),
  boons = list(record {
    pool = ID, offered = list(ID), choose_count = COUNT, to = ID, act_index = optional(COUNT),
    optional = optional(FLAG),
  }),
  pending = optional(list(STEP)), steps_before = optional(COUNT),
}

local QUESTION = record {
  kind = ID, effect = ID, choices = CARDS, min = optional(COUNT), max = optional(COUNT), offered = optional(list(ID)),
}

---@class tyche.Save
---@field format "tyche-save"
---@field version integer
---@field release? string the version of Tyche that wrote it
---@field mods tyche.ModDigest[]
---@field rules table<string, table<string, string>> by kind and id, the digests of what the run can meet
---@field world? string a scenario may have none
---@field hero? string
---@field seed integer
---@field unlocks string[]
---@field extra_cards? string[]
---@field ladder? string
---@field rung? integer
---@field origin? table the position that the steps start from, if not the opening deal
---@field steps table[]
---@field failed_step? table one that failed after the last of them
---@field position table
---@field question? table the one that the pending steps of the position lead to
---@field assisted boolean

local SAVE = record {
  format = ID, version = COUNT, release = optional(VERSION),
  mods = list(record {
    id = ID, version = optional(VERSION), digest = DIGEST, scripts = optional(DIGEST), source = optional(DIGEST),
    settings = optional(by_id(shape.setting)),
  }),
  rules = by_id(by_id(DIGEST)),
  world = optional(ID), hero = optional(ID), seed = WORD, unlocks = list(ID), extra_cards = optional(list(ID)),
  origin = optional(POSITION), steps = list(STEP), failed_step = optional(STEP), position = POSITION, assisted = FLAG,
  question = optional(QUESTION), ladder = optional(ID), rung = optional(COUNT),
}

---What keeps a value from being a save of the current version, if anything does.
---@param value table
---@return string?
return function(value)
  local fits, fault = pcall(SAVE.read, value, "")
  return not fits and fault or nil
end
