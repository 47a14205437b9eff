"""What is true of each kind of atom. The terms are those of `Check/Cert/Law.lean`."""

from functools import cache

from warpproof.goals.term import Term, apply, fits, lane, less, lit, within
from warpproof.prove import poly
from warpproof.prove.atoms import Atom, Atoms
from warpproof.prove.derivation import Fact, Form
from warpproof.spec.node import Node, node

_A, _B = lane(0), lane(1)


def _both(a: Term, b: Term) -> Term:
    return apply("and", a, b)


def _given(premise: Term, conclusion: Term) -> Term:
    return apply("or", apply("not", premise), conclusion)


def _neg(term: Term) -> Term:
    return apply("sub", lit(0), term)


def _divides(sign: str, width: int, quotient: Term, remainder: Term) -> Term:
    div, rem = (Term("machine", (op + sign, width), (_A, _B)) for op in ("div", "rem"))
    return _both(apply("eq", div, quotient), apply("eq", rem, remainder))


@cache
def _laws(op: str, params: tuple[int | str, ...]) -> list[tuple[Node, Term]]:
    div, mod = apply("div", _A, _B), apply("mod", _A, _B)
    width = int(params[-1]) if params else 0
    if op in ("div", "mod"):
        splits = _both(within(mod, lit(0), _B), apply("eq", _A, apply("add", apply("mul", _B, div), mod)))
        return [(node("Law.division"), apply("or", apply("le", _B, lit(0)), splits))]
    if op in ("min", "max"):
        m = apply(op, _A, _B)
        bounds = [apply("le", m, x) if op == "min" else apply("le", x, m) for x in (_A, _B)]
        return [(node(f"Law.{op}"), _both(_both(*bounds), apply("or", apply("eq", m, _A), apply("eq", m, _B))))]
    if op == "wrap":
        wrapped = Term("wrap", (width, 0), (_A,))
        law = _both(fits(wrapped, width), _given(fits(_A, width), apply("eq", wrapped, _A)))
        return [(node("Law.wrap", width - 1), law)]
    if op == "mem":
        return [(node("Law.memory", params[0], width - 1), fits(Term("mem", params, (_A,)), width))]
    if op != "machine":
        return []
    laws = [(node("Law.machine", node(f"IntOp.{params[0]}"), width - 1), fits(Term(op, params, (_A, _B)), width))]
    if params[0] in ("divs", "rems"):
        positive = _both(apply("le", lit(0), _A), _divides("s", width, div, mod))
        flipped = (_neg(apply(name, _neg(_A), _B)) for name in ("div", "mod"))
        negative = _both(less(_A, lit(0)), _divides("s", width, *flipped))
        law = _given(_both(fits(_A, width), less(lit(0), _B)), apply("or", positive, negative))
        laws.append((node("Law.signedDivision", width - 1), law))
    if params[0] in ("divu", "remu"):
        limit = lit(2 ** (width - 1))
        law = _given(_both(within(_A, lit(0), limit), within(_B, lit(1), limit)), _divides("u", width, div, mod))
        laws.append((node("Law.unsignedDivision", width - 1), law))
    return laws


def mask_modulus(atom: Atom) -> int | None:
    """For `x & (m - 1)` with a power of two `m`, which is `x % m`."""
    mask = poly.constant(atom.second) if atom.op == "machine" and atom.params[0] == "and" else None
    return mask + 1 if mask and 0 < mask < 2 ** (atom.params[1] - 1) and mask & (mask + 1) == 0 else None


def laws_of(atom: Atom, atoms: Atoms) -> list[Fact]:
    if atom.condition is not None:
        yes, no = (Form("zero", poly.sub(poly.atom(atom.number), value)) for value in (atom.first, atom.second))
        cases = Form("and", {}, (atom.condition, yes)), Form("and", {}, (atom.condition.negate(), no))
        return [Fact("or", {}, "choice", (atom.number, frozenset([atom.number])), cases)]
    values = (atom.first,) if atom.op in ("wrap", "mem") else (atom.first, atom.second)
    laws = _laws(atom.op, atom.params)
    if modulus := mask_modulus(atom):
        kept = modulus.bit_length() - 1
        low_bits = apply("eq", Term("machine", atom.params, (_A, lit(modulus - 1))), apply("mod", _A, lit(modulus)))
        laws = [(node("Law.lowBits", kept, atom.params[1] - kept - 1), low_bits)]
        atoms.remainders.add(atoms.intern("mod", (), atom.first, poly.const(modulus)).number)
    return [atoms.state(term, "law", law, values, values=values) for law, term in laws]
