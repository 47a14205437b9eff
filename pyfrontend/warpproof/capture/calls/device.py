"""Questions about the device, errors, and the driver's own entry points."""

from pathlib import Path

from warpproof.capture.calls.table import does_nothing, gives, stands_for
from warpproof.capture.device import MEMORY_BYTES
from warpproof.capture.process import Process
from warpproof.capture.wire import INVALID_DEVICE, NOT_SUPPORTED, Call, Refusal, low

_VERSION, _CONTEXT, _POOL = 13000, 0x100, 0x200
_ERRORS = {
    0: ("cudaSuccess", "no error"),
    1: ("cudaErrorInvalidValue", "invalid argument"),
    2: ("cudaErrorMemoryAllocation", "out of memory"),
    9: ("cudaErrorInvalidConfiguration", "invalid configuration argument"),
    13: ("cudaErrorInvalidSymbol", "invalid device symbol"),
    98: ("cudaErrorInvalidDeviceFunction", "invalid device function"),
    101: ("cudaErrorInvalidDevice", "invalid device ordinal"),
    301: ("cudaErrorFileNotFound", "file not found"),
    500: ("cudaErrorSymbolNotFound", "named symbol not found"),
    801: ("cudaErrorNotSupported", "operation not supported by warpproof capture"),
}

does_nothing(
    "cuInit cudaInitDevice cudaDeviceReset cudaSetDeviceFlags cudaDeviceSetLimit cudaDeviceSetCacheConfig "
    "cudaDeviceSetSharedMemConfig cudaCtxResetPersistingL2Cache cudaProfilerStart cudaProfilerStop cuCtxSetCurrent "
    "cuCtxPushCurrent cuCtxDestroy cuCtxSetLimit cuDevicePrimaryCtxRelease cuDevicePrimaryCtxSetFlags "
    "cudaMemPoolSetAttribute cudaMemPoolTrimTo cudaMemPoolDestroy"
)
gives("i", 0, "cudaGetDevice cudaGetDeviceFlags cudaChooseDevice cudaDeviceCanAccessPeer cuDeviceGet cuCtxGetDevice")
gives("i", 1, "cudaGetDeviceCount cuDeviceGetCount")
gives("i", _VERSION, "cudaDriverGetVersion cudaRuntimeGetVersion cuDriverGetVersion")
gives("Q", 8 << 20, "cudaDeviceGetLimit cuCtxGetLimit")
gives("Q", MEMORY_BYTES, "cuDeviceTotalMem")
gives("Q", _CONTEXT, "cuCtxCreate cuCtxCreate_v4 cuCtxGetCurrent cuCtxPopCurrent cuDevicePrimaryCtxRetain")
gives("Q", _POOL, "cudaDeviceGetDefaultMemPool cudaDeviceGetMemPool cudaMemPoolCreate")


@stands_for("cudaSetDevice")
def _set_device(process: Process, call: Call) -> None:
    if low(call.arguments[0]):
        raise Refusal(INVALID_DEVICE)


@stands_for("cudaDeviceGetAttribute cuDeviceGetAttribute")
def _attribute(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "i", process.device.attribute(low(call.arguments[1])))


@stands_for("cuDeviceComputeCapability")
def _generation(process: Process, call: Call) -> None:
    for place, number in zip(call.arguments[:2], divmod(process.device.arch, 10), strict=True):
        call.put(place, "i", number)


@stands_for("cudaGetDeviceProperties")
def _properties(process: Process, call: Call) -> None:
    call.write(call.arguments[0], process.device.properties(12 if call.function.endswith("_v2") else 13))


@stands_for("cuDeviceGetName")
def _name(process: Process, call: Call) -> None:
    call.write(call.arguments[0], process.device.name.encode()[: max(0, low(call.arguments[1]) - 1)] + b"\0")


@stands_for("cudaMemGetInfo cuMemGetInfo")
def _free_memory(process: Process, call: Call) -> None:
    call.put(call.arguments[0], "Q", max(0, MEMORY_BYTES - sum(buffer.size for buffer in process.memory.live)))
    call.put(call.arguments[1], "Q", MEMORY_BYTES)


@stands_for("cudaGetLastError")
def _take_error(process: Process, call: Call) -> int:
    return process.errors.pop(call.thread, 0)


@stands_for("cudaPeekAtLastError")
def _last_error(process: Process, call: Call) -> int:
    return process.errors.get(call.thread, 0)


@stands_for("cudaGetErrorName cudaGetErrorString cuGetErrorName cuGetErrorString")
def _error_text(process: Process, call: Call) -> int | None:
    name, meaning = _ERRORS.get(low(call.arguments[0]), ("cudaErrorUnknown", "unknown error"))
    text = process.string(call, name if call.function.endswith("Name") else meaning)
    if call.function.startswith("cuda"):
        return text
    call.put(call.arguments[1], "Q", text)
    return None


@stands_for("cudaGetDriverEntryPoint cudaGetDriverEntryPointByVersion cuGetProcAddress")
def _entry_point(process: Process, call: Call) -> None:
    name, result = call.arguments[:2]
    call.put(result, "Q", call.find(name) or call.find(process.string(call, "warpproof_lacking")))
    if call.function != "cuGetProcAddress":
        call.put(call.arguments[4 if "Version" in call.function or "cuGet" in call.function else 3], "i", 0)


@stands_for("warpproof_lacking")
def _lacking(process: Process, call: Call) -> None:
    text = "the program looked up and called a function of the driver that capture lacks, so launches may be missing"
    process.recording.losses[text] = None
    raise Refusal(NOT_SUPPORTED)


@stands_for("cuGetExportTable")
def _private_interface(process: Process, call: Call) -> None:
    """Only NVIDIA's own runtime asks for this, and it then launches where nothing can see it."""
    file = Path(call.calling_file()).name or "the program"
    text = f"{file} has CUDA's runtime linked in, which hides its launches; rebuild it with `nvcc -cudart shared`"
    process.recording.losses[text] = None
    raise Refusal(NOT_SUPPORTED)
