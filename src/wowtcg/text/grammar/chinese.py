"""Chinese, in either script: measure words, and all that describes a noun before it with 的."""

from __future__ import annotations

from typing import Final

from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.parts import (
    GAP,
    ONE_KIND,
    PER,
    SUBJECT_GAP,
    A,
    Description,
    Determiner,
    Form,
    Mood,
    Noun,
    Quality,
    Template,
)

FOR_CARDS: Final = Template("measure word", "for cards")
FOR_EQUIPMENT: Final = Template("measure word", "for equipment")
FOR_PEOPLE: Final = Template("measure word", "for people")
FOR_THE_REST: Final = Template("measure word", "for anything else")
MEASURE_WORDS: Final = {
    "Card": FOR_CARDS,
    **dict.fromkeys(("Weapon", "Armor", "Item", "Equipment"), FOR_EQUIPMENT),
    **dict.fromkeys(("Player", "Opponent", "Raider"), FOR_PEOPLE),
}
MOODS: Final = {
    Mood.PAST: Template("mood", "{subject} did"),
    Mood.PAST_NOT: Template("mood", "{subject} did not"),
    Mood.PRESENT_NOT: Template("mood", "{subject} does not"),
    Mood.CAUSED: Template("mood", "have {subject}"),
}


class Chinese(Grammar):
    noun_separator = "、"
    clause_separator = "，"
    space = ""
    stop = "。"

    def noun_phrase(self, description: Description, determiner: Determiner) -> Noun:
        place = description.place and f"{description.place}的"
        # The place comes before the number, as in 你坟场中的一张牌, but after 每有.
        before, place = ("", place) if determiner == PER else (place, "")
        clauses = [self._attribute(quality) for quality in description.qualities if quality.form is not Form.LABEL]
        clauses += [self.phrase("quality", "chosen at random")] * description.random
        text = place + ("且".join(clauses) + "的" if clauses else "")
        if description.other and determiner != A:
            text += self.phrase("quality", "other")
        if description.targeted:
            text += self.phrase("quality", "target")
        text += "".join(quality.text for quality in description.qualities if quality.form is Form.LABEL)
        text += self._head(description, determiner)
        if determiner == A and description.targeted and not description.other:
            determiner = ONE_KIND
        if determiner.counts:
            text = self._measure_word(description) + text
        if determiner.template is not None:
            text = self.words(determiner.template, noun=text, number=determiner.number)
        return Noun(before + "另" * (description.other and determiner == A) + text, determiner.plural)

    def _attribute(self, quality: Quality) -> str:
        return "不" * (quality.form is Form.LACKING) + quality.text

    def _head(self, description: Description, determiner: Determiner) -> str:
        if description.alternatives:
            bare = ONE_KIND._replace(conjunction=determiner.conjunction)
            choices = [self.noun_phrase(choice, bare).text for choice in description.alternatives]
            return self.series(choices, determiner.conjunction)
        heads = self.series([self.translator.term(head) for head in description.heads], determiner.conjunction)
        return heads + "牌" * (description.as_card and description.heads != ["Card"])

    def _measure_word(self, description: Description) -> str:
        words = {MEASURE_WORDS.get(head, FOR_THE_REST) for head in description.heads}
        return self.words(FOR_CARDS if description.as_card else words.pop() if len(words) == 1 else FOR_THE_REST)

    def inflect(self, noun: Noun, spec: str) -> str:
        """`{who:'s}` ends in 的, and `{who:bound}` does not, as in 你坟场中. For either, a pronoun is 其."""
        if spec == "'s":
            return noun.possessive or f"{noun.text}的"
        return noun.possessive.removesuffix("的") or noun.text if spec == "bound" else noun.text

    def predicate(self, subject: Noun | None, verb: str, mood: Mood, *, plural: bool) -> str:
        text = "" if subject is None else subject.subject or subject.text
        return self.words(MOODS[mood], subject=text) if mood in MOODS else text

    def relative(self, clause: str, pronoun: Noun) -> str:
        return clause.replace(SUBJECT_GAP, "").replace(f"{GAP}的", "其").replace(GAP, "其")

    def capitalised(self, text: str) -> str:
        return text
