#include "content/setup.h"

#include <string.h>

#include "base/memory.h"
#include "content/hope.h"
#include "content/validate.h"

// Appends each copy to `minted`, keeping those from `start` on in byte order of their ids.
static uint32_t mint_in_order(TycheSetup *setup, uint32_t start, TycheEntries entries) {
  const Template *templates = setup->content->templates;
  uint32_t *minted = setup->minted;
  uint32_t end = start;
  for (uint32_t i = 0; i < entries.count; i++) {
    TycheEntry entry = entries.items[i];
    const char *id = templates[entry.id].printed.id;
    uint32_t at = end;
    while (at > start && strcmp(templates[minted[at - 1]].printed.id, id) > 0) at--;
    memmove(minted + at + entry.value, minted + at, (end - at) * sizeof *minted);
    for (int32_t copy = 0; copy < entry.value; copy++) minted[at++] = entry.id;
    end += (uint32_t)entry.value;
  }
  return end;
}

static void plan_minting(TycheSetup *setup) {
  setup->act_start[0] = mint_in_order(setup, 0, setup->world.deck);
  for (uint32_t act = 0; act < setup->world.acts.count; act++) {
    setup->act_start[act + 1] =
        mint_in_order(setup, setup->act_start[act], setup->world.acts.items[act]);
  }
  setup->deck_is_plain = true;
  for (uint32_t i = 0; i < setup->act_start[setup->world.acts.count]; i++) {
    const Template *template = &setup->content->templates[setup->minted[i]];
    ty_join_bearing(&setup->minted_bearing, &template->bearing);
    if (template->printed.item || template->printed.innate) setup->deck_is_plain = false;
  }
}

static bool compile(TycheSetup *setup) {
  const TycheContent *content = setup->content;
  plan_minting(setup);
  PrintedPowers owners[] = {TY_POWERS_OF(&setup->world), ty_unlocked_powers(&setup->modifiers)};
  setup->hopeful =
      ty_powers_give_hope(content, owners[0]) || ty_powers_give_hope(content, owners[1]);
  return ty_compile_powers(&setup->powers, owners, TY_LENGTH(owners), 0) &&
         ty_compile_act_boons(&setup->act_boons, &content->definitions,
                              setup->modifiers.act_boon.templates) &&
         ty_find_reach(setup);
}

TycheSetup *tyche_setup_new(const TycheContent *content, const TycheWorld *world,
                            const TycheModifiers *modifiers, TycheError *error) {
  static const TycheModifiers none = {0};
  if (!modifiers) modifiers = &none;
  if (!ty_validate_setup(&content->definitions, world, modifiers, error)) return NULL;
  TycheSetup *setup = ty_allocate(1, sizeof(TycheSetup));
  if (setup) {
    setup->content = content;
    setup->world = *world;
    setup->modifiers = *modifiers;
    if (compile(setup)) return setup;
  }
  tyche_setup_free(setup);
  *error = (TycheError){"not enough memory"};
  return NULL;
}

void tyche_setup_free(TycheSetup *setup) {
  if (!setup) return;
  ty_free_powers(&setup->powers);
  free(setup->act_boons.templates);
  ty_free_reach(&setup->reach);
  free(setup);
}

const TycheDefinitions *tyche_setup_definitions(const TycheSetup *setup) {
  return &setup->content->definitions;
}

bool tyche_setup_is_scripted(const TycheSetup *setup) {
  return setup->reach.scripted;
}

bool tyche_setup_can_win(const TycheSetup *setup) {
  return setup->reach.scripted || setup->reach.survives;
}

bool tyche_setup_reaches(const TycheSetup *setup, uint32_t template_id) {
  return ty_known_template(&setup->content->definitions, template_id) &&
         setup->reach.has_template[template_id];
}
