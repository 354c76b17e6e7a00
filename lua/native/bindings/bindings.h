// What the files of the module `tyche.native` share. Each section is the file of that name.
// lua/types/native.lua describes what they give to Lua.

#ifndef TYCHE_BINDINGS_H
#define TYCHE_BINDINGS_H

#include "bindings/handles.h"
#include "queries/effective.h"

// game.c
void open_games(lua_State *L);

// loading.c
int new_game(lua_State *L);
int close_game(lua_State *L);
int load_mod(lua_State *L);
int describe_source(lua_State *L);
int finish_loading(lua_State *L);
int list_diagnostics(lua_State *L);
int list_settings(lua_State *L);
int list_presentations(lua_State *L);
int begin_audit(lua_State *L);
int list_audit_changes(lua_State *L);
void push_fault(lua_State *L, const SandboxFault *fault);

// watch.c
int begin_watch(lua_State *L);
int list_watched(lua_State *L);
// Comes before the first script of each action.
void watch_action(Game *game);
void watch_error(Game *game, SourceLine where, const SandboxFault *fault);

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
// The id of the scene's command of that name; or 0.
uint32_t find_command(const TycheRun *run, const char *name);

// position_fields.c, get_position.c and set_position.c
extern const char *const loss_cause_names[];
extern const Type type_applied;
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

// events.c and cards.c serve scripts as well as the host.
void push_event(lua_State *L, const Game *game, const TycheEvent *event);
void push_events(lua_State *L, const Game *game);
// These add cards to the list on top of the stack, those of a pile from the top, and return how
// many values they made. `with_effects` adds the effect of each card whose is modified.
size_t append_held(lua_State *L, const Game *game, const TycheRun *run, uint64_t places,
                   bool with_effects);
size_t append_zone(lua_State *L, const Game *game, const TycheRun *run, TycheZone zone,
                   bool with_effects);
void push_held_ids(lua_State *L, const TycheRun *run, uint64_t places);
// Pushes the effect of a card as one list.
void push_parts(const Writer *writer, const CardFace *face);
// `marks` must have room for them.
TycheEntries list_applied(const TycheState *state, uint32_t card, TycheEntry *marks);
// These two give NULL for what is unknown, or none.
const char *template_id(const Game *game, uint32_t template);
const char *move_id(const TycheTemplate *printed, uint32_t number);
int get_hand(lua_State *L);
int get_rows(lua_State *L);
int get_concealed(lua_State *L);

// context.c: both take the Game as their data.
int open_contexts(lua_State *L);
TycheScriptHost run_script;

#endif
