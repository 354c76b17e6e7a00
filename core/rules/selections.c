// What each selection does to the selected cards. The list in definitions/effects.h names the
// handler of each kind.

#include "queries/candidates.h"
#include "rules/foes.h"
#include "rules/hits.h"
#include "rules/intercepts.h"
#include "rules/minting.h"
#include "rules/moves.h"
#include "rules/play.h"
#include "rules/rarity.h"
#include "rules/resources.h"
#include "rules/selecting.h"

typedef struct {
  TycheReducer *reducer;
  Frame *frame;
  const TycheEffect *effect;
  Selected *selected;
} Selection;

// Whether to handle the card at that index, after effects that the earlier ones set off.
static inline bool reaches(const Selection *at, uint32_t index) {
  return index < at->selected->count && (!index || ty_goes_on(at->reducer, at->frame));
}

static void handle_hit(const Selection *at) {
  const TycheRun *run = at->reducer->run;
  Blow blow = ty_blow(run, &at->frame->scope, at->effect);
  int64_t dealt = 0;
  for (uint32_t i = 0; reaches(at, i); i++) {
    uint32_t place = ty_row_place(run, at->selected->cards[i].id);
    if (place != NOWHERE)
      dealt += ty_hit(at->reducer, at->frame, place, blow, at->effect->hit.pierce);
  }
  at->frame->scope.dealt = ty_saturate(dealt);
}

static void handle_heal(const Selection *at) {
  int64_t amount = ty_worth(at->reducer, at->frame, &at->effect->hit.amount);
  for (uint32_t i = 0; reaches(at, i); i++) ty_heal(at->reducer, at->selected->cards[i], amount);
}

static void handle_move(const Selection *at) {
  ty_move_cards(at->reducer, at->selected, at->effect->cards.to, ty_kind_of(at->effect));
  for (uint32_t i = 0; i < at->selected->count; i++) {
    TycheCard card = at->selected->cards[i];
    bool may_have_entered =
        ty_printed(at->reducer->run, card)->foe && !ty_is_held(at->selected->places[i]);
    if (may_have_entered) ty_enter_foe(at->reducer, card.id, 0);
  }
}

static void handle_remove(const Selection *at) {
  TycheRun *run = at->reducer->run;
  for (uint32_t i = at->selected->count; i-- > 0;) ty_lift(run, at->selected->places[i]);
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_leave_game(run, at->selected->cards[i].id);
    ty_emit_card(at->reducer, ty_kind_of(at->effect)->event, at->selected->cards[i]);
  }
}

static void handle_freeze(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_freeze(at->reducer, at->selected->places[i], at->effect->turns);
  }
}

static void handle_thaw(const Selection *at) {
  ty_add_resource(at->reducer, TYCHE_HEAT, -at->effect->heat * at->selected->count);
  for (uint32_t i = 0; i < at->selected->count; i++) ty_thaw(at->reducer, at->selected->places[i]);
}

static bool can_take(const TycheRun *run, TycheCard card, uint32_t keyword) {
  bool lasting = run->keywords[keyword].printed.lasting;
  return (lasting ? ty_find_place(run, card.id) : ty_row_place(run, card.id)) != NOWHERE;
}

TY_APART static void intercept_and_apply(TycheReducer *reducer, TycheCard card, uint32_t keyword,
                                         int64_t value) {
  const TycheRun *run = reducer->run;
  if (!can_take(run, card, keyword)) return;
  value = ty_intercept(reducer, TYCHE_ON_KEYWORD, ty_as_held(run, card), keyword, value);
  if (value && can_take(run, card, keyword)) {
    ty_apply_keyword(reducer, ty_as_held(run, card), keyword, value);
  }
}

// 0 where there is nothing to apply.
TY_INLINE int64_t value_to_apply(const TycheRun *run, const Frame *frame,
                                 const TycheEffect *effect) {
  int64_t value = ty_signed_amount(run, &frame->scope, &effect->keyword.value);
  return value < 0 && !run->keywords[effect->keyword.keyword].printed.min ? 0 : value;
}

// The intercepts of an earlier card may have removed any but the first.
TY_INLINE void apply_to(TycheReducer *reducer, TycheCard card, uint32_t keyword, int64_t value,
                        bool is_first) {
  if (TY_RARELY(ty_is_intercepted(reducer->run, TYCHE_ON_KEYWORD)) && value > 0 &&
      (!is_first || ty_may_intercept(reducer->run, TYCHE_ON_KEYWORD, card.id, 0))) {
    intercept_and_apply(reducer, card, keyword, value);
  } else if (value) {
    ty_apply_keyword(reducer, card, keyword, value);
  }
}

static void handle_apply_keyword(const Selection *at) {
  int64_t value = value_to_apply(at->reducer->run, at->frame, at->effect);
  for (uint32_t i = 0; reaches(at, i); i++) {
    apply_to(at->reducer, at->selected->cards[i], at->effect->keyword.keyword, value, !i);
  }
}

static void handle_remove_keyword(const Selection *at) {
  int64_t amount = ty_worth(at->reducer, at->frame, &at->effect->keyword.value);
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_remove_keyword(at->reducer, at->selected->cards[i], at->effect->keyword.keyword, amount);
  }
}

static void handle_copy(const Selection *at) {
  for (uint32_t i = 0; reaches(at, i); i++) {
    TycheCard card = at->selected->cards[i];
    ty_mint(at->reducer,
            (Minting){card.template_id, at->effect->cards.to, TYCHE_CARD_ADDED, card.id, 0});
  }
}

// The template that the card becomes, or 0 if it stays.
static uint32_t successor(const Selection *at, TycheCard card) {
  const TycheTemplate *printed = ty_printed(at->reducer->run, card);
  uint32_t template = at->effect->cards.template_id;
  if (at->effect->kind == TYCHE_FX_UPGRADE) return printed->upgrades_to;
  if (template) return template;
  const Tiers *tiers = ty_tiers(at->reducer->run->setup, at->effect->cards.pool,
                                printed->hazard ? POOL_HAZARDS : POOL_CARDS);
  bool drew =
      ty_weighted_draw(at->reducer, ty_eligible(at->reducer, tiers, at->frame, NULL), 1, &template);
  // In a preview it is an unknown, which for a card is 0.
  if (drew && !template) ty_meet_secret(at->reducer->run);
  return template;
}

static void handle_transform(const Selection *at) {
  for (uint32_t i = 0; reaches(at, i); i++) {
    TycheCard card = at->selected->cards[i];
    uint32_t place = ty_find_place(at->reducer->run, card.id); // a new foe may have moved it
    uint32_t template = place == NOWHERE ? 0 : successor(at, card);
    if (template) ty_transform(at->reducer, place, template);
  }
  ty_charge(at->reducer, (int64_t)at->selected->count * (at->selected->count / 128));
}

static void handle_play(const Selection *at) {
  for (uint32_t i = 0; reaches(at, i); i++) {
    uint32_t place = ty_find_place(at->reducer->run, at->selected->cards[i].id);
    if (place == NOWHERE || ty_pile_of(place) == TYCHE_IN_PLAY) continue;
    ty_play_by_effect(at->reducer, at->frame, at->effect, place);
    ty_check_event_limit(at->reducer);
  }
}

static void handle_each(const Selection *at) {
  TycheCard target = at->frame->scope.target;
  for (uint32_t i = 0; reaches(at, i); i++) {
    at->frame->scope.target = ty_as_held(at->reducer->run, at->selected->cards[i]);
    ty_run_late(at->reducer, at->frame, &at->effect->body.effect);
  }
  at->frame->scope.target = target;
}

static void handle_intend(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count; i++) {
    TycheHeld *foe = &at->reducer->run->state.held[at->selected->places[i]];
    foe->move = ty_find_move(ty_printed(at->reducer->run, foe->card), at->effect->move);
  }
}

// Whether the player cannot tell which card comes next, while others are handled.
TY_APART static bool holds_secret(const Selection *at) {
  const TycheRun *run = at->reducer->run;
  const TycheSelector *select = &at->effect->select;
  return ty_is_loose_deck(run, select->from) || ty_zone(run, select->from)->secret ||
         select->pick == TYCHE_PICK_RANDOM;
}

TY_APART static void report(Selected *to, const Selected *selected) {
  to->count = selected->count;
  memcpy(to->cards, selected->cards, selected->count * sizeof(TycheCard));
}

#define HANDLER(constant, name, handler, ...) [TYCHE_FX_##constant] = handle_##handler,
static void (*const handlers[])(const Selection *) = {TYCHE_EFFECTS(TY_NO_RUNNER, HANDLER)};

TY_APART static void run_selection(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  Selected *selected = &reducer->levels[reducer->now.depth].selected;
  const Selection at = {reducer, frame, effect, selected};
  ty_select(reducer, frame, effect, selected);
  if (selected->count) {
    bool hides = TY_RARELY(selected->count > 1) && !frame->entangled && holds_secret(&at);
    if (hides) frame->entangled = true;
    handlers[effect->kind](&at);
    if (hides) frame->entangled = ty_keeps_number(frame);
  } else if (handlers[effect->kind] == handle_hit) {
    frame->scope.dealt = 0;
  }
  if (ty_kind_of(effect)->traits & UNCOUNTED) return;
  frame->scope.selected = (int32_t)selected->count;
  if (TY_RARELY(frame->report)) report(frame->report, selected);
}

// Most hits and statuses are for the hero or for one hazard that they name, with no filter. Such a
// card is always a candidate, so they need no list. Returns its place, or else NOWHERE.
TY_INLINE uint32_t place_of_sole_victim(const TycheRun *run, const Frame *frame,
                                        const TycheEffect *effect) {
  const TycheSelector *select = &effect->select;
  uintptr_t narrowed = select->from | select->with | select->only | (uintptr_t)select->where;
  if (select->pick < TYCHE_PICK_SELF || (narrowed | (uintptr_t)frame->report)) return NOWHERE;
  TycheWho who = ty_who_is_picked(run, frame, select->pick);
  uint32_t id = ty_id_of(&frame->scope, who);
  if (id == TYCHE_HERO_ID) return HERO_PLACE;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    const TycheHeld *held = &run->state.held[ty_lowest_bit(rest)];
    if (held->card.id != id) continue;
    bool is_named = who != TYCHE_WHO_SELF || held->row || select->among == TYCHE_AMONG_HAZARDS;
    return is_named ? ty_lowest_bit(rest) : NOWHERE;
  }
  return NOWHERE;
}

TY_INLINE void run_kind(TycheReducer *reducer, Frame *frame, const TycheEffect *effect,
                        TycheEffectKind kind, Requirement requires, unsigned traits) {
  const TycheRun *run = reducer->run;
  bool hits = requires == VICTIMS && kind != TYCHE_FX_HEAL;
  uint32_t place =
      hits || requires == TAKES_KEYWORD ? place_of_sole_victim(run, frame, effect) : NOWHERE;
  if (place == NOWHERE) {
    run_selection(reducer, frame, effect);
    return;
  }
  if (hits) {
    frame->scope.dealt =
        ty_hit(reducer, frame, place, ty_blow(run, &frame->scope, effect), effect->hit.pierce);
  } else {
    apply_to(reducer, ty_holder_at(run, place)->card, effect->keyword.keyword,
             value_to_apply(run, frame, effect), true);
  }
  if (!(traits & UNCOUNTED)) frame->scope.selected = 1;
}

#define RUNNER(constant, name, handler, requires, traits, ...)                         \
  void ty_run_##name(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) { \
    run_kind(reducer, frame, effect, TYCHE_FX_##constant, requires, traits);           \
  }
TYCHE_EFFECTS(TY_NO_RUNNER, RUNNER)
