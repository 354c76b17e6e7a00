# make languages       gathers the engine's messages into lua/tyche/lang/tyche.pot, and updates the catalogs
#                      beside it and the base game's
# make lint-languages  fails if that template is out of date, or if gettext finds fault with any catalog

TEMPLATE := lua/tyche/lang/tyche.pot
CATALOGS := $(wildcard lua/tyche/lang/*.po)
# The page's calls, cut out of its TypeScript, read as Lua.
PAGE_MESSAGES = grep -ohzP '\bsay(\(|_in\(\s*"[^"]*",)\s*"([^"\\]|\\.)*"' \
  $(sort $(call files_under,lua/web/src,%.ts %.tsx)) | sed -z 's/$$/)/' | tr '\0' '\n'
CALLS := say plural:1,2 say_in:1c,2 plural_in:1c,2,3
EXTRACT = $(PAGE_MESSAGES) | LC_ALL=C xgettext --language=Lua --from-code=UTF-8 --keyword \
  --keyword=term:1c,2,2t --keyword=term:1c,2,3,3t \
  $(foreach name,$(CALLS),--keyword=$(name) --keyword=message.$(name)) \
  --add-comments=Translators: --add-location=file --no-wrap --package-name=Tyche --foreign-user --output=- \
  $(sort $(call files_under,lua/tyche,%.lua)) - | \
  sed -e '/^\#:/s|[^ ]*standard input[^ ]*|lua/web/src|' \
  -e '1,/^msgid ""$$/{/^\#/d}' -e '/^"POT-Creation-Date/d' -e '/^\#, .*lua-format$$/d' -e 's/charset=CHARSET/charset=UTF-8/'

.PHONY: languages lint-languages

languages: $(BUILD)/tyche $(BUILD)/tyche.so
	@$(EXTRACT) > $(TEMPLATE)
	@for catalog in $(CATALOGS); do \
	  msgmerge --quiet --no-wrap --no-location --previous $$catalog $(TEMPLATE) | \
	    msgattrib --no-wrap --no-obsolete --output-file=$$catalog.new && mv $$catalog.new $$catalog && \
	  msgfmt --statistics --verbose --output-file=/dev/null $$catalog || exit 1; \
	  $(BUILD)/tyche translate data --lang $$(basename $$catalog .po) || exit 1; \
	done

lint: lint-languages

lint-languages:
	@$(EXTRACT) | cmp -s - $(TEMPLATE) || { echo "$(TEMPLATE) is out of date; run make languages"; exit 1; }
	@for catalog in $(CATALOGS) $(wildcard data/lang/*.po mods/*/lang/*.po); do \
	  msgfmt --check --output-file=/dev/null $$catalog || exit 1; \
	done
	@for catalog in $(CATALOGS); do msgcmp $$catalog $(TEMPLATE) || exit 1; done
