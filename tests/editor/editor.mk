# make lint-editor  the definitions for editors accept good mods and flag bad ones; part of make lint

.PHONY: lint-editor

lint: lint-editor

lint-editor: all
	@LUALS='$(LUALS)' $(MAKE) test-lua SPECS=tests/editor
