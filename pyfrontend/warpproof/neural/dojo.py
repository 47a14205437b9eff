"""Goals and the steps of their proofs, as the records of LeanDojo's benchmark."""

import re
import textwrap
from pathlib import Path
from typing import Any

from warpproof.lean.source import Rejected, code_of
from warpproof.neural.replies import split_steps
from warpproof.neural.stepper import DONE, Stepper
from warpproof.obligation.goal_folder import StoredProof
from warpproof.prove.statement import THEOREM
from warpproof.prove.written import body_of, header_span, screen


def record(proof: StoredProof, root: Path, stepper: Stepper) -> dict[str, Any]:
    """`state` and `proved` are ours. The steps end before the first that fails or is `sorry`. Raises `Rejected`."""
    proof.check_version()
    text = body_of(proof.text)
    screen(re.sub(r"\bsorry\b", "skip", text))
    if (span := header_span(text)) is None:
        raise Rejected(f"no line starts with `theorem {THEOREM}`")
    written = f"{text[: span[1]]} by\n"
    outcome = stepper.after(written)
    if outcome.error:
        raise Rejected(outcome.error)
    first = state = outcome.state
    term = code_of(text)[span[1] :]
    tactics = re.match(r"\s*by\b *", term)
    traced = []
    for step in split_steps(term[tactics.end() :]) if tactics else [f"exact {' '.join(term.split())}"]:
        written += textwrap.indent(step, "  ") + "\n"
        if re.search(r"\bsorry\b", step) or (outcome := stepper.after(written)).error:
            break
        traced.append(
            {"tactic": step, "annotated_tactic": [step, []], "state_before": state, "state_after": outcome.state}
        )
        state = outcome.state
    return {
        "url": root.resolve().as_uri(),
        "commit": "",
        "file_path": proof.file.relative_to(root).as_posix(),
        "full_name": THEOREM,
        "start": [text.count("\n", 0, span[0]) + 1, 1],
        "end": [text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1],
        "traced_tactics": traced,
        "state": first,
        "proved": state == DONE,
    }
