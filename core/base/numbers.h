// Saturating arithmetic and sets of bits.

#ifndef TYCHE_NUMBERS_H
#define TYCHE_NUMBERS_H

#include <stddef.h>
#include <stdint.h>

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

// Members are only ever appended, so asserting this stops the build where a new one needs a look.
#define TY_ENDS_WITH(type, member) \
  (offsetof(type, member) + sizeof(((type *)0)->member) == sizeof(type))

static inline int64_t ty_min(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static inline int64_t ty_max(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static inline int32_t ty_clamp(int64_t value, int32_t low, int32_t high) {
  return (int32_t)ty_min(ty_max(value, low), high);
}

// Brings a value into the range of resources, costs and keyword values.
static inline int32_t ty_saturate(int64_t value) {
  if (__builtin_expect((uint64_t)value <= INT32_MAX, 1)) return (int32_t)value;
  return value < 0 ? 0 : INT32_MAX;
}

// The same for what may be negative.
static inline int32_t ty_saturate_signed(int64_t value) {
  return ty_clamp(value, -INT32_MAX, INT32_MAX);
}

static inline uint64_t ty_bit(uint32_t index) {
  return UINT64_C(1) << index;
}

// The bits below `count`, which may be 64.
static inline uint64_t ty_bits_below(uint32_t count) {
  return TY_RARELY(count >= 64) ? UINT64_MAX : ty_bit(count) - 1;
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
  uint64_t low = ty_bit(index) - 1;
  return (bits & low) | ((bits >> 1) & ~low);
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
