"""Writes the theorems of one launcher, each as a headline theorem of `Soundness.lean` applied to a computation."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from warpproof.lean.audit import HEADERS
from warpproof.obligation.layout import broken, comment, kernel_text
from warpproof.prove.tactics import Lemma
from warpproof.spec.encode import contract_node, path_node, rejections_node
from warpproof.spec.kernel import Kernel
from warpproof.spec.launcher import Launcher, Path
from warpproof.spec.node import Node, node, render

Claim = Literal["safe", "in_bounds", "race_free"]
_PROPERTIES = {"safe": "Safe", "in_bounds": "InBounds", "race_free": "RaceFree"}


@dataclass(frozen=True)
class Evidence:
    """An `Advice` or a `Cert`, with the lemmas that it uses."""

    value: Node
    lemmas: tuple[Lemma, ...] = ()


@dataclass(frozen=True)
class Section:
    """One claim about all of `paths`. A `namespace` other than "" holds a part of the launcher."""

    namespace: str
    remark: str
    claim: Claim
    paths: Sequence[tuple[Path, Evidence]]


class Writer:
    def __init__(self, module: str, launcher: Launcher, kernel_only: bool) -> None:
        self._module, self._launcher, self._kernel_only = module, launcher, kernel_only
        self._kernels: dict[Node, str] = {}
        self._lemmas: dict[Lemma, str] = {}
        self._lines: list[str] = []
        self._decide = "by decide +kernel" if kernel_only else "by native_decide"
        self.theorems: list[str] = []

    def write(self, coverage: Evidence, sections: Sequence[Section]) -> str:
        self._lines.append(comment(f"Inputs, by number: {', '.join(self._launcher.inputs) or 'none'}."))
        self._define("contract : List Cond", broken(contract_node(self._launcher), 1))
        self._define("rejections : List (List Cond)", broken(rejections_node(self._launcher), 1))
        self._define("coverage : Cert", self._advice("Cert", coverage))
        for section in sections:
            self._section(section, coverage)
        imports = ["import Warpproof.Obligation"]
        imports += ["import Std.Tactic.BVDecide"] * any(lemma.width for lemma in self._lemmas)
        opening = [HEADERS[self._kernel_only], *imports, "open Warpproof Warpproof.Ttir"]
        options = ["set_option maxRecDepth 100000", "set_option maxHeartbeats 0", f"namespace {self._module}", ""]
        questions = [f"#print axioms {name}" for name in self.theorems]
        return "\n".join([*opening, *options, *self._lines, f"end {self._module}", "", *questions, ""])

    def _define(self, signature: str, value: str) -> None:
        # Compiling a definition takes longer than elaborating it, and the kernel has no use for the code.
        self._lines += [f"{'noncomputable ' * self._kernel_only}def {signature} := {value}", ""]

    def _kernel(self, kernel: Kernel) -> Node:
        if kernel.value not in self._kernels:
            name = self._kernels[kernel.value] = f"kernel{len(self._kernels)}"
            self._lines.append(comment(f"{kernel.name}({', '.join(p.name for p in kernel.parameters)})"))
            self._define(f"{name} : Kernel", kernel_text(kernel))
        return node(self._kernels[kernel.value])

    def _lemma_list(self, evidence: Evidence) -> str:
        for lemma in evidence.lemmas:
            if lemma not in self._lemmas:
                self._lemmas[lemma] = f"lemma{len(self._lemmas)}"
                self._lines += [lemma.source(self._lemmas[lemma]), ""]
        return f"[{', '.join(self._lemmas[lemma] for lemma in evidence.lemmas)}]"

    def _advice(self, kind: str, evidence: Evidence) -> str:
        return broken(evidence.value, 2) if self._kernel_only else f"{kind}.read {json.dumps(render(evidence.value))}"

    def _section(self, section: Section, coverage: Evidence) -> None:
        claim = section.claim
        prefix = f"{section.namespace}." if section.namespace else ""
        self._lines += [comment(section.remark), ""]
        names = [f"{prefix}path{number}" for number in range(len(section.paths))]
        for name, (path, evidence) in zip(names, section.paths, strict=True):
            value = broken(path_node(path, self._kernel), 2)
            lemmas = self._lemma_list(evidence)
            self._lines.append(comment(f"Buffers, by number: {', '.join(buffer.name for buffer in path.buffers)}."))
            self._define(f"{name} : Path", value)
            self._define(f"{name}_advice : Advice", self._advice("Advice", evidence))
            self._lines += [
                f"theorem {name}_{claim} : {name}.Stays{_PROPERTIES[claim]} contract :=",
                f"  {claim}_of_check {lemmas} {name}_advice ({self._decide})",
                "",
            ]
        lemmas = self._lemma_list(coverage)
        self._define(f"{prefix}launcher : Launcher", f"Launcher.mk contract [{', '.join(names)}] rejections")
        self._theorem(prefix, "covered", "Covered", f"covered_of_check {lemmas} coverage ({self._decide})")
        gathered = "".join(f"all_cons {name}_{claim} <| " for name in names)
        self._theorem(prefix, claim, _PROPERTIES[claim], f"⟨{prefix}covered, {gathered}all_nil⟩")
        if claim == "safe":
            for weaker, projection in (("in_bounds", "inBounds"), ("race_free", "raceFree")):
                proof = f"⟨{prefix}covered, fun path member => ({prefix}safe.2 path member).{projection}⟩"
                self._theorem(prefix, weaker, _PROPERTIES[weaker], proof)

    def _theorem(self, prefix: str, name: str, statement: str, proof: str) -> None:
        self._lines += [f"theorem {prefix}{name} : {prefix}launcher.{statement} :=", f"  {proof}", ""]
        self.theorems.append(f"{self._module}.{prefix}{name}")
