// Actions packed into a few words each, since a TycheAction has room for a thousand picks.

#ifndef TYCHE_EXPERT_LINE_H
#define TYCHE_EXPERT_LINE_H

#include <string.h>

#include "tyche.h"

enum { MOST_PACKED = sizeof(TycheAction) / sizeof(uint32_t) };

static inline uint32_t ty_picked_count(const TycheAction *action) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < action->pick_count; i++) count += action->picks[i].count;
  return count;
}

// Both return how many words the action takes.
static inline uint32_t ty_pack(uint32_t *words, const TycheAction *action) {
  uint32_t *word = words;
  *word++ = action->type;
  *word++ = action->card;
  *word++ = action->target;
  *word++ = action->template_id;
  *word++ = action->pick_count;
  for (uint32_t i = 0; i < action->pick_count; i++) {
    *word++ = action->picks[i].branch;
    *word++ = action->picks[i].count;
  }
  for (uint32_t i = 0, count = ty_picked_count(action); i < count; i++) *word++ = action->picked[i];
  return (uint32_t)(word - words);
}

static inline uint32_t ty_unpack(TycheAction *action, const uint32_t *words) {
  const uint32_t *word = words;
  action->type = (TycheActionType)*word++;
  action->card = *word++;
  action->target = *word++;
  action->template_id = *word++;
  action->pick_count = *word++;
  for (uint32_t i = 0; i < action->pick_count; i++, word += 2) {
    action->picks[i] = (TychePick){word[0], word[1]};
  }
  for (uint32_t i = 0, count = ty_picked_count(action); i < count; i++) action->picked[i] = *word++;
  return (uint32_t)(word - words);
}

#endif
