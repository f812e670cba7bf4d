# The clients' tests, linters and benchmark.

# They ask nothing of the server that the end-to-end tests do not.
TESTS += $(if $(SANITIZE),,test-clients)
LINTS += lint-javascript lint-go
BENCHMARKS += bench-clients

JAVASCRIPT_TOOLS := clients/javascript/node_modules/.package-lock.json

.PHONY: test-clients lint-javascript lint-go bench-clients

test-clients: export OURO = $(abspath $(BUILD)/ouro)
test-clients: all
	cd clients/javascript && node --test test/*.test.js
	cd clients/go && go test -count=1 .

$(JAVASCRIPT_TOOLS): clients/javascript/package-lock.json
	cd clients/javascript && npm ci --silent

lint-javascript: $(JAVASCRIPT_TOOLS)
	cd clients/javascript && npm run --silent lint

lint-go:
	cd clients/go && go vet ./... && ! gofmt -d . | grep ^

build/go-driver: $(wildcard clients/go/*.go clients/go/bench/*.go)
	cd clients/go && go build -buildvcs=false -o ../../$@ ./bench

bench-clients: all build/venv/installed build/go-driver
	OURO=$(abspath $(BUILD)/ouro) PYTHONPATH=tests/e2e $(PYTHON) tests/bench/clients.py
