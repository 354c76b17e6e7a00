// Which fields count in a digest. Saves hold digests, so that of an unchanged definition must stay
// the same however the schema grows: a field counts only when it is not at its default. Release 1.0
// counted defaults too, so the fields that it had go on doing so. Never change their list.

#include <string.h>

#include "compiler/schema.h"

// Left out are the fields that are required, or whose default is written as nil.
static const struct {
  const char *record, *fields;
} counted_at_default[] = {
    {"card", "effect energy_cost exhaust retain innate playable rarity keywords on_draw "
             "on_end_of_turn"},
    {"hazard", "discardable exilable rarity keywords on_draw on_end_of_turn on_partial_clear "
               "on_cleared on_discarded"},
    {"keyword", "cost persistent"},
    {"counter", "start reset absorbs_damage triggers card_modifiers"},
    {"pool", "cards"},
    {"deck", "cards"},
    {"world", "start hand_size triggers"},
    {"unlock", "effect price slots"},
    {"feat", "reward times"},
    {"start", "hp light heat brace"},
    {"trigger", "effect"},
    {"card_modifier", "add_energy_cost prepend append add_keywords"},
    {"amount", "base each"},
    {"bonus", "amount"},

    {"deal_progress", "amount"},
    {"deal_progress_all", "amount"},
    {"damage", "amount"},
    {"heal", "amount"},
    {"gain", "amount"},
    {"lose", "amount"},
    {"draw", "player world"},
    {"add_card", "to threat"},
    {"offer_boon", "offered_count choose_count to"},
    {"force_destroy", "amount"},
    {"exile", "amount"},
    {"when", "effect otherwise"},
    {"script", "target"},
    {"discard", "count min pick"},
    {"destroy", "among count min pick"},
    {"repel", "count min pick"},
    {"recall", "count min pick"},
    {"freeze", "turns count min pick"},
    {"thaw", "heat count min pick"},
    {"apply_keyword", "value among count min pick"},
    {"remove_keyword", "among count min pick"},

    {"starting_stat", "amount"},
    {"hand_size_bonus", "amount"},
    {"resource_floor", "amount"},
    {"keyword_damage_bonus", "amount"},
    {"rarity_bonus", "amount"},
    {"act_reward", "offered_count choose_count"},
};

static bool has_word(const char *words, const char *word) {
  size_t length = strlen(word);
  for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length])) return true;
  }
  return false;
}

static bool counts_at_default(const Type *record, const Field *field) {
  for (size_t i = 0; i < LENGTH(counted_at_default); i++) {
    const char *name = counted_at_default[i].record;
    if (*name == *record->name && strcmp(name, record->name) == 0) {
      return has_word(counted_at_default[i].fields, field->name);
    }
  }
  return false;
}

static bool is_empty_table(lua_State *L) {
  if (!lua_istable(L, -1)) return false;
  lua_pushnil(L);
  if (!lua_next(L, -2)) return true;
  lua_pop(L, 2);
  return false;
}

bool counts_in_digest(lua_State *L, const Type *record, const Field *field, const void *member) {
  if (field->required || field->given || lua_isnil(L, -1)) return true;
  return !(is_at_default(field, member) || is_empty_table(L)) || counts_at_default(record, field);
}
