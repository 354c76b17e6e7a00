# tyche_zip.so binds libzip, for tyche pack and tyche mods install. The rest builds without it.

ZIP_LIBS ?= -lzip
HAS_ZIP := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -include zip.h -E -x c /dev/null >/dev/null 2>&1 && echo yes)
ZIP_MODULE := $(if $(HAS_ZIP),$(BUILD)/tyche_zip.so)

all $(SPEC_TARGETS): $(ZIP_MODULE)

$(BUILD)/tyche_zip.so: $(call objects_of,$(ZIP_SOURCES))
	@echo "link    $@"
	@$(LINK) -shared $^ $(ZIP_LIBS) -o $@
