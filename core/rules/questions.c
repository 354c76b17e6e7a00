#include "rules/questions.h"

#include "queries/destinations.h"
#include "queries/legality.h"

Question *ty_open_question(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                           TycheQuestionKind kind) {
  Question *question = &reducer->run->state.question;
  memset(question, 0, offsetof(Question, choices));
  question->kind = kind;
  question->cause = frame->cause;
  question->target = frame->scope.target;
  question->effect = effect;
  question->effect_kind = TYCHE_FX_CHOOSE;
  question->min = question->max = 1;
  ty_add_label(question, effect ? effect->text : NULL);
  if (!effect) return question;
  Requirement requires = ty_kind_of(effect)->requires;
  question->effect_kind = effect->kind;
  question->from = effect->select.from ? effect->select.from : TYCHE_IN_HAND;
  if (requires == TAKES_KEYWORD || requires == HAS_KEYWORD)
    question->keyword = effect->keyword.keyword;
  if (requires == MAY_GO || effect->kind == TYCHE_FX_OFFER) {
    question->to = ty_destination(reducer->run, UNKNOWN_CARD, effect->cards.to);
    question->currency = effect->cards.currency;
  }
  return question;
}

void ty_add_label(Question *question, const char *text) {
  size_t room = sizeof question->labels - question->labels_size;
  size_t size = text ? strlen(text) + 1 : 1;
  if (!room) return;
  if (size > room) size = 1;
  if (size > 1) memcpy(question->labels + question->labels_size, text, size);
  question->labels_size += (uint32_t)size;
  question->labels[question->labels_size - 1] = '\0';
}

static bool is_among(const TycheRun *run, uint64_t places, TycheCard card) {
  uint32_t place = ty_held_place(run, card.id);
  return place != NOWHERE && (places & ty_bit(place));
}

// Whether what the frames have still to do depends on a secret that they hold.
static bool is_entangled(const TycheReducer *reducer) {
  const TycheRun *run = reducer->run;
  uint64_t concealed = run->summary.hazards & ~ty_visible_hazards(run);
  for (const Frame *frame = reducer->frame; frame; frame = frame->outer) {
    if (frame->entangled || (concealed && frame->cause.power && frame->cause.power->is_intercept) ||
        is_among(run, concealed, frame->scope.self) ||
        is_among(run, concealed, frame->scope.target)) {
      return true;
    }
  }
  return false;
}

// Whatever the rules do to the state as they unwind is undone from `paused`.
static void pause_action(TycheReducer *reducer) {
  ty_check_event_limit(reducer);
  if (reducer->now.halted) return;
  ty_copy_state(&reducer->paused, &reducer->run->state);
  if (reducer->frame->report) reducer->paused.question.effect = NULL;
  reducer->entangled = is_entangled(reducer);
  reducer->now.paused = true;
  ty_halt(reducer);
}

static bool is_in_secret_pile(const TycheRun *run, uint32_t card) {
  uint32_t place = ty_find_place(run, card);
  return place != NOWHERE && ty_zone(run, ty_pile_of(place))->secret;
}

// Whether the action may still name a card that is where a preview cannot find it.
static bool names_a_buried_card(const TycheReducer *reducer) {
  const uint64_t burials = ty_bit(TYCHE_CARD_MOVED) | ty_bit(TYCHE_CARD_ADDED) |
                           ty_bit(TYCHE_CARD_RECALLED) | ty_bit(TYCHE_HAZARD_REPELLED) |
                           ty_bit(TYCHE_DECK_SHUFFLED) | ty_bit(TYCHE_BOON_CHOSEN);
  for (const TycheEvent *event = reducer->events; event < reducer->event_end; event++) {
    if ((burials >> event->type & 1) || is_in_secret_pile(reducer->run, event->card.id))
      return true;
  }
  return false;
}

static void switch_state(TycheReducer *reducer, const TycheState *state) {
  TycheRun *run = reducer->run;
  ty_copy_state(&run->state, state);
  ty_adopt_state(run);
  for (TycheEvent *event = reducer->unsettled; event < reducer->event_end; event++) {
    uint32_t place = ty_held_place(run, event->card.id);
    if (place != NOWHERE) event->card = run->state.held[place].card;
  }
  reducer->now.hook_mask |= ty_bit(TYCHE_HAZARD_DRAWN);
}

// The state is the one that was replayed, unless a preview has erased its secrets or a bot has made
// up others.
static void take_up_state(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  if (reducer->blind_after && names_a_buried_card(reducer)) reducer->blind_after->doubtful = true;
  switch_state(reducer, &reducer->snapshot);
  reducer->now.old_events = (uint16_t)(reducer->event_end - reducer->events);
  reducer->now.offering_count = reducer->now.turns = 0;
  reducer->now.replaying = false;
  run->blind = reducer->blind_after;
  if (run->pending.entangled) ty_meet_secret(run);
}

// Adds an answer to those known, if anyone gives one.
static void find_answer(TycheReducer *reducer) {
  TycheAction *answer = &reducer->answer;
  const TycheListener *listener = &reducer->listener;
  answer->type = TYCHE_ANSWER;
  answer->pick_count = 1;
  answer->picks[0] = (TychePick){0};
  if (reducer->now.asking == ASK_THE_GUESSER) {
    reducer->guess(reducer->guess_data, reducer->run, answer);
  } else if (reducer->now.asking == ASK_NOBODY || !listener->answer ||
             !listener->answer(listener->data, reducer->run, answer)) {
    pause_action(reducer);
    return;
  }
  TychePick pick = answer->picks[0];
  if (answer->type != TYCHE_ANSWER || answer->pick_count != 1 || pick.count > TYCHE_MAX_CARDS) {
    ty_fail_answer(reducer);
  } else if (reducer->now.picked_count + pick.count > TYCHE_MAX_ANSWERED) {
    ty_fail_limit(reducer, TYCHE_FAILED_QUESTIONS);
  } else {
    reducer->answers.answers[reducer->now.answered++] = pick;
    memcpy(reducer->answers.picked + reducer->now.picked_count, answer->picked,
           pick.count * sizeof *answer->picked);
  }
}

static TychePick ask(TycheReducer *reducer, const uint32_t **ids) {
  Progress *now = &reducer->now;
  if (now->asked == TYCHE_MAX_QUESTIONS) ty_fail_limit(reducer, TYCHE_FAILED_QUESTIONS);
  if (!now->halted && now->asked == now->answered) find_answer(reducer);
  if (now->halted) return (TychePick){0};
  TychePick pick = reducer->answers.answers[now->asked++];
  *ids = reducer->answers.picked + now->picked_count;
  now->picked_count += (uint16_t)pick.count;
  if (ty_check_answer(&reducer->run->state.question, pick, *ids)) {
    ty_fail_answer(reducer);
    return (TychePick){0};
  }
  const Pending *pending = &reducer->run->pending;
  if (now->replaying && now->asked == now->answered) {
    take_up_state(reducer);
  } else if (now->replaying && now->asked == pending->fork) {
    switch_state(reducer, &pending->forked);
  }
  return pick;
}

uint32_t ty_ask_branch(TycheReducer *reducer) {
  Question *question = &reducer->run->state.question;
  const uint32_t *ids = NULL;
  uint32_t branch = question->choice_count ? question->choices[0] : 0;
  if (question->choice_count > 1) branch = ask(reducer, &ids).branch;
  question->kind = TYCHE_ASKS_NOTHING;
  return reducer->now.halted ? 0 : branch;
}

uint32_t ty_ask_cards(TycheReducer *reducer, const uint32_t **ids) {
  Question *question = &reducer->run->state.question;
  uint32_t count = question->max;
  *ids = question->choices;
  if (count && question->min < question->choice_count) count = ask(reducer, ids).count;
  question->kind = TYCHE_ASKS_NOTHING;
  return reducer->now.halted ? 0 : count;
}

uint32_t ty_ask_choice(TycheReducer *reducer, const Frame *frame, const TycheEffect *choice) {
  Question *question = ty_open_question(reducer, frame, choice, TYCHE_ASKS_BRANCH);
  uint32_t count = (uint32_t)ty_min(choice->fork.branches.count, TYCHE_MAX_BRANCHES);
  ty_charge_readers(reducer, count);
  for (uint32_t i = 0; i < count; i++) {
    const TycheEffect *option = ty_option(choice->fork.branches.items[i]);
    ty_add_label(question, option ? option->text : NULL);
    if (!option || ty_holds(reducer->run, &frame->scope, option->condition)) {
      question->choices[question->choice_count++] = i + 1;
    }
  }
  return ty_ask_branch(reducer);
}
