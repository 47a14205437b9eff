"""What a kernel promises the compiler. The semantics gives it no meaning, so the report has to name it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from warpproof.errors import Location
from warpproof.ttir.syntax import Attribute, Operation

_HINTS = {
    "tt.divisibility": "`tl.multiple_of`",
    "tt.contiguity": "`tl.max_contiguous`",
    "tt.constancy": "`tl.max_constancy`",
}
_DESCRIPTOR = "the 16-byte alignment of a tensor descriptor's base and strides"


def hint_of(attribute: str) -> str | None:
    """A hint on a loop's variable stands on the loop, with the variable's number."""
    return _HINTS.get(re.sub(r"_arg\d+$", "", attribute))


def _parameter_attributes(attribute: Attribute) -> list[str]:
    return [name for one in attribute if isinstance(one, dict) for name in one]


@dataclass
class Promises:
    _places: defaultdict[str, set[Location]] = field(default_factory=lambda: defaultdict(set))

    def note(self, operation: Operation, location: Location | None) -> None:
        kinds = [hint for name in operation.attributes if (hint := hint_of(name))]
        on_parameters = _parameter_attributes(operation.attributes.get("arg_attrs", ()))
        kinds += [f"`{name}` on parameters" for name in on_parameters if name in _HINTS]
        if operation.name == "tt.make_tensor_descriptor":
            kinds.append(_DESCRIPTOR)
        for kind in kinds:
            self._places[kind].add(location or operation.at)

    def sentences(self, kernel: str, home: Location | None) -> tuple[str, ...]:
        """Lines outside the file of `home` come with their file."""
        sentences = []
        for kind, places in self._places.items():
            ordered = sorted(places, key=lambda place: (place.file, place.line))
            lines = dict.fromkeys(str(p.line if home and p.file == home.file else p) for p in ordered)
            sentences.append(
                f"the compiler trusts {kind} in `{kernel}` (line{'s' * (len(lines) > 1)} {', '.join(lines)}); "
                "nothing checks that it holds"
            )
        return tuple(sentences)
