import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LESSONS = ["Resources", "Allies", "Attacking", "Protecting", "Armor", "Weapons", "Quests", "The chain"]


def follow_the_arrow(screen):
    """Clicks what the guide points at, and then whatever its words say to pick from the card's menu."""
    screen.page.locator("[data-coached]").click(position={"x": 22, "y": 22})
    if screen.has(".card-menu:popover-open"):
        words = screen.page.inner_text(".coach-words").lower()
        verb = "attack" if "attack with" in words else "place_down"
        screen.verb(verb).click()


def test_a_newcomer_who_follows_the_guide_learns_everything_and_wins(visit):
    screen = visit()
    screen.button("Learn to play").click()
    informed = []
    while True:
        screen.page.locator("[data-coached], .result").wait_for()
        if screen.has(".result"):
            break
        informed += screen.page.locator(".coach-words h2").all_inner_texts()
        learnt = screen.page.locator(".coach [data-learnt]").all_inner_texts()
        follow_the_arrow(screen)
    assert set(informed) == set(LESSONS)
    assert learnt == LESSONS
    expect(screen.page.locator(".result h2")).to_have_text("Victory")
