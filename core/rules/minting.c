#include "rules/minting.h"

#include "rules/moves.h"

static bool refuse_card(TycheReducer *reducer) {
  ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_CARDS, 0);
  return false;
}

bool ty_room_besides(TycheReducer *reducer, uint32_t coming) {
  const TycheState *state = &reducer->run->state;
  return (ty_count_live(state) + state->future_count + coming < TYCHE_MAX_CARDS &&
          state->next_id < INT32_MAX) ||
         refuse_card(reducer);
}

static TycheCard new_card(TycheRun *run, uint32_t template) {
  ty_bear(run, &run->templates[template].bearing);
  return (TycheCard){run->state.next_id++, template};
}

void ty_mint(TycheReducer *reducer, uint32_t template, TycheDestination to, TycheEventType event,
             uint32_t original) {
  TycheRun *run = reducer->run;
  TycheCard card = new_card(run, template);
  const TycheTemplate *printed = ty_printed(run, card);
  if (to == TYCHE_TO_HOME) to = printed->hazard ? TYCHE_TO_WORLD : TYCHE_TO_DISCARD;
  to = ty_destination(run, card, printed->item ? TYCHE_TO_HAND : to);
  if (original) ty_copy_lasting(reducer, original, card.id);
  ty_put(run, card, to, 0);
  ty_finish_putting(run, to);
  ty_emit(reducer, event, card, to, 0, 0);
}

void ty_transform(TycheReducer *reducer, uint32_t place, uint32_t template) {
  TycheRun *run = reducer->run;
  if (run->state.next_id == INT32_MAX && !refuse_card(reducer)) return;
  uint32_t old = ty_card_at(run, place).id;
  TycheCard card = new_card(run, template);
  if (ty_is_in_hand(place)) {
    TycheHeld *held = &run->state.hand[place];
    held->card = card;
    run->summary.items &= ~ty_bit(place);
    if (ty_printed(run, card)->item) {
      held->frozen = 0;
      run->summary.frozen &= ~ty_bit(place);
      run->summary.items |= ty_bit(place);
    }
    reducer->now.hook_mask |= ty_bit(AT_HAZARD);
  } else {
    Pile pile = ty_pile(&run->state, ty_zone_of(place));
    pile.cards[*pile.count - 1 - place % TYCHE_MAX_CARDS] = card;
  }
  for (Playing *playing = reducer->now.playing; playing; playing = playing->outer) {
    if (playing->card.id == old) playing->card = card;
  }
  ty_hand_over_marks(run, old, card.id);
  ty_emit(reducer, TYCHE_CARD_TRANSFORMED, card, old, 0, 0);
}
