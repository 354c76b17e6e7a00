#include "rules/moves.h"

#include "base/rng.h"

void ty_take_seat(TycheRun *run, TycheHeld *held) {
  const Template *template = &run->templates[held->card.template_id];
  if (run->remembered_count) ty_forget_remembered(run, held->card.id);
  held->hp = template->printed.foe ? template->printed.hp.low : 0;
}

// Puts an entry, with its marks, at that index of the array of the rows.
static TycheHeld *insert_held(TycheRun *run, TycheHeld held, uint32_t place) {
  Summary *summary = &run->summary;
  TycheSort sort = run->templates[held.card.template_id].sort;
  TycheHeld *gap = &run->state.held[place];
  if (held.row) {
    memmove(gap + 1, gap, (run->state.held_count - place) * sizeof *gap);
    summary->hazards = ty_insert_bit(summary->hazards, place);
    summary->frozen = ty_insert_bit(summary->frozen, place);
    summary->items = ty_insert_bit(summary->items, place);
    summary->beside = summary->beside << 1 | 1;
    if (held.row == TYCHE_IN_FOES) summary->foes = summary->foes << 1 | 1;
  }
  run->state.held_count++;
  summary->hazards |= (uint64_t)(sort == TYCHE_SORT_HAZARD) << place;
  summary->items |= (uint64_t)(sort == TYCHE_SORT_ITEM) << place;
  summary->frozen |= (uint64_t)(held.frozen != 0) << place;
  *gap = held;
  return gap;
}

// Only the hand keeps cards frozen.
static TycheHeld *append_to_row(TycheRun *run, TycheHeld held, TycheZone row) {
  held.row = row >= TYCHE_IN_FOES ? (uint8_t)row : 0;
  if (!held.row) return insert_held(run, held, run->state.held_count);
  uint32_t place = ty_count_bits(run->summary.beside);
  while (place && run->state.held[place - 1].row > row) place--;
  held.frozen = 0;
  return insert_held(run, held, place);
}

// The player sees where a card is put, and so knows one more if it joins those that they know.
static void update_seen(const TycheRun *run, Pile *pile, TycheCard card, uint32_t depth) {
  if (depth > pile->seen) return;
  bool concealed = ty_printed(run, card)->hazard &&
                   ty_whole_keyword(run, card, TYCHE_CONCEALED) > run->state.resources[TYCHE_LIGHT];
  pile->seen = (uint16_t)(concealed ? depth : pile->seen + 1U);
}

// The order of a pile has been decided by the generator.
static inline void lose_track(TycheRun *run, TycheZone zone) {
  Pile *pile = &run->state.piles[zone];
  pile->seen = 0;
  if (!TY_RARELY(run->blind)) return;
  if (ty_zone(run, zone)->secret) {
    uint32_t marks = run->state.applied_count;
    ty_hide_cards(run, zone, ty_edit_pile(&run->state, zone), pile->count);
    run->blind->doubtful |= run->state.applied_count != marks;
  } else if (pile->count > 1) {
    ty_meet_secret(run);
  }
}

// A dealt copy that is put in the deck is a card of its own from then on.
static void cut_from_original(TycheState *state, uint32_t card) {
  for (uint32_t i = 0; i < state->origin_count; i++) {
    if (state->origins[i].copy == card) state->origins[i] = state->origins[--state->origin_count];
  }
}

TycheDestination ty_put(TycheRun *run, TycheCard card, TycheDestination to, uint32_t above) {
  TycheState *state = &run->state;
  if (ty_zone_at(to) == TYCHE_IN_HAND && state->held_count == TYCHE_MAX_HAND)
    to = ty_overflow(run, card);
  TycheZone zone = ty_zone_at(to);
  if (ty_zone(run, zone)->row) {
    ty_take_seat(run, append_to_row(run, (TycheHeld){.card = card}, zone));
    return to;
  }
  Pile *pile = &state->piles[zone];
  uint32_t depth = to & TYCHE_UNDERNEATH ? pile->count : above;
  if (to & TYCHE_ANYWHERE) depth = ty_below(&state->rng, pile->count + 1U);
  ty_insert_in_pile(state, zone, depth, card);
  if (zone == TYCHE_IN_DECK) cut_from_original(state, card.id);
  if (to & TYCHE_ANYWHERE) {
    lose_track(run, zone);
  } else if (ty_zone(run, zone)->secret) {
    update_seen(run, pile, card, depth);
  }
  return to;
}

TY_INLINE_ACROSS void ty_shuffle(TycheRun *run, TycheZone zone) {
  ty_shuffle_cards(&run->state.rng, ty_edit_pile(&run->state, zone),
                   ty_pile_count(&run->state, zone));
  lose_track(run, zone);
}

static TycheZone zone_for(const TycheRun *run, TycheCard card, TycheDestination to) {
  return ty_zone_at(ty_destination(run, card.template_id, to));
}

// A full row takes nothing more, so the cards that come too late stay where they are.
TY_APART static void keep_those_that_fit(const TycheRun *run, Selected *selected,
                                         TycheDestination to) {
  uint32_t joining = 0; // the row
  uint32_t rising = 0;  // those of them that come out of a pile
  uint32_t kept = 0;
  for (uint32_t i = 0; i < selected->count; i++) {
    uint32_t place = selected->places[i];
    TycheZone zone = zone_for(run, selected->cards[i], to);
    if (ty_zone(run, zone)->row && ty_zone_of(run, place) != zone) {
      uint32_t room = (uint32_t)ty_zone(run, zone)->size - ty_count_bits(ty_row_places(run, zone));
      bool rises = !ty_is_held(place);
      if (joining == room || (rises && run->state.held_count + rising == TYCHE_MAX_HAND)) continue;
      joining++;
      rising += rises;
    }
    selected->places[kept] = place;
    selected->cards[kept++] = selected->cards[i];
  }
  selected->count = kept;
}

// From row to row, a card keeps its marks.
static void change_row(TycheRun *run, uint32_t card, TycheZone row) {
  uint32_t place = ty_held_place(run, card);
  TycheHeld held = run->state.held[place];
  ty_close_gap(run, place);
  append_to_row(run, held, row);
}

static void announce_move(TycheReducer *reducer, const EffectKind *kind, TycheCard card,
                          TycheDestination went, bool from_hand) {
  if (kind->has_event) {
    ty_emit_card(reducer, kind->event, card);
  } else if (ty_zone_at(went) == TYCHE_IN_EXHAUSTED) {
    ty_emit_card(reducer, TYCHE_CARD_EXHAUSTED, card);
  } else if (from_hand && ty_zone_at(went) == TYCHE_IN_DISCARD) {
    ty_emit_card(reducer, TYCHE_CARD_DISCARDED, card);
  } else {
    ty_emit(reducer, TYCHE_CARD_MOVED, card, went, 0, 0);
  }
}

void ty_move_cards(TycheReducer *reducer, Selected *selected, TycheDestination to,
                   const EffectKind *kind) {
  TycheRun *run = reducer->run;
  TycheZone zone = ty_zone_at(to);
  uint64_t hand = ty_hand_places(run);
  bool to_rows = ty_zone(run, zone)->row || zone == TYCHE_IN_DECK;
  if (to_rows && zone != TYCHE_IN_HAND) keep_those_that_fit(run, selected, to);
  for (uint32_t i = selected->count; i-- > 0;) {
    bool stays_in_rows = to_rows && ty_is_held(selected->places[i]) &&
                         ty_zone(run, zone_for(run, selected->cards[i], to))->row;
    if (!stays_in_rows) ty_lift(run, selected->places[i]);
  }
  // An overflowing hand sends cards and hazards to different piles, so each sort has its own count.
  uint32_t above[2] = {0};
  for (uint32_t i = 0; i < selected->count; i++) {
    TycheCard card = selected->cards[i];
    uint32_t place = selected->places[i];
    TycheDestination went = ty_destination(run, card.template_id, to);
    if (ty_is_held(place) && ty_zone(run, ty_zone_at(went))->row) {
      change_row(run, card.id, ty_zone_at(went));
    } else {
      uint32_t *count = &above[zone == TYCHE_IN_HAND && ty_printed(run, card)->hazard];
      went = ty_put(run, card, went, *count);
      *count += !ty_zone(run, ty_zone_at(went))->row;
    }
    announce_move(reducer, kind, card, went, ty_is_held(place) && (hand >> place & 1));
  }
  ty_finish_putting(run, to);
}

void ty_reorder(TycheRun *run, uint32_t card, uint32_t place) {
  uint32_t from = ty_held_place(run, card);
  TycheHeld held = run->state.held[from];
  uint32_t first = ty_lowest_bit(ty_row_places(run, held.row));
  ty_close_gap(run, from);
  insert_held(run, held, first + place - 1);
}

TY_INLINE_ACROSS void ty_discard_cards(TycheReducer *reducer, uint64_t places) {
  if (!places) return;
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  uint32_t count = ty_count_bits(places);
  TycheCard *next = ty_extend_pile(state, TYCHE_IN_DISCARD, count) + count;
  TycheEvent *discarded = ty_emit_many(reducer, count);
  const Frame *frame = reducer->frame;
  uint64_t cards = 0;
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    TycheCard card = *--next = state->held[ty_lowest_bit(rest)].card;
    cards |= ty_card_bit(card.id);
    ty_fill_event(discarded++, frame, TYCHE_CARD_DISCARDED, card, 0, 0, 0);
  }
  for (uint32_t i = 0; TY_RARELY(cards & run->marked) && i < count; i++)
    ty_leave_row(run, next[i].id);

  // The places before the first that leaves stay as they are.
  uint64_t staying = ty_bits_below(state->held_count) & ~places;
  uint64_t moving = staying & -(places & -places);
  state->held_count -= count;
  if (!moving) return;
  TycheHeld *kept = state->held + ty_lowest_bit(places);
  for (; moving; moving &= moving - 1) *kept++ = state->held[ty_lowest_bit(moving)];
  run->summary.hazards = ty_pack_bits(run->summary.hazards, staying);
  if (TY_RARELY(run->summary.frozen | run->summary.items)) {
    run->summary.frozen = ty_pack_bits(run->summary.frozen, staying);
    run->summary.items = ty_pack_bits(run->summary.items, staying);
  }
}
