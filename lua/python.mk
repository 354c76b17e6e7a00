# The Python package of lua/python; see docs/gymnasium.md. These need a PYTHON with pip, gymnasium and numpy.
#
# make test-python  installs it in the build folder with pip, and tests it there; also needs pytest
# make lint-python  its format, style and types; also needs ruff and mypy

PYTHON ?= python3
PYTHON_SITE = $(abspath $(BUILD))/python
PYTHON_FILES := $(call files_under,lua/python,%.py) $(wildcard docs/examples/*.py tests/bench/*.py)
WITH_PACKAGE = PYTHONPATH='$(PYTHON_SITE)' PYTHONDONTWRITEBYTECODE=1 $(PYTHON)
RUFF = RUFF_NO_CACHE=true $(PYTHON) -m ruff --config lua/python/pyproject.toml

.PHONY: python-engine python-site test-python lint-python

# What setup.py puts inside the package, which it gives as PREFIX.
python-engine:
	@lua/tools/need build play library
	@$(MAKE) -s $(LUA_SOURCE)/lapi.c
	@$(MAKE) $(JOBS) install-library install-modules

python-site:
	@rm -rf '$(PYTHON_SITE)'
	+@$(PYTHON) -m pip install --quiet --root-user-action=ignore --no-deps --no-build-isolation \
	  --target '$(PYTHON_SITE)' ./lua/python

test-python: python-site
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && TYCHE_HOME="$$scratch" XDG_CACHE_HOME= \
	  $(WITH_PACKAGE) -m pytest --quiet -p no:cacheprovider tests/python

lint-python:
	@$(RUFF) format --quiet --diff $(PYTHON_FILES) tests/python
	@$(RUFF) check --quiet $(PYTHON_FILES) tests/python
	@MYPYPATH=lua/python $(PYTHON) -m mypy --config-file lua/python/pyproject.toml --cache-dir $(BUILD)/mypy \
	  $(filter-out %/setup.py,$(PYTHON_FILES))
