"""The lesson and the experiment of the teachers' pages work as they are printed."""

import os
import re
import subprocess

from harness import BUILD, ROOT, equal
from pupil import PASSED, answers, lesson


def first_block(language, page="teaching"):
    return re.search(rf"^```{language}\n(.*?)^```", (ROOT / f"docs/{page}.md").read_text(), re.M | re.S)[1]


def test_the_lesson(folder):
    path = folder / "flags.lesson"
    path.write_text(first_block("lesson", "lessons"))
    equal(lesson(folder, path, typing=[answer + "\n" for answer in answers(path)]).count(PASSED), 3)


def test_the_sweep_and_its_plot(folder):
    (folder / "sniff.logo").write_text(first_block("logo"))
    subprocess.run(["sh", "-ec", first_block("sh")], cwd=folder, check=True,
                   env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"})
    equal([int(row.split()[0]) for row in (folder / "times.txt").read_text().splitlines()],
          [*range(10, 180, 10)])
    equal((folder / "times.png").read_bytes()[:4], b"\x89PNG")
