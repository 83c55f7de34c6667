# Each target sets up all that it needs, given Python 3.11 or later.
PYTHON ?= python3
unexport PYTHONPATH

# A stamp is named for the contents that it was made from, so nothing is redone until they change.
checksum = $(shell find $(1) -type f ! -name '*.pyc' | sort | xargs cksum | cksum | cut -d ' ' -f 1)
PINS := $(call checksum,pyproject.toml constraints.txt)
SOURCE := $(call checksum,pyproject.toml constraints.txt setup.py src/wowtcg)
INSTALL := -m pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt
DEV := .venv-dev/bin/python

.PHONY: run test lint bench

run: .venv/made-$(SOURCE)
	@.venv/bin/python -m wowtcg $(ARGS)

test: .venv-dev/made-$(PINS)
	$(DEV) -m pytest -q -n auto -m "not slow" $(ARGS)

lint: .venv-dev/made-$(PINS)
	$(DEV) -m ruff check
	$(DEV) -m ruff format --check
	$(DEV) -m mypy
	.venv-dev/bin/lint-imports --no-cache
	$(DEV) tools/locales.py --check
	$(DEV) tools/browser_types.py --check

bench: .venv-bench/made-$(SOURCE)
	.venv-bench/bin/python -m benchmarks $(ARGS)

.venv-bench/made-$(SOURCE): EXTRAS := [dev,dask,env]
.venv/made-$(SOURCE) .venv-bench/made-$(SOURCE):
	$(prepare)
	@echo "Installing the libraries and compiling the engine. This takes a minute or two, and only after a change."
	@echo "正在安装依赖库并编译引擎，需要一两分钟；仅在首次运行或代码改动后进行。"
	@$(@D)/bin/python $(INSTALL) ".$(EXTRAS)"
	@$(@D)/bin/python -m compileall -qq -j 0 $(@D)/lib # on every core, unlike pip
	@$(@D)/bin/python -m wowtcg --version
	@touch $@

.venv-dev/made-$(PINS):
	$(prepare)
	@echo "Installing the libraries and the development tools."
	@WOWTCG_COMPILE=no $(DEV) $(INSTALL) --editable ".[dev,dask,env]"
	@touch $@

# The launcher in bin/ is made last, and names the folder: an environment that is half made or was moved fails here.
define prepare
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "wowtcg needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")'
	@$(@D)/bin/pip --version >/dev/null 2>&1 || { echo "Making a Python environment in $(@D)."; $(PYTHON) -m venv --clear $(@D); }
	@rm -f $(@D)/made-*
endef
