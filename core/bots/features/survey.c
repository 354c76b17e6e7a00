#include "bots/features/survey.h"

#include "queries/effective.h"
#include "queries/quantities.h"

Phase ty_phase_of(const TycheRun *run) {
  const TycheState *state = &run->state;
  if (!state->question.kind || !state->scene || !state->turn) return DECIDING;
  const TycheCondition *ends_when = run->scene->printed.ends_when;
  return state->leaving || (ends_when && ty_holds_now(run, ends_when)) ? AFTER_SCENE : DECIDING;
}

// For a comparison that does not hold yet, it is the smaller side over the larger.
static float closeness_of(const TycheRun *run, const TycheCondition *condition) {
  static const Scope nothing;
  if (condition->test == TYCHE_IF_ALL || condition->test == TYCHE_IF_ANY) {
    float sum = 0;
    for (uint32_t i = 0; i < condition->count; i++) sum += closeness_of(run, &condition->parts[i]);
    return sum / (float)ty_max(condition->count, 1);
  }
  if (ty_holds_now(run, condition)) return 1;
  if (condition->test == TYCHE_IF_NONE) return 0;
  int64_t left = ty_quantity(run, &nothing, &condition->quantity);
  int64_t right = ty_signed_amount(run, &nothing, &condition->value);
  int64_t lower = ty_max(ty_min(left, right), 0);
  int64_t gap = ty_max(ty_max(left - right, right - left), 1);
  return (float)(lower + 1) / (float)(lower + 1 + gap);
}

void ty_survey(Survey *survey, const TycheRun *run, Phase phase) {
  const TycheCondition *ends_when = run->scene->printed.ends_when;
  survey->phase = phase;
  survey->has_table = phase == DECIDING || phase == AFTER_TURN;
  survey->visible = survey->has_table ? ty_visible_hazards(run) : 0;
  survey->closeness = ends_when && survey->has_table ? closeness_of(run, ends_when) : 1;
  for (uint64_t rest = survey->visible; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    bool counts = phase == DECIDING || ty_template_at(run, place)->printed.keeps_progress;
    int64_t cost = ty_max(ty_hazard_cost(run, place), 1);
    survey->cost[place] = (float)cost;
    survey->need[place] = (float)ty_max(cost - (counts ? run->state.held[place].progress : 0), 1);
  }
}

// The scenes that are sure to come: those in line, the floors of the maps, and the later acts.
static uint32_t scenes_ahead(const TycheRun *run) {
  const TycheState *state = &run->state;
  uint32_t ahead = state->line_count + run->setup->world.scenes.count - (uint32_t)state->act_index;
  for (uint32_t i = 0; i < state->map_count; i++) {
    ahead += state->maps[i].floors - state->maps[i].floor;
  }
  return ahead;
}

float ty_way_made(const TycheRun *run) {
  const TycheState *state = &run->state;
  const TycheSetup *setup = run->setup;
  Survey survey;
  ty_survey(&survey, run, AFTER_TURN);
  float hazards = (float)ty_count_bits(run->summary.hazards);
  float wounds = 0;
  for (uint64_t rest = survey.visible; rest; rest &= rest - 1) {
    wounds += 1 - survey.need[ty_lowest_bit(rest)] / survey.cost[ty_lowest_bit(rest)];
  }
  if (!setup->world.scenes.count) {
    float all = (float)(setup->act_start[setup->world.acts.count] - setup->act_start[0]);
    float left = (float)(ty_pile_count(state, TYCHE_IN_WORLD) + state->future_count) + hazards;
    return (float)ty_bound(1 - (left - wounds) / (all + 1), 0, 1);
  }
  float behind = -1;
  for (uint32_t i = 0; i < state->visit_count; i++) behind += (float)state->visits[i].count;
  float part = survey.closeness + (hazards > 0 ? (1 - survey.closeness) * wounds / hazards : 0);
  return (float)ty_bound((behind + part) / (behind + (float)ty_max(scenes_ahead(run), 1)), 0, 1);
}
