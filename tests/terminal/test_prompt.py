"""The prompt, as a pupil at a terminal meets it."""

import shutil
import subprocess

from harness import ROOT, Skip, contains, elsie, equal, slow
from terminal import CTRL_C, CTRL_D, CTRL_U, DOWN, LEFT, TAB, UP, Terminal


def test_a_definition_runs_over_lines_and_is_one_entry_of_the_history(folder):
    with Terminal(folder) as terminal:
        terminal.enter("to twice :n")
        equal(terminal.line(), ">")
        terminal.enter("output 2 * :n")
        terminal.enter("end")
        equal(terminal.line(), "?")
    with Terminal(folder) as terminal:
        terminal.enter(UP)
        equal(terminal.enter("print twice 21"), "42")


def test_an_open_bracket_waits_and_ctrl_c_gives_it_up(folder):
    with Terminal(folder) as terminal:
        contains(terminal.enter("repeat 2 ["), "waiting for its ]")
        equal(terminal.enter('print "é]'), "é\né")
        equal(terminal.enter("repeat 2 ["), "")
        terminal.press(CTRL_C)
        equal(terminal.enter("print 5"), "5")


def test_help_at_a_continuation_says_what_is_open_and_is_left_out(folder):
    with Terminal(folder) as terminal:
        contains(terminal.enter("to box :side"), "runs nothing until you type end")
        terminal.enter("repeat 2 [")
        for word in ("help", "HINT", "bye "):
            contains(terminal.enter(word), "to box :side", "type ], then end", "Ctrl-C")
        for line in ('print "a]', " bye", "end"):
            terminal.enter(line)
        equal(terminal.enter('po "box').split(), 'to box :side repeat 2 [ print "a] bye end'.split())


def test_a_recalled_definition_can_be_mended_and_added_to(folder):
    with Terminal(folder) as terminal:
        for line in ("print 0", "to two", 'print "é1', "print 22", "end"):
            terminal.enter(line)
        terminal.enter(UP * 3 + "\x7f7\rprint 5" + DOWN + LEFT + "3")
        equal(terminal.enter("two"), "é7\n5\n232")
        terminal.enter(UP * 3 + "\rprint 9\r")
        equal(terminal.enter('po "two').split("\n")[-3:], ["print 232", "print 9", "end"])
        equal(terminal.enter(UP * 30), "0")


def test_end_keeps_to_its_line_whatever_inputrc_says(folder):
    (folder / "keys").write_text('"\\e[4~": end-of-line\n')
    with Terminal(folder, env={"INPUTRC": str(folder / "keys")}) as terminal:
        for line in ("to one", "print 1", "end"):
            terminal.enter(line)
        terminal.enter(UP * 2 + LEFT + "\x1b[4~7" + DOWN)
        equal(terminal.enter("one"), "17")


def test_a_tall_definition_takes_the_pictures_rows_and_a_taller_one_a_single_row(folder):
    with Terminal(folder, size=(80, 16)) as terminal:
        for count, shown in ((10, "? to tall\nprint 0\n"), (20, "print 19^Jend")):
            terminal.enter("fd 9")
            terminal.enter("\x1b[200~to tall\n" + "".join(f"print {n}\n" for n in range(count)) + "end\x1b[201~")
            terminal.press("\x0c\r")
            terminal.type(UP)
            terminal.see(shown)
            equal(terminal.picture(), [])
            terminal.type(UP + "7\r\rtall\r")
            terminal.see(f"\n{count - 1}7\n?")


def test_the_way_out_of_an_editor_is_on_its_first_line(folder):
    (folder / "nano").write_text('#!/bin/sh\nhead -n 1 "$2"; sed -i s/old/new/ "$2"\n')
    (folder / "nano").chmod(0o755)
    (folder / "mine.logo").write_text('print "old\n')
    with Terminal(folder, env={"EDITOR": f"{folder}/nano -w"}, size=(100, 24)) as terminal:
        terminal.enter('to hi print "old end')
        contains(terminal.enter('edit "hi'), "; To finish editing, press Ctrl-O")
        equal(terminal.enter("hi"), "new")
        terminal.enter('editfile "mine.logo')
        contains(terminal.line(), "Ctrl-X")
        terminal.enter("")
    equal((folder / "mine.logo").read_text(), 'print "new\n')


def test_a_closing_bracket_shows_its_partner(folder):
    with Terminal(folder) as terminal:
        terminal.await_prompt()
        terminal.type('repeat 2 [print "a')
        terminal.see('"a')
        terminal.type("]")
        terminal.until(lambda: b"]" + b"\b" * len('[print "a]') in terminal.sent)


def test_the_greeting_is_all_that_comes_before_the_prompt(folder):
    """Readline prints an error for each setting that its version lacks."""
    with Terminal(folder) as terminal:
        terminal.await_prompt()
        equal([line[:7] for line in terminal.text().split("\n")], ["Welcome", "?"])


def test_backspace_deletes_a_whole_letter_in_the_c_locale(folder):
    for variable in ("LANG", "LC_ALL"):
        with Terminal(folder, env={variable: "C"}) as terminal:
            equal(terminal.enter('print "caféé\x7f'), "café")


@slow
def test_capitals_match_in_a_turkish_locale(folder):
    if not shutil.which("localedef") or subprocess.run(
            ["localedef", "-i", "tr_TR", "-f", "UTF-8", folder / "tr_TR.UTF-8"], capture_output=True).returncode:
        raise Skip
    with Terminal(folder, env={"LANG": "tr_TR.UTF-8", "LOCPATH": str(folder)}) as terminal:
        equal(terminal.enter('SETPC "WHITE PRINT "ılık'), "ılık")


def test_completion(folder):
    (folder / "garden.logo").touch()
    with Terminal(folder, "-i", "-e", 'make "height 3 to wobble end hatch 1 "gannet []') as terminal:
        terminal.await_prompt()
        for typed, whole in (("forw", "forward"), ("repeat 2 [WOB", "repeat 2 [wobble"),
                             ("fd :hei", "fd :height"), ('ask "ga', 'ask "gannet'),
                             ('load "ga', 'load "garden.logo'), ('help "forw', 'help "forward')):
            terminal.type(CTRL_U + typed + TAB)
            terminal.until(lambda: terminal.line() == "? " + whole)
        terminal.type(CTRL_U + "setpen" + TAB)
        terminal.see("setpensize", "setpencolor")


PROGRAM = "; a comment\nto count.down :n\n\tif :n = 0 [stop]\n\tcount.down :n - 1\nend\n\nprint 6 * 7"


def test_pasting_a_program(folder):
    with Terminal(folder) as terminal:
        equal(terminal.enter(f"\x1b[200~{PROGRAM}\x1b[201~"), "42")
        equal(terminal.enter("show procedures"), "[count.down]")


def test_pasting_where_the_terminal_does_not_mark_it(folder):
    with Terminal(folder) as terminal:
        terminal.await_prompt()
        terminal.type(PROGRAM.replace("\n", "\r") + "\rcount.down 3 print 8 * 8\r")
        terminal.see("42", "64")


def test_ctrl_c_keeps_the_workspace_and_the_picture(folder):
    with Terminal(folder) as terminal:
        terminal.enter('make "kept 7 fd 50')
        terminal.type("print 11 * 11 forever [rt 360]\r")
        terminal.see("121")
        terminal.type(CTRL_C)
        terminal.see("Stopped")
        equal(terminal.enter("(print :kept ycor)"), "7 50")


def test_a_value_that_is_left_over_is_shown_with_one_note(folder):
    with Terminal(folder) as terminal:
        contains(terminal.enter("2 + 3"), "5\n", "print")
        equal(terminal.enter("list 1 [2]"), "[1 [2]]")


def test_output_is_kept_current(folder):
    with Terminal(folder, "-o", "path.csv") as terminal:
        for line, strokes in (("fd 10", 1), ("rt 90 fd 10 foward", 2), ("undo", 1)):
            terminal.enter(line)
            equal((folder / "path.csv").read_text().count("down"), strokes)


def test_pause_has_a_prompt_of_its_own(folder):
    with Terminal(folder, "-i", "-e", "to peek :n pause print :n end") as terminal:
        terminal.enter("peek 3")
        equal(terminal.line(), "peek?")
        terminal.enter('make "n :n + 1')
        equal(terminal.enter("continue"), "4")


def test_in_book_notation_a_blank_line_ends_a_block(folder):
    with Terminal(folder, "--book") as terminal:
        for line in ("TO DOUBLE (N)", "   RETURN 2 * N", ""):
            terminal.enter(line)
        equal(terminal.enter("PRINT DOUBLE (4)"), "8")
        terminal.enter('SAVESESSION "again.tg"')
    equal(elsie("again.tg", folder=folder).stdout, "8\n")


def test_leaving_offers_to_save_and_overwrites_nothing(folder):
    (folder / "old.logo").write_text("precious")
    with Terminal(folder) as terminal:
        terminal.enter('to hi print "hello end')
        terminal.press(CTRL_D)
        contains(terminal.line(), "session.logo")
        terminal.press(CTRL_C)
        terminal.enter("bye")
        contains(terminal.enter("old"), "exists")
        terminal.type("\r")
        equal(terminal.finish(), 0)
    equal((folder / "old.logo").read_text(), "precious")
    equal(elsie("session.logo", "-e", "hi", folder=folder).stdout, "hello\n")


def test_leaving_asks_nothing_when_all_is_saved(folder):
    with Terminal(folder) as terminal:
        terminal.enter('to hi end savesession "mine.logo')
        terminal.type(CTRL_D)
        equal(terminal.finish(), 0)
    equal(elsie("mine.logo", "-e", "hi", folder=folder).returncode, 0)


def test_a_history_of_the_first_format_is_read(folder):
    (folder / "state/elsie").mkdir(parents=True)
    shutil.copy(ROOT / "tests/formats/history-1", folder / "state/elsie/history")
    with Terminal(folder) as terminal:
        terminal.enter(UP * 2)
        equal(terminal.enter(UP * 4), "9")


def test_a_damaged_history_is_set_aside(folder):
    (folder / "state/elsie").mkdir(parents=True)
    (folder / "state/elsie/history").write_text("rubbish")
    with Terminal(folder) as terminal:
        equal(terminal.enter("print 1"), "1")
        contains(terminal.text(), "history.damaged-1")
    equal((folder / "state/elsie/history.damaged-1").read_text(), "rubbish")


def test_a_dumb_terminal_gets_no_escape_codes(folder):
    with Terminal(folder, env={"TERM": "dumb"}) as terminal:
        terminal.see("?")
        terminal.type("fd 100 print 6 * 7 foward\rbye\r")
        equal(terminal.finish(), 0)
        assert b"42" in terminal.sent and b"\x1b" not in terminal.sent


def test_ctrl_c_gives_up_a_program_that_is_being_typed_as_standard_input(folder):
    with Terminal(folder, "-e", "print 6 * 7", "-") as terminal:
        terminal.see("42")
        terminal.until(lambda: terminal.type(CTRL_C) or terminal.process.poll() is not None)
        equal(terminal.finish(), 130)


@slow
def test_ctrl_c_in_the_editor_is_the_editors_however_often(folder):
    editor = "sh -c 'trap \"\" INT; echo one; sleep 3; echo two; read line' sh"
    with Terminal(folder, env={"EDITOR": "exec " + editor}) as terminal:
        terminal.await_prompt()
        terminal.type('edit "box print 6 * 7\r')
        for shown in ("one", "two"):
            terminal.see(shown)
            terminal.type(CTRL_C)
        terminal.type("\r")
        terminal.see("42")
