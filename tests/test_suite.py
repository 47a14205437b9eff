"""Suite files, and the choice of entries."""

import re
from pathlib import Path

import pytest
from warpproof.errors import InputError
from warpproof.run.targets import entries_of

CORPUS = Path(__file__).parents[1] / "corpus"
KERNEL = '[[kernel]]\nname = "add"\ntarget = "add.py:run"\n'


def load(tmp_path, text, **options):
    (tmp_path / "suite.toml").write_text(text)
    return entries_of(str(tmp_path / "suite.toml"), **options)


def test_an_entry_has_defaults_and_paths_relative_to_its_suite(tmp_path):
    (entry,) = load(tmp_path, KERNEL)
    assert (entry.expect, entry.max_elements, entry.resolve("add.py")) == ("proved", 2**30, tmp_path / "add.py")


def test_only_keeps_the_order_of_the_suite(tmp_path):
    text = "".join(KERNEL.replace('"add"', f'"{name}"') for name in "abc")
    assert [entry.name for entry in load(tmp_path, text, only=["c", "a", "c"])] == ["a", "c"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "at least one [[kernel]]"),
        ("[[kernel]\n", {}, "suite.toml:1: not valid TOML"),
        (KERNEL * 2, {}, "two kernels are named `add`"),
        (KERNEL + "asume = []", {}, "did you mean `assume`?"),
        (KERNEL + 'expect = "safe"', {}, "expect"),
        (KERNEL + "max_elements = 0", {}, "max_elements"),
        (KERNEL.replace(":run", ""), {}, "FILE.py:FUNCTION"),
        (KERNEL.replace(".py:run", ".ttir"), {}, "needs a written contract"),
        (KERNEL, {"only": ["ad"]}, "no kernel named `ad`; did you mean `add`?"),
        (KERNEL, {"assume": ["N > 1"]}, "--assume does not apply to a suite"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, options, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load(tmp_path, text, **options)


SUITES = sorted(set(CORPUS.rglob("*.toml")) - {CORPUS / "real/kernels.toml"})  # That one lists programs to build.


@pytest.mark.parametrize("suite", SUITES, ids=lambda suite: suite.name)
def test_the_suites_of_the_corpus_name_files_that_exist(suite):
    files = {entry.resolve(entry.target.partition(":")[0]) for entry in entries_of(str(suite))}
    assert files and all(file.is_file() for file in files if file.suffix == ".py")
