"""Closed forms of what one trip of a loop does to a value. They are guesses, which the executor's goals check."""

from collections.abc import Callable, Mapping

from warpproof.algebra.formula import ONE, ZERO, Formula, call, choose, fold, infinity, substitute, variables
from warpproof.algebra.integers import Integers
from warpproof.goals.term import Term, apply, lane, lit, subterms
from warpproof.prove import poly

TRIP = lane(1 << 16)
"""The variable of the fold over earlier trips."""


def trip_count(test: Term, counter: Term, integers: Integers) -> Term | None:
    """For a test of the form `step * counter <= room`."""
    (number,) = poly.atoms_of(integers.read(counter))
    margins = list(integers.margins(test))
    if len(margins) != 1:
        return None
    step, room = poly.neg(poly.cofactor(margins[0], number)), poly.substitute(margins[0], number, {})
    if not step or counter in integers.variables([*step, *room]):
        return None
    reach = integers.write(poly.add(room, step))
    count = reach if step == poly.ONE else apply("div", reach, integers.write(step))
    is_natural = integers.prove((), apply("le", lit(0), count), hard=False) is not None
    return count if is_natural else apply("max", lit(0), count)


def _increment(again: Term, head: Term) -> Term | None:
    if again is head:
        return lit(0)
    if again.op == "wrap":
        return _increment(again.args[0], head)
    if again.op not in ("add", "sub"):
        return None
    for own, other in (again.args, again.args[::-1]) if again.op == "add" else (again.args,):
        if inner := _increment(own, head):
            return other if inner is lit(0) and again.op == "add" else apply(again.op, inner, other)
    return None


def _is_first(counter: Term) -> Term:
    return apply("le", counter, lit(0))


def _previous(counter: Term) -> dict[Term, Term]:
    return {counter: apply("sub", counter, lit(1))}


def integer_form(first: Term, again: Term, head: Term, counter: Term) -> Term | None:
    """`again` is the value after a trip that began with `head`."""
    if head not in subterms([again]):
        return apply("ite", _is_first(counter), first, substitute(again, _previous(counter)))
    step = _increment(again, head)
    if step is None or counter in variables(step):
        return None
    travelled = counter if step is lit(1) else apply("mul", counter, step)
    return first if step is lit(0) else travelled if first is lit(0) else apply("add", first, travelled)


def _plus(op: str, a: Formula, b: Formula) -> Formula:
    return a if b is ZERO else b if a is ZERO and op == "add" else call(op, a, b)


def _times(op: str, a: Formula, b: Formula) -> Formula:
    return ZERO if a is ZERO else b if a is ONE and op == "mul" else call(op, a, b)


def _either(condition: Formula, yes: Formula, no: Formula) -> Formula:
    """Chooses as the `choose` or `ifLess` does."""
    return yes if yes is no else condition.with_args(*condition.args[:-2], yes, no)


def _affine(f: Formula, head: Formula) -> tuple[Formula, Formula] | None:
    """`(a, b)` such that the formula is `head * a + b`."""
    if f is head:
        return ONE, ZERO
    if head not in f.parts():
        return ZERO, f
    if f.op not in ("add", "sub", "mul", "div", "choose", "ifLess"):
        return None
    left, right = (_affine(arg, head) for arg in f.args[-2:])
    if not (left and right) or any(head in arg.parts() for arg in f.args[:-2]):
        return None
    if f.op in ("mul", "div"):
        if f.op == "mul" and left[0] is ZERO:
            left, right = right, left
        return (_times(f.op, left[0], right[1]), _times(f.op, left[1], right[1])) if right[0] is ZERO else None
    if f.op in ("add", "sub"):
        return _plus(f.op, left[0], right[0]), _plus(f.op, left[1], right[1])
    return _either(f, left[0], right[0]), _either(f, left[1], right[1])


def _rival(f: Formula, head: Formula, op: str) -> Formula | None:
    """What the formula is the maximum or minimum of, besides `head`."""
    empty = infinity(op == "min")
    if f is head:
        return empty
    if f.op == "choose":
        yes, no = (_rival(arg, head, op) for arg in f.args)
        return yes and no and _either(f, yes, no)
    for own, other in (f.args, f.args[::-1]) if f.op == op else ():
        if head not in other.parts() and (inner := _rival(own, head, op)):
            return other if inner is empty else call(op, inner, other)
    return None


def _exchanged(f: Formula, table: Mapping[Formula, Formula]) -> Formula:
    """Replaces the largest parts that the table has."""
    done = dict(table)

    def visit(part: Formula) -> Formula:
        if part not in done:
            done[part] = part.with_args(*map(visit, part.args))
        return done[part]

    return visit(f)


def real_form(
    first: Formula, again: Formula, head: Formula, counter: Term, renewals: Callable[[Formula], dict[Formula, Formula]]
) -> Formula | None:
    """`renewals` finds, in a formula about trip `TRIP`, the values that other parameters have after that trip. It
    maps each to that parameter at the loop's head."""
    if head not in again.parts():
        return choose(_is_first(counter), first, again.substitute(_previous(counter)))
    if again is head:
        return first
    for op in ("max", "min"):
        if rival := _rival(again, head, op):
            folded = fold(op, counter, counter, rival)
            return folded if first is infinity(op == "min") else call(op, first, folded)
    if not (parts := _affine(again, head)):
        return None
    if parts[0] is ONE:
        return _plus("add", first, fold("sum", counter, counter, parts[1]))
    # A rescaled sum, as in an online softmax: every term is as if it had been added with the newest scale.
    factor, term = (part.substitute({counter: TRIP}) for part in parts)
    if not (newest := renewals(factor)):
        return None
    total = fold("sum", TRIP, counter, _exchanged(term, newest | renewals(term)))
    if first is ZERO:
        return total
    rescaled = call("mul", first, _exchanged(factor, newest).substitute({TRIP: lit(0)}))
    return choose(_is_first(counter), first, call("add", rescaled, total))
