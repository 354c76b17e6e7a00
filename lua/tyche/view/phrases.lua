-- The sentences of narration: each as the log has it and then, if it has anything to foretell, as a preview does.

local message = require "tyche.message"

local say, plural = message.say, message.plural

---@type table<string, tyche.Message[]>
return {
  drawn = { say "You draw {cards}.", say "You would draw {cards}." },
  discarded = { say "You discard {cards}.", say "You would discard {cards}." },
  added = {
    plural("{cards} is added to {place}.", "{cards} are added to {place}."), say "{cards} would be added to {place}.",
  },
  moved = { plural("{cards} goes to {place}.", "{cards} go to {place}."), say "{cards} would go to {place}." },
  taken = { say "You take {cards} into {place}.", say "{cards} would be added to {place}." },
  exhausted = {
    plural("{cards} is [exhaust|exhausted].", "{cards} are [exhaust|exhausted]."),
    say "{cards} would be [exhaust|exhausted].",
  },
  destroyed = { plural("{cards} is destroyed.", "{cards} are destroyed."), say "{cards} would be destroyed." },
  removed = {
    plural("{cards} is removed from {place}.", "{cards} are removed from {place}."),
    say "{cards} would be removed from {place}.",
  },
  stocked = { nil, say "{count} more would be added to {place}." },
  gone = { plural("{cards} is gone.", "{cards} are gone."), say "{cards} would be gone." },
  frozen = { plural("{cards} freezes.", "{cards} freeze."), say "{cards} would freeze." },
  thawed = { plural("{cards} thaws.", "{cards} thaw."), say "{cards} would thaw." },
  appeared = { plural("{cards} appears.", "{cards} appear."), say "{cards} would appear." },
  exiled = {
    plural("{cards} is exiled from the [world deck].", "{cards} are exiled from the [world deck]."),
    say "{cards} would be exiled from the [world deck].",
  },
  marked = { plural("{cards} gains {gains}.", "{cards} gain {gains}."), say "{cards} would gain {gains}." },
  unmarked = { plural("{cards} loses {losses}.", "{cards} lose {losses}."), say "{cards} would lose {losses}." },
  darkened = { say "The dark gathers around {cards}.", say "The dark would gather around {cards}." },
  lightened = { say "The dark thins around {cards}.", say "The dark would thin around {cards}." },
  revealed = { say "The [light|light] reveals {card}." },
  transformed = { say "{old} becomes {new}.", say "{old} would become {new}." },

  played = { say "You play {card}." },
  played_for = { say "You play {card} for {price}." },
  played_free = { say "You play {card} for free.", say "You would play {card} for free." },
  used = { say "You use {card}." },
  used_for = { say "You use {card} for {price}." },
  chosen = { say "You choose: {choice}" },
  commanded = { say "{command}: {card}." },
  acted = { plural("{foe} uses {move}.", "{foe} use {move}.") },
  missed = {
    plural("{foe} uses {move}, but deals no [damage].", "{foe} use {move}, but deal no [damage]."),
    say "{foe} would deal no [damage].",
  },
  waited = { plural("{foe} waits.", "{foe} wait.") },

  dealt = { say "You deal {amount} to {target}.", say "{target} would take {amount}." },
  dealt_by = { plural("{cause} deals {amount} to {target}.", "{cause} deal {amount} to {target}.") },
  cleared = { plural("{cards} is cleared!", "{cards} are cleared!"), say "{cards} would be cleared." },
  defeated = { plural("{cards} is defeated!", "{cards} are defeated!"), say "{cards} would be defeated." },
  healed = {
    plural("{cards} recovers {amount}.", "{cards} recover {amount}."), say "{cards} would recover {amount}.",
  },
  absorbed = { say "{armour} absorbs {amount} [damage].", say "{armour} would absorb {amount} [damage]." },
  hurt = { say "You take {amount} [damage].", say "You would take {amount} [damage]." },
  hurt_by = { say "You take {amount} [damage] from {cause}.", say "You would take {amount} [damage] from {cause}." },

  gain = { say "You gain {amounts}.", say "You would gain {amounts}." },
  gain_by = { say "You gain {amounts} from {cause}." },
  heal = { say "You heal {amounts}.", say "You would heal {amounts}." },
  heal_by = { say "You heal {amounts} from {cause}." },
  lose = { say "You lose {amounts}.", say "You would lose {amounts}." },
  lose_by = { say "You lose {amounts} to {cause}." },
  pay = { say "You pay {amounts}.", say "You would pay {amounts}." },
  became = { say "That makes {amounts}.", say "That would make {amounts}." },
  rose = { say "{name} rises by {amount}, to {value}.", say "{name} would rise by {amount}, to {value}." },
  fell = { say "{name} falls by {amount}, to {value}.", say "{name} would fall by {amount}, to {value}." },
  reached = { say "{name} is now {value}.", say "{name} would be {value}." },

  turn_started = { say "[Turn] {turn} begins." },
  turn_ended = { say "You end the [turn]." },
  act_advanced = { say "[Act] {act} begins.", say "[Act] {act} would begin." },
  scene_started = { say "Next stop: {scene}.", say "The next stop would be: {scene}." },
  scene_ended = { say "You move on.", say "You would move on." },
  deck_shuffled = { say "You reshuffle." },
  boon_offered = { say "A [boon] is offered.", say "A [boon] would be offered." },
  boon_listed = { say "A [boon] is offered: {cards}." },
  boon_skipped = { say "You skip the [boon]." },
  limit_reached = { say "There is no room for any more.", say "There would be no room for any more." },
  run_won = { say "You win the [run]!", say "You would win the [run]." },
  run_lost = { say "The [run] is lost. {cause}", say "You would lose the [run]. {cause}" },
}
