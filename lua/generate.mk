# make generate  rewrites the definitions for editors and the reference's tables, after the schema changes

.PHONY: generate

generate: all
	@echo 'require("tyche.authoring.generate").write()' | $(BUILD)/tyche run -
