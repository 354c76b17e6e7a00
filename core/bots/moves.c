#include "bots/moves.h"

#include "bots/answers.h"
#include "bots/random.h"
#include "queries/listing.h"

enum {
  MOVES_PER_CARD = 24,
  MAX_ANSWERS = TYCHE_MAX_OFFERED + 1,
  PATIENCE = 50, // plays in a turn, after which it must be a loop that is getting nowhere
};

static TycheAction *add_move(Moves *moves, TycheActionType type, uint32_t place) {
  Move *move = &moves->list[moves->count++];
  move->place = place;
  move->action.type = type;
  move->action.card = move->action.target = move->action.template_id = move->action.pick_count = 0;
  return &move->action;
}

typedef struct {
  Moves *moves;
  uint32_t place, end;
} Room;

static bool add_listed(void *data, const TycheAction *action) {
  Room *room = data;
  if (room->moves->count == room->end) return false;
  ty_copy_action(add_move(room->moves, action->type, room->place), action);
  return true;
}

static void add_plays(Room room, const TycheRun *run, const HandSummary *hand, TycheRng *rng) {
  Moves *moves = room.moves;
  uint32_t first = moves->count;
  if (ty_each_play(run, hand, room.place, add_listed, &room)) return;
  for (moves->count = first; moves->count < room.end;) {
    ty_random_use(run, hand, room.place, rng, add_move(moves, TYCHE_PLAY, room.place));
  }
}

static bool has_applied(const TycheState *state, uint32_t place) {
  for (uint32_t i = 0; i < state->applied_count; i++) {
    if (state->applied[i].card == state->hand[place].card.id) return true;
  }
  return false;
}

// The first of some cards in hand that is just like the one at `place`.
static uint32_t first_copy(const TycheState *state, uint64_t cards, uint32_t place) {
  for (; cards; cards &= cards - 1) {
    uint32_t other = ty_lowest_bit(cards);
    if (state->hand[other].card.template_id == state->hand[place].card.template_id &&
        !has_applied(state, other) && !has_applied(state, place)) {
      return other;
    }
  }
  return place;
}

void ty_list_moves(Moves *moves, const TycheRun *run, TycheRng *rng) {
  const TycheState *state = &run->state;
  moves->count = 0;
  if (state->question.kind || state->boon_count) {
    if (tyche_each_action(run, add_listed, &(Room){moves, NOWHERE, MAX_ANSWERS})) return;
    for (moves->count = 0; moves->count < MAX_ANSWERS;) {
      ty_random_answer(rng, run, add_move(moves, TYCHE_ANSWER, NOWHERE));
    }
    return;
  }
  add_move(moves, TYCHE_END_TURN, NOWHERE);
  HandSummary hand = ty_summarise_hand(run);
  uint64_t usable = ty_usable_places(run, &hand, state->resources[TYCHE_ENERGY]);
  if (state->plays >= PATIENCE) usable &= run->summary.hazards;
  uint64_t distinct = 0;
  for (; usable; usable &= usable - 1) {
    uint32_t place = ty_lowest_bit(usable);
    moves->copies[place] = 0;
    if (run->summary.hazards & ty_bit(place)) {
      add_move(moves, TYCHE_DISCARD, place)->card = state->hand[place].card.id;
      continue;
    }
    uint32_t first = first_copy(state, distinct, place);
    distinct |= ty_bit(first);
    moves->copies[first]++;
  }
  for (uint32_t left = ty_count_bits(distinct); left; left--, distinct &= distinct - 1) {
    uint32_t share = (uint32_t)ty_min(MOVES_PER_CARD, (MAX_MOVES - moves->count) / left);
    add_plays((Room){moves, ty_lowest_bit(distinct), moves->count + share}, run, &hand, rng);
  }
}
