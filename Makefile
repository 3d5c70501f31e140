# Needs only Python 3.10+ and make. Everything is installed into $(VENV), at the versions in requirements.lock.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench install lock clean

demo: $(VENV)/.base
	@$(BIN)/whichone chat

test: install
	$(BIN)/python -m pytest -q

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# `make bench ARGS="commands dialogs"` runs only those sections.
bench: install
	$(BIN)/python -m benchmarks $(ARGS)

install: $(VENV)/.dev

# Run this after changing the dependencies in pyproject.toml. `make lock UPGRADE=--upgrade` also moves the other pins.
lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.10 --all-extras --no-annotate $(UPGRADE) \
		--custom-compile-command "make lock" pyproject.toml --output-file requirements.lock

clean:
	rm -rf $(VENV) build dist

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "whichone needs Python 3.10 or newer")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv

$(VENV)/.base: EXTRAS :=
$(VENV)/.dev: EXTRAS := [dev]
$(VENV)/.base $(VENV)/.dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock --editable ".$(EXTRAS)"
	@touch $@
