"""Programs as people save them, and workspaces as `save` does."""

import random
import re

from harness import ROOT, contains, elsie, equal, fails, prints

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


NOT_UTF8 = ("elsie: p.logo is not UTF-8, so I read it as Windows-1252; "
            "if its letters look wrong, save it as UTF-8\n")


def test_data_is_decoded_as_programs_are_and_a_guess_is_told_once(folder):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        (folder / "p.logo").write_bytes("café €5\r\nété\r\n".encode(encoding))
        done = elsie("-e", 'openread "p.logo setread "p.logo show readlist show readword', folder=folder)
        equal((done.stdout, done.stderr), ("[café €5]\nété\n", NOT_UTF8 if encoding == "cp1252" else ""))


def test_broken_text_is_replaced_and_the_rest_is_read(folder):
    (folder / "p.logo").write_bytes('print "a😀\ud800b\n'.encode("utf-16", "surrogatepass") + b";\0x")
    equal(elsie("p.logo", folder=folder).stdout, "a😀\ufffdb\n")
    (folder / "p.logo").write_bytes('print "é'.encode() + b"\xe9\x81")
    equal(elsie("p.logo", folder=folder).stdout, "éé\ufffd\n")


def test_a_bare_save_does_not_drop_what_load_never_reached(folder):
    files = {"hw.logo": 'to a end\nload "lib.logo\nfoward 1\nto b end\n', "lib.logo": "to c end\n",
             "book.tg": "TO D\n  FORWARD 1\n"}
    for name, text in files.items():
        (folder / name).write_text(text)
    contains(fails('catch "error [load "hw.logo] save', folder=folder), "hw.logo", "only part")
    contains(fails('load "book.tg save', folder=folder), "book.tg", "book's notation")
    equal({name: (folder / name).read_text() for name in files}, files)
    prints('catch "error [load "hw.logo] save "new.logo to e end\nsave', folder=folder)
    contains((folder / "new.logo").read_text(), "to a", "to e")
    prints('load "lib.logo to f end\nsave', folder=folder)
    contains((folder / "lib.logo").read_text(), "to c", "to f")


def test_save_refuses_what_load_would(folder):
    for making in ('define "f [[] [print 1] [end] [print 2]]', 'define "f [[] [to g]]', 'define "12 [[] []]',
                   'define "f (list [] (list "print "\\( 1))', 'make "x [] repeat 20000 [make "x (list :x)]'):
        done = elsie("-e", making + ' save "w.logo', folder=folder)
        if done.returncode == 0:
            prints('load "w.logo', folder=folder)
            (folder / "w.logo").unlink()
        else:
            contains(done.stderr, "load could not read it back")
            assert not (folder / "w.logo").exists()
    prints('make "redefp "true to fd :n print :n end save "w.logo', folder=folder)
    equal(prints('load "w.logo fd 3', folder=folder), "3\n")


def test_one_program_saved_in_each_way_gives_one_result(folder):
    for way, save in WAYS.items():
        (folder / "p.logo").write_bytes(save(PROGRAM))
        done = elsie("p.logo", folder=folder)
        equal((way, done.stdout, done.stderr), (way, PRINTED, NOT_UTF8 if way == "windows-1252" else ""))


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
