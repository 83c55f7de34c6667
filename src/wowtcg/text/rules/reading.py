"""The reading of one power: whom it has spoken of so far, and the dispatch on each node's type.

A handler gives a clause, with no capital and no final stop. A slot may hold a function, which is called when the
sentence reaches it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, is_dataclass
from functools import singledispatch
from itertools import count
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import Amount, Condition, Node, Selector, Variable
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import HOST
from wowtcg.powers.amounts import Bound, Lettered
from wowtcg.text import spans
from wowtcg.text.finding import is_raid_card
from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.parts import ALL, THAT, THOSE, Description, Determiner, Figure, Mood, Noun, Quality, Template
from wowtcg.text.raids import load_words_of
from wowtcg.text.rules.heads import Head

YOU: Final = "you"  # the names, beside the engine's notes, that referents are bound to
IT: Final = "it"
THIS: Final = "this"


class NoText(LookupError):
    """A word of the card language has no handler."""


@dataclass(eq=False)
class Referent:
    """Something that a power speaks of: in full at first, and afterwards as briefly as is clear."""

    introduce: Callable[[], Noun]
    head: Head
    plural: bool = False
    label: Callable[[], Noun] | None = None  # tells it from another with the same head
    named: bool = False  # its full form is as short as "that ..." would be
    fixed: bool = False  # it has no pronoun
    distributive: bool = False  # singular only because it says "each"
    introduced: bool = False
    has_rival: bool = False  # another like it is spoken of, though in no later clause
    lies_in: int = 0  # the zone, if it is a card that has been followed there
    went_to: int = 0  # the zone, if the power has said that it moved
    controller: Referent | None = None  # known when it is a card in a game
    serial: int = field(default_factory=count().__next__, init=False)  # for names, since an `id` can be reused


@dataclass(frozen=True)
class Subject:
    """A referent as the subject of a clause. A `main` one is left out when the clause before had it too."""

    referent: Referent
    mood: Mood = Mood.PRESENT
    main: bool = True


@dataclass(frozen=True)
class Bearer:
    """What a modifier is about."""

    referent: Referent
    mood: Mood = Mood.PRESENT
    lasting: bool = False  # it "gets" rather than "has"
    once: bool = False
    anything: bool = False  # it is about every card, and so need not say which
    keywords: tuple[Power, ...] = ()  # that share their "has" with its stats

    @property
    def who(self) -> Subject:
        return Subject(self.referent, self.mood)


@dataclass(eq=False)
class Reading:
    grammar: Grammar
    source: Definition
    kinds: int  # the source's card types or, in a granted power, its bearer's
    bound: dict[str, Referent] = field(default_factory=dict)
    picks: dict[Node, Referent] = field(default_factory=dict)
    counts: dict[Node, Figure] = field(default_factory=dict)  # how many a choice takes "for each" of something
    owners: dict[str, Referent | None] = field(default_factory=dict)  # whose pile the cards of a note are in
    mentioned: list[Referent] = field(default_factory=list)  # in this sentence
    earlier: list[Referent] = field(default_factory=list)  # in the one before
    topic: Referent | None = None  # the subject of the latest clause of any kind
    kept: Callable[[], str] | None = None  # says what `KEPT_NUMBER` is
    last_subject: Referent | None = None
    subjects: list[str] = field(default_factory=list)  # every main subject so far, as it was written
    opening: str = ""  # the last subject as it was written, with its verb if the language puts that there
    plural_verb: bool = False  # how the last subject's verb agreed
    continuing: Referent | None = None  # the subject that the next clause may leave out
    letters: list[str] = field(default_factory=lambda: list("XYZWVUTSRQ"))  # those that are still free
    undefined: list[tuple[str, Callable[[], str]]] = field(
        default_factory=list
    )  # letters that await their "where X is"
    endings: list[Callable[[str], str]] = field(default_factory=list)  # Each adds a "for each" or an "equal to".
    defined: list[tuple[str, Amount]] = field(default_factory=list)
    joined: bool = False  # within an "if" or the like, whose reach a full stop would hide
    in_play: bool = True
    that_amount: Template | None = None  # where "that amount" would not say what it is
    gives_orders: bool = True  # "draw a card", unless that could be taken for an order to another player
    describing: Head = field(default_factory=Head)  # the noun whose traits are being written
    listed: list[Referent] = field(default_factory=list)  # the items of the list that is being written
    groups: list[tuple[Selector, Referent]] = field(default_factory=list)  # each that was spoken of as a whole
    shown: Referent | None = None  # the cards that were last revealed or looked at
    after_modal: bool = False  # The clause follows "may" or the like, so nothing can be put before it.
    opening_step: Node | None = None  # the effect that comes straight after a trigger's cue or an "if you do"
    in_clause: list[Referent] = field(default_factory=list)  # the latest subject, and all that was named after it
    date: Template | None = None  # a "this turn" that awaits the first part of a clause to take it
    in_a_later_turn: bool = False  # The effect has been put off, so its "this turn" is "that turn".
    put_where: Template | None = None  # says more than "put there this way"
    for_the_boss: bool = False  # Raiders read the card too, so its "you" is named.

    def __post_init__(self) -> None:
        load_words_of(self.source.key)
        self.for_the_boss = self.kinds == self.source.kinds and _stays_with_the_boss(self.source)
        self.reader = self.controller = Referent(
            self._reader, Head(terms.PLAYER), named=True, fixed=not self.for_the_boss
        )
        self.bound[YOU] = self.controller
        if self.source.action.has_x:
            self.letters.remove("X")

    def _reader(self) -> Noun:
        if self.for_the_boss:
            return Noun(self.phrase("player", "the Boss player"))
        return Noun(self.phrase("pronoun", "you"), True, possessive=self.phrase("pronoun", "your"))

    @property
    def you(self) -> Referent:
        return self.bound[YOU]

    def performer(self) -> Subject:
        return Subject(self.you, Mood.IMPERATIVE if self.you is self.reader and self.gives_orders else Mood.PRESENT)

    def phrase(self, context: str, english: str, /, **slots: object) -> str:
        return self.fill(Template(context, english), **slots)

    def fill(self, template: Template, /, **slots: object) -> str:
        return self.grammar.fill(template, lambda name, spec: self.text(slots[name], spec))

    def text(self, slot: object, spec: str = "") -> str:
        """A selector stands for all that it selects, a condition for its clause, and an amount for its value."""
        before = len(self.subjects)
        while callable(slot):
            slot = slot()
        if isinstance(slot, str) and not spec.isascii():
            already_written = self.opening if self.opening and slot.startswith(self.opening) else None
            return self.grammar.with_adverb(slot, next(iter(self.subjects[before:]), already_written), spec)
        if isinstance(slot, Selector):
            slot = referent(slot, self, ALL)
        if isinstance(slot, Referent):
            slot = self.mention(slot)
        if isinstance(slot, Noun):
            return self.grammar.inflect(slot, spec)
        if isinstance(slot, Subject):
            return self._predicate(slot, spec)
        if isinstance(slot, Condition):
            return condition(slot, self, False)
        if isinstance(slot, (Amount, Bound)):
            return value(slot, self)
        return self.fill(slot) if isinstance(slot, Template) else str(slot)

    def _predicate(self, subject: Subject, verb: str) -> str:
        about = subject.referent
        unsaid = subject.mood in (Mood.IMPERATIVE, Mood.INFINITIVE) or (subject.main and self.continuing is about)
        if subject.main:
            self.continuing = None
        self.in_clause = []
        noun = None if unsaid else self.mention(about)
        self.in_clause.append(about)
        plural = self.plural_verb if noun is None else noun.plural
        self.topic = about
        if subject.main:
            self.last_subject, self.plural_verb = None if subject.mood is Mood.IMPERATIVE else about, plural
        text = self.grammar.predicate(noun, verb, subject.mood, plural=plural)
        if subject.main:
            self.opening = text
            self.subjects.append(text)
        return text

    def mention(self, about: Referent, *, as_pronoun: bool = True) -> Noun:
        if about.fixed:
            return about.introduce()
        if about is self.reader:  # "They" would seem to be whoever else was named in between.
            as_pronoun &= self.mentioned[-1:] == [about]
        if about.named and about not in self.mentioned:  # Across a full stop, it must be the last to have been named.
            as_pronoun &= [other for other in self.earlier if not other.head.is_player][-1:] == [
                about
            ] or about.head.is_player
        rivals = {
            other
            for other in self.earlier + self.mentioned
            if other.head.is_player == about.head.is_player
            and (other.plural == about.plural or not self.grammar.pronouns_have_number)
        }
        latest = [other for other in self.mentioned if other.head.is_player == about.head.is_player][-1:]
        is_topic = self.topic is about and latest == [about]
        self.mentioned.append(about)
        is_near = about in self.in_clause
        self.in_clause.append(about)
        if as_pronoun and (rivals == {about} or is_topic):
            return self.pronoun(about, near=is_near)
        if about.named or not about.introduced:
            about.introduced = True
            return about.introduce()
        host = self.bound.get(HOST)
        alike = [other for other in self.bound.values() if other.introduced and (other is host or not other.named)]
        alike = [other for other in alike if other is not about]
        if about.label is not None and (about.has_rival or any(about.head.overlaps(other.head) for other in alike)):
            return about.label()
        return self.noun(about.head.description(), THOSE if about.plural else THAT)

    def mention_in_passing(self) -> None:
        """After "if you control a Pet", an "it" or a "they" would seem to mean the Pet."""
        self.mentioned += [Referent(lambda: Noun(""), Head(), plural) for plural in (False, True)]

    def pronoun(self, about: Referent, *, near: bool = True) -> Noun:
        """Unless its player is `near`, in the same clause, 其 would seem to mean the clause's subject."""
        if about.head.is_player and not about.plural:
            their = Template("a player", "their") if near else Template("a player, in another's clause", "their")
            return Noun(self.phrase("a player", "them"), True, self.phrase("a player", "they"), self.fill(their))
        if about.plural:
            them = self.phrase("players", "them") if about.head.is_player else self.phrase("cards", "them")
            they = self.phrase("players", "they") if about.head.is_player else self.phrase("cards", "they")
            return Noun(them, True, they, self.phrase("several", "their"))
        return Noun(self.phrase("a card", "it"), possessive=self.phrase("a card", "its"))

    def noun(self, description: Description, determiner: Determiner) -> Noun:
        return self.grammar.noun_phrase(description, determiner)

    def owned(self, owner: Referent, thing: str) -> Noun:
        noun = self.mention(owner)
        if noun.long:
            return Noun(self.phrase("possession", "the {thing} of {owner}", thing=thing, owner=noun), long=True)
        text = self.phrase("possession", "{owner:'s} {thing}", thing=thing, owner=noun)
        return Noun(text, long=not noun.possessive)

    def dating(self) -> Callable[[str], str]:
        """Takes the waiting "this turn", if there is one, to put after some words that are yet to be written."""
        date, self.date = self.date, None
        return lambda words: words if date is None else self.fill(date, clause=words)

    def letter_for(self, amount: Amount) -> str:
        """The clause that uses the letter must be written within `defining`."""
        if isinstance(amount, Variable):
            return "X"
        if isinstance(amount, Lettered):
            return self.letter_for(amount.amount)
        if (known := next((letter for letter, defined in self.defined if alike(defined, amount)), None)) is not None:
            return known
        letter = self.letters.pop(0) if len(self.letters) > 1 else self.letters[0]
        self.defined.append((letter, amount))
        self.undefined.append((letter, self.as_of_now(amount)))
        return letter

    def as_of_now(self, amount: Amount) -> Callable[[], str]:
        """For an amount that is said later, when "that card" and the like may mean others."""
        then = dict(self.bound)

        def say() -> str:
            now, self.bound = self.bound, self.bound | then
            text = value(amount, self)
            self.bound = now
            return text

        return say

    def defining(self, clause: Callable[[], str]) -> str:
        outer, self.undefined = self.undefined, []
        outer_endings, self.endings = self.endings, []
        text = clause()
        while self.endings:
            text = self.endings.pop(0)(text)
        self.endings = outer_endings
        meanings = []
        while self.undefined:
            letter, amount = self.undefined.pop(0)
            meanings.append(self.phrase("amount", "{x} is {value}", x=letter, value=amount))
        if meanings:
            explained = self.grammar.series(meanings, Template("letters", "{first} and {last}"), clauses=True)
            inner = Template("amount, within a clause", "{clause}, where {meanings}")
            template = inner if self.after_modal else Template("amount", "{clause}, where {meanings}")
            text = self.fill(template, clause=text, meanings=explained)
        self.undefined = outer
        return text

    def term(self, word: str) -> str:
        return self.grammar.translator.term(word)

    def keyword(self, name: str, text: str = "") -> str:
        return spans.marked(text or self.term(name), spans.KEYWORD, name)

    def icon(self, name: str) -> str:
        """By its damage type or class. A page draws it, and a terminal shows the words."""
        is_attack = name in terms.DAMAGE_NAMES.values()
        template = Template("icon beside an ATK", "[{name}]") if is_attack else Template("icon", "[{name}]")
        return spans.marked(self.fill(template, name=self.term(name)), spans.ICON, name)

    def card_name(self, card: Definition | str) -> str:
        name = self.grammar.translator.card_name(card)
        return spans.marked(name, spans.CARD, "" if isinstance(card, str) else card.key)

    def sentences(self, *parts: Callable[[], str]) -> str:
        written: list[str] = []
        for part in parts:
            if written and written[-1]:
                self.earlier, self.mentioned = self.mentioned, []
                self.last_subject = self.continuing = None
            written.append(part())
        return self.grammar.sentences(written)

    def afresh(self) -> None:
        """No pronoun may reach back past here."""
        self.earlier, self.mentioned = [], []
        self.topic = self.last_subject = self.continuing = None

    def conjoined(self, parts: Sequence[Callable[[], str]], last: Template) -> str:
        """Clauses of one sentence. Those with the same subject as the one before leave it out."""
        written: list[str] = []
        for part in parts:
            if written:
                self.continuing = self.last_subject
            self.last_subject = None
            written.append(part())
        self.continuing = None
        return self.grammar.series([clause for clause in written if clause], last, clauses=True)

    @contextmanager
    def binding(self, name: str, about: Referent | None) -> Iterator[None]:
        before = self.bound.pop(name, None)
        if about is not None:
            self.bound[name] = about
        yield
        self.bound.pop(name, None)
        if before is not None:
            self.bound[name] = before

    @contextmanager
    def following_a_modal(self) -> Iterator[None]:
        before, self.after_modal = self.after_modal, True
        yield
        self.after_modal = before

    @contextmanager
    def naming_you(self, wanted: bool) -> Iterator[None]:
        """Says "you draw a card" in place of "draw a card"."""
        before, self.gives_orders = self.gives_orders, self.gives_orders and not wanted
        yield
        self.gives_orders = before

    @contextmanager
    def putting_off(self, wanted: bool) -> Iterator[None]:
        before, self.in_a_later_turn = self.in_a_later_turn, self.in_a_later_turn or wanted
        yield
        self.in_a_later_turn = before

    @contextmanager
    def as_one_sentence(self) -> Iterator[None]:
        before, self.joined = self.joined, True
        yield
        self.joined = before


def _stays_with_the_boss(card: Definition) -> bool:
    """A raider can take control of an ordinary ally."""
    return is_raid_card(card) and not (card.kinds & terms.ALLY and card.back is None and "/" not in card.key)


def alike(one: object, other: object) -> bool:
    """Whether two trees say the same. Nodes themselves compare by identity."""
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    if type(one) is type(other) and is_dataclass(one):
        return all(alike(getattr(one, part.name), getattr(other, part.name)) for part in fields(one))
    return one == other


def no_text(node: object) -> NoText:
    return NoText(f"wowtcg.text.rules has no handler for {type(node).__name__}")


@singledispatch
def referent(node: Node, reading: Reading, determiner: Determiner) -> Referent:
    """What a selector speaks of. The determiner is for a description, which has none of its own."""
    raise no_text(node)


@singledispatch
def quality(node: Node, reading: Reading, negated: bool, plural: bool) -> Quality:
    """A trait of one card or, if `plural`, of several."""
    raise no_text(node)


@singledispatch
def together(node: Node, reading: Reading) -> Quality | None:
    """What the cards of one choice must be as a whole."""
    raise no_text(node)


@singledispatch
def value(node: Node, reading: Reading) -> str:
    """An amount as a noun phrase: "the number of your allies"."""
    raise no_text(node)


@singledispatch
def condition(node: Node, reading: Reading, negated: bool) -> str:
    raise no_text(node)


@singledispatch
def effect_clause(node: Node, reading: Reading, who: Subject) -> str:
    """An effect, as done by its "you"."""
    raise no_text(node)


@singledispatch
def modifier(node: Node, reading: Reading, bearer: Bearer) -> str:
    raise no_text(node)


@singledispatch
def power(node: Node, reading: Reading) -> str:
    """A line of a card, with its capital and its stop."""
    raise no_text(node)
