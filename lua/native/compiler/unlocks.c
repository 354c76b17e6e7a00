// The effects of unlocks and of rungs: how they are written, and how they fold.

#include "compiler/unlocks.h"

#include <lauxlib.h>

#include "base/numbers.h"
#include "compiler/schema.h"

typedef enum {
  STARTING_STAT,
  HAND_SIZE_BONUS,
  RESOURCE_FLOOR,
  KEYWORD_DAMAGE_BONUS,
  RARITY_BONUS,
  ACT_REWARD,
  CARD_MODIFIER,
  TRIGGER,
  INTERCEPT,
  STARTER_DECK,
  WORLD_UNLOCK,
  HERO_UNLOCK,
} UnlockKind;

typedef struct UnlockEffect {
  UnlockKind kind;
  int resource;
  int64_t amount;
  uint32_t id;
  const void *meta;
  union {
    TycheActBoon boon;
    TycheCardModifier modifier;
    TychePower trigger;
    TychePower intercept;
  };
} UnlockEffect;

static const char *const stat_names[] = {"", "hp", "energy", "light", "heat", "brace", NULL};
static const char *const floor_names[] = {"", "", "energy", "light", NULL};
static const Type type_stat = CHOICE(stat_names);
static const Type type_small = WIDE_INTEGER(INT32_MIN, INT32_MAX);
static const Type type_floor = CHOICE(floor_names);

// clang-format off
#define AT(name, type, member) (name), &(type), offsetof(UnlockEffect, member)
#define HOW_MUCH(type) {AT("amount", type, amount), .doc = "How much; it may be negative."}
#define FIELDS(...) .fields = (const Field[]){__VA_ARGS__, META_FIELD(UnlockEffect), {0}}
#define VARIANT(name, meaning, ...) {{(name), .ignored = "kind", __VA_ARGS__}, .doc = (meaning)}

static const Variant variants[] = {
  VARIANT("starting_stat", "Adds to a resource when the run is created.",
    FIELDS({AT("stat", type_stat, resource), .doc = "The resource.", .required = true}, HOW_MUCH(type_wide_integer))),
  VARIANT("hand_size_bonus", "Adds to the hand size with each act after the first.",
    FIELDS(HOW_MUCH(type_small))),
  VARIANT("resource_floor", "Lifts light or energy at the start of each turn. The highest counts.",
    FIELDS({AT("resource", type_floor, resource), .doc = "The resource.", .required = true},
           {AT("amount", type_wide_natural, amount), .doc = "The least that a turn starts with."})),
  VARIANT("keyword_damage_bonus", "Adds to progress whenever an effect's `bonus` applies.",
    FIELDS(HOW_MUCH(type_wide_integer))),
  VARIANT("rarity_bonus", "Makes rarer cards likelier in each draw from a pool.", FIELDS(HOW_MUCH(type_small))),
  VARIANT("act_reward", "Offers a boon of a pool's exhaust cards with each act after the first.",
    FIELDS({AT("pool", id_types[KIND_POOL], boon.pool), .doc = "The pool.", .required = true, .brings = true},
           {AT("offered_count", type_offered_count, boon.offered_count),
            .doc = "How many are shown.", .fallback = 3},
           {AT("choose_count", type_positive, boon.choose_count),
            .doc = "How many are taken.", .fallback = 1},
           {AT("optional", type_optional_flag, boon.optional),
            .doc = "Whether the player may skip it."})),
  {{"card_modifier", .ignored = "kind", .fields = card_modifier_fields, .finish = finish_card_modifier},
   offsetof(UnlockEffect, modifier), .doc = "Changes cards in hand."},
  {{"trigger", .ignored = "kind", .fields = trigger_fields, .finish = finish_trigger},
   offsetof(UnlockEffect, trigger), .doc = "Runs an effect after an event."},
  {{"intercept", .ignored = "kind", .fields = intercept_fields, .finish = finish_intercept},
   offsetof(UnlockEffect, intercept), .doc = "Changes something that is about to happen."},
  VARIANT("starter_deck", "Replaces the world's deck.",
    FIELDS({AT("deck", id_types[KIND_DECK], id), .doc = "The deck.", .required = true, .brings = true})),
  VARIANT("world_unlock", "Closes a world to each profile that does not own this unlock.",
    FIELDS({AT("world", id_types[KIND_WORLD], id), .doc = "The world.", .required = true})),
  VARIANT("hero_unlock", "Closes a hero to each profile that does not own this unlock.",
    FIELDS({AT("hero", id_types[KIND_HERO], id), .doc = "The hero.", .required = true})),
};
// clang-format on

const Variants unlock_variants = {"unlock effect", variants, LENGTH(variants)};

static void read_unlock_effect(Reader *reader, const Type *type, void *slot) {
  (void)type;
  if (!is_single(reader)) {
    reader_expected(reader, "an unlock effect, such as { kind = \"rarity_bonus\", amount = 5 }");
    return;
  }
  int kind = read_kind(reader, &unlock_variants);
  if (kind < 0) return;
  ((UnlockEffect *)slot)->kind = (UnlockKind)kind;
  read_record(reader, &variants[kind].record, (char *)slot + variants[kind].offset);
}

static void write_unlock_effect(const Writer *writer, const Type *type, const void *slot) {
  (void)type;
  write_variant(writer, &variants[((const UnlockEffect *)slot)->kind], slot);
}

static const Type type_unlock_effect = {"unlock_effect", sizeof(UnlockEffect),
                                        .read = read_unlock_effect, .write = write_unlock_effect};

// A run has only one of each of these.
static void check_singles(Reader *reader, const UnlockEffects *effects) {
  bool seen[LENGTH(variants)] = {false};
  for (uint32_t i = 0; i < effects->count; i++) {
    UnlockKind kind = effects->items[i].kind;
    reader_step_in(reader, (Step){.index = i + 1});
    if (seen[kind]) reader_fault(reader, "is a second %s; remove one", variants[kind].record.name);
    reader_step_out(reader);
    seen[kind] = kind == ACT_REWARD || kind == STARTER_DECK;
  }
}

static void read_unlock_effects(Reader *reader, const Type *type, void *slot) {
  if (lua_istable(reader->L, -1) && !is_single(reader)) {
    read_list(reader, type, slot);
    check_singles(reader, slot);
    return;
  }
  UnlockEffect *only = reader_allocate(reader, sizeof *only);
  read_unlock_effect(reader, type->item, only);
  *(UnlockEffects *)slot = (UnlockEffects){only, 1};
}

const Type type_unlock_effects = {"unlock_effects", sizeof(UnlockEffects), read_unlock_effects,
                                  write_list, .item = &type_unlock_effect};

static void read_rung_effects(Reader *reader, const Type *type, void *slot) {
  read_unlock_effects(reader, type, slot);
  const UnlockEffects *effects = slot;
  for (uint32_t i = 0; i < effects->count; i++) {
    UnlockKind kind = effects->items[i].kind;
    if (kind != WORLD_UNLOCK && kind != HERO_UNLOCK) continue;
    reader_fault(reader, "has a %s, which changes no run; put that in a tyche.unlock",
                 variants[kind].record.name);
  }
}

static const Type type_rung_effects = {"unlock_effects", sizeof(UnlockEffects), read_rung_effects,
                                       write_list, .item = &type_unlock_effect};

// clang-format off
static const Field rung_fields[] = {
  {"effect", &type_rung_effects, offsetof(Rung, effect), .doc = "What it changes.", .required = true},
  {"per_slot", &type_rung_effects, offsetof(Rung, per_slot),
   .doc = "More changes, made once for each slot of the Destiny that is in use."},
  {"name", &type_text, offsetof(Rung, name), .doc = "What players see beside its number."},
  {"text", &type_text, offsetof(Rung, text), .doc = "Replaces the generated rules text."},
  META_FIELD(Rung),
  {0},
};
// clang-format on

// A rung that needs no name may be written as its effects alone.
static void read_rung(Reader *reader, const Type *type, void *slot) {
  bool is_record =
      !lua_istable(reader->L, -1) || (is_single(reader) && !has_key(reader->L, "kind"));
  if (is_record) {
    read_record(reader, type, slot);
  } else {
    read_rung_effects(reader, &type_rung_effects, &((Rung *)slot)->effect);
  }
}

const Type type_rung = {"rung", sizeof(Rung), read_rung, write_record, .fields = rung_fields};
const Type type_rungs = LIST_OF("rungs", type_rung);

// Sums are exact until the end, so that their order cannot matter.
typedef struct {
  int64_t stats[TYCHE_FIRST_COUNTER], floors[TYCHE_FIRST_COUNTER], sums[RARITY_BONUS + 1];
  const Definition *rewarder, *dealer;
  TycheCardModifier *modifiers;
  TychePower *triggers;
  TychePower *intercepts;
  Folded result;
} Folding;

// `unlock` is NULL for a rung, which overrules what was folded before it.
static void claim(lua_State *L, const Definition **holder, const Definition *unlock,
                  const UnlockEffect *effect) {
  if (*holder && unlock) {
    lua_pushfstring(L,
                    "the unlocks \"%s\" and \"%s\" both have the effect %s, and only one can be "
                    "active; leave one out",
                    (*holder)->id, unlock->id, variants[effect->kind].record.name);
    lua_error(L);
  }
  *holder = unlock;
}

static void fold(lua_State *L, Folding *folding, const Definition *unlock,
                 const UnlockEffect *effect) {
  TycheModifiers *modifiers = &folding->result.modifiers;
  switch (effect->kind) {
  case STARTING_STAT:
    folding->stats[effect->resource] = ty_add(folding->stats[effect->resource], effect->amount);
    break;
  case RESOURCE_FLOOR:
    folding->floors[effect->resource] = ty_max(folding->floors[effect->resource], effect->amount);
    break;
  case HAND_SIZE_BONUS:
  case KEYWORD_DAMAGE_BONUS:
  case RARITY_BONUS:
    folding->sums[effect->kind] = ty_add(folding->sums[effect->kind], effect->amount);
    break;
  case ACT_REWARD:
    claim(L, &folding->rewarder, unlock, effect);
    modifiers->act_boon = effect->boon;
    break;
  case CARD_MODIFIER:
    folding->modifiers[modifiers->powers.card_modifiers.count++] = effect->modifier;
    break;
  case TRIGGER: folding->triggers[modifiers->powers.triggers.count++] = effect->trigger; break;
  case INTERCEPT:
    folding->intercepts[modifiers->powers.intercepts.count++] = effect->intercept;
    break;
  case STARTER_DECK:
    claim(L, &folding->dealer, unlock, effect);
    folding->result.starter_deck = effect->id;
    break;
  case WORLD_UNLOCK:
  case HERO_UNLOCK: break;
  }
}

static void fold_all(lua_State *L, Folding *folding, const Definition *unlock,
                     UnlockEffects effects) {
  for (uint32_t i = 0; i < effects.count; i++) fold(L, folding, unlock, &effects.items[i]);
}

Folded fold_unlocks(lua_State *L, Arena *arena, const Registry *registry, TycheIds unlocks,
                    Rungs rungs) {
  size_t most = 0;
  int32_t slots = 0;
  for (uint32_t i = 0; i < unlocks.count; i++) {
    const Unlock *unlock = &registry_at(registry, KIND_UNLOCK, unlocks.items[i])->latest->unlock;
    most += unlock->effect.count;
    slots = (int32_t)ty_clamp((int64_t)slots + unlock->slots, 0, DESTINY_SLOTS);
  }
  for (uint32_t i = 0; i < rungs.count; i++) {
    most += rungs.items[i].effect.count + (size_t)slots * rungs.items[i].per_slot.count;
  }
  Folding folding = {.modifiers = arena_allocate(L, arena, most * sizeof(TycheCardModifier)),
                     .triggers = arena_allocate(L, arena, most * sizeof(TychePower)),
                     .intercepts = arena_allocate(L, arena, most * sizeof(TychePower))};
  for (uint32_t i = 0; i < unlocks.count; i++) {
    const Definition *unlock = registry_at(registry, KIND_UNLOCK, unlocks.items[i]);
    fold_all(L, &folding, unlock, unlock->latest->unlock.effect);
  }
  for (uint32_t i = 0; i < rungs.count; i++) {
    fold_all(L, &folding, NULL, rungs.items[i].effect);
    for (int32_t n = 0; n < slots; n++) fold_all(L, &folding, NULL, rungs.items[i].per_slot);
  }
  TycheModifiers *modifiers = &folding.result.modifiers;
  modifiers->extra_start_hp = ty_saturate_signed(folding.stats[TYCHE_HP]);
  modifiers->extra_start_energy = ty_saturate_signed(folding.stats[TYCHE_ENERGY]);
  modifiers->extra_start_light = ty_saturate_signed(folding.stats[TYCHE_LIGHT]);
  modifiers->extra_start_heat = ty_saturate_signed(folding.stats[TYCHE_HEAT]);
  modifiers->extra_start_brace = ty_saturate_signed(folding.stats[TYCHE_BRACE]);
  modifiers->min_light_per_turn = ty_saturate_signed(folding.floors[TYCHE_LIGHT]);
  modifiers->min_energy_per_turn = ty_saturate_signed(folding.floors[TYCHE_ENERGY]);
  modifiers->hand_size_bonus_per_act =
      ty_clamp(folding.sums[HAND_SIZE_BONUS], INT32_MIN, INT32_MAX);
  modifiers->keyword_damage_bonus = ty_saturate_signed(folding.sums[KEYWORD_DAMAGE_BONUS]);
  modifiers->rarity_bonus = ty_clamp(folding.sums[RARITY_BONUS], INT32_MIN, INT32_MAX);
  modifiers->powers.card_modifiers.items = folding.modifiers;
  modifiers->powers.triggers.items = folding.triggers;
  modifiers->powers.intercepts.items = folding.intercepts;
  const Definition *pool = registry_at(registry, KIND_POOL, modifiers->act_boon.pool);
  if (pool) modifiers->act_boon.templates = pool->latest->pool.cards;
  return folding.result;
}
