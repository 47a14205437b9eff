"""Runs one job both ways."""

import json
import subprocess
import sys
from pathlib import Path

from warpproof.refute.execute import Contents, execute
from warpproof.spec import launcher
from warpproof.spec.expr import lit


def ask_triton(mode, jobs, folder):
    request, answers = folder / f"{mode}.json", folder / f"{mode}-answers.json"
    request.write_text(json.dumps(jobs))
    command = [sys.executable, "-W", "ignore", Path(__file__).with_name("worker.py"), mode, request, answers]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert finished.returncode == 0, finished.stderr[-3000:]
    return json.loads(answers.read_text())


def run_semantics(kernel, job):
    """The contents of the job's tensors after its launch."""
    buffers, contents, arguments = [], {}, []
    for parameter, argument in zip(kernel.parameters, job["arguments"], strict=True):
        if isinstance(argument, dict):
            arguments.append(launcher.PointerArgument(len(buffers), lit(0)))
            contents[len(buffers)] = Contents(0, dict(enumerate(argument["values"])))
            buffers.append(launcher.Buffer(parameter.name, argument["dtype"], lit(len(argument["values"]))))
        else:
            arguments.append(launcher.IntArgument(32, lit(argument)))
    launch = launcher.Launch(kernel, tuple(map(lit, job["grid"])), tuple(arguments))
    path = launcher.Path((), (), tuple(buffers), (launcher.Launches((launch,)),))
    run = execute(path, [], contents, timeout=120, dump=list(contents))
    assert run.finished and not run.faults and not run.races and not run.guessed, (run.faults, run.races)
    return [[run.buffers[index][offset] for offset in given.cells] for index, given in contents.items()]
