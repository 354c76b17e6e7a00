// A test defines cards, lays out a position, makes moves, and says what it expects:
//
//   TEST(enough_progress_clears_a_hazard) {
//     card("axe", .effect = DO(DEAL(9)));
//     position(.hand = "axe X");
//     play("axe", .at = "X");
//     expect_events("card_played axe, progress_dealt X 9 total 9, hazard_cleared X");
//     expect_hand("");
//   }

#ifndef TESTS_PUZZLE_H
#define TESTS_PUZZLE_H

#include "describe.h"
#include "names.h"
#include "suite.h"

typedef struct {
  const char *hand, *draw, *discard, *world, *exhausted; // for `position`; piles are top first
  const char *deck;                                      // for `deal`
  const char *acts; // "X Y | Z"; for `position`, those still to come
  const char *threat;
  int32_t hp, energy, light, heat, brace, hand_size;
  uint32_t seed;
  TycheTriggers triggers; // the world's, like the next two
  TycheCardModifiers card_modifiers;
  TycheIntercepts intercepts;
  TycheModifiers modifiers;
  TycheScriptHost *host;
} Puzzle;

// The objects of the latest `position` or `deal`.
extern TycheContent *content;
extern TycheSetup *setup;
extern TycheRun *run;
extern TycheReducer *reducer;
extern const TycheState *state;

#define PUZZLE(...) (&(Puzzle){.hp = TYCHE_BASE_HP, .hand_size = TYCHE_BASE_HAND_SIZE, __VA_ARGS__})

// Turn 1 of a run, with ids from 1 through the hand and the piles, and a generator freshly seeded.
#define position(...) lay_out(PUZZLE(__VA_ARGS__))
void lay_out(const Puzzle *puzzle);

// A run from its opening deal.
#define deal(...) assert_int_equal(try_deal(__VA_ARGS__), TYCHE_OK)
#define try_deal(...) start_run(PUZZLE(__VA_ARGS__))
TycheResult start_run(const Puzzle *puzzle);

// These change the position without any event.
void set_resource(Id resource, int32_t value);
void set_frozen(const char *name, int32_t turns);
void set_applied(const char *name, Id keyword, int32_t value);

// The id of the first card of that name in the hand, or else in the piles.
uint32_t card_id(const char *name);

// How much of a keyword is applied to that card.
int32_t applied_to(const char *name, Id keyword);

// `picks` is "2 | a b": branch 2, and then the set of a and b. The empty set is "-".
typedef struct {
  const char *card, *at, *picks;
} Move;

// Each of these is valid until the next.
#define playing(...) play_action((Move){.card = __VA_ARGS__})
const TycheAction *play_action(Move move);
const TycheAction *discarding(const char *hazard);
const TycheAction *choosing(const char *template);
const TycheAction *ending_turn(void);
const TycheAction *skipping_boon(void);
const TycheAction *answering(const char *pick);

// Dispatches, then checks the invariants, and that only a success changed the run.
TycheResult attempt(const TycheAction *attempted);

#define expect_result(action, result) \
  assert_string_equal(tyche_result_text(attempt(action)), tyche_result_text(TYCHE_##result))
#define play(...) expect_result(playing(__VA_ARGS__), OK)
#define discard(hazard) expect_result(discarding(hazard), OK)
#define choose_boon(template) expect_result(choosing(template), OK)
#define end_turn() expect_result(ending_turn(), OK)
#define answer(pick) expect_result(answering(pick), OK)

#define expect_events(text) assert_string_equal(describe_events(reducer), text)
#define expect_among_events(text) expect_within(describe_events(reducer), text)
#define expect_failure(text) expect_within(tyche_failure(reducer), text)
#define expect_actions(text) assert_string_equal(describe_actions(run), text)
#define expect_question(text) assert_string_equal(describe_question(run), text)
#define expect_hand(text) assert_string_equal(describe_hand(run), text)
#define expect_pile(pile, text) \
  assert_string_equal(describe_pile(state->pile, state->pile##_count), text)
#define expect_resource(resource, value) assert_int_equal(tyche_resource(run, resource), value)
#define expect_within(text, part) assert_string_equal(part_or_whole(text, part), part)

// `part` if `text` holds it, and otherwise all of `text`, for the failure to show.
const char *part_or_whole(const char *text, const char *part);

// The effective card of that name in hand, valid until the next call.
const TycheEffective *effective(const char *name);

void forget_puzzle(void);

#endif
