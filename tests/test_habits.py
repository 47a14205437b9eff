"""Help, colour, and the example of a workflow."""

import os
import pty
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click
import pytest
import yaml
from warpproof.cli import cli
from warpproof.errors import Location
from warpproof.report import terminal

CONTEXT = click.Context(cli)


def assert_takes(words):
    command = cli.get_command(CONTEXT, words[0])
    flags = {flag for parameter in command.params for flag in parameter.opts}
    own = words[: words.index("--")] if "--" in words else words
    assert {word.partition("=")[0] for word in own if word.startswith("-")} <= flags


@pytest.mark.parametrize("name", [None, *(name for name in cli.list_commands(CONTEXT) if name != "setup")])
def test_help_has_examples_whose_flags_exist(name):
    text = cli.get_command(CONTEXT, name).help if name else cli.help
    examples = [
        shlex.split(line.rstrip("\\"))[1:] for line in text.splitlines() if line.strip().startswith("warpproof ")
    ]
    assert examples
    for example in examples:
        assert_takes(example)


def test_help_imports_nothing_heavy():
    script = "import sys, click, warpproof.cli as c; c.cli.get_help(click.Context(c.cli)); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "warpproof.commands.init" in modules
    assert not {"torch", "triton", "z3", "ray", "libcst", "transformers", "numpy"} & set(modules)


def on_a_terminal(words, **variables):
    ours, theirs = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | variables
    with subprocess.Popen(words, stdout=theirs, stderr=theirs, env=environment), open(ours, "rb", 0) as screen:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # That is how a terminal ends.
            while chunk := screen.read(4096):
                shown += chunk
    return shown


def test_colour_is_for_terminals_without_no_color():
    words = [sys.executable, "-m", "warpproof", "check", "k.ptx"]
    assert b"\x1b[31m" in on_a_terminal(words)
    for shown in (on_a_terminal(words, NO_COLOR="1"), subprocess.run(words, capture_output=True).stderr):
        assert shown.startswith(b"error: ") and b"\x1b" not in shown


def test_the_users_text_cannot_steer_a_terminal(tmp_path):
    (file := tmp_path / "k.py").write_text("x = 1  # \x1b]0;title\x07\n")
    shown = click.unstyle(terminal.error("no \x1b]0;name\x07", Location(str(file), 1)))
    assert "title" in shown and "name" in shown and not {"\x1b", "\x07"} & set(shown)


def test_the_example_workflow_uploads_what_its_commands_write():
    workflow = yaml.safe_load((Path(__file__).parents[1] / "docs/examples/github-workflow.yml").read_text())
    steps = workflow["jobs"]["kernels"]["steps"]
    setup, check = (shlex.split(step["run"])[1:] for step in steps if step.get("run", "").startswith("warpproof "))
    assert_takes(setup)
    assert_takes(check)
    assert {"sarif_file": check[check.index("--sarif") + 1]} in [step.get("with") for step in steps]
