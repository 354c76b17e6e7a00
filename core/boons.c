#include "boons.h"

#include <string.h>

#include "rarity.h"
#include "zones.h"

// `boon` comes with the number of templates wanted in `offered_count`.
static void queue_boon(TycheReducer *reducer, const Tiers *cards, TycheBoon boon) {
  TycheState *state = &reducer->run->state;
  if (ty_tiers_empty(cards)) return;
  if (state->boon_count == TYCHE_MAX_BOONS) {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_BOONS, 0);
    return;
  }
  boon.offered_count = ty_weighted_draw(reducer, cards, reducer->run->setup->modifiers.rarity_bonus,
                                        boon.offered_count, boon.offered);
  state->boons[state->boon_count++] = boon;
  reducer->offers[reducer->offer_count] = boon;
  ty_emit_plain(reducer, TYCHE_BOON_OFFERED, reducer->offer_count++, 0);
}

void ty_offer_boon(TycheReducer *reducer, const TycheEffect *effect) {
  TycheBoon boon = {effect->pool, effect->choose_count, .act_index = -1, .to = effect->to,
                    .offered_count = (uint32_t)effect->offered_count};
  queue_boon(reducer, &reducer->run->setup->content->pools[effect->pool - 1].cards, boon);
}

void ty_offer_act_boons(TycheReducer *reducer) {
  const TycheSetup *setup = reducer->run->setup;
  const TycheActBoon *reward = &setup->modifiers.act_boon;
  TycheState *state = &reducer->run->state;
  while (state->rewarded_act < state->act_index) {
    state->rewarded_act++;
    if (!reward->pool) continue;
    TycheBoon boon = {reward->pool, reward->choose_count, .act_index = state->rewarded_act,
                      .to = TYCHE_TO_HAND, .offered_count = (uint32_t)reward->offered_count};
    queue_boon(reducer, &setup->act_boons, boon);
  }
}

void ty_choose_boon(TycheReducer *reducer, uint32_t template) {
  TycheState *state = &reducer->run->state;
  TycheBoon *boon = &state->boons[0];
  if (ty_room_for_card(reducer)) ty_mint(reducer, template, boon->to, TYCHE_BOON_CHOSEN);

  uint32_t kept = 0;
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    if (boon->offered[i] != template) boon->offered[kept++] = boon->offered[i];
  }
  boon->offered_count = kept;
  if (--boon->choose_count == 0 || !kept) {
    memmove(boon, boon + 1, --state->boon_count * sizeof *boon);
  }
}
