"""Runs each program in the folders below this one, as it is and under both test switches.

  NAME.out  it exits 0 and prints this; in world/, book/ and ecology/, numbers may be 0.001 out
  NAME.err  it exits 1, and its message holds each of these lines, in any letter case

A first line `; flags: ...` adds flags.

Where the expected results came from:

  berkeley/, programs/     what UCBLogo 6.2 printed
  world/, book/, ecology/  a separate model of the same rules, which shares no code with Elsie
  release-1/               what release 1 printed
  dialects/                UCBLogo and jslogo, or what the manual says where neither has the form
  faults/, mistakes/       written down from what the manual says should happen
"""

import math
import shutil
from pathlib import Path

from harness import COLLECT_ALWAYS, NO_INLINING, elsie, equal, slow

HERE = Path(__file__).parent
CASES = sorted(path for path in HERE.rglob("*") if path.suffix in (".logo", ".tg"))


def near(got, want):
    try:
        return math.isclose(float(got), float(want), rel_tol=0, abs_tol=0.001)
    except ValueError:
        return got == want


def roughly_equal(got, want):
    shape = [[len(line.split()) for line in text.split("\n")] for text in (got, want)]
    if shape[0] != shape[1] or not all(map(near, got.split(), want.split())):
        equal(got, want)


def check(case, folder, switch):
    first = case.read_text().partition("\n")[0]
    flags = first.removeprefix("; flags:").split() if first.startswith("; flags:") else []
    shutil.copy(case, folder)
    done = elsie(*flags, case.name, folder=folder, env=switch)
    if case.with_suffix(".out").exists():
        assert done.returncode == 0, done.stderr
        compare = roughly_equal if case.parent.name in ("world", "book", "ecology") else equal
        compare(done.stdout, case.with_suffix(".out").read_text())
    else:
        equal(done.returncode, 1)
        for line in case.with_suffix(".err").read_text().splitlines():
            assert line.lower() in done.stderr.lower(), f"{line!r} is not in:\n{done.stderr}"


def each_case(switch):
    for case in CASES:
        yield f"{case.parent.name}/{case.name}", lambda folder, c=case: check(c, folder, switch)


def test_as_it_is():
    yield from each_case({})


@slow
def test_with_no_inlining():
    yield from each_case(NO_INLINING)


@slow
def test_collecting_always():
    yield from each_case(COLLECT_ALWAYS)
