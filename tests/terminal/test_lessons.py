"""Lessons, as a pupil sees them at 80 by 24."""

from harness import contains, equal
from terminal import CTRL_D, Terminal, dots


def test_a_lesson_from_start_to_end_and_the_next_resumed(folder):
    with Terminal(folder, "--lesson") as terminal:
        terminal.await_prompt()
        contains(terminal.text(), "Moving (step 1 of 4)", "Task:", "hint")
        for line in ("fd 100", "fd 100 rt 90 fd 100", "repeat 2 [fd 50 rt 90 fd 50 lt 90]",
                     "fd 70 pu fd 20 pd fd 10"):
            contains(terminal.enter(line), "Yes!")
            terminal.enter("")
        contains(terminal.text(), "Repeat (step 1 of 4)")
        terminal.enter("skip")
        terminal.type(CTRL_D)
        equal(terminal.finish(), 0)
        assert terminal.is_as_found()
    with Terminal(folder, "--lesson") as terminal:
        terminal.see("Repeat (step 2 of 4)")


def test_the_figure_shows_before_it_is_drawn(folder):
    with Terminal(folder, "--lesson", "repeat") as terminal:
        terminal.enter("hideturtle")
        faint = dots(terminal.picture())
        terminal.enter("repeat 4 [fd 100 rt 90]")
        assert len(faint) > 30 and faint <= dots(terminal.picture())


def test_her_attempt_is_shown_until_her_next_line_and_help_keeps_it(folder):
    with Terminal(folder, "--lesson", "procedures") as terminal:
        terminal.enter("hideturtle")
        target = dots(terminal.picture())
        for line in ("to square", "repeat 4 [fd 60 rt 100]"):
            terminal.enter(line)
        contains(terminal.enter("end"), "10 degrees too big")
        attempt = dots(terminal.picture())
        assert len(attempt - target) > 20
        contains(terminal.enter("help"), "words so far")
        equal(dots(terminal.picture()), attempt)
        terminal.enter("rt 0")
        equal(dots(terminal.picture()), target)
