#include "queries/legality.h"

#include "queries/picking.h"

const char *tyche_result_text(TycheResult result) {
#define TEXT(constant, name, text) text,
  static const char *const texts[] = {TYCHE_RESULTS(TEXT)};
  return result < sizeof texts / sizeof *texts ? texts[result] : "unknown result";
}

TY_APART static TycheResult search_ways(const TycheRun *run, const HandSummary *hand,
                                        uint32_t place) {
  Play play;
  TycheWay way;
  ty_begin_play(&play, run, hand, place);
  return ty_first_way(&play, &way);
}

// Whether some action would play the card, given this much energy, or discard the hazard.
static inline TycheResult check_place(const TycheRun *run, const HandSummary *hand, uint32_t place,
                                      int64_t energy) {
  const TycheHeld *held = &run->state.held[place];
  if (!((run->summary.hazards | run->summary.items | ty_playable_cards(run)) >> place & 1)) {
    return held->row ? TYCHE_NOT_IN_HAND : TYCHE_NO_PLAYS;
  }
  if (held->frozen) return TYCHE_FROZEN;
  Terms terms = ty_effective(run, place, NULL);
  unsigned lacking = terms.demands.needs & ~hand->offers;
  if (lacking & NEED_CHECK) {
    const TycheTemplate *printed = &ty_template_at(run, place)->printed;
    if (printed->hazard) return TYCHE_NOT_DISCARDABLE;
    if (!ty_test(run, &(Scope){.self = held->card}, printed->playable)) return TYCHE_UNPLAYABLE;
  }
  if (terms.barred) return TYCHE_UNPLAYABLE;
  if (terms.energy_cost > energy) return TYCHE_NO_ENERGY;
  if (!(lacking & ~NEED_CHECK)) return TYCHE_OK;
  if (terms.too_long) return TYCHE_TOO_COMPLEX;
  if (lacking & NEED_SEARCH) return search_ways(run, hand, place);
  return lacking & NEED_TARGET ? TYCHE_NO_TARGET : TYCHE_NO_CANDIDATES;
}

uint64_t ty_check_places(const TycheRun *run, const HandSummary *hand, uint64_t places,
                         int64_t energy) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    places ^= (uint64_t)(check_place(run, hand, place, energy) != TYCHE_OK) << place;
  }
  return places;
}

TycheResult tyche_usable(const TycheRun *run, uint32_t card) {
  TycheResult result = ty_free_to_act(run);
  if (result) return result;
  uint32_t place = ty_held_place(run, card);
  if (place == NOWHERE) return TYCHE_NOT_IN_HAND;
  HandSummary hand = ty_summarise_hand(run);
  return check_place(run, &hand, place, run->state.resources[TYCHE_ENERGY]);
}

static bool take_card(const TycheRun *run, Picking *picking, const Decision *set, uint32_t id) {
  for (uint32_t i = 0; i < set->candidate_count; i++) {
    bool *taken = &picking->taken[ty_pickable(set->places[i])];
    if (ty_card_at(run, set->places[i]).id != id || *taken) continue;
    *taken = true;
    return true;
  }
  return false;
}

static TycheResult check_sets(const TycheRun *run, const TycheWay *way, const TycheAction *action) {
  Picking picking;
  ty_begin_picking(&picking, run, way);
  const uint32_t *id = action->picked;
  const uint32_t *end = id + TYCHE_MAX_CARDS;
  for (uint32_t i = 0; i < way->decision_count; i++) {
    const Decision *decision = &way->decisions[i];
    TychePick pick = action->picks[i];
    if (decision->branch) continue;
    if (pick.branch || pick.count < decision->min || pick.count > decision->max) {
      return TYCHE_BAD_SET;
    }
    for (uint32_t n = 0; n < pick.count; n++) {
      if (id == end || !take_card(run, &picking, decision, *id++)) return TYCHE_BAD_SET;
    }
  }
  return TYCHE_OK;
}

static TycheResult check_target(const TycheRun *run, bool targeted, uint64_t targets, uint32_t id) {
  if (!targeted) return id ? TYCHE_EXTRA_TARGET : TYCHE_OK;
  uint32_t place = ty_held_place(run, id);
  return place != NOWHERE && (targets & ty_bit(place)) ? TYCHE_OK : TYCHE_BAD_TARGET;
}

TY_APART static TycheResult check_decisions(const TycheRun *run, const HandSummary *hand,
                                            uint32_t place, const TycheAction *action) {
  if (action->pick_count > TYCHE_MAX_DECISIONS) return TYCHE_PICK_COUNT;
  Play play;
  ty_begin_play(&play, run, hand, place);
  TycheWay way;
  for (uint32_t i = 0; i < action->pick_count; i++) {
    way.decisions[i].branch = action->picks[i].branch;
  }
  TycheResult result = ty_trace_way(&play, &way, action->pick_count, NULL);
  if (way.decision_count > action->pick_count) return TYCHE_PICK_COUNT;
  if (result) return result;
  if (way.decision_count < action->pick_count) return TYCHE_PICK_COUNT;
  result = check_target(run, way.targeted, way.targets, action->target);
  return result ? result : check_sets(run, &way, action);
}

static TycheResult check_use(const TycheRun *run, const TycheAction *action) {
  uint32_t place = ty_held_place(run, action->card);
  if (place == NOWHERE) return TYCHE_NOT_IN_HAND;
  bool hazard = run->summary.hazards & ty_bit(place);
  if (hazard != (action->type == TYCHE_DISCARD)) {
    return hazard ? TYCHE_NOT_A_CARD : TYCHE_NOT_A_HAZARD;
  }
  HandSummary hand = ty_summarise_hand(run);
  TycheResult result = check_place(run, &hand, place, run->state.resources[TYCHE_ENERGY]);
  if (result || hazard) return result;
  Demands demands = ty_effective_demands(run, place);
  if (demands.decisions || (demands.needs & NEED_SEARCH) || action->pick_count) {
    return check_decisions(run, &hand, place, action);
  }
  return check_target(run, demands.needs & NEED_TARGET, hand.visible, action->target);
}

bool ty_picks_fit(const TycheRun *run, const TycheAction *play) {
  uint32_t place = ty_held_place(run, play->card);
  if (!play->pick_count && !ty_effective_demands(run, place).decisions) return true;
  HandSummary hand = ty_summarise_hand(run);
  return check_decisions(run, &hand, place, play) == TYCHE_OK;
}

static TycheResult check_boon(const TycheRun *run, const TycheAction *action) {
  TycheResult result = ty_free_to_act(run);
  if (result != TYCHE_BOON_PENDING) return result ? result : TYCHE_NO_BOON;
  const TycheBoon *boon = &run->state.boons[0];
  if (action->type == TYCHE_SKIP_BOON) return boon->optional ? TYCHE_OK : TYCHE_NOT_OPTIONAL;
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    if (boon->offered[i] == action->template_id) return TYCHE_OK;
  }
  return TYCHE_NOT_OFFERED;
}

static bool is_listed(const uint32_t *list, uint32_t count, uint32_t wanted) {
  for (uint32_t i = 0; i < count; i++) {
    if (list[i] == wanted) return true;
  }
  return false;
}

TycheResult ty_check_answer(const Question *question, TychePick pick, const uint32_t *picked) {
  if (question->kind == TYCHE_ASKS_BRANCH) {
    bool listed = is_listed(question->choices, question->choice_count, pick.branch);
    return listed && !pick.count ? TYCHE_OK : TYCHE_BAD_BRANCH;
  }
  if (pick.branch || pick.count < question->min || pick.count > question->max) return TYCHE_BAD_SET;
  for (uint32_t i = 0; i < pick.count; i++) {
    if (!is_listed(question->choices, question->choice_count, picked[i]) ||
        is_listed(picked, i, picked[i])) {
      return TYCHE_BAD_SET;
    }
  }
  return TYCHE_OK;
}

static TycheResult check_answer(const TycheRun *run, const TycheAction *action) {
  TycheResult result = ty_free_to_act(run);
  if (result != TYCHE_QUESTION_PENDING) return result ? result : TYCHE_NO_QUESTION;
  if (action->pick_count != 1) return TYCHE_PICK_COUNT;
  return ty_check_answer(&run->state.question, action->picks[0], action->picked);
}

static TycheResult check_deal(const TycheRun *run) {
  if (!ty_is_undealt(&run->state) && !run->state.between_scenes) return TYCHE_DEALT;
  TycheResult result = ty_free_to_act(run);
  return result == TYCHE_BETWEEN_SCENES ? TYCHE_OK : result;
}

static TycheResult check_travel(const TycheRun *run, uint32_t lane) {
  if (!run->scene->printed.map.floors.count) return TYCHE_NO_MAP;
  return lane - 1 < TYCHE_MAX_LANES && (ty_open_lanes(run) >> (lane - 1) & 1) ? TYCHE_OK
                                                                              : TYCHE_NO_PATH;
}

TycheResult tyche_check(const TycheRun *run, const TycheAction *action) {
  TycheResult busy = ty_free_to_act(run);
  switch (action->type) {
  case TYCHE_PLAY:
  case TYCHE_DISCARD: return busy ? busy : check_use(run, action);
  case TYCHE_END_TURN: return busy || ty_can_end_turn(run) ? busy : TYCHE_NO_END_TURN;
  case TYCHE_COMMAND: return busy ? busy : ty_check_command(run, action->command, action->target);
  case TYCHE_TRAVEL: return busy ? busy : check_travel(run, action->lane);
  case TYCHE_REORDER: return busy ? busy : ty_check_reorder(run, action->card, action->place);
  case TYCHE_CHOOSE_BOON:
  case TYCHE_SKIP_BOON: return check_boon(run, action);
  case TYCHE_ANSWER: return check_answer(run, action);
  case TYCHE_DEAL: return check_deal(run);
  }
  return TYCHE_UNKNOWN_ACTION;
}

bool ty_has_action(const TycheRun *run) {
  if (ty_can_end_turn(run) || ty_open_lanes(run)) return true;
  // The command that leaves is mostly the last, and the cheapest to check.
  for (uint32_t number = run->scene->printed.commands.count, target; number; number--) {
    if (ty_list_command_targets(run, ty_command_id(run->state.scene, number), 1, &target))
      return true;
  }
  HandSummary hand = ty_summarise_hand(run);
  return ty_usable_places(run, &hand, run->state.resources[TYCHE_ENERGY]);
}
