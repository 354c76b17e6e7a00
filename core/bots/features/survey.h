// The few facts about a position that every way of judging it starts from. None is a secret.

#ifndef TYCHE_BOTS_SURVEY_H
#define TYCHE_BOTS_SURVEY_H

#include "bots/arithmetic.h"
#include "state/secrets.h"

// The player is either deciding, or a search has stopped the run just before its next luck.
typedef enum {
  DECIDING,
  AFTER_TURN,   // its last hooks have run, and the next has drawn nothing
  AFTER_SCENE,  // a scene with turns is over, but for the questions that it asks as it is left
  BEFORE_SCENE, // the scene is the current one, and nothing of it has run
  PHASES
} Phase;

typedef struct {
  Phase phase;
  bool has_table;   // the cards in play and in the piles matter: it is neither side of a scene
  uint64_t visible; // the hazards that are not concealed, if it has a table
  float closeness;  // to the scene's `ends_when`, from 0 to 1
  // By place, for those hazards: the whole cost, and what is left of it.
  float cost[TYCHE_MAX_HAND], need[TYCHE_MAX_HAND];
} Survey;

// The phase of a run that has not been stopped.
Phase ty_phase_of(const TycheRun *run);

void ty_survey(Survey *survey, const TycheRun *run, Phase phase);

// Roughly how much of the world the run has put behind it, from 0 to 1.
float ty_way_made(const TycheRun *run);

#endif
