"""From the bytes that a launch was given to its input.json."""

from collections import defaultdict
from typing import Any, NamedTuple

from warpproof.capture import tensor_maps
from warpproof.capture.memory import Buffer, Memory, Pointers
from warpproof.capture.modules import Code, Library, Unrecordable
from warpproof.capture.usage import AnyField, Holder
from warpproof.capture.wire import Call
from warpproof.ptx.binding import Field
from warpproof.ptx.layout import BUFFER_ALIGNMENT

LARGEST_CONTENTS = 1 << 20
_POINTERS, _COMPUTED = "pointers to other buffers", "what an earlier launch computed"


class Geometry(NamedTuple):
    grid_dim: tuple[int, ...]
    block_dim: tuple[int, ...]
    dynamic_shared_bytes: int
    cluster_dim: tuple[int, ...] | None = None


class Description:
    """Buffers are named after their first parameter, so launches that differ only in their addresses are equal."""

    def __init__(self, code: Code, memory: Memory, maps: tensor_maps.TensorMaps) -> None:
        self._code, self._usage, self._memory, self._maps = code, code.usage, memory, maps
        self._sections: dict[str, list[Any]] = defaultdict(list)
        self._holders: dict[Buffer, set[Holder]] = defaultdict(set)
        self._starts: dict[Buffer, dict[str, int]] = {}
        self.names: dict[Buffer, str] = {}
        self.written: set[Buffer] = set()
        self.open_indices: list[str] = []
        """The buffers of indices whose contents are known, and were not asked for."""

    def _name(self, buffer: Buffer, name: str) -> str:
        return self.names.setdefault(buffer, name + "_freed" * buffer.is_freed)

    def _object(self, buffer: Buffer, place: Field) -> dict[str, Any]:
        name = self._name(buffer, f"arg{place.parameter}" + f"_{place.offset}" * bool(place.offset))
        return {**place._asdict(), "object": name, "bytes": _size(buffer)}

    def _tensor_map(self, place: Field, found: tensor_maps.TensorMap) -> None:
        # Libraries encode maps of tensors that they were not given, and then do not use them.
        buffer = self._memory.owner(found.address)
        if buffer and found.address >= buffer.address and 0 not in found.fields["global_shape"]:
            start = {"base_byte_offset": found.address - buffer.address}
            self._sections["tma_descriptors"].append(self._object(buffer, place) | start | found.fields)
            self._holders[buffer].add(place.parameter)

    def _pointer(self, place: Field, buffer: Buffer, offset: int) -> None:
        inside = min(max(offset, 0), _size(buffer))
        alignment = buffer.alignment % BUFFER_ALIGNMENT
        details = {"byte_offset": inside, "displacement": offset - inside, "alignment": alignment}
        declaration = self._object(buffer, place) | {"type": "pointer"} | {k: v for k, v in details.items() if v}
        self._sections["declarations"].append(declaration)
        self._holders[buffer] |= {place, AnyField(place.parameter)}
        if not offset:
            self._starts.setdefault(buffer, place._asdict())

    def _scalar(self, place: Field, type: str, data: bytes) -> None:
        value: float = int.from_bytes(data, "little", signed=type[0] == "s")
        if type in ("f32", "f64"):
            value = memoryview(data).cast("f" if type == "f32" else "d")[0]
        # JSON has no infinity and no NaN. A scalar that is left out may have any value.
        if value - value == 0 and type != "f16":
            self._sections["arguments"].append({**place._asdict(), "type": type, "value": value})

    def add_parameter(self, index: int, data: bytes) -> None:
        """Bytes that the kernel does not read are left out: padding holds whatever lay on the stack."""
        pointers, offset = self._memory.pointers_in(data), 0
        if not self._code.entry.parameters[index].extents:
            type = self._code.parameters[index].type
            if pointers and type != "f64":
                self._pointer(Field(index, 0), *pointers[0])
            else:
                self._scalar(Field(index, 0), type, data)
            return
        while offset < len(data):
            place, size = Field(index, offset), 1
            found = offset % tensor_maps.ALIGNMENT == 0 and self._maps.at(data, offset)
            if found and not any(Field(index, offset + at) in self._usage.loaded for at in range(16, tensor_maps.SIZE)):
                self._tensor_map(place, found)
                size = tensor_maps.SIZE
            elif self._usage.reads(place) and offset in pointers and self._reads(place, 8, len(data)):
                self._pointer(place, *pointers[offset])
                size = 8
            elif self._usage.reads(place):
                size = next(each for each in (4, 2, 1) if self._reads(place, each, len(data)))
                self._scalar(place, f"u{8 * size}", data[offset : offset + size])
            offset += size

    def _reads(self, place: Field, size: int, end: int) -> bool:
        fits = place.offset % size == 0 and place.offset + size <= end
        return fits and all(self._usage.reads(Field(place.parameter, place.offset + at)) for at in range(size))

    def _table(self, buffer: Buffer, data: bytes, pointers: Pointers) -> bool:
        """Describes an array of pointers, if that is all that the buffer is."""
        words = range(0, len(data), 8)
        is_plain = len(data) % 8 == 0 and all(at in pointers or not any(data[at : at + 8]) for at in words)
        is_inside = all(0 <= offset <= _size(target) and target != buffer for target, offset in pointers.values())
        if not (is_plain and is_inside and buffer.is_known and buffer in self._starts) or buffer in self.written:
            return False
        entries: list[dict[str, Any] | None] = [None] * len(words)
        for at, (target, offset) in pointers.items():
            name = self._name(target, f"{self.names[buffer]}[{at // 8}]")
            entries[at // 8] = {"object": name, "byte_offset": offset, "extent_bytes": _size(target) - offset}
        self._sections["pointer_arrays"].append({**self._starts[buffer], "entries": entries})
        return True

    def _presume(self, name: str, what: str) -> None:
        """Keeps `check` from refuting the launch with contents that the program would never give it."""
        self._sections["preconditions"].append(f"`{name}` holds {what}")

    def _follow(self, call: Call, buffer: Buffer, holders: set[Holder]) -> tuple[bytes, Pointers]:
        data = call.read(buffer.address, min(buffer.size, LARGEST_CONTENTS))
        pointers = self._memory.pointers_in(data)
        if self._usage.writes(holders, is_loaded=True):
            self.written |= {target for target, _ in pointers.values()}
        return data, pointers

    def add_contents(self, call: Call, wanted: bool) -> None:
        """Follows pointers that lie in memory. With `wanted`, also gives the integers that steer the kernel."""
        self.written |= {buffer for buffer, holders in self._holders.items() if self._usage.writes(holders)}
        for buffer, holders in self._holders.items():
            name, addresses = self.names[buffer], bool(holders & self._usage.addressing)
            if buffer.is_freed or not (addresses or holders & self._usage.compared):
                continue
            if buffer.writer:
                self._presume(name, _COMPUTED)
            if not (addresses or wanted):
                continue
            data, pointers = self._follow(call, buffer, holders)
            if pointers:
                if len(data) < buffer.size or not self._table(buffer, data, pointers):
                    self._presume(name, _POINTERS)
            elif buffer.is_known and not wanted:
                self.open_indices.append(name)
            elif buffer.is_known and data:
                type, code = ("u8", "B") if len(data) % 4 else ("s32", "i")
                values = memoryview(data).cast(code).tolist()  # type: ignore[call-overload]
                self._sections["contents"].append({"object": name, "element_type": type, "values": values})
                if len(data) < buffer.size:
                    self._presume(name, "more indices than input.json gives")

    def add_variable(self, call: Call, name: str, library: Library) -> None:
        """One that the kernel names."""
        buffer = library.variables.get(name)
        if buffer in self.names:
            raise Unrecordable(f"it reaches `{name}` by name and through a pointer, which input.json cannot say")
        if buffer and self._usage.writes({name}):
            self.written.add(buffer)
        if buffer and name in self._usage.addressing and self._follow(call, buffer, {name})[1]:
            self._presume(name, _POINTERS)
        is_computed = buffer.writer if buffer else name in library.writers
        if is_computed and name in self._usage.addressing | self._usage.compared:
            self._presume(name, _COMPUTED)

    def document(self, geometry: Geometry) -> dict[str, Any]:
        launch = {key: value for key, value in geometry._asdict().items() if value is not None}
        head = {"schema": "spverify.kernel-input/v1", "entry": self._code.entry.name, "launch": launch}
        return head | dict(sorted(self._sections.items()))


def _size(buffer: Buffer) -> int:
    return 0 if buffer.is_freed else buffer.size
