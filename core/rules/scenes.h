// Scenes: entering them, leaving them, and what comes next.

#ifndef TYCHE_RULES_SCENES_H
#define TYCHE_RULES_SCENES_H

#include "rules/effects.h"

// For a run that has settled. Once it has said yes, the scene stays over whatever happens next.
static inline bool ty_scene_is_over(TycheRun *run) {
  const Scene *scene = run->scene;
  const TycheCondition *ends_when = scene->printed.ends_when;
  bool ends =
      scene->ends_without_foes ? !run->summary.foes : ends_when && ty_holds_now(run, ends_when);
  if (ends || !scene->waits) run->state.leaving = true;
  return run->state.leaving;
}

// The `enter` effect.
Runner ty_put_in_line;

// For a run that is between scenes: enters the next in line, or else the next act.
void ty_enter_next_scene(TycheReducer *reducer);

// Leaves the scene, which is over, and enters the next.
void ty_change_scene(TycheReducer *reducer);

// The player's own actions, which have been checked.
void ty_travel(TycheReducer *reducer, uint32_t lane);
void ty_use_command(TycheReducer *reducer, uint32_t command, uint32_t target);

#endif
