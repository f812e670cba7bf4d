# System packages, the Python tools, and `make run`.

PACKAGES := CC='$(firstword $(CC))' scripts/packages.sh
# Compiler flags are looked up as make starts, so whatever follows an install needs a fresh make.
# It uses every core, unless the caller chose a number of jobs.
PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))
CORES := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# A target that uses it depends on build/venv/installed.
PYTHON := build/venv/bin/python

.PHONY: run check-packages

run:
	@$(PACKAGES) install build run
	@$(MAKE) -s $(PARALLEL) $(BUILD)/ouro
	$(BUILD)/ouro serve $(ARGS)

$(LIBRARY_OBJECTS) $(PROGRAM_OBJECTS) $(BUILD)/src/cli/main.o: | check-packages
check-packages:
	@$(PACKAGES) check build

build/venv/installed: tests/requirements.txt
	python3 -m venv build/venv
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-compile -r $<
	@touch $@
