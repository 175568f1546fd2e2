PYTHON ?= python3

.PHONY: test-model demo studio test lint lint-browser benchmarks

demo: .venv-demo/ready
	.venv-demo/bin/filippine solve examples/mojibake.txt

FOLDER ?= puzzles

studio: .venv-studio/ready
	.venv-studio/bin/filippine studio "$(FOLDER)" $(ARGS)

test: .venv-test/ready
	.venv-test/bin/python -m pytest

test-model: .venv-model/ready
	FILIPPINE_TEST_MODEL=1 .venv-model/bin/python -m pytest tests/guessing/test_real_model.py

lint: .venv-dev/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports

lint-browser: node_modules/ready
	npm run --silent lint

benchmarks: .venv-dev/ready
	.venv-dev/bin/python -m benchmarks $(ARGS)

node_modules/ready: package-lock.json
	npm ci --ignore-scripts
	touch $@

EXTRAS_studio = [all]
EXTRAS_test = [test]
EXTRAS_dev = [all,lint,bench]

# PyTorch comes first and by itself, so that pip takes a CPU build where it is offered one.
.venv-model/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check torch==2.13.0
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".[meaning]" pytest hypothesis
	touch $@

.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".$(EXTRAS_$*)"
	touch $@
