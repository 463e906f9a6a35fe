"""Every step of the course is played three ways, and can be read on a small terminal."""

import re

from attempts import ATTEMPTS
from harness import contains, elsie, equal, slow
from pupil import COURSE, PASSED, answers, by_step, lesson, parts, progress

ROWS_OF_TEXT = 11


def for_each_lesson(play):
    for name in COURSE:
        yield name, lambda folder, name=name: play(folder, name)


def passes_every_step(folder, name, programs):
    told = lesson(folder, name, typing=[line for program in programs for line in (program, "")])
    equal([PASSED in step for step in by_step(told)], [True] * len(answers(COURSE[name])))
    contains(told, "That is the end")
    assert name + ".lesson" not in told, told  # as in the message of an error


def test_its_answers_pass():
    yield from for_each_lesson(lambda folder, name: passes_every_step(folder, name, answers(COURSE[name])))


def test_other_right_answers_pass():
    yield from for_each_lesson(
        lambda folder, name: passes_every_step(folder, name, [right for right, _, _ in ATTEMPTS[name]]))


def test_wrong_answers_are_told_how_they_differ():
    def play(folder, name):
        typing = [line for _, wrong, _ in ATTEMPTS[name] for line in (wrong, "check", "skip")]
        steps = by_step(lesson(folder, name, "--timeout", 30, typing=typing))
        equal(len(steps), len(ATTEMPTS[name]))
        for told, (_, _, phrase) in zip(steps, ATTEMPTS[name]):
            assert PASSED not in told, told
            contains(told.split("Task:")[1], phrase)
    yield from for_each_lesson(play)


@slow
def test_each_step_can_be_resumed_and_what_it_suggests_runs():
    def play(folder, name):
        path = COURSE[name]
        for number, (tries, answer) in enumerate(zip(parts(path, "try"), answers(path))):
            progress(folder).write_text(f"elsie progress 1\nbegun {number} {name}\n")
            told = lesson(folder, typing=[*tries, "again", answer])
            tried, answered = by_step(told)
            contains(told, f"(step {number + 1} of")
            contains(answered, PASSED)
            assert PASSED not in tried and "^" not in told, told  # an error is marked with ^
    yield from for_each_lesson(play)


@slow
def test_each_step_fits_beneath_the_picture():
    def read(folder, name):
        told = elsie("--lesson", name, stdin="skip\n" * 9).stderr
        for step in re.split(r"\n\n|That is the end", told)[:-1]:
            lines = step.strip().split("\n")
            assert len(lines) < ROWS_OF_TEXT and max(map(len, lines)) < 80, step
    yield from for_each_lesson(read)


def test_the_course_is_whole():
    equal(list(ATTEMPTS), list(COURSE))
    equal(len(COURSE), 17)
    assert all(hints for path in COURSE.values() for hints in parts(path, "hint"))
