"""Runs a refuted library entry under Triton's own interpreter, at its counterexample, and prints what goes wrong.

It shares nothing with warpproof's semantics or tracer, so it is a second opinion on `make bench-libraries`.
"""

import argparse
import importlib
import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

os.environ["TRITON_INTERPRET"] = "1"

import numpy as np
import torch
import triton
from triton.runtime import autotuner, interpreter
from warpproof.inputs.arguments import DTYPES, TensorValue, read_arguments
from warpproof.inputs.suite import load_suite
from warpproof.spec.expr import evaluate

ROOT = Path(__file__).resolve().parents[1]
MANIFESTS = ROOT / "corpus/libraries"
MULTIPROCESSORS = 108


class Watcher:
    """Sees every access of the launches of one kernel."""

    def __init__(self, kernel: str) -> None:
        self.kernel = kernel
        self.storages: list[tuple[str, int, int]] = []
        self.touched: dict[int, tuple[tuple[int, ...], bytes | None]] = {}
        self.seen: dict[str, int] = {}

    def begin(self, name: str, arguments: dict[str, Any]) -> None:
        tensors = {key: value for key, value in arguments.items() if isinstance(value, torch.Tensor)}
        spans = [(key, t.untyped_storage().data_ptr(), t.untyped_storage().nbytes()) for key, t in tensors.items()]
        self.storages, self.touched = spans if name == self.kernel else [], {}

    def note(self, text: str) -> None:
        self.seen[text] = self.seen.get(text, 0) + 1

    def access(self, pointers: Any, mask: Any, values: Any = None) -> Any:
        """The mask without the lanes that would leave every storage."""
        if not self.storages:
            return mask
        program = tuple(interpreter.interpreter_builder.grid_idx)
        allowed = np.broadcast_to(mask.data, pointers.data.shape).copy()
        stored = None if values is None else np.broadcast_to(values.data, allowed.shape)
        for lane in zip(*np.nonzero(allowed), strict=True):
            address, value = int(pointers.data[lane]), None if stored is None else stored[lane].tobytes()
            name = next((name for name, start, size in self.storages if start <= address < start + size), None)
            if name is None:
                allowed[lane] = False
                self.note(f"{'load' if value is None else 'store'} outside every tensor")
                continue
            other, earlier = self.touched.get(address, (program, None))
            if other != program and (value is None) != (earlier is None):
                self.note(f"`{name}` is written by one program and read by another")
            elif other != program and value is not None:
                self.note(f"`{name}` gets {'equal' if value == earlier else 'different'} values from two programs")
            if value is not None or address not in self.touched:
                self.touched[address] = program, value
        return interpreter.TensorHandle(allowed, mask.dtype)


def install(watcher: Watcher, constants: dict[str, Any]) -> None:
    builder, executor = interpreter.InterpreterBuilder, interpreter.GridExecutor
    load, store, call = builder.create_masked_load, builder.create_masked_store, executor.__call__

    def launch(self: Any, *args: Any, **kwargs: Any) -> Any:
        watcher.begin(self.fn.__name__, dict(zip(self.arg_names, args, strict=False)) | kwargs)
        return call(self, *args, **kwargs)

    def run_config(self: Any, *args: Any, **kwargs: Any) -> Any:
        config = max(self.configs, key=lambda each: sum(constants.get(k) == v for k, v in each.kwargs.items()))
        return self.fn.run(*args, **kwargs, **config.all_kwargs())

    builder.create_masked_load = lambda self, p, m, *rest: load(self, p, watcher.access(p, m), *rest)
    builder.create_masked_store = lambda self, p, v, m, *rest: store(self, p, v, watcher.access(p, m, v), *rest)
    executor.__call__, autotuner.Autotuner.run = launch, run_config
    properties = {"multiprocessor_count": MULTIPROCESSORS, "max_shared_mem": 166912}
    triton.runtime.driver.set_active(SimpleNamespace(utils=SimpleNamespace(get_device_properties=lambda _: properties)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entry")
    parser.add_argument("--results", type=Path, default=ROOT / "build/bench-libraries.json")
    parser.add_argument("--finding", type=int, default=0, help="which of the entry's findings")
    flags = parser.parse_args()
    (entry,) = [e for manifest in MANIFESTS.glob("*.toml") for e in load_suite(manifest) if e.name == flags.entry]
    (result,) = [each for each in json.loads(flags.results.read_text())["results"] if each["name"] == flags.entry]
    example = result["findings"][flags.finding]["counterexample"]
    watcher = Watcher(example["kernel"])
    install(watcher, example["constants"])

    signature = read_arguments(entry.args)
    sizes = [example["dims"][name] for name in signature.inputs]
    arguments = {name: value for name, value in signature.values.items() if not isinstance(value, TensorValue)}
    arguments |= {name: value for name, value in example["dims"].items() if name in arguments}
    torch.manual_seed(0)
    for tensor in signature.tensors:
        # The interpreter has no arithmetic on bf16.
        dtype = getattr(torch, DTYPES["f32" if tensor.dtype == "bf16" else tensor.dtype])
        contents = example["tensors"].get(tensor.name)
        random = torch.rand([evaluate(size, sizes) for size in tensor.shape])
        arguments[tensor.name] = (random if contents is None else torch.tensor(contents)).to(dtype)
    sys.path.insert(0, str(MANIFESTS))
    module, _, function = entry.target.rpartition(":")
    getattr(importlib.import_module(module.removesuffix(".py")), function)(**arguments)
    for text, lanes in watcher.seen.items():
        print(f"{example['kernel']}: {text} ({lanes} lanes)")
    return 0 if watcher.seen else 1


if __name__ == "__main__":
    sys.exit(main())
