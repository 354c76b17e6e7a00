// Saturating arithmetic and sets of bits.

#ifndef TYCHE_NUMBERS_H
#define TYCHE_NUMBERS_H

#include "tyche.h"

// For the paths that most games never take, which are then kept out of the way of the others.
#define TY_RARELY(condition) __builtin_expect(!!(condition), 0)
#define TY_APART __attribute__((noinline))
#define TY_INLINE __attribute__((always_inline)) static inline

// On the definition of a function that other files call: link-time optimisation is to inline it.
#ifdef __clang__
#define TY_INLINE_ACROSS __attribute__((always_inline))
#else
#define TY_INLINE_ACROSS __attribute__((always_inline)) inline
#endif

#define TY_LENGTH(array) (sizeof(array) / sizeof *(array))

static inline int64_t ty_min(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static inline int64_t ty_max(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static inline int64_t ty_clamp(int64_t value, int64_t low, int64_t high) {
  return ty_min(ty_max(value, low), high);
}

// Brings a value into the range of resources, costs and amounts.
static inline int64_t ty_saturate(int64_t value) {
  if (__builtin_expect((uint64_t)value <= TYCHE_MAX_NUMBER, 1)) return value;
  return value < 0 ? 0 : TYCHE_MAX_NUMBER;
}

// The same for what may be negative.
static inline int64_t ty_saturate_signed(int64_t value) {
  return ty_clamp(value, -TYCHE_MAX_NUMBER, TYCHE_MAX_NUMBER);
}

// Adds to a sum of any number of terms. It stops far outside the range of a term, so that
// saturating the whole afterwards gives what exact arithmetic would, unless huge terms cancel each
// other.
static inline int64_t ty_add(int64_t sum, int64_t term) {
  return ty_clamp(sum + term, -(INT64_C(1) << 61), INT64_C(1) << 61);
}

// A product, as a term of such a sum.
static inline int64_t ty_multiply(int64_t a, int64_t b) {
  int64_t product;
  if (__builtin_mul_overflow(a, b, &product)) product = (a < 0) != (b < 0) ? INT64_MIN : INT64_MAX;
  return ty_clamp(product, -(INT64_C(1) << 60), INT64_C(1) << 60);
}

// The amount at each of some percentages, rounded down once and saturated. None may be negative,
// and there may be up to TYCHE_MAX_INTERCEPTS.
int64_t ty_apply_percents(int64_t amount, const int64_t *percents, uint32_t count);

static inline uint64_t ty_bit(uint32_t index) {
  return UINT64_C(1) << index;
}

extern const uint64_t ty_low_masks[65];

// The bits below `count`, which may be 64.
static inline uint64_t ty_bits_below(uint32_t count) {
  if (!__builtin_constant_p(count)) return ty_low_masks[count];
  return count < 64 ? ty_bit(count) - 1 : UINT64_MAX;
}

// `bits` must not be 0.
static inline uint32_t ty_lowest_bit(uint64_t bits) {
  return (uint32_t)__builtin_ctzll(bits);
}

// Hands are small, and the length of a loop over one is hard to predict. So these two work a byte
// at a time, from tables that the preprocessor fills.
extern const uint8_t ty_byte_counts[256];
extern const uint32_t ty_byte_indexes[256]; // the index of each set bit, in four bits each

static inline uint32_t ty_count_bits(uint64_t bits) {
  uint32_t count = ty_byte_counts[bits & 0xff];
  while (bits >>= 8) count += ty_byte_counts[bits & 0xff];
  return count;
}

// The index of the set bit that has `rank` set bits below it.
static inline uint32_t ty_nth_bit(uint64_t bits, uint32_t rank) {
  uint32_t skipped = 0;
  for (; rank >= ty_byte_counts[bits & 0xff]; bits >>= 8, skipped += 8) {
    rank -= ty_byte_counts[bits & 0xff];
  }
  return skipped + (ty_byte_indexes[bits & 0xff] >> 4 * rank & 7);
}

// Takes one bit out, and moves the higher ones down to close the gap.
static inline uint64_t ty_remove_bit(uint64_t bits, uint32_t index) {
  return (bits >> 1) ^ ((bits ^ (bits >> 1)) & ty_bits_below(index));
}

// Makes a gap at `index`, by moving that bit and the higher ones up.
static inline uint64_t ty_insert_bit(uint64_t bits, uint32_t index) {
  uint64_t low = ty_bit(index) - 1;
  return (bits & low) | (bits & ~low) << 1;
}

// Keeps the bits that `kept` names, and moves them down to close the gaps.
static inline uint64_t ty_pack_bits(uint64_t bits, uint64_t kept) {
  if (bits == kept) return ty_bits_below(ty_count_bits(kept));
  uint64_t packed = 0;
  for (uint64_t next = 1; bits & kept; kept &= kept - 1, next *= 2) {
    if (bits & kept & -kept) packed |= next;
  }
  return packed;
}

#endif
