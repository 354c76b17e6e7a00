// What an effect's fields must be together, and with where it stands. selection_checks.c has the
// selections, and new_cards.c the effects that make cards.

#include "compiler/links.h"
#include "compiler/schema.h"
#include "content/demands.h"

// An amount that is left out is 0, which nobody means where it is all that the effect does.
static void warn_of_nothing(Reader *reader) {
  if (has_key(reader->L, "amount")) return;
  reader_warn(reader, "does nothing, because its amount is left out; give it one");
}

static void check_weights(Reader *reader, TycheIds weights) {
  size_t branches = lua_rawlen(reader->L, -1);
  uint64_t total = 0;
  for (uint32_t i = 0; i < weights.count; i++) total += weights.items[i];
  if (weights.count != branches) {
    reader_fault_in(reader, "weights", "has %u for %zu branches; give one for each", weights.count,
                    branches);
  } else if (!total || total > UINT32_MAX) {
    reader_fault_in(reader, "weights", "must add up to between 1 and 4,294,967,295");
  }
}

static void check_change(Reader *reader, const TycheEffect *effect) {
  if (effect->change.resource == TYCHE_HP) {
    reader_fault_in(reader, "resource", "cannot be \"hp\"; use fx.heal or fx.damage");
  }
  warn_of_nothing(reader);
}

static void check_roll(Reader *reader, const TycheEffect *effect) {
  TycheAmount min = effect->roll.min;
  TycheAmount max = effect->roll.max;
  if (min.formula || max.formula || min.number <= max.number) return;
  reader_fault_in(reader, "max", "is %lld, below its min of %lld; raise it, or lower min",
                  (long long)max.number, (long long)min.number);
}

static void check_zone(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  bool row = is_row(reader->registry, effect->select.from);
  if (effect->kind == TYCHE_FX_SHUFFLE && row) {
    reader_fault_in(reader, "pile", "is a row; name a pile, such as \"draw\"");
  } else if (effect->kind == TYCHE_FX_ACT && !row) {
    reader_fault_in(reader, "from",
                    "is a pile, whose cards are not in play; name a row, such as \"foes\"");
  }
}

// The scenes are the table's items, unless a field has them.
static void finish_entering(Reader *reader, TycheEffect *effect) {
  lua_State *L = reader->L;
  size_t items = lua_rawlen(L, -1);
  if ((items > 0) + has_key(L, "scenes") + has_key(L, "one_of") > 1) {
    reader_fault(reader, "has both a list of scenes and one_of; give each its own fx.enter");
    return;
  }
  uint32_t count = items ? reader_keys(reader).length : effect->enter.scenes.count;
  if (!count) {
    reader_fault(reader, "names no scene; write fx.enter { \"first\", \"second\" }");
  } else if (count > TYCHE_MAX_LINE) {
    reader_fault(reader, "names more than 1,024 scenes; have the last of those enter the rest");
  } else if (items) {
    uint32_t *scenes = reader_allocate(reader, count * sizeof *scenes);
    effect->enter.scenes = (TycheIds){scenes, count};
    reader->brings = true;
    for (uint32_t i = 0; i < count; i++) {
      lua_rawgeti(L, -1, i + 1);
      read_value(reader, (Step){.index = i + 1}, &id_types[KIND_SCENE], &scenes[i]);
      lua_pop(L, 1);
    }
    reader->brings = false;
  }
}

void check_named_card(Reader *reader, const TycheEffect *effect) {
  bool aims = ty_takes_target(effect) && effect->kind != TYCHE_FX_SCRIPT;
  bool needs_victim = effect->kind == TYCHE_FX_HIT || effect->kind == TYCHE_FX_INTEND;
  if (aims && (reader->standing.no_target || (reader->standing.no_victim && needs_victim))) {
    reader_warn(reader, "does nothing, because there is no target here; %s",
                effect->kind == TYCHE_FX_DEAL_PROGRESS
                    ? "use fx.hit with a pick, such as \"all\""
                    : "say whom with a pick, such as \"all\", \"random\" or \"hero\"");
  } else if (reader->standing.no_self && effect->select.pick == TYCHE_PICK_SELF) {
    reader_warn(
        reader,
        "does nothing, because no card is self here; name another with pick, such as \"hero\"");
  }
}

void finish_plain(Reader *reader, void *record) {
  TycheEffect *effect = record;
  check_named_card(reader, effect);
  switch (effect->kind) {
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE: check_change(reader, effect); break;
  case TYCHE_FX_DAMAGE:
  case TYCHE_FX_HEAL:
  case TYCHE_FX_FORCE_DESTROY: warn_of_nothing(reader); break;
  case TYCHE_FX_EXILE:
    warn_of_nothing(reader);
    require_whole_count(&effect->select);
    break;
  case TYCHE_FX_ADD_CARD:
  case TYCHE_FX_OFFER_BOON:
  case TYCHE_FX_OFFER: finish_new_cards(reader, effect); break;
  case TYCHE_FX_DESTROY_SELF:
    if (reader->standing.left_hand) warn_of_played_self(reader);
    break;
  case TYCHE_FX_RANDOM:
    if (effect->fork.weights.count) check_weights(reader, effect->fork.weights);
    break;
  case TYCHE_FX_ROLL: check_roll(reader, effect); break;
  case TYCHE_FX_SHUFFLE:
  case TYCHE_FX_ACT: check_when_linked(reader, effect->select.from, check_zone, effect); break;
  case TYCHE_FX_ENTER: finish_entering(reader, effect); break;
  case TYCHE_FX_CANCEL:
    if (reader->standing.may_cancel) break;
    reader_fault(reader, "has nothing to cancel; put it in the effect of an intercept that has an "
                         "amount, such as one on \"damage\"");
    break;
  default: break;
  }
}
