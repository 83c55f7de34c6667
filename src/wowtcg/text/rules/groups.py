"""Groups, as noun phrases."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.tree.nodes import Selector
from wowtcg.powers import groups as words
from wowtcg.powers.groups import Either, Group, Trait
from wowtcg.powers.references import REVEALED, It, PlayerOf, This
from wowtcg.powers.traits import Is, Named, Related, Relation, Status, Tagged, Where
from wowtcg.raids.base.words import Raiding
from wowtcg.text.finding import is_raid_card
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Form, Noun, Quality, Template
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.notes import done_this_way, this_way
from wowtcg.text.rules.reading import THIS, YOU, Reading, Referent, alike, quality, referent
from wowtcg.text.rules.references import named, player_of

# Tags that can't stand without a noun, as "Pet" and "Dwarf" can.
ADJECTIVE_TAGS: Final = {
    *terms.DAMAGE_NAMES.values(),
    *"Affliction Arms Assassination Balance Blood Combat Demonology Destruction Discipline Enhancement Feral".split(),
    *"Fury Marksmanship Protection Restoration Retribution Subtlety Survival Unholy Aldor Scryer Arena Unique".split(),
    *"Unlimited Two-Handed Cloth Leather Mail Plate Mechanical Off-Hand Spectral Unrelenting Naxxramas".split(),
    "Traitor",
    "Scourge",
    "Beast Mastery",
    "",
}

# Someone's, anyone's, and everyone's.
PILES: Final = {
    terms.HAND: (Template("zone", "{who:'s} hand"), Template("zone", "a hand"), Template("zone", "hands")),
    terms.DECK: (Template("zone", "{who:'s} deck"), Template("zone", "a deck"), Template("zone", "decks")),
    terms.GRAVEYARD: (
        Template("zone", "{who:'s} graveyard"),
        Template("zone", "a graveyard"),
        Template("zone", "graveyards"),
    ),
    terms.REMOVED: (
        Template("zone", "{who:'s} removed-from-game zone"),
        Template("zone", "a removed-from-game zone"),
        Template("zone", "removed-from-game zones"),
    ),
    terms.ASIDE: (
        Template("zone", "{who:'s} set-aside cards"),
        Template("zone", "a player's set-aside cards"),
        Template("zone", "players' set-aside cards"),
    ),
    terms.EVENT_DECK: (Template("zone", "the event deck"),) * 3,
    terms.EVENT_GRAVEYARD: (Template("zone", "the event graveyard"),) * 3,
}
# Chinese drops a 的 from these before it adds another.
PILES_AS_PLACES: Final = {
    terms.HAND: Template("zone, as a place", "{who:'s} hand"),
    terms.DECK: Template("zone, as a place", "{who:'s} deck"),
    terms.GRAVEYARD: Template("zone, as a place", "{who:'s} graveyard"),
    terms.REMOVED: Template("zone, as a place", "{who:'s} removed-from-game zone"),
}
PILE_NAMES: Final = {
    terms.HAND: Template("zone", "hand"),
    terms.DECK: Template("zone", "deck"),
    terms.GRAVEYARD: Template("zone", "graveyard"),
    terms.REMOVED: Template("zone", "removed-from-game zone"),
}
STATUS_NOUNS: Final = {Status.TOKEN: "Token", Status.ATTACHED: "Attachment"}
PLAYER_NOUNS: Final[dict[type[Trait], str]] = {Raiding: "Raider"}
IN_PILES: Final = sum(PILES)


def is_in_piles(group: Group) -> bool:
    return group.zones != 0 and not group.zones & terms.PLAY


def head_of(reading: Reading, group: Group) -> Head:
    within = Head() if group.within is None else referent(group.within, reading, parts.ALL).head
    tags = [] if group.kinds else [tag for trait in group.traits for tag in noun_tags(trait)]
    noun = tags[0] if len(tags) == 1 else "" if group.kinds else within.noun
    return Head(group.card_kinds() or within.kinds, is_in_piles(group) or within.in_pile, noun)


def holder(reading: Reading, group: Group, determiner: Determiner) -> Referent | None:
    """The player whose party or pile the group is in."""
    if group.side == words.YOUR_SIDE:
        return reading.you
    players = parts.IN_GENERAL if determiner.conjunction == parts.AND else parts.A
    if group.whose is not None:
        return player_of(reading, group.whose, players)
    return referent(Group(terms.PLAYER, group.side), reading, players) if group.side else None


def _pile_of(reading: Reading, owner: Noun, zone: int, *, as_place: bool) -> str:
    """An owner such as "that hero's controller" takes no second "'s"."""
    if not owner.long:
        return reading.fill(PILES_AS_PLACES[zone] if as_place else PILES[zone][0], who=owner)
    placed = Template("zone, as a place", "the {zone} of {who}")
    template = placed if as_place else Template("zone", "the {zone} of {who}")
    return reading.fill(template, zone=PILE_NAMES[zone], who=owner)


def piles(reading: Reading, group: Group, determiner: Determiner, *, as_place: bool = False) -> str:
    """As in "your hand and your graveyard"."""
    who = holder(reading, group, determiner)
    form = 0 if who is not None else 2 if determiner.conjunction == parts.AND or determiner.plural else 1
    if who is not None and who.plural and as_place:
        theirs = Template("zone, as a place", "{who:'s} {zones}")
        names = [reading.fill(theirs, who=who, zones=PILES[zone][2]) for zone in PILES if group.zones & zone]
    elif who is not None and who.plural:
        names = [reading.owned(who, reading.fill(PILES[zone][2])).text for zone in PILES if group.zones & zone]
    elif who is not None and group.zones in PILES_AS_PLACES:
        names = [_pile_of(reading, reading.mention(who), group.zones, as_place=as_place)]
    elif form == 2 and group.zones in PILES_AS_PLACES:
        names = [reading.phrase("zone, of every player", "players' {zones}", zones=PILES[group.zones][2])]
    else:
        names = [reading.fill(PILES[zone][form], who=who) for zone in PILES if group.zones & zone]
    return reading.grammar.series(names, determiner.conjunction)


def _says_removed(trait: Trait) -> bool:
    return isinstance(trait, Related) and trait.relation in (Relation.REMOVED_BY, Relation.REMOVED_BY_NAMESAKE)


def _party_member(reading: Reading, group: Group) -> Referent | None:
    """The one character in whose party these characters are, unless its controller has been spoken of."""
    kinds = group.card_kinds()
    if group.whose is None or group.zones or not kinds or kinds & ~terms.CHARACTER:
        return None
    is_controller = isinstance(group.whose, PlayerOf) and not group.whose.owner
    cards = group.whose.cards if isinstance(group.whose, PlayerOf) and is_controller else group.whose
    if cards.is_description():
        return None
    about, player = referent(cards, reading, parts.A), player_of(reading, cards, parts.A)
    is_character = about.head.kinds != 0 and not about.head.kinds & ~terms.CHARACTER and not about.head.in_pile
    return about if is_character and not (about.plural or player.introduced or player.fixed) else None


def _put_in_place(
    reading: Reading, group: Group, determiner: Determiner, leaving: bool, description: Description
) -> None:
    if (member := _party_member(reading, group)) is not None:
        description.place = reading.phrase("place", "in {who:'s} party", who=member)
    elif (
        (group.side == words.YOUR_SIDE or group.whose)
        and group.zones in (0, terms.PLAY)
        and group.kinds != terms.PLAYER
    ):
        who = holder(reading, replace(group, side=0) if group.whose else group, determiner)
        assert who is not None
        noun = reading.mention(who)
        description.controller = noun.text
        is_controller = noun.text.endswith(reading.phrase("player", "controller"))  # "its controller controls" stutters
        template = Template("place", "controlled by {who}") if is_controller else Template("place", "{who:control}")
        description.place = reading.fill(template, who=noun)
    elif determiner == parts.PER and not (group.zones or group.side or group.within) and group.kinds != terms.PLAYER:
        is_related = any(isinstance(trait, (Related, Where)) for trait in group.traits)
        description.place = "" if is_related else reading.phrase("place", "in play")
    else:
        description.place = _place(reading, group, determiner, leaving)


def _place(reading: Reading, group: Group, determiner: Determiner, leaving: bool) -> str:
    if group.zones == terms.REMOVED and not (group.side or group.whose) and any(map(_says_removed, group.traits)):
        return ""
    if is_in_piles(group) and group.zones & IN_PILES:
        zones = piles(reading, group, determiner, as_place=True)
        if leaving:
            return reading.phrase("place", "from {zones}", zones=zones)
        return reading.phrase("place", "in {zones}", zones=zones)
    places = []
    if group.side == words.YOUR_SIDE or group.whose is not None:
        who = holder(reading, replace(group, side=0) if group.whose else group, determiner)
        if group.kinds == terms.PLAYER:
            return reading.phrase("place", "who is {who}", who=who)
        if group.zones == terms.CHAIN and who is reading.reader:
            return reading.phrase("place", "{who:control} on the chain", who=who)
        if group.zones == terms.EVERYWHERE and determiner.conjunction == parts.AND:
            return reading.phrase("place", "{who:control} in any zone", who=who)
        if group.zones == terms.CHAIN:
            return reading.phrase("place", "on the chain played by {who}", who=who)
        places.append(reading.phrase("place", "{who:control}", who=who))
    if group.zones == terms.CHAIN:
        places.append(reading.phrase("place", "on the chain"))
    elif group.zones == terms.PLAY and not places:
        places.append(reading.phrase("place", "in play"))
    elif group.zones & terms.PLAY and group.zones & IN_PILES and group.zones != terms.EVERYWHERE:
        places.append(reading.phrase("place", "in play or in {zones}", zones=piles(reading, group, determiner)))
    elif group.zones == terms.EVERYWHERE and determiner.conjunction == parts.AND:
        places.append(reading.phrase("place", "in any zone"))
    return reading.grammar.space.join(places)


def side_quality(reading: Reading, side: int) -> Quality:
    opposing = side == words.OPPOSING_SIDE
    if reading.you is reading.reader:
        return Quality(
            Form.LABEL, reading.fill(Template("side", "opposing") if opposing else Template("side", "friendly"))
        )
    template = Template("side", "opposing {who}") if opposing else Template("side", "friendly to {who}")
    return Quality(Form.BEING, reading.fill(template, who=reading.you))


def lone_trait(group: Group) -> Trait | None:
    return group.traits[0] if len(group.traits) == 1 and has_only_traits(group) else None


def has_only_traits(group: Group) -> bool:
    return not (group.kinds or group.side or group.zones or group.whose or group.within)


def noun_tags(trait: Trait) -> list[str]:
    """The tags of which the trait asks for one, if each can stand as a noun."""
    choices = [lone_trait(group) for group in trait.groups] if isinstance(trait, Either) else [trait]
    tags = [choice.tag for choice in choices if isinstance(choice, Tagged) and choice.tag not in ADJECTIVE_TAGS]
    return tags if len(tags) == len(choices) else []


def has_own_noun(group: Group) -> bool:
    return group.card_kinds() != 0 or any(map(noun_tags, group.traits))


def _take_head(reading: Reading, group: Group, description: Description, determiner: Determiner) -> Trait | None:
    """With no card type to serve as the noun, find the trait that can."""
    for trait in reversed(group.traits):
        if tags := noun_tags(trait):
            description.heads = tags
            return trait
        if isinstance(trait, Either) and any(map(has_own_noun, trait.groups)):
            description.heads = []
            description.alternatives = [
                describe(reading, choice, determiner, targeted=description.targeted) for choice in trait.groups
            ]
            for choice in description.alternatives:
                choice.as_card, choice.targeted = choice.as_card or description.as_card, False
            if all(choice == Description(choice.heads, as_card=choice.as_card) for choice in description.alternatives):
                description.heads = [head for choice in description.alternatives for head in choice.heads]
                description.alternatives = []
            return trait
    for trait in group.traits:
        if isinstance(trait, Named) and trait.name and is_raid_card(reading.source):
            description.heads = [reading.card_name(trait.name)]
            return trait
        if isinstance(trait, Is) and trait.status in STATUS_NOUNS:
            description.heads = [STATUS_NOUNS[trait.status]]
            return trait
    return None


def describe(
    reading: Reading, group: Group, determiner: Determiner, *, targeted: bool = False, leaving: bool = False
) -> Description:
    """With `leaving`, the cards come "from" their pile."""
    head = head_of(reading, group)
    kinds = group.kinds or (0 if has_own_noun(group) else head.kinds)
    description = Description(
        kind_words(kinds, totems=not targeted and group.within is None),
        as_card=head.in_pile and not kinds & terms.EFFECT,
        targeted=targeted,
    )
    side = 0 if group.side == words.YOUR_SIDE or (is_in_piles(group) and group.zones & IN_PILES) else group.side
    if kinds == terms.PLAYER and side == words.OPPOSING_SIDE:
        description.heads, side = ["Opponent"], 0
        if reading.you is not reading.reader:
            description.qualities.append(Quality(Form.BEING, reading.phrase("side", "of {who}", who=reading.you)))
    if side:
        description.qualities.append(side_quality(reading, side))
    member = _party_member(reading, group)
    _put_in_place(reading, group, determiner, leaving, description)
    taken = None if group.kinds else _take_head(reading, group, description, determiner)
    for trait in group.traits:
        if kinds == terms.PLAYER and type(trait) in PLAYER_NOUNS:
            description.heads, taken = [PLAYER_NOUNS[type(trait)]], trait
    if (treatment := done_this_way(reading, group.within)) is not None:
        description.qualities.append(this_way(reading, treatment))
        if treatment == REVEALED.name and reading.shown in reading.earlier + reading.mentioned:
            description.just_shown = description.qualities[-1]
    elif group.within is not None and reading.grammar.describes_first and not description.place:
        description.place = reading.phrase("place", "among {cards}", cards=group.within)
    elif group.within is not None:
        among = reading.phrase("quality", "among {cards}", cards=group.within)
        description.qualities.append(Quality(Form.BEING, among))
    is_token = description.heads == ["Ally"] and any(alike(trait, Is(Status.TOKEN)) for trait in group.traits)
    for trait in group.traits:
        reading.describing = head
        left_out = trait.to if isinstance(trait, Related) and trait.relation is Relation.OTHER_THAN else None
        if _says_other(reading, trait, determiner, targeted) or (
            left_out and member is referent(left_out, reading, parts.ALL)
        ):
            description.other = True
        elif left_out:
            cards = related_cards(reading, left_out, parts.IN_GENERAL)
            description.asides.append(reading.phrase("aside", "other than {cards}", cards=cards))
        elif trait is not taken and not (is_token and alike(trait, Is(Status.TOKEN))):
            description.qualities.append(quality(trait, reading, False, determiner.plural))
    if is_token:
        description.qualities.append(Quality(Form.LABEL, reading.term(description.heads[0]).lower()))
        description.heads = ["Token"]
    return description


def related_cards(reading: Reading, cards: Selector, determiner: Determiner) -> Callable[[], Noun]:
    """It has no pronoun, since "other than it" could mean the very noun that it describes."""
    about = referent(cards, reading, determiner)
    return about.introduce if about.named else partial(reading.mention, about, as_pronoun=about.head.is_player)


def _says_other(reading: Reading, trait: Trait, determiner: Determiner, targeted: bool) -> bool:
    """A bare "other" means other than this card, unless the power has just named one more that it could mean."""
    if not (isinstance(trait, Related) and trait.relation is Relation.OTHER_THAN):
        return False
    if isinstance(trait.to, It) and determiner in (parts.PER, parts.COUNTED):
        return True
    left_out = referent(trait.to, reading, parts.ALL)
    if left_out is reading.you or left_out in reading.listed:
        return True
    if determiner == parts.SOME and left_out in reading.picks.values():
        return True
    others = [about for about in reading.picks.values() if about.introduced][:-1]
    if isinstance(trait.to, This):
        return not others
    return others == [left_out] and (targeted or reading.bound.get(THIS) not in reading.mentioned)


def is_whole_pile(group: Group) -> bool:
    return is_in_piles(group) and group.zones & IN_PILES != 0 and not (group.kinds or group.traits or group.within)


def _only_candidate(reading: Reading, group: Group) -> Referent | None:
    """The one card that the group narrows, if it is just one."""
    if group.within is None or done_this_way(reading, group.within):
        return None
    about = referent(group.within, reading, parts.ALL)
    return None if about.plural else about


def raid_name(reading: Reading, group: Group) -> str:
    """The raid's cards call each other by name, as "X" and not "each card named X"."""
    trait = lone_trait(group)
    return trait.name if isinstance(trait, Named) and is_raid_card(reading.source) else ""


def group_referent(reading: Reading, group: Group, determiner: Determiner, *, leaving: bool = False) -> Referent:
    if name := raid_name(reading, group):
        return named(reading, f"named {name}", head_of(reading, group), lambda: Noun(reading.card_name(name)))
    you = reading.you
    only = _only_candidate(reading, group)

    def introduce() -> Noun:
        with reading.binding(YOU, you):
            return phrase()

    def phrase() -> Noun:
        if determiner == parts.ALL and is_whole_pile(group):
            return Noun(piles(reading, group, determiner), True)
        if only is not None and is_whole_pile(replace(group, within=None)):
            pile = partial(piles, reading, group, parts.A, as_place=True)
            return Noun(reading.phrase("cards", "{card} (if it is in {pile})", card=only, pile=pile), long=True)
        if only is not None:
            kind = reading.noun(describe(reading, replace(group, within=None), parts.A), parts.A)
            return Noun(reading.phrase("cards", "{card} (if it is {kind})", card=only, kind=kind), long=True)
        yours = group.side == words.YOUR_SIDE and not group.zones and reading.you is reading.reader
        if yours and determiner == parts.IN_GENERAL and not reading.for_the_boss:
            return reading.noun(describe(reading, replace(group, side=0), determiner), parts.YOUR)
        return reading.noun(describe(reading, group, determiner, leaving=leaving), determiner)

    return Referent(
        introduce,
        head_of(reading, group),
        determiner.plural and not only,
        distributive=determiner == parts.EACH and not only,
    )


@referent.register
def _group(node: Group, reading: Reading, determiner: Determiner) -> Referent:
    about = group_referent(reading, node, determiner)
    if determiner == parts.ALL:
        reading.groups.append((node, about))
    return about


def wherever(cards: Selector) -> Selector:
    """Without its "in any zone", which goes without saying of a card that is played or is a source."""
    return replace(cards, zones=0) if isinstance(cards, Group) and cards.zones == terms.EVERYWHERE else cards
