# Tyche in Godot 3: a run as some lines to read and buttons to press. It knows no rule of the game. Escape takes a
# half-made move back. See docs/godot.md.
extends VBoxContainer

var _tyche := preload("res://client.gd").new()
var _autoplay := OS.get_environment("TYCHE_AUTOPLAY")
var _game: String
var _run: String
var _table: Dictionary


func _ready() -> void:
	var mod := OS.get_environment("TYCHE_MOD")
	var loaded = _request("game.load", {"mods": [mod] if mod else []})
	if loaded:
		_game = loaded.game
		_start()


# With TYCHE_AUTOPLAY, it presses the first open button until the run ends, and prints what it did.
func _process(_delta: float) -> void:
	if not _autoplay:
		return
	if _tyche.trouble or _table.status != "playing":
		print(_tyche.trouble if _tyche.trouble else "hash " + _table.hash)
		get_tree().quit()
		return
	for button in $Scroll/Options.get_children():
		if not button.disabled:
			button.emit_signal("pressed")
			return


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		_show(_request("run.view", {"run": _run}))


func _request(method: String, params: Dictionary):
	var result = _tyche.request(method, params)
	if _tyche.trouble:
		$Heading.text = _tyche.trouble
	return result


func _start() -> void:
	if _run:
		_request("run.close", {"run": _run})
	var world := OS.get_environment("TYCHE_WORLD")
	_show(_request("run.start", {"game": _game, "world": world if world else null, "seed": _autoplay}))


func _act(action: Dictionary) -> void:
	if _autoplay:
		print("action " + to_json(action))
	_show(_request("run.act", {"run": _run, "action": action}))


func _new_menu(heading: String) -> void:
	$Heading.text = heading
	for button in $Scroll/Options.get_children():
		$Scroll/Options.remove_child(button)
		button.queue_free()


func _offer(label: String, method: String, values: Array, refused := false) -> void:
	var button := Button.new()
	button.text = label.replace("\n", " ")
	button.hint_tooltip = label
	button.clip_text = true
	button.align = Button.ALIGN_LEFT
	button.disabled = refused
	button.connect("pressed", self, method, values, CONNECT_DEFERRED)
	$Scroll/Options.add_child(button)


func _describe(face: Dictionary) -> String:
	var need: String = " (%d)" % face.cost if face.has("cost") else ""
	if face.has("hp"):
		need = " (%d HP)" % face.hp
	elif face.has("goal"):
		need = " (%d/%d)" % [face.progress, face.goal]
	return "%s%s  %s %s" % [face.name, need, face.text, face.get("move", {}).get("text", "")]


# Asks for the draft's next answer, of which `picked` is the part so far, or takes its action.
func _stage(draft: Dictionary, picked := []) -> void:
	var next = _request("run.stage", {"run": _run, "draft": draft})
	if not next:
		return
	if next.has("refusal"):
		$Heading.text = next.refusal
		return
	if next.has("action"):
		_act(next.action)
		return
	var prompt: Dictionary = next.prompt
	_new_menu(prompt.text)
	for choice in prompt.choices:
		var more: Array = picked + [choice.value]
		var label: String = choice.label if choice.has("label") else _describe(choice.face)
		var refused: bool = choice.has("refusal") or picked.has(choice.value)
		_offer(label, "_answer" if more.size() == prompt["max"] else "_stage", [draft, more], refused)
	if picked.size() >= prompt["min"] or picked.empty() and prompt.has("decline"):
		_offer(prompt.get("decline", "Done"), "_answer", [draft, picked])


func _answer(draft: Dictionary, picked: Array) -> void:
	var further := draft.duplicate(true)
	further.answers.append(picked)
	_stage(further)


func _show(update) -> void:
	if not update:
		return
	_run = update.run
	_table = update.table
	var resources := PoolStringArray()
	for resource in _table.resources:
		resources.append(resource.name + " " + resource.shown)
	var place: Dictionary = _table.get("scene", _table.world)
	$Story.text = "%s\n%s\n%s\n" % [place.name, resources.join("    "), PoolStringArray(_table.account).join(" ")]
	_new_menu(_table.get("ending", "Your move"))
	if _table.status != "playing":
		_offer("Play again", "_start", [])
	elif _table.has("prompt"):
		_stage({"answers": []})
	else:
		_offer_moves()


func _offer_moves() -> void:
	for row in _table.rows:
		for card in row.cards:
			var refused: bool = card.has("refusal") or not card.has("action")
			_offer(_describe(card), "_stage", [{"card": card.id, "answers": []}], refused)
	for command in _table.commands:
		_offer(command.name, "_stage", [{"command": command.id, "answers": []}], command.has("refusal"))
	if _table.has("map") and _table.map.choosing:
		for node in _table.map.floors[_table.map["floor"]]:
			_offer(node.scene.name, "_act", [{"type": "travel", "lane": node.lane}], not node.has("open"))
	if _table.has("end_turn"):
		_offer("End turn. " + _table.end_turn.get("text", ""), "_act", [{"type": "end_turn"}])
