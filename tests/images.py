"""Reading the pictures that the command makes, and measuring how far apart two are."""

import re
import struct
import zlib
from dataclasses import dataclass


@dataclass
class Image:
    width: int
    height: int
    rows: list  # of bytes: red, green and blue for each pixel

    def pixel(self, x, y):
        return tuple(self.rows[y][3 * x:3 * x + 3])

    def where(self, test):
        return {(x, y) for y, row in enumerate(self.rows)
                for x, colour in enumerate(zip(row[0::3], row[1::3], row[2::3])) if test(*colour)}

    def ink(self):
        """The pixels that are plainly darker than white paper."""
        return self.where(lambda *parts: min(parts) < 160)


def predict(kind, left, above, corner):
    if kind < 4:
        return (0, left, above, (left + above) // 2)[kind]
    return min(left, above, corner, key=lambda near: abs(left + above - corner - near))


def read_png(data):
    assert data[:8] == b"\x89PNG\r\n\x1a\n" and data[-8:-4] == b"IEND", "not a whole PNG"
    width, height, depth, colours = struct.unpack(">IIBB", data[16:26])
    assert depth == 8 and colours in (2, 6)
    at, packed, step = 8, b"", 3 if colours == 2 else 4
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    raw, stride = zlib.decompress(packed), width * step + 1
    rows, above = [], bytes(step + width * step)
    for y in range(height):
        kind, row = raw[y * stride], bytearray(step) + raw[y * stride + 1:(y + 1) * stride]
        if kind == 2 and not any(row):
            row = above
        elif kind:
            for i in range(step, len(row)):
                row[i] = (row[i] + predict(kind, row[i - step], above[i], above[i - step])) & 255
        above, pixels = row, bytearray(row[step:])
        if step == 4:
            del pixels[3::4]
        rows.append(bytes(pixels))
    return Image(width, height, rows)


def read_sixel(text):
    """`text` is what lies between the q and the terminator."""
    width, height = map(int, re.match(r'"\d+;\d+;(\d+);(\d+)', text).groups())
    rows = [bytearray(3 * width) for _ in range(height)]
    palette, colour, x, y = {}, None, 0, 0
    for number, parts, count, code in re.findall(r"#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?([?-~$-])", text):
        if parts:
            palette[number] = bytes(int(part) * 255 // 100 for part in parts.split(";"))
        if number:
            colour = palette[number]
        elif code in "$-":
            x, y = 0, y + 6 * (code == "-")
        else:
            run = int(count or 1)
            for bit in range(6):
                if (ord(code) - 63) >> bit & 1:
                    rows[y + bit][3 * x:3 * (x + run)] = colour * run
            x += run
    return Image(width, height, rows)


def bounds(points):
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def likeness(these, those, cells=40):
    """Scales each set of points to one width, and gives the share that lie near the other set."""
    def coarse(points):
        left, top, right, _ = bounds(points)
        return {((x - left) * cells // (right - left), (y - top) * cells // (right - left))
                for x, y in points}

    def near(points, others):
        return sum(any((x + i, y + j) in others for i in (-1, 0, 1) for j in (-1, 0, 1))
                   for x, y in points) / len(points)

    return min(near(coarse(these), coarse(those)), near(coarse(those), coarse(these)))
