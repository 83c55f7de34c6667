"""What is waiting on the chain and what lasts on the cards, said of the very cards concerned."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from wowtcg.engine import topics
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.terms import PLAY, PLAYER
from wowtcg.engine.tree.nodes import Fixed
from wowtcg.engine.tree.power import Modifier, Triggered
from wowtcg.engine.tree.scope import CARD, Scope
from wowtcg.engine.views import Json, glimpse
from wowtcg.powers.changes import Stats
from wowtcg.powers.durations import Lasting
from wowtcg.powers.references import IT as THE_BEARER
from wowtcg.powers.replacements import Prevent
from wowtcg.text.play.asking import Asking
from wowtcg.text.rules import faces
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import IT, THIS, Reading, Referent
from wowtcg.text.spans import plain


def link_caption(asking: Asking, link: Scope) -> str:
    """What a power will do. A card's face says that for itself."""
    if link.action is None or link.sort == CARD or not _is_known(asking, link.source):
        return ""
    reading = asking.reading(link.action, link.source, link)
    _name_source(asking, reading, link.source)
    return plain(faces.describe(reading, link.action))


def lasting_effects(asking: Asking) -> list[Json]:
    """Each is `on` a card in play. One on a player, or on all that fit a description, is on that player's hero.

    Changed numbers are left out, since a view explains those, and so are the rules of a kind of game.
    """
    state = asking.state
    batches: dict[int, list[Active]] = {}
    for active in state.lasting:
        if not isinstance(active.modifier, Stats) and _is_known(asking, active.scope.source):
            batches.setdefault(active.batch, []).append(active)
    effects = []
    for batch in batches.values():
        first = batch[0]
        bearer = state.cards[first.only] if first.only else PLAYERS[first.scope.you]
        bearer = state.hero(bearer.controller) if bearer.kinds == PLAYER else bearer
        if bearer.zone == PLAY:
            effects.append(
                {
                    "on": bearer.id,
                    "source": state.cards[first.scope.source].identity().key,
                    "text": plain(_effect_caption(asking, batch)),
                    "shields": bearer.id == first.only and any(map(_is_shield, batch)),
                }
            )
    return effects


def _is_known(asking: Asking, card: int) -> bool:
    seen = glimpse(asking.state.cards[card], asking.decision.seat)
    return bool(seen and seen.get("card"))


def _is_shield(active: Active) -> bool:
    topic = active.clause.topic
    return topic == topics.CANT_BE_DAMAGED or (topic == topics.WOULD_BE_DEALT and isinstance(active.modifier, Prevent))


def _effect_caption(asking: Asking, batch: Sequence[Active]) -> str:
    """For the modifiers that one effect put on one card, or on all that fit a description."""
    first = batch[0]
    parts = [active for active in batch if active.only == first.only]
    modifiers = tuple({id(active.modifier): _as_it_stands(active) for active in parts}.values())
    reading = asking.reading(first.modifier, first.scope.source, first.scope)
    _name_source(asking, reading, first.scope.source)
    subject = first.clause.subject
    if subject is None and not isinstance(first.modifier, Triggered):
        subject, reading.bound[IT] = THE_BEARER, _named(asking, reading, first.only)
    standing = Lasting(subject, modifiers, first.until, first.clause.condition, first.remains, first.once)
    return faces.describe(reading, standing)


def _as_it_stands(active: Active) -> Modifier:
    """A shield wears down."""
    modifier = active.modifier
    return (
        replace(modifier, amount=Fixed(active.locked))
        if isinstance(modifier, Prevent) and modifier.shield
        else modifier
    )


def _named(asking: Asking, reading: Reading, id: int) -> Referent:
    card = asking.state.cards[id]
    return asking.referent(reading, [card], Head(card.kinds))


def _name_source(asking: Asking, reading: Reading, source: int) -> None:
    """A caption is not on its card, so "this" would point at nothing."""
    reading.bound[THIS] = _named(asking, reading, source)
