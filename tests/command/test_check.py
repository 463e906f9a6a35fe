"""--check finds what it can know, all in one pass, and is silent on correct programs."""

import re
from pathlib import Path

from harness import ROOT, Skip, contains, elsie, equal


def findings(program, folder):
    (folder / "p.logo").write_text(program)
    done = elsie("--check", "p.logo", folder=folder)
    found = re.findall(r"^p\.logo:(\d+):\d+: (.*)", done.stderr, re.M)
    equal((done.returncode, done.stdout), (1 if found else 0, ""))
    return [f"{line} {message}" for line, message in found]


def test_finds_every_kind_in_one_pass(folder):
    equal(findings("""\
to tree :size
  if :size < 5 [foward :sise]
  setxy 10
  right 30 40
  print branch 3
end
to branch :n
  foreach [1 2] [print ? + :m]
  cond [[[:n > 1] lfet 3]]
  double 4
  show map "frist [[a]]
end
to double :n
  output :n * 2
end
to broken
  repeat 4 [forward 10
end
to fine
  broken
  print 1)
end
later
to later
end
""", folder), [
        "17 Missing ]: this [ is never closed",
        "2 I don't know how to foward", "2 sise has no value", "3 Not enough inputs to setxy",
        "4 You don't say what to do with 40", "8 m has no value", "9 I don't know how to lfet",
        "11 I don't know how to frist", "21 Unexpected ): no ( is open here",
        "23 I don't know how to later"])


def test_finds_values_that_are_missing_or_left_over(folder):
    equal(findings("to a print 1 end\nto b output 1 end\nto c\nprint a\nb\nif 1 > 2 stop\nend", folder),
          ["4 a didn't output to print", "5 You don't say what to do with the value of b",
           "6 stop didn't output to if"])


QUIET = [
    'make word "slot 1 5 print :slot1',
    'to set :name make :name 1 end set "x print :x',
    'foreach [a b] [make ? 1] print :a',
    'define "f [[a] [print :a]] f 1',
    'to f :n print :n end f 1\nto f :a :b print :a end f 1 2',
    'to area w h\noutput w * h\nend\nglobal "size setsize 3 print area size 2',
    'own "energy 5 setenergy energy + 1',
    'load "elsewhere.logo mystery :unknown 3',
    'to do :code run :code end print do [output 3]',
    'catch "error [no.such.thing]',
    'launch [later]\nto later end',
    'circle 10\nto circle :a :b end',
    'to f [:a 1] [:rest] show map [[x] :x + :a] :rest for [i 1 2] [print :i] end',
]


def test_stays_quiet_where_it_cannot_know(folder):
    for program in QUIET:
        equal((program, findings(program, folder)), (program, []))


def test_follows_load(folder):
    (folder / "tools.logo").write_text('to star :size end make "shared 1')
    equal(findings('load "tools.logo\nstar :shared\nstra 1', folder), ["3 I don't know how to stra"])


def test_runs_nothing_and_takes_each_file_by_itself(folder):
    (folder / "a.logo").write_text('to f end print 1 erasefile "b.logo')
    (folder / "b.logo").write_text("f")
    done = elsie("--check", "a.logo", "b.logo", folder=folder)
    equal((done.returncode, done.stdout), (1, ""))
    contains(done.stderr, "b.logo:1:1: I don't know how to f")


def silent_on(programs):
    done = elsie("--check", *programs)
    equal((done.returncode, done.stderr), (0, ""))


def test_is_silent_on_the_correct_programs_among_the_tests():
    programs = [path for path in (ROOT / "tests").rglob("*")
                if path.suffix in (".logo", ".tg") and not path.with_suffix(".err").exists()]
    assert len(programs) > 200
    silent_on(programs)


def test_is_silent_on_berkeley_logos_own_programs_if_it_is_installed():
    programs = [path for path in sorted(Path("/usr/share/ucblogo/csls").glob("*"))
                if not path.read_text(errors="replace").startswith("program ")]  # those are Pascal
    if not programs:
        raise Skip
    silent_on(path for path in programs if path.name != "student")
    # That one does hand two inputs to procedures of one, in a branch that is seldom taken.
    found = re.findall(r"student:\d+:\d+: (.*)", elsie("--check", programs[0].with_name("student")).stderr)
    equal(found, ["You don't say what to do with :den", "Too many inputs to simplus"])
