# Every target sets up what it needs in .venv. `make help` lists them.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --constraint constraints.txt
NODE_TOOLS := node_modules/.package-lock.json

ENGINE_SOURCES := $(wildcard csrc/*.c)
C_FILES := $(shell find csrc tests tools -name '*.[ch]')
# A free-threaded Python cannot load a library that is built for the stable ABI.
LIBRARY := _c$(shell $(or $(wildcard $(BIN)/python),$(PYTHON)) -c 'from sysconfig import \
	get_config_var as get; print(get("EXT_SUFFIX") if get("Py_GIL_DISABLED") else ".abi3.so")')
EXTENSIONS := $(patsubst %/_build.py,%/$(LIBRARY),$(wildcard foxgeese/*/_build.py))
COMPILER := $(shell command -v $(firstword $(CC)))

# Without cached bytecode, each of the many processes that the tests start compiles its imports.
unexport PYTHONDONTWRITEBYTECODE

# A name without a dot or a slash is a task, not a file.
.PHONY: $(shell sed -n 's/^\([a-z -]*\):.*/\1/p' Makefile)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 15

run: .venv/project $(if $(COMPILER),$(EXTENSIONS)) ## serve the game; ARGS go to `foxgeese serve`
	@$(if $(COMPILER),,echo "No C compiler ($(CC)) was found, so the C engine is not built." >&2)
	@exec $(BIN)/foxgeese serve $(ARGS)

watch: build $(NODE_TOOLS) ## the same, and rebuild and restart whenever the page's files change
	@exec node tools/watch.js $(BIN)/foxgeese serve $(ARGS)

build: .venv/project $(EXTENSIONS) ## rebuild the C extensions that changed

PYTEST = FOXGEESE_REQUIRE_C=1 $(BIN)/python -m pytest --dist=worksteal

# Many tests wait for servers and browsers, so even two cores keep three workers busy.
test: build .venv/group-test test-js ## run all tests; ARGS go to pytest
	$(BIN)/python -m tools.browser
	$(BIN)/python -m tools.postgres
	$(PYTEST) --numprocesses=3 $(ARGS)

test-quick: build .venv/group-test test-js ## run the quick tests that need no browser or PostgreSQL
	$(PYTEST) --numprocesses=auto --maxprocesses=4 -m 'not (browser or postgres or slow)' $(ARGS)

test-js: build $(NODE_TOOLS) ## run the unit tests of the page's logic
	node --test --test-concurrency=4 --test-reporter=dot tests/js/*.test.js

test-hosts: build .venv/group-test ## try the server with a real nginx, Caddy and PgBouncer (needs them)
	$(BIN)/python -m pytest tests/hosts/check_*.py $(ARGS)

CHECKED_RULES := classic geese=15 geese=17 diagonals forced-capture diagonals,forced-capture,chains \
	fox-diagonals breakthrough chains,fox-diagonals geese=17,diagonals,forced-capture,breakthrough \
	quiet-limit=6,fox-diagonals,breakthrough
test-tables: export FOXGEESE_TABLES = build/tables
test-tables: build ## solve CHECKED_RULES in build/tables, and compare them with independent solvers
	for rules in $(CHECKED_RULES); do $(BIN)/foxgeese solve --rules $$rules || exit; done
	$(BIN)/python -m tools.check_solution $(CHECKED_RULES:%=--rules %) counts values successors
	$(BIN)/python -m tools.check_every_start
	$(BIN)/foxgeese solve --distances
	$(BIN)/python -m tools.check_distances counts values
	$(BIN)/python -m tools.lessons check

lint: lint-python lint-c lint-js ## run the linters and type checkers

lint-python: .venv/project .venv/group-lint .venv/group-test
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-c: .venv/group-lint
	$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P 4 -I FILE \
		$(BIN)/clang-tidy --quiet FILE -- -std=c11 -D_DEFAULT_SOURCE -Wall -Wextra -Icsrc

lint-js: $(NODE_TOOLS)
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/depcruise --config tools/layers.js static/js
	for project in tsconfig*.json; do node_modules/.bin/tsc --project $$project || exit; done

format: .venv/group-lint $(NODE_TOOLS) ## format all code
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(C_FILES)
	node_modules/.bin/biome check --write

sanitize: ## run the engine's C tests with its assertions, AddressSanitizer and UBSan
	@mkdir -p build
	$(CC) -std=c11 -D_DEFAULT_SOURCE -DFG_DEBUG -g -O1 -Wall -Wextra -Werror -pthread -Icsrc \
		-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer \
		$(ENGINE_SOURCES) tests/c/*.c -o build/sanitize
	build/sanitize foxgeese/engine/network.bin foxgeese/engine/book.bin foxgeese/engine/distance.bin

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 300
FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) -timeout=30 -verbosity=0 -print_final_stats=1 \
	-artifact_prefix=build/fuzz/$@- build/fuzz/$@-corpus

# The time is by the clock, so no more run at once than there are cores.
fuzz: build .venv/group-fuzz ## give each fuzzer a core of its own for FUZZ_SECONDS
	cores=$$($(BIN)/python -c 'from foxgeese._machine import usable_cores as n; print(n())') && \
		$(MAKE) --jobs=$$cores --keep-going --output-sync=target \
			fuzz-parsers fuzz-interface fuzz-blocks fuzz-files

fuzz-parsers fuzz-interface fuzz-blocks: fuzz-%: build/fuzz/%
	@mkdir -p build/fuzz/$@-corpus
	$< $(addprefix -dict=,$(wildcard tools/fuzz/$*.dict)) $(FUZZ_FLAGS)

build/fuzz/%: tools/fuzz/%.c tools/fuzz/fuzz.h $(wildcard csrc/*.[ch] csrc/solver/*.[ch])
	@command -v $(FUZZ_CC) >/dev/null || \
		{ echo "Clang and libFuzzer are needed (on Debian, clang libclang-rt-dev)." >&2; exit 1; }
	@mkdir -p build/fuzz
	$(FUZZ_CC) -std=c11 -DFG_DEBUG -g -O1 -Icsrc \
		-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		$< $(if $(filter blocks,$*),csrc/solver/*.c,csrc/*.c) -o $@

fuzz-files: build .venv/group-fuzz
	@mkdir -p build/fuzz/$@-corpus
	CFLAGS='-DFG_DEBUG -UNDEBUG' FOXGEESE_REQUIRE_C=1 FOXGEESE_EXTENSIONS=solution $(BIN)/python setup.py \
		--quiet build_ext --force --build-temp build/fuzz/debug --build-lib build/fuzz/debug
	$(BIN)/python -m tools.fuzz.files $(FUZZ_FLAGS) tests/data/tables-v1 tests/data/tables-v2

bench: build .venv/group-test .venv/group-bench $(NODE_TOOLS) ## measure the engines; BASELINE=path adds another engine to the run
	$(BIN)/python -m tools.bench $(if $(BASELINE),--baseline $(BASELINE)) $(ARGS)

load: build .venv/group-test ## measure the server under load (needs wrk and PostgreSQL)
	$(BIN)/python -m tools.load $(ARGS)

# Without these settings glibc hands JAX's buffers back to the system at every step.
train: build .venv/group-train ## train the variants' networks from the solution tables
	MALLOC_MMAP_THRESHOLD_=33554432 MALLOC_TRIM_THRESHOLD_=1073741824 \
		$(BIN)/python -m tools.train $(ARGS)

book: build ## rebuild the book from the distances in FOXGEESE_TABLES
	$(BIN)/python -m tools.book

generate: .venv/project $(NODE_TOOLS) ## copy to C and JavaScript the values and types that Python defines
	$(BIN)/python -m tools.generate

surface: build .venv/group-test ## renew tests/data/surface.txt, the snapshot of the public surface
	$(BIN)/python -m tests.surface

bundle: $(NODE_TOOLS) ## rebuild static/bundle from static/js and static/css
	node tools/bundle.js

bundle-check: $(NODE_TOOLS) ## fail if static/bundle is not what the sources build
	node tools/bundle.js --check

picture: .venv/project .venv/group-test ## trace the board again for board.svg, after a change to its art
	$(BIN)/python -m tools.picture

wasm: .venv/project .venv/group-wasm ## rebuild the WebAssembly engine in static/wasm
	$(BIN)/python -m tools.build_wasm $(ARGS)

wasm-check: .venv/project .venv/group-wasm ## fail if static/wasm is not what the sources build
	$(BIN)/python -m tools.build_wasm --check

test-browsers: build .venv/group-test .venv/group-browsers ## try the page in Firefox and in WebKit
	$(BIN)/python -m pytest tests/browser/device/other_browsers.py $(ARGS)

clean: ## remove all that make has made
	rm -rf .venv build node_modules foxgeese.egg-info $(EXTENSIONS)

# ---- Set-up. The files in .venv record what has been installed. ----------------------------------

.venv/pip-ready:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv || \
		{ echo "Python's venv module is needed (on Debian, python3-venv)." >&2; exit 1; }
	@echo "Setting up .venv"
	@$(PIP) 'pip>=25.1'
	@touch $@

.venv/group-%: pyproject.toml constraints.txt | .venv/pip-ready
	@echo "Installing the $* tools"
	@$(PIP) --no-compile --group $*
	@touch $@

.venv/project: setup.py .venv/group-build
	@echo "Installing foxgeese and what it needs"
	@FOXGEESE_EXTENSIONS= PYTHONWARNINGS="ignore:Editable installation" \
		$(PIP) --no-build-isolation --editable .
	@touch $@

$(NODE_TOOLS): package-lock.json
	@command -v npm >/dev/null || \
		{ echo "npm (Node.js 20.12 or newer) is needed to build, test and check the JavaScript." >&2; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@

foxgeese/engine/$(LIBRARY): $(wildcard csrc/*.[ch])
foxgeese/solution/$(LIBRARY): $(wildcard csrc/solver/*.[ch] csrc/*.h)

# Built aside and then renamed, so that a running process keeps the library that it loaded.
foxgeese/%/$(LIBRARY): foxgeese/%/_build.py setup.py | .venv/project
	@$(if $(COMPILER),,echo "A C compiler is needed, and $(CC) was not found." >&2; exit 1)
	@test -f "$$($(BIN)/python -c 'import sysconfig as s; print(s.get_path("include"))')/Python.h" || \
		{ echo "Python's C headers are needed (on Debian, python3-dev)." >&2; exit 1; }
	@echo "Compiling foxgeese.$*._c"
	@mkdir -p build && aside=$$(mktemp -d build/$*.XXXXXX) && trap 'rm -rf $$aside' EXIT && \
		FOXGEESE_REQUIRE_C=1 FOXGEESE_EXTENSIONS=$* $(BIN)/python setup.py --quiet \
			build_ext --build-temp $$aside --build-lib $$aside && \
		mv $$aside/$(@D)/_c.*so $@
