#include "bots/features/traits.h"

#include "base/allocate.h"
#include "bots/arithmetic.h"

// When an effect runs, or what else a trait is about.
typedef enum {
  PLAYED,
  DRAWN,
  ACTING,
  CLEARED,
  DISCARDED,
  POWER,
  FIELD,
  KEYWORD,
  FORMULA,
  ARCHETYPE
} Context;
typedef enum { COST, EXHAUSTS, RETAINED, UNPLAYABLE, RARITY, UPGRADES, STAYS, MODIFIES } Field;

enum { TYPICAL_QUANTITY = 2 };

typedef struct {
  Traits *traits;
  const TycheContent *content;
  TraitList *list;
  bool of_hazard;
} Reader;

uint64_t ty_resource_key(const TycheContent *content, uint32_t resource) {
  static const char *const built_in[TYCHE_FIRST_COUNTER] = {"",     "hp",    "energy", "light",
                                                            "heat", "brace", "hp_max"};
  if (resource < TYCHE_FIRST_COUNTER) return ty_hash_text(built_in[resource]);
  return ty_hash_text(ty_counter(content, resource)->printed.id);
}

uint64_t ty_keyword_key(const TycheContent *content, uint32_t keyword) {
  if (keyword < TYCHE_FIRST_KEYWORD) return keyword;
  return ty_hash_text(ty_keyword_definition(content, keyword)->id);
}

uint64_t ty_zone_key(const TycheContent *content, TycheZone zone) {
  return zone < TYCHE_FIRST_MOD_ZONE ? zone : ty_hash_text(content->zones[zone].id);
}

// Gives MAX_TRAITS if there is no room for another.
static uint32_t trait_for(Traits *traits, uint64_t key) {
  uint32_t at = key % TY_LENGTH(traits->index);
  for (; traits->index[at]; at = (at + 1) % TY_LENGTH(traits->index)) {
    if (traits->keys[traits->index[at] - 1] == key) return traits->index[at] - 1U;
  }
  if (traits->count == MAX_TRAITS) return MAX_TRAITS;
  traits->keys[traits->count++] = key;
  traits->index[at] = (uint16_t)traits->count;
  return traits->count - 1;
}

static void add(const Reader *reader, Context context, uint64_t what, float amount) {
  TraitList *list = reader->list;
  uint32_t trait = amount != 0 ? trait_for(reader->traits, ty_mix(context, what)) : MAX_TRAITS;
  uint32_t at = 0;
  while (at < list->count && list->items[at].trait != trait) at++;
  if (trait == MAX_TRAITS || at == TRAITS_PER_LIST) return;
  list->count += at == list->count;
  list->items[at].trait = trait;
  list->items[at].amount = (float)ty_bound(list->items[at].amount + amount, -1e15, 1e15);
}

static float typical(const TycheAmount *amount) {
  const TycheFormula *formula = amount->formula;
  if (!formula) return (float)amount->number;
  double each = typical(&formula->each) / (double)ty_max(formula->divide, 1);
  return (float)ty_bound(typical(&formula->base) + each * TYPICAL_QUANTITY, -1e15, 1e15);
}

// What an amount grows with is a trait of its own.
static float read_amount(const Reader *reader, const TycheAmount *amount, float weight) {
  if (amount->formula) {
    TycheQuantity per = amount->formula->per;
    uint64_t subject = per.kind == TYCHE_PER_RESOURCE
                           ? ty_resource_key(reader->content, per.subject)
                           : ty_keyword_key(reader->content, per.subject);
    add(reader, FORMULA, ty_mix(per.kind, subject), weight);
  }
  return typical(amount) * weight;
}

static void read_effects(const Reader *reader, Context context, TycheEffects effects, float weight);

// The kinds of hit count as one, and differ by their victim.
static void read_hit(const Reader *reader, Context context, const TycheEffect *effect,
                     float weight) {
  TychePicker pick = effect->select.pick;
  if (pick == TYCHE_PICK_VICTIM) pick = reader->of_hazard ? TYCHE_PICK_HERO : TYCHE_PICK_TARGET;
  bool heals = effect->kind == TYCHE_FX_HEAL;
  float amount = read_amount(reader, &effect->hit.amount, weight);
  add(reader, context, ty_mix(heals ? TYCHE_FX_HEAL : TYCHE_FX_HIT, pick), amount / 2);
  if (context == ACTING && !heals && pick == TYCHE_PICK_HERO) reader->list->threat += amount;
}

static void read_effect(const Reader *reader, Context context, const TycheEffect *effect,
                        float weight) {
  uint64_t subject = 0;
  float amount = weight;
  switch (effect->kind) {
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
    subject = ty_resource_key(reader->content, effect->change.resource);
    amount = read_amount(reader, &effect->change.amount, weight) / 2;
    break;
  case TYCHE_FX_APPLY_KEYWORD:
    subject = ty_keyword_key(reader->content, effect->keyword.keyword);
    amount = read_amount(reader, &effect->keyword.value, weight) / 2;
    break;
  case TYCHE_FX_DRAW: amount = read_amount(reader, &effect->draw.player, weight); break;
  case TYCHE_FX_LOOP:
    amount = (float)ty_bound(read_amount(reader, &effect->body.times, weight), 0, 100);
    read_effects(reader, context, effect->body.effect, amount);
    return;
  default:
    if (ty_effect_kinds[effect->kind].requires == VICTIMS) {
      read_hit(reader, context, effect, weight);
      return;
    }
  }
  uint32_t lists = ty_nested_count(effect);
  if (!lists) add(reader, context, ty_mix(effect->kind, subject), amount);
  for (uint32_t i = 0; i < lists; i++) {
    read_effects(reader, context, ty_nested(effect, i), weight / (float)lists);
  }
}

static void read_effects(const Reader *reader, Context context, TycheEffects effects,
                         float weight) {
  for (uint32_t i = 0; i < effects.count; i++) {
    read_effect(reader, context, &effects.items[i], weight);
  }
}

static void read_powers(const Reader *reader, const TychePowers *powers) {
  for (uint32_t i = 0; i < powers->triggers.count; i++) {
    read_effects(reader, POWER, powers->triggers.items[i].effect, 1);
  }
  for (uint32_t i = 0; i < powers->intercepts.count; i++) {
    add(reader, POWER, powers->intercepts.items[i].on, 1);
  }
  add(reader, FIELD, MODIFIES, (float)powers->card_modifiers.count);
}

static void read_template(const Reader *reader, const TycheTemplate *printed) {
  const TycheCondition *playable = printed->playable;
  read_effects(reader, PLAYED, printed->effect, 1);
  read_effects(reader, ACTING, printed->on_end_of_turn, 1);
  if (printed->hazard) {
    read_effects(reader, CLEARED, printed->on_cleared, 1);
    read_effects(reader, DISCARDED, printed->on_discarded, 1);
    add(reader, FIELD, STAYS, !printed->discardable);
  } else {
    read_effects(reader, DRAWN, printed->on_draw, 1);
    add(reader, FIELD, COST, (float)printed->cost);
    add(reader, FIELD, EXHAUSTS, printed->exhaust);
    add(reader, FIELD, RETAINED, printed->retain);
    add(reader, FIELD, UNPLAYABLE, playable && playable->test == TYCHE_IF_ANY && !playable->count);
    add(reader, FIELD, RARITY, (float)printed->rarity);
    add(reader, FIELD, UPGRADES, printed->upgrades_to != 0);
  }
  read_powers(reader, &printed->powers);
  for (uint32_t i = 0; i < printed->keywords.count; i++) {
    TycheEntry keyword = printed->keywords.items[i];
    add(reader, KEYWORD, ty_keyword_key(reader->content, keyword.id), (float)keyword.value);
  }
}

static void read_all(Traits *traits, const TycheContent *content, uint32_t id) {
  const TycheTemplate *printed = &content->templates[id].printed;
  Reader reader = {traits, content, &traits->templates[id], printed->hazard};
  read_template(&reader, printed);
  reader.list = &traits->moves[traits->first_move[id] + 1];
  for (uint32_t i = 0; i < printed->moves.count; i++, reader.list++) {
    read_effects(&reader, ACTING, printed->moves.items[i].effect, 1);
  }
  for (uint32_t i = 0; i < printed->intents.count; i++, reader.list++) {
    read_effects(&reader, ACTING, printed->intents.items[i], 1);
  }
}

static void read_archetypes(Traits *traits, const TycheContent *content, TycheArchetypes all) {
  for (const TycheArchetype *next = all.items; next < all.items + all.count; next++) {
    for (uint32_t i = 0; i < next->cards.count; i++) {
      Reader reader = {traits, content, &traits->archetypes[next->cards.items[i]], false};
      add(&reader, ARCHETYPE, ty_hash_text(next->subject), 1);
    }
  }
}

bool ty_find_traits(Traits *traits, const TycheSetup *setup) {
  const TycheContent *content = setup->content;
  uint32_t count = ty_unknown_hazard(content) + 1;
  memset(traits, 0, sizeof *traits);
  traits->templates = ty_allocate(count, sizeof(TraitList));
  traits->first_move = ty_allocate(count + 1, sizeof(uint32_t));
  traits->archetypes = ty_allocate(count, sizeof(TraitList));
  if (!traits->templates || !traits->archetypes || !traits->first_move) return false;
  for (uint32_t id = 0; id < count; id++) {
    const TycheTemplate *printed = &content->templates[id].printed;
    traits->first_move[id + 1] =
        traits->first_move[id] + 1 + printed->moves.count + printed->intents.count;
  }
  traits->moves = ty_allocate(traits->first_move[count], sizeof(TraitList));
  if (!traits->moves) return false;
  const TycheReach *reach = &setup->reach;
  uint32_t wanted = reach->scripted ? content->definitions.templates.count : reach->templates.count;
  for (uint32_t i = 0; i < wanted; i++) {
    read_all(traits, content, reach->scripted ? i + 1 : reach->templates.items[i]);
  }
  read_archetypes(traits, content, reach->archetypes);
  return true;
}

void ty_free_traits(Traits *traits) {
  free(traits->archetypes);
  free(traits->templates);
  free(traits->moves);
  free(traits->first_move);
}
