"""Pictures at a true size, and for a plotter."""

import math
import re
import shutil
import struct
import subprocess
import zlib
from xml.etree import ElementTree

from harness import Skip, contains, elsie, equal, prints
from images import bounds, read_png

SQUARE = "repeat 4 [fd 100 rt 90]"
SVG = "{http://www.w3.org/2000/svg}"


def rasterised(path):
    """At two pixels to a millimetre."""
    command = {".svg": ["rsvg-convert", "-b", "white", "-d", "50.8", "-p", "50.8"],
               ".pdf": ["pdftoppm", "-png", "-r", "50.8"]}[path.suffix]
    if not shutil.which(command[0]):
        raise Skip
    return read_png(subprocess.check_output([*command, path]))


def near(got, want, tolerance):
    assert all(abs(a - b) <= tolerance for a, b in zip(got, want, strict=True)), (got, want)


def test_a_square_of_100_steps_measures_100_mm(folder):
    for flags, page in ((["--size", "A5"], (148, 210)), ([], (121, 121)), (["--plotter"], (121, 121))):
        prints(SQUARE, "--scale", "1mm", *flags, "-o", "a.svg", "-o", "a.pdf", folder=folder)
        for name in ("a.svg", "a.pdf"):
            image = rasterised(folder / name)
            near((image.width / 2, image.height / 2), page, 0.5)
            left, top, right, bottom = bounds(image.ink())
            pen = 1
            near(((right + 1 - left) / 2 - pen, (bottom + 1 - top) / 2 - pen), (100, 100), 0.5)


def test_sizes_on_paper(folder):
    sizes = {"A4": (595.28, 841.89), "a3": (841.89, 1190.55), "letter": (612, 792), "6x4in": (432, 288),
             "200x100mm": (566.93, 283.46), "2.5cmx1in": (70.87, 72)}
    for size, points in sizes.items():
        prints("fd 1", "--size", size, "-o", "a.svg", "-o", "a.eps", folder=folder)
        root = ElementTree.parse(folder / "a.svg").getroot()
        near([float(root.get(side).removesuffix("pt")) for side in ("width", "height")], points, 0.01)
        near(map(int, re.search(r"%%BoundingBox: 0 0 (\d+) (\d+)", (folder / "a.eps").read_text()).groups()), points, 1)


def test_a_png_on_paper_has_300_dots_an_inch(folder):
    prints("fd 1", "--size", "1x0.5in", "-o", "a.png", folder=folder)
    data = (folder / "a.png").read_bytes()
    equal(struct.unpack(">II", data[16:24]), (300, 150))
    equal(struct.unpack(">I4sIIBI", data[33:54]), (9, b"pHYs", 11811, 11811, 1, zlib.crc32(data[37:50])))


def test_a_drawing_that_does_not_fit_is_written_with_a_warning(folder):
    for how in (["-e", SQUARE, "-o", "a.svg"], ["-e", SQUARE + ' export "a.svg']):
        done = elsie(*how, "--size", "A4", "--scale", "3mm", folder=folder)
        equal(done.returncode, 0)
        contains(done.stderr, "301 by 301 mm", "does not fit", "210 by 297", "a.svg")
        (folder / "a.svg").unlink()
    equal(elsie("-e", SQUARE, "-o", "a.svg", "--size", "A4", "--scale", "2mm").stderr, "")


def test_bad_sizes_and_scales_are_refused():
    for flags, word in (("--size A9", "A4"), ("--size 6inx4", "6x4in"), ("--size 0x5mm", "5,080"), ("--size 1.5", "800"),
                        ("--scale 1", "1mm"), ("--scale 0mm", "1mm"), ("--scale 1mm --size 800", "--size A4")):
        done = elsie("-e", "fd 1", *flags.split())
        equal(done.returncode, 2)
        contains(done.stderr, word)
    contains(elsie("-e", "fd 2000", "--scale", "1mm", "-o", "a.png").stderr, "a.png", "PDF")


def plotted(program, folder):
    """For each colour, the lengths of its paths in steps, shortest first."""
    prints(program, "--plotter", "--scale", "1mm", "--seed", 1, "-o", "a.svg", folder=folder)
    root = ElementTree.parse(folder / "a.svg").getroot()
    equal({part.tag for part in root.iter()} - {SVG + "svg", SVG + "g", SVG + "path"}, set())

    def length(path):
        points = [(float(x), float(y)) for x, y in re.findall(r"[ML] (\S+) (\S+)", path.get("d"))]
        return round(sum(map(math.dist, points, points[1:])))

    groups = {group.get("stroke"): sorted(map(length, group)) for group in root}
    equal(len(groups), len(root))
    return groups


def test_a_plotter_gets_each_visible_line_once(folder):
    black, red = "#000000", "#ff0000"
    for program, paths in {
        f"setbg 0 repeat 50 [{SQUARE}] hatch 3 \"ant [] addlight [9 9]": {black: [400]},
        "fd 100 bk 150 fd 70": {black: [150]},
        "rt 31 repeat 100 [fd 1] setpc 4 bk 30": {black: [70], red: [30]},
        "repeat 36 [circle 50 rt 7] seth 0 arc 90 50": {black: [314]},
        f"setpc 4 fd 9 pu home setpc 0 setx 20 pd {SQUARE} pu setxy 30 5 fill setpc 4 home pd bk 9":
            {black: [400], red: [18]},
        "fd 100 pe bk 40": {black: [60 - 0.5]},
        "setbg 7 fd 100 setpc 7 bk 100 px rt 90 fd 9 bk 9": {},
        'fd 100 pu setxy -10 40 pd filled "red [repeat 4 [fd 20 rt 90]]': {black: [40, 40, 80]},
        "repeat 4 [fd 10 bk 10 rt 90]": {black: [20, 20]},
    }.items():
        got = plotted(program, folder)
        equal(got.keys(), paths.keys())
        for colour, lengths in paths.items():
            near(got[colour], lengths, 0.5)


def test_a_plotter_gets_the_edges_of_a_random_lattice_walk_once_each(folder):
    program = "repeat 400 [seth 90 * random 4 fd 10 show pos]"
    places = ["[0 0]", *prints(program, "--seed", 1).splitlines()]
    edges = {frozenset(edge) for edge in zip(places, places[1:])}
    odd = sum(sum(place in edge for edge in edges) % 2 for place in set(places))
    lengths = plotted(program, folder)["#000000"]
    equal((sum(lengths), len(lengths)), (10 * len(edges), odd // 2))


def test_a_plotter_says_that_it_leaves_labels_out():
    contains(elsie("-e", 'fd 9 label "hi', "--plotter", "-o", "a.svg").stderr, "labels")
