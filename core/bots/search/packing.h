// Actions packed into a few words each, since a TycheAction has room for thousands of picks.

#ifndef TYCHE_BOTS_PACKING_H
#define TYCHE_BOTS_PACKING_H

#include "state/run.h"

enum { MOST_PACKED = sizeof(TycheAction) / sizeof(uint32_t) };

// Both return how many words the action takes.
static inline uint32_t ty_pack(uint32_t *words, const TycheAction *action) {
  uint32_t *word = words;
  uint32_t picked = 0;
  *word++ = action->type | action->lane << 8 | action->place << 16 | action->pick_count << 24;
  *word++ = action->card | action->template_id | action->command;
  *word++ = action->target;
  for (uint32_t i = 0; i < action->pick_count; i++) {
    *word++ = action->picks[i].branch << 16 | action->picks[i].count;
    picked += action->picks[i].count;
  }
  for (uint32_t i = 0; i < picked; i++) *word++ = action->picked[i];
  return (uint32_t)(word - words);
}

static inline uint32_t ty_unpack(TycheAction *action, const uint32_t *words) {
  const uint32_t *word = words + 3;
  uint32_t picked = 0;
  ty_begin_action(action, (TycheActionType)(words[0] & 0xff));
  action->lane = words[0] >> 8 & 0xff;
  action->place = words[0] >> 16 & 0xff;
  action->pick_count = words[0] >> 24;
  action->target = words[2];
  if (action->type == TYCHE_CHOOSE_BOON) {
    action->template_id = words[1];
  } else if (action->type == TYCHE_COMMAND) {
    action->command = words[1];
  } else {
    action->card = words[1];
  }
  for (uint32_t i = 0; i < action->pick_count; i++, word++) {
    action->picks[i] = (TychePick){*word >> 16, *word & 0xffff};
    picked += action->picks[i].count;
  }
  for (uint32_t i = 0; i < picked; i++) action->picked[i] = *word++;
  return (uint32_t)(word - words);
}

#endif
