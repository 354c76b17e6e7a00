# make test-library  libtyche-rpc.so as a guest in a C program

.PHONY: test-library

$(BUILD)/obj/tests/library/%.o: SOURCE_FLAGS = $(NATIVE_FLAGS) -Ilua/library

$(BUILD)/guest_test: $(BUILD)/obj/tests/library/guest_test.o $(BUILD)/libtyche-rpc.so
	@$(LINK) $< -L$(BUILD) '$(RUN_PATH)$$ORIGIN' -ltyche-rpc -lsqlite3 -lcmocka -ldl -pthread -o $@

# The locale writes a decimal comma.
$(BUILD)/locales/de_DE.UTF-8:
	@mkdir -p $(@D)
	@localedef -i de_DE -f UTF-8 $@

test-library: library
	@lua/tools/need test locale
	@$(MAKE) -s $(BUILD)/guest_test $(BUILD)/locales/de_DE.UTF-8
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	  TYCHE_HOME="$$scratch" XDG_CACHE_HOME= LOCPATH=$(BUILD)/locales $(BUILD)/guest_test
