// What a host of `tyche.native.threads` may need to know.

#ifndef TYCHE_THREADS_H
#define TYCHE_THREADS_H

// Enough for the deepest recursion that the sandbox allows.
enum { THREADS_STACK_SIZE = 16 << 20 };

// Where the native modules are linked in, this key of the registry holds a C function, which
// readies each helper's state.
#define THREADS_PREPARE "tyche.prepare"

// This key is set where Tyche is a guest in another program. Ctrl-C is then left to that program.
#define THREADS_GUEST "tyche.guest"

#endif
