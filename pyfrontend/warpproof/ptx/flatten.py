"""Resolves the scoped names of an entry and inlines its calls."""

import functools
import re
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from warpproof.errors import Location
from warpproof.ptx import syntax
from warpproof.ptx.errors import NotModelled, malformed
from warpproof.ptx.lowered import Site
from warpproof.ptx.program import (
    TYPE_BITS,
    Both,
    Guard,
    Instruction,
    Memory,
    Not,
    Program,
    Register,
    Sink,
    Special,
    Symbol,
    Target,
    Value,
    space_of,
)
from warpproof.ptx.syntax import Block, Directive, Function, Label, Module, Statement, Variable
from warpproof.ptx.variables import storage

_DEEPEST = 100
_LONGEST = 2_000_000
_WORK_OF_A_BLOCK = 20
"""In statements; so that calls which multiply are refused soon."""
_LOC = re.compile(r"\.loc((?:\s+[0-9]{1,9}){3})\s*(?:,.*inlined_at((?:\s+[0-9]{1,9}){3})\s*)?")
_LANE = {"x": 0, "y": 1, "z": 2, "w": 3, "r": 0, "g": 1, "b": 2, "a": 3}

_Position: TypeAlias = tuple[int, ...]


class _Scope(Struct):
    outer: "_Scope | None"
    names: dict[str, Value] = {}
    declared: dict[str, Variable] = {}
    """Registers, which get their numbers when they are first used."""
    families: dict[str, Variable] = {}


class _Frame(Struct, frozen=True):
    callers: tuple[Function, ...]
    end: Target | None
    """Where `ret` goes, unless this is the entry."""


class _Flattener:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.program = Program([])
        self.source: tuple[Location, ...] = ()
        self.chains: dict[_Position, tuple[Location, ...]] = {}
        self.work = 0
        self.storage = functools.cache(functools.partial(storage, module))

    def fresh(self, variable: Variable) -> Value:
        kind = self.storage(variable)
        if variable.extents or variable.initial is not None:
            raise malformed(f"the register `{variable.name}` cannot be an array or have a value", self.at(variable))
        registers = tuple(self.program.register(TYPE_BITS[kind.type]) for _ in range(kind.lanes))
        return registers if kind.lanes > 1 else registers[0]

    def at(self, item: Variable | Statement | Label | Directive) -> Location:
        return self.module.at(item.line)

    def find(self, name: str, innermost: _Scope) -> Value | None:
        scope: _Scope | None = innermost
        while scope:
            if (value := scope.names.get(name)) is not None:
                return value
            if variable := scope.declared.get(name) or _family(scope, name):
                scope.names[name] = self.fresh(variable)
                return scope.names[name]
            scope = scope.outer
        return Symbol(self.module.variables[name]) if name in self.module.variables else None

    def name(self, name: str, scope: _Scope, statement: Statement) -> Value:
        if (value := self.find(name, scope)) is not None:
            return value
        whole, _, lane = name.partition(".")
        if lane in _LANE and isinstance(vector := self.find(whole, scope), tuple) and _LANE[lane] < len(vector):
            return vector[_LANE[lane]]
        if name in self.module.functions:
            raise self.unsupported(statement, "the address of a function is not modelled")
        if lane and self.find(whole, scope) is not None:
            raise self.unsupported(statement, f"the selector in `{name}` is not modelled")
        return Sink() if name == "_" else 32 if name == "WARP_SZ" else Special(name)

    def predicate(self, name: str, scope: _Scope, statement: Statement) -> Register:
        register = self.name(name, scope, statement)
        if not isinstance(register, Register) or register.bits != 1:
            raise malformed(f"`{name}` is not a declared predicate", self.at(statement))
        return register

    def unsupported(self, statement: Statement, message: str) -> NotModelled:
        return NotModelled("unsupported_ptx_instruction", message, self.module.at(statement.line, statement.column))

    def operand(self, operand: syntax.Operand, scope: _Scope, statement: Statement, depth: int = 0) -> Value:
        if isinstance(operand, str):
            return self.name(operand, scope, statement)
        if isinstance(operand, int | syntax.Real):
            return operand
        if depth > 2:
            raise malformed("the operand is nested too deeply", self.at(statement))

        def inner(part: syntax.Operand) -> Value:
            return self.operand(part, scope, statement, depth + 1)

        match operand:
            case syntax.Vector(items) | syntax.Group(items):
                return tuple(map(inner, items))
            case syntax.Address(syntax.Offset(name, offset), rest):
                return Memory(inner(name), offset, tuple(map(inner, rest)))
            case syntax.Address(base, rest):
                return Memory(inner(base), 0, tuple(map(inner, rest)))
            case syntax.Negated(name):
                return Not(self.predicate(name, scope, statement))
            case syntax.Pair(first, second):
                return Both(inner(first), inner(second))
            case syntax.Offset(name, offset) if isinstance(symbol := inner(name), Symbol):
                return Symbol(symbol.variable, offset)
        raise self.unsupported(statement, "an operand is an expression that is not modelled")

    def declare(self, variable: Variable, scope: _Scope) -> None:
        taken = variable.name in scope.names or variable.name in scope.declared
        if variable.name in scope.families if variable.count is not None else taken:
            raise malformed(f"`{variable.name}` is declared twice", self.at(variable))
        self.storage(variable)
        space = space_of(variable)
        if space == "reg":
            (scope.declared if variable.count is None else scope.families)[variable.name] = variable
        elif variable.count is not None:
            raise NotModelled("unsupported_ptx_directive", "only registers may be numbered", self.at(variable))
        else:
            scope.names[variable.name] = Symbol(_passed(variable) if space == "param" else variable)

    def locate(self, directive: Directive) -> None:
        if not (match := _LOC.fullmatch(directive.text)):
            raise malformed("`.loc` takes a file, a line and a column", self.at(directive))

        def place(position: _Position) -> tuple[Location, ...]:
            file, line, column = position
            known = line and file in self.module.sources
            return (Location(self.module.sources[file], line, column or None),) if known else ()

        position, caller = (tuple(map(int, part.split())) for part in match.groups(""))
        callers = self.chains.get(caller) or place(caller) if caller else ()
        self.source = self.chains[position] = place(position) + callers[-_DEEPEST:]

    def block(self, block: Block, outer: _Scope, frame: _Frame, depth: int) -> None:
        scope = _Scope(outer)
        for item, following in zip(block.items, [*block.items[1:], None], strict=False):
            if isinstance(item, Label):
                if item.name in scope.names:
                    raise malformed(f"the label `{item.name}` is defined twice", self.at(item))
                listed = isinstance(following, Directive) and not following.text.startswith(".loc")
                scope.names[item.name] = () if listed else Target()
        self.work += len(block.items) + _WORK_OF_A_BLOCK
        if depth > _DEEPEST or self.work > _LONGEST:
            raise NotModelled(
                "analysis_budget_exceeded",
                "blocks and calls nest too deeply" if depth > _DEEPEST else "the kernel is too long once inlined",
                self.module.at(frame.callers[-1].line),
            )
        label = ""
        for item in block.items:
            if isinstance(item, Statement):
                self.statement(item, scope, frame, depth)
            elif isinstance(item, Label):
                label = item.name
                if isinstance(target := scope.names[label], Target):
                    self.program.items.append(target)
            elif isinstance(item, Variable):
                self.declare(item, scope)
            elif isinstance(item, Block):
                self.block(item, scope, frame, depth + 1)
            elif item.text.startswith(".loc"):
                self.locate(item)
            elif scope.names.get(label) != ():
                raise malformed("a list of targets needs a label", self.at(item))
            elif item.text.startswith(".branchtargets"):
                names = item.text.removeprefix(".branchtargets").rstrip(";").split(",")
                scope.names[label] = tuple(self.target(name.strip(), scope, item) for name in names)

    def target(self, name: syntax.Operand, scope: _Scope, user: Statement | Directive) -> Target:
        if not isinstance(name, str) or not isinstance(target := self.find(name, scope), Target):
            raise malformed(f"there is no label `{name}` here", self.at(user))
        return target

    def statement(self, statement: Statement, scope: _Scope, frame: _Frame, depth: int) -> None:
        site = Site(statement.line, statement.column, statement.text, self.source)
        guard = None
        if statement.guard:
            name = statement.guard if isinstance(statement.guard, str) else statement.guard.name
            guard = Guard(self.predicate(name, scope, statement).index, isinstance(statement.guard, str))
        opcode = statement.opcode
        operands: list[Value]
        if opcode in ("call", "call.uni"):
            after = Target()
            if guard:
                self.program.items.append(Instruction("bra", [after], Guard(guard.register, not guard.expected), site))
            self.call(statement, site, scope, frame, depth)
            self.program.items.append(after)
            return
        if opcode in ("ret", "ret.uni") and frame.end and not statement.operands:
            opcode, operands = "bra", [frame.end]
        elif opcode in ("bra", "bra.uni"):
            operands = [self.target(operand, scope, statement) for operand in statement.operands]
        else:
            operands = [self.operand(operand, scope, statement) for operand in statement.operands]
        self.program.items.append(Instruction(opcode, operands, guard, site, frame.end is not None))

    def call(self, statement: Statement, site: Site, scope: _Scope, frame: _Frame, depth: int) -> None:
        operands = list(statement.operands)
        results = operands.pop(0) if operands and isinstance(operands[0], syntax.Group) else syntax.Group(())
        if not operands or not isinstance(name := operands[0], str):
            raise malformed("the call names no function", self.at(statement))
        if len(operands) > 2 or self.find(name, scope) is not None:
            raise self.unsupported(statement, "indirect calls are not modelled")
        function = self.module.functions.get(name)
        if function is None or function.is_entry:
            raise malformed(f"`{name}` is not a declared `.func`", self.at(statement))

        def actuals(group: syntax.Operand, formals: list[Variable], what: str) -> list[tuple[Variable, Value]]:
            items = group.items if isinstance(group, syntax.Group) else (group,)
            if len(items) != len(formals):
                raise malformed(f"`{name}` has {len(formals)} {what}, not {len(items)}", self.at(statement))
            return [(formal, self.operand(item, scope, statement)) for formal, item in zip(formals, items, strict=True)]

        outputs = actuals(results, function.results, "results")
        inputs = actuals(operands[1] if operands[1:] else syntax.Group(()), function.parameters, "parameters")
        if function in frame.callers:
            raise self.unsupported(statement, f"`{name}` is recursive, which is not modelled")
        if function.body is None and name not in ("vprintf", "__assertfail"):
            raise self.unsupported(statement, f"`{name}` is not defined in this file")

        inner = _Scope(None)
        before = [step for formal, actual in inputs for step in self.bind(formal, actual, inner, site, True)]
        after = [step for formal, actual in outputs for step in self.bind(formal, actual, inner, site, False)]
        self.program.items += before
        if function.body is None:
            self.program.items.append(Instruction(f"#{name.strip('_')}", [], None, site))
        else:
            end, source, self.source = Target(), self.source, ()
            self.block(function.body, inner, _Frame((*frame.callers, function), end), depth + 1)
            self.program.items.append(end)
            self.source = source
        self.program.items += after

    def bind(self, formal: Variable, actual: Value, scope: _Scope, site: Site, inwards: bool) -> list[Instruction]:
        """Declares `formal`. Returns what passes `actual` in, or the result out."""
        kind = storage(self.module, formal)
        in_memory = isinstance(actual, Symbol) and "param" in actual.variable.qualifiers
        if isinstance(actual, Symbol) and in_memory and space_of(formal) == "param":
            if storage(self.module, actual.variable).size != kind.size:
                raise malformed(f"`{actual.variable.name}` has not the size of `{formal.name}`", self.at(formal))
            scope.names[formal.name] = actual
            return []
        self.declare(formal, scope)
        own = self.find(formal.name, scope) or Sink()
        sides = [(own, space_of(formal) == "param"), (actual, in_memory)]
        (destination, stores), (source, loads) = sides if inwards else sides[::-1]
        if stores:
            return [Instruction(f"st.param.{kind.type}", [Memory(destination, 0), source], None, site)]
        if loads:
            return [Instruction(f"ld.param.{kind.type}", [destination, Memory(source, 0)], None, site)]
        return [Instruction(f"mov.{kind.type}", [destination, source], None, site)]


def _family(scope: _Scope, name: str) -> Variable | None:
    """The declaration `%r<9>` for the name `%r5`."""
    if scope.families:
        for cut in range(max(len(name.rstrip("0123456789")), len(name) - 9), len(name)):
            family = scope.families.get(name[:cut])
            if family and int(name[cut:]) < (family.count or 0) and str(int(name[cut:])) == name[cut:]:
                return family
    return None


def _passed(variable: Variable) -> Variable:
    """A `.param` variable of one call. It lives in the thread's own memory."""
    return replace(variable, qualifiers=("local", *variable.qualifiers))


def flatten(module: Module, entry: Function) -> Program:
    flattener = _Flattener(module)
    scope = _Scope(None, {parameter.name: Symbol(parameter) for parameter in entry.parameters})
    if len(scope.names) < len(entry.parameters):
        raise malformed(f"two parameters of `{entry.name}` have one name", module.at(entry.line))
    flattener.block(entry.body or Block([]), scope, _Frame((entry,), None), 0)
    return flattener.program
