"""Cards going from one zone to another, and tokens coming into being."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Noted, Pick
from wowtcg.engine.tree.nodes import Fixed, Selector, walk
from wowtcg.powers import references
from wowtcg.powers.groups import YOUR_SIDE, Group
from wowtcg.powers.moves import CreateToken, Move, PutIntoPlay, RestoreStartingHero, Way
from wowtcg.powers.traits import Measured
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Form, Quality, Template
from wowtcg.text.rules.amounts import plain_figure
from wowtcg.text.rules.choices import bind, leaving
from wowtcg.text.rules.damage import so_much
from wowtcg.text.rules.durations import granted
from wowtcg.text.rules.figures import is_stated, with_count, with_figure
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.notes import note
from wowtcg.text.rules.packets import damage_types, damage_words
from wowtcg.text.rules.reading import IT, Reading, Referent, Subject, effect_clause, referent
from wowtcg.text.rules.references import already_known, each, player_of
from wowtcg.text.translating import bare, is_named_for_its_tags

WAYS: Final = {
    Way.DESTROY: Template("effect", "{who:destroy} {cards}"),
    Way.DISCARD: Template("effect", "{who:discard} {cards}"),
    Way.REMOVE: Template("effect", "{who:remove} {cards} from the game"),
    Way.TO_GRAVEYARD: Template("effect", "{who:put} {cards} into {owner:'s} graveyard"),
    Way.TO_HAND: Template("effect", "{who:put} {cards} into {owner:'s} hand"),
    Way.TO_TOP: Template("effect", "{who:put} {cards} on top of {owner:'s} deck"),
    Way.TO_BOTTOM: Template("effect", "{who:put} {cards} on the bottom of {owner:'s} deck"),
    Way.SHUFFLE_IN: Template("effect", "{who:shuffle} {cards} into {owner:'s} deck"),
}


SCATTERED: Final = {
    Way.TO_GRAVEYARD: Template("effect", "{who:put} {cards} into their owners' graveyards"),
    Way.TO_HAND: Template("effect", "{who:put} {cards} into their owners' hands"),
    Way.TO_TOP: Template("effect", "{who:put} {cards} on top of their owners' decks"),
    Way.TO_BOTTOM: Template("effect", "{who:put} {cards} on the bottom of their owners' decks"),
    Way.SHUFFLE_IN: Template("effect", "{who:shuffle} {cards} into their owners' decks"),
}
PUT_WHERE: Final = {
    Way.TO_GRAVEYARD: Template("quality", "put into a graveyard this way"),
    Way.TO_BOTTOM: Template("quality", "put on the bottom this way"),
    Way.SHUFFLE_IN: Template("quality", "shuffled in this way"),
}


def _one_player(reading: Reading, players: Selector) -> Referent | None:
    player = player_of(reading, players, parts.ALL)
    return None if player.plural else player


def pile_owner(reading: Reading, cards: Selector) -> Referent | None:
    """The player in whose pile the cards are, where the tree makes that plain."""
    if isinstance(cards, Pick):
        return pile_owner(reading, cards.among)
    if isinstance(cards, (references.Top, references.InDeckAt, references.TopUntil)):
        return _one_player(reading, cards.players)
    if isinstance(cards, references.Both):
        owners = {pile_owner(reading, part) for part in cards.parts}
        return owners.pop() if len(owners) == 1 else None
    if isinstance(cards, references.Rest):
        return reading.owners.get(references.REVEALED.name)
    if isinstance(cards, Noted):
        picks = [pick for pick in reading.picks if isinstance(pick, Pick) and pick.name == cards.name]
        return reading.owners.get(cards.name) or (pile_owner(reading, picks[-1]) if picks else None)
    if not isinstance(cards, Group):
        return None
    if cards.within is not None:
        return pile_owner(reading, cards.within)
    if not cards.zones or cards.zones & (terms.PLAY | terms.CHAIN):
        return None
    if cards.whose is not None:
        return _one_player(reading, cards.whose)
    return reading.you if cards.side == YOUR_SIDE else None


def _owner(reading: Reading, what: Selector, cards: Referent) -> object:
    if (owner := pile_owner(reading, what)) is not None:
        return owner
    if cards.plural:
        return parts.Noun(reading.phrase("player", "their owners"), True)
    return parts.Noun(reading.phrase("player", "its owner"))


def _is_from_own_hand(what: Selector) -> bool:
    among = what.among if isinstance(what, Pick) else None
    return isinstance(among, Group) and (among.side, among.zones) == (YOUR_SIDE, terms.HAND)


def _discarded(reading: Reading, what: Selector) -> Referent:
    """That they come from your hand goes without saying."""
    if isinstance(what, Pick) and _is_from_own_hand(what):
        return bind(reading, what, unplaced=True, shown=replace(what, random=False))
    return leaving(reading, what)


@effect_clause.register
def _move(node: Move, reading: Reading, who: Subject) -> str:
    if node.way is Way.DISCARD:
        cards = _discarded(reading, node.what)
    elif node.way in (Way.DESTROY, Way.REMOVE):
        cards = referent(node.what, reading, parts.ALL)
    else:
        cards = leaving(reading, node.what)
    owner = _owner(reading, node.what, cards) if node.heir is None else player_of(reading, node.heir, parts.A)
    if node.way is Way.DISCARD and isinstance(node.what, Pick) and owner is not reading.you:
        note(reading, node.noted_as, cards)
        template = Template("effect", "{who:choose} {cards} for {owner} to discard")
        return reading.fill(template, who=who, cards=cards, owner=owner)
    is_scattered = cards.plural and not isinstance(owner, Referent) and node.way in SCATTERED
    template = (SCATTERED if is_scattered else WAYS)[node.way]
    if node.way is Way.DISCARD and _is_from_own_hand(node.what) and isinstance(node.what, Pick) and node.what.random:
        template = Template("effect", "{who:discard} {cards} at random")
    if node.face_down:
        template = Template("effect", "{who:remove} {cards} from the game face down")
    text = reading.fill(template, who=who, cards=cards, owner=owner)
    cards.went_to = node.zone
    if node.noted_as == references.PUT.name:
        reading.put_where = PUT_WHERE.get(node.way)
    note(reading, node.noted_as, cards, in_pile=None if node.way is Way.DESTROY else True)
    return text


def _entering(reading: Reading, clause: str, *, exhausted: bool, host: Selector | None) -> str:
    if exhausted:
        clause = reading.phrase("effect", "{entering}, exhausted", entering=clause)
    if host is not None:
        clause = reading.phrase("effect", "{entering} attached to {host}", entering=clause, host=each(reading, host))
    return clause


@effect_clause.register
def _put_into_play(node: PutIntoPlay, reading: Reading, who: Subject) -> str:
    cards = leaving(reading, node.what)
    if not node.as_resource:
        ends_in_a_count = any(
            isinstance(part, Measured) and not plain_figure(part.bound.limit) for part in walk(node.what)
        )
        inverted = Template("effect", "{who:put} into play {cards}")  # or "into play" would seem part of the count
        template = inverted if ends_in_a_count else Template("effect", "{who:put} {cards} into play")
    elif node.for_owner and node.face_down and cards.plural and pile_owner(reading, node.what) is None:
        template = Template("effect", "{who:put} {cards} into their owners' resource rows face down")
    elif node.face_down:
        template = Template("effect", "{who:put} {cards} into {owner:'s} resource row face down")
    else:
        template = Template("effect", "{who:put} {cards} into {owner:'s} resource row face up")
    owner = _owner(reading, node.what, cards) if node.for_owner else reading.you
    text = _entering(
        reading, reading.fill(template, who=who, cards=cards, owner=owner), exhausted=node.exhausted, host=node.host
    )
    if node.as_resource and not node.exhausted:
        text = reading.phrase("effect", "{entering} and ready", entering=text)
    is_own = pile_owner(reading, node.what) is reading.you or any(
        part.is_source() for part in walk(node.what) if isinstance(part, Selector)
    )
    if (node.for_owner or not is_own) and not node.as_resource:
        text = reading.phrase("effect", "{entering} under {owner:'s} control", entering=text, owner=owner)
    if node.as_it_was:
        text = reading.phrase("effect", "{entering}, flipped and damaged as it was", entering=text)
    reading.put_where = None
    note(reading, references.PUT.name, cards, in_pile=False)
    if node.damage is None:
        return text

    def damaged(size: parts.Figure) -> str:
        damage = so_much(reading, size, damage_words(reading))
        return reading.phrase("effect", "{entering} with {damage} on it", entering=text, damage=damage)

    entered = cards if cards.plural else reading.bound[references.PUT.name]
    with reading.binding(IT, replace(entered, introduce=partial(reading.pronoun, entered), fixed=True)):
        if is_stated(node.damage):
            return with_figure(reading, node.damage, damaged)
        return reading.phrase(
            "effect", "{entering} with damage on it equal to {amount}", entering=text, amount=node.damage
        )


def _token_numbers(reading: Reading, token: Definition, size: str) -> list[str]:
    numbers = []
    if token.kinds & (terms.ALLY | terms.WEAPON):
        kind = damage_types(reading, token.damage_type)
        numbers.append(reading.phrase("token", "{number} {kind} ATK", number=size or token.atk, kind=kind))
    if token.kinds & terms.CHARACTER:
        numbers.append(reading.phrase("stats", "{number} health", number=size or token.health))
    if token.kinds & terms.WEAPON:
        numbers.append(reading.phrase("token", "strike cost {number}", number=token.strike_cost))
    if token.kinds & terms.ARMOR:
        numbers.append(reading.phrase("stats", "{number} DEF", number=size or token.defense))
    return numbers


def token_description(reading: Reading, token: Definition, size: str = "") -> Description:
    kinds = [word for word in kind_words(token.kinds) if word != "Card"]
    labels = [*terms.names(token.factions, terms.FACTION_NAMES), *token.type_line]
    labels.sort(key=lambda label: label != "Unique")
    tags = [reading.term(word) for word in labels]
    if len(tags) > 2:  # With no spaces, so many Chinese words would run together.
        tags = [reduce(lambda first, last: reading.phrase("tags", "{first} {last}", first=first, last=last), tags)]
    qualities = [Quality(Form.LABEL, tag) for tag in tags]
    qualities += [Quality(Form.LABEL, reading.term(word).lower()) for word in kinds]
    if not is_named_for_its_tags(token) and not set(token.name.split()) <= set(map(bare, labels)):
        name = reading.card_name(token)
        qualities.append(Quality(Form.BEING, reading.phrase("quality", "named {name}", name=name)))
    numbers = " / ".join(_token_numbers(reading, token, size))
    asides = [reading.phrase("aside", "with {stats}", stats=numbers)] if numbers else []
    return Description(["Token"], qualities=qualities, asides=asides)


@effect_clause.register
def _create_token(node: CreateToken, reading: Reading, who: Subject) -> str:
    token = node.token

    def clause(tokens: object) -> str:
        text = reading.phrase("effect", "{who:create} {tokens}", who=who, tokens=tokens)
        return _entering(reading, text, exhausted=node.exhausted, host=node.host)

    sized = node.size and (node.size.atk or node.size.defense)
    size = reading.letter_for(sized) if sized else ""
    text = with_count(reading, node.count, token_description(reading, token, size), clause)
    single = isinstance(node.count, Fixed) and node.count.number == 1
    single &= node.host is None or not referent(node.host, reading, parts.ALL).plural
    created = reading.bound[references.CREATED.name] = already_known(
        reading, Head(token.kinds, noun="Token"), not single
    )
    reading.mentioned.append(created)
    return with_its_powers(reading, text, token, single=single)


def with_its_powers(reading: Reading, text: str, token: Definition, *, single: bool) -> str:
    if not token.powers:
        return text
    powers = granted(Reading(reading.grammar, token, token.kinds), token.powers, token.kinds)
    if single:
        return reading.phrase("effect", "{creating}; it has {powers}", creating=text, powers=powers)
    return reading.phrase("effect", "{creating}; each has {powers}", creating=text, powers=powers)


@effect_clause.register
def _restore_starting_hero(node: RestoreStartingHero, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:put} {whose:'s} starting hero back into play", who=who, whose=reading.you)
