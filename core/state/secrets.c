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
    int32_t depth = ty_marked_keyword(run, run->state.hand[place].card, TYCHE_CONCEALED);
    concealed |= (uint64_t)(depth > run->state.resources[TYCHE_LIGHT]) << place;
  }
  return concealed;
}

void ty_hide_cards(TycheRun *run, TycheCard *cards, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    cards[i].template_id = ty_unknown_like(run, cards[i].template_id);
    if (run->state.applied_count) ty_forget_marks(&run->state, cards[i].id);
  }
}

#define erase_open(erasure)
#define erase_with_its_card(erasure)

static void erase_generator(Erasure *erasure) {
  erasure->run->state.rng = tyche_rng(0);
}

// Of a concealed hazard, the player knows only its depth.
static void erase_concealed(Erasure *erasure) {
  TycheRun *run = erasure->run;
  for (uint64_t rest = run->summary.hazards & ~ty_visible_hazards(run); rest; rest &= rest - 1) {
    TycheHeld *held = &run->state.hand[ty_lowest_bit(rest)];
    int32_t depth = ty_marked_keyword(run, held->card, TYCHE_CONCEALED);
    ty_forget_marks(&run->state, held->card.id);
    ty_hide_cards(run, &held->card, 1);
    ty_insert_applied(run, (TycheApplied){held->card.id, TYCHE_CONCEALED, depth});
    held->progress = 0;
    erasure->blindness->doubtful = true;
  }
}

// The kept cards go to the bottom, in the order of the answer, so their true places tell nothing.
static void erase_pile(Erasure *erasure, TycheZone zone) {
  Pile pile = ty_pile(&erasure->run->state, zone);
  uint32_t unseen = *pile.count - ty_pile_seen(&erasure->run->state, zone);
  uint32_t kept = 0;
  for (uint32_t n = 0; n < erasure->kept_count; n++) {
    for (uint32_t i = kept; i < unseen; i++) {
      TycheCard card = pile.cards[i];
      if (card.id != erasure->kept[n]) continue;
      pile.cards[i] = pile.cards[kept];
      pile.cards[kept++] = card;
    }
  }
  if (kept > 1) erasure->blindness->doubtful = true;
  for (uint32_t i = kept; zone == TYCHE_IN_DRAW && i < unseen; i++) {
    erasure->blindness->drawable[erasure->blindness->drawable_count++] = pile.cards[i];
  }
  ty_hide_cards(erasure->run, pile.cards + kept, unseen - kept);
  for (uint32_t i = kept; i < unseen; i++) pile.cards[i].id = erasure->next_id++;
}

static void erase_draw_pile(Erasure *erasure) {
  erase_pile(erasure, TYCHE_IN_DRAW);
}

static void erase_world_pile(Erasure *erasure) {
  erase_pile(erasure, TYCHE_IN_WORLD);
}

void ty_erase_secrets(TycheRun *run, Blindness *blindness, const TycheAction *answer) {
  Erasure erasure = {run, blindness, NULL, 0, FIRST_ERASED_ID};
  if (answer && run->state.question.kind == TYCHE_ASKS_CARDS) {
    erasure.kept = answer->picked;
    erasure.kept_count = answer->picks[0].count;
  }
  blindness->first_unknown = NULL;
  blindness->doubtful = false;
  blindness->drawable_count = 0;
#define WHOLE(field, digest, secrecy) erase_##secrecy(&erasure);
#define USED(field, count, digest, secrecy) erase_##secrecy(&erasure);
  TY_STATE_FIELDS(WHOLE, WHOLE, USED, WHOLE)
  run->blind = blindness;
}
