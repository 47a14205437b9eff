"""Changes one piece of a file with libcst, so that all other formatting and every comment survive."""

import ast
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

_NOTHING = cst.SimpleWhitespace("")
_ATOMS = (cst.Name, cst.Attribute, cst.Subscript, cst.Call, cst.Integer)
_OPERATORS: dict[str, type[cst.BaseCompOp]] = {
    "<": cst.LessThan,
    "<=": cst.LessThanEqual,
    ">": cst.GreaterThan,
    ">=": cst.GreaterThanEqual,
}

Change = Callable[[Any], Any]
"""From a node of libcst to the one that takes its place."""
Changes = dict[ast.expr, Change]


@lru_cache(maxsize=8)
def _parsed(text: str) -> tuple[cst.Module, dict[tuple[int, ...], cst.CSTNode]]:
    """The module, and its expressions by their spans as `ast` counts them, in bytes."""
    wrapper = MetadataWrapper(cst.parse_module(text.encode()), unsafe_skip_copy=True)
    lines = text.removeprefix("\ufeff").encode().splitlines()
    spans: dict[tuple[int, ...], cst.CSTNode] = {}
    for node, span in wrapper.resolve(PositionProvider).items():
        if isinstance(node, cst.BaseExpression):
            ends = (
                (end.line, len(lines[end.line - 1].decode()[: end.column].encode())) for end in (span.start, span.end)
            )
            spans[tuple(number for end in ends for number in end)] = node
    return wrapper.module, spans


class _Rewriter(cst.CSTTransformer):
    def __init__(self, changes: Mapping[cst.CSTNode, Change]) -> None:
        super().__init__()
        self._changes = changes

    def on_leave(self, original_node: Any, updated_node: Any) -> Any:
        return self._changes[original_node](updated_node) if original_node in self._changes else updated_node


def edited(text: str, changes: Changes) -> str | None:
    """The keys are nodes of the same text. None if one of them cannot be found."""
    module, spans = _parsed(text)
    found: dict[cst.CSTNode, Change] = {}
    for node, change in changes.items():
        span = (node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0)
        if span not in spans:
            return None
        found[spans[span]] = change
    return module.visit(_Rewriter(found)).bytes.decode()


def _bracketed(node: cst.BaseExpression) -> cst.BaseExpression:
    is_bare = isinstance(node, _ATOMS) or node.lpar
    return node if is_bare else node.with_changes(lpar=[cst.LeftParen()], rpar=[cst.RightParen()])


def _is_conjunction(node: cst.BaseExpression) -> bool:
    return isinstance(node, cst.BinaryOperation) and isinstance(node.operator, cst.BitAnd)


def conjoined(*conditions: str) -> Change:
    def change(mask: cst.BaseExpression) -> cst.BaseExpression:
        for condition in conditions:
            left = mask if _is_conjunction(mask) else _bracketed(mask)
            mask = cst.BinaryOperation(left, cst.BitAnd(), _bracketed(cst.parse_expression(condition)))
        return mask

    return change


def conjunction(first: str, *others: str) -> str:
    return cst.Module([]).code_for_node(conjoined(*others)(cst.parse_expression(first)))


def compared(operator: str, limit: str) -> Change:
    def change(comparison: cst.Comparison) -> cst.Comparison:
        target = cst.ComparisonTarget(_OPERATORS[operator](), cst.parse_expression(limit))
        return comparison.with_changes(comparisons=[target])

    return change


def converted(dtype: str) -> Change:
    return lambda node: cst.Call(
        cst.Attribute(_bracketed(node), cst.Name("to")), [cst.Arg(cst.parse_expression(dtype))]
    )


def passed_to(function: str, before: tuple[str, ...] = (), after: tuple[str, ...] = ()) -> Change:
    def change(node: cst.BaseExpression) -> cst.Call:
        values = [*map(cst.parse_expression, before), node, *map(cst.parse_expression, after)]
        return cst.Call(cst.parse_expression(function), [cst.Arg(value) for value in values])

    return change


def renamed(name: str) -> Change:
    return lambda call: call.with_changes(func=call.func.with_changes(attr=cst.Name(name)))


def reduced_to(side: str) -> Change:
    """A binary operation becomes its `left` or `right` operand."""
    return lambda operation: getattr(operation, side)


def _appended(call: cst.Call, new: cst.Arg) -> cst.Call:
    """It gets a line of its own if every argument has one; else it ends the call as the last argument did."""
    *first, last = call.args
    gaps = [call.whitespace_before_args, *(getattr(arg.comma, "whitespace_after", None) for arg in call.args)]
    breaks = [gap for gap in gaps if isinstance(gap, cst.ParenthesizedWhitespace)]
    comma = cst.Comma(whitespace_after=cst.SimpleWhitespace(" "))
    new = new.with_changes(comma=last.comma, whitespace_after_arg=last.whitespace_after_arg)
    if len(breaks) == len(gaps):
        *_, inner, outer = breaks
        comma = cst.Comma(whitespace_after=inner.with_changes(first_line=outer.first_line, empty_lines=[]))
        new = new.with_changes(
            comma=cst.Comma(whitespace_after=outer.with_changes(first_line=cst.TrailingWhitespace()))
        )
    return call.with_changes(args=[*first, last.with_changes(comma=comma, whitespace_after_arg=_NOTHING), new])


def with_arguments(parameters: tuple[str, ...], **values: str) -> Change:
    """Sets each where the call has it, else adds it by keyword."""

    def change(call: cst.Call) -> cst.Call:
        for name, text in values.items():
            value = cst.parse_expression(text)
            given = dict(zip(parameters, (arg for arg in call.args if not arg.keyword), strict=False))
            given |= {arg.keyword.value: arg for arg in call.args if arg.keyword}
            if name in given:
                call = call.with_changes(
                    args=[a.with_changes(value=value) if a is given[name] else a for a in call.args]
                )
            else:
                call = _appended(call, cst.Arg(value, cst.Name(name), cst.AssignEqual(_NOTHING, _NOTHING)))
        return call

    return change
