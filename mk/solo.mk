# Benchmarks of the solo strategies. TWANVL is the path of twanvl/snake's binary.

BENCHMARKS += bench-safe-eat bench-classics bench-audit bench-deadline bench-walls

.PHONY: bench-safe-eat bench-classics bench-audit bench-deadline bench-walls

bench-safe-eat: $(BUILD)/tests/bench/safe_eat
	@$< $(TWANVL)

bench-classics bench-audit bench-deadline bench-walls: bench-%: $(BUILD)/tests/bench/%
	@$<
