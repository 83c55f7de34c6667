import re
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from support.boards import at_the_crossroads, facing_the_blast
from support.seating import sit_at

from wowtcg.cards.pool import POOL
from wowtcg.cli.terminal import keyboard
from wowtcg.decks.building import random_deck
from wowtcg.decks.bundled import default_duel
from wowtcg.decks.deck import counted
from wowtcg.decks.loading import write_deck
from wowtcg.tables import HOST, DeckList, Seat, SetUp, Store, Table
from wowtcg.testing import Scenario
from wowtcg.text import find_definition

DUEL = ("play", "duel", "--seed", 1, "--seats", "me,easy")
PASSING = ["1"] * 3000


def latest():
    with closing(Store()) as store:
        return Table.resume(store, store.listing().headings[0].id)


def last_menu(out):
    return out[out.rindex("\n  1 ") : out.rindex(" > ")]


def number_of(out, words):
    return re.search(rf"(\d+) {words}", last_menu(out))[1]


@pytest.fixture
def position():
    """Leaves a scenario's game to be resumed, with a person in seat 0."""

    def leave(scenario):
        seats = [Seat(name="Ann"), Seat(name="Bot", player="bot", level="easy")]
        with closing(Store()) as store:
            Table.open(store, SetUp(mode="duel", seats=seats), scenario.game.clone())

    return leave


@pytest.fixture
def skirmish(position):
    duel = Scenario.duel()
    me, foe = duel.players
    for player in (me, me, foe):
        player.put("Parvink")
    me.hold("Fire Blast")
    me.add_resources(2)
    position(duel)


def test_a_duel_is_played_to_its_end_and_tells_who_did_what(wowtcg):
    run = wowtcg(*DUEL, typing=PASSING)
    rival = default_duel()[1].hero.name
    assert (run.code, run.err) == (0, "")
    assert f"{rival} wins the game!" in run.out
    assert f"{rival} played " in run.out
    assert wowtcg("play", "resume").code == 2


def test_no_prompt_has_only_one_option(wowtcg):
    out = wowtcg(*DUEL, typing=PASSING).out
    assert out.count("\n  1 ") == out.count("\n  2 ") > 5


def test_the_board_shows_the_cards_and_tells_namesakes_apart(wowtcg, skirmish):
    out = wowtcg("play", "resume").out
    assert "Parvink #1 2/2 (Protector) | Parvink #2 2/2 (Protector)" in out
    assert "resources 2/2, hand 1" in out
    assert "Parvink #2" in last_menu(out)


def test_a_bots_level_is_named_in_the_players_language(wowtcg, skirmish):
    assert "电脑：简单" in wowtcg("play", "resume", "--lang", "zh-Hans").out


def test_a_wrong_answer_is_explained_and_changes_nothing(wowtcg, skirmish):
    before = latest().game.dumps()
    run = wowtcg(
        "play", "resume", typing=["0", "99", "-1", "²", "9" * 5000, "[/bold]", "", "?99", "?zzyzx", "u", "bot x"]
    )
    assert (run.code, run.err, run.out.count("is not an option")) == (0, "", 6)
    assert latest().game.dumps() == before


def test_card_text_is_there_on_request(wowtcg, skirmish):
    assert "draw a card" not in wowtcg("play", "resume").out
    assert "draw a card" in wowtcg("play", "resume", typing=["？parv"]).out


def test_a_half_made_play_can_be_cancelled_and_a_whole_one_undone(wowtcg, skirmish):
    start = wowtcg("play", "resume").out
    play = number_of(start, "Play Fire Blast")
    aiming = wowtcg("play", "resume", typing=[play]).out
    assert "c: cancel" in last_menu(aiming)
    assert last_menu(wowtcg("play", "resume", typing=["c"]).out) == last_menu(start)
    wowtcg("play", "resume", typing=[play, number_of(aiming, ".*Parvink #3")])
    assert len(latest().game.state.seats[1].graveyard) == 1
    assert last_menu(wowtcg("play", "resume", typing=["u"]).out) == last_menu(start)


def test_all_allies_attack_with_one_order(wowtcg, position):
    duel = Scenario.duel()
    for _ in range(3):
        duel.players[0].put("Parvink")
    position(duel)
    wowtcg("play", "resume", typing=["a", "１"])
    assert latest().game.state.hero(1).damage == 6


def test_x_is_typed_as_itself_and_damage_is_divided_in_one_line(wowtcg, position):
    duel = Scenario.duel()
    me, foe = duel.players
    foe.put("Guardian Steppestrider")
    foe.put("Guardian Steelhorn")
    me.hold("Lightning Storm")
    me.add_resources(8)
    position(duel)
    wowtcg("play", "resume", typing=[number_of(wowtcg("play", "resume").out, "Play Lightning"), "5", "1x3 2x2"])
    assert [card.damage for card in latest().game.state.seats[1].party] == [0, 3, 2]


def test_a_long_list_is_searched_by_typing(wowtcg, skirmish, monkeypatch):
    monkeypatch.setattr("wowtcg.cli.terminal.menu.MOST_LISTED", 2)
    out = wowtcg("play", "resume", typing=["parvink #2"]).out
    assert "Type part of one" in out
    assert last_menu(out).startswith("\n  1 Attack with Parvink #2")


def test_a_card_that_fails_is_reported_and_the_game_goes_on(wowtcg, skirmish, monkeypatch):
    start = wowtcg("play", "resume").out
    monkeypatch.setattr("wowtcg.game.Game.choose", lambda *_: 1 / 0)
    run = wowtcg("play", "resume", typing=["2", "save report"])
    assert (run.code, run.err) == (0, "")
    assert "A card failed" in run.out
    assert last_menu(start) in run.out.partition("A card failed")[2]
    assert "ZeroDivisionError" in wowtcg("replay", "report.wowtcg").out


def test_a_hint_names_an_option_that_is_on_offer(wowtcg, skirmish):
    out = wowtcg("play", "resume", typing=["h"]).out
    number, label = re.search(r"would choose: (\d+)\. (.*)", out).groups()
    assert f"{number} {label}" in last_menu(out)


def test_conceding_asks_first(wowtcg, skirmish):
    assert "wins" not in wowtcg("play", "resume", typing=["concede", ""]).out
    assert "Bot wins the game!" in wowtcg("play", "resume", typing=["concede", "y"]).out


def test_opponents_at_one_keyboard_see_only_their_own_hands(wowtcg):
    out = wowtcg("play", "duel", "--seed", 1, "--seats", "me:Ann,me:[b]Bo", typing=["", "2", "", ""]).out
    _, first, second = out.split("Pass the keyboard to ")
    table = latest()
    hands = [{card.definition.name for card in seat.hand} for seat in table.game.state.seats]
    for screen, seat in ((first, table.game.state.first_seat), (second, table.game.decision.seat)):
        assert screen.startswith(["Ann", "[b]Bo"][seat])
        assert {name for name in hands[0] | hands[1] if name in screen} == hands[seat]


def test_a_match_lets_the_loser_swap_cards_and_choose_who_starts(wowtcg):
    deck = default_duel()[0]
    spare = [card for card in POOL.playable_by(deck.hero) if card not in deck.cards and not card.reputation][:10]
    write_deck(replace(deck, side=tuple(spare)), "mine.txt")
    listed = list(counted([*deck.cards, *spare]))
    out, into = (listed.index(card) + 1 for card in (deck.cards[0], spare[0]))
    typing = ["concede", "y", f"{into} {out}", f"{out} {into}", "", "2"]
    run = wowtcg("play", "duel", "mine.txt", "--match", "--seats", "me,easy", typing=typing)
    table = latest()
    assert "must be in the main deck" in run.out
    assert Counter(table.setup.seats[0].deck.cards) - Counter(DeckList.of(deck).cards) == {spare[0].key: 1}
    assert (table.results, table.game.state.first_seat) == ([[1]], 1)
    assert re.search(r"The match: .* 0, .* 2\.", wowtcg("play", "resume", typing=["concede", "y"]).out)


def test_a_raider_chooses_the_way_and_may_retry_a_wipe(wowtcg):
    run = wowtcg("play", "raid", "--seats", "easy,me", "--seed", 1, typing=["2", *PASSING])
    assert "Anub'Rekhan > Grand Widow Faerlina > Maexxna" in run.out
    assert "the Boss wins" in run.out
    wowtcg("play", "resume", latest().id, typing=["y"])
    assert (latest().phase, latest().heading().last.retried) == ("playing", True)


def test_a_person_can_be_the_boss(wowtcg):
    run = wowtcg("play", "raid", "--seats", "me,easy", "--boss", "gluth", "--resources", 4, typing=["2"])
    table = latest()
    hand = [find_definition(card["card"]).name for card in table.game.view(0)["seats"][0]["hand"]]
    assert table.decision_for(HOST).seat == 0
    assert all(name in run.out for name in ["Gluth", "resources 4/4", *hand])


@pytest.mark.slow
def test_a_killed_game_resumes_at_the_same_prompt_on_a_gbk_console(wowtcg, launch):
    process = launch(*DUEL, "--lang", "zh-Hans", PYTHONIOENCODING="gbk")
    process.stdin.write("2\n1\n1\n场面\n".encode("gbk"))
    process.stdin.flush()
    shown = b""
    while not ("场面\n".encode("gbk") in shown.replace(b"\r", b"") and shown.endswith(b" > ")):
        chunk = process.stdout.read1()
        assert chunk
        shown += chunk
    process.kill()
    process.wait()
    resumed = wowtcg("play", "resume", "--lang", "zh-Hans").out
    assert last_menu(resumed) == last_menu(shown.decode("gbk").replace("\r", ""))


def test_a_saved_game_is_replayed_stepped_through_and_played_on(wowtcg, monkeypatch):
    wowtcg(*DUEL, typing=[*PASSING[:8], "save 对局", "save 对局"])
    saved, turn = Path("对局.wowtcg").read_bytes(), latest().game.turn
    with monkeypatch.context() as patch:
        patch.setenv("WOWTCG_DATA_DIR", "对局.wowtcg/nowhere")  # Watching needs no data folder.
        whole = wowtcg("replay", "对局.wowtcg")
    assert f"Turn {turn}:" in whole.out
    assert whole.out.endswith("The record ends here.\n")

    monkeypatch.setattr(keyboard, "is_attended", lambda: True)
    stepped = wowtcg("replay", "对局.wowtcg", typing=["3", "b", "", "b", "play me,me"])
    assert re.findall(r"(?m)^Turn (\d+):.*---$", stepped.out) == ["3", "2", "3", "2"]
    assert (latest().game.turn, latest().participants.played_by(HOST)) == (2, [0, 1])
    assert Path("对局.wowtcg").read_bytes() == saved


@pytest.mark.parametrize("number", ['"{}"', "{}.0", "null"])
@pytest.mark.parametrize("field", ["seat", "turn_seat", "damage", "player"])
def test_a_replay_with_a_damaged_scene_or_log_is_shown_or_called_damaged(wowtcg, field, number):
    sample = (Path(__file__).parents[1] / "tables" / "samples" / "format-1-duel.wowtcg").read_text("utf-8")
    text, changes = re.subn(rf'(?<="{field}":)\d+', lambda found: number.format(found[0]), sample)
    Path("game.wowtcg").write_text(text, "utf-8")
    run = wowtcg("replay", "game.wowtcg")
    assert changes
    assert run.code == 0 or (run.code, "damaged" in run.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_typing_breaks_a_game(wowtcg, monkeypatch, seed):
    monkeypatch.setenv("WOWTCG_DEBUG", "1")
    dice = Random(seed)
    for name in "ab":
        write_deck(random_deck(dice.randrange(10**6)), f"{name}.txt")
    game = [
        ("duel", "a.txt", "b.txt", "--match", "--seats", "me,me"),
        ("raid", "a.txt", "--seats", "me,me"),
        ("raid", "--boss", "gothik", "--resources", 6, "--seats", "random,me,easy,me"),
    ][seed % 3]
    words = [*"112222333445678" * 3, "", "", "?2", "?a", *"tbgaewuc", "rewind", "control", "y", "help", "@"]
    typing = dice.choices(words, k=300)
    run = wowtcg("play", *game, "--seed", seed, "--lang", ["en", "zh-Hans"][seed % 2], typing=typing)
    assert (run.code, run.err, latest().participants.faults) == (0, "", [])
    assert wowtcg("replay", latest().id).code == 0


def test_a_fatal_end_of_turn_names_its_remedy_and_is_confirmed(wowtcg):
    with closing(Store()) as store:
        sit_at(facing_the_blast(), "easy", "here", store=store)
    out = wowtcg("play", "resume", typing=["1", ""]).out
    assert re.search(r"your hero will die.\nTo prevent it:\n\d+\. Use Kel'Thuzad", out)
    assert "pass anyway" in out
    assert latest().game.view(None)["step"] == "action"
    out = wowtcg("play", "resume", typing=[number_of(out, "Use Kel")]).out
    assert "Prevent all damage" in out
    assert "will die" not in last_menu(out)


def test_a_users_own_bot_takes_a_seat_and_is_never_stored(wowtcg):
    run = wowtcg("play", "duel", "--seed", 1, "--seats", "me,support.lab_bots:Idle", typing=["2", *["1"] * 12])
    table = latest()
    assert "bot: support.lab_bots:Idle" in run.out
    assert (table.game.turn > 3, table.game.state.seats[1].resources) == (True, [])
    assert "lab_bots" not in table.participants.dumps()


def test_an_own_bot_that_fails_is_named_and_the_game_is_kept(wowtcg):
    run = wowtcg("play", "duel", "--seed", 1, "--seats", "support.lab_bots:FailsGoingFirst," * 2, typing=[])
    assert "FailsGoingFirst failed (ValueError('no idea'))" in run.err
    assert latest().game.turn == 3


def test_without_a_seed_the_bundled_decks_vary(wowtcg):
    pairs = set()
    for _ in range(6):
        wowtcg("play", "duel", "--seats", "me,me", typing=[])
        pairs.add(tuple(seat.deck.hero for seat in latest().setup.seats))
    assert len(pairs) > 1
    assert all(one != other for one, other in pairs)


def test_a_hint_says_why(wowtcg):
    assert "A new hand would most likely be" in wowtcg(*DUEL, typing=["h"]).out


def test_the_way_on_says_which_places_reset_and_revive(wowtcg):
    with closing(Store()) as store:
        sit_at(at_the_crossroads(), "easy", "here", store=store)
    menu = " ".join(last_menu(wowtcg("play", "resume").out).split())
    assert (menu.count("revives the fallen"), menu.count("Nothing is reset")) == (3, 1)


def test_a_raider_gives_an_order_from_a_menu(wowtcg):
    practice = ("play", "raid", "--seats", "easy,me,easy", "--boss", "gluth", "--seed", 1)
    assert "Order to teammates: attack Gluth" in wowtcg(*practice, typing=["2", "o", "1"]).out
    assert latest().standing_order().kind == "attack"
