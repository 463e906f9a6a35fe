"""The window, on an X server that has no screen."""

import os
import re
import shutil
import subprocess

from harness import Skip, contains, equal, slow
from terminal import CTRL_C, Terminal, dots

WORLD = "setview [-100 -100 100 100] addlight [50 50]"
SIDE = 280  # of the picture, on this screen


class Display:
    def __init__(self, folder, *name):
        self.folder, self.name = folder, name

    def __enter__(self):
        if not all(map(shutil.which, ("Xvfb", "xdotool", "xprop"))):
            raise Skip
        self.server = subprocess.Popen(["Xvfb", *self.name, "-displayfd", "1", "-screen", "0", "800x400x24", "-noreset",
                                        "-nolisten", "tcp", "-fbdir", self.folder],
                                       stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.env = {"DISPLAY": ":" + self.server.stdout.readline().decode().strip()}
        return self

    def __exit__(self, *_):
        self.server.terminate()
        self.server.communicate()

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env={**os.environ, **self.env}, capture_output=True).stdout

    def window(self):
        return self.run("xdotool", "search", "--onlyvisible", "--name", "^Elsie$").decode().strip()

    def mouse(self, *actions):
        """An action is xdotool's, or a point of WORLD to move to."""
        words, window = [], self.window()
        for action in actions:
            words += action.split() if isinstance(action, str) else [
                "mousemove", "--window", window, SIDE * (100 + action[0]) // 200, SIDE * (100 - action[1]) // 200]
        self.run("xdotool", *words)

    def pixels(self):
        return (self.folder / "Xvfb_screen0").read_bytes()[-800 * 400 * 4:]

    def red(self):
        """The window's red pixels."""
        place = re.search(rb"Position: (\d+),(\d+)", self.run("xdotool", "getwindowgeometry", self.window() or 1))
        return place and [(found.start() // 4 % 800 - int(place[1]), found.start() // 3200 - int(place[2]))
                          for found in re.finditer(rb"[\0-\x50]{2}[\xd0-\xff]", self.pixels())
                          if found.start() % 4 == 0] or []


def is_near(text, *point):
    return all(abs(float(got) - want) < 1.5 for got, want in zip(text.split(), point, strict=True))


def test_typing_clicking_and_dragging(folder):
    with Display(folder) as display, Terminal(folder, env=display.env) as terminal:
        terminal.enter(WORLD + ' ht setpc "red setpensize 3 bk 50')
        terminal.until(display.red)
        assert {(SIDE // 2, SIDE // 2 + 5), (SIDE // 2, SIDE * 3 // 4 - 5)} <= set(display.red())
        equal(terminal.picture(), [])
        contains(display.run("xprop", "-id", display.window(), "WM_HINTS"), b"input focus: False")

        display.mouse((50, 50), "mousedown 1", (0, 60), (-40, 20), "mouseup 1")
        terminal.until(lambda: is_near(terminal.enter('print ask "light.1 [pos]'), -40, 20))
        terminal.enter('savesession "dragged.logo')
        contains((folder / "dragged.logo").read_text(), 'ask "light.1 [jumpto [-')
        equal(terminal.enter('undo print ask "light.1 [pos]'), "50 50")

        terminal.type("ignore mousepos print 6 * 7 until [buttonp] [wait 1] print se clickpos button\r")
        terminal.see("\n42")
        display.mouse((50, 50), "mousedown 3", (-20, 70), "mouseup 3")
        terminal.await_prompt(len(terminal.sent))
        assert is_near(terminal.text().split("\n")[-2], 50, 50, 2) and terminal.text().endswith(" 2\n?")
        terminal.until(lambda: is_near(terminal.enter("print mousepos"), -20, 70))
        equal(terminal.enter('print ask "light.1 [pos]'), "50 50")


@slow
def test_a_click_shows_a_turtles_senses(folder):
    def white():
        return display.pixels().count(b"\xff\xff\xff")

    with Display(folder) as display, Terminal(folder, env=display.env) as terminal:
        terminal.enter(WORLD + ' setpc "red circle 9 ignore intensity.right "light')
        terminal.until(display.red)
        before = white()
        display.mouse((0, 0), "click 1")
        terminal.until(lambda: white() < before - 3000)  # far more than its ring covers
        display.mouse((-80, -50), "click 1")
        terminal.until(lambda: white() > before - 300)


@slow
def test_a_light_can_be_dragged_while_the_world_runs(folder):
    with Display(folder) as display, Terminal(folder, env=display.env) as terminal:
        terminal.enter(WORLD)
        terminal.until(display.window)
        terminal.type('print 6 * 7 (simulate 1e9 [(distance "light) < 20]) print 8 * 8\r')
        terminal.see("\n42")
        display.mouse((50, 50), "mousedown 1", (5, 5))
        terminal.see("\n64")


@slow
def test_it_resizes_closes_comes_back_and_takes_keys(folder):
    with Display(folder) as display, Terminal(folder, "--view", "window", env=display.env) as terminal:
        terminal.enter('setview [-100 -100 100 100] ht setpc "red setpensize 3 fd 50')
        terminal.until(display.red)
        display.run("xdotool", "windowsize", display.window(), 200, 300)
        terminal.until(lambda: (100, 130) in display.red())
        display.run("xdotool", "mousemove", "--window", display.window(), 9, 9, "type", "print 6 * 7\n")
        terminal.see("\n42")
        for closing in ("windowclose", "windowkill"):
            display.run("xdotool", closing, display.window())
            equal(terminal.enter("print 1"), "1")
            equal(display.window(), "")
            terminal.enter("fd 1")
            terminal.until(display.red)


@slow
def test_losing_the_display_loses_no_work(folder):
    name = f":{100 + os.getpid() % 50000}"  # another test's server would take over a low number, once it is free
    for line in ("", "forever [fd 1 rt 1]\r"):
        with Display(folder, name) as display, Terminal(folder, "--safe", env=display.env) as terminal:
            terminal.enter('to hi print "hello end fd 50')
            terminal.until(display.window)
            terminal.type(line)
            terminal.see(line.strip())
            display.server.terminate()
            display.server.wait()
            terminal.press(CTRL_C) if not line else terminal.type(CTRL_C) or terminal.see("Stopped")
            terminal.enter("fd 1")
            equal(terminal.enter("hi"), "hello")
            terminal.until(lambda: dots(terminal.picture()))


@slow
def test_after_a_program_the_window_stays_until_it_is_closed(folder):
    program = 'openwrite "data setwrite "data print 7 setpc "red fd 50'
    env = {"LSAN_OPTIONS": "detect_leaks=0"}  # Cairo 1.16 loses 3 KB for each display that it has drawn on
    with Display(folder) as display, Terminal(folder, "--view", "window", "-e", program, env=env | display.env) as terminal:
        terminal.see("Close the window")
        terminal.until(display.red)
        equal((terminal.process.poll(), (folder / "data").read_text()), (None, "7\n"))
        display.run("xdotool", "windowclose", display.window())
        equal(terminal.finish(), 0)


@slow
def test_auto_takes_no_window_where_it_is_not_wanted(folder):
    with Display(folder) as display:
        for env, sign in (({"SSH_CONNECTION": "far away"}, "⡇".encode()), ({"TERM_PROGRAM": "WezTerm"}, b"\x1b]1337")):
            with Terminal(folder, env={**display.env, **env}) as terminal:
                contains(terminal.press("fd 100\r"), sign)
        with Terminal(folder, "-e", "fd 100", env=display.env) as terminal:
            equal(terminal.finish(), 0)
            assert dots(terminal.screen.lines())


def test_with_no_display_the_picture_stays_in_the_terminal(folder):
    with Terminal(folder, "--view", "window") as terminal:
        terminal.enter("fd 100")
        contains(terminal.text(), "can't open a window")
        assert dots(terminal.picture())
