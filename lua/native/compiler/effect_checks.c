// What an effect's fields must be together, and the defaults that depend on other fields.

#include "compiler/links.h"
#include "compiler/schema.h"

static bool is_hazard(const Reader *reader, uint32_t template) {
  const Definition *definition = registry_at(reader->registry, KIND_TEMPLATE, template);
  return definition && definition->kind == KIND_HAZARD;
}

// Checks the destination of a new card or hazard.
static void check_destination(Reader *reader, TycheDestination to, bool hazard) {
  if (to != TYCHE_TO_EXHAUSTED && tyche_may_go(to, hazard)) return;
  reader_fault_in(
      reader, "to", "is no place for %s",
      hazard ? "a hazard; use \"world\", \"world_top\", \"world_bottom\" or \"hand\""
             : "a card; use \"discard\", \"draw_top\", \"draw_bottom\", \"draw\" or \"hand\"");
}

static void place_addition(Reader *reader, void *data) {
  TycheEffect *effect = data;
  bool hazard = effect->threat || is_hazard(reader, effect->template_id);
  if (effect->to == TYCHE_TO_HOME) effect->to = hazard ? TYCHE_TO_WORLD : TYCHE_TO_DISCARD;
  check_destination(reader, effect->to, effect->pool ? !tyche_may_go(effect->to, false) : hazard);
}

static void finish_addition(Reader *reader, TycheEffect *effect) {
  if ((effect->template_id != 0) + (effect->pool != 0) + effect->threat != 1) {
    reader_fault(reader, "must have exactly one of template, pool and threat = true");
    return;
  }
  if (!has_key(reader->L, "to")) effect->to = TYCHE_TO_HOME;
  if (!effect->template_id || registry_at(reader->registry, KIND_TEMPLATE, effect->template_id)) {
    place_addition(reader, effect);
  } else {
    link_check(reader, place_addition, effect);
  }
}

static void warn_of_self(Reader *reader) {
  reader_warn(reader, "does nothing, because a card that is played has left the hand; to have it "
                      "leave the game, use exhaust = true");
}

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

void finish_plain(Reader *reader, void *record) {
  TycheEffect *effect = record;
  if (effect->resource == TYCHE_HP) {
    reader_fault_in(reader, "resource", "cannot be \"hp\"; use fx.heal or fx.damage");
  }
  switch (effect->kind) {
  case TYCHE_FX_DAMAGE:
  case TYCHE_FX_HEAL:
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
  case TYCHE_FX_FORCE_DESTROY:
  case TYCHE_FX_EXILE:
    if (!effect->amount.base) warn_of_nothing(reader);
    break;
  case TYCHE_FX_ADD_CARD: finish_addition(reader, effect); break;
  case TYCHE_FX_OFFER_BOON:
    if (effect->to == TYCHE_TO_HAND || effect->to == TYCHE_TO_DISCARD) break;
    reader_fault_in(reader, "to", "is no place for a boon; use \"hand\" or \"discard\"");
    break;
  case TYCHE_FX_OFFER:
    check_destination(reader, effect->to, false);
    if (effect->currency != TYCHE_HP) break;
    reader_fault_in(reader, "currency", "cannot be \"hp\"; use another resource, or a counter");
    break;
  case TYCHE_FX_DESTROY_SELF:
    if (reader->standing.left_hand) warn_of_self(reader);
    break;
  case TYCHE_FX_RANDOM:
    if (effect->weights.count) check_weights(reader, effect->weights);
    break;
  case TYCHE_FX_CANCEL:
    if (reader->standing.may_cancel) break;
    reader_fault(reader, "has nothing to cancel; put it in the effect of an intercept that has an "
                         "amount, such as one on \"damage\"");
    break;
  default: break;
  }
}

static void finish_counts(Reader *reader, TycheEffect *effect) {
  bool asks = effect->pick == TYCHE_PICK_PLAYER;
  if (!has_key(reader->L, "min") || !asks) {
    effect->min = effect->scaled_count ? INT32_MAX : effect->count;
  }
  // The core cannot tell from = "hand" from none, and with it a pick is a question.
  if (asks && effect->from == TYCHE_IN_HAND && has_key(reader->L, "from")) effect->ask = true;
  if (!effect->scaled_count && effect->min > effect->count) {
    reader_fault_in(reader, "min", "is more than count; lower it, or raise count");
  } else if (effect->min > TYCHE_MAX_HAND && reader->standing.before_play &&
             tyche_is_decided_early(effect)) {
    reader_fault(reader, "makes the player pick more than 64; lower min, or use pick = \"all\"");
  }
}

static bool looks_in_pile(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_RECALL ||
         (effect->from != TYCHE_IN_HAND && effect->from != TYCHE_IN_DECK);
}

static void check_source(Reader *reader, const TycheEffect *effect) {
  if (effect->refill && effect->from != TYCHE_IN_DRAW) {
    reader_fault_in(reader, "refill", "is only for the draw pile; add from = \"draw\"");
  } else if (effect->top && !looks_in_pile(effect)) {
    reader_fault_in(reader, "top",
                    "is only for a pile; use a kind such as fx.move with from = \"draw\", or take "
                    "the first in hand with pick = \"first\"");
  }
}

static void look_among_its_kind(Reader *reader, void *data) {
  TycheEffect *effect = data;
  if (is_hazard(reader, effect->into)) effect->among = TYCHE_AMONG_HAZARDS;
}

static bool is_lasting(const Reader *reader, uint32_t keyword) {
  return registry_at(reader->registry, KIND_KEYWORD, keyword)->latest->keyword.lasting;
}

static void warn_of_fleeting_self(Reader *reader, void *data) {
  if (is_lasting(reader, ((const TycheEffect *)data)->keyword)) return;
  reader_warn(reader, "does nothing, because a card that is played has left the hand; give the "
                      "keyword lasting = true");
}

static void warn_of_fleeting_in_pile(Reader *reader, void *data) {
  if (is_lasting(reader, ((const TycheEffect *)data)->keyword)) return;
  reader_warn(reader, "does nothing, because only a lasting keyword is kept outside the hand; give "
                      "the keyword lasting = true");
}

void finish_selection(Reader *reader, void *record) {
  TycheEffect *effect = record;
  bool misses_self = effect->pick == TYCHE_PICK_SELF && reader->standing.left_hand;
  bool names_card = effect->pick == TYCHE_PICK_SELF || effect->pick == TYCHE_PICK_TARGET;
  finish_counts(reader, effect);
  check_source(reader, effect);
  switch (effect->kind) {
  case TYCHE_FX_APPLY_KEYWORD:
  case TYCHE_FX_REMOVE_KEYWORD:
    if (misses_self) link_check(reader, warn_of_fleeting_self, effect);
    if (!names_card && looks_in_pile(effect)) link_check(reader, warn_of_fleeting_in_pile, effect);
    break;
  case TYCHE_FX_COPY:
  case TYCHE_FX_MOVE:
    if (effect->kind == TYCHE_FX_COPY && effect->to == TYCHE_TO_EXHAUSTED) {
      check_destination(reader, effect->to, false);
    }
    if (tyche_may_go(effect->to, false) || has_key(reader->L, "among")) break;
    effect->among = TYCHE_AMONG_HAZARDS;
    break;
  case TYCHE_FX_TRANSFORM:
    if (!effect->into == !effect->pool) {
      reader_fault(reader, "must have exactly one of into and pool");
    } else if (effect->into && !has_key(reader->L, "among")) {
      link_check(reader, look_among_its_kind, effect);
    }
    break;
  case TYCHE_FX_DISCARD:
  case TYCHE_FX_DESTROY:
  case TYCHE_FX_REPEL:
  case TYCHE_FX_RECALL:
  case TYCHE_FX_FREEZE:
  case TYCHE_FX_THAW:
    if (misses_self) warn_of_self(reader);
    break;
  default: break;
  }
}
