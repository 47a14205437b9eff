"""Questions about integers: to the certificate search, and to a rough reading of terms as polynomials."""

from collections.abc import Iterable, Iterator
from functools import reduce

from warpproof.algebra.formula import variables
from warpproof.goals.term import Term, apply, lit
from warpproof.prove import poly
from warpproof.prove.derivation import derived_from
from warpproof.prove.poly import Poly
from warpproof.prove.search import QUICK, Search

_HARD = 60


def conjuncts(condition: Term) -> Iterator[Term]:
    if condition.op == "and":
        for part in condition.args:
            yield from conjuncts(part)
    else:
        yield condition


def unwrapped(term: Term) -> Term:
    return term.replace(lambda part: part.args[0] if part.op == "wrap" else part)


class Integers:
    """Polynomials only guide guesses, so they ignore wrapping."""

    def __init__(self, search: Search, hyps: tuple[Term, ...]) -> None:
        self.search = search
        self._hyps = hyps
        self._marks: dict[Term, int] = {}
        self._atoms: dict[object, int] = {}
        self._terms: list[Term] = []
        self._polys: dict[Term, Poly] = {}
        self.equals: dict[Term, Term] = {}
        """The inputs that the facts or hypotheses define."""
        for equation in (part for fact in (*search.facts, *hyps) for part in conjuncts(fact) if part.op == "eq"):
            for name, value in (equation.args, equation.args[::-1]):
                if name.op == "input" and name not in self.equals and self._is_free_of(name, value):
                    self.equals[name] = value
                    break

    def _is_free_of(self, name: Term, value: Term) -> bool:
        if value is name or value.op in ("lane", "sym"):
            return False
        return all(
            self._is_free_of(name, part) for part in ([self.equals[value]] if value in self.equals else value.args)
        )

    def prove(self, own: tuple[Term, ...], claim: Term, hard: bool) -> tuple[Term, ...] | None:
        """Those of `own` from which the claim follows. Raises `TimeoutError`."""
        self.search.check_time()
        # The search keeps a claim's atoms in the context of its hypotheses, where they would get in the way of later
        # claims. An empty hypothesis gives each claim a context of its own.
        mark = lit(self._marks.setdefault(claim, len(self._marks)))
        proof = self.search.prove((apply("eq", mark, mark), *own, *self._hyps), claim, _HARD if hard else QUICK)
        if proof is None:
            return None
        used = {step.args[0] for step in derived_from([proof]) if step.rule == "hyp"}
        return tuple(hyp for hyp in own if hyp in used)

    def read(self, term: Term) -> Poly:
        if term not in self._polys:
            self._polys[term] = self._read(term)
        return self._polys[term]

    def _read(self, term: Term) -> Poly:
        if term.op == "lit":
            return poly.const(term.params[0])
        if term.op == "wrap" or term in self.equals:
            return self.read(self.equals.get(term) or term.args[0])
        if term.op in ("add", "sub", "mul"):
            a, b = map(self.read, term.args)
            return poly.mul(a, b) if term.op == "mul" else poly.add(a, b, 1 if term.op == "add" else -1)
        key = (term.params, poly.key(self.read(term.args[0]))) if term.op == "mem" else term
        if key not in self._atoms:
            self._atoms[key] = len(self._terms)
            self._terms.append(term)
        return poly.atom(self._atoms[key])

    def write(self, p: Poly) -> Term:
        def product(monomial: poly.Monomial) -> Term:
            factors = [self._terms[number] for number in monomial]
            return _joined("mul", factors if p[monomial] == 1 and factors else [*factors, lit(p[monomial])])

        return _joined("add", [product(monomial) for monomial in sorted(p, reverse=True)] or [lit(0)])

    def variables(self, monomials: Iterable[poly.Monomial]) -> set[Term]:
        return {v for monomial in monomials for number in monomial for v in variables(self._terms[number])}

    def margins(self, condition: Term, holds: bool = True) -> Iterator[Poly]:
        """Polynomials that the condition makes at least 0."""
        if condition.op == "not":
            yield from self.margins(condition.args[0], not holds)
        elif condition.op == ("and" if holds else "or"):
            for part in condition.args:
                yield from self.margins(part, holds)
        elif condition.op == "le" or (condition.op == "eq" and holds):
            margin = poly.sub(self.read(condition.args[1]), self.read(condition.args[0]))
            yield margin if holds else poly.negative(margin)
            if condition.op == "eq":
                yield poly.neg(margin)

    def _consequences(self, margin: Poly) -> Iterator[Poly]:
        """What is at least a maximum is at least each of its operands."""
        for number in sorted(poly.atoms_of(margin)):
            term, slope = self._terms[number], poly.constant(poly.cofactor(margin, number))
            if slope and term.op == ("max" if slope < 0 else "min"):
                for operand in term.args:
                    yield from self._consequences(poly.substitute(margin, number, self.read(operand)))
                return
        yield margin

    def first(self, variable: Term, mask: Term) -> Term:
        """A guess at the least value from 0 on that passes the mask."""
        (number,) = poly.atoms_of(self.read(variable))
        bounds = [lit(0)]
        for margin in (weaker for stated in self.margins(mask) for weaker in self._consequences(stated)):
            slope = poly.constant(poly.cofactor(margin, number))
            rest = poly.add(margin, poly.atom(number), -(slope or 0))
            if slope and slope > 0 and variable not in self.variables(rest):
                least = self.write(poly.shift(poly.neg(rest), slope - 1))
                bounds.append(least if slope == 1 else apply("div", least, lit(slope)))
        return _joined("max", list(dict.fromkeys(bounds)))


def _joined(op: str, terms: list[Term]) -> Term:
    return reduce(lambda a, b: apply(op, a, b), terms)
