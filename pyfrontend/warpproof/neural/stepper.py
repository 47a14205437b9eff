"""Tries tactics in Lean's language server, through leanclient. It only steers: a fresh Lean checks each proof."""

import asyncio
import tempfile
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from leanclient.aio import AsyncLeanLSPClient, LeanClientError

from warpproof.errors import ToolchainError
from warpproof.lean.toolchain import toolchain
from warpproof.prove.written import PRELUDE

DONE = "no goals"
_FILE = "Steps.lean"
_OPENING = f"{PRELUDE} set_option maxHeartbeats 100000\n"
_STEP_SECONDS = 60.0
_T = TypeVar("_T")


@dataclass(frozen=True)
class Outcome:
    state: str = ""
    """The goals that remain, as Lean prints them, or `DONE`."""
    error: str | None = None


class Stepper:
    """Raises `TimeoutError` after the deadline, and `ToolchainError` if the server fails."""

    def __init__(self, client: AsyncLeanLSPClient, runner: asyncio.Runner, deadline: float) -> None:
        self._client, self._runner, self._deadline = client, runner, deadline

    def _wait(self, work: Coroutine[Any, Any, _T], seconds: float) -> _T:
        try:
            return self._runner.run(asyncio.wait_for(work, min(seconds, self._deadline - time.monotonic())))
        except LeanClientError as error:
            raise ToolchainError(f"Lean's language server failed: {error}") from error

    def start(self) -> None:
        self._wait(self._client.start(), 10 * _STEP_SECONDS)
        self._wait(self._client.open(_FILE, _OPENING), 10 * _STEP_SECONDS)

    def after(self, proof: str, indent: int = 2) -> Outcome:
        """`proof` is a theorem whose tactics may stop short. It must have been screened."""
        try:
            return self._wait(self._ask(f"{_OPENING}{proof.rstrip()}\n", indent), _STEP_SECONDS)
        except TimeoutError:
            if time.monotonic() >= self._deadline:
                raise
        self._wait(self._client.restart_file(_FILE, wait=False), _STEP_SECONDS)
        return Outcome(error="the tactic took too long")

    async def _ask(self, text: str, indent: int) -> Outcome:
        await self._client.update(_FILE, f"{text}{' ' * indent}all_goals sorry\n")
        if errors := (await self._client.diagnostics(_FILE)).errors:
            return Outcome(error=errors[0]["message"])
        goals = (await self._client.goal(_FILE, text.count("\n"), indent)).goals
        return Outcome("\n\n".join(goals) or DONE)


@contextmanager
def stepping(deadline: float) -> Iterator[Stepper]:
    lean = toolchain()
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder, asyncio.Runner() as runner:
        # With no Lake to be found, the server takes the library from LEAN_PATH and builds nothing.
        settings = [f"{name}={lean.environment[name]}" for name in ("PATH", "LEAN_PATH")] + [f"LAKE={folder}/none"]
        command = ["env", "-i", *settings, str(lean.prefix / "bin/lean"), "--server", "-Dserver.reportDelayMs=0"]
        client = AsyncLeanLSPClient(folder, server_command=command, check_version=False, request_timeout=3600)
        try:
            stepper = Stepper(client, runner, deadline)
            stepper.start()
            yield stepper
        finally:
            runner.run(client.close())
