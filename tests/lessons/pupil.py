"""A pupil who takes lessons with no terminal."""

import re

from harness import ROOT, elsie

COURSE = {path.stem[3:]: path for path in sorted((ROOT / "examples/lessons").glob("*.lesson"))}
PASSED = "Yes!"


def parts(path, label):
    """For each step of a lesson, the texts that have this label."""
    steps = re.split(r"^step:", path.read_text(), flags=re.M)[1:]
    return [[text.strip() for text in re.findall(rf"^{label}:(.*\n(?: .*\n)*)", step, re.M)]
            for step in steps]


def answers(path):
    return [answer for answer, in parts(path, "answer")]


def lesson(folder, *arguments, typing=(), status=0):
    """All that she is told, unfolded. Her progress is kept in the folder."""
    done = elsie("--seed", 1, "--lesson", *arguments, folder=folder, env={"XDG_STATE_HOME": str(folder)},
                 stdin="".join(line + "\n" for line in typing))
    assert done.returncode == status, done.stderr
    return " ".join(done.stderr.split())


def by_step(told):
    return re.split(r"\(step \d+ of \d+\)", told)[1:]


def progress(folder):
    (folder / "elsie").mkdir(exist_ok=True)
    return folder / "elsie/progress"
