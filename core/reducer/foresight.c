// The real numbers on a card or a foe's move.

#include "reducer/preview.h"
#include "rules/hits.h"
#include "rules/intercepts.h"
#include "rules/marks.h"
#include "rules/play.h"
#include "rules/selecting.h"

static int64_t foretell(TycheReducer *reducer, Happening happening) {
  bool happens_at_zero = happening.on == TYCHE_ON_PROGRESS || happening.on == TYCHE_ON_ATTACK;
  return happening.amount || happens_at_zero ? ty_foretell_intercepts(reducer, &happening) : 0;
}

// The card that a selection is for. Where that is still open, it is some hazard.
static TycheCard likely_victim(const TycheRun *run, const Frame *frame, const TycheEffect *effect) {
  TychePicker pick = effect->select.pick;
  TycheCard card = frame->scope.target;
  if (pick >= TYCHE_PICK_SELF) {
    card = ty_who(run, &frame->scope, ty_who_is_picked(run, frame, pick));
  } else if (card.id == frame->scope.self.id) {
    card = (TycheCard){0};
  }
  return card.id ? card : (TycheCard){0, ty_unknown_hazard(run->setup->content)};
}

// As far as the victim's armour, which is shown apart.
static int64_t foretell_hit(TycheReducer *reducer, const Frame *frame, const TycheEffect *effect) {
  const TycheRun *run = reducer->run;
  TycheCard victim = likely_victim(run, frame, effect);
  bool on_hero = victim.id == TYCHE_HERO_ID;
  Happening hit = {TYCHE_ON_ATTACK, .about = victim,
                   .amount = ty_blow_against(run, ty_blow(run, &frame->scope, effect), victim),
                   .dealer = ty_dealer(&frame->cause, on_hero)};
  if (effect->hit.pierce) return hit.amount;
  if (hit.dealer) hit.amount = foretell(reducer, hit);
  hit.on = on_hero ? TYCHE_ON_DAMAGE : TYCHE_ON_PROGRESS;
  if (on_hero) hit.about = frame->cause.card;
  return foretell(reducer, hit);
}

static int64_t after_intercepts(TycheReducer *reducer, const Frame *frame,
                                const TycheEffect *effect, const TycheAmount *amount,
                                int64_t plain) {
  Happening happening = {.about = frame->cause.card, .amount = plain};
  if (ty_kind_of(effect)->requires == VICTIMS && amount == &effect->hit.amount) {
    if (effect->kind != TYCHE_FX_HEAL) return foretell_hit(reducer, frame, effect);
    happening.on = TYCHE_ON_HEAL;
  } else if (effect->kind == TYCHE_FX_GAIN) {
    happening.on = TYCHE_ON_GAIN;
    happening.subject = effect->change.resource;
  } else if (effect->kind == TYCHE_FX_DRAW && amount == &effect->draw.player) {
    happening.on = TYCHE_ON_DRAW;
  } else if (effect->kind == TYCHE_FX_APPLY_KEYWORD && amount == &effect->keyword.value &&
             effect->select.pick >= TYCHE_PICK_SELF && plain > 0) {
    happening.on = TYCHE_ON_KEYWORD;
    happening.subject = effect->keyword.keyword;
    happening.about = likely_victim(reducer->run, frame, effect);
  } else {
    return plain;
  }
  return foretell(reducer, happening);
}

// Most amounts are held at 0, but not those that may take something below it.
static int64_t plain_worth(const TycheRun *run, const Frame *frame, const TycheEffect *effect,
                           const TycheAmount *amount) {
  bool is_signed = effect->kind == TYCHE_FX_SET || effect->kind == TYCHE_FX_ROLL ||
                   effect->kind == TYCHE_FX_NOTE ||
                   (effect->kind == TYCHE_FX_APPLY_KEYWORD && amount == &effect->keyword.value &&
                    run->keywords[effect->keyword.keyword].printed.min);
  return (is_signed ? ty_signed_amount : ty_amount)(run, &frame->scope, amount);
}

static bool is_same(const void *wanted, const TycheEffect *effect) {
  return effect == wanted;
}

// Whether an effect changes what an intercept may read, in a way that depends on no luck or choice.
static bool can_rehearse(const TycheEffect *effect, TycheOrigin origin) {
  switch (effect->kind) {
  case TYCHE_FX_GAIN:
  case TYCHE_FX_LOSE:
  case TYCHE_FX_SET: return !effect->change.amount.formula;
  case TYCHE_FX_APPLY_KEYWORD:
  case TYCHE_FX_REMOVE_KEYWORD:
    return origin == TYCHE_ORIGIN_MOVE && effect->select.pick >= TYCHE_PICK_ALL;
  default: return false;
  }
}

// Runs those of a card's effects that come before `until`, so that its intercepts see their work.
static void rehearse(TycheReducer *reducer, TycheCard card, TycheEffects effects,
                     const TycheEffect *until, TycheOrigin origin, uint32_t index) {
  if (!ty_any_effect(effects, is_same, until)) return;
  for (uint32_t i = 0; i < effects.count && !reducer->now.halted; i++) {
    TycheEffects step = {&effects.items[i], 1};
    if (ty_any_effect(step, is_same, until)) break;
    if (can_rehearse(step.items, origin)) ty_run_for_card(reducer, card, &step, origin, index);
  }
}

// A foe's keywords reset before it acts.
static void rehearse_move(TycheReducer *reducer, uint32_t place, const TycheEffect *until) {
  TycheRun *run = reducer->run;
  TycheHeld foe = run->state.held[place];
  const TycheTemplate *printed = ty_printed(run, foe.card);
  if (foe.move - 1 >= printed->moves.count) return;
  ty_reset_keywords(reducer, foe.card);
  rehearse(reducer, foe.card, printed->moves.items[foe.move - 1].effect, until, TYCHE_ORIGIN_MOVE,
           foe.move);
  ty_begin(reducer, run);
}

TycheForesight ty_foresee(TycheReducer *reducer, const TycheRun *run, uint32_t card,
                          uint32_t target, TycheOrigin origin, const TycheEffect *effect,
                          const TycheAmount *amount) {
  TycheRun *blind = ty_begin_blind(reducer, run, NULL, NULL);
  TycheCard self = tyche_find_card(blind, card);
  bool plays = origin == TYCHE_ORIGIN_PLAY && !ty_printed(blind, self)->hazard;
  if (plays && ty_printed(blind, self)->item) origin = TYCHE_ORIGIN_USE;
  Frame frame;
  ty_begin_frame(&frame, (TycheCause){self, .origin = origin, .by_effect = true}, self,
                 target || plays ? tyche_find_card(blind, target) : self);
  uint32_t place = ty_held_place(blind, card);
  if (origin == TYCHE_ORIGIN_MOVE && place != NOWHERE) rehearse_move(reducer, place, effect);
  if (plays && place != NOWHERE) {
    frame.scope.spent = ty_rehearse_play(reducer, place);
    rehearse(reducer, self, ty_printed(blind, self)->effect, effect, origin, 0);
  }
  frame.outer = reducer->frame;
  reducer->frame = &frame;
  TycheForesight sight = {plain_worth(blind, &frame, effect, amount), 0};
  sight.intercepted = after_intercepts(reducer, &frame, effect, amount, sight.plain);
  reducer->frame = frame.outer;
  ty_begin(reducer, blind);
  return sight;
}
