"""Conditions on polynomials, in a normal form."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from warpproof.inputs.polynomial import CACHED, Atom, Polynomial, from_expr, polynomial
from warpproof.spec import expr
from warpproof.spec.expr import Cond


@dataclass(frozen=True)
class AtMost:
    """`term` is primitive, as it is in `Equal`."""

    term: Polynomial
    value: int


@dataclass(frozen=True)
class Equal:
    term: Polynomial
    value: int


@dataclass(frozen=True)
class Not:
    part: "AtMost | Equal | All"


@dataclass(frozen=True)
class All:
    parts: tuple["Formula", ...]


Formula: TypeAlias = bool | AtMost | Equal | Not | All


@lru_cache(maxsize=CACHED)
def at_most(left: Polynomial | int, right: Polynomial | int) -> Formula:
    difference = polynomial(left) - right
    if difference.constant is not None:
        return difference.constant <= 0
    scale, term = difference.primitive
    if scale < 0:
        return negate(at_most(term, (difference.offset - 1) // -scale))
    value = -difference.offset // scale
    atom = term.atom
    if atom is not None and atom.kind == "div" and (divisor := atom.operands[1].constant):
        return at_most(atom.operands[0], (value + 1) * divisor - 1)
    return AtMost(term, value)


def less(left: Polynomial | int, right: Polynomial | int) -> Formula:
    return negate(at_most(right, left))


@lru_cache(maxsize=CACHED)
def equal(left: Polynomial | int, right: Polynomial | int) -> Formula:
    difference = polynomial(left) - right
    if difference.constant is not None:
        return difference.constant == 0
    scale, term = difference.primitive
    return difference.offset % scale == 0 and Equal(term, -difference.offset // scale)


def negate(formula: Formula) -> Formula:
    if isinstance(formula, bool):
        return not formula
    return formula.part if isinstance(formula, Not) else Not(formula)


def all_of(formulas: Iterable[Formula]) -> Formula:
    parts: dict[Formula, None] = {}
    for formula in formulas:
        if formula is False:
            return False
        if formula is not True:
            parts.update(dict.fromkeys(formula.parts if isinstance(formula, All) else (formula,)))
    return All(tuple(parts)) if len(parts) > 1 else next(iter(parts), True)


def any_of(formulas: Iterable[Formula]) -> Formula:
    return negate(all_of(map(negate, formulas)))


def atoms(formula: Formula) -> Iterator[Atom]:
    match formula:
        case AtMost(term) | Equal(term):
            yield from term.atoms()
        case Not(part):
            yield from atoms(part)
        case All(parts):
            for inner in parts:
                yield from atoms(inner)


def to_cond(formula: Formula) -> Cond:
    match formula:
        case AtMost(term, value) | Equal(term, value):
            left, right = term.sides()
            build = expr.le if isinstance(formula, AtMost) else expr.eq
            return build(left.expr, (right + value).expr)
        case Not(part):
            return expr.not_(to_cond(part))
        case All(parts):
            return expr.all_([to_cond(inner) for inner in parts])
    return expr.TRUE if formula else expr.not_(expr.TRUE)


def from_cond(cond: Cond) -> Formula:
    parts = expr.children(cond)
    match cond.head:
        case "Cond.le":
            return at_most(*map(from_expr, parts))
        case "Cond.eq":
            return equal(*map(from_expr, parts))
        case "Cond.not":
            return negate(from_cond(parts[0]))
    return (all_of if cond.head == "Cond.and" else any_of)(map(from_cond, parts))
