// Looking ahead on a copy of the run from which the secrets have been erased.

#include "reducer/perform.h"
#include "rules/intercepts.h"
#include "rules/play.h"
#include "rules/progress.h"

static TycheRun *begin_blind(TycheReducer *reducer, const TycheRun *run,
                             const TycheAction *answer) {
  tyche_run_copy(&reducer->spare, run);
  reducer->blindness.next_event = &reducer->event_end;
  ty_erase_secrets(&reducer->spare, &reducer->blindness, answer);
  ty_begin(reducer, &reducer->spare);
  reducer->now.asking = ASK_NOBODY;
  return &reducer->spare;
}

// Blanks the card if it is an unknown, keeping its id only if the player sees that in `run`'s hand.
// Returns whether it was known.
static bool scrub(const TycheRun *run, TycheCard *card) {
  if (!card->id || !ty_is_unknown(run, *card)) return true;
  card->template_id = 0;
  if (ty_place_in_hand(run, card->id) == NOWHERE) card->id = 0;
  return false;
}

// Returns whether every event was about known things.
static bool scrub_events(TycheReducer *reducer, const TycheRun *run) {
  const TycheEvent *first_unknown = reducer->blindness.first_unknown;
  const TycheEvent *end = first_unknown ? first_unknown : reducer->event_end;
  TycheEvent *kept = reducer->events + reducer->now.old_events;
  bool known = !first_unknown;
  for (const TycheEvent *next = kept; next < end; next++) {
    TycheEvent event = *next;
    bool about_known = scrub(run, &event.card);
    known &= about_known && event.type != TYCHE_BOON_OFFERED;
    scrub(run, &event.source);
    if (event.type == TYCHE_BOON_OFFERED) reducer->offers[event.subject].offered_count = 0;
    // An unknown's depth is all applied, and would seem to wear off where a printed one does not.
    if (about_known || event.type != TYCHE_KEYWORD_REMOVED) *kept++ = event;
  }
  reducer->event_end = kept;
  if (first_unknown) reducer->now.paused = false;
  return known;
}

TycheResult tyche_preview(TycheReducer *reducer, const TycheRun *run, const TycheAction *action,
                          bool *certain) {
  ty_begin(reducer, &reducer->spare);
  *certain = true;
  TycheResult result = tyche_check(run, action);
  if (result) return result;
  begin_blind(reducer, run, action->type == TYCHE_ANSWER ? action : NULL);
  ty_perform(reducer, action);
  if (!reducer->now.replaying) {
    *certain = scrub_events(reducer, run) && !reducer->blindness.doubtful;
  }
  // A failure that may have come of an unknown is no forecast of the real action.
  if (!reducer->now.failed || !*certain) return TYCHE_OK;
  ty_forget_events(reducer);
  return TYCHE_FAILED;
}

static int32_t foretell(TycheReducer *reducer, TycheInterception on, TycheCard about,
                        uint32_t subject, int32_t amount) {
  if (!amount && on != TYCHE_ON_PROGRESS) return 0;
  return ty_foretell_intercepts(reducer, on, about, subject, amount);
}

static int32_t after_intercepts(TycheReducer *reducer, const Scope *scope,
                                const TycheEffect *effect, const TycheAmount *amount,
                                int32_t plain) {
  const TycheRun *run = reducer->run;
  TycheCard self = scope->self;
  switch (effect->kind) {
  case TYCHE_FX_DEAL_PROGRESS:
  case TYCHE_FX_DEAL_PROGRESS_ALL:
    if (amount != &effect->amount) return plain;
    plain = ty_blow_against(run, ty_blow(run, scope, effect), scope->target);
    return foretell(reducer, TYCHE_ON_PROGRESS, scope->target, 0, plain);
  case TYCHE_FX_DAMAGE:
    return effect->pierce ? plain : foretell(reducer, TYCHE_ON_DAMAGE, self, 0, plain);
  case TYCHE_FX_HEAL: return foretell(reducer, TYCHE_ON_HEAL, self, 0, plain);
  case TYCHE_FX_GAIN: return foretell(reducer, TYCHE_ON_GAIN, self, effect->resource, plain);
  case TYCHE_FX_DRAW:
    return amount == &effect->player ? foretell(reducer, TYCHE_ON_DRAW, self, 0, plain) : plain;
  default: return plain;
  }
}

TycheForesight tyche_foresee(TycheReducer *reducer, const TycheRun *run, uint32_t card,
                             uint32_t target, const TycheEffect *effect,
                             const TycheAmount *amount) {
  TycheRun *blind = begin_blind(reducer, run, NULL);
  uint32_t place = ty_place_in_hand(blind, card);
  Scope scope = {.self = tyche_find_card(blind, card), .target = tyche_find_card(blind, target)};
  if (ty_printed(blind, scope.self)->hazard) {
    if (!target) scope.target = scope.self;
  } else if (place != NOWHERE && blind->state.resolving_count < TYCHE_MAX_DEPTH) {
    scope.spent = ty_rehearse_play(reducer, place);
  }
  Frame frame = {
      .scope = scope, .by_effect = true, .cause.card = scope.self, .outer = reducer->frame};
  reducer->frame = &frame;
  TycheForesight sight = {ty_amount(blind, &scope, amount), 0};
  sight.intercepted = after_intercepts(reducer, &scope, effect, amount, sight.plain);
  reducer->frame = frame.outer;
  ty_begin(reducer, blind);
  return sight;
}
