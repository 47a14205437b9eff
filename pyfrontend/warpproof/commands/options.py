"""Flags that several commands share, and the values that they stand for."""

import dataclasses
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from warpproof.commands.prover_options import prover_options
from warpproof.inputs.suite import PTX_TARGETS
from warpproof.run.options import DEFAULT_MEMORY_LIMIT_MIB, DEFAULT_TIMEOUT, Options
from warpproof.run.targets import entries_of

Command = Callable[..., int]
Decorator = Callable[[Command], Command]

# Each key is a parameter of `entries_of`.
_DESCRIPTION: dict[str, tuple[str, dict[str, Any]]] = {
    "args": ("--arg", {"multiple": True, "metavar": "NAME=VALUE", "help": "Such as 'x=f32[M,N]' or 'eps=1e-6'."}),
    "assume": ("--assume", {"multiple": True, "metavar": "FACT", "help": "Such as 'N <= 4096' or '0 <= ids[i] < V'."}),
    "max_elements": (
        "--max-elements",
        {"type": int, "metavar": "N", "help": "The largest tensor in scope.  [default: 2**30]"},
    ),
    "reference": (
        "--reference",
        {"metavar": "FILE.py:FUNCTION", "help": "What the launcher or the PTX kernel should compute."},
    ),
    "contract": ("--contract", {"metavar": "K.toml", "help": "The written contract of a .ttir file."}),
    "input": ("--input", {"metavar": "input.json", "help": "The launch of a .ptx file."}),
    "reference_binding": (
        "--reference-binding",
        {"metavar": "B.json", "help": "How the reference maps to a PTX kernel's buffers."},
    ),
    "ptx": ("--ptx", {"metavar": "|".join(PTX_TARGETS), "help": "Also check the compiled PTX, at the shape of --at."}),
    "at": ("--at", {"multiple": True, "metavar": "M=256,N=1000", "help": "The sizes for --ptx."}),
    "contents": ("--contents", {"metavar": "TENSORS.json", "help": "The values of integer tensors, for --ptx."}),
    "only": (
        "--only",
        {"multiple": True, "metavar": "NAME", "help": "Check this entry of the suite; may be repeated."},
    ),
}


def stacked(*decorators: Decorator) -> Decorator:
    """As if they were written one below the other."""
    return lambda command: functools.reduce(lambda inner, outer: outer(inner), reversed(decorators), command)


def target_options(command: Command) -> Command:
    """TARGET and the flags that describe it. The command gets `target: str` and `entries: list[Entry]`."""

    @functools.wraps(command)
    def with_entries(target: str, **flags: Any) -> int:
        description = {name: flags.pop(name) for name in _DESCRIPTION}
        return command(target=target, entries=entries_of(target, **description), **flags)

    described = (click.option(flag, name, **settings) for name, (flag, settings) in _DESCRIPTION.items())
    return stacked(click.argument("target"), *described)(with_entries)


def _gather_options(command: Command) -> Command:
    @functools.wraps(command)
    def with_options(**flags: Any) -> int:
        given = {field.name: flags.pop(field.name) for field in dataclasses.fields(Options) if field.name in flags}
        return command(options=Options(**given), **flags)

    return with_options


def run_options(timeout: float = DEFAULT_TIMEOUT, unit: str = "kernel") -> Decorator:
    """The command gets `as_json: bool` and `options: Options`, which absorbs every flag named after a field of it."""
    return stacked(
        click.option("--json", "as_json", is_flag=True, help="Print the report as JSON."),
        click.option("--timeout", default=timeout, metavar="SECONDS", help=f"For each {unit}.", show_default=True),
        click.option(
            "--memory-limit-mib",
            default=DEFAULT_MEMORY_LIMIT_MIB,
            metavar="N",
            help="For each worker, with Lean.",
            show_default=True,
        ),
        click.option("--jobs", "-j", type=int, metavar="N", help="Workers at a time.  [default: one per processor]"),
        click.option("--kernel-only", is_flag=True, help="Trust Lean's kernel alone, not its compiler."),
        _gather_options,
    )


cache_option: Decorator = click.option(
    "--no-cache",
    "cache",
    is_flag=True,
    callback=lambda context, flag, given: not given,
    help="Neither use nor store earlier results.",
)

check_options = stacked(
    target_options,
    click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Keep the Lean files here."),
    cache_option,
    prover_options,
    run_options(),
)
"""All that decides what `check` checks and how. The command gets `target`, `entries`, `options` and `as_json`."""
