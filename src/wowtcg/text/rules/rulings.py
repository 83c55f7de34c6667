"""Prohibitions, duties and permissions."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.tree.nodes import Selector
from wowtcg.powers.groups import ANYTHING, CARD, OPPOSING
from wowtcg.powers.rulings import Ruling
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.durations import its_controller
from wowtcg.text.rules.groups import wherever
from wowtcg.text.rules.reading import Bearer, Reading, alike, modifier, referent

ALONE: Final = {
    topics.SILENCE: Template("ruling", "{who:lose} all powers (and can't gain any)"),
    topics.CANT_ATTACK: Template("ruling", "{who:can't} attack"),
    topics.CANT_BE_ATTACKED: Template("ruling", "{who:can't} be attacked"),
    topics.CANT_PROTECT: Template("ruling", "{who:can't} protect"),
    topics.CANT_EXHAUST: Template("ruling", "{who:can't} exhaust"),
    topics.CANT_READY: Template("ruling", "{who:can't} ready"),
    topics.CANT_READY_IN_STEP: Template("ruling", "{who:can't} ready during {its:'s} ready step"),
    topics.CANT_BE_TARGETED: Template("ruling", "{who:can't} be targeted"),
    topics.CANT_BE_DAMAGED: Template("ruling", "{who:can't} be dealt damage"),
    topics.CANT_BE_HEALED: Template("ruling", "{who:can't} be healed"),
    topics.CANT_BE_DESTROYED: Template("ruling", "{who:can't} be destroyed"),
    topics.CANT_BE_INTERRUPTED: Template("ruling", "{who:can't} be interrupted"),
    topics.CANT_BE_TURNED: Template("ruling", "{who:can't} be turned over"),
    topics.CANT_BE_SILENCED: Template("ruling", "{who:can't} lose powers"),
    topics.CANT_BE_MOVED: Template("ruling", "{who:can't} change zones"),
    topics.CANT_BE_REACHED: Template("ruling", "{who:can't} be attacked, damaged, targeted or affected"),
    topics.CANT_LEAVE_PLAY: Template("ruling", "{who:can't} leave play"),
    topics.CANT_LEAVE_UNHARMED: Template("ruling", "{who:can't} leave play except through fatal damage or 0 health"),
    topics.CANT_BE_PROTECTED_AGAINST: Template("ruling", "{who:can't} be protected against"),
    topics.CANT_PLACE: Template("ruling", "{who:can't} place resources"),
    topics.CANT_USE: Template("ruling", "{who:can't} have payment powers used"),
    topics.CANT_DRAW: Template("ruling", "{who:can't} draw cards"),
    topics.ATTACKS_AT_RANDOM: Template("ruling", "{who:attack} a defender chosen at random"),
    topics.MUST_ATTACK: Template("ruling", "{who:must} attack if able"),
    topics.MAY_PROTECT: Template("ruling", "{who:can} protect"),
    topics.MAY_STAY_EXHAUSTED: Template("ruling", "{who:may} stay exhausted during {its:'s} ready step"),
    topics.CANT_BE_EXHAUSTED_BY: Template("ruling", "{who:can't} be exhausted by effects"),
    topics.CANT_DEAL: Template("ruling", "{who:can't} deal damage"),
    topics.CANT_PREVENT: Template("ruling", "{who:can't} prevent damage"),
    topics.SEES_OPPOSING_TOPS: Template("ruling", "{who:may} look at the top card of any opposing deck at any time"),
    topics.CANT_DIE_OF_DAMAGE: Template("ruling", "{who:can't} be destroyed by fatal damage"),
    topics.CANT_BE_REMOVED: Template("ruling", "{who:can't} be removed from the game"),
    topics.CANT_LEAVE_GRAVEYARD: Template("ruling", "{who:can't} leave a graveyard"),
    topics.CANT_PLACE_DOWN: Template("ruling", "{who:can't} place resources face down"),
    topics.CANT_COMPLETE: Template("ruling", "{who:can't} complete quests"),
    topics.CANT_STRIKE: Template("ruling", "{who:can't} strike with weapons"),
    topics.CANT_DISCARD: Template("ruling", "{who:can't} discard cards"),
    topics.SKIPS_DRAW_STEP: Template("ruling", "{who:skip} {its:'s} draw step"),
    topics.MUST_BE_TARGETED: Template("ruling", "{who:must} be targeted by opposing cards and effects if able"),
    topics.TARGETS_AT_RANDOM: Template("ruling", "{who:choose} targets at random"),
    topics.DISCARDS_AT_RANDOM: Template("ruling", "{who:discard} at random"),
    topics.SEES_ELUSIVE: Template("ruling", "{who:can} attack Elusive characters"),
    topics.SEES_STEALTH: Template("ruling", "{who:can} protect against attackers with Stealth"),
    topics.MAY_ACTIVATE_AT_ONCE: Template("ruling", "{who:can} use [Activate] powers even when new to a party"),
    topics.MAY_FIX_DIE: Template("ruling", "{who:may} change any player's die roll of 1 to any result"),
    topics.LOSES_INSTANT: Template("ruling", "{who:can't} be instant"),
    topics.LOSES_FLIP_POWERS: Template("ruling", "{who:lose} all flip powers (and can't gain any)"),
    topics.COUNTS_AS_EXHAUSTED: Template("ruling", "{who:count} as exhausted"),
    topics.KEEPS_LOCATIONS: Template("ruling", "{who:can} control any number of locations"),
    topics.KEEPS_FORMS: Template("ruling", "{who:can} play abilities without destroying Forms"),
    topics.STARTS_LATE: Template(
        "ruling", "powers that would trigger at the start of {its:'s} turn trigger at its end instead"
    ),
    topics.SHOWS_HAND: Template("ruling", "{who:play} with {its:'s} hand revealed"),
    topics.SHOWS_TOP: Template("ruling", "{who:play} with the top card of {its:'s} deck revealed"),
    topics.SEES_TOP: Template("ruling", "{who:may} look at the top card of {its:'s} deck at any time"),
    topics.IS_INSTANT: Template("ruling", "{who:be} instant"),
    topics.PAYS_AS_RESOURCE: Template("ruling", "{who:can} be exhausted to pay costs, as a resource can"),
}
WITH_OTHER: Final = {
    topics.PAYS_FOR: Template("ruling", "{who:can} be exhausted to pay for {cards}, as a resource can"),
    topics.CANT_ATTACK_IT: Template("ruling", "{who:can't} attack {cards}"),
    topics.CANT_BE_ATTACKED: Template("ruling", "{who:can't} be attacked by {cards}"),
    topics.CANT_BE_TARGETED: Template("ruling", "{who:can't} be targeted by {cards}"),
    topics.CANT_BE_DAMAGED: Template("ruling", "{who:can't} be dealt damage by {cards}"),
    topics.CANT_BE_HEALED: Template("ruling", "{who:can't} be healed by {cards}"),
    topics.CANT_BE_INTERRUPTED: Template("ruling", "{who:can't} be interrupted by {cards}"),
    topics.CANT_BE_TURNED: Template("ruling", "{who:can't} be turned over by {cards}"),
    topics.CANT_BE_SILENCED: Template("ruling", "{who:can't} lose powers to {cards}"),
    topics.CANT_BE_MOVED: Template("ruling", "{who:can't} be moved to another zone by {cards}"),
    topics.CANT_BE_REACHED: Template("ruling", "{who:can't} be attacked, damaged, targeted or affected by {cards}"),
    topics.CANT_BE_PROTECTED_AGAINST: Template("ruling", "{who:can't} be protected against by {cards}"),
    topics.CANT_STRIKE: Template("ruling", "{who:can't} strike with {cards}"),
    topics.CANT_PLAY: Template("ruling", "{who:can't} play {cards}"),
    topics.CANT_USE: Template("ruling", "{who:can't} have payment powers used by {cards}"),
    topics.CANT_BE_EXHAUSTED_BY: Template("ruling", "{who:can't} be exhausted by {cards}"),
    topics.CANT_DEAL: Template("ruling", "{who:can't} deal damage to {cards}"),
    topics.CANT_PLACE_UP: Template("ruling", "{who:can't} place {cards} face up"),
    topics.CANT_COMPLETE: Template("ruling", "{who:can't} complete {cards}"),
    topics.DISCARDS_AT_RANDOM: Template("ruling", "{who:discard} at random when made to discard by {cards}"),
    topics.MAY_ASSAIL: Template("ruling", "{who:can} attack {cards} as though it were an opposing ally"),
    topics.MAY_PROTECT_AGAINST: Template("ruling", "{who:can} protect against {cards}"),
    topics.MAY_PLACE: Template("ruling", "{who:may} place {cards} in {its:'s} resource row"),
    topics.MAY_PLACE_DOWN: Template("ruling", "{who:may} place {cards} face down in {its:'s} resource row"),
    topics.MAY_COMPLETE: Template(
        "ruling", "{who:may} complete {cards}; a quest completed this way is removed from the game"
    ),
    topics.MAY_USE: Template("ruling", "{who:may} use the payment powers of {cards}"),
    topics.ATTACKS_ONLY: Template("ruling", "{who:can} attack only {cards} if able"),
    topics.MAY_SABOTAGE: Template("ruling", "{who:can} sabotage {cards}"),
    topics.MAY_PROTECT: Template("ruling", "{who:can} protect {cards}"),
    topics.MAY_WIELD: Template("ruling", "{who:can} strike with {cards}"),
    topics.MAY_USE_ARMOR: Template("ruling", "{who:can} use {cards} to prevent damage, as a hero can"),
    topics.MAY_PLAY: Template("ruling", "{who:may} play {cards}"),
    topics.MAY_PLAY_FREE: Template("ruling", "{who:may} play {cards} without paying the cost"),
}
BY_EFFECTS_TOO: Final = (topics.CANT_BE_TARGETED, topics.CANT_BE_EXHAUSTED_BY)


def _is_all_that_opposes(cards: Selector | None) -> bool:
    return cards is not None and any(alike(wherever(cards), wherever(OPPOSING & kind)) for kind in (CARD, ANYTHING))


@modifier.register
def _ruling(node: Ruling, reading: Reading, bearer: Bearer) -> str:
    if node.other is None and node.topic in ALONE:
        return reading.fill(ALONE[node.topic], who=bearer.who, its=its_controller(reading, bearer.referent))
    cards = referent(wherever(node.other or CARD), reading, parts.NEXT if bearer.once else parts.ANY_OF)
    if node.topic == topics.MAY_COMPLETE and not cards.head.in_pile:
        return reading.phrase("ruling", "{who:may} complete {cards}", who=bearer.who, cards=cards)
    if node.topic == topics.CANT_USE and bearer.anything:
        return reading.phrase("ruling", "{who:can't} use payment powers", who=cards)
    if node.topic in BY_EFFECTS_TOO and _is_all_that_opposes(node.other):
        others = parts.Noun(reading.phrase("ruling", "opposing cards or effects"), True)
        return reading.fill(WITH_OTHER[node.topic], who=bearer.who, cards=others)
    is_itself = cards is bearer.referent
    return reading.fill(
        WITH_OTHER[node.topic],
        who=bearer.who,
        cards=Template("pronoun", "itself") if is_itself else cards,
        its=its_controller(reading, bearer.referent),
    )
