"""What a run has produced so far, in all of its processes."""

from typing import NamedTuple

from msgspec import Struct


class Settings(NamedTuple):
    arch: int | None = None
    multiprocessors: int | None = None
    contents: bool = False
    timeout: float = 600.0


class Launch(Struct):
    name: str
    ptx: str
    input: str
    doubt: str | None
    """How the program had come by results that were never computed, before it first made this launch."""
    count: int = 0


class Recording:
    def __init__(self) -> None:
        self.launches: dict[tuple[str, str], Launch] = {}
        """By PTX and input, in the order of the program."""
        self.losses: dict[str, None] = {}
        """Why launches are missing, or may be."""
        self.warnings: dict[str, None] = {}
        self.notes: dict[str, None] = {}
        self.doubt: str | None = None
        """The first time that a process came by results that were never computed."""
        self._names: set[str] = set()

    def add(self, kernel: str, ptx: str, input: str, doubt: str | None) -> Launch:
        if not (launch := self.launches.get((ptx, input))):
            name, number = kernel, 1
            while name.lower() in self._names:
                name = f"{kernel}_{(number := number + 1)}"
            self._names.add(name.lower())
            launch = self.launches[ptx, input] = Launch(name, ptx, input, doubt)
        launch.count += 1
        return launch
