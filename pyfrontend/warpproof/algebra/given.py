"""What follows from the wanted formula's being defined: that its divisors are not zero, and the like."""

from collections.abc import Iterator

from warpproof.algebra.deduction import FALSE, Fact, assume, discharge, generalize, holds, in_range, mul, ring
from warpproof.algebra.formula import Formula, variables
from warpproof.algebra.indices import shared_accesses, solutions
from warpproof.algebra.laws import field_law
from warpproof.algebra.samples import resembles
from warpproof.algebra.scope import Scope
from warpproof.goals.term import Term, lane, lit


def instance(fact: Fact, value: Term, scope: Scope) -> Fact:
    """Of a claim about all values in a range."""
    (count,) = fact.claim.terms
    return field_law("instance", count, fact.right, value, fact, scope.require(in_range(value, count)))


def note(scope: Scope, fact: Fact) -> Fact:
    """Keeps the fact for other scopes, with what it assumes as premises, and the variables that it has as binders."""
    if fact.claim.param == "nonzero" and fact.right.op == "mul":
        a, b = fact.right.args
        note(scope, field_law("factor", a, b, fact))
        swapped = field_law("signCongr", "nonzero", mul(b, a), fact.right, ring(mul(b, a), fact.right), fact)
        note(scope, field_law("factor", b, a, swapped))
    ranges = [holds(in_range(*binder)) for binder in scope.binders]
    closed = fact
    for claim in scope.claims:
        if claim in fact.assumptions and claim not in ranges and claim.op != "defined":
            closed = discharge(claim, closed)
    for variable, count in reversed(scope.binders):
        if any(variable in claim.free for claim in (closed.claim, *closed.assumptions)):
            closed = generalize(variable, count, closed)
    if all(closed.claim is not other.claim for other in scope.work.given):
        scope.work.given.append(closed)
    return fact


def _opened(scope: Scope, claim: Formula) -> tuple[list[Term], Formula]:
    unknowns: list[Term] = []
    while claim.op == "all":
        unknowns.append(lane(scope.fresh + len(unknowns)))
        claim = claim.body_at(unknowns[-1])
    while claim.op == "implies":
        claim = claim.args[1]
    return unknowns, claim


def _specialised(scope: Scope, fact: Fact, values: list[Term]) -> Fact | None:
    for value in values:
        if not scope.prove(in_range(value, fact.claim.terms[0])):
            return None
        fact = instance(fact, value, scope)
    while fact.claim.op == "implies":
        premise = fact.left
        reason = scope.prove(premise.terms[0]) if premise.op == "holds" else premise in scope.claims and assume(premise)
        if not reason:
            return None
        fact = field_law("apply", premise, fact.right, fact, reason)
    return fact


def about(scope: Scope, signs: tuple[str, ...], x: Formula) -> Iterator[Fact]:
    """Facts of one of these signs, about expressions that may equal `x`."""
    for claim in scope.claims:
        if claim.op == "sign" and claim.param in signs and resembles(claim.args[0], x):
            yield assume(claim)
    for fact in list(scope.work.given):
        unknowns, claim = _opened(scope, fact.claim)
        if claim.op == "sign" and claim.param in signs and resembles(claim.args[0], x):
            equations = [pair for pair in shared_accesses(claim, x) if variables(pair[0]).intersection(unknowns)]
            for solution in solutions(scope, unknowns, equations):
                if found := _specialised(scope, fact, [solution[unknown] for unknown in unknowns]):
                    yield found


def absurdity(scope: Scope) -> Fact | None:
    """That the wanted formula is undefined here too."""
    own = [variable for variable, _ in scope.binders]
    for fact in scope.work.given:
        unknowns, claim = _opened(scope, fact.claim)
        if claim is holds(FALSE):
            count = len(unknowns)
            zeros = [lit(0)] * count
            for values in (zeros, (own + zeros)[:count], (zeros + own)[len(own) :]):
                if found := _specialised(scope, fact, values):
                    return found
    return scope.prove(FALSE)
