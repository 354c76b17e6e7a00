// The kinds of effect. tyche.h says which fields a kind has; this says what each one is.

#include "compiler/schema.h"

// "" is a value that a mod gets by leaving the field out.
const char *const destination_names[] = {
    "discard", "draw_top",     "hand",      "world", "world_top", "draw_bottom",
    "draw",    "world_bottom", "exhausted", "",      NULL,
};
_Static_assert(LENGTH(destination_names) == TYCHE_DESTINATIONS + 1, "name the new destination");

static const char *const among_names[] = {"cards", "hazards", "hand", "items", NULL};
static const char *const picker_names[] = {"player", "first", "random", "cheapest", "dearest",
                                           "all",    "self",  "last",   "target",   NULL};
static const char *const source_names[] = {ZONE_NAMES("hand", "deck", ""), NULL};

const Type type_destination = CHOICE(destination_names);
static const Type type_among = CHOICE(among_names);
static const Type type_picker = CHOICE(picker_names);
static const Type type_source = CHOICE(source_names);
static const Type type_weights = LIST_OF("integers", type_natural);
const Type type_offered_count = INTEGER(1, TYCHE_MAX_OFFERED);

// clang-format off
#define AS(name, type, member, words, ...) \
  {(name), &(type), offsetof(TycheEffect, member), .doc = (words), __VA_ARGS__},
#define FIELD_amount(...) AS("amount", type_amount, amount, "How much.", __VA_ARGS__)
#define FIELD_bonus(...) AS("bonus", type_bonus, bonus, "More against a hazard with a keyword.", __VA_ARGS__)
#define FIELD_pierce(...) \
  AS("pierce", type_flag, pierce, "Whether it skips armour and `damage` intercepts.", .sparse = true)
#define FIELD_player(...) AS("player", type_amount, player, "How many cards.", __VA_ARGS__)
#define FIELD_world(...) AS("world", type_amount, world, "How many hazards.", __VA_ARGS__)
#define FIELD_resource(...) \
  AS("resource", id_types[KIND_COUNTER], resource, "A resource or counter.", __VA_ARGS__)
#define FIELD_template_id(...) \
  AS("template", id_types[KIND_TEMPLATE], template_id, "The card or hazard to make.", __VA_ARGS__)
#define FIELD_pool(...) \
  AS("pool", id_types[KIND_POOL], pool, "The pool to draw from, by rarity.", __VA_ARGS__)
#define FIELD_threat(...) AS("threat", type_flag, threat, "Whether to make the world's threat.", __VA_ARGS__)
#define FIELD_to(...) AS("to", type_destination, to, "Where it goes.", .varies = true, __VA_ARGS__)
#define FIELD_offered_count(...) \
  AS("offered_count", type_offered_count, offered_count, "How many are shown.", __VA_ARGS__)
#define FIELD_choose_count(...) AS("choose_count", type_positive, choose_count, "How many are taken.", __VA_ARGS__)
#define FIELD_count(...) AS("count", type_positive, count, "How many may be taken.", __VA_ARGS__)
#define FIELD_optional(...) AS("optional", type_flag, optional, "Whether the player may decline.", .sparse = true)
#define FIELD_currency(...) \
  AS("currency", id_types[KIND_COUNTER], currency, "What each card's `price` is paid in.", __VA_ARGS__)
#define FIELD_condition(...) AS("condition", type_condition, condition, "What must hold.", __VA_ARGS__)
#define FIELD_effect(...) AS("effect", type_arm, effect, "What then happens.", __VA_ARGS__)
#define FIELD_otherwise(...) \
  AS("otherwise", type_arm, otherwise, "What happens if the condition does not hold.", __VA_ARGS__)
#define FIELD_times(...) AS("times", type_optional_amount, times, "How often.", __VA_ARGS__)
#define FIELD_weights(...) \
  AS("weights", type_weights, weights, "One for each branch; by default each weighs 1.", .sparse = true)
#define FIELD_ask(...) \
  AS("ask", type_flag, ask, "Whether the player decides when it is reached, and not before the play.", \
     .sparse = true)
#define FIELD_script(...) AS("run", type_script, script, "The function, which is given `ctx`.", __VA_ARGS__)
#define FIELD_text(...) AS("text", type_text, text, "Its rules text.", __VA_ARGS__)
#define FIELD_target(...) \
  AS("target", type_flag, target, "Whether the play needs a hazard as its target.", __VA_ARGS__)
#define FIELD_among(...) \
  AS("among", type_among, among, "What in the hand can be selected.", __VA_ARGS__)
#define FIELD_from(...) AS("from", type_source, from, "Where the candidates are.", .sparse = true)
#define FIELD_refill(...) \
  AS("refill", type_flag, refill, "Whether an empty draw pile first takes in the discard pile.", \
     .sparse = true)
#define FIELD_into(...) AS("into", id_types[KIND_TEMPLATE], into, "What each becomes.", __VA_ARGS__)
#define FIELD_turns(...) AS("turns", type_positive, turns, "For how many turns.", __VA_ARGS__)
#define FIELD_heat(...) AS("heat", type_natural, heat, "The heat that each card costs.", __VA_ARGS__)
#define FIELD_keyword(...) AS("keyword", id_types[KIND_KEYWORD], keyword, "The keyword.", __VA_ARGS__)
#define FIELD_value(...) \
  AS("value", type_positive, value, "How much of it.", .scaled = offsetof(TycheEffect, scaled_value), \
     __VA_ARGS__)
#define FIELD_removed(...) \
  AS("amount", type_optional_amount, removed, "How much is removed; by default all.", __VA_ARGS__)
#define FIELD_branches(...) // They are the table's items, which effects.c reads.

static const Field plain_fields[] = {META_FIELD(TycheEffect), {0}};

static const Field selection_fields[] = {
  AS("count", type_natural, count, "How many at most.", .fallback = 1,
     .scaled = offsetof(TycheEffect, scaled_count))
  AS("min", type_natural, min, "How many the player must pick; by default `count`.", .varies = true)
  AS("pick", type_picker, pick, "Who or what picks them.", )
  FIELD_ask()
  AS("with", id_types[KIND_KEYWORD], with, "A keyword that each must have.", )
  AS("template", id_types[KIND_TEMPLATE], only, "The template that each must have.", )
  AS("where", type_condition, where, "What must hold with each as the target.", )
  AS("top", type_optional_amount, top, "How far down a pile the candidates go.", )
  META_FIELD(TycheEffect),
  {0},
};

#define ABOUT_deal_progress .doc = "Adds progress to the target, which is cleared when that reaches its cost."
#define ABOUT_deal_progress_all .doc = "Adds progress to each hazard in hand, concealed or not."
#define ABOUT_damage .doc = "Armour absorbs what it can, and the rest lowers HP. At 0 the run is lost."
#define ABOUT_heal .doc = "Raises HP."
#define ABOUT_gain .doc = "Raises any resource but HP."
#define ABOUT_lose .doc = "Lowers any resource but HP, down to 0 or a counter's `min`."
#define ABOUT_draw .doc = "Draws cards, then hazards."
#define ABOUT_add_card .doc = "Makes a new card or hazard: a template, a draw from a pool, or the world's threat."
#define ABOUT_offer_boon .doc = "Offers a choice among some of a pool's cards, once the action is over."
#define ABOUT_force_destroy .doc = "Destroys random cards after the next refill, less one for each point of brace."
#define ABOUT_destroy_self .doc = "Destroys `self` if it is in hand."
#define ABOUT_exile .doc = "Removes the topmost exilable hazards of the world pile."
#define ABOUT_survive .doc = "Wins the run."
#define ABOUT_when .doc = "Branches on the state."
#define ABOUT_choose .doc = "Runs the branch that the player picks.", .record.has_items = true
#define ABOUT_script .doc = "Calls a function of the mod."
#define ABOUT_loop .doc = "Runs an effect several times.", .record.needs = "times"
#define ABOUT_random .doc = "Runs one branch, picked by chance.", .record.has_items = true
#define ABOUT_option .doc = "A branch of `choose` with a text, which is offered only while its condition holds."
#define ABOUT_cancel .doc = "In an intercept, keeps the thing from happening."
#define ABOUT_end_turn .doc = "Ends the turn, once this action has settled."
#define ABOUT_offer .doc = "Lets the player take or buy some of a pool's cards, at once."
#define ABOUT_discard .doc = "Moves cards from the hand to the discard pile."
#define ABOUT_destroy .doc = "Removes cards or hazards from the game."
#define ABOUT_repel .doc = "Shuffles hazards in hand back into the world pile."
#define ABOUT_recall .doc = "Moves cards from the discard pile to the top of the draw pile."
#define ABOUT_freeze .doc = "Freezes cards in hand. They cannot be played, and stay over the end of a turn."
#define ABOUT_thaw .doc = "Thaws frozen cards, no more of them than heat pays for."
#define ABOUT_apply_keyword .doc = "Adds to a keyword's applied value."
#define ABOUT_remove_keyword .doc = "Removes a keyword's applied value, or some of it."
#define ABOUT_move .doc = "Moves cards or hazards, which is no draw.", .record.needs = "to"
#define ABOUT_copy .doc = "Makes a copy of each, with its lasting keywords."
#define ABOUT_transform .doc = "Replaces each, in its place, by a template or a draw from a pool."
#define ABOUT_upgrade .doc = "Transforms each into its `upgrades_to`."
#define ABOUT_play .doc = "Plays each for free."
#define ABOUT_each .doc = "Runs an effect for each, with that card as the target."

#define OPTIONAL(member) FIELD_##member()
#define REQUIRED(member) FIELD_##member(.required = true)
#define DEFAULT(member, value) FIELD_##member(.fallback = (value))
#define OWN_FIELDS(constant, name, ...) static const Field name##_fields[] = {__VA_ARGS__{0}};
TYCHE_EFFECTS(OWN_FIELDS, OWN_FIELDS, OPTIONAL, REQUIRED, DEFAULT)

#define VARIANT(word, common, check) \
  {.record.name = #word, .record.fields = word##_fields, .record.shared = (common), \
   .record.ignored = "kind", .record.finish = (check), ABOUT_##word},
#define PLAIN(constant, name, own) VARIANT(name, plain_fields, finish_plain)
#define SELECTION(constant, name, own) VARIANT(name, selection_fields, finish_selection)
#define NOTHING(...)
static const Variant variants[] = {TYCHE_EFFECTS(PLAIN, SELECTION, NOTHING, NOTHING, NOTHING)};
// clang-format on

const Variants effect_variants = {"effect", variants, LENGTH(variants)};

bool is_selection(const Variant *variant) {
  return variant->record.shared == selection_fields;
}
