"""How to see that a word's example worked, for each example that has no `; =>` to say so."""

from harness import contains, equal, prints


def then(more, want, before="", typed=""):
    """Running `more` after the example prints this."""
    def check(example, folder):
        equal(prints(f"{before}\n{example}\n{more}", folder=folder, stdin=typed).split(), want.split())
    return check


def ink(want, *points):
    """The colours at those points."""
    return then(" ".join(f"show inkat [{point}]" for point in points), want)


def writes(name, want, before="", more=""):
    def check(example, folder):
        prints(f"{before}\n{example}\n{more}", folder=folder)
        contains((folder / name).read_text(errors="replace"), want)
    return check


def shows(part, more=""):
    """The picture, or a chart that is printed, is different without this part of the example."""
    def look(program, folder):
        printed = prints(f"{program}\n{more}", "--seed", 1, "--size", 120, "-o", "a.png", folder=folder)
        return printed, (folder / "a.png").read_bytes()

    def check(example, folder):
        assert look(example, folder) != look(example.replace(part, ""), folder)
    return check


def says(*parts):
    return lambda example, folder: contains(prints(example), *parts)


def always(test, more=""):
    """Whatever the seed, what the example prints passes the test, and it is not always the same."""
    def check(example, folder):
        seen = set(prints(f"repeat 60 [home {example} {more}]", "--seed", 1).split())
        assert len(seen) > 1 and all(map(test, seen)), seen
    return check


def edits(want, unwanted=None, more=""):
    """With cat for the editor, it prints the text to be edited."""
    def check(example, folder):
        example = example.replace('"true', '"cat').replace('"nano', '"cat')
        printed = prints(f'to square fd 1 end make "size 5 pprop "cat "legs 4\n{example}\n{more}', folder=folder)
        assert want in printed and not (unwanted and unwanted in printed), printed
    return check


def loads_from_that_folder(example, folder):
    (folder / "programs").mkdir()
    (folder / "programs/hi").write_text("print 7")
    then('cslsload "hi', "7")(example, folder)


# Only a live view, a loudspeaker or the memory in use would show what these do.
UNOBSERVABLE = {"fullscreen", "gc", "setpace", "tone"}

EFFECTS = {
    "arc": ink("0 []", "35.4 35.4", "-50 0"),
    "caption": shows("caption [0 -70] [a circle]"),
    "circle": ink("0 0 []", "50 0", "0 -50", "0 0"),
    "circle2": ink("0 []", "80 0", "90 0"),
    "clearplot": writes("p.csv", "series,x,y\nb,1,1\n", more='plot "b 1 exportplot "p.csv'),
    "cleartext": then("show cursor", "abc[0 0]", before='type "abc'),
    "connect": then("show findroute [0 0] [80 50]", "[[0 0] [0 50] [80 50]]"),
    "cslsload": then('openwrite "hi setwrite "hi print [print 7] close "hi cslsload "hi', "7"),
    "edall": edits('Make "size 5'),
    "edit": edits("to square", "size"),
    "editfile": edits("to square"),
    "edn": edits('Make "size 5', "square"),
    "edns": edits('Make "size 5', "square"),
    "edpl": edits("legs", "square"),
    "edpls": edits("legs", "square"),
    "edps": edits("to square", "size"),
    "ellipse": ink("0 0 []", "80 0", "0 40", "0 80"),
    "eofp": then("", "a b", typed="a\nb\n"),
    "epspict": writes("circle.eps", "%!PS-Adobe"),
    "explain": says("Rule 1 fired: rule [wet] [not out]", "[wet out]"),
    "export": writes("circle.svg", "<path"),
    "exportplot": writes("root.svg", "<path"),
    "fill": ink("gold []", "20 20", "70 0"),
    "filled": ink("gold", "3 90"),
    "help": says("forward", "steps"),
    "histogram": shows('histogram "height map [normal 150 8] iseq 1 200 showplot'),
    "ignore": then("", ""),
    "jitter": then("print heading = 0", "false"),
    "keyp": then("", "a", typed="a"),
    "label": shows("label [Hello, world]"),
    "loadpict": ink("0", "50 0"),
    "nodribble": then('print 1 openread "log setread "log print eofp', "1 true"),
    "openappend": writes("log", "old\nmore\n", before='openwrite "log setwrite "log print "old close "log'),
    "pendown": ink("[] 0", "0 10", "0 30"),
    "penerase": ink("0 []", "0 25", "0 75"),
    "penreverse": ink("[]", "0 50"),
    "pick": always(lambda word: word in ("heads", "tails")),
    "plot": writes("p.csv", "square,10,100", more='exportplot "p.csv'),
    "plotlabels": shows('plotlabels [A falling stone] "seconds "metres', more='plot "a 1 plot "a 2 showplot'),
    "plotstyle": shows('plotstyle "throw "mean'),
    "rand": always(lambda heading: not 10 < float(heading) < 350, more="print heading"),
    "random": always(lambda number: 1 <= int(number) <= 6),
    "readchar": then("print ycor", "10", typed="f"),
    "readchars": then("print :code", "abcd", typed="abcdef"),
    "readkey": then("print ycor", "10", typed="\033[A"),
    "readlist": then("show :name", "What is your name? [Ada [L]]", typed="Ada [L]\n"),
    "readrawline": then("print :line", "a\\b|", typed="a\\b|\n"),
    "readword": then("print :guess + 1", "Your guess? 8", typed="7\n"),
    "repeat": ink("0 0 []", "0 50", "100 50", "50 50"),
    "savepict": then('clean loadpict "circle.pict show inkat [50 0]', "0"),
    "savesession": writes("today.logo", "rerandom"),
    "scatter": then('print count remdup map [ask ? [pos]] every "ant', "20"),
    "setcslsloc": loads_from_that_folder,
    "setcursor": then("show cursor", "[10 2]"),
    "seteditor": edits("to square", "size", more='edit "square'),
    "setfloodcolor": ink("gold 0", "20 20", "50.2 0"),
    "setlabelheight": then("print last labelsize", "40"),
    "setpalette": then("show palette 20 show inkat [0 50]", "[100 50 0] 20"),
    "setpencolor": ink("tomato", "0 50"),
    "setscrunch": then("show scrunch", "[2 1]"),
    "setshape": then('print ask "rock.1 [shape]', "dot"),
    "setview": shows("setview [-100 -100 100 100]"),
    "showfield": shows('showfield "heat "red'),
    "showplot": shows("showplot"),
    "to": ink("0 []", "100 50", "50 50"),
    "vehicle": then('print touchingp "light', "true"),
    "wire": then("print heading > 0 print heading < 180", "true true"),
}
