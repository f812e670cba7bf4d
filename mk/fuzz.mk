# `make fuzz` runs each libFuzzer target of tests/fuzz under ASan and UBSan for FUZZ_SECONDS.
# FUZZERS picks some. What they learn, and any input that fails, stays in build/fuzz.

FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SECONDS ?= 3
FUZZ := build/fuzz

.PHONY: fuzz fuzzers
fuzzers:
	@$(PACKAGES) install build lint
	@$(MAKE) -s $(PARALLEL) CC=clang BUILD=$(FUZZ) SANITIZE=fuzzer-no-link,address,undefined \
		CFLAGS="-O1 -g -Wno-pass-failed" $(FUZZERS:%=$(FUZZ)/%.fuzzer)

$(BUILD)/%.fuzzer: $(BUILD)/tests/fuzz/%.o $(call objects,src/wire) $(BUILD)/libouro.a
	$(LINK) -fsanitize=fuzzer $^ $(OURO_LDLIBS) -o $@

fuzz: $(FUZZERS:%=fuzz-%)

fuzz-%: fuzzers $(FUZZ)/examples
	@mkdir -p $(FUZZ)/corpus/$*
	$(FUZZ)/$*.fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_funcs=0 \
		-print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix=$(FUZZ)/$*- \
		$(FUZZ)/corpus/$* $(or $(wildcard tests/fuzz/seeds/$*),$(FUZZ)/examples)

$(FUZZ)/examples: protocol/examples.jsonl
	rm -rf $@ && mkdir -p $@
	sed 's/.*"request"://; s/,"expect":.*//' $< | split -l 1 - $@/
