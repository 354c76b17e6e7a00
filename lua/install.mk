# make install    under PREFIX, staged in DESTDIR if that is set; make uninstall removes it
# make dist       the source archive, in the build folder
#
# Every installed part finds the others by a relative path, so the prefix can be moved.

PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
LUADIR = $(PREFIX)/share/lua/5.4
LUA_LIBDIR = $(PREFIX)/lib/lua/5.4

# A path as one quoted word. Not every shell expands the ~ of PREFIX=~/.local.
expanded = $(patsubst ~/%,$(HOME)/%,$1)
staged = $(call quoted,$(DESTDIR)$(call expanded,$1))
relative = $(shell lua/tools/relative $(call quoted,$(call expanded,$1)) $(call quoted,$(call expanded,$2)))

# LuaRocks gives these itself, since it moves the files once they are installed.
BIN_TO_LUADIR = $(call relative,$(BINDIR),$(LUADIR))
BIN_TO_LUA_LIBDIR = $(call relative,$(BINDIR),$(LUA_LIBDIR))
PREFIX_TO_LUADIR = $(call relative,$(PREFIX),$(LUADIR))
PREFIX_TO_LUA_LIBDIR = $(call relative,$(PREFIX),$(LUA_LIBDIR))
INSTALLED_PATHS = $(call command_paths,$(BIN_TO_LUADIR),$(BIN_TO_LUA_LIBDIR))

install_file = install -D -m $1 $2 $(call staged,$3)
install_tree = (cd $1 && find . -type f) | while read -r file; do \
  install -D -m 644 "$1/$$file" $(call staged,$2)/"$$file" || exit; done

.PHONY: install install-modules uninstall dist

all: $(BUILD)/installed/tyche

$(BUILD)/installed/paths: FORCE
	$(call keep,$(INSTALLED_PATHS))

$(BUILD)/obj/installed/command.o: lua/native/command/beside.c $(BUILD)/flags $(BUILD)/installed/paths
	@mkdir -p $(@D)
	@$(CC) $(NATIVE_FLAGS) $(INSTALLED_PATHS) $(CPPFLAGS) $(CODE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/installed/tyche: $(BUILD)/obj/installed/command.o \
                          $(call objects_of,$(filter-out %/beside.c,$(COMMAND_SOURCES)) $(OS_SOURCES))
	@mkdir -p $(@D)
	@$(LINK) $^ $(COMMAND_LIBS) -o $@

# It uninstalls first, so that no module of an older release is left behind.
install: all
	@$(MAKE) uninstall
	@$(call install_file,755,$(BUILD)/installed/tyche,$(BINDIR)/tyche)
	@$(call install_file,755,$(BUILD)/tyche.so,$(LUA_LIBDIR)/tyche.so)
	@$(if $(ZIP_MODULE),$(call install_file,755,$(ZIP_MODULE),$(LUA_LIBDIR)/tyche_zip.so))
	@$(MAKE) install-modules
	@$(if $(wildcard $(WEB)/index.html),$(call install_file,644,$(WEB)/index.html,$(LUADIR)/tyche/web/index.html))
	@$(call install_file,644,core/tyche.h,$(PREFIX)/include/tyche.h)
	@$(call install_tree,core/tyche,$(PREFIX)/include/tyche)
	@$(call install_file,644,$(BUILD)/libtyche.a,$(PREFIX)/lib/libtyche.a)
	@$(call install_file,755,$(BUILD)/$(SONAME),$(PREFIX)/lib/$(SONAME))
	@ln -sf $(SONAME) $(call staged,$(PREFIX)/lib/libtyche.so)
	@sed -e 's/@VERSION@/$(VERSION)/' \
	  -e $(call quoted,s|/share/lua/5.4/|/$(PREFIX_TO_LUADIR)/|) \
	  -e $(call quoted,s|/lib/lua/5.4/|/$(PREFIX_TO_LUA_LIBDIR)/|) core/tyche.pc.in | \
	  $(call install_file,644,/dev/stdin,$(PREFIX)/lib/pkgconfig/tyche.pc)
	@$(if $(wildcard $(LIBRARY)),$(MAKE) install-library)
	@$(call install_file,644,docs/tyche.1,$(PREFIX)/share/man/man1/tyche.1)
	@$(call install_tree,docs,$(PREFIX)/share/doc/tyche/docs)
	@$(call install_tree,mods,$(PREFIX)/share/doc/tyche/mods)
	@$(call install_file,644,LICENSE,$(PREFIX)/share/doc/tyche/LICENSE)
	@echo installed $(call staged,$(BINDIR)/tyche)

install-modules:
	@$(call install_file,644,lua/tyche.lua,$(LUADIR)/tyche.lua)
	@$(call install_tree,lua/tyche,$(LUADIR)/tyche)
	@$(call install_tree,data,$(LUADIR)/tyche/base)
	@$(call install_tree,mods,$(LUADIR)/tyche/examples)

uninstall:
	@rm -f $(call staged,$(BINDIR)/tyche) $(call staged,$(LUADIR)/tyche.lua) \
	  $(call staged,$(LUA_LIBDIR)/tyche.so) $(call staged,$(LUA_LIBDIR)/tyche_zip.so) \
	  $(foreach file,include/tyche.h lib/libtyche.a lib/libtyche.so lib/$(SONAME) \
	    include/tyche_rpc.h lib/libtyche-rpc.so lib/pkgconfig/tyche.pc share/man/man1/tyche.1, \
	    $(call staged,$(PREFIX)/$(file)))
	@rm -rf $(call staged,$(LUADIR)/tyche) $(call staged,$(PREFIX)/include/tyche) \
	  $(call staged,$(PREFIX)/share/doc/tyche)

dist:
	@mkdir -p $(BUILD)
	@tar --create --gzip --file $(BUILD)/tyche-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	  --exclude=node_modules \
	  --transform 's|^|tyche-$(VERSION)/|S' Makefile LICENSE $(wildcard *.md) .ci .clang-format \
	  .clang-tidy .gitignore .luacheckrc .luarc.json core data docs lua mods tests
	@echo "archive $(BUILD)/tyche-$(VERSION).tar.gz"
