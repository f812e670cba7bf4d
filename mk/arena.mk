# The arena's benchmarks, and `make train`, which fits its networks from nothing.

BENCHMARKS += bench-arena bench-rivals
TRAINING := build/train

.PHONY: bench-arena bench-rivals train

bench-arena: $(BUILD)/tests/bench/arena
	@$<

# Rivals are running servers, given by URL. docs/arena.md says how each is set up.
bench-rivals: $(BUILD)/ouro
	@python3 tests/bench/rivals.py $< --shapeshifter '$(SHAPESHIFTER)' --snork '$(SNORK)' \
		--hand-weighted '$(HAND_WEIGHTED)' --shapeshifter-log '$(SHAPESHIFTER_LOG)' $(ARGS)

train: $(BUILD)/tools/selfplay $(TRAINING)/venv/installed
	$(TRAINING)/venv/bin/python -B tools/train.py $< $(TRAINING) src/arena/weights.c

$(TRAINING)/venv/installed: tools/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@
