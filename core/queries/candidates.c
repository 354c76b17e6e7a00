#include "queries/candidates.h"

#include <string.h>

#include "queries/keywords.h"

// Over all the rows.
TY_INLINE uint64_t places_among(const TycheRun *run, TycheAmong among) {
  const Summary *summary = &run->summary;
  uint64_t all = ty_bits_below(run->state.held_count);
  switch (among) {
  case TYCHE_AMONG_CARDS: return all & ~(summary->hazards | summary->items);
  case TYCHE_AMONG_HAZARDS: return summary->hazards;
  case TYCHE_AMONG_HAND: return all & ~summary->items;
  case TYCHE_AMONG_ITEMS: return summary->items;
  case TYCHE_AMONG_UNFROZEN: return ty_unfrozen_cards(run);
  case TYCHE_AMONG_FROZEN: return summary->frozen;
  case TYCHE_AMONG_ALL: break;
  }
  return all;
}

// The places in the rows that a selection looks at.
TY_INLINE uint64_t places_in_reach(const TycheRun *run, const TycheSelector *select) {
  uint64_t places = places_among(run, select->among);
  if (!select->from) {
    return select->among == TYCHE_AMONG_ALL
               ? places
               : places & (~run->summary.beside | run->summary.hazards);
  }
  // The player owns the items as they do the deck.
  bool in_hand = select->from == TYCHE_IN_HAND || ty_is_loose_deck(run, select->from) ||
                 (select->from == TYCHE_IN_DECK && select->among == TYCHE_AMONG_ITEMS);
  if (in_hand) return places & ~run->summary.beside;
  return ty_zone(run, select->from)->row ? places & ty_row_places(run, select->from) : 0;
}

static bool looks_in_pile(const TycheRun *run, const TycheSelector *select, TycheZone pile) {
  if (ty_is_loose_deck(run, select->from)) return pile == TYCHE_IN_DRAW || pile == TYCHE_IN_DISCARD;
  return pile == select->from && !(pile == TYCHE_IN_DECK && select->among == TYCHE_AMONG_ITEMS);
}

// A mod's pile may hold any sort, so `among` narrows it as it does a row.
static bool is_among(const TycheRun *run, TycheAmong among, TycheCard card, TycheZone pile) {
  if (pile < TYCHE_FIRST_MOD_ZONE || among == TYCHE_AMONG_ALL) return true;
  TycheSort sort = run->templates[card.template_id].sort;
  if (among == TYCHE_AMONG_HAND) return sort != TYCHE_SORT_ITEM;
  if (among == TYCHE_AMONG_ITEMS) return sort == TYCHE_SORT_ITEM;
  return sort == (among == TYCHE_AMONG_HAZARDS ? TYCHE_SORT_HAZARD : TYCHE_SORT_CARD);
}

uint32_t ty_find_move(const TycheTemplate *foe, const char *id) {
  for (uint32_t i = 0; i < foe->moves.count; i++) {
    if (!strcmp(foe->moves.items[i].id, id)) return i + 1;
  }
  return 0;
}

TY_INLINE bool meets_requirement(const TycheRun *run, const TycheEffect *selection, TycheCard card,
                                 uint32_t place) {
  const Template *template = &run->templates[card.template_id];
  const TycheTemplate *printed = &template->printed;
  if (place == HERO_PLACE && !(ty_kind_of(selection)->traits & TAKES_HERO)) return false;
  switch (ty_kind_of(selection)->requires) {
  case VICTIMS: return place == HERO_PLACE || (ty_is_held(place) && printed->hazard);
  case MAY_GO: return ty_may_go(selection->cards.to, template->sort);
  case DESTROYABLE: return !printed->indestructible;
  case EXILABLE: return printed->exilable;
  case TAKES_KEYWORD:
    return ty_is_in_row(place) || run->keywords[selection->keyword.keyword].printed.lasting;
  case HAS_KEYWORD: return ty_applied_value(&run->state, card.id, selection->keyword.keyword);
  case TRANSFORMABLE:
    return !selection->cards.template_id ||
           run->templates[selection->cards.template_id].printed.hazard == printed->hazard;
  case UPGRADABLE: return printed->upgrades_to;
  case PLAYABLE: return !printed->hazard && ty_pile_of(place) != TYCHE_IN_PLAY;
  case HAS_MOVE: return ty_is_held(place) && ty_find_move(printed, selection->move);
  case ANY_CARD: break;
  }
  return true;
}

static inline bool is_filtered(const TycheSelector *select) {
  return (select->only | select->with) || select->where;
}

TY_APART static bool passes_filters(const TycheRun *run, const Scope *scope,
                                    const TycheSelector *select, TycheCard card, uint32_t place) {
  if (select->only && select->only != card.template_id) return false;
  if (select->with && ty_keyword(run, place, select->with) <= 0) return false;
  if (!select->where) return true;
  Scope aimed = *scope; // NOLINT(clang-analyzer-core.NullDereference): an early pick has no `where`
  aimed.target = card;
  return ty_test(run, &aimed, select->where);
}

TY_INLINE bool qualifies(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                         TycheCard card, uint32_t place) {
  return meets_requirement(run, selection, card, place) &&
         (!is_filtered(&selection->select) ||
          passes_filters(run, scope, &selection->select, card, place));
}

TY_APART static uint64_t those_that_qualify(const TycheRun *run, const Scope *scope,
                                            const TycheEffect *selection, uint64_t places) {
  for (uint64_t rest = places; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    if (!qualifies(run, scope, selection, run->state.held[place].card, place))
      places ^= rest & -rest;
  }
  return places;
}

// For a card of a pile. A forecast supposes in turn that an unknown passes a filter and fails it.
TY_APART static bool qualifies_blind(const TycheRun *run, const Scope *scope,
                                     const TycheEffect *selection, TycheCard card, uint32_t place) {
  const Guesses *guesses = run->blind->guesses;
  const TycheSelector *select = &selection->select;
  TycheZone zone = ty_pile_of(place);
  bool unsettled = guesses && guesses->of_draws && zone == TYCHE_IN_DRAW &&
                   ty_depth_of(place) >= ty_pile_seen(run, zone);
  // Exiling goes on as drawing does, with cards that the preview cannot name.
  bool goes_on = selection->kind == TYCHE_FX_EXILE || (!unsettled && !ty_is_unknown(run, card));
  if (goes_on) return qualifies(run, scope, selection, card, place);
  if (guesses && !unsettled && selection->kind != TYCHE_FX_EACH) {
    return meets_requirement(run, selection, card, place) &&
           (!is_filtered(select) || ty_guess(run, 2));
  }
  bool in_any_order = select->pick == TYCHE_PICK_PLAYER || select->pick == TYCHE_PICK_ALL;
  ty_meet_erased(run, zone != TYCHE_IN_DRAW || select->top || select->where || !in_any_order);
  return qualifies(run, scope, selection, card, place);
}

static uint32_t list_pile(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                          TycheZone zone, uint32_t *places) {
  const TycheSelector *select = &selection->select;
  if (!looks_in_pile(run, select, zone)) return 0;
  uint32_t size = ty_pile_count(&run->state, zone);
  const TycheCard *top = ty_pile_cards(&run->state, zone) + size;
  size = (uint32_t)ty_min(size, ty_amount_or(run, scope, select->top, size));
  uint32_t count = 0;
  for (uint32_t depth = 0; depth < size; depth++) {
    TycheCard card = *--top;
    uint32_t place = ty_place(zone, depth);
    if ((run->blind ? qualifies_blind(run, scope, selection, card, place)
                    : qualifies(run, scope, selection, card, place)) &&
        is_among(run, select->among, card, zone)) {
      places[count++] = place;
    }
  }
  return count;
}

TY_APART static uint32_t list_elsewhere(const TycheRun *run, const Scope *scope,
                                        const TycheEffect *selection, uint32_t *places) {
  TycheZone zone = selection->select.from;
  if (zone == TYCHE_IN_HERO) {
    *places = HERO_PLACE;
    return qualifies(run, scope, selection, run->state.hero.card, HERO_PLACE);
  }
  if (!ty_is_loose_deck(run, zone)) return list_pile(run, scope, selection, zone, places);
  uint32_t count = list_pile(run, scope, selection, TYCHE_IN_DRAW, places);
  return count + list_pile(run, scope, selection, TYCHE_IN_DISCARD, places + count);
}

uint32_t ty_list_candidates(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                            uint64_t excluded, uint32_t *places) {
  const TycheSelector *select = &selection->select;
  Requirement requires = ty_kind_of(selection)->requires;
  uint64_t held = places_in_reach(run, select) & ~excluded;
  if (requires == VICTIMS) held &= run->summary.hazards;
  bool takes_any = requires == ANY_CARD || requires == TAKES_KEYWORD || requires == VICTIMS;
  if (!takes_any || is_filtered(select)) held = those_that_qualify(run, scope, selection, held);
  uint32_t count = 0;
  for (; held; held &= held - 1) places[count++] = ty_lowest_bit(held);
  return select->from ? count + list_elsewhere(run, scope, selection, places + count) : count;
}

// Whether the selection looks at this place.
TY_APART static bool is_within_reach(const TycheRun *run, const Scope *scope,
                                     const TycheSelector *select, uint32_t place) {
  if (ty_is_held(place)) return places_in_reach(run, select) >> place & 1;
  TycheZone zone = ty_pile_of(place);
  if (!zone || !looks_in_pile(run, select, zone)) return false;
  if (select->top && ty_zone(run, zone)->secret) ty_meet_secret(run);
  return ty_depth_of(place) < ty_amount_or(run, scope, select->top, TYCHE_MAX_CARDS);
}

// A simple selection's `self` is looked for like any candidate while it is an ordinary card of the
// hand or of its piles.
TY_INLINE bool names_card_at(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                             TycheWho who, uint32_t place) {
  const EffectKind *kind = ty_kind_of(selection);
  if (kind->traits & CONFINED) return false;
  if (who != TYCHE_WHO_SELF || !(kind->traits & SIMPLE)) return true;
  if (ty_is_in_row(place) ? ty_holder_at(run, place)->row : ty_pile_of(place) >= TYCHE_IN_DECK) {
    return true;
  }
  bool of_keyword = kind->requires == TAKES_KEYWORD || kind->requires == HAS_KEYWORD;
  return scope->in_command || ty_printed(run, scope->self)->item ||
         (of_keyword && run->keywords[selection->keyword.keyword].printed.lasting);
}

bool ty_names_card(const TycheRun *run, const Scope *scope, const TycheEffect *selection,
                   TycheWho who) {
  uint32_t place = ty_find_place(run, ty_id_of(scope, who));
  return names_card_at(run, scope, selection, who,
                       place == NOWHERE ? ty_place(TYCHE_IN_PLAY, 0) : place);
}

// What the player owns of a card of a scene: the original of a dealt copy, or else the card itself
// if it outlasts the scene.
TY_APART static uint32_t find_owned(const TycheRun *run, uint32_t card) {
  uint32_t original = ty_original_of(&run->state, card);
  uint32_t place = ty_find_place(run, original ? original : card);
  return place != NOWHERE && ty_zone(run, ty_zone_of(run, place))->lasting ? place : NOWHERE;
}

TY_INLINE_ACROSS uint32_t ty_find_candidate(const TycheRun *run, const Scope *scope,
                                            const TycheEffect *selection, TycheWho who) {
  uint32_t card = ty_id_of(scope, who);
  bool owned = TY_RARELY(selection->select.from == TYCHE_IN_DECK) && run->state.scene;
  Requirement requires = ty_kind_of(selection)->requires;
  bool of_keyword = requires == TAKES_KEYWORD || requires == HAS_KEYWORD;
  bool needs_row = requires == VICTIMS ||
                   (of_keyword && !run->keywords[selection->keyword.keyword].printed.lasting);
  uint32_t place = owned       ? find_owned(run, card)
                   : needs_row ? ty_row_place(run, card)
                               : ty_find_place(run, card);
  if (place == NOWHERE) return NOWHERE;
  // In a preview, a card that has been shuffled into a secret pile no longer says what it is.
  if (TY_RARELY(run->blind) && ty_is_unknown(run, ty_card_at(run, place)))
    run->blind->doubtful = true;
  bool in_reach = names_card_at(run, scope, selection, who, place) ||
                  is_within_reach(run, scope, &selection->select, place);
  return in_reach && qualifies(run, scope, selection, ty_card_at(run, place), place) ? place
                                                                                     : NOWHERE;
}
