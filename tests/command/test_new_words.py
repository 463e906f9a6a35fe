"""Every word added since release 1 gives way to a program's own names."""

import hashlib
import re

from harness import NO_INLINING, ROOT, contains, elsie, equal, fails, prints

OLD = re.findall(r'^"(.*) "$', (ROOT / "interp/words/release_1.inc").read_text(), re.MULTILINE)
NAMES = prints('foreach .declarations [foreach parse first ? [if not primitivep ? [print ?]]]').split()
BORROWED = (ROOT / "interp/prelude/other_logos.logo").read_text()
NAMES += " ".join(map("".join, re.findall(r"^;; (.*) \||^;;= \S+ (.*)", BORROWED, re.MULTILINE))).split()
NEW = sorted(set(NAMES) - set(" ".join(OLD).split()))
TAKEN = " ".join(OLD).split() + prints("print primitives").split()
SETTABLE = [name for name in NEW if f"set{name}" not in TAKEN]


def test_the_list_of_release_1s_words_is_frozen():
    equal(hashlib.sha256(" ".join(OLD).encode()).hexdigest()[:16], "d2684379013c7d4d")
    assert "true" in NEW and "radius" not in NEW


def each_prints(template, want, names=NEW):
    program = "\n".join(template.replace("NAME", name) for name in names)
    for switch in ({}, NO_INLINING):
        done = elsie("-", stdin=program, env=switch)
        equal(done.stderr, "")
        equal(dict(zip(names, done.stdout.splitlines())), dict.fromkeys(names, want))


def test_a_bare_name_is_the_programs_variable():
    each_prints('make "NAME 7 (print NAME NAME + 1 (NAME - 1) (NAME) sum NAME 2) ern "NAME', "7 8 6 7 9")
    each_prints('to f :NAME\ng\nend\nto g\n(print NAME 1)\nend\nf 3', "3 1")
    each_prints('to f\nif 1 = 1 [local "NAME make "NAME 4]\n(print NAME 1)\nend\nf', "4 1")
    each_prints('to f :n\nif :n < 0 [output 1]\nprint :n\nend\nmake "NAME 2 type NAME f 3 ern "NAME', "23")
    each_prints("for [NAME 5 5] [(print NAME 1)]", "5 1")
    each_prints("foreach [6] [[NAME] (print NAME 1)]", "6 1")


def test_a_list_may_use_the_variable_and_then_give_a_value():
    each_prints('make "NAME 7 print run [type NAME NAME + 1] ern "NAME', "78")
    each_prints('make "NAME 7 print map [type NAME ?] [1 2] ern "NAME', "771 2")
    equal(prints('make "mean 0 foreach [[1 3]] [make "mean mean ?] '
                 'ask "any [make "mean mean list :mean 4] print :mean'), "3\n")


def test_set_and_its_name_sets_that_variable():
    each_prints('make "NAME 1 setNAME 2 print :NAME ern "NAME', "2", SETTABLE)
    for name in NEW:
        if name.startswith("set") and name != "set":
            equal(prints(f'make "{name[3:]} 1 {name} 2 print :{name[3:]}'), "2\n")


def test_a_procedure_an_own_variable_and_a_guarded_definition_win():
    each_prints('to NAME :a :b :c\n(type :c :b :a)\nend\nNAME 1 2 3 print [] erase "NAME', "321")
    each_prints('if not procedurep "NAME [define "NAME [[] [output 5]]] print NAME erase "NAME', "5")
    each_prints('print definedp "NAME', "false")
    for name in SETTABLE[::16]:
        equal(prints(f'own "{name} 3 set{name} 4 print {name}'), "4\n")


def test_a_file_of_that_name_wins(folder):
    for name in NEW:
        (folder / f"{name}.lg").write_text(f'to {name}\nprint "mine\nend\n')
    equal(prints("\n".join(NEW), folder=folder), "mine\n" * len(NEW))


def test_book_notation_defines_it_for_logo_too(folder):
    (folder / "mine.tg").write_text("TO TRUE (X)\n  PRINT X\n")
    equal(prints('load "mine.tg true 3', folder=folder), "3\n")


def test_the_word_is_meant_where_the_variable_makes_no_sense():
    equal(prints('repeat 2 [make "true true] print :true'), "true\n")
    equal(prints("to f :false end\nprint false"), "false\n")
    equal(prints('make "d [1 3] repeat 2 [make "mean mean :d if 3 > mean :d [print mean + 1]]'), "3\n3\n")
    equal(prints('make "max 0 foreach [4 9 2] [make "max max :max ?] (print max + (max 1 2) min 1 2)'), "11 1\n")
    equal(prints('to data\noutput [1 3]\nend\nrepeat 2 [make "mean mean data]\nprint mean'), "2\n")
    contains(fails("to f :min end\nshow (list min 1 2 3)"), "also a variable", "(min a b ...)")


def test_the_reserved_names_are_those_of_release_1():
    reserved = prints("foreach .declarations [foreach parse first ? [catch \"error [copydef ? ?] "
                      "if not emptyp error [print ?]]]").split()
    equal(hashlib.sha256(" ".join(sorted(reserved)).encode()).hexdigest()[:16], "7143bea1004f32db")
