#include "queries/active.h"

#include "queries/keywords.h"

// A card that has left the hand may have as many again, that last.
enum { MOST_APPLIED = 2 * TYCHE_MAX_APPLIED };

// The applied keywords of a holder that have powers at the moment, in definition order.
typedef struct {
  uint32_t count, ids[MOST_APPLIED];
} Applied;

static inline void note_applied(Applied *applied, const Walk *walk, uint32_t keyword) {
  const Powers *powers = &walk->run->setup->content->keywords[keyword].powers;
  if (!(powers->bearing.moments >> walk->moment & 1) || applied->count == MOST_APPLIED) return;
  uint32_t at = applied->count++;
  for (; at > 0 && applied->ids[at - 1] > keyword; at--) applied->ids[at] = applied->ids[at - 1];
  applied->ids[at] = keyword;
}

static inline void list_applied(Applied *applied, const Walk *walk, uint32_t card) {
  const TycheRun *run = walk->run;
  applied->count = 0;
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    const TycheApplied *mark = &run->state.applied[i];
    if (mark->card == card) note_applied(applied, walk, mark->keyword);
  }
  for (uint32_t i = 0; i < run->departed_count; i++) {
    const Departed *kept = &run->departed[i];
    if (kept->mark.card == card && !kept->added) note_applied(applied, walk, kept->mark.keyword);
  }
}

typedef struct {
  TycheCard card;
  bool away; // it was not in hand when the holders were listed
} Holder;

// `keyword` is the one that has these powers, or 0 for the holder's template.
TY_INLINE bool visit_held(Walk *walk, PowerVisitor *visit, const Powers *powers, Holder holder,
                          uint32_t keyword) {
  if (!(powers->bearing.moments >> walk->moment & 1)) return true;
  const TycheRun *run = walk->run;
  bool is_about = holder.card.id == walk->about.id;
  for (uint32_t i = powers->start[walk->moment]; i < powers->start[walk->moment + 1]; i++) {
    const Power *power = &powers->items[i];
    bool mine = power->mine == TYCHE_YES;
    if (mine ? !is_about : holder.away || (power->mine == TYCHE_NO && is_about)) continue;
    if (keyword && keyword == walk->applied && !power->applied) continue;
    if (walk->restless) {
      if (keyword && !ty_holds_keyword(run, holder.card, keyword)) break;
      if (!mine && ty_place_in_hand(run, holder.card.id) == NOWHERE) continue;
    }
    if (!visit(walk, power, holder.card)) return false;
  }
  return true;
}

static bool visit_holder(Walk *walk, PowerVisitor *visit, Holder holder) {
  const Template *template = &walk->run->templates[holder.card.template_id];
  Applied applied;
  list_applied(&applied, walk, holder.card.id);
  if (!applied.count && !(template->bearing.moments >> walk->moment & 1)) return true;
  if (!visit_held(walk, visit, &template->powers, holder, 0)) return false;

  const Keyword *keywords = walk->run->setup->content->keywords;
  uint32_t last = 0;
  for (uint32_t printed = 0, marked = 0;
       printed < template->powered_count || marked < applied.count;) {
    bool printed_first =
        marked == applied.count ||
        (printed < template->powered_count && template->powered[printed] < applied.ids[marked]);
    uint32_t id = printed_first ? template->powered[printed++] : applied.ids[marked++];
    if (id != last && !visit_held(walk, visit, &keywords[id].powers, holder, id)) return false;
    last = id;
  }
  return true;
}

void ty_walk_with_holders(Walk *walk, PowerVisitor *visit) {
  const TycheRun *run = walk->run;
  TycheCard holders[TYCHE_MAX_HAND];
  uint64_t abroad = run->borne.abroad;
  if (walk->restless) abroad |= run->setup->content->of_keywords.abroad;
  uint32_t count = abroad >> walk->moment & 1 ? run->state.hand_count : 0;
  bool about_is_listed = !walk->about.id;
  for (uint32_t place = 0; place < count; place++) {
    holders[place] = run->state.hand[place].card;
    about_is_listed |= holders[place].id == walk->about.id;
  }
  bool standing = run->summary.standing >> walk->moment & 1;
  if (standing && !ty_walk_standing(walk, visit, walk->restless)) return;
  for (uint32_t i = 0; i < count; i++) {
    TycheCard holder = walk->restless ? ty_as_held(run, holders[i]) : holders[i];
    if (!visit_holder(walk, visit, (Holder){holder, false})) return;
  }
  if (!about_is_listed) visit_holder(walk, visit, (Holder){walk->about, true});
}

static bool is_source(const TycheRun *run, TycheCard card, TycheSourceFilter wanted) {
  const TycheTemplate *printed = ty_printed(run, card);
  if (!card.id) return false;
  if (printed->hazard) return wanted == TYCHE_BY_HAZARD;
  return wanted == (printed->item ? TYCHE_BY_ITEM : TYCHE_BY_CARD);
}

bool ty_passes_filters(const Walk *walk, const Power *power, const Occasion *occasion) {
  const TycheRun *run = walk->run;
  if (power->resource && power->resource != occasion->resource) return false;
  if (power->template_id && power->template_id != walk->about.template_id) return false;
  if (power->applied && power->applied != occasion->applied) return false;
  if (power->by_effect && (power->by_effect == TYCHE_YES) != occasion->by_effect) return false;
  if (power->source && !is_source(run, occasion->source, power->source)) return false;
  if (power->keyword && !ty_whole_keyword(run, walk->about, power->keyword)) return false;
  return !power->source_keyword || ty_whole_keyword(run, occasion->source, power->source_keyword);
}

static uint32_t count_held_modifiers(const TycheRun *run) {
  int64_t count = 0;
  for (uint32_t place = 0; place < run->state.hand_count; place++) {
    count += ty_template_at(run, place)->modifier_count;
  }
  for (uint32_t i = 0; i < run->state.applied_count; i++) {
    count += run->setup->content->keywords[run->state.applied[i].keyword].powers.modifier_count;
  }
  return (uint32_t)ty_saturate(count);
}

TY_APART int64_t ty_reading_weight(const TycheRun *run) {
  uint64_t weight = 1 + run->summary.modifier_count;
  if (!(run->borne.moments >> AT_CARD)) return (int64_t)weight;
  uint32_t marks = run->state.applied_count + run->departed_count;
  return (int64_t)weight + count_held_modifiers(run) + marks / MANY_MARKS;
}
