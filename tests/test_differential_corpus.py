"""Tracing, lowering and the semantics together, against Triton's interpreter on the safe kernels of the corpus."""

import time
from dataclasses import replace
from pathlib import Path

import pytest
from differential.harness import ask_triton
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.suite import load_suite
from warpproof.refute.execute import Contents, execute
from warpproof.spec.expr import evaluate
from warpproof.spec.launcher import Launches, PointerArgument
from warpproof.trace import trace_launcher

pytest.importorskip("triton")

SUITE = load_suite(Path(__file__).parents[1] / "corpus/triton.toml")
# The interpreter has no arithmetic on bf16.
ENTRIES = {entry.name: entry for entry in SUITE if entry.expect == "proved" and "bf16" not in str(entry.args)}
SIZES = {"B": 1, "D": 12, "G": 2, "HKV": 1, "K": 40, "L": 5, "M": 3, "N": 72, "R": 2, "S": 35}
SIZES |= {"H": 2, "NNZ": 3, "P": 2, "T": 5, "V": 7, "W": 2, "max_len": 5}
# Index tensors, by argument, that satisfy the assumptions at those sizes.
INDICES = {"row_ptr": [0, 1, 3], "col_idx": [0, 0, 1], "ids": [6, 0, 3, 3, 1], "slots": [3, -1, 17, 31, 0]}
INDICES |= {"table": [[1, 0]], "lens": [21], "positions": [0, 1, 1, 0, 1], "cu": [0, 5]}
TOLERANCES = {"f16": 4e-3, "f32": 1e-4}


def job(entry):
    signature = read_arguments(entry.args)
    inputs = [SIZES[name] for name in signature.inputs]
    tensors = {t.name: (t.dtype, [evaluate(extent, inputs) for extent in t.shape]) for t in signature.tensors}
    file, function = entry.target.split(":")
    constants = {name: SIZES.get(name, value) for name, value in signature.values.items() if name not in tensors}
    contents = {name: INDICES[name] for name, (dtype, _) in tensors.items() if name in INDICES and dtype[0] == "i"}
    return {
        "file": str(entry.resolve(file)),
        "function": function,
        "tensors": tensors,
        "constants": constants,
        "contents": contents,
    }


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    answers = ask_triton("launch", list(map(job, ENTRIES.values())), tmp_path_factory.mktemp("corpus"))
    return dict(zip(ENTRIES, answers, strict=True))


@pytest.mark.parametrize("name", ENTRIES)
def test_each_launch_changes_memory_as_in_the_interpreter(interpreted, name):
    at = {dimension: SIZES[dimension] for dimension in read_arguments(ENTRIES[name].args).inputs}
    launcher = trace_launcher(ENTRIES[name], time.monotonic() + 300, at=at)
    (path,) = launcher.paths
    commands = [command for command in path.commands if isinstance(command, Launches)]
    assert commands
    for command, recorded in zip(commands, interpreted[name], strict=True):
        launch = command.configs[0]
        named = zip(launch.kernel.parameters, launch.arguments, strict=True)
        names = {given.buffer: parameter.name for parameter, given in named if isinstance(given, PointerArgument)}
        contents = {buffer: Contents(0, dict(enumerate(recorded["before"][held]))) for buffer, held in names.items()}
        inputs = [at[dimension] for dimension in launcher.inputs]
        run = execute(replace(path, commands=(command,)), inputs, contents, timeout=120, dump=list(names))
        assert run.finished and run.on_path and not (run.faults or run.races or run.guessed)
        for buffer, held in names.items():
            found = [run.buffers[buffer][offset] for offset in range(evaluate(path.buffers[buffer].size, inputs))]
            tolerance = TOLERANCES.get(path.buffers[buffer].dtype, 0)
            assert found == pytest.approx(recorded["after"][held], rel=tolerance, abs=tolerance, nan_ok=True), held
