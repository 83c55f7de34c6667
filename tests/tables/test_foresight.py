"""A person is told who is about to die, and what would prevent it."""

import pytest
from support.boards import facing_the_blast
from support.seating import asked, decider, do, sit_at

from wowtcg.tables import HOST
from wowtcg.tables.foresight import danger
from wowtcg.testing.raid import RaidScenario
from wowtcg.text import language

NAMES = ["The Boss", "Ann", "Bo", "Cy"]


@pytest.fixture
def blast():
    return sit_at(facing_the_blast(), "link", "here")


def test_ending_the_turn_is_fatal_until_the_bosses_own_power_is_used(blast):
    found = danger(blast.game)
    assert (found.is_fatal, str(found.warning(NAMES))) == (True, "As things stand, your hero will die.")
    [remedy] = found.remedies
    assert blast.game.state.cards[remedy.card].definition.name == "Kel'Thuzad"
    do(blast, "use")
    assert danger(blast.game) is None
    [shield] = language("en").effects(blast.game.state, 1, NAMES)
    assert (shield["on"], shield["shields"]) == (blast.game.state.seats[1].hero, True)
    assert "to Gorebelly with Kel'Thuzad this turn" in shield["text"]


def test_the_chain_names_the_cards_and_a_muted_card_still_stops_a_death(blast):
    with blast.changing() as participants:
        participants.people[HOST].stops.muted = ["NAX-24", "NAX-24/back"]
    blast.pass_until(HOST, blast.state, "turn_end")
    assert asked(blast) == (1, "priority", "end")
    state = blast.game.state
    assert language("en").link(state, state.chain[-1], 1, NAMES) == "Kel'Thuzad deals 30 frost damage to your hero."
    assert language("en").link(state, state.chain[-1], 0, NAMES) == "Kel'Thuzad deals 30 frost damage to Ann's hero."
    assert danger(blast.game).is_fatal


def test_a_death_that_chance_decides_is_not_called_sure():
    raid = RaidScenario.against("Sapphiron")
    raid.adjust(raid.raiders[1].hero, damage=raid.raiders[1].hero.health - 1)
    raid.raiders[0].add_resources(2)
    table = sit_at(raid, "link", "here", "link", "link")
    with table.changing() as participants:
        participants.people[HOST].stops.full = True
    while not (table.game.state.chain and asked(table)[0] == 1):
        do(table, "pass")
    assert str(danger(table.game).warning(NAMES)) == "As things stand, Bo may die."


def test_armor_that_would_save_the_hero_is_named(duel, me, foe):
    attacker = me.put("Kor Cindervein")
    foe.put("Golem Skull Helm")
    duel.adjust(foe.hero, damage=foe.hero.health - 2)
    table = sit_at(duel)
    with table.changing() as participants:
        participants.people[-1].stops.full = True
    table.attack(HOST, table.state, [attacker.card.id], f"pick:{foe.hero.card.id}")
    found = danger(table.game)
    assert (found.victims, found.is_fatal, found.can_be_blocked) == ([1], False, True)


def test_a_remedy_is_found_whose_target_is_chosen_later(duel, me, foe):
    me.put("Parvink")
    attacker = me.put("Kor Cindervein")
    foe.hold("Blackout Truncheon")
    foe.add_resources(2)
    duel.adjust(foe.hero, damage=foe.hero.health - 2)
    table = sit_at(duel)
    table.attack(HOST, table.state, [attacker.card.id], f"pick:{foe.hero.card.id}")
    assert [option.verb for option in danger(table.game).remedies] == ["play"]


def test_the_chain_names_a_cards_controller():
    raid = RaidScenario.against("Sapphiron", ["Gorebelly"])
    raid.boss_player.hold("Meteor")
    raid.boss_player.add_resources(9)
    table = sit_at(raid, "link", "here")
    with table.changing() as participants:
        participants.people[HOST].stops.full = True
    do(table, "play")
    while table.game.state.chain[-1].sort != "trigger":
        table.answer(decider(table), table.state, table.game.decision.options[0].key)
    state = table.game.state
    assert language("en").link(state, state.chain[-1], 0, NAMES).startswith("Ann destroys")
