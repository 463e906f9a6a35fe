"""The speed of the language, and of starting."""

import functools
import statistics
from pathlib import Path

from measure import ELSIE, HERE, Command, Row, compiled, race, time_ratios

PROGRAMS = sorted(path.stem for path in HERE.glob("*.lua"))


@functools.cache
def race_lua(name: str, lua: str) -> list[float]:
    return race(name, Command([*lua.split(), str(HERE / f"{name}.lua")]))


def geometric_means(lua: str) -> list[float]:
    """The first is of each program's first pair, and so on."""
    return [statistics.geometric_mean(ratios) for ratios in zip(*(race_lua(name, lua) for name in PROGRAMS))]


def against_lua(lua: str, mean: float, worst: float | None) -> list[Row]:
    return [*(Row(f"{name}, against {lua}", functools.partial(race_lua, name, lua), worst) for name in PROGRAMS),
            Row(f"their geometric mean, against {lua}", lambda: geometric_means(lua), mean)]


def starting() -> list[float]:
    Path("empty.c").write_text("int main(void) { return 0; }\n")
    empty = compiled(Path("empty.c"), *"cairo pangocairo sleef libutf8proc cgif chafa readline".split())
    return time_ratios(Command([*ELSIE, "-e", "print 1"]), empty, "1\n", most=300)


ROWS = [
    *against_lua("lua5.4", 1.0, 2.0),
    *against_lua("luajit -joff", 0.85, None),
    Row("starting, against an empty program", starting, 1.5),
]
