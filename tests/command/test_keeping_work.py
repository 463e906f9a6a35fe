"""Whatever goes wrong, procedures and variables come back."""

import random
import resource
import subprocess

from harness import ELSIE, ROOT, SANITIZED, contains, elsie, equal, prints, slow


def typed(*lines, flags=(), **options):
    return elsie("-i", *flags, stdin="\n".join(lines) + "\n", **options)


def test_a_line_that_failed_still_makes_what_later_lines_need(folder):
    typed('hatch 3 "ant [] foward 1', 'ask "ant [rt 90]', 'savesession "s.logo', folder=folder)
    done = elsie("s.logo", "-e", 'print ask "ant.3 [heading]', folder=folder)
    equal((done.stdout, done.stderr), ("90\n", ""))


def test_lines_that_rest_on_an_interrupted_one_lose_nothing_below_them(folder):
    typed('hatch 3 "ant [] forever []', 'ask "ant [make "seen who]', "to precious output 7 end", 'pprop "a "b 1',
          'savesession "s.logo', flags=("--timeout", 0.05), folder=folder)
    done = elsie("s.logo", "-e", '(print precious :seen gprop "a "b)', folder=folder)
    equal((done.returncode, done.stdout), (0, "7 ant.3 1\n"))
    contains(done.stderr, "s.logo:3", "ant")


def test_a_replay_that_is_stopped_has_defined_every_procedure(folder):
    (folder / "s.logo").write_text("; Elsie session, format 2.\nforever []\nto f output 1 end\nto f output 2 end\n")
    equal(typed('load "s.logo', "print f", flags=("--timeout", 0.05), folder=folder).stdout, "2\n")


def test_what_is_made_in_a_pause_is_saved(folder):
    typed("to peek pause end", "peek", "to inner", "output 4", "end", 'make "found 5', "continue",
          'savesession "s.logo', folder=folder)
    done = elsie("s.logo", "-e", "print inner + :found", folder=folder)
    equal((done.stdout, done.stderr), ("9\n", ""))


def test_a_session_can_be_saved_over_the_file_that_it_loaded(folder):
    typed("to one output 1 end", "fd 10", 'savesession "s.logo', folder=folder)
    typed("to two output 2 end", "fd 10", 'savesession "s.logo', flags=("s.logo",), folder=folder)
    typed('load "s.logo', "fd 10", 'savesession "s.logo', folder=folder)
    equal(prints("(print one two ycor)", "s.logo", folder=folder), "1 2 30\n")


def test_procedures_outlive_the_file_that_they_came_from(folder):
    (folder / "old.logo").write_text("to one output 1 end")
    typed('load "old.logo', 'savesession "s.logo', folder=folder)
    (folder / "old.logo").unlink()
    equal(prints("print one", "s.logo", folder=folder), "1\n")


def test_a_session_in_book_notation_keeps_its_numbers(folder):
    typed("SIZE <- 1 / 3  FOWARD 1", "SMALL <- -1 / 1000000000", 'SAVESESSION "s.tg"', flags=("--book",), folder=folder)
    equal(prints("(print :size * 3 :small)", "s.tg", folder=folder), "1 -1e-09\n")


def test_the_samples_of_the_formats_still_open():
    equal(prints("(print ycor :size)", ROOT / "tests/formats/session-2.logo"), "30 30\n")
    equal(prints("print twice 4", ROOT / "tests/formats/unsaved-1.logo"), "8\n")


def start_prompt(folder, *lines):
    """Outputs the process, once it has run the lines."""
    prompt = subprocess.Popen([ELSIE, "-i"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=folder,
                              stderr=subprocess.DEVNULL,
                              env={"XDG_STATE_HOME": str(folder)})
    print(*lines, 'print "ready', sep="\n", file=prompt.stdin, flush=True)
    equal(prompt.stdout.readline(), "ready\n")
    return prompt


def offered(folder):
    return typed(env={"XDG_STATE_HOME": str(folder)}).stderr


def test_procedures_are_offered_only_once_their_prompt_has_died(folder):
    with start_prompt(folder, "to a output 1 end", "to b end", "to a output 2 end", 'erase "b', "pause",
                      "to c output 3 end") as prompt:
        equal(offered(folder), "")
        prompt.kill()
    offer = offered(folder)
    contains(offer, "a, c.")
    equal(prints(offer.partition("back: ")[2] + "print a + c"), "5\n")


def test_nothing_is_offered_that_was_saved_or_left_on_purpose(folder):
    with start_prompt(folder, "to a end", 'save "a.logo') as prompt:
        prompt.kill()
    with start_prompt(folder, "to b end"):
        pass
    equal(offered(folder), "")


def test_a_long_entry_needs_little_memory():
    def limit():
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
    body = ['if "true [', 'make "n :n + 1', "]"] * 1500
    done = typed('make "n 0', "to long", "repeat 1 [", *body, "]", *body, "end", "long print :n", preexec_fn=limit)
    equal(done.stdout, "3000\n")


def test_an_entry_typed_by_the_line_ends_where_a_file_says():
    def lines(chance, depth):
        for _ in range(chance.randint(1, 3)):
            opening, closing = chance.choice([("run [", "]"), ("run [ run [", "] ]"), ("ignore (list", ")"),
                                              ("ignore {", "}"), ('ignore "|[', "|"), ("ignore ~", "1 ; [")])
            inner = lines(chance, depth + 1) if opening.startswith("run") and depth < 4 else []
            yield from (opening, *inner, f"{closing} type {depth}")
    for seed in range(12):
        chance = random.Random(seed)
        program = ["to f", *lines(chance, 1), "end", *lines(chance, 0), "f"]
        done = typed(*program, "oops", 'print "after')
        equal(done.stdout, prints("\n".join(program)) + "after\n")


@slow
def test_a_turtle_that_holds_up_the_tick_is_named():
    with subprocess.Popen([ELSIE, "--timeout", "100", "-e", 'addlight [99 99] hatch 1 "moth [launch [until '
                           '[touchingp "light] [left 10]]] simulate 10'], stderr=subprocess.PIPE, text=True) as run:
        note = run.stderr.readline()
        run.terminate()
    contains(note, "moth.1 is holding up tick 0", "wait 1")
