"""The tutor: what it says and when, lesson files, and progress."""

import shutil

from harness import ROOT, contains, elsie, equal, slow
from pupil import COURSE, PASSED, answers, by_step, lesson, parts, progress

FLAGS = ROOT / "tests/formats/lesson-1.lesson"
MORE_FLAGS = ROOT / "tests/formats/lesson-2.lesson"
HEAD = "elsie lesson 1\ntitle: Mine\n"
HEAD_2 = HEAD.replace("1", "2")
STEP = "step: Walk.\ntask: Draw it.\nanswer: fd 100\n"
AT_FLAG = ["skip", "skip"]
FLAG = answers(FLAGS)[2]


def written(folder, text, encoding="utf-8"):
    (folder / "my.lesson").write_bytes(text.encode(encoding))
    return "my.lesson"


def test_the_sample_lesson_opens(folder):
    told = lesson(folder, FLAGS, typing=[line for answer in answers(FLAGS) for line in (answer, "")])
    equal(told.count(PASSED), 4)
    contains(told, "Flags (step 1 of 4)", "Try: pole", "It flies.", "Now watch: repeat 4", "That is the end")
    equal(elsie("--check", FLAGS).returncode, 0)


def test_the_sample_of_format_2_opens(folder):
    flag = parts(MORE_FLAGS, "answer")[1][0]
    read, taught, drawn = by_step(lesson(folder, MORE_FLAGS, typing=[
        "fd 10", "answer", "next",
        flag.replace("rt 90", "lt 270"), flag.replace("bk 100", "setpos [0 0]"), flag.replace("bk 100", ""), flag, "",
        "", "fd 9", "", "flag 9", ""]))
    contains(read, "Press Enter to go on", "no set answer")
    contains(taught, "without `lt`. Flags fly to the right.", "has to walk", "ends 100 too far ahead")
    contains(drawn, "Nothing is drawn yet", "Press Enter when you are happy", "with `flag`")
    equal([step.count(PASSED) for step in (read, taught, drawn)], [0, 1, 1])
    assert drawn.index("with `flag`") < drawn.index(PASSED)
    equal(elsie("--check", MORE_FLAGS).returncode, 0)


def test_she_is_told_if_she_spoils_a_procedure_that_has_passed(folder):
    told = lesson(folder, FLAGS, typing=[*AT_FLAG, FLAG, FLAG.replace("end", "rt 90 fd 500\nend"), FLAG])
    equal(told.count(PASSED), 1)
    contains(told, "still done, but you have changed", "Not yet", "The new one works too")


def test_check_knows_a_lesson_in_capitals(folder):
    shutil.copy(FLAGS, folder / "X.LESSON")
    equal(elsie("--check", "X.LESSON", folder=folder).returncode, 0)


def test_a_lesson_may_be_saved_in_any_way():
    for encoding, line_end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r"),
                               ("cp1252", "\n")):
        def play(folder, encoding=encoding, line_end=line_end):
            text = (HEAD + STEP + "done: Très bien.\n").replace("\n", line_end)
            contains(lesson(folder, written(folder, text, encoding), typing=["fd 100"]), "Yes! Très bien.")
        yield encoding, play


MISTAKES = {
    "empty": ("", ":1: The first line"),
    "newer": ("elsie lesson 3\n", ":1: This lesson is in format 3"),
    "untitled": ("elsie lesson 1\n" + STEP, "no title:"),
    "stepless": (HEAD, "no step:"),
    "unknown-label": (HEAD + STEP + "hnit: No.\n", ":6: I don't know the label hnit"),
    "unindented": (HEAD + STEP + "rt 90\n", ":6: This line needs a label"),
    "stray-indent": ("elsie lesson 1\n  Hello\n", ":2: This line is indented"),
    "twice": (HEAD + STEP + "task: More.\n", ":6: There is a second task:"),
    "too-early": (HEAD + "task: Go.\n", ":3: task: belongs after"),
    "blank": (HEAD + STEP + "hint:\n", ":6: hint: has nothing"),
    "unanswered": (HEAD + STEP + "step: More.\ntask: Go.\n", ":6: This step has no answer:"),
    "stray-miss": (HEAD + STEP + "miss: No.\n", ":6: miss: belongs"),
    "trial-of-nothing": (HEAD + STEP + "trial: fd 1\n", ":5: This step has a trial"),
    "bad-answer": (HEAD + STEP + "\n; Why?\n  foward 1\n", ":8"),
    "bad-goal": (HEAD + STEP + "goal: nearp\n", ":6"),
    "missed-goal": (HEAD + STEP + "goal: ycor > 200\n", ":6: The answer misses"),
    "endless": (HEAD + STEP + "  forever [fd 1]\n", ":5: This does not come to its end"),
    "no-result": (HEAD + STEP.replace("fd", "rt"), ":5: This answer draws nothing"),
    "label-too-new": (HEAD + STEP + "uses: fd\n", ":6: To use uses:, make the first line: elsie lesson 2"),
    "taskless-in-format-1": (HEAD + "step: Read.\n", ":3: This step has no task:"),
    "taskless": (HEAD_2 + "step: Read.\nanswer: fd 1\n", ":3: This step has no task:"),
    "early-miss": ("elsie lesson 2\nmiss: No.\n", ":2: miss: belongs"),
    "stray-start": (HEAD_2 + STEP + "start: rt 9\n", ":6: start: is for a step that has a trial"),
    "bad-ends": (HEAD_2 + STEP + "ends: well\n", ":6: ends: takes the words"),
    "bad-accept": (HEAD_2 + STEP + "accept: all\n", ":6: accept: must be followed"),
    "broken-rule": (HEAD_2 + STEP + "avoids: forward\n", ":6: The answer breaks this rule"),
    "binary": (HEAD + STEP + "\0", "not a text file"),
}


def test_a_mistake_names_its_file_and_line():
    def read(folder, text, message):
        contains(lesson(folder, written(folder, text), status=1), "my.lesson", message)
        checked = elsie("--check", "my.lesson", folder=folder)
        equal(checked.returncode, 1)
        contains(checked.stderr, message)
    for name, case in MISTAKES.items():
        yield name, lambda folder, case=case: read(folder, *case)


def test_a_mistake_in_a_show(folder):
    name = written(folder, HEAD + STEP + "show: foward 1\n")
    contains(lesson(folder, name, typing=["fd 100"]), "my.lesson:6", PASSED)
    contains(elsie("--check", name, folder=folder).stderr, "my.lesson:6")


def test_a_wrong_command_line(folder):
    contains(lesson(folder, "knitting", status=1), "no lesson or file called knitting")
    contains(lesson(folder, folder, status=1), "can't read")
    contains(lesson(folder, "moving", "house.logo", status=2), "one name or file")


def test_a_lesson_cannot_command_the_terminal(folder):
    text = (HEAD + STEP + "try: fd\nhint: Go\ndone: Go\n").replace(": ", ": ;\x1b[2J\n  ")
    assert "\x1b" not in lesson(folder, written(folder, text), typing=["hint", "answer", "fd 100"])


def test_requests(folder):
    told = lesson(folder, FLAGS,
                  typing=["hint", "HINT", " answer ", "fd 7 rt 9", "again", "check", "", "task"])
    contains(told, "turns right. Hint: Its side is 30. One way: pole repeat", "Nothing is drawn yet")
    equal(told.count("(step 1 of 4)"), 3)


def test_enter_and_next_say_what_is_left(folder):
    for request in ("", "next", "NEXT"):
        contains(lesson(folder, FLAGS, typing=["fd 100", request]), "more sides", "not done yet")


def test_help_names_the_words_so_far(folder):
    first, second = by_step(lesson(folder, "moving", typing=["help", "skip", "help"]))
    contains(first, "words so far: `forward`.")
    contains(second, "words so far: `forward`, `right`, `left`, `undo`.")


def test_looking_things_up_is_no_wrong_answer(folder):
    typing = ["skip", "skip", 'help "print', 'po "reach', "print reach 50"]
    assert "You printed" not in lesson(folder, "randomness", typing=typing)


def test_it_does_not_nag(folder):
    told = lesson(folder, FLAGS, typing=["fd 10"] * 5 + ["print 3", "rt 20"] + ["fd 10"] * 5)
    equal((told.count("So far, so good"), told.count("Not yet")), (1, 1))
    told = lesson(folder, FLAGS, typing=[*AT_FLAG, "fd 10", "rt 10", 'make "x 1'])
    assert told.endswith("`flag :size`."), told


def test_a_missed_goal_is_told_once_and_after_each_simulation(folder):
    told = lesson(folder, FLAGS, typing=["skip"] * 3 + ["rt 90 fd 10", "fd 10", "simulate 1", "fd 10"])
    assert told.endswith("Go there. It is 90 steps away. It is 80 steps away."), told


def test_undo_can_finish_a_task(folder):
    contains(lesson(folder, FLAGS, typing=["pole", "fd 99", "undo", "repeat 4 [fd 30 rt 90]"]), PASSED)


def test_printing_may_take_several_lines_but_not_guess(folder):
    name = written(folder, HEAD + STEP.replace("fd 100", "print [1 2]"))
    contains(lesson(folder, name, typing=["print 7", "print 1", "print 2.0"]), PASSED)
    assert PASSED not in lesson(folder, name, typing=["repeat 3 [print repcount - 1]"])


def test_her_procedure_may_use_her_variables(folder):
    typing = [*AT_FLAG, FLAG.replace("90", ":turn"), 'make "turn 90']
    contains(lesson(folder, FLAGS, typing=typing), "turn has no value", PASSED)


def test_a_bad_procedure_costs_her_nothing():
    def play(folder, body, phrase):
        typing = [*AT_FLAG, "fd 33", f"to flag :size\n{body}\nend", 'if ycor = 33 [(throw "error "Unharmed)]']
        contains(lesson(folder, FLAGS, typing=typing), "`flag 30`", phrase, "Unharmed")
        assert not (folder / "litter").exists()
    for name, *case in (("walking", "forever [fd 1]", "on and on"), ("idling", "forever []", "on and on"),
                        ("recursing", "flag 1 fd 1", "on and on"), ("failing", "foward 1", "foward"),
                        ("leaving", "bye", "said bye"), ("writing", 'save "litter', "trouble"),
                        ("asking", "fd readword", "trouble")):
        yield name, lambda folder, case=case: play(folder, *case)


@slow
def test_costly_words_use_up_a_trial_too():
    for body in ('make "x iseq 1 20000', "circle 5", "fill", 'label "hello', 'print "hello', "setx random 99"):
        yield body.split()[0], lambda folder, body=body: contains(
            lesson(folder, FLAGS, typing=[*AT_FLAG, f"to flag :size\nforever [{body}]\nend"]), "on and on")


def test_a_later_step_has_what_it_builds_on(folder):
    last = answers(FLAGS)[3]
    contains(lesson(folder, FLAGS, typing=[*AT_FLAG, "skip", "erall", "again", last]), PASSED)
    lesson(folder, FLAGS, typing=[*AT_FLAG, FLAG])
    contains(lesson(folder, FLAGS, typing=[last]), "(step 4 of 4)", PASSED)


def test_she_may_answer_in_her_own_language(folder):
    square = "pour square\nrepete 4 [avance 60 droite 90]\nfin"
    contains(lesson(folder, "procedures", typing=["; language: fr", square]), PASSED)
    contains(lesson(folder, "procedures", typing=["square", '(throw "error vrai)']), "step 2 of", "vrai")
    contains(lesson(folder, "vehicles", typing=["droite 90 avance 100 simulate 1"]), "without `avance`")


def test_a_guessed_encoding_is_mentioned(folder):
    name = written(folder, HEAD + STEP + "done: Très bien.\n", "cp1252")
    equal(lesson(folder, name).count("not UTF-8"), 1)
    contains(elsie("--check", name, folder=folder).stderr, "not UTF-8")


def test_skip_keeps_her_procedure(folder):
    typing = [*AT_FLAG, 'to flag :size\n(throw "error "Mine)\nend', "skip", "flag 1"]
    contains(by_step(lesson(folder, FLAGS, typing=typing))[-1], "Mine")


def test_erasing_her_procedure_brings_back_the_lessons(folder):
    typing = ["to square\nfd 1\nend", "skip", "skip", answers(COURSE["procedures"])[2], 'erase "square']
    told = lesson(folder, "procedures", typing=typing)
    assert told.index("The trouble is in your `square`") < told.index(PASSED)


def test_her_procedures_come_back_with_her_place(folder):
    square = answers(COURSE["procedures"])[0].replace("to square", "to square ; mine")
    lesson(folder, "procedures", typing=["to doodle\nfd 1\nend", "to gone\nend", square, 'erase "gone'])
    lesson(folder, "trees", typing=["skip", "to doodle\nfd 2\nend"])
    kept = elsie("--lesson", "procedures", stdin="pops\n", env={"XDG_STATE_HOME": str(folder)}).stdout
    contains(kept, "; mine", "fd 2")
    assert "gone" not in kept and "fork" not in kept, kept
    equal((folder / "elsie/lessons.logo").read_text(), (ROOT / "tests/formats/lessons-1.logo").read_text())


def test_the_sample_procedures_open_and_pass_when_she_runs_them(folder):
    shutil.copy(ROOT / "tests/formats/lessons-1.logo", progress(folder).with_name("lessons.logo"))
    contains(lesson(folder, "procedures", typing=["square"]), PASSED)


def test_damaged_procedures_are_set_aside(folder):
    progress(folder).with_name("lessons.logo").write_text("to mine\nend\n")
    contains(lesson(folder, typing=["to other\nend"]), "set it aside")
    equal((folder / "elsie/lessons.logo.damaged-1").read_text(), "to mine\nend\n")


def test_the_list_tells_done_from_skipped_and_has_a_teachers_own(folder):
    def listing():
        return " ".join(elsie("--lessons", folder=folder, env={"XDG_STATE_HOME": str(folder)}).stdout.split())
    written(folder, HEAD + STEP)
    lesson(folder, FLAGS, typing=[answers(FLAGS)[0], "", "skip"])
    contains(listing(), "my.lesson Mine 1 step", "Flags at step 3 of 4, 1 skipped")
    for typing, standing in ((["skip"], "0 done, 1 skipped"), (["fd 100"], "finished"), (["skip"], "finished")):
        lesson(folder, "my.lesson", typing=typing)
        contains(listing(), f"my.lesson Mine {standing}")


def test_the_course_goes_on_from_where_she_left_off(folder):
    contains(lesson(folder, typing=["fd 100"]), "Moving (step 1 of 4)")
    contains(lesson(folder, typing=["skip"] * 3), "Moving (step 2 of 4)", "Repeat (step 1 of 4)")
    contains(lesson(folder, 7, typing=["skip"]), "Trees (step 1")
    lesson(folder, FLAGS, typing=["skip"])
    contains(lesson(folder), "Trees (step 2")
    listing = " ".join(elsie("--lessons", env={"XDG_STATE_HOME": str(folder)}).stdout.split())
    contains(listing, "Moving 1 done, 3 skipped", "Repeat 4 steps", "> 7 trees Trees at step 2 of 3")


def test_the_course_comes_to_an_end(folder):
    progress(folder).write_text("elsie progress 1\n"
                                + "".join(f"finished 0 {name}\n" for name in list(COURSE)[:-1]))
    steps = len(answers(list(COURSE.values())[-1]))
    told = lesson(folder, typing=["skip"] * (steps + 1))
    equal(len(by_step(told)), steps)
    contains(told, "That is the end", "The lesson is over")


def test_the_sample_progress_opens(folder):
    shutil.copy(ROOT / "tests/formats/progress-1", progress(folder))
    contains(lesson(folder, typing=["skip"]), "total trip (step 3 of 4)")
    equal(progress(folder).read_text(), (ROOT / "tests/formats/progress-2").read_text())
    contains(lesson(folder), "total trip (step 4 of 4)")


def test_damaged_progress_is_set_aside(folder):
    damages = ["", "elsie progress 3\n", "elsie progress 1\nbegun 1 mov",
               "elsie progress 1\nbegun -1 moving\n",
               "elsie progress 1\n\0begun 1 moving\n"]
    for number, damaged in enumerate(damages, 1):
        progress(folder).write_text(damaged)
        contains(lesson(folder, typing=["skip"]), "set it aside", "(step 1 of")
        equal((folder / f"elsie/progress.damaged-{number}").read_text(), damaged)
        equal(progress(folder).read_text(), "elsie progress 2\nbegun 1 s--- moving\n")


def test_progress_that_cannot_be_kept_is_mentioned_once(folder):
    (folder / "elsie").write_text("in the way")
    told = lesson(folder, typing=["skip"] * 5)
    equal(told.count("can't keep your place"), 1)
    contains(told, "Repeat (step 2 of 4)")


def test_safe_keeps_no_progress(folder):
    contains(lesson(folder, "--safe", typing=["skip"] * 4), "Repeat (step 1 of 4)")
    assert not progress(folder).exists()


def test_a_saved_session_holds_what_the_lesson_gave(folder):
    lesson(folder, FLAGS, typing=[*AT_FLAG, FLAG, 'savesession "today.logo'])
    equal(elsie("today.logo", "-e", "cs flag 5 pole print ycor", folder=folder).stdout, "100\n")
