"""However a list is laid out or saved, it gives the same deck."""

import csv
import io

import pytest
from support.lists import LANGUAGE_OF, MAIN, SIDE, card, deck, rows, translated, untitled

from wowtcg.cards.printings import by_card
from wowtcg.decks import formats, printed
from wowtcg.decks.folding import fold
from wowtcg.decks.reading import read

HERO = "Hero: Elendril\n"
FULL_WIDTH = str.maketrans("0123456789:() ", "０１２３４５６７８９：（）\u3000")


def table(*columns, header=None, delimiter=","):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    writer.writerows([header] if header else [])
    for place, (name, count) in enumerate({"Elendril": 1, **MAIN}.items(), 1):
        facts = {"name": name, "count": count, "card": card(name), "place": place}
        writer.writerow(column.format(**facts) for column in columns)
    return file.getvalue()


def by_number(layout):
    return "".join(layout.format(count=count, card=card(name)) + "\n" for name, count in MAIN.items())


def octgn(copies):
    return rows('<card qty="{count}" id="0">{name}</card>', copies)


CARD_LINES = [
    "{count} {name}", "{count}x {name}", "{count} X {name}", "{count}×{name}", "{count}x{name}", "x{count} {name}",
    "{name} x{count}", "{name} x {count}", "{name}*{count}", "{name} ({count})", "{name} (x{count})", "{name} {count}",
    "{name} - {count}", "{name}: {count}", "{name} {count}x", "{count} [{name}]", "{count}x [[{name}]]",
    "{count} - {name}", "{count}. {name}", "({count}) {name}", "{count}\t{name}", "{name}\t{count}", "- {count} {name}",
    "•\t{count} {name}", "**{count}x {name}**", "{count} [card]{name}[/card]",
    "  {count}   {name}  ", "{count} {name} # why", "{count} {name} // why", "{count} {name} (foil)",
    "{count} {name},,", "{count},{name}", "{name},{count}", "| {count} | {name} |", "{count}张 {name}",
    "{name} {count}張", "[url=http://cards.example/1?a=b]{name}[/url] x{count}", "[color=red]{count} {name}[/color]",
    "[*][size=3][b]{count}x[/b] {name}[/size]", "{count} [{name}](https://cards.example/1)",
    "<li>{count} <a href='https://cards.example'>{name}</a></li>", "{count} {name} https://cards.example/1",
]  # fmt: skip
HERO_LINES = [
    "Hero: Elendril", "Hero - Elendril", "Hero – Elendril", "# HERO  Elendril", "// Hero: Elendril", "Hero\nElendril",
    "Hero (1)\n1 Elendril", "HERO:\n\n1x Elendril", "[Hero]\nElendril", "Hero: 1\nElendril", "Hero Elendril",
    "1 Elendril", "Elendril", "1 Elendril\n1 Elendril Back", "Hero: Elendril\n1 Elendril (back)",
    "1 Elendril\n1 Elendril", "Hero: HOA-3", "英雄：Elendril", "Hero: Elendril (Night Elf Hunter)",
    "Starting Hero: Elendril", "Hero=Elendril", "Hero - [Elendril]\n  [Elendril back]",
]  # fmt: skip
LAYOUTS = {
    **{layout: HERO + rows(layout) for layout in CARD_LINES},
    **{hero: f"{hero}\n{rows()}" for hero in HERO_LINES},
    "hero last": rows() + "\nHero\nElendril",
    "hero among the cards": rows().replace("2 Grudum", "1 Elendril\n2 Grudum"),
    "a line a copy": HERO + "".join(f"{name}\n" * count for name, count in MAIN.items()),
    "a name twice": HERO + rows().replace("4 Parvink", "1 Parvink") + "3 Parvink",
    "singles uncounted": HERO + rows().replace("1 Leeroy", "Leeroy"),
    "no copies": HERO + rows() + "0 Vanquish",
    "headings": "Deck (60)\n"
    + HERO
    + "\nAllies: 29\n29 Allies\n== Weapons & Armor ==\nQuests (12)\nRemoval:\n"
    + rows(),
    "classes as headings": HERO + "Hunter\n" + rows().replace("4 Parvink", "Alliance allies (47)\n4 Parvink"),
    "own headings with counts": HERO + "Shots: 4\n" + rows().replace("4 Parvink", "Everything else (56)\n4 Parvink"),
    "a total in other words": HERO + rows() + "Insgesamt: 60 Karten.",
    "a card after the word deck": HERO + "Deck: " + rows(),
    "markdown": HERO
    + "\n## Karten\n\n| Coût | Carte | Nombre |\n|--:|---|:-:|\n"
    + by_number("| {card.cost} | {card.name} | {count}× |"),
    "markdown, two tables": HERO
    + "| Name | Count |\n|-|-|\n| Aimed Shot | 4 |\n\n| Qty | Card |\n|-|-|\n"
    + rows("| {count} | {name} |").partition("\n")[2],
    "csv with a foreign count": table(
        "{card.cost}", "{name}", "{count}", "HOA", header=["Cost", "Name", "Anzahl", "Set"]
    ),
    "titles": "2007 Worlds, 1st place\nMy rush deck v2\nAuthor: me\n\n" + HERO + rows(),
    "totals": HERO + rows() + "-----\nTotal: 60\n60 cards\nTotal cards: 60 + hero\n共60张",
    "comments": "#1 at the fair\n// 4 Vanquish\n# Hero power wins games\n" + HERO + rows() + "; the end",
    "maybe": HERO + rows() + "Maybeboard\n4 Vanquish",
    "numbered": HERO + "".join(f"{place}. {row}\n" for place, row in enumerate(rows().splitlines(), 1)),
    "capitals": (HERO + rows()).upper(),
    "no punctuation": HERO + rows().translate(str.maketrans("-", " ", "\"',.")),
    "colours": HERO + rows("\x1b[32m{count}\x1b[0m {name}"),
    "accents": HERO + rows().replace("Parvink", "Pärvínk"),
    "full width": (HERO + rows()).translate(FULL_WIDTH),
    "keys": HERO + by_number("{count} {card.key}"),
    "set and number": HERO + by_number("{card.set_code} #{card.number} x{count}"),
    "name and set": HERO + by_number("{count} {card.name} ({card.set_code}) {card.number}"),
    "printed set": HERO + rows().replace("Parvink", "Azeroth 212/361"),
    "workstation": "// Deck file\n"
    + rows("    {count} [5] {name} {{5}}")
    + "SB: 1 [5] Elendril\nSB: 1 [5] Elendril Back",
    "octgn": f'<?xml version="1.0" encoding="utf-8"?>\n<deck><section name="Main">\n{octgn(MAIN)}</section>'
    f'<section name="Hero">{octgn({"Elendril": 1, "Elendril Back": 1})}</section></deck>',
    "one column": table("{count} {name}"),
    "csv": table("{name}", "{count}"),
    "csv titled": '"My deck"\n\n' + table("{name}", "{count}", "{card.set_code}", "Ally", "5") + "Total,61",
    "csv header": table("{card.cost}", "{name}", "{count}", header=["Cost", "Card Name", "Qty"]),
    "csv semicolons": "sep=;\n" + table("{count},0", "{name}", header=["数量", "名称"], delimiter=";"),
    "csv exponents": table("{name}", "{count}.00E+00", "{card.set_code}", "6"),
    "csv numbered": table("{place}", "{name}", "{count}"),
    "csv of prints": table("{card.set_code}", "{card.number}", "{count}", header=["Set", "Number", "Count"]),
    "csv of bare prints": table("{count}", "{card.set_code}", "{card.number}"),
}


def word_processor(text):
    curled = text.replace('"Chipper"', "“Chipper”").replace("'", "’").replace(" ...", "…").replace("A-Me", "A–Me")
    return curled.replace("Krol Blade", "Krol\xa0Blade").replace("Aimed Shot", "Aimed\xa0Shot")


SAVES = {
    "unix": lambda text: text.encode(),
    "pasted": lambda text: text,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "word": lambda text: word_processor(text).replace("\n", "\r\n").encode(),
    "word, western": lambda text: word_processor(text).replace("\n", "\r\n").encode("cp1252"),
    "word, chinese": lambda text: word_processor(text).replace("\xa0", " ").encode("gbk"),
}


def saved(text, how):
    try:
        return SAVES[how](text)
    except UnicodeEncodeError:
        return SAVES["word"](text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_clean_deck(layout):
    assert untitled(LAYOUTS[layout]) == deck()


@pytest.mark.parametrize("how", SAVES)
def test_and_so_does_each_as_other_programs_save_it(how):
    for layout, text in LAYOUTS.items():
        assert untitled(saved(text, how), "zh-Hans" if "chinese" in how else "en") == deck(), layout


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout", ["{count} {name}", "{count}x {name}", "{name} x{count}", "{name} {count}", "{name}", "{name},{count}"]
)
def test_no_printed_name_is_taken_for_a_heading_a_label_or_a_count(layout):
    names = [card.name for card in map(printed.definition, by_card()) if not card.back]
    count = 2 if "count" in layout else 1
    for start in range(0, len(names), 400):
        batch = dict.fromkeys(names[start : start + 400], count)
        reading = read(HERO + rows(layout, batch))
        found = {entry.line: (fold(entry.card.name), entry.count) for entry in reading.entries}
        found |= {gap.line: (fold(gap.cards[0].name), gap.count) for gap in reading.unresolved if gap.cards}
        assert found == {line: (fold(name), count) for line, name in enumerate(batch, 2)}


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_text_list_saved_by_a_spreadsheet(delimiter):
    for layout in ("headings", "titles", "totals", "comments", "Hero\nElendril", "{name} x{count}"):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows([line, "", ""] for line in LAYOUTS[layout].splitlines())
        assert untitled(file.getvalue().encode("utf-8-sig")) == deck(), layout


@pytest.mark.parametrize(
    "side",
    [
        *[
            f"{title}\n{rows(copies=SIDE)}"
            for title in ("Side deck", "Sideboard: 10", "// SIDE", "备牌（10）", "備牌：")
        ],
        "Side deck\nAbilities\n" + rows(copies=SIDE),
        rows("SB: {count} {name}", SIDE),
        rows("备牌—{name} x{count}", SIDE),
    ],
)
def test_a_side_deck(side):
    assert untitled(HERO + rows() + side) == deck(side=SIDE)


def test_a_name_that_starts_like_a_heading():
    with translated({"Parvink": "任务：帕文克"}):
        assert untitled(HERO + rows().replace("Parvink", "任务：帕文克")) == deck()


def test_our_table_saved_by_a_spreadsheet_that_expects_semicolons():
    written = deck(side=SIDE, name="Mine")
    file = io.StringIO()
    exported = io.StringIO(formats.write(written, "csv").decode("utf-8-sig"))
    csv.writer(file, delimiter=";").writerows(csv.reader(exported, delimiter=";"))
    assert read(file.getvalue().encode("utf-8-sig")).deck() == written


def test_words_own_bullets():
    text = HERO + rows("\uf0b7\t{count} {name}")
    assert untitled(text) == untitled(text.encode("utf-8-sig")) == untitled(text.encode("utf-16")) == deck()


def test_a_side_deck_first():
    assert untitled("Sideboard\n" + rows(copies=SIDE) + HERO + "Main deck\n" + rows()) == deck(side=SIDE)


def test_a_side_deck_column():
    text = "Card,Main,Side\nElendril,,\nParvink,3,1\nVanquish,,2\n"
    assert untitled(text) == deck(main={"Parvink": 3}, side={"Parvink": 1, "Vanquish": 2})


SIMPLIFIED = {"Elendril": "埃兰德里", "Parvink": "帕文克", "Aimed Shot": "瞄准射击", "Ironforge Guards": "铁炉堡卫兵"}
TRADITIONAL = {"Elendril": "埃蘭德里", "Parvink": "帕文克", "Aimed Shot": "瞄準射擊", "Ironforge Guards": "鐵爐堡衛兵"}
CHINESE = {
    "gbk": "我的猎人套牌\n英雄：埃兰德里\n\n盟军（８）\n４ 帕文克\n铁炉堡卫兵×4\n技能：3张\n三张瞄准射击\n合计：11张\n",
    "big5": "我的獵人套牌\n英雄\n埃蘭德里\n\n盟軍：８\n4帕文克\n鐵爐堡衛兵 4張\n異能\n3 瞄準射擊\n總計 11\n",
    "utf-8": "【英雄】\n埃兰德里\n【盟军】\n4 小帕 Parvink\n4 守卫（Ironforge Guards）\n3 Aimed Shot 瞄准\n",
    "gb18030": "名称,数量\n埃兰德里,1\n帕文克,4\n铁炉堡卫兵,4\n瞄准射击,3\n",
}


@pytest.mark.parametrize("encoding", CHINESE)
def test_chinese_lists(encoding):
    with translated(SIMPLIFIED, TRADITIONAL):
        expected = deck(main={"Parvink": 4, "Ironforge Guards": 4, "Aimed Shot": 3})
        assert untitled(CHINESE[encoding].encode(encoding), LANGUAGE_OF[encoding]) == expected


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
@pytest.mark.parametrize(
    "text",
    [
        HERO + rows() + "// 副牌\n" + rows(copies=SIDE),
        "Sideboard\n" + rows(copies=SIDE) + "# 主牌\n" + HERO + rows(),
        HERO + rows().replace("4 Parvink", "四張 Parvink") + rows("SB: {count} {name}", SIDE),
        HERO + rows().replace("4 Parvink", "4 帕文克") + rows("SB: {count} {name}", SIDE),
    ],
    ids=["side deck", "main deck", "count", "name"],
)
def test_one_chinese_word_is_enough_in_any_code_page(text, encoding):
    with translated(SIMPLIFIED, TRADITIONAL):
        assert untitled(text.encode(encoding), LANGUAGE_OF[encoding]) == deck(side=SIDE)


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
def test_a_title_alone_is_read_in_the_code_page_of_the_users_language(encoding):
    assert read(f"Name: 快攻\n{HERO}{rows()}".encode(encoding), "file", LANGUAGE_OF[encoding]).deck() == deck(
        name="快攻"
    )


@pytest.mark.parametrize(
    ("top", "name"),
    [("Fast and Loud\n", "Fast and Loud"), ("Name: 快攻：二号 #2\n", "快攻：二号 #2"), ("# a comment\n", "file")],
)
def test_the_title_names_the_deck(top, name):
    assert read(top + HERO + rows(), "file").deck().name == name
