"""Seeded runs stay as they were in release 1 (commit ea5a325), whose command gave release-1.txt.

Each row there is an example, and the start of the SHA-256 of what it prints, of its CSV, and of
where its turtles end. A row may change only when a wrong result is corrected.
"""

import hashlib
from pathlib import Path

from harness import ROOT, elsie, equal

ROWS = [line.split() for line in Path(__file__).with_name("release-1.txt").read_text().splitlines()]


def hashes(example, folder):
    done = elsie("--seed", 1, ROOT / "examples" / example, "-e", "print .worldhash", "-o", "drawn.csv", folder=folder)
    assert done.returncode == 0, done.stderr
    printed, _, turtles = done.stdout[:-1].rpartition("\n")
    parts = printed.encode(), (folder / "drawn.csv").read_bytes(), turtles.encode()
    return [hashlib.sha256(part).hexdigest()[:16] for part in parts]


def test_example():
    assert len(ROWS) > 50
    for name, *pinned in ROWS:
        yield name, lambda folder, name=name, pinned=pinned: equal(hashes(name, folder), pinned)
