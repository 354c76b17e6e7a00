# make test-release  the downloads, away from the checkout: Linux's as it is, Windows' under wine, aarch64's under qemu-user
# make lint-release  clang-tidy on the sources that only a release compiles

RELEASE_TESTS := $(addprefix test-release-,windows aarch64 linux)

.PHONY: test-release $(RELEASE_TESTS) lint-release

# Wine's folder goes afterwards, since it is large and links to the top of the file system.
test-release: all release
	@lua/tools/need test rock emulate
	@$(MAKE) -o release-bundle release-aarch64
	@$(MAKE) test-lua SPECS=tests/spec/pinned_spec.lua
	@trap 'rm -rf $(RELEASE_WORK)/wine' EXIT && $(MAKE) $(JOBS) --output-sync=recurse $(RELEASE_TESTS)

$(RELEASE_TESTS): test-release-%:
	@$(MAKE) -s release-probes $(call release_build,$*)
	@RELEASE_SYSTEM=$* $(MAKE) -j1 test-lua SPECS='tests/release/release_spec.lua $(wildcard tests/release/$*_spec.lua)'

lint-release: release-needs $(BUILD)/obj/library_modules.h
	@lua/tools/need windows
	@clang-tidy --quiet $(wildcard lua/release/*.c) tests/release/guest.c -- $(NATIVE_FLAGS) $(RELEASE_FLAGS) \
	  $(LIBRARY_FLAGS) -DTYCHE_BUNDLE='""' -DTYCHE_BUNDLE_NAME='""' -fno-caret-diagnostics
	@clang-tidy --quiet $(wildcard lua/native/os/windows/*.c) lua/library/windows.c -- --target=x86_64-w64-mingw32 \
	  $(NATIVE_FLAGS) $(WINDOWS_FLAGS) -fno-caret-diagnostics

ifdef FOR_RELEASE

.PHONY: release-probes

release-probes: $(BUILD)/pins.exe $(BUILD)/guest.exe

$(BUILD)/obj/tests/%.o: private CODE_FLAGS += -O0 -fno-lto
$(BUILD)/obj/tests/%.o: SOURCE_FLAGS = $(CORE_FLAGS) -D_XOPEN_SOURCE=700 -Ilua/library
$(BUILD)/obj/tests/core/pinned_test.o: SOURCE_FLAGS = $(CORE_FLAGS) -include tests/release/suite.h

$(BUILD)/pins.exe: $(call objects_of,tests/core/pinned_test.c tests/core/harness.c $(wildcard tests/core/invent*.c)) \
                   $(CORE_OBJECTS)
	@$(LINK) $^ -static -lm -o $@

# Windows takes a thread's least stack from its program.
$(BUILD)/guest.exe: $(BUILD)/obj/tests/release/guest.o $(RELEASE_LIBRARY)
	@$(LINK) $^ -pthread $(if $(filter windows,$(SYSTEM)),-static -Xlinker --stack=262144) -o $@

endif
