"""Processes, ticks, and turtles that come and go in the middle of things."""

import itertools

from harness import COLLECT_ALWAYS, contains, equal, fails, prints

CASES = {
    "die ends the process": (
        'hatch 1 "ant [launch [print 1 die print 2] launch [print 3]] (simulate) print ticks', "1 1"),
    "the others are still asked when the asker dies": (
        'hatch 3 "ant [] ask "ant.1 [ask "ant [print who die] print "no] show every "ant',
        "ant.1 ant.2 ant.3 []"),
    "a process that kills its turtle through ask ends": (
        'hatch 2 "ant [] ask "ant.1 [launch [ask "ant [die] print "no]] (simulate) show every "ant', "[]"),
    "ask skips those that die and those that are born": (
        'hatch 3 "ant [] ask "ant [print who if alivep "ant.2 [ask "ant.2 [die]] hatch 1 "ant []]',
        "ant.1 ant.3"),
    "die passes out through procedures and catch": (
        'to end.it catch "error [die] print "no end\nhatch 2 "ant [end.it print "no] print who', "turtle.0"),
    "the first turtle takes over": ("setturtle 3 die print who setturtle 3 print who", "turtle.0 turtle.3"),
    "a behaviour may die": (
        'hatch 2 "car [behave "b [if ticks = 1 [die] list 1 1]] (simulate) print ticks', "2"),
    "a behaviour may take itself away": (
        'behave "once [unbehave "once [4 4]] (simulate) print ycor', "4"),
    "one born in a behaviour acts in the next tick": (
        'behave "b [hatch 1 "car [cruise 1 1] (unbehave) [0 0]] simulate 3 print ask "car.1 [ycor]', "2"),
    "a process launched in a tick starts in the next": (
        "launch [launch [print ticks] print ticks] (simulate)", "0 1"),
    "unlaunch ends every process of the turtle": (
        'launch [forward 1 unlaunch launch [print "no]] launch [forever [forward 1]] (simulate) print ycor', "2"),
    "clearworld ends all processes": (
        'hatch 2 "ant [launch [clearworld print "no]] launch [print "no] (simulate) show every "any',
        "[turtle.0]"),
    "clearworld keeps own variables declared": (
        'own "age 1 setage 5 wrap simulate 2 clearworld (print age ticks turtlemode)', "1 0 window"),
    "nothing gives way inside ask": (
        'launch [ask 0 [repeat 5 [forward 1 wait 9]] print ticks] (simulate)', "0"),
    "a process keeps its own variables and turtle": (
        "to go :n launch [repeat 2 [make \"n :n * 2 forward 1] setturtle 1 wait 1 (print :n who)] end\n"
        "go 1 go 10 (simulate) print who", "4 turtle.1 40 turtle.1 turtle.0"),
    "a behaviour keeps its own variables": (
        'to speed.up :n behave "b [make "n :n + 1 list :n :n] end\nspeed.up 0 simulate 3 print ycor', "6"),
    "throw leaves simulate, and the rest can go on": (
        'launch [forever [forward 1]] launch [wait 2 throw "out] catch "out [simulate 9] simulate 2 print ycor',
        "5"),
    "a pursuer leads a turtle that is not steered": (
        'hatch 1 "hare [jumpto [0 100] right 90 launch [forever [forward 10]]] simulate 1 '
        'ask "hare [unlaunch jumpto [0 100]] steer "pursue "hare simulate 1 print heading', "45"),
    "a dead target makes no wish": (
        'hatch 1 "hare [jumpto [0 100]] steer "seek "hare.1 simulate 1 ask "hare [die] simulate 2 print ycor', "30"),
    "a new point replaces the old": (
        'steer "seek [9 9] steer "seek [0 -500] steer "seek "food simulate 1 (show behaviors pos)',
        "[seek seek] [0 -10]"),
    "the fence is only a wall in a process": (
        "fence launch [forward 900 print bumpedp] (simulate) print round ycor", "true 500"),
    "hatch hands on the pen and own variables only": (
        'own "age 1 setage 2 setpensize 3 penup setradius 9 right 10 '
        'hatch 1 "ant [(show age pensize pendownp radius heading)]', "2 [3 3] false 5 10"),
    "kinds get pens of their own": (
        'hatch 2 "ant [] hatch 1 "bee [] make "c ask "ant.1 [pc] (print :c = ask "ant.2 [pc] :c = ask "bee.1 [pc]) '
        'setpc 4 hatch 1 "bee [print pc]', "true false 4"),
    "kinds and names are the same in any case": (
        'hatch 1 "Élan [] print ask "ÉLAN.1 [who] print count every "élan', "élan.1 1"),
    "a rule replaces one with its conditions": (
        'symbol "a "true symbol "b "false rule [a not b] [] rule [] [] rule [not b a] [b] think explain',
        "Rule 1 fired: rule [not b a] [b] The memory was: [a not b]"),
    "think gives way at an effector's move": (
        'symbol "go "true effector "go [forward ?] launch [forever [think]] simulate 5 print ycor', "5"),
}


def test_case():
    for name, (program, printed) in CASES.items():
        yield name, lambda p=program, want=printed: equal(prints(p).split(), want.split())


def test_an_error_names_the_turtle_and_the_tick():
    contains(fails('hatch 2 "ant [launch [wait 3 print 1 / (turtle - 2)]] simulate 9'), "ant.2", "tick 3")
    contains(fails('hatch 1 "car [behave "b [ifelse ticks < 2 [[1 1]] [7]]] simulate 9'),
             "output 7", "car.1", "tick 2")
    contains(fails("launch [simulate 1] simulate 1"), "inside a process", "turtle.0", "tick 0")
    contains(fails('behave "b [simulate 1] simulate 1'), "or a behaviour")


DEEDS = ["die", "clearworld", "unlaunch", "(unbehave)", 'hatch 14 "ant [cruise 1 1]', 'hatch 2 "ant [die]',
         'hatch 2 "ant [clearworld]', "repeat 40 [launch [forward 1]]", 'ask "ant [die]',
         'ask "ant [clearworld]', 'repeat 9 [wire "ant "same 1]', 'throw "out', "(unrule) think.again"]
SETTINGS = ["{}", "launch [{} forward 1]", 'ask "ant [{}]', 'hatch 2 "ant [{}]', 'behave "b [{} [1 2]]',
            '(wire "ant "crossed 1 [{} ?])', 'sensor "s [{} "true] think', 'symbol "e "true effector "e [{}] think']


def upheaval(deed, switch):
    """Does the deed in each pair of settings. Errors are allowed, but the world must stay sound."""
    program = 'to think.again repeat 9 [symbol word "s repcount "true] end\n'
    for outer, inner in itertools.product(SETTINGS, repeat=2):
        if "think" in outer and "think" in inner:
            continue  # it would think for ever
        program += f"""clearworld hatch 3 "ant [launch [forever [forward 1]] setsolid "true]
            catch "error [catch "out [ask "ant.2 [{outer.format(inner.format(deed))}] simulate 2]]
            foreach every "any [if not alivep ? [print "ghost]]\n"""
    equal(prints(program + "clearworld (simulate) print ticks", env=switch), "0\n")


def test_upheaval():
    for deed in DEEDS:
        yield deed, lambda d=deed: upheaval(d, {})


def test_upheaval_collecting_always():
    for deed in DEEDS[:2]:
        yield deed, lambda d=deed: upheaval(d, COLLECT_ALWAYS)
