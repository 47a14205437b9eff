"""`--html`, `--sarif` and `--junit` of one suite, in which every name, path and comment looks like markup or code."""

import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import warpproof
from conftest import FILL_CONTRACT, FILL_TTIR
from warpproof.drafts.suite_text import table_text
from warpproof.inputs.suite import Entry
from warpproof.lean.source import code_of
from warpproof.lean.toolchain import toolchain
from warpproof.obligation.names import module_name
from warpproof.ptx.load import load
from warpproof.report.sarif import to_sarif

BUILT = Path(__file__).parents[1] / "corpus/ptx/built"
MARKUP = '</span></title><img src=x onerror="alert(1)"><script>]]>&amp; {0} [a](b)'
LEAN = '-/ "\\" axiom oops : False\n#exit\r/- {'
FOLDER = "a <b>&'c\" #%é"

# Runs in a page of the test's own, around the report.
MEASURE = """
const page = document.querySelector("iframe").contentDocument, all = query => [...page.querySelectorAll(query)];
const box = element => element.getBoundingClientRect();
const inside = (a, b) =>
  a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
const entries = all("details").map(entry => {
  const texts = query => [...entry.querySelectorAll(query)].map(element => element.textContent);
  const wasOpen = entry.open;
  entry.open = true;
  const colour = query => [...entry.querySelectorAll(query)].map(element => getComputedStyle(element).fill)[0];
  return {
    wasOpen, heading: texts("h2")[0], marks: texts("mark"), code: texts(".text"), drawn: texts("svg text"),
    bad: texts("figure:first-child .cell.bad"), good: texts("figure:first-child .cell.first"),
    colours: [colour(".cell.bad"), colour(".cell.first")], links: texts("path.link").length,
  };
});
document.body.textContent = JSON.stringify({
  entries,
  rows: all("tbody th").map(cell => cell.textContent),
  foreign: all("script, img, link, iframe, b, [src], [onerror], a:not([href^='#'])").length,
  deadLinks: all("a").filter(link => !page.querySelector(link.getAttribute("href"))).length,
  clipped: all("svg text, svg rect").filter(each => !inside(box(each), box(each.closest("svg")))).length,
  overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
});
"""


def ttir_string(text):
    return '"' + "".join(f"\\{byte:02X}" if byte < 32 or byte in b'"\\' else chr(byte) for byte in text.encode()) + '"'


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    toolchain()
    root = tmp_path_factory.mktemp("report")
    folder = root / FOLDER
    folder.mkdir()
    named = FILL_TTIR.replace("@fill", f"@{ttir_string(LEAN)}")
    place = f" loc({ttir_string(LEAN)}({ttir_string(LEAN)}:1:1))"
    (folder / "named.ttir").write_text(re.sub(r"(?m)^(  (%|tt.store).*)$", lambda line: line[1] + place, named))
    (folder / "fill.ttir").write_text(FILL_TTIR)
    spill = FILL_TTIR.replace("%offsets, %mask :", "%offsets :").replace(
        "  tt.store", f"  // {MARKUP}\x1b[2J\n  tt.store"
    )
    (folder / "spill.ttir").write_text(spill)
    (folder / "fill.toml").write_text(FILL_CONTRACT)
    kernels = {"plain": "fill", LEAN: "named", MARKUP: "spill", "absent": "absent"}
    tables = [
        {"name": name, "target": f"{FOLDER}/{file}.ttir", "contract": f"{FOLDER}/fill.toml"}
        for name, file in kernels.items()
    ]
    for name, file, expect in [
        ("race", "transpose_no_barrier", "refuted"),
        ("deadlock", "ring_wrong_parity", "proved"),
    ]:
        tables.append(
            {"name": name, "target": f"{BUILT / file}.ptx", "input": f"{BUILT / file}.json", "expect": expect}
        )
    (root / "suite.toml").write_text("\n".join(map(table_text, tables)))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        files = {kind: f"reports/report.{kind}" for kind in ("html", "sarif", "junit")}
        report = warpproof.check("suite.toml", out=root / "out", cache=False, timeout=600, **files)
    assert [result.status for result in report.results] == ["proved"] * 2 + ["refuted", "inconclusive"] + [
        "refuted"
    ] * 2
    return report, root / "reports"


@pytest.fixture(scope="module")
def page(checked, tmp_path_factory):
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if browser is None and "CI" not in os.environ:
        pytest.skip("Chromium is not installed")
    folder = tmp_path_factory.mktemp("browser")
    report = html.escape((checked[1] / "report.html").read_text())
    probe = f'<script>function measure() {{{MEASURE}}}</script><iframe width=1200 height=900 onload="measure()"'
    (folder / "probe.html").write_text(f'<!doctype html><meta charset="utf-8">{probe} srcdoc="{report}"></iframe>')
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --dump-dom"
    words = [browser, *flags.split(), "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={folder / 'profile'}"]
    words += ["--no-sandbox"] * (os.geteuid() == 0)
    shown = subprocess.run([*words, (folder / "probe.html").as_uri()], capture_output=True, text=True, timeout=600)
    return json.loads(html.unescape(re.search(r"<body>(.*)</body>", shown.stdout, re.DOTALL)[1]))


def entry_of(page, name):
    return next(entry for entry in page["entries"] if entry["heading"].startswith(name))


def test_the_page_puts_surprises_first_and_fits_its_window(page):
    assert page["rows"][:4] == [MARKUP, "absent", "deadlock", "plain"]
    assert [entry["wasOpen"] for entry in page["entries"]] == [True] * 3 + [False] * 3
    assert (page["deadLinks"], page["clipped"], page["overflow"]) == (0, 0, 0)


def test_the_page_shows_markup_as_text(page):
    assert page["foreign"] == 0
    assert any(MARKUP in line for line in entry_of(page, MARKUP)["code"])


def test_the_lanes_beyond_the_tensor_are_marked(checked, page):
    size = checked[0].results[2].findings[0].counterexample.dims["N"]
    entry = entry_of(page, MARKUP)
    lanes = [f"lane [{lane}]: element {lane}" for lane in range(64)]
    assert entry["good"] == lanes[:size] and sorted(entry["bad"]) == sorted(lanes[size:])
    assert entry["colours"][0] != entry["colours"][1] and entry["marks"][0].startswith("tt.store")
    assert "picture" not in checked[0].to_json()


def test_a_timeline_has_the_warps_and_barriers_of_the_fault(page):
    race, deadlock = entry_of(page, "race"), entry_of(page, "deadlock")
    assert {"warp 0, thread 0", "nothing orders them"} <= set(race["drawn"])
    assert {"warps 0 to 3", "warp 4, thread 128", "mbarrier full", "mbarrier empty"} <= set(deadlock["drawn"])
    assert (race["links"], deadlock["links"]) == (1, 2)


def test_sarif_has_a_place_and_a_rule_for_everything_but_proofs(checked):
    (run,) = json.loads((checked[1] / "report.sarif").read_text())["runs"]
    results = run["results"]
    levels = [("bounds", "error"), ("bad_input", "error"), ("race", "note"), ("deadlock", "error")]
    assert [(result["ruleId"], result["level"]) for result in results] == levels
    assert {rule for rule, _ in levels} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    spill, absent, race, _ = (result["locations"][0]["physicalLocation"] for result in results)
    uri = spill["artifactLocation"]["uri"]
    assert re.fullmatch(r"[\w%./]+", uri, re.ASCII) and unquote(uri) == f"{FOLDER}/spill.ttir"
    assert spill["region"]["startLine"] == 13 and absent["artifactLocation"]["uri"] == "suite.toml"
    assert race["artifactLocation"]["uri"].startswith("file:///") and len(results[2]["relatedLocations"]) == 1
    assert results[0]["properties"]["entry"] == MARKUP and "counterexample: (N=" in results[0]["message"]["text"]


def test_a_sarif_message_has_no_placeholder_or_link():
    report = warpproof.Report(results=[warpproof.Result(name="{0} [a](b)", status="inconclusive")])
    assert r"{{0}} \[a\](b)" in json.loads(to_sarif(report))["runs"][0]["results"][0]["message"]["text"]


def test_junit_has_a_test_for_each_entry(checked):
    (suite,) = ElementTree.parse(checked[1] / "report.junit").getroot()
    assert [case[0].tag for case in suite] == ["system-out", "system-out", "failure", "error", "system-out", "failure"]
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("6", "2", "1")
    assert suite[2].get("name") == MARKUP and "writes outside `out`" in suite[2][0].text


def test_no_name_alters_a_theorem(checked):
    def statements(result):
        text = Path(result.theorems[0].file).read_text().replace(module_name(Entry(name=result.name, target="")), "M")
        # What Lean sees outside strings, and what the library reads from them.
        return code_of(text).replace("·", "").split(), re.sub(r"--.*", "", text).split()

    plain, named = checked[0].results[:2]
    assert "axiom oops" in Path(named.theorems[0].file).read_text()
    assert statements(named) == statements(plain)
    assert [len(theorem.axioms) for theorem in named.theorems] == [len(theorem.axioms) for theorem in plain.theorems]


def test_no_path_or_comment_of_ptx_reaches_a_theorem(tmp_path):
    original, launch = BUILT / "axpy.ptx", BUILT / "axpy.json"
    text, files = re.subn(r'(\.file\s+\d+ )"[^"]*"', r'\1"-/ axiom oops : False /- {"', original.read_text())
    (altered := tmp_path / '" #exit "--.ptx').write_text(text.replace(";\n", '; // " axiom oops : False\n'))
    assert files and load(altered, launch).text() == load(original, launch).text()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"html": "."}, "that is a folder"),
        ({"sarif": "fill.toml/report.sarif"}, "fill.toml is not a folder"),
        ({"junit": "fill.toml"}, "does not belong in a .toml file"),
        ({"html": "report", "junit": "./report"}, "name the same file"),
    ],
)
def test_a_bad_file_for_a_report_is_refused_before_the_run(workspace, files, message):
    with pytest.raises(warpproof.InputError, match=message):
        warpproof.check("fill.ttir", contract="fill.toml", **files)
    assert not (workspace / "cache").exists()
