"""Writes the theorems of one launcher, each as a headline theorem of `Soundness.lean` applied to a computation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from warpproof.lean.audit import HEADERS
from warpproof.obligation.layout import broken, comment, kernel_text, quoted
from warpproof.prove.tactics import Lemma
from warpproof.spec.encode import contract_node, path_node, rejections_node
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import Launcher, Path
from warpproof.spec.node import Node, node, render

Claim = Literal["safe", "in_bounds", "race_free"]
_PROPERTIES = {"safe": "Safe", "in_bounds": "InBounds", "race_free": "RaceFree"}


@dataclass(frozen=True)
class Section:
    """One claim about a launcher with these paths, each with its `Advice`."""

    namespace: str
    remark: str
    claim: Claim
    coverage: Node
    paths: Sequence[tuple[Path, Node]]


def obligation(
    module: str,
    launcher: Launcher,
    lemmas: Sequence[Lemma],
    sections: Sequence[Section],
    kernel_only: bool,
    imports: Sequence[str] = (),
    equivalence: Sequence[str] = (),
) -> tuple[str, list[str]]:
    """The text of the file, and the names of its theorems. `equivalence` proves `equivalent`, and needs `imports`."""
    blocks = [comment(f"Inputs, by number: {', '.join(launcher.inputs) or 'none'}.")]
    blocks += [lemma.source(f"lemma{number}") for number, lemma in enumerate(lemmas)]
    blocks.append(f"def lemmas : List Lemma := [{', '.join(f'lemma{number}' for number in range(len(lemmas)))}]")
    theorems = []
    for section in sections:
        body = (_as_terms if kernel_only else _as_text)(launcher, section)
        names = [section.claim, "covered"]
        body.append(f"theorem covered : launcher.Covered := {section.claim}.1")
        for weaker in ("in_bounds", "race_free") if section.claim == "safe" else ():
            body.append(f"theorem {weaker} : launcher.{_PROPERTIES[weaker]} := safe.{weaker}")
            names.append(weaker)
        if section.namespace:
            body = [f"namespace {section.namespace}", *body, f"end {section.namespace}"]
        blocks += [comment(section.remark), *body]
        theorems += [".".join(filter(None, (module, section.namespace, name))) for name in names]
    if equivalence:
        blocks += equivalence
        theorems.append(f"{module}.equivalent")
    opening = [
        HEADERS[kernel_only],
        "import Warpproof.Obligation",
        *(f"import {name}" for name in imports),
        *["import Std.Tactic.BVDecide"] * any(lemma.needs_bit_tactics for lemma in lemmas),
        "open Warpproof Warpproof.Ttir",
        "set_option maxRecDepth 100000",
        "set_option maxHeartbeats 0",
        f"namespace {module}",
    ]
    questions = [f"#print axioms {name}" for name in theorems]
    return "\n\n".join(["\n".join(opening), *blocks, f"end {module}", "\n".join(questions)]) + "\n", theorems


def _buffers(path: Path) -> str:
    return comment(f"Buffers, by number: {', '.join(buffer.name for buffer in path.buffers)}.")


class _Kernels:
    """Numbers the distinct kernels."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._numbers: dict[int, int] = {}
        self.texts: list[str] = []

    def refer(self, kernel: Kernel) -> Node:
        if id(kernel) not in self._numbers:
            self._numbers[id(kernel)] = len(self.texts)
            self.texts.append(kernel_text(kernel))
        return node(f"{self._prefix}{self._numbers[id(kernel)]}")


def _as_terms(launcher: Launcher, section: Section) -> list[str]:
    """For Lean's kernel, which is slow on strings. A theorem for each path bounds its memory."""
    kernels = _Kernels("kernel")
    claim, checked = section.claim, "(by decide +kernel)"
    names = [f"path{number}" for number in range(len(section.paths))]
    # Compiling a definition takes as long as elaborating it, and the kernel has no use for the code.
    paths = [
        f"{_buffers(path)}\n"
        f"noncomputable def {name} : Path := {broken(path_node(path, kernels.refer), 2)}\n\n"
        f"noncomputable def {name}_advice : Advice := {broken(advice, 2)}\n\n"
        f"theorem {name}_{claim} : {name}.Stays{_PROPERTIES[claim]} contract :=\n"
        f"  {claim}_of_check lemmas {name}_advice {checked}"
        for name, (path, advice) in zip(names, section.paths, strict=True)
    ]
    gathered = "".join(f"all_cons {name}_{claim} <| " for name in names)
    rejections = broken(rejections_node(launcher), 1)
    return [
        f"noncomputable def contract : List Cond := {broken(contract_node(launcher), 1)}",
        *(f"noncomputable def kernel{number} : Kernel := {text}" for number, text in enumerate(kernels.texts)),
        *paths,
        f"noncomputable def launcher : Launcher := Launcher.mk contract [{', '.join(names)}] {rejections}",
        f"noncomputable def coverage : Cert := {broken(section.coverage, 2)}",
        f"theorem {claim} : launcher.{_PROPERTIES[claim]} :=\n"
        f"  ⟨covered_of_check lemmas coverage {checked}, {gathered}all_nil⟩",
    ]


def _as_text(launcher: Launcher, section: Section) -> list[str]:
    kernels = _Kernels("")
    paths = ",\n".join(f"{_buffers(path)}\n{broken(path_node(path, kernels.refer), 2)}" for path, _ in section.paths)
    text = f"(Launcher.mk {broken(contract_node(launcher), 1)} [\n{paths}] {broken(rejections_node(launcher), 1)})"
    advice = ",\n  ".join(quoted(render(advice)) for _, advice in section.paths)
    listed = ",\n".join(kernels.texts)
    return [
        f"def launcher : Launcher := Launcher.read {quoted(f'[{listed}]')}\n  {quoted(text)}",
        f"def dossier : Dossier := Dossier.read {quoted(render(section.coverage))} [\n  {advice}]",
        f"theorem {section.claim} : launcher.{_PROPERTIES[section.claim]} :=\n"
        f"  Launcher.{section.claim}_of_check lemmas dossier (by native_decide)",
    ]
