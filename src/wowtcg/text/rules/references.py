"""Pronouns, and the particular cards and players that a power speaks of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.rules.picking import Pick
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Node, Selector, walk
from wowtcg.engine.tree.power import Grant
from wowtcg.powers import references as words
from wowtcg.powers.flow import Keep
from wowtcg.powers.groups import Group
from wowtcg.powers.traits import Is, Where
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Noun, Template
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.reading import IT, THIS, Reading, Referent, alike, referent

ORDINALS: Final = (
    Template("ordinal", "first"),
    Template("ordinal", "second"),
    Template("ordinal", "third"),
    Template("ordinal", "fourth"),
    Template("ordinal", "fifth"),
    Template("ordinal", "sixth"),
    Template("ordinal", "seventh"),
    Template("ordinal", "eighth"),
    Template("ordinal", "ninth"),
    Template("ordinal", "tenth"),
)


def ordinal(place: int) -> Template | str:
    return ORDINALS[place - 1] if place <= len(ORDINALS) else f"#{place}"


def named(reading: Reading, name: str, head: Head, introduce: Callable[[], Noun]) -> Referent:
    """One referent for all its mentions, which keeps its name."""
    return reading.bound.setdefault(name, Referent(introduce, head, named=True))


def already_known(reading: Reading, head: Head, plural: bool = False) -> Referent:
    def introduce() -> Noun:
        return reading.noun(head.description(), parts.THOSE if plural else parts.THAT)

    return Referent(introduce, head, plural, introduced=True)


def each(reading: Reading, cards: Selector) -> Referent:
    """The cards one at a time, so that "it" can stand for each."""
    return each_of(reading, referent(cards, reading, parts.EACH))


def each_of(reading: Reading, about: Referent) -> Referent:
    if not about.plural:
        return about
    template = Template("players", "each of {cards}") if about.head.is_player else Template("cards", "each of {cards}")
    return Referent(lambda: Noun(reading.fill(template, cards=about), long=True), about.head, distributive=True)


def any_of(reading: Reading, about: Referent) -> Referent:
    if not about.plural:
        return about
    return Referent(lambda: Noun(reading.phrase("cards", "any of {cards}", cards=about), long=True), about.head)


def speaks_of_it(*nodes: Node | None) -> bool:
    """A `where` has an "it" of its own, as has a power within a power."""
    for node in nodes:
        if isinstance(node, words.It):
            return True
        if node is not None and not isinstance(node, (Where, Grant)) and speaks_of_it(*dict(node.children()).values()):
            return True
    return False


@referent.register
def _this(node: words.This, reading: Reading, determiner: Determiner) -> Referent:
    is_printed = reading.kinds == reading.source.kinds
    tags = [tag for tag in ("Totem", "Boss") if is_printed and tag in reading.source.tags]
    head = Head(reading.kinds & ~(terms.LIKE_ALLY | terms.RESOURCE) or reading.kinds, not reading.in_play, *tags)
    return named(reading, THIS, head, lambda: reading.noun(head.description(), parts.THIS))


@referent.register
def _it(node: words.It, reading: Reading, determiner: Determiner) -> Referent:
    return reading.bound.get(IT) or referent(words.THIS, reading, determiner)


@referent.register
def _being_paid_for(node: words.BeingPaidFor, reading: Reading, determiner: Determiner) -> Referent:
    return reading.bound.setdefault("paid for", already_known(reading, Head()))


@referent.register
def _you(node: words.You, reading: Reading, determiner: Determiner) -> Referent:
    return reading.you


@referent.register
def _your_hero(node: words.YourHero, reading: Reading, determiner: Determiner) -> Referent:
    you = reading.you
    if reading.for_the_boss and you is reading.reader:
        return named(
            reading, f"hero of {you.serial}", Head(terms.HERO), lambda: Noun(reading.phrase("raid", "the Boss"))
        )
    return named(reading, f"hero of {you.serial}", Head(terms.HERO), lambda: _hero_of(reading, you))


def _hero_of(reading: Reading, players: Referent) -> Noun:
    return replace(
        reading.owned(players, reading.noun(Description(["Hero"]), _bare(players)).text), plural=players.plural
    )


def _bare(like: Referent) -> Determiner:
    return parts.IN_GENERAL if like.plural else parts.ONE_KIND


@referent.register
def _turn_player(node: words.TurnPlayer, reading: Reading, determiner: Determiner) -> Referent:
    return named(reading, "turn player", Head(terms.PLAYER), lambda: Noun(reading.phrase("player", "the turn player")))


@referent.register
def _host(node: words.Host, reading: Reading, determiner: Determiner) -> Referent:
    hosting = reading.source.hosting
    head = Head(reading.source.hosts)
    if not head.kinds and hosting is not None:
        head = referent(hosting.pick.among, reading, parts.A).head
    word = reading.noun(head.description(), parts.ONE_KIND)
    return named(reading, notes.HOST, head, lambda: Noun(reading.phrase("card", "the attached {host}", host=word)))


def player_of(reading: Reading, cards: Selector, determiner: Determiner, *, owner: bool = False) -> Referent:
    """Players stand for themselves, and cards for their controllers."""
    if isinstance(cards, words.This) and not owner and reading.you is not reading.controller:
        return reading.controller  # The tree can't say "you" while that means another player, but the text can.
    about = referent(cards, reading, determiner)
    if about.head.is_player:
        return about
    if about.controller is not None and not owner:
        return about.controller
    if isinstance(cards, words.YourHero):
        return reading.you
    if isinstance(cards, words.HeroOf):
        return player_of(reading, cards.players, determiner)
    if about.plural:
        role = Template("player", "owners") if owner else Template("player", "controllers")
    else:
        role = Template("player", "owner") if owner else Template("player", "controller")

    def introduce() -> Noun:
        return replace(reading.owned(about, reading.fill(role)), plural=about.plural)

    player = Referent(introduce, Head(terms.PLAYER), about.plural, introduce)
    return reading.bound.setdefault(f"{role.english} of {about.serial}", player)


@referent.register
def _player_of(node: words.PlayerOf, reading: Reading, determiner: Determiner) -> Referent:
    return player_of(reading, node.cards, determiner, owner=node.owner)


@referent.register
def _hero(node: words.HeroOf, reading: Reading, determiner: Determiner) -> Referent:
    players = player_of(reading, node.players, parts.EACH if determiner.plural else determiner)
    hero = named(reading, f"hero of {players.serial}", Head(terms.HERO), lambda: _hero_of(reading, players))
    hero.plural = players.plural
    return hero


@referent.register
def _host_of(node: words.HostOf, reading: Reading, determiner: Determiner) -> Referent:
    attachment = each(reading, node.attachments)
    return Referent(lambda: reading.owned(attachment, reading.phrase("card", "host")), Head())


@referent.register
def _moved(node: words.Moved, reading: Reading, determiner: Determiner) -> Referent:
    """As the game's own wording has it, an ally that has left play is an ally card."""
    about = referent(node.cards, reading, determiner)
    head = about.head._replace(in_pile=True)

    def introduce() -> Noun:
        if node.cards.is_source():
            return reading.noun(head.description(), parts.THIS)
        if (about.introduced and not about.named) or about in reading.earlier + reading.mentioned:
            return reading.noun(head.description(), parts.THOSE if about.plural else parts.THAT)
        return reading.mention(about)

    return reading.bound.setdefault(
        f"moved {about.serial}", Referent(introduce, head, about.plural, lies_in=about.went_to)
    )


def just_named(reading: Reading, cards: Selector) -> Referent | None:
    """The same cards, if an effect has just been done to them all, so that "they" will do."""
    group = cards.cards if isinstance(cards, words.Those) else None
    if not isinstance(group, Group) or any(isinstance(trait, Is) for trait in group.traits):
        return None  # The effect may have changed which cards are so.
    recent = reading.earlier + reading.mentioned
    return next((about for named, about in reading.groups if about in recent and alike(named, group)), None)


@referent.register
def _those(node: words.Those, reading: Reading, determiner: Determiner) -> Referent:
    if (same := just_named(reading, node)) is not None:
        return same
    about = referent(node.cards, reading, parts.EACH if determiner.plural else determiner)
    if not node.cards.is_description() or (isinstance(node.cards, Group) and node.cards.within is not None):
        return about

    def introduce() -> Noun:
        return Noun(reading.phrase("cards", "{cards} now in play", cards=about.introduce), about.plural, long=True)

    return Referent(introduce, about.head, about.plural)


def distinct_parts(reading: Reading, node: words.Both) -> list[Selector]:
    """A card and what it has become in its next zone are one thing to a player."""
    distinct = [part for part in node.parts if not (isinstance(part, words.Moved) and part.cards in node.parts)]
    if any(isinstance(part, Keep) and part.what in distinct for part in walk(reading.source)):
        return [part for part in distinct if part is not words.KEPT]  # "this way" takes in the earlier ones
    return distinct


@referent.register
def _both(node: words.Both, reading: Reading, determiner: Determiner) -> Referent:
    several = [referent(part, reading, determiner) for part in distinct_parts(reading, node)]
    if len(several) == 1:
        return several[0]
    conjunction = parts.OR if determiner.conjunction == parts.OR else parts.AND
    plural = conjunction == parts.AND or determiner.plural

    def item(part: Referent) -> str:
        if part is reading.last_subject and not part.head.is_player:
            return reading.phrase("pronoun", "itself")
        return (part.introduce() if part.named else reading.mention(part, as_pronoun=len(several) < 3)).text

    def introduce() -> Noun:
        outer, reading.listed = reading.listed, several
        has_own_or = len(several) == 2 and len(kind_words(several[0].head.kinds)) > 1 and conjunction == parts.AND
        last = Template("nouns, after a choice of types", "{first} and {last}") if has_own_or else conjunction
        text = reading.grammar.series([item(part) for part in several], last)
        reading.listed = outer
        return Noun(text, plural, long=True)

    kinds = 0
    for part in several:
        kinds |= part.head.kinds or terms.ANY_CARD
    return Referent(introduce, Head(kinds, all(part.head.in_pile for part in several)), plural)


@referent.register
def _next_opponent(node: words.NextOpponent, reading: Reading, determiner: Determiner) -> Referent:
    who = player_of(reading, node.player, parts.EACH)
    template = Template("player", "the first opponent to {who:'s} left")
    about = Referent(lambda: Noun(reading.fill(template, who=who), long=True), Head(terms.PLAYER))
    return reading.bound.setdefault(f"opponent of {who.serial}", about)


@referent.register
def _nth(node: words.Nth, reading: Reading, determiner: Determiner) -> Referent:
    cards = referent(node.cards, reading, determiner)

    def introduce() -> Noun:
        targets = [pick for pick in reading.picks if isinstance(pick, Pick) and pick.targeted]
        if [pick.name for pick in targets] == [node.cards.name] and cards.introduced:
            return Noun(reading.phrase("cards", "the {ordinal} target", ordinal=ordinal(node.place)))
        return Noun(
            reading.phrase("cards", "the {ordinal} of {cards}", ordinal=ordinal(node.place), cards=cards), long=True
        )

    return named(reading, f"{node.cards.name} {node.place}", cards.head, introduce)
