// The public list of the real numbers on a card, or on a hazard's next move.

#include "queries/effective.h"
#include "reducer/preview.h"

typedef struct {
  TycheReducer *reducer;
  const TycheRun *run;
  TycheEffective card;
  uint32_t target;
  TycheOrigin origin;
  TycheForeseen *amounts;
  uint32_t count, room;
} Reading;

static TycheForesight foresee(const Reading *reading, const TycheEffect *effect,
                              const TycheAmount *amount) {
  return ty_foresee(reading->reducer, reading->run, reading->card.card.id, reading->target,
                    reading->origin, effect, amount);
}

// The effect's one amount that a card's face would show, or NULL.
static const TycheAmount *main_amount(const TycheEffect *effect, uint32_t *subject) {
  switch (effect->kind) {
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
  case TYCHE_FX_SET:
  case TYCHE_FX_EMIT: *subject = effect->change.resource; return &effect->change.amount;
  case TYCHE_FX_APPLY_KEYWORD: *subject = effect->keyword.keyword; return &effect->keyword.value;
  case TYCHE_FX_DRAW: return &effect->draw.player;
  default: return ty_kind_of(effect)->requires == VICTIMS ? &effect->hit.amount : NULL;
  }
}

static void read_amount(Reading *reading, const TycheEffect *effect, TycheForeseen seen) {
  const TycheAmount *amount = main_amount(effect, &seen.subject);
  if (!amount || reading->count++ >= reading->room) return;
  TychePicker pick = effect->select.pick;
  TycheForesight sight = foresee(reading, effect, amount);
  seen.effect = ty_kind_of(effect)->name;
  seen.plain = sight.plain;
  seen.intercepted = sight.intercepted;
  seen.on_hero = pick == TYCHE_PICK_HERO ||
                 (pick == TYCHE_PICK_VICTIM && reading->origin != TYCHE_ORIGIN_PLAY);
  reading->amounts[reading->count - 1] = seen;
}

// `around` has the `times` and `conditional` of the effects that these stand in.
static void read_effects(Reading *reading, TycheEffects effects, TycheForeseen around) {
  for (const TycheEffect *effect = effects.items; effects.count--; effect++) {
    if (effect->silent) continue;
    read_amount(reading, effect, around);
    TycheForeseen within = around;
    if (effect->kind != TYCHE_FX_LOOP) {
      within.conditional = true;
    } else {
      int64_t times = foresee(reading, effect, &effect->body.times).plain;
      within.times = ty_saturate(ty_multiply(within.times, times));
    }
    for (uint32_t i = 0; i < ty_nested_count(effect); i++) {
      read_effects(reading, ty_nested(effect, i), within);
    }
  }
}

static void read_as(Reading *reading, TycheOrigin origin, TycheEffects effects) {
  reading->origin = origin;
  read_effects(reading, effects, (TycheForeseen){.times = 1});
}

uint32_t tyche_foresee(TycheReducer *reducer, const TycheRun *run, uint32_t card, uint32_t target,
                       TycheForeseen *amounts, uint32_t room) {
  Reading reading = {
      .reducer = reducer, .run = run, .target = target, .amounts = amounts, .room = room};
  if (!tyche_effective(run, card, &reading.card) || reading.card.concealed) return 0;
  uint32_t place = ty_find_place(run, card);
  if (!ty_is_held(place)) return 0;
  const TycheTemplate *printed = ty_printed(run, reading.card.card);
  uint32_t move = reading.card.move;
  if (printed->hazard) read_as(&reading, TYCHE_ORIGIN_TURN_END, printed->on_end_of_turn);
  if (move) {
    read_as(&reading, TYCHE_ORIGIN_MOVE,
            printed->moves.count ? printed->moves.items[move - 1].effect
                                 : printed->intents.items[move - 1]);
  }
  CardFace face;
  ty_describe(run, place, &face);
  for (uint32_t i = 0; i < face.part_count; i++)
    read_as(&reading, TYCHE_ORIGIN_PLAY, *face.parts[i]);
  return reading.count;
}
