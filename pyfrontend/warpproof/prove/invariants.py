"""Guesses at what loops keep true. A wrong guess fails its goal and is dropped."""

from collections.abc import Iterator
from itertools import permutations

from warpproof.goals.generate import Carried, Loop
from warpproof.goals.term import Term, apply, fits, less, lit, subterms
from warpproof.prove import poly
from warpproof.prove.atoms import Atoms
from warpproof.prove.instances import unwrapped
from warpproof.prove.quote import poly_term, spelled_out


def _is_scoped(term: Term, limit: int) -> bool:
    return all(part.op != "sym" or part.params[0] < limit for part in subterms([term]))


def constant_step(loop: Loop, carried: Carried, atoms: Atoms) -> Term | None:
    """What each iteration adds, if that is the same every time."""
    step = poly.sub(atoms.polynomial(carried.again), atoms.polynomial(carried.head))
    for candidate in (step, unwrapped(step, atoms)):
        if _is_scoped(term := poly_term(candidate, spelled_out(atoms)), loop.id):
            return term
    return None


def candidates(loop: Loop, drifting: list[Carried], atoms: Atoms) -> list[Term]:
    """For the scalar integers that have no closed form: orders among them, and what their branches test."""
    guesses: list[Term] = []
    compared = [arg for part in subterms([loop.test] if loop.test else []) if part.op == "le" for arg in part.args]
    limits = [lit(0), *(carried.first for carried in drifting), *(t for t in compared if _is_scoped(t, loop.id))]
    for carried in drifting:
        x = carried.head
        guesses.append(fits(x, carried.width))
        for limit in limits:
            guesses += [apply("le", limit, x), apply("le", x, limit), less(x, limit)]
        guesses += _from_branches(carried.again, carried, atoms)
    for one, other in permutations(drifting, 2):
        guesses += [apply("le", one.head, other.head), less(one.head, other.head)]
        guesses.append(apply("le", one.head, apply("add", other.head, lit(1))))
    return [guess for guess in dict.fromkeys(guesses) if _is_scoped(guess, loop.id + 1 + loop.size)]


def _from_branches(again: Term, carried: Carried, atoms: Atoms) -> Iterator[Term]:
    """`lo = mid if t[mid] <= x else lo` suggests `t[lo] <= x`, or that `lo` has not moved yet."""
    while again.op == "wrap":
        again = again.args[0]
    if again.op != "ite":
        return
    condition = again.args[0]
    for test, value in ((condition, again.args[1]), (apply("not", condition), again.args[2])):
        yield from _from_branches(value, carried, atoms)
        new = unwrapped(atoms.polynomial(value), atoms)

        def moved(part: Term, new: poly.Poly = new) -> Term:
            if part.op != "mem":
                return part
            gap = poly.sub(unwrapped(atoms.polynomial(part.args[0]), atoms), new)
            if not poly.atoms_of(new) - poly.atoms_of(gap):
                return part
            return Term("mem", part.params, (apply("add", carried.head, poly_term(gap, spelled_out(atoms))),))

        if value is not carried.head and (guess := test.replace(moved)) is not test:
            yield guess
            yield apply("or", apply("eq", carried.head, carried.first), guess)
