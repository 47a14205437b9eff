"""Runs two versions of each launcher under Triton's interpreter, and prints a line on whether their results agree."""

import json
import os
import runpy
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

os.environ["TRITON_INTERPRET"] = "1"

import torch
from torch.utils._pytree import tree_leaves
from triton.runtime.interpreter import InterpreterBuilder, TensorHandle
from warpproof.inputs.arguments import DTYPES, IntegerValue, TensorValue, read_arguments
from warpproof.spec import expr


def _with_boolean_mask(access: Any, position: int) -> Any:
    """The interpreter gives `mask & (pid == 0)` an integer type, and then refuses it as a mask."""

    def call(builder: Any, *args: Any) -> Any:
        mask = TensorHandle(args[position].data.astype(bool), args[position].dtype)
        return access(builder, *args[:position], mask, *args[position + 1 :])

    return call


def _arguments(entry: dict[str, Any], sample: dict[str, Any]) -> dict[str, Any]:
    """Every float is an `f32`, since the interpreter has no `bf16`."""
    signature = read_arguments(entry["args"])
    dims = [sample["dims"][name] for name in signature.inputs]
    torch.manual_seed(0)
    tensors = []
    for declared in signature.tensors:
        shape, strides = ([expr.evaluate(e, dims) for e in part] for part in (declared.shape, declared.strides))
        dtype = getattr(torch, DTYPES[declared.dtype])
        if declared.name in sample["tensors"]:
            values = torch.tensor(sample["tensors"][declared.name])
        else:
            values = torch.randn(shape) if dtype.is_floating_point else torch.randint(-(2**31), 2**31, shape)
        empty = torch.empty_strided(shape, strides, dtype=torch.float32 if dtype.is_floating_point else dtype)
        tensors.append(empty.copy_(values))
    return {
        name: tensors[v.index] if isinstance(v, TensorValue) else dims[v.index] if isinstance(v, IntegerValue) else v
        for name, v in signature.values.items()
    }


def _verdict(pair: dict[str, Any], folder: Path) -> str:
    entry, functions = pair["entry"], []
    for text in pair["texts"]:
        file = folder / f"version{len(os.listdir(folder))}.py"
        file.write_text(text)
        functions.append(runpy.run_path(str(file))[entry["target"].rpartition(":")[2]])
    for sample in pair["samples"]:
        results = []
        for function in functions:
            arguments = _arguments(entry, sample)
            leaves = tree_leaves([function(**arguments), arguments])
            results.append([leaf for leaf in leaves if isinstance(leaf, torch.Tensor)])
        for a, b in zip(*results, strict=True):
            if not torch.allclose(a, b, rtol=0, atol=0, equal_nan=True):
                return f"DIFFERENT at {sample['dims']}"
    return f"equal on {len(pair['samples'])} inputs" if pair["samples"] else "NOT COMPARED"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for method, place in (("create_masked_load", 1), ("create_masked_store", 2)):
        setattr(InterpreterBuilder, method, _with_boolean_mask(getattr(InterpreterBuilder, method), place))
    torch.use_deterministic_algorithms(True)  # Uninitialised floats become NaN.
    with tempfile.TemporaryDirectory() as scratch:
        for each in json.loads(Path(sys.argv[1]).read_text()):
            print(_verdict(each, Path(scratch)), flush=True)
