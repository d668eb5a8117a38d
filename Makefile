# Each target sets up what it needs in .venv, from nothing but Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml wordstats/engine/_kernel.c
# The tests start many processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint bench soak docs

play: .venv/.play
	@$(BIN)/wordstats

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python -m benchmarks $(ARGS)

# 67 rounds each of play, import and migration.
soak: .venv/.test
	WORDSTATS_KILL_ROUNDS=67 $(BIN)/pytest -n auto tests/reliability/test_kill.py

# The diagrams need PlantUML and Graphviz, and the screenshots Chromium and the DejaVu fonts.
docs: .venv/.test
	$(BIN)/python -m tools.command_reference > docs/commands.md
	$(BIN)/python -m tools.screenshots
	plantuml -tsvg -nometadata docs/uml/*.puml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"wordstats needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.play: $(SOURCES) | $(BIN)/pip
	@echo "Installing wordstats in .venv (only once)..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.test .venv/.dev: .venv/.%: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.play
