"""The deck builder as a player meets it in a browser."""

from playwright.sync_api import expect


def offer(screen, name):
    return screen.page.locator(f'.collection .card-button:has([aria-label^="{name}"])').first


def find(screen, name):
    screen.page.get_by_role("searchbox").fill(name)
    expect(screen.page.locator(".collection .card").first).to_contain_text(name)
    return offer(screen, name)


def copies(screen, name):
    return screen.page.locator(".entry", has_text=name).locator(".stepper b")


def size(screen):
    return screen.page.locator(".size strong")


def name_and_save(screen, name):
    screen.page.get_by_label("Deck name").fill(name)
    screen.button("Save the deck").click()
    screen.button("Saved").wait_for()


def paste(screen, text):
    screen.button("Import").click()
    screen.page.get_by_label("Deck list").fill(text)
    screen.page.locator("dialog .primary").click()
