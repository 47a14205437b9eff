"""`warpproof export`."""

import json
import math
from pathlib import Path

import click

from warpproof.errors import InputError
from warpproof.run.options import require


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="Write here.")
def export(folder: Path, output: Path | None) -> int:
    """Print the open goals and proofs under FOLDER in LeanDojo's JSON format.

    \b
        warpproof export proofs -o goals.json
    """
    require("export", "lean-dojo", "leanclient")
    from warpproof.lean.source import Rejected
    from warpproof.lean.storage import write_atomically
    from warpproof.neural.dojo import record
    from warpproof.neural.stepper import stepping
    from warpproof.obligation.goal_folder import SUFFIXES, read_stored

    files = sorted(file for file in folder.rglob("*.lean") if file.name.endswith(SUFFIXES))
    if not files:
        raise InputError(f"there is no goal or proof under {folder}; `warpproof check --proofs {folder}` writes them")
    records = []
    with stepping(math.inf) as stepper:
        for file in files:
            try:
                records.append(record(read_stored(file), folder, stepper))
            except Rejected as error:
                click.echo(f"warning: {file} is left out: {error.message}", err=True)
    text = json.dumps(records, indent=2, ensure_ascii=False) + "\n"
    if output is None:
        click.echo(text, nl=False)
    else:
        try:
            write_atomically(output, text.encode())
        except OSError as error:
            raise InputError(f"cannot write {output}: {error.strerror}") from None
    return 0 if len(records) == len(files) else 3
