// Effects, conditions and triggers in C, about as short as a mod writes them. Each macro takes its
// main argument first and then any fields, and what it makes lives until the end of its block.

#ifndef TESTS_NOTATION_H
#define TESTS_NOTATION_H

#include "tyche.h"

// A field left out is 0, and one given again replaces a macro's default.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverride-init"

// clang-format off
#define LIST(type, ...) {(type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)}
#define DO(...) LIST(TycheEffect, __VA_ARGS__)
#define IDS(...) LIST(uint32_t, __VA_ARGS__)
#define KEYWORDS(...) LIST(TycheEntry, __VA_ARGS__)
#define MODIFIERS(...) LIST(TycheCardModifier, __VA_ARGS__)
#define TRIGGERS(...) LIST(TycheTrigger, __VA_ARGS__)
#define ON(event, ...) {.owner = "test", .on = TYCHE_##event, __VA_ARGS__}
#define INTERCEPTS(...) LIST(TycheIntercept, __VA_ARGS__)
#define BEFORE(thing, ...) {.owner = "test", .on = TYCHE_ON_##thing, __VA_ARGS__}
#define BRANCHES(...) LIST(TycheEffects, __VA_ARGS__)

// Quantities: Q(TURN), Q(OWN, keyword) or RESOURCE(id). An amount is `3`, or `base, each, Q(...)`.
#define Q(...) {TYCHE_PER_##__VA_ARGS__}
#define RESOURCE(id) {TYCHE_PER_RESOURCE, id}
#define COUNT(zone, keyword) {TYCHE_PER_COUNT, keyword, TYCHE_IN_##zone}
#define AMOUNT(...) (&(TycheAmount){.base = __VA_ARGS__})

#define IS(test, ...) {TYCHE_IF_##test, __VA_ARGS__}
#define IF(test, ...) (&(TycheCondition){TYCHE_IF_##test, __VA_ARGS__})
#define IF_PARTS(test, ...) \
  IF(test, .parts = (TycheCondition[]){__VA_ARGS__}, \
     .count = sizeof((TycheCondition[]){__VA_ARGS__}) / sizeof(TycheCondition))
#define NEVER IF(ANY, .count = 0)

#define FX(...) {TYCHE_FX_##__VA_ARGS__}
#define DEAL(...) {TYCHE_FX_DEAL_PROGRESS, .amount.base = __VA_ARGS__}
#define DEAL_ALL(...) {TYCHE_FX_DEAL_PROGRESS_ALL, .amount.base = __VA_ARGS__}
#define DAMAGE(...) {TYCHE_FX_DAMAGE, .amount = {__VA_ARGS__}}
#define HEAL(...) {TYCHE_FX_HEAL, .amount = {__VA_ARGS__}}
#define GAIN(id, ...) {TYCHE_FX_GAIN, .resource = id, .amount = {__VA_ARGS__}}
#define LOSE(id, ...) {TYCHE_FX_LOSE, .resource = id, .amount = {__VA_ARGS__}}
#define DRAW(cards, hazards) {TYCHE_FX_DRAW, .player = {cards}, .world = {hazards}}
#define ADD(place, ...) {TYCHE_FX_ADD_CARD, .to = TYCHE_TO_##place, __VA_ARGS__}
#define OFFER(...) \
  {TYCHE_FX_OFFER_BOON, .offered_count = 3, .choose_count = 1, .to = TYCHE_TO_HAND, \
   .pool = __VA_ARGS__}
#define WHEN(test, ...) {TYCHE_FX_WHEN, .condition = test, .effect = __VA_ARGS__}
#define CHOOSE(...) {TYCHE_FX_CHOOSE, .branches = BRANCHES(__VA_ARGS__)}
#define ASK(...) {TYCHE_FX_CHOOSE, .ask = true, .branches = BRANCHES(__VA_ARGS__)}
#define OPTION(...) DO({TYCHE_FX_OPTION, .text = __VA_ARGS__})
#define LOOP(count, ...) {TYCHE_FX_LOOP, .times = count, .effect = DO(__VA_ARGS__)}
#define SHOP(...) {TYCHE_FX_OFFER, .offered_count = 3, .count = 1, .pool = __VA_ARGS__}
#define SCRIPT(...) {TYCHE_FX_SCRIPT, .script = __VA_ARGS__}

// Selections: PICK(DISCARD) is the player's, and AUTO(DISCARD, FIRST) is automatic.
#define SELECTION_DEFAULTS .count = 1, .turns = 1, .value = 1
#define PICK(...) {SELECTION_DEFAULTS, .min = 1, .kind = TYCHE_FX_##__VA_ARGS__}
#define AUTO(name, ...) \
  {SELECTION_DEFAULTS, .kind = TYCHE_FX_##name, .pick = TYCHE_PICK_##__VA_ARGS__}
#define EACH(picker, ...) \
  {SELECTION_DEFAULTS, .kind = TYCHE_FX_EACH, .pick = TYCHE_PICK_##picker, __VA_ARGS__}
#define FROM(zone) .from = TYCHE_IN_##zone
#define TO(destination) .to = TYCHE_TO_##destination
#define AMONG(what) .among = TYCHE_AMONG_##what
#define MINE .mine = TYCHE_YES

#define HOST(name) \
  static void name(__attribute__((unused)) void *data, TycheCall *call, \
                   __attribute__((unused)) uint32_t script)
// clang-format on

#endif
