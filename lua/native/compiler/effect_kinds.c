// The fields of each kind of effect. tyche.h says which a kind has; this says what each one is.

#include "compiler/links.h"
#include "compiler/schema.h"

const char *const destination_names[] = {"discard", "draw_top", "hand", "world", "world_top", NULL};

// What `to` is while it waits to learn whether a template is a hazard.
enum { TO_UNDECIDED = LENGTH(destination_names) - 1 };

static const char *const among_names[] = {"cards", "hazards", "hand", NULL};
static const char *const picker_names[] = {"player",  "first", "random", "cheapest",
                                           "dearest", "all",   "self",   NULL};

const Type type_destination = CHOICE(destination_names);
static const Type type_among = CHOICE(among_names);
static const Type type_picker = CHOICE(picker_names);
const Type type_offered_count = INTEGER(1, TYCHE_MAX_OFFERED);

// clang-format off
#define AS(name, type, member, words) (name), &(type), offsetof(TycheEffect, member), .doc = (words)
#define FIELD_amount AS("amount", type_amount, amount, "How much.")
#define FIELD_bonus AS("bonus", type_bonus, bonus, "More against a hazard with a keyword.")
#define FIELD_player AS("player", type_amount, player, "How many cards.")
#define FIELD_world AS("world", type_amount, world, "How many hazards.")
#define FIELD_resource AS("resource", id_types[KIND_COUNTER], resource, "A resource or counter.")
#define FIELD_template_id \
  AS("template", id_types[KIND_TEMPLATE], template_id, "The card or hazard to make.")
#define FIELD_pool AS("pool", id_types[KIND_POOL], pool, "The pool to draw from, by rarity.")
#define FIELD_threat AS("threat", type_flag, threat, "Whether to make the world's threat.")
#define FIELD_to AS("to", type_destination, to, "Where it goes."), .varies = true
#define FIELD_offered_count AS("offered_count", type_offered_count, offered_count, "How many are shown.")
#define FIELD_choose_count AS("choose_count", type_positive, choose_count, "How many are taken.")
#define FIELD_condition AS("condition", type_condition, condition, "What to test.")
#define FIELD_effect AS("effect", type_arm, effect, "What happens if it holds.")
#define FIELD_otherwise AS("otherwise", type_arm, otherwise, "What happens if it does not.")
#define FIELD_script AS("run", type_script, script, "The function, which is given `ctx`.")
#define FIELD_text AS("text", type_text, text, "Its rules text.")
#define FIELD_target AS("target", type_flag, target, "Whether the play needs a hazard as its target.")
#define FIELD_among AS("among", type_among, among, "What in the hand can be selected.")
#define FIELD_turns AS("turns", type_positive, turns, "For how many turns.")
#define FIELD_heat AS("heat", type_natural, heat, "The heat that each card costs.")
#define FIELD_keyword AS("keyword", id_types[KIND_KEYWORD], keyword, "The keyword.")
#define FIELD_value AS("value", type_positive, value, "How much of it.")
#define FIELD_branches .name = NULL // They are the table's items, which effects.c reads.
// clang-format on

static const Field plain_fields[] = {META_FIELD(TycheEffect), {0}};

static const Field selection_fields[] = {
    {AS("count", type_natural, count, "How many at most."), .fallback = 1},
    {AS("min", type_natural, min, "How many the player must pick; by default `count`."),
     .varies = true},
    {AS("pick", type_picker, pick, "Who or what picks them.")},
    {AS("with", id_types[KIND_KEYWORD], with, "A keyword that each must have.")},
    META_FIELD(TycheEffect),
    {0},
};

static void fault_in(Reader *reader, const char *field, const char *message) {
  reader_step_in(reader, (Step){.key = field});
  reader_fault(reader, "%s", message);
  reader_step_out(reader);
}

static void check_destination(Reader *reader, void *data) {
  TycheEffect *effect = data;
  const Definition *template = registry_at(reader->registry, KIND_TEMPLATE, effect->template_id);
  bool hazard = effect->threat || (template && template->kind == KIND_HAZARD);
  if ((int)effect->to == TO_UNDECIDED) effect->to = hazard ? TYCHE_TO_WORLD : TYCHE_TO_DISCARD;
  if (effect->pool || effect->to == TYCHE_TO_HAND || hazard == (effect->to >= TYCHE_TO_WORLD))
    return;
  fault_in(reader, "to",
           hazard ? "is no place for a hazard; use \"world\", \"world_top\" or \"hand\""
                  : "is no place for a card; use \"discard\", \"draw_top\" or \"hand\"");
}

static void finish_addition(Reader *reader, TycheEffect *effect) {
  if ((effect->template_id != 0) + (effect->pool != 0) + effect->threat != 1) {
    reader_fault(reader, "must have exactly one of template, pool and threat = true");
    return;
  }
  if (!has_key(reader->L, "to")) effect->to = (TycheDestination)TO_UNDECIDED;
  if (!effect->template_id || registry_at(reader->registry, KIND_TEMPLATE, effect->template_id)) {
    check_destination(reader, effect);
  } else {
    link_check(reader, check_destination, effect);
  }
}

static void check_decision(Reader *reader, const char *fix) {
  if (!reader->unasked) return;
  reader_fault(reader, "is a decision, and the player cannot be asked in %s; %s", reader->unasked,
               fix);
}

static void warn_of_self(Reader *reader) {
  if (!reader->played) return;
  reader_warn(reader, "does nothing, because a card that is played has left the hand; to have it "
                      "leave the game, use exhaust = true");
}

// An amount that is left out is 0, which nobody means where it is all that the effect does.
static void warn_of_nothing(Reader *reader, const TycheEffect *effect) {
  switch (effect->kind) {
  case TYCHE_FX_DAMAGE:
  case TYCHE_FX_HEAL:
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
  case TYCHE_FX_FORCE_DESTROY:
  case TYCHE_FX_EXILE:
    if (effect->amount.base || has_key(reader->L, "amount")) return;
    reader_warn(reader, "does nothing, because its amount is left out; give it one");
    break;
  default: break;
  }
}

static void finish_plain(Reader *reader, void *record) {
  TycheEffect *effect = record;
  warn_of_nothing(reader, effect);
  if (effect->resource == TYCHE_HP) {
    fault_in(reader, "resource", "cannot be \"hp\"; use fx.heal or fx.damage");
  } else if (effect->kind == TYCHE_FX_ADD_CARD) {
    finish_addition(reader, effect);
  } else if (effect->kind == TYCHE_FX_OFFER_BOON) {
    if (effect->to == TYCHE_TO_HAND || effect->to == TYCHE_TO_DISCARD) return;
    fault_in(reader, "to", "is no place for a boon; use \"hand\" or \"discard\"");
  } else if (effect->kind == TYCHE_FX_DESTROY_SELF) {
    warn_of_self(reader);
  } else if (effect->kind == TYCHE_FX_CHOOSE) {
    check_decision(reader, "use fx.when, or move it to a card's effect");
  }
}

static void finish_selection(Reader *reader, void *record) {
  TycheEffect *effect = record;
  bool asks = effect->pick == TYCHE_PICK_PLAYER;
  if (!has_key(reader->L, "min") || !asks) effect->min = effect->count;
  if (asks) check_decision(reader, "give it a pick, such as pick = \"random\"");
  if (effect->pick == TYCHE_PICK_SELF) warn_of_self(reader);
  if (effect->min > effect->count) {
    fault_in(reader, "min", "is more than count; lower it, or raise count");
  } else if (asks && effect->min > TYCHE_MAX_HAND) {
    reader_fault(reader, "makes the player pick more than 64; lower min, or use pick = \"all\"");
  }
}

// clang-format off
#define OPTIONAL(member) {FIELD_##member},
#define REQUIRED(member) {FIELD_##member, .required = true},
#define DEFAULT(member, value) {FIELD_##member, .fallback = (value)},
#define OWN_FIELDS(constant, name, own, ...) static const Field name##_fields[] = {own{0}};
TYCHE_PLAIN_EFFECTS(OWN_FIELDS, OPTIONAL, REQUIRED, DEFAULT)
TYCHE_SELECTIONS(OWN_FIELDS, OPTIONAL, REQUIRED, DEFAULT)

#define VARIANT(common, check, constant, word, text, meaning) \
  {{#word, .fields = word##_fields, .shared = (common), .ignored = "kind", \
    .has_items = TYCHE_FX_##constant == TYCHE_FX_CHOOSE, .finish = (check)}, \
   .phrase = (text), .doc = (meaning)},
#define PLAIN(constant, name, own, ...) VARIANT(plain_fields, finish_plain, constant, name, __VA_ARGS__)
#define SELECTION(constant, name, own, ...) \
  VARIANT(selection_fields, finish_selection, constant, name, __VA_ARGS__)
#define NOTHING(...)
static const Variant variants[] = {
  TYCHE_PLAIN_EFFECTS(PLAIN, NOTHING, NOTHING, NOTHING)
  TYCHE_SELECTIONS(SELECTION, NOTHING, NOTHING, NOTHING)
};
// clang-format on

const Variants effect_variants = {"effect", variants, LENGTH(variants)};

bool is_selection(const Variant *variant) {
  return variant->record.shared == selection_fields;
}
