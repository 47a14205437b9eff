"""Writes derivations as the `Cert` of `Check/Cert/Proof.lean`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from warpproof.goals.term import Term
from warpproof.prove import poly
from warpproof.prove.atoms import Atom, Atoms
from warpproof.prove.derivation import Fact, Form, derived_from
from warpproof.prove.poly import Poly
from warpproof.spec.node import Node, Value, node, render

_LEAVES = ("hyp", "fact", "law", "choice")


def certificate(facts: Sequence[Term], proofs: Sequence[tuple[Sequence[Term], Fact]], atoms: Atoms) -> Node:
    """`proofs` has the hypotheses and the derivation of each goal."""
    needed: set[int] = set()
    for step in derived_from([proof for _, proof in proofs]):
        if step.rule in _LEAVES:
            needed |= step.args[-1]
        elif step.rule == "congruence":
            needed.update(step.args[:2])
        elif step.rule == "excludedMiddle":
            needed |= step.args[0].atoms()
        elif step.rule in ("scale", "byContradiction"):
            needed.update(*(poly.atoms_of(arg) for arg in step.args if isinstance(arg, dict)))
    table = _Table(sorted(atoms.closure(needed)))
    rows = tuple(table.atom(atoms[number]) for number in table.index)
    # As text at once, which takes a small part of the memory of the nodes.
    texts = tuple(node(render(_Writer(table, facts, hyps, proof).write())) for hyps, proof in proofs)
    return node("Cert.mk", rows, texts)


class _Table:
    """Renumbers atoms in the same order, so that polynomials stay in Lean's normal form."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.index = {number: position for position, number in enumerate(numbers)}

    def poly(self, p: Poly) -> Node:
        result = node("Poly.zero")
        for monomial in sorted(p, reverse=True):
            result = node("Poly.term", p[monomial], tuple(self.index[number] for number in monomial), result)
        return result

    def form(self, form: Form) -> Node:
        return node(f"Form.{form.kind}", *(map(self.form, form.parts) if form.parts else [self.poly(form.poly)]))

    def atom(self, atom: Atom) -> Node:
        if atom.condition is not None:
            symbol = node("Symbol.ite", self.form(atom.condition))
        elif atom.op == "machine":
            symbol = node("Symbol.bin", node("Bin.machine", node(f"IntOp.{atom.params[0]}"), atom.params[1]))
        elif atom.params:
            symbol = node(f"Symbol.{atom.op}", *atom.params)
        else:
            symbol = node("Symbol.bin", node(f"Bin.{atom.op}"))
        return node("Atom.mk", symbol, self.poly(atom.first), self.poly(atom.second))


@dataclass
class _Scope:
    assumption: Fact | None
    lemmas: list[tuple[int, Node]] = field(default_factory=list)


class _Writer:
    """A step with several uses becomes a `have`, in the outermost scope that holds its assumptions."""

    def __init__(self, table: _Table, facts: Sequence[Term], hyps: Sequence[Term], proof: Fact) -> None:
        self._table, self._facts, self._hyps, self._proof = table, facts, hyps, proof
        self._uses = Counter(premise for step in derived_from([proof]) for premise in step.premises())
        self._labels: dict[Fact, int] = {}
        self._next_label = 0

    def write(self) -> Node:
        return self._scoped(self._proof, None, [])

    def _label(self, *facts: Fact) -> int:
        self._labels.update(dict.fromkeys(facts, self._next_label))
        self._next_label += 1
        return self._next_label - 1

    def _scoped(self, fact: Fact, assumption: Fact | None, outer: list[_Scope]) -> Node:
        scope = _Scope(assumption)
        result = self._use(fact, [*outer, scope])
        for label, lemma in reversed(scope.lemmas):
            result = node("Proof.have", label, lemma, result)
        return result

    def _use(self, fact: Fact, scopes: list[_Scope]) -> Node:
        if fact not in self._labels:
            if self._uses[fact] <= 1 or fact.rule == "nat":
                return self._step(fact, scopes)
            assumptions = fact.assumptions()
            home = max((depth for depth, scope in enumerate(scopes) if scope.assumption in assumptions), default=0)
            lemma = self._step(fact, scopes[: home + 1])
            scopes[home].lemmas.append((self._label(fact), lemma))
        return node("Proof.known", self._labels[fact])

    def _step(self, fact: Fact, scopes: list[_Scope]) -> Node:
        table, args = self._table, fact.args
        arguments: list[Value]
        match fact.rule:
            case "hyp":
                return node("Proof.hyp", self._hyps.index(args[0])) if args[0] in self._hyps else node("Proof.denial")
            case "fact":
                arguments = [self._facts.index(args[0]), tuple(map(table.poly, args[1]))]
            case "law":
                arguments = [args[0], tuple(map(table.poly, args[1]))]
            case "choice":
                arguments = [table.index[args[0]]]
            case "excludedMiddle":
                arguments = [table.form(args[0])]
            case "congruence":
                arguments = [table.index[args[0]], table.index[args[1]], *(self._use(arg, scopes) for arg in args[2:])]
            case "byContradiction":
                arguments = [self._label(*args[0]), table.poly(args[1]), self._scoped(args[2], args[0][0], scopes)]
            case "cases":
                arguments = [self._label(*args[0]), self._use(args[1], scopes)]
                arguments += [
                    self._scoped(branch, case, scopes) for case, branch in zip(args[0], args[2:], strict=True)
                ]
            case _:
                arguments = [
                    self._use(arg, scopes)
                    if isinstance(arg, Fact)
                    else table.poly(arg)
                    if isinstance(arg, dict)
                    else arg
                    for arg in args
                ]
        return node(f"Proof.{fact.rule}", *arguments)
