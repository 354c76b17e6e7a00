# make godot-example  the project of docs/godot.md, in build/godot
# make test-engines   the examples for LÖVE and Godot, headless, against the native build

GODOT_HEADERS ?= $(BUILD)/godot-headers

.PHONY: godot-example test-engines

$(BUILD)/godot-headers/gdnative_api_struct.gen.h:
	@tests/library/fetch-godot-headers $(@D)

godot-example: library $(GODOT_HEADERS)/gdnative_api_struct.gen.h
	@mkdir -p $(BUILD)/godot
	@cp docs/examples/godot/* $(BUILD)/godot
	@$(CC) -std=c11 $(WARNINGS) $(CFLAGS) -shared -fPIC -isystem $(GODOT_HEADERS) -Ilua/library \
	  docs/examples/godot/binding.c -L$(BUILD) -ltyche-rpc '$(RUN_PATH)$$ORIGIN/..' -o $(BUILD)/godot/libtyche-godot.so

test-engines:
	@lua/tools/need engines test
	@$(MAKE) godot-example
	@$(MAKE) test-lua SPECS=tests/library/engines_spec.lua
