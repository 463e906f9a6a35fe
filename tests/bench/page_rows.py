"""The page, in headless Chromium. Its times are by the clock, each in a fresh profile."""

import functools
import gzip
import json
import os
import subprocess
from pathlib import Path

from language_rows import PROGRAMS
from measure import ELSIE, HERE, Row, Unavailable

ROOT = HERE.parent.parent


@functools.cache
def page() -> Path:
    """Builds it beside the command under test. $ELSIE_PAGE can name a built one."""
    if "ELSIE_PAGE" in os.environ:
        return Path(os.environ["ELSIE_PAGE"])
    build = Path(ELSIE[0]).parent
    for command in (["interp/packaging/packages", "install", "browser"],
                    ["make", "web", f"BUILD={os.path.relpath(build, ROOT)}"]):
        if subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL, env={**os.environ, "MAKEFLAGS": ""}).returncode:
            raise Unavailable("`make web` failed, or there is no Chromium")
    return build / "elsie.html"


def measured(*arguments: str) -> list[float]:
    printed = subprocess.check_output(["node", ROOT / "tests/web/measure.mjs", *arguments],
                                      env={**os.environ, "ELSIE_PAGE": str(page())})
    return [float(figure) for figure in json.loads(printed)]


def against_command(name: str) -> list[float]:
    return measured(ELSIE[0], str(HERE / f"{name}.logo"))


ROWS = [
    Row("KB, gzipped", lambda: [len(gzip.compress(page().read_bytes())) / 1000], 800),
    Row("seconds from opening to a working prompt", lambda: measured("start"), 0.5),
    *(Row(f"seconds to stop, from a {place}", functools.partial(measured, "stop", place), 0.2)
      for place in ("disk", "site")),
    *(Row(f"{name} in the page, against the command", functools.partial(against_command, name), 2.0) for name in PROGRAMS),
]
