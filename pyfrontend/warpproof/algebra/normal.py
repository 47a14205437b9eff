"""The normal form: a polynomial in which each term has at most one `exp`, no choice is left, and each sum is of one
product, all of whose factors depend on its variable. Masks inside sums are factors that are 1 or 0."""

from warpproof.algebra.deduction import (
    Fact,
    add,
    chain,
    flip,
    generalize,
    indicator,
    is_masked_load,
    mul,
    neg,
    negation,
    ring,
    step,
)
from warpproof.algebra.formula import ONE, ZERO, Formula, variables
from warpproof.algebra.integers import unwrapped
from warpproof.algebra.laws import embed, exp, field_law, fold_law, inv, log
from warpproof.algebra.offsets import by_lemmas, simplified
from warpproof.algebra.polynomial import (
    Monomial,
    Polynomial,
    Rewriting,
    atoms_of,
    common_factor,
    expanded,
    parted,
    plus,
    product,
    quotient,
    times,
    written,
)
from warpproof.algebra.scope import Leaf, Scope, Stuck, Tree, cases
from warpproof.algebra.signs import constant_sign
from warpproof.goals.term import CONDITIONS, Term, apply, lit, subterms
from warpproof.monomials import without

FUNCTIONS = ("inv", "exp", "log", "sqrt", "function", "pick")
"""In a normal form, the atoms whose first argument is a normal form."""
_MAX_TERMS = 2000


def normal(scope: Scope, x: Formula) -> Fact:
    """That `x` equals its normal form. Raises `Split`."""
    if fact := scope.recall(("normal", scope.epoch, x)):
        return fact
    if x.op not in ("const", "add", "mul"):
        return scope.keep(("normal", scope.epoch, x), _atom(scope, x))
    # The operands come first, so that a product of sums is never expanded over atoms that then change.
    parts = [normal(scope, arg) for arg in x.args]
    factors = (x.args[1], parts[0].right) if x.op == "mul" else (ONE, ONE)
    inner = x.with_args(*(part.right for part in parts))
    rewriting = Rewriting(inner)
    if len(rewriting.now) > _MAX_TERMS:
        raise Stuck("an expression has too many terms when it is multiplied out")
    while rule := next(filter(None, (_simplification(scope, m) for m in rewriting.now)), None):
        rewriting.replace(rule)
    result = rewriting.done()
    rows = [*zip(factors, parts, strict=False), *([(ONE, result)] if result.premises else [])]
    return scope.keep(("normal", scope.epoch, x), ring(x, result.right, *rows))


def then(scope: Scope, *equations: Fact) -> Fact:
    """Continues the chain to a normal form."""
    return chain(*equations, normal(scope, equations[-1].right))


def settled(scope: Scope, atom: Formula) -> Fact:
    """Declares that the atom is in normal form."""
    return scope.recall(("normal", scope.epoch, atom)) or scope.keep(("normal", scope.epoch, atom), ring(atom, atom))


def congruence(atom: Formula, equation: Fact) -> Fact:
    """Rewrites the argument of one of `FUNCTIONS`."""
    if equation.left is equation.right:
        return ring(atom.with_args(equation.left, *atom.args[1:]), atom.with_args(equation.left, *atom.args[1:]))
    if atom.op == "pick":
        return field_law("stepCongr", equation.left, equation.right, equation)
    return field_law("applyCongr", atom, equation.left, equation.right, equation)


def sum_congruence(variable: Term, count: Term, equation: Fact) -> Fact:
    each = generalize(variable, count, equation)
    return fold_law("congr", count, *each.right.args, each)


def _simplification(scope: Scope, m: Monomial) -> Fact | None:
    """An equation for two factors of the monomial."""
    exponents = [atom.args[0] for atom in m if atom.op == "exp"]
    if len(exponents) > 1:
        return then(scope, field_law("expAdd", *exponents[:2]))
    for atom in m:
        if atom.op == "inv" and atom.args[0] in m and (sign := scope.work.sign(scope, "nonzero", atom.args[0])):
            return field_law("cancel", atom.args[0], sign)
        if atom.op == "sqrt" and m.count(atom) > 1 and (sign := scope.work.sign(scope, "nonneg", atom.args[0])):
            return field_law("sqrtSquare", atom.args[0], sign)
    return None


def _atom(scope: Scope, x: Formula) -> Fact:
    if x.op == "choose" and not (scope.work.keeps_masks and is_masked_load(x)):
        is_true, reason = scope.decide(x.terms[0])
        return then(scope, field_law("chooseYes" if is_true else "chooseNo", *x.terms, *x.args, reason))
    if x.op == "load" and (same := simplified(scope, *x.terms)):
        equation = field_law("loadCongr", x.param, *same.claim.terms[0].args, same)
        settled(scope, equation.right)
        return equation
    if x.op == "ofInt":
        return _integer(scope, x)
    if x.op == "fold":
        return _sum(scope, x)
    if x.op == "pick" and x is not step(x.args[0]):
        return then(scope, field_law("pickLinear", *x.args))
    if x.op not in FUNCTIONS:
        return ring(x, x)
    inner = congruence(x, normal(scope, x.args[0]))
    simplify = {"inv": _inverse, "exp": _exponential, "log": _logarithm, "pick": _step}.get(x.op)
    if simplify and (rule := simplify(scope, inner.right.args[0])):
        return then(scope, inner, rule)
    settled(scope, inner.right)
    return inner


def _integer(scope: Scope, x: Formula) -> Fact:
    (term,) = x.terms
    # A position made of several folds' variables stays whole, or their sums could no longer be merged.
    own = {variable for variable, _ in scope.binders}
    is_position = len(term.args) == 2 and all(variables(arg) & own for arg in term.args)
    if embed(term) is not x and not is_position:
        return then(scope, field_law("embed", term))
    if shift := next((part for part in subterms([term]) if part.op == "machine" and "shr" in part.params[0]), None):
        return _unshifted(scope, x, shift)
    is_test = term.op in CONDITIONS
    other = apply("ite", term, lit(1), lit(0)) if is_test else scope.work.integers.equals.get(term, unwrapped(term))
    if other is not term and (same := scope.prove(apply("eq", term, other))):
        return then(scope, field_law("ofIntCongr", term, other, same))
    return ring(x, x)


def _unshifted(scope: Scope, x: Formula, shift: Term) -> Fact:
    """Certificates know nothing of a shift by a variable amount, so each amount is a case."""
    op, width = shift.params
    decisions = ((places, *scope.decide(apply("eq", shift.args[1], lit(places)))) for places in range(width))
    amount = next(((places, reason) for places, is_amount, reason in decisions if is_amount), None)
    if amount is None:
        return ring(x, x)
    law = field_law("shift", op == "shrs", width, amount[0], *shift.args, amount[1])
    (equation,) = law.claim.terms
    other = x.terms[0].replace(lambda part: equation.args[1] if part is shift else part)
    same = by_lemmas(scope, apply("eq", *x.terms, other), [law])
    return then(scope, field_law("ofIntCongr", *x.terms, other, same)) if same else ring(x, x)


def _regrouped(atom: Formula, argument: Formula) -> Fact:
    """The atom, with its argument written in another way."""
    return congruence(atom, ring(atom.args[0], argument))


def _inverse(scope: Scope, x: Formula) -> Fact | None:
    p = expanded(x)
    if x.op == "const":
        return field_law("invConst", x.param)
    if x.op in ("inv", "exp"):
        return field_law(f"inv{x.op.title()}", *x.args)
    if x.op == "mul":
        return field_law("invMul", *x.args)
    if x.op == "add" and (common := common_factor(p)):
        factors = product(common), written(quotient(p, common))
        return chain(_regrouped(inv(x), mul(*factors)), field_law("invMul", *factors))
    return None


def _exponential(scope: Scope, x: Formula) -> Fact | None:
    if x is ZERO:
        return field_law("expZero")
    for m, c in expanded(x).items():
        if (
            len(m) == 1
            and m[0].op == "log"
            and abs(c) == 1
            and (sign := scope.work.sign(scope, "positive", m[0].args[0]))
        ):
            undone = field_law("expLog", m[0].args[0], sign)
            if c < 0:
                undone = chain(flip(field_law("invExp", m[0])), congruence(inv(ONE), undone))
            term, rest = undone.left.args[0], written(plus(expanded(x), {m: c}, -1))
            parts = flip(field_law("expAdd", term, rest))
            last = ring(parts.right, mul(undone.right, exp(rest)), (exp(rest), undone))
            return chain(_regrouped(exp(x), add(term, rest)), parts, last)
    return None


def _logarithm(scope: Scope, x: Formula) -> Fact | None:
    if x is ONE:
        return chain(congruence(log(ONE), flip(field_law("expZero"))), field_law("logExp", ZERO))
    if x.op == "exp":
        return field_law("logExp", *x.args)
    if x.op == "inv" and (sign := scope.work.sign(scope, "positive", y := x.args[0])):
        as_exp = chain(congruence(x, flip(field_law("expLog", y, sign))), field_law("invExp", log(y)))
        return chain(congruence(log(x), as_exp), field_law("logExp", neg(log(y))))
    for atom in common_factor(expanded(x)):
        rest = written(quotient(expanded(x), (atom,)))
        first = rest is not ONE and scope.work.sign(scope, "positive", atom)
        if first and (second := scope.work.sign(scope, "positive", rest)):
            return chain(_regrouped(log(x), mul(atom, rest)), field_law("logMul", atom, rest, first, second))
    return None


def _step(scope: Scope, x: Formula) -> Fact | None:
    if x.op == "const":
        if sign := constant_sign("positive", x):
            return field_law("pickYes", x, ONE, ZERO, sign)
        return field_law("pickNo", x, ONE, ZERO, constant_sign("nonneg", neg(x)))
    atoms = atoms_of(expanded(x))
    if all(atom.op == "pick" for atom in atoms):
        slope = quotient(expanded(x), (atoms[0],))
        base = parted(expanded(x), lambda m: atoms[0] in m)[1]
        rule = field_law("stepOfStep", written(base), written(slope), atoms[0].args[0])
        return chain(_regrouped(step(x), rule.left.args[0]), rule)
    return None


def indicated(scope: Scope, condition: Term, is_true: bool) -> Fact:
    """The value of an indicator, in a scope that settles it."""
    reason = scope.require(condition if is_true else negation(condition))
    return field_law("chooseYes" if is_true else "chooseNo", condition, ONE, ZERO, reason)


def _masked(scope: Scope, tree: Tree[Fact]) -> Fact:
    """The body equals one polynomial, in which indicators stand for the branches."""
    if isinstance(tree, Leaf):
        return tree.result
    conditions = (tree.condition, negation(tree.condition))
    sides = [_masked(scope.given(c), side) for c, side in zip(conditions, (tree.yes, tree.no), strict=True)]
    yes, no = (expanded(side.right) for side in sides)
    common = parted(yes, lambda m: yes[m] == no.get(m))[0]
    own = [plus(p, common, -1) for p in (yes, no)]
    whole = common
    for condition, p in zip(conditions, own, strict=True):
        whole = plus(whole, times(expanded(indicator(condition)), p))
    proofs = []
    for case, side in zip(conditions, sides, strict=True):
        values = [
            indicated(scope.given(case), c, c is case) if p else None for c, p in zip(conditions, own, strict=True)
        ]
        rows = [(neg(written(p)), value) for p, value in zip(own, values, strict=True) if value]
        proofs.append(ring(side.left, written(whole), (ONE, side), *rows))
    return cases(tree.condition, *proofs)


def _sum(scope: Scope, x: Formula) -> Fact:
    (count,) = x.terms
    if none := scope.prove(apply("le", count, lit(0))):
        return fold_law("empty", count, *x.args, none)
    inner, variable = scope.enter(count)
    body = _masked(inner, inner.tree(variable, lambda where: normal(where, x.body_at(variable))))

    def varies(m: Monomial) -> bool:
        return any(variable in atom.free for atom in m)

    rewriting = Rewriting(body.right)
    for atom in atoms_of(rewriting.now):
        if atom.op == "exp" and all(halves := parted(expanded(atom.args[0]), varies)):
            a, b = map(written, halves)
            rewriting.replace(chain(_regrouped(atom, add(a, b)), flip(field_law("expAdd", a, b))))
    factors: dict[Monomial, Polynomial] = {}
    for m, c in rewriting.now.items():
        own = tuple(atom for atom in m if varies((atom,)))
        factors.setdefault(own, {})[without(m, own) or ()] = c

    # The zero that the terms are added to is written as a multiple of 1, so that it too moves out of the sum.
    terms = [mul(written(factor), product(own)) for own, factor in factors.items()] or [mul(ZERO, ONE)]
    regrouped = terms[0]
    for term in terms[1:]:
        regrouped = add(regrouped, term)
    whole = sum_congruence(variable, count, chain(body, rewriting.done(regrouped)))
    return then(scope, whole, _distributed(scope, count, whole.right.args[0]))


def _distributed(scope: Scope, count: Term, body: Formula) -> Fact:
    """The sum of a body that adds up multiples of products, in terms of the sums of those products."""
    if body.op == "add":
        parts = [_distributed(scope, count, arg) for arg in body.args]
        split = fold_law("add", count, *body.args)
        return ring(split.left, add(*(part.right for part in parts)), (ONE, split), *((ONE, part) for part in parts))
    scaled = fold_law("scale", count, *body.args)
    factor, atom = scaled.right.args
    if factor is ZERO:
        return ring(scaled.left, ZERO, (ONE, scaled))
    settled(scope, atom)
    return scaled
