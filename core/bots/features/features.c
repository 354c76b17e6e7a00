// The layout of the slots.

#include "bots/features/features.h"

#include "base/allocate.h"

typedef enum {
  OF_RUN,
  OF_NUMBER,
  OF_RESOURCE,
  OF_TEMPLATE,
  OF_KEYWORD,
  OF_SCENE,
  OF_ZONE,
  OF_MOVE,
  OF_TRAIT
} Subject;

#define SUBJECT(name, subject) OF_##subject,
static const Subject subjects[FAMILIES] = {TY_FAMILIES(SUBJECT)};

bool ty_init_extractor(Extractor *extractor, const TycheSetup *setup) {
  const TycheContent *content = setup->content;
  uint32_t templates = ty_unknown_hazard(content) + 1;
  memset(extractor, 0, sizeof *extractor);
  extractor->setup = setup;
  if (!ty_find_traits(&extractor->traits, setup)) return false;
  const uint32_t sizes[] = {
      [OF_RUN] = 1,
      [OF_NUMBER] = MOST_NUMBER + 1,
      [OF_RESOURCE] = TYCHE_FIRST_COUNTER + content->definitions.counters.count,
      [OF_TEMPLATE] = templates,
      [OF_KEYWORD] = TYCHE_FIRST_KEYWORD + content->definitions.keywords.count,
      [OF_SCENE] = 1 + content->definitions.scenes.count,
      [OF_ZONE] = content->zone_count,
      [OF_MOVE] = extractor->traits.first_move[templates],
      [OF_TRAIT] = extractor->traits.count,
  };
  for (Family family = 0; family < FAMILIES; family++) {
    extractor->first_slot[family + 1] = extractor->first_slot[family] + sizes[subjects[family]];
  }
  extractor->features = ty_allocate(extractor->first_slot[FAMILIES], sizeof(Feature));
  extractor->position = ty_allocate(extractor->first_slot[FAMILIES], sizeof(uint32_t));
  extractor->codes = ty_allocate(templates, sizeof(uint64_t));
  for (uint32_t id = 0; extractor->codes && id < templates; id++) {
    extractor->codes[id] = ty_mix(0, id);
  }
  return extractor->features && extractor->position && extractor->codes;
}

void ty_free_extractor(Extractor *extractor) {
  ty_free_traits(&extractor->traits);
  free(extractor->features);
  free(extractor->position);
  free(extractor->codes);
}

Family ty_family_of(const Extractor *extractor, uint32_t slot) {
  Family family = 0;
  while (slot >= extractor->first_slot[family + 1]) family++;
  return family;
}

static uint64_t subject_key(const Extractor *extractor, Subject kind, uint32_t subject) {
  const TycheContent *content = extractor->setup->content;
  const uint32_t *first_move = extractor->traits.first_move;
  uint32_t owner = 0;
  switch (kind) {
  case OF_RUN:
  case OF_NUMBER: break;
  case OF_RESOURCE: return ty_resource_key(content, subject);
  case OF_TEMPLATE: return ty_hash_text(content->templates[subject].printed.id);
  case OF_KEYWORD: return ty_keyword_key(content, subject);
  case OF_SCENE: return ty_hash_text(content->scenes[subject].printed.id);
  case OF_ZONE: return ty_zone_key(content, subject);
  case OF_TRAIT: return extractor->traits.keys[subject];
  case OF_MOVE:
    while (first_move[owner + 1] <= subject) owner++;
    return ty_mix(subject_key(extractor, OF_TEMPLATE, owner), subject - first_move[owner]);
  }
  return subject;
}

uint64_t ty_feature_key(const Extractor *extractor, uint32_t slot) {
  Family family = ty_family_of(extractor, slot);
  uint32_t subject = slot - extractor->first_slot[family];
  return ty_mix(ty_mix(0, family), subject_key(extractor, subjects[family], subject));
}
