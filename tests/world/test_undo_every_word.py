"""`undo` against every word for the turtles and the world, taken from the list of words.

Each word's example is typed with the word's own use on a line to itself. Before that line comes a
marker, a change that can be seen. After it comes `undo`. If the word changed something, all must be
as it was and the marker still there. If it only asked a question, the marker must be gone.
"""

import re

from harness import elsie, equal, prints

TOPICS = ["moving", "the pen", "colours", "shapes", "the screen", "many turtles", "senses", "time", "vehicles",
          "steering", "walls and maps", "rules", "fields"]

# Reporters whose answers leave a trace, and other words that change nothing in their examples.
TRACES = {"smell", "findpath", "findroute"}
NO_CHANGE = {"fullscreen", "window", "setpace", ".worldhash", "explain"}

SHOWS = ("print", "show", "ignore")


def declarations():
    listing = prints("foreach .declarations [foreach ? [type ? type char 9] type char 30]")
    return [word.split("\t")[:5] for word in listing.split("\x1e")[:-1] if word.split("\t")[1] in TOPICS]


def split_at(example, names, commands):
    """The instructions before the first that uses the word, and that one."""
    tokens, depth, starts = re.findall(r'"?\|[^|]*\||[][()]|[^][()\s]+', example.partition(" ; =>")[0]), 0, [0]
    for at, token in enumerate(tokens):
        head = tokens[at + 1] if token == "(" else token
        if depth == 0 and (head in SHOWS or (head in commands and tokens[at - 1] not in SHOWS)):
            starts.append(at)
        depth += (token in "[(") - (token in "])")
    use = next(at for at, token in enumerate(tokens) if token in names)
    start, end = max(at for at in starts if at <= use), min(at for at in starts + [len(tokens)] if at > use)
    return " ".join(tokens[:start]), " ".join(tokens[start:end])


def check_topic(topic, words):
    reporters = [names.split()[0] for names, _, usage, help, _ in words if help.startswith("Outputs") and " " not in usage]
    state = f'(show "state gather "any [(list {" ".join(sorted(set(reporters) - TRACES - {"pace"}))})])'
    commands = {"repeat",
                *(name for names, _, _, help, _ in words if not help.startswith("Outputs") for name in names.split())}
    lines, expected = [], {}
    for names, _, _, _, example in (word for word in words if word[1] == topic):
        name = names.split()[0]
        before, use = split_at(example, names.split(), commands)
        is_question = use.lstrip("( ").split()[0] in SHOWS
        expected[name] = name in TRACES or not (is_question or name in NO_CHANGE)
        lines += ["clearworld setturtle 0", before, 'hatch 0 "marker []',
                  state, '(setfalloff "marker "linear 2)', use, "undo", 'print []',
                  '(show "marker falloff "marker)', state]
    done = elsie("-i", stdin="\n".join(lines) + "\n")
    states = [line for line in done.stdout.splitlines() if line.startswith("state ")]
    markers = [line for line in done.stdout.splitlines() if line.startswith("marker ")]
    equal((len(markers), len(states), done.stderr), (len(expected), 2 * len(expected), ""))
    equal([name for name, before, after in zip(expected, states[::2], states[1::2]) if before != after], [])
    equal([name for name, marker in zip(expected, markers) if (marker == "marker [linear 2]") != expected[name]], [])


def test_every_word():
    words = declarations()
    for topic in TOPICS:
        yield topic.replace(" ", "_"), lambda topic=topic: check_topic(topic, words)


def is_a_step(setup, line):
    done = elsie("-i", stdin=f"{setup}\nforward 10\n{line}\nundo\nprint ycor\n")
    return {"10": True, "0": False}[done.stdout.split()[-1]]


def test_replacing_a_hidden_thing_with_its_like_is_a_step():
    for setup, line in (("connect [0 0] [9 9]", "(connect [0 0] [9 9] 50)"),
                        ('steer "follow [[0 0] [9 9]]', 'steer "follow [[0 0] [9 8]]'),
                        ('symbol "a "true rule [a] [a]', "rule [a] [not a]"),
                        ("setmap [.. ..]", "setmap [.. .#]"),
                        ('field "heat 0 setheat 1', "setheat 2"),
                        ('own "age 0', 'own "age 1'),
                        ("", "ignore ask 3 [who]")):
        assert is_a_step(setup, line), line


def test_a_mistake_or_a_setting_that_is_already_so_is_not_a_step():
    setup = 'hatch 40 "ant [steer "follow [[0 0] [9 9]] symbol "a "true rule [a] [a] think] field "heat 0 setheat 1'
    for line in ('forward "far', 'setpencolor "blurple', "pendown", "setradius 5", 'ask "ant.1 [explain]',
                 'ask "ant [ignore neighbors "ant 9 ignore who ignore signal.left "ant]'):
        assert not is_a_step(setup, line), line
