#include "queries/candidates.h"

#include "queries/keywords.h"

// The places in hand that a selection may look at. `any` is for a card that it names.
TY_INLINE uint64_t places_in_hand(const TycheRun *run, const TycheEffect *selection, bool any) {
  switch (selection->kind) {
  case TYCHE_FX_DISCARD: return ty_cards_in_hand(run);
  case TYCHE_FX_REPEL: return run->summary.hazards;
  case TYCHE_FX_FREEZE: return ty_unfrozen_cards(run);
  case TYCHE_FX_THAW: return run->summary.frozen;
  case TYCHE_FX_RECALL: return 0;
  default: break;
  }
  if (any) return UINT64_MAX;
  if (selection->among == TYCHE_AMONG_CARDS) return ty_cards_in_hand(run);
  if (selection->among == TYCHE_AMONG_HAZARDS) return run->summary.hazards;
  if (selection->among == TYCHE_AMONG_ITEMS) return run->summary.items;
  return ty_cards_in_hand(run) | run->summary.hazards;
}

// The rule of the selection's own kind.
static inline bool suits(const TycheRun *run, const TycheEffect *selection, TycheCard card,
                         uint32_t place) {
  const TycheTemplate *printed = ty_printed(run, card);
  switch (selection->kind) {
  case TYCHE_FX_DESTROY: return !printed->indestructible;
  case TYCHE_FX_RECALL: return ty_zone_of(place) == TYCHE_IN_DISCARD;
  case TYCHE_FX_APPLY_KEYWORD:
    return ty_is_in_hand(place) ||
           ty_keyword_definition(run->setup->content, selection->keyword)->lasting;
  case TYCHE_FX_REMOVE_KEYWORD: return ty_applied_value(&run->state, card.id, selection->keyword);
  case TYCHE_FX_MOVE:
  case TYCHE_FX_COPY: return ty_may_go(selection->to, printed->hazard);
  case TYCHE_FX_TRANSFORM:
    return !selection->into || run->templates[selection->into].printed.hazard == printed->hazard;
  case TYCHE_FX_UPGRADE: return printed->upgrades_to;
  case TYCHE_FX_PLAY: return !printed->hazard && ty_zone_of(place) != TYCHE_IN_PLAY;
  case TYCHE_FX_DISCARD:
  case TYCHE_FX_REPEL:
  case TYCHE_FX_FREEZE:
  case TYCHE_FX_THAW: return ty_is_in_hand(place);
  default: return true;
  }
}

static bool passes_filters(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                           TycheCard card, uint32_t place) {
  if (selection->only && selection->only != card.template_id) return false;
  if (selection->with && !(ty_is_in_hand(place) ? ty_keyword(run, place, selection->with)
                                                : ty_marked_keyword(run, card, selection->with))) {
    return false;
  }
  if (!selection->where) return true;
  Scope aimed = *scope; // NOLINT(clang-analyzer-core.NullDereference): an early pick has no `where`
  aimed.target = card;
  return ty_test(run, &aimed, selection->where);
}

static inline bool qualifies(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                             TycheCard card, uint32_t place) {
  bool filtered = selection->only || selection->with || selection->where;
  return suits(run, selection, card, place) &&
         (!filtered || passes_filters(run, scope, selection, card, place));
}

static inline bool takes_any_in_hand(const TycheEffect *selection) {
  const uint64_t lenient = ty_bit(TYCHE_FX_DISCARD) | ty_bit(TYCHE_FX_REPEL) |
                           ty_bit(TYCHE_FX_FREEZE) | ty_bit(TYCHE_FX_THAW) |
                           ty_bit(TYCHE_FX_APPLY_KEYWORD);
  return (lenient >> selection->kind & 1) && !(selection->only | selection->with) &&
         !selection->where;
}

TY_APART static uint64_t those_that_qualify(const TycheRun *run, const Scope *scope,
                                            const TycheEffect *selection, uint64_t places) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!qualifies(run, scope, selection, run->state.hand[place].card, place))
      places ^= rest & -rest;
  }
  return places;
}

TY_APART static uint32_t list_pile(const TycheRun *run, const Scope *scope,
                                   const TycheEffect *selection, TycheZone zone, uint16_t *places) {
  const TycheCard *top = ty_pile_cards(&run->state, zone) + ty_pile_count(&run->state, zone);
  uint32_t size = (uint32_t)ty_min(ty_pile_count(&run->state, zone),
                                   ty_amount_or(run, scope, selection->top, INT32_MAX));
  uint32_t count = 0;
  for (uint32_t depth = 0; depth < size; depth++) {
    TycheCard card = *--top;
    if (run->blind && ty_is_unknown(run, card)) ty_meet_secret(run);
    uint32_t place = ty_place(zone, depth);
    if (qualifies(run, scope, selection, card, place)) places[count++] = (uint16_t)place;
  }
  return count;
}

// Whether the selection looks at this place of a pile.
static bool is_within_reach(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                            uint32_t place) {
  TycheZone from = ty_source_zone(selection);
  TycheZone zone = ty_zone_of(place);
  bool of_deck = zone == TYCHE_IN_DRAW || zone == TYCHE_IN_DISCARD;
  if (from == TYCHE_IN_DECK ? !of_deck : from != zone) return false;
  if (selection->top && ty_zones[zone].secret) ty_meet_secret(run);
  return place % TYCHE_MAX_CARDS < (uint32_t)ty_amount_or(run, scope, selection->top, INT32_MAX);
}

TY_APART static uint32_t find_anywhere(const TycheRun *run, const Scope *scope,
                                       const TycheEffect *selection, TycheCard card) {
  bool named = ty_names_card(run, scope, selection);
  uint32_t place = ty_find_place(run, card.id);
  if (place == NOWHERE) return NOWHERE;
  bool in_reach = ty_is_in_hand(place) ? (places_in_hand(run, selection, named) >> place & 1) &&
                                             (named || !ty_zones[selection->from].cards)
                                       : named || is_within_reach(run, scope, selection, place);
  return in_reach && qualifies(run, scope, selection, ty_card_at(run, place), place) ? place
                                                                                     : NOWHERE;
}

// Most are statuses, on a hazard in hand.
TY_INLINE_ACROSS uint32_t ty_find_candidate(const TycheRun *run, const Scope *scope,
                                            const TycheEffect *selection) {
  TycheCard card = selection->pick == TYCHE_PICK_SELF ? scope->self : scope->target;
  if (selection->kind == TYCHE_FX_REMOVE_KEYWORD) {
    if (!ty_applied_value(&run->state, card.id, selection->keyword)) return NOWHERE;
  } else if (selection->kind != TYCHE_FX_APPLY_KEYWORD) {
    return find_anywhere(run, scope, selection, card);
  }
  if (selection->among == TYCHE_AMONG_HAZARDS &&
      !(selection->from | selection->only | selection->with) && !selection->where) {
    for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
      if (run->state.hand[ty_lowest_bit(rest)].card.id == card.id) return ty_lowest_bit(rest);
    }
  }
  return find_anywhere(run, scope, selection, card);
}

uint32_t ty_list_candidates(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                            uint64_t excluded, uint16_t *places) {
  TycheZone zone = ty_source_zone(selection);
  if (ty_zones[zone].cards) return list_pile(run, scope, selection, zone, places);
  uint64_t in_hand = places_in_hand(run, selection, false) & ~excluded;
  if (!takes_any_in_hand(selection)) in_hand = those_that_qualify(run, scope, selection, in_hand);
  uint32_t count = 0;
  for (; in_hand; in_hand &= in_hand - 1) places[count++] = (uint16_t)ty_lowest_bit(in_hand);
  if (zone != TYCHE_IN_DECK) return count;
  count += list_pile(run, scope, selection, TYCHE_IN_DRAW, places + count);
  return count + list_pile(run, scope, selection, TYCHE_IN_DISCARD, places + count);
}

TycheCard tyche_candidate(const TycheRun *run, const TycheDecision *decision, uint32_t index) {
  if (index >= decision->candidate_count) return (TycheCard){0};
  return ty_card_at(run, decision->places[index]);
}
