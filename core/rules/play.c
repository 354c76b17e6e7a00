#include "rules/play.h"

#include "rules/intercepts.h"
#include "rules/moves.h"
#include "rules/questions.h"
#include "rules/resources.h"

// With more distinct templates in one turn than there can be cards, the later ones go untallied.
static inline void tally_play(TycheState *state, uint32_t template) {
  for (uint32_t i = 0; i < state->tally_count; i++) {
    TycheEntry *tally = &state->tallies[i];
    if (tally->id != template) continue;
    tally->value = ty_saturate((int64_t)tally->value + 1);
    return;
  }
  if (state->tally_count < TYCHE_MAX_CARDS) {
    state->tallies[state->tally_count++] = (TycheEntry){template, 1};
  }
}

TY_INLINE void take_into_play(TycheReducer *reducer, uint32_t place, TycheCard card, bool item,
                              Terms terms) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  if (!TY_RARELY(item) || terms.exhaust || !ty_is_in_hand(place)) {
    if (TY_RARELY(terms.adds_keywords)) ty_keep_added_keywords(run, place);
    ty_lift(run, place);
    state->resolving[state->resolving_count++] = card;
  }
  if (!TY_RARELY(item) && state->plays < INT32_MAX) state->plays++;
  tally_play(state, card.template_id);
  ty_emit_card(reducer, item ? TYCHE_ITEM_USED : TYCHE_CARD_PLAYED, card);
}

// The card is the source of the event, though that is not by its effect.
TY_INLINE int32_t pay(TycheReducer *reducer, TycheCard card, bool all, int32_t cost) {
  int32_t *energy = &reducer->run->state.resources[TYCHE_ENERGY];
  int32_t spent = TY_RARELY(all) ? *energy : cost;
  if (!spent) return 0;
  TycheEvent *event = reducer->event_end;
  *energy = (int32_t)ty_max(0, *energy - spent);
  ty_emit(reducer, TYCHE_RESOURCE_CHANGED, (TycheCard){0}, TYCHE_ENERGY, -spent, *energy);
  event->source = card;
  return spent;
}

static inline int32_t times_to_resolve(TycheReducer *reducer, TycheCard card) {
  return ty_printed(reducer->run, card)->item ? 1
                                              : ty_intercept(reducer, TYCHE_ON_PLAY, card, 0, 1);
}

// `action` has the picks, or is NULL.
TY_INLINE void resolve_once(TycheReducer *reducer, TycheCard card, TycheCard target, int32_t spent,
                            const Wording *wording, const TycheAction *action) {
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){.card = card}, card, target);
  frame.scope.spent = spent;
  if (action) {
    frame.picks = action->picks;
    frame.picked = action->picked;
  }
  ty_run_frame(reducer, &frame, wording->first, wording->end);
}

// Only the first time has the picks.
TY_APART static void resolve(TycheReducer *reducer, TycheCard card, TycheCard target, int32_t spent,
                             const Wording *wording, const TycheAction *action, int32_t times) {
  for (; times > 0 && !reducer->now.halted; times--, action = NULL) {
    resolve_once(reducer, card, target, spent, wording, action);
    ty_charge(reducer, wording->end - wording->first);
  }
}

// Unless it has been moved or destroyed meanwhile, or is an item that never left the hand.
TY_INLINE void put_away(TycheReducer *reducer, TycheCard card, bool exhaust) {
  TycheState *state = &reducer->run->state;
  if (reducer->now.halted || !state->resolving_count ||
      state->resolving[state->resolving_count - 1].id != card.id) {
    return;
  }
  state->resolving_count--;
  if (exhaust) {
    ty_put(reducer->run, card, TYCHE_TO_EXHAUSTED, 0);
    ty_emit_card(reducer, TYCHE_CARD_EXHAUSTED, card);
  } else {
    state->discard[state->discard_count++] = card;
  }
}

// The action was checked, so the card is in the hand.
static inline uint32_t place_of(const TycheRun *run, uint32_t card) {
  uint32_t place = 0;
  while (run->state.hand[place].card.id != card) place++;
  return place;
}

void ty_play_action(TycheReducer *reducer, const TycheAction *action) {
  TycheRun *run = reducer->run;
  uint32_t place = place_of(run, action->card);
  if (place >= TYCHE_MAX_HAND) __builtin_unreachable();
  TycheCard card = run->state.hand[place].card;
  TycheCard target = {0};
  if (action->target) target = run->state.hand[place_of(run, action->target)].card;
  const TycheTemplate *printed = ty_printed(run, card);
  Wording wording;
  Terms terms = ty_effective(run, place, &wording);
  take_into_play(reducer, place, card, printed->item, terms);
  Playing playing = {card, NULL};
  reducer->now.playing = &playing;
  int32_t spent = pay(reducer, card, printed->spend_all, terms.energy_cost);
  if (TY_RARELY(ty_is_intercepted(run, TYCHE_ON_PLAY))) {
    resolve(reducer, card, target, spent, &wording, action, times_to_resolve(reducer, card));
  } else {
    resolve_once(reducer, card, target, spent, &wording, action);
  }
  reducer->now.playing = NULL;
  put_away(reducer, playing.card, terms.exhaust);
}

static TycheCard ask_target(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                            TycheCard card, const Wording *wording) {
  const TycheRun *run = reducer->run;
  bool targeted = false;
  for (const TycheEffects **part = wording->first; part < wording->end; part++) {
    targeted |= ty_may_take_target(**part);
  }
  uint64_t visible = targeted ? ty_visible_hazards(run) : 0;
  if (!visible) return (TycheCard){0};
  TycheQuestion *question = ty_open_question(reducer, frame, effect, TYCHE_ASKS_CARDS);
  question->aimed = card;
  question->from = TYCHE_IN_HAND;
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
  Terms terms = template->terms;
  ty_reword(wording, &template->printed.effect);
  if (ty_is_in_hand(place)) terms = ty_effective(run, place, wording);
  take_into_play(reducer, place, card, template->printed.item, terms);
  if (run->blind && ty_is_unknown(run, card)) ty_meet_secret(run);
  Playing playing = {card, reducer->now.playing};
  reducer->now.playing = &playing;
  int32_t times = times_to_resolve(reducer, card);
  if (times)
    resolve(reducer, card, ask_target(reducer, frame, effect, card, wording), 0, wording, NULL,
            times);
  reducer->now.playing = playing.outer;
  put_away(reducer, playing.card, terms.exhaust);
}

int32_t ty_rehearse_play(TycheReducer *reducer, uint32_t place) {
  Terms terms = ty_effective(reducer->run, place, NULL);
  TycheCard card = ty_card_at(reducer->run, place);
  const TycheTemplate *printed = ty_printed(reducer->run, card);
  take_into_play(reducer, place, card, printed->item, terms);
  return pay(reducer, card, printed->spend_all, terms.energy_cost);
}
