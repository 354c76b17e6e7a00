// The digest of a run. It takes in names rather than numbers, which depend on what else is loaded.
// The list of fields sends each to its digest_NAME. One that a game leaves unused adds nothing, so
// new fields do not change the hashes of old games.

#include "state/fields.h"
#include "state/places.h"

typedef struct {
  const TycheRun *run;
  const TycheState *state;
  uint64_t hash;
  uint64_t sum; // of the items of lists whose order means nothing
} Digest;

static uint64_t absorb(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

static uint64_t absorb_name(uint64_t hash, const char *name) {
  for (; *name; name++) hash = absorb(hash, (unsigned char)*name);
  return absorb(hash, 0);
}

static void digest_number(Digest *digest, int64_t number) {
  digest->hash = absorb(digest->hash, (uint64_t)number);
}

static void digest_template(Digest *digest, uint32_t template) {
  digest->hash = absorb_name(digest->hash, digest->run->templates[template].printed.id);
}

static void digest_card(Digest *digest, TycheCard card) {
  digest_number(digest, card.id);
  digest_template(digest, card.template_id);
}

#define digest_with_its_list(digest, count)
#define digest_knowledge(digest, seen) // what the player has seen changes nothing that happens

static void digest_resources(Digest *digest, const int32_t *resources) {
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) digest_number(digest, resources[id]);
}

static void digest_generator(Digest *digest, TycheRng rng) {
  const uint32_t words[] = {rng.a, rng.b, rng.c, rng.d};
  for (size_t i = 0; i < TY_LENGTH(words); i++) digest_number(digest, words[i]);
}

static void digest_hand(Digest *digest, const TycheHeld *hand, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    digest_card(digest, hand[i].card);
    digest_number(digest, hand[i].progress);
    digest_number(digest, hand[i].frozen);
  }
}

static void digest_pile(Digest *digest, const TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) digest_card(digest, cards[i]);
  digest_number(digest, count);
}

// Where no declared effect or quantity reads the pile, its cards have simply left the game.
static void digest_exhausted(Digest *digest, const TycheCard *cards, uint32_t count) {
  if (digest->run->setup->reach.reads_exhausted) digest_pile(digest, cards, count);
}

// A card that ends the run is left resolving, but nothing more can come of it.
static void digest_resolving(Digest *digest, const TycheCard *cards, uint32_t count) {
  if (digest->state->question.kind) digest_pile(digest, cards, count);
}

static void digest_boons(Digest *digest, const TycheBoon *boons, uint32_t count) {
  const TychePool *pools = digest->run->setup->content->definitions.pools.items;
  for (const TycheBoon *boon = boons; boon < boons + count; boon++) {
    digest->hash = absorb_name(digest->hash, pools[boon->pool - 1].id);
    for (uint32_t i = 0; i < boon->offered_count; i++) digest_template(digest, boon->offered[i]);
    digest_number(digest, (uint32_t)boon->choose_count);
    digest_number(digest, (uint32_t)boon->act_index);
    digest_number(digest, boon->to);
    if (boon->optional) digest_number(digest, 1);
  }
}

static void digest_applied(Digest *digest, const TycheApplied *marks, uint32_t count) {
  const TycheContent *content = digest->run->setup->content;
  for (const TycheApplied *mark = marks; mark < marks + count; mark++) {
    uint64_t item = absorb(absorb(1, mark->card), (uint32_t)mark->value);
    digest->sum += absorb_name(item, ty_keyword_definition(content, mark->keyword)->id);
  }
}

static void digest_counters(Digest *digest, const TycheEntry *counters, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const TycheCounter *counter = &ty_counter(digest->run->setup->content, counters[i].id)->printed;
    if (counters[i].value == counter->start) continue;
    digest->sum += absorb(absorb_name(2, counter->id), (uint32_t)counters[i].value);
  }
}

static void digest_tallies(Digest *digest, const TycheEntry *tallies, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const char *id = digest->run->templates[tallies[i].id].printed.id;
    digest->sum += absorb(absorb_name(3, id), (uint32_t)tallies[i].value);
  }
}

static void digest_intents(Digest *digest, const TycheEntry *intents, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    digest->sum += absorb(absorb(4, intents[i].id), (uint32_t)intents[i].value);
  }
}

// A set's order means nothing.
static void digest_picks(Digest *digest, const TychePick *picks, uint32_t count,
                         const uint32_t *picked) {
  for (uint32_t i = 0; i < count; i++) {
    uint64_t set = 0;
    for (uint32_t n = 0; n < picks[i].count; n++) set += absorb(5, *picked++);
    digest->hash = absorb(absorb(digest->hash, picks[i].branch), set);
  }
}

static uint64_t hash_state(const TycheRun *run, const TycheState *state);

// All else about a question follows from the steps that led to it.
static void digest_question(Digest *digest, const TycheQuestion *question) {
  if (!question->kind) return;
  const Pending *pending = &digest->run->pending;
  const TycheAction *action = &pending->action;
  digest->hash = absorb(digest->hash, hash_state(digest->run, &pending->before));
  digest_number(digest, action->type);
  digest_number(digest, action->card);
  digest_number(digest, action->target);
  digest_template(digest, action->template_id);
  digest_picks(digest, action->picks, action->pick_count, action->picked);
  digest_picks(digest, pending->answers.answers, pending->answers.answer_count,
               pending->answers.picked);
}

static uint64_t hash_state(const TycheRun *run, const TycheState *state) {
  Digest digest = {run, state, UINT64_C(0x7479636865), 0};
#define WHOLE(field, name, secrecy) digest_##name(&digest, state->field);
#define USED(field, count, name, secrecy) digest_##name(&digest, state->field, state->count);
#define IN_PLACE(field, name, secrecy) digest_##name(&digest, &state->field);
  TY_STATE_FIELDS(WHOLE, WHOLE, USED, IN_PLACE)
  return absorb(digest.hash, digest.sum);
}

uint64_t tyche_run_hash(const TycheRun *run) {
  return hash_state(run, &run->state);
}
