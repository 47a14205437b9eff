"""A program or a model that writes patches."""

import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from warpproof.endpoint import Endpoint, is_url
from warpproof.errors import InputError, WarpproofError

DEFAULT_ATTEMPTS = 4


@dataclass(frozen=True)
class Synthesizer:
    name: str
    """A command line, or the URL of an OpenAI-compatible endpoint."""
    model: str | None = None
    attempts: int = DEFAULT_ATTEMPTS

    def __post_init__(self) -> None:
        if self.attempts < 1:
            raise InputError(f"--attempts must be a positive number, not {self.attempts}")
        if self.is_endpoint:
            Endpoint(self.name)
        elif self.model is not None:
            raise InputError("--synthesizer-model names a model of an endpoint; give --synthesizer a URL")
        elif not (words := self._words()) or shutil.which(words[0]) is None:
            raise InputError(f"--synthesizer: `{''.join(words[:1])}` is neither a program that can be run nor a URL")

    @property
    def is_endpoint(self) -> bool:
        return is_url(self.name)

    def _words(self) -> list[str]:
        try:
            words = shlex.split(self.name)
        except ValueError as error:
            raise InputError(f"--synthesizer: cannot read the command: {str(error).lower()}") from None
        return [*map(os.path.expanduser, words[:1]), *words[1:]]

    def reply_to(self, request: Mapping[str, Any], seconds: float) -> str:
        """An endpoint gets the request's `prompt`, a command all of it. The caller ends a command that overruns."""
        if self.is_endpoint:
            messages = [{"role": "user", "content": request["prompt"]}]
            return Endpoint(self.name, self.model).complete(messages, deadline=time.monotonic() + seconds)[0]
        try:
            done = subprocess.run(self._words(), input=msgspec.json.encode(request), stdout=subprocess.PIPE)
        except OSError as error:
            raise WarpproofError(f"the command cannot be run: {(error.strerror or '').lower()}") from None
        if done.returncode:
            raise WarpproofError(f"the command ended with status {done.returncode}")
        return done.stdout.decode(errors="replace")


def synthesizer_from(name: str | None, model: str | None, attempts: int | None) -> Synthesizer | None:
    if name is not None:
        return Synthesizer(name, model, DEFAULT_ATTEMPTS if attempts is None else attempts)
    if model is not None or attempts is not None:
        raise InputError(f"{'--attempts' if model is None else '--synthesizer-model'} needs --synthesizer")
    return None
