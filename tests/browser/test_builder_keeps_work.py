"""Nothing that a user did in the deck builder is lost, or mistaken for something else."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from support.browsing import Screen, serving
from support.building import copies, find, name_and_save, paste, size

from wowtcg import load_deck
from wowtcg.data_folder import data_folder
from wowtcg.decks import formats
from wowtcg.decks.library import Library

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_unsaved_edits")]


def open_saved(visit, name):
    Library().save(replace(load_deck("hunter"), name=name))
    screen = visit(f"/decks/edit?deck=saved:{name}")
    expect(size(screen)).to_have_text("60")
    return screen


def take_one_out(screen):
    screen.page.locator(".entry .stepper button").first.click()
    expect(size(screen)).to_have_text("59")


def another_tab(screen, path):
    tab = Screen(screen.page.context.new_page())
    tab.page.goto(path)
    return tab


def on_shelf(screen, name, action):
    box = screen.page.locator(".deck-box").filter(has=screen.page.get_by_role("link", name=name, exact=True))
    box.get_by_role("button", name=action).click()


def test_the_shelf_duplicates_unsaved_edits_and_warns_before_deleting_them(visit):
    screen = open_saved(visit, "Edited")
    take_one_out(screen)
    screen.page.goto("/decks")
    on_shelf(screen, "Edited", "Duplicate")
    expect(size(screen)).to_have_text("59")
    screen.page.goto("/decks")
    on_shelf(screen, "Edited", "Delete the deck")
    expect(screen.page.get_by_role("dialog")).to_contain_text("and its unsaved changes")


def test_a_double_click_mends_one_line_and_a_duplicate_keeps_the_rest(visit):
    screen = visit("/decks")
    paste(screen, "Hero: Elendril\n4 Parvnk\n2 Vanqish\nSidebaord:\n3 Krol Blade")
    screen.button("Use Parvink").dblclick(delay=60)
    expect(copies(screen, "Parvink")).to_have_text("4")
    screen.button("Deck options").click()
    screen.button("Duplicate").click()
    expect(screen.page.get_by_label("Deck name")).to_have_value(re.compile("copy"))
    expect(screen.page.locator(".unread h3")).to_have_text(["2 × Vanqish", "3 × Krol Blade"])
    screen.page.locator(".unread").get_by_role("button", name="Main deck").click()
    expect(size(screen)).to_have_text("7")


def test_a_double_click_on_a_hero_adds_no_card(visit):
    screen = visit("/decks/edit")
    find(screen, "Elendril").click()
    screen.page.get_by_role("group", name="Type").wait_for()
    screen.page.locator(".collection .stepper").first.wait_for()
    screen.page.locator(".collection .card-button").first.dispatch_event("click", {"detail": 2})
    find(screen, "Parvink").click()
    expect(size(screen)).to_have_text("1")


def test_a_pasted_list_outlives_its_window(visit):
    screen = visit("/decks")
    screen.button("Import").click()
    screen.page.get_by_label("Deck list").fill("4 Parvink")
    screen.page.mouse.click(5, 5)
    screen.page.keyboard.press("Escape")
    screen.page.keyboard.press("Escape")
    screen.button("Import").first.click()
    expect(screen.page.get_by_label("Deck list")).to_have_value("4 Parvink")


def test_a_bundled_deck_is_played_or_saved_without_touching_an_edited_copy(visit):
    screen = visit("/decks/edit?deck=bundled:hunter")
    take_one_out(screen)
    name = screen.page.get_by_label("Deck name").input_value()
    name_and_save(screen, name)
    screen.page.goto("/decks/edit?deck=bundled:hunter")
    screen.button("Play this deck").click()
    screen.button("Duel a bot").click()
    screen.page.wait_for_url("**/t/*")
    screen.page.goto("/decks/edit?deck=bundled:hunter")
    screen.button("Save the deck").click()
    screen.button("Keep both").click()
    screen.button("Saved").wait_for()
    assert [len(Library().load(each).cards) for each in (name, f"{name} (2)")] == [59, 60]


def test_other_tabs_follow_a_rename_and_a_delete(visit):
    screen = open_saved(visit, "Before")
    second, shelf = another_tab(screen, screen.page.url), another_tab(screen, "/decks")
    expect(size(second)).to_have_text("60")
    name_and_save(screen, "After")
    second.page.wait_for_url("**/*After")
    second.button("Saved").wait_for()
    expect(second.page.get_by_label("Deck name")).to_have_value("After")
    on_shelf(shelf, "After", "Delete the deck")
    shelf.page.locator("dialog .danger").click()
    expect(second.page.locator(".toast")).to_contain_text("deleted in another tab")
    name_and_save(second, "Rescued")
    assert [name in Library() for name in ("Before", "After", "Rescued")] == [False, False, True]
    assert second.errors == shelf.errors == []


def test_unsaved_edits_follow_the_server_to_another_port_and_back(visit):
    screen = open_saved(visit, "Roaming")
    with screen.page.expect_response("**/api/drafts?*"):
        take_one_out(screen)
    with serving() as elsewhere:
        screen.page.goto(f"{elsewhere}/decks/edit?deck=saved:Roaming")
        expect(size(screen)).to_have_text("59")
        with screen.page.expect_response("**/api/drafts?*"):
            screen.button("Save the deck").click()
        screen.page.goto("/decks")
    expect(screen.page.locator(".deck-box", has_text="Roaming")).to_contain_text("Not legal yet")
    assert list((data_folder() / "drafts").iterdir()) == []


def test_a_changed_deck_is_compared_with_the_version_last_tested(visit):
    screen = visit("/decks")
    page = screen.page
    paste(screen, formats.write(replace(load_deck("hunter"), name="Tested")).decode("utf-8-sig"))
    screen.button("Test this deck").click()
    page.get_by_label("Number of games").select_option("20")
    screen.button("Start the test").click()
    expect(page.locator(".caption")).to_contain_text("Finished")
    gone = page.locator(".entry .name").first.inner_text()
    take_one_out(screen)
    screen.button("Add cards").click()
    find(screen, "Vanquish").click()
    name_and_save(screen, "Tested")
    screen.button("Test this deck").click()
    expect(page.locator(".trial .changes li")).to_have_text([f"−1 {gone}", "+1 Vanquish"])
    with page.expect_request("**/api/lab?*") as request:
        screen.button("Start the test").click()
    trial = request.value.post_data_json
    assert sum(trial["before"]["cards"].values()) == 60
    assert trial["before"]["cards"] != trial["deck"]["cards"]
    expect(page.locator(".gauge h3")).to_have_text(["The version last tested", "Tested"])
