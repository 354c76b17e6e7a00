// What each selection does to the selected cards. The list in tyche/effects.h sends kind NAME to
// run_NAME.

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

static void run_discard(const Selection *at) {
  uint64_t places = 0;
  for (uint32_t i = 0; i < at->selected->count; i++) places |= ty_bit(at->selected->places[i]);
  ty_discard_cards(at->reducer, places);
}

static void run_destroy(const Selection *at) {
  ty_lift_all(at->reducer->run, at->selected);
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_leave_game(at->reducer->run, at->selected->cards[i].id);
    ty_emit_card(at->reducer, TYCHE_CARD_DESTROYED, at->selected->cards[i]);
  }
}

static void move_all(const Selection *at, TycheDestination to, TycheEventType event) {
  ty_lift_all(at->reducer->run, at->selected);
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_put(at->reducer->run, at->selected->cards[i], to, i);
    ty_emit_card(at->reducer, event, at->selected->cards[i]);
  }
}

static void run_repel(const Selection *at) {
  move_all(at, TYCHE_TO_WORLD_BOTTOM, TYCHE_HAZARD_REPELLED);
  ty_shuffle(at->reducer->run, TYCHE_IN_WORLD);
}

static void run_recall(const Selection *at) {
  move_all(at, TYCHE_TO_DRAW_TOP, TYCHE_CARD_RECALLED);
}

static void run_freeze(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_freeze(at->reducer, at->selected->places[i], at->effect->turns);
  }
}

static void run_thaw(const Selection *at) {
  ty_add_resource(at->reducer, TYCHE_HEAT, -(int64_t)at->effect->heat * at->selected->count);
  for (uint32_t i = 0; i < at->selected->count; i++) ty_thaw(at->reducer, at->selected->places[i]);
}

TY_APART static bool can_take(const TycheRun *run, TycheCard card, uint32_t keyword) {
  bool lasting = ty_keyword_definition(run->setup->content, keyword)->lasting;
  return (lasting ? ty_find_place : ty_place_in_hand)(run, card.id) != NOWHERE;
}

static void run_apply_keyword(const Selection *at) {
  const TycheRun *run = at->reducer->run;
  uint32_t keyword = at->effect->keyword;
  int32_t value = ty_amount_or(run, &at->frame->scope, at->effect->scaled_value, at->effect->value);
  for (uint32_t i = 0; value && i < at->selected->count && !at->reducer->now.halted; i++) {
    TycheCard card = at->selected->cards[i];
    int32_t applied = value;
    if (TY_RARELY(ty_is_intercepted(run, TYCHE_ON_KEYWORD))) {
      if (!can_take(run, card, keyword)) continue;
      applied = ty_intercept(at->reducer, TYCHE_ON_KEYWORD, ty_as_held(run, card), keyword, value);
      if (!applied || !can_take(run, card, keyword)) continue;
      card = ty_as_held(run, card);
    }
    ty_apply_keyword(at->reducer, card, keyword, applied);
  }
}

static void run_remove_keyword(const Selection *at) {
  int32_t amount =
      ty_amount_or(at->reducer->run, &at->frame->scope, at->effect->removed, INT32_MAX);
  for (uint32_t i = 0; i < at->selected->count; i++) {
    ty_remove_keyword(at->reducer, at->selected->cards[i], at->effect->keyword, amount);
  }
}

// It keeps its marks and its intent.
static void move_to_end_of_hand(TycheRun *run, uint32_t place) {
  TycheHeld held = run->state.hand[place];
  ty_close_gap(run, place);
  ty_put(run, held.card, TYCHE_TO_HAND, 0);
  run->state.hand[run->state.hand_count - 1] = held;
  run->summary.frozen |= (uint64_t)(held.frozen != 0) << (run->state.hand_count - 1);
}

// Exhausted cards come back to life only while there is room.
static void leave_the_dead(const Selection *at) {
  uint32_t revived = 0;
  for (uint32_t i = 0; i < at->selected->count; i++)
    revived += ty_room_besides(at->reducer, revived);
  at->selected->count = revived;
}

static void run_move(const Selection *at) {
  TycheRun *run = at->reducer->run;
  Selected *selected = at->selected;
  TycheDestination to = at->effect->to;
  bool stays_dead = to == TYCHE_TO_EXHAUSTED;
  if (ty_zone_of(selected->places[0]) == TYCHE_IN_EXHAUSTED && !stays_dead) leave_the_dead(at);
  for (uint32_t i = selected->count; i-- > 0;) {
    if (to != TYCHE_TO_HAND || !ty_is_in_hand(selected->places[i]))
      ty_lift(run, selected->places[i]);
  }
  uint32_t above[TYCHE_DESTINATIONS] = {0};
  for (uint32_t i = 0; i < selected->count; i++) {
    TycheCard card = selected->cards[i];
    bool from_hand = ty_is_in_hand(selected->places[i]);
    TycheDestination went = from_hand ? to : ty_destination(run, card, to);
    if (from_hand && to == TYCHE_TO_HAND) {
      move_to_end_of_hand(run, ty_place_in_hand(run, card.id));
    } else {
      ty_put(run, card, went, above[went]++);
    }
    if (stays_dead || (from_hand && to == TYCHE_TO_DISCARD)) {
      ty_emit_card(at->reducer, stays_dead ? TYCHE_CARD_EXHAUSTED : TYCHE_CARD_DISCARDED, card);
    } else {
      ty_emit(at->reducer, TYCHE_CARD_MOVED, card, went, 0, 0);
    }
  }
  ty_finish_putting(run, to);
}

static void run_copy(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count; i++) {
    TycheCard card = at->selected->cards[i];
    if (!ty_room_for_card(at->reducer)) continue;
    ty_mint(at->reducer, card.template_id, at->effect->to, TYCHE_CARD_ADDED, card.id);
  }
}

static void run_transform(const Selection *at) {
  const TycheRun *run = at->reducer->run;
  for (uint32_t i = 0; i < at->selected->count; i++) {
    uint32_t template = at->effect->into;
    bool hazard = ty_printed(run, at->selected->cards[i])->hazard;
    if (template ||
        ty_weighted_draw(at->reducer, ty_tiers(run->setup->content, at->effect->pool, hazard), 1,
                         &template)) {
      ty_transform(at->reducer, at->selected->places[i], template);
    }
  }
}

static void run_upgrade(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count; i++) {
    uint32_t template = ty_printed(at->reducer->run, at->selected->cards[i])->upgrades_to;
    ty_transform(at->reducer, at->selected->places[i], template);
  }
}

static void run_play(const Selection *at) {
  for (uint32_t i = 0; i < at->selected->count && !at->reducer->now.halted; i++) {
    uint32_t place = ty_find_place(at->reducer->run, at->selected->cards[i].id);
    if (place == NOWHERE || ty_zone_of(place) == TYCHE_IN_PLAY) continue;
    if (ty_zone_of(place) == TYCHE_IN_EXHAUSTED && !ty_room_for_card(at->reducer)) continue;
    ty_play_by_effect(at->reducer, at->frame, at->effect, place);
    ty_check_event_limit(at->reducer);
  }
}

static void run_each(const Selection *at) {
  TycheCard target = at->frame->scope.target;
  for (uint32_t i = 0; i < at->selected->count && !at->reducer->now.halted; i++) {
    at->frame->scope.target = ty_as_held(at->reducer->run, at->selected->cards[i]);
    ty_run_late(at->reducer, at->frame, &at->effect->effect);
  }
  at->frame->scope.target = target;
}

// Whether the player cannot tell which card comes next, while others are handled.
static bool holds_secret(const Selection *at) {
  TycheZone from = at->effect->from;
  return from == TYCHE_IN_DECK || ty_zones[from].secret || at->effect->pick == TYCHE_PICK_RANDOM;
}

#define ELSEWHERE(...)
#define RUNNER(constant, name, ...) [TYCHE_FX_##constant] = run_##name,
static void (*const runners[])(const Selection *) = {TYCHE_EFFECTS(ELSEWHERE, RUNNER, , , )};

void ty_run_selection(TycheReducer *reducer, Frame *frame, const TycheEffect *selection) {
  Selected *selected = &reducer->levels[reducer->now.depth].selected;
  ty_select(reducer, frame, selection, selected);
  if (selected->count) {
    const Selection at = {reducer, frame, selection, selected};
    bool entangled = frame->entangled;
    if (TY_RARELY(selected->count > 1) && holds_secret(&at)) frame->entangled = true;
    runners[selection->kind](&at);
    frame->entangled = entangled;
  }
  frame->scope.selected = (int32_t)selected->count;
  if (TY_RARELY(frame->report)) {
    frame->report->count = selected->count;
    memcpy(frame->report->cards, selected->cards, selected->count * sizeof(TycheCard));
  }
}
