"""Signals, full disks, closed pipes and limits: none may cost a pupil her work."""

import os
import signal
import subprocess
import time

from harness import ELSIE, SANITIZED, Skip, contains, elsie, equal, fails, slow

SCRIBBLE = "repeat 3000 [fd 50 rt random 360]"
GREAT_SCRIBBLE = "repeat 300000 [fd 50 rt random 360]"


def start(folder, *arguments, under=()):
    return subprocess.Popen([*under, ELSIE, *arguments], cwd=folder, text=True, errors="replace",
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def await_draft(folder, process):
    while not list(folder.glob(".elsie-*")):
        assert process.poll() is None, "it ended before it could be caught writing"
        time.sleep(0.001)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_ctrl_c_still_writes_the_picture(folder):
    for waiting in ("forever [ignore keyp]", "ignore readword"):
        with start(folder, "-e", "fd 10 print 1 " + waiting, "-o", "a.csv") as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            equal(process.wait(60), 130)
        contains((folder / "a.csv").read_text(), "down")
        (folder / "a.csv").unlink()


def test_a_signal_in_the_middle_of_a_write_leaves_the_old_file():
    def check(folder, number, status):
        (folder / "a.png").write_text("old")
        with start(folder, "-e", GREAT_SCRIBBLE, "-o", "a.png", "--size", "3000") as process:
            await_draft(folder, process)
            process.send_signal(number)
            if number == signal.SIGINT:
                contains(next(line for line in process.stderr if line.strip()), "Ctrl-C again")
                process.send_signal(number)
            equal(process.wait(60), status)
        equal((folder / "a.png").read_bytes()[:9], b"old")
        assert number == signal.SIGKILL or list(files_in(folder)) == ["a.png"]

    for number, status in ((signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGKILL, -9)):
        yield number.name, lambda folder, number=number, status=status: check(folder, number, status)


def test_one_ctrl_c_lets_a_picture_be_finished(folder):
    with start(folder, "-e", GREAT_SCRIBBLE, "-o", "a.png", "--size", "1500") as process:
        await_draft(folder, process)
        process.send_signal(signal.SIGINT)
        equal(process.wait(60), 130)
    equal((folder / "a.png").read_bytes()[-8:-4], b"IEND")


def test_sigterm_drops_a_file_that_the_program_has_half_written(folder):
    (folder / "data").write_text("old")
    with start(folder, "-e", 'openwrite "data setwrite "data print 1 forever []') as process:
        await_draft(folder, process)
        process.terminate()
        equal(process.wait(60), -signal.SIGTERM)
    equal(files_in(folder), {"data": b"old"})


def test_a_full_disk_leaves_the_old_file(folder):
    old = {f"a.{ending}": b"old" for ending in ("png", "svg", "pdf", "eps", "gif", "csv")}
    for name, content in old.items():
        (folder / name).write_bytes(content)
    process = start(folder, "-e", SCRIBBLE, "--size=200", *(f"-o{name}" for name in old),
                    under=("prlimit", "--fsize=1000"))
    said = process.communicate()[1]
    contains(said, *(f"can't write {name}" for name in old), "a.eps: there is no room on the disk")
    assert "memory" not in said, said
    equal((process.returncode, files_in(folder)), (1, old))


def test_a_full_device_is_reported(folder):
    (folder / "a.svg").symlink_to("/dev/full")
    contains(fails("fd 1", "-o", "a.svg", folder=folder), "a.svg", "space")
    for flags in (["-e", "print 1"], ["-e", "forever [print 1]"], ["--help"]):
        with open("/dev/full", "w") as full:
            done = subprocess.run([ELSIE, *flags], stdout=full, stderr=subprocess.PIPE, text=True)
        equal((done.returncode, done.stderr.count("standard output")), (1, 1))


def test_a_closed_pipe_ends_the_run_with_its_picture(folder):
    with start(folder, "-e", 'fd 10 forever [catch "error [print 1]]', "-o", "a.csv") as process:
        process.stdout.readline()
        process.stdout.close()
        contains(process.stderr.read(), "standard output")
    equal(process.returncode, 1)
    contains((folder / "a.csv").read_text(), "down")


def test_a_folder_that_has_gone_does_not_stop_the_other_pictures(folder):
    (folder / "out").mkdir()
    contains(fails("fd 1 ignore shell [rmdir out]", "-o", "out/a.svg", "-o", "b.svg", folder=folder),
             "out/a.svg")
    assert (folder / "b.svg").exists()


def test_an_unwritable_folder_is_refused_before_the_run(folder):
    (folder / "locked").mkdir(0o555)
    target = "/proc/self/a.png" if os.geteuid() == 0 else "locked/a.png"
    done = elsie("-e", "print 1", "-o", target, folder=folder)
    equal((done.returncode, done.stdout), (2, ""))
    contains(done.stderr, target)


def goes_on_after(folder, line, *flags, under=()):
    """Gives the message, having checked that the workspace and the picture are whole."""
    process = start(folder, "-i", *flags, under=under)
    printed, message = process.communicate(
        f'to kept op 7 end\nfd 10\n{line}\nmake "l 0\nif ycor <> 10 [undo]\n'
        'fd 5 print kept export "a.csv\n', timeout=300)
    equal((line[:60], process.returncode, printed), (line[:60], 0, "7\n"))
    equal([row.split(",")[3] for row in (folder / "a.csv").read_text().split()[1:]], ["0", "10", "15"])
    return message


HUNGRY = 'make "l [] forever [make "l fput 1 :l]'
DEEP = "to d d rt 1 end d"
STROKES = "fd 1 forever [fd 1 bk 1]"
TURTLES = 'pu fd 1 pd forever [hatch 100000 "ant []]'


def test_the_prompt_goes_on_after_a_limit(folder):
    (folder / "wide.map").write_text("." * 5000)
    for line, flags, says in ((HUNGRY, ["--memory", "8M"], "8 MB"), (DEEP, [], "1,000,000"),
                              ("forever []", ["--timeout", "1"], "--timeout"),
                              ("show " + "[" * 99999, [], "12,000"), ('loadmap "wide.map', [], "limit is 4")):
        contains(goes_on_after(folder, line, *flags), says)


@slow
def test_the_prompt_goes_on_after_a_great_limit(folder):
    (folder / "long.logo").write_text(";" * (65 << 20))
    paths = 'fd 1 repeat 1100000 [setpc repcount - 2 * int repcount / 2 fd 1 rt 1] export "a.svg'
    for line, says in ((STROKES, "20,000,000"), (TURTLES, "turtles"), (paths, "1,000,000"),
                       ('load "long.logo', "64 MB")):
        contains(goes_on_after(folder, line), says)


@slow
def test_the_prompt_goes_on_when_address_space_runs_out(folder):
    if SANITIZED:
        raise Skip
    for line in (HUNGRY, STROKES, TURTLES):
        contains(goes_on_after(folder, line, under=("prlimit", f"--as={300 << 20}")).lower(), "memory")


@slow
def test_the_largest_picture_is_written_or_refused_for_want_of_memory(folder):
    if SANITIZED:
        raise Skip
    process = start(folder, "-e", "fd 1", "-o", "a.png", "--size", "16384",
                    under=("prlimit", f"--as={300 << 20}"))
    message = process.communicate()[1]
    assert (process.returncode, list(files_in(folder)), "memory" in message) in (
        (0, ["a.png"], False), (1, [], True)), message


def test_saving_to_an_open_descriptor_adds_to_what_is_there(folder):
    for writing, want in (('save "/dev/stdout', "to f"), ('save "/dev/fd/3', "to f"), ('dribble "/dev/stdout', ""),
                          ('openwrite "/dev/stderr setwrite "/dev/stderr print "said close "/dev/stderr', "said")):
        (folder / "log").write_text("old\n")
        subprocess.run(["sh", "-c", '"$@" >>log 2>>log 3>>log', "sh", ELSIE, "-e", f"to f end print 1 {writing} print 2"],
                       cwd=folder, check=True)
        log = (folder / "log").read_text()
        assert log.startswith("old\n1\n") and want in log and log.endswith("2\n"), (writing, log)


def test_a_replaced_file_keeps_its_links(folder):
    (folder / "below").mkdir()
    (folder / "below/dangling").symlink_to("../new")
    for old in ("short", "long " * 9000):
        (folder / "work").write_text(old)
        os.link(folder / "work", folder / "twin")
        equal(elsie("-e", 'to f end save "work save "below/dangling', folder=folder).returncode, 0)
        equal((folder / "twin").read_text(), (folder / "new").read_text())
        assert (folder / "twin").samefile(folder / "work") and (folder / "below/dangling").is_symlink()
        (folder / "twin").unlink()
    equal(sorted(path.name for path in folder.iterdir()), ["below", "new", "work"])


def test_a_replaced_file_keeps_its_owner(folder):
    if os.geteuid() != 0:
        raise Skip
    (folder / "work").write_text("old")
    os.chown(folder / "work", 1234, 5678)
    equal(elsie("-e", 'to f end save "work', folder=folder).returncode, 0)
    equal(((folder / "work").stat().st_uid, (folder / "work").stat().st_gid), (1234, 5678))


def test_printing_with_standard_output_closed_goes_to_no_file(folder):
    done = subprocess.run(["sh", "-c", '"$@" >&-', "sh", ELSIE, "-e", 'openwrite "data repeat 9999 [print 1]'],
                          cwd=folder, stderr=subprocess.PIPE, text=True)
    contains(done.stderr, "standard output")
    equal((done.returncode, files_in(folder).get("data", b"")), (1, b""))
