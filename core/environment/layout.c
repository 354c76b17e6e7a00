#include "environment/layout.h"

#include <stdio.h>

#include "base/allocate.h"

enum { HAZARD_SEATS = 8, MOST_SEATS = 24, TOP_CARDS = 3 };

#define BLOCK(constant, name, rows, columns) {#name, AXIS_##rows, AXIS_##columns},
static const struct {
  const char *name;
  Axis rows, columns;
} blocks[] = {TY_BLOCKS(BLOCK)};

static bool is_shown(const TycheSetup *setup, TycheKind kind, uint32_t id) {
  return kind != TYCHE_KIND_RESOURCE || !tyche_resource_info(setup, id).hidden;
}

// A script may bring in anything. Otherwise there are the ids below `first`, and those in reach.
static bool number_columns(Columns *columns, const TycheSetup *setup, TycheKind kind,
                           uint32_t first, TycheIds reach) {
  uint32_t last = tyche_count(setup, kind);
  columns->column_of = ty_allocate(last + 1, sizeof(uint32_t));
  columns->id_of = ty_allocate(last + 1, sizeof(uint32_t));
  if (!columns->column_of || !columns->id_of) return false;
  for (uint32_t i = 0; i < reach.count; i++) columns->column_of[reach.items[i]] = 1;
  columns->count = 1;
  for (uint32_t id = 1; id <= last; id++) {
    bool met = id < first || setup->reach.scripted || columns->column_of[id];
    columns->column_of[id] = met && is_shown(setup, kind, id) ? columns->count++ : 0;
    if (columns->column_of[id]) columns->id_of[columns->count - 1] = id;
  }
  return true;
}

static bool number_commands(Layout *layout) {
  uint32_t *first = layout->first_command = ty_allocate(layout->scenes.count + 1, sizeof *first);
  if (!first) return false;
  first[0] = CHOICE_OTHER + layout->cards.count;
  for (uint32_t column = 0; column < layout->scenes.count; column++) {
    TycheSceneInfo scene = tyche_scene_info(layout->setup, layout->scenes.id_of[column]);
    first[column + 1] = first[column] + scene.command_count;
  }
  return true;
}

static uint32_t count_seats(const TycheContent *content) {
  int64_t seats = HAZARD_SEATS;
  for (TycheZone zone = TYCHE_FIRST_MOD_ZONE; zone < content->zone_count; zone++) {
    if (content->zones[zone].row) seats += content->zones[zone].size;
  }
  return (uint32_t)ty_min(seats, MOST_SEATS);
}

static void place_blocks(Layout *layout) {
  uint32_t *length = layout->length;
  length[AXIS_ONE] = 1;
  length[AXIS_FACTS] = FACT_COUNT;
  length[AXIS_STEPS] = STEP_COUNT;
  length[AXIS_RESOURCES] = layout->resources.count - 1;
  length[AXIS_SCENES] = layout->scenes.count;
  length[AXIS_NUMBERS] = PAGE;
  length[AXIS_ZONES] = layout->setup->content->zone_count - 1;
  length[AXIS_DEPTHS] = TOP_CARDS;
  length[AXIS_CARDS] = layout->cards.count;
  length[AXIS_KEYWORDS] = layout->keywords.count - 1;
  length[AXIS_CHOICES] = layout->first_command[layout->scenes.count];
  length[AXIS_FIELDS] = FIELD_COUNT + length[AXIS_KEYWORDS];
  length[AXIS_SEATS] = count_seats(layout->setup->content);
  for (FeatureBlock i = 0; i < BLOCK_COUNT; i++) {
    layout->first[i + 1] = layout->first[i] + length[blocks[i].rows] * length[blocks[i].columns];
  }
}

bool ty_init_layout(Layout *layout, const TycheSetup *setup) {
  const TycheReach *reach = &setup->reach;
  *layout = (Layout){.setup = setup};
  if (!number_columns(&layout->cards, setup, TYCHE_KIND_TEMPLATE, 1, reach->templates) ||
      !number_columns(&layout->keywords, setup, TYCHE_KIND_KEYWORD, TYCHE_FIRST_KEYWORD,
                      reach->keywords) ||
      !number_columns(&layout->resources, setup, TYCHE_KIND_RESOURCE, TYCHE_FIRST_COUNTER,
                      reach->counters) ||
      !number_columns(&layout->scenes, setup, TYCHE_KIND_SCENE, 1, reach->scenes) ||
      !number_commands(layout)) {
    return false;
  }
  place_blocks(layout);
  return true;
}

void ty_free_layout(Layout *layout) {
  Columns *all[] = {&layout->cards, &layout->keywords, &layout->resources, &layout->scenes};
  for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
    free(all[i]->column_of);
    free(all[i]->id_of);
  }
  free(layout->first_command);
}

// One or two words, the first of which may be a number.
typedef struct {
  const char *word, *second;
  char digits[12];
} Label;

static const char *id_at(const Layout *layout, TycheKind kind, const Columns *columns,
                         uint32_t column) {
  const char *id = tyche_full_id(layout->setup, kind, columns->id_of[column]);
  return column && id ? id : "other";
}

static void label_number(Label *label, uint32_t index) {
  (void)snprintf(label->digits, sizeof label->digits, "%u", (unsigned)index + 1);
  label->word = label->digits;
}

static void label_choice(const Layout *layout, uint32_t choice, Label *label) {
  static const char *const plain[CHOICE_NUMBER] = {"end_turn", "done", "reorder", "more"};
  if (choice < CHOICE_NUMBER) {
    label->word = plain[choice];
  } else if (choice < CHOICE_OTHER) {
    label_number(label, choice - CHOICE_NUMBER);
  } else if (choice < layout->first_command[0]) {
    label->word = id_at(layout, TYCHE_KIND_TEMPLATE, &layout->cards, choice - CHOICE_OTHER);
  } else {
    uint32_t column = 0;
    while (layout->first_command[column + 1] <= choice) column++;
    uint32_t number = choice - layout->first_command[column] + 1;
    uint32_t command = ty_command_id(layout->scenes.id_of[column], number);
    label->word = id_at(layout, TYCHE_KIND_SCENE, &layout->scenes, column);
    label->second = tyche_command_info(layout->setup, command).id;
  }
}

static void label_on(const Layout *layout, Axis axis, uint32_t at, Label *label) {
#define NAME(constant, name) #name,
  static const char *const facts[] = {TY_FACTS(NAME)};
  static const char *const steps[] = {TY_STEPS(NAME)};
  static const char *const fields[] = {TY_FIELDS(NAME)};
  switch (axis) {
  case AXIS_ONE:
  case AXIS_COUNT: break;
  case AXIS_FACTS: label->word = facts[at]; break;
  case AXIS_STEPS: label->word = steps[at]; break;
  case AXIS_NUMBERS:
  case AXIS_DEPTHS:
  case AXIS_SEATS: label_number(label, at); break;
  case AXIS_CHOICES: label_choice(layout, at, label); break;
  case AXIS_ZONES: label->word = tyche_full_id(layout->setup, TYCHE_KIND_ZONE, at + 1); break;
  case AXIS_SCENES: label->word = id_at(layout, TYCHE_KIND_SCENE, &layout->scenes, at); break;
  case AXIS_CARDS: label->word = id_at(layout, TYCHE_KIND_TEMPLATE, &layout->cards, at); break;
  case AXIS_RESOURCES:
    label->word = id_at(layout, TYCHE_KIND_RESOURCE, &layout->resources, at + 1);
    break;
  case AXIS_KEYWORDS:
    label->word = id_at(layout, TYCHE_KIND_KEYWORD, &layout->keywords, at + 1);
    break;
  case AXIS_FIELDS:
    label->word = at < FIELD_COUNT
                      ? fields[at]
                      : id_at(layout, TYCHE_KIND_KEYWORD, &layout->keywords, at - FIELD_COUNT + 1);
    break;
  }
}

// Joins three words by slashes. The last two may be NULL.
static int join(char *text, size_t size, const char *first, const char *second, const char *third) {
  return snprintf(text, size, "%s%s%s%s%s", first, second ? "/" : "", second ? second : "",
                  third ? "/" : "", third ? third : "");
}

int ty_name_choice(const Layout *layout, uint32_t choice, char *text, size_t size) {
  Label label = {.word = ""};
  if (choice < layout->length[AXIS_CHOICES]) label_choice(layout, choice, &label);
  return join(text, size, label.word, label.second, NULL);
}

int ty_name_feature(const Layout *layout, uint32_t feature, char *text, size_t size) {
  if (feature >= layout->first[BLOCK_COUNT]) return join(text, size, "", NULL, NULL);
  FeatureBlock block = 0;
  while (layout->first[block + 1] <= feature) block++;
  uint32_t at = feature - layout->first[block];
  uint32_t width = layout->length[blocks[block].columns];
  Label row = {0};
  Label column = {0};
  label_on(layout, blocks[block].rows, at / width, &row);
  label_on(layout, blocks[block].columns, at % width, &column);
  return row.word ? join(text, size, blocks[block].name, row.word, column.word)
                  : join(text, size, blocks[block].name, column.word, column.second);
}
