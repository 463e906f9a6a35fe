# make        builds build/elsie; it installs nothing
# make demo   draws the examples that the README shows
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

LIB_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard lib/*.c lib/*/*.c))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))

.PHONY: unit-tests clean
unit-tests: $(UNIT_TESTS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(BUILD)/libparts.a: $(LIB_OBJECTS)
	$(RM) $@ && $(AR) rcs $@ $^

$(UNIT_TESTS): %: %.o $(BUILD)/libparts.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARY_LINKS) -lcmocka -o $@

clean:
	$(RM) -r $(BUILD)

-include $(LIB_OBJECTS:.o=.d) $(UNIT_TESTS:=.d)
