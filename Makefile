# A front for CMake that first installs what is missing.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
PYTHON = build/python/tools/bin/python
NODE = PATH="$(CURDIR)/build/node/bin:$$PATH" node
MAKEFLAGS += --no-print-directory

.PHONY: all run install package js tarball web python test sanitize test-arm fuzz lint
.PHONY: bench bench-web bench-python weights clean new-node
.NOTPARALLEL:

all:
	@scripts/setup build
	@cmake --preset default --log-level=WARNING $(CMAKE_FLAGS) >/dev/null
	@cmake --build build -j $(JOBS) --target products

run: all
	@scripts/demo build

install: all
	@cmake --install build --prefix "$(PREFIX)"

package: all tarball python
	@scripts/setup package
	@cpack --config build/CPackConfig.cmake

js: node_modules
	@cmake -S apps/wasm -B build/wasm --toolchain toolchain.cmake --no-warn-unused-cli --log-level=WARNING $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/wasm -j $(JOBS)
	@node js/tools/bundle.js build/wasm/engine.wasm build/js

tarball: js
	@node js/tools/pack.js build/js build/packages

web: js
	@node web/build.js build/js/samotnik.js build/web/index.html

# The wheel, and a copy of what it installs, for the tests.
python:
	@scripts/setup build
	@scripts/setup-python "$(CURDIR)/build/python/tools"
	@rm -rf build/packages/samotnik-*.whl build/python/site
	@CMAKE_ARGS="$(CMAKE_FLAGS)" CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) $(PYTHON) -m pip wheel --quiet \
		--no-index --no-build-isolation -Cbuild-dir=build/python/cmake -w build/packages .
	@$(PYTHON) -m zipfile --extract build/packages/samotnik-*.whl build/python/site

node_modules: package-lock.json FORCE
	@scripts/setup build web
	@[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

FORCE:

new-node:
	@scripts/setup build web
	@scripts/setup-node "$(CURDIR)/build/node"

test: new-node web tarball python
	@scripts/setup build test web package
	@$(call build_and_test,default,build)
	@$(WITH_PACKAGE) -m pytest
	@$(NODE) --test --test-concurrency=2 tests/js/*.test.js tests/web/*.test.js

sanitize:
	@scripts/setup build test
	@$(call build_and_test,address,build/address)
	@$(call build_and_test,thread,build/thread)

test-arm:
	@scripts/setup build arm
	@$(call build_and_test,arm,build/arm)

fuzz: all
	@scripts/setup build test fuzz
	@cmake --preset fuzz $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/fuzz -j $(JOBS) --target fuzz
	@scripts/fuzz build $(SECONDS_EACH)

lint: js python
	@scripts/setup build test lint
	@cmake --preset default >/dev/null
	@scripts/lint

bench: all
	@cmake --build build -j $(JOBS) --target samotnik-bench
	@build/bench/samotnik-bench build/samotnik $(ONLY)
	@[ -n "$(ONLY)" ] || $(MAKE) bench-web bench-python

bench-web: new-node web
	@$(NODE) bench/page.js

bench-python: all python
	@$(WITH_PACKAGE) bench/python.py build/samotnik

weights: all
	@cmake --build build -j $(JOBS) --target samotnik-learn
	@build/samotnik-learn >build/learned.c
	@mv build/learned.c src/slide/beam/learned.c

clean:
	rm -rf build

WITH_PACKAGE = PYTHONPATH="$(CURDIR)/build/python/site" PYTHONDONTWRITEBYTECODE=1 $(PYTHON)

# The arguments are a preset and its folder.
build_and_test = cmake --preset $(1) $(CMAKE_FLAGS) >/dev/null && \
	cmake --build $(2) -j $(JOBS) && ctest --preset $(1) -j $(JOBS) --no-tests=error
