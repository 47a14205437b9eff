"""The storages of one run: what is known of their contents, and which buffers they become."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils._python_dispatch import _disable_current_modes

from warpproof.errors import Location
from warpproof.inputs.arguments import DTYPES
from warpproof.inputs.assume import element_value
from warpproof.inputs.formula import Formula, at_most, negate
from warpproof.inputs.polynomial import Polynomial, from_expr, polynomial
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import Buffer, Clobber, Command, Fill, Launches, PointerArgument, TensorInput
from warpproof.spec.reference import Returned
from warpproof.trace import arithmetic
from warpproof.trace.branch import HOST_VALUES, Branch, Stop
from warpproof.trace.numbers import term_of, unknown_between, unknown_bool, unknown_float, wrap
from warpproof.trace.places import give_up, here, user_frames

DTYPE_NAMES = {getattr(torch, name): short for short, name in DTYPES.items()}
ADDRESS_BITS = 48
_MAX_UNKNOWNS = 1024


@dataclass(frozen=True)
class Contents:
    """What PyTorch last left in a storage. With no field set, it computed something unknown."""

    uninitialised: bool = False
    constant: int | float | None = None
    copy_of: tuple[int, Polynomial] | None = None
    """An argument as it was at the start, from an offset on."""
    between: tuple[Polynomial, Polynomial] | None = None
    cast_of: tuple[int, Polynomial, int] | None = None
    """Floats copied from a buffer, from an offset on, after so many commands."""


COMPUTED = Contents()


@dataclass(eq=False)
class Storage:
    handle: Any
    """Kept alive, so that no other storage gets its identity."""
    number: int
    dtype: torch.dtype
    size: Polynomial
    contents: Contents
    buffers: dict[torch.dtype, int] = field(default_factory=dict)
    """One for each type under which a kernel sees the storage."""
    up_to_date: torch.dtype | None = None
    """The buffer, if any, that the commands so far leave with the storage's contents."""


@dataclass(frozen=True)
class Oversized:
    guards: tuple[Formula, ...]
    location: Location | None


def identity(tensor: torch.Tensor) -> int:
    return int(tensor.untyped_storage()._cdata)


class Memory:
    def __init__(self, branch: Branch, max_elements: int | None) -> None:
        self.buffers: list[Buffer] = []
        self.commands: list[Command] = []
        self.oversized: list[Oversized] = []
        self._branch = branch
        self._max_elements = max_elements
        self._storages: dict[int, Storage] = {}
        self._arguments: list[Storage] = []
        self._host_values: int | None = None
        self._unknowns = 0
        self._uncertain = False
        branch.unknown = self._unknown

    def _add(self, tensor: torch.Tensor, size: Polynomial, contents: Contents) -> Storage:
        storage = Storage(tensor.untyped_storage(), len(self._storages), tensor.dtype, size, contents)
        self._storages[identity(tensor)] = storage
        return storage

    def add_argument(self, tensor: torch.Tensor, declared: TensorInput, size: Polynomial) -> None:
        storage = self._add(tensor, size, Contents(copy_of=(len(self.buffers), polynomial(0))))
        storage.buffers[tensor.dtype], storage.up_to_date = len(self.buffers), tensor.dtype
        self._arguments.append(storage)
        self.buffers.append(Buffer(declared.name, declared.dtype, size.expr))

    def knows(self, tensor: torch.Tensor) -> bool:
        return identity(tensor) in self._storages

    def storage(self, tensor: torch.Tensor) -> Storage:
        if not self.knows(tensor):
            # Made while its module was imported, or cached by an earlier run.
            size = arithmetic.divide(term_of(tensor.untyped_storage().nbytes()), polynomial(tensor.element_size()))[0]
            if size.constant is None:
                give_up("the launcher keeps a tensor between calls, and its size depends on an earlier input")
            self._add(tensor, size, COMPUTED)
        return self._storages[identity(tensor)]

    def contents(self, tensor: torch.Tensor) -> Contents:
        storage = self.storage(tensor)
        return storage.contents if storage.dtype == tensor.dtype else COMPUTED

    def allocate(self, tensor: torch.Tensor, size: Polynomial, contents: Contents) -> None:
        size = arithmetic.settle(size)
        self._add(tensor, size, contents)
        branch = self._branch
        if self._max_elements is None or branch.implied(fits := at_most(size, self._max_elements)):
            return
        self.oversized.append(Oversized((*branch.guards, negate(fits)), here()))
        if not branch.possible(fits):
            branch.limits.append(fits)
            branch.oversized = True
            raise Stop
        branch.limit(fits)

    def write(self, tensor: torch.Tensor, contents: Contents = COMPUTED) -> None:
        """`contents` are those of the whole storage afterwards."""
        storage = self.storage(tensor)
        if storage.dtype != tensor.dtype or (self._uncertain and contents != storage.contents):
            contents = COMPUTED
        storage.contents, storage.up_to_date = contents, None

    def upload(self, tensor: torch.Tensor, values: torch.Tensor | None) -> None:
        """Gives a new tensor the values of one on the host, if they are known."""
        with _disable_current_modes():
            plain = values is not None and values.numel() == 1 and not values.is_complex()
            constant = values.item() + 0 if values is not None and plain else None
        self.write(tensor, Contents(constant=constant))

    @contextmanager
    def perhaps(self, uncertain: bool) -> Iterator[None]:
        """Writes within may or may not happen, as with an autotuner's hooks."""
        before, self._uncertain = self._uncertain, self._uncertain or uncertain
        try:
            yield
        finally:
            self._uncertain = before

    def address(self, tensor: torch.Tensor) -> Any:
        self._branch.note("The launcher reads `data_ptr()`; every storage is taken to be aligned as PyTorch aligns it.")
        return self._address(tensor)

    def _address(self, tensor: torch.Tensor) -> Any:
        return ((self.storage(tensor).number + 1) << ADDRESS_BITS) + tensor.storage_offset() * tensor.element_size()

    def _unknown(self, width: int) -> Polynomial:
        if self._host_values is None:
            self._host_values = len(self.buffers)
            self.buffers.append(Buffer(HOST_VALUES, "i64", expr.lit(_MAX_UNKNOWNS)))
            self.commands.append(Clobber(self._host_values, computed=True))
        if self._unknowns == _MAX_UNKNOWNS:
            give_up(f"the launcher reads more than {_MAX_UNKNOWNS} values back from the GPU")
        self._unknowns += 1
        return from_expr(expr.element(self._host_values, width, expr.lit(self._unknowns - 1)))

    def item(self, tensor: torch.Tensor) -> Any:
        """The first element, as `Tensor.item` returns it."""
        contents = self.contents(tensor)
        if tensor.dtype.is_floating_point or tensor.dtype.is_complex:
            return unknown_float()
        if contents.constant is not None:
            return bool(contents.constant) if tensor.dtype == torch.bool else contents.constant
        if contents.copy_of is not None:
            buffer, start = contents.copy_of
            offset = arithmetic.settle(start + term_of(tensor.storage_offset()))
            value = wrap(from_expr(element_value(buffer, self.buffers[buffer].dtype, offset.expr)))
            return value != 0 if tensor.dtype == torch.bool else value
        if tensor.dtype == torch.bool:
            return wrap(unknown_bool())
        if contents.between is not None:
            return wrap(unknown_between(*contents.between))
        width = 8 * tensor.element_size()
        value = wrap(self._unknown(width))
        return value if tensor.dtype.is_signed else value % 2**width

    def pointer(self, tensor: torch.Tensor, parameter: str) -> PointerArgument:
        storage = self.storage(tensor)
        if tensor.dtype not in DTYPE_NAMES:
            give_up(f"a tensor of {tensor.dtype} is passed to a kernel")
        if tensor.dtype not in storage.buffers:
            size = arithmetic.divide(storage.size * storage.dtype.itemsize, polynomial(tensor.element_size()))[0]
            self._add_buffer(tensor, parameter, DTYPE_NAMES[tensor.dtype], size)
        offset = arithmetic.settle(term_of(tensor.storage_offset()))
        return PointerArgument(storage.buffers[tensor.dtype], offset.expr)

    def _add_buffer(self, tensor: torch.Tensor, parameter: str, dtype: str, size: Polynomial) -> None:
        self.storage(tensor).buffers[tensor.dtype] = len(self.buffers)
        self.buffers.append(Buffer(self._name(tensor, parameter), dtype, size.expr))

    def _name(self, tensor: torch.Tensor, parameter: str) -> str:
        variables = next((frame.f_locals for frame in user_frames()), {})
        wanted = next((name for name, value in variables.items() if value is tensor), parameter)
        taken = {buffer.name for buffer in self.buffers} | {HOST_VALUES}
        return next(name for n in range(len(taken) + 1) if (name := f"{wanted}_{n + 1}" if n else wanted) not in taken)

    def _refresh(self, storage: Storage, dtype: torch.dtype) -> None:
        if storage.up_to_date == dtype:
            return
        buffer, contents = storage.buffers[dtype], storage.contents
        if contents.constant is not None and dtype == storage.dtype:
            self.commands.append(Fill(buffer, contents.constant))
        else:
            self.commands.append(Clobber(buffer, computed=not contents.uninitialised))
        storage.up_to_date = dtype

    def launch(self, launches: Launches, tensors: Sequence[torch.Tensor], written_widths: frozenset[int]) -> None:
        """`written_widths`: the kernel writes no integers of any other width."""
        types: dict[Storage, torch.dtype] = {}
        for tensor in tensors:
            if types.setdefault(self.storage(tensor), tensor.dtype) != tensor.dtype:
                give_up("one storage is passed to a kernel under two element types")
        for storage, dtype in types.items():
            self._refresh(storage, dtype)
            if integer_width(DTYPE_NAMES[dtype]) in (None, *written_widths):
                storage.contents = COMPUTED
        self.commands.append(launches)

    def finish(self) -> None:
        """Also lists PyTorch's writes to arguments that no later kernel sees."""
        for storage in self._arguments:
            self._refresh(storage, storage.dtype)

    def cast(self, source: torch.Tensor) -> Contents:
        """The contents of a copy of these floats that has their strides."""
        storage = self.storage(source)
        if storage.up_to_date != source.dtype:
            return COMPUTED
        return Contents(cast_of=(storage.buffers[source.dtype], term_of(source.storage_offset()), len(self.commands)))

    def returned(self, tensor: torch.Tensor) -> Returned:
        """Where the commands leave the elements of a tensor that the launcher returns."""
        storage = self._storages.get(identity(tensor))
        buffer, offset = None, term_of(tensor.storage_offset())
        if storage and storage.up_to_date == tensor.dtype:
            buffer = storage.buffers[tensor.dtype]
        elif storage and (cast := self.contents(tensor).cast_of) and cast[2] == len(self.commands):
            buffer, offset = cast[0], offset + cast[1]
        shape, strides = (
            tuple(arithmetic.settle(term_of(n)).expr for n in part) for part in (tensor.shape, tensor.stride())
        )
        return Returned(buffer, arithmetic.settle(offset).expr, shape, strides)
