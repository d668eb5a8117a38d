# The targets are in make.py, which Windows runs by itself: make test ARGS="-x tests/rules"
PYTHON ?= python3
TARGETS := $(or $(MAKECMDGOALS),play)

.PHONY: $(TARGETS)
.NOTPARALLEL:
$(TARGETS):
	@$(PYTHON) make.py $@ $(ARGS)
