# Test, benchmark and tool programs: tests/unit/x.c becomes $(BUILD)/tests/unit/x.

programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))
UNIT_TESTS := $(call programs,tests/unit/*.c)
DEV_PROGRAMS := $(UNIT_TESTS) $(call programs,tests/bench/*.c tools/*.c)

$(BUILD)/support.a: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))

$(DEV_PROGRAMS): %: %.o $(BUILD)/support.a $(BUILD)/program.a $(BUILD)/libouro.a
	$(LINK) $^ $(OURO_LDLIBS) $(shell pkg-config --libs cmocka) -o $@

.PHONY: test-unit
test-unit: $(UNIT_TESTS:=.run)

%.run: %
	$<
