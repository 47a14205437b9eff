"""Equates nested, masked sums by a bijection between their terms, and splits one sum by another."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from warpproof.algebra.deduction import (
    FALSE,
    TRUE,
    Fact,
    add,
    assumed_by,
    chain,
    conjunction,
    discharge,
    equal,
    flip,
    generalize,
    holds,
    in_range,
    indicator,
    is_indicator,
    mul,
    negation,
    ring,
)
from warpproof.algebra.formula import ONE, ZERO, Formula, bound, fold, substitute, variables
from warpproof.algebra.indices import Equation, Solution, shared_accesses, solutions
from warpproof.algebra.laws import field_law, fold_law
from warpproof.algebra.normal import indicated, settled, sum_congruence
from warpproof.algebra.polynomial import Rewriting, expanded, product
from warpproof.algebra.scope import Binder, Scope, cases
from warpproof.goals.term import Term, apply, less


@dataclass(frozen=True)
class Nest:
    """Sums, the outermost first, of `body` where `mask` holds."""

    binders: tuple[Binder, ...]
    mask: Term
    body: Formula

    @property
    def variables(self) -> list[Term]:
        return [variable for variable, _ in self.binders]

    def total(self) -> Formula:
        total = mul(indicator(self.mask), self.body)
        for variable, count in reversed(self.binders):
            total = fold("sum", variable, count, total)
        return total

    def ranges(self) -> Term:
        return _all([in_range(*binder) for binder in self.binders])

    def inside(self, scope: Scope) -> Scope:
        for variable, count in self.binders:
            scope = scope.enter(count, variable)[0]
        return scope.given(self.mask)

    def everywhere(self, fact: Fact) -> Fact:
        fact = discharge(holds(self.mask), fact)
        for binder in reversed(self.binders):
            fact = generalize(*binder, fact)
        return fact

    def closed(self, values: list[Term]) -> tuple[Term, ...]:
        """The terms as they read in the innermost body, in reverse."""
        names = {variable: bound(index) for index, variable in enumerate(reversed(self.variables))}
        return tuple(substitute(value, names) for value in reversed(values))


def _all(conditions: list[Term]) -> Term:
    """As `Term.all` writes it."""
    return conjunction([*conditions, TRUE])


def flattened(scope: Scope, x: Formula, deep: bool) -> tuple[Nest, Fact]:
    """A product as a nest. An inner sum joins the nest if it is the only factor besides masks, or if `deep`."""
    (factors,) = expanded(x)
    masks = [atom.terms[0] for atom in factors if is_indicator(atom)]
    others = [atom for atom in factors if not is_indicator(atom)]
    inner_sum = next((atom for atom in others if atom.op == "fold"), None)
    if inner_sum is None or (len(others) > 1 and not deep):
        nest = Nest((), conjunction(masks), product(others))
        rules = [field_law("indicatorAnd", masks[i], conjunction(masks[i + 1 :])) for i in range(len(masks) - 1)]
        rewriting = Rewriting(nest.total()).replace(*(map(flip, rules) if masks else [indicated(scope, TRUE, True)]))
        return nest, flip(rewriting.done(x))
    (count,) = inner_sum.terms
    position = factors.index(inner_sum)
    moved = fold_law("scale", count, product(factors[:position] + factors[position + 1 :]), *inner_sum.args)
    inner, variable = scope.enter(count)
    nest, equation = flattened(inner, moved.left.body_at(variable), deep)
    nest = replace(nest, binders=((variable, count), *nest.binders))
    return nest, chain(ring(x, moved.right), flip(moved), sum_congruence(variable, count, equation))


def _flattenings(scope: Scope, x: Formula, y: Formula) -> Iterator[tuple[Scope, Nest, Nest, Fact, Fact]]:
    earlier = None
    for deep in (False, True):
        one, first = flattened(scope, x, deep)
        two, second = flattened(scope.skipping(len(one.binders)), y, deep)
        if (one, two) != earlier:
            yield scope.skipping(len(one.binders) + len(two.binders)), one, two, first, second
        earlier = one, two


def _limits(scope: Scope, nest: Nest) -> list[Term]:
    """What the mask keeps from being negative; and the same of the count of each variable that it leaves alone."""
    counted = [less(variable, count) for variable, count in nest.binders if variable not in variables(nest.mask)]
    integers = scope.work.integers
    return [integers.write(margin) for margin in integers.margins(conjunction([nest.mask, *counted]))]


def _reassembled(there: Solution) -> list[Equation]:
    """Each number of which the values are digits, and what it is in terms of those."""
    numbers: dict[Term, Term] = {}
    for variable, value in there.items():
        high = value.args[0] if value.op == "mod" else value
        number, share = (high.args[0], apply("mul", variable, high.args[1])) if high.op == "div" else (high, variable)
        numbers[number] = apply("add", numbers[number], share) if number in numbers else share
    return list(numbers.items())


def _guesses(scope: Scope, source: Nest, target: Nest, by_limits: bool) -> Iterator[tuple[Solution, Solution]]:
    """The target's variables in terms of the source's, and the source's in terms of the target's. They are read off
    the offsets of loads, or off the limits of the variables."""
    equations: list[Equation] = shared_accesses(target.body, source.body)
    if by_limits:
        equations = [(mine, theirs) for mine in _limits(scope, target) for theirs in _limits(scope, source)]
    for there in solutions(source.inside(scope), target.variables, equations) if equations else ():
        yield there, next(solutions(target.inside(scope), source.variables, _reassembled(there)))


def _maps(scope: Scope, one: Nest, two: Nest) -> Iterator[tuple[Solution, Solution]]:
    tried = []
    for maps in _all_maps(scope, one, two):
        if maps not in tried:
            tried.append(maps)
            yield maps


def _all_maps(scope: Scope, one: Nest, two: Nest) -> Iterator[tuple[Solution, Solution]]:
    if [count for _, count in one.binders] == [count for _, count in two.binders]:
        yield dict(zip(two.variables, one.variables, strict=True)), dict(zip(one.variables, two.variables, strict=True))
    for by_limits in (False, True):
        forth = _guesses(scope, one, two, by_limits)
        home = ((there, back) for back, there in _guesses(scope, two, one, by_limits))
        for guesses in (forth, home) if len(one.binders) >= len(two.binders) else (home, forth):
            yield from guesses


def _embedding(source: Nest, target: Nest, there: Solution, back: Solution) -> list[Term]:
    returns = [apply("eq", substitute(back[variable], there), variable) for variable in reversed(source.variables)]
    return [substitute(target.ranges(), there), substitute(target.mask, there), *returns]


def _embeds(scope: Scope, source: Nest, target: Nest, there: Solution, back: Solution) -> Fact | None:
    fact = source.inside(scope).prove_all(_all(_embedding(source, target, there, back)))
    return fact and source.everywhere(fact)


def _reindexed(scope: Scope, source: Nest, target: Nest, there: Solution, back: Solution) -> Fact | None:
    forth = _embeds(scope, source, target, there, back)
    home = forth and _embeds(scope, target, source, back, there)
    bodies = home and scope.work.equal(source.inside(scope), source.body, target.body.substitute(there))
    if not (forth and home and bodies):
        return None
    premises = (forth, home, source.everywhere(bodies))
    maps = source.closed([there[v] for v in target.variables]), target.closed([back[v] for v in source.variables])
    return Fact(equal(source.total(), target.total()), assumed_by(premises), "reindex", maps, premises)


def equal_sums(outer: Scope, x: Formula, y: Formula) -> Fact | None:
    for scope, one, two, first, second in _flattenings(outer, x, y):
        # The bodies are compared in the variables of the deeper nest, where offsets need no division.
        is_swapped = len(one.binders) < len(two.binders)
        source, target = (two, one) if is_swapped else (one, two)
        for there, back in _maps(scope, source, target):
            if fact := _reindexed(scope, source, target, there, back):
                return chain(first, flip(fact) if is_swapped else fact, flip(second))
    return None


def _summed_up(nest: Nest, equation: Fact) -> Fact:
    """From `a = b + c` at each point of the nest, the same of their sums."""
    for variable, count in reversed(nest.binders):
        equation = sum_congruence(variable, count, equation)
        equation = chain(equation, fold_law("add", count, *equation.right.args[0].args))
    return equation


def _parted(scope: Scope, whole: Nest, condition: Term) -> tuple[Nest, Nest, Fact]:
    """The terms that meet the condition, the others, and that they add up to the whole."""
    sides = (condition, negation(condition))
    yes, no = (replace(whole, mask=apply("and", whole.mask, side)) for side in sides)
    before, after = (
        mul(indicator(whole.mask), whole.body),
        add(*(mul(indicator(n.mask), whole.body) for n in (yes, no))),
    )
    apart = [flip(field_law("indicatorAnd", whole.mask, side)) for side in sides]
    proofs = [
        Rewriting(after).replace(*apart, *(indicated(scope.given(case), side, side is case) for side in sides))
        for case in sides
    ]
    return yes, no, _summed_up(whole, flip(cases(condition, *(proof.done(before) for proof in proofs))))


def split_off(outer: Scope, x: Formula, y: Formula) -> Fact | None:
    """That `x` is `y` plus a sum of its remaining terms."""
    for scope, whole, part, first, second in _flattenings(outer, x, y):
        for there, back in _maps(scope, whole, part):
            if not _embeds(scope, part, whole, back, there):
                continue
            conditions = _embedding(whole, part, there, back)
            condition = conjunction([c for c in conditions if not whole.inside(scope).prove(c)])
            inside, rest, parts = _parted(scope, whole, condition)
            if fact := _reindexed(scope, inside, part, there, back):
                settled(scope, rest.total())
                rows = [(ONE, equation) for equation in (first, parts, fact, flip(second))]
                return ring(x, add(y, rest.total()), *rows)
    return None


def vanishes(scope: Scope, x: Formula) -> Fact | None:
    """That the sum is zero, since no term passes its masks."""
    nest, equation = flattened(scope, x, deep=True)
    if not nest.inside(scope).prove(FALSE):
        return None
    inner = scope
    for variable, count in nest.binders:
        inner = inner.enter(count, variable)[0]
    zero = Rewriting(mul(indicator(nest.mask), nest.body)).replace(indicated(inner, nest.mask, False)).done()
    for variable, count in reversed(nest.binders):
        scaled = fold_law("scale", count, ZERO, ONE)
        zero = sum_congruence(variable, count, ring(zero.left, mul(ZERO, ONE), (ONE, zero)))
        zero = ring(zero.left, ZERO, (ONE, zero), (ONE, scaled))
    return chain(equation, zero)
