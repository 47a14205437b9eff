"""Small integer tensors with their values, for a run at one shape. PyTorch's operators on them run on the host."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils._pytree import tree_map_only

from warpproof.inputs.polynomial import Polynomial
from warpproof.spec.launcher import TensorInput
from warpproof.trace.branch import Branch
from warpproof.trace.memory import ADDRESS_BITS, COMPUTED, Contents, Memory, Storage
from warpproof.trace.operators import META, Operators, leaves, name_of, tensors_of, written_by

_LARGEST = 2**16
"""Elements of a storage whose values are followed, unless the user gave them."""
_EXACT = {
    *("arange", "cat", "stack", "clone", "_to_copy", "copy_", "fill_", "zero_", "constant_pad_nd", "flip", "roll"),
    *("repeat", "cumsum", "sum", "prod", "max", "min", "amax", "amin", "any", "all", "count_nonzero", "equal"),
    *("floor_divide", "masked_fill", "masked_fill_", "gather", "index_select", "searchsorted", "bucketize"),
    *("tril", "triu", "where", "eq", "index", "nonzero", "masked_select", "repeat_interleave", "bincount"),
}
"""With the pointwise ones, the operators whose integer results are the same on every device."""
_SHAPED_BY_VALUES = {"index", "nonzero", "masked_select", "repeat_interleave", "bincount"}
_OVERWRITING = {"copy_", "fill_", "zero_"}


@contextmanager
def _on_host() -> Iterator[None]:
    with _disable_current_modes(), torch._C.DisableTorchFunction():
        yield


def _is_integer(dtype: torch.dtype) -> bool:
    return not (dtype.is_floating_point or dtype.is_complex)


class ValuedMemory(Memory):
    def __init__(self, branch: Branch, given: Mapping[str, Mapping[int, int]]) -> None:
        """`given` has the values of some arguments, by offset."""
        super().__init__(branch, None)
        self.has_shown_addresses = False
        self._given = given
        self._values: dict[Storage, tuple[torch.Tensor, torch.Tensor]] = {}
        """The elements, and which of them are known."""

    def add_argument(self, tensor: torch.Tensor, declared: TensorInput, size: Polynomial) -> None:
        super().add_argument(tensor, declared, size)
        if (given := self._given.get(declared.name)) is not None:
            assert size.constant is not None
            elements = [given.get(offset, 0) for offset in range(size.constant)]
            known = [offset in given for offset in range(size.constant)]
            with _on_host():
                self._values[self.storage(tensor)] = torch.tensor(elements, dtype=tensor.dtype), torch.tensor(known)

    def state(self, storage: Storage) -> tuple[torch.Tensor, torch.Tensor] | None:
        """`None` if its values are not followed. The tensors are never changed."""
        size, constant = storage.size.constant, storage.contents.constant
        if storage in self._values or size is None or size > _LARGEST or not _is_integer(storage.dtype):
            return self._values.get(storage)
        with _on_host():
            return torch.full([size], constant or 0, dtype=storage.dtype), torch.full([size], constant is not None)

    def _view(self, tensor: torch.Tensor, elements: torch.Tensor) -> torch.Tensor | None:
        layout = tuple(tensor.shape), tensor.stride(), tensor.storage_offset()
        is_plain = all(type(number) is int for number in leaves(layout)) and self.storage(tensor).dtype == tensor.dtype
        return elements.as_strided(*layout) if is_plain else None

    def values(self, tensor: torch.Tensor) -> torch.Tensor | None:
        """A copy on the host, if all are known."""
        with _on_host():
            if not tensor.is_meta:
                return tensor
            if not (state := self.state(self.storage(tensor))):
                return None
            elements, known = (self._view(tensor, each) for each in state)
            return elements.clone() if elements is not None and known is not None and known.all() else None

    def learn(
        self, tensor: torch.Tensor, values: torch.Tensor, state: tuple[torch.Tensor, torch.Tensor] | None
    ) -> None:
        """`state` is that of the storage before these values were written to it."""
        if state is None or self._uncertain:
            return
        with _on_host():
            elements, known = (each.clone() for each in state)
            written, marked = self._view(tensor, elements), self._view(tensor, known)
            if written is not None and marked is not None and written.shape == values.shape:
                written.copy_(values)
                marked.fill_(True)
                self._values[self.storage(tensor)] = elements, known

    def upload(self, tensor: torch.Tensor, values: torch.Tensor | None) -> None:
        super().upload(tensor, values)
        if values is not None:
            self.learn(tensor, values, self.state(self.storage(tensor)))

    def write(self, tensor: torch.Tensor, contents: Contents = COMPUTED) -> None:
        super().write(tensor, contents)
        self._values.pop(self.storage(tensor), None)

    def item(self, tensor: torch.Tensor) -> Any:
        if (values := self.values(tensor)) is None:
            return super().item(tensor)
        with _on_host():
            return values.item()

    def address(self, tensor: torch.Tensor) -> Any:
        self.has_shown_addresses = True
        return self._address(tensor)

    def may_be_address(self, value: int) -> bool:
        return self.has_shown_addresses and 0 < value >> ADDRESS_BITS <= len(self._storages)

    def runs(self, storage: Storage) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The known elements, each run with the offset of its first byte."""
        found: dict[int, list[int]] = {}
        if state := self.state(storage):
            with _on_host():
                elements, known = (each.tolist() for each in state)
            run: list[int] = []
            for index in (index for index, is_known in enumerate(known) if is_known):
                if index == 0 or not known[index - 1]:
                    run = found[index * storage.dtype.itemsize] = []
                run.append(int(elements[index]))
        return tuple((offset, tuple(run)) for offset, run in found.items())

    def name(self, tensor: torch.Tensor, parameter: str) -> str:
        """One for the storage, under whatever type it is seen."""
        storage = self.storage(tensor)
        if not storage.buffers:
            self._add_buffer(tensor, parameter, "u8", storage.size * storage.dtype.itemsize)
        return self.buffers[next(iter(storage.buffers.values()))].name


class ValuedOperators(Operators):  # type: ignore[no-untyped-call]
    def __init__(self, memory: ValuedMemory, device: AbstractContextManager[Any]) -> None:
        super().__init__(memory, device)
        self._valued = memory

    def _evaluate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        """The result on the host, or `None`."""
        name, operands = name_of(func), tensors_of([args, list(kwargs.values())])
        is_exact = name in _EXACT or torch.Tag.pointwise in func.tags or (name == "sort" and kwargs.get("stable"))
        scalars = list(leaves([args, list(kwargs.values())]))
        if not is_exact or torch.Tag.nondeterministic_seeded in func.tags or "out" in kwargs:
            return None
        if any(isinstance(each, float | torch.SymInt | torch.SymFloat | torch.SymBool) for each in scalars):
            return None
        if not all(_is_integer(tensor.dtype) for tensor in operands):
            return None
        values = {id(tensor): self._valued.values(tensor) for tensor in operands}
        with _on_host():
            if name in _OVERWRITING and values[id(args[0])] is None and not any(args[0] is a for a in args[1:]):
                if not self._valued.state(self._valued.storage(args[0])) or args[0]._has_symbolic_sizes_strides:
                    return None
                values[id(args[0])] = torch.empty(args[0].shape, dtype=args[0].dtype)
            if any(each is None for each in values.values()):
                return None
            args, kwargs = tree_map_only(torch.Tensor, lambda tensor: values[id(tensor)], (args, kwargs))
            try:
                return func(
                    *args, **{key: value for key, value in kwargs.items() if key not in ("device", "pin_memory")}
                )
            except (RuntimeError, IndexError):
                return None  # Such as a division by zero, which has some result on a GPU.

    def _run(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        name, memory, written = name_of(func), self._valued, written_by(func, args, kwargs)
        if name in _SHAPED_BY_VALUES or name == "equal":
            real = self._evaluate(func, args, kwargs)
            if real is None or isinstance(real, bool):
                return super()._run(func, args, kwargs) if real is None else real
            blank = torch.empty_strided(real.shape, real.stride(), dtype=real.dtype, device=META)
            result = self._allocate(name, args, [], blank)
            memory.learn(result, real, memory.state(memory.storage(result)))
            return result
        if written:
            real = self._evaluate(func, args, kwargs) if len(written) == 1 and written[0].is_meta else None
            if real is None:
                return super()._run(func, args, kwargs)
            before = memory.state(memory.storage(written[0]))
            result = super()._run(func, args, kwargs)
            memory.learn(written[0], real, before)
            return result
        # The shape comes first, so that nothing large is computed.
        result = super()._run(func, args, dict(kwargs))
        is_view = any(value.alias_info is not None for value in func._schema.returns)
        states = [memory.state(memory.storage(tensor)) for tensor in ([] if is_view else tensors_of([result]))]
        if states and all(states) and (real := self._evaluate(func, args, kwargs)) is not None:
            for tensor, values, state in zip(tensors_of([result]), tensors_of([real]), states, strict=True):
                memory.learn(tensor, values, state)
        return result
