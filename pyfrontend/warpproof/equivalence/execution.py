"""What Lean's executor finds in one launch: `Check/Equivalence/Plan.lean`, as the oracle prints it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from warpproof.algebra.formula import Formula, RealGoal, read_table
from warpproof.goals.term import Term


@dataclass(frozen=True)
class IntegerGoal:
    hyps: tuple[Term, ...]
    claim: Term


@dataclass(frozen=True)
class Duty:
    """`reason` is one of the executor's (unsupported, plain, determined, carried, trips, order), or a launch's."""

    reason: str
    reg: int
    goal: IntegerGoal | RealGoal
    what: str = ""
    """What is unsupported."""
    again: bool = False
    """Whether a carried value is that after one more trip."""


@dataclass(frozen=True)
class Site:
    """`hyps` leave out that the program lies in the grid."""

    reg: int
    kind: Literal["load", "store", "add"]
    shape: tuple[int, ...]
    trips: tuple[Term, ...]
    hyps: tuple[Term, ...]
    buffer: int
    offset: Term
    value: Formula


@dataclass(frozen=True)
class Value:
    kind: Literal["nothing", "int", "bool", "ptr"]
    term: Term | None
    """An integer before it wraps, a condition, or a pointer's offset."""
    buffer: int
    real: Formula


@dataclass(frozen=True)
class Parameter:
    reg: int
    shape: tuple[int, ...]
    elem: Literal["int", "float", "ptr"]
    first: Value
    again: Value
    """After a trip, given the hint's account of the loop's head."""


@dataclass(frozen=True)
class Loop:
    id: int
    counter: int
    """The symbol that counts its trips."""
    params: tuple[Parameter, ...]
    test: Term | None


@dataclass(frozen=True)
class Execution:
    duties: tuple[Duty, ...]
    sites: tuple[Site, ...]
    loops: tuple[Loop, ...]
    """Each before those inside it and those after it."""
    unknown: Mapping[int, str]
    """The registers of which nothing is known, and what made them."""
    grid: tuple[Term, ...]
    """The hypotheses that the program lies in the grid."""


class Reader:
    """Of one answer of the oracle."""

    def __init__(self, answer: Any) -> None:
        self.term: Mapping[int, Term]
        self.formula: Callable[[int], Formula]
        self.term, self.formula = read_table(answer["terms"])

    def terms(self, rows: Any) -> tuple[Term, ...]:
        return tuple([self.term[row] for row in rows])

    def _optional(self, row: int | None) -> Term | None:
        return None if row is None else self.term[row]

    def duty(self, row: Any) -> Duty:
        found, hyps = row["goal"], self.terms(row["goal"]["hyps"])
        goal: IntegerGoal | RealGoal
        if "claim" in found:
            goal = IntegerGoal(hyps, self.term[found["claim"]])
        else:
            goal = RealGoal(hyps, self.formula(found["wanted"]), self.formula(found["actual"]))
        return Duty(row["reason"], row["reg"], goal, row.get("what", ""), row.get("again", False))

    def _site(self, row: Any) -> Site:
        trips, hyps = self.terms(row["trips"]), self.terms(row["hyps"])
        offset, value = self.term[row["offset"]], self.formula(row["value"])
        return Site(row["reg"], row["kind"], tuple(row["shape"]), trips, hyps, row["buffer"], offset, value)

    def _value(self, row: Any) -> Value:
        return Value(row["kind"], self._optional(row["term"]), row["buffer"], self.formula(row["real"]))

    def _loop(self, row: Any) -> Loop:
        params = tuple(
            Parameter(param["reg"], tuple(param["shape"]), param["elem"], self._value(first), self._value(again))
            for param, first, again in zip(row["params"], row["first"], row["again"], strict=True)
        )
        return Loop(row["id"], row["counter"], params, self._optional(row["test"]))

    def execution(self, row: Any) -> Execution:
        return Execution(
            tuple(map(self.duty, row["duties"])),
            tuple(map(self._site, row["sites"])),
            tuple(map(self._loop, row["loops"])),
            {each["reg"]: each["what"] for each in row["unknown"]},
            self.terms(row["grid"]),
        )
