#include "describe.h"

#include <stdio.h>

#include "names.h"
#include "suite.h"

static char text[1 << 20];
static size_t length;

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  length += (size_t)vsnprintf(text + length, sizeof text - length, format, arguments);
  va_end(arguments);
  assert_true(length < sizeof text);
}

static void begin(void) {
  length = 0;
  text[0] = '\0';
}

static void say_offer(const TycheBoon *boon) {
  say(" %s:", definitions()->pools.items[boon->pool - 1].id);
  for (uint32_t i = 0; i < boon->offered_count; i++) say(" %s", template_name(boon->offered[i]));
  if (boon->act_index >= 0) say(" for act %d", boon->act_index);
}

static void say_event(const TycheReducer *reducer, const TycheEvent *event) {
  static const char *const destinations[TYCHE_DESTINATIONS] = {
      "discard", "draw_top", "hand", "world", "world_top", "draw_bottom", "draw", "world_bottom"};
  static const char *const causes[] = {"",      "hp",         "no_player_cards",
                                       "stuck", "no_hazards", "conceded"};
  static const char *const limits[] = {"cards", "boons", "applied", "lasting"};
  if (event->type == TYCHE_RESOURCE_CHANGED) {
    say("%s %d->%d", resource_name(event->subject), event->value - event->amount, event->value);
    return;
  }
  say("%s", tyche_event_name(event->type));
  if (tyche_event_has_card(event->type)) say(" %s", template_name(event->card.template_id));
  switch (event->type) {
  case TYCHE_CARD_ADDED:
  case TYCHE_CARD_MOVED:
  case TYCHE_BOON_CHOSEN: say(" to %s", destinations[event->subject]); break;
  case TYCHE_KEYWORD_APPLIED:
  case TYCHE_KEYWORD_REMOVED: say(" %s", keyword_name(event->subject)); break;
  case TYCHE_PROGRESS_DEALT: say(" %d total %d", event->amount, event->value); break;
  case TYCHE_DAMAGE_DEALT: say(" %d", event->amount); break;
  case TYCHE_TURN_STARTED:
  case TYCHE_ACT_ADVANCED: say(" %d", event->value); break;
  case TYCHE_BOON_OFFERED: say_offer(tyche_event_boon(reducer, event)); break;
  case TYCHE_RUN_LOST: say(" %s", causes[event->subject]); break;
  case TYCHE_LIMIT_REACHED: say(" %s", limits[event->subject]); break;
  default: break;
  }
}

const char *describe_events(const TycheReducer *reducer) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  begin();
  for (size_t i = 0; i < count; i++) {
    if (i) say(", ");
    say_event(reducer, &events[i]);
  }
  return text;
}

const char *describe_hand(const TycheRun *run) {
  const TycheState *state = tyche_run_state(run);
  begin();
  for (uint32_t place = 0; place < state->hand_count; place++) {
    const TycheHeld *held = &state->hand[place];
    say("%s%s", place ? " " : "", template_name(held->card.template_id));
    if (held->frozen) say("(frozen %d)", held->frozen);
    if (held->progress) say("(progress %d)", held->progress);
    for (uint32_t i = 0; i < state->applied_count; i++) {
      const TycheApplied *mark = &state->applied[i];
      if (mark->card == held->card.id) say("(%s %d)", keyword_name(mark->keyword), mark->value);
    }
  }
  return text;
}

const char *describe_pile(const TycheCard *cards, uint32_t count) {
  begin();
  while (count-- > 0) say("%s%s", template_name(cards[count].template_id), count ? " " : "");
  return text;
}

static const char *name_of(const TycheRun *run, uint32_t id) {
  return template_name(tyche_find_card(run, id).template_id);
}

const char *describe_question(const TycheRun *run) {
  const TycheQuestion *question = &tyche_run_state(run)->question;
  begin();
  if (question->kind == TYCHE_ASKS_CARDS) {
    say("%u to %u of", question->min, question->max);
    for (uint32_t i = 0; i < question->choice_count; i++) {
      say(" %s", name_of(run, question->choices[i]));
    }
  } else if (question->kind == TYCHE_ASKS_BRANCH) {
    say("branch");
    for (uint32_t i = 0; i < question->choice_count; i++) say(" %u", question->choices[i]);
    for (uint32_t i = 0; i < question->offered_count; i++) {
      say("%s %s", i ? "" : " offering", template_name(question->offered[i]));
    }
  }
  return text;
}

static void say_picks(const TycheRun *run, const TycheAction *action) {
  const uint32_t *picked = action->picked;
  for (uint32_t i = 0; i < action->pick_count; i++) {
    TychePick pick = action->picks[i];
    if (action->type == TYCHE_PLAY) say("%s", i ? " |" : " picks");
    if (pick.branch) say(" %u", pick.branch);
    if (!pick.branch && !pick.count) say(" -");
    for (uint32_t n = 0; n < pick.count; n++) say(" %s", name_of(run, *picked++));
  }
}

static bool say_action(void *run, const TycheAction *action) {
  if (length) say(", ");
  switch (action->type) {
  case TYCHE_PLAY:
    say("play %s", name_of(run, action->card));
    if (action->target) say(" at %s", name_of(run, action->target));
    say_picks(run, action);
    break;
  case TYCHE_ANSWER:
    say("answer");
    say_picks(run, action);
    break;
  case TYCHE_SKIP_BOON: say("skip_boon"); break;
  case TYCHE_DEAL: say("deal"); break;
  case TYCHE_DISCARD: say("discard %s", name_of(run, action->card)); break;
  case TYCHE_CHOOSE_BOON: say("choose_boon %s", template_name(action->template_id)); break;
  case TYCHE_END_TURN: say("end_turn"); break;
  }
  return true;
}

const char *describe_actions(const TycheRun *run) {
  begin();
  assert_true(tyche_each_action(run, say_action, (void *)run));
  return text;
}
