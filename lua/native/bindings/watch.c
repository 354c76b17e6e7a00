// Watching a game's scripts while bots play. A bot tries many actions and tells of few, so what a
// script does wrong is kept here for the host to ask about.

#include "bindings/bindings.h"

// State that changes back shows only in the middle of a run, so the first actions are all audited.
// Later audits are spaced by their cost, and unevenly, so as not to keep step with a cycle.
enum { EARLY_AUDITS = 64, ACTIONS_PER_VALUE = 2, UNEVENNESS = 7 };

static void audit(Game *game) {
  Watch *watch = &game->watch;
  Sandbox *sandbox = game->registry->sandbox;
  watch->has_change = sandbox_audit_changes(sandbox, &watch->change, 1) > 0;
  watch->actions = 0;
  if (++watch->audits < EARLY_AUDITS) return;
  watch->gap = ACTIONS_PER_VALUE * sandbox_audit_size(sandbox) + watch->audits % UNEVENNESS;
}

void watch_action(Game *game) {
  Watch *watch = &game->watch;
  if (!watch->is_on || watch->has_change) return;
  if (watch->actions > watch->gap) audit(game);
  watch->actions++;
}

void watch_error(Game *game, SourceLine where, const SandboxFault *fault) {
  if (game->watch.has_error) return;
  game->watch.has_error = true;
  game->watch.error = *fault;
  game->watch.error.where = where;
}

int begin_watch(lua_State *L) {
  Game *game = check_game(L, 1);
  Watch *watch = &game->watch;
  watch->has_error = false;
  if (watch->is_on || !game->registry->scripts.count) return 0;
  watch->is_on = true;
  watch->has_change = !sandbox_audit_begin(game->registry->sandbox, &watch->change);
  return 0;
}

static void push_fault_if(lua_State *L, bool found, const SandboxFault *fault) {
  if (found) {
    push_fault(L, fault);
  } else {
    lua_pushnil(L);
  }
}

int list_watched(lua_State *L) {
  Game *game = check_game(L, 1);
  const Watch *watch = &game->watch;
  if (lua_toboolean(L, 2) && watch->actions && !watch->has_change) audit(game);
  push_fault_if(L, watch->has_change, &watch->change);
  push_fault_if(L, watch->has_error, &watch->error);
  return 2;
}
