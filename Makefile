PYTHON ?= python3

.PHONY: demo test lint benchmarks

demo: .venv-demo/ready
	.venv-demo/bin/filippine solve examples/mojibake.txt

test: .venv-test/ready
	.venv-test/bin/python -m pytest

lint: .venv-dev/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports

benchmarks: .venv-dev/ready
	.venv-dev/bin/python -m benchmarks $(ARGS)

EXTRAS_test = [test]
EXTRAS_dev = [all,lint,bench]

.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable ".$(EXTRAS_$*)"
	touch $@
