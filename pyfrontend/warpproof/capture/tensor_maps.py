"""The tensor maps that a program encodes. Their 128 bytes hold only a number, by which a launch finds them again."""

import struct
from typing import Any, NamedTuple

from warpproof.capture.wire import INVALID_VALUE, Call, Refusal, low

SIZE, ALIGNMENT = 128, 64
# CUTLASS edits the second word of a map.
_LAYOUT, _TAG = struct.Struct("<8s8xQ104x"), b"warpprf\x01"
_TYPES = ("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f64", "bf16", "f32", "tf32", "tf32")
_PACKED_TYPES = ("16u4_align8b", "16u4_align16b", None)
_INTERLEAVES = ("none", "16B", "32B")
_SWIZZLES = ("none", "32B", "64B", "128B", "128B_atom32B", None, "128B_atom64B")


class TensorMap(NamedTuple):
    address: int
    fields: dict[str, Any]
    """Those of a `tma_descriptors` entry. One that input.json has no word for is left out, so `check` refuses it."""


class TensorMaps:
    def __init__(self) -> None:
        self._numbered: list[TensorMap] = []

    def _hand_out(self, call: Call, place: int, made: TensorMap) -> None:
        call.write(place, _LAYOUT.pack(_TAG, len(self._numbered)))
        self._numbered.append(made)

    def encode(self, call: Call) -> None:
        place, type, rank, address, sizes, strides, box, steps, interleave, swizzle, _, fill = call.arguments[:12]
        if not 1 <= (rank := low(rank)) <= 5 or address % 16:
            raise Refusal(INVALID_VALUE)
        try:
            fields = {
                "element_type": (_TYPES + _PACKED_TYPES)[low(type)],
                "rank": rank,
                "global_shape": call.get(sizes, f"{rank}Q"),
                "global_strides_bytes": call.get(strides, f"{rank - 1}Q"),
                "box_shape": call.get(box, f"{rank}I"),
                "element_strides": call.get(steps, f"{rank}I"),
                "swizzle": _SWIZZLES[low(swizzle)],
                "interleave": _INTERLEAVES[low(interleave)],
                "oob_fill": ("zero", "nan")[low(fill)],
            }
        except IndexError:
            raise Refusal(INVALID_VALUE) from None
        self._hand_out(call, place, TensorMap(address, {key: v for key, v in fields.items() if v is not None}))

    def replace_address(self, call: Call) -> None:
        place, address = call.arguments[:2]
        if not (earlier := self.at(call.read(place, SIZE), 0)):
            raise Refusal(INVALID_VALUE)
        self._hand_out(call, place, earlier._replace(address=address))

    def at(self, data: bytes, offset: int) -> TensorMap | None:
        if offset + SIZE > len(data):
            return None
        tag, number = _LAYOUT.unpack_from(data, offset)
        return self._numbered[number] if tag == _TAG and number < len(self._numbered) else None
