// The handles of the modules `tyche.native.bots` and `tyche.native.brains`.

#ifndef TYCHE_SIMULATOR_BOTS_H
#define TYCHE_SIMULATOR_BOTS_H

#include "bindings/handles.h"
#include "simulator/shelf.h"

typedef struct {
  TycheBot *bot;
  TycheRun *run;
  TycheTally *tally; // only while it plays
  const Setup *setup;
  Shelved *brain; // an expert's
} Bot;

Bot *check_bot(lua_State *L, int index);
Shelved *check_brain(lua_State *L, int index);

#endif
