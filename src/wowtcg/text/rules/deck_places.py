"""Cards by their place in a deck."""

from __future__ import annotations

from wowtcg.engine.tree.nodes import Fixed, Variable
from wowtcg.powers import references as words
from wowtcg.powers.amounts import CHOSEN_NUMBER, THAT_MUCH, Lettered
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Noun, Template
from wowtcg.text.rules.figures import explained_last, so_many
from wowtcg.text.rules.heads import Head
from wowtcg.text.rules.reading import Reading, Referent, referent
from wowtcg.text.rules.references import ordinal, player_of


@referent.register
def _top(node: words.Top, reading: Reading, determiner: Determiner) -> Referent:
    count = node.count
    single = isinstance(count, Fixed) and count.number == 1
    who = player_of(reading, node.players, parts.EACH)

    def introduce() -> Noun:
        if single:
            return Noun(reading.phrase("cards", "the top card of {who:'s} deck", who=who), long=True)
        if count is THAT_MUCH:
            return Noun(
                reading.phrase("cards", "that many cards from the top of {who:'s} deck", who=who), True, long=True
            )
        if count is CHOSEN_NUMBER:
            template = Template("cards", "the chosen number of cards from the top of {who:'s} deck")
            return Noun(reading.fill(template, who=who), True, long=True)
        if isinstance(count, Fixed):
            number = reading.grammar.number_word(count.number)
        elif reading.grammar.describes_first or isinstance(count, (Lettered, Variable)):
            number = reading.letter_for(count)
        else:
            cards = reading.noun(Description(["Card"]), so_many(reading, explained_last(reading, count)))
            text = reading.phrase("cards", "{cards} from the top of {who:'s} deck", cards=cards, who=who)
            return Noun(text, True, long=True)
        text = reading.phrase("cards", "the top {number} cards of {who:'s} deck", number=number, who=who)
        return Noun(text, True, long=True)

    return Referent(introduce, Head(0, True), not single)


@referent.register
def _rest(node: words.Rest, reading: Reading, determiner: Determiner) -> Referent:
    return Referent(lambda: Noun(reading.phrase("cards", "the rest"), True), Head(0, True), True)


@referent.register
def _in_deck_at(node: words.InDeckAt, reading: Reading, determiner: Determiner) -> Referent:
    who = player_of(reading, node.players, parts.EACH)
    from_top = Template("cards", "the {ordinal} card from the top of {who:'s} deck")
    template = from_top if node.place else Template("cards", "the bottom card of {who:'s} deck")
    return Referent(
        lambda: Noun(reading.fill(template, ordinal=ordinal(node.place), who=who), long=True), Head(0, True)
    )


@referent.register
def _top_until(node: words.TopUntil, reading: Reading, determiner: Determiner) -> Referent:
    who = player_of(reading, node.players, parts.EACH)
    sought = referent(node.sought, reading, parts.ONE_KIND)
    template = Template("cards", "cards from the top of {who:'s} deck, up to and including the first {card}")
    return Referent(lambda: Noun(reading.fill(template, who=who, card=sought), True, long=True), Head(0, True), True)
