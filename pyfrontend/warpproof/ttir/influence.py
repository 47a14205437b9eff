"""Finds out whether floats that a run only guessed can decide which memory a launch touches."""

from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import Any

from warpproof.spec.launcher import FloatArgument, Launch, PointerArgument
from warpproof.spec.node import Node
from warpproof.ttir.regions import DIVISIONS

_GUESS = -1
"""A register is marked with this, or with the buffers that it may point into."""

# The arguments of each action that hold the registers from which its result is computed.
_SOURCES = {
    "map": (1,),
    "view": (0,),
    "reshape": (0,),
    "join": (0, 1),
    "split": (0,),
    "gather": (0, 3),
    "reduce": (0,),
    "scan": (0,),
    "dot": (0, 1, 2),
    "load": (3,),
    "store": (2,),
    "update": (2,),
}
# Those that decide its events.
_DECIDING = {"gather": (3,), "assume": (0,), "load": (1, 2), "store": (1, 3), "update": (1, 3)}


def _registers(arguments: Any, positions: Iterable[int]) -> list[int]:
    """Each argument is a register, a list of them, or an option."""
    found: list[int] = []
    for position in positions:
        held = getattr(arguments[position], "args", arguments[position])
        found += held if isinstance(held, tuple) else [held]
    return found


@dataclass
class Influence:
    """Follows the launches of a path in order. It may report an influence that no execution has."""

    guessed: Set[str]
    """The names of the float functions without a meaning."""
    every_float: bool = False
    buffers: set[int] = field(default_factory=set)
    """Those that may hold a guess."""
    _marks: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    _deciding: set[int] = field(default_factory=set)

    def steers(self, launch: Launch) -> bool:
        kernel: Any = launch.kernel.value.args
        self._marks.clear()
        self._deciding.clear()
        for reg, argument in zip(kernel[0], launch.arguments, strict=True):
            if isinstance(argument, PointerArgument):
                self._marks[reg].add(argument.buffer)
            elif isinstance(argument, FloatArgument) and (argument.value is None or self.every_float):
                self._marks[reg].add(_GUESS)
        previous = -1
        while (total := len(self.buffers) + sum(map(len, self._marks.values()))) != previous:
            previous = total
            self._block(kernel[1])
        return any(_GUESS in self._marks[reg] for reg in self._deciding)

    def targets(self, reg: int) -> set[int]:
        """The buffers that a pointer of the last launch may point into."""
        return self._marks[reg] - {_GUESS}

    def _flow(self, targets: Iterable[int], sources: Iterable[int]) -> None:
        for target, source in zip(targets, sources, strict=False):
            self._marks[target] |= self._marks[source]

    def _guesses(self, value: object) -> bool:
        if isinstance(value, Node | tuple):
            return any(map(self._guesses, value.args if isinstance(value, Node) else value))
        return value in self.guessed

    def _op(self, reg: int, _shape: object, elem: Node, action: Any) -> None:
        kind, arguments = action.head.removeprefix("Action."), action.args
        sources = _registers(arguments, _SOURCES.get(kind, ()))
        if kind in ("reduce", "scan"):
            _, body, results = arguments[3].args
            sources += [*results, *(operand for step in body for operand in step.args[1].args[1])]
        marks = self._marks[reg]
        marks.update(*(self._marks[source] for source in sources))
        if self._guesses(action) or (self.every_float and elem.head == "Elem.float"):
            marks.add(_GUESS)
        if kind in ("load", "store", "update"):
            buffers = self._marks[arguments[1]] - {_GUESS}
            if kind != "store" and buffers & self.buffers:
                marks.add(_GUESS)
            if kind != "load" and _GUESS in marks:
                self.buffers |= buffers
        self._deciding.update(_registers(arguments, _DECIDING.get(kind, ())))
        if kind == "map" and arguments[0].head == "Fn.arith" and arguments[0].args[0].head in DIVISIONS:
            self._deciding.update(sources)

    def _block(self, block: Any) -> tuple[int, ...]:
        """Gives the registers that the block yields."""
        while block.head not in ("Block.yield", "Block.ret"):
            match block.head, block.args[:-1]:
                case "Block.ops", (ops,):
                    for op in ops:
                        self._op(*op.args)
                case "Block.branch", (condition, yes, no, results):
                    self._deciding.add(condition)
                    for arm in (yes, no):
                        self._flow((result.args[0] for result in results), self._block(arm))
                case "Block.loop", (_, params, inits, test, results, body):
                    self._deciding.add(results[0].args[0])
                    self._flow((param.args[0] for param in params), inits)
                    self._flow((result.args[0] for result in results), self._block(test))
                    self._flow((param.args[0] for param in params), self._block(body))
                case "Block.forLoop", (loop, _, _, lower, upper, step, _, inits, body, _):
                    self._deciding.update((lower, upper, step))
                    carried = range(loop + len(inits) + 5, loop + 2 * len(inits) + 5)
                    self._flow(carried, inits)
                    self._flow(carried, self._block(body))
            block = block.args[-1]
        return tuple(block.args[0]) if block.args else ()
