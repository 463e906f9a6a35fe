"""Logo's words in other languages, and in other Logos."""

import re
import unicodedata

from harness import COLLECT_ALWAYS, NO_INLINING, ROOT, contains, elsie, equal, fails, prints

FILES = sorted((ROOT / "interp/languages").glob("*.language"))
SQUARES = {
    "fr": "POUR carré :côté\nRÉPÈTE 4 [av :côté td 90]\nFIN\ncarré 9 repète 2 [avance 5] si vrai [ecris ycor]",
    "es": "para lado :n\nrepite 4 [av :n gd 90]\nfin\nlado 9 subelapiz avanza 10 si cierto [escribe ycor]",
    "de": "pr quadrat :n\nwh 4 [vw :n re 90]\nende\nquadrat 9 vorwaerts 15 ruckwärts 5 wenn wahr [dz ycor]",
    "it": "per quadrato :a\nripeti 4 [a :a d 90]\nfine\nquadrato 9 pennagiu Avanti 10 se vero [st ycor]",
    "pt": "aprenda lado :n\nrepita 4 [pf :n pd 90]\nfim\nlado 9 pf 12 paratras 2 se verd [esc ycor]",
}
CLASHES = {"fr": {"ct"}, "es": {"pr", "rc", "bl"}, "de": {"pr", "er", "rw"}, "it": {"se", "st"}, "pt": {"pd", "pe", "se"}}


def entries(path):
    return [(english, name) for english, names in re.findall(r"^([^;\s]+) = (.*)", path.read_text(), re.MULTILINE)
            for name in names.split()]


def test_a_program_runs_by_flag_or_first_line_and_is_told_which_it_needs():
    for code, program in SQUARES.items():
        for switch in ({}, NO_INLINING, COLLECT_ALWAYS):
            equal(prints(program, "--language", code, env=switch), "10\n")
        equal(prints(f"; language: {code}\n{program}"), "10\n")
        equal(elsie("--check", "--language", code, "-e", program).stderr, "")
        for flags in ((), ("--check",)):
            equal(re.findall(r"--language (\w+)", fails(program, *flags)), [code])


def test_each_name_means_one_word_and_only_short_ones_hide_english():
    for path in FILES:
        pairs = [(english, name) for english, name in entries(path) if english != "end" and english[0] != '"']
        equal(len({name for _, name in entries(path)}), len(entries(path)))
        prints("fd 1", "--language", path)
        plain = [unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode() if re.fullmatch(r"[^ßœ]*", name)
                 else name for _, name in pairs]
        arities = [prints("".join(f'print arity "{name}\n' for name in names), "--language", language)
                   for names, language in (([e for e, _ in pairs], "en"), ([n for _, n in pairs], path.stem),
                                           (plain, path.stem))]
        equal(arities[1:], arities[:1] * 2)
        hidden = prints("".join(f'catch "error [ignore arity "{name} print "{name}]\n' for _, name in pairs))
        equal(set(hidden.split()), CLASHES[path.stem])


def test_english_and_the_library_still_work_and_her_names_may_be_her_own():
    equal(prints('pendown pd 90 print heading show map [? * 2] [1 2] show map.se [?] [[a] [b]]', "--language", "pt"),
          "90\n[2 4]\n[a b]\n")
    equal(prints('pour cercle :n écris :n fin\ncercle 3 efface "cercle cercle 3', "--language", "fr"), "3\n")
    equal(prints('(ec 1 < 2 faux) si "true [ec 1] si "VRAI [ec 2] si (1 = 1) = "true [ec 3] si premier [true] [ec 4]',
                 "--language", "fr"), "vrai faux\n1\n2\n3\n4\n")
    equal(prints("; Language: UCBLogo\nprint 1 < 2"), "true\n")


def test_colours_kinds_and_wires():
    french = 'fcc "rouge ec cc fcc bleufoncé ec cc ajoutelumière [60 90] câble "lumiere "croisé 2 simule 9 ec pos'
    english = 'setpc "red pr pc setpc darkblue pr pc addlight [60 90] wire "light "crossed 2 simulate 9 pr pos'
    equal(prints(french, "--language", "fr"), prints(english))


def test_messages_and_help_use_her_words():
    for program, want in {"avence 9": "Did you mean avance?", "av": "The form is: avance distance",
                          "voiture": "start with: pour voiture", "pour a\nav 9": "Missing fin", "ec :n": 'donne "n',
                          "fin": "fin closes a pour", "3": "put écris before it",
                          "carré\npour carré\nfin": "further down, at line 2",
                          "pour a\nrépète 4 [av 9\nfin\na": "with ] before the word fin"}.items():
        contains(fails(program, "--language", "fr"), want)
    contains(prints('aide "repete', "--language", "fr"), "répète number", "(also: repeat)",
             "répète 4 [avance 100 droite 90]")


def test_what_is_saved_keeps_the_language(folder):
    prints('pour a :n écris :n fin\ndefine "b [[] [a 2]] donne "ok vrai sauve "w.logo', "--language", "fr", folder=folder)
    contains((folder / "w.logo").read_text(), "; language: fr\n", "pour a :n écris :n fin", "pour b\n")
    equal(prints('load "w.logo if :ok [b]', folder=folder), "2\n")
    elsie("-i", "--language", "pt", stdin='pd 90\nesc heading\nsavesession "s.logo\n', folder=folder)
    equal(elsie("s.logo", folder=folder).stdout, "90\n")


def test_a_teachers_own_file(folder):
    sample = (ROOT / "tests/formats/language-1.language").read_text()
    program = "leer stap :n\nherhaal 2 [vooruit :n]\neind\nstap 4 zeg ycor zeg waar zeg een [7]\n"
    (folder / "class").mkdir()
    (folder / "class/p.logo").write_text("; language: nl.language\n" + program)
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (folder / "class/nl.language").write_bytes(sample.replace("\n", "\r\n").encode(encoding))
        equal(prints(program, "--language", "class/nl.language", folder=folder), "8\nwaar\n7\n")
        equal(elsie("--safe", "class/p.logo", folder=folder).stdout, "8\nwaar\n7\n")
    for text, want in {"foward = x": "bad.language:1:1: Elsie has no word foward", "\nforward x": ":2:1: This line has no =",
                       "forward = a+b": "can't be a word's name", "; Elsie language, format 2": "newer Elsie"}.items():
        (folder / "bad.language").write_text(text)
        contains(elsie("--language", "bad.language", "-e", "fd 1", folder=folder).stderr, want)
    contains(elsie("--language", "nl", "-e", "fd 1").stderr, "I don't know the language nl", "de, es, fr, it, pt")
    contains(fails("; language: gone.language\nfd 1"), "can't find the language file gone.language")


def test_other_logos_words_keep_out_of_the_way():
    assert "dotimes" not in prints("foreach .declarations [print first ?]")
    assert "dotimes" not in fails("dotimse [i 2] []")
    contains(prints('help "dotimes'), "From jslogo")


def test_a_program_for_xlogo_has_its_circles_colours_and_quotient(folder):
    program = ('# Main Command: go\npenup setpc 4 circle 10 arc 20 0 90 # drawn with the pen up\n'
               '(show pencolor quotient 7 2 setitem [a b] 1 "c) foreach "n [1 2] [type :n]')
    equal(prints(program, "-o", "x.csv", folder=folder), "blue 3 [c b]\n12")
    prints("setpc blue circle 10 arc 90 20", "-o", "plain.csv", folder=folder)
    equal(*((folder / name).read_text() for name in ("x.csv", "plain.csv")))


def test_a_prompt_for_reading():
    equal(prints('show (readword "Name?) show (readlist [Your age?])', stdin="Jo B\n9 10\n"),
          "Name? Jo B\nYour age? [9 10]\n")
    equal(prints('print yesnobox [Title] [Again?]', stdin="Yes\n"), "Again? (yes or no) true\n")
