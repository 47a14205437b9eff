"""Past each limit of docs/limits.md there is a plain refusal."""

import pytest
from ptx_snippets import lower
from warpproof.errors import WarpproofError
from warpproof.inputs.files import LARGEST_FILE_MIB, read_text, read_toml
from warpproof.ptx.schema import read_input
from warpproof.ttir import lower_text

DEEP = 25_000
DOUBLING = ".func f0() { ret; }" + "".join(f".func f{n + 1}() {{ call f{n}; call f{n}; ret; }}" for n in range(30))


def test_a_huge_file_is_not_read(tmp_path):
    with (tmp_path / "k.ptx").open("wb") as file:
        file.truncate(LARGEST_FILE_MIB * 2**20 + 1)
    with pytest.raises(WarpproofError, match="larger than 256 MiB"):
        read_text(tmp_path / "k.ptx")


def test_deep_toml_is_refused(tmp_path):
    (tmp_path / "suite.toml").write_text("a = " + "[" * DEEP + "]" * DEEP)
    with pytest.raises(WarpproofError, match="nested too deeply"):
        read_toml(tmp_path / "suite.toml")


@pytest.mark.parametrize(
    ("read", "message"),
    [
        (lambda: lower("{" * DEEP + "}" * DEEP), "nest too deeply"),
        (lambda: lower("mov.b32 %r1, " + "{" * DEEP + "1" + "}" * DEEP + ";"), "nested too deeply"),
        (lambda: lower("call f30;", before=DOUBLING), "too long once inlined"),
        (lambda: lower(given={"launch": {"grid_dim": [2**27 + 1, 1, 1]}}), "at most 4294967296 are checked"),
        (lambda: read_input('{"assumptions": {"a": ' + "[" * DEEP + "]" * DEEP + "}}", "k.json"), "nested too deeply"),
        (lambda: lower_text("tt.func " + "(" * DEEP + ")" * DEEP, "k.ttir"), "nested too deeply"),
    ],
)
def test_past_a_limit_the_message_names_it(read, message):
    with pytest.raises(WarpproofError, match=message):
        read()
