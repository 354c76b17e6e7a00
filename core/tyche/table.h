// Part of tyche.h: the cards and the map, as the player sees them. Nothing here reveals a secret.
//
// A function that takes `room` fills in at most that many items, and returns how many there are.

#ifndef TYCHE_TABLE_H
#define TYCHE_TABLE_H

// The cards of a zone: a row's from left to right, and a pile's from its top. A concealed hazard
// has template 0. Of a secret pile, the top tyche_seen cards are in their places, and the rest
// follow by id. Those of the `world` pile are all zeroes, since the player does not know even what
// it holds.
uint32_t tyche_cards(const TycheRun *run, TycheZone zone, TycheCard *cards, uint32_t room);
uint32_t tyche_seen(const TycheRun *run, TycheZone zone);

// A card as it stands: in a row with its marks and the card modifiers folded in, and in a pile as
// printed, with its lasting keywords. Of a concealed hazard it has only the id and the zone.
typedef struct {
  TycheCard card;
  TycheZone zone;
  const char *name;
  int64_t cost;     // in energy; for a hazard, the progress that clears it
  int64_t progress; // on a hazard
  int64_t hp;       // what is left of the hero's, or of the cost of a hazard in a row
  int32_t frozen;   // turns
  uint32_t move;    // a hazard's next move or intent, from 1; or 0
  bool exhaust, retain, concealed;
} TycheEffective;

// Returns false if tyche_cards shows no card with that id.
bool tyche_effective(const TycheRun *run, uint32_t card, TycheEffective *effective);

typedef struct {
  uint32_t keyword;
  int64_t value; // printed, applied and added together
} TycheKeywordValue;

// Its keywords and statuses that are not 0. A concealed hazard shows only its depth.
uint32_t tyche_keywords(const TycheRun *run, uint32_t card, TycheKeywordValue *keywords,
                        uint32_t room);

// The scenes that wait in line, from the next, at index 0; then 0. A map stands where it comes
// back.
uint32_t tyche_in_line(const TycheRun *run, uint32_t index);

// Floors and lanes count from 1. A set of lanes has bit 0 for lane 1.
typedef struct {
  uint32_t scene, lanes, floors;
  uint32_t floor, lane; // of the node that was last entered; 0 before the first
  uint32_t open;        // the lanes that the player can travel to now
} TycheMap;

typedef struct {
  uint32_t scene; // 0 where there is no node
  uint32_t exits; // the lanes of the next floor that its paths lead to
  bool visited;
} TycheNode;

// The innermost map that the run is on, also while it is in one of its nodes; or all zeroes.
TycheMap tyche_map(const TycheRun *run);
TycheNode tyche_node(const TycheRun *run, uint32_t floor, uint32_t lane);

#endif
