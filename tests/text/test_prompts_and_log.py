import re
from itertools import islice

import pytest
from support.random_games import answers, random_game

from wowtcg.engine.rules import announcing
from wowtcg.raids import RAIDS
from wowtcg.text import LANGUAGES, language

NAMES = ["甲", "乙", "丙", "丁", "戊", "己"]
EN = language("en")


def asked(game, speech=EN):
    decision = game.decision
    labels = [speech.option(game.state, decision, option, NAMES) for option in decision.options[:40]]
    return speech.prompt(game.state, decision, NAMES), labels


def choose(game, verb, name=None):
    cards = game.state.cards
    game.choose(next(o for o in game.decision.options if o.verb == verb and name in (None, cards[o.card].printed.name)))


def told(game, seat, speech=EN):
    return [line for entry in game.events(seat) if (line := speech.log_line(entry, NAMES))]


@pytest.fixture
def game(duel):
    duel.game.state.log = []
    return duel.game


def test_a_target_is_asked_for_with_what_will_happen_to_it(game, me, foe):
    foe.put("Parvink", damage=1, exhausted=True)
    me.hold("Fire Blast")
    me.add_resources(1)
    choose(game, "play")
    prompt, labels = asked(game)
    assert prompt == "Fire Blast: Your hero deals 2 fire damage to target hero or ally. Choose a target."
    assert "Parvink (乙, 2 ATK, 1/2 health, exhausted)" in labels


def test_a_may_names_the_very_card(game, me, foe):
    foe.put("Eye of Rend")
    me.hold("Hur Shieldsmasher")
    me.add_resources(5)
    choose(game, "play")
    while game.decision.kind != "may":
        game.choose(0)
    assert asked(game) == ("Hur Shieldsmasher: You may destroy Eye of Rend. Will you?", ["Yes", "No"])


def test_the_log_tells_a_combat(game, me, foe):
    me.fight(me.put("Fury"), foe.put("Parvink", exhausted=True))
    assert told(game, 1)[0] == "Fury attacked Parvink."
    assert {"Fury dealt 5 melee combat damage to Parvink.", "Parvink was destroyed."} < set(told(game, 1))


def test_the_log_hides_a_face_down_resource_from_the_opponent(game, me):
    me.place(me.hold("Parvink"))
    assert told(game, 0) == ["甲 placed Parvink face down as a resource."]
    assert told(game, 1, language("zh-Hans")) == ["甲将一张牌面朝下放置为资源。"]


def test_a_seats_name_stays_text_and_cards_are_marked(game, me):
    me.place(me.hold("Parvink"))
    spans = EN.log_spans(game.events(0)[0], ["{card}\ue000x\ue001card:HOA-1\ue002", "b"])
    assert [(span["kind"], span["ref"]) for span in spans if "ref" in span] == [("player", "0"), ("card", "HOA-212")]
    assert spans[0]["text"] == "{card}xcard:HOA-1"


def test_the_log_does_not_name_a_card_twice(duel, game, me):
    me.add_resources(2)
    ally = me.put("Velnoth", damage=1)
    me.use(ally)
    duel.resolve()
    assert told(game, 0)[-1] == "Velnoth healed 1 damage from itself."


def test_a_name_that_ends_in_a_stop_gets_no_second_one(game, me, foe):
    target = foe.put("Parvink")
    me.add_resources(9)
    me.play(me.hold("Thud!"), target)
    assert "甲 played Thud!" in told(game, 0)


def test_a_seat_named_for_its_hero_is_not_named_twice(game, me):
    me.hold("Fire Blast")
    me.add_resources(1)
    choose(game, "play")
    hero = game.state.cards[game.view(0)["seats"][1]["hero"]].printed.name
    labels = [EN.option(game.state, game.decision, option, ["甲", hero]) for option in game.decision.options]
    assert [label.count(hero) for label in labels if "health" in label and label.startswith(hero)] == [1]


def test_obstacles_and_help():
    assert language("zh-Hans").obstacle(announcing.NO_TARGET) == "没有合法的目标。"
    assert EN.obstacle(announcing.NONE) == EN.keyword_help("Dwarf") == ""
    assert "exhaust" in EN.keyword_help("Protector")


def check_game(kind, seed, decisions):
    game = random_game(kind, seed, log=True)
    speech = language(LANGUAGES[seed % 3])
    for number, _ in enumerate(islice(answers(game, seed), decisions)):
        prompt, labels = asked(game, speech)
        assert all(words and not re.search(r"[{}\0\1\ue000-\ue002]", words) for words in [prompt, *labels])
        if game.decision.kind != "priority" or number % 10 == 0:
            assert asked(game.sample(game.decision.seat, number), speech) == (prompt, labels), "it tells a secret"
    assert told(game, None, speech)


@pytest.mark.parametrize("kind", ["duel", *RAIDS])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_put_into_words_that_tell_a_seat_nothing_new(kind, seed):
    check_game(kind, seed, 150)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["duel", *RAIDS])
def test_many_games_are(kind):
    for seed in range(3, 33 if kind in ("duel", "naxxramas") else 9):
        check_game(kind, seed, 400)
