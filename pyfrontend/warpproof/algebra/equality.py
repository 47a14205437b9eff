"""Proves two expressions equal: rewrites their difference until its normal form is zero."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, permutations

from warpproof.algebra.deduction import Fact, assume, chain, flip, neg, ring, sub, summed
from warpproof.algebra.formula import ONE, ZERO, Formula, const
from warpproof.algebra.laws import embed, field_law, fold_law, nonneg, positive
from warpproof.algebra.maxima import MAXIMA, equal_maxima
from warpproof.algebra.normal import FUNCTIONS, congruence, normal, then
from warpproof.algebra.polynomial import Rewriting, atoms_of, expanded, parted, plus, quotient, times, written
from warpproof.algebra.samples import agree, look_alike, resembles
from warpproof.algebra.scope import MAX_ASSUMPTIONS, MAX_EFFORT, Scope, Stuck
from warpproof.algebra.signs import by_comparisons, restated, sign_cases
from warpproof.algebra.sums import equal_sums, split_off, vanishes
from warpproof.goals.term import Term, apply, lit
from warpproof.prove import poly

_MAX_REWRITES = 400
_MAX_REPAIRS = 40
_MAX_UNROLLED = 16

Rules = Iterator[Fact | None]
"""Equations, each with an atom on its left."""


def prove_equal(scope: Scope, x: Formula, y: Formula) -> Fact | None:
    if x is y:
        return ring(x, y)

    def prove(where: Scope) -> Fact | None:
        zero = _vanishes(where, sub(x, y))
        return zero and ring(x, y, (ONE, zero))

    return scope.once(("equal", x, y), lambda: scope.by_cases(prove))


def _vanishes(scope: Scope, x: Formula) -> Fact | None:
    scope.work.effort += 1
    if scope.work.effort > MAX_EFFORT:
        raise Stuck("the search for a derivation took too many steps")
    equation, epoch, repairs = normal(scope, x), scope.work.effort, 0
    for _ in range(_MAX_REWRITES):
        if (difference := equation.right) is ZERO:
            return equation
        atoms = _deep_atoms(difference)
        rule = _first(scope, atoms, _implied_steps, _equal_leaves, _equal_folds, _last_terms, _equal_functions)
        if rule is None:
            if zero := _by_field(scope, difference, atoms):
                return chain(equation, zero)
            if scope.epoch < epoch and _sums(atoms):
                scope = replace(scope, epoch=epoch)
                equation = then(scope, equation)
                continue
            repairs += 1
            if repairs > _MAX_REPAIRS or (rule := _first(scope, atoms, _repairs)) is None:
                break
        equation = then(scope, equation, _rewritten(difference, rule))
    return None


def _first(scope: Scope, atoms: list[Formula], *finders: Callable[[Scope, list[Formula]], Rules]) -> Fact | None:
    return next((rule for find in finders for rule in find(scope, atoms) if rule), None)


def _deep_atoms(x: Formula) -> list[Formula]:
    """With those in the arguments of functions, which come first."""
    found: list[Formula] = []
    for atom in atoms_of(expanded(x)):
        found += [*(_deep_atoms(atom.args[0]) if atom.op in FUNCTIONS else []), atom]
    return list(dict.fromkeys(found))


def _rewritten(x: Formula, rule: Fact) -> Fact:
    rewriting = Rewriting(x)
    for atom in atoms_of(rewriting.now):
        if atom is rule.left:
            rewriting.replace(rule)
        elif atom.op in FUNCTIONS and rule.left in _deep_atoms(atom.args[0]):
            rewriting.replace(congruence(atom, _rewritten(atom.args[0], rule)))
    return rewriting.done()


def _sums(atoms: list[Formula]) -> list[Formula]:
    return [atom for atom in atoms if atom.op == "fold"]


def _peeled(scope: Scope, x: Formula, fewer: Term) -> Fact | None:
    (count,) = x.terms
    counted = scope.prove(apply("le", lit(0), fewer))
    follows = counted and scope.prove(apply("eq", count, apply("add", fewer, lit(1))))
    return follows and fold_law("last", count, fewer, *x.args, counted, follows)


def _implied_steps(scope: Scope, atoms: list[Formula]) -> Rules:
    """Those that the comparisons made so far decide."""
    for x in (atom for atom in atoms if atom.op == "pick"):
        if sign := by_comparisons(scope, "positive", x.args[0]):
            yield field_law("pickYes", *x.args, sign)
        if sign := by_comparisons(scope, "nonneg", neg(x.args[0])):
            yield field_law("pickNo", *x.args, sign)


def _last_terms(scope: Scope, atoms: list[Formula]) -> Rules:
    read = scope.work.integers.read
    for x, y in permutations(_sums(atoms), 2):
        if poly.sub(read(x.terms[0]), read(y.terms[0])) == poly.ONE and look_alike(x, y):
            yield _peeled(scope, x, y.terms[0])


def _equal_leaves(scope: Scope, atoms: list[Formula]) -> Rules:
    read = scope.work.integers.read
    leaves = [atom for atom in atoms if atom.op in ("load", "ofInt")]
    pairs = [(x, y) for x, y in combinations(leaves, 2) if (x.op, x.param) == (y.op, y.param)]
    gaps = {(x, y): poly.sub(read(x.terms[0]), read(y.terms[0])) for x, y in pairs}
    for x, y in sorted(pairs, key=lambda pair: bool(gaps[pair])):
        if not poly.constant(gaps[x, y]) and (same := scope.prove(apply("eq", *x.terms, *y.terms), hard=True)):
            yield field_law(f"{x.op}Congr", *([x.param] if x.op == "load" else []), *x.terms, *y.terms, same)


def _equal_sums(scope: Scope, x: Formula, y: Formula) -> Fact | None:
    if known := scope.recall(("sums", y, x)):
        return flip(known)
    return scope.once(("sums", x, y), lambda: equal_sums(scope, x, y))


def _equal_folds(scope: Scope, atoms: list[Formula]) -> Rules:
    for x, y in combinations(_sums(atoms), 2):
        if look_alike(x, y):
            yield _equal_sums(scope, x, y)
    for x, y in combinations([atom for atom in atoms if atom.op in MAXIMA], 2):
        if resembles(x, y):
            yield _equal_maxima(scope, x, y)


def _equal_maxima(scope: Scope, x: Formula, y: Formula) -> Fact | None:
    return scope.once(("maxima", x, y), lambda: equal_maxima(scope, x, y))


def _equal_functions(scope: Scope, atoms: list[Formula]) -> Rules:
    for x, y in combinations([atom for atom in atoms if atom.op in FUNCTIONS], 2):
        if (x.op, x.param) == (y.op, y.param) and agree(x.args[0], y.args[0]):
            inner = prove_equal(scope, x.args[0], y.args[0])
            yield inner and congruence(x, inner)


def _repairs(scope: Scope, atoms: list[Formula]) -> Rules:
    """For when no two atoms match: ways to write one differently, the least disruptive first."""
    sums = _sums(atoms)
    for x in sums:
        if scope.prove(apply("eq", x.terms[0], lit(1))):
            yield _peeled(scope, x, lit(0))
    for x in sums:
        yield vanishes(scope, x)
        if x.args[0] is ONE and (counted := scope.prove(apply("le", lit(0), *x.terms))):
            yield fold_law("ones", *x.terms, counted)
    for x in atoms:
        if x.op == "greatest" and scope.prove(apply("le", x.terms[0], lit(1))):
            yield _equal_maxima(scope, x, x.body_at(lit(0)))
    for x in sums:
        if x.args[0] is not ONE and look_alike(x, ONE):
            yield from _counts(scope, x, atoms)
    for x, y in permutations(sums, 2):
        if look_alike(x, y):
            yield split_off(scope, x, y)
    for x, y in combinations(sums, 2):
        if resembles(x, y):
            yield _equal_sums(scope, x, y)
    for x in sums:
        count = poly.constant(scope.work.integers.read(x.terms[0]))
        if (
            count
            and count <= _MAX_UNROLLED
            and not any(look_alike(x, y) and y.terms[0].op != "lit" for y in sums if y is not x)
        ):
            yield _peeled(scope, x, lit(count - 1))
    for x in atoms:
        if x.op == "ofInt" and embed(*x.terms) is not x:
            yield field_law("embed", *x.terms)
        if x.op == "max":
            yield field_law("maxPick", *x.args)


def _counts(scope: Scope, x: Formula, atoms: list[Formula]) -> Rules:
    """A masked sum of ones is often a size that the expression has elsewhere, or the product of two."""
    sizes = [atom.terms[0] for atom in atoms if atom.op == "ofInt"]
    for size in sizes:
        yield _equal_sums(scope, x, summed(size, ONE))
    for outer, inner in combinations(sizes, 2):
        yield _equal_sums(scope, x, summed(outer, summed(inner, ONE)))


def _by_field(scope: Scope, x: Formula, atoms: list[Formula]) -> Fact | None:
    """For what seems to be zero whatever its loads and folds are: splits on a comparison, or clears a divisor."""
    halves = parted(expanded(x), lambda m: expanded(x)[m] > 0)
    is_in_case = any(claim.op == "sign" for claim in scope.claims)
    if not (is_in_case or agree(written(halves[0]), neg(written(halves[1])))):
        return None
    if (tests := [atom for atom in atoms if atom.op == "pick"]) and len(scope.claims) < MAX_ASSUMPTIONS:
        return _by_comparison(scope, x, tests[0].args[0])
    for atom in reversed(atoms):
        slope = quotient(expanded(x), (atom,))
        if atom.op == "inv" and slope and (sign := scope.work.sign(scope, "nonzero", atom.args[0])):
            base = {m: c for m, c in expanded(x).items() if atom not in m}
            cleared = _vanishes(scope, written(plus(times(base, expanded(atom.args[0])), slope)))
            return cleared and ring(
                x, ZERO, (atom, cleared), (neg(written(base)), field_law("cancel", *atom.args, sign))
            )
    return None


def _by_comparison(scope: Scope, x: Formula, test: Formula) -> Fact | None:
    """The test is positive, negative or zero."""
    above = prove_equal(scope.supposing(positive(test)), x, ZERO)
    below = above and prove_equal(scope.supposing(positive(neg(test))), x, ZERO)
    if not (above and below):
        return None
    at_most, at_least = assume(nonneg(neg(test))), assume(nonneg(neg(neg(test))))
    zero = field_law("antisymm", test, ZERO, restated(sub(ZERO, test), at_most), restated(sub(test, ZERO), at_least))
    p = expanded(test)
    lead = max(p, key=len)
    if len(lead) == 1 and sum(lead[0] in m for m in p) == 1:
        solved = ring(lead[0], written(plus(expanded(lead[0]), p, -1 / p[lead])), (const(1 / p[lead]), zero))
        equation = _rewritten(x, solved)
    else:
        reduced = Rewriting(x)
        reduced.use(zero, {m: c / p[lead] for m, c in quotient(reduced.now, lead).items()})
        equation = reduced.done()
    tie = prove_equal(scope.supposing(at_most.claim).supposing(at_least.claim), equation.right, ZERO)
    return tie and sign_cases(test, above, sign_cases(neg(test), below, chain(equation, tie)))
