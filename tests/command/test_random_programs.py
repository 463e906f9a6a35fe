"""Random programs do the same whether or not they are inlined, and at any depth of calls.

Depth matters since tail calls reuse frames only beyond a certain one.
"""

import random

from harness import COLLECT_ALWAYS, NO_INLINING, equal, prints

PROCEDURES = 5


class Writer:
    """Writes procedures c0, r0, c1, r1... that call only later ones, or themselves with less fuel."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.place, self.reports = 0, False

    def pick(self, depth, leaves, branches):
        form = self.chance.choice(leaves if depth <= 0 else leaves + branches * 2)
        parts = {"v": lambda: self.chance.choice("abc"), "n": lambda: str(self.chance.randrange(4)),
                 "e": lambda: self.value(depth - 1), "t": lambda: self.test(depth - 1),
                 "s": lambda: self.statements(depth - 1), "x": self.leaving,
                 "p": lambda: str(self.chance.randint(self.place + 1, PROCEDURES))}
        return "".join(parts[part[0]]() + part[1:] if index else part for index, part in enumerate(form.split("$")))

    def value(self, depth):
        return self.pick(depth, ["$n", ":$v", "repcount", ":$v"], [
            "($e + $e)", "($e - $e)", "(remainder $e * $e 97)", "(r$p $n $e)", "(ifelse $t [$e] [$e])",
            "(run [$e])", "(first map [? + $e] [1 2])", "(invoke [[$v] $e] $e)", '(catch "k [$e])',
            "(int sqrt abs $e)", "(cond [[[$t] $e] [[$t] $e] [else $e]])"])

    def test(self, depth):
        return self.pick(depth, ["(:$v < $n)", "(:$v = :$v)"],
                         ["($e > $e)", "(not $t)", "(and $t $t)", "(or [$t] [$t])", "(or $t $t)", "(and $t [$t])",
                          "(or $t $t [$t])", '(and "TRUE first [[$t]])'])

    def leaving(self):
        return f"output {self.value(1)}" if self.reports else "stop"

    def statements(self, depth):
        return " ".join(self.pick(depth, ['(type :a "/ :b "/ :c ".)', 'make "$v $e', 'localmake "$v $e'], [
            "c$p $n $e", "if $t [$s]", "ifelse $t [$s] [$s]", "repeat $n [$s]", "for [$v 1 $n] [$s]",
            "foreach [1 2] [$s]", "if $t [$x]", 'catch "j [$s if $t [throw "j] $s]', "run [$s]",
            "test $t iftrue [$s]", 'trace "nothing', "do.until [$s] [1 = 1]", "cond [[[$t] $s] [[$t] $x]]"])
            for _ in range(self.chance.randint(1, 2)))

    def procedure(self, place, reports):
        self.place, self.reports = place, reports
        name = f"{'r' if reports else 'c'}{place}"
        last = f"{name} :fuel - 1 {self.value(1)}" if self.chance.random() < 0.5 else f"{name[0]}{place + 1} 1 :b"
        ending = self.chance.choice(["output $", "output run [$]", 'if "true [output $]'] if reports
                                    else ["$", "run [$]", 'if "true [$ stop]'])
        return (f"to {name} :fuel :{self.chance.choice('abc')}\nif :fuel < 1 [{self.leaving()}]\n"
                f"{self.statements(2)}\n{ending.replace('$', last)}\nend\n")

    def program(self):
        return ("".join(self.procedure(place, reports) for place in range(PROCEDURES) for reports in (False, True))
                + f"to c{PROCEDURES} :fuel :a\ntype :a\nend\nto r{PROCEDURES} :fuel :b\noutput :b + :c\nend\n")


DRIVER = """
to main make "a 1 make "b 2 make "c 3 c0 2 5 print r1 2 6 (print :a :b :c repcount) end
to deep :depth ifelse :depth = 0 [main] [deep :depth - 1] ignore 0 end
"""


def test_they_agree():
    def check(seed):
        program = Writer(seed).program() + DRIVER
        plain = prints(program + "main")
        equal(prints(program + "main", env=NO_INLINING), plain)
        equal(prints(program + "deep 40", env=COLLECT_ALWAYS if len(plain) < 3000 else {}), plain)
        equal(prints(program + "launch [deep 40] (simulate)", env=NO_INLINING), plain)
    for seed in range(25):
        yield str(seed), lambda s=seed: check(s)
