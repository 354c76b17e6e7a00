// The handles of the modules `tyche.native.bots` and `tyche.native.brains`.

#ifndef TYCHE_SIMULATOR_BOTS_H
#define TYCHE_SIMULATOR_BOTS_H

#include "bindings/handles.h"
#include "simulator/shared_brain.h"

typedef struct {
  TycheBot *bot;
  TycheRun *run;
  TycheTally *tally; // only while it plays
  const Setup *setup;
  SharedBrain *brain; // an expert's
} Bot;

Bot *check_bot(lua_State *L, int index);
SharedBrain *check_brain(lua_State *L, int index);

#endif
