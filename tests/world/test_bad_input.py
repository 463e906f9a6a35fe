"""Misspellings, bad maps and huge numbers."""

from harness import contains, equal, fails, prints

MISTAKES = {
    'print scent "fod': ["kind fod", "Did you mean food?"],
    'wire "wal "same 1 print "wired simulate 1': ["kind wal", "Did you mean wall?", "tick 0"],
    'hatch 1 "bird [steer "cohere "brid] simulate 1': ["Did you mean bird?", "bird.1"],
    'hatch 1 "bird [] ask "birds [fd 1]': ["Did you mean bird?"],
    'hatch 1 "bird [] print alivep "brid.1': ["Did you mean bird?"],
    'steer "seek "food.9 simulate 1': ["no turtle called food.9"],
    'steer "seak [0 0]': ["Did you mean seek?"],
    'wire "light "crosed 1': ["route crosed", "Did you mean crossed?"],
    'wire "light "up 1': ["same, crossed or both"],
    'behave "hungry [[1 1]] unbehave "hungy': ["Did you mean hungry?"],
    'setfalloff "light "liner': ["Did you mean linear?"],
    'setshape "brid': ["Did you mean bird?"],
    'seteye "lfet [0 1 2 3]': ["Did you mean left?"],
    'setpencolor "purpel': ["Did you mean purple?"],
    'sensor "frontwall ["true] rule [not frontwal] []': ["symbol frontwal", "Did you mean frontwall?"],
    'own "energy 1 setenergi 2': ["Did you mean setenergy?"],
    'own "x 1': ["setx is a primitive"],
    'vehicle "5': ["type 5", "4b"],
    'print distance "food': ["no food"],
    'face "wall': ["no wall"],
    'cruise 1 1 steer "seek [0 0]': ["both steer and"],
    'sensor "s [3] think': ["sensor s output 3"],
    '(wire "light "same 1 ["big]) simulate 1': ["curve output big"],
    "die": ["can't die"],
    'hatch 1e9 "ant []': ["limit is 2,000,000"],
    'forever [wire "light "same 1]': ["limit is 1,000"],
    "forward 1e300": ["1e50"],
    "forever [forward 1e50]": ["limit is 1e50"],
    "setworld 1e300 1e-300": ["1e50"],
    "setworld 1e9 1e9 show findpath [0 0] [9 9]": ["4,096"],
    "setmap [... ..]": ["row 2"],
    "setmap [#] scatter": ["no free place"],
    'loadmap "nowhere.map': ["nowhere.map", "no such file"],
}


def test_mistake():
    for program, parts in MISTAKES.items():
        yield program, lambda p=program, want=parts: contains(fails(p), *want)


def test_a_kind_with_no_members_is_no_error_to_sums():
    equal(prints('(show scent "food intensity "light left.eye.sees "light touchingp "food '
                 'nearest "food signal.left "wall)'), "0 0 false false [] 0\n")


def test_huge_moves_end():
    equal(prints("wrap forward 1e15 + 1 print ycor right 33 forward 1e15 arc 1e300 1e40 arc2 1e15 9e9"), "1\n")


def test_no_way_is_an_empty_list():
    for start, goal in ("1 0", "0 0"), ("0 0", "1 0"), ("0 0", "2 0"), ("0 0", "9 9"):
        equal(prints(f"setmap [.#.] show findpath cell {start} cell {goal}"), "[]\n")
    equal(prints("connect [0 0] [0 9] connect [50 0] [50 9] show findroute [0 0] [50 0]"), "[]\n")


def test_with_no_map_a_path_goes_round_walls():
    equal(prints("addwall [-22 22] [22 22] print pathlength findpath [5 5] [5 35]")[:6], "84.142")


ROOM = "type octile\nheight 3\nwidth 4\nmap\n.@..\n.@T.\n....\n"
AS_SAVED = {
    "clean": ROOM.encode(),
    "CRLF": ROOM.replace("\n", "\r\n").encode(),
    "CR": ROOM.replace("\n", "\r").encode(),
    "BOM": ROOM.encode("utf-8-sig"),
    "UTF-16": ROOM.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": ("\n" + ROOM + "\n \n\n").encode(),
    "trailing spaces": ROOM.replace("\n", "  \n").encode(),
    "no last newline": ROOM.rstrip().encode(),
    "bare rows": " █  \n ██ \n ...\n".encode(),
    "bare rows with trailing spaces": b".#.. \n.##. \n.... \n",
    "Windows-1252": ".§..\n.§§.\n....\n".encode("cp1252"),
}


def load(folder, content):
    (folder / "room.map").write_bytes(content)
    return '(loadmap "room.map 1) (show cell 0 0 pathlength findpath cell 0 0 cell 2 0)'


def test_map_as_saved():
    for name, content in AS_SAVED.items():
        yield name, lambda folder, c=content: equal(prints(load(folder, c), folder=folder), "[-1.5 1] 8\n")


BAD_MAPS = {
    "wrong header": (ROOM.replace("width", "wdith"), "line 3"),
    "ragged": (ROOM.replace(".@T.", ".@T"), "line 6"),
    "too large": (ROOM.replace("height 3", "height 5000"), "line 2"),
    "too wide": ("." * 4097, "4096"),
}


def test_bad_map():
    for name, (text, part) in BAD_MAPS.items():
        yield name, lambda folder, t=text, p=part: contains(fails(load(folder, t.encode()), folder=folder), "room.map", p)
