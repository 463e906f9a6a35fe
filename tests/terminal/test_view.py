"""The live view, and what else a run shows on a terminal."""

import base64
import os
import re
import signal
import time

from harness import ELSIE, contains, equal, prints, slow
from images import Image, likeness, read_png, read_sixel
from terminal import CELL_HEIGHT, CELL_WIDTH, CTRL_C, CTRL_D, CTRL_Z, Terminal, dots

FLAG = "ht setpensize 2 fd 150 rt 110 fd 120 rt 140 fd 120"
SQUARE = "repeat 4 [fd 100 rt 90]"


def ink_of(program, folder):
    prints(program, "-o", "model.png", "--size", 200, folder=folder)
    return read_png((folder / "model.png").read_bytes()).ink()


def test_the_picture_stays_above_the_text(folder):
    with Terminal(folder) as terminal:
        terminal.enter("print 6 * 7")
        equal(terminal.picture(), [])
        terminal.enter(FLAG)
        picture = terminal.picture()
        contains(terminal.text(), "42")
        assert likeness(dots(picture), ink_of(FLAG, folder), 16) > 0.95
        equal(terminal.caption(), "x 0   y 67.9   heading 250")
        for line in ["print 1"] * 9 + ["cleartext", "setcursor [3 0] print 77"]:
            terminal.enter(line)
            equal(terminal.picture(), picture)
        equal(terminal.screen.lines()[terminal.screen.top][3:5], "77")


def from_kitty(sent):
    return read_png(base64.b64decode(b"".join(re.findall(rb";([^\x1b]*)\x1b", sent))))


# What an image looks like among the bytes, and how to read it.
IMAGES = {"kitty": (rb"((?:\x1b_G[^\x1b]*\x1b\\)+)", from_kitty),
          "iterm": (rb"\x1b\]1337;File=[^:]*:([^\a]*)\a", lambda sent: read_png(base64.b64decode(sent))),
          "sixel": (rb"\x1bP[\d;]*q([^\x1b]*)\x1b\\", lambda sent: read_sixel(sent.decode()))}


def screenshot(terminal, kind):
    """Lays each image that has been sent where the cursor was put for it."""
    pattern, decode = IMAGES[kind]
    width, height = terminal.screen.columns * CELL_WIDTH, len(terminal.picture()) * CELL_HEIGHT
    rows = [bytearray(3 * width) for _ in range(height)]
    for row, column, sent in re.findall(rb"\x1b\[(\d+);(\d+)H" + pattern, terminal.sent):
        left = 3 * CELL_WIDTH * (int(column) - 1)
        for y, pixels in enumerate(decode(sent).rows, CELL_HEIGHT * (int(row) - 1)):
            rows[y][left:left + len(pixels)] = pixels
    return Image(width, height, rows)


def test_images_show_what_the_png_does():
    def check(folder, kind):
        lines = ['setpc "red ' + FLAG, "rt 180 fd 60", "rt 70 fd 50"]
        with Terminal(folder, "--view", kind) as terminal:
            for line in lines:
                terminal.enter(line)
            image = screenshot(terminal, kind)
        assert likeness(image.ink(), ink_of(" ".join(lines), folder)) > 0.98
        assert likeness(image.ink(), ink_of(lines[0], folder)) < 0.98
        assert image.where(lambda red, green, blue: red > 230 and green + blue < 140)

    for kind in IMAGES:
        yield kind, lambda folder, kind=kind: check(folder, kind)


def test_a_sixel_image_is_never_too_big_for_xterm(folder):
    with Terminal(folder, "--view", "sixel", size=(200, 24)) as terminal:
        column, width = re.search(rb';(\d+)H\x1bP[\d;]*q"1;1;(\d+)', terminal.press("fd 9\r")).groups()
    equal((int(column), int(width)), (18, 996))


def test_sixel_takes_its_cell_size_from_the_terminal_and_not_from_windows_ssh(folder):
    for reply, cell_width in (("\x1b[6;18;9t", 9), ("", 10)):
        with Terminal(folder, "--view", "sixel", pixels=(640, 480), answer=reply + "\x1b[?62;4c") as terminal:
            equal(int(re.search(rb'q"1;1;(\d+)', terminal.press("fd 9\r"))[1]), 80 * cell_width)


def test_iterm_is_told_whose_image_it_is(folder):
    with Terminal(folder, "--view", "iterm") as terminal:
        contains(base64.b64decode(re.search(rb"name=([^;:]*)", terminal.press("fd 9\r"))[1]), b"Elsie")


def test_auto_chooses_by_what_the_terminal_is(folder):
    braille = "⡇".encode()
    for options, sign in (({"env": {"TERM": "xterm-kitty"}}, b"\x1b_G"),
                          ({"env": {"LC_TERMINAL": "iTerm2"}}, b"\x1b]1337"),
                          ({"env": {"LC_TERMINAL": "iTerm2", "TERM": "screen"}}, braille),
                          ({"env": {"LC_TERMINAL": "iTerm2", "TERM_PROGRAM": "vscode"}}, braille),
                          ({"env": {"ZELLIJ": "0"}, "answer": "\x1b[?62;4c"}, braille),
                          ({"env": {"KONSOLE_VERSION": "221203"}, "answer": "\x1b[?62;4c"}, braille),
                          ({"answer": "\x1b[?62;44c"}, braille)):
        with Terminal(folder, **options) as terminal:
            terminal.see("?")
            terminal.type("fd 100\r")
            terminal.until(lambda: sign in terminal.sent)


def test_auto_believes_a_terminal_that_offers_sixel(folder):
    with Terminal(folder, answer="pri\x1b[6;12;6tnt 6\x1b[D\x1b[C\x1b[?62;4;22c") as terminal:
        equal(terminal.enter(" * 7"), "42")
        assert b"\x1bP" in terminal.press("fd 100\r")


def test_auto_loses_no_key_to_a_terminal_that_is_silent_or_late(folder):
    with Terminal(folder, answer=None) as terminal:
        terminal.until(lambda: b"\x1b[c" in terminal.sent)
        terminal.type("print 6 ")
        equal(terminal.enter("\x1b[?62;22c* 7"), "42")


def test_none_shows_none(folder):
    with Terminal(folder, "--view", "none") as terminal:
        assert b"\x1b7" not in terminal.press(SQUARE + "\r")


def test_a_frame_costs_what_changed():
    def check(folder, kind):
        with Terminal(folder, "--view", kind) as terminal:
            whole = len(terminal.press("repeat 20 [repeat 4 [fd 100 rt 90] rt 18] pu fd 90 pd\r"))
            assert len(terminal.press("fd 9\r")) < whole / 2
            assert b"\x1b7" not in terminal.press("print 1\r")

    for kind in ("braille", *IMAGES):
        yield kind, lambda folder, kind=kind: check(folder, kind)


def test_undo_takes_it_off_the_screen(folder):
    with Terminal(folder) as terminal:
        terminal.enter(SQUARE)
        picture = terminal.picture()
        terminal.enter("rt 45 fd 100")
        assert terminal.picture() != picture
        terminal.enter("undo")
        equal(terminal.picture(), picture)


def test_resizing_keeps_the_picture_the_text_and_the_line(folder):
    with Terminal(folder) as terminal:
        terminal.enter(FLAG + " print 6 * 7")
        terminal.type("print 12")
        terminal.see("? print 12")
        for size in ((120, 40), (50, 20)):
            start = len(terminal.sent)
            terminal.resize(*size)
            terminal.until(lambda: b"? print 12" in terminal.sent[start:])
            equal(len(terminal.screen.lines()[terminal.screen.top - 1]), size[0])
            contains(terminal.text(), "42")
            assert likeness(dots(terminal.picture()), ink_of(FLAG, folder), 12) > 0.9
        terminal.resize(19, 6)
        terminal.type("3 * 2\r")
        terminal.see("246")


def test_long_text_gets_the_whole_screen_until_the_next_drawing(folder):
    with Terminal(folder) as terminal:
        terminal.enter(SQUARE)
        terminal.enter("repeat 20 [print repcount]")
        contains(terminal.text(), "\n".join(map(str, range(1, 21))))
        terminal.enter("rt 1")
        assert dots(terminal.picture())


def test_the_editor_gets_the_whole_screen(folder):
    with Terminal(folder, env={"EDITOR": "sh -c 'echo editing; read line' sh"}) as terminal:
        terminal.enter(SQUARE)
        terminal.type('edit "box\r')
        terminal.see("editing")
        assert terminal.is_as_found()
        terminal.type("\r")
        terminal.until(lambda: dots(terminal.picture()))


def test_ticks_play_at_their_pace(folder):
    with Terminal(folder) as terminal:
        terminal.await_prompt()
        start = time.monotonic()
        sent = terminal.press("launch [forever [fd 2]] simulate 20\r")
        assert time.monotonic() - start > 19 / 60
        assert len(set(re.findall(rb"tick (\d+)", sent))) > 1
        terminal.enter("setpace 0 simulate 20000")
        contains(terminal.caption(), "tick 20020")


def test_keys_drive_a_turtle(folder):
    game = 'fd 1 forever [if keyp [ifelse readchar = "q [bye] [fd 10]] wait 1]'
    with Terminal(folder, "-e", game) as terminal:
        for shown, key in (("y 1 ", "f"), ("y 11 ", "f"), ("y 21 ", "q")):
            terminal.see(shown)
            terminal.type(key)
        equal(terminal.finish(), 0)
        assert terminal.is_as_found()


def test_the_terminal_is_left_as_it_was_found(folder):
    for ending in (CTRL_D, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        with Terminal(folder, command=("prlimit", "--core=0", ELSIE)) as terminal:
            terminal.enter(SQUARE)
            assert not terminal.is_as_found()
            terminal.type(ending) if ending == CTRL_D else terminal.process.send_signal(ending)
            equal(terminal.finish(), 0 if ending == CTRL_D else -ending)
            assert terminal.is_as_found(), ending


def test_ctrl_z_gives_the_terminal_back_and_fg_takes_it_again(folder):
    script = f"set -m; {ELSIE}; echo suspended; read line; fg"
    with Terminal(folder, command=("sh", "-c", script)) as terminal:
        terminal.enter(SQUARE)
        picture = terminal.picture()
        terminal.type(CTRL_Z)
        terminal.see("suspended")
        assert terminal.is_as_found()
        terminal.type("\r")
        terminal.until(lambda: terminal.picture() == picture and terminal.line() == "?")
        equal(terminal.enter("print 6 * 7"), "42")
        terminal.type(CTRL_D)
        equal(terminal.finish(), 0)


def test_a_program_with_no_output_shows_its_picture(folder):
    with Terminal(folder, "-e", FLAG + " foward") as terminal:
        equal(terminal.finish(), 1)
        contains(terminal.text(), "Did you mean forward?")
        assert likeness(dots(terminal.screen.lines()), ink_of(FLAG, folder), 16) > 0.95
        assert terminal.is_as_found()
    with Terminal(folder, "-e", FLAG, "-o", "flag.svg") as terminal:
        equal((terminal.finish(), terminal.text()), (0, ""))


def test_a_program_that_only_defines_says_so(folder):
    for program, says in (("to box fd 1 end", True), ("to box end box", False), ("", False)):
        with Terminal(folder, "-e", program) as terminal:
            equal((terminal.finish(), "only defines" in terminal.text()), (0, says))


def test_no_color_is_obeyed(folder):
    for env, coloured in (({}, True), ({"NO_COLOR": "1"}, False)):
        with Terminal(folder, "-e", 'setpc "red fd 100 foward', env=env) as terminal:
            terminal.finish()
            equal(bool(re.search(rb"\x1b\[[\d;]+m", terminal.sent)), coloured)


@slow
def test_a_long_run_shows_progress_and_wipes_it(folder):
    with Terminal(folder, "-e", "fd 1 forever [wait 1]", "-o", "line.svg") as terminal:
        terminal.see("Running for", "1 stroke")
        terminal.type(CTRL_C)
        equal(terminal.finish(), 130)
        assert terminal.text().startswith("-e:1:") and os.path.exists(folder / "line.svg")


def test_showplot_fits_the_screen(folder):
    with Terminal(folder, "-e", 'repeat 36 [plot "wave sin 10 * repcount] showplot') as terminal:
        terminal.finish()
        assert "wave" in terminal.text() and dots(terminal.screen.lines())
        equal(terminal.screen.scrolled_off, [])
