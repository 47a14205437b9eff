"""The form of input.json: both of SentryWard's dialects, and the sizes and alignments of buffers."""

import re
from typing import Annotated, Any, Literal

import msgspec.inspect
from msgspec import UNSET, Meta, UnsetType

from warpproof.inputs.files import suggestion
from warpproof.ptx.errors import BadInput, wrong

Natural = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Positive = Annotated[int, Meta(ge=1, le=2**63 - 1)]
Offset = Annotated[int, Meta(ge=0, le=2**42)]
Name = Annotated[str, Meta(min_length=1)]
Dimensions = tuple[Positive, Positive, Positive]
TableType = Literal["s32", "u32", "s64", "u64"]


class Record(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class Launch(Record, kw_only=True):
    grid_dim: Dimensions
    block_dim: Dimensions
    cluster_dim: Dimensions | None = None
    dynamic_shared_bytes: Natural = 0


class Located(Record, kw_only=True):
    parameter: Natural | str
    offset: Natural = 0


class Declaration(Located, kw_only=True):
    type: str
    space: Literal["global"] | None = None
    object: Name | None = None
    name: Name | None = None
    bytes: Natural | None = None
    byte_offset: Offset | None = None
    displacement: Annotated[int, Meta(ge=-(2**40), le=2**40)] = 0
    alignment: Positive | None = None


class Argument(Record, kw_only=True):
    value: bool | int | float | None
    parameter: Natural | str | None = None
    offset: Natural | None = None
    type: str | None = None
    field: str | None = None


class ShapeArray(Located, kw_only=True):
    shapes: list[list[int]]
    element_type: TableType = "s32"


class Pointee(Record, kw_only=True):
    object: Name
    byte_offset: Offset = 0
    extent_bytes: Natural | None = None


class PointerArray(Located, kw_only=True):
    entries: Annotated[list[Pointee | None], Meta(min_length=1)]


class TensorProperty(Record, kw_only=True):
    object: Name
    element_type: TableType
    property: Literal["lower_bound", "upper_bound", "injective"]
    value: int | None = None


class Contents(Record, kw_only=True):
    object: Name
    element_type: Literal["s8", "u8", "s16", "u16", "s32", "u32", "s64", "u64"]
    values: Annotated[list[int], Meta(min_length=1)]
    byte_offset: Offset = 0


ElementType = Literal[
    "u8", "s8", "u16", "s16", "u32", "s32", "u64", "s64", "f16", "bf16", "f32", "tf32", "f64", "e4m3", "e5m2",
    "16u4_align8b", "16u4_align16b",
]  # fmt: skip


class TmaDescriptor(Located, kw_only=True):
    object: Name | None = None
    bytes: Natural | None = None
    element_type: ElementType | None = None
    rank: Annotated[int, Meta(ge=1, le=5)] | None = None
    base_byte_offset: Offset = 0
    global_shape: list[Positive] | None = None
    box_shape: list[Positive] | None = None
    coordinate_strides_bytes: list[Natural] | None = None
    global_strides_bytes: list[Natural] | None = None
    element_strides: list[Positive] | None = None
    swizzle: Literal["none", "32B", "64B", "128B", "128B_atom32B", "128B_atom64B"] | None = None
    interleave: Literal["none", "16B", "32B"] | None = None
    oob_fill: Literal["zero", "nan"] | None = None


class BranchDecision(Record, kw_only=True):
    line: Positive
    taken: bool | Literal["random"]
    seed: Annotated[int, Meta(ge=0)] | None = None
    note: str | None = None


class Term(Record, kw_only=True):
    operator: Literal["param", "gather", "add", "sub", "mul", "neg"]
    symbol: str | None = None
    args: list[int] | None = None
    operands: "list[Term | int] | None" = None


class Invariant(Record, kw_only=True):
    term: Term | int | UnsetType = UNSET
    gather: str | UnsetType = UNSET
    joint_injective: list[str] | UnsetType = UNSET
    distinct_allocations: list[str] | UnsetType = UNSET
    lower_bound: int | None = None
    upper_bound: int | None = None
    multiple_of: Positive | None = None
    injective: bool | None = None


class KernelInput(Record, kw_only=True):
    schema: Literal["spverify.kernel-input/v1"]
    launch: Launch
    entry: str | None = None
    declarations: list[Declaration] = []
    arguments: list[Argument] = []
    shape_arrays: list[ShapeArray] = []
    pointer_arrays: list[PointerArray] = []
    tensor_properties: list[TensorProperty] = []
    contents: list[Contents] = []
    read_only_objects: list[Name] = []
    preconditions: list[Name] = []
    replicated_layouts: bool = False
    tma_descriptors: list[TmaDescriptor] = []
    branch_decisions: list[BranchDecision] = []
    address_invariants: list[Invariant] = []
    assumptions: dict[str, Any] = {}
    data_branch_loop_iterations: Positive = 4


def _fields_at(path: str) -> set[str]:
    """The names that the object at this JSON path may have."""
    fields: list[msgspec.inspect.Field] = []
    types = [msgspec.inspect.type_info(KernelInput)]
    for name in [*re.findall(r"\.(\w+)", path), None]:
        fields = [field for each in types for field in _fields_within(each)]
        types = [field.type for field in fields if field.encode_name == name]
    return {field.encode_name for field in fields}


def _fields_within(type_: msgspec.inspect.Type) -> list[msgspec.inspect.Field]:
    if isinstance(type_, msgspec.inspect.UnionType):
        return [field for each in type_.types for field in _fields_within(each)]
    if isinstance(type_, msgspec.inspect.ListType):
        return _fields_within(type_.item_type)
    return list(type_.fields) if isinstance(type_, msgspec.inspect.StructType) else []


def _explain(error: msgspec.ValidationError) -> BadInput:
    message, _, path = str(error).partition(" - at `")
    path = path.rstrip("`") or "$"
    if field := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", message, re.DOTALL):
        holder, path = path, f"{path}.{field[2]}"
        if field[1] == "contains unknown":
            return wrong("unknown_field", path, f"no such field{suggestion(field[2], _fields_at(holder))}")
        message = "this field is required"
        code = "missing_launch_dimension" if path.startswith("$.launch") else "invalid_value"
    else:
        code = "invalid_type" if re.fullmatch("Expected `[^`]*`, got `[^`]*`", message) else "invalid_value"
    return wrong("invalid_schema" if path == "$.schema" else code, path, message[0].lower() + message[1:])


def read_input(text: str, file: str) -> KernelInput:
    try:
        return msgspec.json.decode(text, type=KernelInput)
    except msgspec.ValidationError as error:
        raise _explain(error) from None
    except msgspec.DecodeError as error:
        place = re.fullmatch(r"(.*) \(byte (\d+)\)", str(error))
        line = 1 + (text.encode()[: int(place[2])] if place else text.rstrip().encode()).count(b"\n")
        raise BadInput("invalid_configuration", f"{file}:{line}: {place[1] if place else error}") from None
    except RecursionError:
        raise BadInput("invalid_configuration", f"{file}: the JSON is nested too deeply") from None
