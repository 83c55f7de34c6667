# Each target sets up all that it needs, given Python 3.11 or later.
PYTHON ?= python3
unexport PYTHONPATH

RUN_IN := $(PYTHON) tools/run_in.py
DEV := $(RUN_IN) .venv-dev

.PHONY: run test lint bench

run:
	@$(RUN_IN) .venv -m wowtcg $(ARGS)

test:
	$(DEV) -m pytest -q -n auto -m "not slow" $(ARGS)

lint:
	$(DEV) -m ruff check
	$(DEV) -m ruff format --check
	$(DEV) -m mypy
	.venv-dev/bin/lint-imports --no-cache
	$(DEV) tools/locales.py --check
	$(DEV) tools/browser_types.py --check

bench:
	$(RUN_IN) .venv-bench -m benchmarks $(ARGS)
