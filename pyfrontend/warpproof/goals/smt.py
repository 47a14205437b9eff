"""Terms as SMT-LIB text, and a Z3 session whose effort is counted in steps, so that its answers repeat."""

import time
from collections.abc import Callable, Sequence

import z3

from warpproof.goals.term import CONDITIONS, Term, subterms

_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "div": "div", "mod": "mod", "le": "<=", "eq": "="}
_BIT_OPERATORS = {"and": "bvand", "or": "bvor", "xor": "bvxor", "shl": "bvshl", "shrs": "bvashr", "shru": "bvlshr"}


def numeral(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def wrapped(width: int, text: str) -> str:
    return f"(- (mod (+ {text} {2 ** (width - 1)}) {2**width}) {2 ** (width - 1)})"


def _machine(op: str, width: int, a: str, b: str) -> str:
    if op in _BIT_OPERATORS:
        return wrapped(width, f"(bv2int ({_BIT_OPERATORS[op]} ((_ int2bv {width}) {a}) ((_ int2bv {width}) {b})))")
    if op in ("divs", "rems"):
        name = "div" if op == "divs" else "mod"
        return f"(ite (<= 0 {a}) ({name} {a} {b}) (- ({name} (- {a}) {b})))"
    a, b = (f"(mod {x} {2**width})" for x in (a, b))
    unsigned = {
        "divu": f"(div {a} {b})",
        "remu": f"(mod {a} {b})",
        "minu": f"(ite (<= {a} {b}) {a} {b})",
        "maxu": f"(ite (<= {a} {b}) {b} {a})",
        "mulhiu": f"(div (* {a} {b}) {2**width})",
    }
    return wrapped(width, unsigned[op])


class Session:
    """With `wraps` off, no integer wraps. `element` gives the text of a `mem` term from that of its offset."""

    def __init__(self, deadline: float, wraps: bool = True, element: Callable[[Term, str], str] | None = None) -> None:
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._deadline = deadline
        self._wraps = wraps
        self._element = element
        self._texts: dict[Term, str] = {}
        self._declared: dict[str, z3.FuncDeclRef] = {}
        self._model: z3.ModelRef | None = None

    def declare(self, name: str, arity: int = 0, sort: str = "Int") -> str:
        if name not in self._declared:
            result = z3.IntSort(self._context) if sort == "Int" else z3.BoolSort(self._context)
            self._declared[name] = z3.Function(name, *[z3.IntSort(self._context)] * arity, result)
        return name

    def number(self, term: Term) -> str:
        text = self._text(term)
        return f"(ite {text} 1 0)" if term.op in CONDITIONS else text

    def truth(self, term: Term) -> str:
        text = self._text(term)
        return text if term.op in CONDITIONS else f"(distinct {text} 0)"

    def require(self, *conditions: str) -> None:
        self._solver.add(self._parse(conditions))

    def check(self, steps: int, *also: str) -> bool | None:
        """Whether there is a model in which `also` holds too; None if Z3 cannot tell. Keeps the last model found."""
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        # Some of Z3's nonlinear procedures hardly count their steps, hence the clock as well.
        self._solver.set(rlimit=steps, timeout=int(min(left * 1000, 1000 + steps / 250)) + 1)
        extra = self._parse(also)
        self._solver.push()
        self._solver.add(extra)
        answer = self._solver.check()
        if answer == z3.sat:
            self._model = self._solver.model()
        self._solver.pop()
        return None if answer == z3.unknown else bool(answer == z3.sat)

    def core(self, steps: int, conditions: Sequence[str]) -> list[int] | None:
        """The positions of some of the conditions that contradict each other."""
        marks = [self.declare(f"use{position}", sort="Bool") for position in range(len(conditions))]
        self.require(*(f"(=> {mark} {condition})" for mark, condition in zip(marks, conditions, strict=True)))
        self._solver.set(rlimit=steps, timeout=int(1000 + steps / 250))
        self._solver.set("core.minimize", True)
        if self._solver.check(*(self._declared[mark]() for mark in marks)) != z3.unsat:
            return None
        return sorted(marks.index(str(mark)) for mark in self._solver.unsat_core())

    def values(self, texts: Sequence[str]) -> list[int]:
        """In the last model."""
        assert self._model is not None
        equations = self._parse([f"(= {text} probe)" for text in texts], probe=z3.Int("probe", self._context).decl())
        return [self._model.eval(equation.arg(0), model_completion=True).as_long() for equation in equations]

    def _parse(self, conditions: Sequence[str], **extra: z3.FuncDeclRef) -> z3.AstVector:
        source = "".join(f"(assert {condition})" for condition in conditions)
        return z3.parse_smt2_string(source, decls=self._declared | extra, ctx=self._context)

    def _text(self, term: Term) -> str:
        if term not in self._texts:
            for part in subterms([term]):
                if part not in self._texts:
                    self._texts[part] = self._translate(part)
        return self._texts[term]

    def _translate(self, term: Term) -> str:
        op, params = term.op, term.params
        if op == "lit":
            return numeral(params[0])
        if op in ("input", "lane"):
            return self.declare(f"{op}{params[0]}")
        if op in ("and", "or", "not"):
            return f"({op} {' '.join(map(self.truth, term.args))})"
        if op == "ite":
            return f"(ite {self.truth(term.args[0])} {self.number(term.args[1])} {self.number(term.args[2])})"
        a, b, *_ = [*map(self.number, term.args), ""]
        if op == "sym":
            return self.declare(f"sym{params[0]}") if a == "0" else f"({self.declare(f'tensor{params[0]}', 1)} {a})"
        if op == "mem":
            return self._element(term, a) if self._element else f"({self.declare(f'mem{params[0]}', 1)} {a})"
        if op == "wrap":
            return wrapped(params[0], a) if self._wraps else a
        if op in ("min", "max"):
            return f"(let ((a {a}) (b {b})) (ite ({'<=' if op == 'min' else '>='} a b) a b))"
        if op == "machine":
            return f"(let ((a {a}) (b {b})) {_machine(params[0], params[1], 'a', 'b')})"
        return f"({_OPERATORS[op]} {a} {b})"
