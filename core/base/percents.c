// Percentages multiply exactly, so that their order cannot matter.

#include "base/numbers.h"

// A number too large for a word, in base 100 with the lowest digit first. Dividing it by 100 is
// then dropping a digit.
enum { DIGITS_PER_NUMBER = 8 };
typedef struct {
  uint32_t count;
  uint8_t digits[DIGITS_PER_NUMBER * (TYCHE_MAX_INTERCEPTS + 1)];
} Large;

static void multiply(Large *large, int64_t factor) {
  int64_t carry = 0;
  for (uint32_t i = 0; i < large->count || carry; i++) {
    if (i == large->count) large->digits[large->count++] = 0;
    carry += large->digits[i] * factor;
    large->digits[i] = (uint8_t)(carry % 100);
    carry /= 100;
  }
}

TY_APART static int64_t apply_to_large(int64_t amount, const int64_t *percents, uint32_t count) {
  Large large = {1, {1}};
  multiply(&large, amount);
  for (uint32_t i = 0; i < count; i++) multiply(&large, percents[i]);
  int64_t result = 0;
  for (uint32_t i = large.count; i > count; i--) {
    result = ty_saturate(result * 100 + large.digits[i - 1]);
  }
  return result;
}

TY_INLINE_ACROSS int64_t ty_apply_percents(int64_t amount, const int64_t *percents,
                                           uint32_t count) {
  int64_t product = amount;
  for (uint32_t i = 0; i < count; i++) {
    if (TY_RARELY(__builtin_mul_overflow(product, percents[i], &product))) {
      return apply_to_large(amount, percents, count);
    }
  }
  for (uint32_t i = 0; i < count; i++) product /= 100;
  return ty_saturate(product);
}
