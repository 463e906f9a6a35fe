"""The ways to measure a row of the benchmark.

A row compares two commands. They are run in turn, as a pair, so that both meet the same load, and
each pair gives one figure. To add a row, put one of these in the ROWS of a GROUP_rows.py:

    against_c("10,000 birds", "flock", 0.8)                         flock.logo against flock.c
    against_release_1("wolves and sheep", program("wolves"), 0.6)   the same arguments to both
    tenfold("list length", lambda n: f"ignore iseq 1 {n}", 200_000)
    Row("anything else", lambda: time_ratios(ours, theirs), 1.5)
"""

import functools
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ELSIE: list[str] = []  # the command under test, which `run` fills in
RELEASE_1_COMMIT = "ea5a325"

# A row gets the fewest pairs however long they take, and then more until its time is up.
FEWEST_PAIRS, MOST_PAIRS, SECONDS_A_ROW = 3, 9, 3.0


class Unavailable(Exception):
    """A row's baseline cannot be had here."""


class Row(NamedTuple):
    work: str
    figures: Callable[[], list[float]]  # one for each pair of runs
    target: float | None = None  # the most that their median may be


class Command(NamedTuple):
    arguments: list[str]
    typed: str = os.devnull  # the file that is its standard input
    status: int = 0  # that it must exit with


class Cost(NamedTuple):
    seconds: float  # of CPU time
    memory: int  # bytes, at the peak
    printed: str


def cost(command: Command) -> Cost:
    with open(command.typed) as typed, open("errors", "w") as errors, \
         subprocess.Popen(command.arguments, stdin=typed, stdout=subprocess.PIPE, stderr=errors, text=True) as child:
        assert child.stdout
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) != command.status:
        sys.exit(f"failed: {shlex.join(command.arguments)[:200]}\n{Path('errors').read_text()[:500]}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, printed)


def pairs(first: Command, second: Command, most: int = MOST_PAIRS) -> list[tuple[Cost, Cost]]:
    deadline = time.monotonic() + SECONDS_A_ROW
    costs: list[tuple[Cost, Cost]] = []
    while len(costs) < FEWEST_PAIRS or (len(costs) < most and time.monotonic() < deadline):
        costs.append((cost(first), cost(second)))
    return costs


def time_ratios(ours: Command, theirs: Command, expected: str | None = None, most: int = MOST_PAIRS) -> list[float]:
    """Ours must print what is expected, which is what theirs prints unless it is given."""
    costs = pairs(ours, theirs, most)
    for our, their in costs:
        if our.printed != (their.printed if expected is None else expected):
            sys.exit(f"{shlex.join(ours.arguments)[:200]} printed {our.printed!r}, not {expected or their.printed!r}")
    return [our.seconds / their.seconds for our, their in costs]


def program(name: str) -> list[str]:
    """The arguments that run NAME.logo."""
    return ["--seed", "1", str(HERE / f"{name}.logo")]


def race(name: str, baseline: Command) -> list[float]:
    """Times NAME.logo, which must print NAME.out."""
    return time_ratios(Command(ELSIE + program(name)), baseline, (HERE / f"{name}.out").read_text())


@functools.cache
def compiled(source: Path, *libraries: str) -> Command:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", *libraries], text=True) if libraries else ""
    subprocess.run(["cc", "-O2", source, "-o", source.stem, "-Wl,--no-as-needed", "-lm", *flags.split()], check=True)
    return Command([f"./{source.stem}"])


def against_c(work: str, name: str, target: float, baseline: str = "") -> Row:
    return Row(f"{work}, against plain C", lambda: race(name, compiled(HERE / f"{baseline or name}.c")), target)


def release_1() -> list[str]:
    """Builds release 1 from the history, once, beside the command under test. $RELEASE_1 can name a built one."""
    folder = Path(ELSIE[0]).parent / "release-1"
    command = Path(os.environ.get("RELEASE_1", folder / "build/elsie"))
    if not command.exists():
        archive = subprocess.run(f"git archive {RELEASE_1_COMMIT}", shell=True, cwd=HERE.parent.parent, capture_output=True)
        if archive.returncode:
            raise Unavailable(f"commit {RELEASE_1_COMMIT} is not here")
        folder.mkdir(exist_ok=True)
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        subprocess.run(["make", f"-j{os.cpu_count()}", "BUILD=build", "build/elsie"], cwd=folder, check=True,
                       stdout=subprocess.DEVNULL, env={**os.environ, "MAKEFLAGS": ""})
    return [str(command)]


def against_release_1(work: str, arguments: list[str], target: float) -> Row:
    return Row(f"{work}, against release 1",
               lambda: time_ratios(Command(ELSIE + arguments), Command(release_1() + arguments)), target)


@functools.cache
def growth(source: Callable[[int], str], few: int, many: int, flags: str = "", is_typed: bool = False,
           status: int = 0) -> list[tuple[Cost, Cost]]:
    """The costs of a program at two sizes. It is run as a file or, if `is_typed`, given to standard input."""
    def command(size: int) -> Command:
        name = f"{size}.logo"
        Path(name).write_text(source(size))
        arguments = [*ELSIE, "--seed", "1", *flags.split()]
        return Command(arguments, name, status) if is_typed else Command([*arguments, name], status=status)

    return pairs(command(few), command(many))


def tenfold(things: str, source: Callable[[int], str], size: int, flags: str = "", is_typed: bool = False,
            status: int = 0) -> Row:
    """Choose a size at which the work, and not starting, takes most of the time."""
    def figures() -> list[float]:
        return [many.seconds / few.seconds for few, many in growth(source, size, 10 * size, flags, is_typed, status)]

    return Row(f"ten times the {things}: time", figures, 15)


def tenfold_memory(things: str, source: Callable[[int], str], size: int) -> Row:
    """It shares the runs of a `tenfold` of the same program and size."""
    def figures() -> list[float]:
        return [many.memory / few.memory for few, many in growth(source, size, 10 * size, "", False, 0)]

    return Row(f"ten times the {things}: memory", figures, 15)


def bytes_each(thing: str, source: Callable[[int], str], count: int, target: float) -> Row:
    """How much the peak grows for each, when their number is doubled."""
    return Row(f"bytes for each {thing}",
               lambda: [(many.memory - few.memory) / count for few, many in growth(source, count, 2 * count)], target)
