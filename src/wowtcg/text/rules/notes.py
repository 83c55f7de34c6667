"""Cards that an earlier effect has noted: "that card", the chosen one, those affected "this way"."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.rules.picking import Noted, Pick
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Fixed, Selector, walk
from wowtcg.powers import references as words
from wowtcg.powers.groups import Group
from wowtcg.powers.moves import CreateToken
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Form, Noun, Quality, Template
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.reading import Reading, Referent, referent
from wowtcg.text.rules.references import already_known, distinct_parts, named

LOOKED_AT: Final = "looked_at"
THIS_WAY: Final = {
    words.DAMAGED_THIS_WAY.name: Template("quality", "dealt damage this way"),
    words.HEALED_THIS_WAY.name: Template("quality", "healed this way"),
    words.DESTROYED.name: Template("quality", "destroyed this way"),
    words.DISCARDED.name: Template("quality", "discarded this way"),
    words.REMOVED.name: Template("quality", "removed this way"),
    words.PUT.name: Template("quality", "put there this way"),
    words.REVEALED.name: Template("quality", "revealed this way"),
    LOOKED_AT: Template("quality", "seen this way"),
    words.FOUND.name: Template("quality", "found this way"),
    words.CREATED.name: Template("quality", "created this way"),
    words.EXHAUSTED_THIS_WAY.name: Template("quality", "exhausted this way"),
    words.READIED_THIS_WAY.name: Template("quality", "readied this way"),
    words.TURNED_THIS_WAY.name: Template("quality", "turned this way"),
    words.INTERRUPTED.name: Template("quality", "interrupted this way"),
}

# One card that has just been treated so is simply "it".
NEEDING_NO_REMINDER: Final = (words.PUT.name, words.REVEALED.name, words.REMOVED.name, words.INTERRUPTED.name)


def note(reading: Reading, name: str, done_to: Referent, *, in_pile: bool | None = None) -> None:
    """Keep what an effect was done to, for a later "this way"."""
    head = done_to.head if in_pile is None else done_to.head._replace(in_pile=in_pile)
    several = done_to.plural or done_to.distributive or reading.you.distributive
    if several or name not in NEEDING_NO_REMINDER:
        reading.bound[name] = Referent(done_to.introduce, head, several)
    elif head == done_to.head:
        reading.bound[name] = done_to
    else:
        same = reading.bound[name] = already_known(reading, head)
        if not in_pile or any(isinstance(part, Noted) and part.name == name for part in walk(reading.source)):
            reading.mentioned = [same if about is done_to else about for about in reading.mentioned]


def done_this_way(reading: Reading, cards: Selector | None) -> str | None:
    """The name of the note, if the cards are all those that an earlier effect was done to."""
    if isinstance(cards, words.Both) and len(distinct := distinct_parts(reading, cards)) == 1:
        cards = distinct[0]
    return cards.name if isinstance(cards, Noted) and cards.name in THIS_WAY else None


def this_way(reading: Reading, name: str) -> Quality:
    if name == words.PUT.name and reading.put_where is not None:
        return Quality(Form.BEING, reading.fill(reading.put_where))
    privately = name == words.REVEALED.name and LOOKED_AT in reading.bound
    return Quality(Form.BEING, reading.fill(THIS_WAY[LOOKED_AT if privately else name]))


@referent.register
def _remembered(node: words.Remembered, reading: Reading, determiner: Determiner) -> Referent:
    if node.name == notes.PAID:
        template = Template("cards", "the resources exhausted to complete {quest}")
        return Referent(
            lambda: Noun(reading.fill(template, quest=node.holder), True, long=True), Head(terms.RESOURCE), True
        )
    picks = [part for part in walk(reading.source) if isinstance(part, Pick) and part.name == node.name]
    head = (
        referent(picks[0].among, Reading(reading.grammar, reading.source, reading.kinds), parts.A).head
        if picks
        else Head()
    )
    counts = [pick.most for pick in picks[:1]]
    if node.name == words.CREATED.name:
        head = Head(noun="Token")
        counts = [part.count for part in walk(reading.source) if isinstance(part, CreateToken)]
    plural = any(not (isinstance(count, Fixed) and count.number == 1) for count in counts)

    def introduce() -> Noun:
        if not node.holder.is_source():
            quality = Quality(Form.BEING, reading.phrase("quality", "chosen for {card}", card=node.holder))
        elif node.name in THIS_WAY:
            quality = Quality(Form.BEING, reading.fill(THIS_WAY[node.name]))
        else:
            quality = Quality(Form.ADJECTIVE, reading.phrase("quality", "chosen"))
        return reading.noun(Description([head.word()], qualities=[quality]), parts.THE_SEVERAL if plural else parts.THE)

    about = named(reading, f"remembered {node.name} {id(node.holder)}", head, introduce)
    about.plural = plural
    return about


@referent.register
def _noted(node: Noted, reading: Reading, determiner: Determiner) -> Referent:
    if node.name == notes.GRANTOR and node.name not in reading.bound:
        return Referent(
            lambda: Noun(reading.card_name(reading.source), long=True), Head(reading.source.kinds), fixed=True
        )
    if node.name == notes.DEALER:
        return named(
            reading,
            node.name,
            Head(terms.CHARACTER),
            lambda: Noun(reading.phrase("role", "the source of that damage"), long=True),
        )
    if node.name == notes.TOOLS and node.name not in reading.bound:
        return named(
            reading, node.name, Head(), lambda: Noun(reading.phrase("role", "the card it was done with"), long=True)
        )
    if node.name not in THIS_WAY:
        return reading.bound.get(node.name) or reading.bound.setdefault(node.name, already_known(reading, Head()))
    done_to = reading.bound.get(node.name) or Referent(lambda: Noun(""), Head(), True)
    is_counted = determiner in (parts.PER, parts.NO, parts.COUNTED) or determiner.number
    if not is_counted and not (determiner in (parts.A, parts.SOME) and done_to.plural):
        if done_to.introduced:
            return done_to
        determiner = (parts.THE_SEVERAL if determiner.plural else parts.EACH) if done_to.plural else parts.THE
    head = done_to.head
    heads = kind_words(head.kinds) if head.in_pile else [head.word()]
    description = Description(heads, as_card=head.in_pile, qualities=[this_way(reading, node.name)])
    about = Referent(lambda: reading.noun(description, determiner), head, determiner.plural)
    if determiner in (parts.THE, parts.THE_SEVERAL):
        return reading.bound.setdefault(f"{node.name} {done_to.serial}", about)
    return about


def is_countable(cards: Selector) -> bool:
    """Whether it takes the determiner that it is given, as "two allies destroyed this way" does."""
    if isinstance(cards, words.Both):
        return all(map(is_countable, cards.parts))
    return isinstance(cards, Group) or (type(cards) is Noted and cards.name in THIS_WAY)
