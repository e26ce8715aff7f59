# make run, make test and the rest are described in docs/development.md.

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.PHONY: site run test lint format unit e2e smoke shots capture bench fuzz stress browser clean

ifneq ($(shell node -p 'const [a, b] = process.versions.node.split("."); String(a * 1000 + +b >= 20011)' 2>/dev/null),true)
$(error Overprint needs Node.js 20.11 or later on PATH)
endif
ifeq ($(shell command -v npm 2>/dev/null),)
$(error Overprint needs npm on PATH)
endif

BIN := .toolchain/bin
EMCC := EMCC_LOGGING=0 $(BIN)/emcc
NPM_BIN := node_modules/.bin
TSX := $(NPM_BIN)/tsx
COMPILER := .toolchain/compiler.done
LINTERS := .toolchain/linters.done
PACKAGES := node_modules/.package-lock.json
BRIDGE_TYPES := web/generated/engine.ts web/generated/workshop.ts
COMMAND := build/command/overprint.js
CJSON := .toolchain/cjson
SYSROOT := .toolchain/emscripten-root/cache/sysroot
UNITY := $(CJSON)/tests/unity/src

site: dist/index.html $(COMMAND)

# Set-up

.toolchain/%.done: tools/toolchain.sh
	@tools/toolchain.sh $*

$(LINTERS): | $(COMPILER)

$(PACKAGES): package.json package-lock.json
	npm ci --ignore-scripts
	@touch $@

# C, built twice: "fast" is shipped and timed; "checked" runs the tests under ASan and UBSan.

sources = $(foreach folder,$(1),$(wildcard src/$(folder)/*.c src/$(folder)/*/*.c))
objects = $(patsubst %.c,build/$(1)/%.o,$(2)) build/$(1)/cJSON.o

CORE := $(call sources,base stage sim replay world input progress session screens)
TOOLS := $(call sources,workbook solve cli)
DRAW := $(call sources,draw)
EDIT := $(call sources,edit)
APP := $(filter-out src/app/workshop.c src/app/no_editor.c,$(call sources,app))

include tools/flags.mk

define compile_rules
build/$(1)/%.o: %.c tools/flags.mk $(COMPILER)
	@mkdir -p $$(@D)
	@echo "CC $(1) $$<"
	@$(EMCC) $(LANGUAGE) $$(WARNINGS) $(FLAGS_$(1)) $$(FOR_SIZE) -MMD -MP -c $$< -o $$@
build/$(1)/cJSON.o build/$(1)/unity.o: build/$(1)/%.o: tools/flags.mk $(COMPILER)
	@mkdir -p $$(@D)
	@$(EMCC) $(LANGUAGE) $(FLAGS_$(1)) -c $$(wildcard $(CJSON)/$$(*F).c $(UNITY)/$$(*F).c) -o $$@
endef
$(foreach variant,fast checked,$(eval $(call compile_rules,$(variant))))
$(foreach folder,base input progress session screens app edit,build/fast/src/$(folder)/%.o): FOR_SIZE := -Os # a smaller download
build/fast/src/solve/%.o build/fast/src/stage/%.o: FOR_SIZE := -Os -fno-inline-functions # see AS_TOOLS
build/checked/tests/%.o: WARNINGS += -Wno-shadow # the room under test is a global
build/fast/tests/unit/%.o: WARNINGS += -Wno-shadow
-include $(shell find build -name '*.d' 2>/dev/null)

# Assets

ATLASES := $(notdir $(wildcard assets/art/*))
DATA_FILES := $(wildcard assets/*.json assets/stages/*.json assets/solutions/*.json)
ART := $(ATLASES:%=build/art/%.svg)

build/art/%.svg: $$(wildcard assets/art/%/*) assets/art/% tools/pack-art.ts tools/inked-parts.ts tools/render-svg.ts $(PACKAGES)
	@mkdir -p build/art build/assets/art
	$(TSX) tools/pack-art.ts assets/art/$* $@ build/assets/art/$*.json

build/assets.done: $(DATA_FILES) assets/stages assets/solutions $(ART)
	@rm -rf build/assets/stages build/assets/solutions
	@cp -R assets/*.json assets/stages assets/solutions build/assets/
	@touch $@

build/preload.done: build/assets.done tools/compact-json.ts
	@$(TSX) tools/compact-json.ts build/assets build/preload
	@touch $@

# The game and the site

$(BRIDGE_TYPES): web/generated/%.ts: build/node/bridge-types.js
	@mkdir -p $(@D)
	node $< $* >$@

build/game/game.html: build/fast/src/app/no_editor.o
build/workshop/game.html: $(patsubst %.c,build/fast/%.o,$(EDIT) src/app/workshop.c)
build/game/game.html build/workshop/game.html: $(call objects,fast,$(CORE) $(DRAW) $(APP)) build/preload.done shell.html src/app/page.js
	@mkdir -p $(@D)
	@echo "LINK $@"
	@$(EMCC) $(FLAGS_fast) $(filter %.o,$^) -o $@ --use-port=sdl2 --shell-file shell.html \
	  --preload-file build/preload@assets -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createEngine \
	  --js-library src/app/page.js -sMINIFY_HTML=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sSTACK_SIZE=256KB \
	  -sEXPORTED_FUNCTIONS=_main,_free -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 \
	  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8

# A huge function takes the engine longer to optimise than most searches last.
AS_TOOLS := -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40 \
  -sMODULARIZE -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=900MB -sSTACK_SIZE=1MB \
  -sEXPORTED_FUNCTIONS=_tool_run,_free,_crew_brief,_crew_size,_crew_bytes,_crew_refill,_crew_work,_crew_gather,_crew_finish \
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8

build/workshop/tools.js: $(call objects,fast,$(CORE) $(DRAW) $(TOOLS))
	@mkdir -p $(@D)
	@echo "LINK $@"
	@$(EMCC) $(FLAGS_fast) $^ -o $@ --no-entry -sENVIRONMENT=worker -sEXPORT_NAME=createTools \
	  $(AS_TOOLS)

dist/index.html: $(BRIDGE_TYPES) build/workshop/game.html build/workshop/tools.js
dist/index.html: build/game/game.html $(shell find web assets/text assets/pictures assets/audio -type f) tools/build-site.ts tools/installable.ts tools/oldest.ts tools/render-svg.ts LICENSE $(PACKAGES)
	$(TSX) tools/build-site.ts build dist

run: site
	@node $(COMMAND) play $(if $(PORT),--port $(PORT))

# The command

build/command/tools.cjs: $(call objects,fast,$(CORE) $(DRAW) $(TOOLS))
	@mkdir -p $(@D)
	@echo "LINK $@"
	@$(EMCC) $(FLAGS_fast) $^ -o build/command/tools.js --no-entry -sENVIRONMENT=node -sNODERAWFS \
	  $(AS_TOOLS)
	@mv build/command/tools.js $@

$(COMMAND): build/command/tools.cjs $(BRIDGE_TYPES) build/assets.done $(wildcard src/cli/node/*.ts web/files/*.ts web/tools/*.ts web/problems/*.ts assets/text/*.json assets/text/problems/*) $(PACKAGES)
	@rm -rf $(@D)/assets $(@D)/part-*
	@cp -R build/assets $(@D) && mkdir $(@D)/assets/text && cp assets/text/*.json $(@D)/assets/text/
	$(NPM_BIN)/esbuild overprint=src/cli/node/main.ts scout=src/cli/node/scout.ts --outdir=$(@D) --bundle --splitting \
	  --format=esm --platform=node --packages=external '--banner:js=#!/usr/bin/env node' '--chunk-names=part-[name]-[hash]' --log-level=warning
	@chmod +x $@

# Programs that run under Node.js

build/node/package.json:
	@mkdir -p $(@D)
	@echo '{ "type": "commonjs" }' >$@

build/node/bridge-types.js: $(call objects,fast,$(CORE) $(DRAW) $(EDIT) tools/bridge-types.c)
build/node/record.js: $(call objects,fast,$(CORE) tests/support/record.c)
build/node/bench.js: $(call objects,fast,$(CORE) $(DRAW) $(TOOLS) tests/bench/tick.c)
build/node/bench-draw.js: $(call objects,fast,$(CORE) $(DRAW) tests/bench/draw.c)
build/node/bench-graph.js: $(call objects,fast,$(CORE) tests/bench/graph.c)
build/node/bench-rewind.js: $(call objects,fast,$(CORE) tests/bench/rewind.c)
build/node/bench-hints.js: $(call objects,fast,$(CORE) $(DRAW) $(TOOLS) tests/bench/hints.c tests/support/stray.c)
build/node/journey.js: $(call objects,fast,$(CORE) tests/support/journey.c tests/support/playthrough.c)
build/node/unit.js: $(call objects,checked,$(CORE) $(DRAW) $(EDIT) $(TOOLS) $(wildcard tests/unit/*.c) tests/support/playthrough.c tests/support/stray.c) build/checked/unity.o
build/node/stress.js: $(call objects,fast,$(CORE) $(addprefix tests/unit/,stress_test.c campaign.c harness.c main.c) tests/support/playthrough.c) build/fast/unity.o
build/node/stored.js: $(call objects,fast,$(CORE))
build/node/stored.js: UNDER_NODE = --no-entry -sENVIRONMENT=node -sMODULARIZE -sSTACK_SIZE=1MB \
  -sEXPORTED_FUNCTIONS=_stored_revise,_stored_join_saves,_free -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString
build/node/%.js: | build/node/package.json
	@echo "LINK $@"
	@$(EMCC) $(if $(filter unit,$*),$(FLAGS_checked) -O0,$(FLAGS_fast)) $(UNDER_NODE) $^ -o $@

# Checks

C_FILES := $(shell find src tests tools -name '*.[ch]')
TIDIED := $(patsubst %.c,build/tidy/%.done,$(filter %.c,$(C_FILES)))

# By way of its object, which knows the headers that it includes.
build/tidy/%.done: %.c build/$$(if $$(findstring tests/unit/,$$*),checked,fast)/%.o .clang-tidy $(LINTERS)
	@mkdir -p $(@D)
	@$(BIN)/clang-tidy --quiet $< -- --target=wasm32-unknown-emscripten --sysroot=$(SYSROOT) \
	  -isystem $(SYSROOT)/include/compat -fno-caret-diagnostics $(LANGUAGE)
	@touch $@

lint: $(TIDIED) $(BRIDGE_TYPES) $(LINTERS) $(PACKAGES)
	@$(BIN)/clang-format --dry-run --Werror $(C_FILES)
	$(NPM_BIN)/biome ci --error-on-warnings --colors=off
	$(NPM_BIN)/tsc
	$(NPM_BIN)/tsc -p web/worker
	$(if $(wildcard $(BIN)/actionlint),$(BIN)/actionlint,@echo "actionlint is not installed; skipped")

format: $(LINTERS) $(PACKAGES)
	@$(BIN)/clang-format -i $(C_FILES)
	$(NPM_BIN)/biome check --write

unit: site build/node/stored.js build/node/unit.js build/node/record.js build/node/journey.js
	node --test --test-concurrency=$(shell getconf _NPROCESSORS_ONLN) --test-reporter=spec tests/*.test.js

browser: $(PACKAGES)
	@tools/browsers.sh chromium

e2e smoke shots capture bench: site build/node/record.js build/node/journey.js browser

e2e:
	$(NPM_BIN)/playwright test -c tests/e2e

smoke:
	$(NPM_BIN)/playwright test -c tests/e2e smoke

# The browser goes last, so that it does not share the machine with a compiler.
test: unit lint
	@$(MAKE) e2e

shots:
	@$(TSX) tests/shots.js $(ROOM)

capture:
	@$(TSX) tests/capture.js

bench: build/node/bench.js build/node/bench-draw.js build/node/bench-graph.js build/node/bench-rewind.js build/node/bench-hints.js
	@$(TSX) tests/bench/cost.js
	@node build/node/bench-draw.js
	@node build/node/bench.js
	@node build/node/bench-graph.js
	@node build/node/bench-rewind.js
	@node build/node/bench-hints.js 4 search
	@$(TSX) tests/bench/command.js
	@$(TSX) tests/bench/solver.js
	@for part in load frames tasks memory workshop; do $(TSX) tests/bench/$$part.js || exit 1; done
	@$(TSX) tests/bench/workshop.js CPU

SEEDS ?= 20
fuzz: build/node/unit.js $(BRIDGE_TYPES)
	@for seed in $$(seq 2 $$(($(SEEDS) + 1))); do echo "seed $$seed"; for file in fuzz chaos; do \
	  node $< $${file}_test.c $$seed >build/fuzz.log || { cat build/fuzz.log; exit 1; }; done; \
	  $(TSX) tests/support/fuzz-links.js $$seed || exit 1; done

SEED ?= 1
TICKS ?= 100000000
stress: build/node/stress.js build/assets.done
	@node $< stress_test.c $(SEED) $(TICKS)

clean:
	rm -rf build dist web/generated
