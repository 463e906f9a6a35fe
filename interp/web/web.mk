# The page: `make web` builds build/elsie.html, and `make test-web` drives it in Chromium.
# ONLY=WORDS runs just the tests that have those words in their names.

WEB := interp/web
WASM := $(BUILD)/wasm
EMCC ?= emcc
WEB_CFLAGS ?= -O2
NODE_BIN := $(WEB)/node_modules/.bin

WEB_SOURCES := $(filter-out interp/cli/% lib/elsie.c lib/render/native/% lib/render/terminal/%,$(SOURCES)) \
  $(sort $(wildcard $(WEB)/host/*.c $(WEB)/platform/*.c))
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(WASM)/%.o)
WEB_TEXTS := $(wildcard $(WEB)/*.ts $(WEB)/worker/* $(WEB)/page/*.* $(WEB)/page/*/* examples/*/*)

# The platform folder has headers that stand in for SLEEF's and utf8proc's.
WASM_FLAGS := -std=c11 -D_GNU_SOURCE -DNDEBUG -DHAS_NO_SIGNALS -ffp-contract=off -fno-math-errno \
  -mnontrapping-fptoint -msign-ext -mbulk-memory -Wall -Wextra -Ilib -Iinterp -I$(BUILD) -I$(WEB)/platform

.PHONY: web test-web lint-web

web:
	@$(PACKAGES) install web
	+@$(AGAIN) -s $(BUILD)/elsie.html
	@echo "Open $(BUILD)/elsie.html in a browser."

$(WASM)/%.o: %.c
	@mkdir -p $(@D) && echo "$(EMCC) $<"
	@$(EMCC) $(WASM_FLAGS) $(WEB_CFLAGS) -MMD -MP -c $< -o $@

$(WEB_OBJECTS): | $(GENERATED)

# Debian's Emscripten needs NODE_PATH. At -O3, the linker would rename the imports. It takes
# the worker's functions for missing ones, so bundle.ts looks for those that truly are.
$(WASM)/elsie.js: $(WEB_OBJECTS)
	@echo "$(EMCC) $@"
	@NODE_PATH=/usr/share/nodejs $(EMCC) $(WEB_CFLAGS) $^ -o $@ --no-entry -sMODULARIZE -sENVIRONMENT=worker \
	  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sINITIAL_MEMORY=32MB -sDYNAMIC_EXECUTION=0 \
	  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM \
	  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0

$(WEB)/node_modules/.package-lock.json: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund

$(BUILD)/elsie.html: $(WASM)/elsie.js $(WEB_TEXTS) $(WEB)/node_modules/.package-lock.json
	@$(NODE_BIN)/esbuild $(WEB)/bundle.ts --format=esm | (cd $(WEB) && node --input-type=module - $(abspath $< $@))

lint-web: $(WEB)/node_modules/.package-lock.json
	$(NODE_BIN)/tsc -p $(WEB)
	$(NODE_BIN)/tsc -p $(WEB)/worker
	$(NODE_BIN)/eslint -c $(WEB)/eslint.config.js --max-warnings 0 $(WEB) tests/web

test-web:
	@$(PACKAGES) install web browser
	+@$(AGAIN) -s $(BUILD)/elsie.html lint-web
	ELSIE_PAGE=$(abspath $(BUILD)/elsie.html) node --test-reporter=spec $(if $(ONLY),--test-name-pattern='$(ONLY)') tests/web/all.mjs

-include $(WEB_OBJECTS:.o=.d)
