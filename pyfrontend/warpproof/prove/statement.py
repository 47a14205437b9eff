"""States a goal as a Lean theorem about integers, in a form that depends on the goal alone."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from warpproof.goals.readable import Namer, is_function, show
from warpproof.goals.smt import Session
from warpproof.goals.term import CONDITIONS, Term, apply, fits, lane, lit, subterms
from warpproof.prove import derivation, poly, tactics
from warpproof.prove.atoms import Atom, Atoms
from warpproof.prove.derivation import Fact, Form
from warpproof.prove.instances import Quantified, lanes_in
from warpproof.prove.laws import laws_of
from warpproof.prove.poly import Poly
from warpproof.prove.quote import poly_term, spelled_out
from warpproof.prove.search import Search

THEOREM = "goal"
_TRUE = apply("not", apply("eq", lit(1), lit(0)))
_UNITS = {"add": lit(0), "mul": lit(1)}
_MAX_NODES = 50_000
_MODEL_STEPS = 100_000

Symbol = tuple[str, tuple[int, ...]]
"""The `op` and the `params` of a `mem` or a `sym`."""


@dataclass(frozen=True, eq=False)
class Statement:
    """Its terms have a lane for each variable."""

    variables: dict[str, Poly]
    """By name, what each stands for in the search."""
    functions: dict[Symbol, str]
    hypotheses: dict[str, Term]
    claim: Term
    facts: list[Fact]
    """Of each hypothesis, and last of the denied claim."""

    def show(self, term: Term, is_condition: bool = True) -> str:
        names = list(self.variables)

        def name(part: Term) -> str:
            return names[part.params[0]] if part.op == "lane" else self.functions[part.op, part.params]

        return show(term, name, is_condition=is_condition)

    @cached_property
    def _conclusions(self) -> list[Term]:
        parts = [self.claim]
        while parts[-1].op == "and":
            parts[-1:] = parts[-1].args
        return parts

    @property
    def padding(self) -> int:
        """The generator ends a list of claims with a true one, which the theorem leaves out. How many precede it."""
        return len(self._conclusions) - 1 if self._conclusions[-1] is _TRUE else 0

    @cached_property
    def header(self) -> str:
        """All of the theorem but its proof."""
        groups = ((self.variables, "Int"), (self.functions.values(), "Int → Int"))
        binders = "".join(f" ({' '.join(names)} : {kind})" for names, kind in groups if names)
        hypotheses = "".join(f"\n    ({name} : {self.show(term)})" for name, term in self.hypotheses.items())
        parts = self._conclusions[: self.padding] or self._conclusions
        claim = reduce(lambda rest, first: apply("and", first, rest), reversed(parts))
        return f"theorem {THEOREM}{binders}{hypotheses} :\n    {self.show(claim)} :="

    @cached_property
    def digest(self) -> str:
        """The same after a variable is renamed or a line is moved."""
        order = list(self.functions)

        def name(term: Term) -> str:
            return f"x{term.params[0]}" if term.op == "lane" else f"f{order.index((term.op, term.params))}"

        text = "\n".join(show(term, name) for term in (*self.hypotheses.values(), self.claim))
        return hashlib.sha256(text.encode()).hexdigest()[:10]

    @property
    def term(self) -> Term:
        return tactics.implies(list(self.hypotheses.values()), apply("or", self.claim, apply("le", lit(1), lit(0))))

    def derive(self, lemma: tactics.Lemma, search: Search) -> Fact:
        """The goal, from a lemma whose claim is `term`."""
        return tactics.discharged(tactics.instance(lemma, list(self.variables.values()), search), self.facts)

    def counterexample(self, deadline: float) -> dict[str, int] | None:
        """Values at which Z3 finds the statement false. Raises `TimeoutError`."""
        session = Session(deadline)
        session.require(*map(session.truth, (*self.hypotheses.values(), apply("not", self.claim))))
        if not session.check(_MODEL_STEPS):
            return None
        shown = [*map(lane, range(len(self.variables))), *filter(is_function, subterms([self.claim]))]
        values = session.values([session.number(term) for term in shown])
        return {self.show(term, is_condition=False): value for term, value in zip(shown, values, strict=True)}


def _instances(facts: Sequence[Term], goal: Sequence[Term]) -> Iterator[tuple[Term, tuple[Term, ...]]]:
    """Each quantified fact at the elements that the goal reads. Atoms of its own make the order repeatable."""
    atoms = Atoms()
    quantified = [Quantified(fact, atoms) for fact in facts if lanes_in(fact)]
    elements: list[Atom] = []
    terms = [*(fact for fact in facts if not lanes_in(fact)), *goal]
    for is_first in (True, False):
        numbers = atoms.closure({number for term in terms for number in atoms.read(term)[1]})
        terms = []
        for element in [atoms[n] for n in sorted(numbers) if atoms[n].op == "mem" and atoms[n] not in elements]:
            elements.append(element)
            # A fact with two triggers would chase `t[i + 1]` for ever.
            for fact in (fact for fact in quantified if is_first or len(fact.triggers) == 1):
                for values in fact.instances(element, elements):
                    arguments = tuple(poly_term(value, spelled_out(atoms)) for value in values)
                    terms.append(_at(fact.term, arguments))
                    yield fact.term, arguments


def _at(fact: Term, arguments: Sequence[Term]) -> Term:
    return fact.replace(lambda part: arguments[part.params[0]] if part.op == "lane" else part)


class _Writer:
    """Rewrites terms into ones that the search reads alike, and that unfold in Lean to what `show` prints."""

    def __init__(self, atoms: Atoms, name: Namer) -> None:
        self._atoms, self._name = atoms, name
        self.variables: dict[str, Poly] = {}
        self.functions: dict[Symbol, str] = {}
        self.laws: list[tuple[Term, Fact]] = []
        """The range of each element that the goal reads, and the meaning of each variable that stands for a choice."""
        self.states_ranges = True
        self._numbers: dict[Term, Term] = {}
        self._lanes: dict[int, Term] = {}

    def condition(self, term: Term, holds: bool = True) -> Term:
        if term.op == "not":
            return self.condition(term.args[0], not holds)
        if term.op in ("and", "or"):
            return apply("and" if (term.op == "and") == holds else "or", *(self.condition(t, holds) for t in term.args))
        if term.op == "le":
            a, b = map(self._number, term.args)
            return apply("le", a, b) if holds else apply("le", apply("add", b, lit(1)), a)
        equation = apply("eq", *map(self._number, term.args if term.op == "eq" else (term, lit(0))))
        return equation if holds == (term.op == "eq") else apply("not", equation)

    def _number(self, term: Term) -> Term:
        if term not in self._numbers:
            self._numbers[term] = self._rewrite(term)
        return self._numbers[term]

    def _rewrite(self, term: Term) -> Term:
        if term.op in ("input", "lane", "ite", *CONDITIONS) or (term.op == "sym" and not is_function(term)):
            return self._variable(term)
        params = (term.params[0], 0) if term.op == "wrap" else term.params
        result = Term(term.op, params, tuple(map(self._number, term.args)))
        if (unit := _UNITS.get(term.op)) in result.args:
            return result.args[result.args[0] is unit]
        if term.op == "sym" and not is_function(result):
            return self._variable(term)
        if is_function(term) and (term.op, params) not in self.functions:
            self.functions[term.op, params] = self._unused(self._name(term))
        if term.op == "mem" and self.states_ranges:
            (law,) = laws_of(self._atom(term), self._atoms)
            low, high = fits(result, params[1]).args
            self.laws.append((apply("and", low, apply("le", apply("add", result, lit(1)), high.args[0].args[0])), law))
        return result

    def _variable(self, term: Term) -> Term:
        atom = self._atom(term)
        if atom.number not in self._lanes:
            variable = self._lanes[atom.number] = lane(len(self.variables))
            self.variables[self._unused("chosen" if atom.condition else self._name(term))] = poly.atom(atom.number)
            if atom.condition:
                test, yes, no = term.args if term.op == "ite" else (term, lit(1), lit(0))
                cases = (
                    apply("and", self.condition(test, holds), apply("eq", variable, self._number(value)))
                    for holds, value in ((True, yes), (False, no))
                )
                self.laws.append((apply("or", *cases), laws_of(atom, self._atoms)[0]))
        return self._lanes[atom.number]

    def _atom(self, term: Term) -> Atom:
        (number,) = poly.atoms_of(self._atoms.polynomial(term))
        return self._atoms[number]

    def _unused(self, name: str) -> str:
        taken = {*self.variables, *self.functions.values()}
        return next(n for n in (name, *(f"{name}_{count + 2}" for count in range(len(taken)))) if n not in taken)


def _conjuncts(term: Term, fact: Fact) -> Iterator[tuple[Term, Fact]]:
    if term.op != "and":
        yield term, fact
        return
    for side, part, form in zip(("left", "right"), term.args, fact.parts, strict=True):
        yield from _conjuncts(part, derivation.stated(form, side, fact))


def _is_trivial(fact: Form) -> bool:
    if fact.parts:
        return (any if fact.kind == "or" else all)(map(_is_trivial, fact.parts))
    value = poly.constant(fact.poly)
    return value is not None and {"nonneg": value >= 0, "zero": value == 0, "nonzero": value != 0}[fact.kind]


def _size(terms: Sequence[Term]) -> int:
    """When written out, with nothing shared."""
    sizes: dict[Term, int] = {}
    for part in subterms(terms):
        sizes[part] = 1 + sum(sizes[arg] for arg in part.args)
    return sum(sizes[term] for term in terms)


def state(search: Search, hyps: tuple[Term, ...], claim: Term, name: Namer) -> Statement | None:
    """None if it would be too long to read or to check."""
    atoms = search.atoms
    writer = _Writer(atoms, name)
    given = [(writer.condition(t), atoms.state(t, "fact", t, ())) for t in search.facts if not lanes_in(t)]
    known = [(writer.condition(hyp), atoms.state(hyp, "hyp", hyp)) for hyp in reversed(hyps)]
    conclusion = writer.condition(claim)
    writer.states_ranges = False
    instances = []
    for fact, arguments in dict.fromkeys(_instances(search.facts, [*reversed(hyps), claim])):
        values = tuple(map(atoms.polynomial, arguments))
        stated = atoms.state(fact, "fact", fact, values, values=values)
        instances.append((writer.condition(_at(fact, arguments)), stated))
    hypotheses: dict[str, Term] = {}
    facts: dict[object, Fact] = {}
    for prefix, group in (("given", given), ("h", known), ("fact", [*instances, *writer.laws])):
        before = len(facts)
        for term, part in (each for whole in group for each in _conjuncts(*whole)):
            if not _is_trivial(part) and facts.setdefault(part.key(), part) is part:
                hypotheses[f"{prefix}{len(facts) - before}"] = term
    if _size([*hypotheses.values(), conclusion]) > _MAX_NODES:
        return None
    denial = search.denial(claim)
    return Statement(writer.variables, writer.functions, hypotheses, conclusion, [*facts.values(), denial])
