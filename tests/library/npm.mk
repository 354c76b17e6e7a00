# make test-npm  installs the npm package in a scratch folder, and plays a run from TypeScript

.PHONY: test-npm npm-client

test-npm: npm
	@lua/web/node_modules/.bin/prettier --config lua/web/.prettierrc.json --check --log-level warn lua/npm tests/library/*.mts
	@$(MAKE) npm-client

npm-client:
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && cp tests/library/client.mts "$$scratch" && \
	  npm install --silent --offline --prefix "$$scratch" $(abspath $(BUILD))/tyche-engine-$(VERSION).tgz && \
	  $(TSC) --typeRoots lua/web/node_modules/@types --types node --skipLibCheck "$$scratch/client.mts" && \
	  TYCHE_HOME="$$scratch" node "$$scratch/client.mjs" $(BUILD)/tyche
	@echo "The npm package gives the native build's replies."
