#include "environment/options.h"

#include "api/cards.h"
#include "queries/legality.h"
#include "queries/picking.h"

typedef struct {
  Draft *draft;
  const Layout *layout;
  const TycheRun *run;
} Menu;

static void open_step(Draft *draft, ChoiceStep step) {
  draft->step = step;
  draft->listed = draft->tells_apart = false;
  draft->page = draft->option_count = draft->least = draft->most = 0;
  draft->effect = NULL;
}

static ChoiceOption *add(const Menu *menu, uint32_t choice, uint32_t value) {
  ChoiceOption *option = &menu->draft->options[menu->draft->option_count++];
  *option = (ChoiceOption){.choice = choice, .place = NOWHERE, .value = value};
  return option;
}

static ChoiceOption *add_card(const Menu *menu, uint32_t place) {
  uint32_t template = ty_card_as_shown(menu->run, place).template_id;
  ChoiceOption *option = add(menu, ty_card_choice(menu->layout, template), 0);
  option->place = place;
  return option;
}

static void add_cards(const Menu *menu, uint64_t places) {
  for (; places; places &= places - 1) add_card(menu, ty_lowest_bit(places));
}

// The cards that can be put elsewhere in their row.
static uint64_t movable_places(const TycheRun *run) {
  uint64_t places = 0;
  for (uint64_t rest = run->summary.beside; rest; rest &= rest - 1) {
    TycheZone row = run->state.held[ty_lowest_bit(rest)].row;
    if (ty_zone(run, row)->reorder && ty_count_bits(ty_row_places(run, row)) > 1) {
      places |= ty_bit(ty_lowest_bit(rest));
    }
  }
  return places;
}

static void list_actions(const Menu *menu) {
  const TycheRun *run = menu->run;
  open_step(menu->draft, STEP_ACTION);
  HandSummary hand = ty_summarise_hand(run);
  uint64_t usable = ty_usable_places(run, &hand, run->state.resources[TYCHE_ENERGY]);
  for (; usable; usable &= usable - 1) {
    uint32_t place = ty_lowest_bit(usable);
    add_card(menu, place)->type = run->summary.hazards & ty_bit(place) ? TYCHE_DISCARD : TYCHE_PLAY;
  }
  for (uint32_t number = 1, target; number <= run->scene->printed.commands.count; number++) {
    uint32_t command = ty_command_id(run->state.scene, number);
    if (!ty_list_command_targets(run, command, 1, &target)) continue;
    add(menu, ty_command_choice(menu->layout, command), command)->type = TYCHE_COMMAND;
  }
  for (uint32_t lanes = ty_open_lanes(run); lanes; lanes &= lanes - 1) {
    uint32_t lane = ty_lowest_bit(lanes) + 1;
    add(menu, ty_number_choice(lane), lane)->type = TYCHE_TRAVEL;
  }
  if (ty_can_end_turn(run)) add(menu, CHOICE_END_TURN, 0)->type = TYCHE_END_TURN;
  if (movable_places(run)) add(menu, CHOICE_REORDER, 0)->type = TYCHE_REORDER;
}

static void list_boons(const Menu *menu) {
  const TycheBoon *boon = &menu->run->state.boons[0];
  open_step(menu->draft, STEP_BOON);
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    uint32_t template = boon->offered[i];
    add(menu, ty_card_choice(menu->layout, template), template)->type = TYCHE_CHOOSE_BOON;
  }
  if (boon->optional) add(menu, CHOICE_DONE, 0)->type = TYCHE_SKIP_BOON;
}

// Opens a step that adds to the current set. Returns false if that is full.
static bool open_set(const Menu *menu, uint32_t min, uint32_t max) {
  Draft *draft = menu->draft;
  uint32_t count = draft->action.picks[draft->decision].count;
  open_step(draft, STEP_CARDS);
  draft->least = count < min ? min - count : 0;
  draft->most = max - count;
  if (!draft->least) add(menu, CHOICE_DONE, 0);
  return draft->most;
}

static bool is_picked(const Draft *draft, uint32_t card) {
  for (uint32_t i = 0; i < draft->picked_count; i++) {
    if (draft->action.picked[i] == card) return true;
  }
  return false;
}

static bool list_asked_cards(const Menu *menu) {
  const Question *question = &menu->run->state.question;
  if (menu->draft->decision || !open_set(menu, question->min, question->max)) return false;
  menu->draft->tells_apart = question->ordered;
  for (uint32_t i = 0; i < question->choice_count; i++) {
    uint32_t card = question->choices[i];
    if (!is_picked(menu->draft, card)) add_card(menu, ty_find_place(menu->run, card));
  }
  return true;
}

static void list_asked_branches(const Menu *menu) {
  const Question *question = &menu->run->state.question;
  open_step(menu->draft, STEP_BRANCH);
  for (uint32_t i = 0; i < question->choice_count; i++) {
    uint32_t branch = question->choices[i];
    uint32_t choice = branch ? ty_number_choice(branch) : CHOICE_DONE;
    if (branch && branch <= question->offered_count) {
      choice = ty_card_choice(menu->layout, question->offered[branch - 1]);
    }
    add(menu, choice, branch);
  }
}

void ty_list_first_options(Draft *draft, const Layout *layout, const TycheRun *run) {
  Menu menu = {draft, layout, run};
  if (run->state.question.kind) {
    ty_begin_action(&draft->action, TYCHE_ANSWER)->pick_count = 1;
    draft->action.picks[0] = (TychePick){0};
    if (run->state.question.kind == TYCHE_ASKS_CARDS) {
      list_asked_cards(&menu);
    } else {
      list_asked_branches(&menu);
    }
  } else if (run->state.boon_count) {
    list_boons(&menu);
  } else {
    list_actions(&menu);
  }
}

// A play's branches are all chosen before its sets, since a later branch decides which sets there
// are to compete for cards. Meanwhile `pick_count` is how many of its decisions have been passed.

static TycheResult trace(const Play *play, TycheWay *way, const TycheAction *action,
                         uint32_t given) {
  for (uint32_t i = 0; i < given; i++) way->decisions[i].branch = action->picks[i].branch;
  return ty_trace_way(play, way, given, NULL);
}

static bool begins_as(const TycheWay *way, const TycheAction *action) {
  for (uint32_t i = 0; i < action->pick_count; i++) {
    if (way->decisions[i].branch != action->picks[i].branch) return false;
  }
  return true;
}

// The branches of the next `choose` that some legal way takes. Ways are found in order of their
// branches, so one search passes over all the illegal ones before it.
static void list_branches(const Menu *menu, const Play *play, TycheWay *way) {
  Draft *draft = menu->draft;
  TycheAction *action = &draft->action;
  uint32_t index = draft->decision = action->pick_count;
  open_step(draft, STEP_BRANCH);
  draft->effect = way->decisions[index].effect;
  uint32_t count = draft->effect->fork.branches.count;
  for (uint32_t branch = 1; branch <= count && draft->option_count < MAX_OPTIONS; branch++) {
    action->picks[index] = (TychePick){branch, 0};
    TycheResult result = trace(play, way, action, index + 1);
    if (result) result = ty_next_way(play, way);
    if (result == TYCHE_TOO_COMPLEX) continue;
    if (result || !begins_as(way, action)) break;
    branch = way->decisions[index].branch;
    add(menu, ty_number_choice(branch), branch);
  }
}

// A card is an option only if, with it taken, every set can still reach its minimum.
static void list_candidates(const Menu *menu, const TycheWay *way) {
  Draft *draft = menu->draft;
  const Decision *set = &way->decisions[draft->decision];
  Picking picking;
  ty_begin_picking(&picking, menu->run, way);
  for (uint32_t i = 0; i < draft->picked_count; i++) {
    picking.taken[ty_pickable(draft->picked[i])] = true;
  }
  for (uint32_t i = 0; i <= draft->decision; i++) {
    picking.count[i] = (uint16_t)(draft->action.picks[i].count + (i == draft->decision));
  }
  draft->effect = set->effect;
  draft->tells_apart = picking.contested;
  for (uint32_t i = 0; i < set->candidate_count; i++) {
    bool *taken = &picking.taken[ty_pickable(set->places[i])];
    if (*taken) continue;
    *taken = true;
    if (ty_can_finish(&picking)) add_card(menu, set->places[i]);
    *taken = false;
  }
}

static bool list_targets(const Menu *menu, uint64_t targets) {
  open_step(menu->draft, STEP_TARGET);
  add_cards(menu, targets);
  return targets;
}

TY_APART static bool list_decision(const Menu *menu, const HandSummary *hand) {
  Draft *draft = menu->draft;
  TycheAction *action = &draft->action;
  Play play;
  TycheWay way;
  ty_begin_play(&play, menu->run, hand, draft->place);
  trace(&play, &way, action, action->pick_count); // legal at least as far as its next `choose`
  if (draft->step != STEP_CARDS) {
    for (; action->pick_count < way.decision_count; action->pick_count++) {
      if (way.decisions[action->pick_count].branch) {
        list_branches(menu, &play, &way);
        return true;
      }
      action->picks[action->pick_count] = (TychePick){0};
    }
    draft->decision = 0;
  }
  for (; draft->decision < way.decision_count; draft->decision++) {
    const Decision *set = &way.decisions[draft->decision];
    if (set->branch || !open_set(menu, set->min, set->max)) continue;
    list_candidates(menu, &way);
    return true;
  }
  return list_targets(menu, way.targeted ? way.targets : 0);
}

static bool list_for_play(const Menu *menu) {
  HandSummary hand = ty_summarise_hand(menu->run);
  Demands demands = ty_effective_demands(menu->run, menu->draft->place);
  if (demands.decisions || (demands.needs & NEED_SEARCH)) return list_decision(menu, &hand);
  return list_targets(menu, demands.needs & NEED_TARGET ? hand.visible : 0);
}

TY_APART static bool list_command_targets(const Menu *menu, uint32_t command) {
  uint32_t targets[TYCHE_MAX_CARDS];
  uint32_t count = ty_list_command_targets(menu->run, command, TYCHE_MAX_CARDS, targets);
  open_step(menu->draft, STEP_TARGET);
  for (uint32_t i = 0; i < count && targets[i]; i++) {
    add_card(menu, ty_find_place(menu->run, targets[i]));
  }
  return menu->draft->option_count;
}

static void list_places(const Menu *menu) {
  uint32_t from = menu->draft->place;
  uint64_t row = ty_row_places(menu->run, menu->run->state.held[from].row);
  open_step(menu->draft, STEP_PLACE);
  for (uint32_t number = 1; row; number++, row &= row - 1) {
    if (ty_lowest_bit(row) != from) add(menu, ty_number_choice(number), number);
  }
}

static bool take_first(const Menu *menu, ChoiceOption option, uint32_t card) {
  TycheAction *action = ty_begin_action(&menu->draft->action, option.type);
  action->card = card;
  menu->draft->place = option.place;
  switch (option.type) {
  case TYCHE_PLAY: return list_for_play(menu);
  case TYCHE_COMMAND:
    action->command = option.value;
    return list_command_targets(menu, option.value);
  case TYCHE_TRAVEL: action->lane = option.value; return false;
  case TYCHE_CHOOSE_BOON: action->template_id = option.value; return false;
  case TYCHE_REORDER:
    open_step(menu->draft, STEP_MOVER);
    add_cards(menu, movable_places(menu->run));
    return true;
  default: return false;
  }
}

bool ty_take_option(Draft *draft, const Layout *layout, const TycheRun *run, ChoiceOption option) {
  Menu menu = {draft, layout, run};
  TycheAction *action = &draft->action;
  uint32_t card = option.place == NOWHERE ? 0 : ty_card_at(run, option.place).id;
  switch (draft->step) {
  case STEP_ACTION:
  case STEP_BOON: return take_first(&menu, option, card);
  case STEP_BRANCH:
    action->picks[draft->decision] = (TychePick){option.value, 0};
    if (action->type == TYCHE_ANSWER) return false;
    action->pick_count++;
    return list_for_play(&menu);
  case STEP_CARDS:
    if (card) {
      action->picks[draft->decision].count++;
      action->picked[draft->picked_count] = card;
      draft->picked[draft->picked_count++] = option.place;
    } else {
      draft->decision++;
    }
    return action->type == TYCHE_ANSWER ? list_asked_cards(&menu) : list_for_play(&menu);
  case STEP_TARGET: action->target = card; break;
  case STEP_MOVER:
    action->card = card;
    draft->place = option.place;
    list_places(&menu);
    return true;
  case STEP_PLACE: action->place = option.value; break;
  case STEP_OVER:
  case STEP_COUNT: break;
  }
  return false;
}
