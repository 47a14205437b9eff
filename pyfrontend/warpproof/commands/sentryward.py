"""`warpproof K.ptx --input input.json`: one JSON object on standard output, whatever goes wrong."""

import json
from collections.abc import Sequence
from typing import Any

import click

from warpproof.api import VERIFY_TIMEOUT, verify
from warpproof.ptx.switches import SWITCHES
from warpproof.sentryward.results import ANSWERS, Document, refusal


def _answer(document: Document) -> int:
    click.echo(json.dumps(document, indent=2))
    return 0 if document["result"] in ANSWERS else 2


def _list_assumptions(context: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(json.dumps([{"key": key, **switch._asdict()} for key, switch in SWITCHES.items()], indent=2))
        context.exit()


@click.command(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.argument("ptx", metavar="K.ptx")
@click.option("--input", required=True, metavar="input.json", help="The launch.")
@click.option("--reference", metavar="REF.py", help="What the kernel should compute.")
@click.option("--reference-binding", metavar="B.json", help="How the reference maps to the kernel's buffers.")
@click.option("--timeout", "timeout_seconds", default=VERIFY_TIMEOUT, metavar="SECONDS", show_default=True)
@click.option("--memory-limit-mib", type=int, metavar="N", help="[default: no limit]")
@click.option("--assume", multiple=True, metavar="KEY", help="Switch an assumption on.")
@click.option("--no-assume", multiple=True, metavar="KEY", help="Switch an assumption off.")
@click.option(
    "--list-assumptions",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_assumptions,
    help="Print them.",
)
def _command(ptx: str, assume: Sequence[str], no_assume: Sequence[str], **arguments: Any) -> int:
    """Check one launch of a PTX kernel, and answer as SentryWard does: with 0 for a finding too."""
    if both := set(assume) & set(no_assume):
        raise click.UsageError(f"`{min(both)}` is given to both --assume and --no-assume")
    return _answer(verify(ptx, assumptions=dict.fromkeys(assume, True) | dict.fromkeys(no_assume, False), **arguments))


def run(arguments: Sequence[str]) -> int:
    try:
        return int(_command.main(arguments, prog_name="warpproof", standalone_mode=False))
    except click.ClickException as error:
        return _answer(refusal("invalid_arguments", error.format_message()))
