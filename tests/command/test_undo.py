"""undo and savesession, with lines piped to the prompt."""

from harness import COLLECT_ALWAYS, ROOT, contains, elsie, equal, prints


def typed(*lines, flags=(), **options):
    return elsie("-i", *flags, stdin="\n".join(lines) + "\n", **options)


def test_undo_counts_the_lines_that_changed_something():
    done = typed("fd 10", "rt 90", "print 1", "fd 5 foward", "to f end", "undo", "(show pos heading)",
                 "(undo 2)", "(show pos heading)", "undo")
    equal(done.stdout, "1\n[0 10] 90\n[0 0] 0\n")
    contains(done.stderr, "nothing to undo")


def test_undo_takes_back_each_kind_of_change():
    state = '(show pencolor pensize pendownp shownp background turtlemode every "bird count every "food)'
    for line in ('setpc "red', "setpensize 4", "pu", "ht", "setbg 3", "wrap", 'hatch 2 "bird []',
                 'ask "bird [die]', "addfood [1 1]", "clearworld"):
        before, after = typed('hatch 1 "bird []', state, line, "undo", state).stdout.splitlines()
        equal((line, after), (line, before))


def test_undo_takes_back_the_choice_of_turtle():
    done = typed("setturtle 1", "setturtle 2", "undo", "addfood [0 0]", "print who", "setturtle 0", "undo", "print who")
    equal(done.stdout, "turtle.1\nturtle.1\n")


def test_undo_takes_back_a_second_change_to_an_eye():
    done = typed('seteye "left [1 2 3 4]', 'seteye "left [5 6 7 8]', "undo", 'show eye "left')
    equal(done.stdout, "[1 2 3 4]\n")


def test_undo_brings_back_a_cleared_drawing_and_the_random_numbers(folder):
    done = typed("fd 10", "cs fd random 1e6 print ycor", "undo", "print random 1e6",
                 flags=("-o", "a.csv"), folder=folder)
    first, again = done.stdout.split()
    equal(first, again)
    equal((folder / "a.csv").read_text().splitlines()[-1].split(",")[2:4], ["0", "10"])


def test_undo_ends_the_lines_processes_and_revives_those_it_ended():
    done = typed("launch [forever [fd 1]]", "launch [forever [fd 100]]", "undo", "unlaunch", "gc",
                 "undo", "simulate 3 print ycor", "launch [undo] simulate 1", env=COLLECT_ALWAYS)
    equal(done.stdout, "3\n")
    contains(done.stderr, "while the world is running")


def test_a_saved_session_does_it_all_again(folder):
    (folder / "my shapes.logo").write_text("to side fd :size + random 50 rt 90 end")
    lines = ["side", 'make "turn random 90 oops', "to zig", "rt :turn side", "end",
             'side make "extra 7', "print random 9", "undo", "zig fd :extra", "fd 3 pos", "2 + 3",
             "side", 'savesession "again.logo']
    typed(*lines, flags=("my shapes.logo", "-D", "size=20", "-o", "first.csv"), folder=folder)
    assert "oops" not in (folder / "again.logo").read_text()
    done = elsie("again.logo", "-o", "second.csv", folder=folder)
    equal((done.returncode, done.stderr), (0, ""))
    equal((folder / "second.csv").read_text(), (folder / "first.csv").read_text())
    equal((folder / "first.csv").read_text().count("down"), 5)


def test_a_session_of_the_first_format_still_runs():
    equal(prints("show pos", ROOT / "tests/formats/session-1.logo"),
          "[16.4835270883755 -0.737070042739454]\n")
