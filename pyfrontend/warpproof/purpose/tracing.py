"""Binds the reference to a launch, and traces it at the launch's shapes."""

import inspect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Any

import msgspec
import torch

from warpproof.errors import InputError, WarpproofError
from warpproof.inputs.arguments import DtypeValue, read_arguments
from warpproof.inputs.polynomial import polynomial
from warpproof.inputs.scope import Scope, read_scope
from warpproof.inputs.suite import Entry
from warpproof.ptx.lowered import Lowered
from warpproof.purpose.claim import Claim
from warpproof.purpose.derived import DerivedBinding, ambiguous
from warpproof.purpose.files import binding_file, reference_name
from warpproof.purpose.launch import LaunchFacts
from warpproof.purpose.stages import StagedContents, index_at, position_in
from warpproof.purpose.tensors import FLOAT_FORMATS, Binder, Destination, Returned, Tensor, Unbound, spelled
from warpproof.purpose.views import View
from warpproof.purpose.written import WrittenBinding
from warpproof.reference import indices, pointwise
from warpproof.reference.cases import attempt, call_reference, prepare
from warpproof.reference.elements import Element
from warpproof.reference.indices import Index
from warpproof.reference.loading import find_reference, until
from warpproof.reference.lowering import Lowering, operation_of
from warpproof.reference.rules import ELEMENTS
from warpproof.report.wording import listed
from warpproof.trace.branch import Branch, Stop, following
from warpproof.trace.explore import tree_of
from warpproof.trace.memory import DTYPE_NAMES, identity
from warpproof.trace.places import give_up
from warpproof.trace.run import tensors_in
from warpproof.trace.target import called_with_args

_ANY_SIZE = 2**62
_RESHAPING = {"view", "reshape", "flatten", "ravel", "numel"}
_TRANSPOSING = {"t", "T", "mT", "transpose", "permute", "swapaxes", "swapdims", "movedim"}
_SHAPELESS = {"dtype", "device", "is_cuda", "detach", "copy"}


class _Watching(Lowering):
    """Notes the operations that would give other numbers if the flat arguments had other shapes."""

    def __init__(self, contents: StagedContents) -> None:
        super().__init__(contents, frozenset())
        self.flat: dict[int, torch.Tensor] = {}
        self.shaped_by: list[str] = []

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        reads_flat = bool(self.flat) and any(id(each) in self.flat for each in tensors_in([args, kwargs]))
        name = getattr(func.__self__, "__name__", "") if getattr(func, "__name__", "") == "__get__" else None
        name = name or operation_of(func)[0]
        is_pointwise = name in _SHAPELESS or (name in ELEMENTS and ELEMENTS[name].__module__ == pointwise.__name__)
        if reads_flat and not is_pointwise and name not in _RESHAPING:
            self.shaped_by.append(name)
        result = super().__torch_function__(func, types, args, kwargs)
        if reads_flat and name not in _RESHAPING:
            self.flat |= {id(each): each for each in tensors_in(result)}
        return result


def _source(value: Any) -> Any:
    """In the language of `--arg`."""
    if isinstance(value, Tensor):
        return spelled(value.dtype, value.shape)
    if isinstance(value, list | tuple):
        return type(value)(map(_source, value))
    return f"torch.{value.name}" if isinstance(value, DtypeValue) else repr(value) if isinstance(value, str) else value


def _names(result: Any, count: int) -> list[str | None]:
    named = result._asdict() if hasattr(result, "_asdict") else result if isinstance(result, Mapping) else {}
    names: list[str | None] = [str(key) for key, value in named.items() if isinstance(value, torch.Tensor)]
    return names if len(names) == count else [None] * count


def _binding(inputs: Mapping[str, Tensor], outputs: Sequence[Destination], lowered: Lowered) -> str:
    def place(tensor: Tensor, name: str = "") -> str:
        start = f" from byte {tensor.view.offset}" * bool(tensor.view.offset)
        is_dense = tensor.view.merged() == View.dense(tensor.shape, tensor.size, tensor.view.offset).merged()
        strides = "" if is_dense else f" with strides of {[stride for _, stride in tensor.view.axes]} bytes"
        holder = lowered.objects[tensor.allocation].name
        return spelled(tensor.dtype, tensor.shape) + f" in `{holder}`" * (holder != name) + start + strides

    bound = [f"`{name}` is {place(tensor, name)}" for name, tensor in inputs.items()]
    return listed([*bound, *(f"output {each.result} is {place(each.tensor)}" for each in outputs)])


def _caveats(
    inputs: Mapping[str, Tensor], outputs: Sequence[Destination], results: Sequence[Returned]
) -> Iterator[str]:
    if gapped := [f"`{name}`" for name, tensor in inputs.items() if tensor.span > tensor.view.count]:
        yield f"The gaps between the elements of {listed(gapped)} hold finite numbers too."
    for number, result in enumerate(results):
        compared = sum(each.taken.count for each in outputs if each.result == number)
        if compared < (count := math.prod(result.shape)):
            yield f"The binding compares only {compared} of the {count} elements of output {number}."


class _Tracer:
    def __init__(self, call: Entry, binder: Binder, launch: LaunchFacts) -> None:
        self._call, self._binder, self._launch = call, binder, launch
        self._inputs = {name: value for name, value in binder.arguments.items() if isinstance(value, Tensor)}
        tables = map(launch.table, self._inputs.values())
        self._tables = {buffer: table for buffer, table in enumerate(tables) if table is not None}
        self._contents = StagedContents(list(self._inputs.values()), self._tables)
        self._lowering = _Watching(self._contents)
        self._changed: list[str] = []
        self._dropped: list[str] = []
        """Those of the changed arguments that the reference does not return."""

    def _guess(self) -> str:
        flat = [name for name in self._inputs if name in self._binder.flat]
        taken = listed(f"`{name}` as {_source(self._inputs[name])}" for name in flat)
        return (
            f"the launch gives no shapes, and the reference got {taken}; give each with --arg '{flat[0]}=TYPE[SHAPE]'"
        )

    def _about_integers(self, failure: WarpproofError) -> str:
        inputs = enumerate(self._inputs.items())
        unknown = [f"`{name}`" for at, (name, x) in inputs if x.dtype not in FLOAT_FORMATS and at not in self._tables]
        is_relevant = unknown and "integer" in failure.message
        return f"; without `contents` in input.json, that goes for {listed(unknown)} too" if is_relevant else ""

    def _results(
        self, function: Callable[..., Any], scope: Scope, branch: Branch
    ) -> list[tuple[Returned, torch.Tensor]]:
        def watched(**arguments: Any) -> Any:
            self._lowering.flat = {id(arguments[name]): arguments[name] for name in self._binder.flat}
            return function(**arguments)

        result, arguments = call_reference(watched, scope, branch, self._contents, self._lowering)
        if branch.guards:
            give_up("it branches on the contents of a tensor")
        outputs = tensors_in(result)
        named = list(zip(_names(result, len(outputs)), outputs, strict=True))
        changed = [
            (name, x) for name, x in zip(self._inputs, arguments, strict=True) if not self._contents.is_initial(x)
        ]
        self._changed = [name for name, _ in changed]
        kept = {identity(x) for x in outputs}
        self._dropped = [name for name, x in changed if named and identity(x) not in kept and name not in dict(named)]
        for _, tensor in named or changed:
            if tensor.dtype not in DTYPE_NAMES or not all(type(size) is int and size for size in tensor.shape):
                give_up("it returns a tensor that is empty or complex, or whose shape depends on data")
        return [(Returned(name, DTYPE_NAMES[x.dtype], tuple(x.shape)), x) for name, x in named or changed]

    def _element(self, destination: Destination, tensor: torch.Tensor) -> tuple[Index, Element]:
        index = own = indices.variables([polynomial(extent) for extent in destination.taken.shape])
        if destination.taken != View.dense(tensor.shape):
            own = index_at(tensor.shape, position_in(destination.taken, index))
        element = self._contents.at(tensor, own)
        if element.op == "undefined":
            raise Unbound("reference_mismatch", f"the reference leaves output {destination.result} uninitialised")
        return index, element

    def _claim(self, results: list[tuple[Returned, torch.Tensor]]) -> Claim:
        if not results:
            raise Unbound("reference_mismatch", "the reference returns no tensor and changes no argument")
        if _TRANSPOSING.intersection(self._lowering.shaped_by):
            raise ambiguous("the reference transposes a tensor that has one axis")
        if self._dropped and isinstance(self._binder, DerivedBinding):
            raise ambiguous(
                f"the reference changes `{self._dropped[0]}` and returns something else; return both, in a dictionary "
                "from the names of the buffers, or change a clone"
            )
        returned = [each for each, _ in results]
        destinations = self._binder.destinations(returned)
        stages, formulas = self._contents.formulas([self._element(d, results[d.result][1]) for d in destinations])
        compared = {each.tensor.allocation for each in destinations}
        changes = [
            f"The reference also changes `{name}`, which is not compared."
            for name in self._changed
            if name in self._dropped or self._inputs[name].allocation not in compared
        ]
        guess = self._guess() if self._binder.flat else None
        return Claim(
            call=self._call,
            inputs=self._inputs,
            tables=self._tables,
            stages=stages,
            outputs=list(zip(destinations, formulas, strict=True)),
            binding=_binding(self._inputs, destinations, self._launch.lowered),
            caveats=[*_caveats(self._inputs, destinations, returned), *changes],
            doubts=self._binder.doubts + ([guess] if guess and self._lowering.shaped_by else []),
            guess=guess,
        )

    def trace(self, function: Callable[..., Any], deadline: float) -> Claim:
        scope = read_scope(read_arguments(self._call.args), (), _ANY_SIZE)
        branch = Branch(tree_of(scope, (), deadline), ())
        results = attempt(branch, lambda: self._results(function, scope, branch))
        try:
            if branch.failure is None:
                with suppress(Stop), following(branch):
                    return self._claim(results or [])
            assert branch.failure
            raise _untraceable(branch.failure, self._about_integers(branch.failure))
        except Unbound as error:
            if not self._lowering.shaped_by:
                raise
            raise Unbound("reference_binding_needed", f"{error.message}; {self._guess()}", error.location) from None


def _untraceable(error: WarpproofError, advice: str = "") -> Unbound:
    return Unbound("reference_unsupported", f"the reference cannot be traced: {error.message}{advice}", error.location)


def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function).parameters
    except (TypeError, ValueError):
        raise ambiguous("the reference has no named parameters; wrap it in a function of your own") from None


def _trace(entry: Entry, launch: LaunchFacts, deadline: float, stack: ExitStack) -> Claim:
    name, file = reference_name(entry), binding_file(entry)
    if (source := name.rpartition(":")[0]).endswith(".py") and not entry.resolve(source).is_file():
        raise Unbound("reference_missing", f"cannot read {entry.resolve(source)}: there is no such file")
    call = Entry(name=entry.name, target=name, reference=name, root=entry.root, max_elements=_ANY_SIZE)
    binder: Binder | None = WrittenBinding(file, launch) if file else None
    prepare(stack)
    nothing = read_scope(read_arguments({}), (), _ANY_SIZE)
    function = find_reference(call, tree_of(nothing, (), deadline), stack)
    binder = binder or DerivedBinding(_parameters(function), entry.args, launch)
    call = msgspec.structs.replace(call, args={name: _source(value) for name, value in binder.arguments.items()})
    try:
        function = called_with_args(function, call)
    except InputError as error:
        raise Unbound("invalid_reference_binding", f"{file}: $.reference.arguments: {error.message}") from None
    return _Tracer(call, binder, launch).trace(function, deadline)


def trace_claim(entry: Entry, lowered: Lowered, deadline: float) -> Claim:
    """Raises `Unbound`."""
    try:
        with ExitStack() as stack, until(deadline):
            return _trace(entry, LaunchFacts(lowered), deadline, stack)
    except TimeoutError:
        raise Unbound("timeout", "time ran out while tracing the reference") from None
    except Unbound:
        raise
    except WarpproofError as error:
        raise _untraceable(error) from None
