"""Procedures come back after a hang-up."""

import signal

from harness import contains, equal
from terminal import Terminal


def hang_up(folder):
    with Terminal(folder) as terminal:
        terminal.enter("to twice :n output 2 * :n end")
        terminal.process.send_signal(signal.SIGHUP)
        terminal.finish()


def test_they_are_offered_until_they_are_saved(folder):
    hang_up(folder)
    for line in ("print 1", 'save "kept.logo'):
        with Terminal(folder) as terminal:
            terminal.see("saved: twice.", "Bring them back?")
            terminal.enter("yes")
            equal(terminal.enter("print twice 4"), "8")
            terminal.enter(line)
    equal(list(folder.glob("state/elsie/unsaved-*")), [])


def test_those_refused_are_set_aside(folder):
    hang_up(folder)
    with Terminal(folder) as terminal:
        contains(terminal.enter("no"), "declined.logo")
        equal(terminal.enter('print procedurep "twice'), "false")
    contains((folder / "state/elsie/declined.logo").read_text(), "to twice")
