"""One element of a tensor of the reference: `Formula` of `Spec/Formula.lean`, with named index variables.

An integer is an `ofInt`, or a choice among such; a Boolean is the integer 0 or 1.
"""

import struct
from collections.abc import Callable
from typing import Any

from warpproof.algebra.formula import formula_node
from warpproof.inputs.formula import Formula as Condition
from warpproof.inputs.formula import all_of, any_of, equal, negate, to_cond
from warpproof.inputs.polynomial import Polynomial, polynomial
from warpproof.reference.indices import Index, Substitution, holds
from warpproof.spec import expr
from warpproof.spec.node import Node, node
from warpproof.trace.places import give_up

_LARGEST = 100_000
"""Operations in a formula, written out."""
_CHOICES = ("choose", "ifLess")


class Element:
    """`term` is the offset of a load, the value of an `ofInt`, the condition of a choice or the count of a fold."""

    __slots__ = ("op", "args", "param", "term", "variable", "size")

    def __init__(
        self, op: str, *args: "Element", param: Any = None, term: Any = None, variable: Polynomial | None = None
    ) -> None:
        self.op, self.args, self.param, self.term, self.variable = op, args, param, term, variable
        self.size: int = 1 + sum(arg.size for arg in args)
        if self.size > _LARGEST:
            give_up(f"the formula of one element has more than {_LARGEST} operations")

    def __add__(self, other: "Element") -> "Element":
        return Element("add", self, other)

    def __sub__(self, other: "Element") -> "Element":
        return Element("sub", self, other)

    def __mul__(self, other: "Element") -> "Element":
        return Element("mul", self, other)

    def __truediv__(self, other: "Element") -> "Element":
        return Element("div", self, other)

    def __neg__(self) -> "Element":
        return Element("neg", self)

    @property
    def constant(self) -> int | None:
        return self.term.constant if self.op == "ofInt" else None

    @property
    def is_exact(self) -> bool:
        """Whether it is an integer that can serve as an index."""
        return all(arm.is_exact for arm in self.args[-2:]) if self.op in _CHOICES else self.op in ("ofInt", "undefined")

    @property
    def condition(self) -> Condition | None:
        """Where it is 1, if it is 0 elsewhere and depends on integers alone."""
        if self.op == "choose" and (self.args[0].constant, self.args[1].constant) in ((1, 0), (0, 1)):
            return self.term if self.args[0].constant else negate(self.term)
        return bool(self.constant) if self.constant in (0, 1) else None

    def substitute(self, substitution: Substitution, done: dict["Element", "Element"] | None = None) -> "Element":
        done = {} if done is None else done
        if self not in done:
            args = [arg.substitute(substitution, done) for arg in self.args]
            if self.op == "choose":
                done[self] = choose(substitution.condition(self.term), *args)
            else:
                term = None if self.term is None else substitution.term(self.term)
                done[self] = Element(self.op, *args, param=self.param, term=term, variable=self.variable)
        return done[self]

    def to_node(self, variables: Index) -> Node:
        """Variable `k` of the list becomes `Expr.bound k`."""
        if self.op == "literal":
            return node("Formula.literal", *self.param)
        if self.constant is not None:
            return node("Formula.ratio", self.constant, 1)
        integers = []
        if self.op == "choose":
            integers = [node("Index.test", _numbered(to_cond(self.term), variables))]
        elif self.term is not None:
            integers = [node("Index.number", _numbered(self.term.expr, variables))]
        inner = variables if self.variable is None else [self.variable, *variables]
        return formula_node(self.op, self.param, integers, [arg.to_node(inner) for arg in self.args])


def _numbered(e: Node, variables: Index) -> Node:
    if e.head == "Expr.bound":
        return expr.bound([variable.expr for variable in variables].index(e))
    return Node(e.head, tuple(_numbered(arg, variables) if isinstance(arg, Node) else arg for arg in e.args))


def integer(value: Polynomial | int) -> Element:
    return Element("ofInt", term=polynomial(value))


def literal(value: float, dtype: str = "f32") -> Element:
    """Lean reads it as it reads a kernel's constant of that type."""
    return Element("literal", param=(dtype, struct.unpack("<Q", struct.pack("<d", value))[0]))


FALSE, TRUE = integer(0), integer(1)
UNDEFINED = Element("undefined")


def function(name: str, x: Element) -> Element:
    return Element("function", x, param=name)


def fold(op: str, variable: Polynomial, count: Polynomial, body: Element) -> Element:
    return Element("fold", body, param=op, term=count, variable=variable)


def choose(condition: Condition, yes: Element, no: Element) -> Element:
    if (a := yes.condition) is not None and (b := no.condition) is not None and (a, b) != (True, False):
        return test(any_of([all_of([condition, a]), all_of([negate(condition), b])]))
    if holds(condition):
        return yes
    return no if holds(negate(condition)) else Element("choose", yes, no, term=condition)


def test(condition: Condition) -> Element:
    return choose(condition, TRUE, FALSE)


def if_less(a: Element, b: Element, yes: Element, no: Element) -> Element:
    return Element("ifLess", a, b, yes, no)


def if_equal(a: Element, b: Element, yes: Element, no: Element) -> Element:
    return if_less(a, b, no, if_less(b, a, no, yes))


def by_cases(then: Callable[..., Element], *operands: Element) -> Element:
    """Applies a function of polynomials to integers, inside whatever choices they make."""
    for position, operand in enumerate(operands):
        if operand.op == "undefined":
            return operand
        if operand.op in _CHOICES:
            yes, no = (
                by_cases(then, *operands[:position], arm, *operands[position + 1 :]) for arm in operand.args[-2:]
            )
            if operand.op == "choose":
                return choose(operand.term, yes, no)
            return if_less(operand.args[0], operand.args[1], yes, no)
        if operand.op != "ofInt":
            give_up("an integer that comes from a reduction or from a float is used in integer arithmetic")
    return then(*(operand.term for operand in operands))


def select(condition: Element, yes: Element, no: Element) -> Element:
    """`yes` where the condition is not zero."""
    if condition.is_exact:
        return by_cases(lambda value: choose(negate(equal(value, 0)), yes, no), condition)
    return if_equal(condition, FALSE, no, yes)
