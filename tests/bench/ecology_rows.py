"""The speed of fields, and how the cost of the words for ecology grows with their work."""

from collections.abc import Callable

from measure import ELSIE, Command, Row, against_c, cost, tenfold


def on_cells(work: str) -> Callable[[int], str]:
    return lambda count: f'setcellsize {1000 / count ** 0.5} fence field "f 0 setf 1 diffuse "f 1 {work}'


def on_turtles(work: str) -> Callable[[int], str]:
    return lambda count: f'penup hatch {count} "ant [] {work}'


def in_random_order(ticks: int) -> Callable[[int], str]:
    """A turn costs more once the processes no longer fit in the processor's cache."""
    return on_turtles(f'setturnorder "random ask "ant [launch [forever [fd 1]]] simulate {ticks}')


def on_numbers(work: str) -> Callable[[int], str]:
    return lambda count: f'make "data map [normal 0 1] iseq 1 {count} {work}'


def laps_of_ink(count: int) -> str:
    """A robot that draws as it goes round and round, and looks at the ink beside it at each step."""
    return f"repeat {count} [forward 1 right 0.7 ignore inkat (ahead 2 90)]"


def scattered_ink(count: int) -> str:
    place = "list rand -400 400 rand -400 400"
    return f"repeat {count} [jumpto {place} right random 360 forward 20] repeat {count} [ignore inkat {place}]"


def gif_megabytes() -> list[float]:
    program = ('setworld 512 512 wrap setcellsize 2 field "f 0 showfield "f "red '
               'repeat 100 [repeat 50 [(setf 9 list rand -250 250 rand -250 250)] diffuse "f 0.5 simulate 1]')
    return [cost(Command([*ELSIE, "--seed", "1", "-e", program, "-o", "field.gif"])).memory / 1e6]


ROWS = [
    against_c("diffusing 256 by 256 cells", "diffuse", 0.5),
    Row("megabytes for a GIF of 100 frames of 256 by 256 cells", gif_megabytes, 100),
    tenfold("cells for diffuse", on_cells('repeat 2000 [diffuse "f 0.5]'), 10_000),
    tenfold("cells for askcells and around", on_cells('repeat 10 [askcells [setf (around "f) / 8]]'), 20_000),
    tenfold("cells for fieldvalues and total", on_cells('repeat 50 [ignore total fieldvalues "f]'), 30_000),
    tenfold("laps of ink for inkat", laps_of_ink, 30_000),
    tenfold("scattered strokes for inkat", scattered_ink, 20_000),
    tenfold("turtles for gather", on_turtles('repeat 20 [ignore gather "ant [xcor]]'), 20_000),
    tenfold("turtles for clone", on_turtles('ask "ant [cruise 1 1 clone 3 []]'), 20_000),
    tenfold("turtles in random order, from 1,000", in_random_order(200), 1_000),
    tenfold("turtles in random order, from 10,000", in_random_order(20), 10_000),
    tenfold("numbers for sort, sortby and median",
            on_numbers("ignore sort :data ignore sortby [abs ?] :data ignore median :data"), 30_000),
    tenfold("numbers for shuffle, deviation and histogram",
            on_numbers('repeat 10 [histogram "h shuffle :data ignore deviation :data]'), 30_000),
]
