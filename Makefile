PYTHON ?= python3
BIN := .venv/bin

.PHONY: build serve rooms test test-all test-engines test-rooms test-oldest test-training lint messages arena bench

build: .venv/runtime
	$(BIN)/sitegen build $(if $(BASE_URL),--base-url '$(BASE_URL)')

serve: .venv/runtime
	$(BIN)/sitegen serve

rooms: .venv/rooms
	$(BIN)/sitegen serve --rooms

test: lint
	@command -v chromium-headless-shell || command -v chromium || command -v chromium-browser \
		|| command -v google-chrome || $(BIN)/playwright install chromium
	$(BIN)/sitegen check --strict
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile $(ARGS)

# Adds WebKit, Firefox, the oldest browsers, PostgreSQL and play in every language.
# docs/testing.md lists what it needs.
test-all: test .venv/node/package.json
	PATH="$$PATH:$(CURDIR)/.venv/gecko/bin" \
		$(BIN)/pytest -q -m 'engines or rooms or languages' -n auto --maxprocesses 3 --dist loadfile $(ARGS)

test-rooms: .venv/test
	$(BIN)/pytest -q -m rooms -n auto --maxprocesses 3 --dist loadfile tests/rooms tests/sitegen/test_rooms_url.py $(ARGS)

test-engines: .venv/test .venv/node/package.json
	PATH="$$PATH:$(CURDIR)/.venv/gecko/bin" \
		$(BIN)/pytest -q -m engines -n auto --maxprocesses 3 --dist loadfile tests/compat tests/engines $(ARGS)

# The generator's tests again, with the oldest release of each dependency that we allow.
test-oldest:
	$(PYTHON) -m venv --clear .venv/oldest
	sed -n '/^dependencies/,/^]/s/^  "\([^>]*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml > .venv/oldest/pins
	.venv/oldest/bin/pip install --quiet --constraint .venv/oldest/pins --editable '.[test]'
	.venv/oldest/bin/sitegen check --strict
	.venv/oldest/bin/pytest -q -n auto tests/sitegen --ignore tests/sitegen/bundle

# The trainers that need Numba, which is large and slow to compile.
test-training: .venv/test
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[train]'
	$(BIN)/pytest -q -m numba tests/training

lint: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

messages: .venv/runtime
	$(BIN)/sitegen messages

arena: .venv/runtime
	$(BIN)/python -m benchmarks.arena $(ARGS)

# Every benchmark runs, even after one has missed a target.
bench: .venv/test
	@status=0; for name in build table visits bots rooms search lighthouse; do \
		$(BIN)/python -m benchmarks.$$name || status=1; done; exit $$status

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/rooms: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[rooms]'
	touch $@ .venv/runtime

.venv/test: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	touch $@ .venv/runtime .venv/rooms

.venv/node/package.json: tests/compat/package.json | $(BIN)/python
	mkdir -p $(@D)
	cp $< $@
	npm install --prefix $(@D) --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel error \
		|| { rm $@; exit 1; }
