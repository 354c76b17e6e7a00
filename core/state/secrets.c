// The list of fields sends each to its erase_NAME.

#include "state/secrets.h"

#include "state/fields.h"

typedef struct {
  TycheRun *run;
  Blindness *blindness;
  const uint32_t *kept;
  uint32_t kept_count, next_id;
} Erasure;

uint64_t ty_concealed_by_marks(const TycheRun *run) {
  uint64_t concealed = 0;
  for (uint64_t rest = run->summary.hazards; rest; rest &= rest - 1) {
    uint32_t place = ty_lowest_bit(rest);
    int64_t depth = ty_marked_keyword(run, run->state.held[place].card, TYCHE_CONCEALED);
    concealed |= (uint64_t)(depth > run->state.resources[TYCHE_LIGHT]) << place;
  }
  return concealed;
}

uint32_t ty_guess(const TycheRun *run, uint32_t ways) {
  Guesses *guesses = run->blind->guesses;
  if (ways < 2 || run->blind->first_unknown) return 0;
  if (guesses->used < guesses->count) return guesses->list[guesses->used++] % ways;
  guesses->ways = ways;
  ty_meet_secret(run);
  return 0;
}

void ty_guess_draws(TycheRun *run, uint32_t count) {
  TycheCard *cards = ty_edit_pile(&run->state, TYCHE_IN_DRAW);
  for (uint32_t depth = ty_pile_seen(run, TYCHE_IN_DRAW); depth < count; depth++) {
    uint32_t top = ty_pile_count(&run->state, TYCHE_IN_DRAW) - 1 - depth;
    uint16_t firsts[TYCHE_MAX_CARDS] = {0}; // the first copy of each template
    uint32_t kinds = 0;
    for (uint32_t i = 0; i <= top; i++) {
      uint32_t kind = 0;
      while (kind < kinds && cards[firsts[kind]].template_id != cards[i].template_id) kind++;
      if (kind == kinds) firsts[kinds++] = (uint16_t)i;
    }
    TycheCard *guessed = &cards[firsts[ty_guess(run, kinds)]];
    TycheCard card = *guessed;
    *guessed = cards[top];
    cards[top] = card;
  }
}

// Such a card keeps its template in the draw pile, where only ty_guess_draws may read its place.
static bool is_guessed_at(const TycheRun *run, TycheCard card) {
  const Template *template = &run->templates[card.template_id];
  if (!ty_is_guessing(run) || !run->blind->guesses->of_draws || template->printed.hazard) {
    return false;
  }
  return template->notable || template->powers->summary.moments || template->powered_count ||
         template->printed.indestructible ||
         (template->keyword_mask && run->summary.moments >> TYCHE_CARD_DRAWN & 1);
}

void ty_hide_cards(TycheRun *run, TycheZone zone, TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (zone != TYCHE_IN_DRAW || !is_guessed_at(run, cards[i])) {
      cards[i].template_id = ty_unknown_like(run, cards[i].template_id);
    }
    if (run->state.applied_count) ty_forget_marks(&run->state, cards[i].id);
  }
}

#define erase_open(erasure)
#define erase_with_its_card(erasure)
#define erase_with_its_pile(erasure)

static void erase_seed(Erasure *erasure) {
  erasure->run->state.seed = 0;
}

static void erase_generator(Erasure *erasure) {
  erasure->run->state.rng = tyche_rng(0);
}

// Of a concealed hazard, the player knows only its row and its depth.
static void erase_concealed(Erasure *erasure) {
  TycheRun *run = erasure->run;
  for (uint64_t rest = run->summary.hazards & ~ty_visible_hazards(run); rest; rest &= rest - 1) {
    TycheHeld *held = &run->state.held[ty_lowest_bit(rest)];
    int64_t depth = ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
    *held = (TycheHeld){.card = held->card, .row = held->row};
    ty_hide_cards(run, TYCHE_IN_HAND, &held->card, 1);
    ty_insert_applied(run, (TycheApplied){held->card.id, TYCHE_CONCEALED, .value = depth});
    erasure->blindness->doubtful = true;
  }
}

// The kept cards go to the bottom, in the order of the action, so their true places tell nothing.
static void erase_pile(Erasure *erasure, TycheZone zone) {
  TycheRun *run = erasure->run;
  TycheCard *cards = ty_edit_pile(&run->state, zone);
  uint32_t count = ty_pile_count(&run->state, zone);
  uint32_t unseen = count - ty_pile_seen(run, zone);
  uint32_t kept = 0;
  for (uint32_t n = 0; n < erasure->kept_count; n++) {
    for (uint32_t i = kept; i < unseen; i++) {
      TycheCard card = cards[i];
      if (card.id != erasure->kept[n]) continue;
      cards[i] = cards[kept];
      cards[kept++] = card;
    }
  }
  if (kept > 1) erasure->blindness->doubtful = true;
  for (uint32_t i = kept; zone == TYCHE_IN_DRAW && i < unseen; i++) {
    erasure->blindness->drawable[erasure->blindness->drawable_count++] = cards[i];
  }
  ty_hide_cards(run, zone, cards + kept, unseen - kept);
  for (uint32_t i = kept; i < unseen; i++) cards[i].id = erasure->next_id++;
  // A look at the pile does not show a hazard that the light does not reach.
  for (TycheCard *card = cards; zone != TYCHE_IN_DRAW && card < cards + count; card++) {
    const Template *template = &run->templates[card->template_id];
    if (template->printed.hazard && template->concealed > run->state.resources[TYCHE_LIGHT]) {
      ty_hide_cards(run, zone, card, 1);
    }
  }
}

static void erase_piles(Erasure *erasure) {
  for (TycheZone zone = 0; zone < erasure->run->state.zone_count; zone++) {
    if (ty_zone(erasure->run, zone)->secret) erase_pile(erasure, zone);
  }
}

void ty_erase_secrets(TycheRun *run, Blindness *blindness, const TycheAction *action) {
  Erasure erasure = {run, blindness, NULL, 0, FIRST_ERASED_ID};
  if (action && action->type == TYCHE_ANSWER && run->state.question.kind == TYCHE_ASKS_CARDS) {
    erasure.kept = action->picked;
    erasure.kept_count = action->picks[0].count;
  } else if (action && action->type == TYCHE_COMMAND) {
    erasure.kept = &action->target;
    erasure.kept_count = 1;
  }
  blindness->first_unknown = NULL;
  blindness->doubtful = blindness->pried = false;
  blindness->drawable_count = 0;
  run->blind = blindness;
#define WHOLE(field, digest, secrecy) erase_##secrecy(&erasure);
#define USED(field, count, digest, secrecy) erase_##secrecy(&erasure);
  TY_STATE_FIELDS(WHOLE, WHOLE, USED, WHOLE)
}
