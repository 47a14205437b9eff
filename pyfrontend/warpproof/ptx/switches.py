"""The `assumptions` of input.json."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from warpproof.inputs.files import suggestion
from warpproof.ptx.errors import wrong


class Switch(NamedTuple):
    default: bool
    label: str
    text: str


SWITCHES = {
    "duplicate_tma_store_benign": Switch(
        True, "Duplicate TMA stores", "Lanes of one warp may issue the same TMA store."
    ),
    "representative_election": Switch(True, "Elected lane", "elect.sync picks the lowest lane that takes part."),
    "clc_always_fails": Switch(True, "Launch control", "No attempt to cancel a cluster's launch succeeds."),
    "representative_branches": Switch(
        False, "Representative branches", "A branch on data may be taken to go one way only."
    ),
    "bounded_computation_loops": Switch(
        False, "Bounded loops", "A loop whose length depends on data may be taken to run a fixed number of times."
    ),
    "order_independent_atomics": Switch(
        False, "Unordered atomics", "Atomics on one element do not race, order nothing and return any value."
    ),
    "floating_values_in_range": Switch(True, "Finite floats", "No float exceeds the largest finite value of its type."),
}


def settle(*layers: tuple[str, Mapping[str, Any]]) -> dict[str, bool]:
    """The defaults, overridden by each layer in turn. A layer's first part prefixes its keys in messages."""
    values = {key: switch.default for key, switch in SWITCHES.items()}
    for prefix, layer in layers:
        for key, value in layer.items():
            if key not in SWITCHES:
                raise wrong("unknown_assumption", prefix + key, f"no such assumption{suggestion(key, SWITCHES)}")
            if not isinstance(value, bool):
                raise wrong("invalid_assumption_type", prefix + key, "expected true or false")
            values[key] = value
    return values
