"""Every built-in word: its help, its example, and what it does with awkward inputs."""

import random
import re

from harness import COLLECT_ALWAYS, contains, elsie, equal, prints, slow
from word_effects import EFFECTS, UNOBSERVABLE

LISTING = 'foreach .declarations [foreach ? [type ? type char 31] type char 30]'
WORDS = [entry.split("\x1f")[:5] for entry in prints(LISTING).split("\x1e")[:-1]]


def test_every_word_has_help_and_an_example():
    assert len(WORDS) > 350
    for names, topic, _, help_text, example in WORDS:
        assert topic and example, names
        assert re.fullmatch(r"[A-Z(].*[.?)\]]", help_text), f"{names}: {help_text}"
        assert any(name in example.lower() for name in names.split()), names


def test_help_shows_each_word_by_each_of_its_names():
    names = [(name, word[3]) for word in WORDS for name in word[0].split()]
    pages = prints("".join(f'help "|{name}| type char 30\n' for name, _ in names)).split("\x1e")
    for (name, help_text), page in zip(names, pages):
        contains(" ".join(page.split()), " ".join(help_text.split()))


def test_help_by_topic_by_search_and_for_the_users_own():
    contains(prints("help"), "lists", "control")
    contains(prints('help "arrays'), "setitem", "mdarray")
    contains(prints("help [square root]"), "sqrt")
    contains(prints('help "foreeach'), "Did you mean foreach?")
    equal(prints('to box :n\n; A box.\nfd :n\n; Not this.\nend\nhelp "box'), "to box :n\n; A box.\n")


def run_example(example, switch):
    printed = prints(example, env=switch)
    if "; => " in example:
        equal(printed.split(), example.rpartition("; => ")[2].split())


def check_example(name, example, folder):
    if "; => " in example or name in UNOBSERVABLE:
        run_example(example, {})
    else:
        assert name in EFFECTS, f"{name}'s example shows nothing: end it with ; => or add it to word_effects.py"
        EFFECTS[name](example, folder)


def test_example():
    for names, *_, example in WORDS:
        name = names.split()[0]
        yield name, lambda folder, name=name, example=example: check_example(name, example, folder)


def test_the_c_body_of_a_word_agrees_with_its_instructions():
    numbers = "-7.5 -3 0 2 3 2.5 1e20 4503599627370497 -2251799813685249 2251799813685247".split()
    words = "sum difference product quotient remainder modulo lessp greaterp lessequalp greaterequalp equalp notequalp"
    calls = [(word, f"{a} {b}") for word in words.split() for a in numbers for b in numbers if b != "0"]
    calls += [(word, a) for word in ("abs", "int") for a in numbers]
    program = "".join(f'if not equalp ({word} {inputs}) apply "{word} [{inputs}] [print [{word} {inputs}]]\n'
                      for word, inputs in calls)
    equal(elsie("-", stdin=program + 'print "done').stdout, "done\n")
    equal(prints('show map [apply first ? butfirst ?] [[abs -4] [int -2.7] [lessp 2 3] [greaterp 2 3] '
                 '[lessequalp 3 3] [greaterequalp 2 3]]'), "[4 -2 true false true false]\n")
    equal(prints('repeat 2 [type apply "repcount []] make "n 0 '
                 'apply "do.while [[make "n :n + 1 type :n] [:n < 3]] apply "do.until [[type "x] ["true]]'), "12123x")


@slow
def test_example_collecting_always():
    for names, *_, example in WORDS:
        yield names.split()[0], lambda e=example: run_example(e, COLLECT_ALWAYS)


AWKWARD = r"""
make "ring (list 1 2) .setbf bf :ring :ring
make "nest (list 1) .setfirst :nest :nest
make "knot array 1 .setitem 1 :knot :knot
make "odd (list 0 1 -1 0.5 -7.25 3 360 1e15 -1e15 1e308 -1e308 1e-320 2147483648 9007199254740993
  " "a "é "|a b| "true "false "error "none "any "food "turtle.0 "wall "left "same "seek "1e999
  (char 0) (word char 27 "<&) [] [[]] [1] [1 2] [1 2 3] [1e308 -1e308] [a b] [[1 2] [3 4]] [[a] [b] [c]]
  [[x] :x] [? + 1] [fd 1] [\(] [1 2 3 4] [..#. #...] {} {1 2}@-5 :ring :nest :knot)
bury contents
to try :word :places
  catch "error [ignore runresult [apply :word map [item ? :odd] :places]]
end
bury "try
"""
ODD_COUNT = int(prints(AWKWARD + "print count :odd"))

# These end the run, or do not end, when they work.
LEFT_OUT = {"bye", "forever", "repeat", "while", "until", "do.while", "do.until", "for", "cascade",
            "cascade.2", "simulate", "wait", "erase", "unburyall", "unbury", "unburyname"}


# Each error gets up to three replacements for its input, and the word is called again with each.
RETRYING = """
to replacement make "tries :tries + 1 if :tries < 4 [output pick :odd] end
to try :word :places
  make "tries 0
  catch "error [make "erract [replacement] ignore runresult [apply :word map [item ? :odd] :places]]
end
bury [try replacement]
"""


def try_awkward_inputs(names, seed, calls, more=""):
    chance = random.Random(seed)
    lines = []
    for name in names:
        least, usual, most = map(int, prints(f'print arity "|{name}|').split())
        counts = range(least, min(most if most >= 0 else 9, usual + 2) + 1)
        for _ in range(calls if most else 1):
            places = [chance.randint(1, ODD_COUNT) for _ in range(chance.choice(counts))]
            lines.append(f'try "|{name}| [{" ".join(map(str, places))}]')
    done = elsie("--safe", "--memory", "20M", "--timeout", 40, "--seed", seed, "-",
                 stdin=AWKWARD + more + "\n".join(lines) + '\nsetwrite [] print "survived')
    assert done.returncode == 0 and done.stdout.endswith("survived\n"), done.stderr[-600:]


def awkward_groups(size, calls, more=""):
    names = [word[0].split()[0] for word in WORDS if word[0].split()[0] not in LEFT_OUT]
    for start in range(0, len(names), size):
        group = names[start:start + size]
        yield group[0], lambda g=group, seed=start: try_awkward_inputs(g, seed, calls, more)


@slow
def test_awkward_inputs_give_a_result_or_an_error():
    yield from awkward_groups(size=8, calls=60)


@slow
def test_awkward_inputs_from_erract_do_too():
    yield from awkward_groups(size=24, calls=30, more=RETRYING)
