"""--same-as and --mark, on a class's worth of homework."""

import csv

from harness import contains, elsie, equal

WALLS, ROOF = "repeat 4 [fd :size rt 90]", "fd :size rt 30 repeat 3 [fd :size rt 120]"
HOUSE = f"to house :size\n{WALLS}\n{ROOF}\nend\n"

# Each file, what must be ignored for it to pass (None if nothing will do), and its verdict otherwise.
CLASS = {
    "by-hand": ("setxy 100 0 setxy 100 100 setxy 50 186.6 setxy 0 100 setxy 100 100 pu setxy 0 100 pd home", "", "same"),
    "coloured": (HOUSE + 'setpc "red setpensize 5 house 100', "", "same"),
    "centred": (HOUSE + "pu setxy -50 -90 pd house 100", "place", "moved 50 to the left and 90 down"),
    "leftwards": (HOUSE.replace("rt", "lt") + "house 100", "place", "mirrored"),
    "small": (HOUSE + "house 60", "size", "0.6 times"),
    "tilted": (HOUSE + "rt 20 house 100", "turn", "turned 20 degrees to the right"),
    "signed": (HOUSE + 'house 100 pu setxy 0 -30 label "Home', "labels", "the label Home is extra"),
    "painted": (HOUSE + 'house 100 pu setxy 50 50 setpc "gold fill', "fill", "extra"),
    "all-at-once": (HOUSE + 'pu setxy 30 9 pd lt 45 house 150 label "Hi', "place,size,turn,labels", "different"),
    "no-roof": ("repeat 4 [fd 100 rt 90]", None, "missing"),
    "uncalled": (HOUSE, None, "defines house, but never calls it"),
    "cleared": (HOUSE + "house 100 cs", None, "clears its own drawing"),
    "typo": (HOUSE.replace("rt 30", "rihgt 30") + "house 100", None, "error at line 3: I don't know how to rihgt"),
}
EVERYTHING = {"place", "size", "turn", "labels", "fill"}


def hand_in(folder):
    (folder / "model").write_text(HOUSE + "house 100")
    for name, (program, _, _) in CLASS.items():
        (folder / name).write_text(program)


def verdicts(folder, *flags):
    done = elsie("--same-as", "model", *flags, *CLASS, folder=folder)
    equal(done.returncode, 1)
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


def test_each_verdict_says_what_differs(folder):
    hand_in(folder)
    for name, verdict in verdicts(folder).items():
        contains(verdict, CLASS[name][2])
        equal((name, verdict.startswith("same")), (name, CLASS[name][1] == ""))


def test_only_what_is_ignored_does_not_count(folder):
    hand_in(folder)
    for ignored in (EVERYTHING, *({kind} for kind in EVERYTHING), EVERYTHING - {"size"}):
        passed = {name for name, verdict in verdicts(folder, "--ignore", ",".join(ignored)).items() if verdict == "same"}
        equal(passed, {name for name, (_, needs, _) in CLASS.items()
                       if needs is not None and set(filter(None, needs.split(","))) <= ignored})


def test_call_compares_procedures_whatever_the_files_draw(folder):
    hand_in(folder)
    got = verdicts(folder, "--call", "house 70")
    for name in ("small", "tilted", "signed", "painted", "uncalled", "cleared"):
        equal((name, got[name]), (name, "same"))
    contains(got["by-hand"], "error in --call: I don't know how to house")


def test_a_procedure_is_still_called_after_its_code_has_gone_stale(folder):
    hand_in(folder)
    (folder / "late").write_text("to f end f to f :x end f 1\n" + HOUSE + "house 100 to f end f")
    equal(elsie("--same-as", "model", "late", folder=folder).stdout, "late: same\n")


def test_a_model_that_draws_nothing_is_refused(folder):
    hand_in(folder)
    done = elsie("--same-as", "uncalled", "cleared", folder=folder)
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, "uncalled, draws nothing", "--call")


def test_every_note_names_its_file(folder):
    hand_in(folder)
    (folder / "keen").write_text(HOUSE + 'house 100 export "mine.png')
    contains(elsie("--same-as", "model", "small", "keen", folder=folder).stderr, "keen: export is skipped")


def test_the_verdicts_go_to_a_table_and_a_sheet(folder):
    hand_in(folder)
    (folder / "=1+1,<b>").write_text("fd 1")
    printed = verdicts(folder, "-o", "marks.csv", "-o", "class.svg", "-o", "class.pdf", "=1+1,<b>")
    rows = list(csv.DictReader((folder / "marks.csv").open()))
    equal([row["verdict"] for row in rows], list(printed.values()))
    equal([(row["file"], row["passes"]) for row in rows[:2]], [("'=1+1,<b>", "no"), ("by-hand", "yes")])
    equal((folder / "class.svg").read_text().count("<image"), len(printed))
    assert (folder / "class.pdf").read_bytes().startswith(b"%PDF")


def test_wrong_flags_are_refused(folder):
    hand_in(folder)
    for flags, says in (("--same-as model --ignore colour", "place,size"), ("--call house", "--same-as"),
                        ("--same-as model -o a.gif", "a.gif"), ("--same-as model --mark 4", "itself")):
        done = elsie(*flags.split(), "small", folder=folder)
        equal((flags, done.returncode, done.stdout), (flags, 2, ""))
        contains(done.stderr, says)


LESSON = """elsie lesson 1
title: Flags
step: A pole.
task: Draw it.
answer: fd 100
step: A flag.
task: Teach `flag`.
answer: to flag repeat 4 [fd 30 rt 90] end
trial: flag
step: Any size.
task: Change `flag`.
answer: to flag :size repeat 4 [fd :size rt 90] end
trial: flag 55
step: Double.
task: Teach `twice`.
answer: to twice :n output 2 * :n end
trial: print twice 4
"""


def test_mark_says_who_has_done_which_steps(folder):
    flag, twice = "to flag :s repeat 4 [fd :s rt 90] end\n", 'to twice :x output :x * :two end\n'
    files = {"all": 'make "two 2\n' + flag + twice, "broken": 'make "two 2 oops\n' + flag + twice,
             "early": "to flag repeat 4 [fd 30 rt 90] end", "blank": ""}
    for name, text in {**files, "flags.lesson": LESSON}.items():
        (folder / name).write_text(text)
    done = elsie("--mark", "flags.lesson", *files, "absent", "-o", "marks.csv", "-o", "class.png", folder=folder)
    equal(done.returncode, 1)
    contains(done.stdout, "all: 3 of 3 done\nbroken: 3 of 3 done\n  error at line 1", "early: 1 of 3 done\n  step 3 (flag)",
             "blank: 0 of 3 done", "absent: error: I can't open")
    early = list(csv.DictReader((folder / "marks.csv").open()))[2]
    equal((early["step 2 (flag)"], early["step 4 (twice)"]), ("done", "not written"))
    equal(elsie("--mark", "flags.lesson", "all", folder=folder).returncode, 0)


def test_a_mark_does_not_explain_colours_that_it_does_not_show(folder):
    (folder / "big").write_text("to square repeat 4 [fd 100 rt 90] end")
    contains(elsie("--mark", "procedures", "big", folder=folder).stdout, "40 too long. Look again at `fd 100`")


def test_inputs_in_another_order_are_pointed_out(folder):
    (folder / "box.lesson").write_text("elsie lesson 2\ntitle: Box\nstep: A box.\ntask: Teach it.\ntrial: box 20 50\n"
                                       "answer:\n  to box :high :wide\n    fd :high rt 90 fd :wide\n  end\n")
    for text, is_swapped in (("to box :wide :high\nfd :high rt 90 fd :wide\nend", True),
                             ("to box :high :wide fd :high rt 80 fd :wide end", False)):
        (folder / "hers").write_text(text)
        equal("The order of the inputs" in elsie("--mark", "box.lesson", "hers", folder=folder).stdout, is_swapped)


def test_mark_takes_a_lesson_of_the_course(folder):
    (folder / "work").write_text("to square repeat 4 [fd 1 rt 90] end")
    contains(elsie("--mark", "procedures", "work", folder=folder).stdout, "work: 0 of", "I tried")
    contains(elsie("--mark", "1", "work", folder=folder).stderr, "nothing to mark")
