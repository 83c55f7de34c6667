"""Tokens, conditions and powers that several cards of the Timewalkers block share."""

from __future__ import annotations

from typing import Unpack

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.tree.power import Power
from wowtcg.powers import *
from wowtcg.powers.amounts import Number
from wowtcg.powers.flow import Effects
from wowtcg.powers.groups import Group
from wowtcg.powers.printing import Powers

RACES = terms.RACES
STANDARD_RACES = terms.STANDARD_RACES
HIGHEST_COST = 26  # This is more than any card costs.

UNITY = there_is(ALLY & YOURS & tagged("Human"), at_least(3))
BLOODRUSH = there_is(HERO & OPPOSING & with_stat(Stat.DAMAGE, more_than(damage_on(YOUR_HERO))))
WOUNDED_HERO = HERO & with_stat(Stat.DAMAGE, at_least(15))
SET_ASIDE = IN_REMOVED_ZONE & REMOVED_BY_THIS
ONLY_HEROES = cant_attack(~HERO)

FOOTMAN = token("Human", "Warrior", atk=1, health=1, faction=ALLIANCE, powers=[PROTECTOR], variant="protecting")
GRUNT = token("Orc", "Warrior", atk=2, health=2, faction=HORDE, powers=[FEROCITY, ONLY_HEROES], variant="raiding")
WORGEN = token("Worgen", atk=2, health=2, faction=ALLIANCE, variant="Alliance")


def monster(
    *tags: str, name: str = "", variant: str = "Monster", powers: Powers = None, **facts: Unpack[BareFacts]
) -> Definition:
    facts["faction"] = MONSTER
    return token(*tags, name=name, variant=variant, powers=powers, **facts)


def tribe(*effects: Effect) -> Power:
    return when(enters_play(both(THIS, ALLY & YOURS & OTHER & tagged("Tauren"))), *effects)


def this_and_each_other(cards: Group) -> Amount:
    return plus(1, count(cards & OTHER))


def hero_was_dealt(least: int) -> Condition:
    dealt = times_this_turn(is_dealt_damage(IT), total=True)
    return there_is(HERO & OPPOSING & where(compare(dealt, at_least(least))))


def basic_flip(cost: int, effect: Effects) -> Power:
    return power(cost, FLIP, effect=effect, only=BASIC)


def last_stand(cost: Number, effect: Effects) -> Power:
    return power(cost, effect=effect, only=BASIC, once_per_game=True)


def spends_defense(effect: Effects) -> list[Power]:
    return [as_(enters_play(), add_counters("+1 DEF", 2)), power(remove_counters("+1 DEF"), effect=effect, only=BASIC)]


def purge(cards: Group, player: Selector) -> list[Effect]:
    """Remove all such cards in a player's graveyard, hand and deck from the game."""
    return [
        remove_from_game(cards & IN_GRAVEYARD & of(player)),
        look_at(IN_HAND & of(player)),
        remove_from_game(cards & among(REVEALED)),
        search(cards, remove_from_game(FOUND), up_to=ALL, whose=player),
    ]
