"""What the grammars share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from string import Formatter
from typing import Final

from wowtcg.text.grammar.parts import AND_OR, OR, Description, Determiner, Mood, Noun, Template
from wowtcg.text.translating import Translator

NUMBER_WORDS: Final = "zero one two three four five six seven eight nine ten".split()


@cache
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _filled(template: str, slot: Callable[[str, str], str]) -> str:
    """What follows a slot's colon may have slots of its own."""
    return "".join(
        text + (slot(name, _filled(spec, slot) if spec else "") if name else "")
        for text, name, spec, _ in _pieces(template)
    )


class Grammar:
    noun_separator: str
    clause_separator: str
    space: str
    stop: str
    pronouns_have_number: bool
    describes_first: bool  # A place comes before its nouns, and a "for each" before its clause.

    def __init__(self, translator: Translator) -> None:
        self.translator: Final = translator

    def fill(self, template: Template, slot: Callable[[str, str], str]) -> str:
        """Slots are asked for in this language's order, so that a pronoun never comes before what it stands for."""
        return _filled(self.translator.template(*template), slot)

    def words(self, template: Template, **slots: object) -> str:
        return self.fill(template, lambda name, _: str(slots[name]))

    def phrase(self, context: str, english: str, /, **slots: object) -> str:
        return self.words(Template(context, english), **slots)

    def series(self, items: Sequence[str], last: Template, *, clauses: bool = False) -> str:
        if len(items) < 2:
            return "".join(items)
        separator = self.clause_separator if clauses else self.noun_separator
        return self.words(last, first=self._all_but_last(items[:-1], separator, last), last=items[-1])

    def _all_but_last(self, items: Sequence[str], separator: str, last: Template) -> str:
        return separator.join(items)

    def counted(self, template: Template, number: int | str) -> Determiner:
        """A determiner with a number in it, which may be a letter."""
        single = number == 1
        word = self.number_word(number) if isinstance(number, int) else number
        return Determiner(template, not single, True, OR if single else AND_OR, word)

    def number_word(self, number: int) -> str:
        if 0 <= number < len(NUMBER_WORDS):
            return self.translator.term(NUMBER_WORDS[number])
        return str(number)

    def noun_phrase(self, description: Description, determiner: Determiner) -> Noun:
        raise NotImplementedError

    def inflect(self, noun: Noun, spec: str) -> str:
        raise NotImplementedError

    def predicate(self, subject: Noun | None, verb: str, mood: Mood, *, plural: bool) -> str:
        """A subject, unless it goes without saying, and the verb if the language's templates leave that to us."""
        raise NotImplementedError

    def with_adverb(self, clause: str, subject: str | None, adverb: str) -> str:
        """For `{clause:adverb}`. The subject is the clause's first, if it has one, and is empty in an order."""
        raise NotImplementedError

    def relative(self, clause: str, pronoun: Noun) -> str:
        """A relative clause, from one with gaps for its noun."""
        raise NotImplementedError

    def uncapitalised(self, text: str) -> str:
        return text[:1].lower() + text[1:]

    def capitalised(self, text: str) -> str:
        raise NotImplementedError

    def sentence(self, text: str) -> str:
        return self.capitalised(self.closed(text))

    def sentences(self, parts: Sequence[str]) -> str:
        """Like any clause, the whole has no capital yet, and no final stop."""
        parts = [part for part in parts if part]
        closed = [self.closed(part) for part in parts[:-1]] + parts[-1:]
        return self.space.join(closed[:1] + [self.capitalised(part) for part in closed[1:]])

    def closed(self, text: str) -> str:
        """A quoted power brings its own stop."""
        return text if text.rstrip('"”」').endswith(self.stop) else text + self.stop
