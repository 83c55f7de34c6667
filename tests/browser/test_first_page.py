import pytest
from playwright.sync_api import expect

from wowtcg.raids import all_raids


def test_one_click_starts_a_duel(visit):
    screen = visit()
    screen.button("Duel a bot").click()
    expect(screen.page.locator(".tray .card")).to_have_count(7)
    screen.button("Keep this hand").click()
    screen.page.locator(".strip[data-kind=priority]").wait_for()
    expect(screen.page.locator(".plate")).to_have_count(2)
    expect(screen.page.locator("#log")).to_contain_text("Turn 1")


@pytest.mark.slow
def test_a_raid_is_chosen_on_the_first_page_and_brings_its_briefing_and_badges(visit):
    screen = visit(briefings=True)
    page = screen.page
    for raid in all_raids():
        page.get_by_role("radio", name=str(raid.spec.title)).click()
        expect(page.locator("#raid h2")).to_have_text(str(raid.spec.title))
        expect(page.locator("#raid > img")).to_have_js_property("naturalWidth", 520)
    page.get_by_role("radio", name="Onyxia's Lair").click()
    screen.button("Raid with four bots").click()
    expect(page.locator(".briefing")).to_contain_text("Onyxia, stage 1")
    screen.button("To battle").click()
    screen.button("Keep this hand").click()
    expect(page.locator(".raider")).to_have_count(5)
    screen.button("Stage 1/3").click()
    expect(page.locator("dialog[open]")).to_contain_text("Stage 3 is the last.")
