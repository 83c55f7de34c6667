"""Teron Gorefiend's ghosts (R503.1). They are a side, as each half of a raid is against Gothik."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules.combat import PROTECTING
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.terms import EFFECT, PLAY
from wowtcg.engine.tree.nodes import Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Kit
from wowtcg.engine.tree.scope import NO_IDS, Scope
from wowtcg.message import Message
from wowtcg.powers import ANYTHING
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffCondition, OneOffEffect, OneOffTrait
from wowtcg.raids.base import progress
from wowtcg.raids.base.sides import Sides

GHOSTS: Final = "raid.ghosts"  # The game's memory of the seats that Teron chose.
BECAME_A_GHOST: Final = "black-temple.ghost"  # The word of an announcement. card: the player
CONSTRUCT_TAG: Final = "Shadowy Construct"

LIVING: Final = 1
GHOSTLY: Final = 2


def _is_construct(card: Card) -> bool:
    return CONSTRUCT_TAG in card.printed.tags


def _awaits_a_protector(game: State) -> bool:
    """Whether a Construct's attack has come to the protect point."""
    return len(game.frames) > 0 and game.frames[-1].effect is PROTECTING and _is_construct(game.cards[game.attacker])


@dataclass(frozen=True, eq=False)
class Veil(Sides):
    """R503.1c. It is on Teron's front alone, so it ends as he flips or leaves play (R503.1a and d)."""

    subject: Selector

    def add_to(self, kit: Kit) -> None:
        kit.add(self, self.subject, None, PLAY)

    def sides_of(self, game: State, card: Card) -> int:
        return GHOSTLY if card.controller in game.recall(GHOSTS) or _is_construct(card) else LIVING

    def reaches(self, game: State, source: Card, card: Card) -> bool:
        """A Construct reaches only the living, and yet only a ghost can step in front of one."""
        if source.id == card.id:
            return True
        if _is_construct(source):
            return self.sides_of(game, card) == (GHOSTLY if _awaits_a_protector(game) else LIVING)
        if card.id == game.defender and _awaits_a_protector(game):
            return True
        return self.sides_of(game, source) == self.sides_of(game, card)


VEIL: Final = Veil(replace(ANYTHING, kinds=ANYTHING.kinds | EFFECT))


def is_veiled(game: State) -> bool:
    return VEIL in progress.current_boss(game).printed.powers


def ghost_seats(game: State) -> list[int]:
    return [seat for seat in game.recall(GHOSTS) if not game.seats[seat].out] if is_veiled(game) else NO_IDS


@dataclass(frozen=True, eq=False)
class NoGhost(OneOffTrait):
    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.controller not in ghost_seats(game)

    def wording(self) -> Message:
        return Message("who is not a ghost")


@dataclass(frozen=True, eq=False)
class AllAreGhosts(OneOffCondition):
    def holds(self, game: State, scope: Scope) -> bool:
        return len(ghost_seats(game)) == len(progress.living_raiders(game))

    def wording(self) -> Message:
        return Message("every raider is a ghost")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class MakeGhost(OneOffEffect):
    player: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for player in affected(game, scope, self.player) if is_veiled(game) else []:
            progress.record(game, GHOSTS, player.controller)
            emit(game, topics.ANNOUNCED, PLAYERS[player.controller], word=BECAME_A_GHOST)

    def outcome(self) -> Outcome:
        return Outcome.HINDER

    def wording(self) -> Message:
        return Message("That raider is a ghost until this boss flips or dies.")


NO_GHOST: Final = having(NoGhost())
