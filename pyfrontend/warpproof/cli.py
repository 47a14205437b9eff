"""The `warpproof` command."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, TypeVar

import click

from warpproof.errors import InputError, ToolchainError
from warpproof.report import terminal
from warpproof.report.schema import Report, Result
from warpproof.run.batch import check_entries
from warpproof.run.kept import recheck_tasks
from warpproof.run.options import DEFAULT_MEMORY_LIMIT_MIB, DEFAULT_TIMEOUT, Options
from warpproof.run.progress import Progress
from warpproof.run.targets import entries_of, is_suite
from warpproof.run.workers import run_tasks

_Command = TypeVar("_Command", bound=Callable[..., int])
_RECHECK_TIMEOUT = 600.0


def _run_options(timeout: float, unit: str) -> Callable[[_Command], _Command]:
    options = [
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
    ]

    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="warpproof", message="%(package)s %(version)s")
def cli() -> None:
    """Proves GPU kernels safe for every shape in Lean, or finds the input that breaks them.

    `warpproof K.ptx --input input.json` takes SentryWard's flags, and gives its output.
    """


@cli.command(short_help="Prove or refute a launcher, a TTIR file, a PTX launch or a suite.")
@click.argument("target")
@click.option("--arg", "args", multiple=True, metavar="NAME=VALUE", help="Such as 'x=f32[M,N]', 'k=i32' or 'eps=1e-6'.")
@click.option("--assume", multiple=True, metavar="FACT", help="Such as 'N <= 4096' or '0 <= ids[i] < V'.")
@click.option("--max-elements", type=int, metavar="N", help="The largest tensor in scope.  [default: 2**30]")
@click.option("--reference", metavar="FILE.py:FUNCTION", help="What the launcher should compute.")
@click.option("--contract", metavar="K.toml", help="The written contract of a .ttir file.")
@click.option("--input", metavar="input.json", help="The launch of a .ptx file.")
@click.option("--reference-binding", metavar="B.json", help="How the reference maps to a PTX kernel's buffers.")
@click.option("--only", multiple=True, metavar="NAME", help="Check this entry of the suite; may be repeated.")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Keep the Lean files here.")
@click.option("--no-cache", is_flag=True, help="Neither use nor store earlier results.")
@_run_options(DEFAULT_TIMEOUT, "kernel")
def check(
    target: str,
    as_json: bool,
    timeout: float,
    memory_limit_mib: int,
    jobs: int | None,
    out: Path | None,
    no_cache: bool,
    kernel_only: bool,
    **description: Any,
) -> int:
    """Prove that TARGET stays in bounds and is free of races, or find an input on which it does not.

    TARGET is FILE.py:FUNCTION or MODULE:FUNCTION (a Triton launcher), K.ttir, K.ptx or SUITE.toml.

    \b
        warpproof check softmax.py:run --arg 'x=f32[M,N]' --assume 'N <= 4096'
        warpproof check gemm.ptx --input gemm.json

    Exits with 0 if all is proved, 1 if something is refuted, 2 on bad input, 3 if otherwise inconclusive.
    """
    options = Options(timeout, memory_limit_mib, jobs, out, not no_cache, kernel_only)
    entries = entries_of(target, **description)
    with Progress(len(entries)) as progress:

        def show(result: Result) -> None:
            with progress.finishing_one():
                if result.input_error:
                    terminal.echo(terminal.describe(result, in_suite=is_suite(target)), error=True)
                elif not as_json:
                    terminal.echo(terminal.describe(result, in_suite=is_suite(target)))

        report = check_entries(entries, options, show, progress.update)
    if as_json:
        click.echo(report.to_json())
    elif is_suite(target):
        terminal.echo(terminal.summary(report))
    return report.exit_code


@cli.command(short_help="Check kept theorems again, with Lean alone.")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@_run_options(_RECHECK_TIMEOUT, "file")
def recheck(
    folder: Path, as_json: bool, timeout: float, memory_limit_mib: int, jobs: int | None, kernel_only: bool
) -> int:
    """Check and audit every Lean file under DIR again, with Lean alone.

    Exits with 0 if all pass, 1 if one does not, 2 if there is none.
    """
    options = Options(timeout, memory_limit_mib, jobs, kernel_only=kernel_only)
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


@cli.command(short_help="Fetch Lean and build the library.")
def setup() -> int:
    """Fetch the pinned Lean and build the library. Other commands do so on first use."""
    from warpproof.lean.toolchain import LEAN_VERSION, toolchain

    tools = toolchain()
    click.echo(f"Lean {LEAN_VERSION} is in {tools.prefix}; the library is in {tools.project}")
    return 0


class _Stopped(BaseException):
    """A signal asked the process to end. Unlike `KeyboardInterrupt`, it passes through click."""


def _stop(number: int, frame: FrameType | None) -> NoReturn:
    # A second Ctrl-C must not interrupt the ending of the workers.
    signal.signal(number, signal.SIG_IGN)
    raise _Stopped(number)


def _is_sentryward_form(arguments: list[str]) -> bool:
    """SentryWard has no subcommands, and its flags may come before the file."""
    if not arguments or arguments[0] in cli.commands:
        return False
    flags = {argument.partition("=")[0] for argument in arguments}
    return arguments[0].endswith(".ptx") or not flags.isdisjoint({"--input", "--list-assumptions"})


def _exit_code() -> int:
    try:
        if _is_sentryward_form(sys.argv[1:]):
            from warpproof.sentryward.command import run

            return run(sys.argv[1:])
        return int(cli.main(prog_name="warpproof", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        return 2
    except (InputError, ToolchainError) as error:
        terminal.echo(terminal.error(str(error), error.location), error=True)
        return 2 if isinstance(error, InputError) else 3
    except _Stopped as stop:
        with suppress(OSError):
            click.echo("warpproof: interrupted", err=True)
        return 128 + int(stop.args[0])


def main() -> NoReturn:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    # Nothing here does arithmetic on real tensors, and pools of threads are slow to start and unsafe to fork.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    code = _exit_code()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Python would spend a noticeable time taking PyTorch apart.
    os._exit(code)
