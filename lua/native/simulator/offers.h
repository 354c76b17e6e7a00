// The offers of rewards that a bot meets: what an expert makes of each choice, and for some offers,
// how the run ends with each.

#ifndef TYCHE_SIMULATOR_OFFERS_H
#define TYCHE_SIMULATOR_OFFERS_H

#include "simulator/score.h"

enum { MOST_OFFERS = 128 }; // of one run; later ones are passed over

typedef struct OfferChoice OfferChoice;

// Starts zeroed, but for the first three fields.
typedef struct {
  const Setup *setup;
  Measure measure;
  const double *chances; // by template id: that an offer of it is tried out

  OfferChoice *choices; // of all the offers, one offer after another
  size_t count, capacity;
  bool out_of_memory;

  struct {
    TycheRun *run;
    uint64_t turns;
    size_t first, count; // among the choices
  } met[MOST_OFFERS];    // in the present run
  uint32_t met_count;
  TycheRun *trial;
} Offers;

// Notes a legal action, with the run as it was before that, after so many turns.
void offers_note(Offers *offers, const TycheRun *run, const TycheAction *action, uint64_t turns);

// Has the bot judge the offers of the run that has just ended with that score.
void offers_judge(Offers *offers, TycheBot *bot, uint32_t seed, int64_t score);

// Pushes a list of offers. Each is a list of {id, learnt, score}, and has its run's `seed`.
void offers_push(lua_State *L, const Offers *offers);

void offers_free(Offers *offers);

#endif
