// The features that change from move to move. Outside the player's decisions they leave out what is
// about to be reset, which could only be mistaken for a cause.

#include "bots/features/features.h"

enum { CLOSENESS_STEPS = 16, TOP_CARDS = 3, SCENES_IN_VIEW = 16 };

typedef struct {
  Extractor *extractor;
  const TycheRun *run;
  const Survey *survey;
  float threat;
} Reader;

static inline void note_count(const Reader *reader, Family family, uint32_t subject,
                              int64_t count) {
  if (count) ty_note(reader->extractor, family, subject, (float)count);
}

static inline void note_number(const Reader *reader, Family family, int64_t number) {
  note_count(reader, family, (uint32_t)ty_clamp(number, 0, MOST_NUMBER), 1);
}

static void read_scene(const Reader *reader) {
  const TycheState *state = &reader->run->state;
  const Map *map = ty_current_map(state);
  int64_t entered = 0;
  for (uint32_t i = 0; i < state->visit_count; i++) entered += state->visits[i].count;
  note_count(reader, FEATURE_SCENES_ENTERED, 0, entered);
  if (reader->survey->phase != AFTER_SCENE || reader->run->scene->printed.on_leave.count) {
    note_count(reader, FEATURE_IN_SCENE, state->scene, 1);
  }
  for (uint32_t i = 1; i <= state->line_count && i <= SCENES_IN_VIEW; i++) {
    note_count(reader, FEATURE_IN_LINE, state->line[state->line_count - i], 1);
  }
  ty_note(reader->extractor, FEATURE_CLOSENESS, 0,
          (1 - reader->survey->closeness) * CLOSENESS_STEPS);
  if (!map) return;
  note_count(reader, FEATURE_FLOOR, 0, map->floor);
  note_number(reader, FEATURE_ON_FLOOR, map->floor);
}

static void read_run(const Reader *reader) {
  const TycheState *state = &reader->run->state;
  note_number(reader, FEATURE_IN_PHASE, reader->survey->phase);
  note_count(reader, FEATURE_ACT, 0, state->act_index);
  note_number(reader, FEATURE_IN_ACT, state->act_index);
  note_count(reader, FEATURE_BOONS, 0, state->boon_count);
  if (state->scene) read_scene(reader);
  if (!reader->survey->has_table) return;
  note_count(reader, FEATURE_TURN, 0, state->turn);
  note_count(reader, FEATURE_HAZARDS_LEFT, 0,
             ty_pile_count(state, TYCHE_IN_WORLD) + state->future_count);
  note_count(reader, FEATURE_DOOMED_CARDS, 0, state->pending_destroy);
  if (reader->survey->phase == DECIDING) note_count(reader, FEATURE_PLAYS, 0, state->plays);
  if (state->question.kind) note_number(reader, FEATURE_ASKED, state->question.effect_kind);
}

static void read_resources(Reader *reader) {
  const TycheState *state = &reader->run->state;
  for (uint32_t id = TYCHE_HP; id < TYCHE_FIRST_COUNTER; id++) {
    note_count(reader, FEATURE_RESOURCE, id, state->resources[id]);
  }
  for (uint32_t i = 0; i < state->counter_count; i++) {
    TycheEntry entry = state->counters[i];
    const TycheCounter *counter = &ty_counter(reader->run->setup->content, entry.id)->printed;
    if (counter->reset == TYCHE_RESETS_EACH_TURN && reader->survey->phase != DECIDING) continue;
    if (counter->reset && !reader->survey->has_table) continue;
    note_count(reader, FEATURE_RESOURCE, entry.id, entry.value - counter->start);
    if (counter->absorbs_damage) reader->threat -= (float)entry.value;
  }
}

static void read_move(Reader *reader, const TycheHeld *held, const TycheTemplate *printed) {
  const Traits *traits = &reader->extractor->traits;
  uint32_t first = traits->first_move[held->card.template_id];
  if (printed->foe && reader->survey->phase != DECIDING) {
    if (held->last_move <= printed->moves.count) {
      note_count(reader, FEATURE_HAS_MOVED, first + held->last_move, 1);
    }
    return;
  }
  uint32_t number = printed->foe ? held->move : held->move + 1;
  if (number > printed->moves.count + printed->intents.count) return;
  note_count(reader, FEATURE_INTENDING, first + number, 1);
  ty_note_traits(reader->extractor, FEATURE_FACED_TRAIT, &traits->moves[first + number], 1);
  reader->threat += traits->moves[first + number].threat;
}

static void read_hazards(Reader *reader) {
  Extractor *extractor = reader->extractor;
  const TycheRun *run = reader->run;
  float total = 0;
  float least = 0;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    const TycheHeld *held = &run->state.held[place];
    uint32_t template = held->card.template_id;
    const TycheTemplate *printed = ty_printed(run, held->card);
    if (!(reader->survey->visible & ty_bit(place))) {
      int64_t depth = ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
      note_number(reader, FEATURE_CONCEALED, printed->discardable);
      note_number(reader, FEATURE_CONCEALED, 2 * depth + printed->discardable);
      continue;
    }
    float need = reader->survey->need[place];
    total += need;
    if (least == 0 || need < least) least = need;
    note_count(reader, FEATURE_FACED, template, 1);
    ty_note(extractor, FEATURE_WOUNDED, template, (float)(printed->cost + printed->hp.high) - need);
    ty_note_traits(extractor, FEATURE_FACED_TRAIT, &extractor->traits.templates[template], 1);
    reader->threat += extractor->traits.templates[template].threat;
    read_move(reader, held, printed);
    if (!printed->keeps_progress) {
      ty_note(extractor, FEATURE_PASSING_PROGRESS, 0, reader->survey->cost[place] - need);
    }
  }
  note_count(reader, FEATURE_HAZARDS, 0, ty_count_bits(run->summary.hazards));
  ty_note(extractor, FEATURE_TOTAL_NEED, 0, total);
  ty_note(extractor, FEATURE_LEAST_NEED, 0, least);
}

static void read_marks(Reader *reader) {
  const TycheRun *run = reader->run;
  const Survey *survey = reader->survey;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    TycheApplied mark = run->state.applied[i];
    const TycheKeyword *keyword = ty_keyword_definition(run->setup->content, mark.keyword);
    if (!survey->has_table && keyword->lasting != TYCHE_LASTS_RUN) continue;
    uint32_t place = ty_find_place(run, mark.card);
    if (ty_is_held(place) && (run->summary.hazards & ty_bit(place))) {
      if (survey->visible & ty_bit(place)) {
        note_count(reader, FEATURE_ON_HAZARDS, mark.keyword, mark.value);
      }
    } else if (ty_pile_of(place) != TYCHE_IN_WORLD &&
               (!keyword->reset || survey->phase == DECIDING)) {
      bool on_hero = place == HERO_PLACE;
      note_count(reader, on_hero ? FEATURE_ON_HERO : FEATURE_ON_CARDS, mark.keyword, mark.value);
      if (on_hero && keyword->absorbs_damage) reader->threat -= (float)mark.value;
    }
  }
}

static void read_rows(const Reader *reader) {
  Extractor *extractor = reader->extractor;
  const TycheRun *run = reader->run;
  uint64_t hand = reader->survey->has_table ? ty_cards_in_hand(run) : 0;
  note_count(reader, FEATURE_ZONE_SIZE, TYCHE_IN_HAND, ty_count_bits(hand));
  for (; hand; hand &= hand - 1) {
    const TycheHeld *held = &run->state.held[ty_lowest_bit(hand)];
    uint32_t template = held->card.template_id;
    note_count(reader, FEATURE_FROZEN_TURNS, 0, held->frozen);
    if (held->frozen > (reader->survey->phase != DECIDING)) continue;
    note_count(reader, FEATURE_HELD, template, 1);
    ty_note_traits(extractor, FEATURE_HELD_TRAIT, &extractor->traits.templates[template], 1);
  }
  for (uint64_t rest = run->summary.beside & ~run->summary.foes; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    const TycheHeld *held = &run->state.held[place];
    const TycheZoneDefinition *row = ty_zone(run, held->row);
    if (!row->lasting && !reader->survey->has_table) continue;
    note_count(reader, FEATURE_ZONE_SIZE, held->row, 1);
    if (run->summary.hazards & ty_bit(place)) continue;
    if (!row->lasting) note_count(reader, FEATURE_IN_ROW, held->card.template_id, 1);
    note_count(reader, FEATURE_PLACE_IN_ROW, held->card.template_id,
               place - ty_lowest_bit(ty_row_places(run, held->row)));
  }
}

// A run of copies is noted at once, since a market's piles are long and have few kinds.
static void read_contents(const Reader *reader, Family family, const TycheCard *cards,
                          uint32_t count) {
  for (uint32_t first = 0, end = 0; first < count; first = end) {
    while (end < count && cards[end].template_id == cards[first].template_id) end++;
    note_count(reader, family, cards[first].template_id, end - first);
  }
}

static void read_piles(const Reader *reader) {
  const TycheRun *run = reader->run;
  const TycheState *state = &run->state;
  for (TycheZone zone = TYCHE_IN_DRAW; zone < state->zone_count; zone++) {
    uint32_t count = ty_pile_count(state, zone);
    const TycheZoneDefinition *pile = ty_zone(run, zone);
    if (!count || zone == TYCHE_IN_DISCARD || zone == TYCHE_IN_DECK) continue;
    if (!pile->lasting && !reader->survey->has_table) continue;
    const TycheCard *cards = ty_pile_cards(state, zone);
    note_count(reader, FEATURE_ZONE_SIZE, zone, count);
    for (uint32_t i = 1; pile->secret && i <= state->piles[zone].seen && i <= TOP_CARDS; i++) {
      note_count(reader, FEATURE_ON_TOP, cards[count - i].template_id, 1);
    }
    // In the built-in scene an exhausted card is missed from the deck, and may come back to it.
    if (zone >= TYCHE_FIRST_MOD_ZONE || (zone == TYCHE_IN_EXHAUSTED && !state->scene)) {
      read_contents(reader, pile->spread ? FEATURE_IN_SPREAD : FEATURE_IN_PILE, cards, count);
    }
  }
}

void ty_extract_situation(Extractor *extractor, const TycheRun *run, const Survey *survey) {
  Reader reader = {extractor, run, survey, 0};
  extractor->count = 0;
  read_run(&reader);
  read_resources(&reader);
  if (survey->has_table) read_hazards(&reader);
  read_marks(&reader);
  read_rows(&reader);
  read_piles(&reader);
  if (reader.threat > 0) ty_note(extractor, FEATURE_THREAT, 0, reader.threat);
}
