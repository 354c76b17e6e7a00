#include "setup.h"

#include <stdlib.h>
#include <string.h>

#include "validate.h"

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
}

static uint32_t add_triggers(TycheSetup *setup, uint32_t count, TycheTriggers triggers,
                             TycheEventType type) {
  for (uint32_t i = 0; i < triggers.count; i++) {
    if (triggers.items[i].on != type) continue;
    setup->triggers[count++] = &triggers.items[i];
    setup->event_mask |= 1U << type;
  }
  return count;
}

static bool index_triggers(TycheSetup *setup) {
  size_t total = (size_t)setup->world.triggers.count + setup->modifiers.triggers.count;
  setup->triggers = ty_allocate(total, sizeof(const TycheTrigger *));
  if (!setup->triggers) return false;
  uint32_t count = 0;
  for (TycheEventType type = 0; type < TYCHE_EVENT_TYPES; type++) {
    count = add_triggers(setup, count, setup->world.triggers, type);
    count = add_triggers(setup, count, setup->modifiers.triggers, type);
    setup->trigger_start[type + 1] = count;
  }
  return true;
}

static bool is_exhaust_card(const TycheTemplate *template) {
  return !template->hazard && template->exhaust;
}

static bool compile_act_boons(TycheSetup *setup) {
  bool *seen = ty_allocate(setup->content->definitions.templates.count + 1, sizeof(bool));
  bool done = seen && ty_compile_tiers(&setup->act_boons, setup->content,
                                       setup->modifiers.act_boon.templates, is_exhaust_card, seen);
  free(seen);
  return done;
}

static bool compile(TycheSetup *setup) {
  plan_minting(setup);
  ty_visit_triggers(setup->world.triggers, ty_find_hope, &setup->hopeful);
  ty_visit_triggers(setup->modifiers.triggers, ty_find_hope, &setup->hopeful);
  ty_visit_modifiers(setup->modifiers.player_card_modifiers, ty_find_hope, &setup->hopeful);
  setup->card_modifiers =
      ty_compile_modifiers(setup->modifiers.player_card_modifiers, &setup->modified);
  if (!setup->card_modifiers || !index_triggers(setup) || !compile_act_boons(setup) ||
      !ty_find_reach(setup)) {
    return false;
  }
  ty_find_failures(setup);
  return true;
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
  free(setup->card_modifiers);
  free(setup->act_boons.templates);
  free((void *)setup->triggers);
  free(setup->reach.has_template);
  free(setup->reach.has_resource);
  free(setup->reach.templates);
  free(setup->reach.counters);
  free(setup);
}

const TycheDefinitions *tyche_setup_definitions(const TycheSetup *setup) {
  return &setup->content->definitions;
}

bool tyche_setup_is_scripted(const TycheSetup *setup) {
  return setup->reach.scripted;
}
