"""The parts of a repair that work on text alone: edits, fill values, replies and files."""

import ast
import math
import subprocess
import sys
from pathlib import Path

import pytest
from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.repairs import edits, fills
from warpproof.repairs.batch import Destination, repair_entries
from warpproof.repairs.code import Function, callee, nodes, parameters_of, parse
from warpproof.repairs.files import diff_of, write_in_place
from warpproof.repairs.replies import require_same_reference, text_from
from warpproof.repairs.schema import PatchedFile
from warpproof.repairs.synthesizer import Synthesizer, synthesizer_from
from warpproof.repairs.workers import Failed, in_worker
from warpproof.run.options import Options


def load_in(text):
    return next(call for call in nodes(parse(text), ast.Call) if callee(call) == "load")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("é = tl.load(p).to(t)  # why\n", "é = tl.load(p, mask=m, other=0).to(t)  # why\n"),
        ("\ufeffx = tl.load( p , None )\r\n", "\ufeffx = tl.load( p , m, other=0 )\r\n"),
        ("x = tl.load(\n\tp,  # here\n)", "x = tl.load(\n\tp,  # here\n\tmask=m,\n\tother=0,\n)"),
        ("x = tl.load(\n  p  # here\n)\n", "x = tl.load(\n  p, mask=m, other=0  # here\n)\n"),
    ],
)
def test_an_edit_keeps_the_formatting(before, after):
    load = load_in(before)
    assert edits.edited(before, {load: edits.with_arguments(parameters_of(load), mask="m", other="0")}) == after


@pytest.mark.parametrize(
    ("mask", "expected"),
    [("a", "a & (i < n)"), ("a | b", "(a | b) & (i < n)"), ("a & b", "a & b & (i < n)"), ("(j<k)", "(j<k) & (i < n)")],
)
def test_a_conjunct_binds_as_meant(mask, expected):
    text = f"tl.load(p, {mask})"
    assert edits.edited(text, {load_in(text).args[1]: edits.conjoined("i < n")}) == f"tl.load(p, {expected})"


@pytest.mark.parametrize(
    ("use", "fill"),
    [
        ("tl.store(q, x + 1)", 0),
        ("tl.sum(x * x)", 0),
        ("tl.max(x.to(tl.float32) * scale)", -math.inf),
        ("tl.max(-x)", math.inf),
        ("x.min(0)", math.inf),
        ("tl.max(tl.abs(x))", 0),
        ("z = x - tl.max(x); tl.sum(tl.exp(z))", -math.inf),
        ("tl.sum(tl.exp(x - peak))", -math.inf),
        ("tl.sum(tl.log(x))", 1),
        ("tl.max(tl.where(ok, x, low)); tl.sum(x)", 0),
        ("best = tl.maximum(best, x); tl.max(best)", -math.inf),
        ("total += x; tl.sum(total)", 0),
        ("i // x", 1),
    ],
)
def test_masked_lanes_hold_the_identity_of_their_reduction(use, fill):
    text = f"def kernel():\n    x = tl.load(p)\n    {use}\n"
    assert fills.best_fill(Function.around(Path("k.py"), text, 1), load_in(text)) == fill


def test_an_integer_has_no_infinity():
    assert [fills.literal(-math.inf, dtype) for dtype in ("f16", "i8", "u8")] == ['-float("inf")', "-128", "0"]


MODULE = "SCALE = 2\r\n\r\n@jit\r\ndef kernel():\r\n    old()\r\n\r\ndef reference(x):\r\n    return x * SCALE\r\n"


@pytest.mark.parametrize(
    "reply",
    [
        MODULE.replace("old", "new").replace("\r", ""),
        "Use\n```\nnew()\n```\nlike so:\n```python\n@jit\ndef kernel():\n    new()\n```\nThat is all.",
    ],
)
def test_a_reply_is_a_file_or_some_functions(reply):
    assert text_from(reply, MODULE) == MODULE.replace("old", "new")


@pytest.mark.parametrize("reference", ["k.py:reference", "other.py:expected"])
@pytest.mark.parametrize(
    ("old", "new"), [("x * SCALE", "x"), ("SCALE = 2", "SCALE = 1"), ("* SCALE\r\n", "* SCALE\r\nreference = run\r\n")]
)
def test_a_reply_must_leave_the_reference_alone(tmp_path, reference, old, new):
    (tmp_path / "other.py").write_text("from k import reference as expected\n")
    entry, file = Entry(name="k", target="k.py:run", reference=reference, root=str(tmp_path)), tmp_path / "k.py"
    require_same_reference(entry, file, MODULE, MODULE.replace("old", "new"))
    with pytest.raises(Failed, match="changes the reference"):
        require_same_reference(entry, file, MODULE, MODULE.replace(old, new))


def test_git_applies_the_diff(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before, after = "a\r\n\x0cb\r\nc", "a\r\n\x0cB\r\nC"
    Path("k.py").write_bytes(before.encode())
    diff = diff_of([PatchedFile(path=str(tmp_path / "k.py"), before=before, after=after)])
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff.encode(), check=True)
    assert Path("k.py").read_bytes() == after.encode()


def test_nothing_is_lost_by_writing(tmp_path):
    file, link = tmp_path / "k.py", tmp_path / "link.py"
    file.write_text("edited since")
    file.chmod(0o750)
    link.symlink_to(file)

    def patched(before, after):
        return PatchedFile(path=str(link), before=before, after=after)

    with pytest.raises(InputError, match="has changed since"):
        write_in_place([patched("old", "new")])
    with pytest.raises(InputError, match="several patches"):
        write_in_place([patched("edited since", "one"), patched("edited since", "two")])
    with pytest.raises(InputError, match="only --write"):
        Destination([Entry(name="k", target=f"{file}:run")], link, write=False)
    assert file.read_text() == "edited since"
    write_in_place([patched("edited since", "new")])
    assert (file.read_text(), file.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o750, True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("./no-such-program", None, None), "neither a program"),
        (("cat 'x", None, None), "cannot read the command"),
        (("cat", "large", None), "give --synthesizer a URL"),
        (("cat", None, 0), "positive"),
        ((None, None, 2), "needs --synthesizer"),
    ],
)
def test_a_bad_synthesizer(flags, message):
    with pytest.raises(InputError, match=message):
        synthesizer_from(*flags)


def test_ttir_has_no_source_to_repair():
    with pytest.raises(InputError, match="repair the launcher"):
        repair_entries([Entry(name="k", target="k.ttir", contract="k.toml")], Options())


@pytest.mark.parametrize(
    ("code", "options", "message"),
    [
        ("import time; time.sleep(600)", Options(timeout=0.5), "ran out of time"),
        ("import time; time.sleep(600)", Options(timeout=600, memory_limit_mib=1), "ran out of memory"),
        ("exit(7)", Options(timeout=600), "status 7"),
    ],
)
def test_a_command_has_a_budget(code, options, message):
    synthesizer = Synthesizer(f"{sys.executable} -c '{code}'")
    with pytest.raises(Failed, match=message):
        in_worker("synthesizer", lambda: synthesizer.reply_to({}, options.timeout), options)
