PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python

# Without bytecode, each process that a test starts would compile pandas and scikit-learn from source.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint api kernels viewer lock oldest newest

demo: .venv/.demo
	$(BIN)/python examples/demo.py demo
	$(BIN)/veridim evaluate demo/data.csv demo/umap.csv --labels part -o demo/report.html
	@echo "Open demo/islands.png and demo/report.html."

test: .venv/.everything
	$(BIN)/python -m pytest -n 2 --dist loadfile

lint: .venv/.everything
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

api: .venv/.everything
	$(BIN)/python -m tests.docs.api_page
	$(BIN)/python -m tests.measures.test_table

kernels: .venv/.everything
	$(BIN)/python -m tests.evaluation.kernel_list

viewer:
	cd viewer && npm ci && npm run check && npm run build

oldest newest: $(BIN)/uv
	.ci/check-install $@

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet pyproject.toml --extra all --group dev --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "uv>=0.8"

.venv/.demo: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --constraints requirements.lock --editable ".[umap,plots]"
	touch $@

.venv/.everything: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --requirements requirements.lock --editable .
	touch $@
