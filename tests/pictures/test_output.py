"""The pictures that -o writes."""

import csv
import shutil
import subprocess
from xml.etree import ElementTree

from harness import Skip, equal, prints, slow
from images import read_png

SQUARE = "repeat 4 [fd 100 rt 90]"


def test_a_square_closes_and_its_png_and_svg_agree(folder):
    if not shutil.which("rsvg-convert"):
        raise Skip
    equal(prints(SQUARE + " show pos", "-o", "a.png", "-o", "a.svg", "--size", 240, folder=folder),
          "[0 0]\n")
    png = read_png((folder / "a.png").read_bytes())
    svg = read_png(subprocess.check_output(["rsvg-convert", folder / "a.svg"]))
    equal((png.width, png.height), (svg.width, svg.height))
    assert len(png.ink()) > 800
    assert max(abs(a - b) for rows in zip(png.rows, svg.rows) for a, b in zip(*rows)) < 64


def test_each_format_by_its_ending(folder):
    starts = {"png": b"\x89PNG", "SVG": b"<?xml", "pdf": b"%PDF", "eps": b"%!PS", "gif": b"GIF89a",
              "csv": b"turtle,step,x,y,heading,pen"}
    prints(SQUARE, "--size=64x48", *(f"-oa.{ending}" for ending in starts), folder=folder)
    for ending, start in starts.items():
        assert (folder / f"a.{ending}").read_bytes().startswith(start), ending
    image = read_png((folder / "a.png").read_bytes())
    equal((image.width, image.height), (64, 48))


def frames(path):
    return path.read_bytes().count(b"\x00\x21\xf9\x04")


@slow
def test_the_gif_of_a_long_walk_is_small(folder):
    prints("repeat 50000 [fd 3 rt random 360]", "--seed", 1, "-o", "walk.gif", folder=folder)
    assert (folder / "walk.gif").stat().st_size < 2_000_000
    assert 90 <= frames(folder / "walk.gif") <= 200


def test_a_gif_shows_moves_that_draw_nothing(folder):
    prints('pu repeat 30 [fd 10 rt 5] export "a.gif', "--size", 100, folder=folder)
    assert frames(folder / "a.gif") >= 30


def test_awkward_names_and_labels_stay_text(folder):
    name = "=<a>&'\"$(x) \x1b[31m"
    program = 'label "|</svg><b>&"\'| label word char 27 "|[2J| hatch 1 "|=1+1,"x| [pd fd 10]'
    prints(program, "-o", name + ".svg", "-o", name + ".csv", "-o", name + ".pdf", folder=folder)
    assert not [part for part in ElementTree.parse(folder / (name + ".svg")).iter()
                if part.tag.endswith("}b")]
    rows = list(csv.reader((folder / (name + ".csv")).read_text().splitlines()))
    assert len(rows) == 3 and all(len(row) == 6 and row[0][0] != "=" for row in rows)


def picture(program, folder):
    prints(program, "-o", "a.png", "--size", 200, folder=folder)
    return read_png((folder / "a.png").read_bytes())


def difference(one, other):
    return max(abs(a - b) for rows in zip(one.rows, other.rows) for a, b in zip(*rows))


def test_of_many_laps_only_the_last_is_painted(folder):
    lap = "setpencolor {} circle 30 repeat 4 [fd 100 rt 90]"
    laps = f"repeat 10000 [{lap.format('random 16')}] {lap.format(4)}"
    equal(difference(picture(laps, folder), picture(lap.format(4), folder)), 0)


def test_translucent_laps_and_erasers_hide_nothing(folder):
    laps = "repeat 10000 [repeat 4 [fd 100 rt 90]]"
    tinted = picture(f"setpensize 9 {laps} setpencolor [100 0 0 20] {SQUARE}", folder)
    assert not tinted.where(lambda red, green, blue: red - green > 100)
    rubbed = picture(f"setpensize 12 {SQUARE} setpensize 11.9 penerase {laps} penpaint "
                     f"setpencolor 4 {SQUARE}", folder)
    assert not rubbed.where(lambda red, green, blue: red < 250)


def test_a_flooded_world_shows_its_last_coat_and_a_dry_part_its_first(folder):
    flood = "wrap setpencolor 1 right 33 repeat 30 [fd 1e6] setpencolor 4 repeat 10 [fd 1e6]"
    equal(tuple(picture(flood, folder).pixel(100, 100)), (255, 0, 0))
    stripe = "wrap setpencolor 1 right 33 repeat 30 [fd 1e6] setpencolor 4 seth 0 repeat 30 [fd 1e6]"
    assert len(picture(stripe, folder).where(lambda red, green, blue: blue - red > 250)) > 30000
