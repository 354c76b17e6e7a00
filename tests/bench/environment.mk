# make bench-environment  the part of make bench that measures docs/gymnasium.md's figure

.PHONY: bench-environment

bench: bench-environment

bench-environment:
	@if $(PYTHON) -c 'import gymnasium, numpy' 2>/dev/null; then \
	  $(MAKE) -s python-site && $(WITH_PACKAGE) tests/bench/environment.py; \
	else echo 'steps a second from Python: NOT MEASURED; give a PYTHON that has gymnasium and numpy'; fi
