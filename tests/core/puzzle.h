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

// These come first, since their parameters have the names of this file's globals.
#include "queries/effective.h"
#include "reducer/preview.h"
#include "rules/scripts.h"

#include "describe.h"
#include "names.h"
#include "suite.h"

typedef struct {
  const char *hand, *draw, *discard, *world, *exhausted; // for `position`; piles are top first
  const char *foes; // at their lowest HP, and about to make their `first` move or else move 1
  struct {
    TycheZone zone;
    const char *names;
  } zones[3];         // a mod's
  const char *deck;   // for `deal`, or a position in a scene
  const char *scenes; // the acts, in place of hazards. A position is in the first.
  const char *hero;
  const char *acts; // "X Y | Z"; for `position`, those still to come
  const char *threat;
  int64_t hp, hp_max, energy, light, heat, brace;
  int32_t hand_size;
  uint32_t seed;
  TychePowers powers; // the world's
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

// The same in a scene with turns and nothing else: it draws no cards, and never ends.
#define in_fight(...) (fight("fight"), position(.scenes = "fight", __VA_ARGS__))

// A run from its opening deal.
#define deal(...) assert_int_equal(try_deal(__VA_ARGS__), TYCHE_OK)
#define try_deal(...) start_run(PUZZLE(__VA_ARGS__))
TycheResult start_run(const Puzzle *puzzle);

// These change the position without any event.
void set_resource(Id resource, int64_t value);
void set_frozen(const char *name, int32_t turns);
void set_applied(const char *name, Id keyword, int64_t value);

// The id of the first card of that name in the rows, or else in the piles.
uint32_t card_id(const char *name);

// How much of a keyword is applied to that card.
int64_t applied_to(const char *name, Id keyword);

// `picks` is "2 | a b": branch 2, and then the set of a and b. The empty set is "-".
typedef struct {
  const char *card, *at, *picks;
} Move;

// Each of these is valid until the next.
#define playing(...) play_action((Move){.card = __VA_ARGS__})
const TycheAction *play_action(Move move);
typedef struct {
  const char *command, *on;
} Order;
#define commanding(...) command_action((Order){.command = __VA_ARGS__})
const TycheAction *command_action(Order order);
const TycheAction *travelling(uint32_t lane);
const TycheAction *reordering(const char *name, uint32_t place);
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
#define command(...) expect_result(commanding(__VA_ARGS__), OK)
#define travel(lane) expect_result(travelling(lane), OK)
#define end_turn() expect_result(ending_turn(), OK)
#define answer(pick) expect_result(answering(pick), OK)

#define expect_events(text) assert_string_equal(describe_events(reducer), text)
#define expect_among_events(text) expect_within(describe_events(reducer), text)
#define expect_failure(text) expect_within(tyche_failure(reducer), text)
#define expect_actions(text) assert_string_equal(describe_actions(run), text)
#define expect_question(text) assert_string_equal(describe_question(run), text)
#define expect_hand(text) assert_string_equal(describe_hand(run), text)
#define expect_pile(zone, text) assert_string_equal(describe_pile(run, TYCHE_IN_##zone), text)
#define expect_foes(text) assert_string_equal(describe_row(run, TYCHE_IN_FOES), text)
#define expect_hero(text) assert_string_equal(describe_row(run, TYCHE_IN_HERO), text)
#define expect_zone(zone, text) \
  assert_string_equal((ty_zone(run, zone)->row ? describe_row : describe_pile)(run, zone), text)
#define expect_scene(name) assert_string_equal(scene_name(state->scene), name)
#define expect_resource(resource, value) assert_int_equal(tyche_resource(run, resource), value)
#define expect_within(text, part) assert_string_equal(part_or_whole(text, part), part)

// `part` if `text` holds it, and otherwise all of `text`, for the failure to show.
const char *part_or_whole(const char *text, const char *part);

// The effective card of that name, valid until the next call.
const CardFace *effective(const char *name);

void forget_puzzle(void);

#endif
