// Every field of TycheState, in order. Copying, hashing, the bounds of a position, the erasing of
// secrets and Lua's positions are all made from this list. It does not compile if one is missing.
//
//   NUMBER(field, digest, secrecy)
//   RECORD(field, digest, secrecy)        a struct, or an array that is used in full
//   LIST(field, count, digest, secrecy)   an array of which only `count` items are used
//   QUESTION(field, digest, secrecy)      used only while its `kind` says so
//
// `digest` names a function of hash.c, and `secrecy` one of secrets.c.

#ifndef TYCHE_FIELDS_H
#define TYCHE_FIELDS_H

#include "state/state.h"

// clang-format off
#define TY_STATE_FIELDS(NUMBER, RECORD, LIST, QUESTION) \
  NUMBER(status, number, open) \
  NUMBER(loss_cause, number, open) \
  NUMBER(turn, number, open) \
  NUMBER(act_index, number, open) \
  NUMBER(rewarded_act, number, open) \
  NUMBER(plays, number, open) \
  NUMBER(progress, number, open) \
  NUMBER(pending_destroy, number, open) \
  RECORD(resources, resources, open) \
  NUMBER(refilled_without_cards, number, open) \
  NUMBER(loss_check_due, number, open) \
  NUMBER(leaving, number, open) \
  NUMBER(between_scenes, number, open) \
  NUMBER(next_id, number, open) \
  NUMBER(future_id, number, open) \
  NUMBER(future_count, number, open) \
  NUMBER(seed, number, seed) \
  RECORD(rng, generator, generator) \
  NUMBER(scene, scene, open) \
  NUMBER(waiting, number, open) \
  NUMBER(held_count, number, open) \
  NUMBER(zone_count, with_its_list, open) \
  NUMBER(piled_size, with_its_list, open) \
  NUMBER(applied_count, with_its_list, open) \
  NUMBER(counter_count, with_its_list, open) \
  NUMBER(tally_count, with_its_list, open) \
  NUMBER(boon_count, number, open) \
  NUMBER(origin_count, with_its_list, open) \
  NUMBER(visit_count, with_its_list, open) \
  NUMBER(line_count, number, open) \
  NUMBER(map_count, number, open) \
  NUMBER(node_count, number, open) \
  NUMBER(defeat_size, with_its_list, open) \
  RECORD(hero, hero, open) \
  LIST(held, held_count, rows, concealed) \
  LIST(piles, zone_count, piles, piles) \
  LIST(piled, piled_size, with_its_pile, with_its_pile) \
  LIST(applied, applied_count, applied, with_its_card) \
  LIST(counters, counter_count, counters, open) \
  LIST(tallies, tally_count, tallies, open) \
  LIST(boons, boon_count, boons, open) \
  LIST(origins, origin_count, origins, with_its_card) \
  LIST(visits, visit_count, visits, open) \
  LIST(line, line_count, line, open) \
  LIST(maps, map_count, maps, open) \
  LIST(nodes, node_count, nodes, open) \
  LIST(defeat, defeat_size, wording, open) \
  QUESTION(question, question, open)
// clang-format on

#endif
