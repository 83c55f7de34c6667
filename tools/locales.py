"""Keep the gettext catalogues in step with the source.

Each catalogue named (by default, all) is extracted afresh, its Traditional twin is derived, and what lacks a
translation is listed as `id English`. Answer with --fill, a line each: `id 中文`, or `English => 中文`.
A catalogue is named for a package (cli), a raid (naxxramas) or a set (HOA), or is terms, browser or builder.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

from wowtcg.cards.sets import SETS
from wowtcg.text.catalogues import ALSO, NAMES, PACKAGE_DOMAINS, PAGE_DOMAINS, RAIDS, TERMS, domains_in, path_of
from wowtcg.text.po_files import entry_key, first_form
from wowtcg.text.vocabulary import name_domains, vocabulary

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "wowtcg"
SOURCES = {
    "game": ("*.py",),
    "builder": ("web/static/js/builder/**/*.js",),
    "browser": ("web/static/**/*.js", "web/templates/**/*.html"),
}
EXTRACTORS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
OPTIONS = {"parse_template_string": True, "silent": "false", "trimmed": "true"}
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("Message", "_", "N_", "gettext")),
    **dict.fromkeys(("pgettext", "Template", "phrase"), ((1, "c"), 2)),
    "ngettext": (1, 2),
    "npgettext": ((1, "c"), 2, 3),
}
SLOT = re.compile(r"\{(\w*)|%\((\w+)\)")
OVERRIDE = "zh-Hant: "
NICKNAMES = "also: "

# Applied after OpenCC, so the left is as OpenCC leaves it.
RULEBOOK_TERMS = {
    "技能": "異能",
    "護甲": "防具",
    "結附": "附著",
    "備牌步驟": "整備步驟",
    "抓": "抽",
    "潛行者": "盜賊",
    "薩滿祭司": "薩滿",
    "克爾蘇加德": "科爾蘇加德",
    "地穴衛士": "地穴守衛",
    "費爾根": "伏晨",
    "葛拉斯": "古魯斯",
    "戈提克": "高希",
    "寒冰箭": "寒冰凍體",
    "蛛網裹體": "纏繞之網",
    "肉用殭屍": "肉身殭屍",
    "學員": "實習者",
    "崇拜者": "信奉者",
    "鬼魂": "鬼靈",
}
# It takes some words of the game for words of computing, and splits others in the wrong place.
MISREADINGS = {
    "遠端": "遠程",
    "型別": "類型",
    "物件": "對象",
    "專案": "項目",
    "迴圈": "循環",
    "引數": "參數",
    "隻能": "只能",
    "回閤": "回合",
    "聲明瞭": "聲明了",
    "不線上": "不在線上",
    "瑟裡頓": "瑟里頓",
    "攻擊視窗": "攻擊窗口",
    "防禦視窗": "防禦窗口",
    "資料資料夾": "資料夾",
}
# Mainland words that it leaves.
TAIWANS_WORDS = {
    "響應": "回應",
    "當前": "目前",
    "通過連結": "透過連結",
    "通過這個": "透過這個",
    "關鍵詞": "關鍵字",
    "水平": "水準",
    "回放": "重播",
    "文本": "文字",
    "二維碼": "QR 碼",
    "地址": "位址",
}


@dataclass
class Entry:
    context: str | None
    english: str
    plural: str = ""
    chinese: str = ""
    comments: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return entry_key(self.context, self.english)

    @property
    def id(self) -> str:
        return sha256(self.key.encode()).hexdigest()[:6]

    def __str__(self) -> str:
        context = f"[{self.context}] " if self.context else ""
        return f"{self.id} {context}{self.plural or self.english}".replace("\n", "\\n")


def raid_domains() -> list[str]:
    folders = sorted(path.parent.name for path in PACKAGE.glob("raids/*/__init__.py"))
    return [RAIDS + name for name in folders if name != "base"]


def all_domains() -> list[str]:
    return [*PACKAGE_DOMAINS, *raid_domains(), *PAGE_DOMAINS, TERMS, *name_domains()]


def is_vocabulary(domain: str) -> bool:
    """Its words come from cards. One may be translated before any card has it, and is then kept."""
    return domain == TERMS or domain.startswith(NAMES)


def sources(domain: str) -> set[Path]:
    """A module or folder that is named for a raid is that raid's, in whichever package it is."""
    if domain.startswith(RAIDS):
        raid = domain.removeprefix(RAIDS)
        return {*PACKAGE.glob(f"**/{raid}.py"), *PACKAGE.glob(f"**/{raid}/**/*.py")}
    paths = {path for pattern in SOURCES.get(domain, (f"{domain}/**/*.py",)) for path in PACKAGE.glob(pattern)}
    return paths.difference(*map(sources, ["builder"] if domain == "browser" else raid_domains()))


def extracted(domain: str) -> Iterator[Entry]:
    if is_vocabulary(domain):
        yield from (Entry(None, word) for word in vocabulary(domain))
        return
    for path in sorted(sources(domain)):
        for _, forms, _, context in extract_from_file(EXTRACTORS[path.suffix], path, KEYWORDS, options=OPTIONS):
            yield Entry(context, forms) if isinstance(forms, str) else Entry(context, forms[0], forms[1])


@cache
def parsed(text: bytes) -> dict[str, Entry]:
    entries = [
        Entry(message.context, first_form(message.id), "", first_form(message.string), message.user_comments)
        for message in read_po(BytesIO(text))
        if message.id
    ]
    return {entry.key: entry for entry in entries if entry.chinese}


def stored(domain: str) -> dict[str, Entry]:
    path = path_of("zh-Hans", domain)
    return parsed(path.read_bytes()) if path.exists() else {}


def rivals_of(domain: str) -> dict[str, dict[str, Entry]]:
    """The other catalogues that are searched together with this one."""
    if domain.startswith(NAMES):
        family = domains_in("zh-Hans", NAMES)
    else:
        family = PAGE_DOMAINS if domain in PAGE_DOMAINS else (*PACKAGE_DOMAINS, *raid_domains())
    return {other: stored(other) for other in family if other != domain != TERMS}


def current(domain: str, spare: dict[str, Entry]) -> list[Entry]:
    """What the source says now, with the translations that it already has, or that are spare."""
    known = spare | stored(domain)
    entries = {entry.key: entry for entry in extracted(domain)}
    if is_vocabulary(domain):
        entries |= {key: replace(entry) for key, entry in stored(domain).items()}
    for key in entries.keys() & known.keys():
        entries[key].chinese, entries[key].comments = known[key].chinese, known[key].comments
    return list(entries.values())


def spare_for(domain: str) -> dict[str, Entry]:
    """A message that has moved, or a name that two sets share, need not be translated again."""
    return {key: entry for known in rivals_of(domain).values() for key, entry in known.items()}


def fill(entries: list[Entry], lines: list[str], *, may_add: bool) -> Iterator[str]:
    """Take translations from the lines, and yield a complaint for each line that names no entry."""
    for line in filter(str.strip, lines):
        name, _, chinese = line.replace("\\n", "\n").partition(" => " if " => " in line else " ")
        named = [e for e in entries if name in (e.id, e.english, e.plural or None, f"[{e.context}] {e.english}")]
        if may_add and not named and " => " in line:
            entries += (named := [Entry(None, name)])
        for entry in named:
            entry.chinese, _, override = chinese.partition(" || ")
            nicknames = [comment for comment in entry.comments if comment.startswith(NICKNAMES)]
            entry.comments = nicknames + [OVERRIDE + override] * bool(override)
        if not named:
            yield f"no such entry: {line}"


@cache
def converter(config: str) -> OpenCC:
    return OpenCC(config)


def traditional(entry: Entry, domain: str) -> str:
    for comment in entry.comments:
        if comment.startswith(OVERRIDE):
            return comment.removeprefix(OVERRIDE)
    if domain.startswith(NAMES):
        return str(converter("s2tw").convert(entry.chinese))  # A name has no terms, of the game or of computing.
    text = str(converter("s2twp").convert(entry.chinese))
    for word, term in (RULEBOOK_TERMS | MISREADINGS | TAIWANS_WORDS).items():
        text = text.replace(word, term)
    return text.translate(str.maketrans("“”‘’", "「」『』"))


def other_names(entry: Entry, domain: str) -> str:
    """Where the scripts call a card by different words, each name is also written in the other's characters."""
    own = (entry.chinese, traditional(entry, domain))
    names = [name for text in entry.comments if text.startswith(NICKNAMES) for name in text.split()[1:]]
    if own[1] != converter("s2tw").convert(own[0]):
        names += own
    written = [converter(config).convert(name) for name in names for config in ("tw2s", "s2tw")]
    return " ".join(name for name in dict.fromkeys(written) if name not in own)


def po_file(entries: list[Entry], domain: str, code: str) -> str:
    """With no dates and no line numbers, a file changes only when its sentences do."""
    catalog = Catalog(locale=code.replace("-", "_"))
    for entry in entries:
        chinese, comments = (entry.chinese, entry.comments) if code == "zh-Hans" else (traditional(entry, domain), [])
        forms, strings = ((entry.english, entry.plural), (chinese,)) if entry.plural else (entry.english, chinese)
        catalog.add(forms, strings, context=entry.context, user_comments=comments).flags.clear()
    for entry in entries if code == "zh-Hant" and domain.startswith(NAMES) else ():
        if names := other_names(entry, domain):
            catalog.add(entry.english, names, context=ALSO)
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True)
    origin = "Model-translated." if code == "zh-Hans" else "Derived from zh_Hans by tools/locales.py: do not edit."
    header = (
        f'# {origin}\nmsgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        '"Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    )
    return (header + body.getvalue().decode()).rstrip("\n") + "\n"


def slots(template: str) -> set[str]:
    return {braced or percent for braced, percent in SLOT.findall(template.replace("{{", ""))}


def faults(entries: list[Entry], domain: str) -> Iterator[str]:
    """A message does not say which catalogue it is from, so all that have it must agree."""
    rivals = rivals_of(domain)
    for entry in entries:
        if not entry.chinese:
            yield str(entry)
            continue
        if not slots(entry.chinese) == slots(traditional(entry, domain)) == slots(entry.plural or entry.english):
            yield f"{entry}  <- other slots in: {entry.chinese}"
        for other, known in rivals.items():
            if entry.key in known and known[entry.key].chinese not in ("", entry.chinese):
                yield f"{entry}  <- {other} has {known[entry.key].chinese}: agree with it, or reword"


def namesakes(entries: list[Entry]) -> Iterator[str]:
    """Deck lists are read by name, without its punctuation, so no two player cards' names may read alike."""
    others = [entry for code in SETS for entry in stored(NAMES + code).values()]
    given = {entry.english for entry in entries}
    taken = {re.sub(r"\W", "", entry.chinese): entry.english for entry in others if entry.english not in given}
    for entry in entries:
        first = taken.setdefault(re.sub(r"\W", "", entry.chinese), entry.english)
        if entry.chinese and first != entry.english:
            yield f"{entry}  <- {entry.chinese} is already the name of {first}"


def update(domain: str, lines: list[str], *, check: bool, spare: dict[str, Entry] | None = None) -> list[str]:
    spare = spare_for(domain) if spare is None else spare
    entries = current(domain, spare)
    problems = list(fill(entries, lines, may_add=is_vocabulary(domain)))
    entries.sort(key=lambda entry: (entry.context or "", entry.english))
    problems += faults(entries, domain)
    if domain.removeprefix(NAMES) in SETS:
        problems += namesakes(entries)
    for code in ("zh-Hans", "zh-Hant"):
        path, fresh = path_of(code, domain), po_file(entries, domain, code)
        if not check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(fresh, "utf-8", newline="\n")
        elif not path.exists() or path.read_text("utf-8") != fresh:
            problems.append(f"{code} is stale: run python tools/locales.py {domain}")
    return problems


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domains", nargs="*", metavar="CATALOGUE")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="write nothing, and fail on a stale file too")
    action.add_argument("--fill", type=argparse.FileType(encoding="utf-8-sig"), metavar="FILE", help="or - for stdin")
    args = parser.parse_args(arguments)
    known = {name: domain for domain in all_domains() for name in (domain, domain.rpartition("/")[2])}
    if unknown := set(args.domains) - set(known):
        parser.error(f"no such catalogue: {', '.join(sorted(unknown))}")
    if args.fill and len(args.domains) != 1:
        parser.error("--fill takes one catalogue")

    lines = args.fill.read().splitlines() if args.fill else []
    failed = False
    spares = {domain: spare_for(domain) for domain in [known[name] for name in args.domains] or all_domains()}
    for domain, spare in spares.items():
        problems = update(domain, lines, check=args.check, spare=spare)
        print(f"{domain}: {len(problems)} to fix" if problems else f"{domain}: complete", *problems, sep="\n")
        failed |= bool(problems)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
