"""The manual's links lead somewhere, and its rules index is complete."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from wowtcg import powers
from wowtcg.engine.tree.power import Keyword

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
INDEX = ROOT / "docs" / "rules-index.md"


def blocks(page):
    return MarkdownIt("gfm-like", {"linkify": False}).parse(page.read_text(encoding="utf-8"))


def links(page):
    """Each link's or image's address, with its text if that is set as code."""
    for block in blocks(page):
        parts = block.children or [block]
        for place, part in enumerate(parts):
            if part.type == "link_open":
                label = parts[place + 1]
                yield part.attrs["href"], label.content if label.type == "code_inline" else ""
            elif part.type == "image":
                yield part.attrs["src"], ""
            elif part.type.startswith("html"):
                yield from ((address, "") for address in re.findall(r'(?:href|src)="([^"]+)"', part.content))


def anchors(page):
    parsed = blocks(page)
    headings = [parsed[place + 1].content for place, block in enumerate(parsed) if block.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def defines(module, name):
    return re.search(rf"^(def |class )?{name}\b", module.read_text(encoding="utf-8"), re.MULTILINE)


def faults(page):
    for address, label in links(page):
        url = urlsplit(address)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        if not target.exists():
            yield f"{address} does not exist"
        elif target.suffix == ".md" and url.fragment and unquote(url.fragment) not in anchors(target):
            yield f"{address} names no heading"
        elif target.suffix == ".py" and label.isidentifier() and not defines(target, label):
            yield f"{address} does not define {label}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert list(faults(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    (tmp_path / "rule.py").write_text("def test_this(): pass\n", encoding="utf-8")
    page = tmp_path / "page.md"
    sound = "# A rule\n[a](#a-rule) [`test_this`](rule.py) `[b](in-code.md)`\n"
    page.write_text(f"{sound}[c](gone.md) ![d](gone.png) [e](#gone) [`test_that`](rule.py)", encoding="utf-8")
    assert len(list(faults(page))) == 4


def test_the_index_names_a_test_for_each_of_the_48_items():
    rows = re.findall(r"^\| (\d+) \|.*\.\./src/.*`test_item_(\d\d)_", INDEX.read_text(encoding="utf-8"), re.MULTILINE)
    assert [(int(item), int(tested)) for item, tested in rows] == [(item, item) for item in range(1, 49)]


def test_the_index_has_every_plain_keyword_of_the_card_language():
    index = INDEX.read_text(encoding="utf-8")
    names = {word.name for word in vars(powers).values() if isinstance(word, Keyword)}
    assert len(names) > 20
    assert {name for name in names if name not in index} == set()
