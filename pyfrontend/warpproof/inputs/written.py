"""A TTIR file with a written contract, as a launcher of one launch. It needs neither PyTorch nor Triton."""

import ast
from pathlib import Path as FilePath
from typing import Annotated, Any

import msgspec

from warpproof.errors import InputError
from warpproof.inputs.arguments import DTYPES, Signature, TensorValue
from warpproof.inputs.expressions import Reader, parse
from warpproof.inputs.files import read_text, read_toml, reject_unknown_keys, suggestion
from warpproof.inputs.scope import Scope, read_scope
from warpproof.inputs.solver import Solver
from warpproof.inputs.suite import DEFAULT_MAX_ELEMENTS, Entry
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.kernel import Kernel, Parameter
from warpproof.spec.launcher import (
    GRID_LIMITS,
    Argument,
    Buffer,
    FloatArgument,
    IntArgument,
    Launch,
    Launcher,
    Launches,
    Path,
    PointerArgument,
    Rejection,
)
from warpproof.ttir import lower_text

VERSION = 1
_FLOAT8 = {"f8e4m3": "f8E4M3FN", "f8e5m2": "f8E5M2"}


class _Contract(msgspec.Struct, frozen=True, kw_only=True):
    version: int
    args: dict[str, str | int | float | bool] | list[str | int | float | bool] = {}
    grid: Annotated[list[str | int], msgspec.Meta(min_length=1, max_length=3)]
    assume: tuple[str, ...] = ()
    max_elements: Annotated[int, msgspec.Meta(ge=1)] = DEFAULT_MAX_ELEMENTS


def _read_contract(path: FilePath) -> _Contract:
    table = read_toml(path)
    if table.get("version") != VERSION:
        found = f"version {table['version']!r} is not known" if "version" in table else "there is no `version`"
        raise InputError(f"{path}: {found}; a contract starts with `version = {VERSION}`")
    reject_unknown_keys(table, _Contract.__struct_fields__, str(path))
    try:
        return msgspec.convert(table, _Contract)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {str(error).replace('`$.', '`')}") from None


def _in_order(contract: _Contract, kernel: Kernel, where: str) -> list[Any]:
    """The value given for each parameter."""
    names = [parameter.name for parameter in kernel.parameters]
    given = contract.args if isinstance(contract.args, dict) else {str(i): v for i, v in enumerate(contract.args)}
    positions = {str(i): i for i in range(len(names))} | {n: i for i, n in enumerate(names) if names.count(n) == 1}
    values: dict[int, Any] = {}
    for key, value in given.items():
        if key not in positions:
            hint = suggestion(key, names) or f"; its parameters are {', '.join(names) or 'none'}"
            raise InputError(f"{where}: {kernel.name} has no parameter `{key}`{hint}")
        if positions[key] in values:
            raise InputError(f"{where}: `{names[positions[key]]}` is given twice")
        values[positions[key]] = value
    if missing := [f"`{name}`" for position, name in enumerate(names) if position not in values]:
        raise InputError(f"{where}: no argument is given for {', '.join(missing)}")
    return [values[position] for position in range(len(names))]


def _is_element_type(dtype: str, parameter: Parameter) -> bool:
    """MLIR's integers have no sign."""
    width = integer_width(dtype)
    if width is None:
        return _FLOAT8.get(dtype, dtype) == parameter.dtype
    return parameter.dtype == f"i{width}" or (dtype, parameter.dtype) == ("bool", "i1")


def _declare(signature: Signature, parameter: Parameter, value: Any, where: str) -> Argument | None:
    """The argument, if it brings a tensor or a symbolic integer of its own."""
    if not isinstance(value, str):
        return None
    if parameter.kind == "int" and value.strip() in ("i32", "i64"):
        if value.strip() != parameter.dtype:
            raise InputError(f"{where} = '{value}': the parameter is an {parameter.dtype}")
        width = int(parameter.dtype[1:])
        return IntArgument(width, expr.input_(signature.integer(parameter.name, width).index))
    if parameter.kind != "pointer" or "[" not in value:
        return None
    tensor = signature.read(parameter.name, value, where)
    if not isinstance(tensor, TensorValue):
        raise InputError(f"{where} = '{value}': expected a tensor such as {parameter.dtype}[N]")
    if not _is_element_type(signature.tensors[tensor.index].dtype, parameter):
        raise InputError(f"{where} = '{value}': the parameter points to {parameter.dtype}")
    return PointerArgument(tensor.index, expr.lit(0))


def _reader(scope: Scope, where: str) -> Reader:
    inputs = scope.signature.inputs

    def name(word: str) -> Expr:
        if word not in inputs:
            reader.fail(f"`{word}` is not a dimension or a symbolic integer{suggestion(word, inputs)}")
        return expr.input_(inputs.index(word))

    reader = Reader(where, scope.facts(limited=False), name)
    return reader


def _integer(scope: Scope, value: Any, where: str) -> Expr:
    where = f"{where} = '{value}'"
    return _reader(scope, where).integer(parse(str(value), where))


def _alias(scope: Scope, parameter: Parameter, value: Any, where: str) -> PointerArgument:
    """`x` or `x + OFFSET`: a pointer into the storage of another parameter."""
    reader = _reader(scope, f"{where} = '{value}'")
    base, plus, offset = str(value).partition("+")
    names = [tensor.name for tensor in scope.signature.tensors]
    if base.strip() not in names:
        reader.fail(
            "expected a tensor such as f32[N], or `NAME + OFFSET` for a pointer into another parameter's tensor"
        )
    buffer = names.index(base.strip())
    if not _is_element_type(scope.signature.tensors[buffer].dtype, parameter):
        reader.fail(f"the parameter points to {parameter.dtype}")
    return PointerArgument(buffer, reader.integer(parse(offset, reader.where) if plus else ast.Constant(0)))


def _derive(scope: Scope, parameter: Parameter, value: Any, where: str) -> Argument:
    if parameter.kind == "pointer":
        return _alias(scope, parameter, value, where)
    if parameter.kind == "int":
        return IntArgument(int(parameter.dtype[1:]), _integer(scope, value, where))
    if isinstance(value, str) and (value not in DTYPES or not _is_element_type(value, parameter)):
        raise InputError(f"{where} = '{value}': expected a number, or '{parameter.dtype}' for any value")
    return FloatArgument(parameter.dtype, None if isinstance(value, str) else float(value))


def _fits(argument: IntArgument) -> list[Cond]:
    half = 2 ** (argument.width - 1)
    low, high = (0, 1) if argument.width == 1 else (-half, half - 1)
    return [expr.le(expr.lit(low), argument.value), expr.le(argument.value, expr.lit(high))]


def launcher_from_contract(entry: Entry) -> Launcher:
    assert entry.contract is not None
    path, source = entry.resolve(entry.contract), entry.resolve(entry.target)
    contract = _read_contract(path)
    kernel = lower_text(read_text(source), str(source))
    values = _in_order(contract, kernel, str(path))
    given = [(p, value, f"{path}: argument {p.name}") for p, value in zip(kernel.parameters, values, strict=True)]

    signature = Signature()
    declared = [_declare(signature, *triple) for triple in given]
    signature.values.update({p.name: value for p, value, _ in given if p.kind == "int" and isinstance(value, int)})
    max_elements = contract.max_elements if entry.max_elements == DEFAULT_MAX_ELEMENTS else entry.max_elements
    scope = read_scope(signature, contract.assume + entry.assume, max_elements)
    arguments = tuple(own or _derive(scope, *triple) for own, triple in zip(declared, given, strict=True))
    x, y, z = (_integer(scope, size, f"{path}: grid") for size in [*contract.grid, 1, 1][:3])

    solver, inputs = Solver(scope.contract + scope.limits), signature.inputs
    guards: list[Cond] = []
    rejections = []
    for (parameter, value, where), argument in zip(given, arguments, strict=True):
        for fits in _fits(argument) if isinstance(argument, IntArgument) else ():
            if not solver.possible([*guards, fits]):
                raise InputError(f"{where} = '{value}': it never fits in an {parameter.dtype}")
            if solver.possible([*guards, expr.not_(fits)]):
                why = f"the parameter `{parameter.name}` is an {parameter.dtype}"
                reason = f"Inputs with {expr.show(expr.not_(fits), inputs)} are outside the scope: {why}."
                rejections.append(Rejection((expr.not_(fits),), reason))
                guards.append(fits)
    assumptions = [f"The contract in {path} is how the kernel is launched."] + [
        f"CUDA refuses a launch whose grid has {axis} = {expr.show(size, inputs)} above {limit}."
        for axis, size, limit in zip("xyz", (x, y, z), GRID_LIMITS, strict=True)
        if solver.possible([expr.lt(expr.lit(limit), size)])
    ]
    buffers = tuple(Buffer(tensor.name, tensor.dtype, tensor.size) for tensor in signature.tensors)
    launch = Launches((Launch(kernel, (x, y, z), arguments),))
    return Launcher(
        inputs=tuple(inputs),
        tensors=tuple(signature.tensors),
        contract=scope.contract,
        limits=scope.limits,
        paths=(Path(tuple(guards), (), buffers, (launch,)),),
        rejections=tuple(rejections),
        assumptions=tuple(assumptions),
    )
