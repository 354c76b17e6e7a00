// Tyche's protocol in a shared library, with a Lua of its own inside. See docs/protocol.md.
// Link with -ltyche-rpc.

#ifndef TYCHE_RPC_H
#define TYCHE_RPC_H

#ifdef __cplusplus
extern "C" {
#endif

// One thread at a time may use a server. Servers share nothing.
typedef struct TycheRpc TycheRpc;

// NULL if there is not enough memory.
TycheRpc *tyche_rpc_open(void);

// Answers one JSON-RPC message, in UTF-8. The reply is "" if none is due, and is never NULL. It is
// good until the server's next call.
const char *tyche_rpc_call(TycheRpc *server, const char *message);

// Closes all that the server has open. It takes NULL too.
void tyche_rpc_close(TycheRpc *server);

#ifdef __cplusplus
}
#endif

#endif
