"""Fields, ink, populations and summaries, beyond the worked cases in logo/ecology."""

import csv
import io
import math
import random
import statistics

from harness import ROOT, contains, elsie, equal, fails, prints, slow


def numbers(text):
    return [float(word) for word in text.split()]


def close(got, want):
    equal(len(got), len(want))
    assert all(math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9) for a, b in zip(got, want)), (got, want)


def diffused(values, blocked, wraps, share, keep):
    """The formula of the manual, one cell at a time."""
    rows, columns = len(values), len(values[0])

    def free(row, column):
        inside = wraps or (0 <= row < rows and 0 <= column < columns)
        return inside and not blocked[row % rows][column % columns]

    def step(row, column):
        own = values[row][column]
        around = [values[(row + down) % rows][(column + across) % columns]
                  if all(free(row + r, column + c) for r in (0, down) for c in (0, across)) else own
                  for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        return (own + share * (sum(around) / 8 - own)) * keep

    return [[step(row, column) for column in range(columns)] for row in range(rows)]


def random_ground(chance):
    """A program that makes a world of some shape, with a map or with walls, and its size in cells."""
    columns, rows = chance.choice([1, 2, 3, 7, 13, 22]), chance.choice([1, 2, 5, 9])
    if chance.random() < 0.4:
        words = ["".join(chance.choices(".#", [3, 1], k=columns)) for _ in range(rows)]
        return f"(setmap [{' '.join(words)}] 10)", columns, rows, False
    edges = chance.choice(["wrap", "wrap", "fence", "window"])
    ends = [f"[{chance.uniform(-5, 5) * columns} {chance.uniform(-5, 5) * rows}]" for _ in range(2)]
    wall = f"addwall {' '.join(ends)}" if chance.random() < 0.5 else ""
    return f"setworld {10 * columns} {10 * rows} {edges} {wall}", columns, rows, edges == "wrap"


def test_diffuse_follows_its_formula_and_conserves_the_total():
    chance = random.Random(1)
    cases = [(*random_ground(chance), chance.random(), chance.choice([1, 0.9])) for _ in range(60)]
    lines = iter(prints('field "f 0\n' + "".join(f"""
        clearworld {ground}
        make "cells crossmap [cell ?2 ?1] (list iseq 0 {rows - 1} iseq 0 {columns - 1})
        foreach :cells [(setf random 100 ?)] print map [ifelse blockedp ? [1] [0]] :cells print fieldvalues "f
        repeat 3 [(diffuse "f {share} {keep})] print fieldvalues "f
        """ for ground, columns, rows, _, share, keep in cases), "--seed", 1).splitlines())
    for _, columns, rows, wraps, share, keep in cases:
        blocked, before, after = (numbers(next(lines)) for _ in range(3))
        blocked, values = ([flat[row * columns:][:columns] for row in range(rows)] for flat in (blocked, before))
        for _ in range(3):
            values = diffused(values, blocked, wraps, share, keep)
        close(after, sum(values, []))
        close([sum(after)], [sum(before) * keep ** 3])


def test_diffuse_never_crosses_a_wall():
    """A closed triangle of any shape holds all of its scent, even if it is built after diffusing has begun."""
    equal(prints("""
        field "f 0
        repeat 40 [
          clearworld setworld 200 200 wrap diffuse "f 1
          make "corners map [(ahead rand 60 95 ? + rand -20 20)] [0 120 240]
          apply "addwall lput first :corners :corners
          setf 1000 repeat 60 [diffuse "f 1]
          make "leaked 0
          askcells [if f > 0 [face [0 0] if (feel 0) < distance [0 0] [make "leaked :leaked + 1]]]
          (print :leaked round total fieldvalues "f f < 500)
        ]""", "--seed", 1), "0 1000 true\n" * 40)


def test_ants_with_a_trail_bring_food_home_sooner():
    done = elsie(ROOT / "examples/ecology/ants.logo", "-D", "time=50", "-e",
                 'until [:brought >= 30] [(diffuse "trail 0.5 :keep) simulate 1]',
                 "--sweep", "mark=[100 0]", "--runs", 10, "--measure", "ticks")
    times = [int(row["ticks"]) for row in csv.DictReader(io.StringIO(done.stdout))]
    assert len(times) == 20 and statistics.mean(times[:10]) < 0.75 * statistics.mean(times[10:]), times
    assert sum(marked < unmarked for marked, unmarked in zip(times[:10], times[10:])) >= 9, times


def test_only_a_change_of_the_cells_empties_a_field():
    for change, left in {"wrap": 7, "setworld 1000 1000": 7, "setcellsize 10": 7, "addwall [50 0] [60 0]": 7, "clean": 7,
                         "setworld 500 500": 1, "setcellsize 5": 1, "setmap [...]": 1, "clearworld": 1}.items():
        equal((change, prints(f'field "f 1 setf 7 {change} print f')), (change, f"{left}\n"))


def test_around_at_the_edges():
    equal(prints('setworld 30 30 field "f 1 penup setpos cell 0 0 setf 5 (print around "f (around "f 0) (around "f 9))'
                 ' wrap (print around "f (around "f 2)) window setxy 20 0 print around "f'), "3 0 8\n8 24\n3\n")


def test_mistakes_with_fields():
    for program, parts in {
            'field "f 0 forward 900 setf 1': ["wrap or fence"], 'field "food 0': ["is a kind"],
            'hatch 1 "ant [] field "ant 0': ["is a kind"], 'field "f 0 clearworld hatch 1 "f []': ["a field has that"],
            'field "trail 0 diffuse "trial 1': ["Did you mean trail?"], 'field "trail 0 print scent "trial': ["trail?"],
            'field "f 0 diffuse f 1': ["with a quote"], 'field "f 0 diffuse "f 50': ["from 0 to 1"],
            'field "f 0 face "f': ["is a field", "smell"], 'field "f "high': ["a number"], 'field "pos 0': ["primitive"],
            'setcellsize 0.01 field "f 0 setf 1': ["4,096"], 'repeat 101 [field word "f repcount 0]': ["100 fields"],
            'setcellsize 0.25 field "a 0 field "b 0 field "c 0 setc 1': ["40,000,000"],
            "askcells [clone 1 []]": ["use hatch"], 'hatch 2 "ant [] show ask "ant [xcor]': ["use gather"],
            "print max [1 2]": ["(max :list)"]}.items():
        contains(fails(program), *parts)


def test_a_cells_turtle_is_unseen_fresh_and_always_removed():
    equal(prints('setworld 20 10 hatch 1 "cell [] askcells [(print heading count every "any pendownp) right 9 forward 3]'
                 ' askcells [cruise 1 1 launch [print 1] die print 2] catch "error [askcells [cruise 1 1 foward]]'
                 ' askcells [launch [print 3]] print ticks (simulate) print ticks show every "any'),
          "0 2 false\n0 2 false\n0\n0\n[turtle.0 cell.1]\n")


def test_make_of_an_own_variable_or_a_field_is_pointed_out_once():
    for declare in "own", "field":
        program = f'{declare} "energy 5 repeat 3 [make "energy 1] print list energy :energy'
        done = elsie("-e", program)
        equal((done.stdout, done.stderr.count("setenergy")), ("5 1\n", 1))
        contains(fails(program, "--check"), "setenergy")
    for program in ('make "energy 5 own "energy :energy make "energy 6', 'own "energy 5 default "energy 1',
                    'own "energy 5 to f :energy make "energy 1 end\nf 2'):
        equal((elsie("-e", program).stderr, elsie("--check", "-e", program).stderr), ("", ""))


def test_undo_and_saving_keep_fields(folder):
    typed = ['field "f 2', "setf 9", 'diffuse "f 0.8', "print f", "undo", "print f", "undo", "print f", "setf 4",
             'save "work.logo', 'savesession "session.logo']
    equal(elsie("-i", stdin="\n".join(typed) + "\n", folder=folder).stdout.split(), ["3.4", "9", "2"])
    equal(prints('load "work.logo print f', folder=folder), "2\n")
    equal(prints('load "session.logo print f', folder=folder).split()[-1], "4")


def distance_to_segment(point, start, end):
    along = end - start
    share = min(max(((point - start) / along).real, 0), 1)
    return abs(point - start - share * along)


def test_inkat_agrees_with_trying_every_item():
    chance = random.Random(2)

    def place():
        return complex(chance.uniform(-60, 60), chance.uniform(-60, 60))

    def show(point):
        return f"[{point.real} {point.imag}]"

    items, program, wanted = [], [], []
    for _ in range(250):
        at, end, width, colour = place(), place(), chance.choice([1, 3, 12]), chance.choice(["3", "red", "[1 2 3]", "[]"])
        pen = f"setpensize {width} " + ("penerase" if colour == "[]" else f"penpaint setpencolor first [{colour}]")
        radius = abs(end) / 3
        if chance.random() < 0.7:
            program.append(f"{pen} jumpto {show(at)} setpos {show(end)}")
            items.append((colour, lambda p, a=at, b=end, w=width: distance_to_segment(p, a, b) <= w / 2))
        else:
            program.append(f"{pen} jumpto {show(at)} circle {radius}")
            items.append((colour, lambda p, a=at, r=radius, w=width: abs(abs(p - a) - r) <= w / 2))
        for point in [place() for _ in range(6)]:
            program.append(f"show inkat {show(point)}")
            wanted.append(next((colour for colour, holds in reversed(items) if holds(point)), "[]"))
    equal(elsie("-", stdin="\n".join(program)).stdout.splitlines(), wanted)


def test_inkat_follows_the_drawing():
    for program, ink in {"forward 9 show inkat [0 5] clean": "0\n[]",
                         "penreverse forward 9 show inkat [0 5] back 9": "0\n[]",
                         'circle 20 setpencolor "gold fill show inkat [0 20.3]': "0\ngold", 'label "WWW': "[]",
                         "setscrunch 1 2 forward 6 show inkat [0 7]": "[]\n0",
                         "show inkat [0 5] forward 1e6 show inkat [0 9e5]": "[]\n0\n0",
                         "setpalette 20 [1 2 3] setpencolor 20 forward 9": "20"}.items():
        equal((program, prints(program + " show inkat [0 5]")), (program, ink + "\n"))
    equal(elsie("-i", stdin="forward 9\nshow inkat [0 5]\nundo\nshow inkat [0 5]\n").stdout.split(), ["0", "[]"])


def test_a_clone_has_its_own_copy_of_everything_but_processes():
    equal(prints("""
        to speed.up :speed
          behave "faster [make "speed :speed + 1 output list :speed :speed]
        end
        hatch 1 "ewe [seteye "left [0 9 5 2] setstrength 3 setsolid "false setmaxspeed 50 setbody [4 6] speed.up 0
                      symbol "awake "true launch [print who] clone 1 [seteye "right [1 2 3 4]]]
        simulate 3
        show gather "ewe [(list ycor last eye "left last eye "right strength maxspeed body symbolp "awake)]"""),
          "ewe.1\n[[6 2 1 3 50 [4 6] true] [6 2 4 3 50 [4 6] true]]\n")


def test_random_turns_are_fair_and_gather_stays_in_order():
    orders = prints('setturnorder "random hatch 3 "ant [] repeat 600 [ask "ant [type turtle] print []]', "--seed", 1).split()
    assert all(70 < orders.count(order) < 130 for order in ("123", "132", "213", "231", "312", "321"))
    equal(prints('setturnorder "random hatch 5 "ant [launch [forever [type turtle]]] show gather "ant [turtle]'
                 ' ask every "ant [type turtle] simulate 1 setturnorder "birth print [] simulate 1', "--seed", 1)
          .split("\n")[::2], ["[1 2 3 4 5]", "12345"])
    equal(prints('hatch 3 "ant [] show gather "ant [ifelse turtle = 2 [die] [turtle]]'), "[1 3]\n")


def test_summaries_agree_with_python():
    chance = random.Random(3)
    for count in 2, 3, 50, 51:
        data = [1e6 + chance.randrange(20) / 4 for _ in range(count)]
        close(numbers(prints(f'make "d [{" ".join(map(str, data))}] (print mean :d median :d deviation :d sort :d)')),
              [statistics.mean(data), statistics.median(data), statistics.stdev(data), *sorted(data)])
    equal(prints("show sort [10 b 9 A a] show sortby [count ?] [cc b aa a] show sort []"), "[10 9 A a b]\n[b a cc aa]\n[]\n")
    for program in "mean []", "median []", "deviation [1]", "(min [])", "total [1 a]", "sort [[1] [2]]", "normal 0 -1":
        contains(fails(f"print {program}"), "doesn't like")


@slow
def test_the_examples_make_their_points():
    for example, point in {
            "termites": 'make "n 0 askcells [if and wood = 1 (around "wood) = 0 [make "n :n + 1]] print :n < 10',
            "slime": 'print (mean gather "slime [count neighbors "slime 15]) > 10',
            "wolves": 'print (min count every "wolf count every "sheep) > 20',
            "bacterium": 'print (mean gather "keen [sugar]) > 5 * mean gather "idle [sugar]',
            "line-follower": 'print ask "robot.1 [(distance course 20) < 40]',
            "tortoise": 'print ask "tortoise.1 [battery > 0]',
            "evolution": 'print (mean gather "vehicle [crossed - same]) > 0.5'}.items():
        equal((example, prints(point, "--seed", 1, "--example", example).split()[-1]), (example, "true"))
