"""Records one launch, and what it would have changed."""

import json
from typing import Any

import msgspec

from warpproof.capture.describe import LARGEST_CONTENTS, Description, Geometry
from warpproof.capture.modules import Code, Kernel, Unrecordable, with_variables
from warpproof.capture.process import Process, Work
from warpproof.capture.wire import INVALID_CONFIGURATION, Call, Refusal
from warpproof.ptx import schema
from warpproof.ptx.errors import BadInput, PtxError
from warpproof.ptx.program import space_of
from warpproof.ptx.shape import launch_shape

_END, _BUFFER = 0, 1


def _lose(process: Process, kernel: Kernel, why: object) -> None:
    process.recording.losses[f"`{kernel.name}` was not recorded: {why}"] = None
    for buffer in process.memory.live:
        buffer.writer = buffer.writer or kernel.name


def _check_geometry(process: Process, kernel: Kernel, code: Code, geometry: Geometry) -> None:
    device = process.device
    try:
        launch_shape(code.module, code.entry, msgspec.convert(geometry._asdict(), schema.Launch))
        if code.usage.shared_bytes + geometry.dynamic_shared_bytes <= device.shared_bytes - device.reserved_bytes:
            return
        why = f"a block of sm_{device.arch} has less shared memory"
    except msgspec.ValidationError:
        why = "a dimension is 0"
    except BadInput as error:
        why = error.message.removeprefix(f"{error.path}: ")
    shape = f"{list(geometry.grid_dim)} blocks of {list(geometry.block_dim)} threads"
    process.recording.losses[f"a GPU would refuse to launch `{kernel.name}` with {shape}: {why}"] = None
    raise Refusal(INVALID_CONFIGURATION)


def _parameters(call: Call, code: Code, pointers: int, extra: int) -> list[bytes]:
    """They come one by one, or packed in a buffer that `extra` names."""
    sizes = [each.size or 0 for each in code.parameters]
    if pointers or not sizes:
        return call.read_all(list(zip(call.get(pointers, f"{len(sizes)}Q"), sizes, strict=True)))
    options = {}
    while extra and (key := call.get(extra, "Q")[0]) != _END:
        options[key], extra = call.get(extra + 8, "Q")[0], extra + 16
    if _BUFFER not in options:
        raise Unrecordable("it was given no arguments")
    runs, offset = [], 0
    for parameter, size in zip(code.parameters, sizes, strict=True):
        offset += -offset % parameter.alignment
        runs.append((options[_BUFFER] + offset, size))
        offset += size
    return call.read_all(runs)


def _variables(call: Call, process: Process, kernel: Kernel, code: Code) -> dict[str, bytes | None]:
    """What the variables hold whose declarations do not say so. Constants count as arguments."""
    changed: dict[str, bytes | None] = {}
    usage = code.usage
    for name in sorted(usage.variables & code.module.variables.keys()):
        variable, buffer = code.module.variables[name], kernel.library.variables.get(name)
        steers = name in usage.addressing | usage.compared
        if buffer and buffer.is_known and buffer.size <= LARGEST_CONTENTS:
            data = call.read(buffer.address, buffer.size)
            is_wanted = space_of(variable) == "const" or (steers and process.settings.contents)
            changed[name] = data if is_wanted and not process.memory.pointers_in(data) else None
        elif (buffer.is_filled or buffer.writer) if buffer else name in kernel.library.writers:
            changed[name] = None
        elif steers and variable.initial is None and "extern" not in variable.qualifiers:
            # nvcc leaves out an initialiser of zeros, and `check` then assumes that the host has filled the variable.
            changed[name] = b"\0"
    return changed


def _as_text(document: dict[str, Any]) -> str:
    """JSON with one item of each list to a line."""

    def field(value: object) -> str:
        if isinstance(value, list):
            return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'  "{key}": {field(value)}' for key, value in document.items()) + "\n}\n"


def _record(call: Call, process: Process, kernel: Kernel, code: Code, geometry: Geometry, given: list[bytes]) -> None:
    description = Description(code, process.memory, process.maps)
    for index, data in enumerate(given):
        description.add_parameter(index, data)
    description.add_contents(call, process.settings.contents)
    for name in sorted(code.usage.variables):
        description.add_variable(call, name, kernel.library)
    ptx = with_variables(code.image.text, code.module, _variables(call, process, kernel, code))

    recording = process.recording
    launch = recording.add(kernel.name, ptx, _as_text(description.document(geometry)), process.doubt)
    for buffer in description.written:
        buffer.writer = kernel.name
    kernel.library.writers |= {name: kernel.name for name in code.usage.variables if code.usage.writes({name})}
    if description.open_indices:
        names = ", ".join(f"`{name}`" for name in description.open_indices)
        text = f"`{launch.name}` takes indices from {names}, and will be checked for any; --contents records this run's"
        recording.notes[text] = None
    newer = [each.arch for each in kernel.library.images if code.image.arch < each.arch <= process.device.arch]
    if newer:
        text = f"`{kernel.name}` is recorded as PTX for sm_{code.image.target}, but sm_{max(newer)} runs other code"
        recording.warnings[f"{text}; rebuild it with `nvcc -arch=sm_{max(newer)}` to keep that code's PTX"] = None


def prepare(call: Call, process: Process, handle: int, geometry: Geometry, pointers: int, extra: int = 0) -> Work:
    """Takes the arguments now, as CUDA does. The work may be done later, or many times."""
    if not (kernel := process.kernels.get(handle)):
        process.recording.losses[f"{call.function} was given a kernel that the program never loaded"] = None
        return lambda _: None
    try:
        code = kernel.code(process.device.arch)
        _check_geometry(process, kernel, code, geometry)
        given = _parameters(call, code, pointers, extra)
    except (Unrecordable, PtxError) as error:
        why = str(error)
        return lambda _: _lose(process, kernel, why)

    def work(call: Call) -> None:
        try:
            _record(call, process, kernel, code, geometry, given)
        except (Unrecordable, PtxError) as error:
            _lose(process, kernel, error)

    return work
