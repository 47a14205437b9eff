"""`worker.py compile|interpret JOBS.json ANSWERS.json`. Triton decides on import whether it interprets."""

import importlib.util
import json
import os
import sys
from pathlib import Path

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


def tensor(dtype, values, shape=None, strides=None):
    import torch

    name = TORCH_TYPES.get(dtype) or {"i": "int", "u": "uint"}[dtype[0]] + dtype[1:]
    flat = torch.tensor(values, dtype=getattr(torch, name))
    return flat if shape is None else flat.as_strided(shape, strides)


def interpret(job):
    """Runs a kernel on a grid, or a launcher. Gives the tensor arguments, and then what the launcher returns."""
    arguments = [tensor(**a) if isinstance(a, dict) else a for a in job["arguments"]]
    if "grid" in job:
        load(job)[tuple(job["grid"])](*arguments)
        returned = ()
    else:
        returned = load(job)(**dict(zip(job["names"], arguments, strict=True)))
    tensors = [*arguments, *(returned if isinstance(returned, tuple | list) else [returned])]
    return [t.flatten().tolist() for t in tensors if hasattr(t, "flatten")]


if __name__ == "__main__":
    mode, jobs, answers = sys.argv[1:]
    os.environ["TRITON_INTERPRET"] = "1" if mode == "interpret" else "0"
    work = interpret if mode == "interpret" else compile_kernel
    Path(answers).write_text(json.dumps([work(job) for job in json.loads(Path(jobs).read_text())]))
