#include "bots/answers.h"

#include <string.h>

#include "base/rng.h"

void ty_random_answer(void *rng, const TycheRun *run, TycheAction *answer) {
  const Question *question = &run->state.question;
  TychePick *pick = answer->picks;
  ty_begin_action(answer, TYCHE_ANSWER)->pick_count = 1;
  *pick = (TychePick){0};
  if (question->kind == TYCHE_ASKS_BRANCH) {
    pick->branch = question->choices[ty_below(rng, question->choice_count)];
    return;
  }
  pick->count = question->min + ty_below(rng, question->max - question->min + 1);
  uint32_t *ids = answer->picked;
  memcpy(ids, question->choices, question->choice_count * sizeof *ids);
  for (uint32_t i = 0; i < pick->count; i++) {
    uint32_t *other = &ids[i + ty_below(rng, question->choice_count - i)];
    uint32_t id = *other;
    *other = ids[i];
    ids[i] = id;
  }
}
