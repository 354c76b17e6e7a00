// The moves of a puzzle, from the names of their cards.

#include <stdlib.h>
#include <string.h>

#include "puzzle.h"

static TycheAction action;

static uint32_t find_in(TycheZone zone, Id template) {
  for (uint32_t depth = 0; depth < ty_pile_count(state, zone); depth++) {
    TycheCard card = ty_card_at(run, ty_place(zone, depth));
    if (card.template_id == template) return card.id;
  }
  return 0;
}

static uint32_t find_card(Id template) {
  uint32_t id = state->hero.card.template_id == template ? TYCHE_HERO_ID : 0;
  for (uint32_t i = 0; !id && i < state->held_count; i++) {
    if (state->held[i].card.template_id == template) id = state->held[i].card.id;
  }
  if (!id) id = find_in(TYCHE_IN_DISCARD, template);
  for (TycheZone zone = TYCHE_IN_DRAW; !id && zone < state->zone_count; zone++)
    id = find_in(zone, template);
  if (!id) fail_msg("the run holds no %s", template_name(template));
  return id;
}

uint32_t card_id(const char *name) {
  return strcmp(name, "hero") ? find_card(named(name)) : TYCHE_HERO_ID;
}

static const TycheAction *with_picks(const char *picks) {
  uint32_t *picked = action.picked;
  for (const char *text = picks; text; text = strchr(text, '|')) {
    text += strspn(text, "| ");
    TychePick *pick = &action.picks[action.pick_count++];
    pick->branch = (uint32_t)strtoul(text, NULL, 10);
    if (pick->branch || *text == '-' || *text == '0') continue;
    TycheIds set = named_list(text);
    for (; pick->count < set.count; pick->count++) *picked++ = find_card(set.items[pick->count]);
  }
  return &action;
}

const TycheAction *play_action(Move move) {
  action = (TycheAction){TYCHE_PLAY, card_id(move.card), move.at ? card_id(move.at) : 0};
  return with_picks(move.picks);
}

const TycheAction *answering(const char *pick) {
  action = (TycheAction){TYCHE_ANSWER};
  return with_picks(pick);
}

const TycheAction *skipping_boon(void) {
  action = (TycheAction){TYCHE_SKIP_BOON};
  return &action;
}

const TycheAction *discarding(const char *hazard) {
  action = (TycheAction){TYCHE_DISCARD, card_id(hazard)};
  return &action;
}

const TycheAction *choosing(const char *template) {
  action = (TycheAction){TYCHE_CHOOSE_BOON, .template_id = named(template)};
  return &action;
}

const TycheAction *command_action(Order order) {
  action = (TycheAction){TYCHE_COMMAND, .target = order.on ? card_id(order.on) : 0};
  const TycheScene *current = &run->scene->printed;
  for (uint32_t i = 0; i < current->commands.count; i++) {
    if (strcmp(current->commands.items[i].id, order.command) != 0) continue;
    action.command = ty_command_id(state->scene, i + 1);
  }
  return &action;
}

const TycheAction *travelling(uint32_t lane) {
  action = (TycheAction){TYCHE_TRAVEL, .lane = lane};
  return &action;
}

const TycheAction *reordering(const char *name, uint32_t place) {
  action = (TycheAction){TYCHE_REORDER, card_id(name), .place = place};
  return &action;
}

const TycheAction *ending_turn(void) {
  action = (TycheAction){TYCHE_END_TURN};
  return &action;
}

TycheResult attempt(const TycheAction *attempted) {
  uint64_t before = tyche_run_hash(run);
  TycheResult result = tyche_dispatch(reducer, run, attempted);
  const char *fault = tyche_run_fault(run);
  if (fault) fail_msg("%s", fault);
  if (result != TYCHE_OK) {
    assert_int_equal(tyche_run_hash(run), before);
    expect_events("");
  }
  return result;
}

const char *part_or_whole(const char *text, const char *part) {
  return strstr(text, part) ? part : text;
}
