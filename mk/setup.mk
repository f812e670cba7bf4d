# System packages, the Python tools, and `make run`.

PACKAGES := CC='$(firstword $(CC))' scripts/packages.sh
# Compiler flags are looked up as make starts, so whatever follows an install needs a fresh make.
# It uses every core, unless the caller chose a number of jobs.
PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))
CORES := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

VENV := build/venv
PYTHON := $(VENV)/bin/python
PYTHON_TOOLS := $(VENV)/installed

.PHONY: run check-packages

run:
	@$(PACKAGES) install build run
	@$(MAKE) -s $(PARALLEL) $(BUILD)/ouro
	$(BUILD)/ouro serve $(ARGS)

$(LIBRARY_OBJECTS) $(PROGRAM_OBJECTS) $(BUILD)/src/cli/main.o: | check-packages
check-packages:
	@$(PACKAGES) check build

$(PYTHON_TOOLS): tests/requirements.txt
	python3 -m venv $(VENV)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
