#include "environment/observation.h"

#include <string.h>

#include "api/cards.h"
#include "queries/commands.h"
#include "queries/effective.h"

typedef struct {
  const Layout *layout;
  const Traits *traits;
  const TycheRun *run;
  const Draft *draft;
  float *features;
} Observer;

static inline float *block(const Observer *observer, FeatureBlock which) {
  return observer->features + observer->layout->first[which];
}

static inline float *card_row(const Observer *observer, FeatureBlock which, uint32_t row) {
  return block(observer, which) + (size_t)row * observer->layout->length[AXIS_FIELDS];
}

static inline bool is_concealed(const TycheRun *run, TycheCard card) {
  return ty_printed(run, card)->hazard &&
         ty_marked_keyword(run, card, TYCHE_CONCEALED) > run->state.resources[TYCHE_LIGHT];
}

// Of a card that the player knows to exist.
static inline uint32_t column_of(const Observer *observer, TycheCard card) {
  return observer->layout->cards
      .column_of[is_concealed(observer->run, card) ? 0 : card.template_id];
}

static void see_run(const Observer *observer) {
  const TycheState *state = &observer->run->state;
  const Columns *resources = &observer->layout->resources;
  float *facts = block(observer, BLOCK_RUN);
  facts[FACT_TURN] = (float)state->turn;
  facts[FACT_ACT] = (float)state->act_index;
  facts[FACT_PLAYS] = (float)state->plays;
  facts[FACT_HAZARDS_TO_COME] = (float)state->future_count;
  facts[FACT_PENDING_DESTROY] = (float)state->pending_destroy;
  facts[FACT_BOONS] = (float)state->boon_count;
  float *values = block(observer, BLOCK_RESOURCE);
  for (uint32_t column = 1; column < resources->count; column++) {
    values[column - 1] = (float)ty_resource(observer->run, resources->id_of[column]);
  }
}

static void see_way_ahead(const Observer *observer) {
  const TycheState *state = &observer->run->state;
  const uint32_t *columns = observer->layout->scenes.column_of;
  float *ahead = block(observer, BLOCK_AHEAD);
  block(observer, BLOCK_SCENE)[columns[state->scene]] = 1;
  for (uint32_t i = 0; i < state->line_count; i++) {
    if (state->line[i] != BACK_TO_MAP) ahead[columns[state->line[i]]]++;
  }
  const Map *map = ty_current_map(state);
  if (!map) return;
  block(observer, BLOCK_RUN)[FACT_FLOOR] = (float)map->floor;
  block(observer, BLOCK_RUN)[FACT_LANE] = (float)map->lane;
  uint32_t first = map->floor * map->lanes;
  for (uint32_t i = first; i < map->floors * map->lanes; i++) {
    uint32_t scene = state->nodes[map->first_node + i].scene;
    if (scene) ahead[columns[scene]]++;
    if (i - first < map->lanes) block(observer, BLOCK_LANE)[i - first] = (float)columns[scene];
  }
}

static inline float *contents_of(const Observer *observer, TycheZone zone) {
  return block(observer, BLOCK_IN) + (size_t)(zone - 1) * observer->layout->cards.count;
}

// The player knows what each pile holds but the world's, and the order only of what they have seen.
static void see_zones(const Observer *observer) {
  const TycheRun *run = observer->run;
  const TycheState *state = &run->state;
  float *sizes = block(observer, BLOCK_SIZE);
  for (uint32_t place = 0; place < state->held_count; place++) {
    TycheZone zone = ty_zone_of(run, place);
    sizes[zone - 1]++;
    contents_of(observer, zone)[column_of(observer, state->held[place].card)]++;
  }
  uint32_t depths = observer->layout->length[AXIS_DEPTHS];
  for (TycheZone zone = TYCHE_IN_PLAY; zone < state->zone_count; zone++) {
    uint32_t count = ty_pile_count(state, zone);
    if (!count) continue;
    const TycheCard *cards = ty_pile_cards(state, zone);
    uint32_t seen = ty_pile_seen(run, zone);
    float *contents = contents_of(observer, zone);
    float *top = block(observer, BLOCK_TOP) + (size_t)(zone - 1) * depths;
    sizes[zone - 1] = (float)count;
    for (uint32_t i = zone == TYCHE_IN_WORLD ? count - seen : 0; i < count; i++) {
      contents[column_of(observer, cards[i])]++;
    }
    for (uint32_t depth = 0; depth < seen && depth < depths; depth++) {
      top[depth] = (float)column_of(observer, cards[count - 1 - depth]);
    }
  }
}

static inline void add_keyword(const Observer *observer, float *keywords, uint32_t keyword,
                               int64_t value) {
  uint32_t column = observer->layout->keywords.column_of[keyword];
  if (column) keywords[column - 1] += (float)value;
}

static void see_hazard(const Observer *observer, uint32_t place, float *row) {
  const TycheHeld *held = &observer->run->state.held[place];
  const Traits *traits = observer->traits;
  const TycheTemplate *printed = ty_printed(observer->run, held->card);
  int64_t cost = ty_hazard_cost(observer->run, place);
  uint32_t move = printed->intents.count ? held->move + 1 : held->move;
  float threat = traits->templates[held->card.template_id].threat;
  if (move <= printed->moves.count + printed->intents.count) {
    threat += traits->moves[traits->first_move[held->card.template_id] + move].threat;
  }
  row[FIELD_COST] = (float)cost;
  row[FIELD_HP] = (float)ty_max(0, cost - held->progress);
  row[FIELD_MOVE] = (float)move;
  row[FIELD_THREAT] = threat;
}

// Its place in its row, or below the top of its pile, from 1; or 0 if that is a secret.
static uint32_t known_place(const TycheRun *run, uint32_t place, TycheZone zone) {
  if (place == HERO_PLACE) return 1;
  if (ty_is_held(place)) return 1 + ty_count_bits(ty_row_places(run, zone) & ty_bits_below(place));
  return ty_depth_of(place) < ty_pile_seen(run, zone) ? 1 + ty_depth_of(place) : 0;
}

static void see_card(const Observer *observer, uint32_t place, float *row) {
  const TycheRun *run = observer->run;
  const TycheState *state = &run->state;
  TycheCard card = ty_card_at(run, place);
  TycheZone zone = ty_zone_of(run, place);
  const TycheTemplate *printed = ty_printed(run, card);
  float *keywords = row + FIELD_COUNT;
  row[FIELD_PRESENT] = 1;
  row[FIELD_ZONE] = (float)zone;
  row[FIELD_PLACE] = (float)known_place(run, place, zone);
  if (is_concealed(run, card)) {
    add_keyword(observer, keywords, TYCHE_CONCEALED, ty_marked_keyword(run, card, TYCHE_CONCEALED));
    return;
  }
  row[FIELD_CARD] = (float)observer->layout->cards.column_of[card.template_id];
  if (ty_is_held(place)) row[FIELD_FROZEN] = (float)state->held[place].frozen;
  if (place == HERO_PLACE) {
    row[FIELD_HP] = (float)state->resources[TYCHE_HP];
  } else if (ty_is_held(place) && printed->hazard) {
    see_hazard(observer, place, row);
  } else {
    row[FIELD_COST] = (float)ty_cost(run, card);
  }
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    add_keyword(observer, keywords, printed->keywords.items[i].id,
                printed->keywords.items[i].value);
  }
  for (uint32_t i = 0; i < state->applied_count; i++) {
    const TycheApplied *mark = &state->applied[i];
    if (mark->card == card.id) add_keyword(observer, keywords, mark->keyword, mark->value);
  }
}

// The hazards are seated first, then the cards of the mods' rows, then the items.
static void see_table(const Observer *observer) {
  const Summary *summary = &observer->run->summary;
  const uint64_t kinds[] = {summary->hazards, summary->beside & ~summary->hazards,
                            summary->items & ~summary->beside};
  uint32_t seats = observer->layout->length[AXIS_SEATS];
  uint32_t seat = 0;
  see_card(observer, HERO_PLACE, block(observer, BLOCK_HERO));
  for (size_t i = 0; i < TY_LENGTH(kinds); i++) {
    for (uint64_t rest = kinds[i]; rest && seat < seats; rest &= rest - 1) {
      see_card(observer, ty_lowest_bit(rest), card_row(observer, BLOCK_SEAT, seat++));
    }
  }
}

// The keywords that have been applied to the player's cards, wherever those are.
static void see_marks(const Observer *observer) {
  const TycheRun *run = observer->run;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    uint32_t place = mark->card == TYCHE_HERO_ID ? NOWHERE : ty_find_place(run, mark->card);
    if (place == NOWHERE || ty_pile_of(place) == TYCHE_IN_WORLD) continue;
    if (ty_printed(run, ty_card_at(run, place))->hazard) continue;
    add_keyword(observer, block(observer, BLOCK_MARKS), mark->keyword, mark->value);
  }
}

static void see_question(const Observer *observer) {
  const TycheRun *run = observer->run;
  const Question *question = &run->state.question;
  float *facts = block(observer, BLOCK_RUN);
  facts[FACT_EFFECT] = (float)question->effect_kind + 1;
  facts[FACT_FROM] = (float)(question->kind == TYCHE_ASKS_CARDS ? question->from : 0);
  facts[FACT_TO] = (float)ty_zone_at(question->to);
  facts[FACT_DECISION] = (float)run->pending.answers.answer_count;
  TycheCard subject = question->aimed.id ? question->aimed : question->cause.card;
  if (!subject.id) return;
  uint32_t place = ty_find_place(run, subject.id);
  if (place != NOWHERE) subject = ty_card_as_shown(run, place);
  block(observer, BLOCK_SUBJECT)[column_of(observer, subject)] = 1;
}

// The template that an option offers, if it is a boon's or an offer's; or 0.
static uint32_t offered_by(const Observer *observer, ChoiceOption option) {
  const Question *question = &observer->run->state.question;
  if (observer->draft->step == STEP_BOON) return option.value;
  bool offers = question->kind == TYCHE_ASKS_BRANCH && option.value - 1 < question->offered_count;
  return offers ? question->offered[option.value - 1] : 0;
}

static int64_t price_of(const Observer *observer, ChoiceOption option) {
  const TycheRun *run = observer->run;
  const Draft *draft = observer->draft;
  if (run->state.question.kind) {
    bool is_sold = run->state.question.currency && offered_by(observer, option);
    return is_sold ? run->state.question.prices[option.value - 1] : 0;
  }
  if (draft->step == STEP_TARGET && draft->action.type == TYCHE_COMMAND) {
    return ty_command_price(run, draft->action.command, ty_card_at(run, option.place));
  }
  if (draft->step != STEP_ACTION) return 0;
  if (option.type == TYCHE_PLAY) return ty_effective(run, option.place, NULL).energy_cost;
  if (option.type != TYCHE_COMMAND || ty_command(run->setup->content, option.value)->from) return 0;
  return ty_command_price(run, option.value, (TycheCard){0});
}

static void see_options(const Observer *observer) {
  const Draft *draft = observer->draft;
  float *prices = block(observer, BLOCK_PRICE);
  if (!draft->listed) { // backwards, so that a choice has the price of its first option
    for (uint32_t i = draft->option_count; i--;) {
      prices[draft->options[i].choice] = (float)price_of(observer, draft->options[i]);
    }
    return;
  }
  uint32_t left = draft->option_count - draft->page;
  block(observer, BLOCK_RUN)[FACT_LISTED] = (float)left;
  for (uint32_t i = 0; i < left && i < PAGE; i++) {
    ChoiceOption option = draft->options[draft->page + i];
    float *row = card_row(observer, BLOCK_NUMBER, i);
    prices[CHOICE_NUMBER + i] = (float)price_of(observer, option);
    if (option.place != NOWHERE) {
      see_card(observer, option.place, row);
      continue;
    }
    row[FIELD_PRESENT] = 1;
    row[FIELD_CARD] = (float)observer->layout->cards.column_of[offered_by(observer, option)];
    row[FIELD_PLACE] = (float)option.value;
  }
}

static void see_draft(const Observer *observer) {
  const TycheRun *run = observer->run;
  const Draft *draft = observer->draft;
  float *facts = block(observer, BLOCK_RUN);
  block(observer, BLOCK_STEP)[draft->step] = 1;
  facts[FACT_DECISION] = (float)draft->decision;
  facts[FACT_LEAST] = (float)draft->least;
  facts[FACT_MOST] = (float)draft->most;
  if (draft->effect) facts[FACT_EFFECT] = (float)draft->effect->kind + 1;
  if (draft->step == STEP_TARGET && draft->action.type == TYCHE_COMMAND) {
    facts[FACT_COMMAND] = (float)ty_command_choice(observer->layout, draft->action.command);
  }
  if (draft->place != NOWHERE) {
    block(observer, BLOCK_SUBJECT)[column_of(observer, ty_card_at(run, draft->place))] = 1;
  }
  for (uint32_t i = 0; i < draft->picked_count; i++) {
    block(observer, BLOCK_PICKED)[column_of(observer, ty_card_at(run, draft->picked[i]))]++;
  }
  if (run->state.question.kind) see_question(observer);
  see_options(observer);
}

void ty_write_observation(const Layout *layout, const Traits *traits, const TycheRun *run,
                          const Draft *draft, float *features) {
  Observer observer = {layout, traits, run, draft, features};
  memset(features, 0, layout->first[BLOCK_COUNT] * sizeof *features);
  see_run(&observer);
  see_way_ahead(&observer);
  see_zones(&observer);
  see_table(&observer);
  see_marks(&observer);
  see_draft(&observer);
}
