"""What a guide sees of a step: its structure and its relation to the case, and never a name."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from warpproof.neural.case import KINDS, Case, Step
from warpproof.prove import poly
from warpproof.prove.atoms import varies
from warpproof.prove.poly import Poly


class Features(NamedTuple):
    kind: int
    """A position in `KINDS`."""
    terms: float
    degree: float
    """Less that of the aims, which are the denied claim and the assumptions of the case."""
    new_monomials: float
    violated: float
    """Whether the relaxation's point fails it."""
    violation: float
    cancels_aim: float
    """Products that it has with the sign opposite to an aim's."""
    repeats_aim: float
    cancels_largest: float
    bounds_free: float
    """Monomials that it bounds on a side on which nothing does."""
    wrong_products: float
    """The share of its products whose value at the point is not the product of their atoms' values."""
    unknown_products: float
    share_in_aim: float
    share_curved: float
    share_varying: float
    share_leaves: float
    share_remainders: float
    has_latest: float
    """Whether it has the aims' largest atom."""
    symmetry: float
    """For a split, whether its atoms have equal or opposite coefficients in an equation."""
    narrow: float
    """For a split, whether its second case leaves one value."""
    is_guard: float
    shorter_factor: float
    longer_factor: float
    tight_factors: float
    aim_factors: float
    derived_factors: float
    monomial_factors: float
    upper_factors: float
    products_taken: float
    violated_steps: float
    aims: float


Guide = Callable[[Sequence[Features]], list[float]]
"""Scores steps; a softmax makes the scores probabilities."""


def describe(case: Case, steps: Sequence[Step]) -> list[Features]:
    atoms, point, signs = case.context.atoms, case.relaxation.point(), case.signs
    aims = [*case.aims, *case.equations[: 1 if not case.aims else 0]]
    aimed = {(m, c > 0) for aim in aims for m, c in aim.poly.items() if len(m) > 1}
    aimed |= {(m, sign) for equation in case.equations for m in equation.poly if len(m) > 1 for sign in (True, False)}
    aim_atoms = {number for fact in (*aims, *case.equations) for number in fact.atoms()}
    largest, latest = max((m for m, _ in aimed), default=()), max(aim_atoms, default=0)
    degree = max((len(m) for m, _ in aimed), default=1)
    wrong = {m for m in signs if len(m) > 1 and point.get(m, 0) != math.prod(point.get((n,), 0) for n in m)}
    aim_keys, derived = {poly.key(aim.poly) for aim in aims}, set(case.products)

    def value(p: Poly) -> float:
        return sum(coefficient * point.get(monomial, 0) for monomial, coefficient in p.items())

    def is_symmetric(numbers: set[int]) -> bool:
        return len(numbers) == 2 and any(
            len({tuple(sorted(map(abs, poly.cofactor(equation.poly, n).values()))) for n in numbers}) == 1
            for equation in case.equations
            if numbers <= equation.atoms()
        )

    def of(step: Step) -> Features:
        p = case.context.value(next(step.fact.polys())) if step.branches else step.fact.poly
        numbers, products = poly.atoms_of(p), [(m, c > 0) for m, c in p.items() if len(m) > 1]
        shortfall = 0 if step.branches else abs(value(p)) if step.kind == "multiple" else max(0, -value(p))
        count, lengths = len(numbers) or 1, [len(factor.poly) for factor in step.factors] or [0]
        is_bound = step.branches and len(numbers) == 1
        return Features(
            kind=KINDS.index(step.kind),
            terms=len(p),
            degree=poly.degree(p) - degree,
            new_monomials=sum(monomial not in signs for monomial in p),
            violated=shortfall > 1e-9,
            violation=min(math.log1p(shortfall), 6),
            cancels_aim=sum((monomial, not sign) in aimed for monomial, sign in products),
            repeats_aim=sum(product in aimed for product in products),
            cancels_largest=largest in p and (largest, p[largest] < 0) in aimed,
            bounds_free=sum(m in signs and sign not in signs[m] for m, sign in products),
            wrong_products=sum(monomial in wrong for monomial, _ in products) / (len(products) or 1),
            unknown_products=sum((m, True) not in aimed and (m, False) not in aimed for m, _ in products),
            share_in_aim=len(numbers & aim_atoms) / count,
            share_curved=len(numbers & case.curved) / count,
            share_varying=sum(map(varies, numbers)) / count,
            share_leaves=sum(atoms[number].is_leaf for number in numbers) / count,
            share_remainders=sum(atoms[number].op == "mod" for number in numbers) / count,
            has_latest=latest in numbers,
            symmetry=step.branches and is_symmetric(numbers),
            narrow=is_bound and case.context.known.prove(poly.neg(p)) is not None,
            is_guard=bool(step.choice and step.choice.is_guard),
            shorter_factor=min(lengths),
            longer_factor=max(lengths),
            tight_factors=sum(abs(value(factor.poly)) < 1e-9 for factor in step.factors),
            aim_factors=sum(poly.key(factor.poly) in aim_keys for factor in step.factors),
            derived_factors=sum(factor in derived for factor in step.factors),
            monomial_factors=lengths.count(1),
            upper_factors=sum(factor.poly[max(factor.poly)] < 0 for factor in step.factors),
            products_taken=math.log1p(len(case.products)),
            violated_steps=0,
            aims=len(case.aims),
        )

    described = [of(step) for step in steps]
    violated = math.log1p(sum(each.violated and not each.new_monomials for each in described))
    return [each._replace(violated_steps=violated) for each in described]


def heuristic(steps: Sequence[Features]) -> list[float]:
    """Products that cut off the point and bring in little that is new; then splits near the aim."""

    def score(step: Features) -> float:
        kind = KINDS[step.kind]
        if kind in ("product", "multiple"):
            gain = 4 * step.violated + 0.5 * min(step.cancels_aim, 2) + 0.5 * step.bounds_free
            return gain - 2 * step.new_monomials - 0.1 * step.terms
        worth = {"choice": 2.0, "digit": 1.0, "order": 0.5, "least": -0.5, "fraction": 0.0, "division": -1.5}[kind]
        return worth + step.share_in_aim + step.symmetry + 2 * step.narrow - 0.5 * step.is_guard

    return [score(step) for step in steps]
