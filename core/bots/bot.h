// A bot, and the memory that it thinks in.

#ifndef TYCHE_BOTS_BOT_H
#define TYCHE_BOTS_BOT_H

#include "bots/greedy.h"

enum { MAX_SEARCHED = 8 }; // moves

struct TycheBot {
  const TycheSetup *setup;
  TycheBotKind kind;
  uint32_t budget;
  Mind mind;
  TycheRun imagined;
  Moves moves;   // those of the real position
  Moves replies; // those of a position in an imagined future
};

// Picks among some of the bot's moves, which are legal and come in the greedy bot's order.
const Move *ty_search(TycheBot *bot, const TycheRun *run, const Move **moves, uint32_t count);

#endif
