#ifndef TYCHE_REPLACE_H
#define TYCHE_REPLACE_H

#include <stdbool.h>
#include <stddef.h>

// Gives a file this content, all or nothing. Without `content` it only tries whether it could
// begin. On false, errno says why.
bool replace_file(const char *path, const char *content, size_t size);

#endif
