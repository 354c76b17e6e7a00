// The moves of a puzzle, from the names of their cards.

#include <stdlib.h>
#include <string.h>

#include "puzzle.h"

static TycheAction action;

static uint32_t find_in(const TycheCard *pile, uint32_t count, Id template) {
  while (count-- > 0) {
    if (pile[count].template_id == template) return pile[count].id;
  }
  return 0;
}

static uint32_t find_card(Id template) {
  uint32_t id = 0;
  for (uint32_t i = 0; !id && i < state->hand_count; i++) {
    id = find_in(&state->hand[i].card, 1, template);
  }
  if (!id) id = find_in(state->discard, state->discard_count, template);
  if (!id) id = find_in(state->draw, state->draw_count, template);
  if (!id) id = find_in(state->world, state->world_count, template);
  if (!id) id = find_in(state->exhausted, state->exhausted_count, template);
  if (!id) fail_msg("the run holds no %s", template_name(template));
  return id;
}

uint32_t card_id(const char *name) {
  return find_card(named(name));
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
