# Tyche's protocol through GDNative.
extends Reference

# The message of the latest call's error, or "".
var trouble := ""

var _native := GDNative.new()


func _init() -> void:
	_native.library = load("res://tyche.gdnlib")
	if not _native.initialize():
		push_error("Cannot load libtyche-godot.so; build it with make godot-example.")


# Gives the result, or null after an error.
func request(method: String, params: Dictionary):
	var message := to_json({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	var reply: Dictionary = parse_json(_native.call_native("standard_varcall", "tyche_call", [message]))
	trouble = reply.error.message if reply.has("error") else ""
	return reply.get("result")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_native.terminate()
