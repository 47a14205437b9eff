"""Finds formulas for sizes. A column holds the value of one size in each of several calls."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from warpproof.drafts.suite_text import unused

Column = tuple[int, ...]

_LETTERS = "MNKLPQRT"
_RATIOS = (2, 3, 4, 8)
_MAX_NAMES = 8


class Varies(Exception):
    """No formula covers all the calls, so they are to be parted by these values."""

    def __init__(self, values: Iterable[object]) -> None:
        self.values = list(values)


def constant(column: Column) -> str:
    if len(set(column)) > 1:
        raise Varies(column)
    return str(column[0])


def factor(formula: str) -> str:
    return f"({formula})" if "+" in formula or "/" in formula else formula


def times(*columns: Column) -> Column:
    return tuple(map(math.prod, zip(*columns, strict=True)))


class Sizes:
    """Names for columns. Sizes that were always equal get one name, which keeps a draft within what was tested."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.names: dict[str, Column] = {}
        self.formulas: dict[Column, str] = {}
        self._taken = set(taken)

    def add(self, column: Column, wanted: str | None = None) -> str:
        name = wanted or next(
            (letter for letter in _LETTERS if letter not in self._taken), unused("D", self._taken, "")
        )
        self._taken.add(name)
        self.names[name], self.formulas[column] = column, name
        return name

    def fresh(self, stem: str) -> str:
        return unused(stem, self._taken, "")

    def _products(self) -> Iterator[tuple[Column, str]]:
        for count in (2, 3, 4):
            for names in combinations(list(self.names)[:_MAX_NAMES], count):
                yield times(*(self.names[name] for name in names)), "*".join(names)
        yield from ((times(column, column), f"{name}*{name}") for name, column in self.names.items())

    def known(self, column: Column, products: bool = True) -> str | None:
        found = self.formulas.get(column)
        return found or next((text for each, text in self._products() if products and each == column), None)

    def related(self, column: Column, is_table: bool) -> str | None:
        """In a single call anything is a multiple of something, so a ratio must hold as the size varies."""
        varies = len(set(column)) > 1
        for name, other in self.names.items():
            pairs = list(zip(column, other, strict=True))
            if (varies or is_table) and all(a == b + 1 for a, b in pairs):
                return f"{name}+1"
            for ratio in _RATIOS if varies else ():
                if all(a == ratio * b for a, b in pairs):
                    return f"{ratio}*{name}"
                if all(ratio * a == b for a, b in pairs):
                    return f"{name}//{ratio}"
            if all(a in (1, b) for a, b in pairs) and any(a > 1 for a, _ in pairs):
                raise Varies(a == b for a, b in pairs)  # Some calls broadcast.
        return None

    def grid(self, column: Column, blocks: Iterable[int]) -> tuple[str, list[tuple[str, Column, int]]] | None:
        """A formula for a number of programs, and each size that it divides into blocks."""
        whole = [(each, factor(text)) for each, text in (*self.formulas.items(), *self._products())]
        parts: list[tuple[Column, str, list[tuple[str, Column, int]]]] = [(each, text, []) for each, text in whole]
        parts[len(self.formulas) : len(self.formulas)] = [
            (tuple(-(-size // block) for size in each), f"cdiv({text}, {block})", [(text, each, block)])
            for (each, text), block in product(whole, blocks)
        ]
        for each, text, tiled in parts:
            if each == column:
                return text, tiled
        for (a, first, tiled), (b, second, more) in combinations(parts, 2):
            if times(a, b) == column and max(a) > 1 and max(b) > 1:
                return f"{first} * {second}", tiled + more
        return None
