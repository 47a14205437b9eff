"""Flags for the goals that the deterministic search leaves open. Each is a field of `Options`."""

from collections.abc import Callable
from pathlib import Path

import click

from warpproof.run.options import GUIDES

_FLAGS = (
    click.option(
        "--proofs",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="Write open goals here, and use the proofs beside them.  [default: goals/ under --out]",
    ),
    click.option(
        "--prover",
        metavar="MODEL|URL",
        help="Ask a Hugging Face model, by name or folder, or an OpenAI-compatible endpoint to prove open goals.",
    ),
    click.option("--prover-model", metavar="NAME", help="The model to ask the endpoint for."),
    click.option(
        "--guide",
        type=click.Choice(GUIDES),
        help="What ranks the steps of the search on hard goals.  [default: heuristic]",
    ),
)


def prover_options(command: Callable[..., int]) -> Callable[..., int]:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command
