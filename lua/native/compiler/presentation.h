// `tyche.game` and `tyche.words`: how a game presents itself. Neither changes a rule.

#ifndef TYCHE_PRESENTATION_H
#define TYCHE_PRESENTATION_H

#include <lauxlib.h>

#include "compiler/schema.h"

extern const Type type_game, type_theme, type_section;

int declare_game(lua_State *L);
int declare_words(lua_State *L);

// Pushes a list of the calls of both, in order. Each has its mod, file and line, and `game` or
// `words`.
void push_presentations(lua_State *L, const Registry *registry);

#endif
