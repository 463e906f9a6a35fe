"""--sweep and the flags that go with it."""

import csv
import io
import os
import signal
import subprocess

from harness import ELSIE, contains, elsie, equal, prints, slow


def table(*flags, status=0, **options):
    done = elsie(*flags, **options)
    assert done.returncode == status, done.stderr
    return list(csv.reader(io.StringIO(done.stdout)))


def test_the_last_variable_changes_fastest_and_then_the_seed():
    rows = table("-e", "print [hidden] ignore list :a :b", "--sweep", "a=1:2", "--sweep", "b=[x [y z]]", "--runs", 2,
                 "--seed", 5, "--measure", "0 - :a", "--measure", "count :b")
    equal(rows[0], ["a", "b", "seed", "0 - :a", "count :b", "error"])
    equal(rows[1:], [[a, b, seed, f"-{a}", count, ""]
                     for a in "12" for b, count in (("x", "1"), ("[y z]", "2")) for seed in "56"])


def test_a_row_is_what_one_run_with_its_values_gives():
    for n, seed, got, _ in table("-e", "", "--sweep", "n=[10 1000]", "--runs", 2, "--measure", "random :n")[1:]:
        equal(prints("print random :n", "-D", f"n={n}", "--seed", seed), f"{got}\n")


def test_ranges_are_rounded_and_may_fall():
    for given, values in {"-0.3:0.3:0.1": "-0.3 -0.2 -0.1 0 0.1 0.2 0.3", "10:0:-4": "10 6 2", "5:5:1": "5"}.items():
        equal([row[0] for row in table("-e", "ignore :x", "--sweep", f"x={given}")[1:]], values.split())


def test_neither_jobs_nor_parts_change_the_rows():
    flags = "-e", "repeat 50000 * (4 - :n) []", "--sweep", "n=1:4", "--runs", 2, "--measure", "random 1000"
    whole = table(*flags, "--jobs", 1)
    equal(table(*flags, "--jobs", 5), whole)
    for part in 1, 2, 3:
        equal(table(*flags, "--part", f"{part}/3"), whole[:1] + whole[part::3])
    equal(table(*flags, "--part", "9/9"), whole[:1])


def test_a_run_that_fails_times_out_or_dies_spoils_no_other():
    program = 'if :n = 1 [foward 1]\nif :n = 2 [ignore shell [kill -KILL $PPID]]\nif :n = 3 [make "n 0]'
    rows = table("-e", program, "--sweep", "n=1:4", "--measure", "8 / :n", "--measure", '"ok', status=1)
    equal([row[2:4] for row in rows[1:]], [["", ""], ["", ""], ["", "ok"], ["2", "ok"]])
    for row, cause in zip(rows[1:], ["line 1: I don't know how to foward", "could not be run", "--measure 8 / :n"]):
        contains(row[-1], cause)
    contains(table("-e", "forever []", "--runs", 1, "--timeout", 0.05, status=1)[1][-1], "0.05")
    contains(table("-e", "", "--measure", "forward 1", status=1)[1][-1], "no value")


def test_text_stays_text():
    rows = table("-e", "", "--measure", '"=cmd', "--measure", '(word "a, char 34 char 10 char 27)', "--measure", "pos")
    equal(rows[1], ["1", "'=cmd", 'a,"␊␛', "0 0", ""])


def test_the_program_may_come_from_standard_input_and_be_cut_short():
    equal(table("--sweep", "n=1:2", "--steps", 5, "--measure", "ycor", stdin="forever [forward :n]")[1:],
          [["1", "1", "5", ""], ["2", "1", "10", ""]])


def test_the_plot_and_the_sheet(folder):
    table("-e", "repeat :n [forward 50 right 360 / :n] ignore :k", "--sweep", "n=[3 5]", "--sweep", "k=[a b]",
          "--runs", 2, "--measure", ":n > 4", "--plot", "plot.csv", "-o", "sheet.png", folder=folder)
    equal((folder / "plot.csv").read_text().splitlines(),
          ["series,x,y"] + [f"k = {k},{point}" for k in "ab" for point in ("3,0", "3,0", "5,1", "5,1")])
    assert (folder / "sheet.png").read_bytes().startswith(b"\x89PNG")
    done = elsie("-e", "", "--sweep", "k=[a]", "--measure", ":k", "--plot", "plot.csv", folder=folder)
    equal(done.returncode, 1)
    contains(done.stderr, "not a number")


def test_a_variable_that_can_change_nothing_is_pointed_out():
    contains(elsie("-e", 'default "turn 1', "--sweep", "trun=1:1").stderr, "never uses trun")
    contains(elsie("-e", 'make "turn 1', "--sweep", "turn=1:1").stderr, "default in place of make")
    equal(elsie("-e", 'default "turn 1', "--sweep", "turn=1:1").stderr, "")


def test_wrong_flags_run_nothing():
    for flags in ["--sweep x", "--sweep x=", "--sweep x=1", "--sweep x=1:", "--sweep x=1:2:0", "--sweep x=2:1",
                  "--sweep x=[]",
                  "--sweep x=[a", "--sweep x=1:2:3:4", "--sweep x=0:1e9", "--sweep x=1:2 --sweep X=1:2", "--runs 0",
                  "--jobs 1.5", "--part 3/2", "--part 2", "--runs 2 -i", "--runs 2 --check", "--runs 2 -o a.gif",
                  "--runs 2 --plot a.png", "--sweep x=1:2 --measure 1 --plot a.gif", "--sweep x=1:500 -o a.png"]:
        done = elsie("-e", "print 1", *flags.split())
        equal((flags, done.returncode, done.stdout), (flags, 2, ""))
    done = elsie("missing.logo", "--runs", 3)
    equal((done.returncode, done.stdout, done.stderr.count("missing.logo")), (1, "", 1))


def test_ctrl_c_keeps_the_rows_so_far(folder):
    command = [ELSIE, "-e", "if :n > 2 [forever []]", "--sweep", "n=1:9", "--measure", ":n", "--plot", "plot.csv",
               "--timeout", "60"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True) as sweep:
        rows = [sweep.stdout.readline() for _ in range(3)]
        os.killpg(sweep.pid, signal.SIGINT)
        equal((rows[2], sweep.communicate(timeout=60)[0], sweep.returncode), ("2,1,2,\n", "", 130))
    equal((folder / "plot.csv").read_text(), "series,x,y\nn,1,1\nn,2,2\n")


@slow
def test_the_manuals_experiment():
    rows = table("--example", "smell", "-D", "wobble=30", "--sweep", "turn=10:110:100", "--runs", 10,
                 "--measure", "time.taken")
    equal(rows[1], ["10", "1", "696", ""])
    assert sum(int(row[2]) for row in rows[1:11]) > 2 * sum(int(row[2]) for row in rows[11:])
