"""The user's assumptions as conditions of a contract."""

import ast
import itertools
from collections.abc import Callable
from functools import reduce

from warpproof.inputs.arguments import Signature
from warpproof.inputs.expressions import Reader, parse
from warpproof.inputs.facts import Facts
from warpproof.inputs.files import suggestion
from warpproof.inputs.formula import from_cond
from warpproof.inputs.polynomial import from_expr, product
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.expr import Cond, Expr

_COMPARISONS: dict[type[ast.cmpop], Callable[[Expr, Expr], Cond]] = {
    ast.LtE: expr.le,
    ast.Lt: expr.lt,
    ast.GtE: lambda a, b: expr.le(b, a),
    ast.Gt: lambda a, b: expr.lt(b, a),
    ast.Eq: expr.eq,
    ast.NotEq: lambda a, b: expr.not_(expr.eq(a, b)),
}


def element_value(buffer: int, dtype: str, offset: Expr) -> Expr:
    """What Python reads from an integer tensor; `Expr.element` alone is always signed."""
    width = integer_width(dtype)
    assert width is not None
    element = expr.element(buffer, width, offset)
    return element if dtype.startswith("i") else expr.mod(element, expr.lit(2**width))


def _conjuncts(cond: Cond) -> list[Cond]:
    if cond.head != "Cond.and":
        return [cond]
    return [conjunct for part in expr.children(cond) for conjunct in _conjuncts(part)]


class _Assumption:
    def __init__(self, signature: Signature, facts: Facts, where: str, tree: ast.expr) -> None:
        self._signature = signature
        self._facts = facts
        self._reader = Reader(where, facts, self._name, self._subscript)
        self._variables: list[str] = []
        self._in_range: dict[Cond, None] = {}
        subscripts = [part.slice for part in ast.walk(tree) if isinstance(part, ast.Subscript)]
        self._indices = {part.id for index in subscripts for part in ast.walk(index) if isinstance(part, ast.Name)}

    def conditions(self, tree: ast.expr) -> list[Cond]:
        body = self._condition(tree, top=True)
        outside = [expr.not_(cond) for cond in self._in_range]
        return [expr.any_([*outside, conjunct]) for conjunct in _conjuncts(body)]

    def _condition(self, tree: ast.expr, top: bool = False) -> Cond:
        match tree:
            case ast.BoolOp(ast.And(), parts):
                return expr.all_([self._condition(part, top) for part in parts])
            case ast.BoolOp(ast.Or(), parts):
                return expr.any_([self._condition(part) for part in parts])
            case ast.UnaryOp(ast.Not(), part):
                return expr.not_(self._condition(part))
            case ast.Compare(left, [ast.In() | ast.NotIn() as operator], [ast.Tuple(items) | ast.List(items)]):
                value = self._reader.integer(left)
                among = expr.any_([expr.eq(value, self._reader.integer(item)) for item in items])
                return among if isinstance(operator, ast.In) else expr.not_(among)
            case ast.Compare(left, operators, rest) if all(type(operator) in _COMPARISONS for operator in operators):
                pairs = itertools.pairwise([self._reader.integer(operand) for operand in [left, *rest]])
                return expr.all_([_COMPARISONS[type(op)](*pair) for op, pair in zip(operators, pairs, strict=True)])
            case ast.Call(ast.Name("distinct"), [ast.Name(name)], []) if top:
                return self._distinct(name)
            case ast.Call(ast.Name("distinct")):
                self._reader.fail("`distinct` takes the name of one tensor, and cannot stand under `or` or `not`")
        self._reader.fail(f"`{ast.unparse(tree)}` is not a condition; expected a comparison such as `N <= 4096`")

    def _variable(self, name: str) -> Expr:
        if name not in self._variables:
            self._variables.append(name)
        return expr.bound(self._variables.index(name))

    def _name(self, name: str) -> Expr:
        signature = self._signature
        if name in signature.inputs:
            return expr.input_(signature.inputs.index(name))
        if isinstance(constant := signature.values.get(name), int):
            return expr.lit(int(constant))
        if any(tensor.name == name for tensor in signature.tensors):
            self._reader.fail(f"`{name}` is a tensor; write `{name}[i]` for each of its elements")
        if name in signature.values:
            self._reader.fail(f"`{name}` is not an integer")
        if name not in self._indices:
            hint = suggestion(name, signature.inputs) or f"; the names are {', '.join(signature.inputs) or 'none'}"
            self._reader.fail(f"`{name}` is not a dimension, an integer argument or used in a subscript{hint}")
        return self._variable(name)

    def _buffer(self, name: str) -> int:
        names = [tensor.name for tensor in self._signature.tensors]
        if name not in names:
            self._reader.fail(f"`{name}` is not a tensor argument{suggestion(name, names)}")
        if integer_width(self._signature.tensors[names.index(name)].dtype) is None:
            self._reader.fail(f"`{name}` holds floats; assumptions are about integers only")
        return names.index(name)

    def _subscript(self, tree: ast.Subscript) -> Expr:
        buffer = self._buffer(ast.unparse(tree.value))
        shape = self._signature.tensors[buffer].shape
        parts = tree.slice.elts if isinstance(tree.slice, ast.Tuple) else [tree.slice]
        if len(parts) != len(shape):
            self._reader.fail(f"`{ast.unparse(tree)}` has {len(parts)} subscripts for {len(shape)} dimensions")
        indices = []
        for part, size in zip(parts, shape, strict=True):
            index = self._reader.integer(part)
            indices.append((from_expr(size) + from_expr(index)).expr if (expr.constant(index) or 0) < 0 else index)
        for cond in _within(indices, shape):
            known = self._facts.simplify(from_cond(cond))
            if known is False:
                self._reader.fail(f"`{ast.unparse(tree)}` is always out of range")
            if known is not True:
                self._in_range[cond] = None
        return self._element(buffer, indices)

    def _element(self, buffer: int, indices: list[Expr]) -> Expr:
        tensor = self._signature.tensors[buffer]
        terms = [expr.mul(i, step) for i, step in zip(indices, tensor.strides, strict=True) if expr.constant(i) != 0]
        return element_value(buffer, tensor.dtype, reduce(expr.add, terms, expr.lit(0)))

    def _distinct(self, name: str) -> Cond:
        buffer = self._buffer(name)
        tensor = self._signature.tensors[buffer]
        sizes = [from_expr(size) for size in tensor.shape]
        dense = [from_expr(step) for step in tensor.strides] == [product(sizes[i + 1 :]) for i in range(len(sizes))]
        shape = (tensor.size,) if dense else tensor.shape
        first, second = ([self._variable(f"{name} {side} {axis}") for axis in range(len(shape))] for side in "ab")
        a, b = (
            element_value(buffer, tensor.dtype, indices[0]) if dense else self._element(buffer, indices)
            for indices in (first, second)
        )
        outside = [expr.not_(cond) for cond in _within(first, shape) + _within(second, shape)]
        return expr.any_([*outside, expr.all_(list(map(expr.eq, first, second))), expr.not_(expr.eq(a, b))])


def _within(indices: list[Expr], shape: tuple[Expr, ...]) -> list[Cond]:
    pairs = zip(indices, shape, strict=True)
    return [cond for index, size in pairs for cond in (expr.le(expr.lit(0), index), expr.lt(index, size))]


def read_assumption(text: str, signature: Signature, facts: Facts) -> list[Cond]:
    """One condition for each conjunct. Each holds wherever a subscript of the assumption is out of range."""
    where = f"assume '{text}'"
    tree = parse(text, where)
    return _Assumption(signature, facts, where, tree).conditions(tree)
