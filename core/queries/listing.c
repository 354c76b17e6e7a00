// Listing every way to play a card, and every legal action.

#include "queries/listing.h"

#include "queries/picking.h"

static bool each_way(const TycheRun *run, const HandSummary *hand, uint32_t place,
                     bool (*visit)(void *data, const TycheWay *way), void *data) {
  Play play;
  ty_begin_play(&play, run, hand, place);
  TycheWay way;
  TycheResult result = ty_first_way(&play, &way);
  for (; result == TYCHE_OK; result = ty_next_way(&play, &way)) {
    if (!visit(data, &way)) return false;
  }
  return result != TYCHE_TOO_COMPLEX;
}

bool tyche_each_way(const TycheRun *run, uint32_t card,
                    bool (*visit)(void *data, const TycheWay *way), void *data) {
  if (tyche_usable(run, card) != TYCHE_OK) return true;
  uint32_t place = ty_held_place(run, card);
  if (ty_template_at(run, place)->printed.hazard) return true;
  HandSummary hand = ty_summarise_hand(run);
  return each_way(run, &hand, place, visit, data);
}

typedef struct {
  const TycheRun *run;
  bool (*visit)(void *data, const TycheAction *action);
  void *data;
  TycheAction action;
  Picking picking;
  uint32_t picked_count;
} Listing;

static bool list_targets(Listing *listing) {
  const TycheWay *way = listing->picking.way;
  listing->action.target = 0;
  if (!way->targeted) return listing->visit(listing->data, &listing->action);
  for (uint64_t rest = way->targets; rest; rest &= rest - 1) {
    listing->action.target = ty_card_at(listing->run, ty_lowest_bit(rest)).id;
    if (!listing->visit(listing->data, &listing->action)) return false;
  }
  return true;
}

// Lists each way to finish the set of one decision from its candidate `from` on, and all that
// follows it.
static bool list_picks(Listing *listing, uint32_t index, uint32_t from) {
  Picking *picking = &listing->picking;
  if (index == picking->way->decision_count) return list_targets(listing);
  const Decision *decision = &picking->way->decisions[index];
  uint32_t count = picking->count[index];
  listing->action.picks[index] = (TychePick){decision->branch, count};
  if (count >= decision->min && !list_picks(listing, index + 1, 0)) return false;
  for (uint32_t i = from; count < decision->max && i < decision->candidate_count; i++) {
    if (!ty_take(picking, index, i)) continue;
    listing->action.picked[listing->picked_count++] =
        ty_card_at(listing->run, decision->places[i]).id;
    if (!list_picks(listing, index, i + 1)) return false;
    listing->picked_count--;
    ty_put_back(picking, index, i);
  }
  picking->passed[index] = (uint16_t)from;
  return true;
}

static bool list_way(void *data, const TycheWay *way) {
  Listing *listing = data;
  ty_begin_picking(&listing->picking, listing->run, way);
  listing->action.pick_count = way->decision_count;
  return list_picks(listing, 0, 0);
}

bool ty_each_play(const TycheRun *run, const HandSummary *hand, uint32_t place,
                  bool (*visit)(void *data, const TycheAction *action), void *data) {
  Listing listing; // Not initialised as a whole, since most of it is never used.
  listing.run = run;
  listing.visit = visit;
  listing.data = data;
  ty_begin_action(&listing.action, TYCHE_PLAY)->card = run->state.held[place].card.id;
  listing.picked_count = 0;
  return each_way(run, hand, place, list_way, &listing);
}

// Lists each way to finish an answer's set from the candidate `from` on.
static bool list_sets(const Question *question, uint32_t from, TycheAction *action,
                      bool (*visit)(void *data, const TycheAction *action), void *data) {
  uint32_t count = action->picks[0].count;
  if (count >= question->min && !visit(data, action)) return false;
  for (uint32_t i = from; count < question->max && i < question->choice_count; i++) {
    if (count + question->choice_count - i < question->min) break;
    action->picked[count] = question->choices[i];
    action->picks[0].count = count + 1;
    if (!list_sets(question, i + 1, action, visit, data)) return false;
  }
  return true;
}

static bool each_answer(const Question *question,
                        bool (*visit)(void *data, const TycheAction *action), void *data) {
  TycheAction action;
  ty_begin_action(&action, TYCHE_ANSWER)->pick_count = 1;
  action.picks[0] = (TychePick){0};
  if (question->kind == TYCHE_ASKS_CARDS) return list_sets(question, 0, &action, visit, data);
  for (uint32_t i = 0; i < question->choice_count; i++) {
    action.picks[0].branch = question->choices[i];
    if (!visit(data, &action)) return false;
  }
  return true;
}

static bool each_boon_action(const TycheBoon *boon,
                             bool (*visit)(void *data, const TycheAction *action), void *data) {
  TycheAction action;
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    ty_begin_action(&action, TYCHE_CHOOSE_BOON)->template_id = boon->offered[i];
    if (!visit(data, &action)) return false;
  }
  return !boon->optional || visit(data, ty_begin_action(&action, TYCHE_SKIP_BOON));
}

bool ty_each_scene_action(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action),
                          void *data) {
  TycheAction action;
  uint32_t targets[TYCHE_MAX_CARDS];
  for (uint32_t number = 1; number <= run->scene->printed.commands.count; number++) {
    ty_begin_action(&action, TYCHE_COMMAND)->command = ty_command_id(run->state.scene, number);
    uint32_t count = ty_list_command_targets(run, action.command, TYCHE_MAX_CARDS, targets);
    for (uint32_t i = 0; i < count; i++) {
      action.target = targets[i];
      if (!visit(data, &action)) return false;
    }
  }
  for (uint32_t lanes = ty_open_lanes(run); lanes; lanes &= lanes - 1) {
    ty_begin_action(&action, TYCHE_TRAVEL)->lane = ty_lowest_bit(lanes) + 1;
    if (!visit(data, &action)) return false;
  }
  return true;
}

bool tyche_each_action(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action),
                       void *data) {
  const TycheState *state = &run->state;
  TycheResult busy = ty_free_to_act(run);
  if (busy == TYCHE_QUESTION_PENDING) return each_answer(&state->question, visit, data);
  if (busy == TYCHE_BOON_PENDING) return each_boon_action(&state->boons[0], visit, data);
  if (busy) return true;
  TycheAction action;
  HandSummary hand = ty_summarise_hand(run);
  uint64_t places = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  for (; places; places &= places - 1) {
    uint32_t place = ty_lowest_bit(places);
    ty_begin_action(&action, TYCHE_DISCARD)->card = state->held[place].card.id;
    bool going_on = run->summary.hazards & ty_bit(place)
                        ? visit(data, &action)
                        : ty_each_play(run, &hand, place, visit, data);
    if (!going_on) return false;
  }
  return ty_each_scene_action(run, visit, data) &&
         (!ty_can_end_turn(run) || visit(data, ty_begin_action(&action, TYCHE_END_TURN)));
}
