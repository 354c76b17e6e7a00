// A program links libtyche statically, and that exports nothing, so the module cannot ask it for
// its build. It looks for the build's name among the constants of the program and its libraries.

#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include <link.h>

#include "base/build.h"
#include "bindings/bindings.h"

// Release 1.0 has no such name, but it has this message.
static const char mark_of_first_release[] = "an effect lacks its kind or a required field";

// It reads the gaps between constants too, which a sanitiser would take for a fault.
__attribute__((no_sanitize("address", "thread"))) static bool
segment_holds(const char *start, size_t size, const char *text) {
  for (size_t at = 0; at < size; at++) {
    size_t same = 0;
    while (text[same] && at + same < size && start[at + same] == text[same]) same++;
    if (!text[same]) return true;
  }
  return false;
}

static bool holds(const struct dl_phdr_info *object, const char *text) {
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    if (segment->p_type != PT_LOAD || (segment->p_flags & (PF_R | PF_W)) != PF_R) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
    const char *start = (const char *)(object->dlpi_addr + segment->p_vaddr);
    if (segment_holds(start, segment->p_filesz, text)) return true;
  }
  return false;
}

static int find_other_build(struct dl_phdr_info *object, size_t size, void *name) {
  (void)size;
  *(const char **)name = object->dlpi_name;
  return (holds(object, TY_BUILD_PREFIX) || holds(object, mark_of_first_release)) &&
         !holds(object, ty_build_name);
}

void refuse_other_builds(lua_State *L) {
  const char *name = "";
  if (!dl_iterate_phdr(find_other_build, (void *)&name)) return;
  lua_pushfstring(L,
                  "game:pointers: %s is linked to another build of libtyche than this Lua module; "
                  "compile it again, with the tyche.h and libtyche.a that came with the module",
                  *name ? name : "the program");
  lua_error(L);
}
