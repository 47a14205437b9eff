"""Splits an equation between offsets into equations between their digits."""

from collections.abc import Iterable

from warpproof.prove import derivation, poly
from warpproof.prove.atoms import varies
from warpproof.prove.derivation import Fact
from warpproof.prove.inequalities import Inequalities, round_down
from warpproof.prove.poly import Poly


def strides(p: Poly) -> list[Poly]:
    """The likely radices: a common factor, then the coefficient of each digit, outermost first."""
    atoms = poly.atoms_of(p)
    digits = sorted(filter(varies, atoms)) or sorted(atoms)
    found = {}
    for digit in digits:
        stride = poly.cofactor(p, digit)
        stride = stride if stride[max(stride, key=len)] > 0 else poly.neg(stride)
        found[poly.key(stride)] = stride
    common = poly.content({monomial: coefficient for monomial, coefficient in p.items() if monomial})
    ordered = sorted(found.values(), key=poly.size, reverse=True)
    return [stride for stride in ([] if common in ordered else [common]) + ordered if stride != poly.ONE]


def split_digits(equation: Fact, radices: Iterable[Poly], known: Inequalities) -> tuple[Fact, Fact] | None:
    """From `d * u + v = 0` and `-d < v < d` follow `u = 0` and `v = 0`."""
    for radix in radices:
        quotient, remainder = poly.divide(equation.poly, radix)
        if not quotient:
            continue
        carries = [0]
        if (base := poly.constant(radix)) and (offset := remainder.get((), 0)):
            carries = sorted({offset // base, offset // base + 1}, key=lambda carry: abs(offset - carry * base))
        for carry in carries:
            u, v = poly.shift(quotient, carry), poly.add(remainder, radix, -carry)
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
