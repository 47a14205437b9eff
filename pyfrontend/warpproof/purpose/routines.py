"""Finds the routines of CUDA's maths library, such as `erff`, which the compiler inlines.

Each value gets a digest of the expression that computes it from one earlier value. The digest covers every operation
and constant, but not the names of registers, the order of instructions, or whether a choice is a branch or a `selp`.
"""

import hashlib
import itertools
import re
from collections import ChainMap, Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from warpproof.ptx.instructions.reader import MOVE, SELECT
from warpproof.ptx.steps import Flow, Step
from warpproof.spec.node import Node, render

ROUTINES = {
    "73671cf84f41b3032a518e568cc793d5": "atan",
    "d930fa419e7e266dc1732fec85b30086": "atan",
    "dd7dbef7e8ba11522867601b1c56f1ed": "atan",
    "a6acca590f91bf652935459acc5d1bf4": "erf",
    "a9e010311afa92139ac467133e9fa945": "erf",
    "ef4a5890271c2cdbfba50ce25331763c": "erf",
    "0e246618311c121e10e66cbd72d76e86": "expm1",
    "0ef98cd265b36b4a2d8a7e2d98ead9f6": "expm1",
    "b58c89d74d3a22851ad160c6f5a45f94": "expm1",
    "933f4c9b8acf547ab7523e2c121f90ef": "lg2",
    "ec6cb59c16ed4b71aaebea0b4f3fe9f1": "lg2",
    "127226aa92eaf799d2aa92b29a9471d8": "log",
    "51ad5291a3d6e9b67de65ed3b5305d38": "log",
    "38da11751b98bafd49d2bbe10068ab2a": "log1p",
    "7a9becbdaeb292acf02a0d8f13527d9f": "log1p",
    "4a6adf24ef03796e90cb412e76211fc0": "tanh",
    "539a94f7518fb3380a9f50059acb4250": "tanh",
}
"""By digest, the function that a routine approximates. tests/routine_forms.py prints this table."""

_DEEPEST_EXPRESSION = 32
_DEEPEST_BRANCH = 32
_SAME_OVER_THE_REALS = re.compile(r"\.ftz|(?<=add|sub|mul)\.rn")
_COMPLEMENTS = {"ltu": "ge", "leu": "gt", "gtu": "le", "geu": "lt", "neu": "eq"}
_SYMMETRIC = ("Fn.add", "Fn.and", "Fn.or", "Fn.xor")


class Call(NamedTuple):
    """As `Detail.routine`."""

    name: str
    destination: int
    argument: int
    next: int


@dataclass(frozen=True, eq=False)
class _Value:
    name: int | str
    """The text of a constant, or a number that no other value has."""
    digests: dict[int, tuple[str, int]] = field(default_factory=dict)
    """For each value that alone determines this one, the digest and the depth of the expression."""
    is_negated: bool = False


_Registers = ChainMap[int, _Value]


class _Stretch(NamedTuple):
    """How far the code was followed."""

    end: int
    """Where other code joins, or -1 if it does not go straight on."""
    last: set[int]
    """The instructions that lead there."""


def _canonical(function: Node) -> tuple[str, bool, bool]:
    """Its name, whether that is of its negation, and whether its first two operands may swap."""
    if function.head != "Fn.float":
        return render(function), False, function.head in _SYMMETRIC
    words = _SAME_OVER_THE_REALS.sub("", str(function.args[0])).split(".")
    is_negated = words[0] == "setp" and words[1] in _COMPLEMENTS
    if is_negated:
        words[1] = _COMPLEMENTS[words[1]]
    return ".".join(words), is_negated, bool(function.args[1])


class _Search:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps, self._flow = steps, Flow(list(steps))
        self._names = itertools.count()
        writers = Counter(index for step in steps for index in step.writes)
        self._constants: dict[int, Node] = {
            step.fields[0]: step.fields[2]
            for step in steps
            if step.kind == "compute" and step.fields[1] == MOVE and step.fields[2].head == "Operand.constant"
            if writers[step.fields[0]] == 1
        }
        self.seen: set[int] = set()
        self.calls: dict[int, Call] = {}

    def _new(self, digests: dict[int, tuple[str, int]], is_negated: bool = False) -> _Value:
        name = next(self._names)
        return _Value(name, digests | {name: ("x", 0)}, is_negated)

    def _read(self, registers: _Registers, index: int) -> _Value:
        if index not in registers:
            # The compiler shares constants between routines, however far apart.
            is_constant = index in self._constants and not self._flow.is_live(index, 0)
            registers.maps[-1][index] = _Value(render(self._constants[index])) if is_constant else self._new({})
        return registers[index]

    def _apply(self, function: Node, operands: list[_Value]) -> _Value:
        if function == MOVE:
            return operands[0]
        if function == SELECT and operands[2].is_negated:
            operands = [operands[1], operands[0], replace(operands[2], is_negated=False)]
        name, is_negated, is_symmetric = _canonical(function)
        varying = [set(each.digests) for each in operands if each.digests]
        digests = {}
        for source in set.intersection(*varying) if varying else ():
            parts = [each.digests.get(source, (str(each.name), 0)) for each in operands]
            texts = ["!" * each.is_negated + text for each, (text, _) in zip(operands, parts, strict=True)]
            texts[:2] = sorted(texts[:2]) if is_symmetric else texts[:2]
            if (depth := 1 + max(depth for _, depth in parts)) <= _DEEPEST_EXPRESSION:
                digests[source] = hashlib.sha256(repr([name, texts]).encode()).hexdigest()[:32], depth
        return self._new(digests, is_negated)

    def _result(self, step: Step, registers: _Registers) -> _Value | None:
        """What the step leaves in its one destination, if it is plain arithmetic."""
        if step.guard or len(step.writes) != 1:
            return None
        if step.kind == "compute":
            _, function, *sources = step.fields
        elif step.kind == "setPredicate" and step.fields[0] in step.writes and step.fields[-1].head == "none":
            _, _, function, *sources, _ = step.fields
        else:
            return None
        operands = [
            self._read(registers, each.args[0]) if each.head == "Operand.register" else _Value(render(each))
            for each in sources
        ]
        return self._apply(function, operands)

    def _note(self, value: _Value, before: _Registers, site: int, destination: int, end: int) -> None:
        for source, (digest, _) in value.digests.items():
            if name := ROUTINES.get(digest):
                holders = [index for index, held in before.items() if held.name == source]
                if holders:
                    self.calls[site] = Call(name, destination, min(holders), end)

    def _straight(self, site: int, registers: _Registers) -> _Stretch:
        step = self._steps[site]
        if step.kind == "branch":
            return _Stretch(step.targets[0].index, {site})
        if not step.falls_through or step.targets:
            return _Stretch(-1, set())
        result = self._result(step, registers)
        if result:
            self._note(result, registers, site, step.writes[0], site + 1)
        registers.update({index: result or self._new({}) for index in step.writes})
        return _Stretch(site + 1, {site})

    def _fork(self, site: int, registers: _Registers, depth: int) -> _Stretch:
        step = self._steps[site]
        assert step.guard
        predicate = self._read(registers, step.guard.register)
        taken, skipped = registers.new_child(), registers.new_child()
        one = self.follow(_Stretch(step.targets[0].index, {site}), taken, depth + 1)
        other = self.follow(_Stretch(site + 1, {site}), skipped, depth + 1)
        if one.end != other.end or one.end < 0:
            return _Stretch(-1, set())
        arms = (taken, skipped) if step.guard.expected else (skipped, taken)
        written = {*taken.maps[0], *skipped.maps[0]}
        merged = {
            index: self._apply(SELECT, [*(self._read(arm, index) for arm in arms), predicate])
            for index in written
            if self._flow.is_live(index, one.end)
        }
        if len(merged) == 1:
            [(index, value)] = merged.items()
            self._note(value, registers, site, index, one.end)
        registers.update({index: merged.get(index) or self._new({}) for index in written})
        return _Stretch(one.end, one.last | other.last)

    def follow(self, so_far: _Stretch, registers: _Registers, depth: int = 0) -> _Stretch:
        """Goes on while no other code leads here, so that `registers` holds however a thread has come.

        An arm of a branch may only compute."""
        while 0 <= (site := so_far.end) < len(self._steps) and site not in self.seen:
            step = self._steps[site]
            if not so_far.last.issuperset(self._flow.predecessors(site)):
                break
            if depth == _DEEPEST_BRANCH or (depth and not (step.is_pure or step.kind == "branch")):
                return _Stretch(-1, set())
            is_fork = step.kind == "branch" and step.guard
            self.seen.add(site)
            so_far = self._fork(site, registers, depth) if is_fork else self._straight(site, registers)
        return so_far

    def run(self) -> dict[int, Call]:
        for site in range(len(self._steps)):
            self.follow(_Stretch(site, set(self._flow.predecessors(site))), ChainMap())
        return self.calls


def calls(steps: Sequence[Step]) -> dict[int, Call]:
    """By the instruction that gets the `Detail`."""
    return _Search(steps).run()


def digest_of_kernel(steps: Sequence[Step]) -> str:
    """The key in `ROUTINES` for a kernel that loads one number and stores a function of it."""
    registers: _Registers = ChainMap()
    _Search(steps).follow(_Stretch(0, set()), registers)
    *_, load = (step for step in steps if step.kind == "load")
    [store] = (step for step in steps if step.kind == "store")
    stored = registers[store.fields[1][0].args[0]]
    return stored.digests[int(registers[load.writes[0]].name)][0]
