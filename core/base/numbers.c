#include "base/numbers.h"

// clang-format off
#define BIT(byte, i) ((uint32_t)(byte) >> (i) & 1)
#define COUNT(b) (BIT(b, 0) + BIT(b, 1) + BIT(b, 2) + BIT(b, 3) + \
                  BIT(b, 4) + BIT(b, 5) + BIT(b, 6) + BIT(b, 7))
#define INDEX(b, i) (BIT(b, i) * (i) << 4 * COUNT((b) % (1 << (i))))
#define INDEXES(b) (INDEX(b, 1) | INDEX(b, 2) | INDEX(b, 3) | INDEX(b, 4) | \
                    INDEX(b, 5) | INDEX(b, 6) | INDEX(b, 7))
#define LOW_MASK(count) ((UINT64_C(1) << (count)) - 1)

#define FOUR(F, b) F(b), F((b) + 1), F((b) + 2), F((b) + 3)
#define SIXTEEN(F, b) FOUR(F, b), FOUR(F, (b) + 4), FOUR(F, (b) + 8), FOUR(F, (b) + 12)
#define SIXTY_FOUR(F, b) SIXTEEN(F, b), SIXTEEN(F, (b) + 16), SIXTEEN(F, (b) + 32), SIXTEEN(F, (b) + 48)
#define EVERY_BYTE(F) SIXTY_FOUR(F, 0), SIXTY_FOUR(F, 64), SIXTY_FOUR(F, 128), SIXTY_FOUR(F, 192)
// clang-format on

const uint64_t ty_low_masks[65] = {SIXTY_FOUR(LOW_MASK, 0), UINT64_MAX};
const uint8_t ty_byte_counts[256] = {EVERY_BYTE(COUNT)};
const uint32_t ty_byte_indexes[256] = {EVERY_BYTE(INDEXES)};
