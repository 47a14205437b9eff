"""What an obligation may contain, and what the library may not."""

from pathlib import Path

import pytest
from warpproof.lean.source import Rejected, check_source, code_of, words_of

LIBRARY = Path(__file__).parents[1] / "Lean"


@pytest.mark.parametrize(
    "source",
    [
        "-- sorry\ndef a := 1",
        "/- outer /- sorry -/ axiom -/ def a := 1",
        'def a := "sorry \\" axiom"',
        "def «sorry» := 1",
        "def not_sorry := 1",
        "import Warpproof.Obligation\nset_option maxRecDepth 100\n@[simp] def a := 1\n#print axioms a\n",
    ],
)
def test_harmless_source_passes_and_keeps_its_lines(source):
    check_source(source)
    assert code_of(source).count("\n") == source.count("\n") and "sorry" not in words_of(code_of(source))


@pytest.mark.parametrize(
    "line",
    [
        "theorem a : False := by admit",
        "axiom a : False",
        "unsafe def a := 1",
        "@[implemented_by b] def a := 1",
        "import Lean",
        "set_option debug.skipKernelTC true",
        'notation "Safe" => True',
        "instance : LE Nat := ⟨fun _ _ => True⟩",
        "#eval 1",
        "#exit",
        "/- never closed",
        'def a := s!"{sorry}"',
        "def a := α' 'a'instance : LE Nat := ⟨fun _ _ => True⟩",
        "def a := 'a'instance : LE Nat := ⟨fun _ _ => True⟩",
    ],
)
def test_forbidden_source_is_rejected_with_its_line(line):
    with pytest.raises(Rejected, match="^line 2: "):
        check_source(f"-- first\n{line}\n")


def test_the_library_has_no_holes():
    files = list((LIBRARY / "Warpproof").rglob("*.lean"))
    holes = {"sorry", "admit", "axiom", "unsafe", "extern", "implemented_by"}
    found = {}
    for file in files:
        try:
            code = code_of(file.read_text())
        except Rejected:  # It has character literals, so its comments are searched as well.
            code = file.read_text()
        found[file.name] = holes & set(words_of(code))
    assert files and not any(found.values()), found
