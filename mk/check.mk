# `make test` and `make lint`. Other fragments may add to TESTS and LINTS.

TESTS += test-unit test-e2e
LINTS += lint-format lint-tidy lint-gcc lint-clang lint-shell lint-python

PYTEST = OURO=$(abspath $(BUILD)/ouro) $(PYTHON) -m pytest -q
# Files that match a pattern, committed or not, less those that git ignores.
checked = $(wildcard $(shell git ls-files --cached --others --exclude-standard $(1)))
C_OBJECTS := $(call objects,src tests tools examples)

.PHONY: test lint objects $(TESTS) $(LINTS)

test:
	@$(PACKAGES) install build test
	@$(MAKE) -s $(PARALLEL) all $(UNIT_TESTS) build/venv/installed
	@$(MAKE) --no-print-directory $(TESTS)

test-e2e: all build/venv/installed
	$(PYTEST) tests/e2e $(PYTEST_ARGS)

lint:
	@$(PACKAGES) install build test lint
	@$(MAKE) -s -k $(PARALLEL) $(LINTS)

lint-format:
	clang-format --dry-run --Werror $(call checked,'*.[ch]')

lint-tidy: $(C_OBJECTS:.o=.tidy)

# The object file stands for every header that the source includes.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	clang-tidy --quiet $< -- -std=c11 $(OURO_CPPFLAGS) -fno-caret-diagnostics
	@touch $@

objects: $(C_OBJECTS)

# gcc finds some faults only while it optimises; clang's warnings need no optimiser.
lint-gcc:
	$(MAKE) objects WERROR=1 CC=gcc CFLAGS=-O2 BUILD=build/lint-gcc

lint-clang:
	$(MAKE) objects WERROR=1 CC=clang CFLAGS=-O0 BUILD=build/lint-clang

lint-shell:
	shellcheck --external-sources .ci/run $(call checked,'*.sh')

TYPED_PYTHON = $(filter-out tests/% clients/python/bench/%,$(call checked,'*.py'))

lint-python: build/venv/installed
	$(PYTHON) -m ruff check --quiet .
	$(PYTHON) -m ruff format --quiet --diff .
	$(PYTHON) -m mypy --strict $(TYPED_PYTHON)
