"""`warpproof repair`."""

from pathlib import Path

import click

from warpproof.commands.options import check_options
from warpproof.inputs.suite import Entry
from warpproof.report import terminal
from warpproof.run.options import Options
from warpproof.run.progress import Progress
from warpproof.run.targets import is_suite


@click.command(short_help="Find a patch for a refuted kernel, and prove it.")
@check_options
@click.option("-o", "--output", type=Path, metavar="PATCHED_FILE", help="Write the patched source here.")
@click.option("--write", is_flag=True, help="Change the source in place.")
@click.option(
    "--synthesizer",
    metavar="COMMAND|URL",
    help="Ask this command or OpenAI-compatible endpoint for the patch. It is sent your source, and the code that it "
    "returns is run on this machine.",
)
@click.option("--synthesizer-model", metavar="NAME", help="The endpoint's model. Its key is in WARPPROOF_API_KEY.")
@click.option("--attempts", type=int, metavar="N", help="How often to ask the synthesizer.  [default: 4]")
def repair(
    target: str,
    entries: list[Entry],
    options: Options,
    as_json: bool,
    output: Path | None,
    write: bool,
    synthesizer: str | None,
    synthesizer_model: str | None,
    attempts: int | None,
) -> int:
    """Print a diff that removes the faults of TARGET. The patched source is proved first.

    TARGET is FILE.py:FUNCTION or MODULE:FUNCTION (a Triton launcher), K.ptx or SUITE.toml.

    \b
        warpproof repair softmax.py:run --arg 'x=f32[M,N]' --assume 'N <= 4096' -o softmax_fixed.py
        warpproof repair gemm.ptx --input gemm.json --write

    Exits with 0 if all is repaired or needs no repair, 1 if a fault remains, 2 on bad input, 3 if inconclusive.
    """
    from warpproof.repairs import text
    from warpproof.repairs.batch import Destination, repair_entries
    from warpproof.repairs.files import shown
    from warpproof.repairs.schema import Repair
    from warpproof.repairs.synthesizer import synthesizer_from

    destination = Destination(entries, output, write)
    chosen = synthesizer_from(synthesizer, synthesizer_model, attempts)
    if chosen:
        terminal.echo("warpproof: the synthesizer's code will be run here, with your permissions", error=True)
    with Progress(len(entries)) as progress:

        def show(found: Repair) -> None:
            with progress.finishing_one():
                if found.before.input_error or not as_json:
                    terminal.echo(text.describe(found, is_suite(target)), error=True)
                if not as_json:
                    click.echo(found.diff.encode(), nl=False)

        report = repair_entries(entries, options, chosen, show, progress.update)
    if as_json:
        click.echo(report.to_json())
    elif is_suite(target):
        terminal.echo(text.summary(report), error=True)
    for file in destination.save(report):
        terminal.echo(f"wrote {shown(file)}", error=True)
    return report.exit_code
