"""The README and the manual: their programs run, their links lead somewhere, and nothing is stale."""

import re

from harness import ROOT, contains, elsie, equal

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_program(program, ending, folder):
    (folder / f"page.{ending}").write_text(program)
    done = elsie("--seed", 1, "--steps", 3000, f"page.{ending}", folder=folder)
    assert done.returncode == 0, done.stderr


def test_program():
    for page in PAGES:
        for number, (ending, program) in enumerate(re.findall(r"^```(logo|tg)\n(.*?)^```", page.read_text(), re.M | re.S)):
            yield f"{page.stem}-{number + 1}", lambda folder, p=program, e=ending: run_program(p, e, folder)


def test_links_lead_somewhere():
    for page in PAGES:
        text = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
        for target in re.findall(r'\]\(([^#)]+)[^)]*\)', text) + re.findall(r'(?:src|href)="([^"#]+)', text):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_readme_leads_to_every_page():
    contains(PAGES[0].read_text(), *(f"docs/{page.name}" for page in PAGES[1:]))


def test_the_reference_is_current():
    fresh = elsie(ROOT / "docs/reference.logo").stdout
    assert fresh == (ROOT / "docs/words.md").read_text(), "run: make reference"


def test_every_flag_is_in_the_manual_page_and_the_manual():
    flags = re.findall(r"^  (-[-\w]+)", elsie("--help").stdout, re.M)
    assert len(flags) > 15
    contains((ROOT / "docs/elsie.1").read_text().replace("\\-", "-"), *flags)
    contains((ROOT / "docs/command.md").read_text(), *flags)
    equal(elsie("--version").returncode, 0)
