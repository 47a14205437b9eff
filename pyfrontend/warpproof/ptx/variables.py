"""The sizes and initial bytes of declared variables."""

import struct
from math import prod
from typing import NamedTuple

from warpproof.ptx.errors import NotModelled, malformed
from warpproof.ptx.program import TYPE_BITS, space_of
from warpproof.ptx.syntax import Module, Operand, Real, Variable, Vector

_LANES = {"v2": 2, "v4": 4, "v8": 8}
# Linkage, and promises about a pointer that nothing here relies on.
_IMMATERIAL = {"extern", "visible", "weak", "common", "ptr", "reg", "param", "local", "shared", "global", "const"}
_IMMATERIAL |= {"managed"}


class Storage(NamedTuple):
    type: str
    lanes: int
    size: int | None
    """In bytes; `None` for `extern` arrays of unstated length."""
    alignment: int


def storage(module: Module, variable: Variable) -> Storage:
    at = module.at(variable.line)
    words = [word for word in variable.qualifiers if word not in _IMMATERIAL]
    for word in words:
        if word not in TYPE_BITS and word not in _LANES:
            raise NotModelled("unsupported_ptx_directive", f"`.{word}` on `{variable.name}` is not modelled", at)
    types = [word for word in words if word in TYPE_BITS]
    if len(types) != 1 or space_of(variable) is None:
        raise malformed(f"`{variable.name}` needs a state space and one type", at)
    lanes = prod(_LANES.get(word, 1) for word in words)
    element = max(1, TYPE_BITS[types[0]] // 8) * lanes
    extents = list(variable.extents)
    if extents and extents[0] is None and isinstance(variable.initial, Vector):
        extents[0] = len(variable.initial.items)
    size = None if None in extents else element * prod(extent or 0 for extent in extents)
    if size is None and "extern" not in variable.qualifiers:
        raise malformed(f"`{variable.name}` needs a size", at)
    return Storage(types[0], lanes, size, variable.alignment or element)


def real_bits(value: Real, bits: int) -> int | None:
    """The literal as a float of this width, or `None` if it cannot be one."""
    if value.bits == bits:
        return value.pattern
    if bits not in (32, 64):
        return None
    (number,) = struct.unpack("<f" if value.bits == 32 else "<d", value.pattern.to_bytes(value.bits // 8, "little"))
    try:
        return int.from_bytes(struct.pack("<f" if bits == 32 else "<d", number), "little")
    except OverflowError:
        return 0xFF800000 if number < 0 else 0x7F800000


def initial_bytes(module: Module, variable: Variable) -> bytes | None:
    """What a `.global` or `.const` variable starts with, less any trailing zeros; `None` if it holds addresses."""
    kind = storage(module, variable)
    bits = TYPE_BITS[kind.type]
    contents = bytearray()

    def fill(initial: Operand, size: int, extents: list[int]) -> bool:
        end = len(contents) + size
        if isinstance(initial, Vector):
            if not extents or len(initial.items) > extents[0] or not extents[0]:
                raise malformed(f"the initialiser of `{variable.name}` does not fit", module.at(variable.line))
            start, step = len(contents), size // extents[0]
            for index, item in enumerate(initial.items):
                contents.extend(bytes(start + index * step - len(contents)))
                if not fill(item, step, extents[1:]):
                    return False
            return True
        if isinstance(initial, Real):
            value = real_bits(initial, bits)
        else:
            value = initial if isinstance(initial, int) and (kind.type[0] in "bus" or initial == 0) else None
        if value is None or extents:
            return False
        contents.extend((value % (1 << bits)).to_bytes(end - len(contents), "little"))
        return True

    if variable.initial is None:
        return b""
    outer = len(variable.initial.items) if isinstance(variable.initial, Vector) else 0
    shape = [outer if extent is None else extent for extent in variable.extents] + [kind.lanes] * (kind.lanes > 1)
    return bytes(contents) if fill(variable.initial, kind.size or 0, shape) else None
