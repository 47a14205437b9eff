"""The binding that follows from the names of the reference's parameters, the launch and `--arg`."""

import math
from collections.abc import Mapping, Sequence
from inspect import Parameter
from typing import Any

from warpproof.errors import InputError
from warpproof.inputs.arguments import Signature, TensorValue, read_arguments
from warpproof.inputs.files import suggestion
from warpproof.purpose.launch import LaunchFacts, dtype_of
from warpproof.purpose.tensors import FLOAT_FORMATS, Destination, Returned, Tensor, Unbound, size_of, spelled
from warpproof.purpose.views import View
from warpproof.report.wording import counted, listed
from warpproof.spec import expr
from warpproof.spec.launcher import TensorInput


def ambiguous(message: str) -> Unbound:
    return Unbound("reference_binding_needed", message)


def _quoted(names: Sequence[str]) -> str:
    return listed(f"`{name}`" for name in names) if names else "none"


def _signature(args: Mapping[str, Any]) -> Signature:
    try:
        signature = read_arguments(args)
    except InputError as error:
        raise Unbound("invalid_reference_binding", error.message) from None
    if signature.inputs:
        raise Unbound(
            "invalid_reference_binding", f"a launch has one shape, so `{signature.inputs[0]}` must be a number"
        )
    return signature


class DerivedBinding:
    def __init__(self, parameters: Mapping[str, Parameter], args: Mapping[str, Any], launch: LaunchFacts) -> None:
        self._launch, self._signature = launch, _signature(args)
        self.arguments: dict[str, Any] = {}
        self.flat: set[str] = set()
        self.doubts: list[str] = []
        for name, parameter in parameters.items():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                continue
            if name in args and not self._declared(name):
                self.arguments[name] = self._constant(name)
            elif self._allocation(name) is not None:
                self.arguments[name] = self._input(name)
            elif (fields := launch.fields_named(name)) and (value := launch.scalar(fields[0])) is not None:
                self.arguments[name] = value
            elif parameter.default is parameter.empty or name in args:
                hint = suggestion(name, launch.allocations) or f"; its objects are {_quoted(list(launch.allocations))}"
                raise ambiguous(
                    f"the reference takes `{name}`, but no object or scalar of input.json has that name{hint}. Name it "
                    f"there, give a constant with --arg '{name}=...', or write a reference_binding.json"
                )
        self._stated_outputs = [name for name in args if name not in parameters]
        for name in self._stated_outputs:
            if not self._declared(name) or self._allocation(name) is None:
                hint = suggestion(name, [*parameters, *launch.allocations])
                raise ambiguous(f"`{name}` is neither a parameter of the reference nor a tensor in a buffer{hint}")

    def _constant(self, name: str) -> Any:
        value = self._signature.values[name]
        if any(
            each.name.startswith(f"{name}_") and each.name not in self._signature.values
            for each in self._signature.tensors
        ):
            raise ambiguous(f"argument {name}: a tensor inside a tuple or a list cannot be bound to a buffer")
        return value

    def _declared(self, name: str) -> TensorInput | None:
        value = self._signature.values.get(name)
        return self._signature.tensors[value.index] if isinstance(value, TensorValue) else None

    def _named_pointers(self, name: str) -> list[tuple[str, int]]:
        pointers = (self._launch.binding.pointers.get(field) for field in self._launch.fields_named(name))
        return [(pointer.buffer.name, pointer.offset) for pointer in pointers if pointer]

    def _allocation(self, name: str) -> int | None:
        return self._launch.allocations.get(next((buffer for buffer, _ in self._named_pointers(name)), name))

    def _start(self, name: str) -> int:
        """The byte at which the kernel is pointed."""
        pointers = [(each.buffer.name, each.offset) for each in self._launch.binding.pointers.values() if each]
        pointers += [(each.object or "", each.base_byte_offset) for each in self._launch.given.tma_descriptors]
        starts = {offset for _, offset in self._named_pointers(name) or [p for p in pointers if p[0] == name]}
        if len(starts) > 1 or min(starts, default=0) < 0:
            raise ambiguous(
                f"it is unclear where in `{name}` the tensor starts; give each pointer's declaration a `name`"
            )
        return min(starts, default=0)

    def _described(self, name: str) -> Tensor | None:
        """By `--arg`, or else by the tensor maps or the table that the launch has for it."""
        allocation, start = self._allocation(name), self._start(name)
        assert allocation is not None
        found = set()
        for each in self._launch.given.tma_descriptors:
            if each.object == name and each.element_type and each.global_shape and each.element_type[0] != "1":
                dtype = dtype_of(each.element_type)
                strides = each.coordinate_strides_bytes or [size_of(dtype), *(each.global_strides_bytes or [])]
                if len(strides) == len(each.global_shape):
                    found.add((dtype, View.of(start, each.global_shape[::-1], strides[::-1])))
        for array in self._launch.given.shape_arrays:
            pointer = self._launch.binding.pointers.get(self._launch.field(array.parameter, array.offset))  # type: ignore[arg-type]
            if pointer and self._launch.allocations[pointer.buffer.name] == allocation:
                dtype = dtype_of(array.element_type)
                found.add((dtype, View.dense([len(array.shapes), len(array.shapes[0])], size_of(dtype))))
        if declared := self._declared(name):
            shape, steps = ([expr.evaluate(e, ()) for e in part] for part in (declared.shape, declared.strides))
            found = {(declared.dtype, View.of(start, shape, [step * size_of(declared.dtype) for step in steps]))}
        if len(found) > 1:
            raise ambiguous(f"the tensor maps of `{name}` differ; say what it is with --arg '{name}=TYPE[SHAPE]'")
        return next((self._fitted(name, Tensor(dtype, view.shape, allocation, view)) for dtype, view in found), None)

    def _fitted(self, name: str, tensor: Tensor) -> Tensor:
        if problem := self._launch.misfit(tensor):
            message = f"`{name}` cannot be {spelled(tensor.dtype, tensor.shape)}: {problem}"
            raise Unbound("reference_mismatch", message)
        return tensor

    def _room(self, name: str) -> tuple[int, int, int | None]:
        """The allocation, the first byte, and the bytes from there on."""
        allocation, start = self._allocation(name), self._start(name)
        assert allocation is not None
        size = self._launch.lowered.objects[allocation].size
        return allocation, start, None if size is None else size - start

    def _input(self, name: str) -> Tensor:
        if described := self._described(name):
            return described
        allocation, start, room = self._room(name)
        listed_types = {dtype_of(each.element_type) for each in self._launch.given.contents if each.object == name}
        types = listed_types or {*filter(None, [self._launch.accessed_type(name)])} or self._launch.float_types
        dtype = min(types) if len(types) == 1 else None
        if dtype is None or not room or room % size_of(dtype):
            raise ambiguous(
                f"the launch does not give the type and shape of `{name}`; "
                f"add --arg '{name}={dtype or 'TYPE'}[SHAPE]' (`args` in a suite), or write a reference_binding.json"
            )
        self.flat.add(name)
        shape = (room // size_of(dtype),)
        return Tensor(dtype, shape, allocation, View.dense(shape, size_of(dtype), start))

    def _output_names(self, results: Sequence[Returned]) -> list[str]:
        if all(result.name and self._allocation(result.name) is not None for result in results):
            return [result.name or "" for result in results]
        launch = self._launch
        taken = {value.allocation for value in self.arguments.values() if isinstance(value, Tensor)}
        mapped = {each.object for each in launch.given.tma_descriptors}
        written = [n for n, at in launch.allocations.items() if launch.stores(n) or (n in mapped and at not in taken)]
        fresh = [name for name in written if launch.allocations[name] not in taken]
        names = self._stated_outputs or (fresh if len(fresh) == len(results) else written)
        if len(names) != len(results):
            where = "--arg describes" if self._stated_outputs else "the kernel seems to write"
            raise Unbound(
                "reference_mismatch",
                f"the reference returns {counted(len(results), 'tensor')}, but {where} {_quoted(names)}; return a "
                "dictionary from the names of the buffers, or describe each output with --arg, in order",
            )
        idle = [
            name for name in launch.binding.buffers if name not in written and launch.allocations[name] not in taken
        ]
        if idle and not self._stated_outputs and (inputs := [name for name in names if name not in fresh]):
            raise ambiguous(
                f"the kernel writes its input {_quoted(inputs)}, and not {_quoted(idle)}; "
                "to say which is the output, return a dictionary from its name"
            )
        if len(names) > 1 and not self._stated_outputs:
            self.doubts.append(
                f"the outputs were taken to be {_quoted(names)}, in this order; "
                "to settle that, return a dictionary from their names"
            )
        return names

    def _output(self, name: str, number: int, result: Returned) -> Tensor:
        count, shown = math.prod(result.shape), spelled(result.dtype, result.shape)
        returned = f"output {number} of the reference is {shown}"
        if described := self._described(name):
            if described.shape != result.shape:
                message = f"{returned}, but `{name}` is {spelled(described.dtype, described.shape)}"
                raise Unbound("reference_mismatch", message)
            if described.view.overlaps_itself():
                raise Unbound("reference_mismatch", f"`{name}` is an output, but its elements overlap")
            return described
        allocation, start, room = self._room(name)
        dtype: str | None = result.dtype
        if room is not None and room != count * size_of(result.dtype):
            # A cast changes nothing, so the reference need not make one that the buffer's size implies.
            dtype = self._launch.float_type(room // count) if room % count == 0 and dtype in FLOAT_FORMATS else None
            if dtype not in self._launch.float_types:
                advice = f"if it is to fill only a part, add --arg '{name}={shown}'"
                raise Unbound("reference_mismatch", f"{returned}, but `{name}` has {room} bytes; {advice}")
        if dtype in FLOAT_FORMATS and (stored := self._launch.accessed_type(name)) and stored != dtype:
            advice = f"if that is meant, cast the result or add --arg '{name}={spelled(stored, result.shape)}'"
            raise Unbound("reference_mismatch", f"{returned}, but the kernel seems to store {stored}; {advice}")
        assert dtype
        return Tensor(dtype, result.shape, allocation, View.dense(result.shape, size_of(dtype), start))

    def destinations(self, results: Sequence[Returned]) -> list[Destination]:
        return [
            Destination(number, View.dense(result.shape), self._output(name, number, result))
            for number, (name, result) in enumerate(zip(self._output_names(results), results, strict=True))
        ]
