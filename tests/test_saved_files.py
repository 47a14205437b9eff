"""Files as people save them give what clean ones give."""

import json
import shutil
from pathlib import Path

import pytest
from conftest import FILL_CONTRACT, FILL_TTIR
from warpproof.errors import InputError
from warpproof.inputs.suite import load_suite
from warpproof.ptx.schema import read_input

BUILT = Path(__file__).parents[1] / "corpus/ptx/built"

SUITE = """\
[[kernel]]
name = "fill"
target = "kernels/fill.ttir"
contract = "kernels/fill.toml"

[[kernel]]
name = "spill"
target = "kernels/spill.ttir"
contract = "kernels/fill.toml"

[[kernel]]
name = "good"
target = "kernels/allreduce.ptx"
input = "kernels/allreduce.json"

[[kernel]]
name = "bad"
target = "kernels/allreduce_early_exit.ptx"
input = "kernels/allreduce_early_exit.json"
"""
COMMENTS = {".ptx": "//", ".ttir": "//", ".toml": "#"}


def untidy(file):
    """Keeps every line where it is."""
    first, *rest = file.read_text().replace("  ", "\t").replace(" = ", "\t=\t").rstrip("\n").split("\n")
    comment = f" {COMMENTS[file.suffix]} größer als 行列 \u2028 ✓" if file.suffix in COMMENTS else ""
    file.write_bytes("\r\n".join([first + comment, *rest]).encode("utf-8-sig"))


def essence(report):
    return [
        (
            result["status"],
            result["checks"],
            [(found["kind"], found["location"]["line"]) for found in result["findings"]],
        )
        for result in json.loads(report.stdout)["results"]
    ]


def test_line_ends_marks_tabs_comments_and_paths_change_nothing(command, workspace, monkeypatch):
    kernels = workspace / "clean/kernels"
    kernels.mkdir(parents=True)
    (kernels.parent / "suite.toml").write_text(SUITE)
    (kernels / "fill.ttir").write_text(FILL_TTIR)
    (kernels / "fill.toml").write_text(FILL_CONTRACT)
    for file in [workspace / "spill.ttir", *BUILT.glob("allreduce.*"), *BUILT.glob("allreduce_early_exit.*")]:
        shutil.copy(file, kernels)
    saved = shutil.copytree(kernels.parent, workspace / "Meine Kernel (größer)")
    for file in saved.rglob("*.*"):
        untidy(file)

    flags = "--json", "--no-cache", "--timeout", 600
    clean = essence(command("check", "clean/suite.toml", *flags))
    assert [status for status, _, _ in clean] == ["proved", "refuted", "proved", "refuted"]
    monkeypatch.chdir(kernels)
    assert essence(command("check", f"../../{saved.name}/suite.toml", *flags)) == clean


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('{"lanch": {}}', "launch"),
        ('{"launch": {"gridDim": [1, 1, 1]}}', "grid_dim"),
        ('{"declarations": [{"objet": "x"}]}', "object"),
    ],
)
def test_a_misspelt_key_of_a_launch_gets_a_suggestion(text, meant):
    with pytest.raises(InputError, match=f"did you mean `{meant}`"):
        read_input(text, "input.json")


def test_a_misspelt_key_of_a_suite_gets_a_suggestion(tmp_path):
    (tmp_path / "suite.toml").write_text(SUITE.replace("contract", "contrat", 1))
    with pytest.raises(InputError, match="did you mean `contract`"):
        load_suite(tmp_path / "suite.toml")
