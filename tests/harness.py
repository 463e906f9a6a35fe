"""What the tests that drive the command share."""

import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("ELSIE_BUILD", ROOT / "build")).resolve()
ELSIE = str(BUILD / "elsie")
SANITIZED = b"__asan_init" in Path(ELSIE).read_bytes()

# The two switches that must never change what a program does.
NO_INLINING = {"ELSIE_NO_INLINING": "1"}
COLLECT_ALWAYS = {"ELSIE_COLLECT_ALWAYS": "1"}


class Skip(Exception):
    """Raised by a test that cannot run in this build."""


def slow(test):
    """Marks a test that only `tests/run --slow` runs."""
    test.slow = True
    return test


def elsie(*arguments, folder=None, stdin="", env=None, timeout=120, **options):
    """Runs the command, by default in a folder of its own."""
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(
            [ELSIE, *map(str, arguments)], cwd=folder or scratch, input=stdin, capture_output=True,
            text=True, errors="replace", timeout=timeout,
            env={**os.environ, "XDG_STATE_HOME": scratch, **(env or {})}, **options)
    assert "Sanitizer" not in done.stderr and "runtime error:" not in done.stderr, done.stderr
    return done


def prints(program, *arguments, **options):
    """What a program that must succeed prints."""
    done = elsie(*arguments, "-e", program, **options)
    assert done.returncode == 0, f"exit {done.returncode}: {done.stderr}"
    return done.stdout


def fails(program, *arguments, **options):
    """The message of a program that must fail."""
    done = elsie(*arguments, "-e", program, **options)
    assert done.returncode == 1, f"exit {done.returncode}: {done.stdout}{done.stderr}"
    return done.stderr


def equal(got, want):
    assert got == want, f"got {got!r}, want {want!r}"


def contains(text, *parts):
    for part in parts:
        assert part in text, f"{part!r} is not in {text!r}"
