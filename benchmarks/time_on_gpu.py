"""Times a PTX kernel against its reduced form on the first GPU, through the CUDA driver alone.

Exits with 0 after a measurement, 1 if the two leave different memory, 2 on bad input, and 3 if there is no GPU or the
driver refuses a call."""

import argparse
import ctypes
import random
import statistics
import sys
from ctypes import byref, c_float, c_int, c_size_t, c_uint, c_uint64, c_void_p
from pathlib import Path

from warpproof.errors import InputError, WarpproofError
from warpproof.inputs.files import read_text
from warpproof.ptx.binding import Buffer, Pointer
from warpproof.ptx.load import load
from warpproof.ptx.lowered import Lowered
from warpproof.ptx.schema import TmaDescriptor

# These are from cuda.h.
ELEMENTS = {
    **dict.fromkeys(("u8", "s8", "e4m3", "e5m2"), 0),
    **{"u16": 1, "s16": 1, "u32": 2, "s32": 3, "u64": 4, "s64": 5, "f16": 6, "f32": 7, "f64": 8, "bf16": 9, "tf32": 11},
}
SWIZZLES = {"none": 0, "32B": 1, "64B": 2, "128B": 3, "128B_atom32B": 4, "128B_atom64B": 6}
MAX_DYNAMIC_SHARED_BYTES, LARGE_CLUSTERS, CLUSTER_DIMENSION = 8, 14, 4
MAP_BYTES = 128


class Attribute(ctypes.Structure):
    _fields_ = [("id", c_uint), ("padding", c_uint), ("value", c_uint * 16)]


class Configuration(ctypes.Structure):
    _fields_ = [
        *[("grid", c_uint * 3), ("block", c_uint * 3), ("shared_bytes", c_uint), ("stream", c_void_p)],
        *[("attributes", ctypes.POINTER(Attribute)), ("count", c_uint)],
    ]


class DriverError(Exception):
    pass


class Driver:
    """Calls a function of libcuda, and raises unless it succeeds."""

    def __init__(self) -> None:
        try:
            self.library = ctypes.CDLL("libcuda.so.1")
        except OSError:
            raise DriverError("there is no CUDA driver") from None
        self("cuInit", 0)
        device, name = c_int(), ctypes.create_string_buffer(256)
        self("cuDeviceGet", byref(device), 0)
        self("cuDeviceGetName", name, len(name), device)
        self.name = name.value.decode()
        self("cuCtxSetCurrent", self.make("cuDevicePrimaryCtxRetain", device))

    def __call__(self, function: str, *arguments: object) -> None:
        if code := getattr(self.library, function)(*arguments):
            raise DriverError(f"{function} failed with CUDA error {code}")

    def make(self, function: str, *arguments: object) -> c_void_p:
        handle = c_void_p()
        self(function, byref(handle), *arguments)
        return handle


def require_values(lowered: Lowered) -> None:
    """A theorem may leave these open, but a run cannot."""
    if unsized := [buffer.name for buffer in lowered.binding.buffers.values() if buffer.size is None]:
        raise InputError(f"input.json must give the `bytes` of {', '.join(unsized)}")
    if lowered.unknown_scalars:
        raise InputError(f"input.json must give a value for parameter {lowered.unknown_scalars[0].parameter}")
    if lowered.omitted_maps:
        raise InputError(lowered.omitted_maps[0])


class Arguments:
    """The buffers on the device, and the bytes of each parameter."""

    def __init__(self, driver: Driver, lowered: Lowered) -> None:
        self.driver, binding = driver, lowered.binding
        self.starts = {
            buffer: driver.make("cuMemAlloc_v2", c_size_t(max(buffer.size, 1))).value
            for buffer in binding.buffers.values()
        }
        # Indices with a range that input.json gives would leave it if they were random.
        self.is_random = not (lowered.given.tensor_properties or lowered.given.address_invariants)
        fields = binding.scalars | {place: self.address(pointer) for place, pointer in binding.pointers.items()}
        fields |= {place: self.tensor_map(given, binding.buffers) for place, (given, _) in binding.descriptors.items()}
        self.parameters = [ctypes.create_string_buffer(storage.size) for storage in binding.storage]
        for (index, offset), value in fields.items():
            self.parameters[index][offset : offset + len(value)] = value
        self.pointers = (c_void_p * len(self.parameters))(*map(ctypes.addressof, self.parameters))

    def address(self, pointer: Pointer | None) -> bytes:
        return (self.starts[pointer.buffer] + pointer.offset if pointer else 0).to_bytes(8, "little")

    def tensor_map(self, given: TmaDescriptor, buffers: dict[str, Buffer]) -> bytes:
        room = ctypes.create_string_buffer(2 * MAP_BYTES)
        aligned = -ctypes.addressof(room) % MAP_BYTES
        strides, rank = given.global_strides_bytes or (given.coordinate_strides_bytes or [])[1:], len(given.box_shape)
        self.driver(
            "cuTensorMapEncodeTiled",
            *(byref(room, aligned), ELEMENTS[given.element_type], rank),
            c_void_p(self.starts[buffers[given.object]] + given.base_byte_offset),
            *((c_uint64 * rank)(*given.global_shape), (c_uint64 * rank)(*strides)),
            *((c_uint * rank)(*given.box_shape), (c_uint * rank)(*given.element_strides)),
            *(0, SWIZZLES[given.swizzle], 0, int(given.oob_fill == "nan")),
        )
        return room.raw[aligned : aligned + MAP_BYTES]

    def fill(self) -> None:
        """With the same bytes each time. Random ones are below 64, so that they make finite floats of any type."""
        noise, below_64 = random.Random(0), bytes(each % 64 for each in range(256))
        for buffer, start in self.starts.items():
            data = bytearray(noise.randbytes(buffer.size).translate(below_64) if self.is_random else buffer.size)
            table = buffer.contents or b"".join(map(self.address, buffer.table))
            for offset, run in (buffer.runs or {0: table}).items():
                data[offset : offset + len(run)] = run
            self.driver("cuMemcpyHtoD_v2", c_uint64(start), bytes(data), c_size_t(buffer.size))

    def read(self) -> dict[str, bytes]:
        found = {buffer: ctypes.create_string_buffer(buffer.size) for buffer in self.starts}
        for buffer, data in found.items():
            self.driver("cuMemcpyDtoH_v2", data, c_uint64(self.starts[buffer]), c_size_t(buffer.size))
        return {buffer.name: data.raw for buffer, data in found.items()}


class Kernel:
    def __init__(self, driver: Driver, lowered: Lowered, arguments: Arguments) -> None:
        self.driver, self.arguments, shape = driver, arguments, lowered.shape
        module = driver.make("cuModuleLoadData", read_text(Path(lowered.file)).encode())
        self.function = driver.make("cuModuleGetFunction", module, lowered.entry.encode())
        driver("cuFuncSetAttribute", self.function, MAX_DYNAMIC_SHARED_BYTES, shape.dynamic_shared_bytes)
        if is_clustered := shape.cluster != (1, 1, 1):
            driver("cuFuncSetAttribute", self.function, LARGE_CLUSTERS, 1)
        cluster = ctypes.pointer(Attribute(CLUSTER_DIMENSION, 0, shape.cluster))
        sizes = shape.grid, shape.block, shape.dynamic_shared_bytes
        self.configuration = Configuration(*sizes, None, cluster, is_clustered)
        self.events = [driver.make("cuEventCreate", 0) for _ in range(2)]

    def microseconds(self, launches: int) -> float:
        """For each of `launches` in a row, from fresh memory."""
        self.arguments.fill()
        self.driver("cuEventRecord", self.events[0], None)
        for _ in range(launches):
            self.driver("cuLaunchKernelEx", byref(self.configuration), self.function, self.arguments.pointers, None)
        self.driver("cuEventRecord", self.events[1], None)
        self.driver("cuEventSynchronize", self.events[1])
        elapsed = c_float()
        self.driver("cuEventElapsedTime", byref(elapsed), *self.events)
        return 1000 * elapsed.value / launches


def verdict(ratios: list[float]) -> str:
    """A difference counts only if nine rounds in ten agree on its sign."""
    low, *_, high = statistics.quantiles(ratios, n=10)
    claim = "faster" if low > 1 else "slower" if high < 1 else "not measurably different"
    spread = f"median {statistics.median(ratios):.3f}, 10th to 90th percentile {low:.3f} to {high:.3f}"
    return f"The reduced kernel is {claim}: original / reduced has {spread}."


def compare(launches: list[Lowered], rounds: int, batch: int) -> int:
    driver = Driver()
    arguments = Arguments(driver, launches[0])
    kernels = [Kernel(driver, lowered, arguments) for lowered in launches]
    memories = []
    for kernel in kernels:
        kernel.microseconds(1)
        memories.append(arguments.read())
    times: list[list[float]] = [[], []]
    for round in range(rounds):
        # They take turns to go first, so that a drifting clock favours neither.
        for which in (round % 2, 1 - round % 2):
            times[which].append(kernels[which].microseconds(batch))
    print(f"GPU: {driver.name}; {rounds} rounds of {batch} launches")
    for lowered, own in zip(launches, times, strict=True):
        print(f"{lowered.file}: {statistics.median(own):.2f} us a launch")
    print(verdict([original / reduced for original, reduced in zip(*times, strict=True)]))
    differing = [name for name in memories[0] if memories[0][name] != memories[1][name]]
    print(f"The results DIFFER in {', '.join(differing)}." if differing else "The results are the same, bit for bit.")
    return int(bool(differing))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("original", type=Path)
    parser.add_argument("reduced", type=Path)
    parser.add_argument("--input", type=Path, required=True, help="one of those that `relax` was given")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--batch", type=int, default=100, help="launches in a round; 1 if a second would be unsafe")
    flags = parser.parse_args()
    if flags.rounds < 10 or flags.batch < 1:
        parser.error("a measurement needs at least 10 rounds of at least one launch")
    try:
        launches = [load(file, flags.input) for file in (flags.original, flags.reduced)]
        require_values(launches[0])
        return compare(launches, flags.rounds, flags.batch)
    except (WarpproofError, DriverError) as error:
        print(f"Nothing was measured: {error}", file=sys.stderr)
        return 3 if isinstance(error, DriverError) else 2


if __name__ == "__main__":
    sys.exit(main())
