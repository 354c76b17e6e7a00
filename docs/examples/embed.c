// usage: embed WORLD [MOD...]
// Loads Lua mods, plays a run at random through tyche.h, and prints its events and its foes.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>
#include <tyche.h>

// The game owns the setup and the reducer, so it stays on Lua's stack for as long as they are used.
static const char load_mods[] = "local game = require('tyche').load { select(2, ...) }\n"
                                "return game, game:pointers { world = ... }";

static void print_events(const TycheReducer *reducer, const TycheSetup *setup) {
  size_t count = 0;
  const TycheEvent *events = tyche_events(reducer, &count);
  for (size_t i = 0; i < count; i++) {
    const char *name = tyche_name(setup, TYCHE_KIND_TEMPLATE, events[i].card.template_id);
    printf("%s %s\n", tyche_event_name(events[i].type), name ? name : "");
  }
}

static void print_foes(TycheReducer *reducer, const TycheRun *run) {
  TycheCard foes[TYCHE_MAX_HAND];
  uint32_t count = tyche_cards(run, TYCHE_IN_FOES, foes, TYCHE_MAX_HAND);
  for (uint32_t i = 0; i < count; i++) {
    TycheEffective foe;
    if (!tyche_effective(run, foes[i].id, &foe) || foe.concealed) continue;
    printf("  %s: %" PRId64 " HP", foe.name, foe.hp);
    TycheForeseen first;
    if (tyche_foresee(reducer, run, foe.card.id, 0, &first, 1) && !strcmp(first.effect, "hit")) {
      printf(", hits for %" PRId64, first.intercepted);
    }
    printf("\n");
  }
}

static bool play(const TycheSetup *setup, TycheReducer *reducer) {
  if (!tyche_setup_matches(setup)) {
    (void)fprintf(stderr, "the Lua module is of another build than libtyche; install both again\n");
    return false;
  }
  TycheRun *run = tyche_run_new(setup);
  if (!run) return false;
  TycheRng rng = tyche_rng(1);
  TycheAction action;
  TycheResult result = tyche_start(reducer, run, 7);
  while (result == TYCHE_OK) {
    print_events(reducer, setup);
    if (!tyche_random_action(run, &rng, &action)) break; // Your front end would ask the player.
    print_foes(reducer, run);
    result = tyche_dispatch(reducer, run, &action);
  }
  if (result) (void)fprintf(stderr, "%s: %s\n", tyche_result_text(result), tyche_failure(reducer));
  tyche_run_free(run);
  return result == TYCHE_OK;
}

int main(int count, char **arguments) {
  lua_State *L = luaL_newstate();
  if (!L || !lua_checkstack(L, count)) return EXIT_FAILURE;
  luaL_openlibs(L);
  luaL_loadstring(L, load_mods);
  for (int i = 1; i < count; i++) lua_pushstring(L, arguments[i]);
  bool played = false;
  if (lua_pcall(L, count - 1, 3, 0) == LUA_OK) {
    played = play(lua_touserdata(L, -2), lua_touserdata(L, -1));
  } else {
    (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
  }
  lua_close(L);
  return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
