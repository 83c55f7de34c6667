"""Mouse, keyboard and touch, and what the table explains."""

import pytest
from playwright.sync_api import expect

from wowtcg.testing.raid import RaidScenario

pytestmark = pytest.mark.slow

# What is on the screen for under a second may be gone before a busy machine looks.
NOTE_WHAT_FLASHES = """() => {
    window.flashed = [];
    const note = (change) => change.addedNodes.forEach((node) => flashed.push(node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { childList: true, subtree: true });
}"""


def test_cards_are_dragged_to_be_placed_played_and_aimed(sit, duel, me, foe):
    me.add_resources(3)
    me.hold("Vanquish", "Kor Cindervein", "Fire Blast")
    victim = foe.put("Benethor Draigo")
    screen = sit(duel, tempo="fast", reduced_motion="no-preference")
    screen.drag(screen.named("Vanquish"), screen.page.locator(".near .resources"))
    expect(screen.page.locator(".near .resources")).to_have_text("4/4")
    screen.asked("priority")
    screen.page.evaluate(NOTE_WHAT_FLASHES)
    screen.drag(screen.named("Fire Blast"), screen.piece(victim))
    expect(screen.piece(victim)).to_have_count(0)
    assert "−2" in screen.page.evaluate("flashed")
    screen.asked("priority")
    screen.drag(screen.named("Kor Cindervein"), screen.page.locator(".near .allies"))
    expect(screen.named("Kor Cindervein", ".near")).to_be_visible()
    screen.button("Undo").click()
    expect(screen.named("Kor Cindervein", ".hand")).to_be_visible()


def test_a_whole_party_attacks_in_one_gesture(sit, duel, me, foe):
    for name in ("Vaerik Proudhoof", "Benethor Draigo", "Kor Cindervein", "Crazy Igvand"):
        me.put(name)
    elusive = foe.put("Latro Abiectus")
    screen = sit(duel)
    screen.button("Attack with all").click()
    screen.piece(foe.hero).hover()
    expect(screen.page.locator("#arrows path")).to_have_count(3)
    expect(screen.piece(elusive)).to_have_attribute("data-light", "")
    screen.piece(foe.hero).click()
    expect(screen.health("Gorebelly")).to_have_text("18")


def test_identical_tokens_stack_until_one_differs(sit):
    raid = RaidScenario.against("Gluth", ["Omedus the Punisher"])
    for _ in range(3):
        raid.boss_player.put("Zombie Chow")
    screen = sit(raid, "here", "easy")
    zombies = screen.named("Zombie Chow")
    expect(zombies.locator(".counters b")).to_have_text("×3")
    zombies.click()
    screen.piece(raid.raiders[0].hero).click()
    expect(zombies).to_have_count(2)
    expect(zombies.locator(".counters b")).to_have_text("×2")


def test_a_card_says_why_not_and_where_its_numbers_come_from(sit, duel, me):
    me.hold("Vanquish")
    me.put("Battle Shout")
    protector = me.put("Crazy Igvand", damage=2)
    screen = sit(duel)
    zoom = screen.page.locator(".zoom")
    screen.named("Vanquish").hover()
    expect(zoom.locator(".obstacle")).to_contain_text("resources")
    screen.piece(protector).hover()
    expect(zoom.locator(".note li")).to_have_text(["Printed0", "Battle Shout+1", "Printed6", "Damage−2"])
    expect(zoom.locator(".note", has_text="Protector")).to_contain_text("defend")
    screen.button("Rules and keywords").click()
    screen.page.keyboard.type("long-range")
    expect(screen.page.locator(".topics")).to_contain_text("combat damage")


def test_a_turn_is_played_by_keyboard_with_a_hint(sit, duel, me):
    me.add_resources(2)
    me.put("Vaerik Proudhoof")
    me.hold("Kor Cindervein", "King Magni Bronzebeard")
    screen = sit(duel, "here", "link")
    press = screen.page.keyboard.press
    screen.asked("priority")
    press("h")
    expect(screen.page.locator("[data-hinted]").first).to_be_visible()
    screen.named("King Magni").focus()
    press("r")
    expect(screen.named("Kor Cindervein")).to_have_attribute("data-light", "ready")
    press("ArrowDown")
    press("Enter")
    expect(screen.named("Kor Cindervein", ".near")).to_be_visible()
    screen.asked("priority")
    for key in ("a", "Escape", "a", "Enter"):
        press(key)
    expect(screen.health("Gorebelly")).to_have_text("25")
    screen.asked("priority")
    press("Space")
    expect(screen.page.locator("#phases")).to_contain_text("Turn 2")


def test_a_hint_that_is_followed_goes_on_to_name_the_defender(sit, duel, me, foe):
    attacker = me.put("Vaerik Proudhoof")
    foe.put("Crazy Igvand", exhausted=True)
    duel.adjust(foe.hero, damage=29)
    screen = sit(duel)
    screen.button("Hint").click()
    expect(screen.page.locator("#question")).to_contain_text("Hint: Attack with Vaerik")
    expect(screen.page.locator("#question .reason")).to_contain_text("This wins the game this turn")
    screen.piece(attacker).click()
    expect(screen.page.locator("#question")).to_contain_text("Hint: Gorebelly")
    screen.page.locator("[data-hinted]").click()
    expect(screen.page.locator(".result h2")).to_have_text("Victory")


def test_a_phone_plays_by_taps_and_looks_by_a_long_press(sit, duel, me, foe):
    me.add_resources(3)
    me.hold("Kor Cindervein")
    attacker = me.put("Vaerik Proudhoof")
    screen = sit(duel, size=(390, 844), has_touch=True, is_mobile=True)
    screen.named("Kor Cindervein").tap()
    expect(screen.page.locator(".card-menu .card")).to_be_visible()
    screen.verb("play").tap()
    expect(screen.named("Kor Cindervein", ".near")).to_be_visible()

    box = screen.piece(attacker).bounding_box()
    finger = screen.page.context.new_cdp_session(screen.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 30, "y": box["y"] + 30}]}
    )
    expect(screen.page.locator(".zoom")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(screen.piece(attacker)).to_have_attribute("data-light", "ready")
    screen.button("End turn").tap()
    expect(screen.page.locator(".zoom")).to_be_hidden()
    screen.piece(foe.hero).tap()
    expect(screen.page.locator(".zoom")).to_contain_text("Gorebelly")
    screen.piece(foe.hero).tap()

    screen.piece(attacker).tap()
    screen.piece(foe.hero).tap()
    expect(screen.health("Gorebelly")).to_have_text("25")


def test_a_click_on_an_attachment_that_offers_nothing_goes_to_its_host(sit, duel, me, foe):
    attacker, defender = me.put("Vaerik Proudhoof"), foe.put("Kor Cindervein")
    attachments = [me.put("Guard Duty", on=attacker), foe.put("Guard Duty", on=defender)]
    screen = sit(duel)
    for attachment in attachments:
        screen.piece(attachment).click()
    expect(screen.page.locator("#log")).to_contain_text("Vaerik Proudhoof attacked Kor Cindervein")


def test_a_bots_turn_is_paced_and_can_be_skipped(sit, duel, foe):
    foe.add_resources(9)
    foe.hold("Vaerik Proudhoof", "Benethor Draigo", "Crazy Igvand")
    screen = sit(duel, tempo="slow")
    screen.button("End turn").click()
    expect(screen.page.locator(".spotlight")).to_be_visible()
    expect(screen.page.locator("#phases")).not_to_contain_text("Turn 3")
    screen.button("Skip").click()
    screen.play_until(".strip[data-main]")
    expect(screen.page.locator(".far .allies .tile")).not_to_have_count(0)


def test_a_muted_card_stops_the_game_no_more(sit, duel, me, foe):
    me.add_resources(1)
    me.hold("Fire Blast")
    foe.put("Vaerik Proudhoof")
    foe.put("Kor Cindervein")
    screen = sit(duel)
    screen.button("End turn").click()
    screen.page.locator(".strip[data-kind=priority]:not([data-main])").wait_for()
    screen.named("Fire Blast").click(button="right")
    screen.verb("mute").click()
    screen.page.locator(".strip[data-main]").wait_for()
    expect(screen.health("Elendril")).to_have_text("20")


def test_a_double_click_plays_one_card(sit, duel, me):
    me.add_resources(6)
    me.hold("Kor Cindervein", "Latro Abiectus")
    screen = sit(duel)
    box = screen.named("Latro Abiectus").bounding_box()
    screen.page.mouse.click(box["x"] + 20, box["y"] + 50)
    expect(screen.named("Latro Abiectus", ".near")).to_be_visible()
    screen.asked("priority")
    screen.page.mouse.down(click_count=2)
    screen.page.mouse.up(click_count=2)
    screen.button("Undo").click()
    expect(screen.page.locator(".hand .card")).to_have_count(2)


def test_a_card_in_no_party_or_hand_is_laid_beside_the_hand_while_it_can_be_used(sit, duel, me):
    me.add_resources(6)
    me.put("Dramla Lifebender")
    me.bury("Kor Cindervein")
    screen = sit(duel)
    expect(screen.page.locator(".hand .whence")).to_have_text("Graveyard")
    screen.named("Kor Cindervein", ".hand").click()
    expect(screen.named("Kor Cindervein", ".near")).to_be_visible()
