# The server's benchmarks. STARTER is the loopback URL of Battlesnake's Go starter snake, and
# BATTLESNAKE the path of the official CLI. `make soak` takes ten minutes, so it stands apart.

BENCHMARKS += bench-throughput bench-latency bench-interfaces bench-official
SIDES ?= 10 30 100 256
SOAK_SECONDS ?= 600

.PHONY: test-threads bench-throughput bench-latency bench-interfaces bench-official soak

# The server's own tests, under ThreadSanitizer.
test-threads: build/venv/installed
	@$(MAKE) -s $(PARALLEL) SANITIZE=thread build/thread/ouro
	OURO=$(abspath build/thread/ouro) $(PYTHON) -m pytest -q \
		$(patsubst %,tests/e2e/test_%.py,protocol serve http load)

bench-throughput: $(BUILD)/tests/bench/throughput $(BUILD)/ouro
	@OURO=$(BUILD)/ouro $< $(STARTER)

bench-latency: $(BUILD)/tests/bench/latency $(BUILD)/ouro
	@OURO=$(BUILD)/ouro $<

bench-interfaces: $(BUILD)/tests/bench/interfaces $(BUILD)/ouro
	@OURO=$(BUILD)/ouro $< $(SIDES)

bench-official: $(BUILD)/ouro
	@OURO=$< PYTHONPATH=tests/e2e python3 tests/bench/official.py $(BATTLESNAKE)

soak: $(BUILD)/ouro
	@OURO=$< PYTHONPATH=tests/e2e python3 tests/bench/soak.py $(SOAK_SECONDS)
