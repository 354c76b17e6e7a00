#include "environment/advice.h"

// The id of the card that the action has at this step, or 0.
static uint32_t wanted_card(const Draft *draft, const TycheAction *wanted) {
  uint32_t index = draft->decision;
  switch (draft->step) {
  case STEP_ACTION: return wanted->type <= TYCHE_DISCARD ? wanted->card : 0;
  case STEP_MOVER: return wanted->type == TYCHE_REORDER ? wanted->card : 0;
  case STEP_TARGET: return wanted->type == draft->action.type ? wanted->target : 0;
  case STEP_CARDS: break;
  default: return 0;
  }
  if (wanted->type != draft->action.type || index >= wanted->pick_count) return 0;
  uint32_t at = draft->action.picks[index].count;
  if (at >= wanted->picks[index].count) return 0;
  for (uint32_t i = 0; i < index; i++) at += wanted->picks[i].branch ? 0 : wanted->picks[i].count;
  return wanted->picked[at];
}

// For an option that is no card.
static bool agrees(const Draft *draft, ChoiceOption option, const TycheAction *wanted) {
  if (draft->step == STEP_CARDS) return true; // it is the one that ends the set
  if (draft->step == STEP_ACTION || draft->step == STEP_BOON) {
    if (option.type != wanted->type) return false;
    if (option.type == TYCHE_COMMAND) return option.value == wanted->command;
    if (option.type == TYCHE_TRAVEL) return option.value == wanted->lane;
    return option.type != TYCHE_CHOOSE_BOON || option.value == wanted->template_id;
  }
  if (wanted->type != draft->action.type) return false;
  if (draft->step == STEP_PLACE) return option.value == wanted->place;
  return draft->decision < wanted->pick_count &&
         option.value == wanted->picks[draft->decision].branch;
}

// The very card is best, and a copy that is alike will do.
static uint32_t find_option(const Draft *draft, const TycheRun *run, const TycheAction *wanted) {
  uint32_t card = wanted_card(draft, wanted);
  uint32_t place = card ? ty_find_place(run, card) : NOWHERE;
  uint32_t found = draft->page;
  for (uint32_t i = draft->page; i < draft->option_count; i++) {
    ChoiceOption option = draft->options[i];
    if (option.place == place && (card || agrees(draft, option, wanted))) return i;
    if (ty_are_interchangeable(run, option.place, place)) found = i;
  }
  return found;
}

uint32_t ty_choice_towards(const Draft *draft, const TycheRun *run, const TycheAction *wanted) {
  uint32_t index = find_option(draft, run, wanted);
  if (!draft->listed) return draft->options[index].choice;
  return index - draft->page < PAGE ? CHOICE_NUMBER + index - draft->page : CHOICE_MORE;
}

bool ty_is_on_the_way(const Draft *draft, Draft *scratch, const Layout *layout, const TycheRun *run,
                      const TycheAction *wanted) {
  ty_begin_draft(scratch, layout, run);
  while (scratch->made < draft->made) {
    uint32_t choice = ty_choice_towards(scratch, run, wanted);
    if (ty_choose(scratch, layout, run, choice) != DRAFT_GOES_ON) return false;
  }
  return scratch->trail == draft->trail;
}
