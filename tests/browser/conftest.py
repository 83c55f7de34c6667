import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.browsing import CHROMIUM_FLAGS, PATIENCE_MS, Screen, link_to, serving

from wowtcg.data_folder import data_folder

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running while it is open, so it must close before other packages' tests.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None and not os.environ.get("CI"):
        pytest.skip("the browser tests need Chromium on PATH")
    assert path, "CI must install Chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WOWTCG_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        with serving() as url:
            yield url


@pytest.fixture
def visit(chromium, address):
    """Opens a path in a browser of its own, which must show no error in its console."""
    screens = []

    def open_screen(path="/", *, tempo="instant", briefings=False, size=(1440, 900), **device):
        remembered = [
            {"name": "wowtcg.tempo", "value": f'"{tempo}"'},
            {"name": "wowtcg.briefings", "value": str(briefings).lower()},
        ]
        context = chromium.new_context(
            base_url=address,
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [{"origin": address, "localStorage": remembered}]},
            **{"locale": "en-US", "reduced_motion": "reduce", **device},
        )
        screens.append(Screen(context.new_page()))
        screens[-1].page.goto(path)
        return screens[-1]

    yield open_screen
    errors = [error for screen in screens for error in screen.errors]
    for screen in screens:
        screen.page.context.close()
    assert errors == []


@pytest.fixture
def sit(visit):
    """Opens a table at a scenario's position. By default the viewer has seat 0, against the easy bot."""

    def open_table(scenario, *players, **options):
        screen = visit(link_to(scenario, *(players or ("here", "easy"))), **options)
        screen.page.locator(".plate, .curtain").first.wait_for()
        return screen

    return open_table


@pytest.fixture
def no_unsaved_edits(address):
    """The server keeps those of the tests before."""
    shutil.rmtree(data_folder() / "drafts", ignore_errors=True)
