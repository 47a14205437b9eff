"""The GPU that the program is told it has."""

import struct
from typing import NamedTuple

MEMORY_BYTES = 80 << 30
_SHARED_KIB = {70: 96, 75: 64, 80: 164, 87: 164, 90: 228, 100: 228, 103: 228, 110: 228}
_THREADS = {75: 1024, 86: 1536, 87: 1536, 89: 1536, 110: 1536, 120: 1536, 121: 1536}
_MULTIPROCESSORS = {70: 80, 75: 40, 80: 108, 86: 84, 89: 128, 90: 132, 100: 148, 103: 148, 120: 170}

# cudaDeviceProp from `sharedMemPerBlock` on, as the attributes that its fields repeat. `z` marks a size_t, and `?` a
# field that CUDA 13 dropped. 0 is a field that stays zero, such as the limits of textures.
_PROPERTIES = (
    "8z 12 10 11z 1 2 3 4 5 6 7 13? 9z 75 76 14z 51z 15? 16 17? 18 19 20? 0 0 0? "
    + "0 " * 37
    + "30z 31 32 33 34 50 35 "
    "40 41 36? 37 38 108 39 78 79 80 81z 82 83 84 85 86 87? 88 89 90 91 95 0? 97z 100 101 106 109 111z 99 112 113 114 "
    "115 116 117 118 119 121 125 120"
)
_PROPERTIES_BYTES = {12: 1032, 13: 1008}


class Device(NamedTuple):
    arch: int
    multiprocessors: int

    @property
    def name(self) -> str:
        return f"warpproof stand-in for sm_{self.arch}"

    @property
    def shared_bytes(self) -> int:
        """Of one multiprocessor."""
        return _SHARED_KIB.get(self.arch, 100) << 10

    @property
    def reserved_bytes(self) -> int:
        """Of shared memory, for each block."""
        return 1024 * (self.arch >= 80)

    @property
    def threads(self) -> int:
        return _THREADS.get(self.arch, 2048)

    def attribute(self, number: int) -> int:
        """By the numbers of `cudaDeviceAttr`, which are also the driver's. A feature that is not listed is absent."""
        values = {
            1: 1024, 2: 1024, 3: 1024, 4: 64,  # The largest block.
            5: 2**31 - 1, 6: 65535, 7: 65535,  # The largest grid.
            8: 48 << 10, 81: self.shared_bytes, 97: self.shared_bytes - self.reserved_bytes, 111: self.reserved_bytes,
            9: 64 << 10, 38: 40 << 20,  # Constant memory and the L2 cache.
            10: 32, 16: self.multiprocessors, 39: self.threads, 106: self.threads // 64,  # Warps, threads and blocks.
            11: 2**31 - 1, 14: 512, 30: 512, 51: 32,  # Pitches and alignments.
            12: 1 << 16, 82: 1 << 16,  # Registers.
            13: 1_500_000, 36: 1_500_000, 37: 5120, 40: 2, 87: 2,  # Clocks, the bus and copy engines.
            75: self.arch // 10, 76: self.arch % 10, 120: int(self.arch >= 90),  # The generation, and clusters.
            **dict.fromkeys((15, 19, 31, 41, 78, 79, 80, 83, 89, 90, 91, 95, 99, 115), 1),
        }  # fmt: skip
        return values.get(number, 0)

    def properties(self, release: int) -> bytes:
        fields = [field for field in _PROPERTIES.split() if release < 13 or not field.endswith("?")]
        layout = "256s28xN" + "".join("N" if field.endswith("z") else "i" for field in fields)
        values = (self.attribute(int(field.rstrip("z?"))) for field in fields)
        return struct.pack(layout, self.name.encode(), MEMORY_BYTES, *values).ljust(_PROPERTIES_BYTES[release], b"\0")

    def resident_blocks(self, threads: int, shared_bytes: int) -> int:
        """On one multiprocessor, if registers set no limit."""
        by_threads = self.threads // max(64, -(-threads // 32) * 32)
        return min(by_threads, self.shared_bytes // max(1, shared_bytes + self.reserved_bytes))


def device_for(arch: int, multiprocessors: int | None) -> Device:
    return Device(arch, multiprocessors or _MULTIPROCESSORS.get(arch, 80))
