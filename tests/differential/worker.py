"""`worker.py compile|interpret|launch JOBS ANSWERS`. Triton decides on import whether it interprets."""

import importlib.util
import json
import os
import sys
from pathlib import Path
from unittest.mock import patch

TORCH_TYPES = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64", "bool": "bool"}
TRITON_TYPES = {"f16": "fp16", "f32": "fp32", "f64": "fp64", "bool": "i1"}


def load(job):
    spec = importlib.util.spec_from_file_location(Path(job["file"]).stem, job["file"])
    if spec.name not in sys.modules:
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])
    return getattr(sys.modules[spec.name], job["function"])


def compile_kernel(job):
    from triton._C.libtriton import ir
    from triton.backends.compiler import GPUTarget
    from triton.compiler import ASTSource, make_backend

    kernel = load(job)
    types = [f"*{TRITON_TYPES.get(a['dtype'], a['dtype'])}" if isinstance(a, dict) else "i32" for a in job["arguments"]]
    # For this architecture, descriptors stay in the IR.
    target = GPUTarget("cuda", 90, 32)
    backend = make_backend(target)
    options = backend.parse_options({"debug": False, "sanitize_overflow": False})
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    source = ASTSource(kernel, dict(zip(kernel.arg_names, types, strict=True)))
    codegen = backend.get_codegen_implementation(options)
    module = source.make_ir(target, options, codegen, backend.get_module_map(), context)
    module = backend.make_ttir(module, {}, options, target.arch)
    custom = module.str()
    module.set_attr("generic", ir.builder(context).get_int32_attr(1))
    return {"custom": custom, "generic": module.str()}


def torch_type(dtype):
    import torch

    return getattr(torch, TORCH_TYPES.get(dtype) or {"i": "int", "u": "uint"}[dtype[0]] + dtype[1:])


def interpret_kernel(job):
    """The tensor arguments after the launch."""
    import torch

    arguments = [
        torch.tensor(a["values"], dtype=torch_type(a["dtype"])) if isinstance(a, dict) else a for a in job["arguments"]
    ]
    load(job)[tuple(job["grid"])](*arguments)
    return [argument.tolist() for argument in arguments if torch.is_tensor(argument)]


def interpret_launcher(job):
    """For each launch, the storage of each tensor parameter before and after it."""
    import torch
    from triton.runtime.autotuner import Autotuner
    from triton.runtime.interpreter import InterpretedFunction

    launches = []
    run = InterpretedFunction.run

    def storages(named):
        tensors = {name: value for name, value in named.items() if torch.is_tensor(value)}
        return {name: t.new_empty(0).set_(t.untyped_storage()).tolist() for name, t in tensors.items()}

    def recording(function, *args, **kwargs):
        named = dict(zip(function.arg_names, args, strict=False)) | kwargs
        before = storages(named)
        run(function, *args, **kwargs)
        launches.append({"before": before, "after": storages(named)})

    def first_config(tuner, *args, **kwargs):
        tuner.fn.run(*args, **kwargs, **tuner.configs[0].all_kwargs())

    def random_tensor(dtype, shape):
        is_float = torch_type(dtype).is_floating_point
        return (torch.randn(shape) if is_float else torch.randint(-100, 100, shape)).to(torch_type(dtype))

    torch.manual_seed(0)
    arguments = job["constants"] | {name: random_tensor(*tensor) for name, tensor in job["tensors"].items()}
    for name, values in job["contents"].items():
        arguments[name].copy_(torch.tensor(values))
    with patch.object(InterpretedFunction, "run", recording), patch.object(Autotuner, "run", first_config):
        load(job)(**arguments)
    return launches


if __name__ == "__main__":
    mode, jobs, answers = sys.argv[1:]
    os.environ["TRITON_INTERPRET"] = "0" if mode == "compile" else "1"
    work = {"compile": compile_kernel, "interpret": interpret_kernel, "launch": interpret_launcher}[mode]
    Path(answers).write_text(json.dumps([work(job) for job in json.loads(Path(jobs).read_text())]))
