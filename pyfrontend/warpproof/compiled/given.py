"""The shape and the contents that the user gives for a compiled launch, checked against the assumptions."""

import itertools
import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from warpproof.compiled.assumed import Assumed, TooLarge, buffers_in
from warpproof.errors import InputError, Location
from warpproof.inputs.files import read_text, suggestion
from warpproof.inputs.scope import Scope
from warpproof.inputs.suite import Entry
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import TensorInput


@dataclass(frozen=True)
class Given:
    inputs: tuple[int, ...]
    contents: Mapping[str, Mapping[int, int]]
    """For some arguments, the value at each offset of the storage that belongs to the tensor."""
    constrained: frozenset[str]
    """The other arguments of whose contents an assumption speaks."""
    ranges: Mapping[str, tuple[int, int]]
    """For some of those, the least and the greatest value that the assumptions allow."""
    warnings: tuple[str, ...]


def _inputs(at: Mapping[str, int], names: Sequence[str]) -> tuple[int, ...]:
    for name in at:
        if name not in names:
            hint = suggestion(name, names) or f"; the names are {', '.join(names) or 'none'}"
            raise InputError(f"--at: `{name}` is not a dimension or an integer argument{hint}")
    if missing := [name for name in names if name not in at]:
        example = ",".join(f"{name}={at.get(name, '...')}" for name in names)
        raise InputError(f"--ptx checks one shape, and no value is given for {', '.join(missing)}; add --at {example}")
    return tuple(at[name] for name in names)


def _document(entry: Entry) -> Mapping[str, Any]:
    if not isinstance(entry.contents, str):
        return entry.contents or {}
    path = entry.resolve(entry.contents)
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", Location(str(path), error.lineno, error.colno)) from None
    except RecursionError:
        raise InputError(f"{path}: the JSON is nested too deeply") from None
    if not isinstance(document, dict):
        raise InputError(f'{path}: expected the values of each tensor by name, such as {{"lens": [3, 17]}}')
    return document


def _flat(values: Any, shape: Sequence[int], where: str) -> list[Any]:
    """From nested lists, or from one list in row-major order."""
    values = values.tolist() if hasattr(values, "tolist") else values
    is_list = isinstance(values, list | tuple)
    if is_list and len(values) == math.prod(shape) and not any(isinstance(each, list | tuple) for each in values):
        return list(values)
    rows = [values]
    for size in shape:
        if not all(isinstance(row, list | tuple) and len(row) == size for row in rows):
            raise InputError(f"{where} must have the shape {list(shape)}, or be one list of {math.prod(shape)}")
        rows = [item for row in rows for item in row]
    return rows


def _cells(tensor: TensorInput, values: Any, inputs: Sequence[int]) -> dict[int, int]:
    where = f"--contents: `{tensor.name}`"
    if (width := integer_width(tensor.dtype)) is None:
        raise InputError(f"{where} holds floats; a proof covers all their values, and only integers can be given")
    allowed = range(-(2 ** (width - 1)), 2 ** (width - 1)) if tensor.dtype[0] == "i" else range(2**width)
    allowed = range(2) if tensor.dtype == "bool" else allowed
    shape, strides = ([expr.evaluate(e, inputs) for e in part] for part in (tensor.shape, tensor.strides))
    cells: dict[int, int] = {}
    for value, index in zip(_flat(values, shape, where), itertools.product(*map(range, shape)), strict=True):
        if not isinstance(value, int) or int(value) not in allowed:
            raise InputError(f"{where} has {value!r} at {list(index)}, which is no {tensor.dtype}")
        offset = sum(i * stride for i, stride in zip(index, strides, strict=True))
        if cells.setdefault(offset, int(value)) != value:
            raise InputError(f"{where} has two values for one element, since its strides make {list(index)} repeat it")
    return cells


def _check_shape(scope: Scope, inputs: Sequence[int]) -> None:
    names = scope.signature.inputs
    sentences = [(f"'{text}'", cond) for text, conds in scope.assumed.items() for cond in conds]
    for text, cond in [*((expr.show(cond, names), cond) for cond in scope.signature.ranges), *sentences]:
        is_plain = not any(part.head in ("Expr.element", "Expr.bound") for part in expr.walk(cond))
        if is_plain and not expr.evaluate(cond, inputs):
            at = ",".join(f"{name}={value}" for name, value in zip(names, inputs, strict=True))
            raise InputError(f"--at {at} breaks the assumption {text}")


def read_given(entry: Entry, scope: Scope) -> Given:
    inputs, tensors = _inputs(entry.at, scope.signature.inputs), scope.signature.tensors
    _check_shape(scope, inputs)
    names = [tensor.name for tensor in tensors]
    cells = {}
    for name, values in _document(entry).items():
        if name not in names:
            raise InputError(f"--contents: `{name}` is not a tensor argument{suggestion(name, names)}")
        cells[names.index(name)] = _cells(tensors[names.index(name)], values, inputs)
    assumed, warnings = Assumed(scope, inputs, cells), []
    for text, conds in scope.assumed.items():
        try:
            for cond in (cond for cond in conds if (used := buffers_in(cond)) and used <= cells.keys()):
                if culprits := assumed.breach(cond):
                    raise InputError(f"--contents breaks the assumption '{text}' with {', '.join(culprits)}")
        except TooLarge:
            warnings.append(f"--contents was not tested against '{text}', which has too many instances")
    if not assumed.is_possible():
        raise InputError("no contents satisfy the assumptions together with --at and --contents")
    constrained = {index for cond in scope.contract for index in buffers_in(cond)} - cells.keys()
    return Given(
        inputs=inputs,
        contents={names[index]: values for index, values in cells.items()},
        constrained=frozenset(names[index] for index in constrained),
        ranges={names[index]: ends for index in sorted(constrained) if (ends := assumed.range_of(index))},
        warnings=tuple(warnings),
    )
