# make generate  rewrites the definitions for editors, the reference's tables and the cookbook's page

.PHONY: generate

generate: all
	@echo 'require("tyche.authoring.generate").write()' | $(BUILD)/tyche run -
