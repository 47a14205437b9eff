"""Turns polynomials and formulas back into terms that read as exactly them."""

from collections.abc import Callable
from functools import reduce

from warpproof.goals.term import Term, apply, lit
from warpproof.prove.atoms import Atoms
from warpproof.prove.derivation import Form
from warpproof.prove.poly import Poly

AtomTerm = Callable[[int], Term]


def poly_term(p: Poly, atom_term: AtomTerm) -> Term:
    total = None
    for monomial, coefficient in sorted(p.items(), key=lambda item: (item[1] > 0, item[0]), reverse=True):
        magnitude = coefficient if total is None else abs(coefficient)
        factors = [lit(magnitude)] * (magnitude != 1 or not monomial) + [atom_term(n) for n in monomial]
        product = reduce(lambda a, b: apply("mul", a, b), factors)
        total = product if total is None else apply("add" if coefficient > 0 else "sub", total, product)
    return total or lit(0)


def form_term(form: Form, atom_term: AtomTerm) -> Term:
    if form.parts:
        return apply(form.kind, *(form_term(part, atom_term) for part in form.parts))
    value = poly_term(form.poly, atom_term)
    if form.kind == "nonneg":
        return apply("le", lit(0), value)
    return apply("eq", value, lit(0)) if form.kind == "zero" else apply("not", apply("eq", value, lit(0)))


def spelled_out(atoms: Atoms) -> AtomTerm:
    def term(number: int) -> Term:
        atom = atoms[number]
        first, second = poly_term(atom.first, term), poly_term(atom.second, term)
        if atom.condition is not None:
            return apply("ite", form_term(atom.condition, term), first, second)
        if atom.op in ("input", "lane"):
            return Term(atom.op, atom.params)
        if atom.op == "wrap":
            return Term("wrap", (atom.params[0], 0), (first,))
        return Term(atom.op, atom.params, (first,) if atom.op in ("sym", "mem") else (first, second))

    return term
