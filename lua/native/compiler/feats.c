// The fields of a feat. The profile gives them their meaning: see lua/tyche/profile/feats.lua.

#include "compiler/schema.h"

static const char *const outcome_names[] = {"", "won", "lost", NULL};
static const char *const span_names[] = {"", "run", "turn", NULL};
static const Type type_outcome = CHOICE(outcome_names);
static const Type type_span = CHOICE(span_names);
static const Type type_rung_number = OPTIONAL_INTEGER(int32_t, 0, MAX_RUNGS);

// clang-format off
#define AT(name, type, member, words) (name), &(type), offsetof(Version, feat.member), .doc = (words)

const Field feat_fields[] = {
  {AT("reward", type_natural, reward, "The Fragments that it pays, once.")},
  {AT("world", id_types[KIND_WORLD], world, "Only runs in this world count.")},
  {AT("hero", id_types[KIND_HERO], hero, "Only runs with this hero count.")},
  {AT("outcome", type_outcome, outcome, "Only runs that ended so count.")},
  {AT("condition", type_condition, condition, "Only runs whose final state meets it count.")},
  {AT("rung", type_rung_number, rung, "Only runs on this rung or a higher one count.")},
  {AT("score", type_optional_wide_natural, score, "Only runs that scored at least this count.")},
  {AT("daily", type_optional_flag, daily, "Only daily runs count.")},
  {AT("times", type_wide_positive, times, "How many such runs earn it; or, with `on`, how many events."),
   .fallback = 1},
  {AT("on", type_event, events, "It counts the events of this type in those runs."),
   .given = offsetof(Version, feat.counts_events)},
  {AT("template", id_types[KIND_TEMPLATE], events.filters.template_id, "Only events of this card or hazard.")},
  {AT("keyword", id_types[KIND_KEYWORD], events.filters.keyword, "Only events of a card, hazard or scene with this keyword.")},
  {AT("resource", id_types[KIND_COUNTER], events.filters.resource, "Only gains of this resource.")},
  {AT("scene", id_types[KIND_SCENE], scene, "Only the start or end of this scene.")},
  {AT("command", type_command_filter, events.filters.command, "Only the uses of a command with this id.")},
  {AT("sum", type_optional_flag, sum, "An event counts for its amount, and not for 1.")},
  {AT("within", type_span, within, "The count starts again with each run, or each turn.")},
  {0},
};
// clang-format on

static bool has_amount(TycheEventType type) {
  return type == TYCHE_PROGRESS_DEALT || type == TYCHE_DAMAGE_DEALT ||
         type == TYCHE_RESOURCE_CHANGED || type == TYCHE_HAZARD_HEALED ||
         type == TYCHE_HIT_ABSORBED || type == TYCHE_EMITTED;
}

void finish_feat(Reader *reader, void *record) {
  const Feat *feat = &((Version *)record)->feat;
  const TycheFilters *given = &feat->events.filters;
  TycheEventType on = feat->events.on;
  const struct {
    const char *name, *needs;
    bool is_set, fits;
  } filters[] = {
      {"template", "card", given->template_id != 0, tyche_event_has_card(on)},
      {"keyword", "card", given->keyword != 0, tyche_event_has_card(on) || is_scene_event(on)},
      {"resource", "resource", given->resource != 0, on == TYCHE_RESOURCE_CHANGED},
      {"scene", "scene", feat->scene != 0, is_scene_event(on)},
      {"command", "command", given->command != NULL, on == TYCHE_COMMAND_USED},
      {"sum", "amount", feat->sum, has_amount(on)},
      {"within", "", feat->within != 0, true},
  };
  for (size_t i = 0; i < LENGTH(filters); i++) {
    if (!filters[i].is_set) continue;
    if (!feat->counts_events) {
      reader_fault_in(reader, filters[i].name,
                      "is for a feat that counts events; name them, as in on = \"hazard_cleared\"");
    } else if (!filters[i].fits) {
      reader_fault_in(reader, filters[i].name, "cannot apply, because %s has no %s; remove it",
                      name_of_moment(reader->registry, &feat->events), filters[i].needs);
    }
  }
}
