#include "rules/minting.h"

#include "rules/foes.h"
#include "rules/moves.h"
#include "rules/rarity.h"

TY_INLINE_ACROSS uint32_t ty_room_for_cards(TycheReducer *reducer, uint32_t wanted) {
  const TycheState *state = &reducer->run->state;
  int64_t room = TYCHE_MAX_CARDS - (int64_t)state->future_count;
  // The cards need counting only when the space that they might fill comes near the limit.
  bool far_from_limit = state->piled_size + TYCHE_MAX_HAND + wanted <= room;
  room = far_from_limit ? wanted : room - ty_count_cards(state);
  room = ty_clamp(ty_min(room, INT32_MAX - (int64_t)state->next_id), 0, wanted);
  if (room < wanted) ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_CARDS, 0);
  return (uint32_t)room;
}

static TycheCard new_card(TycheRun *run, uint32_t template) {
  ty_note_template(run, template);
  return (TycheCard){run->state.next_id++, template};
}

bool ty_mint(TycheReducer *reducer, Minting minting) {
  TycheRun *run = reducer->run;
  TycheDestination to = ty_new_destination(run, minting.template_id, minting.to);
  // In a preview, an unknown may be of a sort that would have found room elsewhere.
  if (TY_RARELY(run->blind) && ty_is_unknown(run, (TycheCard){0, minting.template_id}))
    run->blind->doubtful = true;
  if (ty_is_full_for(run, ty_zone_at(to), NOWHERE) || !ty_room_for_cards(reducer, 1)) return false;
  TycheCard card = new_card(run, minting.template_id);
  if (minting.original) ty_copy_lasting(reducer, minting.original, card.id);
  to = ty_put(run, card, to, 0);
  ty_finish_putting(run, to);
  ty_emit(reducer, minting.event, card, to, 0, 0);
  if (ty_printed(run, card)->unique) {
    // The boon that is being chosen strikes off its own card.
    ty_withdraw_unique(reducer, card.template_id, minting.event == TYCHE_BOON_CHOSEN);
  }
  if (ty_printed(run, card)->foe) ty_enter_foe(reducer, card.id, minting.hp);
  return true;
}

void ty_add_cards(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  const TycheSetup *setup = reducer->run->setup;
  Minting minting = {effect->cards.threat ? setup->world.threat : effect->cards.template_id,
                     effect->cards.to, .event = TYCHE_CARD_ADDED};
  // One more than can fit is enough to meet the limit.
  uint32_t count =
      (uint32_t)ty_min(ty_worth(reducer, frame, &effect->select.count), TYCHE_MAX_CARDS + 1);
  if (effect->cards.hp) minting.hp = ty_max(1, ty_worth(reducer, frame, effect->cards.hp));
  uint32_t *drawn = NULL;
  if (effect->cards.pool) {
    drawn = reducer->levels[reducer->now.depth].selected.places;
    const Tiers *tiers =
        ty_eligible(reducer, ty_tiers_for(setup, effect), frame, effect->select.where);
    count = ty_room_for_cards(reducer, (uint32_t)ty_min(count, ty_tiers_count(tiers)));
    ty_weighted_draw(reducer, tiers, count, drawn);
  } else if (!minting.template_id) {
    return;
  }
  uint32_t copies = (uint32_t)ty_max(1, effect->cards.copies);
  for (uint32_t i = 0; i < count * copies && ty_goes_on(reducer, frame); i++) {
    if (drawn) minting.template_id = drawn[i / copies];
    if (!ty_mint(reducer, minting)) break;
  }
}

// The new card has the old one's progress, and is at its first intent.
static void take_over_place(TycheReducer *reducer, uint32_t place, TycheCard card) {
  TycheRun *run = reducer->run;
  TycheHeld *held = &run->state.held[place];
  *held = (TycheHeld){card, held->progress, .frozen = held->frozen, .row = held->row};
  run->summary.items &= ~ty_bit(place);
  if (ty_printed(run, card)->item) {
    held->frozen = 0;
    run->summary.frozen &= ~ty_bit(place);
    run->summary.items |= ty_bit(place);
  }
  ty_take_seat(run, held);
  reducer->now.hook_mask |= ty_bit(AT_HAZARD);
}

void ty_transform(TycheReducer *reducer, uint32_t place, uint32_t template) {
  TycheRun *run = reducer->run;
  if (run->state.next_id == INT32_MAX && !ty_room_for_cards(reducer, 1)) return;
  uint32_t old = ty_card_at(run, place).id;
  TycheCard card = new_card(run, template);
  ty_hand_over_marks(run, old, card.id);
  if (ty_is_held(place)) {
    take_over_place(reducer, place, card);
  } else {
    TycheZone zone = ty_pile_of(place);
    ty_edit_pile(&run->state, zone)[ty_pile_count(&run->state, zone) - 1 - ty_depth_of(place)] =
        card;
  }
  for (Playing *playing = reducer->now.playing; playing; playing = playing->outer) {
    if (playing->card.id == old) playing->card = card;
  }
  ty_emit(reducer, TYCHE_CARD_TRANSFORMED, card, old, 0, 0);
  if (ty_printed(run, card)->foe) ty_enter_foe(reducer, card.id, 0);
}
