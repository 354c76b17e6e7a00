// Scenes that nothing can end.

#include "compiler/scene_checks.h"

// What a script does cannot be known.
static bool may_end(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_LEAVE || effect->kind == TYCHE_FX_SURVIVE ||
         effect->kind == TYCHE_FX_DEFEAT || effect->kind == TYCHE_FX_SCRIPT;
}

bool may_interrupt(const TycheEffect *effect) {
  if (ty_effect_kinds[effect->kind].selects) return effect->select.pick == TYCHE_PICK_PLAYER;
  return effect->kind == TYCHE_FX_CHOOSE || effect->kind == TYCHE_FX_OFFER ||
         effect->kind == TYCHE_FX_OFFER_BOON || (may_end(effect) && effect->kind != TYCHE_FX_LEAVE);
}

// What the definition can do to any scene of a run that holds it. A script can bring anything.
static unsigned influence_of(const Checker *checker, const Definition *definition) {
  unsigned facts = 0;
  for (const Edge *edge = definition->latest->edges; edge; edge = edge->next) {
    if (edge->slot) continue;
    if (edge->effect->kind == TYCHE_FX_SCRIPT && checker->has_ending) facts |= MAY_BE_ENDED;
    if (definition->kind == KIND_SCENE) continue;
    if (may_end(edge->effect)) facts |= MAY_BE_ENDED;
    bool needs_play = definition->kind == KIND_CARD && is_in_field(edge, "effect");
    if (may_interrupt(edge->effect) && !needs_play) facts |= MAY_BE_INTERRUPTED;
  }
  return facts;
}

static void add_all_of(Checker *checker, Kind kind, const Mod *mod) {
  const List *list = &checker->registry->definitions[kind];
  checker->search.steps += list->count;
  for (uint32_t i = 0; i < list->count; i++) {
    const Definition *definition = list->items[i];
    if (definition->mod == mod) search_add(&checker->search, definition);
  }
}

// Finishes the search, and tells each scene in it that has no fact in `unless` what it may meet.
static void share_influence(Checker *checker, unsigned facts, unsigned unless) {
  Search *search = &checker->search;
  search_add_starting_counters(search);
  search_finish(search);
  for (uint32_t i = 0; i < search->count; i++) facts |= influence_of(checker, search->found[i]);
  for (uint32_t i = 0; i < search->count; i++) {
    const Definition *found = search->found[i];
    if (found->kind != KIND_SCENE || checker->facts[found->number] & unless) continue;
    checker->facts[found->number] |= facts;
  }
  search_clear(search);
}

// A world may be meant to need an unlock or a rung of its own mod. A scene that is in no world yet
// may meet all that its mod has.
static void find_influences(Checker *checker) {
  const Registry *registry = checker->registry;
  for (Kind kind = 0; kind < KINDS; kind++) {
    for (uint32_t i = 0; kind != KIND_SCENE && i < registry->definitions[kind].count; i++) {
      const Definition *definition = registry->definitions[kind].items[i];
      checker->has_ending |= influence_of(checker, definition) & MAY_BE_ENDED;
    }
  }
  for (uint32_t i = 0; i < registry->definitions[KIND_WORLD].count && !is_spent(checker); i++) {
    const Definition *world = registry->definitions[KIND_WORLD].items[i];
    if (!world->latest->world.rules.scenes.count) continue;
    checker->search.threat = world->latest->world.rules.threat;
    search_add(&checker->search, world);
    add_all_of(checker, KIND_UNLOCK, world->mod);
    add_all_of(checker, KIND_LADDER, world->mod);
    share_influence(checker, IN_A_WORLD, 0);
  }
  const Mod *done = NULL;
  for (uint32_t number = 1; number <= checker->count && !is_spent(checker); number++) {
    const Mod *mod = scene_at(checker, number)->mod;
    if (checker->facts[number] & IN_A_WORLD || mod == done) continue;
    for (Kind kind = 0; kind < KINDS; kind++) add_all_of(checker, kind, mod);
    share_influence(checker, 0, IN_A_WORLD);
    done = mod;
  }
}

static void check_ending(const Checker *checker, const Definition *definition) {
  const TycheScene *scene = &definition->latest->scene;
  const TycheCondition *ends = scene->ends_when;
  if (!waits(scene) || scene->map.floors.count ||
      checker->facts[definition->number] & MAY_BE_ENDED ||
      (ends && (ends->test != TYCHE_IF_ANY || ends->count))) {
    return;
  }
  for (const Edge *edge = definition->latest->edges; edge; edge = edge->next) {
    if (!edge->slot && may_end(edge->effect) && !is_in_field(edge, "on_leave")) return;
  }
  Reader reader;
  begin_report(&reader, checker, definition);
  reader_fault(
      &reader, "has nothing that can end it; give it %s",
      scene->has_turns
          ? "ends_when, as in ends_when = { { count = \"foes\" }, \"==\", 0 }, or an fx.leave()"
          : "a command such as { id = \"leave\", effect = fx.leave() }, or ends_when");
}

void check_endings(Checker *checker) {
  find_influences(checker);
  for (uint32_t number = 1; number <= checker->count && !is_spent(checker); number++) {
    check_ending(checker, scene_at(checker, number));
  }
}
