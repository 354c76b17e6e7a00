#include "rules/play.h"

#include "rules/intercepts.h"
#include "rules/moves.h"
#include "rules/questions.h"
#include "rules/resources.h"

TY_INLINE void take_into_play(TycheReducer *reducer, uint32_t place, TycheCard card, bool item,
                              Terms terms) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  if (!TY_RARELY(item) || terms.exhaust || !ty_is_held(place)) {
    if (TY_RARELY(terms.adds_keywords)) ty_remember_added_keywords(run, place);
    ty_lift(run, place);
    *ty_extend_pile(state, TYCHE_IN_PLAY, 1) = card;
  }
  if (!TY_RARELY(item) && state->plays < INT32_MAX) state->plays++;
  ty_add_to_tally(state->tallies, &state->tally_count, MAX_TALLIES, card.template_id);
  ty_emit_card(reducer, item ? TYCHE_ITEM_USED : TYCHE_CARD_PLAYED, card);
}

// Returns what counts as spent. The card is the source of the event, though that is not by its
// effect.
TY_INLINE int64_t pay(TycheReducer *reducer, TycheCard card, bool spends_all, Terms terms) {
  int64_t *energy = &reducer->run->state.resources[TYCHE_ENERGY];
  int64_t spent = TY_RARELY(spends_all) ? *energy : terms.energy_cost;
  int64_t paid = TY_RARELY(spends_all) && terms.made_free ? terms.energy_cost : spent;
  if (!paid) return spent;
  TycheEvent *event = reducer->event_end;
  *energy = ty_max(0, *energy - paid);
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, TYCHE_ENERGY, -paid, *energy);
  event->cause.card = card;
  return spent;
}

static inline int64_t times_to_resolve(TycheReducer *reducer, TycheCard card) {
  return ty_printed(reducer->run, card)->item ? 1
                                              : ty_intercept(reducer, TYCHE_ON_PLAY, card, 0, 1);
}

// A card on its way through a play.
typedef struct {
  TycheCard card, target;
  bool item;
  int64_t spent;
  const Wording *wording;
} Resolving;

// `action` has the picks, or is NULL.
TY_INLINE void resolve_once(TycheReducer *reducer, const Resolving *play,
                            const TycheAction *action) {
  TycheCause cause = {play->card, .origin = play->item ? TYCHE_ORIGIN_USE : TYCHE_ORIGIN_PLAY,
                      .by_effect = true};
  Frame frame;
  ty_begin_frame(&frame, cause, play->card, play->target);
  frame.scope.spent = play->spent;
  if (action) {
    frame.picks = action->picks;
    frame.picked = action->picked;
  }
  ty_run_frame(reducer, &frame, play->wording->first, play->wording->end);
}

// Only the first time has the picks.
TY_APART static void resolve(TycheReducer *reducer, Resolving play, const TycheAction *action,
                             int64_t times) {
  for (; times > 0 && !reducer->now.halted; times--, action = NULL) {
    resolve_once(reducer, &play, action);
    ty_charge(reducer, play.wording->end - play.wording->first);
  }
}

TY_APART static void put_where_scene_says(TycheRun *run, TycheCard card) {
  TycheDestination to = ty_destination(run, card.template_id, run->scene->printed.played_to);
  bool refused = ty_is_full_for(run, ty_zone_at(to), NOWHERE) || !ty_may_go(to, ty_sort(run, card));
  ty_finish_putting(run, ty_put(run, card, refused ? TYCHE_TO_DISCARD : to, 0));
}

// Unless it has been moved or destroyed meanwhile, or is an item that never left its row.
TY_INLINE void put_away(TycheReducer *reducer, TycheCard card, bool exhaust) {
  TycheRun *run = reducer->run;
  Pile *resolving = &run->state.piles[TYCHE_IN_PLAY];
  if (reducer->now.halted || !resolving->count ||
      ty_card_at(run, ty_place(TYCHE_IN_PLAY, 0)).id != card.id) {
    return;
  }
  resolving->count--;
  if (exhaust) {
    *ty_extend_pile(&run->state, TYCHE_IN_EXHAUSTED, 1) = card;
    ty_emit_card(reducer, TYCHE_CARD_EXHAUSTED, card);
  } else if (TY_RARELY(run->scene->printed.played_to)) {
    put_where_scene_says(run, card);
  } else {
    *ty_extend_pile(&run->state, TYCHE_IN_DISCARD, 1) = card;
  }
}

void ty_play_action(TycheReducer *reducer, const TycheAction *action) {
  TycheRun *run = reducer->run;
  uint32_t place = ty_held_place(run, action->card);
  if (place >= TYCHE_MAX_HAND) __builtin_unreachable(); // the action was checked
  TycheCard card = run->state.held[place].card;
  const TycheTemplate *printed = ty_printed(run, card);
  Wording wording;
  Resolving play = {card, {0}, printed->item, 0, &wording};
  if (action->target) play.target = ty_as_held(run, (TycheCard){action->target, 0});
  Terms terms = ty_effective(run, place, &wording);
  take_into_play(reducer, place, card, printed->item, terms);
  Playing playing = {card, NULL};
  reducer->now.playing = &playing;
  play.spent = pay(reducer, card, printed->spend_all, terms);
  if (TY_RARELY(ty_is_intercepted(run, TYCHE_ON_PLAY))) {
    resolve(reducer, play, action, times_to_resolve(reducer, card));
  } else {
    resolve_once(reducer, &play, action);
  }
  reducer->now.playing = NULL;
  put_away(reducer, playing.card, terms.exhaust);
}

static TycheCard ask_target(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                            TycheCard card, const Wording *wording) {
  const TycheRun *run = reducer->run;
  bool targeted = false;
  for (const TycheEffects **part = wording->first; part < wording->end; part++) {
    targeted |= ty_target_needs(**part) != 0;
  }
  uint64_t visible = targeted ? ty_visible_hazards(run) : 0;
  if (!visible) return (TycheCard){0};
  Question *question = ty_open_question(reducer, frame, effect, TYCHE_ASKS_CARDS);
  question->aimed = card;
  question->from = visible & ~run->summary.foes ? TYCHE_IN_HAND : TYCHE_IN_FOES;
  question->labels_size = 0; // the effect's prompt was for picking the card
  for (; visible; visible &= visible - 1) {
    question->choices[question->choice_count++] = ty_card_at(run, ty_lowest_bit(visible)).id;
  }
  const uint32_t *ids = NULL;
  return ty_ask_cards(reducer, &ids) ? tyche_find_card(run, *ids) : (TycheCard){0};
}

void ty_play_by_effect(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                       uint32_t place) {
  TycheRun *run = reducer->run;
  Wording *wording = &reducer->levels[reducer->now.depth].wording;
  TycheCard card = ty_card_at(run, place);
  const Template *template = &run->templates[card.template_id];
  Resolving play = {card, {0}, template->printed.item, 0, wording};
  if (template->printed.spend_all) play.spent = run->state.resources[TYCHE_ENERGY];
  Terms terms = template->terms;
  ty_reword(wording, &template->printed.effect);
  if (ty_is_held(place)) terms = ty_effective(run, place, wording);
  take_into_play(reducer, place, card, play.item, terms);
  if (run->blind && ty_is_unknown(run, card)) ty_meet_secret(run);
  Playing playing = {card, reducer->now.playing};
  reducer->now.playing = &playing;
  int64_t times = times_to_resolve(reducer, card);
  if (times) {
    play.target = ask_target(reducer, frame, effect, card, wording);
    resolve(reducer, play, NULL, times);
  }
  reducer->now.playing = playing.outer;
  put_away(reducer, playing.card, terms.exhaust);
}

int64_t ty_rehearse_play(TycheReducer *reducer, uint32_t place) {
  Terms terms = ty_effective(reducer->run, place, NULL);
  TycheCard card = ty_card_at(reducer->run, place);
  const TycheTemplate *printed = ty_printed(reducer->run, card);
  take_into_play(reducer, place, card, printed->item, terms);
  return pay(reducer, card, printed->spend_all, terms);
}
