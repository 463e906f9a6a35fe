"""--safe: no word gets round it."""

from harness import contains, elsie, equal

WRITERS = ['openwrite "x', 'openappend "keep.txt', 'openupdate "keep.txt', 'erasefile "keep.txt',
           'save "x', 'savel [] "x', 'dribble "x', 'savepict "x', 'savesession "x',
           'ignore shell [touch x]', 'edit "f', "edit", 'editfile "x', "edall",
           'seteditor "|touch x| edit "f', 'apply "save [x]', 'copydef "s "save s "x',
           'setprefix "/tmp openwrite "x']
READERS = ['openread "../secret.logo', 'load "../secret.logo', 'load "link.logo', 'loadmap "../secret.logo',
           'loadpict "../secret.logo', 'setprefix ".. load "secret.logo', 'openread "/dev/zero',
           'setcslsloc ".. cslsload "secret.logo', 'setlibloc ".. secret.logo', 'load "../class2/secret.logo']


def classroom(folder):
    for name in ("class", "class2"):
        (folder / name).mkdir()
    for place in (folder, folder / "class2"):
        (place / "secret.logo").write_text('to secret.logo print "hidden end print "hidden')
    (folder / "class/keep.txt").write_text("kept\n")
    (folder / "class/link.logo").symlink_to("../secret.logo")
    return folder / "class"


def run_safely(program, home, *flags):
    (home / "work.logo").write_text(program)
    return elsie("--safe", "work.logo", *flags, folder=home, env={"EDITOR": "touch x"})


def test_nothing_is_written_or_run(folder):
    home = classroom(folder)
    for program in WRITERS:
        done = run_safely(program, home)
        equal((program, done.returncode), (program, 1))
        contains(done.stderr, "--safe")
    equal(sorted(path.name for path in home.iterdir()), ["keep.txt", "link.logo", "work.logo"])
    equal((home / "keep.txt").read_text(), "kept\n")


def test_nothing_outside_the_folder_is_read(folder):
    home = classroom(folder)
    for program in READERS:
        done = run_safely(program, home)
        equal((program, done.returncode, done.stdout), (program, 1, ""))
        assert "hidden" not in done.stderr
    equal(run_safely('print filep "../secret.logo', home).stdout, "false\n")


def test_its_own_folder_is_read_from_anywhere(folder):
    home = classroom(folder)
    (home / "work.logo").write_text('openread "keep.txt setread "keep.txt print readword')
    equal(elsie("--safe", "class/work.logo", folder=folder).stdout, "kept\n")


def test_export_is_skipped_but_the_flags_picture_is_written(folder):
    done = run_safely('fd 10 export "a.png epspict "a.eps plot "p 1 exportplot "b.png print 1', folder, "-o", "c.png")
    equal((done.returncode, done.stdout), (0, "1\n"))
    contains(done.stderr, "--safe")
    equal([path.name for path in folder.glob("?.*")], ["c.png"])


def test_printing_cannot_command_the_terminal(folder):
    equal(run_safely('print word char 27 "|[2J|', folder).stdout, "␛[2J\n")
