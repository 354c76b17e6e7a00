// Part of tyche.h: runs, and reading them.

#ifndef TYCHE_RUNS_H
#define TYCHE_RUNS_H

typedef struct TycheRun TycheRun;

typedef enum { TYCHE_PLAYING, TYCHE_WON, TYCHE_LOST } TycheStatus;

// clang-format off
typedef enum {
  TYCHE_NOT_LOST, TYCHE_LOST_HP, TYCHE_LOST_NO_PLAYER_CARDS, TYCHE_LOST_STUCK,
  TYCHE_LOST_NO_HAZARDS, TYCHE_LOST_CONCEDED, TYCHE_LOST_DEFEAT, TYCHE_LOSS_CAUSES
} TycheLossCause;
// clang-format on

// One copy of a template. Its id is never used again in the same run.
typedef struct {
  uint32_t id, template_id;
} TycheCard;

// The id of the hero's card, in every run.
#define TYCHE_HERO_ID ((uint32_t)INT32_MAX)

typedef struct {
  uint32_t pool;
  int32_t choose_count;
  int32_t act_index; // -1 unless it is an act boon
  TycheDestination to;
  uint32_t offered_count, offered[TYCHE_MAX_OFFERED];
  bool optional;
} TycheBoon;

typedef struct {
  uint32_t a, b, c, d;
} TycheRng;

// Makes a run with nothing in it, ready for tyche_start or tyche_run_copy.
TycheRun *tyche_run_new(const TycheSetup *setup);
void tyche_run_free(TycheRun *run);

// Makes `to` a clone of `from`, setup and all.
void tyche_run_copy(TycheRun *to, const TycheRun *from);

const TycheSetup *tyche_run_setup(const TycheRun *run);

TycheStatus tyche_status(const TycheRun *run);
TycheLossCause tyche_loss_cause(const TycheRun *run);
const char *tyche_defeat_text(const TycheRun *run); // what the mod gave as the reason, or NULL

int32_t tyche_turn(const TycheRun *run);      // of this scene, from 1; or 0 if it has no turns
int32_t tyche_act_index(const TycheRun *run); // from 0
uint32_t tyche_scene(const TycheRun *run);    // 0 for the built-in one

// How many cards are to be destroyed after the next refill.
int64_t tyche_pending_destroy(const TycheRun *run);

// The boons that wait, from the one to choose now, at index 0; then NULL.
const TycheBoon *tyche_boon(const TycheRun *run, uint32_t index);

// These two show the secrets too, so they are for tools: a front end draws from table.h. The first
// gives the cards of a pile, with the top last, or NULL for any other zone. The second gives the
// card with that id, in whatever zone; or id 0.
const TycheCard *tyche_pile(const TycheRun *run, TycheZone zone, uint32_t *count);
TycheCard tyche_find_card(const TycheRun *run, uint32_t id);

// Returns NULL, or the invariant that the run breaks. It is for tests: play breaks none.
const char *tyche_run_fault(const TycheRun *run);

// A digest of the state, the same on every machine within a release. Unrelated content does not
// affect it.
uint64_t tyche_run_hash(const TycheRun *run);

// These three read the run as the rules do. An id that the content lacks is worth 0.
int64_t tyche_resource(const TycheRun *run, uint32_t resource);
int32_t tyche_hand_size(const TycheRun *run);
double tyche_intensity(const TycheRun *run);

#endif
