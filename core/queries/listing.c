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
  uint32_t place = ty_place_in_hand(run, card);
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
  const TycheDecision *decision = &picking->way->decisions[index];
  uint32_t count = picking->count[index];
  listing->action.picks[index] = (TychePick){decision->branch, count};
  if (count >= decision->min && !list_picks(listing, index + 1, 0)) return false;
  for (uint32_t i = from; count < decision->max && i < decision->candidate_count; i++) {
    if (!ty_take(picking, index, i)) continue;
    listing->action.picked[listing->picked_count++] = tyche_candidate(listing->run, decision, i).id;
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
  listing.action.type = TYCHE_PLAY;
  listing.action.card = run->state.hand[place].card.id;
  listing.action.template_id = listing.picked_count = 0;
  return each_way(run, hand, place, list_way, &listing);
}

// Lists each way to finish an answer's set from the candidate `from` on.
static bool list_sets(const TycheQuestion *question, uint32_t from, TycheAction *action,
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

static bool each_answer(const TycheQuestion *question,
                        bool (*visit)(void *data, const TycheAction *action), void *data) {
  TycheAction action = {TYCHE_ANSWER, .pick_count = 1};
  if (question->kind == TYCHE_ASKS_CARDS) return list_sets(question, 0, &action, visit, data);
  for (uint32_t i = 0; i < question->choice_count; i++) {
    action.picks[0].branch = question->choices[i];
    if (!visit(data, &action)) return false;
  }
  return true;
}

bool tyche_each_action(const TycheRun *run, bool (*visit)(void *data, const TycheAction *action),
                       void *data) {
  const TycheState *state = &run->state;
  if (state->status != TYCHE_PLAYING) return true;
  if (state->question.kind) return each_answer(&state->question, visit, data);
  if (state->boon_count) {
    for (uint32_t i = 0; i < state->boons[0].offered_count; i++) {
      TycheAction choice = {TYCHE_CHOOSE_BOON, .template_id = state->boons[0].offered[i]};
      if (!visit(data, &choice)) return false;
    }
    return !state->boons[0].optional || visit(data, &(TycheAction){.type = TYCHE_SKIP_BOON});
  }
  HandSummary hand = ty_summarise_hand(run);
  uint64_t places = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  for (; places; places &= places - 1) {
    uint32_t place = ty_lowest_bit(places);
    bool going_on =
        run->summary.hazards & ty_bit(place)
            ? visit(data, &(TycheAction){TYCHE_DISCARD, .card = state->hand[place].card.id})
            : ty_each_play(run, &hand, place, visit, data);
    if (!going_on) return false;
  }
  return visit(data, &(TycheAction){.type = TYCHE_END_TURN});
}
