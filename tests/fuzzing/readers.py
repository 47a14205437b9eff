"""Each reader takes text and a scratch folder. It may raise nothing but a `WarpproofError`."""

from pathlib import Path

from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry, load_suite
from warpproof.inputs.written import launcher_from_contract
from warpproof.ptx.load import lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input
from warpproof.ttir import lower_text

ROOT = Path(__file__).parents[2]
KERNELS = ROOT / "tests/kernels"
BUILT = ROOT / "corpus/ptx/built"
SMALL_PTX = sorted(
    file for file in BUILT.glob("*.ptx") if file.stat().st_size < 6000 and file.with_suffix(".json").exists()
)


def _launch(ptx, given):
    lower_launch(parse(ptx, "k.ptx"), read_input(given, "k.json")).text()


def ptx(sample, text, _):
    _launch(text, sample.with_suffix(".json").read_text())


def launch(sample, text, _):
    _launch(sample.with_suffix(".ptx").read_text(), text)


def ttir(sample, text, _):
    lower_text(text, sample.name)


def contract(sample, text, folder):
    (folder / "k.toml").write_text(text)
    launcher_from_contract(Entry(name="k", target=str(sample.with_suffix(".ttir")), contract=str(folder / "k.toml")))


def suite(_, text, folder):
    (folder / "suite.toml").write_text(text)
    for entry in load_suite(folder / "suite.toml"):
        read_scope(read_arguments(entry.args), entry.assume, entry.max_elements)


READERS = {
    "ptx": (ptx, SMALL_PTX),
    "launch": (launch, [file.with_suffix(".json") for file in SMALL_PTX]),
    "ttir": (ttir, sorted(KERNELS.glob("*.ttir"))),
    "contract": (contract, [KERNELS / "clamp.toml"]),
    "suite": (suite, [KERNELS / "versions.toml", KERNELS / "assumptions.toml"]),
}
