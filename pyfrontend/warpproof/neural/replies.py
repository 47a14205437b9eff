"""Reads tactics out of a model's reply, and lets through only those on a list."""

import re
import textwrap
from collections.abc import Set
from dataclasses import dataclass

from warpproof.lean.source import Rejected, words_of
from warpproof.prove.written import screen

TACTICS = (
    "all_goals and_intros any_goals apply assumption by_cases calc cases clear constructor contradiction decide exact "
    "exfalso first generalize grind have intro intros left lia obtain omega rcases refine repeat rfl right rw rwa show "
    "simp simp_all simpa specialize split subst suffices symm trivial try unfold false_or_by_contra"
)
_TERMS = (
    "_ at by else from fun if only then this using with absurd min max wrap unsigned Int Nat True False "
    "mp mpr trans elim inl inr resolve_left resolve_right"
)
_WORDS = {*TACTICS.split(), *_TERMS.split()}
_NAMESPACES = {
    "And",
    "BitVec",
    "Bool",
    "Classical",
    "Decidable",
    "Eq",
    "False",
    "Iff",
    "Int",
    "IntOp",
    "Nat",
    "Ne",
    "Or",
}
_LOCAL = re.compile(r"h[\w']*|[a-z][\d']*")
_BINDER = re.compile(r"\b(?:have|obtain|intros?|with|by_cases|suffices|fun)\b([^:=\n]*)")
# Quotations, macros such as `panic!`, and searches such as `exact?`.
_SYNTAX = re.compile(r"[`$]|\w[?!]")
_COMMENT = re.compile(r"/-.*?-/|--[^\n]*", re.DOTALL)
_BLOCK = re.compile(r"```[^\n`]*\n(.*?)(?:```|\Z)", re.DOTALL)
_THEOREM = re.compile(r"^[ \t]*((?:theorem|lemma|example)\b.*?:=)\s*(?:by\b)?", re.MULTILINE | re.DOTALL)
_PREAMBLE = re.compile(r"^\s*(import|open|set_option)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Script:
    steps: list[str]
    """Not yet checked against the list."""
    is_whole: bool
    """It starts from the theorem, and not from the steps so far."""


def split_steps(tactics: str) -> list[str]:
    """Each step is a tactic with its continuation lines."""
    first, _, rest = _COMMENT.sub("", tactics).expandtabs(2).partition("\n")
    lines = [first.strip(), *textwrap.dedent(rest).split("\n")] if first[:1].strip() else []
    steps: list[str] = []
    for line in lines or textwrap.dedent(f"{first}\n{rest}").split("\n"):
        if steps and line.strip() and (line[0].isspace() or line.startswith(("|", "<;>", "_"))):
            steps[-1] += f"\n{line.rstrip()}"
        elif line.strip():
            steps.append(line.strip())
    return steps


def read_reply(reply: str, header: str) -> Script:
    """`header` is the theorem that was asked for. Raises `Rejected`."""
    answer = reply.rpartition("</think>")[2]
    text = _COMMENT.sub("", (_BLOCK.findall(answer) or [answer])[-1])
    text = re.sub("</?a>", "", text)  # ReProver marks its premises.
    if theorem := _THEOREM.search(text):
        if theorem[1].split() != header.split():
            raise Rejected("the reply changes the statement")
        if extra := _PREAMBLE.sub("", text[: theorem.start()]).strip():
            raise Rejected(f"the reply may hold only the proof, and not `{extra.splitlines()[0][:60]}`")
        text = text[theorem.end() :].lstrip(" ")
    else:
        text = re.sub(r"\A\s*by\b *", "", text)
    if not (steps := split_steps(text if theorem or text[:1].isspace() else f"\n{text}")):
        raise Rejected("the reply has no tactic")
    return Script(steps, is_whole=theorem is not None)


def _is_allowed(word: str, names: Set[str]) -> bool:
    head, dot, _ = word.partition(".")
    is_local = head in names or head == "this" or bool(_LOCAL.fullmatch(head))
    return is_local or word in _WORDS or word[0].isdigit() or bool(dot and head in _NAMESPACES)


def with_safe_names(steps: list[str], names: Set[str]) -> list[str]:
    """A name that the steps introduce might be a keyword of Lean's, so it gets a prefix that no keyword has."""
    bound = {word for step in steps for binder in _BINDER.findall(step) for word in words_of(binder)}
    for word in sorted(word for word in bound if word.isidentifier() and not _is_allowed(word, names)):
        steps = [re.sub(rf"(?<![\w.']){word}(?![\w'])", f"h_{word}", step) for step in steps]
    return steps


def check_step(step: str, names: Set[str]) -> None:
    """Raises `Rejected`. `names` are those of the statement."""
    for word in words_of(step):
        if not _is_allowed(word, names):
            raise Rejected(f"`{word}` is not on the list of allowed tactics and names")
    if syntax := _SYNTAX.search(step):
        raise Rejected(f"`{syntax[0]}` is not allowed")
    screen(step)
