# make npm  the protocol in WebAssembly, as build/tyche-engine-VERSION.tgz; see docs/protocol.md

PACKAGE = $(BUILD)/npm
PACKAGE_OBJECTS = $(filter-out $(WEB)/obj/lua/web/% $(WEB)/obj/lua/native/zip/% %/libzip.a,$(ENGINE_OBJECTS)) \
  $(patsubst %.c,$(WEB)/obj/%.o,$(addprefix lua/library/,rpc.c linked.c wasm.c) $(SQLITE_DRIVER))
TSC = lua/web/node_modules/.bin/tsc --strict --target es2022 --module nodenext

.PHONY: npm npm-package

npm: all web
	@$(MAKE) npm-package

$(BUILD)/web/obj/lua/library/linked.o: $(BUILD)/obj/library_modules.h
$(BUILD)/web/obj/lua/library/%.o: ENGINE_C_FLAGS += $(LIBRARY_FLAGS)

# The module is one file, with Lua's files inside, so it needs nothing of Node's or of a bundler's.
npm-package: $(addprefix $(BUILD)/web/obj/lua/library/,rpc.o linked.o wasm.o)
	@rm -rf $(PACKAGE) && mkdir -p $(PACKAGE)/files/lua
	@cp -R data $(PACKAGE)/files
	@cp -R lua/tyche lua/tyche.lua $(filter-out %/argparse.lua,$(ENGINE_LIBRARIES)) $(PACKAGE)/files/lua
	@echo "link    $(PACKAGE)/engine.js"
	@$(EMCC) $(ENGINE_FLAGS) $(PACKAGE_OBJECTS) --js-library lua/web/engine/imports.js -o $(PACKAGE)/engine.js \
	  --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sSINGLE_FILE \
	  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
	  -sEXPORTED_FUNCTIONS=_tyche_rpc_open,_tyche_rpc_call,_tyche_rpc_close,_malloc,_free \
	  -sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8,UTF8ToString --embed-file $(PACKAGE)/files@/tyche
	@cp lua/npm/*.ts $(PACKAGE)
	@sed 's/@VERSION@/$(VERSION)/' lua/npm/package.json >$(PACKAGE)/package.json
	@node lua/npm/notices.mjs $(WEB)/index.html Tyche Lua SQLite dkjson LuaDBI Emscripten musl >$(PACKAGE)/NOTICES
	@$(BUILD)/tyche run lua/npm/types.lua $(PACKAGE)
	@$(TSC) --declaration $(PACKAGE)/index.ts
	@cd $(PACKAGE) && echo "package $(BUILD)/$$(npm pack --silent --pack-destination ..)"
