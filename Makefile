# make        builds build/elsie; it installs nothing
# make demo   draws a turtle that smells its way to food, and a vehicle that drives at a light
# make test   runs the tests

BUILD ?= build
CFLAGS ?= -O2 -g
LIBRARIES := cairo pangocairo sleef libutf8proc cgif chafa readline

# Fused multiply-adds would change the last bits of a run from one processor to another.
OWN_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno -Wall -Wextra \
  -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Ilib -Iinterp -I$(BUILD)
LIBRARY_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARIES)))
LIBRARY_LINKS = $(shell pkg-config --libs $(LIBRARIES)) -lm
COMPILE = $(CC) $(OWN_FLAGS) $(LIBRARY_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LINKS) -o $@

SOURCES := $(sort $(wildcard lib/*.c lib/*/*.c interp/*/*.c interp/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
MAIN := $(BUILD)/interp/cli/main.o
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

.PHONY: all unit-tests test clean
.DELETE_ON_ERROR:

all: $(BUILD)/elsie

$(BUILD)/elsie: $(MAIN) $(BUILD)/libparts.a
	$(LINK)

$(BUILD)/libparts.a: $(filter-out $(MAIN),$(OBJECTS))
	$(RM) $@ && $(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# The list of primitives comes from their declarations, and the prelude is built in as bytes.
$(BUILD)/interp/prims/library.o: $(BUILD)/words.inc $(BUILD)/prelude.inc

$(BUILD)/words.inc: $(filter interp/prims/% interp/cli/%,$(SOURCES))
	@mkdir -p $(@D)
	sed -nE '/^(COMMAND|REPORTER|CONTROL)\(/{/\($$/N;s/^[A-Z]+\(\s*(\w+),.*/WORD(\1)/p}' $^ > $@

$(BUILD)/prelude.inc: $(sort $(wildcard interp/prelude/*.logo))
	@mkdir -p $(@D)
	cat $^ | od -An -v -tu1 | sed -E 's/[0-9]+/&,/g' > $@

unit-tests: $(UNIT_TESTS)

$(UNIT_TESTS): %: %.o $(BUILD)/libparts.a
	$(LINK) -lcmocka

test: all unit-tests
	tests/run $(BUILD)

clean:
	$(RM) -r $(BUILD)

-include $(OBJECTS:.o=.d) $(UNIT_TESTS:=.d)
