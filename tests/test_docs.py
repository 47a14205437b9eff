"""The links of the manual resolve, and it names every make target."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("corpus/**/*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub names them."""
    parsed = tokens(page)
    headings = [parsed[n + 1].content for n, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in filter(None, (token.attrGet("href") or token.attrGet("src") for token in inline)):
        address = urlsplit(unquote(link))
        target = page.parent / address.path if address.path else page
        if not address.scheme and (
            not target.exists() or (address.fragment and address.fragment not in anchors(target))
        ):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_resolves(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    (page := tmp_path / "a.md").write_text("# A `b.c`\n\n| [1](#a-bc) [2](a.md#b) | [3](b.md) |\n|---|---|\n")
    assert list(broken_links(page)) == ["a.md#b", "b.md"]


def test_the_make_targets_are_those_listed():
    targets = re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    section = (ROOT / "docs/cli.md").read_text(encoding="utf-8").partition("## Make targets")[2]
    assert set(re.findall(r"`make ([\w-]+)`", section)) == set(targets)
