"""Drawing, revealing, looking, searching and shuffling."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from wowtcg.powers import piles as words
from wowtcg.powers.references import FOUND, REVEALED
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Noun, Template
from wowtcg.text.rules.choices import as_a_whole, is_single
from wowtcg.text.rules.figures import so_many, with_count, with_figure
from wowtcg.text.rules.flow import THEN, effect, parts_of
from wowtcg.text.rules.groups import describe
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.moves import pile_owner
from wowtcg.text.rules.notes import LOOKED_AT, note
from wowtcg.text.rules.reading import Reading, Subject, effect_clause, referent
from wowtcg.text.rules.references import already_known, player_of


@effect_clause.register
def _draw(node: words.Draw, reading: Reading, who: Subject) -> str:
    def clause(cards: object) -> str:
        if node.from_bottom:
            template = Template("effect", "{who:draw} {cards} from the bottom of {whose:'s} deck")
            return reading.fill(template, who=who, cards=cards, whose=reading.you)
        return reading.phrase("effect", "{who:draw} {cards}", who=who, cards=cards)

    return with_count(reading, node.count, Description(["Card"]), clause)


@effect_clause.register
def _reveal(node: words.Reveal, reading: Reading, who: Subject) -> str:
    cards = referent(node.what, reading, parts.ALL)
    if node.privately:
        text = reading.phrase("effect", "{who:look} at {cards}", who=who, cards=cards)
        reading.bound[LOOKED_AT] = reading.controller
    else:
        text = reading.phrase("effect", "{who:reveal} {cards}", who=who, cards=cards)
        reading.bound.pop(LOOKED_AT, None)
        if cards.label is not None and cards.head.in_pile and not cards.plural:
            cards.label = lambda: Noun(reading.phrase("cards", "the revealed card"))
    note(reading, REVEALED.name, cards)
    reading.shown = cards
    reading.owners[REVEALED.name] = pile_owner(reading, node.what)
    return text


@effect_clause.register
def _search(node: words.Search, reading: Reading, who: Subject) -> str:
    pick = node.finding.pick
    whose = reading.owners[FOUND.name] = player_of(reading, node.whose, parts.A)
    found = reading.bound[FOUND.name] = already_known(reading, Head(pick.card_kinds(), True), not is_single(pick))

    def searching(count: parts.Figure) -> str:
        determiner = so_many(reading, count, up_to=count.number != 1 and pick.least is not pick.most)
        description = replace(describe(reading, node.sought, determiner), as_card=True)
        description.qualities += as_a_whole(reading, pick)
        sought = reading.noun(description, determiner)
        # Whatever is done next is done to the card that was found, so that "it" can mean no other.
        reading.earlier = [about for about in reading.earlier if about.head.is_player]
        reading.mentioned = [about for about in reading.mentioned if about.head.is_player] + [found]
        deck = Template("effect", "{who:search} {whose:'s} deck for {cards}")
        either = Template("effect", "{who:search} {whose:'s} deck and/or graveyard for {cards}")
        return reading.fill(deck if node.sparing is None else either, who=who, whose=whose, cards=sought)

    clauses = [partial(with_figure, reading, pick.most, searching, echo=True)]
    with reading.as_one_sentence():
        return reading.conjoined(clauses + [partial(effect, reading, part, who) for part in parts_of(node.then)], THEN)


@effect_clause.register
def _shuffle(node: words.Shuffle, reading: Reading, who: Subject) -> str:
    if node.on_top is not None:
        template = Template("effect", "{who:shuffle} {whose:'s} deck, with {cards} on top")
        return reading.fill(template, who=who, whose=reading.you, cards=node.on_top)
    return reading.phrase("effect", "{who:shuffle} {whose:'s} deck", who=who, whose=reading.you)


@effect_clause.register
def _fill_hand(node: words.FillHand, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:draw} up to {whose:'s} maximum hand size", who=who, whose=reading.you)


@effect_clause.register
def _switch_decks(node: words.SwitchDecks, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:switch} decks with {other}", who=who, other=node.other)


@effect_clause.register
def _turn_deck_over(node: words.TurnDeckOver, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:turn} {whose:'s} whole deck over", who=who, whose=reading.you)
