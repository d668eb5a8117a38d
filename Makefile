# Each target sets up what it needs in .venv, from nothing but Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml wordstats/engine/_kernel.c wordstats/lexicon/_builder.c $(wildcard wordstats/engine/kernel/*.h)
# The tests start many processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

JS_BIN := tools/js/node_modules/.bin
# Not the one in JS_BIN, which may be that of the older TypeScript that ESLint asks for types.
TSC := node tools/js/node_modules/typescript/bin/tsc
BIOME := --config-path tools/js wordstats/web/static/js tests/js

.PHONY: play test test-js test-windows lint lint-js format bench soak docs

play: .venv/.play
	@$(BIN)/wordstats

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

# `make test` runs these too, if Node is installed.
test-js:
	node --test tests/js/*.test.js

# On Python for Windows, under Wine: see docs/windows.md.
test-windows: | $(BIN)/pip
	$(BIN)/python -m tools.wine -m pytest $(ARGS)

lint: .venv/.dev lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: tools/js/node_modules/.installed
	$(TSC) --project tools/js
	$(JS_BIN)/biome check --error-on-warnings $(BIOME)
	cd tools/js && node_modules/.bin/biome check --error-on-warnings *.js
	$(JS_BIN)/eslint --config tools/js/eslint.config.js wordstats/web/static/js
	$(JS_BIN)/stylelint --config tools/js/stylelint.config.js 'wordstats/{web,paper}/**/*.{css,html}'

format: .venv/.dev tools/js/node_modules/.installed
	$(BIN)/ruff format .
	$(JS_BIN)/biome check --write $(BIOME)
	cd tools/js && node_modules/.bin/biome check --write *.js

bench: .venv/.test
	$(BIN)/python -m benchmarks $(ARGS)

# 67 kills each of play, import and migration; 3,000 mutated exports; 60 stories of syncing,
# and 60 of a class coming and going.
soak: .venv/.test
	WORDSTATS_KILL_ROUNDS=67 $(BIN)/pytest -n auto tests/store/test_kill.py
	WORDSTATS_MUTATION_ROUNDS=100 $(BIN)/pytest -n auto tests/store/test_mutated_exports.py
	WORDSTATS_SYNC_STORIES=60 $(BIN)/pytest -n auto tests/store/test_syncing_at_random.py
	WORDSTATS_ROOM_RUNS=60 $(BIN)/pytest -n auto tests/web/test_room_properties.py

# The diagrams need PlantUML and Graphviz, and the screenshots Chromium and the DejaVu fonts.
docs: .venv/.test
	$(BIN)/python -m tools.command_reference > docs/commands.md
	$(BIN)/python -m tools.screenshots
	plantuml -tsvg -nometadata docs/uml/*.puml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"wordstats needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

tools/js/node_modules/.installed: tools/js/package.json
	@command -v npm >/dev/null || { echo "Checking the JavaScript needs Node 20 or newer, with npm." >&2; exit 1; }
	cd tools/js && npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@

.venv/.play: $(SOURCES) | $(BIN)/pip
	@echo "Installing wordstats in .venv (only once)..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.test .venv/.dev: .venv/.%: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.play
