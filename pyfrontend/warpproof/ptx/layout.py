"""Gives every buffer, variable and parameter an address, as `Spec/Ptx/Syntax.lean` asks: with wide gaps between."""

from typing import NamedTuple

from msgspec import Struct

from warpproof.ptx.binding import Binding, Buffer
from warpproof.ptx.errors import NotModelled, malformed, wrong
from warpproof.ptx.lowered import SharedVariable
from warpproof.ptx.program import Instruction, Symbol, leaves, space_of
from warpproof.ptx.syntax import Module, Variable
from warpproof.ptx.variables import storage

WINDOWS = {"global": 0, "shared": 0x10 << 32, "local": 0x20 << 32, "constant": 0x30 << 32, "parameter": 0x40 << 32}
BUFFER_ALIGNMENT = 256
"""What cudaMalloc gives."""
LARGEST_BUFFER = 1 << 42
BELOW_BUFFER = 1 << 40
"""How far a buffer without a size extends below its start, if it has no lower bound."""

_SPACING = 1 << 44
_SPACES = {"global": "global", "const": "constant", "param": "parameter", "local": "local", "shared": "shared"}
_CAPACITY = {"shared": 1 << 18, "local": 1 << 19, "constant": 1 << 31, "parameter": 1 << 31}
# Shared memory starts on this boundary, which is also the largest that an instruction asks for.
_PAGE = 1024


class Place(NamedTuple):
    space: str
    address: int
    size: int
    alignment: int


def _round_up(value: int, step: int) -> int:
    return -(-value // step) * step


class Layout(Struct):
    variables: dict[Variable, Place] = {}
    buffers: dict[Buffer, int] = {}
    dynamic: Place | None = None
    """Dynamic shared memory, for which every `.extern .shared` array is a name."""

    def of_space(self, space: str) -> dict[Place, Variable]:
        return {place: variable for variable, place in reversed(self.variables.items()) if place.space == space}

    def shared_names(self) -> tuple[SharedVariable, ...]:
        places = sorted(self.of_space("shared").items(), key=lambda pair: pair[0])
        return tuple(SharedVariable(variable.name, place.address, place.size) for place, variable in places)


def _spread(space: str, requests: list[Place]) -> list[Place] | None:
    """Each request's `address` is the remainder that its place must leave, modulo its alignment."""
    spare = _CAPACITY[space] - sum(each.size + each.alignment for each in requests)
    gap = min(spare // (len(requests) + 1), 1 << 20)
    if gap < 1:
        return None
    places, end = [], 0
    for request in requests:
        address = _round_up(end + gap - request.address, request.alignment) + request.address
        places.append(request._replace(address=address))
        end = address + request.size
    return places


def lay_out(module: Module, instructions: list[Instruction], binding: Binding, dynamic_bytes: int) -> Layout:
    layout = Layout()
    mentioned = [each for user in instructions for each in leaves(user.operands) if isinstance(each, Symbol)]
    variables = dict.fromkeys([*binding.parameters, *(symbol.variable for symbol in mentioned)])
    requests: dict[str, dict[Variable, Place]] = {space: {} for space in _SPACES.values()}
    dynamic = []
    for variable in sorted(variables, key=lambda variable: variable.line):
        kind, at = storage(module, variable), module.at(variable.line)
        if (space := _SPACES.get(space_of(variable) or "")) is None:
            raise malformed(f"`{variable.name}` cannot be a register here", at)
        if variable.initial is not None and space not in ("global", "constant"):
            raise malformed(f"`{variable.name}` is {space} memory, which takes no initialiser", at)
        if kind.size is None and space == "shared":
            dynamic.append(variable)
        elif kind.size is None or kind.size > LARGEST_BUFFER or kind.alignment > BELOW_BUFFER:
            raise NotModelled("unsupported_ptx_directive", f"`{variable.name}` has no size, or is too large", at)
        else:
            requests[space][variable] = Place(space, 0, kind.size, kind.alignment)

    if dynamic:
        start = 0
        for request in requests["shared"].values():
            start = _round_up(start, request.alignment) + request.size
        alignment = max(16, *(storage(module, variable).alignment for variable in dynamic))
        page = max(alignment, _PAGE)
        requests["shared"][dynamic[0]] = Place("shared", _round_up(start, alignment) % page, dynamic_bytes, page)

    for space, wanted in requests.items():
        if space == "global":
            places = [each._replace(address=_SPACING * (1 + index)) for index, each in enumerate(wanted.values())]
        elif (spread := _spread(space, list(wanted.values()))) is not None:
            places = spread
        elif space == "shared" and dynamic:
            raise wrong("invalid_launch", "$.launch.dynamic_shared_bytes", "no device has that much shared memory")
        else:
            largest = max(wanted, key=lambda variable: wanted[variable].size)
            raise malformed(f"no device has that much {space} memory", module.at(largest.line))
        layout.variables.update(zip(wanted, places, strict=True))
    if dynamic:
        layout.dynamic = layout.variables[dynamic[0]]
        layout.variables |= dict.fromkeys(dynamic, layout.dynamic)

    for index, buffer in enumerate(binding.buffers.values(), 1 + len(requests["global"])):
        if max(buffer.size or 0, buffer.alignment or 0) > LARGEST_BUFFER or (index + 1) * _SPACING >= 1 << 63:
            raise NotModelled("analysis_budget_exceeded", f"there is no room for `{buffer.name}`")
        # Code that tests a pointer's alignment must not find more than was promised.
        skew = buffer.alignment if buffer.alignment and buffer.alignment < BUFFER_ALIGNMENT else 0
        layout.buffers[buffer] = _SPACING * index + skew
    return layout
