"""One call that the program is making to CUDA, with access to the program's memory. standin.c is the other end."""

import os
import socket
import struct
from enum import IntEnum
from typing import Any

_CALL = struct.Struct("17Q96s")
_ORDER = struct.Struct("5Q")
_Order = IntEnum("_Order", "RETURN READ MEASURE WRITE MOVE FILL MAP UNMAP FIND OWNER CALL", start=0)
_FAILED_MAP = 2**64 - 1


class Refusal(Exception):
    """The call fails, as it would on a GPU, with this code of CUDA's."""

    def __init__(self, code: int) -> None:
        self.code = code


INVALID_VALUE, OUT_OF_MEMORY, INVALID_CONFIGURATION, INVALID_SYMBOL = 1, 2, 9, 13
INVALID_FUNCTION, INVALID_DEVICE, FILE_NOT_FOUND, NOT_FOUND, NOT_SUPPORTED = 98, 101, 301, 500, 801


def low(word: int) -> int:
    """An argument of 32 bits. The rest of its word holds anything."""
    return word & 0xFFFFFFFF


class Call:
    """Every method raises `ConnectionError` if the program has ended."""

    def __init__(self, link: socket.socket) -> None:
        self._link = link
        self._unsent = bytearray()
        *words, name = _CALL.unpack(self._receive(_CALL.size))
        self.process: int = words[0]
        self.thread: int = words[1]
        self.arguments: list[int] = words[3:]
        self.function: str = name.rstrip(b"\0").decode()
        self._caller: int = words[2]

    def _order(self, order: _Order, *operands: int) -> None:
        self._unsent += _ORDER.pack(order, *operands, *[0] * (4 - len(operands)))

    def _flush(self) -> None:
        if self._unsent:
            self._link.sendall(self._unsent)
            self._unsent.clear()

    def _receive(self, size: int) -> bytes:
        self._flush()
        data = bytearray()
        while len(data) < size:
            if not (part := self._link.recv(min(size - len(data), 1 << 20))):
                raise ConnectionError
            data += part
        return bytes(data)

    def _ask(self, order: _Order, *operands: int) -> int:
        self._order(order, *operands)
        return int.from_bytes(self._receive(8), "little")

    def read_all(self, runs: list[tuple[int, int]]) -> list[bytes]:
        """Each run is an address and a size."""
        found = []
        # In batches, so that neither side fills the other's queue while it is itself still sending.
        for start in range(0, len(runs), 256):
            for run in runs[start : start + 256]:
                self._order(_Order.READ, *run)
            found += [self._receive(size) for _, size in runs[start : start + 256]]
        return found

    def read(self, address: int, size: int) -> bytes:
        return self.read_all([(address, size)])[0]

    def get(self, address: int, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.read(address, struct.calcsize(layout)))

    def string(self, address: int) -> str:
        return os.fsdecode(self.read(address, self._ask(_Order.MEASURE, address)))

    def write(self, address: int, data: bytes) -> None:
        self._order(_Order.WRITE, address, len(data))
        self._unsent += data

    def put(self, address: int, layout: str, *values: float) -> None:
        """Gives a result, unless the program passed a null pointer for it."""
        if address:
            self.write(address, struct.pack(layout, *values))

    def move(self, target: int, source: int, size: int) -> None:
        self._order(_Order.MOVE, target, source, size)

    def fill(self, target: int, byte: int, size: int) -> None:
        self._order(_Order.FILL, target, byte, size)

    def map(self, wanted: int, size: int) -> int:
        """New memory, at the address that is wanted if that is free."""
        if (address := self._ask(_Order.MAP, wanted, size)) == _FAILED_MAP:
            raise Refusal(OUT_OF_MEMORY)
        return address

    def unmap(self, address: int, size: int) -> None:
        self._order(_Order.UNMAP, address, size)

    def find(self, name: int) -> int:
        """The address of the function whose name lies at `name`, or 0."""
        return self._ask(_Order.FIND, name)

    def calling_file(self) -> str:
        return self.string(self._ask(_Order.OWNER, self._caller))

    def call_back(self, function: int, *arguments: int) -> None:
        self._order(_Order.CALL, function, *arguments)

    def finish(self, result: int) -> None:
        self._order(_Order.RETURN, result)
        self._flush()
