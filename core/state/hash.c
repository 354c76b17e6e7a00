// The digest of a run. It takes in names rather than numbers, which depend on what else is loaded.
// The list of fields sends each to its digest_NAME.

#include "state/fields.h"
#include "state/places.h"

typedef struct {
  const TycheRun *run;
  const TycheContent *content;
  const TycheState *state;
  uint64_t hash;
  uint64_t sum; // of the items of lists whose order means nothing, or follows their numbers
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

static void digest_name(Digest *digest, const char *name) {
  digest->hash = absorb_name(digest->hash, name);
}

// Adds a named item to the sum. `list` tells its list from the others.
static void digest_item(Digest *digest, const char *list, const char *name, uint64_t value) {
  digest->sum += absorb(absorb_name(absorb_name(0, list), name), value);
}

static void digest_template(Digest *digest, uint32_t template) {
  digest_name(digest, digest->content->templates[template].printed.id);
}

static void digest_scene(Digest *digest, uint32_t scene) {
  digest_name(digest, digest->content->scenes[scene].printed.id);
}

#define digest_with_its_list(digest, count)
#define digest_with_its_pile(digest, cards, count)
#define digest_wording(digest, text, size) // so that translating or editing a text changes no hash

static void digest_resources(Digest *digest, const int64_t *resources) {
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) digest_number(digest, resources[id]);
}

static void digest_generator(Digest *digest, TycheRng rng) {
  const uint32_t words[] = {rng.a, rng.b, rng.c, rng.d};
  for (size_t i = 0; i < TY_LENGTH(words); i++) digest_number(digest, words[i]);
}

static void digest_hero(Digest *digest, TycheHeld hero) {
  digest_template(digest, hero.card.template_id);
}

static void digest_rows(Digest *digest, const TycheHeld *rows, uint32_t count) {
  for (const TycheHeld *held = rows; held < rows + count; held++) {
    const int64_t numbers[] = {held->card.id, held->progress,  held->hp,    held->frozen,
                               held->move,    held->last_move, held->streak};
    digest_name(digest, digest->content->zones[held->row].id);
    digest_template(digest, held->card.template_id);
    for (size_t i = 0; i < TY_LENGTH(numbers); i++) digest_number(digest, numbers[i]);
  }
}

static void digest_piles(Digest *digest, const Pile *piles, uint32_t count) {
  for (TycheZone zone = 0; zone < count; zone++) {
    uint64_t hash = piles[zone].seen;
    for (uint32_t i = 0; i < piles[zone].count; i++) {
      TycheCard card = ty_pile_cards(digest->state, zone)[i];
      hash = absorb_name(absorb(hash, card.id), ty_printed(digest->run, card)->id);
    }
    if (piles[zone].count) digest_item(digest, "piles", digest->content->zones[zone].id, hash);
  }
}

static void digest_boons(Digest *digest, const TycheBoon *boons, uint32_t count) {
  for (const TycheBoon *boon = boons; boon < boons + count; boon++) {
    digest_name(digest, digest->content->definitions.pools.items[boon->pool - 1].id);
    for (uint32_t i = 0; i < boon->offered_count; i++) digest_template(digest, boon->offered[i]);
    digest_number(digest, boon->choose_count);
    digest_number(digest, boon->act_index);
    digest_name(digest, digest->content->zones[ty_zone_at(boon->to)].id);
    digest_number(digest, boon->to & ~(uint32_t)TYCHE_ZONE_BITS);
    digest_number(digest, boon->optional);
  }
}

// `fresh` is left out: it matters only within an action, and a position does not keep it.
static void digest_applied(Digest *digest, const TycheApplied *marks, uint32_t count) {
  for (const TycheApplied *mark = marks; mark < marks + count; mark++) {
    digest_item(digest, "applied", ty_keyword_definition(digest->content, mark->keyword)->id,
                absorb(absorb(0, mark->card), (uint64_t)mark->value));
  }
}

static void digest_counters(Digest *digest, const TycheEntry *counters, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const TycheCounter *counter = &ty_counter(digest->content, counters[i].id)->printed;
    if (counters[i].value == counter->start) continue;
    digest_item(digest, "counters", counter->id, (uint64_t)counters[i].value);
  }
}

static void digest_tallies(Digest *digest, const Tally *tallies, uint32_t count) {
  for (const Tally *tally = tallies; tally < tallies + count; tally++) {
    const char *id = digest->content->templates[tally->id].printed.id;
    digest_item(digest, "tallies", id, (uint64_t)tally->count);
  }
}

static void digest_visits(Digest *digest, const Tally *visits, uint32_t count) {
  for (const Tally *tally = visits; tally < visits + count; tally++) {
    const char *id = digest->content->scenes[tally->id].printed.id;
    digest_item(digest, "visits", id, (uint64_t)tally->count);
  }
}

static void digest_origins(Digest *digest, const Origin *origins, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    digest_item(digest, "origins", "", (uint64_t)origins[i].copy << 32 | origins[i].original);
  }
}

static void digest_line(Digest *digest, const uint32_t *scenes, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) digest_scene(digest, scenes[i]);
}

static void digest_maps(Digest *digest, const Map *maps, uint32_t count) {
  for (const Map *map = maps; map < maps + count; map++) {
    const uint32_t numbers[] = {map->lanes, map->floors, map->floor, map->lane, map->waiting};
    digest_scene(digest, map->scene);
    for (size_t i = 0; i < TY_LENGTH(numbers); i++) digest_number(digest, numbers[i]);
  }
}

static void digest_nodes(Digest *digest, const MapNode *nodes, uint32_t count) {
  for (const MapNode *node = nodes; node < nodes + count; node++) {
    digest_scene(digest, node->scene);
    digest_number(digest, node->exits * 2 + node->visited);
  }
}

// A set's order means nothing.
static void digest_picks(Digest *digest, const TychePick *picks, uint32_t count,
                         const uint32_t *picked) {
  for (uint32_t i = 0; i < count; i++) {
    uint64_t set = 0;
    for (uint32_t n = 0; n < picks[i].count; n++) set += absorb(1, *picked++);
    digest->hash = absorb(absorb(digest->hash, picks[i].branch), set);
  }
}

static uint64_t hash_state(const TycheRun *run, const TycheState *state);

// All else about a question follows from the steps that led to it.
static void digest_question(Digest *digest, const Question *question) {
  if (!question->kind) return;
  const Pending *pending = &digest->run->pending;
  const TycheAction *action = &pending->action;
  const uint32_t numbers[] = {action->type, action->card, action->target, action->lane,
                              ty_command_number(action->command)};
  digest->hash = absorb(digest->hash, hash_state(digest->run, &pending->before));
  for (size_t i = 0; i < TY_LENGTH(numbers); i++) digest_number(digest, numbers[i]);
  digest_template(digest, action->template_id);
  digest_picks(digest, action->picks, action->pick_count, action->picked);
  digest_picks(digest, pending->answers.answers, pending->answers.answer_count,
               pending->answers.picked);
}

static uint64_t hash_state(const TycheRun *run, const TycheState *state) {
  Digest digest = {run, run->setup->content, state, UINT64_C(0x7479636865), 0};
#define WHOLE(field, name, secrecy) digest_##name(&digest, state->field);
#define USED(field, count, name, secrecy) digest_##name(&digest, state->field, state->count);
#define IN_PLACE(field, name, secrecy) digest_##name(&digest, &state->field);
  TY_STATE_FIELDS(WHOLE, WHOLE, USED, IN_PLACE)
  return absorb(digest.hash, digest.sum);
}

uint64_t tyche_run_hash(const TycheRun *run) {
  return hash_state(run, &run->state);
}
