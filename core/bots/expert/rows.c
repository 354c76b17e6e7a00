// One source for each loop, compiled for each kind of processor.

#include "bots/expert/rows.h"

#include <stdlib.h>

#include "base/numbers.h"

enum { WIDTH = 8, VECTORS = LANES / WIDTH, CACHE_LINE = 64 };

typedef float Vector __attribute__((vector_size(WIDTH * sizeof(float)), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(WIDTH * sizeof(float))));

#define EACH_VECTOR _Pragma("GCC unroll 8") for (int i = 0; i < VECTORS; i++)

TY_INLINE void gather(Row *sum, const Row *rows, const Term *terms, uint32_t count) {
  Vector total[VECTORS];
  EACH_VECTOR total[i] = ((Vector *)sum)[i];
  for (const Term *term = terms; term < terms + count; term++) {
    const Vector *row = (const Vector *)&rows[term->row];
    float weight = term->weight;
    EACH_VECTOR total[i] += row[i] * weight;
  }
  EACH_VECTOR((Vector *)sum)[i] = total[i];
}

TY_INLINE void scatter(Row *rows, const Row *step, const Term *terms, uint32_t count) {
  Vector steps[VECTORS];
  EACH_VECTOR steps[i] = ((const Vector *)step)[i];
  for (const Term *term = terms; term < terms + count; term++) {
    Vector *row = (Vector *)&rows[term->row];
    float weight = term->weight;
    EACH_VECTOR row[i] += steps[i] * weight;
  }
}

TY_INLINE void blend(Row *rows, const Row *goals, float part, uint32_t count) {
  Vector *to = (Vector *)rows;
  for (size_t i = 0; i < (size_t)count * VECTORS; i++) {
    to[i] += (((const Vector *)goals)[i] - to[i]) * part;
  }
}

TY_INLINE float activate(Row *hidden, const Row *weights) {
  float direct = hidden->lane[0];
  Vector *units = (Vector *)hidden;
  Vector sum = {0};
  hidden->lane[0] = 0;
  EACH_VECTOR {
    Mask negative = (Mask)units[i] >> 31;
    units[i] = (Vector)(((Mask)units[i] & ~negative) | ((Mask)(units[i] * LEAK) & negative));
    sum += units[i] * ((const Vector *)weights)[i];
  }
  return direct +
         (((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7])));
}

// NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute
#define DEFINE_LOOPS(name, target)                                                                 \
  target static void gather_##name(Row *sum, const Row *rows, const Term *terms, uint32_t count) { \
    gather(sum, rows, terms, count);                                                               \
  }                                                                                                \
  target static void scatter_##name(Row *rows, const Row *step, const Term *terms,                 \
                                    uint32_t count) {                                              \
    scatter(rows, step, terms, count);                                                             \
  }                                                                                                \
  target static void blend_##name(Row *rows, const Row *goals, float part, uint32_t count) {       \
    blend(rows, goals, part, count);                                                               \
  }                                                                                                \
  target static float activate_##name(Row *hidden, const Row *weights) {                           \
    return activate(hidden, weights);                                                              \
  }                                                                                                \
  const RowLoops ty_##name##_loops = {gather_##name, scatter_##name, blend_##name, activate_##name};
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_LOOPS(portable, )

#if defined(__x86_64__) && !defined(TYCHE_PORTABLE)

DEFINE_LOOPS(avx2, __attribute__((target("avx2"))))

const RowLoops *ty_row_loops(void) {
  return __builtin_cpu_supports("avx2") ? &ty_avx2_loops : &ty_portable_loops;
}

#else

const RowLoops *ty_row_loops(void) {
  return &ty_portable_loops;
}

#endif

Table ty_new_table(size_t rows) {
  char *memory = calloc(rows * sizeof(Row) + CACHE_LINE, 1);
  return (Table){memory ? (Row *)(memory + -(uintptr_t)memory % CACHE_LINE) : NULL, memory};
}
