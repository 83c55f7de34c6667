"""The noun at the heart of a phrase, which is all that is left of it in "that ally"."""

from __future__ import annotations

from typing import Final, NamedTuple

from wowtcg.engine import terms
from wowtcg.text.grammar.parts import Description

ORDER: Final = (
    (terms.HERO, "Hero"),
    (terms.ABILITY, "Ability"),
    (terms.ALLY, "Ally"),
    (terms.LIKE_ALLY, "Totem"),
    (terms.EQUIPMENT, "Equipment"),
    *((kind, terms.KIND_NAMES[kind]) for kind in (terms.ARMOR, terms.WEAPON, terms.ITEM, terms.QUEST, terms.LOCATION)),
    *((kind, terms.KIND_NAMES[kind]) for kind in (terms.RESOURCE, terms.EVENT, terms.MARK, terms.PLACE)),
    (terms.PLAYER, "Player"),
    (terms.EFFECT, "Effect"),
)


def kind_words(kinds: int, *, totems: bool = False) -> list[str]:
    """A target ally may always be a Totem, so only a description that is no target's names `totems` beside allies."""
    if kinds & terms.ANY_CARD == terms.ANY_CARD or not kinds:
        return ["Card", "Effect"] if kinds & terms.EFFECT else ["Card"]
    if kinds & terms.ALLY and not totems:
        kinds &= ~terms.LIKE_ALLY
    words = []
    for kind, word in ORDER:
        if kinds & kind == kind:
            words.append(word)
            kinds &= ~kind
    return words


class Head(NamedTuple):
    kinds: int = 0
    in_pile: bool = False
    noun: str = ""  # a tag or the like, where that says more than the card type

    @property
    def is_player(self) -> bool:
        return self.kinds == terms.PLAYER

    def word(self) -> str:
        words = kind_words(self.kinds)
        if self.kinds & terms.EFFECT:
            return "Effect" if self.kinds == terms.EFFECT else "Link"
        if self.in_pile:
            return "Card"
        if self.noun:
            return self.noun
        if len(words) == 1:
            return words[0]
        if not self.kinds & ~terms.CHARACTER:
            return "Character"
        return "Card" if self.kinds & ~terms.EQUIPMENT else "Equipment"

    def description(self) -> Description:
        return Description([self.word()])

    def overlaps(self, other: Head) -> bool:
        """Whether "that ..." for this one could be taken for the other."""
        if self.is_player or other.is_player:
            return self.is_player and other.is_player
        return self.word() in ("Card", other.word()) or (self.kinds & other.kinds != 0 and not other.in_pile)
