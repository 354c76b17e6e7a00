#include "rules/dealing.h"

#include "rules/drawing.h"
#include "rules/minting.h"
#include "rules/moves.h"

static void lift_innate_cards(TycheRun *run) {
  TycheCard *pile = ty_edit_pile(&run->state, TYCHE_IN_DRAW);
  uint32_t top = ty_pile_count(&run->state, TYCHE_IN_DRAW); // the lifted cards lie from here up
  for (uint32_t above = top; above > 0; above--) {
    TycheCard card = pile[above - 1];
    if (!run->templates[card.template_id].printed.innate) continue;
    memmove(&pile[above - 1], &pile[above], (top - above) * sizeof card);
    pile[--top] = card;
  }
}

// They are taken in the order minted.
static void take_items(TycheRun *run, TycheZone deck) {
  for (uint32_t depth = 0; depth < ty_pile_count(&run->state, deck);) {
    uint32_t place = ty_place(deck, depth);
    if (ty_printed(run, ty_card_at(run, place))->item) {
      ty_put(run, ty_lift(run, place), TYCHE_TO_HAND, 0);
    } else {
      depth++;
    }
  }
}

void ty_mint_deck(TycheRun *run) {
  const TycheSetup *setup = run->setup;
  TycheState *state = &run->state;
  TycheZone deck = state->between_scenes ? TYCHE_IN_DECK : TYCHE_IN_DRAW;
  uint32_t count = setup->act_start[0];
  TycheCard *cards = ty_extend_pile(state, deck, count);
  for (uint32_t i = 0; i < count; i++) cards[count - 1 - i] = (TycheCard){i + 1, setup->minted[i]};
  state->future_id = count + 1;
  state->future_count = setup->act_start[setup->world.acts.count] - count;
  state->next_id = state->future_id + state->future_count;
  if (!setup->deck_is_plain) take_items(run, deck);
  if (deck == TYCHE_IN_DECK) return;

  ty_shuffle(run, TYCHE_IN_DRAW);
  if (!setup->deck_is_plain) lift_innate_cards(run);
  if (state->future_count) ty_bring_act(run, 0);
}

// A preview hides the whole of a shuffled pile, and so cannot tell which cards are innate.
void ty_deal_copies(TycheReducer *reducer) {
  TycheRun *run = reducer->run;
  TycheState *state = &run->state;
  uint32_t count = ty_room_for_cards(reducer, ty_pile_count(state, TYCHE_IN_DECK));
  TycheCard *copies = ty_extend_pile(state, TYCHE_IN_DRAW, count);
  const TycheCard *original =
      ty_pile_cards(state, TYCHE_IN_DECK) + ty_pile_count(state, TYCHE_IN_DECK);
  uint32_t first_id = state->next_id;
  bool has_innate = false;
  for (uint32_t i = 0; i < count; i++) {
    original--;
    copies[i] = (TycheCard){first_id + i, original->template_id};
    state->origins[i] = (Origin){first_id + i, original->id};
    has_innate |= ty_printed(run, *original)->innate;
  }
  state->next_id += count;
  state->origin_count = count;
  for (uint32_t i = 0; state->applied_count && i < count; i++) {
    Origin origin = state->origins[i];
    if (ty_may_be_marked(run, origin.original))
      ty_copy_lasting(reducer, origin.original, origin.copy);
  }
  ty_shuffle(run, TYCHE_IN_DRAW);
  if (has_innate) lift_innate_cards(run);
}
