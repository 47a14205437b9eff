"""Asks Z3 for a small input on which a goal is false. It is only a candidate until it has been replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from warpproof.goals.smt import Session, numeral
from warpproof.goals.term import Term, lit, subterms, var
from warpproof.refute.execute import Contents, Program

_STEPS = 400_000
_SHRINK_STEPS = 60_000
_FREE_ELEMENTS = 12
_REFINEMENTS = 40
_LARGEST_TABLE = 2**21


@dataclass(frozen=True)
class Candidate:
    inputs: tuple[int, ...]
    contents: dict[int, Contents]
    """By buffer, for the integer tensors that the goal or the facts mention."""
    programs: tuple[Program, ...]
    wrapped: tuple[int, ...]
    """The registers whose values wrap."""

    def element(self, buffer: int, offset: int) -> int:
        return int(self.contents.get(buffer, Contents())[offset])


def _lanes(term: Term) -> list[Term]:
    return [part for part in subterms([term]) if part.op == "lane"]


class Finder:
    """Models of `facts` and `conditions`; `sizes` are those of the buffers.

    A tensor has free values at its first elements and at those that the conditions read, and is constant or counts
    up elsewhere. An instance of a quantified fact is added whenever a model breaks it.
    """

    def __init__(
        self,
        inputs: int,
        sizes: Sequence[Term],
        facts: Sequence[Term],
        conditions: Sequence[Term],
        *,
        programs: int,
        wraps: bool,
        deadline: float,
    ) -> None:
        self._sizes, self._programs, self._deadline = sizes, programs, deadline
        self._quantified = [fact for fact in facts if _lanes(fact)]
        ground = [*(fact for fact in facts if not _lanes(fact)), *conditions]
        self._parts = list(subterms(ground))
        self._widths = {part.params[0]: part.params[1] for part in subterms([*facts, *ground]) if part.op == "mem"}
        self._reads = [part for part in self._parts if part.op == "mem"]
        self.session = session = Session(deadline, wraps, self._element)
        self._inputs = [session.number(Term("input", (index,))) for index in range(inputs)]
        session.require(*map(session.truth, ground))
        for position, read in enumerate(self._reads):
            session.require(f"(= {session.declare(f'offset{position}')} {session.number(read.args[0])})")
        for buffer, width in self._widths.items():
            free = [f"({session.declare(f'cell{buffer}', 1)} {offset})" for offset in self._offsets(buffer)]
            for value in [*free, session.declare(f"rest{buffer}")]:
                session.require(f"(<= (- {2 ** (width - 1)}) {value} {2 ** (width - 1) - 1})")
            session.require(f"(<= 0 {session.declare(f'slope{buffer}')} 1)")
            session.require(f"(<= {session.number(sizes[buffer])} {_LARGEST_TABLE})")

    def _offsets(self, buffer: int) -> list[str]:
        reads = [f"offset{position}" for position, read in enumerate(self._reads) if read.params[0] == buffer]
        return [*map(str, range(_FREE_ELEMENTS)), *map(self.session.declare, reads)]

    def _element(self, term: Term, offset: str) -> str:
        declare, buffer = self.session.declare, term.params[0]
        cell = declare(f"cell{buffer}", 1)
        if term in self._reads:
            return f"({cell} {offset})"
        others = " ".join(f"(= o {other})" for other in self._offsets(buffer)[_FREE_ELEMENTS:])
        rest = f"(+ {declare(f'rest{buffer}')} (ite (= {declare(f'slope{buffer}')} 1) o 0))"
        return f"(let ((o {offset})) (ite (or (<= 0 o {_FREE_ELEMENTS - 1}) {others}) ({cell} o) {rest}))"

    def within(self, cap: int) -> list[str]:
        return [f"(<= (- {cap}) {name} {cap})" for name in self._inputs]

    def find(self, *also: str, steps: int = _STEPS) -> Candidate | None:
        for _ in range(_REFINEMENTS):
            if not self.session.check(steps, *also):
                return None
            inputs = self.session.values(self._inputs)
            tables = {buffer: self._table(buffer) for buffer in self._widths}
            broken = [instance for fact in self._quantified if (instance := self._broken(fact, inputs, tables))]
            if not broken:
                return self._candidate(inputs, tables)
            self.session.require(*map(self.session.truth, broken))
        return None

    def shrink(self, candidate: Candidate, *also: str) -> Candidate:
        """Lowers each input in turn as far as it goes, without raising another."""
        for index, name in enumerate(self._inputs):
            low, is_first = 0, True
            while low < (high := abs(candidate.inputs[index])):
                # Most dimensions can be 1, so that is tried before halving.
                trial = min(1, high - 1) if is_first else (low + high - 1) // 2
                kept = [f"(<= (- {abs(v)}) {n} {abs(v)})" for n, v in zip(self._inputs, candidate.inputs, strict=True)]
                smaller = self.find(*also, *kept, f"(<= (- {trial}) {name} {trial})", steps=_SHRINK_STEPS)
                candidate, low, is_first = smaller or candidate, low if smaller else trial + 1, False
        return candidate

    def _table(self, buffer: int) -> tuple[dict[int, int], int, int]:
        """The free elements, then the value at offset 0 and the slope of the others."""
        offsets = self._offsets(buffer)
        cells = zip(*map(self.session.values, (offsets, [f"(cell{buffer} {o})" for o in offsets])), strict=True)
        rest, slope = self.session.values([f"rest{buffer}", f"slope{buffer}"])
        return dict(cells), rest, slope

    def _broken(
        self, fact: Term, inputs: Sequence[int], tables: dict[int, tuple[dict[int, int], int, int]]
    ) -> Term | None:
        def element(term: Term, offset: str) -> str:
            cells, rest, slope = tables[term.params[0]]
            text = f"(+ {numeral(rest)} (* {slope} o))"
            for position, value in cells.items():
                text = f"(ite (= o {numeral(position)}) {numeral(value)} {text})"
            return f"(let ((o {offset})) {text})"

        session = Session(self._deadline, element=element)
        concrete = fact.replace(lambda part: lit(inputs[part.params[0]]) if part.op == "input" else part)
        answer = session.check(10 * _STEPS, f"(not {session.truth(concrete)})")
        if not answer:
            return None if answer is False else lit(0)
        lanes = _lanes(fact)
        values = dict(zip(lanes, map(lit, session.values([session.number(lane) for lane in lanes])), strict=True))
        return fact.replace(partial(_replaced, values))

    def _candidate(self, inputs: list[int], tables: dict[int, tuple[dict[int, int], int, int]]) -> Candidate:
        session = self.session
        contents = {}
        for buffer, (cells, rest, slope) in tables.items():
            (size,) = session.values([session.number(self._sizes[buffer])])
            counting = {offset: rest + offset for offset in range(size)} if slope else {}
            contents[buffer] = Contents(rest, counting | {o: value for o, value in cells.items() if 0 <= o < size})
        ids = session.values([session.number(var(symbol)) for symbol in range(3 * self._programs)])
        step = self._programs
        programs = tuple((ids[side], ids[step + side], ids[2 * step + side]) for side in range(step))
        wraps = [part for part in self._parts if part.op == "wrap"]
        operands = session.values([session.number(part.args[0]) for part in wraps])
        overflowing = [w for w, x in zip(wraps, operands, strict=True) if not -1 <= x >> (w.params[0] - 1) <= 0]
        return Candidate(tuple(inputs), contents, programs, tuple(part.params[1] for part in overflowing))


def _replaced(values: dict[Term, Term], part: Term) -> Term:
    return values.get(part, part)
