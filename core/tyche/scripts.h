// Part of tyche.h: scripts. A TycheCall is valid only while the host is running its script.

#ifndef TYCHE_SCRIPTS_H
#define TYCHE_SCRIPTS_H

typedef struct {
  const TycheRun *run;
  TycheCard self;
  uint32_t target;
  const TycheEvent *event; // in a trigger, else NULL
  bool first;              // no script has yet run in this action: the time to refill a budget
} TycheCallInfo;

TycheCallInfo tyche_call_info(const TycheCall *call);
int32_t tyche_call_quantity(const TycheCall *call, TycheQuantity quantity);

// A number below `bound`, from the run's own generator.
uint32_t tyche_call_random(TycheCall *call, uint32_t bound);

// Runs effects at `target` or, with 0, at the script's own. Their decisions are questions. Returns
// false once the action has stopped, whether it ended the run, failed or asked: the script should
// then return. After an answer it is run again from its start, and must do as it did before.
bool tyche_call_apply(TycheCall *call, TycheEffects effects, uint32_t target);

// What the last selection of the last tyche_call_apply selected. It is valid until the next.
const TycheCard *tyche_call_selected(const TycheCall *call, uint32_t *count);

// Asks the player for one of the texts, and returns its number; or 0 once the action has stopped.
uint32_t tyche_call_ask(TycheCall *call, const char *const *texts, uint32_t count);

// As tyche_pile. A script must read piles through this, so that a preview stops at a secret.
const TycheCard *tyche_call_pile(TycheCall *call, TycheZone zone, uint32_t *count);

// Fails the action with this message, unless the run has already ended or the action failed.
void tyche_call_fail(TycheCall *call, const char *message);

#endif
