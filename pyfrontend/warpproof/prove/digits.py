"""Splits an equation between offsets into equations between their digits."""

from collections.abc import Iterable, Iterator

from warpproof.prove import derivation, poly
from warpproof.prove.atoms import varies
from warpproof.prove.derivation import Fact
from warpproof.prove.inequalities import Inequalities, round_down
from warpproof.prove.poly import Poly


def strides(p: Poly) -> list[Poly]:
    """The likely radices: a common factor, then the coefficient of each digit, outermost first."""
    atoms = poly.atoms_of(p)
    if not atoms:
        return []
    digits = sorted(filter(varies, atoms)) or sorted(atoms)
    found = {}
    for digit in digits:
        stride = poly.cofactor(p, digit)
        stride = stride if stride[max(stride, key=len)] > 0 else poly.neg(stride)
        found[poly.key(stride)] = stride
    common = poly.content({monomial: coefficient for monomial, coefficient in p.items() if monomial})
    ordered = sorted(found.values(), key=poly.size, reverse=True)
    return [stride for stride in ([] if common in ordered else [common]) + ordered if stride != poly.ONE]


def digit_bounds(p: Poly) -> Iterator[Poly]:
    """Guesses that are at least 0 if `p` is a mixed-radix number less its limit."""
    size = poly.neg({monomial: value for monomial, value in p.items() if monomial and not varies(monomial[0])})
    radices = [*strides(p), size] if size else strides(p)
    for digit in sorted(filter(varies, poly.atoms_of(p))):
        stride = poly.cofactor(p, digit)
        stride = stride if stride[max(stride, key=len)] > 0 else poly.neg(stride)
        for ratio, rest in (poly.divide(radix, stride) for radix in radices):
            if not rest and ratio != poly.ONE:
                yield poly.shift(poly.sub(ratio, poly.atom(digit)), -1)


def split_digits(equation: Fact, radices: Iterable[Poly], known: Inequalities) -> tuple[Fact, Fact] | None:
    """From `d * u + v = 0` and `-d < v < d` follow `u = 0` and `v = 0`."""
    for radix in radices:
        for u, v in _divisions(equation.poly, radix):
            below = known.prove(poly.shift(poly.sub(radix, v), -1))
            above = below and known.prove(poly.shift(poly.add(radix, v), -1))
            positive = above and known.prove(radix)
            if below and above and positive:
                flipped = derivation.scale({(): -1}, equation)
                high = derivation.antisymm(
                    round_down(equation, u, positive, below), round_down(flipped, poly.neg(u), positive, above)
                )
                return high, derivation.add(equation, derivation.scale(poly.neg(radix), high))
    return None


def _divisions(p: Poly, radix: Poly) -> Iterator[tuple[Poly, Poly]]:
    """Ways to write `p` as `radix * u + v` in which `v` may be small."""
    quotient, remainder = poly.divide(p, radix)
    if not quotient:
        return
    yield quotient, remainder
    if len(radix) == 1:
        # A coefficient such as 65 may be two digits that happen to be equal.
        ((monomial, base),) = radix.items()
        scaled = poly.divide(remainder, {monomial: 1})[0]
        carry = {m: rounded for m, value in scaled.items() if (rounded := (2 * value + base) // (2 * base))}
        if carry:
            yield poly.add(quotient, carry), poly.sub(remainder, poly.mul(radix, carry))
        if offset := scaled.get((), 0):
            for whole in {offset // base, offset // base + 1} - {0, carry.get(())}:
                yield poly.shift(quotient, whole), poly.add(remainder, radix, -whole)
