"""A traced launcher as text, for the key of the cache."""

import dataclasses
import hashlib
from collections.abc import Mapping

from warpproof.errors import Location
from warpproof.spec.kernel import Kernel
from warpproof.spec.node import Node, render


class Description:
    """A text that differs between any two launchers that differ, and the source files that they name."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        self._kernels: dict[int, str] = {}

    def of(self, value: object) -> str:
        if isinstance(value, Node):
            return render(value)
        if isinstance(value, Kernel):  # Many paths share one.
            if id(value) not in self._kernels:
                self._kernels[id(value)] = hashlib.sha256(self._fields(value).encode()).hexdigest()
            return self._kernels[id(value)]
        if isinstance(value, Location):
            self.files.add(value.file)
        if dataclasses.is_dataclass(value):
            return self._fields(value)
        if isinstance(value, Mapping):
            return self.of(list(value.items()))
        if isinstance(value, tuple | list):
            return f"[{','.join(map(self.of, value))}]"
        return repr(value)

    def _fields(self, value: object) -> str:
        assert dataclasses.is_dataclass(value)
        return type(value).__name__ + self.of([getattr(value, field.name) for field in dataclasses.fields(value)])
