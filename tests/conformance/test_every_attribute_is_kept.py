"""Random games show only the attributes that they happen to change. Here each is changed in turn."""

import pytest
from support.snapshots import SHARED, UNCOPIED, attributes

from wowtcg.testing import Scenario

PLACES = {
    "State": lambda state: state,
    "Dice": lambda state: state.dice,
    "Seat": lambda state: state.seats[1],
    "Card": lambda state: state.hero(1),
    "Scope": lambda state: state.chain[-1],
    "Frame": lambda state: state.frames[-1],
    "Packet": lambda state: state.frames[-1].packets[0],
    "Active": lambda state: state.lasting[0],
}
# These hold the objects above, or point into trees. The snapshots of test_copies_play_on.py compare them.
OBJECTS = {
    "State": "dice cards seats index history chain waiting frames result",
    "Seat": "deck hand graveyard removed aside event_deck event_graveyard party resources",
    "Card": "definition printed",
    "Scope": "action cost_choice",
    "Frame": "effect scope packets",
    "Active": "clause modifier scope remains only key",
}
# Worked out again on loading, or set only within one step of the engine.
REBUILT = {
    "State": "decision lasting survey owns_index focus reading depth being_priced",
    "Seat": "index has_no_response",
    "Card": "id",
}


def halfway_through_a_packet():
    scenario = Scenario.duel()
    me, foe = scenario.players
    foe.put("Girdle of Uther")
    me.cast("Heroic Strike")
    me.add_resources(1)
    me.play(me.hold("Fire Blast"), foe.hero)
    while scenario.game.decision.kind != "armor":
        scenario.game.choose("pass")
    return scenario.game


def changed(value):
    match value:
        case bool():
            return not value
        case int():
            return value + 1
        case str():
            return value + "?"
        case list():
            return [*value, 1]
        case dict():
            return {**value, "?": 1}
    pytest.fail(f"{value!r} is not plain data: list its attribute under OBJECTS or REBUILT")


@pytest.mark.parametrize("kind", PLACES)
def test_every_plain_attribute_is_cloned_and_saved(kind):
    find = PLACES[kind]
    exempt = {*OBJECTS.get(kind, "").split(), *REBUILT.get(kind, "").split(), *SHARED, *UNCOPIED}
    names = [name for name in attributes(find(halfway_through_a_packet().state)) if name not in exempt]
    assert names
    for name in names:
        game = halfway_through_a_packet()
        before = game.dumps()
        thing = find(game.state)
        setattr(thing, name, changed(getattr(thing, name)))
        copy = thing.copy() if kind == "Active" else find(game.clone().state)  # a clone shares its modifiers
        assert getattr(copy, name) == getattr(thing, name), f"{kind}.{name} is not cloned"
        assert game.dumps() != before, f"{kind}.{name} is not saved"
