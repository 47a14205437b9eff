"""Reads terms as polynomials and formulas, as `Check/Cert/Atom.lean` does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from warpproof.goals.arithmetic import apply_binary
from warpproof.goals.term import Term
from warpproof.prove import poly
from warpproof.prove.derivation import Fact, Form, stated
from warpproof.prove.poly import Poly

_SERIAL_BITS = 24
_LANE_RANK = 1 << 30


@dataclass(eq=False)
class Atom:
    """Numbers rise in the order in which a program defines things: inputs, what follows from inputs alone, program
    ids, registers, lanes. An atom is bounded in terms of smaller ones, so the search removes the largest first."""

    number: int
    op: str
    params: tuple[Any, ...]
    first: Poly
    second: Poly
    condition: Form | None
    symbol: object
    """Equal for atoms that are the same function of their arguments."""
    arguments: set[int] = field(default_factory=set)

    @property
    def is_leaf(self) -> bool:
        return self.op in ("input", "lane", "pattern") or (self.op == "sym" and not self.first)


def varies(number: int) -> bool:
    """Whether the atom depends on the program, and not just on the inputs."""
    return number >> _SERIAL_BITS > 1


Reading = tuple[Poly | Form, frozenset[int]]
"""The value, and every atom that Lean looks up on the way to it."""


class Atoms:
    def __init__(self) -> None:
        self._by_number: dict[int, Atom] = {}
        self._by_key: dict[object, Atom] = {}
        self._readings: dict[Term, Reading] = {}
        self.remainders: set[int] = set()
        """The `mod` atoms that some goal mentions."""

    def __getitem__(self, number: int) -> Atom:
        return self._by_number[number]

    def intern(
        self, op: str, params: tuple[Any, ...], first: Poly, second: Poly, condition: Form | None = None
    ) -> Atom:
        symbol = (op, params, condition and condition.key())
        key = (symbol, poly.key(first), poly.key(second))
        if key not in self._by_key:
            if op == "mod":
                self.intern("div", (), first, second)
            arguments = poly.atoms_of(first) | poly.atoms_of(second) | (condition.atoms() if condition else set())
            own = {"input": 0, "lane": _LANE_RANK, "pattern": 2 * _LANE_RANK, "sym": 2}.get(op, 1)
            own += params[0] if op in ("lane", "sym") else 0
            rank = max(own, max(arguments, default=0) >> _SERIAL_BITS)
            number = rank << _SERIAL_BITS | len(self._by_key)
            atom = Atom(number, op, params, first, second, condition, symbol, arguments)
            self._by_key[key] = self._by_number[number] = atom
        return self._by_key[key]

    def state(self, term: Term, rule: str, *args: Any, values: Sequence[Poly] | None = None) -> Fact:
        """A leaf of a derivation. Its last argument is the atoms that it needs in the table."""
        value, touched = self.read(term, values)
        return stated(_form(value), rule, *args, touched)

    def read(self, term: Term, values: Sequence[Poly] | None = None) -> Reading:
        """With `values`, the lanes stand for them."""
        return self._read(term, values, self._readings if values is None else {})

    def polynomial(self, term: Term, values: Sequence[Poly] | None = None) -> Poly:
        return self._poly(self.read(term, values)[0], set())

    def closure(self, numbers: set[int] | frozenset[int]) -> set[int]:
        found = set(numbers)
        stack = list(found)
        while stack:
            fresh = self[stack.pop()].arguments - found
            found |= fresh
            stack += fresh
        return found

    def _poly(self, value: Poly | Form, touched: set[int]) -> Poly:
        if not isinstance(value, Form):
            return value
        number = self.intern("ite", (), poly.ONE, {}, value).number
        touched.add(number)
        return poly.atom(number)

    def _read(self, term: Term, values: Sequence[Poly] | None, done: dict[Term, Reading]) -> Reading:
        if term not in done:
            touched: set[int] = set()
            operands = []
            for arg in term.args:
                operand, below = self._read(arg, values, done)
                operands.append(operand)
                touched |= below
            if term.op == "lane" and values is not None:
                value: Poly | Form = values[term.params[0]]
                touched |= poly.atoms_of(values[term.params[0]])
            else:
                value = self._combine(term, operands, touched)
            if term.op == "mod" and values is None:
                self.remainders |= poly.atoms_of(self._poly(value, touched))
            done[term] = value, frozenset(touched)
        return done[term]

    def _combine(self, term: Term, operands: list[Poly | Form], touched: set[int]) -> Poly | Form:
        op, params = term.op, term.params
        if op == "lit":
            return poly.const(params[0])
        if op == "not":
            return _form(operands[0]).negate()
        if op == "and" or op == "or":
            return Form("and" if op == "and" else "or", {}, (_form(operands[0]), _form(operands[1])))
        condition = _form(operands.pop(0)) if op == "ite" else None
        zero: Poly = {}
        a, b, *_ = [*(self._poly(operand, touched) for operand in operands), zero, zero]
        match op:
            case "add":
                return poly.add(a, b)
            case "sub":
                return poly.sub(a, b)
            case "mul":
                return poly.mul(a, b)
            case "le":
                return Form("nonneg", poly.sub(b, a))
            case "eq":
                return Form("zero", poly.sub(a, b))
            case "div" | "mod" | "min" | "max" | "machine":
                x, y = poly.constant(a), poly.constant(b)
                if x is not None and y is not None:
                    return poly.const(apply_binary(op, params, x, y))
        number = self.intern(op, params[:1] if op == "wrap" else params, a, b, condition).number
        touched.add(number)
        return poly.atom(number)


def _form(value: Poly | Form) -> Form:
    return value if isinstance(value, Form) else Form("nonzero", value)
