"""What can be measured of how the pages look."""

import pytest
from playwright.sync_api import expect
from support.boards import a_duel, a_raid

from wowtcg.cards.pool import POOL
from wowtcg.raids import raid_cards
from wowtcg.text import language

pytestmark = pytest.mark.slow

FIVE_RAIDERS = ("easy", "here", "easy", "easy", "easy", "easy")

# The tiles that a click would miss once scrolled to, or that are narrower than a fingertip.
HARD_TO_REACH = """() => [...document.querySelectorAll(":is(.far, .near) .tile[data-id]")].filter((tile) => {
    tile.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = tile.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".tile");
    return hit !== tile || width < 36 || x < 0 || x + width > innerWidth;
}).map((tile) => tile.ariaLabel)"""

EMBLEMS = """async (keys) => {
    const { faceOf, fetchFaces } = await import("/static/js/card/faces.js");
    const { emblem } = await import("/static/js/art/emblem.js");
    for (let start = 0; start < keys.length; start += 200) await fetchFaces(keys.slice(start, start + 200));
    const pictures = keys.map((key) => emblem(faceOf(key)));
    const broken = keys.filter((_, place) => /NaN|undefined/.test(pictures[place]));
    return { distinct: new Set(pictures).size, broken };
}"""


@pytest.mark.parametrize(
    ("position", "players", "tiles"),
    [(a_duel, ("here", "easy"), 14), (lambda: a_raid("Thaddius", raiders=5, allies=8), FIVE_RAIDERS, 65)],
    ids=["duel", "five raiders"],
)
def test_every_card_of_a_full_board_can_be_reached_at_each_size(sit, position, players, tiles):
    screen = sit(position(), *players, locale="zh-CN")
    assert screen.page.locator(".tile[data-id]").count() == tiles
    for width, height in ((1920, 1080), (1440, 900), (1366, 660), (820, 1100), (390, 844)):
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert screen.page.evaluate(HARD_TO_REACH) == [], (width, height)


def test_a_phone_cuts_off_no_counter_and_no_short_name(sit):
    raid = a_raid("Grobbulus", raiders=3, allies=1)
    raid.adjust(raid.raiders[0].hero, counters={"poison": 2})
    raid.adjust(raid.boss_player.find("The Construct Quarter"), counters={"rage": 2})
    page = sit(raid, *FIVE_RAIDERS[:4], size=(390, 844)).page
    edges = page.locator(".counters > span").evaluate_all("all => all.map((each) => each.getBoundingClientRect().x)")
    assert len(edges) == 2
    assert min(edges) >= 0
    assert page.locator(".plate-name strong").evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth)")


def test_every_card_has_an_emblem_of_its_own(visit):
    page = visit().page
    keys = [card.key for card in (*POOL.cards, *raid_cards())]
    assert page.evaluate(EMBLEMS, keys) == {"distinct": len(keys), "broken": []}


def test_a_folder_of_the_users_own_images_is_used(visit, sit, duel, me, tmp_path):
    screen = visit()
    screen.page.screenshot(path=tmp_path / "Parvink.png", clip={"x": 0, "y": 0, "width": 50, "height": 70})
    screen.button("Card images…").click()
    screen.page.get_by_label("Folder").fill(str(tmp_path))
    screen.button("Use this folder").click()
    expect(screen.page.locator("dialog")).to_contain_text("1 image found.")
    me.hold("Parvink")
    expect(sit(duel).named("Parvink").locator(".art")).to_have_js_property("naturalWidth", 50)


def test_the_rules_book_finds_what_a_newcomer_asks(sit, duel):
    screen = sit(duel)
    screen.button("Rules and keywords").click()
    for words in ("mulligan", "side deck", "hand size", "tournament rules"):
        screen.page.get_by_label("Search").fill(words)
        expect(screen.page.locator(".topics").first).to_contain_text(words, ignore_case=True)


def test_a_card_draws_its_icons_and_a_keyword_gives_its_english_name(sit, duel, me):
    iconic = next(card for card in POOL.cards if "[Ranged]" in language("en").card_text(card))
    me.hold(iconic)
    protector = me.put("Parvink")
    screen = sit(duel, locale="zh-CN")
    expect(screen.page.locator(".hand .card-text .icon-ranged").first).to_be_attached()
    screen.piece(protector).hover()
    expect(screen.page.locator(".zoom .note strong")).to_have_text("护卫 Protector")
