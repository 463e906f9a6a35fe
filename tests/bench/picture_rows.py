"""The speed and size of drawings."""

import subprocess
from pathlib import Path

from measure import ELSIE, HERE, Command, Row, bytes_each, compiled, race, release_1, tenfold, tenfold_memory, time_ratios


def walk(count: int) -> str:
    return f'repeat {count} [forward 1 right random 360]'


def drawn_walk(count: int) -> str:
    return walk(count) + ' export "walk.png'


def filled_circles(count: int) -> str:
    return (f"repeat {count} [penup setxy (random 500) - 250 (random 500) - 250 pendown "
            "setpencolor 0 circle 20 + random 80 setpencolor 1 + random 14 fill]")


def filled_board(cells: int, frames: int) -> str:
    side = round(cells ** 0.5)
    return (f"repeat {side + 1} [forward {side * 8} back {side * 8} penup setx xcor + 8 pendown] penup home pendown "
            f"repeat {side + 1} [setx {side * 8} setx 0 penup forward 8 pendown] penup "
            f"repeat {frames} [for [x 4 {side * 8} 8] [for [y 4 {side * 8} 8] "
            "[setxy :x :y setpencolor 1 + random 14 fill]]]")


def frame_painter(name: str, command: list[str], lib: Path, *flags: str) -> Command:
    """frame.c, linked with the parts that a command was built from."""
    libraries = subprocess.check_output("pkg-config --cflags --libs pangocairo sleef libutf8proc".split(), text=True)
    subprocess.run(["cc", "-O2", *flags, "-I", lib, HERE / "frame.c", Path(command[0]).with_name("libparts.a"),
                    *libraries.split(), "-lm", "-o", name], check=True)
    return Command([f"./{name}"])


def frame_ratios() -> list[float]:
    old = release_1()
    return time_ratios(frame_painter("frame", ELSIE, HERE.parent.parent / "lib"),
                       frame_painter("frame-1", old, Path(old[0]).parent.parent / "lib", "-DRELEASE_1"))


ROWS = [
    Row("painting a frame of 200 turtles, against release 1", frame_ratios, 0.15),
    tenfold("overlapping circles, each filled", filled_circles, 60),
    tenfold("cells of a board, each filled", lambda cells: filled_board(cells, 10), 400),
    tenfold("frames of a board, each cell filled", lambda frames: filled_board(400, frames), 10),
    Row("a million strokes, against Cairo alone", lambda: race("strokes", compiled(HERE / "strokes.c", "cairo")), 0.75),
    bytes_each("stroke", walk, 2_500_000, 40),
    tenfold("strokes", drawn_walk, 300_000),
    tenfold_memory("strokes", drawn_walk, 300_000),
]
