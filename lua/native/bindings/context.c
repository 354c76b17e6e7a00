// Running a script for the core, and the `ctx` that it is given. All of it happens in the sandbox.

#include <stdio.h>
#include <string.h>

#include "bindings/bindings.h"
#include "rules/scripts.h"

enum { CONTEXT_COST = 10, VALUE_COST = 10 };

typedef struct Call {
  Game *game;
  TycheCall *call;
  uint32_t script;
  uint64_t serial;
  struct Call *outer; // the script that applied this one
  bool dismissed;     // the action has stopped, and the script is being unwound
} Call;

// A ctx names its call by a serial number, so one that is kept finds nothing.
typedef struct {
  uint64_t serial;
} Context;

// Its address is the registry key of the metatable of every ctx.
static const char metatable_key = 0;

#define GAME lua_upvalueindex(1)
#define METATABLE lua_upvalueindex(2)
#define METHODS lua_upvalueindex(3)

static Call *check_call(lua_State *L) {
  sandbox_charge(L, CONTEXT_COST);
  const Context *context = lua_touserdata(L, 1);
  if (!context || !lua_getmetatable(L, 1) || !lua_rawequal(L, -1, METATABLE)) {
    luaL_error(L, "ctx's functions are called with a colon, as in ctx:get \"hp\"");
    return NULL;
  }
  lua_pop(L, 1);
  Call *call = ((const Game *)lua_touserdata(L, GAME))->call;
  while (call && call->serial != context->serial) call = call->outer;
  if (!call) luaL_error(L, "this ctx is dead, because its script has returned; do not keep it");
  return call;
}

// Pushes the second argument, and begins to read it with the ids of the script's mod.
static void begin_reading(Reader *reader, lua_State *L, const Call *call, const char *function) {
  Registry *registry = call->game->registry;
  const Script *script = registry->scripts.items[call->script - 1];
  reader_begin(reader, L, registry, READ_IN_SCRIPT, (Subject){script->mod, .kind = function});
  lua_settop(L, 3);
  lua_pushvalue(L, 2);
}

static int get(lua_State *L) {
  const Call *call = check_call(L);
  Reader reader;
  begin_reading(&reader, L, call, "ctx:get");
  TycheQuantity quantity = {0};
  read_value(&reader, (Step){.key = "quantity"}, &type_quantity, &quantity);
  if (quantity.kind > TYCHE_PER_RESOURCE) sandbox_charge(L, (size_t)TYCHE_MAX_HAND * VALUE_COST);
  if (quantity.kind == TYCHE_PER_COUNT && quantity.subject) {
    const TycheState *state = &ty_call_info(call->call).run->state;
    sandbox_charge(L, (size_t)ty_count_cards(state) * (1 + state->applied_count / 32));
  }
  lua_pushinteger(L, ty_call_quantity(call->call, quantity));
  return 1;
}

static int hand(lua_State *L) {
  const Call *call = check_call(L);
  const TycheRun *run = ty_call_info(call->call).run;
  ty_call_look(call->call, TYCHE_IN_HAND);
  lua_newtable(L);
  sandbox_charge(L, VALUE_COST * append_held(L, call->game, run, ty_hand_places(run), false));
  return 1;
}

static size_t look_at(lua_State *L, const Call *call, TycheZone zone) {
  ty_call_look(call->call, zone);
  return append_zone(L, call->game, ty_call_info(call->call).run, zone, false);
}

static int pile(lua_State *L) {
  const Call *call = check_call(L);
  const TycheRun *run = ty_call_info(call->call).run;
  Reader reader;
  TycheZone zone = 0;
  begin_reading(&reader, L, call, "ctx:pile");
  read_value(&reader, (Step){.key = "zone"}, &type_zone, &zone);
  lua_newtable(L);
  size_t values = 0;
  // The built-in scene deals no copies, so there the deck is the cards that go round.
  if (zone == TYCHE_IN_DECK && !run->state.scene) {
    values = append_held(L, call->game, run, ty_cards_in_hand(run), false);
    values += look_at(L, call, TYCHE_IN_DRAW);
    zone = TYCHE_IN_DISCARD;
  }
  sandbox_charge(L, VALUE_COST * (values + look_at(L, call, zone)));
  return 1;
}

static int roll(lua_State *L) {
  const Call *call = check_call(L);
  if (!lua_isnoneornil(L, 3)) {
    return luaL_error(L, "ctx:random takes only n, and gives 1 to n; for a range, use math.random");
  }
  Reader reader;
  int64_t bound;
  begin_reading(&reader, L, call, "ctx:random");
  read_value(&reader, (Step){.key = "n"}, &type_wide_positive, &bound);
  lua_pushinteger(L, 1 + ty_call_random(call->call, bound));
  return 1;
}

// The action has ended the run, failed or asked, so nothing more of the script may happen.
static int dismiss(lua_State *L, Call *call) {
  call->dismissed = true;
  if (!call->game->stopped_at.file) call->game->stopped_at = sandbox_where(L);
  return sandbox_dismiss(L);
}

static int apply(lua_State *L) {
  Call *call = check_call(L);
  Registry *registry = call->game->registry;
  Arena arena = registry->arena;
  List scripts = registry->scripts;
  Reader reader;
  TycheEffects effects;
  uint32_t target = 0;
  begin_reading(&reader, L, call, "ctx:apply");
  reader.standing.may_cancel = ty_call_info(call->call).may_cancel;
  read_value(&reader, (Step){.key = "effect"}, &type_effects, &effects);
  lua_settop(L, 3);
  if (!lua_isnil(L, 3)) read_value(&reader, (Step){.key = "target"}, &type_positive, &target);
  bool going_on = ty_call_apply(call->call, effects, target);
  registry->arena = arena;
  registry->scripts = scripts;
  if (!going_on) return dismiss(L, call);
  uint32_t count = 0;
  const TycheCard *selected = ty_call_selected(call->call, &count);
  lua_createtable(L, (int)count, 0);
  for (uint32_t i = 0; i < count; i++) {
    lua_pushinteger(L, selected[i].id);
    append_value(L);
  }
  sandbox_charge(L, count);
  return 1;
}

static int ask(lua_State *L) {
  static const Type type_texts = LIST_OF("strings", type_text);
  Call *call = check_call(L);
  Arena arena = call->game->registry->arena;
  Reader reader;
  Texts texts;
  begin_reading(&reader, L, call, "ctx:ask");
  read_value(&reader, (Step){.key = "texts"}, &type_texts, &texts);
  if (!texts.count || texts.count > TYCHE_MAX_BRANCHES) {
    reader_fault_in(&reader, "texts", "must hold 1 to 1,024 texts, as in { \"Rest\", \"Train\" }");
  }
  uint32_t number = ty_call_ask(call->call, texts.items, texts.count);
  call->game->registry->arena = arena;
  if (!number) return dismiss(L, call);
  lua_pushinteger(L, number);
  return 1;
}

static int push_id(lua_State *L, uint32_t id) {
  lua_pushinteger(L, id);
  return id != 0;
}

static int index_context(lua_State *L) {
  const Call *call = check_call(L);
  lua_pushvalue(L, 2);
  if (lua_rawget(L, METHODS) != LUA_TNIL) return 1;
  const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "";
  TycheCallInfo info = ty_call_info(call->call);
  if (strcmp(key, "card") == 0) return push_id(L, info.self.id);
  if (strcmp(key, "target") == 0) return push_id(L, info.target);
  if (strcmp(key, "dealer") == 0) return push_id(L, info.dealer);
  if (strcmp(key, "event") == 0) {
    sandbox_charge(L, 10 * (size_t)VALUE_COST);
    if (info.event) push_event(L, call->game, info.event);
    return info.event != NULL;
  }
  static const char *const names[] = {"card", "target", "dealer", "event", "get", "hand",
                                      "pile", "random", "apply",  "ask",   NULL};
  Words words = words_quoted(key);
  words_add_advice(&words, key, names, "it has");
  return luaL_error(L, "ctx has no field %s", words.text);
}

static int assign_to_context(lua_State *L) {
  return luaL_error(L,
                    "ctx is read-only; change the run with ctx:apply, and remember in a counter");
}

int open_contexts(lua_State *L) {
  Game *game = lua_touserdata(L, 1);
  static const luaL_Reg methods[] = {
      {"get", get},     {"hand", hand}, {"pile", pile}, {"random", roll},
      {"apply", apply}, {"ask", ask},   {NULL, NULL},
  };
  lua_newtable(L);
  int metatable = lua_gettop(L);
  lua_pushlightuserdata(L, game);
  lua_pushvalue(L, metatable);
  lua_newtable(L);
  lua_pushlightuserdata(L, game);
  lua_pushvalue(L, metatable);
  luaL_setfuncs(L, methods, 2);
  lua_pushcclosure(L, index_context, 3);
  lua_setfield(L, metatable, "__index");
  lua_pushcfunction(L, assign_to_context);
  lua_setfield(L, metatable, "__newindex");
  set_boolean(L, "__metatable", false);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &metatable_key);
  return 0;
}

static int call_script(lua_State *L) {
  const Call *call = lua_touserdata(L, 1);
  lua_getfield(L, LUA_REGISTRYINDEX, SANDBOX_SCRIPTS);
  lua_rawgeti(L, -1, call->script);
  *(Context *)lua_newuserdatauv(L, sizeof(Context), 0) = (Context){call->serial};
  lua_rawgetp(L, LUA_REGISTRYINDEX, &metatable_key);
  lua_setmetatable(L, -2);
  sandbox_charge(L, 4 * (size_t)CONTEXT_COST);
  lua_call(L, 1, 1);
  if (lua_istable(L, -1) && !has_key(L, "kind")) lua_rawgeti(L, -1, 1); // a list of effects
  if (lua_istable(L, -1) && has_key(L, "kind")) {
    return luaL_error(L,
                      "the script returned an effect, which does nothing; use ctx:apply(effect)");
  }
  return 0;
}

static int64_t roll_for_math(void *data, int64_t bound) {
  return ty_call_random(((Game *)data)->call->call, bound);
}

static void fail(const Call *call, const SandboxFault *fault) {
  const Script *script = call->game->registry->scripts.items[call->script - 1];
  SourceLine where = fault->where.file ? fault->where : script->where;
  if (!call->game->stopped_at.file) call->game->stopped_at = where;
  watch_error(call->game, where, fault);
  char message[sizeof fault->message + 256];
  (void)snprintf(message, sizeof message, "%s:%d: %s", where.file ? where.file : "?", where.line,
                 fault->message);
  ty_call_fail(call->call, message);
}

void run_script(void *data, TycheCall *core_call, uint32_t script) {
  Game *game = data;
  Registry *registry = game->registry;
  Call call = {game, core_call, script, ++game->call_count, game->call, false};
  // An error in the middle of ctx:apply leaves what it compiled behind.
  Arena arena = registry->arena;
  List scripts = registry->scripts;
  // An action that is run again after an answer starts here too, so its budget is spent the same.
  if (ty_call_info(core_call).first) {
    if (!call.outer) watch_action(game);
    sandbox_begin_action(registry->sandbox);
    game->stopped_at = (SourceLine){0};
  }
  sandbox_set_random(registry->sandbox, roll_for_math, game);
  game->call = &call;
  SandboxFault fault;
  if (!sandbox_call(registry->sandbox, call_script, &call, &fault) && !call.dismissed) {
    fail(&call, &fault);
  }
  game->call = call.outer;
  if (!call.outer) sandbox_set_random(registry->sandbox, NULL, NULL);
  registry->arena = arena;
  registry->scripts = scripts;
}
