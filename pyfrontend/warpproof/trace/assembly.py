"""From one call of a kernel to its PTX, as Triton's runtime would compile it. ptxas is not run."""

import re
from dataclasses import dataclass
from typing import Any

import torch
import triton
from triton._C.libtriton import ir
from triton.compiler.errors import CompilationError

from warpproof.errors import Unsupported
from warpproof.trace import shadows
from warpproof.trace.branch import current
from warpproof.trace.compiler import Refused, refusal_of
from warpproof.trace.gpus import Gpu
from warpproof.trace.launches import plain
from warpproof.trace.specialise import constants_key
from warpproof.trace.versions import definition_of, exact_columns

_TENSOR_MEMORY_COLUMNS = 512
_SCATTERS = re.compile(r"local_scatter|inline_asm.*(\b|\\..)st(matrix)?\.")
_SHOWN_OPTIONS = ("num_warps", "num_stages", "num_ctas")


@dataclass(frozen=True)
class Assembly:
    ptx: str
    metadata: dict[str, Any]
    signature: dict[str, Any]
    constants: dict[str, int | float | bool | str]
    scatters: bool
    """The kernel's author chooses addresses in shared memory, which are otherwise those of Triton's layouts."""


def _lower(source: Any, backend: Any, options: Any) -> tuple[str, dict[str, Any]]:
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    metadata = {"target": backend.target, **vars(options)}
    stages: dict[str, Any] = {}
    backend.add_stages(stages, options, source.language)
    hooks = backend.get_codegen_implementation(options)
    with exact_columns():
        module = source.make_ir(backend.target, options, hooks, backend.get_module_map(), context)
    for name, stage in stages.items():
        module = stage(module, metadata)
        if name == "ttgir":
            metadata["scatters"] = bool(_SCATTERS.search(module.str()))
        if name == "ptx":
            break
    return module, metadata


class Assembler:
    """Compiles each specialisation once for all the runs of a launcher."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._results: dict[Any, tuple[Any, Assembly | Refused]] = {}

    def _compile(self, function: Any, source: Any, backend: Any, options: Any) -> Assembly | Refused:
        if options.ir_override or options.instrumentation_mode:
            raise Unsupported("a kernel with `ir_override` or with instrumentation", definition_of(function))
        current().check_time()
        try:
            with shadows.lifted(), torch._C.DisableTorchFunction(), triton.knobs.compilation.scope():
                triton.knobs.compilation.disable_line_info = False
                ptx, metadata = _lower(source, backend, options)
        except (CompilationError, RuntimeError) as error:
            return refusal_of(function, error)
        needs = [
            (metadata["shared"], self._gpu.shared_bytes, "bytes of shared memory"),
            (metadata["tmem_size"] or 0, _TENSOR_MEMORY_COLUMNS, "columns of tensor memory"),
            (32 * metadata["num_warps"], self._gpu.properties.max_threads_per_block, "threads"),
        ]
        for needed, most, what in needs:
            if needed > most:  # The autotuner drops such a configuration, as it does for a failed assertion.
                message = f"it needs {needed} {what}, and a block of the {self._gpu.model} has {most}"
                return Refused(message, definition_of(function), is_assertion=True, is_unconditional=False)
        declared = [each for each in function.params if each.is_constexpr and (each.num,) in source.constants]
        constants = {each.name: plain(source.constants[each.num,]) for each in declared}
        constants |= {name: getattr(options, name) for name in _SHOWN_OPTIONS}
        return Assembly(ptx, metadata, source.signature, constants, metadata["scatters"])

    def assemble(self, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Assembly, dict[str, Any]]:
        """Also returns the arguments by name. Raises `Refused` and `Unsupported`."""
        kwargs = kwargs | {"debug": kwargs.get("debug", function.debug) or triton.knobs.runtime.debug}
        *_, backend, binder = function.create_binder()
        bound, specialisation, given = binder(*args, **kwargs)
        options, signature, constants, attributes = function._pack_args(backend, kwargs, bound, specialisation, given)
        key = id(function), repr(signature), repr(attributes), repr(options), constants_key(constants)
        if key not in self._results:
            source = function.ASTSource(function, signature, constants, attributes)
            # The objects whose ids are in the key are kept alive.
            self._results[key] = (function, constants), self._compile(function, source, backend, options)
        result = self._results[key][1]
        if isinstance(result, Refused):
            raise result.with_traceback(None)
        return result, bound
