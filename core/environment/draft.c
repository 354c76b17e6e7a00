#include "environment/draft.h"

#include <string.h>

#include "environment/options.h"
#include "queries/effective.h"

static void clear(Draft *draft) {
  memset(draft, 0, offsetof(Draft, options));
  draft->place = NOWHERE;
}

void ty_begin_draft(Draft *draft, const Layout *layout, const TycheRun *run) {
  clear(draft);
  ty_list_first_options(draft, layout, run);
}

void ty_close_draft(Draft *draft) {
  clear(draft);
  draft->step = STEP_OVER;
  draft->options[draft->option_count++] = (ChoiceOption){.choice = CHOICE_DONE, .place = NOWHERE};
}

// A card modifier may tell two copies apart, as by their places in the hand.
TY_APART static bool read_alike(const TycheRun *run, uint32_t place, uint32_t other) {
  Wording words[2];
  Terms a = ty_effective(run, place, &words[0]);
  Terms b = ty_effective(run, other, &words[1]);
  ptrdiff_t parts = words[0].end - words[0].first;
  if (a.energy_cost != b.energy_cost || a.exhaust != b.exhaust || a.retain != b.retain ||
      a.adds_keywords != b.adds_keywords || words[1].end - words[1].first != parts) {
    return false;
  }
  while (parts && words[0].first[parts - 1] == words[1].first[parts - 1]) parts--;
  return !parts;
}

bool ty_are_interchangeable(const TycheRun *run, uint32_t place, uint32_t other) {
  if (place == NOWHERE || other == NOWHERE || ty_pile_of(place) != ty_pile_of(other)) return false;
  TycheCard card = ty_card_at(run, place);
  if (ty_printed(run, card)->hazard) return false;
  if (ty_is_in_row(place)) {
    if (place == HERO_PLACE || other == HERO_PLACE) return false;
    if (run->summary.beside & (ty_bit(place) | ty_bit(other))) return false;
    if (run->state.held[place].frozen != run->state.held[other].frozen) return false;
    if (run->summary.modified.any && !read_alike(run, place, other)) return false;
  }
  return ty_are_alike(run, card, ty_card_at(run, other));
}

static bool repeats(const Draft *draft, const TycheRun *run, uint32_t place, uint32_t kept) {
  for (uint32_t i = 0; i < kept && !draft->tells_apart; i++) {
    if (ty_are_interchangeable(run, draft->options[i].place, place)) return true;
  }
  return false;
}

// Keeps only the different options that have this choice, unless there is none. Returns how many.
static uint32_t narrow(Draft *draft, const TycheRun *run, uint32_t choice) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < draft->option_count; i++) {
    ChoiceOption option = draft->options[i];
    if (option.choice == choice && !repeats(draft, run, option.place, kept)) {
      draft->options[kept++] = option;
    }
  }
  if (kept) draft->option_count = kept;
  draft->listed = kept > 1;
  return kept;
}

static bool has_one_choice(const Draft *draft) {
  for (uint32_t i = 1; i < draft->option_count; i++) {
    if (draft->options[i].choice != draft->options[0].choice) return false;
  }
  return true;
}

static DraftResult take(Draft *draft, const Layout *layout, const TycheRun *run, uint32_t index) {
  for (; ty_take_option(draft, layout, run, draft->options[index]); index = 0) {
    if (!has_one_choice(draft) || narrow(draft, run, draft->options[0].choice) != 1) {
      return DRAFT_GOES_ON;
    }
  }
  return DRAFT_COMPLETE;
}

static DraftResult choose(Draft *draft, const Layout *layout, const TycheRun *run,
                          uint32_t choice) {
  if (!draft->listed) {
    if (!narrow(draft, run, choice)) return CHOICE_REFUSED;
    return draft->listed ? DRAFT_GOES_ON : take(draft, layout, run, 0);
  }
  uint32_t left = draft->option_count - draft->page;
  if (choice == CHOICE_MORE && left > PAGE) {
    draft->page += PAGE;
    return DRAFT_GOES_ON;
  }
  uint32_t index = choice - CHOICE_NUMBER;
  if (index >= PAGE || index >= left) return CHOICE_REFUSED;
  return take(draft, layout, run, draft->page + index);
}

DraftResult ty_choose(Draft *draft, const Layout *layout, const TycheRun *run, uint32_t choice) {
  DraftResult result = choose(draft, layout, run, choice);
  if (result == CHOICE_REFUSED) return result;
  draft->made++;
  draft->trail = (draft->trail + choice + 1) * UINT64_C(0x9e3779b97f4a7c15);
  return result;
}

void ty_mark_choices(const Draft *draft, uint8_t *mask) {
  if (!draft->listed) {
    for (uint32_t i = 0; i < draft->option_count; i++) mask[draft->options[i].choice] = 1;
    return;
  }
  uint32_t left = draft->option_count - draft->page;
  for (uint32_t i = 0; i < left && i < PAGE; i++) mask[CHOICE_NUMBER + i] = 1;
  mask[CHOICE_MORE] = left > PAGE;
}
