"""A server on loopback, and the table as a player meets it in a browser."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from playwright.sync_api import expect
from support.seating import sit_at

from wowtcg.tables import Store
from wowtcg.web.access import LOOPBACK, Access
from wowtcg.web.serving import listen, server_for
from wowtcg.web.site import Site

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE_MS = 30_000
AWAITING_ME = ".strip:not([data-kind=''])[data-kind], .result, .curtain[open], .briefing[open]"
MOST_CLICKS = 3000


@contextmanager
def serving():
    """Gives the server's address. Its bots think in a thread, which starts sooner than a process."""
    with listen(LOOPBACK, 0) as listener:
        port = listener.getsockname()[1]
        servers, made = [], threading.Event()

        def run():
            with closing(Store()) as store:
                servers.append(server_for(Site(Access(port), store, lambda: ThreadPoolExecutor(1))))
                made.set()
                servers[0].run([listener])

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        assert made.wait(PATIENCE_MS / 1000)
        try:
            yield f"http://{LOOPBACK}:{port}"
        finally:
            servers[0].should_exit = True
            thread.join()


def link_to(scenario, *players):
    """The path of the host's link to a new table at the scenario's position."""
    with closing(Store()) as store:
        return f"/t/{sit_at(scenario, *players, store=store).participants.people[0].key}"


class Screen:
    """One browser's page. It only ever clicks, drags and types."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def piece(self, piece):
        return self.page.locator(f'.table [data-id~="{piece.card.id}"]').last

    def named(self, name, within=".board"):
        return self.page.locator(f'{within} [data-id][aria-label^="{name}"]')

    def health(self, name):
        return self.named(name, ":is(.far, .near)").locator(".health")

    def asked(self, kind):
        expect(self.page.locator("#strip")).to_have_attribute("data-kind", kind)

    def verb(self, verb):
        return self.page.locator(f'[data-verb="{verb}"]:visible')

    def drag(self, source, target):
        source.hover()  # which waits for a card that is still sliding to its place
        self.page.mouse.down()
        start = source.bounding_box()
        self.page.mouse.move(start["x"] + start["width"] / 2, start["y"] - 20, steps=3)
        end = target.bounding_box()
        self.page.mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, steps=3)
        self.page.mouse.up()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def _try(self, *selectors):
        """Clicks the first of these that is there. Cards in a hand overlap, so each is clicked near its left edge."""
        found = next((selector for selector in selectors if self.has(selector)), None)
        if found:
            self.page.locator(found).first.click(position={"x": 22, "y": 50} if ".hand" in found else None)
        return found is not None

    def _take_own_turn(self):
        """Place a resource, play what is lit, attack with all, and end the turn."""
        page = self.page
        if self.has(".slot:has([data-tab])"):
            slot = page.locator(".slot:has([data-tab])").last
            slot.hover(position={"x": 30, "y": 40})
            slot.locator("[data-tab]").click()
        elif self._try(".hand [data-light=ready]:not([data-type=Ability])"):
            self._try(".card-menu [data-verb=play]", ".card-menu button")
        elif self._try(
            "[data-verb=attack_all]", ".near .field [data-light=ready][data-type=Ally]:not([data-exhausted])"
        ):
            self._try(".card-menu [data-verb=attack]", ".card-menu button")
            self._try(".far .plate > [data-light=target]", ".far [data-light=target]")
        else:
            self.verb("pass").click()

    def move(self):
        """Answers whatever is asked, as a hasty player would."""
        if self._try(".curtain[open] .primary", ".briefing[open] .primary", "dialog[open] .danger"):
            return
        if self.has(".strip[data-main]"):
            self._take_own_turn()
        else:
            assert self._try(
                ".tray .primary",
                ".tray [data-light=target]",
                ".tray [data-option]",
                ".far [data-light=target]",
                ".answers .primary",
                ".near [data-light=target]",
                ".hand [data-light=target]",
                ".chain [data-light=target]",
                ".answers [data-option]",
            ), self.page.inner_text("#strip")

    def play_until(self, selector):
        for _ in range(MOST_CLICKS):
            self.page.locator(f"{AWAITING_ME}, {selector}").first.wait_for(state="attached")
            if self.has(selector):
                return
            assert not self.has(".result"), "the game ended first"
            self.move()
        raise AssertionError(f"{selector} never came")
