"""Removes the divisions that reshapes and wrapped-around rows leave in an offset, where the scope makes them idle."""

from warpproof.algebra.deduction import Fact, discharge, in_range
from warpproof.algebra.formula import variables
from warpproof.algebra.laws import field_law
from warpproof.algebra.scope import Scope
from warpproof.goals.term import Term, apply
from warpproof.prove import poly


def by_lemmas(scope: Scope, claim: Term, lemmas: list[Fact]) -> Fact | None:
    """The lemmas are about integers."""
    for lemma in lemmas:
        scope = scope.supposing(lemma.claim)
    fact = scope.prove(claim, hard=True)
    if fact is None:
        return None
    for lemma in lemmas:
        conditional = discharge(lemma.claim, fact)
        fact = field_law("apply", *conditional.claim.args, conditional, lemma)
    return fact


def _divided(scope: Scope, term: Term) -> Term | None:
    """The quotient or remainder, once the digits that lie below a factor of the divisor are set aside."""
    integers = scope.work.integers
    divisor = integers.read(term.args[1])
    if not divisor:
        return None
    whole, rest = poly.divide(integers.read(term.args[0]), divisor)
    factors = [poly.content(divisor, {m: c}) for m, c in rest.items()]
    factors = sorted({poly.key(f): f for f in factors if f != poly.ONE}.values(), key=poly.size, reverse=True)
    for factor in [divisor, *factors]:
        high, low = poly.divide(rest, factor)
        if not scope.prove(in_range(integers.write(low), integers.write(factor))):
            continue
        others = integers.write(high), integers.write(poly.divide(divisor, factor)[0])
        digit = integers.read(apply(term.op, *others)) if high else {}
        return integers.write(poly.add(whole, digit) if term.op == "div" else poly.add(poly.mul(digit, factor), low))
    return None


def simplified(scope: Scope, offset: Term) -> Fact | None:
    """That the offset equals a simpler one."""
    lemmas = []

    def change(part: Term) -> Term:
        if part.op not in ("div", "mod") or all(variable.op != "lane" for variable in variables(part)):
            return part
        simpler = _divided(scope, part)
        if simpler and simpler is not part and (lemma := scope.prove(apply("eq", part, simpler), hard=True)):
            lemmas.append(lemma)
            return simpler
        return part

    result = offset.replace(change)
    return by_lemmas(scope, apply("eq", offset, result), lemmas) if lemmas else None
