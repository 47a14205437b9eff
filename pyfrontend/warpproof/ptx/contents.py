"""The `contents` and `read_only_objects` of input.json."""

from itertools import pairwise

from warpproof.inputs.files import suggestion
from warpproof.ptx.binding import Binding, Buffer, encode
from warpproof.ptx.errors import wrong
from warpproof.ptx.schema import KernelInput


def _buffer(binding: Binding, name: str, path: str) -> Buffer:
    if name not in binding.buffers:
        raise wrong("invalid_value", path, f"no pointer leads to `{name}`{suggestion(name, binding.buffers)}")
    return binding.buffers[name]


def fill_buffers(given: KernelInput, binding: Binding) -> None:
    for index, name in enumerate(given.read_only_objects):
        _buffer(binding, name, f"$.read_only_objects[{index}]").read_only = True
    runs: dict[Buffer, list[tuple[int, int, str]]] = {}
    for index, run in enumerate(given.contents):
        path = f"$.contents[{index}]"
        buffer = _buffer(binding, run.object, f"{path}.object")
        if buffer.contents or buffer.table:
            raise wrong("conflicting_declaration", path, f"the contents of `{buffer.name}` are already given")
        data = b"".join(encode(run.element_type, value, f"{path}.values[{at}]") for at, value in enumerate(run.values))
        if buffer.size is not None and run.byte_offset + len(data) > buffer.size:
            raise wrong("invalid_value", path, f"it ends past the {buffer.size} bytes of `{buffer.name}`")
        buffer.runs[run.byte_offset] = data
        runs.setdefault(buffer, []).append((run.byte_offset, run.byte_offset + len(data), path))
    for (_, end, earlier), (start, _, path) in (pair for each in runs.values() for pair in pairwise(sorted(each))):
        if start < end:
            raise wrong("conflicting_declaration", path, f"it overlaps {earlier}")
