"""Programs as people save them, and workspaces as `save` does."""

import random
import re

from harness import ROOT, contains, elsie, equal, prints

PROGRAM = """\
; Café: a comment with an accent.
to side :n
  output :n - 1
end
to show.sides :word
  repeat 2 [(print :word side repcount -5)]
end
show.sides "café
print (sum -1 2 -(3) 0)
show 2 * first [-10 20]
"""
PRINTED = "café 0 -5\ncafé 1 -5\n-2\n-20\n"

WAYS = {
    "clean": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.replace('"', "“").replace("-", "–").encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "capitals": lambda text: text.upper().replace('"CAFÉ', '"café').encode(),
    "curly quotes": lambda text: text.replace('"', "”").encode(),
    "dashes": lambda text: text.replace("-", "—").encode(),
    "minus signs": lambda text: text.replace("-", "−").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "one line": lambda text: re.sub(r"\n  (.*)\nend", r" \1 end", text).encode(),
    "brackets": lambda text: re.sub(r"\n(  .*)\nend", r" [\n\1\n]", text).encode(),
    "script": lambda text: ("#!/usr/bin/env elsie\n" + text).encode(),
}


def test_one_program_saved_in_each_way_gives_one_result(folder):
    for way, save in WAYS.items():
        (folder / "p.logo").write_bytes(save(PROGRAM))
        done = elsie("p.logo", folder=folder)
        equal((way, done.stdout, done.stderr), (way, PRINTED, ""))


def test_a_file_that_is_not_text_says_what_it_is(folder):
    for start, cause in ((b"{\\rtf1 fd 100}", "rich text"), (b"PK\3\4fd", "word processor"),
                         (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a text file")):
        (folder / "p.logo").write_bytes(start)
        done = elsie("p.logo", folder=folder)
        equal(done.returncode, 1)
        contains(done.stderr, "p.logo", cause)


def odd_word(chance):
    letters = " \t\n\r()[]{}+-*/=<>\":;\\~?|,@#.e019aZé–“\u00a0😀\x01"
    parts = [f'"|{c}|' if c in " ()[]+;~" and chance.random() < 0.4 else f"char {ord(c)}"
             for c in chance.choices(letters, k=chance.randint(0, 5))]
    return f"(word {' '.join(parts)})"


def odd_value(chance, depth=0):
    kind = chance.randrange(7 if depth < 3 else 4)
    if kind < 2:
        return odd_word(chance)
    if kind < 4:
        return chance.choice(["1 / 3", "0.1 + 0.2", "(-1e-300)", "1e21 / 7", '"007', '"1.50', '"end',
                              repr(chance.uniform(0, 1e6)), "power 2 53"])
    members = " ".join(odd_value(chance, depth + 1) for _ in range(chance.randint(0, 3)))
    return f"(list {members})" if kind < 6 else f"(listtoarray (list {members}) {chance.randint(0, 3)})"


# Prints all that a value is: each character's code, each number's last bit, each array's origin.
SPELL = """
to spell :x
  if arrayp :x [output (list "array first :x spell arraytolist :x)]
  if listp :x [output map "spell :x]
  if numberp :x [output list count :x form :x 1 40]
  output map.se [ascii ?] :x
end
bury "spell
"""
DUMP = """
foreach last names [show list spell ? spell thing ?]
foreach last plists [show list spell ? spell plist ?]
foreach procedures [show list ? spell text ?]
"""


def test_save_then_load_gives_back_the_same_workspace(folder):
    for seed in range(4):
        chance = random.Random(seed)
        making = "".join(f'make {odd_word(chance)} {odd_value(chance)}\n'
                         f'pprop {odd_word(chance)} {odd_word(chance)} {odd_value(chance)}\n'
                         f'define "p{n} (list [a [b 1 + 2] [c] 2] (list "show (list {odd_value(chance)})))\n'
                         for n in range(60))
        before = prints(SPELL + making + 'save "w.logo' + DUMP, folder=folder)
        assert before.count("\n") > 100
        after = prints(SPELL + 'load "w.logo' + DUMP, folder=folder)
        for got, want in zip(after.splitlines(), before.splitlines(), strict=True):
            equal(got, want)


def test_save_keeps_the_turtles_own_variables(folder):
    prints('own "diet [hay |a b|] own "gone 1 erase "gone to eat setdiet bf diet end eat save "w', folder=folder)
    equal(prints('load "w eat show diet print procedurep "gone', folder=folder), "[a b]\nfalse\n")


def test_saved_workspaces_still_load():
    for sample in ("workspace-1.logo", "workspace-berkeley.lg"):
        equal(prints(f'load "{sample} (show greet "you :spaced :grid item 0 :grid gprop "cat "legs twice 2)',
                     folder=ROOT / "tests/formats"), "[hello you] a b {1 [2 3]} 1 4 4\n")
