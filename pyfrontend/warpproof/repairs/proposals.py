"""The edits that may remove a fault, likeliest first."""

import ast
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from warpproof.errors import Location
from warpproof.repairs import edits, fills
from warpproof.repairs.code import (
    Function,
    argument,
    callee,
    is_access,
    names_in,
    nodes,
    operands,
    parameters_of,
    sliced_axes,
    unsubscripted,
)
from warpproof.repairs.conditions import Axes, Condition, Vocabulary

_WRAPPING: dict[str, type[ast.operator]] = {
    "arith.muli": ast.Mult,
    "arith.addi": ast.Add,
    "arith.subi": ast.Sub,
    "arith.shli": ast.LShift,
}
_ROOTS = ("program_id", "load", "arange")
_UPPER_BOUNDS: dict[type[ast.cmpop], str] = {ast.Lt: "<", ast.LtE: "<="}
_CONJUNCTIONS = (ast.BitAnd, ast.And, ast.Mult)


@dataclass(frozen=True)
class Proposal:
    function: Function
    changes: edits.Changes
    sentence: str

    @property
    def description(self) -> str:
        line = min(node.lineno for node in self.changes)
        return f"{self.function.file.name}:{line}: {self.sentence}"


def _shown(node: ast.expr) -> str:
    return f"`{ast.unparse(node)}`"


def _operation(access: ast.Call) -> str:
    return f"the {(callee(access) or '').replace('_', ' ')}"


def _definitions(function: Function, mask: ast.expr, axes: Axes) -> Iterator[tuple[ast.Assign, Axes]]:
    """Of the variables that a mask is made of, deepest first, each with the axes of the access that it has."""
    for part in operands(mask, *_CONJUNCTIONS):
        own = tuple(axes[n] for n in sliced_axes(part) if n < len(axes)) if isinstance(part, ast.Subscript) else axes
        name = unsubscripted(part)
        if isinstance(name, ast.Name) and (definition := function.definition(name)):
            yield from _definitions(function, definition.value, own)
            yield definition, own


class Masks:
    """Puts conditions into the mask of one access."""

    def __init__(self, function: Function, access: ast.Call, vocabulary: Vocabulary, dtype: str) -> None:
        self._function, self._access, self._vocabulary, self._dtype = function, access, vocabulary, dtype
        self._values, self._axes = vocabulary.values, vocabulary.axes

    def _supersedes(self, new: Condition, old: ast.expr) -> bool:
        """Whether both bound the same index from above, and the new bound is nowhere looser."""
        match old:
            case ast.Compare(left=left, ops=[comparison], comparators=[right]) if type(comparison) in _UPPER_BOUNDS:
                limit = self._vocabulary.operand(right, ())
                if limit is None or new.right is None or new.right.axes or new.comparison not in ("<", "<="):
                    return False
                slack = limit.at(self._values) - new.right.at(self._values)
                slack = slack + (_UPPER_BOUNDS[type(comparison)] == "<=") - (new.comparison == "<=")
                return ast.unparse(unsubscripted(left)) == new.left.text and bool(np.all(slack >= 0))
        return False

    def _strengthened(self, mask: ast.expr, axes: Axes, cover: Sequence[Condition]) -> edits.Changes:
        if len(cover) == 1 and (only := cover[0]).right and only.comparison:
            for part in operands(mask, *_CONJUNCTIONS):
                if self._supersedes(only, part):
                    return {part: edits.compared(only.comparison, only.right.spelled(axes))}
        return {mask: edits.conjoined(*(condition.spelled(axes) for condition in cover))}

    def _fits(self, cover: Sequence[Condition], definition: ast.Assign, axes: Axes) -> bool:
        if not self._vocabulary.operand(definition.targets[0], axes):
            return False
        if not all(set(condition.left.axes) <= set(axes) for condition in cover):
            return False
        names = {name for each in cover for name in names_in(ast.parse(each.spelled(self._axes), mode="eval"))}
        return self._function.has_value_since(names, definition.lineno, self._access.lineno - 1)

    def proposals(self, cover: Sequence[Condition]) -> Iterator[Proposal]:
        """A shared mask is mended where it is defined, if it can be: its other users have the same mistake."""
        function, access = self._function, self._access
        mask = argument(access, "mask")
        definitions = _definitions(function, mask, self._axes) if mask else ()
        for definition, axes in [each for each in definitions if self._fits(cover, *each)][:1]:
            text = edits.conjunction(*(condition.spelled(axes) for condition in cover))
            sentence = f"narrow {_shown(definition.targets[0])} to the lanes with `{text}`"
            yield Proposal(function, self._strengthened(definition.value, axes, cover), sentence)
        text = edits.conjunction(*(condition.spelled(self._axes) for condition in cover))
        added = {} if mask else {"mask": text}
        if callee(access) == "load" and argument(access, "other") is None:
            added["other"] = fills.literal(fills.best_fill(function, access), self._dtype)
        changes = self._strengthened(mask, self._axes, cover) if mask else {}
        changes[access] = edits.with_arguments(parameters_of(access), **added)
        rest = f", with `{added['other']}` in the other lanes" if "other" in added else ""
        yield Proposal(function, changes, f"mask {_operation(access)} by `{text}`{rest}")


def _root(function: Function, node: ast.expr) -> ast.Call | None:
    """The call that makes the value a tensor. A parameter may be a Python integer, which has no `.to`."""
    calls = [call for source in function.sources(node) for call in _outer_calls(source) if callee(call) in _ROOTS]
    return min(calls, key=lambda call: callee(call) == "arange", default=None)


def _outer_calls(node: ast.AST) -> Iterator[ast.Call]:
    if isinstance(node, ast.Call):
        yield node
    else:
        yield from (call for child in ast.iter_child_nodes(node) for call in _outer_calls(child))


def widenings(function: Function, operation: str, location: Location) -> Iterator[Proposal]:
    """At the index's origin, which widens all that follows from it; else at the operation that wraps."""
    wide = f"{function.language}.int64"
    kind = _WRAPPING.get(operation)
    sides = [[n.left, n.right] for n in function.starting_at(location, ast.BinOp) if type(n.op) is kind]
    sides += [[n.value] for n in function.starting_at(location, ast.AugAssign)]
    for pair in sides:
        rooted = [(side, root) for side in pair if (root := _root(function, side))]
        places: list[ast.expr] = [place for side, root in rooted[:1] for place in (root, side)]
        for place in dict.fromkeys(places):
            yield Proposal(function, {place: edits.converted(wide)}, f"widen {_shown(place)} to 64 bits")
        for side in [] if rooted else pair[:1]:
            cast = edits.passed_to(f"{function.language}.cast", after=(wide,))
            yield Proposal(function, {side: cast}, f"widen {_shown(side)} to 64 bits")


def atomic_updates(function: Function, store: ast.Call, rival: ast.Call | None) -> Iterator[Proposal]:
    """Only for a store that is an addition already, or that races with one: other stores are not meant to be summed."""
    pointer, value = argument(store, "pointer"), argument(store, "value")
    is_plain = len(store.args) in (2, 3) and all(keyword.arg == "mask" for keyword in store.keywords)
    if callee(store) != "store" or not isinstance(store.func, ast.Attribute) or not (is_plain and pointer and value):
        return
    changes: edits.Changes = {store: edits.renamed("atomic_add")}
    if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add):
        for old, side in ((value.left, "right"), (value.right, "left")):
            read = argument(old, "pointer") if isinstance(old, ast.Call) and callee(old) == "load" else None
            if read and ast.dump(read) == ast.dump(pointer):
                changes[value] = edits.reduced_to(side)
                break
    if len(changes) > 1 or (rival and callee(rival) == "atomic_add"):
        yield Proposal(function, changes, "add atomically")


def neutral_lanes(function: Function) -> Iterator[Proposal]:
    """For wrong results: gives masked-off lanes the identity of the reductions that they reach."""
    loads = [call for call in nodes(function.node, ast.Call) if is_access(call) and callee(call) == "load"]
    filled: edits.Changes = {}
    guarded: edits.Changes = {}
    for load in loads:
        if not (mask := argument(load, "mask")):
            continue
        present, best = fills.present_fill(load), fills.best_fill(function, load)
        spoiled = fills.spoiled_reductions(function, load, best)
        if len(fills.spoiled_reductions(function, load, present)) > len(spoiled):
            fill = "0" if best == 0 and math.isnan(present) else fills.literal(best, "f32")
            filled[load] = edits.with_arguments(parameters_of(load), other=fill)
        for call, identity in spoiled.items():
            for operand in call.args[:1]:
                fill = fills.literal(identity, "f32")
                guarded[operand] = edits.passed_to(f"{function.language}.where", (ast.unparse(mask),), (fill,))
    if filled:
        yield Proposal(function, filled, "load the identity of the reduction into masked-off lanes")
    choices = [{operand: change} for operand, change in guarded.items()] + [guarded] * (len(guarded) > 1)
    for choice in choices:
        yield Proposal(function, filled | choice, "keep masked-off lanes out of the reduction")
