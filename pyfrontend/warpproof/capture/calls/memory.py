"""Allocations, copies and fills."""

from typing import NamedTuple

from warpproof.capture.calls.code import symbol_buffer
from warpproof.capture.calls.table import does_nothing, stands_for
from warpproof.capture.memory import Buffer, Kind
from warpproof.capture.process import Process
from warpproof.capture.wire import INVALID_VALUE, Call, Refusal, low

_PITCH = 512
_KINDS: dict[str, Kind] = {"Managed": "managed", "Host": "pinned"}
_MEMORY_TYPES = {"pinned": 1, "registered": 1, "device": 2, "variable": 2, "managed": 3}

does_nothing("cudaMemPrefetchAsync cudaMemAdvise cuMemPrefetchAsync cuMemAdvise")
stands_for("cuTensorMapEncodeTiled")(lambda process, call: process.maps.encode(call))
stands_for("cuTensorMapReplaceAddress")(lambda process, call: process.maps.replace_address(call))


class Rows(NamedTuple):
    address: int
    pitch: int = 0


@stands_for(
    "cudaMalloc cudaMallocAsync cudaMallocFromPoolAsync cudaMallocManaged cudaMallocHost cudaHostAlloc "
    "cuMemAlloc cuMemAllocAsync cuMemAllocManaged cuMemAllocHost cuMemHostAlloc"
)
def _allocate(process: Process, call: Call) -> None:
    result, size = call.arguments[:2]
    kind: Kind = next((kind for word, kind in _KINDS.items() if word in call.function), "device")
    call.put(result, "Q", process.memory.allocate(call, size, kind).address if size else 0)


@stands_for("cudaMallocPitch cuMemAllocPitch")
def _allocate_rows(process: Process, call: Call) -> None:
    result, pitch, width, height = call.arguments[:4]
    width += -width % _PITCH
    call.put(result, "Q", process.memory.allocate(call, width * height, "device").address)
    call.put(pitch, "Q", width)


@stands_for("cudaHostRegister cuMemHostRegister")
def _register(process: Process, call: Call) -> None:
    address, size = call.arguments[:2]
    if not (address and size):
        raise Refusal(INVALID_VALUE)
    process.memory.add(address, size, "registered")


@stands_for("cudaHostGetDevicePointer cuMemHostGetDevicePointer")
def _same_pointer(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "Q", call.arguments[1])


@stands_for(
    "cudaFree cudaFreeAsync cudaFreeHost cudaHostUnregister cuMemFree cuMemFreeAsync cuMemFreeHost cuMemHostUnregister"
)
def _free(process: Process, call: Call) -> None:
    address, stream = call.arguments[:2]
    # A graph may be launched again, and then has its memory again.
    if not address or ("Async" in call.function and stream in process.capturing):
        return
    buffer = process.memory.owner(address)
    if not buffer or buffer.address != address or buffer.is_freed:
        raise Refusal(INVALID_VALUE)
    process.memory.free(call, buffer)


@stands_for("cudaPointerGetAttributes")
def _about_pointer(process: Process, call: Call) -> None:
    result, address = call.arguments[:2]
    if (buffer := process.memory.owner(address)) and buffer in process.memory.live:
        call.put(result, "2i2Q", _MEMORY_TYPES[buffer.kind], 0, address, address * buffer.is_on_host)
    else:
        call.put(result, "2i2Q", 0, -2, 0, address)


def _buffer(process: Process, call: Call, rows: Rows, width: int, height: int) -> Buffer | None:
    """The buffer that these rows lie in; `None` for the host's own memory."""
    if not rows.address:
        raise Refusal(INVALID_VALUE)
    buffer = process.memory.owner(rows.address)
    end = rows.address + rows.pitch * (height - 1) + width
    if buffer and (buffer.is_freed or not buffer.address <= rows.address <= end <= buffer.address + buffer.size):
        if buffer.kind == "registered" and rows.address == buffer.address + buffer.size:
            return None
        what = "a freed buffer" if buffer.is_freed else f"more than the {buffer.size} bytes of a buffer"
        process.recording.warnings[f"{call.function} failed, as on a GPU: it was asked to touch {what}"] = None
        raise Refusal(INVALID_VALUE)
    return buffer


def _overwrite(buffer: Buffer | None, size: int, writer: str | None) -> None:
    if buffer:
        buffer.is_filled = True
        buffer.writer = writer or (None if size == buffer.size else buffer.writer)


def _stream(call: Call, position: int) -> int:
    return call.arguments[position] if "Async" in call.function else -1


def _copy(process: Process, call: Call, stream: int, target: Rows, source: Rows, width: int, height: int = 1) -> None:
    if not width * height:
        return
    into, out_of = (_buffer(process, call, rows, width, height) for rows in (target, source))
    function = call.function.partition("_")[0]

    def work(call: Call) -> None:
        writer = out_of.writer if out_of else None
        if writer and (not into or into.is_on_host):
            process.mislead(f"read results of `{writer}` with {function}")
        if stream < 0:
            process.synchronise()
        _overwrite(into, width * height, writer)
        for row in range(height):
            call.move(target.address + row * target.pitch, source.address + row * source.pitch, width)

    process.submit(call, stream, work)


@stands_for("cudaMemcpy cudaMemcpyAsync")
def _copy_by_runtime(process: Process, call: Call) -> None:
    target, source, size = call.arguments[:3]
    _copy(process, call, _stream(call, 4), Rows(target), Rows(source), size)


@stands_for(" ".join(f"cuMemcpy{way}{wait}" for way in ("", "HtoD", "DtoH", "DtoD") for wait in ("", "Async")))
def _copy_by_driver(process: Process, call: Call) -> None:
    target, source, size = call.arguments[:3]
    _copy(process, call, _stream(call, 3), Rows(target), Rows(source), size)


@stands_for("cudaMemcpy2D cudaMemcpy2DAsync")
def _copy_rows(process: Process, call: Call) -> None:
    words = call.arguments
    _copy(process, call, _stream(call, 7), Rows(*words[0:2]), Rows(*words[2:4]), *words[4:6])


@stands_for("cudaMemcpyToSymbol cudaMemcpyToSymbolAsync cudaMemcpyFromSymbol cudaMemcpyFromSymbolAsync")
def _copy_symbol(process: Process, call: Call) -> None:
    *sides, size, offset = call.arguments[:4]
    side = "From" in call.function
    sides[side] = symbol_buffer(process, call, sides[side]).address + offset
    _copy(process, call, _stream(call, 5), Rows(sides[0]), Rows(sides[1]), size)


def _fill(process: Process, call: Call, stream: int, rows: Rows, pattern: bytes, count: int, height: int = 1) -> None:
    if not (width := len(pattern) * count) * height:
        return
    buffer = _buffer(process, call, rows, width, height)
    if not buffer:
        raise Refusal(INVALID_VALUE)

    def work(call: Call) -> None:
        _overwrite(buffer, width * height, None)
        for start in (rows.address + row * rows.pitch for row in range(height)):
            if len(set(pattern)) == 1:
                call.fill(start, pattern[0], width)
            else:
                call.write(start, pattern * count)

    process.submit(call, stream, work)


@stands_for("cudaMemset cudaMemsetAsync cuMemsetD8 cuMemsetD8Async cuMemsetD16 cuMemsetD32 cuMemsetD32Async")
def _fill_run(process: Process, call: Call) -> None:
    address, value, count = call.arguments[:3]
    size = 4 if "D32" in call.function else 2 if "D16" in call.function else 1
    _fill(process, call, _stream(call, 3), Rows(address), low(value).to_bytes(4, "little")[:size], count)


@stands_for("cudaMemset2D cudaMemset2DAsync")
def _fill_rows(process: Process, call: Call) -> None:
    address, pitch, value, width, height = call.arguments[:5]
    _fill(process, call, _stream(call, 5), Rows(address, pitch), bytes([value & 0xFF]), width, height)
