// The command of a release, which has its modules inside.

#include "command/command.h"
#include "linked.h"
#include "platform.h"

void find_modules(lua_State *L) {
  prepare_linked(L);
}

// The locale is the command's own.
void platform_enter(void) {}
