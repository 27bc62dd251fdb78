# Needs only Python 3.11 or newer, git and make. Each target installs what it uses into .venv.
PYTHON ?= python3
BIN := .venv/bin
CORE_TESTS := tests/rules tests/engine tests/perspective tests/formats tests/svg

.PHONY: demo web test slow docs schema bench bench-pgx mutants

demo: .venv/.core  ## Watch a whole match
	@$(BIN)/python examples/demo.py

web: .venv/.web  ## Serve a table for friends
	$(BIN)/python -m examples.web $(ARGS)

test: .venv/.dev docs  ## Run every check but the slow ones
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow" $(CORE_TESTS) --cov
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow" $(addprefix --ignore=,$(CORE_TESTS))

slow: .venv/.dev  ## Run the slow proofs, enumerations and samples
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

docs: .venv/.docs  ## Build the manual into site/
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

schema: .venv/.core  ## Write the JSON Schema again, after a change to a shape
	$(BIN)/python -m jantrick._formats.json.schema > src/jantrick/schemas/jantrick.schema.json

bench: .venv/.dev .venv/.bench  ## Measure speed
	for name in moves simulation claims analysis batch tables web; do \
		$(BIN)/python -m benchmarks.$$name || exit; done

bench-pgx: .venv/.dev .venv/.pgx  ## Measure batches against pgx, which installs JAX
	$(BIN)/python -m benchmarks.batch_pgx

mutants: .venv/.dev .venv/.mutants  ## Check that the tests notice changes to the source
	NUMBA_DISABLE_JIT=1 $(BIN)/mutmut run
	$(BIN)/python -m tests.mutation.report

.venv/.core: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# One stamp for each dependency group of pyproject.toml.
.venv/.%: .venv/.core
	$(BIN)/python -m pip install --quiet --group $*
	@touch $@

.venv/.dev: .venv/.core
	$(BIN)/python -m pip install --quiet --editable ".[cli,testing,sim,proof]" --group dev
	@touch $@
