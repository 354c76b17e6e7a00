// A bot, and the memory that it thinks in.

#ifndef TYCHE_BOTS_BOT_H
#define TYCHE_BOTS_BOT_H

#include "bots/greedy.h"

enum { MAX_SEARCHED = 8 }; // moves

struct TycheBot {
  const TycheSetup *setup;
  TycheBotKind kind;
  uint32_t budget;
  struct Expert *expert; // or NULL, for the bots that do not learn
  Mind mind;
  TycheRun imagined;
  Moves moves;   // those of the real position
  Moves replies; // those of a position in an imagined future
};

// To try an answer here would be to use a secret that the action holds.
static inline bool ty_must_guess(const TycheRun *run) {
  return run->state.question.kind && run->pending.entangled;
}

// Picks among some of the bot's moves, which are legal and come in the greedy bot's order.
const Move *ty_search(TycheBot *bot, const TycheRun *run, const Move **moves, uint32_t count);

#endif
