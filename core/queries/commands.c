#include "queries/commands.h"

#include <stdlib.h>

#include "queries/candidates.h"
#include "queries/destinations.h"
#include "queries/interception.h"
#include "queries/keywords.h"

static bool is_of_scene(const TycheRun *run, uint32_t command) {
  return ty_command_scene(command) == run->state.scene &&
         ty_command_number(command) - 1 < run->scene->printed.commands.count;
}

int64_t ty_command_price(const TycheRun *run, uint32_t command, TycheCard target) {
  const TycheCommand *printed = ty_command(run->setup->content, command);
  if (!printed->currency) return 0;
  Scope scope = ty_command_scope(target);
  int64_t price = ty_amount_or(run, &scope, printed->price, ty_printed(run, target)->price);
  return ty_intercepted_price(run, price, printed->currency, target, command);
}

int64_t tyche_price(const TycheRun *run, uint32_t command, uint32_t target) {
  return is_of_scene(run, command) ? ty_command_price(run, command, tyche_find_card(run, target))
                                   : 0;
}

// Whether all that the effect would do is to put cards in a row that has no room.
static bool fills_full_row(const TycheRun *run, const TycheEffect *effect, uint32_t target) {
  TycheEffectKind kind = effect->kind;
  bool moves = kind == TYCHE_FX_MOVE;
  if (!moves && kind != TYCHE_FX_COPY && kind != TYCHE_FX_ADD_CARD && kind != TYCHE_FX_OFFER) {
    return false;
  }
  TychePicker pick = effect->select.pick;
  bool of_target = target != NOWHERE && (pick == TYCHE_PICK_TARGET || pick == TYCHE_PICK_SELF);
  uint32_t template = of_target ? ty_card_at(run, target).template_id : effect->cards.template_id;
  TycheDestination to =
      (moves ? ty_destination : ty_new_destination)(run, template, effect->cards.to);
  return ty_is_full_for(run, ty_zone_at(to), moves && of_target ? target : NOWHERE);
}

static bool only_fills_full_rows(const TycheRun *run, TycheEffects effects, uint32_t target) {
  for (uint32_t i = 0; i < effects.count; i++) {
    if (!fills_full_row(run, &effects.items[i], target)) return false;
  }
  return effects.count;
}

// `place` is in the command's zone, or NOWHERE if it has none.
static TycheResult check_use(const TycheRun *run, uint32_t command, uint32_t place) {
  const TycheCommand *printed = ty_command(run->setup->content, command);
  TycheCard card = place == NOWHERE ? (TycheCard){0} : ty_card_at(run, place);
  Scope scope = ty_command_scope(card);
  if (!ty_holds(run, &scope, printed->condition)) return TYCHE_UNAVAILABLE;
  if (place != NOWHERE && printed->with && ty_keyword(run, place, printed->with) <= 0) {
    return TYCHE_BAD_TARGET;
  }
  if (!ty_holds(run, &scope, printed->where)) return TYCHE_BAD_TARGET;
  if (printed->currency &&
      ty_command_price(run, command, card) > ty_max(0, ty_spendable(run, printed->currency))) {
    return TYCHE_TOO_DEAR;
  }
  return only_fills_full_rows(run, printed->effect, place) ? TYCHE_ROW_FULL : TYCHE_OK;
}

// A concealed hazard is no target.
static uint64_t open_places(const TycheRun *run, TycheZone row) {
  return ty_row_places(run, row) & (~run->summary.hazards | ty_visible_hazards(run));
}

TycheResult ty_check_command(const TycheRun *run, uint32_t command, uint32_t target) {
  if (!is_of_scene(run, command)) return TYCHE_NO_COMMAND;
  TycheZone from = ty_command(run->setup->content, command)->from;
  if (!from) return target ? TYCHE_EXTRA_TARGET : check_use(run, command, NOWHERE);
  uint32_t place = ty_find_place(run, target);
  if (place == NOWHERE || ty_zone_of(run, place) != from ||
      (ty_is_held(place) && !(open_places(run, from) >> place & 1))) {
    return TYCHE_BAD_TARGET;
  }
  return check_use(run, command, place);
}

typedef struct {
  TycheCard card;
  uint32_t place;
} Stacked;

static int compare_ids(const void *a, const void *b) {
  uint32_t left = ((const Stacked *)a)->card.id;
  uint32_t right = ((const Stacked *)b)->card.id;
  return (left > right) - (left < right);
}

// One card for each set of identical ones: the topmost, or in a secret pile the one of lowest id.
static uint32_t list_stacks(const TycheRun *run, TycheZone zone, Stacked *stacks) {
  bool secret = ty_zone(run, zone)->secret;
  uint32_t count = 0;
  for (uint32_t depth = 0; depth < ty_pile_count(&run->state, zone); depth++) {
    Stacked next = {ty_card_at(run, ty_place(zone, depth)), ty_place(zone, depth)};
    uint32_t at = count; // copies mostly lie together, so the search is from the last
    while (at > 0 && !ty_are_alike(run, stacks[at - 1].card, next.card)) at--;
    if (!at) {
      stacks[count++] = next;
    } else if (secret && next.card.id < stacks[at - 1].card.id) {
      stacks[at - 1] = next;
    }
  }
  if (secret) qsort(stacks, count, sizeof *stacks, compare_ids);
  return count;
}

TY_APART static uint32_t list_in_pile(const TycheRun *run, uint32_t command, TycheZone zone,
                                      uint32_t most, uint32_t *targets) {
  Stacked stacks[TYCHE_MAX_CARDS];
  uint32_t stack_count = list_stacks(run, zone, stacks);
  uint32_t count = 0;
  for (uint32_t i = 0; i < stack_count && count < most; i++) {
    if (!check_use(run, command, stacks[i].place)) targets[count++] = stacks[i].card.id;
  }
  return count;
}

uint32_t ty_list_command_targets(const TycheRun *run, uint32_t command, uint32_t most,
                                 uint32_t *targets) {
  TycheZone from = ty_command(run->setup->content, command)->from;
  if (!from || from == TYCHE_IN_HERO) {
    *targets = from ? TYCHE_HERO_ID : 0;
    return !check_use(run, command, from ? HERO_PLACE : NOWHERE);
  }
  if (!ty_zone(run, from)->row) return list_in_pile(run, command, from, most, targets);
  uint32_t count = 0;
  for (uint64_t rest = open_places(run, from); rest && count < most; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!check_use(run, command, place)) targets[count++] = ty_card_at(run, place).id;
  }
  return count;
}

uint32_t ty_open_lanes(const TycheRun *run) {
  if (!run->scene->printed.map.floors.count || !run->state.map_count) return 0;
  const Map *map = ty_current_map(&run->state);
  const MapNode *nodes = run->state.nodes + map->first_node;
  if (map->floor) return nodes[(map->floor - 1) * map->lanes + map->lane - 1].exits;
  uint32_t lanes = 0;
  for (uint32_t lane = 0; lane < map->lanes; lane++)
    lanes |= (uint32_t)(nodes[lane].scene != 0) << lane;
  return lanes;
}

TycheResult ty_check_reorder(const TycheRun *run, uint32_t card, uint32_t place) {
  uint32_t held = ty_held_place(run, card);
  TycheZone row = held == NOWHERE ? 0 : run->state.held[held].row;
  if (!ty_zone(run, row)->reorder) return TYCHE_FIXED_ORDER;
  return place - 1 < ty_count_bits(ty_row_places(run, row)) ? TYCHE_OK : TYCHE_BAD_PLACE;
}
