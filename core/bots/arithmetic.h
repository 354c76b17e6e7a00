// The bots' floating-point arithmetic. It uses only the four basic operations, in a fixed order, so
// that every machine gets the same bits.

#ifndef TYCHE_BOTS_ARITHMETIC_H
#define TYCHE_BOTS_ARITHMETIC_H

#include <stdint.h>
#include <string.h>

// A fused multiply and add would round once where other machines round twice. GCC fuses none in
// -std=c11.
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

static inline double ty_bound(double value, double low, double high) {
  if (value > high) return high;
  return value > low ? value : low;
}

// The chance that has these log-odds. It is never quite 0 or 1.
static inline double ty_sigmoid(double log_odds) {
  double x = ty_bound(log_odds, -16, 16) * (1.0 / 64);
  double odds = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24))));
  for (int i = 0; i < 6; i++) odds *= odds;
  return odds / (1 + odds);
}

// By Newton's method, from a guess that halves the exponent.
static inline double ty_square_root(double square) {
  if (square <= 0) return 0;
  uint64_t bits;
  memcpy(&bits, &square, sizeof bits);
  bits = (bits >> 1) + (UINT64_C(1023) << 51);
  double root;
  memcpy(&root, &bits, sizeof root);
  for (int i = 0; i < 3; i++) root = (root + square / root) / 2;
  return root;
}

// Exact at the powers of two, and straight between them. `value` is at least 1.
static inline float ty_rough_log2(float value) {
  int32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return (float)(bits - (127 << 23)) * (1.0F / (1 << 23));
}

// Joins a word to a hash.
static inline uint64_t ty_mix(uint64_t hash, uint64_t word) {
  hash = (hash + word + 1) * UINT64_C(0x9e3779b97f4a7c15);
  hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
  return hash ^ hash >> 32;
}

static inline uint64_t ty_hash_text(const char *text) {
  uint64_t hash = 0;
  for (; text && *text; text++) hash = ty_mix(hash, (uint8_t)*text);
  return hash;
}

#endif
