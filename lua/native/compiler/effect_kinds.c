// The fields of each kind of effect. A kind's line in core/definitions/effects.h gives its name,
// and the defaults of its selector; its line here gives the rest.

#include "compiler/schema.h"

// "" is a value that a mod gets by leaving the field out.
static const char *const among_names[] = {"cards", "hazards", "hand", "items", "all", "", "", NULL};
static const char *const picker_names[] = {"player",  "first", "last", "random", "cheapest",
                                           "dearest", "all",   "self", "target", "hero",
                                           "dealer",  "",      "",     NULL};
_Static_assert(LENGTH(among_names) == TYCHE_AMONG_FROZEN + 2, "name the new `among`");
_Static_assert(LENGTH(picker_names) == TYCHE_PICK_ACTOR + 2, "name the new `pick`");

static const Type type_among = CHOICE(among_names);
static const Type type_picker = CHOICE(picker_names);
static const Type type_weights = OPTIONAL_LIST_OF("integers", type_natural);
static const Type type_taken = WIDE_INTEGER(1, INT32_MAX);
static const Type type_copies = WIDE_INTEGER(0, TYCHE_MAX_CARDS);
static const Type type_copy_count = AMOUNT(type_copies);
static const Type type_copies_each = OPTIONAL_INTEGER(int32_t, 1, TYCHE_MAX_CARDS);
static const Type type_change = AMOUNT(type_wide_integer);
const Type type_offered_count = INTEGER(1, TYCHE_MAX_OFFERED);

// clang-format off
#define AS(name, type, member, words) (name), &(type), offsetof(TycheEffect, member), .doc = (words)

// The fields that several kinds have.
#define HOW_MUCH(member) AS("amount", type_amount, member, "How much.")
#define BONUS AS("bonus", type_bonus, hit.bonus, "More against a hazard with a keyword.")
#define PIERCE AS("pierce", type_optional_flag, hit.pierce, "Whether it skips armour and the intercepts before it.")
#define RESOURCE \
  AS("resource", id_types[KIND_COUNTER], change.resource, "A resource or counter."), .required = true, .brings = true
#define POOL AS("pool", id_types[KIND_POOL], cards.pool, "The pool to draw from, by rarity."), .brings = true
#define TO AS("to", type_destination, cards.to, "Where it goes.")
#define OFFERED_COUNT \
  AS("offered_count", type_offered_count, cards.offered_count, "How many are shown."), .fallback = 3
#define OPTIONAL AS("optional", type_optional_flag, cards.optional, "Whether the player may decline.")
#define CONDITION AS("condition", type_condition, condition, "What must hold.")
#define EFFECT AS("effect", type_arm, body.effect, "What then happens.")
#define TEXT AS("text", type_text, text, "Its rules text.")
#define KEYWORD AS("keyword", id_types[KIND_KEYWORD], keyword.keyword, "The keyword."), .required = true
#define PICK AS("pick", type_picker, select.pick, "Who or what picks them; by default the player."), .varies = true
#define ASK \
  AS("ask", type_optional_flag, select.ask, "Whether the player decides when it is reached, and not before the play.")
#define PROMPT AS("prompt", type_text, text, "What the player is asked, in place of the generated words.")
#define WITH AS("with", id_types[KIND_KEYWORD], select.with, "A keyword that each must have.")
#define ONLY AS("template", id_types[KIND_TEMPLATE], select.only, "The template that each must have.")
#define WHERE AS("where", type_condition, select.where, "What must hold with each as the target.")
#define FROM AS("from", type_zone, select.from, "Where the candidates are; by default the hand.")
#define FROM_ANYWHERE \
  {AS("among", type_among, select.among, "What in a row, or in a mod's pile, can be selected.")}, \
  {FROM}, \
  {AS("refill", type_optional_flag, select.refill, "Whether an empty draw pile first takes in the discard pile.")}
#define OF_EVERY_KIND \
  {AS("silent", type_optional_flag, silent, "Whether rules text and narration leave it out.")}, \
  META_FIELD(TycheEffect)

static const Field plain_fields[] = {OF_EVERY_KIND, {0}};

static const Field selection_fields[] = {
  {AS("count", type_amount, select.count, "How many at most."), .fallback = 1},
  {AS("min", type_natural, select.min, "How many the player must pick; by default `count`."), .varies = true},
  {PICK}, {ASK}, {PROMPT}, {WITH}, {ONLY}, {WHERE},
  {AS("top", type_optional_amount, select.top, "How far down a pile the candidates go.")},
  OF_EVERY_KIND,
  {0},
};

// The required fields, and then the others, are also the arguments of its constructor, in order.
#define FIELDS(...) .record.fields = (const Field[]){__VA_ARGS__, {0}}
#define NO_FIELDS .record.fields = (const Field[]){{0}}
#define VARIANT(constant, word, words, ...) \
  [TYCHE_FX_##constant] = {.record.name = #word, .record.ignored = "kind", .doc = (words), __VA_ARGS__}
#define PLAIN(...) VARIANT(__VA_ARGS__, .record.shared = plain_fields, .record.finish = finish_plain)
#define SELECTION(...) VARIANT(__VA_ARGS__, .record.shared = selection_fields, .record.finish = finish_selection)

static const Variant variants[] = {
  SELECTION(HIT, hit, "Hits each. By default a hazard hits the hero, and anything else its target.",
    FIELDS({HOW_MUCH(hit.amount), .required = true}, {PIERCE}, {BONUS}, {FROM})),
  PLAIN(DEAL_PROGRESS, deal_progress, "Adds progress to the target, which is cleared when that reaches its cost.",
    FIELDS({HOW_MUCH(hit.amount)}, {BONUS})),
  PLAIN(DEAL_PROGRESS_ALL, deal_progress_all, "Adds progress to each hazard in a row, concealed or not.",
    FIELDS({HOW_MUCH(hit.amount)}, {BONUS})),
  PLAIN(DAMAGE, damage, "Armour absorbs what it can, and the rest lowers HP. At 0 the run is lost.",
    FIELDS({HOW_MUCH(hit.amount)}, {PIERCE})),
  PLAIN(HEAL, heal, "Raises HP, or takes progress off the hazards that `pick` selects.",
    FIELDS({HOW_MUCH(hit.amount)},
           {AS("pick", type_picker, select.pick, "Who is healed; by default the hero."), .varies = true},
           {WITH}, {WHERE})),
  SELECTION(MOVE, move, "Moves cards or hazards, which is no draw.",
    FIELDS({TO, .required = true}, FROM_ANYWHERE)),
  SELECTION(DISCARD, discard, "Moves cards from the hand to the discard pile.", NO_FIELDS),
  SELECTION(REPEL, repel, "Shuffles hazards back into the world pile.", NO_FIELDS),
  SELECTION(RECALL, recall, "Moves cards from the discard pile to the top of the draw pile.", NO_FIELDS),
  SELECTION(DESTROY, destroy, "Removes cards or hazards from the game.", FIELDS(FROM_ANYWHERE)),
  PLAIN(DESTROY_SELF, destroy_self, "Destroys `self` if it is in a row.", NO_FIELDS),
  PLAIN(EXILE, exile, "Removes the topmost exilable hazards of the world pile.",
    FIELDS({HOW_MUCH(select.count)})),
  SELECTION(FREEZE, freeze, "Freezes cards in hand. They cannot be played, and stay over the end of a turn.",
    FIELDS({AS("turns", type_positive, turns, "For how many turns."), .fallback = 1})),
  SELECTION(THAW, thaw, "Thaws frozen cards, no more of them than heat pays for.",
    FIELDS({AS("heat", type_wide_natural, heat, "The heat that each card costs.")})),
  SELECTION(APPLY_KEYWORD, apply_keyword, "Adds to a keyword's applied value.",
    FIELDS({KEYWORD, .brings = true},
           {AS("value", type_change, keyword.value, "How much of it; negative only for a keyword with a `min`."),
            .fallback = 1},
           FROM_ANYWHERE)),
  SELECTION(REMOVE_KEYWORD, remove_keyword, "Removes a keyword's applied value, or some of it.",
    FIELDS({KEYWORD}, FROM_ANYWHERE,
           {AS("amount", type_amount, keyword.value, "How much is removed; by default all."), .varies = true})),
  SELECTION(COPY, copy, "Makes a copy of each, with its lasting keywords.", FIELDS({TO}, FROM_ANYWHERE)),
  SELECTION(TRANSFORM, transform, "Replaces each, in its place, by a template or a draw from a pool.",
    FIELDS({AS("into", type_made_template, cards.template_id, "What each becomes."), .brings = true}, {POOL},
           FROM_ANYWHERE)),
  SELECTION(UPGRADE, upgrade, "Transforms each into its `upgrades_to`.", FIELDS(FROM_ANYWHERE)),
  SELECTION(PLAY, play, "Plays each for free.", FIELDS(FROM_ANYWHERE)),
  SELECTION(EACH, each, "Runs an effect for each, with that card as the target.", FIELDS({EFFECT}, FROM_ANYWHERE)),
  SELECTION(INTEND, intend, "Replaces the next move of each foe: by default `self` in a hazard, or else the target.",
    FIELDS({AS("move", type_text, move, "The id of one of the foe's moves."), .required = true})),

  PLAIN(GAIN, gain, "Raises any resource but HP.", FIELDS({RESOURCE}, {HOW_MUCH(change.amount)})),
  PLAIN(LOSE, lose, "Lowers any resource but HP, down to 0 or a counter's `min`.",
    FIELDS({RESOURCE}, {HOW_MUCH(change.amount)})),
  PLAIN(SET, set, "Sets a resource, within its bounds. No intercept sees it.",
    FIELDS({RESOURCE}, {AS("amount", type_change, change.amount, "How much."), .required = true})),
  PLAIN(DRAW, draw, "Draws cards, then hazards.",
    FIELDS({AS("player", type_amount, draw.player, "How many cards.")},
           {AS("world", type_amount, draw.world, "How many hazards.")})),
  PLAIN(SHUFFLE, shuffle, "Shuffles a pile.",
    FIELDS({AS("pile", type_zone, select.from, "The pile."), .required = true})),
  PLAIN(ADD_CARD, add_card, "Makes new cards or hazards: of a template, drawn from a pool, or the world's threat.",
    FIELDS({AS("template", type_made_template, cards.template_id, "The card or hazard to make."), .brings = true},
           {TO}, {POOL}, {AS("threat", type_flag, cards.threat, "Whether to make the world's threat.")},
           {AS("count", type_copy_count, select.count, "How many. A pool gives none twice."), .fallback = 1},
           {WHERE}, {AS("hp", type_optional_amount, cards.hp, "A new foe's HP, in place of its own.")},
           {AS("copies", type_copies_each, cards.copies, "How many are made of each that is drawn; by default 1.")})),
  PLAIN(OFFER_BOON, offer_boon, "Offers a choice among some of a pool's cards, once the action is over.",
    FIELDS({POOL, .required = true}, {OFFERED_COUNT},
           {AS("choose_count", type_taken, select.count.number, "How many are taken."), .fallback = 1},
           {TO, .fallback = TYCHE_TO_HAND}, {OPTIONAL}, {WHERE})),
  PLAIN(OFFER, offer, "Lets the player take or buy some of a pool's cards, at once.",
    FIELDS({POOL, .required = true}, {OFFERED_COUNT},
           {AS("count", type_taken, select.count.number, "How many may be taken."), .fallback = 1}, {OPTIONAL},
           {AS("currency", id_types[KIND_COUNTER], cards.currency, "What each card's `price` is paid in."),
            .brings = true},
           {TO}, {WHERE}, {PROMPT})),
  PLAIN(FORCE_DESTROY, force_destroy, "Destroys random cards after the next refill, less one for each point of brace.",
    FIELDS({HOW_MUCH(change.amount)})),
  PLAIN(ROLL, roll, "Rolls a number, which `{ last = \"rolled\" }` then reads.",
    FIELDS({AS("min", type_change, roll.min, "The lowest that it can be."), .required = true},
           {AS("max", type_change, roll.max, "The highest that it can be."), .required = true})),
  PLAIN(NOTE, note, "Keeps a number for the rest of the effect, where `{ last = \"noted\" }` reads it.",
    FIELDS({AS("amount", type_change, change.amount, "How much."), .required = true})),
  PLAIN(EMIT, emit, "Runs the intercepts of a mod's event, and then emits it, about the target.",
    FIELDS({AS("event", id_types[KIND_EVENT], change.resource, "The event."), .required = true},
           {HOW_MUCH(change.amount)})),

  PLAIN(WHEN, when, "Branches on the state.",
    FIELDS({CONDITION, .required = true}, {EFFECT},
           {AS("otherwise", type_arm, body.otherwise, "What happens if the condition does not hold.")})),
  PLAIN(LOOP, loop, "Runs an effect several times.",
    FIELDS({AS("times", type_amount, body.times, "How often."), .required = true}, {EFFECT})),
  PLAIN(RANDOM, random, "Runs one branch, picked by chance.", .record.has_items = true,
    FIELDS({AS("weights", type_weights, fork.weights, "One for each branch; by default each weighs 1.")})),
  PLAIN(CHOOSE, choose, "Runs the branch that the player picks.", .record.has_items = true, FIELDS({ASK}, {PROMPT})),
  PLAIN(OPTION, option, "A branch of `choose` with a text, which is offered only while its condition holds.",
    FIELDS({TEXT}, {CONDITION}, {EFFECT})),
  PLAIN(CANCEL, cancel, "In an intercept, keeps the thing from happening.", NO_FIELDS),
  PLAIN(SCRIPT, script, "Calls a function of the mod.",
    FIELDS({AS("run", type_script, script.number, "The function, which is given `ctx`."), .required = true}, {TEXT},
           {AS("target", type_flag, script.target, "Whether the play needs a hazard as its target.")})),

  PLAIN(SURVIVE, survive, "Wins the run.", NO_FIELDS),
  PLAIN(DEFEAT, defeat, "Loses the run, with `text` as the reason.", FIELDS({TEXT})),
  PLAIN(ENTER, enter, "Puts scenes next in line.", .record.has_items = true,
    FIELDS({AS("scenes", type_scene_ids, enter.scenes, "All of these, in order. They may also be the table's items."),
            .brings = true},
           {AS("one_of", type_scene_ids, enter.scenes, "One of those that the run has entered least often."),
            .brings = true, .given = offsetof(TycheEffect, enter.one_of)})),
  PLAIN(LEAVE, leave, "Ends the scene, once this action has settled.", NO_FIELDS),
  PLAIN(END_TURN, end_turn, "Ends the turn, once this action has settled.", NO_FIELDS),

  PLAIN(ACT, act, "Has each card of a row run its `on_end_of_turn`, and then its intent or move.",
    FIELDS({FROM, .fallback = TYCHE_IN_HAND})),
  PLAIN(DISCARD_HAND, discard_hand, "Discards the hand, as the end of a turn does.", NO_FIELDS),
  PLAIN(FADE_LIGHT, fade_light, "The built-in turn's step that lowers light.", NO_FIELDS),
  PLAIN(RECHARGE, recharge, "The built-in turn's step that gives energy.", NO_FIELDS),
  PLAIN(REFILL, refill, "The built-in turn's step that refills the hand with hazards and cards.", NO_FIELDS),
  PLAIN(DESTROY_PENDING, destroy_pending, "The built-in turn's step that carries out `force_destroy`.", NO_FIELDS),
};
// clang-format on
_Static_assert(LENGTH(variants) == TYCHE_EFFECT_KINDS, "give the new kind of effect its line");
_Static_assert(LENGTH(variants) < MAX_VARIANTS, "raise MAX_VARIANTS");

const Variants effect_variants = {"effect", variants, LENGTH(variants)};

bool is_selection(const Variant *variant) {
  return variant->record.shared == selection_fields;
}

TycheEffect blank_effect(TycheEffectKind kind) {
  TycheEffect effect = ty_new_effect(kind);
  if (kind == TYCHE_FX_EXILE) effect.select.count.number = 0;
  if (kind == TYCHE_FX_REMOVE_KEYWORD) effect.keyword.value.number = TYCHE_MAX_NUMBER;
  return effect;
}
