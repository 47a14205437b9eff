"""What all kinds of polynomial share. A monomial is a tuple of atoms."""

from typing import TypeVar

Atom = TypeVar("Atom")


def without(monomial: tuple[Atom, ...], divisor: tuple[Atom, ...]) -> tuple[Atom, ...] | None:
    """The quotient, with its atoms in the same order, or None if `divisor` does not divide it."""
    rest = list(monomial)
    for atom in divisor:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)
