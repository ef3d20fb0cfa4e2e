PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
TEST_MODELS := COLLOCANT_MODELS_DIR=$(CURDIR)/.test-models COLLOCANT_DOWNLOAD_FROM=conda-forge

.PHONY: serve test test-long test-models evaluate lint bench openapi

serve: .venv/installed  ## Set up and start the service
	@$(BIN)/collocant serve --host $(HOST) --port $(PORT)

test: test-models clients/typescript/node_modules  ## Set up and run the tests, on every core
	$(BIN)/pytest -m "not long" --numprocesses auto --dist loadfile

test-long: test-models clients/typescript/node_modules  ## Run the long trials: crashes, clusters, editors, most browser flows and the real language model
	$(BIN)/pytest -m long

test-models: .venv/installed-dev
	$(TEST_MODELS) $(BIN)/collocant models install --parser-only en fr es de

evaluate: .venv/installed-dev  ## Score the quality; ARGS goes to `python -m evaluation`, see docs/evaluation.md
	$(TEST_MODELS) $(BIN)/collocant models install en fr es it de pt nl
	$(TEST_MODELS) COLLOCANT_DATA_DIR=$(CURDIR)/.evaluation-data $(BIN)/python -m evaluation $(ARGS)

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run lint

bench: .venv/installed-dev  ## Time every path beside its peer; DATA names the folder of public data
	$(if $(DATA),,$(error Name the data folder, as in `make bench DATA=folder`; see docs/figures.md))
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[bench]'
	$(BIN)/python -m benchmarks --data $(DATA)

openapi: .venv/installed-dev clients/typescript/node_modules  ## Write openapi.yaml and the clients' types from the schemas
	$(BIN)/collocant openapi > openapi.yaml
	PATH="$(CURDIR)/$(BIN):$$PATH" clients/generate

# Without Node, the tests that need it are skipped.
node_modules clients/typescript/node_modules: %node_modules: %package.json
	if command -v npm >/dev/null; then npm install --no-audit --no-fund --prefix ./$* && touch $@; fi

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Collocant needs Python 3.11 to 3.14: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --constraint constraints.txt --editable '.[dev]' --editable clients/python
	@touch $@ .venv/installed
