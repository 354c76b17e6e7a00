// Saturating arithmetic and sets of bits.

#ifndef TYCHE_NUMBERS_H
#define TYCHE_NUMBERS_H

#include <stdint.h>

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
  return ty_clamp(value, 0, INT32_MAX);
}

static inline uint64_t ty_bit(uint32_t index) {
  return UINT64_C(1) << index;
}

// The bits below `count`, which may be 64.
static inline uint64_t ty_bits_below(uint32_t count) {
  return count >= 64 ? UINT64_MAX : ty_bit(count) - 1;
}

// `bits` must not be 0.
static inline uint32_t ty_lowest_bit(uint64_t bits) {
  return (uint32_t)__builtin_ctzll(bits);
}

// Hands are small, so this beats the library call that a portable popcount becomes.
static inline uint32_t ty_count_bits(uint64_t bits) {
  uint32_t count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

// The index of the set bit that has `rank` set bits below it.
static inline uint32_t ty_nth_bit(uint64_t bits, uint32_t rank) {
  for (; rank; rank--) bits &= bits - 1;
  return ty_lowest_bit(bits);
}

// Takes one bit out, and moves the higher ones down to close the gap.
static inline uint64_t ty_remove_bit(uint64_t bits, uint32_t index) {
  uint64_t low = ty_bit(index) - 1;
  return (bits & low) | ((bits >> 1) & ~low);
}

#endif
