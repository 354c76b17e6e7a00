#include "rules/offers.h"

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
  if (ty_tiers_empty(cards)) return;
  if (state->boon_count == TYCHE_MAX_BOONS || reducer->now.offer_count == TYCHE_MAX_BOONS) {
    ty_emit_plain(reducer, TYCHE_LIMIT_REACHED, TYCHE_LIMIT_BOONS, 0);
    return;
  }
  boon.offered_count = draw_offer(reducer, cards, boon.offered_count, boon.offered);
  state->boons[state->boon_count++] = boon;
  reducer->offers[reducer->now.offer_count] = boon;
  ty_emit_plain(reducer, TYCHE_BOON_OFFERED, reducer->now.offer_count++, 0);
}

void ty_offer_boon(TycheReducer *reducer, const TycheEffect *effect) {
  TycheBoon boon = {effect->pool,
                    effect->choose_count,
                    .act_index = -1,
                    .to = effect->to,
                    .offered_count = (uint32_t)effect->offered_count,
                    .optional = effect->optional};
  queue_boon(reducer, ty_tiers(reducer->run->setup->content, effect->pool, false), boon);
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
    queue_boon(reducer, &setup->act_boons, boon);
  }
}

static void end_boon(TycheState *state) {
  memmove(state->boons, state->boons + 1, --state->boon_count * sizeof *state->boons);
}

void ty_choose_boon(TycheReducer *reducer, uint32_t template) {
  TycheBoon *boon = &reducer->run->state.boons[0];
  if (ty_room_for_card(reducer)) ty_mint(reducer, template, boon->to, TYCHE_BOON_CHOSEN, 0);
  for (uint32_t i = boon->offered_count; i-- > 0;) {
    if (boon->offered[i] == template) strike_off(boon->offered, &boon->offered_count, i);
  }
  if (--boon->choose_count == 0 || !boon->offered_count) end_boon(&reducer->run->state);
}

void ty_skip_boon(TycheReducer *reducer) {
  ty_emit_plain(reducer, TYCHE_BOON_SKIPPED, reducer->run->state.boons[0].pool, 0);
  end_boon(&reducer->run->state);
}

// Returns the number of the template to take, or 0 for none.
static uint32_t ask_which(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect,
                          const uint32_t *offered, uint32_t count) {
  const TycheRun *run = reducer->run;
  TycheQuestion *question = ty_open_question(reducer, frame, effect, TYCHE_ASKS_BRANCH);
  int32_t purse = effect->currency ? ty_resource(run, effect->currency) : INT32_MAX;
  if (effect->optional || effect->currency) question->choices[question->choice_count++] = 0;
  for (uint32_t i = 0; i < count; i++) {
    question->offered[question->offered_count++] = offered[i];
    if (run->templates[offered[i]].printed.price > purse) continue;
    question->choices[question->choice_count++] = i + 1;
  }
  if (run->blind && count && effect->currency && ty_is_unknown(run, (TycheCard){0, offered[0]})) {
    ty_meet_secret(run);
  }
  return ty_ask_branch(reducer);
}

void ty_run_offer(TycheReducer *reducer, Frame *frame, const TycheEffect *effect) {
  const TycheRun *run = reducer->run;
  uint32_t offered[TYCHE_MAX_OFFERED];
  uint32_t count = draw_offer(reducer, ty_tiers(run->setup->content, effect->pool, false),
                              (uint32_t)effect->offered_count, offered);
  int32_t given = 0;
  for (; given < effect->count; given++) {
    uint32_t number = ask_which(reducer, frame, effect, offered, count);
    if (!number || !ty_room_for_card(reducer)) break;
    uint32_t template = offered[number - 1];
    strike_off(offered, &count, number - 1);
    if (effect->currency) {
      ty_add_resource(reducer, effect->currency, -run->templates[template].printed.price);
    }
    note_offering(reducer, template, true);
    ty_mint(reducer, template, effect->to, TYCHE_CARD_ADDED, 0);
  }
  frame->scope.selected = given;
}
