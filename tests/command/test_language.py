"""The corners of the language that a compiler easily gets wrong, with and without inlining."""

from harness import COLLECT_ALWAYS, NO_INLINING, contains, elsie, equal, fails, prints


def same_every_way(program, want, *flags, **options):
    for switch in ({}, NO_INLINING, COLLECT_ALWAYS):
        equal(prints(program, *flags, env=switch, **options).split(), want.split())


def test_a_running_procedure_sees_a_change_of_arity():
    same_every_way("""
        to main
          repeat 2 [
            show (list f 1 2)
            define "f [[a b] [output :a + :b]]
            show (list f 1 2)
          ]
          show (list f 3 4)
        end
        to f :a output :a end
        main""", "[1 2] [3] [3] [3] [7]")


def test_a_procedure_can_be_defined_and_used_on_one_line():
    same_every_way('define "g [[a] [print :a]] g 1 print ifelse "true [define "h [[] [op 2]] h] [0]', "1 2")


def test_changing_a_list_that_has_been_run_changes_what_it_does():
    same_every_way('make "c [print 1] run :c .setfirst bf :c 2 run :c', "1 2")


def test_local_in_a_loop_or_template_belongs_to_the_procedure():
    same_every_way("""
        to f
          repeat 2 [for [i 1 2] [localmake "a :i]]
          foreach [b c] [localmake ? #]
          foreach [d] "local
          make "d 4
          (print :a :b :c :d repcount)
        end
        f print map "namep [a b c d i]""", "2 1 2 4 -1 false false false false false")


def test_stop_and_output_pass_through_the_library():
    same_every_way("""
        to first.big :l foreach :l [if ? > 2 [output ?]] output 0 end
        to upto :l foreach :l [if ? > 2 [stop] print ?] print "all end
        print first.big [1 5 9] upto [1 5 9]""", "5 1")


def test_goto_leaves_a_loop():
    same_every_way('to f\nrepeat 9 [if repcount = 3 [goto "out]]\ntag "out\nprint repcount\nend\nf', "-1")


def test_the_librarys_variables_and_words_are_its_own():
    same_every_way("""
        to reverse :x output "mine end
        make "template 7 make "results 8
        show map [? + :template + :results] [1 2]
        erase "reverse show reverse [1 2]""", "[16 17] [2 1]")


def test_tail_calls_take_no_space():
    program = """
        to a :n localmake "x :n if :n = 0 [output "done] output run [b :n - 1] end
        to b :n [:unused 0] output ifelse "true [a :n] [0] end
        .macro down :n output ifelse :n = 0 [[]] [list "down :n - 1] end
        print a 300000 down 100000"""
    for switch in ({}, NO_INLINING):
        equal(prints(program, "--memory", "2M", env=switch), "done\n")


def test_a_default_can_use_the_outer_variable_of_its_name():
    same_every_way('to f [:x :x + 1] [:y :x * 2] [:more] (show :x :y :more) end\nmake "x 1 f (f 5) (f 1 2 3)',
                   "2 4 [] 5 10 [] 1 2 [3]")


def test_erract_can_supply_what_was_wrong():
    same_every_way('make "erract [5] print 1 + :nothing print sqrt "x + 20 print 2 * first [] print unknown',
                   "6 5 10 5")
    contains(fails('make "erract [print first error] print 1 / 0'), "/ doesn't like 0 as input")


def test_pause_sees_local_variables_and_survives_errors():
    done = elsie("-e", 'to f :n print :n + pause end\nf 3', stdin="print :n\noops\nrepeat 2 [\ntype 1]\nco 10\n")
    equal((done.returncode, done.stdout), (0, "3\n1113\n"))
    contains(done.stderr, "I don't know how to oops")


def test_an_error_goes_on_unchanged_after_erract():
    for mistake in ("foward 1", "print :szie", "print 1 + [a]", "fd", "print fd 1", "3", "(print 1", 'apply "nope []',
                    'to f (throw "error "no) end f', "to g output 1 end g", "setx2 3", 'print item 9 "abc'):
        plain = elsie("-e", 'make "size 1', "-e", mistake)
        for action, typed in (("ignore 0", ""), ("pause", "continue\n")):
            done = elsie("-e", f'make "size 1 make "erract [{action}]', "-e", mistake, stdin=typed)
            equal((done.returncode, done.stderr[-len(plain.stderr):]), (1, plain.stderr))


def test_erract_pauses_at_an_error():
    done = elsie("-e", 'make "erract [pause]\nto f :n print :n * :m end\nf 3', stdin="print :n\nco 4\n")
    equal((done.returncode, done.stdout), (0, "3\n12\n"))
    contains(done.stderr, "m has no value")


def test_trace_shows_calls_and_changes():
    equal(prints("""to down :n if :n > 0 [down :n - 1] make "x (list :n) end
                    trace [[down] [x]] down 1"""),
          '( down 1 )\n ( down 0 )\nMake "x [0]\n down stops\nMake "x [1]\ndown stops\n')


def test_text_is_characters_in_any_script():
    same_every_way('to ΠΛΕΥΡΆ :Μήκος output :μήκος end print πλευρά count "naïve print bf "😀é '
                   'print "ÉTÉ = "été print item 2 "añb print reverse "añb', "5 é true ñ bña")


def test_long_words_share_their_text_safely():
    same_every_way('make "w " repeat 99 [make "w word :w "x] make "a word :w "a make "b word :w "b '
                   "(print last :a last :b last :w count bf :a)", "a b x 99")


def test_where_elsie_differs_from_berkeley_logo():
    same_every_way("print [1 2] = [1.0 2] (print sin 180 sin 30 tan 45 arcsin 1)", "true 0 0.5 1 90")
    for program in ("print sqrt -1", "print exp 1000", "print 1e308 * 10", "print ln 0", "print tan 90"):
        contains(fails(program), "doesn't like")
    contains(fails("to forward :n end"), "forward is a primitive")
    same_every_way('make "redefp "true to forward :n print :n end\nforward 3', "3")


def test_ways_of_writing_a_definition():
    same_every_way("""
        to a :n [print :n]
        to b [print 2] end
        to c :n print :n end to d print 4 end
        to e [x 5]
          print :x
        end
        to f :n
          print :n print 7 end
        a 1 b c 3 d e f 6""", "1 2 3 4 5 6 7")


def test_end_can_be_a_name_where_another_closes_the_definition():
    same_every_way("to span start end\noutput end - start\nend\nprint span 1 5", "4")


def test_a_long_property_list_keeps_its_keys_and_their_order():
    same_every_way("""
        repeat 300 [pprop "t word "Key repcount repcount pprop "t repcount "number]
        repeat 299 [remprop "t word "KEY repcount]
        pprop "t "2.0 "two pprop "t [a] "list
        (print count plist "t gprop "t "key300 gprop "t 2 gprop "t [A] emptyp gprop "t "key7)
        make "caseignoredp "false show gprop "t "key300 show item 3 plist "t
        erpl "t show gprop "t 2""", "604 300 two list true [] 300 []")


def test_startup_and_procedures_found_by_name(folder):
    (folder / "greet.lg").write_text("to greet :who\nprint :who\nend\n")
    (folder / "main.logo").write_text('make "startup [greet "last]\ngreet "first\n')
    equal(elsie("main.logo", folder=folder).stdout, "first\nlast\n")


def test_edit_takes_back_the_definitions(folder):
    editor = {"EDITOR": "sed -i s/old/new/"}
    equal(prints('to f print "old end\nedit "f f', env=editor), "new\n")
    (folder / "a b;$(x).logo").write_text('print "old\n')
    equal(prints('editfile "|a b;$(x).logo|', env=editor, folder=folder), "new\n")
    contains(fails('edit "f', env={"EDITOR": "false"}), "nothing was changed")


def test_reading_standard_input():
    equal(prints('make "n 0 until [eofp] [make "n :n + readword] print :n', stdin="12\n" * 9000), "108000\n")
    equal(prints("show readlist show readword show readchars 2 show readrawline print eofp show readword",
                 stdin="a [b\nc] ;d\r\none ~\ntwo\néx\\y\n"),
          "[a [b c] ;d]\none ~\ntwo\néx\n\\y\ntrue\n[]\n")


def test_and_and_or_work_out_every_input_that_is_not_in_brackets():
    contains(fails('if or "true :absent [print 1]'), "absent has no value")
    contains(fails("if and 1 = 2 (first []) = 1 [print 1]"), "first doesn't like []")
    equal(prints("print and 1 = 2 [(first []) = 1] print or 1 = 1 [:absent]"), "false\ntrue\n")
