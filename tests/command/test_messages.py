"""Errors that teach: the place, the mark, the cure and the chain of calls."""

from harness import NO_INLINING, contains, elsie, equal, fails

HOUSE = """\
; A house.
to wall :size
  foward :size
end

to house
  repeat 4 [right 90]
  print "building
  wall 50
end
house
"""


def test_the_whole_form_of_a_message(folder):
    (folder / "house.logo").write_text(HOUSE)
    done = elsie("house.logo", folder=folder)
    equal((done.returncode, done.stdout), (1, "building\n"))
    equal(done.stderr, """\
house.logo:3:3: I don't know how to foward
    foward :size
    ^^^^^^
  Did you mean forward?
  in wall, called from house at line 9
  in house, called at line 11
""")


def test_the_mark_follows_display_width():
    contains(fails('(print "日本\t2+:nope)'), '\n  (print "日本  2+:nope)\n                  ^^^^^\n')


CURES = {
    'hatch 1 "moth [] face "lite': "It can be turtle, food, light, wall, any, moth, or a kind that",
    "repeat 4 [fd 9; rt 90]": "A ; starts a comment, which hides the ]",
    "pen up": "Did you mean penup? It is one word",
    "clear screen": "Did you mean clearscreen?",
    "turn left 90": "Leave out the word turn, and start with left",
    "to turns rt 1 end turn": "Did you mean turns?",
    "to f return 1 end print f": "use output",
    "def square": "starts with to",
    'make "x = 5': 'Leave out the =. To give a variable a value, write: make "x value',
    "fd 1\n# a comment": "starts with a semicolon",
    "repeat 4 (fd 9 rt 90)": "Round brackets can't hold a list of instructions",
    "repeat 4 {fd 9}": "Use square brackets",
    "simulate": "The form is: simulate ticks\n  For example: simulate 50",
    "print right.eye.sees": 'For example: right.eye.sees "light',
    "lesson 9": "elsie --lesson 9",
    "print number": "Did you mean numberp?",
    "print 2 * rt 90": "An operator stands between two values",
    "repeat 12 * repcount [fd 9]": "repcount counts only inside the brackets",
    "repeat 12 [10 * repcount rt 90]": "to move by it, forward",
    "repeat 8 [... rt 45]": "only marks a gap",
    "to twig fd 9 end fd twig": "twig draws, and gives no value. Either give fd an input",
    "to f :n (:n - 1) * 2 end print f 2": "put output in front of the whole thing",
    "until [xcor > 1 and ycor > 1] [fd 1]": "The word and comes before both of its tests",
    "print xcor > 1 or ycor > 1": "The word or comes before both of its tests",
    'make "n 5 print [:n - 2] * 180': "For a number, use round ones: (:n - 2)",
    "fd [100]": "use round ones: (100)",
    "for ever [fd 1]": "Did you mean forever?",
    "change x by 80": "Turn it with right or left, then say: forward 80",
    'make "x 1 change x by 80': 'make "x :x + 80',
    "rt 1 degree": "Leave out the word degree",
    "back left 30": "Only to turn, leave out back",
    "again": "at the prompt, on a line by itself",
    "to box :100 end": "An input is a name",
    "repeat 4\nfd 100": "starting on this same line",
    "elsie --lessons": "Leave Logo first, with bye",
    "to box: size\nfd 1\nend\nbox": "in the first line goes after the space: to box :size",
    'setpc "light blue"': '"lightblue, 4',
    "rt random 1 to 9": "Keep the rest of the line",
    "emd": "Did you mean end?",
    "triangle 60": "start with: to triangle :size",
    "repeat until [xcor > 9] [fd 1]": "Leave out the word repeat, and start with until",
    'if left.eye.sees "light = "true [fd 1]': 'in parentheses: (left.eye.sees "light) = ...',
    "fd random": "The form is: random limit\n",
    "fd :1e3": "A number needs no colon",
    "repeat [fd 9] 4": "The form is: repeat number [instructions]",
    "setpos [10, 20]": "not commas",
    "fd 1O0": "a letter in place of a 0",
    "setpc tomato": "^^^\n  If you mean the word itself",
    "for i 1 3 [print :i]": "for [i 1 10]",
    "for [i = 1 to 3] [print :i]": "doesn't like [i = 1 to 3]",
    "for [:i 1 3] [print :i]": "leave out its colon",
    "fd100": "fd 100",
    'make "n 1 fd:n': "fd :n",
    "100fd": "100 fd",
    "setxy 10, 20": "not commas",
    'make "size 5 make "allowgetset "false print size': ":size",
    "to f :size forward siez end f 1": "Did you mean :size?",
    "setpencolor tomato": '"tomato',
    "x = 5": 'make "x',
    'make "x 1 :x = 5': 'make "x',
    "make :x 5": '"x',
    'make "x" 5 print :x': 'write "x, not "x"',
    'forward "10"': 'write "10, not "10"',
    'make "n 5 forward "n': ":n",
    "print 'hi'": '"hello',
    "print :heading": "no colon",
    "to f forward :size end f": "to f :size",
    "square\nto square fd 1 end": "further down, at line 2",
    "to f :n\n:n * 2\nend\nprint f 1": "output",
    "to f :n if :n > 0 [output 1] end print f 0": "without reaching an output",
    "to f :n if :n = 0 [output 1] f :n - 1 end print f 2": "what to do with 1",
    "setxy 10 right 90": "setxy x y",
    "setxy 10 - 20": "negative",
    "print 1 2": "(print ...)",
    "to f :n f :n -1 end f 9": ":n - 1",
    "to f :n if :n = 0.5 [stop] f :n - 1 fd 1 end f 9": "never reaches its stop",
    "repeat 360 / 7 [fd 1]": "round",
    "if 1 < 2 then [fd 1]": "Leave out the word then. It is just: if test",
    "if 1 < 2 [fd 1] else [bk 1]": "ifelse",
    "change :angle by 15": 'make "angle :angle + 15',
    "set side to 70": 'make "side 70',
    "repeat 8 [\nrepeat 4 [fd 80 rt 90\nrt 45\n]": "each needs a ] of its own",
    "point towards light": "right or left, and then how many degrees",
    "point [1 2]": "Logo in French",
    "360 ÷ 9": "To divide, write /",
    "to box size:\nfd size\nend\nbox 5": "A colon goes before a name, not after it. Write :size in",
    "to box :size\nfd :size\nend\nbox": "put a value in place of each input",
    "to f :a :b\nf :a - 5\nend\nf 1 2": "given only 1. Keep what you have",
    "// a comment": "semicolon",
    "end": "end closes a to",
    'to "square\nend': "no quote",
    "to f\nrepeat 4 [fd 1\nend": "Missing ]",
    "print (1 + 2": "Missing )",
    "fd 1]": "Unexpected ]",
    "print item 4 [a b]": "from 1 to 2",
    'show map "frist [[a]]': "Did you mean first?",
    "show map [print ?] [1]": "print didn't output to map",
    'show filter [? + 1] [1]': "filter doesn't like 2",
    "print ?": "template",
    "if 1 == 1 [fd 1]": "one =",
    "if 1 != 2 [fd 1]": "<>",
    "? forward 100": "This ? is Logo's prompt",
    "> forward 100": "This > is Logo's prompt",
    "repeat 4 times [fd 9]": "Leave out the word times",
    "rt 90 degrees": "Leave out the word degrees",
    "fd 2 times 3": "To multiply, write *",
    "repeat 2 [fd 10 x repcount]": "To multiply, write *",
    "print 7 mod 3": "mod comes before both numbers",
    'ifelse left.eye.sees "light and right.eye.sees "light [fd 1] [rt 1]': "and comes before both",
    "while 1 = 2 or 1 = 3 or 1 = 4 [fd 1]": "or comes before both",
    "to f :size\nif :size < 5 stop\nfd 9\nend\nf 99": "between [ and ], as in: if ... [stop]",
    "to f :n\nif :n < 5 output 1\nend\nprint f 9": "if ... [output ...]",
    "to spiral :size :angle\nspiral :size - 5\nend\nspiral 9 9": "^\n  The form is: spiral :size :angle",
    "to house fd 1 end\nsave house": 'save needs a name with a quote before it: "house',
    "to box :size fd :size end\nedit box": 'edit needs a name with a quote before it: "box',
    "help forward": 'quote before it: "forward',
    "set pen color orange": "Did you mean setpencolor?",
    "fd 0,7": "with a point: 0.7",
    "fd 1,000": "no comma: 1000",
    "setpos [1,5 2]": "with a point: 1.5",
    "setxy 10,20 fd 9": "not commas",
    'addlight [9 9] if intensity.left "light > 2 [rt 1]': '(intensity.left "light) > ...',
    'make "l [a b] if count :l * 2 > 3 [rt 1]': "(count :l) * ...",
    'windowcreate "main "w': "windowcreate is a word of FMSLogo.\n  Elsie has no dialog boxes",
    "perspective": "two dimensions only",
    "av 100": "French (--language fr) or",
    "print 2 ^": "between two values",
    "print 7 % 3": "remainder",
    "if 1 > 2 and 2 < 3 [fd 1]": "before both",
    "print : x": "no space",
    'print " hello': '"hello',
    "for [i 1 3] print :i": "between [ and ]",
    "repeat 4 (fd 10 rt 90)": "between [ and ]",
    "to area(:w, :h)\nend": "only spaces",
    "to draw square\nfd 1\nend\ndraw square": "one word",
    "up 50": "Turn it to face up, and then say: forward 50",
    "to f :size fd: size end f 1": "name after it: fd :size",
    "if smell = weaker [rt 1]": '^\n  If you mean the word itself, put a quote before it: "weaker',
    'print left eye sees "light': "Did you mean left.eye.sees?",
    "to f :size fd third :size end f 1": "start with: to third",
    "print double 21": "start with: to double",
    "rt random 1 to 360": "(random 1 360)",
    "rt random 1 360": "(random ...)",
    "print 360 \\ 9": "To divide, write /",
    "print 360 : 9": "To divide, write /",
    "if 5 over 3 [fd 1]": '"more than", write >',
    "it 90": "Did you mean lt or rt?",
    "rd 90": "If it is no slip, it may be Logo in German",
    "if 4 is under 5 [fd 1]": '< for "is under"',
    "to curl :angle\nfd :size\nend\ncurl 5": "no :size in this procedure's first line, which is: to curl :angle",
    "forward ten": "Write a number in figures",
    "to box :size\nfd :size\nend\nbox :size": "To run box, give it a value in place of :size",
    "go to the food": "To move the turtle",
    'print left.eye.sees "light"': '^\n  Put no quote at the end of a word: write "light,',
    'to house end\npo "house"': 'write "house, not "house"',
    "move 70 steps": "forward 70. For the other way: back 70",
    "turn around 180": "right 180, or left 180",
    "define square": "as in: to square",
    'setpencolor to "red': "Leave out the word to",
    "say 40": "write print in place",
    "if left.eye.sees [fd 3]": "needs to be told what to sense",
    "if left.eye.sees [fd 3] rt 5": "^\n  left.eye.sees needs to be told what to sense",
    "print apple": 'put a quote before it: "apple',
    "gd 100": "Did you mean fd?",
    "ft 100": "Did you mean fd or lt or rt?",
    "It 90": "Did you mean lt?",
    "fd :50": "A number needs no colon",
    "repeat 4 [fd ;size rt 90]": "Did you mean a colon?",
    "to box 50\nend": "An input is a name",
    "I dont get it": "I understand only Logo",
    'ifelse and left.eye.sees "light [fd 3] [lt 5]': "For just one, leave that word out",
    "to curl\nif 1 < 2 [end]\nend\ncurl": "To leave a procedure early, use stop",
    "repeat :sides [fd 9]": "this line belongs between to and end",
    "ifelse left.eye.sees [fd 3] [lt 5]": "needs to be told what to sense",
    "ifelse and left.eye.sees right.eye.sees [fd 3] [lt 5]": 'as in: left.eye.sees "light',
    "ifelse left.eye.sees and right.eye.sees [fd 3] [lt 5]": 'as in: left.eye.sees "light',
    "if and left.eye.sees right.eye.sees [fd 3] lt 5": 'as in: left.eye.sees "light',
}


def test_cure():
    def check(program, cure):
        for switch in ({}, NO_INLINING):
            contains(fails(program, env=switch), cure)
    for program, cure in CURES.items():
        yield program, lambda p=program, c=cure: check(p, c)


def test_check_takes_a_list_after_an_unknown_word_as_its_input():
    for program in ('if among "a [red green blue] [fd 1]', "foreach sorted [red green blue] [print ?]",
                    "repeat size.of [red green blue] [fd 1]", "say [red green blue]", "if among [tic tac] [fd 1]"):
        assert fails(program, "--check").count("-e:1:") == 1, program


def test_check_reports_every_typo_of_very_many():
    message = fails("".join(f"foward {n}\n" for n in range(1000)), "--check")
    assert message.count("I don't know how to foward") == 1000
    contains(message, "Did you mean forward?", "-e:1000:1:")


def test_the_library_is_absent_from_messages():
    message = fails('to f foreach [1] [pop "missing] end\nf')
    contains(message, "-e:1:19: missing has no value", "in f, called at line 2")
    assert "library" not in message and "in foreach" not in message


def test_a_programs_own_error_is_placed_at_its_call():
    contains(fails('to half :n\n(throw "error [not even])\nend\nprint half 3'), "-e:4:7: not even")


def test_escape_codes_in_a_message_are_shown_not_obeyed():
    message = fails('run (list word "a char 27) ; \x1b[2J')
    assert "\x1b" not in message
    contains(message, "a␛")
