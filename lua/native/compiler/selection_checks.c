// What a selection's fields must be together, and the defaults that depend on other fields.

#include "compiler/links.h"
#include "compiler/schema.h"
#include "content/demands.h"

void require_whole_count(TycheSelector *select) {
  select->min =
      select->count.formula ? INT32_MAX : (int32_t)ty_min(select->count.number, INT32_MAX);
}

static void finish_counts(Reader *reader, TycheEffect *effect) {
  TycheSelector *select = &effect->select;
  bool asks = select->pick == TYCHE_PICK_PLAYER;
  if (!has_key(reader->L, "min") || !asks) require_whole_count(select);
  // With any `from`, a pick is a question.
  if (asks && select->from == TYCHE_IN_HAND) select->ask = true;
  if (!select->count.formula && select->min > select->count.number) {
    reader_fault_in(reader, "min", "is more than count; lower it, or raise count");
  } else if (select->min > TYCHE_MAX_HAND && reader->standing.before_play &&
             ty_is_decided_early(effect)) {
    reader_fault(reader, "makes the player pick more than 64; lower min, or use pick = \"all\"");
  }
}

// In the built-in scene the deck is partly the hand.
static bool looks_in_pile(const Reader *reader, const TycheEffect *effect) {
  TycheZone from = effect->select.from;
  return from && from != TYCHE_IN_DECK && !is_row(reader->registry, from);
}

static void check_source(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  if (effect->select.refill && effect->select.from != TYCHE_IN_DRAW) {
    reader_fault_in(reader, "refill", "is only for the draw pile; add from = \"draw\"");
  } else if (effect->select.top && !looks_in_pile(reader, effect)) {
    reader_fault_in(reader, "top",
                    "is only for a pile; use a kind such as fx.move with from = \"draw\", or take "
                    "the first in hand with pick = \"first\"");
  }
}

// What `among` is when it is left out.
static void choose_among(Reader *reader, void *data) {
  TycheEffect *effect = data;
  TycheZone from = effect->select.from;
  bool is_new_zone = from >= TYCHE_FIRST_MOD_ZONE || from == TYCHE_IN_ITEMS ||
                     from == TYCHE_IN_FOES || from == TYCHE_IN_HERO;
  bool places = effect->kind == TYCHE_FX_MOVE || effect->kind == TYCHE_FX_COPY;
  if (effect->kind == TYCHE_FX_HIT) return;
  if ((places && !ty_may_go(effect->cards.to, TYCHE_SORT_ITEM)) ||
      (effect->kind == TYCHE_FX_TRANSFORM &&
       is_hazard(reader->registry, effect->cards.template_id))) {
    effect->select.among = TYCHE_AMONG_HAZARDS;
  } else if (is_new_zone) {
    effect->select.among = TYCHE_AMONG_ALL;
  }
}

// Only where it looks for hazards does a selection with no `from` look beyond the hand.
static void drop_needless_from(Reader *reader, void *data) {
  (void)reader;
  TycheSelector *select = &((TycheEffect *)data)->select;
  bool beside_hazards = select->among == TYCHE_AMONG_CARDS || select->among == TYCHE_AMONG_ITEMS;
  if (select->from == TYCHE_IN_HAND && beside_hazards) select->from = 0;
}

static void finish_source(Reader *reader, TycheEffect *effect) {
  uint32_t slots = effect->select.from;
  if (effect->kind == TYCHE_FX_MOVE || effect->kind == TYCHE_FX_COPY) slots |= effect->cards.to;
  if (effect->kind == TYCHE_FX_TRANSFORM) slots |= effect->cards.template_id;
  if (effect->select.refill || effect->select.top)
    check_when_linked(reader, slots, check_source, effect);
  if (!has_key(reader->L, "among")) check_when_linked(reader, slots, choose_among, effect);
  if (effect->select.from == TYCHE_IN_HAND)
    check_when_linked(reader, slots, drop_needless_from, effect);
}

static const TycheKeyword *keyword_of(const Reader *reader, const TycheEffect *effect) {
  return &registry_at(reader->registry, KIND_KEYWORD, effect->keyword.keyword)->latest->keyword;
}

void warn_of_played_self(Reader *reader) {
  reader_warn(reader, "does nothing, because a card that is played has left the hand; to have it "
                      "leave the game, use exhaust = true");
}

static void warn_of_fleeting_self(Reader *reader, void *data) {
  if (keyword_of(reader, data)->lasting) return;
  reader_warn(reader, "does nothing, because a card that is played has left the hand; give the "
                      "keyword lasting = true");
}

static void warn_of_fleeting_in_pile(Reader *reader, void *data) {
  if (keyword_of(reader, data)->lasting || !looks_in_pile(reader, data)) return;
  reader_warn(reader, "does nothing, because only a lasting keyword is kept outside the hand; give "
                      "the keyword lasting = true");
}

static void check_negative_value(Reader *reader, void *data) {
  const TycheEffect *effect = data;
  if (keyword_of(reader, effect)->min < 0) return;
  reader_fault_in(
      reader, "value",
      "must be 1 or more, not %lld; use fx.remove_keyword, or give the keyword a min below 0",
      (long long)effect->keyword.value.number);
}

static void check_keyword(Reader *reader, TycheEffect *effect, bool misses_self) {
  TycheAmount value = effect->keyword.value;
  if (effect->kind == TYCHE_FX_APPLY_KEYWORD && !value.formula && !value.number) {
    reader_fault_in(reader, "value", "must be 1 or more, not 0");
  }
  if (value.number < 0) check_last(reader, check_negative_value, effect);
  if (misses_self) link_check(reader, warn_of_fleeting_self, effect);
  if (effect->select.from && effect->select.pick < TYCHE_PICK_SELF) {
    link_check(reader, warn_of_fleeting_in_pile, effect);
  }
}

void finish_selection(Reader *reader, void *record) {
  TycheEffect *effect = record;
  bool misses_self = effect->select.pick == TYCHE_PICK_SELF && reader->standing.left_hand;
  finish_counts(reader, effect);
  finish_source(reader, effect);
  check_named_card(reader, effect);
  switch (effect->kind) {
  case TYCHE_FX_APPLY_KEYWORD:
  case TYCHE_FX_REMOVE_KEYWORD: check_keyword(reader, effect, misses_self); break;
  case TYCHE_FX_COPY:
  case TYCHE_FX_TRANSFORM: finish_new_cards(reader, effect); break;
  case TYCHE_FX_INTEND: check_intended_move(reader, effect); break;
  case TYCHE_FX_DISCARD:
  case TYCHE_FX_DESTROY:
  case TYCHE_FX_REPEL:
  case TYCHE_FX_RECALL:
  case TYCHE_FX_FREEZE:
  case TYCHE_FX_THAW:
    if (misses_self) warn_of_played_self(reader);
    break;
  default: break;
  }
}
