"""Drives the command through a pseudo-terminal. It waits for what should appear, never for a time.

    with Terminal(folder) as terminal:
        assert terminal.enter("print 1 + 2") == "3"
"""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time

from emulator import USUAL_MODES, Emulator
from harness import ELSIE

PATIENCE = 60
CELL_WIDTH, CELL_HEIGHT = 6, 12
UP, TAB, CTRL_C, CTRL_D, CTRL_U, CTRL_Z = "\x1b[A", "\t", "\x03", "\x04", "\x15", "\x1a"
DOWN, LEFT = "\x1b[B", "\x1b[D"
READING = "\x1b[?2004h"  # readline sends this when it starts on a line
WHOLE_PROMPT = re.compile(r"\S*[?>] |.*\? \(.*\) ")  # a sign, or a question with its choices
PLAIN_ANSWER = "\x1b[?62;22c"


class Terminal:
    """`answer` is its reply when asked what it can do; None is silence."""

    def __init__(self, folder, *arguments, command=(ELSIE,), size=(80, 24), answer=PLAIN_ANSWER,
                 env=None, pixels=None):
        self.master, self.slave = os.openpty()
        self.screen, self.sent, self.answer = Emulator(*size), bytearray(), answer
        self.resize(*size, pixels)
        self.settings = termios.tcgetattr(self.slave)
        kept = {name: value for name, value in os.environ.items() if name == "PATH" or "SAN_" in name}
        kept["SSH_TTY"] = "far away" if answer else ""  # so that a loaded machine has time to answer
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command, *map(str, arguments)], cwd=folder,
            stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env={**kept, "TERM": "xterm", "LANG": "C.UTF-8", "HOME": str(folder),
                 "XDG_STATE_HOME": str(folder / "state"), "INPUTRC": os.devnull, **(env or {})})

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.poll() is None:
                self.process.terminate()
                self.finish()
        finally:
            self.process.kill()
            self.process.wait()
            os.close(self.master)
            os.close(self.slave)
        assert b"Sanitizer" not in self.sent and b"runtime error:" not in self.sent, self.sent[-3000:]

    def resize(self, columns, rows, pixels=None):
        self.screen.resize(columns, rows)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ,
                    struct.pack("HHHH", rows, columns, *(pixels or (columns * CELL_WIDTH, rows * CELL_HEIGHT))))

    def read(self, seconds):
        """Takes text by the byte, so that a test which does not wait for all it needs always fails."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        is_in_image = len(self.screen.pending) > 32
        data = os.read(self.master, 256 if is_in_image else 1)
        self.sent += data
        self.screen.feed(data)
        if self.answer and self.sent.endswith(b"\x1b[c"):
            self.type(self.answer)
            self.answer = None
        return True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            has_ended = self.process.poll() is not None
            assert self.read(0.02) or condition() or not has_ended, "it ended:\n" + self.text()
            assert time.monotonic() < deadline, "it never happened:\n" + self.text()

    def text(self):
        return "\n".join(self.screen.lines()).rstrip()

    def see(self, *parts):
        self.until(lambda: all(part in self.text() for part in parts))

    def type(self, keys):
        os.write(self.master, keys.encode())

    def line(self):
        """The row that the cursor is on."""
        return self.screen.lines()[self.screen.y]

    def is_at_prompt(self):
        typed = "".join(self.screen.cells[self.screen.y][:self.screen.x])
        return "?2004" in self.screen.modes and WHOLE_PROMPT.match(typed)

    def await_prompt(self, since=0):
        self.until(lambda: self.is_at_prompt() and READING.encode() in self.sent[since:])

    def press(self, keys):
        """Types at a prompt, and waits for the next. Gives the bytes that came meanwhile."""
        self.await_prompt()
        start = len(self.sent)
        self.type(keys)
        self.await_prompt(start)
        return bytes(self.sent[start:])

    def enter(self, line):
        """Gives the text that the line was answered with."""
        page = Emulator(self.screen.columns, 500)
        page.feed(self.press(line + "\r").split(b"\x1b[?2004l", 1)[1].split(READING.encode())[0]
                  .replace(b"\x1b7", b"\x1b_").replace(b"\x1b8", b"\x07"))  # hides the picture
        return "\n".join(page.lines()).strip()

    def picture(self):
        """The rows above the rule of the live view."""
        return self.screen.lines()[:max(self.screen.top - 1, 0)]

    def caption(self):
        return self.screen.lines()[self.screen.top - 1].strip("─ ") if self.screen.top else None

    def finish(self):
        """Waits for the end, and gives the exit status."""
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def is_as_found(self):
        whole = (self.screen.top, self.screen.bottom) == (0, self.screen.rows - 1)
        return whole and (self.screen.modes, termios.tcgetattr(self.slave)) == (USUAL_MODES, self.settings)


def dots(lines):
    """The points of a picture in braille."""
    places = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
    return {(2 * column + x, 4 * row + y) for row, line in enumerate(lines)
            for column, character in enumerate(line) if "\u2800" <= character <= "\u28ff"
            for bit, (x, y) in enumerate(places) if ord(character) >> bit & 1}
