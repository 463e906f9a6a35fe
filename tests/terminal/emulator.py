"""Enough of a terminal to tell what a pupil would see."""

import codecs
import re

USUAL_MODES = {"?25"}  # the cursor is shown
SEQUENCE = re.compile(r"\x1b\[([?\d;]*)([@-~])|\x1b[P_\]].*?(?:\x1b\\|\x07)|\x1b([^\[P_\]])|([^\x1b])",
                      re.S)


class Emulator:
    def __init__(self, columns, rows):
        self.cells, self.scrolled_off, self.x, self.y, self.saved = [], [], 0, 0, (0, 0)
        self.pending, self.decoder = "", codecs.getincrementaldecoder("utf-8")("replace")
        self.modes = set(USUAL_MODES)
        self.resize(columns, rows)

    def resize(self, columns, rows):
        self.columns, self.rows, self.top, self.bottom = columns, rows, 0, rows - 1
        self.cells = [(row + self.blank())[:columns] for row in (self.cells + [[]] * rows)[:rows]]
        self.go(self.x, self.y)

    def blank(self):
        return [" "] * self.columns

    def lines(self):
        return ["".join(row).rstrip() for row in self.cells]

    def go(self, x, y):
        self.x, self.y = max(0, min(x, self.columns - 1)), max(0, min(y, self.rows - 1))

    def feed(self, data):
        self.pending += self.decoder.decode(data)
        at = 0
        while found := SEQUENCE.match(self.pending, at):
            numbers, final, escape, character = found.groups()
            if final:
                self.control(numbers, final)
            elif escape or character:
                self.put("\x1b" + escape if escape else character)
            at = found.end()
        self.pending = self.pending[at:]

    def pull_up(self, row):
        self.cells.insert(self.bottom + 1, self.blank())
        return self.cells.pop(row)

    def put(self, character):
        if character in ("\n", "\x1bD") and self.y == self.bottom:
            self.scrolled_off.append("".join(self.pull_up(self.top)).rstrip())
        elif character in ("\n", "\x1bD"):
            self.go(self.x, self.y + 1)
        elif character in ("\r", "\b", "\t"):
            self.go({"\r": 0, "\b": self.x - 1, "\t": self.x // 8 * 8 + 8}[character], self.y)
        elif character == "\x1b7":
            self.saved = self.x, self.y
        elif character == "\x1b8":
            self.go(*self.saved)
        elif character >= " ":
            if self.x == self.columns:
                self.put("\r")
                self.put("\n")
            self.cells[self.y][self.x] = character
            self.x += 1

    def control(self, text, final):
        if text.startswith("?"):
            (self.modes.add if final == "h" else self.modes.discard)(text)
            return
        first, second = ([int(number or 0) for number in text.split(";")] + [0])[:2]
        count, row = max(first, 1), self.cells[self.y]
        if final in "ABCD":
            across, down = {"A": (0, -1), "B": (0, 1), "C": (1, 0), "D": (-1, 0)}[final]
            self.go(self.x + across * count, self.y + down * count)
        elif final == "H":
            self.go(second - 1, first - 1)
        elif final == "r":
            self.top, self.bottom = count - 1, (second or self.rows) - 1
            self.go(0, 0)
        elif final == "J" and first == 1:
            self.cells[:self.y] = [self.blank() for _ in range(self.y)]
        elif final in "JK":
            row[self.x:] = self.blank()[self.x:]
            for y in range(0 if first == 2 else self.y + 1, self.rows if final == "J" else 0):
                self.cells[y] = self.blank()
        elif final == "L":
            self.cells[self.y:self.y] = [self.blank() for _ in range(count)]
            del self.cells[self.bottom + 1:self.bottom + 1 + count]
        elif final == "M":
            for _ in range(count):
                self.pull_up(self.y)
        elif final in "P@":
            rest = row[self.x + count:] if final == "P" else [" "] * count + row[self.x:]
            row[:] = (row[:self.x] + rest + self.blank())[:self.columns]
