"""Random crowds must run as they did in release 1, to the last bit, with vector instructions and without.

same-runs.txt has a line for each seed: what release 1 printed for `random_crowd(seed)`.
"""

import random
from pathlib import Path

from harness import equal, prints, slow

RELEASE_1 = (Path(__file__).parent / "same-runs.txt").read_text().splitlines()
KINDS = ["ant", "bee", "cat"]


def random_crowd(seed):
    draw = random.Random(seed).random

    def pick(*choices):
        return choices[int(draw() * len(choices))]

    def kind():
        return '"' + pick(*KINDS, "any")

    def steering():
        styles = "seek flee arrive pursue evade avoid cohere align separate cohere align separate".split()
        return f"setmaxforce {pick(0.1, 1, 50)} setvelocity list sin heading cos heading " + " ".join(
            f'(steer "{pick(*styles)} {pick(kind(), kind(), kind(), "[5 5]")} {pick(1, 0.5, 2)})'
            for _ in range(pick(1, 3, 4)))

    def wheels():
        curve = pick("", "", "", "[peak ? 2]", "[setstrength 100 * ticks ?]")
        return (f'cruise 1 1 setbody {pick("[10 20]", "[2 1]", "[90 -200]")} '
                f'(wire {kind()} "{pick("same", "crossed", "both")} {pick(0.001, -0.01, 0.2)} {curve})')

    def process():
        step = pick(f"ask neighbors {kind()} {pick(0, 9, 30)} [note xcor]", f"note count neighbors {kind()} 1000",
                    f"ask nearest {kind()} [note turtle]", f"note scent {kind()}", f"note signal.left {kind()}",
                    f"note intensity {kind()}", "if 0 = random 9 [hatch 2 kind [launch [forward 3 wait random 4 die]]]",
                    f"setstrength random 9999 ask neighbors {kind()} 12 [note turtle]")
        return f"launch [forever [{step} right {pick(0, 90, 'random 360')} forward {pick(0, 1, 10)}]]"

    def members(name):
        place = pick("scatter", "scatter", "scatter", "", "jumpto list 10 * random 9 10 * random 9",
                     "right random 360 forward (random 1000) / 40", "scatter if 0 = random 30 [jumpto [1e12 -1e9]]")
        body = pick("", "", "setradius 1", 'setradius 1 + random 2 setsolid "true' * place.startswith("scatter"))
        vision = pick("", "setvision 8", "setvision 15", "setvision 40", "setvision 5 + random 60")
        return (f'hatch {pick(2, 15, 40, 120, 300)} "{name} [{place} {body} {vision} setmaxspeed {pick(1, 3)} '
                f'{pick(steering, steering, wheels, process, process, str)()}]')

    return "\n".join([
        'to note :n\nmake "notes :notes * 0.999 + :n\nend\nmake "notes 0 penup',
        f'setworld {pick(200, 333, 1000)} {pick(256, 411.5, 1000)} {pick("window", "wrap", "wrap", "fence")}',
        pick("", "", "", "addwall [-40 -30] [20 60]"),
        *(f'hatch 0 "{name} [] setfalloff "{name} "{pick("square", "square", "inverse", "linear", "constant")}'
          for name in KINDS),
        *map(members, KINDS),
        f"simulate {pick(3, 8, 15)} (print .worldhash form :notes 0 14)"])


def check(seeds):
    for seed in seeds:
        for switches in {}, {"ELSIE_NO_SIMD": "1"}:
            equal((seed, prints(random_crowd(seed), "--seed", seed, env=switches).strip()), (seed, RELEASE_1[seed]))


def test_a_few_crowds():
    check(range(12))


@slow
def test_many_crowds():
    check(range(12, len(RELEASE_1)))
