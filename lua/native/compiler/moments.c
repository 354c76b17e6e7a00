// What `on` names: an event, an interception, or an event of a mod's own.

#include "compiler/links.h"
#include "compiler/schema.h"

// The last of each stands for a mod's own events, which go by their ids.
#define EVENT(constant, name, has_card) TYCHE_##constant == TYCHE_EMITTED ? NULL : #name,
#define INTERCEPTION(constant, name) TYCHE_ON_##constant == TYCHE_ON_EMITTED ? NULL : #name,
static const char *const event_names[] = {TYCHE_EVENTS(EVENT)};
static const char *const interception_names[] = {TYCHE_INTERCEPTIONS(INTERCEPTION)};
_Static_assert(TYCHE_EMITTED + 1 == TYCHE_EVENT_TYPES && TYCHE_ON_EMITTED + 1 == TYCHE_ON_KINDS,
               "the lists of names end where a mod's own events stand");

bool is_built_in_event(const char *word) {
  return index_of(event_names, word) >= 0 || index_of(interception_names, word) >= 0;
}

static void read_moment(Reader *reader, const Type *type, void *slot) {
  TychePower *power = slot;
  const char *word = lua_type(reader->L, -1) == LUA_TSTRING ? lua_tostring(reader->L, -1) : "";
  power->is_intercept = type->choices == interception_names;
  if (!*word || is_built_in_event(word)) {
    read_choice(reader, type, &power->on);
  } else if (reader_string(reader, "an event")) {
    power->on = power->is_intercept ? TYCHE_ON_EMITTED : (uint32_t)TYCHE_EMITTED;
    link_wanted(reader, (Wanted){KIND_EVENT, word, .words = type->choices}, &power->filters.event);
  }
}

static void write_moment(const Writer *writer, const Type *type, const void *slot) {
  const TychePower *power = slot;
  const char *name = type->choices[power->on];
  lua_pushstring(writer->L, name ? name : written_id(writer, KIND_EVENT, power->filters.event));
}

const Type type_event = {"event", sizeof(TychePower), read_moment, write_moment,
                         .choices = event_names};
const Type type_interception = {"event", sizeof(TychePower), read_moment, write_moment,
                                .choices = interception_names};

const char *name_of_moment(const Registry *registry, const TychePower *power) {
  const char *name = (power->is_intercept ? interception_names : event_names)[power->on];
  return name ? name : linked_id(registry, KIND_EVENT, power->filters.event);
}

bool is_scene_event(TycheEventType type) {
  return type == TYCHE_SCENE_STARTED || type == TYCHE_SCENE_ENDED;
}
