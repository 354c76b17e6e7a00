#include "queries/active.h"

#include <string.h>

#include "queries/keywords.h"

// The hero takes the damage, though the event has no card.
static inline TycheCard subject_of(const Walk *walk) {
  return walk->moment == TYCHE_DAMAGE_DEALT ? walk->run->state.hero.card : walk->about;
}

// One template or keyword of one card, with powers that suit the moment and the card's role in it.
typedef struct {
  uint32_t order; // its holder's rank, and then the keyword, which is 0 for the template
  uint32_t role;
  TycheCard holder;
} Source;

// The holders act by rank: the hero, the hand, the other rows, and last the card that it is about.
enum { HERO_RANK = 1, HAND_RANK, BESIDE_RANK = HAND_RANK + TYCHE_MAX_HAND, AWAY_RANK = 255 };
enum { KEYWORD_BITS = 16, BATCH = 64 };

// The sources that are next to act, in order. If there are more than a batch, the rest are found
// once these are done.
typedef struct {
  const Walk *walk;
  const TycheHeld *seats; // the rows as they were when the walk began
  uint32_t seat_count;
  uint32_t subject, dealer; // ids; the second is one that no card has if there is no attack
  uint32_t after;           // the order of the last source that has been passed
  uint32_t count;
  Source list[BATCH + 1];
} Sources;

static inline uint32_t role_of(const Sources *sources, uint32_t card) {
  return (card == sources->subject) * ROLE_SUBJECT + (card == sources->dealer) * ROLE_DEALER;
}

// A keyword that is printed and applied, or applied and remembered, acts once.
TY_INLINE void add_source(Sources *sources, uint32_t rank, uint32_t keyword, TycheCard holder,
                          uint32_t role) {
  uint32_t order = rank << KEYWORD_BITS | keyword;
  uint32_t at = sources->count;
  while (at && sources->list[at - 1].order > order) at--;
  if (order <= sources->after || (at && sources->list[at - 1].order == order)) return;
  for (uint32_t i = sources->count; i > at; i--) sources->list[i] = sources->list[i - 1];
  sources->list[at] = (Source){order, role, holder};
  sources->count += sources->count < BATCH;
}

// Gives the card with that id, and returns its rank; or 0 if it holds no powers where it is.
TY_INLINE uint32_t find_rank(const Sources *sources, uint32_t id, TycheCard *card) {
  *card = sources->walk->run->state.hero.card;
  if (id == TYCHE_HERO_ID) return HERO_RANK;
  for (uint32_t place = 0; place < sources->seat_count; place++) {
    *card = sources->seats[place].card;
    if (card->id == id) return place + (sources->seats[place].row ? BESIDE_RANK : HAND_RANK);
  }
  *card = sources->walk->about;
  return id == card->id ? AWAY_RANK : 0;
}

TY_INLINE void add_mark(Sources *sources, const TycheApplied *mark, uint64_t moment) {
  const Keyword *keyword = &sources->walk->run->keywords[mark->keyword];
  if (!(keyword->summary.moments & moment)) return;
  uint32_t role = role_of(sources, mark->card);
  if (!(keyword->by_role[role] & moment)) return;
  TycheCard holder;
  uint32_t rank = find_rank(sources, mark->card, &holder);
  if (rank) add_source(sources, rank, mark->keyword, holder, role);
}

TY_APART static void add_printed(Sources *sources, TycheCard card, uint64_t moment) {
  const TycheRun *run = sources->walk->run;
  const Template *template = &run->templates[card.template_id];
  uint32_t role = role_of(sources, card.id);
  if (!(template->by_role[role] & moment)) return;
  uint32_t rank = find_rank(sources, card.id, &card);
  if (template->powers->by_role[role] & moment) add_source(sources, rank, 0, card, role);
  for (uint32_t i = 0; i < template->powered_count; i++) {
    uint32_t keyword = template->powered[i];
    if (run->keywords[keyword].by_role[role] & moment)
      add_source(sources, rank, keyword, card, role);
  }
}

static inline void look_at_template(Sources *sources, TycheCard card, uint64_t moment) {
  const Template *template = &sources->walk->run->templates[card.template_id];
  if (template->summary.moments & moment) add_printed(sources, card, moment);
}

TY_APART static void add_unmarked(Sources *sources, uint64_t moment) {
  const TycheRun *run = sources->walk->run;
  look_at_template(sources, sources->walk->about, moment);
  if (run->printed_moments & moment) {
    look_at_template(sources, run->state.hero.card, moment);
    for (uint32_t place = 0; place < sources->seat_count; place++) {
      look_at_template(sources, sources->seats[place].card, moment);
    }
  }
  for (uint32_t i = 0; i < run->remembered_count; i++) {
    if (!run->remembered[i].added) add_mark(sources, &run->remembered[i].mark, moment);
  }
}

TY_INLINE void find_sources(Sources *sources, const Walk *walk) {
  const TycheRun *run = walk->run;
  uint64_t moment = ty_bit(walk->moment);
  // A template that is only on offer has not been noted in the run.
  uint64_t printed = run->printed_moments | ty_bit(AT_INTERCEPTION + TYCHE_ON_PRICE);
  sources->count = 0;
  if ((printed & moment) || run->remembered_count) add_unmarked(sources, moment);
  const TycheApplied *end = run->state.applied + run->state.applied_count;
  for (const TycheApplied *mark = run->state.applied; mark < end; mark++)
    add_mark(sources, mark, moment);
}

// `stale` says that powers may have acted since the source was found.
TY_INLINE bool visit_source(Walk *walk, PowerVisitor *visit, const Source *source, bool stale) {
  const TycheRun *run = walk->run;
  TycheCard holder = source->holder;
  const Template *template = &run->templates[holder.template_id];
  uint32_t keyword = source->order & ((1U << KEYWORD_BITS) - 1);
  bool away = source->order >> KEYWORD_BITS == AWAY_RANK;
  // A negative applied value may have cancelled a printed one.
  bool doubtful = keyword && template->powered_count && run->keywords[keyword].printed.min;
  const PowerIndex *powers = keyword ? run->keywords[keyword].powers : template->powers;
  const IndexedPower *end = powers->items + powers->start[walk->moment + 1];
  for (const IndexedPower *power = powers->items + powers->start[walk->moment]; power < end;
       power++) {
    bool mine = power->filters.mine == TYCHE_YES;
    if (!(power->roles >> source->role & 1) || (away && !mine)) continue;
    if (keyword && keyword == walk->applied && !power->filters.applied) continue;
    if (keyword && (stale || doubtful) && !ty_holds_keyword(run, holder, keyword)) break;
    if (stale && !mine && ty_row_place(run, holder.id) == NOWHERE) continue;
    if (!visit(walk, power, holder)) return false;
    stale = walk->mutates;
  }
  return true;
}

// A power may have given a later holder a keyword, or asked a question after which a concealed
// hazard is another.
TY_APART static void find_sources_again(Sources *sources, TycheHeld *seats) {
  const Walk *walk = sources->walk;
  for (uint32_t place = 0; walk->mutates && place < sources->seat_count; place++) {
    seats[place].card = ty_as_held(walk->run, seats[place].card);
  }
  find_sources(sources, walk);
}

// The holders are those of the start, but each one's keywords are read when it is reached.
TY_APART static void visit_all(Walk *walk, PowerVisitor *visit, Sources *sources) {
  const TycheRun *run = walk->run;
  TycheHeld seats[TYCHE_MAX_HAND];
  const TycheHeld *live = sources->seats;
  if (walk->mutates) sources->seats = memcpy(seats, live, sources->seat_count * sizeof *seats);
  uint32_t revision = run->revision;
  bool stale = false, goes_on = true;
  if (run->summary.standing >> walk->moment & 1) {
    goes_on = ty_walk_standing(walk, visit, walk->mutates);
    stale = walk->mutates;
  }
  for (uint32_t next = 0; goes_on; next++, stale = walk->mutates) {
    bool same_holder =
        next < sources->count && !((sources->list[next].order ^ sources->after) >> KEYWORD_BITS);
    bool outdated = run->revision != revision && !same_holder;
    if (outdated || next == BATCH) {
      if (next < BATCH) sources->after |= (1U << KEYWORD_BITS) - 1;
      revision = run->revision;
      find_sources_again(sources, seats);
      next = 0;
    }
    if (next == sources->count || !visit_source(walk, visit, &sources->list[next], stale)) break;
    sources->after = sources->list[next].order;
  }
  sources->seats = live;
}

TY_INLINE_ACROSS void ty_walk_with_holders(Walk *walk, PowerVisitor *visit) {
  const TycheRun *run = walk->run;
  Sources sources; // Not initialised as a whole, since most of it is never used.
  sources.walk = walk;
  sources.seats = run->state.held;
  sources.seat_count = run->state.held_count;
  sources.subject = subject_of(walk).id;
  sources.dealer = walk->dealer ? walk->dealer : UINT32_MAX;
  sources.after = 0;
  find_sources(&sources, walk);
  if (walk->mutates || sources.count == BATCH || (run->summary.standing >> walk->moment & 1)) {
    if (sources.count || (run->summary.standing >> walk->moment & 1))
      visit_all(walk, visit, &sources);
    return;
  }
  // Nothing can change under a visitor that only reads.
  for (uint32_t i = 0; i < sources.count && visit_source(walk, visit, &sources.list[i], false);)
    i++;
}

static bool has_keyword(const Walk *walk, const Occasion *occasion, uint32_t keyword) {
  const Scene *scene = &walk->run->setup->content->scenes[occasion->scene];
  return occasion->scene ? ty_entry_value(scene->printed.keywords, keyword) > 0
                         : ty_whole_keyword(walk->run, walk->about, keyword) > 0;
}

static bool is_command(const TycheRun *run, uint32_t command, const char *id) {
  return command && !strcmp(ty_command(run->setup->content, command)->id, id);
}

bool ty_passes_filters(const Walk *walk, const TycheFilters *filters, const Occasion *occasion) {
  const TycheRun *run = walk->run;
  if (filters->event != occasion->event) return false;
  if (filters->resource && filters->resource != occasion->resource) return false;
  if (filters->template_id && filters->template_id != walk->about.template_id) return false;
  if (filters->applied && filters->applied != occasion->applied) return false;
  if (filters->by_effect && (filters->by_effect == TYCHE_YES) != occasion->by_effect) return false;
  if (filters->about && filters->about != ty_sort(run, subject_of(walk))) return false;
  if (filters->source && filters->source != ty_sort(run, occasion->source)) return false;
  if (filters->command && !is_command(run, occasion->command, filters->command)) return false;
  if (filters->keyword && !has_keyword(walk, occasion, filters->keyword)) return false;
  return !filters->source_keyword ||
         ty_whole_keyword(run, occasion->source, filters->source_keyword) > 0;
}

static int64_t count_held_modifiers(const TycheRun *run) {
  int64_t count = run->templates[run->state.hero.card.template_id].modifier_count;
  for (uint32_t place = 0; place < run->state.held_count; place++) {
    count += ty_template_at(run, place)->modifier_count;
  }
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    count += run->keywords[run->state.applied[i].keyword].powers->modifier_count;
  }
  return count;
}

TY_APART int64_t ty_reading_weight(const TycheRun *run) {
  int64_t weight = 1 + (int64_t)run->summary.modifier_count;
  if (!(run->card_powers.moments >> AT_CARD)) return weight;
  uint32_t marks = run->state.applied_count + run->remembered_count;
  return weight + count_held_modifiers(run) + marks / MANY_MARKS;
}
