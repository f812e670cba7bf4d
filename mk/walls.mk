BENCHMARKS += bench-walls

.PHONY: bench-walls
bench-walls: $(BUILD)/tests/bench/walls
	@$<
