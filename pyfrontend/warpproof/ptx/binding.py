"""What input.json says of an entry's parameters, and of the buffers that they point to."""

import math
import struct
from typing import NamedTuple

from msgspec import Struct

from warpproof.inputs.files import suggestion
from warpproof.ptx import schema
from warpproof.ptx.errors import wrong
from warpproof.ptx.syntax import Function, Module
from warpproof.ptx.variables import storage

SCALAR_BYTES = {f"{kind}{8 * size}": size for kind in "usb" for size in (1, 2, 4, 8)}
SCALAR_BYTES |= {"f16": 2, "f32": 4, "f64": 8, "bool": 1}
_FIELD_BYTES = SCALAR_BYTES | {"pointer": 8, "tensor_map": 128}


class Field(NamedTuple):
    parameter: int
    offset: int


class Buffer(Struct, eq=False):
    name: str
    size: int | None = None
    alignment: int | None = None
    read_only: bool = False
    contents: bytes = b""
    """Its first bytes."""
    table: "list[Pointer | None]" = []
    """Its first 8-byte words."""
    runs: dict[int, bytes] = {}
    """What it holds at these offsets when the launch starts, if it has neither of the above."""


class Pointer(NamedTuple):
    buffer: Buffer
    offset: int = 0


class Claim(NamedTuple):
    field: Field
    type: str
    path: str


def integer_range(type: str) -> range:
    bits = 8 * SCALAR_BYTES[type]
    return range(-(1 << bits - 1), 1 << bits - 1) if type[0] == "s" else range(1 << bits)


def encode(type: str, value: object, path: str) -> bytes:
    size = SCALAR_BYTES[type]
    if isinstance(value, bool) != (type == "bool") or not isinstance(value, int | float):
        raise wrong("invalid_type", path, "expected true or false" if type == "bool" else "expected a number")
    if type[0] == "f":
        try:
            if math.isfinite(value):
                return struct.pack({2: "<e", 4: "<f", 8: "<d"}[size], value)
        except (OverflowError, struct.error):
            pass
    elif not isinstance(value, int):
        raise wrong("invalid_type", path, "expected an integer")
    elif int(value) in integer_range(type):
        return value.to_bytes(size, "little", signed=value < 0)
    raise wrong("invalid_value", path, f"the value does not fit in {type}")


class Binding:
    def __init__(self, module: Module, entry: Function, given: schema.KernelInput) -> None:
        self.parameters = entry.parameters
        self.storage = [storage(module, parameter) for parameter in entry.parameters]
        self.buffers: dict[str, Buffer] = {}
        self.scalars: dict[Field, bytes] = {}
        self.pointers: dict[Field, Pointer | None] = {}
        self.descriptors: dict[Field, tuple[schema.TmaDescriptor, str]] = {}
        self.claims: dict[Field, Claim] = {}
        """By byte."""
        self.inferred: list[Field] = []
        self._aliases: dict[str, list[Claim]] = {}
        self._named: set[Field] = set()

        nulls = self._declare(given.declarations)
        for index, argument in enumerate(given.arguments):
            self._assign(argument, f"$.arguments[{index}]")
        for place in nulls:
            self.pointers.setdefault(place, Pointer(self.buffer(_default_name(place))))
        for index, shapes in enumerate(given.shape_arrays):
            self._shapes(shapes, f"$.shape_arrays[{index}]")
        for index, descriptor in enumerate(given.tma_descriptors):
            path = f"$.tma_descriptors[{index}]"
            place = self._claim(descriptor.parameter, descriptor.offset, "tensor_map", path).field
            if place in self.descriptors:
                raise wrong("inconsistent_tma_descriptor", path, f"it repeats {self.descriptors[place][1]}")
            self.descriptors[place] = descriptor, path
            if descriptor.object:
                self._size(self.buffer(descriptor.object), descriptor.bytes, path)
        self._pointer_arrays(given.pointer_arrays)

    def buffer(self, name: str) -> Buffer:
        return self.buffers.setdefault(name, Buffer(name))

    def is_free(self, place: Field, size: int) -> bool:
        """Whether input.json says nothing of these bytes."""
        inside = 0 <= place.offset <= (self.storage[place.parameter].size or 0) - size
        return inside and all(Field(place.parameter, place.offset + byte) not in self.claims for byte in range(size))

    def infer_pointer(self, place: Field) -> None:
        claim = Claim(place, "pointer", "$")
        self.claims |= {Field(place.parameter, place.offset + byte): claim for byte in range(8)}
        self.pointers[place] = Pointer(self.buffer(_default_name(place)))
        self.inferred.append(place)

    def _index(self, parameter: int | str, path: str) -> int:
        names = [each.name for each in self.parameters]
        if isinstance(parameter, str):
            if parameter in names:
                return names.index(parameter)
            problem = f"there is no parameter `{parameter}`{suggestion(parameter, names)}"
        elif parameter < len(names):
            return parameter
        else:
            problem = f"the entry has {len(names)} parameters, counted from 0"
        raise wrong("unknown_parameter", f"{path}.parameter", problem)

    def _claim(self, parameter: int | str, offset: int, type: str, path: str) -> Claim:
        """The field, which must be new or be one that is already known to have this type."""
        place = Field(self._index(parameter, path), offset)
        if type not in _FIELD_BYTES:
            raise wrong("invalid_scalar_type", f"{path}.type", f"the types are {', '.join(_FIELD_BYTES)}")
        size, declared = _FIELD_BYTES[type], self.storage[place.parameter]
        if offset + size > (declared.size or 0):
            message = f"{size} bytes at offset {offset} do not fit in a parameter of {declared.size}"
            raise wrong("field_out_of_bounds", path, message)
        agrees = declared.type in {"pointer": ("u64", "s64"), "bool": ("u8", "s8")}.get(type, (type,))
        if not (agrees or declared.type[0] == "b" or self.parameters[place.parameter].extents):
            message = f"the PTX declares this parameter as .{declared.type}"
            raise wrong("inconsistent_parameter_type", f"{path}.type", message)
        claim = Claim(place, type, path)
        for byte in range(size):
            earlier = self.claims.setdefault(Field(place.parameter, offset + byte), claim)
            if earlier[:2] != claim[:2]:
                raise wrong("conflicting_declaration", path, f"it overlaps {earlier.path}, which is {earlier.type}")
        return earlier

    def _declare(self, declarations: list[schema.Declaration]) -> list[Field]:
        """Returns the pointers of which nothing more is said, and which may thus turn out to be null."""
        plain = []
        for index, declaration in enumerate(declarations):
            path = f"$.declarations[{index}]"
            claim = self._claim(declaration.parameter, declaration.offset, declaration.type, path)
            if claim.path != path:
                raise wrong("conflicting_declaration", path, f"it repeats {claim.path}")
            if declaration.name:
                self._aliases.setdefault(declaration.name, []).append(claim)
            stated = [key for key in _POINTER_KEYS if getattr(declaration, key) is not None]
            if declaration.type != "pointer":
                if stated and (declaration.type, stated) != ("tensor_map", ["object"]):
                    raise wrong("invalid_value", f"{path}.{stated[0]}", "only a pointer has this field")
            elif set(stated) <= {"space"}:
                plain.append(claim.field)
            else:
                self._point(declaration, claim.field, path)
        for place, pointer in self.pointers.items():
            if pointer and pointer.buffer.size is not None and pointer.offset > pointer.buffer.size:
                message = f"it is past the end of `{pointer.buffer.name}`, which has {pointer.buffer.size} bytes"
                raise wrong("invalid_value", f"{self.claims[place].path}.byte_offset", message)
        for index, declaration in enumerate(declarations):
            if declaration.displacement:
                path = f"$.declarations[{index}]"
                place = Field(self._index(declaration.parameter, path), declaration.offset)
                if not (pointer := self.pointers.get(place)) or pointer.buffer.size is None:
                    raise wrong("invalid_value", f"{path}.displacement", "only a pointer with `bytes` has this field")
                self.pointers[place] = pointer._replace(offset=pointer.offset + declaration.displacement)
        return plain

    def _point(self, declaration: schema.Declaration, place: Field, path: str) -> None:
        buffer = self.buffer(declaration.object or _default_name(place))
        if declaration.alignment is not None and declaration.alignment.bit_count() != 1:
            raise wrong("invalid_value", f"{path}.alignment", "expected a power of two")
        for key, attribute in (("bytes", "size"), ("alignment", "alignment")):
            if (value := getattr(declaration, key)) is not None:
                if (earlier := getattr(buffer, attribute)) not in (None, value):
                    message = f"an earlier declaration gives `{buffer.name}` {earlier}"
                    raise wrong("conflicting_declaration", f"{path}.{key}", message)
                setattr(buffer, attribute, value)
        self.pointers[place] = Pointer(buffer, declaration.byte_offset or 0)

    @staticmethod
    def _size(buffer: Buffer, size: int | None, path: str) -> None:
        if size is not None:
            if buffer.size not in (None, size):
                message = f"an earlier declaration gives `{buffer.name}` {buffer.size}"
                raise wrong("conflicting_declaration", f"{path}.bytes", message)
            buffer.size = size

    def _assign(self, argument: schema.Argument, path: str) -> None:
        if argument.field is not None:
            if (argument.parameter, argument.offset, argument.type) != (None, None, None):
                raise wrong("invalid_value", path, "`field` stands in place of `parameter`, `offset` and `type`")
            if argument.field not in self._aliases:
                hint = suggestion(argument.field, self._aliases)
                raise wrong("unknown_argument_field", f"{path}.field", f"no declaration has this `name`{hint}")
            claims = self._aliases[argument.field]
        elif argument.parameter is None or argument.type is None:
            raise wrong("invalid_value", path, "give either `field`, or `parameter` and `type`")
        else:
            claims = [self._claim(argument.parameter, argument.offset or 0, argument.type, path)]
        for place, type, _ in claims:
            if place in self._named:
                raise wrong("duplicate_argument", path, "this field already has a value")
            self._named.add(place)
            if type == "tensor_map":
                raise wrong("invalid_scalar_type", path, "a tensor map is described under `tma_descriptors`")
            if type != "pointer":
                self.scalars[place] = encode(type, argument.value, f"{path}.value")
            elif argument.value is not None:
                raise wrong("physical_pointer_value", f"{path}.value", "the only value of a pointer is null")
            elif place in self.pointers:
                raise wrong("inconsistent_pointer_declaration", path, "a pointer to an object cannot be null")
            else:
                self.pointers[place] = None

    def _table(self, located: schema.Located, size: int, code: str, path: str) -> Buffer:
        place = self._claim(located.parameter, located.offset, "pointer", path).field
        pointer = self.pointers.get(place) if place in self.pointers else Pointer(self.buffer(_default_name(place)))
        if pointer is None or pointer.offset:
            raise wrong(code, path, "the pointer must point to the start of an object")
        self.pointers[place], buffer = pointer, pointer.buffer
        if buffer.read_only:
            raise wrong(code, path, f"the contents of `{buffer.name}` are already given")
        if buffer.size is not None and buffer.size < size:
            raise wrong(code, path, f"its {size} bytes do not fit in the {buffer.size} of `{buffer.name}`")
        buffer.read_only, buffer.size = True, buffer.size or size
        return buffer

    def _shapes(self, array: schema.ShapeArray, path: str) -> None:
        if len({len(row) for row in array.shapes}) != 1 or not array.shapes[0]:
            raise wrong("invalid_shape_array", path, "expected rows of one length, and at least one number")
        contents = bytearray()
        for row, numbers in enumerate(array.shapes):
            for column, number in enumerate(numbers):
                if number < 0:
                    raise wrong("invalid_value", f"{path}.shapes[{row}][{column}]", "a size cannot be negative")
                contents += encode(array.element_type, number, f"{path}.shapes[{row}][{column}]")
        self._table(array, len(contents), "invalid_shape_array", path).contents = bytes(contents)

    def _pointer_arrays(self, arrays: list[schema.PointerArray]) -> None:
        tables = [
            self._table(array, 8 * len(array.entries), "invalid_value", f"$.pointer_arrays[{index}]")
            for index, array in enumerate(arrays)
        ]
        # Extents give an object's size only if nothing else leads to it.
        unbounded = set(self.buffers)
        ends: dict[str, int] = {}
        for table, array in zip(tables, arrays, strict=True):
            for entry in array.entries:
                table.table.append(Pointer(self.buffer(entry.object), entry.byte_offset) if entry else None)
                if entry and entry.extent_bytes is None:
                    unbounded.add(entry.object)
                elif entry and entry.extent_bytes is not None:
                    ends[entry.object] = max(ends.get(entry.object, 0), entry.byte_offset + entry.extent_bytes)
        for name in ends.keys() - unbounded:
            self.buffers[name].size = ends[name]


_POINTER_KEYS = ("space", "object", "bytes", "byte_offset", "alignment")


def _default_name(place: Field) -> str:
    return f"input.arg{place.parameter}.{place.offset}"
