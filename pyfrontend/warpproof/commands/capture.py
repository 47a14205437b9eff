"""`warpproof capture`."""

import re
import shlex
from pathlib import Path

import click

from warpproof.capture.recording import Recording, Settings

_LISTED = 8


def _arch(context: click.Context, parameter: click.Parameter, value: str | None) -> int | None:
    if value is None:
        return None
    if not (found := re.fullmatch(r"(?:sm_)?([7-9]\d|1\d\d)[af]?", value)):
        raise click.BadParameter("expected an architecture such as sm_80, sm_90a or sm_100a")
    return int(found[1])


def _print_link_flags(context: click.Context, parameter: click.Parameter, wanted: bool) -> None:
    if wanted:
        from warpproof.capture.run import link_folder

        # Given to the linker, so that it comes after the toolkit's own folders.
        click.echo(f"-cudart shared -Xlinker=-L{link_folder()}")
        context.exit()


def _say(tag: str, colour: str, text: str) -> None:
    click.echo(f"{click.style(tag, fg=colour, bold=True)}: {text}", err=True)


def _doubt(recording: Recording) -> str:
    text = f"no kernel ran, so when the program {recording.doubt} they were never computed."
    if not (later := [f"`{launch.name}`" for launch in recording.launches.values() if launch.doubt]):
        return f"{text} No new launch followed, but with true results one might have."
    names = ", ".join(later[:_LISTED]) + f" and {len(later) - _LISTED} more" * (len(later) > _LISTED)
    return f"{text} These later launches could depend on them, and others may be missing: {names}."


@click.command(
    short_help="Record a CUDA program's launches as a suite, without a GPU.",
    context_settings={"allow_interspersed_args": False},
)
@click.option("--output", "-o", required=True, type=click.Path(path_type=Path), metavar="DIR", help="For the suite.")
@click.option(
    "--arch", callback=_arch, metavar="sm_NN", help="The device.  [default: the newest that there is PTX for]"
)
@click.option("--multiprocessors", type=click.IntRange(1, 2**16), metavar="N", help="How many the device has.")
@click.option("--contents", is_flag=True, help="Record the integers that steer a kernel, and check it only for those.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 10**7, min_open=True),
    default=Settings().timeout,
    metavar="SECONDS",
    help=f"Stop the program after this long.  [default: {Settings().timeout:g}]",
)
@click.option(
    "--link-flags",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_link_flags,
    help="Print nvcc flags that link without libcudart.so and libcuda.so, and exit.",
)
@click.argument("command", nargs=-1, required=True, metavar="-- PROGRAM [ARGUMENT]...")
def capture(
    output: Path,
    arch: int | None,
    multiprocessors: int | None,
    contents: bool,
    timeout: float,
    command: tuple[str, ...],
) -> int:
    """Run PROGRAM without a GPU, and write each of its launches to DIR as PTX and an input file. No kernel runs.

    \b
        nvcc -arch=sm_90a -lineinfo -cudart shared gemm.cu -o gemm
        warpproof capture -o launches -- ./gemm 256 256 512
        warpproof check launches/suite.toml

    Exits with 0 if every launch was recorded, 2 if none was, 3 if some are or may be missing.
    """
    from warpproof.capture.run import record
    from warpproof.capture.suite import SUITE, earlier_files, write_suite

    has_earlier = bool(earlier_files(output))
    recording = record(command, Settings(arch, multiprocessors, contents, timeout))
    for note in recording.notes:
        _say("note", "blue", note)
    for warning in [*recording.warnings, *([_doubt(recording)] if recording.doubt else [])]:
        _say("warning", "yellow", warning)
    for loss in recording.losses:
        _say("error", "red", loss)
    if not recording.launches:
        _say("error", "red", "no launch was recorded" + f"; {output} still has the earlier capture" * has_earlier)
        return 2
    write_suite(output, recording)
    total, distinct = sum(launch.count for launch in recording.launches.values()), len(recording.launches)
    counted = f"{total} launch{'es' * (total > 1)}" + f" ({distinct} distinct)" * (distinct < total)
    click.echo(f"Recorded {counted}. Next: warpproof check {shlex.quote(str(output / SUITE))}")
    return 3 if recording.losses else 0
