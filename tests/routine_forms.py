"""Compiles each maths routine in each way. As a script, prints `ROUTINES` of purpose/routines.py."""

import json
import tempfile
from pathlib import Path

import triton
import triton.language as tl
from cuda_toolkit import nvcc
from ptx_snippets import launch
from triton.backends.compiler import GPUTarget
from triton.language.extra.cuda import libdevice
from warpproof.ptx.load import lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input
from warpproof.purpose.routines import digest_of_kernel

FUNCTIONS = {name: name for name in ("tanh", "erf", "log", "log1p", "expm1", "atan")} | {"lg2": "log2"}
"""From the name in `Opcode.operations` to that in C."""
# nvcc has two back ends, and the newer is for Blackwell.
FLAGS = [(f"-arch=compute_{arch}", f"-ftz={ftz}") for arch in (80, 100) for ftz in ("false", "true")]
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True}


@triton.jit
def apply(x, function: tl.constexpr):
    tl.store(x + 1, function(tl.load(x)))


def by_triton(function):
    signature, constants = {"x": "*fp32", "function": "constexpr"}, {"function": getattr(libdevice, function)}
    source = triton.compiler.ASTSource(apply, signature, constants)
    return triton.compile(source, GPUTarget("cuda", 90, 32), OPTIONS).asm["ptx"]


def lowered(text, entry):
    given = read_input(json.dumps(launch(entry=entry, launch={"grid_dim": [1, 1, 1]})), "input.json")
    return lower_launch(parse(text, "k.ptx"), given, None)


def steps_of(text, entry):
    return lowered(text, entry).steps


def forms(folder):
    source, output = folder / "routines.cu", folder / "routines.ptx"
    kernel = 'extern "C" __global__ void of_{0}(float *x) {{ x[1] = {0}f(x[0]); }}\n'
    source.write_text("".join(map(kernel.format, FUNCTIONS.values())))
    for flags in FLAGS:
        nvcc("-ptx", *flags, source, "-o", output)
        for name, function in FUNCTIONS.items():
            yield digest_of_kernel(steps_of(output.read_text(), f"of_{function}")), name
    for name, function in FUNCTIONS.items():
        yield digest_of_kernel(steps_of(by_triton(function), "apply")), name


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(dict(sorted(forms(Path(scratch)), key=lambda form: form[::-1])), indent=4))
