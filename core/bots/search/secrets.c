// The real secrets are overwritten unread, so even which hazards are left is only a guess from the
// act's list. Of a concealed one, the player knows its depth and whether it can be discarded.

#include "base/rng.h"
#include "bots/features/heuristic.h"
#include "bots/search/determinize.h"

// The hazards of the current act that are not on view, the likeliest to be left first.
typedef struct {
  uint32_t count;
  TycheCard cards[TYCHE_MAX_CARDS];
} Unseen;

static void sort_by_id(TycheCard *cards, uint32_t count) {
  for (uint32_t end = 1; end < count; end++) {
    TycheCard card = cards[end];
    uint32_t at = end;
    for (; at > 0 && cards[at - 1].id > card.id; at--) cards[at] = cards[at - 1];
    cards[at] = card;
  }
}

static void strike_off(Unseen *unseen, uint32_t template) {
  uint32_t at = 0;
  while (at < unseen->count && unseen->cards[at].template_id != template) at++;
  if (at == unseen->count) return;
  for (unseen->count--; at < unseen->count; at++) unseen->cards[at] = unseen->cards[at + 1];
}

static void list_unseen(Unseen *unseen, const TycheRun *run, uint64_t visible) {
  const TycheSetup *setup = run->setup;
  uint32_t act = (uint32_t)run->state.act_index;
  unseen->count = 0;
  if (act >= setup->world.acts.count) return;
  for (uint32_t i = setup->act_start[act]; i < setup->act_start[act + 1]; i++) {
    unseen->cards[unseen->count++] = (TycheCard){0, setup->minted[i]};
  }
  for (; visible; visible &= visible - 1) {
    strike_off(unseen, run->state.held[ty_lowest_bit(visible)].card.template_id);
  }
}

// Puts `left` of them first, in any order. A finale is among those, or the run would be over.
static void guess_which_are_left(const TycheRun *run, Unseen *unseen, uint32_t left,
                                 TycheRng *rng) {
  ty_shuffle_cards(rng, unseen->cards, unseen->count);
  uint32_t finales = 0;
  for (uint32_t i = 0; i < unseen->count; i++) {
    TycheCard card = unseen->cards[i];
    if (!ty_is_finale(ty_printed(run, card))) continue;
    unseen->cards[i] = unseen->cards[finales];
    unseen->cards[finales++] = card;
  }
  if (finales) ty_shuffle_cards(rng, unseen->cards, (uint32_t)ty_min(left, unseen->count));
}

// The first of the unseen, or else of all within reach, whose printed depth comes nearest.
static uint32_t guess_concealed(const TycheRun *run, const Unseen *unseen, int64_t depth,
                                bool discardable) {
  const TycheReach *reach = &run->setup->reach;
  uint32_t guess = ty_unknown_hazard(run->setup->content);
  int64_t nearest = -1;
  for (uint32_t i = 0; i < unseen->count + reach->templates.count && nearest < depth; i++) {
    uint32_t id = i < unseen->count ? unseen->cards[i].template_id
                                    : reach->templates.items[i - unseen->count];
    const Template *template = &run->templates[id];
    if (!template->printed.hazard || template->printed.discardable != discardable) continue;
    if (template->concealed <= nearest || template->concealed > depth) continue;
    guess = id;
    nearest = template->concealed;
  }
  return guess;
}

static void replace_concealed(TycheRun *run, uint32_t place, Unseen *unseen) {
  TycheHeld *held = &run->state.held[place];
  int64_t depth = ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
  uint32_t guess =
      guess_concealed(run, unseen, depth, ty_template_at(run, place)->printed.discardable);
  strike_off(unseen, guess);
  *held = (TycheHeld){.card = {held->card.id, guess}, .row = held->row};
  if (run->templates[guess].printed.foe) held->hp = run->templates[guess].printed.hp.high;
  ty_forget_marks(&run->state, held->card.id);
  int64_t applied = depth - run->templates[guess].concealed;
  if (applied)
    ty_insert_applied(run, (TycheApplied){held->card.id, TYCHE_CONCEALED, .value = applied});
}

static bool is_shown(const Question *question, uint32_t id) {
  for (uint32_t i = 0; question->kind == TYCHE_ASKS_CARDS && i < question->choice_count; i++) {
    if (question->choices[i] == id) return true;
  }
  return false;
}

// Brings the unseen cards of the world pile that a question shows to its bottom, in order of id.
// Returns how many they are.
static uint32_t gather_shown(const Question *question, TycheCard *cards, uint32_t hidden) {
  uint32_t count = 0;
  for (uint32_t i = 0; question->kind && i < hidden; i++) {
    TycheCard card = cards[i];
    if (!is_shown(question, card.id)) continue;
    cards[i] = cards[count];
    cards[count++] = card;
  }
  sort_by_id(cards, count);
  return count;
}

// A pile with more than the act had has been added to, most likely with the world's threat.
static uint32_t guess_addition(const TycheRun *run, TycheRng *rng) {
  const TycheIds *reached = &run->setup->reach.templates;
  if (run->setup->world.threat) return run->setup->world.threat;
  for (int tries = 0; tries < 16 && reached->count; tries++) {
    uint32_t id = reached->items[ty_below(rng, reached->count)];
    const TycheTemplate *printed = &run->templates[id].printed;
    if (printed->hazard && !ty_is_finale(printed)) return id;
  }
  return ty_unknown_hazard(run->setup->content);
}

static void replace_hazards(TycheRun *run, TycheRng *rng) {
  TycheState *state = &run->state;
  TycheCard *cards = ty_edit_pile(state, TYCHE_IN_WORLD);
  uint64_t visible = ty_visible_hazards(run);
  uint64_t concealed = run->summary.hazards & ~visible;
  uint32_t count = ty_pile_count(state, TYCHE_IN_WORLD);
  uint32_t hidden = count - ty_pile_seen(run, TYCHE_IN_WORLD);
  if (!hidden && !concealed) return;
  uint32_t shown = gather_shown(&state->question, cards, hidden);
  Unseen unseen;
  list_unseen(&unseen, run, visible);
  for (uint32_t i = 0; i < count; i++) {
    if (i < shown || i >= hidden) strike_off(&unseen, cards[i].template_id);
  }
  guess_which_are_left(run, &unseen, hidden - shown + ty_count_bits(concealed), rng);
  for (; concealed; concealed &= concealed - 1) {
    replace_concealed(run, ty_lowest_bit(concealed), &unseen);
  }
  for (uint32_t i = shown; i < hidden; i++) {
    if (state->applied_count) ty_forget_marks(state, cards[i].id);
    cards[i].id = state->next_id++;
    cards[i].template_id =
        i - shown < unseen.count ? unseen.cards[i - shown].template_id : guess_addition(run, rng);
  }
  if (shown || hidden > unseen.count) ty_shuffle_cards(rng, cards, hidden);
  ty_adopt_state(run);
}

// `top` says which card comes first, as a fraction of 2^32. Copies mostly have neighbouring ids.
static void replace_order(TycheCard *cards, uint32_t count, uint32_t top, TycheRng *rng) {
  if (count < 2) return;
  sort_by_id(cards, count);
  TycheCard *first = &cards[(uint64_t)top * count >> 32];
  TycheCard card = *first;
  *first = cards[count - 1];
  cards[count - 1] = card;
  ty_shuffle_cards(rng, cards, count - 1);
}

void ty_replace_secrets(TycheRun *run, Guess guess) {
  // Steps of the golden ratio and of the root of 2 spread any number of points evenly.
  const uint32_t golden = 0x9e3779b9U;
  const uint32_t silver = 0x6a09e667U;
  TycheState *state = &run->state;
  uint64_t start = ty_mix(0, guess.series);
  TycheRng rng = tyche_rng((uint32_t)ty_mix(start, guess.index));
  state->rng = tyche_rng(ty_next(&rng));
  state->rng.a = (uint32_t)start + guess.index * golden - state->rng.b - state->rng.d;
  if (run->setup->world.scenes.count) state->seed = ty_next(&rng);
  for (TycheZone zone = TYCHE_IN_DRAW; zone < state->zone_count; zone++) {
    if (zone == TYCHE_IN_WORLD || !ty_zone(run, zone)->secret) continue;
    uint32_t top =
        zone == TYCHE_IN_DRAW ? (uint32_t)(start >> 32) + guess.index * silver : ty_next(&rng);
    replace_order(ty_edit_pile(state, zone), ty_pile_count(state, zone) - ty_pile_seen(run, zone),
                  top, &rng);
  }
  // The player is shown the discard pile in no order.
  sort_by_id(ty_edit_pile(state, TYCHE_IN_DISCARD), ty_pile_count(state, TYCHE_IN_DISCARD));
  replace_hazards(run, &rng);
}
