"""Fields in every kind of picture, and the styles of a plot."""

import csv

from harness import contains, elsie, equal, prints
from images import bounds, read_png

# Four cells: clear, half red, full red under half blue, and full blue.
GROUND = """setworld 20 20 setview [-10 -10 10 10] hideturtle field "a 0 field "b 10
(seta 4 cell 1 0) (seta 8 cell 0 1) showfield "a "red
(setb 15 cell 0 1) (setb 99 cell 1 1) (showfield "b "blue 10 20)
"""


def quarters(program, folder):
    prints(program, "--size", 40, "-o", "p.png", folder=folder)
    image = read_png((folder / "p.png").read_bytes())
    return [tuple(round(part / 127.5) for part in image.pixel(x, y)) for y in (10, 30) for x in (10, 30)]


def test_fields_are_shaded_and_layered(folder):
    equal(quarters(GROUND, folder), [(2, 2, 2), (2, 1, 1), (1, 0, 1), (0, 0, 2)])
    equal(quarters(GROUND + 'hidefield "b', folder), [(2, 2, 2), (2, 1, 1), (2, 0, 0), (2, 2, 2)])
    equal(quarters(GROUND + "setview [4 -6 4.001 -5.999]", folder), [(0, 0, 2)] * 4)


def test_ink_lies_on_a_field_and_erasing_uncovers_it(folder):
    line = GROUND + "setpensize 3 jumpto [5 -9] forward 8 "
    equal(quarters(line, folder)[3], (0, 0, 0))
    equal(quarters(line + "penerase back 8", folder)[3], (0, 0, 2))


def test_every_format_and_every_frame_has_the_field(folder):
    prints(GROUND, "-o", "p.svg", "-o", "p.pdf", folder=folder)
    contains((folder / "p.svg").read_text(), "<image")
    assert b"/Image" in (folder / "p.pdf").read_bytes()
    sizes = []
    for work in "", 'diffuse "a 0.5':
        prints(f'hideturtle setworld 200 200 field "a 0 seta 9 showfield "a "red repeat 20 [{work} simulate 1]',
               "--size", 100, "-o", "p.gif", folder=folder)
        sizes.append((folder / "p.gif").stat().st_size)
    assert sizes[1] > 3 * sizes[0], sizes  # a frame holds only what has changed


def plotted(program, folder):
    prints(program + ' exportplot "p.csv', folder=folder)
    return [(float(row["x"]), float(row["y"])) for row in csv.DictReader((folder / "p.csv").open())]


def test_histograms_count_every_value(folder):
    equal(plotted('plot "h 9 histogram "h [3 1 3 4]', folder), [(1, 1), (2, 0), (3, 2), (4, 1)])
    equal(plotted('(histogram "h [0 1 5 9 10] 2)', folder), [(2.5, 2), (7.5, 3)])
    equal(plotted('(histogram "h [7 7] 5)', folder), [(7, 2)])
    equal(plotted('histogram "h []', folder), [])
    equal(plotted('histogram "h map [? / 10] iseq 0 99', folder), [(bar + 0.5, 10) for bar in range(10)])


def test_a_mean_has_its_t_interval(folder):
    """The whiskers are measured against two dots, at 0 and 20. The intervals are from tables of t."""
    for values, margin in ([9.5, 10.5], 12.706 * 0.5), ([6, 10, 14], 4.303 * 2.3094), ([2, 18] * 6, 2.201 * 2.4121):
        points = " ".join(f'(plot "m {value} 1)' for value in values)
        prints(f'plotstyle "m "mean {points} plotstyle "d "dots (plot "d 0 0) (plot "d 20 2) exportplot "p.png',
               "--size", "400x300", folder=folder)
        image = read_png((folder / "p.png").read_bytes())
        blue, red = (bounds({(x, y) for x, y in image.where(test) if y > 22}) for test in
                     (lambda r, g, b: b > r + 40, lambda r, g, b: r > b + 40))
        measured = 10 * (blue[3] - blue[1]) / (red[3] - red[1] - 4)
        assert abs(measured - margin) < 0.25, (measured, margin)


def test_labels_show_in_text_and_go_with_clearplot():
    program = 'plotlabels [A title] "across "up plotstyle "s "bars plot "s 3 showplot'
    lines = elsie("-e", program).stdout.splitlines()
    equal([lines[0].strip(), lines[2], lines[-1].strip()], ["A title", "up", "across"])
    assert "⣿" in lines[8] and "title" not in prints('plotlabels "title [] [] clearplot plot "s 1 showplot')
