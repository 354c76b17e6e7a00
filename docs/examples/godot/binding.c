// Joins Godot 3 to libtyche-rpc.so: one server, and one function that GDScript can call.

#include <gdnative_api_struct.gen.h>

#include <tyche_rpc.h>

static const godot_gdnative_core_api_struct *godot;
static TycheRpc *server;

void godot_gdnative_init(godot_gdnative_init_options *options) {
  godot = options->api_struct;
  server = tyche_rpc_open();
}

void godot_gdnative_terminate(godot_gdnative_terminate_options *options) {
  (void)options;
  tyche_rpc_close(server);
  server = NULL;
}

// Takes a message, and gives its reply.
godot_variant tyche_call(godot_array *arguments) {
  godot_variant first = godot->godot_array_get(arguments, 0);
  godot_string message = godot->godot_variant_as_string(&first);
  godot_char_string bytes = godot->godot_string_utf8(&message);
  const char *answer = tyche_rpc_call(server, godot->godot_char_string_get_data(&bytes));
  godot_string reply = godot->godot_string_chars_to_utf8(answer);
  godot_variant result;
  godot->godot_variant_new_string(&result, &reply);
  godot->godot_string_destroy(&reply);
  godot->godot_char_string_destroy(&bytes);
  godot->godot_string_destroy(&message);
  godot->godot_variant_destroy(&first);
  return result;
}
