"""How much damage a character would deal or take, with its weapons, its armor and the modifiers in force."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.engine import topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import (
    atk,
    combat_damage_types,
    defense,
    has_keyword,
    strike_cost,
)
from wowtcg.engine.modifiers.in_force import applies, ruled, watching
from wowtcg.engine.rules.orientation import can_exhaust
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.terms import (
    ARMOR,
    DUAL_WIELD,
    LONG_RANGE,
    TWO_HANDED_DUAL_WIELD,
    WEAPON,
)
from wowtcg.engine.tree.scope import NO_IDS, Packet
from wowtcg.powers.replacements import Adjust, Double, Forbid, OnPackets, Prevent


class Weapons:
    """The weapons that a hero would strike with."""

    def __init__(self, weapon: int, atk: int, cost: int) -> None:
        self.weapon: Final = weapon
        self.atk: Final = atk
        self.cost: Final = cost


UNARMED: Final = Weapons(0, 0, 0)


def best_weapons(game: State, seat: int) -> Weapons:
    best = second = UNARMED
    available = -1
    for card in game.seats[seat].party:
        if card.kinds & WEAPON and can_exhaust(game, card):
            available = funds(game, seat) if available < 0 else available
            held = Weapons(card.id, atk(game, card), strike_cost(game, card))
            if held.cost <= available and held.atk > second.atk:
                best, second = (held, best) if held.atk > best.atk else (best, held)
    if (
        second is not UNARMED
        and best.cost + second.cost <= available
        and has_keyword(game, game.hero(seat), DUAL_WIELD | TWO_HANDED_DUAL_WIELD)
    ):
        return Weapons(best.weapon, best.atk + second.atk, best.cost + second.cost)
    return best


def full_atk(game: State, fighter: Fighter) -> int:
    """Its ATK, with the weapons that it could yet strike with."""
    return fighter.atk + best_weapons(game, fighter.card.controller).atk if fighter.is_hero else fighter.atk


def armor(game: State, fighter: Fighter) -> int:
    total = 0
    if fighter.is_hero:
        for card in game.seats[fighter.card.controller].party:
            if card.kinds & ARMOR and not card.exhausted:
                total += defense(game, card)
    return total


def modified_damage(game: State, source: Card, to: Card, amount: int, types: int, combat: bool) -> int:
    """What is left of some damage after the modifiers in force."""
    if amount <= 0 or ruled(game, topics.CANT_BE_DAMAGED, to, source):
        return 0
    index = game.index
    if not (
        index[topics.WOULD_DEAL] or index[topics.WOULD_BE_DEALT] or index[topics.CANT_DEAL] or index[topics.GRANTS]
    ):
        return amount
    packet = Packet(source.id, to.id, amount, combat_damage_types(game, source) if combat else types, NO_IDS)
    packet.combat = combat
    _adjust(game, packet, topics.CANT_DEAL, source, to)
    if packet.amount <= 0:
        return 0
    _adjust(game, packet, topics.WOULD_DEAL, source, to)
    _adjust(game, packet, topics.WOULD_BE_DEALT, to, source)
    return max(0, packet.amount)


def _adjust(game: State, packet: Packet, topic: int, card: Card, other: Card) -> None:
    for active in watching(game, topic):
        modifier = active.modifier
        if (
            isinstance(modifier, OnPackets)
            and applies(game, active, card, other)
            and modifier.replaces(game, active, packet)
        ):
            if isinstance(modifier, (Adjust, Double)):
                modifier.replace(game, active, packet)
            elif isinstance(modifier, Forbid):
                packet.amount = 0
            elif isinstance(modifier, Prevent):
                # A shield that wears out has to be broken by something, so some of the hit counts.
                lasts = not modifier.wears_out()
                stopped = min(modifier.read(game, active, packet), packet.amount)
                packet.amount -= stopped if lasts else min(stopped, packet.amount - 1)


def damage_dealt(game: State, attacker: Fighter, defender: Fighter, atk: int) -> int:
    """The combat damage that gets through. Armor that is used up stops nothing else, so half of it counts."""
    through = modified_damage(game, attacker.card, defender.card, atk, 0, True)
    return through - min(through, armor(game, defender)) // 2 if defender.is_hero else through


def damage_back(game: State, attacker: Fighter, defender: Fighter, atk: int) -> int:
    return (
        0 if atk <= 0 or has_keyword(game, attacker.card, LONG_RANGE) else damage_dealt(game, defender, attacker, atk)
    )
