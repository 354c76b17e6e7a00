// Describing a card for a front end.

#include <string.h>

#include "queries/effective.h"

static void add_keyword(CardFace *face, uint32_t keyword, int64_t value) {
  uint32_t i = 0;
  while (i < face->keyword_count && face->keywords[i].id != keyword) i++;
  if (i == face->keyword_count) face->keywords[face->keyword_count++] = (TycheEntry){keyword, 0};
  face->keywords[i].value = ty_saturate_signed(face->keywords[i].value + value);
}

static void add_keywords(void *face, TycheEntries keywords) {
  for (uint32_t i = 0; i < keywords.count; i++) {
    add_keyword(face, keywords.items[i].id, keywords.items[i].value);
  }
}

static void drop_empty_keywords(CardFace *face) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < face->keyword_count; i++) {
    if (face->keywords[i].value) face->keywords[kept++] = face->keywords[i];
  }
  face->keyword_count = kept;
}

static void fold_in_modifiers(const TycheRun *run, uint32_t place, CardFace *face) {
  Wording wording;
  Terms terms = ty_effective(run, place, &wording);
  face->name = wording.name;
  face->exhaust = terms.exhaust;
  face->retain = terms.retain;
  for (face->part_count = 0; wording.first < wording.end; wording.first++) {
    face->parts[face->part_count++] = *wording.first;
  }
  ty_each_addition(run, place, add_keywords, face);
}

void ty_describe(const TycheRun *run, uint32_t place, CardFace *face) {
  TycheCard card = ty_card_at(run, place);
  const TycheTemplate *printed = ty_printed(run, card);
  memset(face, 0, offsetof(CardFace, parts));
  face->name = printed->name;
  face->cost = ty_cost(run, card);
  face->exhaust = printed->exhaust;
  face->retain = printed->retain;
  if (!printed->hazard && !printed->hero) face->parts[face->part_count++] = &printed->effect;
  add_keywords(face, printed->keywords);
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    if (mark->card == card.id) add_keyword(face, mark->keyword, mark->value);
  }
  if (ty_is_held(place) && printed->hazard) {
    face->concealed = !(ty_visible_hazards(run) & ty_bit(place));
  } else if (ty_is_held(place)) {
    fold_in_modifiers(run, place, face);
  }
  drop_empty_keywords(face);
}
