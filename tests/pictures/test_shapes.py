"""What `filled`, `fill` and `setpos` draw, with one pixel to a step and [0 0] in the middle."""

import csv
import math

from harness import equal, prints
from images import bounds, read_png

WRAPPING = "setworld 200 200 wrap "


def picture(program, folder):
    prints("setview [-100 -100 100 100] " + program, "-o", "a.png", "--size", 200, folder=folder)
    return read_png((folder / "a.png").read_bytes())


def red_in(image):
    return image.where(lambda red, green, blue: red - green > 128)


def test_filled_paints_circles_arcs_and_ellipses(folder):
    disc = math.pi * 50 * 50
    for shape, area in {"circle 50": disc, "arc 360 50": disc, "rt 20 arc -90 50": disc / 4, "ellipse 50 25": disc / 2,
                        "circle 50 circle 20": disc, "pu fd 40 circle 50 bk 100 ellipse 50 10": disc * 1.2}.items():
        painted = len(red_in(picture(f'setpc "red filled "red [{shape}]', folder)))
        assert area <= painted <= area * 1.06, (shape, painted, area)


def test_filled_draws_no_line_between_two_circles(folder):
    equal(picture('pu filled "red [circle 30 fd 50 circle 10]', folder).pixel(100, 85), (255, 0, 0))


def test_filled_is_split_at_the_edges_of_a_wrapping_world(folder):
    for shape, area in {"repeat 4 [fd 30 rt 90]": 900, "sety 120 setx 120 sety 90": 900, "circle 20": 1257,
                        "circle2 20": 1257, "repeat 4 [wheels 30 30 rt 90]": 900,
                        "repeat 2 [fd 10 rt 90 fd 150 rt 90]": 1500}.items():
        red = red_in(picture(WRAPPING + f'jumpto [90 90] setpc "red filled "red [{shape}]', folder))
        assert area <= len(red) <= area * 1.25, (shape, len(red))
        assert (197, 3) in red and (2, 3) in red and (100, 100) not in red, shape


def line_length(program, folder):
    prints(WRAPPING + program, "-o", "a.csv", folder=folder)
    rows = list(csv.DictReader((folder / "a.csv").read_text().splitlines()))
    return round(sum(math.dist(*((float(row["x"]), float(row["y"])) for row in pair))
                     for pair in zip(rows, rows[1:]) if pair[1]["pen"] == "down"))


def test_setpos_beyond_an_edge_goes_on_from_where_it_was_sent(folder):
    for program, length in {"repeat 600 [setxy repcount * 4 repcount * 3]": 3000,
                            "repeat 300 [setx repcount] repeat 300 [setx 300 - repcount]": 600,
                            "setx 150 sety 150 setx 160 sety 160": 320,
                            "pu setx 450 pd setx 460": 10,
                            "repeat 500 [setx xcor + 1]": 500,
                            "setx 900": 900}.items():
        equal((program, line_length(program, folder)), (program, length))


def test_filling_a_shape_again_keeps_its_edge_and_its_label(folder):
    shape = 'filled "red [repeat 4 [fd 80 rt 90]] pu setxy 20 30 label "Hello setxy 5 5 '
    once = picture(shape, folder)
    often = picture(shape + "repeat 40 [setpc 3 + modulo repcount 2 fill] setpc 4 fill", folder)
    near_label = [{(x, y) for x, y in image.where(lambda red, *_: red < 90) if 105 < x < 175 and 25 < y < 95}
                  for image in (once, often)]
    assert len(near_label[0]) > 20
    equal(*near_label)
    equal(bounds(red_in(often)), bounds(red_in(once)))


def test_a_fill_is_the_same_whatever_was_filled_before(folder):
    rings = "repeat 12 [pu setxy (random 300) - 150 (random 300) - 150 pd circle 20 + random 60 {}] home fill"
    prints(rings.format("fill") + ' savepict "a.pict', "--seed", 3, folder=folder)
    prints(rings.format('savepict "c.pict loadpict "c.pict fill') + ' savepict "b.pict', "--seed", 3, folder=folder)
    equal((folder / "a.pict").read_bytes(), (folder / "b.pict").read_bytes())
