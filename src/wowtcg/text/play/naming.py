"""Cards and players by name. It reads only glimpses, which hold no more than their viewer knows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from wowtcg.engine.terms import PLAY, ZONE_NAMES
from wowtcg.engine.views import Json
from wowtcg.powers.traits import WORD_JOINER
from wowtcg.text import spans
from wowtcg.text.finding import find_definition
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.base import Grammar


@dataclass(frozen=True)
class Naming:
    grammar: Grammar
    seat_names: Sequence[str]

    def player(self, seat: int) -> str:
        return spans.marked(self.seat_names[seat], spans.PLAYER, str(seat))

    def name(self, seen: Json | None) -> str:
        if seen is None:
            return self.grammar.phrase("naming", "the game")
        if "player" in seen:
            return self.player(seen["player"])
        if seen["card"] is not None:
            card = find_definition(seen["card"])
            if seen.get("face_down") and card.back is not None and card.back.name != card.name:
                card = card.back
            return spans.marked(self.grammar.translator.card_name(card), spans.CARD, card.key)
        if seen["zone"] == ZONE_NAMES[PLAY]:
            return self.grammar.phrase("naming", "a face-down resource")
        return self.grammar.phrase("naming", "a card")

    def word(self, word: str) -> str:
        """What a player has named: a card, or else one or more terms."""
        translator = self.grammar.translator
        if (name := translator.card_name(word)) != word:
            return name
        several = [word] if word.startswith(WORD_JOINER) else word.split(WORD_JOINER)
        return self.grammar.series([translator.term(part) for part in several], parts.AND)
