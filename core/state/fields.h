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

#include "tyche.h"

// clang-format off
#define TY_STATE_FIELDS(NUMBER, RECORD, LIST, QUESTION) \
  NUMBER(status, number, open) \
  NUMBER(loss_cause, number, open) \
  NUMBER(turn, number, open) \
  NUMBER(act_index, number, open) \
  NUMBER(pending_destroy, number, open) \
  RECORD(resources, resources, open) \
  NUMBER(plays, number, open) \
  NUMBER(progress, number, open) \
  NUMBER(rewarded_act, number, open) \
  NUMBER(refilled_without_cards, number, open) \
  NUMBER(loss_check_due, number, open) \
  NUMBER(next_id, number, open) \
  NUMBER(future_id, number, open) \
  NUMBER(future_count, number, open) \
  RECORD(rng, generator, generator) \
  NUMBER(hand_count, number, open) \
  NUMBER(draw_count, with_its_list, open) \
  NUMBER(discard_count, with_its_list, open) \
  NUMBER(world_count, with_its_list, open) \
  NUMBER(applied_count, with_its_list, open) \
  NUMBER(counter_count, with_its_list, open) \
  NUMBER(tally_count, with_its_list, open) \
  NUMBER(boon_count, number, open) \
  LIST(hand, hand_count, hand, concealed) \
  LIST(draw, draw_count, pile, draw_pile) \
  LIST(discard, discard_count, pile, open) \
  LIST(world, world_count, pile, world_pile) \
  LIST(applied, applied_count, applied, with_its_card) \
  LIST(counters, counter_count, counters, open) \
  LIST(tallies, tally_count, tallies, open) \
  LIST(boons, boon_count, boons, open) \
  NUMBER(exhausted_count, with_its_list, open) \
  NUMBER(resolving_count, with_its_list, open) \
  NUMBER(intent_count, with_its_list, open) \
  NUMBER(draw_seen, knowledge, open) \
  NUMBER(world_seen, knowledge, open) \
  LIST(exhausted, exhausted_count, exhausted, open) \
  LIST(resolving, resolving_count, resolving, open) \
  LIST(intents, intent_count, intents, with_its_card) \
  QUESTION(question, question, open)
// clang-format on

#endif
