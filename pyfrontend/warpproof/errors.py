"""The ways in which a check can end without a verdict."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Location:
    file: str
    line: int
    column: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class WarpproofError(Exception):
    def __init__(self, message: str, location: Location | None = None) -> None:
        super().__init__(message, location)
        self.message = message
        self.location = location

    def __str__(self) -> str:
        return f"{self.location}: {self.message}" if self.location else self.message


class InputError(WarpproofError):
    """Something that the user gave is wrong. The command line exits with 2."""


class Unsupported(WarpproofError):
    """The input is valid, but has no meaning in the semantics. The verdict is `inconclusive`."""


class ToolchainError(WarpproofError):
    """Lean or the library could not be installed, built or run."""
