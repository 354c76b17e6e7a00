#include "bots/expert/lanes.h"

enum { HALF_A_STEP = 1 << (SHIFT_OF_STEPS - 1) };

static void weigh(Row *sum, const Row *rows, const Term *terms, uint32_t count) {
  uint32_t total[LANES] = {0};
  for (const Term *term = terms; term < terms + count; term++) {
    const int32_t *row = rows[term->row].lane;
    for (int i = 0; i < LANES; i++) total[i] += (uint32_t)row[i] * (uint32_t)term->weight;
  }
  for (int i = 0; i < LANES; i++) sum->lane[i] = (int32_t)total[i];
}

static void nudge(Row *rows, const Row *step, const Term *terms, uint32_t count) {
  for (const Term *term = terms; term < terms + count; term++) {
    int32_t *row = rows[term->row].lane;
    for (int i = 0; i < LANES; i++) {
      int32_t change = (int32_t)((uint32_t)step->lane[i] * (uint32_t)term->weight + HALF_A_STEP);
      row[i] = (int32_t)((uint32_t)row[i] + (uint32_t)(change >> SHIFT_OF_STEPS));
    }
  }
}

const Lanes ty_portable_lanes = {weigh, nudge};

#if defined(__x86_64__) && !defined(TYCHE_PORTABLE)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define UNROLLED _Pragma("GCC unroll 8")

enum { VECTORS = sizeof(Row) / sizeof(__m256i) };

AVX2 static inline __m256i load(const Row *row, int index) {
  return _mm256_loadu_si256((const __m256i_u *)row + index);
}

AVX2 static inline void store(Row *row, int index, __m256i vector) {
  _mm256_storeu_si256((__m256i_u *)row + index, vector);
}

AVX2 static void weigh_avx2(Row *sum, const Row *rows, const Term *terms, uint32_t count) {
  __m256i total[VECTORS];
  UNROLLED for (int i = 0; i < VECTORS; i++) total[i] = _mm256_setzero_si256();
  for (const Term *term = terms; term < terms + count; term++) {
    __m256i weight = _mm256_set1_epi32(term->weight);
    UNROLLED for (int i = 0; i < VECTORS; i++) {
      total[i] = _mm256_add_epi32(total[i], _mm256_mullo_epi32(load(&rows[term->row], i), weight));
    }
  }
  UNROLLED for (int i = 0; i < VECTORS; i++) store(sum, i, total[i]);
}

AVX2 static void nudge_avx2(Row *rows, const Row *step, const Term *terms, uint32_t count) {
  __m256i half = _mm256_set1_epi32(HALF_A_STEP);
  for (const Term *term = terms; term < terms + count; term++) {
    __m256i weight = _mm256_set1_epi32(term->weight);
    Row *row = &rows[term->row];
    UNROLLED for (int i = 0; i < VECTORS; i++) {
      __m256i change = _mm256_add_epi32(_mm256_mullo_epi32(load(step, i), weight), half);
      store(row, i, _mm256_add_epi32(load(row, i), _mm256_srai_epi32(change, SHIFT_OF_STEPS)));
    }
  }
}

const Lanes *ty_lanes(void) {
  static const Lanes avx2 = {weigh_avx2, nudge_avx2};
  return __builtin_cpu_supports("avx2") ? &avx2 : &ty_portable_lanes;
}

#else

const Lanes *ty_lanes(void) {
  return &ty_portable_lanes;
}

#endif
