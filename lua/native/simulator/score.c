#include "simulator/score.h"

#include <string.h>

#include "compiler/lookup.h"

Measure check_measure(lua_State *L, int index, const Game *game) {
  const char *id = luaL_optstring(L, index, NULL);
  if (!id) return (Measure){.kind = MEASURE_WINS};
  if (strcmp(id, "turns") == 0) return (Measure){.kind = MEASURE_TURNS};
  const Definition *counter = lookup(game->registry, &(Subject){0}, KIND_COUNTER, id);
  return (Measure){MEASURE_RESOURCE, counter ? counter->number : UINT32_MAX};
}

int64_t score_of(Measure measure, const TycheRun *run, uint64_t turns) {
  if (measure.kind == MEASURE_WINS) return tyche_status(run) == TYCHE_WON;
  return measure.kind == MEASURE_TURNS ? (int64_t)turns : tyche_resource(run, measure.resource);
}
