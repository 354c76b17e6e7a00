// Maps: how they are drawn, and travelling on them.

#include "puzzle.h"

#define ONLY(name) ENTRIES({scene_named(name), 1})

static void travel_on(void) {
  travel(ty_lowest_bit(tyche_map(run).open) + 1);
}

// Returns the lanes of the floor that have a node, and checks their paths.
static uint32_t check_floor(uint32_t floor, uint32_t *exits) {
  uint32_t present = 0;
  *exits = 0;
  for (uint32_t lane = 0; lane < TYCHE_MAX_LANES; lane++) {
    TycheNode node = tyche_node(run, floor, lane + 1);
    present |= (uint32_t)(node.scene != 0) << lane;
    assert_int_equal(node.exits & ~(7U << lane >> 1), 0);
    // A path that crossed would lead to the left of one from an earlier lane.
    if (node.exits) assert_true(*exits >> ty_lowest_bit(node.exits) <= 1);
    *exits |= node.exits;
  }
  return present;
}

TEST(paths_start_apart_move_by_one_lane_never_cross_pass_every_node_and_end_at_one) {
  TycheEntries room = ONLY("room");
  TycheEntries floors[TYCHE_MAX_FLOORS];
  for (size_t i = 0; i < TYCHE_MAX_FLOORS; i++) floors[i] = room;
  for (uint32_t seed = 0; seed < TYCHE_MAX_LANES * TYCHE_MAX_FLOORS; seed++) {
    uint32_t lanes = 1 + seed % TYCHE_MAX_LANES;
    uint32_t count = 1 + seed / TYCHE_MAX_LANES;
    scene("map", .map = {(int32_t)lanes, {floors, count}});
    deal(.scenes = "map", .seed = seed);
    uint32_t reached = tyche_map(run).open;
    assert_int_equal(ty_count_bits(reached) > 1, lanes > 1 && count > 1);
    for (uint32_t floor = 1, exits; floor <= count; floor++, reached = exits) {
      assert_int_equal(check_floor(floor, &exits), reached);
      if (floor == count) assert_int_equal(ty_count_bits(reached), 1);
    }
  }
}

TEST(a_floor_s_scenes_are_drawn_by_weight) {
  scene("map", .map.lanes = 1,
        FLOORS(ENTRIES({scene_named("never"), 0}, {scene_named("often"), 9},
                       {scene_named("seldom"), 1})));
  uint32_t counts[4] = {0};
  for (uint32_t seed = 0; seed < 300; seed++) {
    deal(.scenes = "map", .seed = seed);
    const char *name = scene_name(tyche_node(run, 1, 1).scene);
    counts[*name == 'o' ? 1 : *name == 's' ? 2 : 0]++;
  }
  assert_int_equal(counts[0], 0);
  assert_in_range(counts[2], 15, 45); // three standard deviations either side of 30
}

TEST(travelling_enters_a_node_and_the_map_comes_back_in_silence_until_its_last_floor) {
  scene("map", .map.lanes = 1, FLOORS(ONLY("shrine"), ONLY("boss")),
        .on_enter = DO(GAIN(TYCHE_HEAT, 1)));
  scene("shrine", .on_enter = DO(ENTER("reward"), HEAL(PER(0, 1, Q(FLOOR)))));
  deal(.scenes = "map");
  expect_actions("travel 1");
  expect_result(ending_turn(), NO_END_TURN);
  travel(1);
  expect_events("scene_started shrine, hp 10->11, scene_ended shrine, scene_started reward, "
                "scene_ended reward");
  expect_scene("map");
  assert_true(tyche_node(run, 1, 1).visited && !tyche_node(run, 2, 1).visited);
  travel(1);
  expect_events("scene_started boss, scene_ended boss, scene_ended map, run_won");
}

TEST(only_a_lane_that_a_path_leads_to_can_be_travelled_and_only_on_a_map) {
  scene("map", .map.lanes = 3, FLOORS(ONLY("fight")));
  fight("fight");
  deal(.scenes = "map");
  const uint32_t closed[] = {0, 1, 3, 4, 33, UINT32_MAX};
  for (size_t i = 0; i < TY_LENGTH(closed); i++) expect_result(travelling(closed[i]), NO_PATH);
  travel(2);
  expect_result(travelling(2), NO_MAP);
  assert_int_equal(tyche_map(run).lane, 2);
  assert_int_equal(tyche_map(run).open, 0);
}

TEST(maps_nest_4_deep_and_no_deeper) {
  const char *const names[] = {"a", "b", "c", "d", "e"};
  TycheEntry next[5];
  TycheEntries floors[5];
  for (size_t i = 0; i < 5; i++) {
    next[i] = (TycheEntry){scene_named(names[(i + 1) % 5]), 1};
    floors[i] = (TycheEntries){&next[i], 1};
    scene(names[i], .map = {1, {&floors[i], 1}});
  }
  deal(.scenes = "a");
  for (int i = 0; i < 3; i++) travel_on();
  expect_scene("d");
  for (uint32_t i = 0; i < 3; i++)
    assert_string_equal(scene_name(tyche_in_line(run, i)), names[2 - i]);
  expect_result(travelling(1), FAILED);
  expect_failure("4 maps inside each other");
}

#define expect_refused(change, fault)                 \
  do {                                                \
    static TycheState draft;                          \
    draft = *state;                                   \
    change;                                           \
    const char *found = ty_set_state(run, &draft);    \
    expect_within(found ? found : "accepted", fault); \
  } while (0)

TEST(a_position_with_an_impossible_map_or_line_is_refused) {
  scene("map", .map.lanes = 1, FLOORS(ONLY("fight"), ONLY("fight")));
  fight("fight");
  deal(.scenes = "map");
  travel(1);
  expect_refused(draft.scene = 9, "scene is unknown");
  expect_refused(draft.scene = 0, "no scenes");
  expect_refused(draft.visits[0].count = 0, "visits");
  expect_refused(draft.maps[0].floor = 3, "map is invalid");
  expect_refused(draft.nodes[0].exits = 0, "paths");
  expect_refused(draft.nodes[0].exits = 2, "paths");
  expect_refused(draft.line_count = 0, "disagree");
  expect_refused(draft.line[draft.line_count++] = BACK_TO_MAP, "disagree");
  expect_refused(draft.line[draft.line_count++] = 9, "not a scene");
}

int main(void) {
  return run_suite("maps");
}
