PYTHON ?= python3
WITHOUT_BROWSER = --numprocesses auto --dist worksteal -m "not browser"
QUIET = --quiet --disable-pip-version-check
# The tests and benchmarks start many processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test-model test-scan demo studio test test-quick test-newest lock lint lint-browser benchmarks

demo: .venv-demo/ready
	.venv-demo/bin/filippine solve examples/mojibake.txt

FOLDER ?= puzzles

studio: .venv-studio/ready
	.venv-studio/bin/filippine studio "$(FOLDER)" $(ARGS)

test: .venv-test/ready
	.venv-test/bin/python -m pytest

test-quick: .venv-test/ready
	FILIPPINE_EXAMPLES=25 .venv-test/bin/python -m pytest $(WITHOUT_BROWSER)

# New releases of the dependencies, which users get, against the tests that need no browser.
test-newest: .venv-newest/ready
	.venv-newest/bin/python -m pip install $(QUIET) --upgrade --upgrade-strategy eager --editable ".[test]"
	.venv-newest/bin/python -m pytest $(WITHOUT_BROWSER)

# Renews the locked versions, for every platform and every Python from 3.11.
lock:
	$(PYTHON) -m venv .venv-lock
	.venv-lock/bin/python -m pip install $(QUIET) --upgrade uv
	.venv-lock/bin/uv pip compile pyproject.toml --quiet --upgrade --universal --python-version 3.11 \
		--extra test --extra lint --extra bench --no-annotate --custom-compile-command "make lock" \
		--output-file constraints.txt

test-model: .venv-model/ready
	FILIPPINE_TEST_MODEL=1 .venv-model/bin/python -m pytest tests/guessing/test_real_model.py

test-scan: .venv-scan/ready
	FILIPPINE_REQUIRE_SCAN=1 .venv-scan/bin/python -m pytest tests/scanning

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

EXTRAS_studio = [all,scan]
EXTRAS_test = [test]
EXTRAS_dev = [all,lint,bench]

.venv-test/ready .venv-dev/ready: constraints.txt
.venv-test/ready .venv-dev/ready: LOCKED = --constraint constraints.txt

.venv-model/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install $(QUIET) --editable ".[meaning]" pytest hypothesis
	touch $@

.venv-scan/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install $(QUIET) --no-compile --editable ".[scan,print,words]" pytest hypothesis
	touch $@

.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install $(QUIET) $(LOCKED) --editable ".$(EXTRAS_$*)"
	touch $@
