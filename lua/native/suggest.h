// "Did you mean": finds the candidate closest to a misspelt word.

#ifndef TYCHE_SUGGEST_H
#define TYCHE_SUGGEST_H

typedef struct {
  const char *word;
  const char *best; // NULL while no candidate is close enough
  int distance;
} Suggestion;

Suggestion suggestion_for(const char *word);

// Keeps `candidate`, which is not copied, if it is the closest so far. The result does not depend
// on the order of the offers.
void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif
