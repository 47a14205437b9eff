"""Guesses at what loops keep true. A wrong guess fails its goal and is dropped."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from warpproof.goals.generate import Carried, Loop
from warpproof.goals.term import Term, apply, fits, less, lit, subterms, var
from warpproof.prove import poly
from warpproof.prove.atoms import Atoms
from warpproof.prove.derivation import Form
from warpproof.prove.instances import unwrapped
from warpproof.prove.quote import poly_term, spelled_out


def _is_scoped(term: Term, limit: int) -> bool:
    return all(part.op != "sym" or part.params[0] < limit for part in subterms([term]))


def _trip_count(loop: Loop, atoms: Atoms) -> Term | None:
    """For a test of the form `step * iterations <= room`."""
    test = atoms.read(loop.test)[0] if loop.test else None
    if not isinstance(test, Form) or test.kind != "nonneg":
        return None
    (counter,) = poly.atoms_of(atoms.polynomial(var(loop.id)))
    slack = unwrapped(test.poly, atoms)
    step = poly.constant(poly.neg(poly.cofactor(slack, counter)))
    if not step or step < 0:
        return None
    room = poly_term(poly.shift(poly.substitute(slack, counter, {}), step), spelled_out(atoms))
    return apply("max", lit(0), room if step == 1 else apply("div", room, lit(step)))


def constant_step(loop: Loop, carried: Carried, inner: Sequence[Loop], atoms: Atoms) -> Term | None:
    """What each iteration adds, if that is the same every time. Each of the `inner` loops may add its share."""
    again = carried.again
    for other in reversed(inner):
        if (counter := var(other.id)) in subterms([again]) and (count := _trip_count(other, atoms)):
            again = _substituted(again, counter, count)
    step = poly.sub(atoms.polynomial(again), atoms.polynomial(carried.head))
    for candidate in (step, unwrapped(step, atoms)):
        if _is_scoped(term := poly_term(candidate, spelled_out(atoms)), loop.id):
            return term
    return None


def _substituted(term: Term, old: Term, new: Term) -> Term:
    return term.replace(lambda part: new if part is old else part)


def no_overshoot(loop: Loop) -> list[Term]:
    """That the previous iteration passed the test, which fixes the count of iterations after the loop."""
    counter = var(loop.id)
    if loop.test is None or not _is_scoped(loop.test, loop.id + 1):
        return []
    return [apply("or", apply("le", counter, lit(0)), _substituted(loop.test, counter, apply("sub", counter, lit(1))))]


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
