// Effects, conditions and powers in C, about as short as a mod writes them. Each macro takes its
// main argument first and then any fields, and what it makes lives until the end of its block.

#ifndef TESTS_NOTATION_H
#define TESTS_NOTATION_H

#include "definitions/definitions.h"

// A field left out is 0, and one given again replaces a macro's default.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Woverride-init"

// clang-format off
#define LIST(type, ...) {(type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)}
#define DO(...) LIST(TycheEffect, __VA_ARGS__)
#define IDS(...) LIST(uint32_t, __VA_ARGS__)
#define ENTRIES(...) LIST(TycheEntry, __VA_ARGS__)
#define BRANCHES(...) LIST(TycheEffects, __VA_ARGS__)

#define MODIFIERS(...) LIST(TycheCardModifier, __VA_ARGS__)
#define POWERS(...) LIST(TychePower, __VA_ARGS__)
#define ON(event, ...) {.owner = "test", .on = TYCHE_##event, __VA_ARGS__}
#define BEFORE(thing, ...) \
  {.owner = "test", .is_intercept = true, .on = TYCHE_ON_##thing, __VA_ARGS__}
#define TRIGGERS(...) .powers.triggers = POWERS(__VA_ARGS__)
#define INTERCEPTS(...) .powers.intercepts = POWERS(__VA_ARGS__)
#define CARD_MODIFIERS(...) .powers.card_modifiers = MODIFIERS(__VA_ARGS__)
#define MINE .filters.mine = TYCHE_YES
#define OF(name) .filters.template_id = named(name)

// Quantities: Q(TURN), Q(TOTAL, keyword), OF_CARD(COST, TARGET), KEYWORD_ON(SELF, keyword).
#define Q(...) {TYCHE_PER_##__VA_ARGS__}
#define OF_CARD(what, whose) {TYCHE_PER_##what, .who = TYCHE_WHO_##whose}
#define KEYWORD_ON(whose, keyword) {TYCHE_PER_KEYWORD, keyword, .who = TYCHE_WHO_##whose}
#define RESOURCE(id) {TYCHE_PER_RESOURCE, id}
#define COUNT(zone, keyword) {TYCHE_PER_COUNT, keyword, TYCHE_IN_##zone}

// An amount is `3`, or PER(base, each, quantity). AMOUNT makes a pointer to either.
#define PER(start, step, ...) \
  0, &(TycheFormula){.base = {start}, .each = {step}, .per = __VA_ARGS__}
#define AMOUNT(...) (&(TycheAmount){__VA_ARGS__})

#define IS(test, ...) {TYCHE_IF_##test, __VA_ARGS__}
#define IF(test, ...) (&(TycheCondition){TYCHE_IF_##test, __VA_ARGS__})
#define IF_PARTS(test, ...) \
  IF(test, .parts = (TycheCondition[]){__VA_ARGS__}, \
     .count = sizeof((TycheCondition[]){__VA_ARGS__}) / sizeof(TycheCondition))
#define NEVER IF(ANY, .count = 0)

// An effect starts as ty_new_effect makes it. clang-tidy visits an initialiser twice for each one
// that it stands in, and would spend minutes on these copies.
#ifdef __clang_analyzer__
#define PRESETS(name) .kind = (name)
#else
#define PRESETS(name) \
  .kind = (name), .select.pick = ty_effect_kinds[name].pick, \
  .select.among = ty_effect_kinds[name].among, .select.from = ty_effect_kinds[name].from, \
  .select.min = 1, .select.count.number = 1, .cards.to = ty_effect_kinds[name].to
#endif
#define EFFECT(name, ...) {PRESETS(name), __VA_ARGS__}
#define FX(...) EFFECT(TYCHE_FX_##__VA_ARGS__, )

#define HIT(...) EFFECT(TYCHE_FX_HIT, .hit.amount.number = __VA_ARGS__)
#define DEAL(...) EFFECT(TYCHE_FX_DEAL_PROGRESS, .hit.amount.number = __VA_ARGS__)
#define DEAL_ALL(...) EFFECT(TYCHE_FX_DEAL_PROGRESS_ALL, .hit.amount.number = __VA_ARGS__)
#define DAMAGE(...) EFFECT(TYCHE_FX_DAMAGE, .hit.amount.number = __VA_ARGS__)
#define HEAL(...) EFFECT(TYCHE_FX_HEAL, .hit.amount.number = __VA_ARGS__)
#define BONUS(keyword, ...) .hit.bonus = (&(TycheBonus){keyword, {__VA_ARGS__}})
#define GAIN(id, ...) EFFECT(TYCHE_FX_GAIN, .change = {{__VA_ARGS__}, id})
#define LOSE(id, ...) EFFECT(TYCHE_FX_LOSE, .change = {{__VA_ARGS__}, id})
#define SET(id, ...) EFFECT(TYCHE_FX_SET, .change = {{__VA_ARGS__}, id})
#define EMIT(event, ...) EFFECT(TYCHE_FX_EMIT, .change = {{__VA_ARGS__}, event})
#define FORCE_DESTROY(count) EFFECT(TYCHE_FX_FORCE_DESTROY, .change.amount.number = (count))
#define DRAW(cards, hazards) EFFECT(TYCHE_FX_DRAW, .draw = {{cards}, {hazards}})
#define ADD(place, ...) EFFECT(TYCHE_FX_ADD_CARD, .cards.to = TYCHE_TO_##place, __VA_ARGS__)
#define MAKE(name, ...) EFFECT(TYCHE_FX_ADD_CARD, .cards.template_id = named(name), __VA_ARGS__)
#define OFFER(...) \
  EFFECT(TYCHE_FX_OFFER_BOON, .cards.offered_count = 3, TO(HAND), .cards.pool = __VA_ARGS__)
#define SHOP(...) EFFECT(TYCHE_FX_OFFER, .cards.offered_count = 3, .cards.pool = __VA_ARGS__)
#define WHEN(test, ...) EFFECT(TYCHE_FX_WHEN, .condition = test, .body.effect = __VA_ARGS__)
#define CHOOSE(...) EFFECT(TYCHE_FX_CHOOSE, .fork.branches = BRANCHES(__VA_ARGS__))
#define ASK(...) EFFECT(TYCHE_FX_CHOOSE, .select.ask = true, .fork.branches = BRANCHES(__VA_ARGS__))
#define OPTION(...) DO(EFFECT(TYCHE_FX_OPTION, .text = __VA_ARGS__))
#define LOOP(count, ...) \
  EFFECT(TYCHE_FX_LOOP, .body.times = *(count), .body.effect = DO(__VA_ARGS__))
#define SCRIPT(...) EFFECT(TYCHE_FX_SCRIPT, .script.number = __VA_ARGS__)
#define ENTER(names) EFFECT(TYCHE_FX_ENTER, .enter.scenes = scene_list(names))
#define ENTER_ONE_OF(names) EFFECT(TYCHE_FX_ENTER, .enter = {scene_list(names), true})

// Selections: PICK(DISCARD) is the player's, and AUTO(DISCARD, FIRST) is automatic.
#define BY(picker) .select.pick = TYCHE_PICK_##picker
#define PICK(...) EFFECT(TYCHE_FX_##__VA_ARGS__, )
#define AUTO(name, ...) EFFECT(TYCHE_FX_##name, .select.pick = TYCHE_PICK_##__VA_ARGS__)
#define EACH(picker, ...) EFFECT(TYCHE_FX_EACH, .select.pick = TYCHE_PICK_##picker, __VA_ARGS__)
#define APPLY(picker, id, ...) \
  EFFECT(TYCHE_FX_APPLY_KEYWORD, .select.pick = TYCHE_PICK_##picker, .keyword.keyword = (id), \
         .keyword.value.number = __VA_ARGS__)
#define REMOVE(picker, ...) \
  EFFECT(TYCHE_FX_REMOVE_KEYWORD, .select.pick = TYCHE_PICK_##picker, \
         .keyword.value.number = TYCHE_MAX_NUMBER, .keyword.keyword = __VA_ARGS__)
#define FROM(zone) .select.from = TYCHE_IN_##zone
#define TO(destination) .cards.to = TYCHE_TO_##destination
#define AMONG(what) .select.among = TYCHE_AMONG_##what
#define UP_TO(...) .select.count = {__VA_ARGS__}

#define MOVES(...) .moves = LIST(TycheMove, __VA_ARGS__)
#define MOVE(name, ...) {.id = name, .weight = 1, __VA_ARGS__}
#define COMMANDS(...) .commands = LIST(TycheCommand, __VA_ARGS__)
#define FLOORS(...) .map.floors = LIST(TycheEntries, __VA_ARGS__)

#define HOST(name) \
  static void name(__attribute__((unused)) void *data, TycheCall *call, \
                   __attribute__((unused)) uint32_t script)
// clang-format on

#endif
