"""What `pytest --warpproof` adds to a session: it records launches, and reports each entry as one more test."""

import shlex
import tempfile
from collections.abc import Generator, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any, Literal

import click
import msgspec
import pytest

from warpproof.drafts import recorded_suite
from warpproof.drafts.calls import Call
from warpproof.drafts.from_calls import generalise
from warpproof.drafts.recorder import Recorder
from warpproof.drafts.suite_text import Draft, entry_text
from warpproof.errors import InputError
from warpproof.inputs.suite import load_suite
from warpproof.report import terminal
from warpproof.report.schema import Result
from warpproof.report.wording import verdict

_Outcome = Literal["passed", "failed", "skipped"]
_ADVICE = "If callers keep to more than it says, save it with --warpproof-save, edit it, and pass --warpproof-suite."


class Plugin:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._directory = config.invocation_params.dir
        self._test_files: set[str] = set()
        self._recorder = Recorder(lambda file: file in self._test_files or Path(file).name == "conftest.py")
        self._summary: list[str] = []
        self._save, self._suite = (
            self._directory / name if name else None
            for name in (config.getoption("warpproof_save"), config.getoption("warpproof_suite"))
        )
        try:
            self._flags = shlex.split(config.getoption("warpproof_args"))
            if self._save and self._save.suffix != ".toml":
                raise InputError("--warpproof-save: the name of a suite ends in .toml")
            if self._suite:
                load_suite(self._suite)
        except (InputError, ValueError) as error:
            raise pytest.UsageError(f"warpproof: {error}") from None

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._test_files.add(str(item.path))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self) -> Generator[None, None, None]:
        with self._recorder.watching():
            return (yield)

    pytest_runtest_call = pytest_runtest_setup

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        """Gathers what a worker of pytest-xdist recorded."""
        if sent := getattr(node, "workeroutput", {}).get("warpproof"):
            calls, missed = msgspec.json.decode(sent, type=tuple[list[Call], dict[str, str]])
            self._recorder.calls |= dict.fromkeys(calls)
            self._recorder.missed |= missed

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        outcome = yield
        if (output := getattr(self._config, "workeroutput", None)) is not None:
            output["warpproof"] = msgspec.json.encode((list(self._recorder.calls), self._recorder.missed))
        elif not self._config.getoption("collectonly"):
            try:
                with chdir(self._directory):
                    reports = list(self._reports())
            except InputError as error:
                reports = [_report("check", "failed", str(error))]
            session.testscollected += len(reports)
            for report in reports:
                self._config.hook.pytest_runtest_logstart(nodeid=report.nodeid, location=report.location)
                self._config.hook.pytest_runtest_logreport(report=report)
                self._config.hook.pytest_runtest_logfinish(nodeid=report.nodeid, location=report.location)
        return outcome

    def _reports(self) -> Iterator[pytest.TestReport]:
        # In an order that does not depend on which worker ran which test.
        generals = generalise(sorted(self._recorder.calls, key=repr))
        for kernel, reason in sorted(self._recorder.missed.items()):
            self._summary.append(f"not checked: `{kernel}` has no launcher that can be called on its own, and {reason}")
            yield _report(kernel, "skipped", ("warpproof", 0, f"not checked: {reason}"))
        if not generals and not self._recorder.missed:
            self._summary.append("No test launched a Triton kernel. Without a GPU, set TRITON_INTERPRET=1.")
        if self._save:
            new = recorded_suite.described_in(self._save, generals)[1] if self._save.exists() else generals
            added = recorded_suite.save(self._save, new) if new else []
            self._summary.append(f"Added {', '.join(draft.name for draft in added) or 'nothing'} to {self._save}.")
        entries, generals = recorded_suite.described_in(self._suite, generals) if self._suite else ([], generals)
        if entries or generals:
            with tempfile.TemporaryDirectory(prefix="warpproof-") as scratch:
                report, drafts = recorded_suite.check(entries, generals, self._flags, Path(scratch))
            by_name = {draft.name: draft for draft in drafts}
            yield from (self._verdict(result, by_name.get(result.name)) for result in report.results)

    def _verdict(self, result: Result, draft: Draft | None) -> pytest.TestReport:
        if result.status == result.expect and not result.input_error:
            arguments = ", ".join(f"{name}={value}" for name, value in draft.args.items()) if draft else ""
            details = [arguments, *draft.assume, *draft.remarks] if draft else [f"as described in {self._suite}"]
            self._summary.append("\n    ".join([f"{result.status}: {verdict(result)}", *details]))
            return _report(result.name, "passed", None, result.seconds)
        text = click.unstyle(terminal.describe(result))
        if draft:
            text += f"\n\nThis entry was drafted from the tests:\n\n{entry_text(draft, Path())}\n{_ADVICE}"
        return _report(result.name, "failed", text, result.seconds)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._summary:
            terminalreporter.section("warpproof")
        for text in self._summary:
            terminalreporter.line(text)


def _report(
    name: str, outcome: _Outcome, detail: str | tuple[str, int, str] | None, seconds: float = 0
) -> pytest.TestReport:
    return pytest.TestReport(
        f"warpproof::{name}", ("warpproof", None, name), {}, outcome, detail, "call", duration=seconds
    )
