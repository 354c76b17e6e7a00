// What the files of the module `tyche.native` share. Each section is the file of that name.
// lua/types/native.lua describes what they give to Lua.

#ifndef TYCHE_BINDINGS_H
#define TYCHE_BINDINGS_H

#include "bindings/handles.h"

// game.c
void open_games(lua_State *L);

// loading.c
int new_game(lua_State *L);
int close_game(lua_State *L);
int load_mod(lua_State *L);
int finish_loading(lua_State *L);
int list_diagnostics(lua_State *L);
int list_settings(lua_State *L);
int begin_audit(lua_State *L);
int list_audit_changes(lua_State *L);

// setup.c
void open_setups(lua_State *L);
int build_modifiers(lua_State *L);
int new_setup(lua_State *L);

// run.c
void open_runs(lua_State *L);
int new_run(lua_State *L);

// actions.c
void check_action(lua_State *L, int index, const Run *run, TycheAction *action);
// `asked` is the kind of question that an answer is to, if that is known.
void push_action(lua_State *L, const Game *game, const TycheAction *action,
                 TycheQuestionKind asked);
// An action that the run may take next.
void push_next_action(lua_State *L, const Run *run, const TycheAction *action);
int list_actions(lua_State *L);
int list_ways(lua_State *L);
int pick_random_action(lua_State *L);

// position.c
extern const char *const loss_cause_names[];
void push_position(lua_State *L, const Game *game, const TycheState *state);
int get_position(lua_State *L);
int set_position(lua_State *L);

// questions.c
int get_question(lua_State *L);
int get_before(lua_State *L);

// causes.c. The first pushes nil if there is no cause.
void push_cause(lua_State *L, const Game *game, const TycheCause *cause);
void push_failure(lua_State *L, const Game *game);
int list_met(lua_State *L);

// outlook.c
int get_outlook(lua_State *L);

// events.c and hand.c serve scripts as well as the host.
void push_event(lua_State *L, const Game *game, const TycheEvent *event);
void push_events(lua_State *L, const Game *game);
// Returns how many values it made. `with_effects` adds the effect of each card whose is modified.
size_t push_hand(lua_State *L, const Game *game, const TycheRun *run, bool with_effects);
// Lists a pile whose top is last, from the top.
size_t push_pile(lua_State *L, const Game *game, const TycheState *state, const TycheCard *cards,
                 uint32_t count);
// Pushes the effect of a card in hand as one list.
void push_parts(const Writer *writer, const TycheEffective *card);
// The index of the next intent of a hazard in hand.
int32_t next_intent(const TycheState *state, uint32_t card);

// context.c: both take the Game as their data.
int open_contexts(lua_State *L);
TycheScriptHost run_script;

// builds.c: raises if the program holds a libtyche that is not the module's own build.
void refuse_other_builds(lua_State *L);

#endif
