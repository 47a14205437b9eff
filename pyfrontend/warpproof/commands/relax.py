"""`warpproof relax`."""

from pathlib import Path

import click

from warpproof.commands.options import cache_option, run_options
from warpproof.report import terminal
from warpproof.report.schema import Report
from warpproof.run.options import Options
from warpproof.run.progress import Progress


@click.command(short_help="Remove the barriers, waits and commits that a PTX kernel does not need.")
@click.argument("ptx", metavar="K.ptx")
@click.option(
    "--input", "inputs", multiple=True, required=True, metavar="input.json", help="A launch; may be repeated."
)
@click.option("--reference", "references", multiple=True, metavar="R.py", help="Once, or once for each --input.")
@click.option("--reference-binding", "bindings", multiple=True, metavar="B.json", help="Likewise.")
@click.option("--output", "-o", required=True, type=click.Path(path_type=Path), metavar="OUT.ptx", help="The result.")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="For the theorems.  [default: beside it]")
@cache_option
@run_options(unit="check of one variant")
def relax(
    ptx: str,
    inputs: tuple[str, ...],
    references: tuple[str, ...],
    bindings: tuple[str, ...],
    output: Path,
    options: Options,
    as_json: bool,
) -> int:
    """Remove each barrier, wait, commit and arrival without which K.ptx is still proved and reads the same values.

    \b
        warpproof relax gemm.ptx --input small.json --input large.json -o gemm.relaxed.ptx

    The result holds only for the launches that are given. Exits with 0 if it is written and proved, 1 if K.ptx is
    refuted, 2 on bad input, 3 if K.ptx is otherwise not proved.
    """
    from warpproof.relaxation import job, table
    from warpproof.relaxation.launch import Unfinished

    entries = job.launches_of(ptx, inputs, references, bindings, output)
    try:
        with Progress(1) as progress:
            relaxation = job.relax(entries, output, options, progress.update)
    except Unfinished as error:
        terminal.echo(terminal.error(f"the search stopped: {error}"), error=True)
        return 3
    mistakes = [result for result in relaxation.results if result.input_error]
    if mistakes:
        terminal.echo(terminal.describe(mistakes[0]), error=True)
    if as_json:
        click.echo(relaxation.to_json())
        for warning in relaxation.warnings:
            click.echo(f"warning: {warning}", err=True)
    elif not mistakes:
        terminal.echo(table.describe(relaxation))
    return Report(results=relaxation.results).exit_code
