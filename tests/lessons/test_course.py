"""Every step of the course is played rightly and wrongly, and can be read on a small terminal."""

import re

from attempts import ATTEMPTS
from harness import contains, elsie, equal, slow
from pupil import COURSE, PASSED, answers, by_step, lesson, parts, progress

ROWS_OF_TEXT = 11
QUICK_STEPS = ["moving-2", "moving-4", "polygons-1", "procedures-1", "procedures-3", "spirals-2", "smell-1", "eyes-2"]


def for_each_lesson(play):
    for name in COURSE:
        yield name, lambda folder, name=name: play(folder, name)


def passes_every_step(folder, name, programs):
    told = lesson(folder, name, typing=[line for program in programs for line in (program, "")])
    equal(told.count(PASSED), len(answers(COURSE[name])))
    contains(told, "That is the end")
    assert name + ".lesson" not in told, told  # as in the message of an error


def test_its_answers_pass():
    yield from for_each_lesson(lambda folder, name: passes_every_step(folder, name, answers(COURSE[name])))


@slow
def test_its_answers_pass_in_other_languages():
    def play(folder, code, name):
        programs = answers(COURSE[name])
        passes_every_step(folder, name, [f"; language: {code}\nagain\n{programs[0]}", *programs[1:]])
    for code in ("fr", "pt"):
        yield from ((f"{code}-{name}", lambda folder, at=(code, name): play(folder, *at)) for name in COURSE)


def at_step(folder, name, number, *typing):
    """All that she is told after the step's own text. With --safe, nothing is kept for the next call."""
    progress(folder).write_text(f"elsie progress 1\nbegun {number} {name}\n")
    return lesson(folder, name, "--safe", typing=typing).split("help or bye.")[1]


def judges_truly(folder, name, number):
    rights, wrongs = ATTEMPTS[name][number]
    for right in rights:
        told = at_step(folder, name, number, right)
        assert PASSED in told and "^" not in told, f"{right}: {told}"
    for wrong, phrase in wrongs:
        told = at_step(folder, name, number, wrong, "check")
        assert PASSED not in told and phrase in told, f"{wrong}: {told}"
        assert not re.search(r"near \[", told), told  # she has not met coordinates


def test_a_refused_definition_does_not_pass_on_the_strength_of_an_older_one(folder):
    for typed, passes in (("to square repeat 4 [fd 60 rt 90] end", True), ("to square\nrepeat 4 [fd 60\nend", False),
                          ("square", True)):
        progress(folder).write_text("elsie progress 1\nbegun 0 procedures\n")
        equal(PASSED in lesson(folder, "procedures", typing=[typed]), passes)


def each_step(is_wanted):
    for name, steps in ATTEMPTS.items():
        for number in range(len(steps)):
            if is_wanted(f"{name}-{number + 1}"):
                yield f"{name}-{number + 1}", lambda folder, at=(name, number): judges_truly(folder, *at)


def test_other_answers_slips_and_cheats():
    yield from each_step(lambda step: step in QUICK_STEPS)


@slow
def test_other_answers_slips_and_cheats_at_every_step():
    yield from each_step(lambda step: step not in QUICK_STEPS)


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


def test_a_line_that_failed_part_way_may_be_typed_again(folder):
    contains(at_step(folder, "repeat", 0, "repeat 4 [fd 100 rt90]", "repeat 4 [fd 100 rt 90]"), PASSED)


def test_a_line_that_fails_after_doing_the_task_is_not_just_praised(folder):
    contains(at_step(folder, "eyes", 0, "lt 70 prnt 1"), "the part before it did the task", PASSED)


def test_undo_tells_her_if_a_wrong_turn_is_left(folder):
    told = at_step(folder, "moving", 1, "fd 100", "lt 90", "fd 100", "undo")
    contains(told.split("swapped")[1], "not facing along the next side")


def test_she_is_told_unasked_that_she_has_walked_the_last_side_with_the_pen_up(folder):
    contains(at_step(folder, "moving", 3, "fd 70", "penup", "fd 20", "fd 10"), "The pen is up")


def test_she_is_told_when_a_definition_is_dropped(folder):
    contains(at_step(folder, "smell", 1, "to hunt", "forever [fd 3", "end"), "Enter it again from its first line")


def test_an_endless_line_is_stopped_until_she_has_passed(folder):
    told = at_step(folder, "polygons", 2, "forever [fd 1 rt 1]", "repeat 60000 [fd 1 rt 1] (throw \"error 42)")
    contains(told, "so I stopped it", PASSED, "42")
    equal(told.count("so I stopped it"), 1)
    contains(at_step(folder, "repeat", 1, "forever [fd 20 rt 90 fd 20 lt 90]"), "With `repeat`, you say how many")


def test_she_is_told_once_that_a_move_at_the_prompt_mends_no_procedure(folder):
    told = at_step(folder, "procedures", 0, "to square\nrepeat 3 [fd 60 rt 90] fd 60\nend", "square", "rt 90", "rt 90")
    equal(told.count("did not change `square`"), 1)


def test_a_step_that_she_has_passed_stays_passed_after_again(folder):
    contains(at_step(folder, "moving", 0, "fd 100", "again", "fd 5", ""), "step 2 of 4")


def test_the_line_to_try_is_an_attempt_at_a_goal_the_second_time(folder):
    drive = "cruise 2.2 1.8 simulate 30"
    told = at_step(folder, "vehicles", 0, drive, drive)
    assert "at tick 30" not in told and "at tick 60" in told, told


def test_a_harmless_difference_from_the_answer_is_not_blamed(folder):
    bad_square = "to square\nrepeat 4 [fd 50 rt 90]\nend"
    told = at_step(folder, "procedures", 2, bad_square, "to house\nsquare fd 60 roof fd -60\nend")
    assert "The trouble is in your `square`" in told and "Look again" not in told, told
    told = at_step(folder, "repeat", 1, "rt 10", "repeat 6 [fd 20 rt 90 fd 20 rt 270]")
    assert "Not yet" in told and "Look again" not in told, told


def test_what_she_watches_is_called_by_her_own_name_for_it(folder):
    contains(at_step(folder, "smell", 1, answers(COURSE["smell"])[1]), "Now watch: hunt Yes!")


def test_the_course_is_whole():
    equal({name: len(steps) for name, steps in ATTEMPTS.items()},
          {name: len(answers(path)) for name, path in COURSE.items()})
    assert len(COURSE) >= 17
    assert all(hints for path in COURSE.values() for hints in parts(path, "hint"))
