// The generator, shuffles and weighted draws, against the plainest reading of the rules.

#include <string.h>

#include "puzzle.h"

enum { SEEDS = 50 };

static void shuffle(TycheRng *rng, char *letters) {
  for (size_t i = strlen(letters) - 1; i >= 1; i--) {
    uint32_t other = tyche_rng_below(rng, (uint32_t)i + 1);
    char held = letters[i];
    letters[i] = letters[other];
    letters[other] = held;
  }
}

// The initials of some names: "a b c" is "abc".
static const char *initials(const char *names) {
  static char letters[TYCHE_MAX_HAND + 1];
  size_t count = 0;
  for (const char *at = names; *at; at++) {
    if (at == names || at[-1] == ' ') letters[count++] = *at;
  }
  letters[count] = '\0';
  return letters;
}

#define expect_order(pile, letters) \
  assert_string_equal(initials(describe_pile(run, TYCHE_IN_##pile)), letters)
#define expect_rng(expected) assert_memory_equal(&state->rng, &(expected), sizeof(TycheRng))

// Takes one template out of `left`.
static Id weighted_draw(TycheRng *rng, Id *left, size_t count, int32_t bonus) {
  int32_t weights[] = {80, 40, 20, 10, 160};
  uint32_t sizes[TYCHE_RARITIES] = {0};
  for (size_t i = 0; i < count; i++) {
    if (left[i]) sizes[definitions()->templates.items[left[i] - 1].rarity]++;
  }
  int32_t total = 0;
  for (int32_t rank = 0; rank < TYCHE_RARITIES; rank++) {
    int32_t weight = weights[rank] + rank * bonus;
    weights[rank] = !sizes[rank] ? 0 : weight < 1 ? 1 : weight;
    total += weights[rank];
  }
  int32_t roll = (int32_t)tyche_rng_below(rng, (uint32_t)total);
  TycheRarity tier = 0;
  while (roll >= weights[tier]) roll -= weights[tier++];
  uint32_t skip = tyche_rng_below(rng, sizes[tier]);
  for (Id *at = left;; at++) {
    Id id = *at;
    if (!id || definitions()->templates.items[id - 1].rarity != tier || skip--) continue;
    *at = 0;
    return id;
  }
}

TEST(the_generator_is_sfc32_seeded_by_splitmix32) {
  const uint32_t seeds[] = {0, UINT32_MAX};
  const uint32_t rolls[][4] = {{26819, 434386, 146323, 284977}, {485823, 960407, 704989, 516651}};
  for (size_t i = 0; i < 2; i++) {
    TycheRng rng = tyche_rng(seeds[i]);
    for (size_t n = 0; n < 4; n++) assert_int_equal(tyche_rng_below(&rng, 1000000), rolls[i][n]);
  }
}

TEST(the_deal_shuffles_the_deck_and_then_the_first_act) {
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    deal(.deck = "e d c b a", .acts = "D C B A | Z", .hand_size = 3, .seed = seed);
    TycheRng rng = tyche_rng(seed);
    char deck[] = "abcde";
    char act[] = "ABCD";
    shuffle(&rng, deck);
    shuffle(&rng, act);
    assert_string_equal(initials(describe_hand(run)), ((char[]){act[0], act[1], deck[0], 0}));
    expect_order(DRAW, deck + 1);
    expect_order(WORLD, act + 2);
    expect_rng(rng);
  }
}

TEST(innate_cards_are_lifted_in_their_shuffled_order) {
  card("x", .innate = true);
  card("y", .innate = true);
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    deal(.deck = "a b c x y", .acts = "A", .hand_size = 1, .seed = seed);
    TycheRng rng = tyche_rng(seed);
    char deck[] = "abcxy";
    char lifted[6] = "";
    shuffle(&rng, deck);
    for (size_t i = 0, innate = 0, rest = 2; i < 5; i++) {
      lifted[deck[i] >= 'x' ? innate++ : rest++] = deck[i];
    }
    expect_order(DRAW, lifted);
  }
}

TEST(an_empty_draw_pile_is_refilled_by_shuffling_the_discards) {
  card("dig", .effect = DO(DRAW(1, 0)));
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "dig", .discard = "a b c d", .seed = seed);
    play("dig");
    TycheRng rng = tyche_rng(seed);
    char pile[] = "abcd";
    shuffle(&rng, pile);
    expect_among_events("card_played dig, deck_shuffled, card_drawn");
    expect_order(DRAW, pile + 1);
    expect_pile(DISCARD, "dig");
  }
}

TEST(a_hazard_is_added_on_top_and_repelled_ones_go_under_before_the_shuffle) {
  card("lure", .effect = DO(ADD(WORLD, .cards.template_id = named("N"))));
  card("shoo", .effect = DO(AUTO(REPEL, ALL)));
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "lure shoo X Y", .world = "A B", .seed = seed);
    TycheRng rng = tyche_rng(seed);
    char pile[6] = "NAB";
    shuffle(&rng, pile);
    play("lure");
    expect_order(WORLD, pile);
    memcpy(pile + 3, "XY", 3);
    shuffle(&rng, pile);
    play("shoo");
    expect_order(WORLD, pile);
  }
}

TEST(a_random_pick_always_shuffles_the_candidates_and_takes_the_first) {
  card("fumble", .effect = DO(AUTO(DISCARD, RANDOM), AUTO(DESTROY, RANDOM, UP_TO(9))));
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "fumble a b c d", .seed = seed);
    play("fumble");
    TycheRng rng = tyche_rng(seed);
    char hand[] = "abcd";
    shuffle(&rng, hand);
    expect_order(DISCARD, ((char[]){'f', hand[0], 0}));
    shuffle(&rng, hand + 1);
    expect_rng(rng);
  }
}

TEST(an_offer_is_a_weighted_draw_without_repeats_at_any_rarity_bonus) {
  const Id cards[] = {card("s", .rarity = TYCHE_SIGNATURE), named("c1"),
                      card("r1", .rarity = TYCHE_RARE),     card("u", .rarity = TYCHE_UNCOMMON),
                      card("l", .rarity = TYCHE_LEGENDARY), named("c2"),
                      card("r2", .rarity = TYCHE_RARE),     named("c3")};
  card("wish",
       .effect = DO(OFFER(pool("gifts", "s c1 r1 X u c1 l c2 r2 c3"), .cards.offered_count = 6)));
  for (uint32_t seed = 0; seed < 4 * SEEDS; seed++) {
    int32_t bonus = (int32_t[]){0, 25, -45, 1000000}[seed % 4];
    position(.hand = "wish", .seed = seed, .modifiers.rarity_bonus = bonus);
    play("wish");
    TycheRng rng = tyche_rng(seed);
    Id left[8];
    memcpy(left, cards, sizeof cards);
    for (size_t i = 0; i < 6; i++) {
      assert_int_equal(state->boons[0].offered[i], weighted_draw(&rng, left, 8, bonus));
    }
    expect_rng(rng);
  }
}

TEST(rarity_bonus_counts_as_zero_when_hazards_are_drawn) {
  Id rare = hazard("Rare", .rarity = TYCHE_RARE);
  card("lure", .effect = DO(ADD(WORLD_TOP, .cards.pool = pool("beasts", "X a Rare"))));
  for (uint32_t seed = 0; seed < SEEDS; seed++) {
    position(.hand = "lure", .seed = seed, .modifiers.rarity_bonus = 1000);
    play("lure");
    TycheRng rng = tyche_rng(seed);
    assert_int_equal(ty_pile_cards(state, TYCHE_IN_WORLD)[0].template_id,
                     weighted_draw(&rng, (Id[]){named("X"), rare}, 2, 0));
  }
}

int main(void) {
  return run_suite("randomness");
}
