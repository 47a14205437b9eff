"""Integer expressions in Python's syntax. They are parsed, never evaluated."""

import ast
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import NoReturn

from warpproof.errors import InputError
from warpproof.inputs.facts import Facts
from warpproof.inputs.formula import at_most
from warpproof.inputs.polynomial import from_expr
from warpproof.spec import expr
from warpproof.spec.expr import Expr

_MAX_EXPONENT = 64
_MAX_LENGTH = 2000
_MAX_DEPTH = 100


def _depth(tree: ast.AST) -> int:
    level, depth = [tree], 0
    while level:
        level, depth = [child for parent in level for child in ast.iter_child_nodes(parent)], depth + 1
    return depth


def parse(text: str, where: str) -> ast.expr:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text.strip(), mode="eval").body if len(text) <= _MAX_LENGTH else None
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{where}: {getattr(error, 'msg', error)}") from None
    except (RecursionError, MemoryError):
        tree = None
    if tree is None or _depth(tree) > _MAX_DEPTH:
        raise InputError(f"{where}: the expression is too long")
    return tree


@dataclass
class Reader:
    where: str
    facts: Facts
    """To show that divisors are positive."""
    name: Callable[[str], Expr]
    subscript: Callable[[ast.Subscript], Expr] | None = None

    def fail(self, message: str) -> NoReturn:
        raise InputError(f"{self.where}: {message}")

    def integer(self, tree: ast.expr) -> Expr:
        match tree:
            case ast.Constant(int(value)):
                return expr.lit(int(value))
            case ast.Name(name):
                return self.name(name)
            case ast.Subscript() if self.subscript:
                return self.subscript(tree)
            case ast.UnaryOp(ast.USub(), operand):
                return expr.sub(expr.lit(0), self.integer(operand))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.integer(operand)
            case ast.BinOp():
                return self._arithmetic(tree)
            case ast.Call(ast.Name(function), arguments, []):
                return self._call(function, arguments)
        self.fail(f"`{ast.unparse(tree)}` is not an integer expression")

    def _arithmetic(self, tree: ast.BinOp) -> Expr:
        left = self.integer(tree.left)
        match tree.op:
            case ast.Add():
                return expr.add(left, self.integer(tree.right))
            case ast.Sub():
                return expr.sub(left, self.integer(tree.right))
            case ast.Mult():
                return expr.mul(left, self.integer(tree.right))
            case ast.FloorDiv():
                return expr.div(left, self._divisor(tree.right))
            case ast.Mod():
                return expr.mod(left, self._divisor(tree.right))
            case ast.Pow():
                return reduce(expr.mul, [left] * self._exponent(tree.right), expr.lit(1))
            case ast.LShift():
                return expr.mul(left, expr.lit(2 ** self._exponent(tree.right)))
            case ast.RShift():
                return expr.div(left, expr.lit(2 ** self._exponent(tree.right)))
            case ast.Div():
                self.fail(f"`{ast.unparse(tree)}` is not an integer; use `//` or `cdiv`")
        self.fail(f"the operator in `{ast.unparse(tree)}` is not one of + - * // % ** << >>")

    def _divisor(self, tree: ast.expr) -> Expr:
        divisor = self.integer(tree)
        if not self.facts.knows(at_most(1, from_expr(divisor))):
            self.fail(f"the divisor `{ast.unparse(tree)}` is not known to be positive")
        return divisor

    def _exponent(self, tree: ast.expr) -> int:
        value = expr.constant(self.integer(tree))
        if value is None or not 0 <= value <= _MAX_EXPONENT:
            self.fail(f"the exponent `{ast.unparse(tree)}` is not a constant from 0 to {_MAX_EXPONENT}")
        return value

    def _call(self, function: str, arguments: list[ast.expr]) -> Expr:
        match function, arguments:
            case "min" | "max", [_, _, *_]:
                return reduce(expr.min_ if function == "min" else expr.max_, map(self.integer, arguments))
            case "abs", [operand]:
                value = self.integer(operand)
                return expr.max_(value, expr.sub(expr.lit(0), value))
            case "cdiv", [dividend, by]:
                divisor = self._divisor(by)
                return expr.div(expr.add(self.integer(dividend), expr.sub(divisor, expr.lit(1))), divisor)
        self.fail(f"cannot call `{function}` like this; there are min(a, b, ...), max(a, b, ...), abs(a), cdiv(a, b)")
