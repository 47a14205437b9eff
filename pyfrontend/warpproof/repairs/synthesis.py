"""Asks a synthesizer for a patch, and tells it why each one fails until one passes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from warpproof.inputs.suite import Entry
from warpproof.repairs.files import diff_of, original, shown
from warpproof.repairs.judge import Judge, why_not_proved
from warpproof.repairs.patches import Patch, applied
from warpproof.repairs.replies import require_same_reference, text_from
from warpproof.repairs.schema import PatchedFile, Rejected
from warpproof.repairs.synthesizer import Synthesizer
from warpproof.repairs.workers import Failed, in_worker
from warpproof.report import terminal
from warpproof.report.schema import Result
from warpproof.run.options import Options

_TASK = """\
A verifier found a fault in this Triton code. Repair it with the smallest change. Keep the launcher's signature, \
accept every input that it accepts now, compute the same results wherever there was no fault, and do not change \
a reference function. Reply with the whole file, or with just the functions that you change, in one ```python block.\
"""


def _report(result: Result) -> str:
    return click.unstyle(terminal.describe(result))


class Synthesis:
    def __init__(self, entry: Entry, options: Options, judge: Judge, refuted: Result, rejected: list[Rejected]) -> None:
        self._entry, self._options, self._judge = entry, options, judge
        self._refuted, self._rejected = refuted, rejected
        files = [Path(finding.location.file).resolve() for finding in refuted.findings if finding.location]
        self._file = next((file for file in files if file.suffix == ".py"), Path())
        if not self._file.is_file():
            raise Failed("the fault has no place in a Python file")
        self._source = original(self._file)
        self._earlier: list[dict[str, str]] = []

    def _request(self) -> dict[str, Any]:
        entry, finding = self._entry, self._refuted.findings[0]
        contract = {name: getattr(entry, name) for name in ("target", "args", "assume", "max_elements", "reference")}
        parts = [
            _TASK,
            f"{shown(self._file)}:\n```python\n{self._source}\n```",
            "The contract:\n" + "\n".join(f"{name}: {value}" for name, value in contract.items() if value),
            _report(self._refuted),
            *(f"This attempt failed, since {each['objection']}\n{each['diff']}" for each in self._earlier),
        ]
        return {
            "schema": "warpproof.synthesis/v1",
            "prompt": "\n\n".join(parts),
            "file": str(self._file),
            "source": self._source,
            "contract": contract,
            "counterexample": finding.counterexample,
            "hint": finding.hint,
            "findings": self._refuted.findings,
            "attempt": len(self._earlier) + 1,
            "earlier": self._earlier,
        }

    def _reject(self, text: str, reason: str, report: str = "") -> None:
        self._rejected.append(Rejected(changes=[f"reply {len(self._earlier) + 1} of the synthesizer"], reason=reason))
        diff = diff_of([PatchedFile(path=str(self._file), before=self._source, after=text)])
        self._earlier.append({"objection": f"{reason}\n{report}".strip(), "diff": diff})

    def _judged(self, reply: str) -> tuple[Patch, Result] | None:
        judge, text = self._judge, self._source
        try:
            text = text_from(reply, self._source)
            if text == self._source:
                raise Failed("it changes nothing")
            require_same_reference(self._entry, self._file, self._source, text)
            patch = Patch().with_text(self._file, text, f"{self._file.name}: changed by the synthesizer")
            judge.test(patch, is_whole=False)
            result = judge.check(patch)
            if result.status == "proved":
                judge.test(patch)
                return patch, result
            with applied(patch, self._entry.target):
                self._reject(text, why_not_proved(result), _report(result))
            judge.learn(result)
        except Failed as objection:
            self._reject(text, str(objection))
        except TimeoutError:
            self._reject(text, "it was not judged in time")
        return None

    def run(self, synthesizer: Synthesizer, renew_budget: Callable[[], None]) -> tuple[Patch, Result] | None:
        """Raises `Failed` if an endpoint does not answer: it has been asked several times already."""
        options = self._options
        for _ in range(synthesizer.attempts):
            renew_budget()
            try:
                reply = in_worker(
                    "synthesizer", lambda: synthesizer.reply_to(self._request(), options.timeout), options
                )
            except Failed as failure:
                if synthesizer.is_endpoint:
                    raise
                self._reject(self._source, str(failure))
                continue
            if found := self._judged(reply):
                return found
        return None
