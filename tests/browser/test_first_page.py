from playwright.sync_api import expect


def test_one_click_starts_a_duel(visit):
    screen = visit()
    screen.button("Duel a bot").click()
    expect(screen.page.locator(".tray .card")).to_have_count(7)
    screen.button("Keep this hand").click()
    screen.page.locator(".strip[data-kind=priority]").wait_for()
    expect(screen.page.locator(".plate")).to_have_count(2)
    expect(screen.page.locator("#log")).to_contain_text("Turn 1")
