"""How the cost of the language's work grows with its size."""

from measure import tenfold, tenfold_memory


def list_work(count: int) -> str:
    return f'repeat 5 [ignore reduce "sum filter [? > 9] map [? * 2] iseq 1 {count}]'


def source(count: int) -> str:
    return "".join(f'to p{n} :a\n  output :a + {n}\nend\nmake "x p{n} 1\n' for n in range(count))


ROWS = [
    tenfold("list length", list_work, 200_000),
    tenfold_memory("list length", list_work, 200_000),
    tenfold("source", source, 20_000),
    tenfold_memory("source", source, 20_000),
]
