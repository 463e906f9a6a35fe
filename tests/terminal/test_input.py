"""Keys and the mouse."""

from harness import equal, prints


def test_readkey_names_the_keys_that_are_no_character():
    keys = "\x1b[A\x1b[B\x1bOC\x1b[1;5D \né7\x1b[15~\x1bx\x1b"
    equal(prints("repeat 13 [show readkey]", stdin=keys).split("\n")[:-1],
          ["up", "down", "right", "left", "space", "enter", "é", "7", "", "escape", "x", "escape", "[]"])
