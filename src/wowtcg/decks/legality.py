"""Whether a deck may be played (CR 100), and every reason why not."""

from __future__ import annotations

from collections import Counter

from wowtcg.cards import restrictions
from wowtcg.cards.formats import CLASSIC, MOST_CARDS, Format, for_raid
from wowtcg.cards.pool import is_starting_hero
from wowtcg.cards.printings import sets_of
from wowtcg.cards.sets import SETS
from wowtcg.decks.deck import Deck
from wowtcg.decks.errors import IllegalDeck
from wowtcg.decks.format_names import title
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import CLASS_NAMES, FACTION_NAMES, MONSTER, names
from wowtcg.message import Message
from wowtcg.text import Term
from wowtcg.text.unplayable import why_unplayable


def require_legal(deck: Deck, heroic: bool = False, *, format: Format = CLASSIC) -> None:
    if found := problems(deck, heroic, format=format):
        raise IllegalDeck(Message("The deck {name} is not legal:", name=deck.name or deck.hero), found)


def problems(deck: Deck, heroic: bool = False, *, format: Format = CLASSIC) -> list[Message]:
    """Empty for a legal deck."""
    return list_problems(deck.hero, deck.cards, deck.side, for_raid(format, heroic))


def list_problems(
    hero: Definition | None,
    cards: tuple[Definition, ...],
    side: tuple[Definition, ...],
    format: Format = CLASSIC,
    unread: int = 0,
    unread_side: int = 0,
) -> list[Message]:
    """For a list that may lack its hero, and whose unread cards count only towards its size."""
    copies = Counter(cards + side)
    found = _size(len(cards) + unread, len(side) + unread_side, format) + _copies(copies, format)
    found += filter(None, [not_in_format(card, format) for card in [hero, *copies] if card])
    if hero and is_starting_hero(hero):
        found += filter(None, [unplayable(hero), *[objection(hero, card) for card in copies]])
    elif hero:
        found.append(Message("{card} is not a hero that a deck can be built around.", card=hero))
    return found + _mixed_commitments(hero, list(copies))


def not_in_format(card: Definition, format: Format) -> Message | None:
    if card.name in format.bans:
        return Message("{card} is banned in {format}.", card=card, format=title(format))
    if format.has_set_of(card):
        return None
    return Message(
        "{card} is not in {format}: it was printed only in {sets}.",
        card=card,
        format=title(format),
        sets=_terms([each.name for code, each in SETS.items() if code in sets_of(card)]),
    )


def objection(hero: Definition, card: Definition) -> Message | None:
    """Why this hero's deck can't hold this card at all."""
    if is_starting_hero(card):
        return Message("{card} is a hero, and a deck has only one.", card=card)
    if card.token:
        return Message("{card} is a token, which no deck may hold.", card=card)
    match restrictions.restriction(hero, card):
        case restrictions.FACTION:
            return Message(
                "{card} is only for heroes of another faction: {factions}.",
                card=card,
                factions=_terms(names(card.factions & ~MONSTER, FACTION_NAMES)),
            )
        case restrictions.CLASS:
            return Message(
                "{card} is only for heroes of another class: {classes}.",
                card=card,
                classes=_terms(names(card.classes, CLASS_NAMES)),
            )
        case restrictions.HERO_REQUIRED:
            return _hero_required(hero, card)
        case restrictions.DECKBUILDING:
            return Message("The deckbuilding rule on {hero} does not allow {card}.", hero=hero, card=card)
    return unplayable(card)


def _terms(words: list[str]) -> list[Term]:
    return [Term(word) for word in words]


def _hero_required(hero: Definition, card: Definition) -> Message:
    if card.requires == ("Traitor",):
        return Message("{card} needs a Traitor hero, and {hero} is not one.", card=card, hero=hero)
    if card.requires == ("Loyal",):
        return Message("{card} needs a loyal hero, and {hero} is a Traitor.", card=card, hero=hero)
    traits = _terms(list(card.requires))
    if set(card.requires) <= set(card.talents):
        return Message("{card} needs a talent that {hero} lacks: {talent}.", card=card, hero=hero, talent=traits)
    return Message(
        "{card} needs a trait that {hero} lacks (Hero Required): {trait}.", card=card, hero=hero, trait=traits
    )


def unplayable(card: Definition) -> Message | None:
    """Why no deck may hold this card, for a card browser to show too."""
    if card.unplayable:
        return Message("{card} can't be played here: {reason}.", card=card, reason=why_unplayable(card))
    return None


def _size(cards: int, side: int, format: Format) -> list[Message]:
    found = []
    if cards < format.size:
        found.append(
            Message(
                "A deck needs at least {least} cards besides its hero, and this one has {count}.",
                least=format.size,
                count=cards,
            )
        )
    if cards > MOST_CARDS:
        found.append(too_many_cards())
    if side and format.side == 0:
        found.append(Message("{format} allows no side deck.", format=title(format)))
    elif format.side is not None and side not in (0, format.side):
        found.append(
            Message(
                "A side deck has exactly {size} cards or none, and this one has {count}.",
                size=format.side,
                count=side,
            )
        )
    return found


def too_many_cards() -> Message:
    return Message("A deck may have at most {most} cards.", most=MOST_CARDS)


def _copies(copies: Counter[Definition], format: Format) -> list[Message]:
    """The limit is on a name, and counts the side deck (CR 100.4)."""
    by_name: Counter[str] = Counter()
    for card, count in copies.items():
        by_name[card.name] += count
    found = []
    for card in {card.name: card for card in copies}.values():
        count, most = by_name[card.name], format.copy_limit(card)
        if count > most == 1 and not format.unlimited:
            found.append(
                Message("{card}: {count} copies, but a heroic deck may have only one.", card=card, count=count)
            )
        elif count > most:
            found.append(
                Message(
                    "{card}: {count} copies, but deck and side deck together may have at most {most}.",
                    card=card,
                    count=count,
                    most=most,
                )
            )
    return found


def _mixed_commitments(hero: Definition | None, cards: list[Definition]) -> list[Message]:
    held: dict[str, dict[str, list[Definition]]] = {}
    for card in cards:
        for matter, choice in restrictions.commitments(hero, card).items():
            held.setdefault(matter, {}).setdefault(choice, []).append(card)
    return [_mixture(matter, choices) for matter, choices in held.items() if len(choices) > 1]


def _mixture(matter: str, choices: dict[str, list[Definition]]) -> Message:
    groups = [Message("{reputation} ({cards})", reputation=Term(name), cards=cards) for name, cards in choices.items()]
    if matter == restrictions.TALENT:
        return Message("A deck may hold Talents of only one spec, but this one has: {groups}.", groups=groups)
    if matter == restrictions.FACTION:
        return Message("A deck may hold cards of only one faction, but this one has: {groups}.", groups=groups)
    return Message("A deck may hold cards of only one reputation, but this one has: {groups}.", groups=groups)
