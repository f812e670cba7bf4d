# `make bench` runs every target that a fragment added to BENCHMARKS, one at a time so that none
# disturbs another's timing. `make bench BENCHMARKS=bench-clients` runs only some.

.PHONY: bench

bench:
	@$(PACKAGES) install build test
	@$(MAKE) -s $(PARALLEL) all $(call programs,tests/bench/*.c) build/venv/installed
	@failed=; for name in $(BENCHMARKS); do \
		printf '\n== %s\n' $$name; \
		$(MAKE) -s --no-print-directory $$name || failed="$$failed $$name"; \
	done; \
	[ -z "$$failed" ] || { printf '\nFailed:%s\n' "$$failed" >&2; exit 1; }
