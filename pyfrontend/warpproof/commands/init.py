"""`warpproof init`."""

import shlex
from pathlib import Path

import click

from warpproof.errors import InputError
from warpproof.inputs.suite import entry_from_command_line


@click.command(short_help="Draft the suite entry of a Triton launcher.")
@click.argument("launcher")
@click.option("--arg", "args", multiple=True, metavar="NAME=VALUE", help="Use this instead of a guess.")
@click.option("--assume", multiple=True, metavar="FACT", help="Put this into the entry.")
@click.option("--output", "-o", type=Path, metavar="SUITE.toml", help="Add the entry to this suite, or start it.")
def init(launcher: str, args: tuple[str, ...], assume: tuple[str, ...], output: Path | None) -> int:
    """Draft a suite entry for LAUNCHER, which is FILE.py:FUNCTION or MODULE:FUNCTION.

    Its source is read, not run. A comment marks each guess.

    \b
        warpproof init softmax.py:run
        warpproof init softmax.py:run --arg 'x=bf16[M,N]' -o warpproof.toml
    """
    from warpproof.drafts.from_source import draft_of
    from warpproof.drafts.suite_text import add_to_suite, entry_text
    from warpproof.inputs.arguments import read_arguments

    if ":" not in launcher:
        raise InputError(f"{launcher}: a launcher is FILE.py:FUNCTION or MODULE:FUNCTION")
    given = entry_from_command_line(launcher, args).args
    read_arguments(given)
    draft = draft_of(launcher, given, assume)
    if output is None:
        click.echo(entry_text(draft, Path()), nl=False)
    elif add_to_suite(output, [draft]):
        command = shlex.join(["warpproof", "check", str(output), "--only", draft.name])
        click.echo(f"Added `{draft.name}` to {output}. Look over its arguments, then run: {command}")
    else:
        click.echo(f"{output} has this entry already.")
    return 0
