# make           builds build/elsie; it installs nothing
# make demo      draws a turtle that smells its way to food, and a vehicle that drives at a light
# make test      runs the tests
# make web       builds build/elsie.html, which is Elsie in a browser; test-web tests it
# make install   also uninstall, dist and deb; with PREFIX and DESTDIR
# make bench     also fuzz, lint, gallery and reference, for those who work on Elsie
#
# Those that run something first install the Debian packages that they lack.

BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
VERSION := $(shell sed -n 's/.*ELSIE_VERSION "\(.*\)"/\1/p' interp/runtime/logo.h)
LIBRARIES := cairo pangocairo sleef libutf8proc cgif chafa
PACKAGES := interp/packaging/packages
CORES = $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
AGAIN = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(CORES))

# Fused multiply-adds would change the last bits of a run from one processor to another.
# _GNU_SOURCE makes Linux's headers declare what those of macOS and the BSDs do unasked.
OWN_FLAGS := -std=c11 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -fPIC \
  -fvisibility=hidden -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
  -Ilib -Iinterp -I$(BUILD) \
  $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARIES) readline 2>/dev/null))
# Assertions are checked only in the sanitized and fuzzing builds.
ASSERTIONS := $(if $(findstring -fsanitize,$(CFLAGS)),,-DNDEBUG)
# On 32-bit x86, the x87 unit's extra precision would change the last bits too.
ifneq ($(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null | grep __i386__),)
  OWN_FLAGS += -msse2 -mfpmath=sse
endif
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $^ $(shell pkg-config --libs $(LIBRARIES)) -lm $(LDLIBS) -o $@
# The window is built where these are installed; `make X11=` leaves it out.
X11 := $(shell pkg-config --exists 'x11 >= 1.7' cairo-xlib 2>/dev/null && echo x11 cairo-xlib)
CLI_LIBS = $(shell pkg-config --libs readline $(X11))

LIB_SOURCES := $(sort $(wildcard lib/*.c lib/*/*.c lib/*/*/*.c))
SOURCES := $(LIB_SOURCES) $(sort $(filter-out interp/web/%,$(wildcard interp/*/*.c interp/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
GENERATED := $(BUILD)/words.inc $(BUILD)/prelude.inc $(BUILD)/languages.inc
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))
MAIN := $(BUILD)/interp/cli/main.o

ifeq ($(shell uname),Darwin)
  SONAME := libelsie.1.dylib
  LINK_NAME := libelsie.dylib
  SHARED := -dynamiclib -Wl,-install_name,$(PREFIX)/lib/$(SONAME),-dead_strip
  override LDLIBS += -liconv
else
  SONAME := libelsie.so.1
  LINK_NAME := libelsie.so
  SHARED := -shared -Wl,-soname,$(SONAME),--gc-sections
endif

.PHONY: all libraries demo test unit-tests bench fuzz fuzzers lint gallery reference \
  install uninstall dist deb clean
.DELETE_ON_ERROR:

# Building.

all: $(BUILD)/elsie $(BUILD)/$(SONAME)

libraries:
	@$(PACKAGES) name

$(BUILD)/elsie: $(MAIN) $(BUILD)/libparts.a
	$(LINK) $(CLI_LIBS)

$(BUILD)/$(SONAME): $(LIB_SOURCES:%.c=$(BUILD)/%.o)
	$(LINK) $(SHARED)

$(BUILD)/libparts.a: $(filter-out $(MAIN),$(OBJECTS))
	@$(RM) $@ && $(AR) qcs $@ $^

$(BUILD)/%.o: %.c Makefile | libraries
	@mkdir -p $(@D) && echo "$(CC) $<"
	@$(CC) $(OWN_FLAGS) $(ASSERTIONS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# Pairing a Vec's x and y in one register stalls on each Vec that is passed; a flock is a tenth slower.
$(LIB_SOURCES:%.c=$(BUILD)/%.o): OWN_FLAGS += -fno-tree-slp-vectorize

# Left to chance, where the dispatch falls in a cache line moves every program's time by a tenth.
$(BUILD)/interp/vm/interpret.o: OWN_FLAGS += -falign-functions=64 -falign-loops=64

X11_FLAGS = $(if $(X11),-DHAVE_X11 $(shell pkg-config --cflags x11))
$(BUILD)/interp/cli/window/x11.o lint: OWN_FLAGS += $(X11_FLAGS)

# The list of primitives comes from their declarations, and the prelude and languages are built in as bytes.
$(BUILD)/interp/words/library.o $(BUILD)/interp/read/language.o: $(GENERATED)

$(BUILD)/words.inc: $(filter interp/%,$(SOURCES))
	@mkdir -p $(@D)
	@awk -F '[(,]' '/^(COMMAND|REPORTER|CONTROL)\(/ { id = $$2; if (id == "") { getline; id = $$1 } print "WORD(" id ")" }' $^ > $@

# other_logos.logo comes last, as it gives more names to the words before it.
$(BUILD)/prelude.inc: $(filter-out %/other_logos.logo,$(sort $(wildcard interp/prelude/*.logo))) interp/prelude/other_logos.logo
	@mkdir -p $(@D)
	@cat $^ | od -An -v -tu1 | sed -E 's/[0-9]+/&,/g' > $@

$(BUILD)/languages.inc: $(sort $(wildcard interp/languages/*.language))
	@mkdir -p $(@D)
	@for file in $^; do cat $$file; printf '\000'; done | od -An -v -tu1 | sed -E 's/[0-9]+/&,/g' > $@

clean:
	$(RM) -r $(BUILD)

# Running.

demo:
	@$(PACKAGES) install build
	+@$(AGAIN) -s $(BUILD)/elsie
	$(BUILD)/elsie examples/smell/smell.logo --seed 1 -o $(BUILD)/smell.png -o $(BUILD)/smell.svg
	$(BUILD)/elsie examples/vehicles/aggression.logo --seed 1 -o $(BUILD)/vehicle.png -o $(BUILD)/vehicle.svg
	@echo "See $(BUILD)/smell.png and $(BUILD)/vehicle.png. Then try: $(BUILD)/elsie --lesson"

test:
	@$(PACKAGES) install build test
	+@$(AGAIN) -s all unit-tests
	@tests/run $(BUILD)

unit-tests: $(UNIT_TESTS)

$(UNIT_TESTS): %: %.o $(BUILD)/libparts.a
	@$(LINK) $(CLI_LIBS) -lcmocka

bench:
	@$(PACKAGES) install build bench
	+@$(AGAIN) -s $(BUILD)/elsie
	tests/bench/run $(BUILD)/elsie $(ROWS)

FUZZ_SECONDS ?= 600
fuzz:
	@$(PACKAGES) install build clang
	+@$(AGAIN) -s fuzzers BUILD=$(BUILD)/fuzz CC=clang \
	  CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	  -fno-sanitize-coverage=trace-cmp,stack-depth'
	tests/fuzz/run $(BUILD)/fuzz $(FUZZ_SECONDS) $(TARGETS)

fuzzers: $(FUZZERS)

$(FUZZERS): %: %.o $(BUILD)/libparts.a
	@$(LINK) $(CLI_LIBS) -fsanitize=fuzzer

C_FILES = $(shell find lib interp tests examples -name '*.[ch]')
SCRIPTS = $(shell grep -rlE '^.!/usr/bin/env python3' docs tests)
SHELL_SCRIPTS = .ci/run $(PACKAGES) tests/fuzz/run interp/cli/elsie.bash

lint: $(GENERATED)
	clang-format --dry-run -Werror $(C_FILES)
	flake8 --max-line-length 125 $(SCRIPTS) $(shell find tests -name '*.py')
	for script in $(filter docs/% tests/bench/%,$(SCRIPTS)); do MYPYPATH=tests/bench mypy --strict --cache-dir $(BUILD)/mypy $$script || exit; done
	shellcheck $(SHELL_SCRIPTS)
	$(CC) $(OWN_FLAGS) -Werror -fsyntax-only $(filter %.c,$(C_FILES))
	echo $(filter %.c,$(C_FILES)) | xargs -n 16 -P $(CORES) sh -c 'clang-tidy --quiet "$$@" -- $(OWN_FLAGS) 2>/dev/null' sh

gallery: $(BUILD)/elsie
	docs/make-gallery $<

reference: $(BUILD)/elsie
	$< docs/reference.logo > $(BUILD)/words.md && mv $(BUILD)/words.md docs/words.md

# Installing.

ROOT = $(DESTDIR)$(PREFIX)
INSTALLED := bin/elsie include/elsie.h lib/$(SONAME) lib/$(LINK_NAME) lib/pkgconfig/elsie.pc \
  share/man/man1/elsie.1 share/bash-completion/completions/elsie share/elsie share/doc/elsie

# $(call put,MODE,FILE,PLACE) is GNU's install -D, which other systems lack.
put = install -d "$$(dirname "$(ROOT)/$3")" && install -m $1 "$2" "$(ROOT)/$3"

install: all
	$(call put,755,$(BUILD)/elsie,bin/elsie)
	$(call put,644,$(BUILD)/$(SONAME),lib/$(SONAME))
	ln -sf $(SONAME) "$(ROOT)/lib/$(LINK_NAME)"
	$(call put,644,lib/elsie.h,include/elsie.h)
	sed 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|' lib/elsie.pc.in > $(BUILD)/elsie.pc
	$(call put,644,$(BUILD)/elsie.pc,lib/pkgconfig/elsie.pc)
	$(call put,644,docs/elsie.1,share/man/man1/elsie.1)
	$(call put,644,interp/cli/elsie.bash,share/bash-completion/completions/elsie)
	find examples -type f | while read -r file; do $(call put,644,$$file,share/elsie/$$file) || exit; done
	find README.md docs -type f \( -name '*.md' -o -path 'docs/pictures/*' \) \
	  | while read -r file; do $(call put,644,$$file,share/doc/elsie/$$file) || exit; done
	for file in interp/languages/*; do $(call put,644,$$file,share/elsie/languages/$${file##*/}) || exit; done
	if [ -e $(BUILD)/elsie.html ]; then $(call put,644,$(BUILD)/elsie.html,share/elsie/elsie.html); fi
	ln -sfn ../../elsie/examples "$(ROOT)/share/doc/elsie/examples"

uninstall:
	for part in $(INSTALLED); do $(RM) -r "$(ROOT)/$$part"; done

TAR ?= tar # GNU's
dist:
	@mkdir -p $(BUILD)
	$(TAR) -czf $(BUILD)/elsie-$(VERSION).tar.gz --owner 0 --group 0 --sort name --exclude __pycache__ --exclude node_modules \
	  --transform 's|^|elsie-$(VERSION)/|' Makefile README.md .ci .clang-format .clang-tidy \
	  docs examples interp lib tests

MAINTAINER ?= The Elsie maintainers <root@localhost>
PACKAGE := $(BUILD)/package/debian/elsie

deb:
	@$(PACKAGES) install build deb
	$(RM) -r $(BUILD)/package
	+@$(AGAIN) -s install PREFIX=/usr DESTDIR=$(PACKAGE)
	strip $(PACKAGE)/usr/bin/elsie $(PACKAGE)/usr/lib/$(SONAME)
	gzip -9n $(PACKAGE)/usr/share/man/man1/elsie.1
	install -d $(PACKAGE)/DEBIAN
	echo 'activate-noawait ldconfig' > $(PACKAGE)/DEBIAN/triggers
	sed 's|@MAINTAINER@|$(MAINTAINER)|' interp/packaging/debian-control > $(PACKAGE)/../control
	printf 'elsie (%s) unstable; urgency=low\n\n  * Built from source.\n\n -- %s  %s\n' \
	  $(VERSION) '$(MAINTAINER)' "$$(date -R)" > $(PACKAGE)/../changelog
	cd $(BUILD)/package && dpkg-shlibdeps debian/elsie/usr/bin/elsie && dpkg-gencontrol -Pdebian/elsie
	dpkg-deb --root-owner-group --build $(PACKAGE) $(BUILD)

include interp/web/web.mk

-include $(OBJECTS:.o=.d) $(UNIT_TESTS:=.d) $(FUZZERS:=.d)
