"""Finds the user's own line and variable in an MLIR location."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from warpproof.errors import Location
from warpproof.ttir.syntax import Place

_STANDARD_LIBRARY = re.compile(r"(^|[/\\])triton[/\\]language[/\\]")


@dataclass(frozen=True)
class Source:
    name: str | None = None
    location: Location | None = None
    in_library: bool = False
    """Every known position is inside Triton's standard library."""


class Places:
    def __init__(self, aliases: Mapping[str, Place]) -> None:
        self._aliases = aliases
        self._resolved: dict[str, Source] = {}

    def resolve(self, place: Place | None) -> Source:
        if place is None:
            return Source()
        if place.alias:
            if place.alias not in self._resolved:
                self._resolved[place.alias] = Source()  # Ends a cycle of aliases.
                self._resolved[place.alias] = self.resolve(self._aliases.get(place.alias))
            return self._resolved[place.alias]
        if place.position:
            in_library = _STANDARD_LIBRARY.search(place.position.file)
            return Source(in_library=True) if in_library else Source(location=place.position)
        frames = [self.resolve(frame) for frame in place.frames]
        if found := next((frame for frame in frames if frame.location), None):
            return Source(place.name or found.name, found.location)
        return Source(in_library=True) if any(frame.in_library for frame in frames) else Source(place.name)
