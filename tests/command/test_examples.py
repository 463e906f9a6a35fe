"""The examples, and their gallery."""

import re
import shlex
import subprocess

from harness import ELSIE, ROOT, contains, elsie, equal, slow

EXAMPLES = sorted(path for path in ROOT.glob("examples/*/*")
                  if path.suffix in (".logo", ".tg") and path.parent.name != "lessons")


def each_example(test):
    for example in EXAMPLES:
        yield example.stem, lambda folder, example=example: test(example, folder)


def run(example, folder, *flags):
    """What it prints, where its turtles end, and the whole of its drawing."""
    done = elsie("--seed", 7, *flags, example, "-e", 'savepict "drawn print .worldhash', folder=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout, (folder / "drawn").read_bytes()


def starts_the_same_twice(example, folder):
    assert run(example, folder, "--steps", 100) == run(example, folder, "--steps", 100)


def ends_the_same_twice(example, folder):
    assert run(example, folder) == run(example, folder)


def takes_what_it_suggests(example, folder):
    suggestions = re.findall(r"-D ('[^']*'|\w+=-?[\w.]*\w)", example.read_text())
    assert suggestions
    usual = run(example, folder)
    assert any([run(example, folder, "-D", *shlex.split(each)) != usual for each in suggestions])


def test_check_finds_nothing():
    done = elsie("--check", *EXAMPLES)
    equal((done.returncode, done.stderr), (0, ""))


def test_first_steps():
    yield from each_example(starts_the_same_twice)


@slow
def test_whole_run():
    yield from each_example(ends_the_same_twice)


@slow
def test_suggested_settings():
    yield from each_example(takes_what_it_suggests)


def test_each_has_a_name_of_its_own_and_a_place_in_the_gallery():
    equal(len({example.stem for example in EXAMPLES}), len(EXAMPLES))
    gallery = (ROOT / "docs/gallery.md").read_text()
    for example in EXAMPLES:
        text = example.read_text()
        contains(text, "; Notice: ", "; Try: ")
        contains(gallery, f"{example.parent.name}/{example.name}", text.partition("\n")[0][2:])
        assert (ROOT / f"docs/pictures/{example.stem}.png").exists()


def test_they_are_found_through_the_path_and_a_link(folder):
    (folder / "logo").symlink_to(ELSIE)
    done = subprocess.run(["logo", "--example"], env={"PATH": f"/nowhere::{folder}"}, capture_output=True, text=True)
    equal(done.stdout, elsie("--example").stdout)
    contains(done.stdout, "smell")
