#include "rules/offers.h"

#include "queries/destinations.h"
#include "queries/interception.h"
#include "rules/minting.h"
#include "rules/questions.h"
#include "rules/rarity.h"
#include "rules/resources.h"

static void note_offering(TycheReducer *reducer, uint32_t template, bool taken) {
  if (reducer->now.offering_count == MAX_OFFERINGS) return;
  reducer->offerings[reducer->now.offering_count++] = (Offering){template, taken};
}

static uint32_t draw_offer(TycheReducer *reducer, const Tiers *cards, uint32_t wanted,
                           uint32_t *offered) {
  uint32_t count = ty_weighted_draw(reducer, cards, wanted, offered);
  for (uint32_t i = 0; i < count; i++) note_offering(reducer, offered[i], false);
  return count;
}

static void strike_off(uint32_t *offered, uint32_t *count, uint32_t index) {
  memmove(offered + index, offered + index + 1, (--*count - index) * sizeof *offered);
}

// `boon` comes with the number of templates wanted in `offered_count`.
static void queue_boon(TycheReducer *reducer, const Tiers *cards, TycheBoon boon) {
  TycheState *state = &reducer->run->state;
  const Progress *now = &reducer->now;
  if (!ty_tiers_count(cards)) return;
  if (state->boon_count == TYCHE_MAX_BOONS || now->offer_count == MAX_BOON_EVENTS ||
      now->offer_count - now->earlier_offers == TYCHE_MAX_BOONS) {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_BOONS, 0);
    return;
  }
  boon.offered_count = draw_offer(reducer, cards, boon.offered_count, boon.offered);
  state->boons[state->boon_count++] = boon;
  reducer->offers[reducer->now.offer_count] = boon;
  ty_emit_plain(reducer, TYCHE_BOON_OFFERED, reducer->now.offer_count++, 0);
}

static const Tiers *cards_on_offer(TycheReducer *reducer, const Frame *frame,
                                   const TycheEffect *effect) {
  return ty_eligible(reducer, ty_tiers_for(reducer->run->setup, effect), frame,
                     effect->select.where);
}

void ty_offer_boon(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  TycheBoon boon = {
      ty_hero_pool(reducer->run->setup, effect->cards.pool),
      (int32_t)ty_clamp(ty_worth(reducer, frame, &effect->select.count), 1, INT32_MAX),
      .act_index = -1,
      .to = effect->cards.to,
      .offered_count = (uint32_t)effect->cards.offered_count,
      .optional = effect->cards.optional};
  queue_boon(reducer, cards_on_offer(reducer, frame, effect), boon);
}

TY_INLINE_ACROSS void ty_offer_act_boons(TycheReducer *reducer) {
  const TycheSetup *setup = reducer->run->setup;
  const TycheActBoon *reward = &setup->modifiers.act_boon;
  TycheState *state = &reducer->run->state;
  while (state->rewarded_act < state->act_index) {
    state->rewarded_act++;
    if (!reward->pool) continue;
    TycheBoon boon = {reward->pool,
                      reward->choose_count,
                      .act_index = state->rewarded_act,
                      .to = TYCHE_TO_HAND,
                      .offered_count = (uint32_t)reward->offered_count,
                      .optional = reward->optional};
    queue_boon(reducer, ty_eligible(reducer, &setup->act_boons, reducer->frame, NULL), boon);
  }
}

static void end_boon(TycheState *state) {
  memmove(state->boons, state->boons + 1, --state->boon_count * sizeof *state->boons);
}

void ty_choose_boon(TycheReducer *reducer, uint32_t template) {
  TycheBoon *boon = &reducer->run->state.boons[0];
  // A boon may wait past the end of its scene, and be chosen where no hand is dealt.
  bool is_kept =
      reducer->run->scene->printed.has_turns || ty_zone_at(boon->to) >= TYCHE_FIRST_MOD_ZONE;
  ty_mint(reducer, (Minting){template, is_kept ? boon->to : 0, .event = TYCHE_BOON_CHOSEN});
  for (uint32_t i = boon->offered_count; i-- > 0;) {
    if (boon->offered[i] == template) strike_off(boon->offered, &boon->offered_count, i);
  }
  if (--boon->choose_count == 0 || !boon->offered_count) end_boon(&reducer->run->state);
}

void ty_skip_boon(TycheReducer *reducer) {
  ty_emit_plain(reducer, TYCHE_BOON_SKIPPED, reducer->run->state.boons[0].pool, 0);
  end_boon(&reducer->run->state);
}

// Returns the number of the template to take, or 0 for none. `price` gets what that costs.
static uint32_t ask_which(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                          TycheIds offered, int64_t *price) {
  const TycheRun *run = reducer->run;
  uint32_t currency = effect->cards.currency;
  Question *question = ty_open_question(reducer, frame, effect, TYCHE_ASKS_BRANCH);
  if (effect->cards.optional || currency) question->choices[question->choice_count++] = 0;
  for (uint32_t i = 0; i < offered.count; i++) {
    TycheCard card = {0, offered.items[i]};
    TycheDestination to = ty_new_destination(run, card.template_id, effect->cards.to);
    question->offered[question->offered_count++] = card.template_id;
    question->prices[i] =
        currency ? ty_intercepted_price(run, ty_printed(run, card)->price, currency, card, 0) : 0;
    if (currency && question->prices[i] > ty_spendable(run, currency)) continue;
    if (!ty_is_full_for(run, ty_zone_at(to), NOWHERE))
      question->choices[question->choice_count++] = i + 1;
  }
  if (run->blind && offered.count && currency &&
      ty_is_unknown(run, (TycheCard){0, *offered.items})) {
    ty_meet_secret(run);
  }
  ty_charge_readers(reducer, currency ? offered.count : 0);
  uint32_t number = ty_ask_branch(reducer);
  *price = number ? question->prices[number - 1] : 0;
  return number;
}

void ty_offer(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  uint32_t offered[TYCHE_MAX_OFFERED];
  uint32_t count = draw_offer(reducer, cards_on_offer(reducer, frame, effect),
                              (uint32_t)effect->cards.offered_count, offered);
  int32_t given = 0;
  for (int64_t most = ty_worth(reducer, frame, &effect->select.count); given < most; given++) {
    int64_t price = 0;
    uint32_t number = ask_which(reducer, frame, effect, (TycheIds){offered, count}, &price);
    if (!number || !ty_room_for_cards(reducer, 1)) break;
    // A bot may have replayed the action with other luck, and the offer is the one that was shown.
    memcpy(offered, reducer->run->state.question.offered, count * sizeof *offered);
    uint32_t template = offered[number - 1];
    strike_off(offered, &count, number - 1);
    if (price) ty_add_resource(reducer, effect->cards.currency, -price);
    note_offering(reducer, template, true);
    ty_mint(reducer, (Minting){template, effect->cards.to, .event = TYCHE_CARD_ADDED});
  }
  frame->scope.selected = given;
}
