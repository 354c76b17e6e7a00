#include "rules/moves.h"

#include "base/rng.h"

TycheCard ty_lift_from_pile(TycheRun *run, uint32_t place) {
  Pile pile = ty_pile(&run->state, ty_zone_of(place));
  uint32_t depth = place % TYCHE_MAX_CARDS;
  TycheCard *gap = pile.cards + --*pile.count - depth;
  TycheCard card = *gap;
  memmove(gap, gap + 1, depth * sizeof *gap);
  if (pile.seen && depth < *pile.seen) --*pile.seen;
  return card;
}

void ty_lift_all(TycheRun *run, const Selected *selected) {
  for (uint32_t i = selected->count; i-- > 0;) ty_lift(run, selected->places[i]);
}

static void put_in_hand(TycheRun *run, TycheCard card) {
  const TycheTemplate *printed = ty_printed(run, card);
  uint32_t place = run->state.hand_count++;
  run->summary.hazards |= (uint64_t)printed->hazard << place;
  run->summary.items |= (uint64_t)printed->item << place;
  run->state.hand[place] = (TycheHeld){card, 0, 0};
  ty_return_to_hand(run, card.id);
}

// The player sees where a card is put, and so knows one more if it joins those that they know.
static void update_seen(const TycheRun *run, Pile pile, TycheCard card, uint32_t depth) {
  if (depth > *pile.seen) return;
  bool concealed = ty_printed(run, card)->hazard &&
                   ty_whole_keyword(run, card, TYCHE_CONCEALED) > run->state.resources[TYCHE_LIGHT];
  *pile.seen = concealed ? depth : *pile.seen + 1;
}

static void lose_track(TycheRun *run, Pile pile) {
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the pile is a secret one
  *pile.seen = 0;
  if (TY_RARELY(run->blind)) {
    uint32_t marks = run->state.applied_count;
    ty_hide_cards(run, pile.cards, *pile.count);
    run->blind->doubtful |= run->state.applied_count != marks;
  }
}

void ty_put(TycheRun *run, TycheCard card, TycheDestination to, uint32_t above) {
  Destination destination = ty_destinations[to];
  if (destination.zone == TYCHE_IN_HAND) {
    put_in_hand(run, card);
    return;
  }
  Pile pile = ty_pile(&run->state, destination.zone);
  if (destination.zone == TYCHE_IN_EXHAUSTED && *pile.count == TYCHE_MAX_EXHAUSTED) {
    uint32_t bottom = ty_place(TYCHE_IN_EXHAUSTED, TYCHE_MAX_EXHAUSTED - 1);
    ty_leave_game(run, above < TYCHE_MAX_EXHAUSTED ? ty_lift(run, bottom).id : card.id);
    if (above >= TYCHE_MAX_EXHAUSTED) return;
  }
  uint32_t depth = destination.placing == UNDERNEATH ? *pile.count : above;
  if (destination.placing == ANYWHERE) depth = ty_below(&run->state.rng, *pile.count + 1);
  TycheCard *gap = pile.cards + (*pile.count)++ - depth;
  if (depth) memmove(gap + 1, gap, depth * sizeof *gap);
  *gap = card;
  if (destination.placing == ANYWHERE) {
    lose_track(run, pile);
  } else if (pile.seen) {
    update_seen(run, pile, card, depth);
  }
}

TY_INLINE_ACROSS void ty_shuffle(TycheRun *run, TycheZone zone) {
  Pile pile = ty_pile(&run->state, zone);
  ty_shuffle_cards(&run->state.rng, pile.cards, *pile.count);
  lose_track(run, pile);
}

TY_INLINE_ACROSS void ty_discard_cards(TycheReducer *reducer, uint64_t places) {
  if (!places) return;
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  uint32_t count = ty_count_bits(places);
  TycheCard *next = state->discard + (state->discard_count += count);
  TycheEvent *discarded = ty_emit_many(reducer, count);
  const Frame *frame = reducer->frame;
  uint64_t cards = 0;
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    TycheCard card = *--next = state->hand[ty_lowest_bit(rest)].card;
    cards |= ty_card_bit(card.id);
    ty_word_event(discarded++, frame, TYCHE_CARD_DISCARDED, card, 0, 0, 0);
  }
  for (uint32_t i = 0; TY_RARELY(cards & run->marked) && i < count; i++)
    ty_leave_hand(run, next[i].id);

  uint64_t staying = ty_bits_below(state->hand_count) & ~places;
  TycheHeld *kept = state->hand;
  for (uint64_t rest = staying; rest; rest &= rest - 1) *kept++ = state->hand[ty_lowest_bit(rest)];
  state->hand_count -= count;
  run->summary.hazards = ty_pack_bits(run->summary.hazards, staying);
  if (TY_RARELY(run->summary.frozen | run->summary.items)) {
    run->summary.frozen = ty_pack_bits(run->summary.frozen, staying);
    run->summary.items = ty_pack_bits(run->summary.items, staying);
  }
}
