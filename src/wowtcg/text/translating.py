"""Messages and card names in one language."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Final, cast

from wowtcg.engine.tree.nodes import Node
from wowtcg.message import Message
from wowtcg.text.catalogues import (
    ALSO,
    CHINESE,
    NAMES,
    PACKAGE_DOMAINS,
    PAGE_DOMAINS,
    RAIDS,
    TERMS,
    Catalogues,
    Translations,
    domains_in,
    family_of,
    names_domain,
)
from wowtcg.text.po_files import entry_key

if TYPE_CHECKING:
    from wowtcg.engine.model.definition import Definition


def bare(tag: str) -> str:
    """Without its limit: "Pet" for "Pet (1)"."""
    return tag.partition(" (")[0]


def is_named_for_its_tags(card: Definition) -> bool:
    """CR 404.2."""
    return card.token and card.name == " ".join(map(bare, card.type_line))


class Term(str):
    """For a slot of a message: a word of the game, such as a class, a faction or a talent."""


class Translator(Translations):
    def __init__(self, code: str) -> None:
        self.code: Final = code
        self._is_chinese: Final = family_of(code) == CHINESE
        self.catalogues: Final = Catalogues(code)
        self._raids: Final = domains_in(code, RAIDS)

    def find(self, key: str) -> str | None:
        return self._first((*PACKAGE_DOMAINS, *self._raids), key)

    def template(self, context: str, english: str) -> str:
        """A template of card text, which is the `text` package's own or else a raid's."""
        return self._first(("text", *self._raids), entry_key(context, english)) or english

    def say(self, message: Message) -> str:
        """What a slot holds is never read as a template, so a user's text stays as it was typed."""
        slots = {name: self._slot(value) for name, value in message.slots.items()}
        return self.gettext(message.template).format_map(slots)

    def listed(self, items: Iterable[str]) -> str:
        return ("、" if self._is_chinese else ", ").join(items)

    def card_name(self, card: Definition | str) -> str:
        """A card that has no name in this language keeps its English one."""
        if isinstance(card, str):
            return self._all_names.get(card, card)
        if is_named_for_its_tags(card) and not self.catalogues[names_domain(card.key)].find(card.name):
            return ("" if self._is_chinese else " ").join(self.term(bare(tag)) for tag in card.type_line)
        if card.key.startswith("token:"):  # Its name is with those of the sets that make it.
            return self.card_name(card.name)
        return self.catalogues[names_domain(card.key)].gettext(card.name)

    def other_names(self, card: Definition) -> list[str]:
        """What else a searcher may call it: a rulebook's nickname, or one script's name in the other's characters."""
        return (self.catalogues[names_domain(card.key)].find(entry_key(ALSO, card.name)) or "").split()

    def term(self, word: str) -> str:
        """A tag, race, class, talent, card type, keyword, damage type, counter, step or zone, by its engine name."""
        tag, _, limit = word.partition(" (")
        translated = self.catalogues[TERMS].find(tag) or tag.replace("_", " ")
        if not limit:
            return translated
        return f"{translated}（{limit[:-1]}）" if self._is_chinese else f"{translated} ({limit}"

    def browser_messages(self) -> dict[str, str]:
        """The pages' catalogues as one, ready for JSON: see docs/languages.md for its keys."""
        return {key: text for domain in PAGE_DOMAINS for key, text in self.catalogues[domain].entries.items()}

    @cached_property
    def _all_names(self) -> dict[str, str]:
        catalogues = [self.catalogues[domain] for domain in domains_in(self.code, NAMES)]
        return {english: name for catalogue in catalogues for english, name in catalogue.entries.items()}

    def _first(self, domains: tuple[str, ...], key: str) -> str | None:
        return next(filter(None, (self.catalogues[domain].find(key) for domain in domains)), None)

    def _slot(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, Term):
            return self.term(value)
        if isinstance(value, Node):  # a card, known by its base class since that is so much quicker to import
            return self.card_name(cast("Definition", value))
        if isinstance(value, (list, tuple)):
            return self.listed(str(self._slot(item)) for item in value)
        return value
