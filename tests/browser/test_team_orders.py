from playwright.sync_api import expect

from wowtcg.testing.raid import RaidScenario


def test_a_click_on_the_boss_gives_an_order_and_another_withdraws_it(sit):
    raid = RaidScenario.against("Anub'Rekhan")
    raid.next_turn()
    screen = sit(raid, "easy", "here", "easy", "easy")
    screen.piece(raid.boss).click()
    screen.page.get_by_role("menuitem", name="Teammates: hold off this").click()
    expect(screen.page.locator("#question .order")).to_have_text("Order to teammates: hold off Anub'Rekhan")
    screen.piece(raid.boss).click()
    screen.page.get_by_role("menuitem", name="Withdraw the order").click()
    expect(screen.page.locator("#question .order")).to_have_count(0)
