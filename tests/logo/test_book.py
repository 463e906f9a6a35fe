"""Book notation: its errors, its translation into Logo, and its life beside Logo."""

import random

from harness import ROOT, contains, elsie, equal, fails, prints

LISTINGS = sorted([*ROOT.glob("tests/**/*.tg"), *ROOT.glob("examples/**/*.tg")])

MISTAKES = {
    "no_to": ("SQUARE (SIDE)\n  FORWARD SIDE", "-e:1:1", "Write: TO SQUARE (SIDE)"),
    "no_to_for_a_known_word": ("SMELL\n  RETURN 1", "Write: TO SMELL"),
    "left_to_the_reader": ("TO F\n  PRINT DIST (SOURCE)\nF", "-e:2:15", "SOURCE has no value",
                           "SOURCE <- ", "TO SOURCE"),
    "misspelt": ("FOWARD 10", "Did you mean FORWARD?"),
    "not_yet_assigned": ("PRINT N\nN <- 1", "N has no value", "N <- 0"),
    "defined_later": ("F (1)\nTO F (X)\n  PRINT X", "further down, at line 2"),
    "between_levels": ("REPEAT 4\n    FORWARD 1\n  RIGHT 90", "-e:3:3", "ambiguous", "line 1", "line 2"),
    "else_between_ifs": ("IF 1 = 1 THEN\n    IF 1 = 2 THEN PRINT 1\n  ELSE PRINT 2", "-e:3:3", "ambiguous"),
    "tab_under_an_if": ("TO F\n    IF 1 = 2 THEN PRINT 1\n\tPRINT 2", "-e:3:", "ambiguous", "tab"),
    "endless_definition": ("TO F\nPRINT 1\nF", "where the definition at line 1 ends"),
    "empty_branch": ("IF 1 = 1 THEN\nPRINT 1", "-e:1:10", "indent"),
    "stray_else": ("PRINT 1\nELSE PRINT 2", "-e:2:1", "Unexpected ELSE"),
    "stray_until": ("REPEAT 2\n  FORWARD 1\nUNTIL 1 = 1", "Unexpected UNTIL"),
    "open_parenthesis": ("PRINT SQRT (2\nPRINT 3", "-e:1:12", "Missing )"),
    "open_quote": ('PRINT "HELLO', "-e:1:7", "quote is never closed"),
    "no_operand": ("PRINT 1 +\nPRINT 2", "-e:1:9", "missing after +"),
    "too_few": ("TO F (A, B)\n  PRINT A\nF (1)", "-e:3:1", "F takes 2 inputs, and here it has 1"),
    "no_return": ("TO F\n  FORWARD 1\nPRINT F", "RETURN with a value"),
    "wrong_shape": ("[A B] <- [1, 2, 3]", "-e:1:1", "[1 2 3]", "list of 2"),
    "vector_and_number": ("PRINT [1, 2] + 3", "-e:1:14", "needs a vector"),
    "uneven_vectors": ("PRINT [1, 2] - [3, 4, 5]", "as many numbers"),
    "product_of_vectors": ("PRINT [1, 2] * [3, 4]", "[3 4]", "needs a number"),
    "vector_over_nothing": ("PRINT [1, 2] / 0", "other than 0"),
    "implied_product": ("R <- 1\nPRINT 2R", "2 * R"),
    "deep": ("PRINT " + "(" * 20000, "nested too deeply"),
}


def test_mistake():
    for name, (program, *parts) in MISTAKES.items():
        yield name, lambda program=program, parts=parts: contains(fails(program, "--book"), *parts)


def same_in_logo(listing, folder):
    translated = elsie("--translate", listing)
    assert translated.returncode == 0, translated.stderr
    (folder / "same.logo").write_text(translated.stdout)
    results = []
    for program in listing, "same.logo":
        done = elsie("--seed", 1, "--steps", 3000, program, "-o", "drawn.csv", folder=folder)
        assert done.returncode == 0, done.stderr
        drawn = folder / "drawn.csv"
        results.append((done.stdout, drawn.read_text() if drawn.exists() else ""))
        drawn.unlink(missing_ok=True)
    equal(*results)


def test_translation_does_the_same():
    for listing in LISTINGS:
        yield listing.name, lambda folder, listing=listing: same_in_logo(listing, folder)


def test_translation_is_readable(folder):
    (folder / "a.tg").write_text(
        "; A spiral.\nTO COIL (SIDE) ; grows\n    REPEAT 3\n        ; out\n        FORWARD SIDE\n"
        "        IF HEADING > 9 THEN RIGHT 360/(SIDE + 1)\n\nCOIL 5 ; small\n")
    equal(elsie("--translate", "a.tg", folder=folder).stdout,
          "; A spiral.\nto coil :side ; grows\n  repeat 3 [\n    ; out\n    forward :side\n"
          "    if (anticlockwise heading) > 9 [right 360 / (:side + 1)]\n  ]\nend\n\n"
          "coil 5 ; small\n")


def test_logo_adds_no_vectors_unless_asked():
    contains(fails("show [1 2] + [3 4]"), "+ doesn't like [1 2]", "allowvectors")
    equal(prints('make "allowvectors "true show (sum [1 2] [3 4] [5 6])'), "[9 12]\n")


def test_each_notation_calls_the_other(folder):
    (folder / "a.tg").write_text(
        "TO FORWARD (D)\n  PRINT D\nTO GO\n  FORWARD DOUBLE (START)\n")
    (folder / "b.logo").write_text(
        "to double :n output 2 * :n end\nto start output 4 end\ngo forward 5 print ycor\n")
    equal(elsie("a.tg", "b.logo", folder=folder).stdout, "8\n5\n")


def test_earlier_entries_are_remembered():
    equal(prints("PRINT COUNT + HEADING", "--book", "-e", "COUNT <- 2", "-e",
                 "TO HEADING\n  RETURN 5"), "7\n")


def test_check_goes_on_after_a_mistake(folder):
    (folder / "a.tg").write_text("TO F\n  PRINT (1\nTO G\n  FOWARD 1\n")
    done = elsie("--check", "a.tg", folder=folder)
    equal(done.returncode, 1)
    contains(done.stderr, "a.tg:2:9", "a.tg:4:3")


def damaged(text, chance):
    scraps = "( ) [ ] , \" <- = - IF THEN ELSE TO REPEAT FOR UNTIL BOTH NOT LOCAL 1e999 é : ; \n".split(" ")
    lines = text.split("\n")
    for _ in range(chance.randint(1, 6)):
        row = chance.randrange(len(lines))
        line = lines[row]
        cut = chance.randint(0, len(line))
        lines[row] = chance.choice([
            chance.choice(" \t") * chance.randint(0, 9) + line.lstrip(),
            f"{line[:cut]} {chance.choice(scraps)} {line[cut:]}",
            line[:cut],
        ])
    return "\n".join(lines)


def test_damaged_listings_never_crash(folder):
    chance = random.Random(6)
    for number in range(300):
        (folder / f"{number}.tg").write_text(damaged(chance.choice(LISTINGS).read_text(), chance))
    equal(elsie("--check", *folder.iterdir()).returncode, 1)
    for number in range(30):
        done = elsie("--translate", folder / f"{number}.tg")
        assert done.returncode == 0 or f"{number}.tg:" in done.stderr, done.stderr
