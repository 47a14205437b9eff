"""The PTX in the containers that nvcc embeds in a program."""

import re
import struct
from collections.abc import Callable
from functools import cached_property

Read = Callable[[int, int], bytes]

_WRAPPER, _CONTAINER, _ELF = 0x466243B1, 0xBA55ED50, 0x464C457F
_ENTRY = struct.Struct("<HxxIQI8xI8xQ8xQ")
_PTX = 1
_LZ4, _ZSTD = 0x2000, 0x8000


class Image:
    """The code for one architecture. Machine code is not kept, so its `payload` is empty."""

    def __init__(self, arch: int, payload: bytes = b"", flags: int = 0, size: int = 0) -> None:
        self.arch, self.payload, self._flags, self._size = arch, payload, flags, size

    @cached_property
    def text(self) -> str:
        """Empty if it cannot be unpacked."""
        import cramjam

        data = self.payload
        try:
            if self._flags & _ZSTD:
                data = bytes(cramjam.zstd.decompress(data))
            elif self._flags & _LZ4:
                data = bytes(cramjam.lz4.decompress_block(data, output_len=self._size))
        except cramjam.DecompressionError:
            return ""
        return data.partition(b"\0")[0].decode(errors="replace")

    @property
    def target(self) -> str:
        """Such as `90a`."""
        return _target(self.text)


def _target(text: str) -> str:
    found = re.search(r"^\s*\.target\s+(?:sm|compute)_(\d+[af]?)", text, re.MULTILINE)
    return found[1] if found else "0"


def text_image(text: str) -> Image:
    return Image(int(_target(text).rstrip("af")), text.encode(errors="replace"))


def is_binary(start: bytes) -> bool:
    """Whether these first four bytes are those of something other than PTX text."""
    return int.from_bytes(start, "little") in (_WRAPPER, _CONTAINER, _ELF)


def read_images(read: Read, address: int) -> list[Image]:
    magic, version, data, parts = struct.unpack("<IIQQ", read(address, 24))
    images = []
    if magic == _WRAPPER:
        images += read_images(read, data)
        # Separate compilation links the machine code, and lists the containers that it was linked from.
        while version == 2 and parts and (part := int.from_bytes(read(parts, 8), "little")):
            images += read_images(read, part)
            parts += 8
    elif magic == _CONTAINER:
        place = address + (version >> 16)
        end = place + data
        while place < end:
            kind, header, padded, packed, arch, flags, size = _ENTRY.unpack(read(place, _ENTRY.size))
            payload = read(place + header, packed or padded) if kind == _PTX else b""
            images.append(Image(arch, payload, flags, size))
            place += max(header, _ENTRY.size) + padded
    return images
