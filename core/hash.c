// The digest of a run. It takes in names rather than numbers, which depend on what else is loaded.

#include "run.h"

static uint64_t absorb(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

static uint64_t absorb_name(uint64_t hash, const char *name) {
  for (; *name; name++) hash = absorb(hash, (unsigned char)*name);
  return absorb(hash, 0);
}

static uint64_t absorb_card(uint64_t hash, const TycheRun *run, TycheCard card) {
  return absorb_name(absorb(hash, card.id), run->templates[card.template_id].printed.id);
}

static uint64_t absorb_pile(uint64_t hash, const TycheRun *run, const TycheCard *cards,
                            uint32_t count) {
  for (uint32_t i = 0; i < count; i++) hash = absorb_card(hash, run, cards[i]);
  return absorb(hash, count);
}

static uint64_t absorb_boon(uint64_t hash, const TycheRun *run, const TycheBoon *boon) {
  hash = absorb_name(hash, run->setup->content->definitions.pools.items[boon->pool - 1].id);
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    hash = absorb_name(hash, run->templates[boon->offered[i]].printed.id);
  }
  hash = absorb(absorb(hash, (uint32_t)boon->choose_count), (uint32_t)boon->act_index);
  return absorb(hash, boon->to);
}

// The order of these lists means nothing, so their items are summed.
static uint64_t unordered_lists(const TycheRun *run) {
  const TycheContent *content = run->setup->content;
  const TycheState *state = &run->state;
  uint64_t sum = 0;
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    uint64_t item = absorb(absorb(1, mark->card), (uint32_t)mark->value);
    sum += absorb_name(item, ty_keyword_definition(content, mark->keyword)->id);
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    const TycheCounter *counter = &ty_counter(content, state->counters[i].id)->printed;
    if (state->counters[i].value == counter->start) continue;
    sum += absorb(absorb_name(2, counter->id), (uint32_t)state->counters[i].value);
  }
  for (uint32_t i = 0; i < state->tally_count; i++) {
    const char *id = run->templates[state->tallies[i].id].printed.id;
    sum += absorb(absorb_name(3, id), (uint32_t)state->tallies[i].value);
  }
  return sum;
}

uint64_t tyche_run_hash(const TycheRun *run) {
  const TycheState *state = &run->state;
  // clang-format off
  const int64_t numbers[] = {
      state->status, state->loss_cause, state->turn, state->act_index, state->pending_destroy,
      state->resources[TYCHE_HP], state->resources[TYCHE_ENERGY], state->resources[TYCHE_LIGHT],
      state->resources[TYCHE_HEAT], state->resources[TYCHE_BRACE], state->plays, state->progress,
      state->rewarded_act, state->refilled_without_cards, state->loss_check_due, state->next_id,
      state->future_id, state->future_count, state->rng.a, state->rng.b, state->rng.c, state->rng.d,
      state->hand_count, state->boon_count,
  };
  // clang-format on
  uint64_t hash = UINT64_C(0x7479636865);
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    hash = absorb(hash, (uint64_t)numbers[i]);
  }
  for (uint32_t i = 0; i < state->hand_count; i++) {
    const TycheHeld *held = &state->hand[i];
    hash = absorb_card(hash, run, held->card);
    hash = absorb(absorb(hash, (uint32_t)held->progress), (uint32_t)held->frozen);
  }
  hash = absorb_pile(hash, run, state->draw, state->draw_count);
  hash = absorb_pile(hash, run, state->discard, state->discard_count);
  hash = absorb_pile(hash, run, state->world, state->world_count);
  for (uint32_t i = 0; i < state->boon_count; i++) hash = absorb_boon(hash, run, &state->boons[i]);
  return absorb(hash, unordered_lists(run));
}
