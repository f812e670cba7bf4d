# The planner's benchmarks and tuner. TWANVL is the path of twanvl/snake's binary.

PLANNER_BENCHMARKS := $(addprefix bench-planner-,moves wins takeover speed)
BENCHMARKS += $(PLANNER_BENCHMARKS)

.PHONY: $(PLANNER_BENCHMARKS) tune-planner

$(PLANNER_BENCHMARKS): bench-planner-%: $(BUILD)/tests/bench/planner
	@$< $* $(TWANVL)

tune-planner: $(BUILD)/tools/tune_planner
	$< 70 > $(BUILD)/weights.inc
	mv $(BUILD)/weights.inc src/solo/planner/weights.inc
