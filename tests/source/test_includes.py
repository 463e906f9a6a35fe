"""Includes point one way."""

import re
from collections import Counter

from harness import ROOT

ABOVE = ["lessons", "session", "words", "runtime"]
BELOW = [["vm", "diagnose", "compile", "read", "data", "base"], ["world", "drawing", "base"], ["render", "drawing", "base"]]
CHAINS = [[front_end, *ABOVE, *below] for front_end in ("cli", "web") for below in BELOW]
ALLOWED = {(chain[i], later) for chain in CHAINS for i in range(len(chain)) for later in chain[i:]}
SOURCES = [path for top in ("interp", "lib") for path in (ROOT / top).glob("*/**/*.[ch]")
           if "node_modules" not in path.parts]


def folder_of(path):
    return path.relative_to(ROOT).parts[1]


def test_each_folder_includes_only_those_after_it():
    assert len(SOURCES) > 100
    for path in SOURCES:
        for included in re.findall(r'#include "(\w+)/', path.read_text()):
            assert (folder_of(path), included) in ALLOWED, f"{path} includes {included}/"


def test_no_folder_has_too_many_modules():
    modules = Counter(module.parent for module in {path.with_suffix("") for path in SOURCES})
    assert max(modules.values()) <= 18, modules.most_common(1)


def test_graphics_libraries_are_confined_to_folders_that_a_build_can_leave_out():
    native = [ROOT / "lib/render/native", ROOT / "lib/render/terminal", ROOT / "interp/cli"]
    for path in SOURCES:
        if not any(folder in path.parents for folder in native):
            found = re.search(r'#include (<(cairo|pango|cgif|chafa|glib)|"render/(native|terminal)/)', path.read_text())
            assert not found, f"{path}: {found[0]}"


def test_only_the_front_ends_touch_a_terminal_a_signal_the_clock_or_a_process():
    headers = r"#include <(termios|poll|spawn|time|sys/(time|ioctl|wait|resource|select)|(readline|X11)/\w+|emscripten)\.h>"
    calls = r"\b(isatty|signal|sigaction|raise|kill|alarm|u?sleep|fork|exec[lv]p?e?|system|popen|printf|puts|getchar)\("
    for path in SOURCES:
        code = re.sub(r'//.*|"(\\.|[^"\\\n])*"|format\(printf', "", path.read_text())
        found = re.search(f"{headers}|{calls}", code)
        assert folder_of(path) in ("cli", "web") or not found, f"{path}: {found[0]}"
        uses_streams = re.search(r"\bstd(in|out|err)\b", code)  # base flushes them, and reports that memory is gone
        assert folder_of(path) in ("cli", "web", "base") or not uses_streams, path


def test_every_header_says_what_it_is_for():
    for path in SOURCES:
        if path.suffix == ".h" or not path.with_suffix(".h").exists():
            assert path.read_text().startswith("// "), path
