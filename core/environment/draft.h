// A draft: an action that is being put together, one small choice at a time.
//
// Each step has options, and every option leads on to a legal action. An option is taken by its
// choice, which keeps its meaning from step to step: a card's template, say. Where options that
// differ share the choice, as two foes of one kind do, they are then listed, and taken by number, a
// page at a time. So a fixed list of choices serves any number of options.

#ifndef TYCHE_ENVIRONMENT_DRAFT_H
#define TYCHE_ENVIRONMENT_DRAFT_H

#include "environment/layout.h"
#include "state/places.h"

enum { MAX_OPTIONS = TYCHE_MAX_CARDS + 1 };

typedef struct {
  uint32_t choice;
  uint32_t place;       // of its card, or NOWHERE
  uint32_t value;       // or else: a branch, a boon's template, a command, a lane or a row's place
  TycheActionType type; // at the first step of an action
} ChoiceOption;

typedef struct {
  ChoiceStep step;
  bool listed;               // the options are taken by number
  bool tells_apart;          // even copies that are alike are different options
  uint32_t page;             // the index of the option that has number 1
  uint32_t made;             // how many choices it has had
  uint64_t trail;            // a hash of those
  uint32_t place;            // of the card that is played or moved, or NOWHERE
  uint32_t decision;         // the index of the pick that is being made
  uint32_t least, most;      // how many more cards that pick needs, and may have
  const TycheEffect *effect; // that it is for, in a play
  uint32_t picked_count, option_count;
  ChoiceOption options[MAX_OPTIONS];
  TycheAction action;
  uint32_t picked[TYCHE_MAX_CARDS]; // the places of the action's
} Draft;

typedef enum { CHOICE_REFUSED, DRAFT_GOES_ON, DRAFT_COMPLETE } DraftResult;

// Begins the next action of a run that is being played.
void ty_begin_draft(Draft *draft, const Layout *layout, const TycheRun *run);

// Leaves it nothing but CHOICE_DONE, for an episode that has ended.
void ty_close_draft(Draft *draft);

// Makes a choice, and then any that are forced, up to the end of the action.
DraftResult ty_choose(Draft *draft, const Layout *layout, const TycheRun *run, uint32_t choice);

// Sets the legal choices to 1, in a mask of zeroes.
void ty_mark_choices(const Draft *draft, uint8_t *mask);

// Whether the cards at two places are as good as each other: copies that are alike, in one pile or
// in the hand. Elsewhere a card's place and wounds matter.
bool ty_are_interchangeable(const TycheRun *run, uint32_t place, uint32_t other);

#endif
