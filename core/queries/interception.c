#include "queries/interception.h"

static inline int64_t worth(const Interception *thing, const Match *match,
                            const TycheAmount *amount) {
  if (!amount->formula) return amount->number;
  Scope scope = ty_interception_scope(thing, match->holder);
  return ty_work_out(thing->walk.run, &scope, amount->formula);
}

int64_t ty_intercepted_amount(const Interception *thing) {
  int64_t sum = thing->amount;
  int64_t most = TYCHE_MAX_NUMBER;
  int64_t percents[TYCHE_MAX_INTERCEPTS];
  uint32_t count = 0;
  for (const Match *match = thing->matches; match < thing->matches + thing->count; match++) {
    const TychePower *intercept = match->power->power;
    if (intercept->add) sum += worth(thing, match, intercept->add);
    if (intercept->percent) percents[count++] = ty_max(0, worth(thing, match, intercept->percent));
    if (intercept->at_most) most = ty_clamp(worth(thing, match, intercept->at_most), 0, most);
  }
  return ty_min(ty_apply_percents(ty_saturate(sum), percents, count), most);
}

typedef struct {
  Interception thing;
  Occasion occasion;
} Pricing;

// Reading a price cannot fail, so intercepts past the limit are left out.
static bool list_discount(Walk *walk, const IndexedPower *power, TycheCard holder) {
  Pricing *pricing = (Pricing *)walk;
  Interception *thing = &pricing->thing;
  Match match = {power, holder};
  if (ty_passes_filters(walk, &power->filters, &pricing->occasion) &&
      ty_match_holds(thing, match)) {
    thing->matches[thing->count++] = match;
  }
  return thing->count < TYCHE_MAX_INTERCEPTS;
}

int64_t ty_intercepted_price(const TycheRun *run, int64_t price, uint32_t currency, TycheCard card,
                             uint32_t command) {
  enum { AT_PRICE = AT_INTERCEPTION + TYCHE_ON_PRICE };
  const Template *template = &run->templates[card.template_id];
  if (!((run->summary.moments | template->summary.moments) >> AT_PRICE & 1)) return price;
  Pricing pricing;
  pricing.thing.walk = (Walk){run, AT_PRICE, .about = card};
  pricing.thing.amount = price;
  pricing.thing.count = 0;
  pricing.occasion = (Occasion){.resource = currency, .command = command, .by_effect = !command};
  ty_walk_with_holders(&pricing.thing.walk, list_discount);
  return ty_intercepted_amount(&pricing.thing);
}
