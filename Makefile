# Needs only Python 3.10+ and make. Everything is installed into $(VENV), at the versions in requirements.lock.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench reader install lock clean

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

# Fine-tunes the reader, which takes about two hours on two cores: see docs/model.md. The settings of the allocator and
# of oneDNN keep PyTorch from making its kernels and buffers again at each step.
SOURCES ?= ../shared
reader: install
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement training/reader/requirements.txt
	ONEDNN_PRIMITIVE_CACHE_CAPACITY=20000 MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_TRIM_THRESHOLD_=4000000000 \
		$(BIN)/python training/reader/build.py $(SOURCES) $(ARGS)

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
