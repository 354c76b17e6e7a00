#include "describe.h"

#include <inttypes.h>
#include <stdio.h>

#include "names.h"
#include "state/places.h"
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

static void say_destination(TycheDestination to) {
  TycheZone zone = ty_zone_at(to);
  bool on_top = to == TYCHE_TO_DRAW_TOP || to == TYCHE_TO_WORLD_TOP;
  say(" to %s%s", zone_name(zone), to & TYCHE_UNDERNEATH ? "_bottom" : on_top ? "_top" : "");
}

static const char *command_name(uint32_t command) {
  const TycheScene *owner = &definitions()->scenes.items[ty_command_scene(command) - 1];
  return owner->commands.items[ty_command_number(command) - 1].id;
}

static void say_event(const TycheReducer *reducer, const TycheEvent *event) {
  static const char *const causes[] = {"",           "hp",       "no_player_cards", "stuck",
                                       "no_hazards", "conceded", "defeat"};
  static const char *const limits[] = {"cards", "boons", "applied", "lasting"};
  if (event->type == TYCHE_RESOURCE_CHANGED) {
    say("%s %" PRId64 "->%" PRId64, resource_name(event->subject), event->value - event->amount,
        event->value);
    return;
  }
  say("%s", tyche_event_name(event->type));
  bool lacks_card =
      !event->card.id && (event->type == TYCHE_EMITTED || event->type == TYCHE_COMMAND_USED);
  if (tyche_event_has_card(event->type) && !lacks_card)
    say(" %s", template_name(event->card.template_id));
  switch (event->type) {
  case TYCHE_CARD_ADDED:
  case TYCHE_CARD_MOVED:
  case TYCHE_BOON_CHOSEN: say_destination(event->subject); break;
  case TYCHE_KEYWORD_APPLIED:
  case TYCHE_KEYWORD_REMOVED: say(" %s", keyword_name(event->subject)); break;
  case TYCHE_HAZARD_HEALED:
  case TYCHE_PROGRESS_DEALT: say(" %" PRId64 " total %" PRId64, event->amount, event->value); break;
  case TYCHE_DAMAGE_DEALT: say(" %" PRId64, event->amount); break;
  case TYCHE_TURN_STARTED:
  case TYCHE_ACT_ADVANCED: say(" %" PRId64, event->value); break;
  case TYCHE_BOON_OFFERED: say_offer(tyche_event_boon(reducer, event)); break;
  case TYCHE_HIT_ABSORBED: say(" %s %" PRId64, keyword_name(event->subject), event->amount); break;
  case TYCHE_SCENE_STARTED:
  case TYCHE_SCENE_ENDED: say(" %s", scene_name(event->subject)); break;
  case TYCHE_COMMAND_USED: say(" %s", command_name(event->subject)); break;
  case TYCHE_EMITTED:
    say(" %s %" PRId64, definitions()->events.items[event->subject - 1].id, event->amount);
    break;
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

static void say_holder(const TycheRun *run, const TycheHeld *held) {
  const TycheTemplate *printed = ty_printed(run, held->card);
  say("%s%s", length ? " " : "", template_name(held->card.template_id));
  if (held->frozen) say("(frozen %d)", held->frozen);
  if (printed->foe) {
    say("(hp %" PRId64 ")", held->hp - held->progress);
    if (held->move) say("(next %s)", printed->moves.items[held->move - 1].id);
  } else if (held->progress) {
    say("(progress %" PRId64 ")", held->progress);
  }
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    if (mark->card != held->card.id) continue;
    say("(%s %" PRId64 ")", keyword_name(mark->keyword), mark->value);
  }
}

static const char *describe_places(const TycheRun *run, uint64_t places) {
  begin();
  for (; places; places &= places - 1) say_holder(run, &run->state.held[ty_lowest_bit(places)]);
  return text;
}

const char *describe_hand(const TycheRun *run) {
  return describe_places(run, ty_hand_places(run));
}

const char *describe_row(const TycheRun *run, TycheZone row) {
  if (row != TYCHE_IN_HERO) return describe_places(run, ty_row_places(run, row));
  begin();
  say_holder(run, &run->state.hero);
  return text;
}

const char *describe_pile(const TycheRun *run, TycheZone zone) {
  uint32_t count = ty_pile_count(&run->state, zone);
  const TycheCard *cards = ty_pile_cards(&run->state, zone);
  begin();
  while (count-- > 0) say("%s%s", template_name(cards[count].template_id), count ? " " : "");
  return text;
}

static const char *name_of(const TycheRun *run, uint32_t id) {
  return template_name(tyche_find_card(run, id).template_id);
}

const char *describe_question(const TycheRun *run) {
  const Question *question = &run->state.question;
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
  case TYCHE_COMMAND:
    say("%s", command_name(action->command));
    if (action->target) say(" %s", name_of(run, action->target));
    break;
  case TYCHE_TRAVEL: say("travel %u", action->lane); break;
  case TYCHE_REORDER: say("reorder"); break;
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
