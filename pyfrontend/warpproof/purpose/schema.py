"""The form of SentryWard's reference_binding.json. As there, keys that mean nothing are let through."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct

from warpproof.errors import InputError
from warpproof.inputs.files import read_text
from warpproof.ptx.schema import KernelInput, Natural, Positive
from warpproof.purpose.tensors import Unbound


class Layout(Struct, kw_only=True):
    source_offset: Natural = 0
    target_offset: Natural = 0
    element_bytes: Positive
    shape: list[Positive]
    source_strides_bytes: list[Natural]
    target_strides_bytes: list[Natural]


class Inputs(Struct, kw_only=True):
    allocations: dict[str, str] = {}
    layouts: dict[str, Layout] = {}


class Dense(Struct, kw_only=True, tag_field="kind", tag="dense_tensor"):
    left_allocation: str
    right_allocation: str
    left_offset: Natural = 0
    right_offset: Natural = 0
    element_bytes: Positive
    shape: list[Positive]
    left_strides_bytes: list[Natural]
    right_strides_bytes: list[Natural]


class Several(Struct, kw_only=True, tag_field="kind", tag="dense_tensors"):
    tensors: Annotated[list[Dense], Meta(min_length=1)]


class Argument(Struct, kw_only=True):
    name: str
    allocation: str | None = None
    dtype: str | None = None
    shape: list[Positive] | None = None
    offset: Natural | None = None
    parameter: Natural | str | None = None
    parameter_offset: Natural = 0
    value: Any = UNSET


class Result(Struct, kw_only=True):
    allocation: str
    shape: list[Positive]
    offset: Natural = 0


class Call(Struct, kw_only=True):
    arguments: list[Argument]
    outputs: list[Result] | None = None


class Document(Struct, kw_only=True):
    schema: Literal["spverify.equivalence-mapping.v1"] = "spverify.equivalence-mapping.v1"
    left_inputs: Inputs = msgspec.field(default_factory=Inputs)
    right_inputs: Inputs = msgspec.field(default_factory=Inputs)
    outputs: Dense | Several
    output_value_semantics: Literal["ideal_real"] = "ideal_real"
    reference: Call
    checker_context: Any = None


def mistake(file: Path, path: str, message: str) -> Unbound:
    return Unbound("invalid_reference_binding", f"{file}: {path}: {message}")


def _pointed_to(document: Any, pointer: str) -> Any:
    """Raises `LookupError`."""
    first, *keys = pointer.split("/")
    if first:
        raise KeyError(first)
    for key in (key.replace("~1", "/").replace("~0", "~") for key in keys):
        if not isinstance(document, dict) and not (isinstance(document, list | tuple) and key.isdecimal()):
            raise KeyError(key)
        document = document[key] if isinstance(document, dict) else document[int(key)]
    return document


def _resolved(value: Any, launch: Any, file: Path, path: str) -> Any:
    if isinstance(value, list):
        return [_resolved(item, launch, file, f"{path}[{at}]") for at, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    if list(value) != ["input"]:
        return {key: _resolved(item, launch, file, f"{path}.{key}") for key, item in value.items()}
    try:
        return _pointed_to(launch, str(value["input"]))
    except LookupError:
        raise mistake(file, path, f"the JSON pointer `{value['input']}` leads to nothing in input.json") from None


def read_document(file: Path, given: KernelInput) -> Document:
    try:
        raw = msgspec.json.decode(read_text(file))
        if isinstance(raw, dict) and "reference" in raw:
            raw["reference"] = _resolved(raw["reference"], msgspec.to_builtins(given), file, "$.reference")
        return msgspec.convert(raw, Document)
    except InputError as error:
        raise Unbound("invalid_reference_binding" if file.is_file() else "reference_missing", error.message) from None
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `")
        raise mistake(file, path.rstrip("`") or "$", message[0].lower() + message[1:]) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unbound("invalid_reference_binding", f"{file}: {error}") from None
