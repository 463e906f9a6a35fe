"""Includes point one way."""

import re

from harness import ROOT

LANGUAGE = ["cli", "prims", "vm", "compile", "read", "data", "base"]
CHAINS = [LANGUAGE, ["cli", "prims", "world", "drawing", "base"],
          ["cli", "prims", "render", "drawing", "base"]]
ALLOWED = {(chain[i], later) for chain in CHAINS for i in range(len(chain)) for later in chain[i:]}
SOURCES = [path for top in ("interp", "lib") for path in (ROOT / top).glob("*/**/*.[ch]")]


def folder_of(path):
    return path.relative_to(ROOT).parts[1]


def test_each_folder_includes_only_those_after_it():
    assert len(SOURCES) > 100
    for path in SOURCES:
        for included in re.findall(r'#include "(\w+)/', path.read_text()):
            assert (folder_of(path), included) in ALLOWED, f"{path} includes {included}/"


def test_only_the_renderer_uses_cairo():
    for path in SOURCES:
        assert folder_of(path) == "render" or not re.search(r"#include <(cairo|pango)", path.read_text()), path


def test_every_header_says_what_it_is_for():
    for path in SOURCES:
        if path.suffix == ".h" or not path.with_suffix(".h").exists():
            assert path.read_text().startswith("// "), path
