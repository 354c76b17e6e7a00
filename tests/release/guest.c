// Hands each line of its input to the shared library, from a thread with a small stack.

#include <pthread.h>
#include <stdio.h>

#include "tyche_rpc.h"

static void *serve(void *unused) {
  TycheRpc *server = tyche_rpc_open();
  static char line[4096];
  while (fgets(line, sizeof line, stdin)) puts(tyche_rpc_call(server, line));
  tyche_rpc_close(server);
  return unused;
}

int main(void) {
  pthread_attr_t attributes;
  pthread_t thread;
  return pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, 256 << 10) ||
         pthread_create(&thread, &attributes, serve, NULL) || pthread_join(thread, NULL);
}
