// The definitions of the current test, by name.
//
// A name that the test does not define is a blank card that costs nothing or, if it begins with a
// capital, a blank hazard that costs 9. A list of names is "a b X", and "a*3" is "a a a".

#ifndef TESTS_NAMES_H
#define TESTS_NAMES_H

#include "notation.h"

typedef uint32_t Id;

// Each takes a name and then any fields, and returns the id.
#define card(...) define_template((TycheTemplate){.id = __VA_ARGS__})
#define hazard(...) \
  define_template(  \
      (TycheTemplate){.hazard = true, .discardable = true, .exilable = true, .id = __VA_ARGS__})
#define keyword(...) define_keyword((TycheKeyword){.id = __VA_ARGS__})
#define counter(...) define_counter((TycheCounter){.id = __VA_ARGS__})
#define hero(...) define_template((TycheTemplate){.hero = true, .id = __VA_ARGS__})
#define row(...) define_zone((TycheZoneDefinition){.row = true, .id = __VA_ARGS__})
#define pile(...) define_zone((TycheZoneDefinition){.id = __VA_ARGS__})
#define scene(...) define_scene((TycheScene){.id = __VA_ARGS__})
#define fight(...) scene(__VA_ARGS__, .has_turns = true)
#define foe(name, points, ...)                                                                    \
  hazard(name, .foe = true, .keeps_progress = true, .discardable = false, .hp = {points, points}, \
         __VA_ARGS__)

Id define_template(TycheTemplate definition);
Id define_keyword(TycheKeyword definition);
Id define_counter(TycheCounter definition);
Id define_zone(TycheZoneDefinition definition);
Id define_scene(TycheScene definition);
Id pool(const char *name, const char *templates);
Id mod_event(const char *name);

// The template of that name, which may be defined later.
Id named(const char *name);

// The templates of a list, up to its end or a "|". They live until the test ends.
TycheIds named_list(const char *names);

// The same for scenes. One that the test does not define is blank, and so ends at once.
Id scene_named(const char *name);
TycheIds scene_list(const char *names);

// A copy of the effects that lives until the test ends, though not of what they point to.
TycheEffects kept(TycheEffects effects);

const TycheDefinitions *definitions(void);
const char *template_name(Id id);
const char *keyword_name(Id id);
const char *resource_name(Id id);
const char *scene_name(Id id);
const char *zone_name(Id id);

void forget_definitions(void);

#endif
