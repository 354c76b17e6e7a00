std = "lua54"
max_line_length = 120
exclude_files = { "build", "tests/fixtures" }

files["tests/spec"] = { std = "+busted" }

-- Mods get `tyche` as a global.
files["data"] = { read_globals = { "tyche" } }
files["mods"] = { read_globals = { "tyche" } }

-- Definitions for editors declare things and use none of them.
files["lua/types"] = { unused = false, allow_defined_top = true, ignore = { "131", "241" }, max_line_length = false }
