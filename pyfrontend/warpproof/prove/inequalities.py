"""Fourier-Motzkin elimination in which a coefficient may be a polynomial of known sign.

Each inequality is filed as a bound on its largest atom. To refute one, cancel its largest atom against such a
bound, and go on with what is left.
"""

from collections.abc import Iterator
from math import inf

from warpproof.prove import derivation, poly
from warpproof.prove.derivation import Fact, Form, tighten
from warpproof.prove.poly import Key, Monomial, Poly
from warpproof.prove.samples import Samples

_STEPS_PER_REFUTATION = 150
_BOUNDS_PER_SIDE = 12
_GENERATIONS = 2
_PROJECTED_TERMS = 7


class Bound:
    """`fact` bounds `atom`, whose coefficient in it is `slope.poly` or its negation."""

    __slots__ = ("fact", "atom", "slope", "generation", "shape", "atoms", "is_constant")

    def __init__(self, fact: Fact, atom: int, slope: Fact, generation: int) -> None:
        self.fact, self.atom, self.slope, self.generation = fact, atom, slope, generation
        self.shape = {monomial: coefficient for monomial, coefficient in fact.poly.items() if monomial}
        self.atoms = poly.atoms_of(fact.poly)
        self.is_constant = len(self.shape) == 1 and (atom,) in self.shape


class Inequalities:
    def __init__(self) -> None:
        self.absurd: Fact | None = None
        self.equations: list[Fact] = []
        """Found as two opposite bounds; the owner takes them."""
        self._bounds: dict[tuple[int, bool], tuple[Bound, ...]] = {}
        """By atom, and whether they are upper bounds."""
        self._lowest: dict[int, Fact] = {}
        self._highest: dict[int, Fact] = {}
        self._nonneg: dict[Key, Fact] = {}
        self._unrefuted: set[Key] = set()
        self._samples = Samples(self._bounds_on)
        self._steps = 0
        self._depth = 0

    def copy(self) -> "Inequalities":
        twin = Inequalities()
        twin.absurd, twin.equations = self.absurd, list(self.equations)
        twin._bounds, twin._nonneg = dict(self._bounds), dict(self._nonneg)
        twin._lowest, twin._highest = dict(self._lowest), dict(self._highest)
        twin._samples = self._samples.copy(twin._bounds_on)
        return twin

    def _bounds_on(self, atom: int) -> list[Poly]:
        return [bound.fact.poly for side in (False, True) for bound in self._bounds.get((atom, side), ())]

    def add(self, fact: Fact, generation: int = 0, if_new: bool = False) -> None:
        """`generation` counts the combinations of two non-constant bounds that led to the fact. With `if_new`, one
        that follows from the others is left out."""
        if self.absurd:
            return
        fact = tighten(fact)
        if fact.is_absurd:
            self.absurd = fact
        if poly.constant(fact.poly) is not None or self._extreme(fact.poly, highest=False) >= 0:
            return
        atom = max(fact.poly)[0]
        coefficient = poly.cofactor(fact.poly, atom)
        signed = self._sign(coefficient)
        if signed is None:
            return
        is_constant = len(fact.poly) - (() in fact.poly) == 1 and (atom,) in fact.poly
        if if_new and not is_constant and self.prove(fact.poly):
            return
        is_lower, slope = signed
        if generation == 0 or len(fact.poly) <= 4:
            for sharper in self._rounded(fact, slope):
                self.add(sharper, generation)
                if self.absurd or self.prove(fact.poly):
                    return
        bound = Bound(fact, atom, slope, generation)
        if self._file(bound, is_upper=not is_lower):
            for opposite in self._bounds.get((atom, is_lower), ()):
                self._project(bound, opposite)

    def remove(self, atom: int) -> list[tuple[Fact, int]]:
        """Takes out what mentions the atom, with its generation."""
        removed: list[Bound] = []
        for side, bounds in self._bounds.items():
            if side[0] >= atom and any(atom in bound.atoms for bound in bounds):
                removed += [bound for bound in bounds if atom in bound.atoms]
                self._bounds[side] = tuple(bound for bound in bounds if atom not in bound.atoms)
        self._samples.forget(atom)
        removed.sort(key=lambda bound: (bound.atom, not bound.is_constant, bound.generation))
        return [(bound.fact, bound.generation) for bound in removed]

    def primary(self) -> list[Fact]:
        """The bounds that are not just a sum of two others."""
        bounds = (bound for side in self._bounds.values() for bound in side)
        return [bound.fact for bound in bounds if bound.generation == 0]

    def neighbours(self, atom: int) -> set[int]:
        """The atoms in the bounds of this one."""
        return {n for side in (False, True) for bound in self._bounds.get((atom, side), ()) for n in bound.atoms}

    def range(self, p: Poly) -> tuple[float, float]:
        """What the constant bounds allow."""
        return self._extreme(p, highest=False), self._extreme(p, highest=True)

    def prove(self, p: Poly) -> Fact | None:
        """That `p` is at least 0."""
        if direct := self._termwise(p):
            return direct
        key = poly.key(p)
        if key not in self._nonneg:
            denial = derivation.assumption(Form("nonneg", poly.negative(p)))
            absurd = self.refute(denial)
            if absurd is None:
                return None
            self._nonneg[key] = derivation.by_contradiction(p, denial, absurd)
        return self._nonneg[key]

    def refute(self, fact: Fact) -> Fact | None:
        if self.absurd:
            return self.absurd
        if self._depth == 0:
            self._steps = _STEPS_PER_REFUTATION
        self._depth += 1
        try:
            return self._refute(tighten(fact))
        finally:
            self._depth -= 1

    def _refute(self, fact: Fact) -> Fact | None:
        p = fact.poly
        if poly.constant(p) is not None:
            return fact if fact.is_absurd else None
        key = poly.key(p)
        if key in self._unrefuted or self._steps <= 0 or self._samples.allow(p):
            return None
        self._steps -= 1
        self._unrefuted.add(key)
        for combined in self._eliminations(fact):
            if absurd := self._refute(combined):
                self._unrefuted.discard(key)
                return absurd
        if self._steps <= 0:
            self._unrefuted.discard(key)
        return None

    def _eliminations(self, fact: Fact) -> list[Fact]:
        atom = max(fact.poly)[0]
        coefficient = poly.cofactor(fact.poly, atom)
        signed = self._sign(coefficient)
        if signed is None:
            # Raising the atom in the positive terms and lowering it in the others loses only precision.
            signed = self._sign({monomial: value for monomial, value in coefficient.items() if value > 0})
            if signed is None or not signed[1].poly:
                return []
        rises, slope = signed
        bounds = self._bounds.get((atom, rises), ())
        if self._extreme(fact.poly, highest=True) < 0:
            bounds = tuple(sorted(bounds, key=lambda bound: not bound.is_constant))
            combined = self._cancel(fact, slope, bounds[0]) if bounds and bounds[0].is_constant else None
            if combined and self._extreme(combined.poly, highest=True) < 0:
                return [combined]
        found = [combined for bound in reversed(bounds) if (combined := self._cancel(fact, slope, bound))]
        limit = poly.degree(fact.poly) + 6
        found = [combined for combined in found if poly.degree(combined.poly) <= limit]
        if not rises or len(slope.poly) > 1 or poly.degree(slope.poly):
            found += self._rounded(fact, slope, quickly=True)
        return sorted(found, key=lambda combined: len(combined.poly) - (() in combined.poly))

    def _cancel(self, fact: Fact, slope: Fact, bound: Bound) -> Fact | None:
        """A sum of multiples of `fact` and the bound in which the opposite slopes cancel."""
        ours, theirs = slope.poly, bound.slope.poly
        if theirs == poly.ONE:
            return tighten(derivation.add(fact, derivation.mul(slope, bound.fact)))
        common = poly.content(ours, theirs)
        ours, theirs = poly.divide(ours, common)[0], poly.divide(theirs, common)[0]
        if len(theirs) > 1 or len(ours) > 1:
            for larger, smaller in ((ours, theirs), (theirs, ours)):
                unit = poly.divide(smaller, poly.content(smaller))[0]
                quotient, remainder = poly.divide(larger, unit)
                if len(unit) > 1 and not remainder:
                    rest = poly.content(smaller)
                    ours, theirs = (quotient, rest) if larger is ours else (rest, quotient)
                    break
        if any(bound.atom in monomial for monomial in theirs):
            # The bound is on a power of the atom, and scaling by the atom would never end.
            return tighten(derivation.add(fact, bound.fact)) if ours == poly.ONE else None
        first, second = self.prove(theirs), self.prove(ours)
        if first is None or second is None:
            return None
        return tighten(derivation.add(derivation.mul(first, fact), derivation.mul(second, bound.fact)))

    def _project(self, bound: Bound, opposite: Bound) -> None:
        is_simple = bound.is_constant or opposite.is_constant
        generation = max(bound.generation, opposite.generation) + (not is_simple)
        if generation > _GENERATIONS and bound.shape != poly.neg(opposite.shape):
            return
        if not poly.add(bound.fact.poly, opposite.fact.poly):
            self.equations.append(derivation.antisymm(bound.fact, opposite.fact))
            return
        combined = self._cancel(bound.fact, bound.slope, opposite)
        degree = max(poly.degree(bound.fact.poly), poly.degree(opposite.fact.poly))
        if combined and len(combined.poly) <= _PROJECTED_TERMS and poly.degree(combined.poly) <= degree:
            self.add(combined, generation, if_new=True)

    def _rounded(self, fact: Fact, slope: Fact, quickly: bool = False) -> Iterator[Fact]:
        """From `0 <= d * u + v` and `v < d` follows `0 <= u`: rounding, for a divisor that is not a constant."""
        if poly.constant(slope.poly) is not None:
            return
        divisor = poly.divide(slope.poly, {(): sum(poly.content(slope.poly).values())})[0]
        quotient, remainder = poly.divide(fact.poly, divisor)
        prove = self._termwise if quickly else self.prove
        for lost in (1, 0):
            u = poly.shift(quotient, -lost)
            small = prove(poly.shift(poly.sub(divisor, poly.add(remainder, divisor, lost)), -1))
            if small and (positive := self.prove(divisor)):
                yield tighten(round_down(fact, u, positive, small))
                return

    def _file(self, bound: Bound, is_upper: bool) -> bool:
        kept = []
        for other in self._bounds.get((bound.atom, is_upper), ()):
            if other.shape != bound.shape:
                kept.append(other)
            elif other.fact.poly.get((), 0) <= bound.fact.poly.get((), 0):
                return False
        if len(kept) >= _BOUNDS_PER_SIDE and bound.generation and not bound.is_constant:
            return False
        self._bounds[bound.atom, is_upper] = (*kept, bound)
        if bound.is_constant:
            (self._highest if is_upper else self._lowest)[bound.atom] = bound.fact
        self._unrefuted.clear()
        self._samples.constrain(bound.atom, bound.fact.poly)
        return True

    def _sign(self, p: Poly) -> tuple[bool, Fact] | None:
        """Whether `p` is at least 0 or at most 0, with the fact about its absolute value."""
        likely = not p or p[max(p, key=len)] > 0
        for is_nonneg in (likely, not likely):
            if fact := self.prove(p if is_nonneg else poly.neg(p)):
                return is_nonneg, fact
        return None

    def _termwise(self, p: Poly) -> Fact | None:
        total = None
        for monomial, coefficient in p.items():
            product = self._monomial(monomial) if coefficient > 0 else None
            if product is None:
                return None
            term = derivation.mul(derivation.nat(coefficient), product)
            total = derivation.add(total, term) if total else term
        return total or derivation.ZERO

    def _monomial(self, monomial: Monomial) -> Fact | None:
        if not monomial:
            return derivation.ONE
        key = frozenset([(monomial, 1)])
        if key not in self._nonneg:
            lowest = self._lowest.get(monomial[0])
            rest = self._monomial(monomial[1:])
            if lowest is None or rest is None or (least := -lowest.poly.get((), 0)) < 0:
                return None
            if len(monomial) > 1:
                self._nonneg[key] = derivation.mul(self._monomial(monomial[:1]) or lowest, rest)
            else:
                self._nonneg[key] = derivation.add(lowest, derivation.nat(least)) if least else lowest
        return self._nonneg[key]

    def _extreme(self, p: Poly, highest: bool) -> float:
        """The highest or lowest value that the constant bounds allow."""
        total: float = 0
        for monomial, coefficient in p.items():
            value = coefficient
            wants_high = (coefficient > 0) == highest
            for atom in monomial:
                low = self._lowest.get(atom)
                if len(monomial) > 1 and (low is None or low.poly.get((), 0) > 0):
                    return inf if highest else -inf
                end = self._highest.get(atom) if wants_high else low
                if end is None:
                    return inf if highest else -inf
                value *= end.poly.get((), 0) if wants_high else -end.poly.get((), 0)
            total += value
        return total


def round_down(fact: Fact, u: Poly, divisor: Fact, small: Fact) -> Fact:
    """`0 <= u`, from `fact` about `d * u + v`, `divisor` saying `0 <= d`, and `small` saying `v < d`."""
    denial = derivation.assumption(Form("nonneg", poly.negative(u)))
    absurd = derivation.add(derivation.add(derivation.mul(divisor, denial), fact), small)
    return derivation.by_contradiction(u, denial, absurd)
