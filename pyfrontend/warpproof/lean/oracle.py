"""Questions to the compiled Lean program that holds the goal generator and the semantics."""

import json
import subprocess
from typing import Any

from warpproof.errors import ToolchainError
from warpproof.lean.toolchain import toolchain
from warpproof.spec.node import Value, render


def ask(command: str, request: Value, timeout: float | None = None) -> Any:
    """The decoded JSON answer. Raises TimeoutError after `timeout` seconds."""
    return json.loads(ask_text(command, render(request), timeout))


def ask_text(command: str, request: str, timeout: float | None = None) -> str:
    lean = toolchain()
    try:
        run = subprocess.run(
            [lean.oracle, command],
            input=request,
            capture_output=True,
            text=True,
            timeout=timeout,
            env=lean.checking_environment,
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"`oracle {command}` ran out of time") from None
    if run.returncode:
        raise ToolchainError(f"`oracle {command}` failed: {run.stderr.strip() or f'exit status {run.returncode}'}")
    return run.stdout
