"""showsenses: what it draws, and that it changes nothing."""

from harness import ROOT, contains, elsie, equal, prints, slow
from images import read_png
from terminal import Terminal

EXAMPLES = [path for theme in ("smell", "sight", "vehicles", "steering", "rules", "paths")
            for path in sorted(ROOT.glob(f"examples/{theme}/*.logo"))]


def picture(folder, program):
    """A pixel is a step, and the turtle's home is at (100, 100)."""
    prints("setview [-100 -100 100 100] " + program, "--size", 200, "-o", "a.png", folder=folder)
    return read_png((folder / "a.png").read_bytes())


def tint(image, x, y):
    """Above 0 for orange, and below for blue."""
    red, _, blue = image.pixel(100 + x, 100 - y)
    return red - blue


def test_only_the_eye_that_sees_is_lit_and_only_as_far_as_it_sees(folder):
    scene = 'rt 180 addlight [60 -60] ask "light [ht] setvision 90 addwall [-90 -40] [-20 -40] '
    image = picture(folder, scene + 'ignore left.eye.sees "light showsenses')
    assert tint(image, 20, -50) > 40 and -25 < tint(image, -20, -25) < 0
    equal((tint(image, -40, -55), tint(image, 50, -85), tint(image, 70, 10)), (0, 0, 0))
    equal(tint(picture(folder, scene + "showsenses"), 20, -50), 0)
    equal(tint(picture(folder, scene + 'showsenses ignore left.eye.sees "light hidesenses'), 20, -50), 0)


def test_the_ring_tells_stronger_from_weaker(folder):
    for move, is_green in (("fd", True), ("bk", False)):
        image = picture(folder, f"pu addfood [0 999] ht ignore smell {move} 1 ignore smell showsenses")
        red, green, _ = min((image.pixel(x, 100) for x in range(80, 92)), key=sum)
        equal((move, green > red), (move, is_green))


def test_a_card_leaves_its_turtle_in_sight_in_a_small_picture(folder):
    vehicle = 'addlight [0 999] wire "light "crossed 1 setpencolor "red setpensize 9 fd 1 ht '
    equal(picture(folder, vehicle + "showsenses").pixel(100, 100), picture(folder, vehicle).pixel(100, 100))


def card(folder, program):
    with Terminal(folder, "--view", "braille", size=(80, 40)) as terminal:
        terminal.enter("pu fd 1 bk 1 showsenses " + program)
        return " ".join("".join(c for c in "\n".join(terminal.picture()) if c.isascii()).split())


def test_the_card_has_each_senses_numbers(folder):
    contains(card(folder, 'addlight [-5 120] cruise 1 1 wire "light "crossed 2'),
             "left eye 1 ", "right eye 0.99 ", "left wheel 2.98 ", "right wheel 3")
    contains(card(folder, 'addwall [-9 30] [9 30] sensor "near [(feel 0) < 50] symbol "go "true rule [near] [not go] think'),
             "rule 1 fired", "if near", "then not go", "feel 0 30")
    contains(card(folder, 'setmaxspeed 2 (steer "flee [9 9] 1.5)'), "flee 3")


def test_undo_and_a_cleared_world_leave_nothing_stale(folder):
    done = elsie("-i", "-o", "a.svg", folder=folder, stdin="""showsenses
hatch 1 "ghost [] ignore intensity "ghost ignore scent "ghost
undo
print sensesshownp
undo
print sensesshownp
""")
    equal((done.stdout, done.stderr), ("true\nfalse\n", ""))


def runs_the_same(example, folder):
    def run(text, *flags):
        (folder / "p.logo").write_text(text)
        return prints("print .worldhash", "--seed", 1, "--steps", 60, "p.logo", *flags, folder=folder)
    text = example.read_text()
    shown = "showsenses\n" + text.replace("\nsimulate", "\nask \"any [showsenses] simulate")
    equal(run(shown, "-o", "a.gif", "--size", 48), run(text))


@slow
def test_a_run_is_the_same():
    for example in EXAMPLES:
        yield example.stem, lambda folder, example=example: runs_the_same(example, folder)
