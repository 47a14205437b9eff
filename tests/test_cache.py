"""The cache forgets whenever anything that a result depends on changes."""

import dataclasses
from pathlib import Path

import msgspec
import pytest
import warpproof
from warpproof.inputs.suite import entry_from_command_line
from warpproof.inputs.written import launcher_from_contract
from warpproof.report.schema import Result
from warpproof.run import cache

ENTRY = entry_from_command_line("fill.ttir", contract="fill.toml")


def key(entry=ENTRY, launcher=None, kernel_only=False, library="library"):
    return cache.key_of(entry, launcher or launcher_from_contract(entry), kernel_only=kernel_only, library=library)


def record(status="proved", reason=None):
    return cache.Record(result=Result(name="fill", status=status, reason=reason), lean="-- text", budget=90)


def test_the_key_depends_on_the_trace_the_entry_the_trust_level_and_the_tools(workspace, monkeypatch):
    launcher = launcher_from_contract(ENTRY)
    keys = [
        key(),
        key(kernel_only=True),
        key(library="another"),
        key(msgspec.structs.replace(ENTRY, name="other")),
        key(launcher=dataclasses.replace(launcher, contract=())),
        key(launcher=launcher_from_contract(msgspec.structs.replace(ENTRY, target="spill.ttir"))),
    ]
    assert key() == key(msgspec.structs.replace(ENTRY, expect="refuted")) == keys[0]
    monkeypatch.setattr(cache, "own_sources", lambda: "edited")
    assert len({*keys, key()}) == len(keys) + 1


def test_the_key_depends_on_locations_and_on_the_source_text(workspace):
    before, launcher = key(), launcher_from_contract(ENTRY)
    source = workspace / "fill.ttir"
    source.write_text("\n" + source.read_text())
    assert len({before, key(launcher=launcher), key()}) == 3


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b'"refuted"', b'"proved"')]
)
def test_a_damaged_record_is_ignored(workspace, damage):
    cache.store("key", record("refuted"), seconds=1)
    assert cache.load("key", 90) == record("refuted")
    file = workspace / "cache/results/key"
    file.write_bytes(damage(file.read_bytes()))
    assert cache.load("key", 90) is None


def test_an_open_result_does_not_answer_for_a_larger_budget(workspace):
    cache.store("key", record("inconclusive", "one goal is open"), seconds=1)
    assert cache.load("key", 90) is not None and cache.load("key", 91) is None


@pytest.mark.parametrize(("reason", "seconds"), [("one goal is open", 89), ("one goal is open (out of time)", 1)])
def test_a_time_out_is_not_stored(workspace, reason, seconds):
    cache.store("key", record("inconclusive", reason), seconds)
    assert cache.load("key", 90) is None


def test_a_cache_that_cannot_be_written_is_no_error(workspace):
    (workspace / "cache").write_text("a file in the way")
    cache.store("key", record(), seconds=1)
    assert cache.load("key", 90) is None


def test_a_cached_proof_restores_its_lean_file(workspace):
    def check(**options):
        return warpproof.check("fill.ttir", contract="fill.toml", **options).results[0]

    first, second, third = check(), check(out="kept"), check(cache=False)
    assert [(r.status, r.cached) for r in (first, second, third)] == [
        ("proved", False),
        ("proved", True),
        ("proved", False),
    ]
    lasting, restored = Path(first.theorems[0].file), Path(second.theorems[0].file)
    assert lasting.is_relative_to(workspace / "cache") and restored.parent == Path("kept")
    assert lasting.read_text() == restored.read_text()
