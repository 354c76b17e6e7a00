// Settings: the values that mods declare with `tyche.setting`.

#ifndef TYCHE_SETTINGS_H
#define TYCHE_SETTINGS_H

#include <lauxlib.h>

#include "compiler/schema.h"

extern const Type type_setting;

// `tyche.setting`. It takes its value from the registry's `chosen`, if that has one for it.
int declare_setting(lua_State *L);

// Pushes a list of them all, in order of declaration.
void push_settings(lua_State *L, const Registry *registry);

#endif
