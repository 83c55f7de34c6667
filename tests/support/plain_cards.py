"""Real cards that do little or nothing, to stand by in scenarios, and a few steps that those share."""

from wowtcg.testing import Scenario

SMALL = "Kor Cindervein"  # cost 3, 3 ATK, 3 health, a Dwarf Paladin
BIG = "Anika Berlyn"  # cost 6, 5 ATK, 6 health, a Human Paladin
PET = "Bloodclaw"  # cost 1, 3 ATK, 1 health
BLADE = "Krol Blade"  # cost 3, 3 ATK, strikes for 1; it also fills the decks
HELM = "Golem Skull Helm"  # cost 3, 3 DEF
QUEST = "Blueleaf Tubers"  # for 2, it shuffles your graveyard into your deck


def seated(*heroes, **settings):
    scenario = Scenario.duel(*heroes, **settings)
    return scenario, *scenario.players


def announce(player, card, *answers):
    """Get a card and the resources for its printed cost, and leave it on the chain."""
    piece = player.hold(card)
    player.add_resources(piece.card.printed.cost)
    player.play(piece, *answers)
    return piece


def logged(scenario, event):
    return [entry for entry in scenario.game.events(None) if entry["event"] == event]


def pass_until_asked(scenario):
    """Gives the first decision that is not one of priority."""
    while scenario.game.decision.kind == "priority":
        scenario.game.choose("pass")
    return scenario.game.decision
