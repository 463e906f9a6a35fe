"""How the cost of the language's work grows with its size."""

from measure import tenfold, tenfold_memory


def list_work(count: int) -> str:
    return f'repeat 5 [ignore reduce "sum filter [? > 9] map [? * 2] iseq 1 {count}]'


def source(count: int) -> str:
    return "".join(f'to p{n} :a\n  output :a + {n}\nend\nmake "x p{n} 1\n' for n in range(count))


def accented_word(count: int) -> str:
    return f'make "w "é repeat {count} [make "w word :w "é] repeat count :w [ignore item repcount :w]'


def properties(count: int) -> str:
    return f'repeat {count} [pprop "p list repcount 0 1] repeat {count} [remprop "p list repcount 0]'


def typos(count: int) -> str:
    return "".join(f'to p{n} :a\n  foward :a pp{n} :b{n}\nend\n' for n in range(count))


ROWS = [
    tenfold("typos under --check", typos, 4000, "--check", status=1),
    tenfold("members for remdup", lambda n: f"repeat 10 [ignore remdup iseq 1 {n}]", 20_000),
    tenfold("points for remdup", lambda n: f"repeat 10 [ignore remdup map [list ? 0] iseq 1 {n}]", 10_000),
    tenfold("accented letters for item", accented_word, 100_000),
    tenfold("letters put in front of a word", lambda n: f'make "w "a repeat {n} [make "w word "a :w]', 500_000),
    tenfold("members for backquote", lambda n: f"ignore ` iseq 1 {n}", 20_000),
    tenfold("properties, put and removed", properties, 50_000),
    tenfold("list length", list_work, 200_000),
    tenfold_memory("list length", list_work, 200_000),
    tenfold("source", source, 20_000),
    tenfold_memory("source", source, 20_000),
]
