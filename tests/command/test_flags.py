"""Each flag of the command, and each exit status."""

import re
import shutil
import subprocess

from harness import ELSIE, ROOT, contains, elsie, equal, fails, prints


def test_programs_run_in_order_in_one_workspace(folder):
    (folder / "a.logo").write_text('#!/usr/bin/env elsie\nmake "n :n * 10')
    done = elsie("-e", 'make "n 1', "a.logo", "-", "-e", "print :n", folder=folder,
                 stdin='make "n :n + 2')
    equal((done.returncode, done.stdout, done.stderr), (0, "12\n", ""))


def test_with_no_file_standard_input_is_the_program():
    done = elsie(stdin="print 1\nfoward\nprint 2")
    equal((done.returncode, done.stdout), (1, "1\n"))
    contains(done.stderr, "stdin:2:1:")


def test_an_error_or_bye_ends_the_whole_run():
    for first, status in (("foward", 1), ("bye", 0)):
        done = elsie("-e", first, "-e", "print 2")
        equal((done.returncode, done.stdout), (status, ""))


def test_what_follows_two_dashes_is_the_command_line():
    equal(elsie("-e", "show :command.line", "--", "a", "-e", "--", 3).stdout, "[a -e -- 3]\n")


def test_i_goes_on_to_the_prompt_even_after_an_error():
    done = elsie("-i", "-e", 'make "n 4 foward', stdin="oops\nprint :n\nprint readword\nhello\n")
    equal((done.returncode, done.stdout), (0, "4\nhello\n"))


def test_a_wrong_command_line_runs_nothing(folder):
    (folder / "taken.png").mkdir()
    for flags, says in (
            ("--colour", "--colour"), ("--safe=1", "--safe=1"), ("-o", "-o OUT"), ("-o a.jpg", ".png"),
            ("-o no/a.png", "no/a.png"), ("-o taken.png", "taken.png"), ("--size 0", "size"),
            ("--size 16385", "16,384"), ("--size 1e99x5", "size"), ("--size " + "9" * 30, "size"),
            ("--steps -1", "whole"), ("--steps 1.5", "whole"), ("--timeout 0", "seconds"),
            ("--timeout nan", "seconds"), ("--memory lots", "200M"), ("--memory 5X", "200M"),
            ("--seed x", "whole"), ("-D n", "name=value"), ("-D =3", "name=value"), ("-D n=[1", "-D"),
            ("--view crayon", "braille"), ("--check -o a.png", "-o"), ("--check --same-as a", "itself")):
        done = elsie("-e", "print 1", *flags.split(), folder=folder)
        equal((flags, done.returncode, done.stdout), (flags, 2, ""))
        contains(done.stderr, says)
    equal(elsie("--check").returncode, 2)


def test_a_missing_file_leaves_the_old_picture(folder):
    (folder / "a.svg").write_text("old")
    done = elsie("no\x1b[2J.logo", "-o", "a.svg", folder=folder)
    equal((done.returncode, (folder / "a.svg").read_text()), (1, "old"))
    contains(done.stderr, "no␛[2J.logo", "no such file")


def test_the_picture_so_far_is_written_after_an_error(folder):
    for rest in ("foward", "forever []"):
        fails("fd 10 " + rest, "-o", "a.csv", "--timeout", 0.5, folder=folder)
        contains((folder / "a.csv").read_text(), "down")
        (folder / "a.csv").unlink()


def test_steps_end_each_program_quietly():
    done = elsie("--steps", 3, "-e", 'forever [catch "error [fd 1] rt 360]', "-e", "print ycor",
                 "-e", "launch [forever [bk 1 bk 1]] simulate 100", "-e", "(print ticks ycor)")
    equal((done.returncode, done.stdout, done.stderr), (0, "3\n3 0\n", ""))
    equal(prints("fd 1 print 1 fd 1 print 2", "--steps", 1), "1\n")


def test_a_seed_repeats_a_run():
    def numbers(*flags):
        return prints("repeat 5 [print random 1000000]", *flags)
    equal(numbers("--seed", 7), numbers("--seed=7"))
    assert numbers("--seed", 7) != numbers("--seed", 8) and numbers() != numbers()


def test_variables_from_the_command_line():
    equal(prints('default "n 1 default "m 2 (show :n + :m :w count :w last :l)',
                 "-D", "N=-1.5", "-Dw=é b=c", "-D", "l=[1 [2 3]]"), "0.5 é b=c 5 [2 3]\n")


def test_book_notation_for_any_program():
    equal(prints("X <- 2 ^ 3\nPRINT X", "--book"), "8\n")


def test_wait_does_not_sleep_with_no_terminal():
    equal(prints("wait 1000000 print 1"), "1\n")


def test_help_and_the_manual_have_every_flag():
    contains(elsie("--version").stdout, "Elsie 1.")
    page = elsie("--help").stdout
    flags = re.findall(r"^  (-\S+)", page, re.M)
    assert len(flags) > 15 and max(map(len, page.splitlines())) <= 80
    contains((ROOT / "docs/command.md").read_text(), *(f"`{flag}" for flag in flags))


def test_the_list_of_examples_fits_the_screen():
    listing = elsie("--example").stdout
    assert "smell" in listing and max(map(len, listing.splitlines())) < 80


def test_examples_are_found_beside_an_installed_command(folder):
    home = folder / "[odd] name"
    for path, text in (("shapes/box.logo", "; A box.\nprint 4"), ("shapes/old.tg", "; Old.\nPRINT 2 ^ 3"),
                       ("shapes/maze.map", "..."), ("lessons/first.logo", "; No example.")):
        (home / "share/elsie/examples" / path).parent.mkdir(parents=True, exist_ok=True)
        (home / "share/elsie/examples" / path).write_text(text)
    (home / "bin").mkdir()
    subprocess.run(["cp", ELSIE, home / "bin"], check=True)

    def example(*name):
        return subprocess.run([home / "bin/elsie", "--example", *name], text=True,
                              capture_output=True, stdin=subprocess.DEVNULL)
    equal(example().stdout.split()[:6], ["shapes", "box", "A", "box.", "old", "Old."])
    assert "maze" not in example().stdout and "first" not in example().stdout
    equal([example(name).stdout for name in ("box", "shapes/old", "BOX.logo")], ["4\n", "8\n", "4\n"])
    equal(example("first").returncode, 1)


SQUARE = "repeat 4 [fd 100 rt 90]"
HOMEWORK = {
    "backwards": ('print "noise setpc "red rt 90 repeat 4 [fd 50 fd 50 lt 90] wait 9999', "same"),
    "moved": ("pu fd 20 pd " + SQUARE, "moved"),
    "turned": ("rt 30 " + SQUARE, "turned"),
    "small": ("repeat 4 [fd 50 rt 90]", "size"),
    "short": ("repeat 3 [fd 100 rt 90]", "missing"),
    "extra": (SQUARE + " rt 45 fd 50", "extra"),
    "wrong": ("\nfoward 100", "error at line 2: I don't know how to foward"),
    "endless": ("forever []", "time"),
    "nosy": ('openwrite "spoilt', "--safe"),
    "asking": ("ignore readword " + SQUARE + " bye", "same"),
}


def test_same_as_gives_a_line_for_each_file_whatever_the_others_do(folder):
    (folder / "model").write_text(SQUARE)
    for name, (program, _) in HOMEWORK.items():
        (folder / name).write_text(program)
    done = elsie("--same-as", "model", *HOMEWORK, "absent", "--timeout", 1, folder=folder)
    lines = done.stdout.splitlines()
    equal((done.returncode, len(lines)), (1, len(HOMEWORK) + 1))
    for line, (name, (_, says)) in zip(lines, HOMEWORK.items()):
        assert line.startswith(name + ": ") and says in line[len(name):], line
    assert not (folder / "spoilt").exists()


def test_same_as_uses_one_seed_and_needs_a_model_that_works(folder):
    (folder / "walk").write_text('label "start repeat 20 [fd 20 rt random 360]')
    shutil.copy(folder / "walk", folder / "copy")
    done = elsie("--same-as", "walk", "copy", folder=folder)
    equal((done.returncode, done.stdout), (0, "copy: same\n"))
    done = elsie("--same-as", "absent", "copy", folder=folder)
    equal((done.returncode, done.stdout), (1, ""))
