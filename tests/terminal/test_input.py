"""Keys and the mouse."""

from harness import equal, prints
from terminal import UP, Terminal


def test_readkey_names_the_keys_that_are_no_character():
    keys = "\x1b[A\x1b[B\x1bOC\x1b[1;5D \né7\x1b[15~\x1bx\x1b"
    equal(prints("repeat 13 [show readkey]", stdin=keys).split("\n")[:-1],
          ["up", "down", "right", "left", "space", "enter", "é", "7", "", "escape", "x", "escape", "[]"])


def test_readkey_tells_escape_from_an_arrow_at_a_terminal(folder):
    with Terminal(folder, "-e", "ignore keyp print 6 * 7 repeat 3 [print readkey]") as terminal:
        for shown, key in (("42", UP), ("up", "\x1b"), ("escape", "\r")):
            terminal.see(shown)
            terminal.type(key)
        equal((terminal.finish(), terminal.text().split()), (0, ["42", "up", "escape", "enter"]))


def test_the_mouse_is_reported_only_while_a_program_reads_it(folder):
    with Terminal(folder) as terminal:
        assert b"?1003h" not in terminal.press("setview [-100 -100 100 100] fd 9 ignore keyp\r")
        rows = len(terminal.picture())
        terminal.type('until [buttonp] [wait 1] (print clickpos button button mousepos readkey)\r')
        terminal.until(lambda: "?1003" in terminal.screen.modes)
        terminal.type("\x1b[<64;5;5M\x1b[<0;5;24M\x1b[<2;41;1M\x1b[<2;41;1m\x1b[<35;41;1Mk")
        terminal.await_prompt(len(terminal.sent))
        x, y, *rest = terminal.text().split("\n")[-2].split()
        assert abs(float(x)) < 8 and abs(float(y) - (100 - 100 / rows)) < 3
        equal(rest, ["2", "0", x, y, "k"])
        assert "?1003" not in terminal.screen.modes


def test_a_signal_switches_the_mouse_off(folder):
    with Terminal(folder, "-e", "forever [ignore mousepos wait 1]") as terminal:
        terminal.until(lambda: "?1003" in terminal.screen.modes)
        terminal.process.terminate()
        terminal.finish()
        assert terminal.is_as_found()
