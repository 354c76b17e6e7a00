// Events as tables.

#include "bindings/bindings.h"
#include "compiler/owner.h"

static void set_boon(lua_State *L, const Registry *registry, const TycheBoon *boon) {
  set_string(L, "pool", registry_id(registry, KIND_POOL, boon->pool));
  if (boon->act_index >= 0) set_integer(L, "act_index", boon->act_index);
  if (boon->optional) set_boolean(L, "optional", true);
  lua_createtable(L, (int)boon->offered_count, 0);
  for (uint32_t i = 0; i < boon->offered_count; i++) {
    lua_pushstring(L, registry_id(registry, KIND_CARD, boon->offered[i]));
    append_value(L);
  }
  lua_setfield(L, -2, "offered");
}

static void set_move(lua_State *L, const Game *game, const char *key, TycheCard foe,
                     uint32_t number) {
  set_string(L, key, move_id(&game->content->templates[foe.template_id].printed, number));
}

static void set_command(lua_State *L, const Game *game, const char *scene_key, const char *key,
                        uint32_t command) {
  set_string(L, scene_key, registry_id(game->registry, KIND_SCENE, ty_command_scene(command)));
  set_string(L, key, ty_command(game->content, command)->id);
}

static void set_details(lua_State *L, const Game *game, const TycheEvent *event) {
  static const char *const limit_names[] = {"live_cards", "pending_boons", "applied_keywords",
                                            "lasting_values"};
  switch (event->type) {
  case TYCHE_CARD_TRANSFORMED: set_integer(L, "from", event->subject); break;
  case TYCHE_CARD_ADDED:
  case TYCHE_CARD_MOVED:
  case TYCHE_BOON_CHOSEN:
    type_destination.write(&(Writer){L, .registry = game->registry}, &type_destination,
                           &event->subject);
    lua_setfield(L, -2, "to");
    break;
  case TYCHE_KEYWORD_APPLIED:
  case TYCHE_KEYWORD_REMOVED:
    set_string(L, "keyword", registry_id(game->registry, KIND_KEYWORD, event->subject));
    if (event->type == TYCHE_KEYWORD_APPLIED) set_integer(L, "points", event->value);
    break;
  case TYCHE_HIT_ABSORBED:
    set_string(L, "keyword", registry_id(game->registry, KIND_KEYWORD, event->subject));
    set_integer(L, "amount", event->amount);
    break;
  case TYCHE_HAZARD_HEALED:
  case TYCHE_PROGRESS_DEALT:
    set_integer(L, "amount", event->amount);
    set_integer(L, "total", event->value);
    break;
  case TYCHE_DAMAGE_DEALT: set_integer(L, "amount", event->amount); break;
  case TYCHE_RESOURCE_CHANGED:
    set_string(L, "resource", registry_id(game->registry, KIND_COUNTER, event->subject));
    set_integer(L, "value", event->value);
    set_integer(L, "delta", event->amount);
    break;
  case TYCHE_TURN_STARTED: set_integer(L, "turn", event->value); break;
  case TYCHE_ACT_ADVANCED: set_integer(L, "act_index", event->value); break;
  case TYCHE_BOON_OFFERED:
    set_boon(L, game->registry, tyche_event_boon(game->reducer, event));
    break;
  case TYCHE_BOON_SKIPPED:
    set_string(L, "pool", registry_id(game->registry, KIND_POOL, event->subject));
    break;
  case TYCHE_RUN_LOST: set_string(L, "cause", loss_cause_names[event->subject]); break;
  case TYCHE_LIMIT_REACHED: set_string(L, "limit", limit_names[event->subject]); break;
  case TYCHE_SCENE_STARTED:
  case TYCHE_SCENE_ENDED:
    set_string(L, "scene", registry_id(game->registry, KIND_SCENE, event->subject));
    break;
  case TYCHE_FOE_ACTED: set_move(L, game, "move", event->card, event->subject); break;
  case TYCHE_COMMAND_USED: set_command(L, game, "scene", "command", event->subject); break;
  case TYCHE_EMITTED:
    set_string(L, "type", registry_id(game->registry, KIND_EVENT, event->subject));
    set_integer(L, "amount", event->amount);
    break;
  case TYCHE_CARD_DRAWN:
  case TYCHE_CARD_PLAYED:
  case TYCHE_ITEM_USED:
  case TYCHE_CARD_DISCARDED:
  case TYCHE_CARD_EXHAUSTED:
  case TYCHE_CARD_DESTROYED:
  case TYCHE_CARD_RECALLED:
  case TYCHE_CARD_FROZEN:
  case TYCHE_CARD_THAWED:
  case TYCHE_HAZARD_DRAWN:
  case TYCHE_HAZARD_CLEARED:
  case TYCHE_HAZARD_DISCARDED:
  case TYCHE_HAZARD_REPELLED:
  case TYCHE_HAZARD_EXILED:
  case TYCHE_TURN_ENDED:
  case TYCHE_DECK_SHUFFLED:
  case TYCHE_RUN_WON:
  case TYCHE_EVENT_TYPES: break;
  }
}

// In a preview, what the player cannot know of a card is 0, and is left out.
static void set_card(lua_State *L, const Game *game, TycheCard card, const char *id_key,
                     const char *template_key) {
  if (!card.id) return;
  set_integer(L, id_key, card.id);
  set_string(L, template_key, template_id(game, card.template_id));
}

static void set_cause(lua_State *L, const Game *game, const TycheCause *cause) {
  set_card(L, game, cause->card, "source", "source_template");
  if (cause->by_effect) set_boolean(L, "by_effect", true);
  if (cause->silent) set_boolean(L, "silent", true);
  if (cause->origin == TYCHE_ORIGIN_MOVE) {
    set_move(L, game, "source_move", cause->card, cause->index);
  } else if (cause->origin == TYCHE_ORIGIN_COMMAND) {
    set_command(L, game, "source_scene", "source_command", cause->index);
  } else if (cause->origin == TYCHE_ORIGIN_SCENE) {
    set_string(L, "source_scene", registry_id(game->registry, KIND_SCENE, cause->index));
  }
  const Owner *owner = owner_of(cause->power);
  if (!owner) return;
  set_string(L, cause->power->is_intercept ? "intercept" : "trigger", owner->label);
  set_string(L, "owner_kind", owner->kind);
  set_string(L, "owner_id", owner->id);
}

void push_event(lua_State *L, const Game *game, const TycheEvent *event) {
  lua_createtable(L, 0, 4);
  set_string(L, "type", tyche_event_name(event->type));
  set_card(L, game, event->card, "card", "template");
  set_details(L, game, event);
  set_cause(L, game, &event->cause);
}

void push_events(lua_State *L, const Game *game) {
  size_t count;
  const TycheEvent *events = tyche_events(game->reducer, &count);
  lua_createtable(L, (int)count, 0);
  for (size_t i = 0; i < count; i++) {
    push_event(L, game, &events[i]);
    append_value(L);
  }
}
