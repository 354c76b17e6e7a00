// The door through which a script reads and changes its run. A TycheCall is valid only while the
// host is running its script.

#ifndef TYCHE_RULES_SCRIPTS_H
#define TYCHE_RULES_SCRIPTS_H

#include "rules/effects.h"

// Hands a `script` effect to the reducer's host.
Runner ty_call_script;

typedef struct {
  const TycheRun *run;
  TycheCard self;
  uint32_t target, dealer;
  const TycheEvent *event; // in a trigger, else NULL
  bool first;      // no script has yet run in this scene of the action: the time to refill a budget
  bool may_cancel; // it is in an intercept that has an amount
} TycheCallInfo;

TycheCallInfo ty_call_info(const TycheCall *call);
int64_t ty_call_quantity(const TycheCall *call, TycheQuantity quantity);

// A number below `bound`, from the run's own generator.
int64_t ty_call_random(TycheCall *call, int64_t bound);

// Runs effects, which must be valid, at `target` or, with 0, at the script's own. Their decisions
// are questions. Returns false once the action has stopped, whether it ended the run, failed or
// asked: the script should then return. After an answer it is run again from its start, and must do
// as it did before.
bool ty_call_apply(TycheCall *call, TycheEffects effects, uint32_t target);

// What the last selection of the last ty_call_apply selected. It is valid until the next.
const TycheCard *ty_call_selected(const TycheCall *call, uint32_t *count);

// Asks the player for one of the texts, and returns its number; or 0 once the action has stopped.
uint32_t ty_call_ask(TycheCall *call, const char *const *texts, uint32_t count);

// A script must call this before it reads a zone's cards, so that a preview stops at a secret.
void ty_call_look(TycheCall *call, TycheZone zone);

// Fails the action with this message, unless the run has already ended or the action failed.
void ty_call_fail(TycheCall *call, const char *message);

#endif
