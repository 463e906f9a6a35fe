"""The speed and size of drawings."""

from measure import HERE, Row, bytes_each, compiled, race, tenfold, tenfold_memory


def walk(count: int) -> str:
    return f'repeat {count} [forward 1 right random 360]'


def drawn_walk(count: int) -> str:
    return walk(count) + ' export "walk.png'


ROWS = [
    Row("a million strokes, against Cairo alone", lambda: race("strokes", compiled(HERE / "strokes.c", "cairo")), 0.75),
    bytes_each("stroke", walk, 2_500_000, 40),
    tenfold("strokes", drawn_walk, 300_000),
    tenfold_memory("strokes", drawn_walk, 300_000),
]
