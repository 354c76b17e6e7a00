// A foe's moves, and the fields and effects that name one.

#include "compiler/links.h"
#include "compiler/schema.h"
#include "suggest.h"

static void refuse_move(Reader *reader, const char *id, const char *const *ids) {
  Words words = {""};
  if (*ids) {
    words_add_advice(&words, id, ids, "its moves are");
  } else {
    words_add(&words, "; list it in moves");
  }
  reader_fault(reader, "%s is not a move of this foe%s", words_quoted(id).text, words.text);
}

static const char *const *moves_of(const Reader *reader) {
  static const char *const none[] = {NULL};
  return reader->moves ? reader->moves : none;
}

static void read_move_number(Reader *reader, const Type *type, void *slot) {
  (void)type;
  const char *id = reader_string(reader, "a move's id in quotes");
  if (!id) return;
  reader_charge(reader, TYCHE_MAX_MOVES / 8);
  *(uint32_t *)slot = (uint32_t)(index_of(moves_of(reader), id) + 1);
  if (!*(uint32_t *)slot) refuse_move(reader, id, moves_of(reader));
}

static void write_move_number(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  uint32_t number = *(const uint32_t *)slot;
  bool is_known = writer->foe && number && number <= writer->foe->moves.count;
  lua_pushstring(writer->L, is_known ? writer->foe->moves.items[number - 1].id : NULL);
}

const Type type_move_number = {"move_id", sizeof(uint32_t), read_move_number,
                               .write = write_move_number};

static const Type type_streak = OPTIONAL_INTEGER(int32_t, 1, UINT16_MAX);

// clang-format off
#define AT(member, type, words) #member, &(type), offsetof(TycheMove, member), .doc = (words)
static const Field move_fields[] = {
  {AT(id, type_part_id, "Letters, digits, _ and -. Each of the foe's moves has its own."), .required = true},
  {AT(name, type_text, "What players see; by default the id in title case.")},
  {AT(text, type_text, "Replaces the generated rules text.")},
  {AT(effect, type_effects, "What the foe does.")},
  {AT(weight, type_natural, "Its share of the chance. With 0, it is made only when something names it."), .fallback = 1},
  {AT(at_most, type_streak, "It is not picked by weight after this many of it in a row.")},
  {AT(condition, type_condition, "It is picked by weight only while this holds.")},
  {AT(next, type_move_number, "The move that always follows it.")},
  META_FIELD(TycheMove),
  {0},
};
// clang-format on

const Type type_move = RECORD("move", TycheMove, move_fields);

// A move may name a later one, so their ids are looked at first.
static const char *const *peek_at_ids(Reader *reader) {
  lua_State *L = reader->L;
  sandbox_unwrap(L, -1);
  int list = lua_gettop(L);
  size_t count = lua_rawlen(L, list) <= TYCHE_MAX_MOVES ? lua_rawlen(L, list) : 0;
  const char **ids = reader_allocate(reader, (count + 1) * sizeof *ids);
  for (size_t i = 0; i < count; i++, lua_settop(L, list)) {
    ids[i] = "";
    if (lua_rawgeti(L, list, (lua_Integer)i + 1) != LUA_TTABLE) continue;
    sandbox_unwrap(L, -1);
    lua_pushliteral(L, "id");
    if (lua_rawget(L, -2) == LUA_TSTRING && lua_rawlen(L, -1) <= MAX_ID) {
      ids[i] = arena_copy(L, reader->arena, lua_tostring(L, -1));
    }
  }
  return ids;
}

static void read_moves(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1)) reader->moves = peek_at_ids(reader);
  read_parts(reader, type, slot);
}

const Type type_moves = {"moves",    sizeof(AnyList),    read_moves,
                         write_list, .item = &type_move, .max = TYCHE_MAX_MOVES};

// A suggestion looks at every move, so a flood of faults goes without.
static const char *closest_move(const Reader *reader, const char *id) {
  const List *templates = &reader->registry->definitions[KIND_TEMPLATE];
  if (reader->mode != READ_DEFINITION || reader->registry->has_errors) return NULL;
  Suggestion suggestion = suggestion_for(id);
  for (uint32_t i = 0; i < templates->count; i++) {
    const TycheTemplate *template = &((const Definition *)templates->items[i])->latest->template;
    for (uint32_t n = 0; n < template->moves.count; n++) {
      suggestion_offer(&suggestion, template->moves.items[n].id);
    }
  }
  return suggestion.best;
}

static void check_any_foe(Reader *reader, void *data) {
  const char *id = ((const TycheEffect *)data)->move;
  if (names_some_part(reader, &type_move, id)) return;
  const char *closest = closest_move(reader, id);
  Words advice = {""};
  if (closest) words_add(&advice, "did you mean \"%s\"?", closest);
  reader_fault_in(reader, "move", "%s is not a move of any foe; %s", words_quoted(id).text,
                  closest ? advice.text : "correct the id, or list it in a foe's moves");
}

void check_intended_move(Reader *reader, TycheEffect *effect) {
  const Definition *subject = reader->subject.definition;
  TychePicker pick = effect->select.pick;
  bool is_own = subject && subject->kind == KIND_FOE && !reader->standing.is_lent &&
                (pick == TYCHE_PICK_ACTOR || pick == TYCHE_PICK_SELF);
  if (!is_own) {
    check_last(reader, check_any_foe, effect);
  } else if (index_of(moves_of(reader), effect->move) < 0) {
    reader_step_in(reader, (Step){.key = "move"});
    refuse_move(reader, effect->move, moves_of(reader));
    reader_step_out(reader);
  }
}
