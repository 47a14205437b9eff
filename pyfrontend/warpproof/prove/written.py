"""Turns a proof that a person or a model wrote into a lemma, if Lean and the audit accept it."""

import re
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

from warpproof.lean.audit import audit_file
from warpproof.lean.source import Rejected, check_source, code_of, words_of
from warpproof.prove.statement import THEOREM, Statement
from warpproof.prove.tactics import Lemma
from warpproof.spec.node import render

PRELUDE = (
    "import Warpproof.Obligation import Std.Tactic.BVDecide open Warpproof Warpproof.Ttir set_option maxRecDepth 100000"
)
"""What a proof sees in an obligation."""
_OPENING = re.compile(r"^(import (Warpproof[\w.]*|Std\.Tactic\.BVDecide)|open Warpproof) *$", re.MULTILINE)
_HEADER = re.compile(rf"^theorem {THEOREM}\b(?!').*?:=", re.MULTILINE | re.DOTALL)
# Every command of Lean but `theorem` that the audit would let pass. With none of them and no `_root_`, a proof can
# declare nothing outside its namespace, so it cannot change what the rest of the obligation means.
_COMMAND = re.compile(
    r"abbrev|class|coinductive|def|end|example|export|import|inductive|local|mutual|namespace|noncomputable|nonrec|omit"
    r"|opaque|open|partial|private|protected|public|reprove|scoped|seal|section|set_option|structure|universe|unseal"
    r"|(add_decl|assert_not|builtin|declare|def_eval|deprecated|docs_to|elab|gen_injective|init|norm_cast_add"
    r"|recommended|register|reset_grind|set_library|show_panel|tactic|test|unlock|with_weak)_\w+"
    r"|grind_(annotated|pattern|propagator)|(cbv_)?simproc_pattern|#.*|@\["
)


def screen(text: str) -> None:
    """Raises `Rejected` unless `text` holds only theorems."""
    code = code_of(text)
    for number, (line, original) in enumerate(zip(code.split("\n"), text.split("\n"), strict=True), start=1):
        words = list(words_of(line))
        if "sorry" in words:
            raise Rejected(f"line {number}: the proof still has a `sorry`")
        if word := next((word for word in words if _COMMAND.fullmatch(word) or "_root_" in word), None):
            raise Rejected(f"line {number}: a proof may hold only theorems, and may not use `{word}`")
        # `code_of` blanks strings and quoted names. A keyword that follows a character would look like part of a name.
        has_literal = any(ours == "·" != theirs for ours, theirs in zip(line, original, strict=True))
        if has_literal or line.count("'") != sum(word.count("'") for word in words if word[0] != "'"):
            raise Rejected(f"line {number}: a proof may hold no string, character or quoted name")
    check_source(text)


def body_of(text: str) -> str:
    """Without the imports, and with every line where it was."""
    return _OPENING.sub("", text).rstrip()


def header_span(text: str) -> tuple[int, int] | None:
    """Of the theorem's statement, up to its `:=`. Raises `Rejected`."""
    header = _HEADER.search(code_of(text))
    return header.span() if header else None


def restated(text: str, statement: Statement) -> str:
    """The proof of another goal, as one of this statement. Raises `Rejected`."""
    span = header_span(text)
    return text[: span[0]] + statement.header + text[span[1] :] if span else text


def likeness(text: str, statement: Statement) -> int:
    """How many lines of the statement a stored proof has."""
    return len(set(text.split("\n")) & set(statement.header.split("\n")))


def with_steps(statement: Statement, steps: list[str]) -> str:
    return f"{statement.header} by\n" + "".join(textwrap.indent(step, "  ") + "\n" for step in steps)


@dataclass(frozen=True, kw_only=True)
class WrittenLemma(Lemma):
    """`tactic` says who wrote it."""

    text: str
    application: str
    """A proof of the claim from the written theorem, which stands where `{}` is."""

    @property
    def needs_bit_tactics(self) -> bool:
        return True

    def source(self, name: str) -> str:
        """The claim is ours, so a theorem that states anything weaker does not fit."""
        return (
            f"namespace {name}_proof\n{self.text}\nend {name}_proof\n"
            f"def {name} : Lemma where\n"
            f"  term := {render(self.claim.to_node())}\n"
            "  valid world x := (Term.means_iff (operand := fun _ => true) (atom := fun equal a b =>\n"
            "      if equal then a.eval world x = b.eval world x else a.eval world x ≤ b.eval world x)\n"
            "    (fun _ _ _ _ _ => Iff.rfl) (by decide)).mp <|\n"
            f"    {self.application.format(f'{name}_proof.{THEOREM}')}"
        )


def _application(statement: Statement) -> str:
    functions = [
        f"(world.sym {params[0]})"
        if op == "sym"
        else f"(fun i => wrap {params[1]} (world.mem {params[0]} {params[1]} i))"
        for op, params in statement.functions
    ]
    variables = [f"(x {axis})" for axis in range(len(statement.variables))]
    premises = "".join(
        f"@Decidable.not_or_of_imp _ _ (Classical.propDecidable _) fun {name} =>\n    " for name in statement.hypotheses
    )
    proof = " ".join(["{}", *variables, *functions, *statement.hypotheses])
    if depth := statement.padding:
        padded = "fun last => And.intro last (by decide : ¬(1 : Int) = 0)"
        proof = f"({'And.imp_right (' * (depth - 1)}{padded}{')' * (depth - 1)}) ({proof})"
    return f"{premises}Or.inl ({proof})"


def _explained(message: str, body: str) -> str:
    """One line comes before the proof, and its use comes after."""
    rejected = re.match(r"Lean rejects line (\d+)", message)
    if rejected is None:
        return message.replace("Written.proved", "the proof")
    if int(rejected[1]) > body.count("\n") + 3:
        return f"`{THEOREM}` does not state the goal; copy its statement unchanged"
    return f"line {int(rejected[1]) - 1}{message[rejected.end() :]}"


def lemma_of(statement: Statement, body: str, author: str) -> WrittenLemma:
    return WrittenLemma(author, statement.term, text=body, application=_application(statement))


def accept(statement: Statement, text: str, author: str, *, kernel_only: bool, timeout: float) -> WrittenLemma:
    """Checks `text` in a fresh Lean. Raises `Rejected`, whose lines are those of `text`, or `TimeoutError`."""
    body = body_of(text)
    screen(body)
    if header_span(body) is None:
        raise Rejected(f"no line starts with `theorem {THEOREM}`")
    lemma = lemma_of(statement, body, author)
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder:
        file = Path(folder, "Written.lean")
        source = f"{PRELUDE} set_option maxHeartbeats 0 namespace Written {lemma.source('proved')}\nend Written\n"
        file.write_text(source, encoding="utf-8")
        try:
            audit_file(file, ["Written.proved"], kernel_only=kernel_only, timeout=timeout)
        except Rejected as error:
            raise Rejected(_explained(error.message, body)) from error
    return lemma
