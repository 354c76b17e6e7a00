#include "bots/expert/adapter.h"

#include <string.h>

#include "bots/answers.h"
#include "bots/random.h"
#include "queries/listing.h"

enum { MOST_WAYS = 64, SAMPLED_WAYS = 24 };

// Few actions stop at a question, so only those pay for the copy that stopping takes.
Arrival ty_step(TycheReducer *reducer, TycheRun *run, const TycheRun *from,
                const TycheAction *action, Asking asking) {
  reducer->stops_at_dusk = true;
  tyche_run_copy(run, from);
  ty_begin(reducer, run);
  reducer->now.asking = asking;
  ty_perform(reducer, action);
  if (reducer->now.paused) {
    tyche_run_copy(run, from);
    ty_commit(reducer, run, action, asking);
  }
  reducer->stops_at_dusk = false;
  if (reducer->now.failed) return AT_A_FAILURE;
  if (run->state.status) return run->state.status == TYCHE_WON ? AT_A_WIN : AT_A_LOSS;
  if (reducer->now.halted && !reducer->now.paused) return AT_DUSK;
  return ty_is_choosing(run) ? AT_A_CHOICE : AT_A_MOVE;
}

Deed ty_deed(const TycheReducer *reducer, const TycheRun *run) {
  const TycheEvent *first = reducer->events;
  bool played = first->type == TYCHE_CARD_PLAYED;
  if (first == reducer->event_end || reducer->now.asked) return SOMETHING_ELSE;
  if (!played && first->type != TYCHE_HAZARD_DISCARDED) return SOMETHING_ELSE;
  bool progressed = false;
  bool changed = false;
  for (const TycheEvent *event = first + 1; event < reducer->event_end; event++) {
    if (event->type == TYCHE_RESOURCE_CHANGED) {
      bool energy = event->subject == TYCHE_ENERGY;
      if (event->amount > 0 && (energy || !played)) return SOMETHING_ELSE;
      changed |= !energy;
    } else if (played && event->type == TYCHE_KEYWORD_APPLIED) {
      changed = true;
    } else if (event->type != (played ? TYCHE_PROGRESS_DEALT : TYCHE_DAMAGE_DEALT)) {
      return SOMETHING_ELSE;
    }
    if (event->type != TYCHE_PROGRESS_DEALT) continue;
    if (ty_printed(run, event->card)->keeps_progress) return SOMETHING_ELSE;
    progressed = true;
  }
  if (!played) return ONLY_HARM;
  const TycheTemplate *card = ty_printed(run, first->card);
  bool acts_in_hand = card->on_end_of_turn.count || card->keywords.count;
  if (!progressed || acts_in_hand) return SOMETHING_ELSE;
  return changed ? SOME_PROGRESS : ONLY_PROGRESS;
}

uint32_t ty_reward_of(const TycheRun *run, const TycheAction *action) {
  if (action->type == TYCHE_CHOOSE_BOON) return action->template_id;
  const TycheQuestion *question = &run->state.question;
  if (action->type != TYCHE_ANSWER || !question->offered_count) return 0;
  return action->picks[0].branch ? question->offered[action->picks[0].branch - 1] : 0;
}

bool ty_took_luck(const TycheRun *before, const TycheRun *after) {
  const TycheState *was = &before->state;
  const TycheState *is = &after->state;
  return is->rng.d != was->rng.d || is->draw_count < was->draw_count ||
         is->world_count < was->world_count;
}

static bool has_marks(const TycheState *state, uint32_t place) {
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card == state->hand[place].card.id) return true;
  }
  return state->hand[place].progress || ty_next_intent(state, state->hand[place].card.id);
}

static bool has_twin(const TycheState *state, uint64_t places, uint32_t place) {
  for (; places; places &= places - 1) {
    uint32_t other = ty_lowest_bit(places);
    if (state->hand[other].card.template_id == state->hand[place].card.template_id &&
        !has_marks(state, other) && !has_marks(state, place)) {
      return true;
    }
  }
  return false;
}

typedef struct {
  MoveVisitor *visit;
  void *data;
  uint32_t ways;
} Rationed;

static bool visit_rationed(void *data, const TycheAction *action) {
  Rationed *rationed = data;
  return rationed->ways++ < MOST_WAYS && rationed->visit(rationed->data, action);
}

void ty_each_move(const TycheRun *run, bool with_plays, TycheRng *rng, MoveVisitor *visit,
                  void *data) {
  const TycheState *state = &run->state;
  TycheAction action;
  if (ty_is_choosing(run)) {
    if (tyche_each_action(run, visit_rationed, &(Rationed){visit, data, 0})) return;
    for (uint32_t i = 0; state->question.kind && i < SAMPLED_WAYS; i++) {
      ty_random_answer(rng, run, &action);
      if (!visit(data, &action)) return;
    }
    return;
  }
  HandSummary hand = ty_summarise_hand(run);
  uint64_t usable = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  if (!with_plays) usable &= run->summary.hazards;
  action.template_id = 0;
  for (uint64_t rest = usable; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (has_twin(state, usable & ~rest, place)) continue;
    uint32_t samples = 1;
    if (!(run->summary.hazards & ty_bit(place))) {
      Rationed rationed = {visit, data, 0};
      samples = ty_each_play(run, &hand, place, visit_rationed, &rationed) ? 0 : SAMPLED_WAYS;
    }
    for (; samples; samples--) {
      ty_random_use(run, &hand, place, rng, &action);
      if (!visit(data, &action)) return;
    }
  }
}

void ty_stir_secrets(TycheRun *run, TycheRng *rng) {
  TycheState *state = &run->state;
  state->rng = tyche_rng(ty_next(rng));
  ty_shuffle_cards(rng, state->draw, state->draw_count - state->draw_seen);
}

void ty_grant_resource(TycheRun *run, uint32_t resource, int64_t amount) {
  int64_t value = tyche_resource(run, resource) + amount;
  if (resource < TYCHE_FIRST_COUNTER) {
    run->state.resources[resource] = ty_clamp(value, resource == TYCHE_HP, INT32_MAX);
    return;
  }
  const Counter *counter = ty_counter(run->setup->content, resource);
  ty_store_counter(run, resource, ty_clamp(value, counter->printed.min, counter->max));
  ty_adopt_state(run);
}

void ty_grant_card(TycheRun *run, uint32_t template) {
  TycheState *state = &run->state;
  if (ty_count_live(state) + state->future_count >= TYCHE_MAX_CARDS) return;
  TycheCard card = {state->next_id, template};
  if (!ty_printed(run, card)->item) {
    state->draw[state->draw_count++] = card;
    state->draw_seen = 0;
  } else if (state->hand_count < TYCHE_MAX_HAND) {
    state->hand[state->hand_count++] = (TycheHeld){.card = card};
  }
  state->next_id++;
  ty_adopt_state(run);
}

static bool withdraw(TycheState *state, TycheZone zone, uint32_t template) {
  Pile pile = ty_pile(state, zone);
  for (uint32_t i = 0; i < *pile.count; i++) {
    if (pile.cards[i].template_id != template) continue;
    ty_forget_marks(state, pile.cards[i].id);
    memmove(&pile.cards[i], &pile.cards[i + 1], (--*pile.count - i) * sizeof *pile.cards);
    if (pile.seen) *pile.seen = 0;
    return true;
  }
  return false;
}

void ty_withdraw_card(TycheRun *run, uint32_t template) {
  TycheState *state = &run->state;
  if (!withdraw(state, TYCHE_IN_DISCARD, template)) withdraw(state, TYCHE_IN_DRAW, template);
}
