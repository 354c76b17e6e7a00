std = "lua54"
max_line_length = 120
exclude_files = { "build", "lua/web/node_modules", "tests/fixtures", "tests/released" }

files["tests/spec"] = { std = "+busted" }
files["tests/editor"] = files["tests/spec"]
files["tests/library"] = files["tests/spec"]
files["tests/release"] = files["tests/spec"]
files["docs/examples/love"] = { std = "luajit+love" }

-- Mods get `tyche` as a global.
files["data"] = { read_globals = { "tyche" } }
files["mods"] = files["data"]
files["lua/tyche/authoring/check/tyche-props.lua"] = files["data"]
files["lua/tyche/authoring/starts"] = files["data"]
files["mods/*/tests"] = {
  read_globals = {
    "game", "test", "given", "start", "play", "discard", "end_turn", "choose_boon", "cannot_play", "cannot_discard",
    "expect", "also_load", "answer", "skip", "command", "travel", "reorder", "cannot_command",
  },
}
files["data/tests"] = files["mods/*/tests"]
files["lua/tyche/authoring/starts/*/tests"] = files["mods/*/tests"]

-- Definitions for editors declare things and use none of them.
files["lua/types"] = { unused = false, allow_defined_top = true, ignore = { "131", "241" }, max_line_length = false }
files["lua/tyche/authoring/definitions"] = files["lua/types"]
