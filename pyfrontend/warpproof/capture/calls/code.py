"""Loading code, and questions about its kernels and variables."""

from math import prod
from pathlib import Path

from warpproof.capture.calls.launches import read_configuration
from warpproof.capture.calls.table import does_nothing, stands_for
from warpproof.capture.fatbin import is_binary, read_images, text_image
from warpproof.capture.memory import Buffer
from warpproof.capture.modules import Code, Kernel, Library, Unrecordable
from warpproof.capture.process import Process
from warpproof.capture.wire import FILE_NOT_FOUND, INVALID_FUNCTION, INVALID_SYMBOL, NOT_FOUND, Call, Refusal, low
from warpproof.ptx.errors import PtxError

_REGISTERS = 32

does_nothing(
    "__cudaRegisterFatBinaryEnd __cudaUnregisterFatBinary __cudaRegisterHostVar __cudaRegisterUnifiedTable "
    "cudaFuncSetAttribute cudaFuncSetCacheConfig cudaFuncSetSharedMemConfig cudaKernelSetAttributeForDevice "
    "cuFuncSetAttribute cuFuncSetCacheConfig cuKernelSetAttribute cuModuleUnload cuLibraryUnload cudaLibraryUnload"
)
stands_for("__cudaInitModule")(lambda process, call: 1)


def _add(process: Process, library: Library) -> int:
    process.libraries[handle := process.handle()] = library
    return handle


def _library(process: Process, handle: int) -> Library:
    if handle not in process.libraries:
        raise Refusal(NOT_FOUND)
    return process.libraries[handle]


@stands_for("__cudaRegisterFatBinary")
def _register_library(process: Process, call: Call) -> int:
    return _add(process, Library(read_images(call.read, call.arguments[0])))


@stands_for(
    "cuModuleLoadData cuModuleLoadDataEx cuModuleLoadFatBinary cuLibraryLoadData cudaLibraryLoadData "
    "cuModuleLoad cuLibraryLoadFromFile cudaLibraryLoadFromFile"
)
def _load(process: Process, call: Call) -> None:
    result, source = call.arguments[:2]
    if "Data" in call.function or "Binary" in call.function:
        images = (
            read_images(call.read, source) if is_binary(call.read(source, 4)) else [text_image(call.string(source))]
        )
    else:
        try:
            data = Path(f"/proc/{call.thread}/cwd", call.string(source)).read_bytes()
        except OSError:
            raise Refusal(FILE_NOT_FOUND) from None
        text = [] if is_binary(data[:4]) else [text_image(data.decode(errors="replace"))]
        images = text or read_images(lambda at, size: data[at : at + size].ljust(size, b"\0"), 0)
    call.put(result, "Q", _add(process, Library(images)))


@stands_for("__cudaRegisterFunction")
def _register_kernel(process: Process, call: Call) -> None:
    library, host, _, name = call.arguments[:4]
    process.kernels[host] = Kernel(_library(process, library), call.string(name))


@stands_for("cuModuleGetFunction cuLibraryGetKernel cudaLibraryGetKernel")
def _find_kernel(process: Process, call: Call) -> None:
    result, library, name = call.arguments[:3]
    process.kernels[handle := process.handle()] = Kernel(_library(process, library), call.string(name))
    call.put(result, "Q", handle)


@stands_for("__cudaGetKernel cudaGetKernel cudaGetFuncBySymbol cuKernelGetFunction")
def _same_kernel(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "Q", call.arguments[1])


def _code(process: Process, handle: int) -> Code | None:
    """If there is none, the launch will say why."""
    if handle not in process.kernels:
        raise Refusal(INVALID_FUNCTION)
    try:
        return process.kernels[handle].code(process.device.arch)
    except (Unrecordable, PtxError):
        return None


def _attributes(process: Process, handle: int) -> dict[str, int]:
    code, arch = _code(process, handle), process.device.arch
    tuning = code.entry.tuning if code else {}
    return {
        "threads": prod(tuning.get("reqntid") or tuning.get("maxntid") or [1024]),
        "shared": code.usage.shared_bytes if code else 0,
        "constant": 0,
        "local": 0,
        "registers": _REGISTERS,
        "ptx": code.image.arch if code else arch,
        "binary": arch,
    }


@stands_for("cudaFuncGetAttributes")
def _all_attributes(process: Process, call: Call) -> None:
    threads, shared, *others = _attributes(process, call.arguments[1]).values()
    call.put(
        call.arguments[0], "3Q7i88x", shared, *others[:2], threads, *others[2:], 0, max(0, (48 << 10) - shared), -1
    )


@stands_for("cuFuncGetAttribute cuKernelGetAttribute")
def _one_attribute(process: Process, call: Call) -> None:
    result, number, handle = call.arguments[:3]
    call.put(result, "i", dict(enumerate(_attributes(process, handle).values())).get(low(number), 0))


def _resident_blocks(process: Process, handle: int, threads: int, dynamic_bytes: int) -> int:
    process.recording.notes["the program asked for a kernel's occupancy, which was worked out without registers"] = None
    return process.device.resident_blocks(threads, dynamic_bytes + _attributes(process, handle)["shared"])


@stands_for(
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags "
    "cuOccupancyMaxActiveBlocksPerMultiprocessor cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags"
)
def _occupancy(process: Process, call: Call) -> None:
    result, handle, threads, shared = call.arguments[:4]
    call.put(result, "i", _resident_blocks(process, handle, low(threads), shared))


@stands_for("cudaOccupancyMaxActiveClusters cuOccupancyMaxActiveClusters")
def _cluster_occupancy(process: Process, call: Call) -> None:
    result, handle, configuration = call.arguments[:3]
    geometry, _ = read_configuration(call, configuration)
    blocks = _resident_blocks(process, handle, prod(geometry.block_dim), geometry.dynamic_shared_bytes)
    call.put(result, "i", blocks * process.device.multiprocessors // max(1, prod(geometry.cluster_dim or ())))


@stands_for("__cudaRegisterVar")
def _register_variable(process: Process, call: Call) -> None:
    library, host, _, name, _, size = call.arguments[:6]
    process.symbols[host] = _library(process, library), call.string(name), size


def _variable(process: Process, call: Call, library: Library, name: str, size: int, is_managed: bool = False) -> Buffer:
    if name not in library.variables:
        library.variables[name] = buffer = process.memory.allocate(call, size, "managed" if is_managed else "variable")
        buffer.writer = library.writers.get(name)
        call.write(buffer.address, (library.declaration(name) or (0, b""))[1][:size])
    return library.variables[name]


@stands_for("__cudaRegisterManagedVar")
def _register_managed(process: Process, call: Call) -> None:
    library, pointer, _, name, _, size = call.arguments[:6]
    call.put(pointer, "Q", _variable(process, call, _library(process, library), call.string(name), size, True).address)


def symbol_buffer(process: Process, call: Call, symbol: int) -> Buffer:
    if symbol in process.symbols:
        return _variable(process, call, *process.symbols[symbol])
    if (buffer := process.memory.owner(symbol)) and buffer.kind == "managed":
        return buffer
    raise Refusal(INVALID_SYMBOL)


@stands_for("cudaGetSymbolAddress cudaGetSymbolSize")
def _about_symbol(process: Process, call: Call) -> None:
    buffer = symbol_buffer(process, call, call.arguments[1])
    call.put(call.arguments[0], "Q", buffer.size if call.function.endswith("Size") else buffer.address)


@stands_for("cuModuleGetGlobal cuLibraryGetGlobal cudaLibraryGetGlobal")
def _find_variable(process: Process, call: Call) -> None:
    address, size, handle, text = call.arguments[:4]
    library, name = _library(process, handle), call.string(text)
    if not (declared := library.declaration(name)):
        raise Refusal(NOT_FOUND)
    buffer = _variable(process, call, library, name, declared[0])
    call.put(address, "Q", buffer.address)
    call.put(size, "Q", buffer.size)
