// The names of events and interceptions.

#include "definitions/powers.h"

const char *tyche_event_name(TycheEventType type) {
#define EVENT_NAME(constant, name, has_card) #name,
  static const char *const names[] = {TYCHE_EVENTS(EVENT_NAME)};
  return type < TYCHE_EVENT_TYPES ? names[type] : "unknown";
}

bool tyche_event_has_card(TycheEventType type) {
#define HAS_CARD(constant, name, has_card) has_card,
  static const bool with_card[] = {TYCHE_EVENTS(HAS_CARD)};
  return type < TYCHE_EVENT_TYPES && with_card[type];
}

const char *ty_interception_name(TycheInterception on) {
#define NAME(constant, name) #name,
  static const char *const names[] = {TYCHE_INTERCEPTIONS(NAME)};
  return names[on];
}
