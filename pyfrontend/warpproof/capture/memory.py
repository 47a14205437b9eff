"""The buffers of one process, and which of them hold results that no kernel has computed."""

import bisect
from typing import Literal

from msgspec import Struct

from warpproof.capture.device import MEMORY_BYTES
from warpproof.capture.wire import OUT_OF_MEMORY, Call, Refusal

# No host allocation lies here, and neither half of such an address is a likely integer.
_FIRST_ADDRESS = 0x2B5D_9C00_0000
_GAP = 1 << 26
_PAGE = 1 << 16

Kind = Literal["device", "managed", "pinned", "registered", "variable"]


class Buffer(Struct, eq=False):
    address: int
    size: int
    kind: Kind
    is_freed: bool = False
    is_filled: bool = False
    """The host has copied to it."""
    writer: str | None = None
    """A kernel that may have written to it, so that its contents are not what they would be on a GPU."""

    @property
    def is_on_host(self) -> bool:
        """The host can use it without a call."""
        return self.kind in ("managed", "pinned", "registered")

    @property
    def is_known(self) -> bool:
        return (self.is_filled or self.is_on_host) and not (self.writer or self.is_freed)

    @property
    def alignment(self) -> int:
        return min(256, self.address & -self.address)

    def distance(self, address: int) -> int:
        return max(self.address - address, address - self.address - self.size + 1, 0)


Pointers = dict[int, tuple[Buffer, int]]
"""By the offset of each aligned word that is a pointer: its buffer, and its offset in that."""


class Memory:
    def __init__(self) -> None:
        self._buffers: list[Buffer] = []
        """By address. Freed ones stay, and no address is used twice, so a dangling pointer is recognised."""
        self._next = _FIRST_ADDRESS
        self.live: set[Buffer] = set()

    def reserve(self, call: Call, size: int) -> int:
        if size > MEMORY_BYTES:
            raise Refusal(OUT_OF_MEMORY)
        wanted, self._next = self._next, self._next + (size // _PAGE + 1) * _PAGE + _GAP
        return call.map(wanted, size + 1)

    def add(self, address: int, size: int, kind: Kind) -> Buffer:
        buffer = Buffer(address, size, kind)
        bisect.insort(self._buffers, buffer, key=lambda each: each.address)
        self.live.add(buffer)
        return buffer

    def allocate(self, call: Call, size: int, kind: Kind) -> Buffer:
        return self.add(self.reserve(call, size), size, kind)

    def free(self, call: Call, buffer: Buffer) -> None:
        self.live.discard(buffer)
        if buffer.kind == "registered":
            self._buffers.remove(buffer)
        else:
            buffer.is_freed = True
            call.unmap(buffer.address, buffer.size + 1)

    def owner(self, address: int) -> Buffer | None:
        """The buffer that a pointer was derived from, even if it has strayed outside."""
        index = bisect.bisect(self._buffers, address, key=lambda each: each.address)
        nearest = min(self._buffers[max(0, index - 1) : index + 1], key=lambda b: b.distance(address), default=None)
        if nearest and nearest.kind == "registered":
            return nearest if 0 <= address - nearest.address <= nearest.size else None
        return nearest if nearest and nearest.distance(address) < _GAP // 2 else None

    def pointers_in(self, data: bytes) -> Pointers:
        words = memoryview(data[: len(data) // 8 * 8]).cast("Q")
        least = self._buffers[0].address - _GAP if self._buffers else 0
        owners = ((index, word, self.owner(word)) for index, word in enumerate(words) if least < word < 1 << 57)
        return {8 * index: (buffer, word - buffer.address) for index, word, buffer in owners if buffer}
