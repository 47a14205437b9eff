"""Rules for the operations that hold regions: branches, loops, reductions and scans."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from warpproof.spec.node import Node, node, pair
from warpproof.ttir.builder import Site, Value, close_block, registers
from warpproof.ttir.syntax import Argument, Block
from warpproof.ttir.types import Type, integer

DIVISIONS = {f"IntOp.{op}" for op in ("divs", "divu", "rems", "remu")}


class Scope(Protocol):
    """The function in which an operation stands."""

    def declare(self, site: Site, arguments: Sequence[Argument]) -> list[Value]:
        """A fresh register for each argument."""

    def inside(self, block: Block, arguments: Sequence[Value], terminator: str) -> tuple[list[Node], list[Value]]:
        """The statements of a nested block, and the operands of its terminator."""


def types_of(values: Sequence[Value | Argument]) -> list[Type]:
    return [value.type for value in values]


def _blocks(site: Site, count: int) -> list[Block]:
    regions = site.operation.regions
    site.require(len(regions) == count and all(regions), f"needs {count} regions with a block in each")
    if any(len(region) > 1 for region in regions):
        raise site.unsupported(f"a jump inside `{site.operation.name}`")
    return [region[0] for region in regions]


def _closed(site: Site, scope: Scope, block: Block, arguments: Sequence[Value], types: Sequence[Type]) -> Node:
    statements, yielded = scope.inside(block, arguments, "scf.yield")
    site.require(types_of(yielded) == list(types), "yields values of the wrong type")
    return close_block(statements, yielded)


def branch(site: Site, condition: Value, yes: Node, no: Node, types: Sequence[Type]) -> list[Value]:
    site.require(condition.type == integer(1), "needs a scalar condition")
    results = [site.declare(type_) for type_ in types]
    site.builder.statements.append(node("Block.branch", condition.reg, yes, no, tuple(r.decl for r in results)))
    return results


def _if(site: Site, scope: Scope) -> list[Value]:
    (condition,) = site.take(1)
    types = site.operation.types
    site.require(len(site.operation.regions) == 2, "needs 2 regions")
    arms = []
    for region in site.operation.regions:
        site.require(len(region) == 1 or not (region or types), "needs one block in each region")
        arms.append(_closed(site, scope, region[0], [], types) if region else close_block([], []))
    return branch(site, condition, arms[0], arms[1], types)


def _for(site: Site, scope: Scope) -> list[Value]:
    """Takes registers in the order that `Block.forLoop` fixes."""
    (body,) = _blocks(site, 1)
    types = site.operation.types
    lower, upper, step, *inits = site.take(3 + len(types))
    site.require(lower.type == upper.type == step.type == integer(lower.type.width) and types_of(inits) == types)
    site.require(types_of(body.arguments) == [lower.type, *types], "has arguments of the wrong type")
    continues = node("Predicate.ult" if site.flag("unsignedCmp") else "Predicate.slt")
    loop = site.declare(integer(1)).reg
    scope.declare(site, body.arguments)
    for _ in ("test", "the test among the results"):
        site.declare(integer(1))
    results = scope.declare(site, body.arguments)
    block = _closed(site, scope, body, results, types)
    (advanced,) = scope.declare(site, body.arguments[:1])
    carried = tuple(pair(type_.shape, type_.elem) for type_ in types)
    header = (loop, lower.type.width, continues, lower.reg, upper.reg, step.reg)
    site.builder.statements.append(node("Block.forLoop", *header, carried, registers(inits), block, advanced.reg))
    return results[1:]


def _while(site: Site, scope: Scope) -> list[Value]:
    before, after = _blocks(site, 2)
    site.require(types_of(site.operands) == types_of(before.arguments), "has arguments of the wrong type")
    loop = site.declare(integer(1)).reg
    params = scope.declare(site, before.arguments)
    statements, tested = scope.inside(before, params, "scf.condition")
    results = [site.declare(integer(1)), *scope.declare(site, after.arguments)]
    site.require(types_of(tested) == types_of(results), "passes on values of the wrong type")
    body = _closed(site, scope, after, results[1:], types_of(params))
    head = (tuple(param.decl for param in params), registers(site.operands), close_block(statements, tested))
    site.builder.statements.append(node("Block.loop", loop, *head, tuple(result.decl for result in results), body))
    return results[1:]


def _assignment(site: Site, statement: Node) -> Node:
    """A combiner has no way to report undefined behaviour, so it cannot divide integers."""
    parts: Any = statement.args
    if statement.head != "Op.mk" or parts[1] or parts[3].head != "Action.map":
        raise site.unsupported(f"anything but scalar arithmetic inside `{site.operation.name}`")
    fn, operands = parts[3].args
    if fn.head == "Fn.arith" and fn.args[0].head in DIVISIONS:
        raise site.unsupported(f"integer division inside `{site.operation.name}`")
    return pair(parts[0], pair(fn, operands))


def _combiner(site: Site, scope: Scope) -> tuple[Node, int]:
    """The combiner and the axis."""
    (block,) = _blocks(site, 1)
    axis = site.integer("axis")
    shapes = {source.shape for source in site.operands}
    site.require(len(shapes) == 1 and 0 <= axis < len(site.operands[0].shape), "needs operands that have its axis")
    scalars = [source.type.shaped(()) for source in site.operands]
    site.require(types_of(block.arguments) == scalars * 2, "has arguments of the wrong type")
    params = [site.declare(argument.type) for argument in block.arguments]
    statements, results = scope.inside(block, params, f"{site.operation.name}.return")
    site.require(types_of(results) == scalars, "returns values of the wrong type")
    body = tuple(_assignment(site, statement) for statement in statements)
    return node("Combiner.mk", registers(params), body, registers(results)), axis


def _reduce(site: Site, scope: Scope) -> list[Value]:
    combiner, axis = _combiner(site, scope)
    shape, sources = site.operands[0].shape, registers(site.operands)
    return [
        site.emit(source.type.shaped(shape[:axis] + shape[axis + 1 :]), "reduce", sources, shape, axis, combiner, which)
        for which, source in enumerate(site.operands)
    ]


def _scan(site: Site, scope: Scope) -> list[Value]:
    combiner, axis = _combiner(site, scope)
    return [
        site.emit(source.type, "scan", registers(site.operands), axis, site.flag("reverse"), combiner, which)
        for which, source in enumerate(site.operands)
    ]


RULES: dict[str, Callable[[Site, Scope], list[Value]]] = {
    "scf.for": _for,
    "scf.if": _if,
    "scf.while": _while,
    "tt.reduce": _reduce,
    "tt.scan": _scan,
}
