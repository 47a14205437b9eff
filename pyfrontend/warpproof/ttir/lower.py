"""Lowers a module operation for operation, inlining calls and structuring jumps."""

import re
from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from warpproof.errors import InputError, Location, Unsupported
from warpproof.spec.kernel import Kernel, Origin, Parameter
from warpproof.spec.node import Node, node
from warpproof.ttir import descriptors, effects, elementwise, regions, tensors
from warpproof.ttir.builder import Builder, Site, Value, close_block, registers
from warpproof.ttir.jumps import Jumps
from warpproof.ttir.locations import Places
from warpproof.ttir.parse import parse_module
from warpproof.ttir.regions import types_of
from warpproof.ttir.syntax import Argument, Block, Module, Operation, Region
from warpproof.ttir.types import Type

RULES = elementwise.RULES | tensors.RULES | effects.RULES | descriptors.RULES

_ORDER_BLIND = ("tt.reduce", "tt.histogram")


def _walk(region: Region) -> Iterator[Operation]:
    for block in region:
        for operation in block.operations:
            yield operation
            for inner in operation.regions:
                yield from _walk(inner)


def _printed_name(argument: Argument) -> str | None:
    """MLIR names a value after its variable, and appends a number to keep it unique."""
    return None if re.fullmatch(r"%(arg)?\d+", argument.name) else re.sub(r"_\d+$", "", argument.name[1:])


class _Function:
    """One inlined copy of a function."""

    def __init__(self, module: Module, places: Places, builder: Builder, name: str, callers: Sequence[Site]) -> None:
        self._module, self._places, self._builder, self._callers = module, places, builder, callers
        self._function = module.functions[name]
        if len(self._function.regions) != 1 or not self._function.regions[0]:
            raise Unsupported(f"the function `{name}` has no body", self._function.at)
        self._jumps = Jumps(self._function)
        self._values: ChainMap[str, Value] = ChainMap()
        self.entry = self._function.regions[0][0]
        self.location = self._origin(self._function).location
        builder.promises.note(self._function, self.location)

    def _origin(self, operation: Operation) -> Origin:
        source = self._places.resolve(operation.place)
        if source.in_library and self._callers:
            return replace(self._callers[-1].origin, operation=operation.name)
        location = source.location or self._places.resolve(self._function.place).location or operation.at
        return Origin(operation.name, source.name, location)

    def _site(self, operation: Operation) -> Site:
        for name in operation.operands:
            if name not in self._values:
                raise operation.malformed(f"uses `{name}`, which is not defined here")
        site = Site(self._builder, operation, [self._values[n] for n in operation.operands], self._origin(operation))
        for type_ in operation.types + types_of(site.operands):
            handles_descriptors = operation.name in descriptors.RULES or operation.name == "tt.call"
            if type_.kind == "unknown" or (type_.kind == "descriptor" and not handles_descriptors):
                raise site.unsupported(f"`{operation.name}` on the type `{type_}`")
        return site

    def parameters(self) -> list[tuple[Parameter, Value]]:
        declared = []
        location = self.location
        for argument in self.entry.arguments:
            name = self._places.resolve(argument.place).name or argument.name[1:]
            type_ = argument.type
            if type_.kind == "unknown" or type_.kind == "descriptor" or type_.shape:
                raise Unsupported(f"the parameter `{name}` of type `{type_}` has no meaning in the semantics", location)
            reg = self._builder.fresh(Origin("argument", name, location))
            declared.append((Parameter(name, type_.kind, type_.dtype), Value(reg, type_)))
        return declared

    def declare(self, site: Site, arguments: Sequence[Argument]) -> list[Value]:
        names = [self._places.resolve(argument.place).name or _printed_name(argument) for argument in arguments]
        regs = [self._builder.fresh(replace(site.origin, name=name)) for name in names]
        return [Value(reg, argument.type) for reg, argument in zip(regs, arguments, strict=True)]

    def inside(self, block: Block, arguments: Sequence[Value], terminator: str) -> tuple[list[Node], list[Value]]:
        if not block.operations or block.operations[-1].name != terminator:
            raise (block.operations or [self._function])[-1].malformed(f"has a block that `{terminator}` should end")
        outer, self._values = self._values, self._values.new_child()
        with self._builder.nested() as statements:
            end = self._enter(block, arguments)
        end.check_attributes()
        self._values = outer
        return statements, end.operands

    def _enter(self, block: Block, arguments: Sequence[Value]) -> Site:
        """Lowers the block up to its terminator, and returns that."""
        if types_of(arguments) != types_of(block.arguments):
            raise block.operations[0].malformed("begins a block that is entered with the wrong values")
        self._values.update((argument.name, value) for argument, value in zip(block.arguments, arguments, strict=True))
        for operation in block.operations[:-1]:
            self._lower(operation)
        return self._site(block.operations[-1])

    def _lower(self, operation: Operation) -> None:
        site = self._site(operation)
        if operation.name == "tt.call":
            results = self._call(site)
        elif operation.name in regions.RULES:
            results = regions.RULES[operation.name](site, self)
        elif operation.name in RULES:
            site.require(not operation.regions and not operation.successors, "takes no region and no block")
            self._check_order(site)
            lowered = RULES[operation.name](site)
            results = lowered if isinstance(lowered, list) else [lowered]
        else:
            raise site.unsupported(f"the operation `{operation.name}`")
        site.check_attributes()
        site.require(types_of(results) == operation.types, "has a result type that does not follow from its operands")
        site.require(len(operation.results) in (0, len(results)), f"has {len(results)} results")
        self._values.update(zip(operation.results, results, strict=False))

    def _check_order(self, site: Site) -> None:
        """The semantics keeps elements in order, which is fair only if no address can depend on the order."""
        may_reorder = site.operation.name == "tt.cat" or "allow_reorder" in site.operation.attributes
        if may_reorder and site.type.kind != "float":
            for user in _walk(self._function.regions[0]):
                if user.name not in _ORDER_BLIND and set(user.operands) & set(site.operation.results):
                    raise site.unsupported("reordering integers or pointers (`can_reorder=True`) other than to reduce")

    def _call(self, site: Site) -> list[Value]:
        name = site.text("callee")
        site.require(name in self._module.functions, f"calls `{name}`, which does not exist")
        if any(caller.text("callee") == name for caller in self._callers):
            raise site.unsupported("a recursive call")
        callee = _Function(self._module, self._places, self._builder, name, [*self._callers, site])
        return callee.follow(callee.entry, site.operands, None) or []

    def follow(self, block: Block, arguments: Sequence[Value], stop: Block | None) -> list[Value] | None:
        """Lowers from `block` until control enters `stop` or returns. Gives what it passes on; None if the
        program has ended."""
        while block is not stop:
            end = self._enter(block, arguments)
            name, labels = end.operation.name, end.operation.successors
            end.ignore("operandSegmentSizes")
            end.check_attributes()
            if name == "tt.return":
                return end.operands if self._callers else None
            if name in RULES or name in regions.RULES:
                raise end.operation.malformed("ends a block, but is no return or jump")
            if name not in ("cf.br", "cf.cond_br"):
                raise end.unsupported(f"the operation `{name}`")
            if self._jumps.repeats(block):
                raise end.unsupported("a loop made of jumps")
            end.require(len(labels) == (1 if name == "cf.br" else 2), "has the wrong number of targets")
            if name == "cf.br":
                block, arguments = self._jumps.blocks[labels[0]], end.operands
                continue
            meeting = self._jumps.meeting(labels[0], labels[1], stop.label if stop else None, not self._callers)
            passed = self._fork(end, meeting or stop)
            if meeting is None or passed is None:
                return passed
            block, arguments = meeting, passed
        return list(arguments)

    def _fork(self, site: Site, stop: Block | None) -> list[Value] | None:
        site.require(site.operands, "needs a condition")
        condition, *passed = site.operands
        yes, no = (self._jumps.blocks[label] for label in site.operation.successors)
        arms: list[Node] = []
        types: list[Type] | None = None
        for block, arguments in ((yes, passed[: len(yes.arguments)]), (no, passed[len(yes.arguments) :])):
            outer, self._values = self._values, self._values.new_child()
            with self._builder.nested() as statements:
                yielded = self.follow(block, arguments, stop)
            self._values = outer
            arms.append(close_block(statements, yielded))
            if yielded is not None:
                site.require(types in (None, types_of(yielded)), "has arms that give values of different types")
                types = types_of(yielded)
        results = regions.branch(site, condition, arms[0], arms[1], types or [])
        return None if types is None else results


def _lower_module(module: Module, source: str) -> Kernel:
    public = [name for name, f in module.functions.items() if f.attributes.get("sym_visibility", "public") == "public"]
    if len(public) != 1:
        raise InputError(f"the Triton IR needs one public `tt.func`, but has {len(public)}", Location(source, 1, 1))
    builder = Builder()
    function = _Function(module, Places(module.places), builder, public[0], [])
    declared = function.parameters()
    values = [value for _, value in declared]
    function.follow(function.entry, values, None)
    value = node("Kernel.mk", registers(values), close_block(builder.statements, None))
    unchecked = builder.promises.sentences(public[0], function.location)
    return Kernel(public[0], tuple(parameter for parameter, _ in declared), value, builder.origins, unchecked)


def lower_text(text: str, source: str) -> Kernel:
    """The kernel of a TTIR module, in generic or custom form. `source` names the text in errors and origins.

    Raises `InputError` for broken text, and `Unsupported` for what has no meaning in the semantics.
    """
    try:
        return _lower_module(parse_module(text, source), source)
    except RecursionError:
        raise Unsupported("the Triton IR is nested too deeply", Location(source, 1)) from None
