#include "queries/ways.h"

#include "base/rng.h"
#include "queries/candidates.h"
#include "queries/picking.h"

// Choices in a row multiply, so the search for a legal way stops after this many illegal ones.
enum { MAX_ILLEGAL_WAYS = 1024 };

typedef struct {
  const Play *play;
  TycheWay *way;
  uint32_t given, sets, places_used;
  TycheRng *rng;
} Trace;

static TycheResult trace_effects(Trace *trace, const TycheEffects *effects, bool early);

static TycheResult trace_target(Trace *trace, const TycheEffect *effect) {
  TycheWay *way = trace->way;
  uint32_t keyword = ty_target_keyword(effect);
  way->targeted = true;
  if (keyword) way->targets = ty_with_keyword(trace->play->run, way->targets, keyword);
  return way->targets ? TYCHE_OK : TYCHE_NO_TARGET;
}

static TycheResult trace_choice(Trace *trace, Decision *decision) {
  TycheBranches branches = decision->effect->fork.branches;
  if (trace->way->decision_count > trace->given) {
    decision->branch = 1 + (trace->rng ? ty_below(trace->rng, branches.count) : 0);
  }
  decision->min = decision->max = decision->candidate_count = 0;
  if (decision->branch < 1 || decision->branch > branches.count) return TYCHE_BAD_BRANCH;
  return trace_effects(trace, &branches.items[decision->branch - 1], true);
}

static TycheResult trace_set(Trace *trace, Decision *decision) {
  const TycheRun *run = trace->play->run;
  const TycheEffect *selection = decision->effect;
  decision->branch = 0;
  if (trace->places_used + TYCHE_MAX_CARDS > TY_LENGTH(trace->way->places))
    return TYCHE_TOO_COMPLEX;
  decision->places = trace->way->places + trace->places_used;
  decision->candidate_count =
      ty_list_candidates(run, NULL, selection, ty_bit(trace->play->place), decision->places);
  trace->sets++;
  trace->places_used += decision->candidate_count;
  decision->min = (uint32_t)selection->select.min;
  decision->max = ty_most_picked(run, NULL, selection, decision->candidate_count);
  return decision->min <= decision->max ? TYCHE_OK : TYCHE_NO_CANDIDATES;
}

// What is decided only once the play has begun may take any arm or branch.
static TycheResult trace_later(Trace *trace, const TycheEffect *effect) {
  TycheResult result = ty_takes_target(effect) ? trace_target(trace, effect) : TYCHE_OK;
  uint32_t count = effect->kind == TYCHE_FX_EACH ? 0 : ty_nested_count(effect);
  for (uint32_t i = 0; !result && i < count; i++) {
    TycheEffects nested = ty_nested(effect, i);
    result = trace_effects(trace, &nested, false);
  }
  return result;
}

static TycheResult trace_effect(Trace *trace, const TycheEffect *effect, bool early) {
  if (!early || !ty_is_decided_early(effect)) return trace_later(trace, effect);
  TycheWay *way = trace->way;
  if (way->decision_count == TYCHE_MAX_DECISIONS) return TYCHE_TOO_COMPLEX;
  Decision *decision = &way->decisions[way->decision_count++];
  decision->effect = effect;
  return (effect->kind == TYCHE_FX_CHOOSE ? trace_choice : trace_set)(trace, decision);
}

static TycheResult trace_effects(Trace *trace, const TycheEffects *effects, bool early) {
  const TycheEffect *effect = effects->items;
  for (uint32_t left = effects->count; left; left--, effect++) {
    TycheResult result = trace_effect(trace, effect, early);
    if (result) return result;
  }
  return TYCHE_OK;
}

TycheResult ty_trace_way(const Play *play, TycheWay *way, uint32_t given, TycheRng *rng) {
  Trace trace = {play, way, given, 0, 0, rng};
  way->targeted = false;
  way->targets = play->visible;
  way->decision_count = 0;
  for (const TycheEffects **part = play->card.first; part < play->card.end; part++) {
    TycheResult result = trace_effects(&trace, *part, true);
    if (result) return result;
  }
  if (trace.sets < 2) return TYCHE_OK;
  Picking picking;
  ty_begin_picking(&picking, play->run, way);
  return ty_can_finish(&picking) ? TYCHE_OK : TYCHE_NO_CANDIDATES;
}

// Moves the last choice that has another branch on to it, like an odometer. Returns how many
// decisions are then given, or 0 after the last path. A trace stops where its path became illegal,
// so this also skips every other path that begins the same way.
static uint32_t turn_odometer(TycheWay *way) {
  for (uint32_t given = way->decision_count; given > 0; given--) {
    Decision *decision = &way->decisions[given - 1];
    if (decision->branch && decision->branch < decision->effect->fork.branches.count) {
      decision->branch++;
      return given;
    }
  }
  return 0;
}

static TycheResult search_on(const Play *play, TycheWay *way, TycheResult if_none) {
  for (uint32_t tries = 0; tries < MAX_ILLEGAL_WAYS; tries++) {
    uint32_t given = turn_odometer(way);
    if (!given) return if_none;
    if (ty_trace_way(play, way, given, NULL) == TYCHE_OK) return TYCHE_OK;
  }
  return TYCHE_TOO_COMPLEX;
}

TycheResult ty_first_way(const Play *play, TycheWay *way) {
  TycheResult result = ty_trace_way(play, way, 0, NULL);
  return result ? search_on(play, way, result) : TYCHE_OK;
}

TycheResult ty_next_way(const Play *play, TycheWay *way) {
  return search_on(play, way, TYCHE_NO_CANDIDATES);
}
