"""Prints formulas under the source's names."""

from collections.abc import Mapping

from warpproof.algebra.formula import Formula, const
from warpproof.algebra.laws import at
from warpproof.goals import readable
from warpproof.goals.readable import Namer
from warpproof.goals.term import Term, lane, lit

_INFIX = {"add": ("+", 1), "sub": ("-", 1), "mul": ("*", 2), "div": ("/", 2)}
_FIRST_BOUND = 1 << 20


def plain_name(term: Term) -> str:
    return f"{'buffer' if term.op == 'mem' else term.op}{term.params[0]}"


def show(formula: Formula, name: Namer = plain_name, parameters: Mapping[str, str] | None = None) -> str:
    """`name` is asked for a buffer's name with a `mem` term."""

    def variable_name(term: Term) -> str:
        if term.op != "lane" or term.params[0] < _FIRST_BOUND:
            return name(term)
        return f"j{term.params[0] - _FIRST_BOUND}"

    def number(term: Term) -> str:
        return readable.show(term, variable_name, is_condition=False)

    def visit(f: Formula, depth: int, outer: int = 0) -> str:
        text, level = spell(f, depth)
        return f"({text})" if level < outer else text

    def spell(f: Formula, depth: int) -> tuple[str, int]:
        if f.op == "add" and f.args[1].op == "mul" and f.args[1].args[0] is const(-1):
            return f"{visit(f.args[0], depth, 1)} - {visit(f.args[1].args[1], depth, 2)}", 1
        if f.op == "mul" and f.args[1].op == "inv":
            return f"{visit(f.args[0], depth, 2)} / {visit(f.args[1].args[0], depth, 3)}", 2
        if f.op in _INFIX:
            symbol, level = _INFIX[f.op]
            return f"{visit(f.args[0], depth, level)} {symbol} {visit(f.args[1], depth, level + 1)}", level
        if f.op == "neg" or f.op == "inv":
            return f"{'-' if f.op == 'neg' else '1 / '}{visit(f.args[0], depth, 3)}", 2
        if f.op in ("fold", "greatest"):
            variable = lane(_FIRST_BOUND + depth)
            masks = [
                f" if {readable.show(at(mask, variable), variable_name)}" for mask in f.terms[1:] if mask is not lit(1)
            ]
            body = visit(f.body_at(variable), depth + 1)
            return f"{f.param or 'max'}({body} for {variable_name(variable)} < {number(f.terms[0])}{''.join(masks)})", 3
        args = [visit(arg, depth, 1 if f.op in ("choose", "ifLess", "pick") else 0) for arg in f.args]
        if f.op in ("choose", "ifLess", "pick"):
            tests = {"ifLess": " < ".join(args[:2]), "pick": f"0 < {args[0]}"}
            return f"{args[-2]} if {tests.get(f.op) or readable.show(f.terms[0], variable_name)} else {args[-1]}", 0
        return (f"{f.param or f.op}({', '.join(args)})", 3) if args else leaf(f)

    def leaf(f: Formula) -> tuple[str, int]:
        if f.op == "const":
            return str(f.param), 3 if f.param.denominator == 1 and f.param >= 0 else 2
        if f.op == "load":
            return f"{name(Term('mem', (f.param, 0), f.terms))}[{number(f.terms[0])}]", 3
        if f.op == "ofInt":
            return number(f.terms[0]), 0 if f.terms[0].args and f.terms[0].op != "sym" else 3
        if f.op == "holds":
            return readable.show(f.terms[0], variable_name), 0
        if f.op == "parameter":
            return (parameters or {}).get(f.param, f.param), 3
        return f.op if f.op == "undefined" else "inf" if f.param else "-inf", 3

    return visit(formula, 0)
