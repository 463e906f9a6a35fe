"""The speed of the world, and how its cost grows with the number of turtles."""

import subprocess
from pathlib import Path

from measure import HERE, Row, against_c, against_release_1, bytes_each, compiled, program, race, tenfold, tenfold_memory


def flock_while_thrashing() -> list[float]:
    with subprocess.Popen(compiled(HERE / "thrash.c").arguments) as thrasher:
        try:
            return race("flock", compiled(HERE / "flock.c"))
        finally:
            thrasher.kill()


def birds(count: int) -> str:
    return (f'setworld {7.5 * count ** 0.5} {7.5 * count ** 0.5} wrap hatch {count} "bird [penup scatter setvision 15 '
            'setmaxspeed 1 setmaxforce 0.05 steer "separate "bird steer "align "bird steer "cohere "bird] simulate 10')


def processes(count: int) -> str:
    return f'hatch {count} "ant [penup launch [forever [forward 1 right 1]]] simulate 300'


def maze(cells: int) -> str:
    side = int(cells ** 0.5)
    bars = ["#" * (side - 1) + ".", "." * side, "." + "#" * (side - 1), "." * side]
    Path(f"{cells}.map").write_text("".join(bars[(row - 1) % 4] + "\n" for row in range(side)))
    return f'(loadmap "{cells}.map 1) repeat 5 [ignore findpath cell 0 0 cell 1 {(side - 1) // 2 * 2}]'


def solid_seekers(count: int) -> str:
    return (f'setworld {30 * count ** 0.5} {30 * count ** 0.5} '
            f'hatch {count} "ball [penup setsolid "true scatter setmaxspeed 2 steer "seek [0 0]] simulate 300')


def overfull_room(count: int) -> str:
    return (f'setworld {7 * count ** 0.5} {7 * count ** 0.5} fence '
            f'hatch {count} "ball [penup scatter setsolid "true steer "seek [0 0]] simulate 30')


def seeking_kinds(count: int) -> str:
    return f'repeat {count} [hatch 1 word "k repcount [penup scatter setmaxspeed 1 steer "seek "any]] simulate 200'


ROWS = [
    against_c("2,000 vehicles", "vehicles", 1.0),
    against_c("a flock of 10,000", "flock", 0.8),
    Row("the same flock, while another core thrashes the cache", flock_while_thrashing, 0.8),
    against_c("the same flock written in Logo", "flock-in-logo", 8, baseline="flock"),
    against_release_1("wolves and sheep", program("wolves"), 0.6),
    against_release_1("Schelling's neighbourhoods", program("schelling"), 0.6),
    bytes_each("flocking turtle", birds, 50_000, 1024),
    tenfold("turtles", birds, 10_000),
    tenfold_memory("turtles", birds, 10_000),
    tenfold("processes", processes, 1000),
    tenfold_memory("processes", processes, 1000),
    tenfold("map cells", maze, 400_000),
    tenfold_memory("map cells", maze, 400_000),
    tenfold("solid turtles that seek one point", solid_seekers, 30),
    tenfold("solid turtles in an overfull room", overfull_room, 30),
    tenfold('kinds that each seek "any', seeking_kinds, 300),
]
