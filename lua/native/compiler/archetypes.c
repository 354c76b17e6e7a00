// Which of a setup's cards may be worth more together: those that name the same thing.

#include "compiler/graph.h"

static const Kind SUBJECTS[] = {KIND_TEMPLATE, KIND_KEYWORD, KIND_COUNTER, KIND_EVENT};

typedef struct {
  uint32_t *members; // NULL while they are being counted
  uint32_t count, last;
} Group;

typedef struct {
  const Registry *registry;
  Group *groups[KINDS]; // by the namespace and the number of their subject
} Groups;

static void join(const Groups *all, const Definition *subject, uint32_t card) {
  Group *group = all->groups[namespace_of(subject->kind)];
  if (!group || !subject->mod || (group += subject->number)->last == card) return;
  if (group->members) group->members[group->count] = card;
  group->count++;
  group->last = card;
}

// A card also names what its keywords and counters do, since their powers act for it.
static void join_named(const Groups *all, const Definition *namer, uint32_t card) {
  for (const Edge *edge = namer->latest->edges; edge; edge = edge->next) {
    const Definition *subject = edge_target(all->registry, edge);
    if (!subject || !subject->mod || is_in_field(edge, "upgrades_to")) continue;
    join(all, subject, card);
    bool acts = subject->kind == KIND_KEYWORD || subject->kind == KIND_COUNTER;
    if (acts && namer->kind == KIND_CARD) join_named(all, subject, card);
  }
}

static void join_all(const Groups *all, const Search *search) {
  const List *templates = &all->registry->definitions[KIND_TEMPLATE];
  for (uint32_t i = 0; i < templates->count; i++) {
    const Definition *card = templates->items[i];
    if (card->kind != KIND_CARD || !search->marks[KIND_TEMPLATE][card->number]) continue;
    join(all, card, card->number);
    join_named(all, card, card->number);
  }
}

// They come in the order of definition, like their members, so that no id decides a place.
TycheArchetypes find_archetypes(lua_State *L, Arena *arena, const Search *search) {
  Groups all = {search->registry, {0}};
  const List *definitions = search->registry->definitions;
  size_t most = 0;
  for (const Kind *kind = SUBJECTS; kind < SUBJECTS + LENGTH(SUBJECTS); kind++) {
    all.groups[*kind] = arena_allocate(L, arena, (definitions[*kind].count + 1) * sizeof(Group));
    most += definitions[*kind].count;
  }
  join_all(&all, search);
  TycheArchetype *archetypes = arena_allocate(L, arena, most * sizeof *archetypes);
  uint32_t count = 0;
  for (const Kind *kind = SUBJECTS; kind < SUBJECTS + LENGTH(SUBJECTS); kind++) {
    for (uint32_t number = 1; number <= definitions[*kind].count; number++) {
      Group *group = &all.groups[*kind][number];
      if (group->count > 1) {
        group->members = arena_allocate(L, arena, group->count * sizeof *group->members);
        archetypes[count++] = (TycheArchetype){registry_id(all.registry, *kind, number),
                                               {group->members, group->count}};
      }
      group->count = group->last = 0;
    }
  }
  join_all(&all, search);
  return (TycheArchetypes){archetypes, count};
}
