"""The `warpproof` command."""

import importlib
import os
import signal
import sys
from contextlib import suppress
from types import FrameType
from typing import NoReturn

import click

from warpproof.errors import InputError, ToolchainError
from warpproof.report import terminal
from warpproof.run.workers import use_one_thread

_COMMANDS = ("check", "init", "repair", "relax", "capture", "export", "recheck", "setup")


class _Commands(click.Group):
    """Imports a subcommand only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"warpproof.commands.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="warpproof", message="%(package)s %(version)s")
def cli() -> None:
    """Proves GPU kernels safe for every shape in Lean, or finds the input that breaks them.

    \b
        warpproof check softmax.py:run --arg 'x=f32[M,N]' --assume 'N <= 4096'
        warpproof check gemm.ptx --input gemm.json
        warpproof init softmax.py:run -o warpproof.toml
        warpproof check warpproof.toml --html report.html

    `warpproof K.ptx --input input.json` takes SentryWard's flags, and gives its output.
    """


class _Stopped(BaseException):
    """A signal asked the process to end. Unlike `KeyboardInterrupt`, it passes through click."""


def _stop(number: int, frame: FrameType | None) -> NoReturn:
    # A second Ctrl-C must not interrupt the ending of the workers.
    signal.signal(number, signal.SIG_IGN)
    raise _Stopped(number)


def _is_sentryward_form(arguments: list[str]) -> bool:
    """SentryWard has no subcommands, and its flags may come before the file."""
    if not arguments or arguments[0] in _COMMANDS:
        return False
    flags = {argument.partition("=")[0] for argument in arguments}
    return arguments[0].endswith(".ptx") or not flags.isdisjoint({"--input", "--list-assumptions"})


def _exit_code() -> int:
    try:
        if _is_sentryward_form(sys.argv[1:]):
            from warpproof.commands.sentryward import run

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
    use_one_thread()
    code = _exit_code()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Python would spend a noticeable time taking PyTorch apart.
    os._exit(code)
