"""Lemmas for the goals that the certificate search leaves: `omega`, `grind` and `bv_decide` prove them."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from pathlib import Path

from warpproof.goals.readable import show
from warpproof.goals.smt import Session
from warpproof.goals.term import Term, apply, fits, lane, lit, subterms, within
from warpproof.lean.toolchain import toolchain
from warpproof.prove import derivation, poly
from warpproof.prove.atoms import Atom
from warpproof.prove.derivation import Fact, Form
from warpproof.prove.poly import Monomial, Poly
from warpproof.prove.quote import form_term
from warpproof.prove.search import THOROUGH, Search
from warpproof.spec.node import render

_STEPS = 1_000_000
_HEARTBEATS = 40_000


@dataclass(frozen=True)
class Lemma:
    """`claim` holds for all values of its lanes: integers, or with `width` bit vectors."""

    tactic: str
    claim: Term
    width: int | None = None

    @property
    def variables(self) -> int:
        return 1 + max((part.params[0] for part in subterms([self.claim]) if part.op == "lane"), default=0)

    @property
    def term(self) -> Term:
        """As `Proofs/Lemma.lean` builds it."""
        if self.width is None:
            return self.claim
        ranges = reversed([fits(lane(axis), self.width) for axis in range(self.variables)])
        return implies([reduce(lambda rest, first: apply("and", first, rest), ranges, lit(1))], self.claim)

    @property
    def needs_bit_tactics(self) -> bool:
        return self.width is not None

    def source(self, name: str) -> str:
        """A theorem, and the `Lemma` of that name."""
        names = [f"x{axis}" for axis in range(self.variables)]
        if self.width is None:
            kind, text, wrapper = "Int", show(self.claim, lambda part: names[part.params[0]]), "Lemma.ofIntegers"
        else:
            kind, text = f"BitVec {self.width}", _bits(self.claim, self.width)
            wrapper = f"Lemma.ofBits {self.width - 1} {self.variables}"
        arguments = " ".join(f"(x {axis})" for axis in range(self.variables))
        return (
            f"theorem {name}_holds ({' '.join(names)} : {kind}) : {text} := by {self.tactic}\n"
            f"def {name} : Lemma := {wrapper} {render(self.claim.to_node())} fun x => {name}_holds {arguments}"
        )


def _bits(term: Term, width: int) -> str:
    if term.op == "lit":
        return f"{term.params[0] % 2**width}#{width}"
    if term.op == "lane":
        return f"x{term.params[0]}"
    a, b, *_ = [*(_bits(arg, width) for arg in term.args), ""]
    if term.op == "div":
        return f"(BitVec.sshiftRight {a} {term.args[1].params[0].bit_length() - 1})"
    if term.op == "machine":
        return f"({a} {({'and': '&&&', 'or': '|||', 'xor': '^^^'})[term.params[0]]} {b})"
    forms = {"not": "(¬{})", "and": "({} ∧ {})", "or": "({} ∨ {})", "eq": "({} = {})"}
    return (forms | {"le": "(BitVec.sle {} {} = true)", "mod": "(BitVec.smod {} {})"})[term.op].format(a, b)


def implies(premises: Sequence[Term], conclusion: Term) -> Term:
    return reduce(lambda rest, premise: apply("or", apply("not", premise), rest), reversed(premises), conclusion)


Attempt = tuple[Fact, list[Lemma]]
"""A derivation, which stands if Lean proves the lemmas."""


def by_arithmetic(search: Search, hyps: tuple[Term, ...], claim: Term, deadline: float) -> Attempt | None:
    """Hands a tactic the few facts that Z3 finds contradictory: `omega` if that holds of products as unknowns."""
    relevant = search.relevant(hyps, claim)
    context = search.context(hyps)
    denial = search.denial(claim)
    facts = [*context.digest(denial.atoms(), relevant), *derivation.conjuncts(denial)]
    unknowns: dict[Monomial, int] = {}
    for tactic in ("omega", "grind"):
        session = Session(deadline)
        terms = [form_term(_linear(fact, unknowns) if tactic == "omega" else fact, lane) for fact in facts]
        if core := session.core(_STEPS, [session.truth(term) for term in terms]):
            return _from_lemma(tactic, [facts[position] for position in core], search)
    return None


def _linear(form: Form, unknowns: dict[Monomial, int]) -> Form:
    """With an unknown of its own for each product."""
    flat = {m and (unknowns.setdefault(m, len(unknowns)),): c for m, c in form.poly.items()}
    return Form(form.kind, flat, tuple(_linear(part, unknowns) for part in form.parts))


def _from_lemma(tactic: str, facts: list[Fact], search: Search) -> Attempt:
    numbers = sorted({number for fact in facts for number in fact.atoms()})
    premises = [form_term(fact, lambda number: lane(numbers.index(number))) for fact in facts]
    lemma = Lemma(tactic, implies(premises, apply("le", lit(1), lit(0))))
    return discharged(instance(lemma, [poly.atom(number) for number in numbers], search), facts), [lemma]


def discharged(implication: Fact, premises: Sequence[Fact]) -> Fact:
    for premise in premises:
        implication = derivation.stated(implication.parts[1], "resolve", implication, premise)
    return implication


def instance(lemma: Lemma, values: Sequence[Poly], search: Search) -> Fact:
    return search.atoms.state(lemma.term, "fact", lemma.term, tuple(values), values=values)


def by_bits(search: Search, hyps: tuple[Term, ...], claim: Term) -> Attempt | None:
    """Searches again with laws of `and`, `or` and `xor`, each of which `bv_decide` proves."""
    atoms = [search.atoms[number] for number in sorted(search.relevant(hyps, claim))]
    bitwise = [atom for atom in atoms if atom.op == "machine" and atom.params[0] in ("and", "or", "xor")]
    laws = [law for atom in bitwise for law in _bit_laws(atom, search, hyps)]
    for one, other in combinations(bitwise, 2):
        if one.params == other.params and one.params[0] == "xor":
            laws += _cancellations(one, other)
    proof = laws and search.prove(hyps, claim, THOROUGH, [instance(*law, search) for law in laws])
    if not proof:
        return None
    used = {step.args[0] for step in derivation.derived_from([proof]) if step.rule == "fact"}
    return proof, list(dict.fromkeys(lemma for lemma, _ in laws if lemma.term in used))


def _bit_laws(atom: Atom, search: Search, hyps: tuple[Term, ...]) -> Iterator[tuple[Lemma, list[Poly]]]:
    op, width = atom.params
    context = search.context(hyps)
    values = [atom.first, atom.second]
    result = Term("machine", atom.params, (lane(0), lane(1)))

    def is_below(p: Poly, bits: int) -> bool:
        return bool(context.refute(derivation.assumption(Form("nonneg", poly.shift(p, -(2**bits))))))

    for x, y in ((0, 1), (1, 0)):
        claims = []
        mask = poly.constant(values[y])
        if op == "and" and mask is not None and 0 <= mask < 2 ** (width - 2) and mask & (mask + 1) == 0:
            is_mask = apply("eq", lane(y), lit(mask))
            claims.append(implies([is_mask], apply("eq", result, apply("mod", lane(x), lit(mask + 1)))))
        elif op == "and":
            between = apply("and", apply("le", lit(0), result), apply("le", result, lane(y)))
            claims.append(implies([apply("le", lit(0), lane(y))], between))
        elif bits := next((bits for bits in range(1, width - 1) if is_below(values[y], bits)), None):
            blocks = (apply("div", each, lit(2**bits)) for each in (result, lane(x)))
            claims.append(implies([within(lane(y), lit(0), lit(2**bits))], apply("eq", *blocks)))
        yield from ((Lemma("bv_decide", claim, width), values) for claim in claims)


def _cancellations(one: Atom, other: Atom) -> Iterator[tuple[Lemma, list[Poly]]]:
    results = [Term("machine", one.params, (lane(first), lane(first + 1))) for first in (0, 2)]
    equal = [apply("eq", lane(side), lane(side + 2)) for side in (0, 1)]
    for given, following in (equal, equal[::-1]):
        lemma = Lemma("bv_decide", implies([apply("eq", *results), given], following), one.params[1])
        yield lemma, [one.first, one.second, other.first, other.second]


def provable(lemmas: Sequence[Lemma], deadline: float) -> set[Lemma]:
    """Those that their tactics do prove. Raises `TimeoutError`."""
    if not lemmas:
        return set()
    header = ["import Warpproof.Obligation", "import Std.Tactic.BVDecide", "open Warpproof"]
    header.append(f"set_option maxHeartbeats {_HEARTBEATS}")
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder:
        file = Path(folder, "Lemmas.lean")
        sources = [lemma.source(f"lemma{number}") for number, lemma in enumerate(lemmas)]
        file.write_text("\n".join([*header, *sources, ""]), encoding="utf-8")
        messages = toolchain().run(file, deadline - time.monotonic())
    failed = {(message.line - len(header) - 1) // 2 for message in messages if message.severity == "error"}
    return set() if min(failed, default=0) < 0 else {lemma for n, lemma in enumerate(lemmas) if n not in failed}
