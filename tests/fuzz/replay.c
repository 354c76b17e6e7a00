// usage: replay FILE...
// Gives saved inputs to a target without libFuzzer, so that any compiler can check them.

#include <stdio.h>
#include <stdlib.h>

#include "target.h"

int main(int count, char **paths) {
  static uint8_t bytes[1 << 16];
  for (int i = 1; i < count; i++) {
    FILE *file = fopen(paths[i], "rb");
    if (!file) {
      perror(paths[i]);
      return EXIT_FAILURE;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    LLVMFuzzerTestOneInput(bytes, size);
  }
  printf("replayed %d fuzz inputs\n", count - 1);
  return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
