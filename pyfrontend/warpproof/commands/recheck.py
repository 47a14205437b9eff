"""`warpproof recheck`."""

from pathlib import Path

import click

from warpproof.commands.options import run_options
from warpproof.report import terminal
from warpproof.report.schema import Report, Result
from warpproof.run.kept import recheck_tasks
from warpproof.run.options import Options
from warpproof.run.progress import Progress
from warpproof.run.workers import run_tasks

_TIMEOUT = 600.0


@click.command(short_help="Check kept theorems again, with Lean alone.")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@run_options(_TIMEOUT, "file")
def recheck(folder: Path, options: Options, as_json: bool) -> int:
    """Check and audit every Lean file under DIR again, with Lean alone.

    \b
        warpproof check suite.toml --out proofs
        warpproof recheck proofs

    Exits with 0 if all pass, 1 if one does not, 2 if there is none.
    """
    tasks = recheck_tasks(folder, options)
    with Progress(len(tasks)) as progress:

        def show(result: Result) -> None:
            with progress.finishing_one():
                if not as_json:
                    terminal.echo(terminal.rechecked(result))

        results = run_tasks(tasks, options, show, progress.update)
    passed = sum(result.status == "proved" for result in results)
    click.echo(Report(results=results).to_json() if as_json else f"{passed} of {len(results)} files pass")
    return int(passed < len(results))
