// The real secrets are overwritten unread, so even which hazards are left is only a guess from the
// act's list. Of a concealed one, the player knows its depth and whether it can be discarded.

#include "bots/imagine.h"

#include "base/rng.h"
#include "queries/effective.h"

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
    strike_off(unseen, run->state.hand[ty_lowest_bit(visible)].card.template_id);
  }
}

// Puts `left` of them first, in any order. A finale is among those, or the run would be over.
static void guess_which_are_left(Unseen *unseen, uint32_t left, const Prices *prices,
                                 TycheRng *rng) {
  ty_shuffle_cards(rng, unseen->cards, unseen->count);
  uint32_t finales = 0;
  for (uint32_t i = 0; i < unseen->count; i++) {
    TycheCard card = unseen->cards[i];
    if (!ty_is_finale(prices, card.template_id)) continue;
    unseen->cards[i] = unseen->cards[finales];
    unseen->cards[finales++] = card;
  }
  if (finales) ty_shuffle_cards(rng, unseen->cards, (uint32_t)ty_min(left, unseen->count));
}

// The first of the unseen, or else of all within reach, whose printed depth comes nearest.
static uint32_t guess_concealed(const TycheRun *run, const Unseen *unseen, int32_t depth,
                                bool discardable) {
  const Reach *reach = &run->setup->reach;
  uint32_t guess = ty_unknown_hazard(run->setup->content);
  int32_t nearest = -1;
  for (uint32_t i = 0; i < unseen->count + reach->template_count && nearest < depth; i++) {
    uint32_t id =
        i < unseen->count ? unseen->cards[i].template_id : reach->templates[i - unseen->count];
    const Template *template = &run->templates[id];
    if (!template->printed.hazard || template->printed.discardable != discardable) continue;
    if (template->concealed <= nearest || template->concealed > depth) continue;
    guess = id;
    nearest = template->concealed;
  }
  return guess;
}

static void imagine_concealed(TycheRun *run, uint32_t place, Unseen *unseen) {
  TycheHeld *held = &run->state.hand[place];
  int32_t depth = ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
  uint32_t guess =
      guess_concealed(run, unseen, depth, ty_template_at(run, place)->printed.discardable);
  strike_off(unseen, guess);
  *held = (TycheHeld){.card = {held->card.id, guess}};
  ty_forget_marks(&run->state, held->card.id);
  ty_bear(run, &run->templates[guess].bearing);
  int32_t applied = depth - run->templates[guess].concealed;
  if (applied) ty_insert_applied(run, (TycheApplied){held->card.id, TYCHE_CONCEALED, applied});
}

static bool is_shown(const TycheQuestion *question, uint32_t id) {
  for (uint32_t i = 0; question->kind == TYCHE_ASKS_CARDS && i < question->choice_count; i++) {
    if (question->choices[i] == id) return true;
  }
  return false;
}

// Brings the world pile's cards that a question shows, and that are not seen on top, to its bottom
// in order of id. Returns how many they are.
static uint32_t gather_shown(TycheState *state) {
  uint32_t count = 0;
  for (uint32_t i = 0; state->question.kind && i < state->world_count - state->world_seen; i++) {
    TycheCard card = state->world[i];
    if (!is_shown(&state->question, card.id)) continue;
    state->world[i] = state->world[count];
    state->world[count++] = card;
  }
  sort_by_id(state->world, count);
  return count;
}

// A pile with more than the act had has been added to, most likely with the world's threat.
static void imagine_world(TycheRun *run, uint32_t shown, const Unseen *unseen, TycheRng *rng) {
  TycheState *state = &run->state;
  uint32_t threat = run->setup->world.threat;
  uint32_t hidden = state->world_count - state->world_seen;
  if (threat) ty_bear(run, &run->templates[threat].bearing);
  for (uint32_t i = shown; i < hidden; i++) {
    uint32_t template = threat ? threat : ty_unknown_hazard(run->setup->content);
    if (i - shown < unseen->count) template = unseen->cards[i - shown].template_id;
    if (state->applied_count) ty_forget_marks(state, state->world[i].id);
    state->world[i] = (TycheCard){state->next_id++, template};
  }
  if (shown || hidden > unseen->count) ty_shuffle_cards(rng, state->world, hidden);
}

void ty_imagine(TycheRun *imagined, const TycheRun *run, const Prices *prices, TycheRng *rng) {
  tyche_run_copy(imagined, run);
  TycheState *state = &imagined->state;
  state->rng = tyche_rng(ty_next(rng));
  sort_by_id(state->discard, state->discard_count);
  sort_by_id(state->draw, state->draw_count - state->draw_seen);
  ty_shuffle_cards(rng, state->draw, state->draw_count - state->draw_seen);

  uint64_t visible = ty_visible_hazards(run);
  uint64_t concealed = run->summary.hazards & ~visible;
  uint32_t hidden = state->world_count - state->world_seen;
  uint32_t shown = gather_shown(state);
  Unseen unseen;
  list_unseen(&unseen, run, visible);
  for (uint32_t i = 0; i < state->world_count; i++) {
    if (i < shown || i >= hidden) strike_off(&unseen, state->world[i].template_id);
  }
  guess_which_are_left(&unseen, hidden - shown + ty_count_bits(concealed), prices, rng);
  for (; concealed; concealed &= concealed - 1) {
    imagine_concealed(imagined, ty_lowest_bit(concealed), &unseen);
  }
  imagine_world(imagined, shown, &unseen, rng);
  if (!state->question.kind) return;
  imagined->pending.fork = imagined->pending.answers.answer_count + 1;
  ty_copy_state(&imagined->pending.forked, state);
}
