PYTHON ?= python3
BIN := .venv/bin

# The tests start hundreds of processes. Without cached bytecode, each would compile its imports anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test site-test browsers lint lowest wheel bench pictures

run: .venv/run
	$(BIN)/python app.py $(ARGS)

quick: .venv/dev
	node --test tests/js
	QUICK=1 $(BIN)/pytest -q -n auto --dist worksteal -m "not slow and not course_data" --ignore tests/browser --ignore tests/tour $(ARGS)

test: .venv/dev
	node --test tests/js
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest -q -n auto --dist worksteal --ignore tests/tour --ignore tests/browser/test_site.py $(ARGS)

# In one process, so that the site is built once and the tests share one Pyodide.
site-test: .venv/dev
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest -q tests/browser --transport=site -m site $(ARGS)

browsers: .venv/dev
	xvfb-run -a -s "-screen 0 1400x900x24" $(BIN)/pytest -q tests/tour $(ARGS)

lint: .venv/dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc --checkJs
	node tests/compat/lint.js

lowest wheel: .venv/dev
	+.ci/$@

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/dev
	$(BIN)/python -m docs.record

.venv/run: requirements.txt
	@$(PYTHON) -B -c 'import perceptron' || { echo 'Name a newer one, as in: make run PYTHON=python3.12'; exit 1; }
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev: .venv/run pyproject.toml
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

node_modules: package-lock.json
	npm ci
	touch $@
