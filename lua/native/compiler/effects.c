// Effects and lists of them. Lists within lists are flattened.

#include "compiler/graph.h"
#include "compiler/schema.h"
#include "content/demands.h"
#include "tables.h"

static const Type type_choice;

// Whether this `choose`, or one that its branches go straight on to, is too wide to be asked.
static bool is_too_wide(const TycheEffect *choice) {
  if (choice->kind != TYCHE_FX_CHOOSE) return false;
  for (uint32_t i = 0; i < choice->fork.branches.count; i++) {
    TycheEffects branch = choice->fork.branches.items[i];
    for (uint32_t n = 0; n < branch.count; n++) {
      if (is_too_wide(&branch.items[n])) return true;
    }
  }
  return choice->fork.branches.count > TYCHE_MAX_BRANCHES;
}

static void read_branches(Reader *reader, TycheEffect *effect) {
  lua_State *L = reader->L;
  uint32_t count = (uint32_t)lua_rawlen(L, -1);
  uint32_t faults = reader->faults;
  if (!count) {
    reader_fault(reader, "has no branch; write fx.%s { first, second }",
                 effect_variants.items[effect->kind].record.name);
  }
  if (count > MAX_VALUES || !reader_enter(reader, "a list")) return;
  TycheEffects *branches = reader_allocate(reader, count * sizeof *branches);
  effect->fork.branches = (TycheBranches){branches, count};
  for (uint32_t i = 0; i < count; i++) {
    lua_rawgeti(L, -1, i + 1);
    read_value(reader, (Step){.index = i + 1},
               effect->kind == TYCHE_FX_CHOOSE ? &type_choice : &type_arm, &branches[i]);
    lua_pop(L, 1);
  }
  reader_leave(reader);
  if (reader->faults != faults || (reader->standing.before_play && ty_is_decided_early(effect)))
    return;
  if (is_too_wide(effect)) {
    reader_fault(reader, "asks a question with more than 1,024 branches; group them in several");
  }
}

static bool has_branches(const TycheEffect *effect) {
  return effect->kind == TYCHE_FX_CHOOSE || effect->kind == TYCHE_FX_RANDOM;
}

static void begin_effect(Reader *reader, TycheEffect *effect, TycheEffectKind kind) {
  *effect = blank_effect(kind);
  reader->effect = effect;
  note_edge(reader, KINDS, NULL);
}

static void read_effect(Reader *reader, const Type *type, void *slot) {
  (void)type;
  TycheEffect *effect = slot;
  const TycheEffect *around = reader->effect;
  bool whole_choice = reader->standing.whole_choice;
  reader->standing.whole_choice = false;
  if (lua_isfunction(reader->L, -1)) {
    begin_effect(reader, effect, TYCHE_FX_SCRIPT);
    type_script.read(reader, &type_script, &effect->script.number);
    reader->effect = around;
    return;
  }
  Subject outer = reader->subject;
  const SourceLine *call = reader->mode == READ_DEFINITION ? constructor_line(reader->L) : NULL;
  if (call) {
    reader->subject.where = *call;
    reader->subject.steps_to_call = reader->step_count;
  }
  int kind = read_kind(reader, &effect_variants);
  if (kind >= 0) {
    begin_effect(reader, effect, (TycheEffectKind)kind);
    const Type *record = &effect_variants.items[kind].record;
    if (kind == TYCHE_FX_OPTION && !whole_choice) {
      reader_fault(reader, "is an option, which must be a whole branch of fx.choose; put what goes "
                           "with it in its effect, or use fx.when");
    }
    read_record(reader, record, effect);
    if (has_branches(effect)) read_branches(reader, effect);
  }
  reader->effect = around;
  reader->subject = outer;
}

// The field whose value stands for its having been left out; or NULL.
static const char *absent_field(const TycheEffect *effect) {
  const TycheSelector *select = &effect->select;
  switch (effect->kind) {
  case TYCHE_FX_HEAL: return select->pick == TYCHE_PICK_HERO ? "pick" : NULL;
  case TYCHE_FX_ADD_CARD: return select->count.number == 1 ? "count" : NULL;
  case TYCHE_FX_ENTER: return effect->enter.one_of ? "scenes" : NULL;
  case TYCHE_FX_REMOVE_KEYWORD:
    return effect->keyword.value.number == TYCHE_MAX_NUMBER ? "amount" : NULL;
  default: return NULL;
  }
}

static void write_effect(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  const TycheEffect *effect = slot;
  write_variant(writer, &effect_variants.items[effect->kind], effect);
  const char *absent = absent_field(effect);
  if (absent) set_string(writer->L, absent, NULL);
  if (effect->select.min == INT32_MAX) set_string(writer->L, "min", NULL);
  if (effect->kind == TYCHE_FX_SCRIPT) write_script_line(writer, effect->script.number);
  if (effect->kind == TYCHE_FX_ADD_CARD || effect->kind == TYCHE_FX_OFFER) {
    write_usual_destination(writer, effect);
  }
  if (writer->annotate) writer->annotate(writer, effect);
  for (uint32_t i = 0; has_branches(effect) && i < effect->fork.branches.count; i++) {
    write_list(writer, &type_effects, &effect->fork.branches.items[i]);
    lua_rawseti(writer->L, -2, i + 1);
  }
}

const Type type_effect = {"effect", sizeof(TycheEffect), .read = read_effect,
                          .write = write_effect};

bool is_single(const Reader *reader) {
  lua_State *L = reader->L;
  if (!lua_istable(L, -1)) return false;
  if (reader->mode != READ_IN_HOST) sandbox_unwrap(L, -1);
  if (has_key(L, "kind")) return true;
  bool has_first = lua_rawgeti(L, -1, 1) != LUA_TNIL;
  lua_pop(L, 1);
  if (has_first) return false;
  bool has_names = false;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    reader_charge(reader, 1);
    has_names |= lua_type(L, -2) == LUA_TSTRING;
  }
  return has_names;
}

// Adds the effects in the value on top of the stack; or, while `effects` is NULL, counts them.
static uint32_t gather(Reader *reader, TycheEffect *effects, uint32_t count) {
  lua_State *L = reader->L;
  if (lua_isfunction(L, -1) || is_single(reader)) {
    if (effects) read_effect(reader, &type_effect, &effects[count]);
    return count + 1;
  }
  if (!reader_enter(reader, "an effect, such as fx.damage(1), or a list of effects")) return count;
  uint32_t length = reader_length(reader);
  for (uint32_t i = 1; i <= length && reader_count(reader); i++) {
    lua_rawgeti(L, -1, i);
    reader_step_in(reader, (Step){.index = i});
    if (!lua_isnil(L, -1)) count = gather(reader, effects, count);
    reader_step_out(reader);
    lua_pop(L, 1);
  }
  reader_leave(reader);
  return count;
}

// Links point into the array, so it cannot grow: a silent first pass finds its size.
static void read_effects(Reader *reader, const Type *type, void *slot) {
  if (is_single(reader)) {
    reader->standing.whole_choice = type == &type_choice;
    TycheEffect *effect = reader_allocate(reader, sizeof *effect);
    *(TycheEffects *)slot = (TycheEffects){effect, 1};
    read_effect(reader, &type_effect, effect);
    return;
  }
  uint32_t values = reader->values;
  reader->muted = true;
  uint32_t capacity = gather(reader, NULL, 0);
  reader->muted = false;
  reader->values = values;
  reader->standing.whole_choice = type == &type_choice && capacity == 1;
  TycheEffect *effects = reader_allocate(reader, capacity * sizeof *effects);
  *(TycheEffects *)slot = (TycheEffects){effects, gather(reader, effects, 0)};
}

void read_effects_standing(Reader *reader, Standing standing, const Type *type, void *slot) {
  Standing outer = reader->standing;
  reader->standing = standing;
  read_effects(reader, type, slot);
  reader->standing = outer;
}

static void read_arm(Reader *reader, const Type *type, void *slot) {
  Standing standing = reader->standing;
  standing.before_play = false;
  if (reader->effect && reader->effect->kind == TYCHE_FX_EACH)
    standing.no_target = standing.no_victim = false;
  read_effects_standing(reader, standing, type, slot);
}

const Type type_effects = EFFECTS(read_effects);
const Type type_arm = EFFECTS(read_arm);
static const Type type_choice = EFFECTS(read_effects);
