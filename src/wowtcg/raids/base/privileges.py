"""The rules that set the Boss player apart, as modifiers that last the game."""

from dataclasses import dataclass

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.lasting import THE_GAME, impose
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.power import Continuous, Power, Triggered
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.message import Message
from wowtcg.powers import (
    ANYTHING,
    CANT_BE_INTERRUPTED,
    CANT_LEAVE_UNHARMED,
    CANT_PLACE_RESOURCES,
    CARD,
    EFFECT,
    HERO,
    IN_DECK,
    IN_GRAVEYARD,
    ON_CHAIN,
    OWNED,
    RESOURCE,
    both,
    cant_play,
    hand_size,
    has,
    owned_by,
)
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffTrait
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import BOSS_PLAYER, EVENT, RAIDER, RAIDING, THE_BOSS, Pinned

# A raid card may do what these forbid, even while a raider controls it.
RAIDERS_CARD = ANYTHING & RAIDING & ~owned_by(BOSS_PLAYER)
PILED = (CARD & owned_by(BOSS_PLAYER) & IN_DECK, CARD & owned_by(BOSS_PLAYER) & IN_GRAVEYARD)

PRIVILEGES: dict[str, Power] = {
    # R100.3.
    "no_resources": has(BOSS_PLAYER, CANT_PLACE_RESOURCES),
    # A Master Hero, from a deck that a raider switched with the Boss's, would take the boss's place.
    "no_masters": has(BOSS_PLAYER, cant_play(HERO)),
    # R201.2.
    "events_resolve": has(EVENT & ON_CHAIN, CANT_BE_INTERRUPTED),
    # R101.3a.
    "never_turned": has(both(THE_BOSS, RESOURCE & OWNED), Benefit(topics.CANT_BE_TURNED, RAIDERS_CARD)),
    "never_silenced": has(THE_BOSS, Benefit(topics.CANT_BE_SILENCED, RAIDERS_CARD)),
    "only_killed": has(THE_BOSS, CANT_LEAVE_UNHARMED),
    # R100.4.
    "larger_hand": has(BOSS_PLAYER, hand_size(3)),
    # R101.3b and c.
    "never_robbed": has(both(BOSS_PLAYER, RESOURCE & OWNED, *PILED), Benefit(topics.CANT_BE_MOVED, RAIDERS_CARD)),
    "resources_stay": has(RESOURCE & OWNED, Pinned(topics.CONTROLLER, BOSS_SEAT)),
    "never_borrowed": has(RAIDER, *map(cant_play, PILED)),
}


@dataclass(frozen=True, eq=False)
class Doing(OneOffTrait):
    actions: tuple[Action, ...]

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        link = game.link(card)
        return link is not None and link.action in self.actions

    def wording(self) -> Message:
        return Message("that the raid's rules protect")


def never_interrupted(*actions: Action) -> Power:
    """The rule that no player can interrupt these effects."""
    return has(EFFECT & having(Doing(actions)), CANT_BE_INTERRUPTED)


def grant(game: State, privileges: dict[str, Power]) -> None:
    scope = Scope(BOSS_SEAT, NOBODY.id, RULE, None)
    for privilege in privileges.values():
        if isinstance(privilege, Triggered):
            impose(game, scope, privilege, None, PLAYERS[BOSS_SEAT], THE_GAME)
            continue
        assert isinstance(privilege, Continuous)
        for modifier in privilege.modifiers:
            impose(game, scope, modifier, privilege.subject, NOBODY, THE_GAME, privilege.condition)
