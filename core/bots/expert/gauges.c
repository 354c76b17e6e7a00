#include "bots/expert/gauges.h"

#include <stdlib.h>

#include "bots/expert/odds.h"

typedef enum {
  // Of the run
  TURN = 1,
  ACT,
  IN_ACT,
  WORLD_PILE,
  HAZARDS_LEFT,
  DOOMED_CARDS,
  BOONS,
  DECK_SIZE,
  DRAW_PILE,
  HAZARDS,
  TOTAL_NEED,
  LEAST_NEED,
  FROZEN_CARDS,
  FROZEN_TURNS,
  CONCEALED,
  CONCEALED_AT,
  // Of a resource
  RISEN,
  FALLEN,
  // Of a template
  OWNED,
  HELD,
  COMING,
  FACED,
  EASED,
  STIFFENED,
  INTENDING,
  EXHAUSTED,
  LOOMING,
  // Of a keyword
  ON_CARDS,
  ON_HAZARDS,
  MARKED,
} Family;

enum { MOST = 1 << 16 }; // of any one thing; more reads the same

static inline uint32_t key_of(Family family, uint32_t name) {
  bool strategic = family == RISEN || family == FALLEN || family == OWNED || family == FACED;
  return ((name + family * 0x632be5abU) * 0x9e3779b1U & ~1U) | 2U | strategic;
}

uint32_t ty_hp_gauge(void) {
  return key_of(RISEN, TYCHE_HP);
}

uint32_t ty_hazards_gauge(void) {
  return key_of(HAZARDS, 0);
}

uint32_t ty_owned_gauge(const Names *names, uint32_t template) {
  return key_of(OWNED, names->templates[template]);
}

static inline void note_part(Readings *readings, Family family, uint32_t name, int32_t amount) {
  readings->list[readings->count] = (Reading){key_of(family, name), amount};
  readings->count += amount > 0 && readings->count < MAX_READINGS - 1;
}

static inline void note(Readings *readings, Family family, uint32_t name, int64_t count) {
  note_part(readings, family, name, ty_clamp(count, 0, MOST) * WHOLE);
}

static void read_resources(Readings *readings, const Names *names, const TycheRun *run) {
  const TycheState *state = &run->state;
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) {
    note(readings, RISEN, id, state->resources[id]);
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry entry = state->counters[i];
    const TycheCounter *counter = &ty_counter(run->setup->content, entry.id)->printed;
    if (counter->reset) continue;
    int64_t change = (int64_t)entry.value - counter->start;
    note(readings, RISEN, names->resources[entry.id], change);
    note(readings, FALLEN, names->resources[entry.id], -change);
  }
}

static void read_hazards(Readings *readings, const Names *names, const TycheRun *run,
                         uint64_t visible) {
  int64_t total = 0;
  int64_t least = MOST;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    uint32_t template = run->state.hand[place].card.template_id;
    const TycheHeld *held = &run->state.hand[place];
    const TycheTemplate *hazard = ty_printed(run, held->card);
    if (!(visible & ty_bit(place))) {
      uint32_t depth = (uint32_t)ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
      note(readings, CONCEALED, hazard->discardable, 1);
      note(readings, CONCEALED_AT, 2 * depth + hazard->discardable, 1);
      continue;
    }
    int64_t need = ty_hazard_cost(run, place) - (hazard->keeps_progress ? held->progress : 0);
    if (hazard->intents.count) {
      uint32_t intent = ty_next_intent(&run->state, held->card.id);
      note(readings, INTENDING, names->templates[template] + ty_scramble(intent), 1);
    }
    note(readings, FACED, names->templates[template], 1);
    note(readings, EASED, names->templates[template], hazard->cost - need);
    note(readings, STIFFENED, names->templates[template], need - hazard->cost);
    total += need;
    least = ty_min(least, need);
  }
  note(readings, HAZARDS, 0, ty_count_bits(run->summary.hazards));
  note(readings, TOTAL_NEED, 0, total);
  note(readings, LEAST_NEED, 0, ty_min(least, total));
}

static void read_marks(Readings *readings, const Names *names, const TycheRun *run,
                       uint64_t visible) {
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    TycheApplied mark = run->state.applied[i];
    uint32_t at = ty_find_place(run, mark.card);
    uint64_t place = ty_is_in_hand(at) ? ty_bit(at) : 0;
    if (ty_zone_of(at) == TYCHE_IN_WORLD || place & run->summary.hazards & ~visible) continue;
    uint32_t name = names->keywords[mark.keyword];
    note(readings, place & visible ? ON_HAZARDS : ON_CARDS, name, mark.value);
    note(readings, MARKED, name, 1);
  }
}

// Also notes how many of each template the next hand can be expected to take from the pile.
static void read_pile(Readings *readings, const Names *names, const TycheCard *pile, uint32_t count,
                      int64_t taken) {
  if (!count) return;
  int32_t share =
      (ty_clamp(taken, 0, (int32_t)count) * WHOLE + (int32_t)count / 2) / (int32_t)count;
  for (uint32_t i = 0; i < count; i++) {
    note(readings, OWNED, names->templates[pile[i].template_id], 1);
    note_part(readings, COMING, names->templates[pile[i].template_id], share);
  }
}

static void read_cards(Readings *readings, const Names *names, const TycheRun *run) {
  const TycheState *state = &run->state;
  uint64_t cards = ty_cards_in_hand(run);
  for (uint64_t rest = cards; rest; rest &= rest - 1) {
    const TycheHeld *held = &state->hand[ty_lowest_bit(rest)];
    uint32_t name = names->templates[held->card.template_id];
    note(readings, OWNED, name, 1);
    note(readings, HELD, name, 1);
    note(readings, COMING, name, held->frozen <= 1);
    note(readings, FROZEN_CARDS, 0, held->frozen > 1);
    note(readings, FROZEN_TURNS, 0, held->frozen - 1);
  }
  for (uint64_t rest = run->summary.items; rest; rest &= rest - 1) {
    note(readings, OWNED, names->templates[state->hand[ty_lowest_bit(rest)].card.template_id], 1);
  }
  for (uint32_t i = 0; run->setup->reach.reads_exhausted && i < state->exhausted_count; i++) {
    note(readings, EXHAUSTED, names->templates[state->exhausted[i].template_id], 1);
  }
  if (state->world_seen) {
    note(readings, LOOMING, names->templates[state->world[state->world_count - 1].template_id], 1);
  }
  int64_t arriving = ty_min(run->summary.hazards ? 1 : 2, state->world_count + state->future_count);
  int64_t room =
      ty_hand_size(run) - (int64_t)ty_count_bits(cards | run->summary.hazards) - arriving;
  uint32_t unseen = state->draw_count - state->draw_seen;
  for (uint32_t depth = 0; depth < state->draw_seen; depth++) {
    read_pile(readings, names, &state->draw[state->draw_count - 1 - depth], 1, room - depth);
  }
  read_pile(readings, names, state->draw, unseen, room - state->draw_seen);
  read_pile(readings, names, state->discard, state->discard_count, room - state->draw_count);
  note(readings, DRAW_PILE, 0, state->draw_count);
  note(readings, DECK_SIZE, 0, ty_count_bits(cards) + state->draw_count + state->discard_count);
}

void ty_read_gauges(Readings *readings, const Names *names, const TycheRun *run) {
  const TycheState *state = &run->state;
  readings->count = 0;
  note(readings, TURN, 0, state->turn);
  note(readings, ACT, 0, state->act_index);
  note(readings, IN_ACT, (uint32_t)state->act_index, 1);
  note(readings, WORLD_PILE, 0, state->world_count);
  note(readings, HAZARDS_LEFT, 0, state->world_count + state->future_count);
  note(readings, DOOMED_CARDS, 0, state->pending_destroy);
  note(readings, BOONS, 0, state->boon_count);
  uint64_t visible = ty_visible_hazards(run);
  read_resources(readings, names, run);
  read_hazards(readings, names, run, visible);
  read_marks(readings, names, run, visible);
  read_cards(readings, names, run);
}

// Looks

static inline uint64_t blend(uint64_t digest, uint64_t word) {
  digest = (digest ^ word) * UINT64_C(0x9e3779b97f4a7c15);
  return digest ^ digest >> 29;
}

static inline uint64_t pair(uint32_t high, uint32_t low) {
  return (uint64_t)high << 32 | low;
}

// The answers so far count, since what they do may be yet to come.
static uint64_t look_of_question(const Names *names, const TycheRun *run) {
  const TycheQuestion *question = &run->state.question;
  const Pending *pending = &run->pending;
  uint64_t look = blend(question->effect_kind, pair(question->choice_count, pending->action.type));
  look = blend(look, pair(pending->action.card, pending->action.target));
  for (uint32_t i = 0; i < question->offered_count; i++) {
    look = blend(look, names->templates[question->offered[i]]);
  }
  for (uint32_t i = 0; i < question->choice_count; i++) look += blend(4, question->choices[i]);
  for (uint32_t i = 0; i < pending->answers.answer_count; i++) {
    look = blend(look, pending->answers.answers[i].branch);
  }
  for (uint32_t i = 0; i < pending->answers.picked_count; i++) {
    look += blend(5, pending->answers.picked[i]);
  }
  return look;
}

uint64_t ty_look(const Names *names, const TycheRun *run) {
  const TycheState *state = &run->state;
  uint64_t concealed = run->summary.hazards & ~ty_visible_hazards(run);
  uint64_t sum = 0;
  for (uint32_t place = 0; place < state->hand_count; place++) {
    const TycheHeld *held = &state->hand[place];
    uint64_t look = pair(names->templates[held->card.template_id],
                         (uint32_t)held->progress + ((uint32_t)held->frozen << 24));
    for (uint32_t i = 0; i < state->applied_count; i++) {
      TycheApplied mark = state->applied[i];
      if (mark.card == held->card.id)
        look = blend(look, pair(names->keywords[mark.keyword], mark.value));
    }
    sum += blend(1, concealed & ty_bit(place) ? place : look);
  }
  for (uint32_t i = 0; i < state->discard_count; i++) {
    sum += names->templates[state->discard[i].template_id];
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    sum += blend(2, pair(names->resources[state->counters[i].id], state->counters[i].value));
  }
  for (uint32_t i = 0; state->boon_count && i < state->boons[0].offered_count; i++) {
    sum += blend(3, names->templates[state->boons[0].offered[i]]);
  }
  if (state->question.kind) sum += look_of_question(names, run);
  const int32_t *resources = state->resources;
  sum = blend(sum, pair(resources[TYCHE_HP], resources[TYCHE_ENERGY]));
  sum = blend(sum, pair(resources[TYCHE_LIGHT], resources[TYCHE_HEAT]));
  sum = blend(sum, pair(resources[TYCHE_BRACE], state->pending_destroy));
  sum = blend(sum, pair(state->draw_count, state->world_count << 8 | state->boon_count));
  return blend(sum, pair(state->turn, state->plays));
}

// Names

static uint32_t digest_of(const char *id) {
  uint32_t digest = 0x811c9dc5U;
  for (; id && *id; id++) digest = (digest ^ (uint8_t)*id) * 0x01000193U;
  return ty_scramble(digest);
}

bool ty_find_names(Names *names, const TycheSetup *setup) {
  const TycheDefinitions *all = tyche_setup_definitions(setup);
  // A template that the player cannot know has the id 0, or the one after the last.
  names->templates = calloc(all->templates.count + 2, sizeof(uint32_t));
  names->resources = calloc(all->counters.count + TYCHE_FIRST_COUNTER, sizeof(uint32_t));
  names->keywords = calloc(all->keywords.count + TYCHE_FIRST_KEYWORD, sizeof(uint32_t));
  if (!names->templates || !names->resources || !names->keywords) return false;
  for (uint32_t i = 0; i < all->templates.count; i++) {
    names->templates[i + 1] = digest_of(all->templates.items[i].id);
  }
  for (uint32_t i = 0; i < all->counters.count; i++) {
    names->resources[i + TYCHE_FIRST_COUNTER] = digest_of(all->counters.items[i].id);
  }
  for (uint32_t i = 0; i < all->keywords.count; i++) {
    names->keywords[i + TYCHE_FIRST_KEYWORD] = digest_of(all->keywords.items[i].id);
  }
  return true;
}

void ty_free_names(Names *names) {
  free(names->templates);
  free(names->resources);
  free(names->keywords);
}
