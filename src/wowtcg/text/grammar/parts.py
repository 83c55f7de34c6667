"""The parts of a sentence, in a form that suits both languages."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final, NamedTuple

from wowtcg.engine.terms import UNBOUNDED


class Template(NamedTuple):
    """A clause with named slots. `{who:draw}` is a subject with its verb, and `{who:'s}` a possessive."""

    context: str
    english: str


@dataclass(frozen=True)
class Noun:
    text: str
    plural: bool = False  # as its verb agrees, and so also "you" and a singular "they"
    subject: str = ""  # where that differs, as "they" does from "them"
    possessive: str = ""  # a pronoun's
    long: bool = False  # too long to take "'s"


class Figure(NamedTuple):
    """An amount as it stands within a clause."""

    text: str
    number: int | None = None
    echo: bool = False  # "that much", or "that many"
    awaited: bool = False  # Its "equal to ..." ends the clause.

    @property
    def is_all(self) -> bool:
        return self.number == UNBOUNDED

    @property
    def signed(self) -> str:
        return self.text if self.text.startswith("-") else f"+{self.text}"


# Where a relative clause would name its noun: as its subject, and elsewhere.
SUBJECT_GAP: Final = "\1"
GAP: Final = "\0"


class Mood(Enum):
    PRESENT = auto()
    PAST = auto()
    PRESENT_NOT = auto()
    PAST_NOT = auto()
    IMPERATIVE = auto()
    INFINITIVE = auto()  # after "may"
    CAUSED = auto()  # "have it deal"


class Form(Enum):
    LABEL = auto()  # "Dwarf", "opposing": next to the noun, with no 的
    ADJECTIVE = auto()  # "exhausted"
    BEING = auto()  # "attached to your hero": after the noun, or after "is"
    HAVING = auto()  # "cost 3": after "with" or "has"
    LACKING = auto()  # the same, after "without" or "doesn't have"
    DONE = auto()  # "went first": after "that", or straight after a subject
    CLAUSE = auto()  # "that dealt damage this turn"


class Quality(NamedTuple):
    form: Form
    text: str


@dataclass
class Description:
    """A noun phrase but for its determiner. `heads` are English terms, such as "Ally" or "Pet"."""

    heads: list[str]
    alternatives: list[Description] = field(default_factory=list)  # in place of heads
    as_card: bool = False  # "ally card"
    qualities: list[Quality] = field(default_factory=list)
    place: str = ""
    controller: str = ""  # where `place` says no more than who controls it
    asides: list[str] = field(default_factory=list)  # "other than that ally", which even Chinese puts after the noun
    just_shown: Quality | None = None  # its "revealed this way", if those cards have only just been named
    targeted: bool = False
    other: bool = False
    random: bool = False


AND: Final = Template("nouns", "{first} and {last}")
OR: Final = Template("nouns", "{first} or {last}")
AND_OR: Final = Template("nouns", "{first} and/or {last}")


class Determiner(NamedTuple):
    template: Template | None
    plural: bool
    counts: bool  # it takes a measure word
    conjunction: Template
    number: str = ""


A: Final = Determiner(Template("determiner", "a {noun}"), False, True, OR)
SOME: Final = Determiner(Template("determiner, where one or more will do", "a {noun}"), False, False, OR)
EACH: Final = Determiner(Template("determiner", "each {noun}"), False, True, AND)
ALL: Final = Determiner(Template("determiner", "all {noun}"), True, False, AND)
NO: Final = Determiner(Template("determiner", "no {noun}"), False, False, OR)
THE: Final = Determiner(Template("determiner", "the {noun}"), False, False, OR)
THE_SEVERAL: Final = THE._replace(plural=True, conjunction=AND)
THAT: Final = Determiner(Template("determiner", "that {noun}"), False, False, OR)
THOSE: Final = Determiner(Template("determiner", "those {noun}"), True, False, AND)
THIS: Final = Determiner(Template("determiner", "this {noun}"), False, False, OR)
YOUR: Final = Determiner(Template("determiner", "your {noun}"), True, False, AND)
NEXT: Final = Determiner(Template("determiner", "the next {noun}"), False, True, OR)
YOUR_NEXT: Final = Determiner(Template("determiner", "your next {noun}"), False, True, OR)
PER: Final = Determiner(Template("determiner, after 'for each'", "{noun}"), False, True, AND)
ONE_KIND: Final = Determiner(None, False, False, OR)
IN_GENERAL: Final = Determiner(None, True, False, AND)
ANY_OF: Final = Determiner(None, True, False, OR)
COUNTED: Final = Determiner(Template("determiner, after 'the number of'", "{noun}"), True, False, AND)
ANY_NUMBER: Final = Determiner(Template("determiner", "any number of {noun}"), True, False, AND_OR)
AS_MANY: Final = Determiner(Template("determiner", "that many {noun}"), True, False, AND_OR)
A_NUMBER_OF: Final = Determiner(Template("determiner", "a number of {noun}"), True, False, AND_OR)
UP_TO_AS_MANY: Final = Determiner(Template("determiner", "up to that many {noun}"), True, False, AND_OR)

SO_MANY: Final = Template("determiner", "{number} {noun}")
EVERY: Final = Template("determiner, after 'for every'", "{number} {noun}")
UP_TO: Final = Template("determiner", "up to {number} {noun}")
