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

Id define_template(TycheTemplate definition);
Id define_keyword(TycheKeyword definition);
Id define_counter(TycheCounter definition);
Id pool(const char *name, const char *templates);

// The template of that name, which may be defined later.
Id named(const char *name);

// The templates of a list, up to its end or a "|". They live until the test ends.
TycheIds named_list(const char *names);

const TycheDefinitions *definitions(void);
const char *template_name(Id id);
const char *keyword_name(Id id);
const char *resource_name(Id id);

void forget_definitions(void);

#endif
