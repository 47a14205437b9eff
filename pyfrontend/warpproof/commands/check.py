"""`warpproof check`."""

import sys
from pathlib import Path

import click

from warpproof.commands.options import check_options
from warpproof.inputs.suite import Entry
from warpproof.report import terminal
from warpproof.report.files import ReportFiles
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.run.progress import Progress
from warpproof.run.targets import is_suite


@click.command(short_help="Prove or refute a launcher, a TTIR file, a PTX launch or a suite.")
@check_options
@click.option("--html", type=Path, metavar="FILE", help="Also write the report as one page, with pictures.")
@click.option("--sarif", type=Path, metavar="FILE", help="Also write it as SARIF, for code scanning.")
@click.option("--junit", type=Path, metavar="FILE", help="Also write it as JUnit XML.")
@click.option("--ray", metavar="ADDRESS", help="Spread the entries over this Ray cluster.")
def check(
    target: str, entries: list[Entry], options: Options, as_json: bool, ray: str | None, **files: Path | None
) -> int:
    """Prove that TARGET stays in bounds and is free of races, or find an input on which it does not.

    TARGET is FILE.py:FUNCTION or MODULE:FUNCTION (a Triton launcher), K.ttir, K.ptx or SUITE.toml.

    \b
        warpproof check softmax.py:run --arg 'x=f32[M,N]' --assume 'N <= 4096'
        warpproof check gemm.ptx --input gemm.json
        warpproof check kernels.toml --html report.html --sarif report.sarif

    Exits with 0 if all is proved, 1 if something is refuted, 2 on bad input, 3 if otherwise inconclusive.
    """
    report_files = ReportFiles(**files)
    stdout = sys.stdout  # While Ray is connected, `sys.stdout` is standard error.
    with Progress(len(entries)) as progress:

        def show(result: Result) -> None:
            with progress.finishing_one():
                if result.input_error:
                    terminal.echo(terminal.describe(result, in_suite=is_suite(target)), error=True)
                elif not as_json:
                    terminal.echo(terminal.describe(result, in_suite=is_suite(target)), file=stdout)

        if ray is None:
            report = check_entries(entries, options, show, progress.update)
        else:
            from warpproof.cluster.driver import check_on_cluster

            report = check_on_cluster(ray, entries, options, show, progress.update)
    if as_json:
        click.echo(report.to_json())
    elif is_suite(target):
        terminal.echo(terminal.summary(report))
    report_files.write(report, target)
    return report.exit_code
