// The public reading of zones and cards, which leaves out the secrets.

#include "api/cards.h"

#include <stdlib.h>

#include "queries/effective.h"
#include "state/secrets.h"

static bool is_asked_about(const Question *question, uint32_t card) {
  for (uint32_t i = 0; question->kind == TYCHE_ASKS_CARDS && i < question->choice_count; i++) {
    if (question->choices[i] == card) return true;
  }
  return false;
}

TycheCard ty_card_as_shown(const TycheRun *run, uint32_t place) {
  TycheCard card = ty_card_at(run, place);
  bool unseen = ty_pile_of(place) == TYCHE_IN_WORLD &&
                ty_depth_of(place) >= ty_pile_seen(run, TYCHE_IN_WORLD);
  if (unseen && !is_asked_about(&run->state.question, card.id)) return (TycheCard){0};
  bool concealed = ty_printed(run, card)->hazard && ty_marked_keyword(run, card, TYCHE_CONCEALED) >
                                                        run->state.resources[TYCHE_LIGHT];
  return concealed ? (TycheCard){card.id, 0} : card;
}

static uint32_t list_row(const TycheRun *run, TycheZone row, TycheCard *cards) {
  uint32_t count = 0;
  if (row == TYCHE_IN_HERO) cards[count++] = run->state.hero.card;
  for (uint64_t rest = ty_row_places(run, row); rest; rest &= rest - 1) {
    cards[count++] = ty_card_as_shown(run, ty_lowest_bit(rest));
  }
  return count;
}

static int compare_ids(const void *a, const void *b) {
  uint32_t left = ((const TycheCard *)a)->id;
  uint32_t right = ((const TycheCard *)b)->id;
  return (left > right) - (left < right);
}

static uint32_t list_pile(const TycheRun *run, TycheZone pile, TycheCard *cards) {
  uint32_t count = ty_pile_count(&run->state, pile);
  uint32_t seen = ty_pile_seen(run, pile);
  for (uint32_t depth = 0; depth < count; depth++) {
    cards[depth] = ty_card_as_shown(run, ty_place(pile, depth));
  }
  qsort(cards + seen, count - seen, sizeof *cards, compare_ids);
  return count;
}

static bool is_zone(const TycheRun *run, TycheZone zone) {
  return zone && zone < run->state.zone_count;
}

uint32_t tyche_cards(const TycheRun *run, TycheZone zone, TycheCard *cards, uint32_t room) {
  if (!is_zone(run, zone)) return 0;
  TycheCard all[TYCHE_MAX_CARDS];
  uint32_t count = (ty_zone(run, zone)->row ? list_row : list_pile)(run, zone, all);
  for (uint32_t i = 0; i < count && i < room; i++) cards[i] = all[i];
  return count;
}

uint32_t tyche_seen(const TycheRun *run, TycheZone zone) {
  bool secret = is_zone(run, zone) && ty_zone(run, zone)->secret;
  return secret ? ty_pile_seen(run, zone) : tyche_cards(run, zone, NULL, 0);
}

static uint32_t find_shown(const TycheRun *run, uint32_t card) {
  uint32_t place = ty_find_place(run, card);
  return place != NOWHERE && ty_card_as_shown(run, place).id ? place : NOWHERE;
}

static void add_marks(const TycheRun *run, const TycheHeld *held, TycheEffective *effective) {
  const TycheTemplate *printed = ty_printed(run, held->card);
  effective->progress = held->progress;
  effective->frozen = held->frozen;
  effective->move = printed->intents.count ? held->move + 1 : held->move;
  if (printed->hazard) effective->hp = ty_max(0, effective->cost - held->progress);
  if (printed->hero) effective->hp = run->state.resources[TYCHE_HP];
}

bool tyche_effective(const TycheRun *run, uint32_t card, TycheEffective *effective) {
  uint32_t place = find_shown(run, card);
  if (place == NOWHERE) return false;
  *effective =
      (TycheEffective){.card = ty_card_as_shown(run, place), .zone = ty_zone_of(run, place)};
  effective->concealed = !effective->card.template_id;
  if (effective->concealed) return true;
  CardFace face;
  ty_describe(run, place, &face);
  effective->name = face.name ? face.name : ty_printed(run, effective->card)->id;
  effective->cost = face.cost;
  effective->exhaust = face.exhaust;
  effective->retain = face.retain;
  if (ty_is_in_row(place)) add_marks(run, ty_holder_at(run, place), effective);
  return true;
}

uint32_t tyche_keywords(const TycheRun *run, uint32_t card, TycheKeywordValue *keywords,
                        uint32_t room) {
  uint32_t place = find_shown(run, card);
  if (place == NOWHERE) return 0;
  bool concealed = !ty_card_as_shown(run, place).template_id;
  CardFace face;
  ty_describe(run, place, &face);
  uint32_t count = 0;
  for (const TycheEntry *entry = face.keywords; entry < face.keywords + face.keyword_count;
       entry++) {
    if (concealed && entry->id != TYCHE_CONCEALED) continue;
    if (count < room) keywords[count] = (TycheKeywordValue){entry->id, entry->value};
    count++;
  }
  return count;
}
