# An older Go fetches this one, whose SIMD experiment covers WebAssembly.
export GOTOOLCHAIN := go1.27.3

PORT ?= 8080
WASM := GOOS=js GOARCH=wasm GOEXPERIMENT=simd
GO_WASM_DIR = $(shell GOTOOLCHAIN=$(GOTOOLCHAIN) go env GOROOT)/lib/wasm
LINTER := bin/golangci-lint

.PHONY: serve build test lint test-go test-browser bench docs

serve:
	go run ./scripts/site -serve $(PORT)

build:
	go run ./scripts/site
	go build -trimpath -o bin/replay ./scripts/replay

test: lint test-go test-browser

lint: $(LINTER) web/node_modules
	$(LINTER) run
	$(WASM) $(LINTER) run
	cd web && npx biome ci --error-on-warnings . && npx tsc

# The WebAssembly runs hold the SIMD kernels to the same tests and the same digests.
test-go: export RAPID_SEED ?= 1
test-go: export RAPID_NOFAILFILE := true
test-go:
	go test ./...
	$(WASM) go test -exec "$(GO_WASM_DIR)/go_js_wasm_exec" ./core/kernel ./core/hopfield ./core/walsh
	$(WASM) go test -exec "$(GO_WASM_DIR)/go_js_wasm_exec" ./core/lab/labs -run Golden

test-browser: build web/node_modules
	cd web && npx playwright test

bench: build web/node_modules
	$(WASM) go build -o bin/bench.wasm ./scripts/bench
	go build -o bin/site ./scripts/site
	install -m 644 "$(GO_WASM_DIR)/wasm_exec.js" bin/
	node web/bench/main.js "$(ONLY)"

docs:
	go run ./scripts/reference > docs/parameters.md
	go run ./scripts/replay -svg slice 'lab=cavity&k=1&start=hebb&experiment=add' > docs/cavity-1a.svg
	go run ./scripts/replay -svg slice 'lab=cavity&n=150&alpha=0.6&experiment=add&example=3&seed=10' > docs/cavity-1b.svg
	go run ./scripts/replay -svg fields 'lab=cavity' > docs/cavity-2.svg
	go run ./scripts/replay -svg theory 'lab=cavity' > docs/cavity-3.svg

$(LINTER):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

web/node_modules: web/package-lock.json
	cd web && npm ci
	touch $@
