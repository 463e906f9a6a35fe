"""What the language can take, and the quick, clear error beyond it."""

import resource

from harness import SANITIZED, Skip, contains, elsie, equal, fails, prints, slow

RING = 'make "r (list 1 2) .setbf bf :r :r make "q (list 1 2) .setbf bf :q :q '
KNOT = 'make "r (list 1) .setfirst :r :r make "q (list 1) .setfirst :q :q '


def from_input(program, *flags):
    return elsie(*flags, "-", stdin=program)


def test_a_circular_list_is_an_error_not_a_hang():
    for use in ("print :r", "print count :r", "print last :r", "print :r = :q", "show lput 1 :r",
                "run :r", "print item 1e15 :r", "print memberp 3 :r", 'save "w'):
        contains(fails(RING + use), "circular")
    for use in ("print :r", "print :r = :q"):
        contains(fails(KNOT + use), "circular")
    equal(prints(RING + "gc print item 7 :r"), "1\n")


def test_a_list_a_million_deep_is_fine():
    deep = 'to deep op cascade 1000000 [(list ?)] [] end make "a deep make "b deep gc '
    printed = prints(deep + "print :a = :b setitem 1 {1} :a show :a")
    equal(printed, "true\n" + "[" * 1000001 + "]" * 1000001 + "\n")


def test_calls_go_a_million_deep():
    equal(prints("to d :n if :n = 0 [op 0] op 1 + d :n - 1 end print d 1000000"), "1000000\n")
    contains(fails("to d d fd 1 end d"), "1,000,000", "times over")


@slow
def test_lists_that_run_themselves_have_the_same_limit():
    contains(fails('make "x [run :x print 1] run :x'), "nested too deeply")


def test_runaway_recursion_in_code_that_was_never_text_is_reported():
    contains(fails('define "f (list [] (list "f "rt 1)) f', timeout=60), "1,000,000", "in f, called from f (")


def test_brackets_go_ten_thousand_deep():
    for opening, closing in (("(", ")"), ("sum 0 ", ""), ("run [", "]"), ('ifelse "true [', "] [0]")):
        equal(from_input("print " + opening * 10000 + "7" + closing * 10000).stdout, "7\n")
    for program in ("show " + "[" * 99999, "print " + "(" * 99999 + ")" * 99999, "print 1" + "+1" * 99999):
        done = from_input(program)
        equal(done.returncode, 1)
        contains(done.stderr, "12,000")
        assert len(done.stderr) < 600


def test_a_small_stack_gives_an_error_not_a_crash():
    if SANITIZED:
        raise Skip
    chain = "+1" * 1500
    nests = [("(", ")", 11000), ("sum 0 ", "", 11000), ("count [", "]", 11000), ("(", chain + ")", 20),
             ("not [", "]", 1900), ("run [" + "- " * 900, "]", 20), ("(", ")", 1900)]
    for opening, closing, times in nests:
        for flags in ([], ["--check"]):
            done = elsie(*flags, "-", stdin=f"print {opening * times}7{closing * times}",
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20)))
            assert done.returncode in (0, 1), (opening, flags, done.returncode)
            assert done.returncode == 0 or times < 11000 or "too deeply" in done.stderr, done.stderr


def test_apply_nests_without_the_stack():
    equal(prints('make "l [sum [1 2]] repeat 200000 [make "l list "apply :l] print apply "apply :l'), "3\n")


@slow
def test_a_source_of_sixteen_megabytes_runs():
    lines = 'make "n :n + 1 ; and a comment to fill the line\n' * 350000
    equal(from_input('make "n 0\n' + lines + "print :n").stdout, "350000\n")
    contains(from_input(";" * (65 << 20)).stderr, "64 MB")


HUNGRY = ['make "l [] forever [make "l fput 1 :l]', 'make "w "a forever [make "w word :w :w]',
          "show iseq 1 1e15", "show array 1e12", 'make "l [1] forever [make "l se :l :l]',
          'forever [make gensym 1]', 'make "l [1] repeat 60 [make "l list :l :l] print :l']


def test_memory_has_a_limit_that_is_named():
    for program in HUNGRY:
        contains(fails(program, "--memory", "8M"), "Out of memory", "8 MB", "--memory")


def test_garbage_does_not_count_against_it():
    equal(prints("repeat 300 [ignore iseq 1 20000 ignore array 20000] print 1", "--memory", "4M"), "1\n")


@slow
def test_running_out_of_address_space_is_an_error_that_can_be_caught():
    if SANITIZED:
        raise Skip
    for program in HUNGRY + ["d"]:
        printed = prints(f'to d d fd 1 end make "kept 7 catch "error [{program}] '
                         'make "l 0 make "w 0 gc (print first error :kept)',
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20)))
        assert printed in ("1 7\n", "2 7\n"), (program, printed)


def test_a_time_out_ends_anything():
    for program in ("forever []", 'forever [catch "error [forever []]]', "to f f end f",
                    'to f\ntag "a\ngoto "a\nend\nf', "ignore shell [exec sleep 100]",
                    'to big op cascade 60 [list ? ?] [] end print big = big',
                    'make "w "a repeat 20 [make "w word :w :w] print substringp word :w "b word :w :w'):
        contains(fails(program, "--timeout", 0.1, timeout=30), "--timeout")
