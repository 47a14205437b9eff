"""The binding that a reference_binding.json states. Its left side is the reference, and its right side the kernel."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import UNSET

from warpproof.inputs.arguments import DTYPES
from warpproof.inputs.files import suggestion
from warpproof.purpose import schema
from warpproof.purpose.launch import LaunchFacts
from warpproof.purpose.tensors import FLOAT_FORMATS, Destination, Returned, Tensor, Unbound, size_of
from warpproof.purpose.views import View, carried
from warpproof.report.wording import counted

_SHORT_NAMES = {name: short for short, name in DTYPES.items()} | {"half": "f16", "float": "f32", "double": "f64"}


class WrittenBinding:
    def __init__(self, file: Path, launch: LaunchFacts) -> None:
        self._file, self._launch = file, launch
        self._document = document = schema.read_document(file, launch.given)
        self.arguments: dict[str, Any] = {}
        self.flat: set[str] = set()
        self.doubts = ["the binding's `checker_context` is not read"] if document.checker_context else []
        for number, argument in enumerate(document.reference.arguments):
            path = f"$.reference.arguments[{number}]"
            if argument.name in self.arguments:
                raise self._wrong(path, f"`{argument.name}` is given twice")
            self.arguments[argument.name] = self._value(argument, path)

    def _wrong(self, path: str, message: str) -> Unbound:
        return schema.mistake(self._file, path, message)

    def _value(self, argument: schema.Argument, path: str) -> Any:
        if [argument.allocation is None, argument.parameter is None, argument.value is UNSET].count(False) != 1:
            raise self._wrong(path, "give exactly one of `allocation`, `parameter` and `value`")
        if argument.allocation is not None:
            return self._tensor(argument, argument.allocation, path)
        if argument.parameter is None:
            return argument.value
        field = self._launch.field(argument.parameter, argument.parameter_offset)
        if field is None:
            raise self._wrong(f"{path}.parameter", f"the kernel has no parameter `{argument.parameter}`")
        if (value := self._launch.scalar(field)) is None:
            raise self._wrong(f"{path}.parameter", "input.json gives that field no value, and it is not a float")
        return value

    def _allocation(self, identifier: str, path: str) -> int:
        spelt, names = re.fullmatch(r"6:global\d+:(.+)", identifier), self._launch.allocations
        name = spelt[1] if spelt else identifier
        if name not in names:
            hint = suggestion(name, names) or "; the object `x` is written `6:global1:x`"
            raise self._wrong(path, f"the launch has no object `{name}`{hint}")
        return names[name]

    def _view(self, offset: int, shape: Sequence[int], strides: Sequence[int], path: str) -> View:
        if len(shape) != len(strides):
            raise self._wrong(path, f"it has {counted(len(strides), 'stride')} for the shape {list(shape)}")
        return View.of(offset, shape, strides)

    def _layout(self, side: str, identifier: str, size: int) -> tuple[View, View]:
        """In that side's storage, and in the logical tensor."""
        path = f"$.{side}.layouts"
        layout = getattr(self._document, side).layouts.get(identifier)
        if layout is None:
            raise self._wrong(path, f"`{identifier}` has no layout")
        path += f"['{identifier}']"
        if layout.element_bytes != size:
            raise self._wrong(path, f"its elements have {layout.element_bytes} bytes, but the `dtype` has {size}")
        return (
            self._view(layout.source_offset, layout.shape, layout.source_strides_bytes, f"{path}.source_strides_bytes"),
            self._view(layout.target_offset, layout.shape, layout.target_strides_bytes, f"{path}.target_strides_bytes"),
        )

    def _partner(self, left: str, path: str) -> str:
        logical = self._document.left_inputs.allocations.get(left)
        if logical is None:
            raise self._wrong(f"{path}.allocation", f"`{left}` is not in $.left_inputs.allocations")
        rights = [right for right, name in self._document.right_inputs.allocations.items() if name == logical]
        if len(rights) != 1:
            raise self._wrong("$.right_inputs.allocations", f"{len(rights)} of them are named `{logical}`, and not one")
        return rights[0]

    def _tensor(self, argument: schema.Argument, left: str, path: str) -> Tensor:
        dtype = _SHORT_NAMES.get((argument.dtype or "").removeprefix("torch."))
        if dtype is None:
            raise self._wrong(f"{path}.dtype", f"expected one of {', '.join(DTYPES.values())}")
        right, size = self._partner(left, path), size_of(dtype)
        allocation = self._allocation(right, "$.right_inputs.allocations")
        stored, logical = self._layout("left_inputs", left, size)
        physical, shared = self._layout("right_inputs", right, size)
        shape = stored.shape if argument.shape is None else tuple(argument.shape)
        if argument.shape is None and stored.merged() != View.dense(shape, size, stored.offset).merged():
            raise self._wrong(path, "a reference's tensors are contiguous, so transposes and padding go on the right")
        view = carried(
            View.dense(shape, size, stored.offset if argument.offset is None else argument.offset), stored, logical
        )
        if view is None:
            raise self._wrong(path, f"the left layout of `{left}` does not hold the tensor with even strides")
        if (view := carried(view, shared, physical)) is None:
            raise self._wrong(path, f"the right layout of `{right}` does not hold the tensor with even strides")
        return self._fitted(Tensor(dtype, shape, allocation, view), path)

    def _fitted(self, tensor: Tensor, path: str) -> Tensor:
        if problem := self._launch.misfit(tensor):
            raise self._wrong(path, problem)
        return tensor

    def _records(self) -> list[tuple[schema.Dense, str]]:
        outputs = self._document.outputs
        if isinstance(outputs, schema.Dense):
            return [(outputs, "$.outputs")]
        return [(record, f"$.outputs.tensors[{number}]") for number, record in enumerate(outputs.tensors)]

    def destinations(self, results: Sequence[Returned]) -> list[Destination]:
        records, stated = self._records(), self._document.reference.outputs
        places = stated or [
            schema.Result(allocation=r.left_allocation, shape=r.shape, offset=r.left_offset) for r, _ in records
        ]
        if len(results) != len(places):
            message = f"the reference returns {counted(len(results), 'tensor')}, but the binding has {len(places)}"
            raise Unbound("reference_mismatch", message)
        for number, (result, place) in enumerate(zip(results, places, strict=True)):
            if list(result.shape) != place.shape:
                shapes = f"{place.shape} in the binding, but the reference's has {list(result.shape)}"
                raise Unbound("reference_mismatch", f"output {number} has the shape {shapes}")
        found = []
        for position, (record, path) in enumerate(records):
            candidates = list(enumerate(places)) if stated else [(position, places[position])]
            number, taken = self._source(record, candidates, path)
            found.append(Destination(number, taken, self._output(record, results[number], path)))
        if unused := set(range(len(results))) - {each.result for each in found}:
            raise self._wrong(f"$.reference.outputs[{min(unused)}]", "no record of $.outputs compares it")
        return found

    def _source(self, record: schema.Dense, places: list[tuple[int, schema.Result]], path: str) -> tuple[int, View]:
        left = self._view(record.left_offset, record.shape, record.left_strides_bytes, f"{path}.left_strides_bytes")
        size = record.element_bytes
        for number, place in places:
            taken = left.in_elements(size, place.offset)
            is_inside = taken.offset >= 0 and taken.last < math.prod(place.shape)
            is_aligned = left.is_aligned(size) and (left.offset - place.offset) % size == 0
            if place.allocation == record.left_allocation and is_inside and is_aligned and not left.overlaps_itself():
                return number, taken
        raise self._wrong(
            path, "its left side is not a part of a tensor that the reference returns, which is contiguous"
        )

    def _output(self, record: schema.Dense, result: Returned, path: str) -> Tensor:
        dtype: str | None = result.dtype
        if size_of(result.dtype) != record.element_bytes:
            dtype = self._launch.float_type(record.element_bytes) if result.dtype in FLOAT_FORMATS else None
        if dtype is None:
            message = f"the reference returns {DTYPES[result.dtype]}; cast that to the type that the kernel stores"
            raise self._wrong(f"{path}.element_bytes", message)
        view = self._view(record.right_offset, record.shape, record.right_strides_bytes, f"{path}.right_strides_bytes")
        if view.overlaps_itself():
            raise self._wrong(f"{path}.right_strides_bytes", "with these strides, elements overlap")
        allocation = self._allocation(record.right_allocation, f"{path}.right_allocation")
        return self._fitted(Tensor(dtype, view.shape, allocation, view), path)
