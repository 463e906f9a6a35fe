"""The lesson and the experiment of the teachers' pages work as they are printed."""

import os
import re
import subprocess

from harness import BUILD, ROOT, equal, slow
from pupil import PASSED, answers, lesson


def first_block(language, page, start=""):
    return re.search(rf"^```{language}\n({start}.*?)^```", (ROOT / f"docs/{page}.md").read_text(), re.M | re.S)[1]


def test_the_lesson(folder):
    path = folder / "flags.lesson"
    path.write_text(first_block("lesson", "lessons"))
    equal(lesson(folder, path, typing=[answer + "\n" for answer in answers(path)]).count(PASSED), 3)


@slow
def test_the_sweep_and_its_plot(folder):
    subprocess.run(["sh", "-ec", first_block("sh", "experiments")], cwd=folder, check=True,
                   env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"})
    table = (folder / "times.csv").read_text()
    assert table.startswith(first_block("", "experiments", "turn,"))
    equal(table.count("\n"), 271)
    equal([(folder / name).read_bytes()[:4] for name in ("times.png", "paths.png")], [b"\x89PNG"] * 2)
