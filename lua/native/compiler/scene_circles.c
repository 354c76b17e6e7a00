// Scenes that enter each other for ever, with no decision between them.

#include <string.h>

#include "compiler/scene_checks.h"

// Whether the scene itself never waits, asks or ends the run. With `wholly`, nor may those that it
// enters, as far as is known.
static bool is_quiet(Checker *checker, uint32_t number, bool wholly) {
  const Version *version = scene_at(checker, number)->latest;
  if (waits(&version->scene) || checker->facts[number] & MAY_BE_INTERRUPTED) return false;
  for (const Edge *edge = version->edges; edge; edge = edge->next) {
    checker->search.steps++;
    if (!edge->slot && may_interrupt(edge->effect)) return false;
    if (wholly && edge->slot && edge->kind == KIND_SCENE &&
        !(checker->facts[*edge->slot] & QUIET)) {
      return false;
    }
  }
  return true;
}

// Where the scenes that some effects put in line lead: to an ENDLESS one for certain, which is then
// in `*next`; through QUIET ones alone; or, with 0, perhaps to a decision.
static unsigned outcome_of(Checker *checker, TycheEffects effects, uint32_t *next);

static unsigned outcome_of_entering(Checker *checker, const TycheEffect *effect, uint32_t *next) {
  unsigned shared = QUIET | ENDLESS;
  for (uint32_t i = 0; i < effect->enter.scenes.count; i++) {
    uint32_t scene = effect->enter.scenes.items[i];
    unsigned facts = checker->facts[scene];
    checker->search.steps++;
    if (facts & ENDLESS) *next = scene;
    if (!effect->enter.one_of && (facts & ENDLESS || !(facts & QUIET))) return facts & ENDLESS;
    shared &= facts;
  }
  return shared & ENDLESS ? ENDLESS : shared;
}

static unsigned outcome_of_effect(Checker *checker, const TycheEffect *effect, uint32_t *next) {
  if (effect->kind == TYCHE_FX_ENTER) return outcome_of_entering(checker, effect, next);
  bool runs_one = effect->kind == TYCHE_FX_WHEN || effect->kind == TYCHE_FX_RANDOM ||
                  (effect->kind == TYCHE_FX_LOOP && effect->body.times.number);
  bool all_endless = runs_one;
  bool all_quiet = true;
  for (uint32_t i = 0; i < ty_nested_count(effect); i++) {
    unsigned outcome = outcome_of(checker, ty_nested(effect, i), next);
    all_endless &= outcome == ENDLESS;
    all_quiet &= outcome != 0;
  }
  if (all_endless) return ENDLESS;
  return all_quiet ? QUIET : 0;
}

static unsigned outcome_of(Checker *checker, TycheEffects effects, uint32_t *next) {
  checker->search.steps += effects.count + 1;
  for (uint32_t i = 0; i < effects.count; i++) {
    unsigned outcome = outcome_of_effect(checker, &effects.items[i], next);
    if (outcome != QUIET) return outcome;
  }
  return QUIET;
}

static bool stays_endless(Checker *checker, uint32_t number) {
  const TycheScene *scene = &scene_at(checker, number)->latest->scene;
  unsigned outcome = outcome_of(checker, scene->on_enter, &checker->next[number]);
  if (outcome == QUIET) outcome = outcome_of(checker, scene->on_leave, &checker->next[number]);
  return outcome == ENDLESS;
}

static bool stays_quiet(Checker *checker, uint32_t number) {
  return is_quiet(checker, number, true);
}

// Takes the fact from each scene that fails the test, until no more do.
static void narrow(Checker *checker, unsigned fact, bool (*holds)(Checker *, uint32_t)) {
  for (bool changed = true; changed && !is_spent(checker);) {
    changed = false;
    for (uint32_t number = 1; number <= checker->count; number++) {
      if (!(checker->facts[number] & fact) || holds(checker, number)) continue;
      checker->facts[number] &= ~fact;
      changed = true;
    }
  }
}

// Each endless scene leads to a circle, which is reported once.
static void report_circle(Checker *checker, uint32_t number) {
  for (; !(checker->facts[number] & REPORTED); number = checker->next[number]) {
    checker->facts[number] |= REPORTED;
  }
  if (!(checker->facts[number] & ENDLESS)) return;
  Words circle = {""};
  for (uint32_t at = number; checker->facts[at] & ENDLESS; at = checker->next[at]) {
    checker->facts[at] &= ~ENDLESS;
    if (at != number && strlen(circle.text) < sizeof circle.text / 2) {
      words_add(&circle, "%s, which enters ", words_quoted(scene_at(checker, at)->bare_id).text);
    }
  }
  const Definition *scene = scene_at(checker, number);
  uint32_t next = 0;
  Reader reader;
  begin_report(&reader, checker, scene);
  bool on_leaving = outcome_of(checker, scene->latest->scene.on_enter, &next) == QUIET &&
                    scene->latest->scene.on_leave.count;
  reader_fault_in(&reader, on_leaving ? "on_leave" : "on_enter",
                  "enters %s%s again, for ever, with no decision between; put an fx.enter inside "
                  "fx.when, or give a scene turns or commands",
                  circle.text, words_quoted(scene->bare_id).text);
}

void check_circles(Checker *checker) {
  for (uint32_t number = 1; number <= checker->count; number++) {
    if (is_quiet(checker, number, false)) checker->facts[number] |= QUIET | ENDLESS;
  }
  narrow(checker, QUIET, stays_quiet);
  narrow(checker, ENDLESS, stays_endless);
  for (uint32_t number = 1; number <= checker->count && !is_spent(checker); number++) {
    if ((checker->facts[number] & (ENDLESS | REPORTED)) == ENDLESS) report_circle(checker, number);
  }
}
