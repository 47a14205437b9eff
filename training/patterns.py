"""Goals generated from ways in which kernels compute an index, which patterns.txt lists. Each is true."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from problems import Problem
from warpproof.goals.term import Term, apply, less, lit, var


@dataclass(frozen=True)
class Pattern:
    """Capitals are sizes, and each is at least 1. Small letters belong to one program."""

    family: str
    given: str
    index: str
    size: str
    owners: str
    """Equal indices imply equal values of these."""
    fixed: str
    """The sizes that may be constants."""


_TABLE = Path(__file__).with_name("patterns.txt").read_text().splitlines()[1:]
PATTERNS = [Pattern(*(cell.strip() for cell in line.split("|"))) for line in _TABLE]
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"}
_CONSTANTS = (2, 3, 4, 8, 16, 64)


def read(text: str, side: int = 0) -> Term:
    """`side` tells the two programs of a race apart."""

    def term(tree: ast.expr) -> Term:
        match tree:
            case ast.Constant(value):
                return lit(value)
            case ast.Name(name):
                return Term("input", (ord(name),)) if name.isupper() else var(2 * _rank(name) + side)
            case ast.BinOp(left, op, right):
                return apply(_OPERATORS[type(op)], term(left), term(right))
            case ast.Call(ast.Name("cdiv"), [a, b]):
                return apply("div", apply("sub", apply("add", term(a), term(b)), lit(1)), term(b))
            case ast.Call(ast.Name(name), operands):
                return apply(name, *map(term, operands))
            case ast.Compare(left, [op], [right]):
                a, b = term(left), term(right)
                return {ast.Lt: less(a, b), ast.LtE: apply("le", a, b), ast.Eq: apply("eq", a, b)}[type(op)]
            case ast.Compare(left, [op, *ops], [middle, *others]):
                return apply("and", term(ast.Compare(left, [op], [middle])), term(ast.Compare(middle, ops, others)))
        raise ValueError(ast.unparse(tree))

    return term(ast.parse(text, mode="eval").body)


def _rank(name: str) -> int:
    """As in a kernel: program ids, then loop counters, then lanes."""
    return "bphoikjc".index(name)


def _dressed(pattern: Pattern, random: Random) -> Pattern:
    """Within a batch, or with a row of elements at each index, and with some sizes constant."""
    given, index, size, owners = pattern.given, f"({pattern.index})", f"({pattern.size})", pattern.owners
    if random.random() < 0.4:
        given, index, size = f"0 <= b < B; {given}", f"(b * {size} + {index})", f"B * {size}"
        owners += "b" * bool(owners)
    if random.random() < 0.4:
        given, index, size = f"{given}; 0 <= c < C", f"{index} * C + c", f"{size} * C"
    constants = {name: random.choice(_CONSTANTS) for name in pattern.fixed + "C" if random.random() < 0.35}
    texts = (re.sub("[A-Z]", lambda name: str(constants.get(name[0], name[0])), text) for text in (given, index, size))
    return Pattern(pattern.family, *texts, owners, "")


def _problems(pattern: Pattern) -> Iterator[Problem]:
    sizes = sorted(set(re.findall("[A-Z]", pattern.given + pattern.index + pattern.size)))
    conditions = pattern.given.split("; ")
    shared = [text for text in conditions if not re.search(r"\b[a-z]\b", text)]
    facts = tuple(map(read, [*(f"1 <= {name}" for name in sizes), *shared]))
    one, other = ([read(text, side) for text in reversed(conditions) if text not in shared] for side in (0, 1))
    yield Problem(pattern.family, facts, tuple(one), read(f"0 <= {pattern.index} < {pattern.size}"))
    if pattern.owners:
        meet = apply("eq", read(pattern.index), read(pattern.index, 1))
        claim, *rest = (apply("eq", read(name), read(name, 1)) for name in pattern.owners)
        for same in rest:
            claim = apply("and", same, claim)
        yield Problem(pattern.family, facts, (meet, *one, *other), claim)


def generate(variants: int, seed: int) -> list[Problem]:
    random = Random(seed)
    dressed = (_dressed(pattern, random) for pattern in PATTERNS for _ in range(variants))
    return list(dict.fromkeys(problem for pattern in dressed for problem in _problems(pattern)))
