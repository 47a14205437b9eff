"""Runs the program, and answers its calls until it ends."""

import os
import select
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from warpproof.capture import standin
from warpproof.capture.calls import answer, exported_names
from warpproof.capture.process import Process
from warpproof.capture.recording import Recording, Settings
from warpproof.capture.wire import Call
from warpproof.errors import InputError
from warpproof.processes import kill_family

_POLL_SECONDS = 0.05
_LONGEST_FOLDER = 60
"""A socket's path has at most 107 bytes."""


def link_folder() -> Path:
    """Has a libcudart.so and a libcuda.so to link with, for a machine that lacks them."""
    return standin.build(exported_names())


def _environment(program: str, scratch: Path) -> dict[str, str]:
    variables = standin.environment(link_folder(), scratch)
    if missing := standin.missing_functions(program, variables):
        variables = standin.environment(standin.build([*exported_names(), *missing]), scratch)
    return variables | {"WARPPROOF_CAPTURE_SOCKET": str(scratch / "socket")}


def _serve(listener: socket.socket, child: subprocess.Popen[bytes], settings: Settings, recording: Recording) -> None:
    """Raises `TimeoutError`."""
    processes: dict[int, Process] = {}
    deadline = time.monotonic() + settings.timeout
    while child.poll() is None:
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        if not select.select([listener], [], [], _POLL_SECONDS)[0]:
            continue
        with listener.accept()[0] as link:
            link.settimeout(left)
            function = "a call"
            try:
                call = Call(link)
                function = call.function
                if call.process not in processes:
                    processes[call.process] = Process(settings, recording)
                call.finish(answer(processes[call.process], call))
            except ConnectionError:
                recording.losses[f"a process ended during {function}, so launches may be missing"] = None


def _judge_end(code: int, recording: Recording) -> None:
    if code < 0:
        name = f"signal {-code}"
        with suppress(ValueError):
            name = signal.Signals(-code).name
        recording.losses[f"the program was ended by {name}, so later launches are missing"] = None
    elif code and recording.doubt and code < 70:
        recording.warnings[f"the program exited with {code}, as one does that checks its results"] = None
    elif code:
        recording.losses[f"the program exited with {code}, so later launches may be missing"] = None


def record(command: Sequence[str], settings: Settings) -> Recording:
    if not (program := shutil.which(command[0])):
        hint = f"; write ./{command[0]}" * (os.sep not in command[0] and os.access(command[0], os.X_OK))
        raise InputError(f"there is no program `{command[0]}` that can be run{hint}")
    recording = Recording()
    parent = tempfile.gettempdir()
    is_usable = len(os.fsencode(parent)) <= _LONGEST_FOLDER and not set(parent) & set(" :;")
    with (
        tempfile.TemporaryDirectory(prefix="warpproof-", dir=parent if is_usable else "/tmp") as scratch,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        variables = _environment(program, Path(scratch))
        listener.bind(variables["WARPPROOF_CAPTURE_SOCKET"])
        listener.listen(1024)
        try:
            child = subprocess.Popen(command, env=variables)
        except OSError as error:
            raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
        try:
            _serve(listener, child, settings, recording)
            _judge_end(child.returncode, recording)
        except TimeoutError:
            text = f"the program was stopped after {settings.timeout:g} s (--timeout), so later launches are missing"
            recording.losses[text] = None
        finally:
            if child.poll() is None:
                kill_family(child.pid)
                child.wait()
    return recording
