"""Asks Z3 for a small input on which a goal is false. It is only a candidate until it has been replayed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations, islice

from warpproof.goals.smt import Session, numeral
from warpproof.goals.term import Term, lit, subterms, var
from warpproof.prove import poly
from warpproof.prove.atoms import Atoms
from warpproof.prove.instances import Quantified
from warpproof.prove.quote import poly_term, spelled_out
from warpproof.refute.execute import Contents, Program

_STEPS = 400_000
_SMALL_STEPS = 60_000
_TINY = 8
_PAIRS = 15
_SHAPES = 3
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
        self._wraps = wraps
        self._facts = Session(deadline)
        self._facts.require(*(self._facts.truth(fact) for fact in facts if not _lanes(fact)))
        for name in self._inputs:
            self._facts.declare(name)
        for position, read in enumerate(self._reads):
            session.require(f"(= {session.declare(f'offset{position}')} {session.number(read.args[0])})")
        for buffer, width in self._widths.items():
            free = [f"({session.declare(f'cell{buffer}', 1)} {offset})" for offset in self._offsets(buffer)]
            for value in [*free, session.declare(f"rest{buffer}")]:
                session.require(f"(<= (- {2 ** (width - 1)}) {value} {2 ** (width - 1) - 1})")
            session.require(f"(<= 0 {session.declare(f'slope{buffer}')} 1)")
            session.require(f"(<= {session.number(sizes[buffer])} {_LARGEST_TABLE})")
        session.require(*map(session.truth, _likely_instances(self._quantified, self._reads)))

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

    def search(self, *also: str, general: bool = True) -> Candidate | None:
        """Z3 is erratic on products of unknowns, so most tries leave just one or two inputs free."""
        for conditions, steps in self._tries(general):
            if candidate := self._find([*also, *conditions], steps):
                return self._shrink(candidate, also)
        return None

    def _tries(self, general: bool) -> Iterator[tuple[list[str], int]]:
        if not self._wraps and general:
            short = [f"(<= {self.session.number(self._sizes[buffer])} {_FREE_ELEMENTS})" for buffer in self._widths]
            yield [*self._at_most([_TINY] * len(self._inputs)), *short], _STEPS
        bases = self._bases
        for count in (1, 2) if general else (1,):
            for base in bases[: 3 - count]:
                for free in islice(combinations(range(len(base)), count), _PAIRS):
                    yield self._pinned(base, free), _SMALL_STEPS
        if not self._wraps and general:
            yield self._at_most([2**10] * len(self._inputs)), _STEPS
        yield [], _STEPS if general else _SMALL_STEPS

    @cached_property
    def _bases(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(filter(None, map(self._least_inputs, (1, 2)))))

    def _least_inputs(self, floor: int) -> tuple[int, ...] | None:
        """Inputs that the facts allow, each as near to `floor` as the earlier ones let it be."""
        session = self._facts
        settled: list[str] = []
        values: list[int] = []
        for name in self._inputs:
            ranges = [
                (floor, floor),
                *((floor, floor + 2**bits) for bits in (0, 2, 4, 6, 8, 12, 16, 63)),
                (-(2**63), floor),
            ]
            if not any(session.check(_SMALL_STEPS, *settled, f"(<= {numeral(a)} {name} {b})") for a, b in ranges):
                return None
            values += session.values([name])
            settled.append(f"(= {name} {numeral(values[-1])})")
        return tuple(values)

    def _at_most(self, limits: Sequence[int]) -> list[str]:
        return [f"(<= (- {abs(x)}) {name} {abs(x)})" for name, x in zip(self._inputs, limits, strict=True)]

    def _pinned(self, values: Sequence[int], free: Sequence[int] = ()) -> list[str]:
        return [f"(= {name} {numeral(values[index])})" for index, name in enumerate(self._inputs) if index not in free]

    def _find(self, also: Sequence[str], steps: int) -> Candidate | None:
        for _ in range(_SHAPES):
            if not self.session.check(steps, *also):
                return None
            inputs = self.session.values(self._inputs)
            for _ in range(_REFINEMENTS):
                tables = {buffer: self._table(buffer) for buffer in self._widths}
                broken = [instance for fact in self._quantified if (instance := self._broken(fact, inputs, tables))]
                if not broken:
                    return self._candidate(inputs, tables)
                self.session.require(*map(self.session.truth, broken))
                if not self.session.check(steps, *also, *self._pinned(inputs)):
                    break
        return None

    def _shrink(self, candidate: Candidate, also: Sequence[str]) -> Candidate:
        """Lowers each input in turn as far as it goes, without raising another."""
        for index, name in enumerate(self._inputs):
            if abs(candidate.inputs[index]) > 1:
                unit = f"(<= 0 {name} 1)"
                candidate = self._find([*also, *self._at_most(candidate.inputs), unit], _SMALL_STEPS) or candidate
        for index, name in enumerate(self._inputs):
            low, is_first = 2, True
            while low < (high := abs(candidate.inputs[index])):
                trial = high - 1 if is_first else (low + high - 1) // 2
                lower = [*also, *self._pinned(candidate.inputs, [index]), f"(<= (- {trial}) {name} {trial})"]
                smaller = self._find(lower, _SMALL_STEPS)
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


def _likely_instances(facts: Sequence[Term], reads: Sequence[Term]) -> Iterator[Term]:
    """At the first few elements, and at those that are read."""
    atoms = Atoms()
    elements = [atoms[number] for read in reads for number in poly.atoms_of(atoms.polynomial(read))]
    for fact in facts:
        lanes = _lanes(fact)
        choices = [dict.fromkeys(lanes, lit(first)) for first in range(4)]
        for element in elements:
            for values in Quantified(fact, atoms).instances(element, elements):
                choices.append({lane: poly_term(values[lane.params[0]], spelled_out(atoms)) for lane in lanes})
        yield from (fact.replace(partial(_replaced, choice)) for choice in choices)


def _replaced(values: dict[Term, Term], part: Term) -> Term:
    return values.get(part, part)
