// The public reading of what the player must decide: a question, a way to play, a command's target.

#include "api/cards.h"
#include "queries/commands.h"
#include "queries/legality.h"

TycheQuestion tyche_question(const TycheRun *run) {
  const Question *question = &run->state.question;
  if (!question->kind) return (TycheQuestion){.kind = TYCHE_ASKS_NOTHING};
  return (TycheQuestion){
      .kind = question->kind,
      .effect = ty_effect_kinds[question->effect_kind].name,
      .cause = question->cause,
      .aimed = question->aimed,
      .from = question->kind == TYCHE_ASKS_CARDS ? question->from : 0,
      .to = question->to,
      .keyword = question->keyword,
      .currency = question->currency,
      .ordered = question->ordered,
      .min = question->min,
      .max = question->max,
      .choice_count = question->choice_count,
      .offered_count = question->offered_count,
      .choices = question->choices,
      .offered = question->offered,
      .prices = question->prices,
  };
}

const char *tyche_question_label(const TycheRun *run, uint32_t branch) {
  return run->state.question.kind ? ty_question_label(&run->state.question, branch) : NULL;
}

TycheCard tyche_target(const TycheRun *run, const TycheWay *way, uint32_t index) {
  if (!way->targeted || index >= ty_count_bits(way->targets)) return (TycheCard){0};
  return ty_card_at(run, ty_nth_bit(way->targets, index));
}

bool tyche_decision(const TycheWay *way, uint32_t index, TycheDecision *decision) {
  if (index >= way->decision_count) return false;
  const Decision *made = &way->decisions[index];
  *decision = (TycheDecision){
      ty_kind_of(made->effect)->name, made->effect->text, made->branch, made->min, made->max,
      made->candidate_count};
  return true;
}

TycheCard tyche_candidate(const TycheRun *run, const TycheWay *way, uint32_t decision,
                          uint32_t index) {
  if (decision >= way->decision_count || index >= way->decisions[decision].candidate_count) {
    return (TycheCard){0};
  }
  return ty_card_as_shown(run, way->decisions[decision].places[index]);
}

uint32_t tyche_command_targets(const TycheRun *run, uint32_t command, uint32_t *targets,
                               uint32_t room) {
  TycheCommandInfo info = tyche_command_info(run->setup, command);
  if (!info.id || info.scene != run->state.scene || ty_free_to_act(run)) return 0;
  uint32_t all[TYCHE_MAX_CARDS];
  uint32_t count = ty_list_command_targets(run, command, TYCHE_MAX_CARDS, all);
  for (uint32_t i = 0; i < count && i < room; i++) targets[i] = all[i];
  return count;
}
