"""Chinese, in either script: measure words, and all that describes a noun before it with 的."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final

from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.parts import (
    COUNTED,
    EVERY,
    GAP,
    IN_GENERAL,
    NO,
    ONE_KIND,
    PER,
    SOME,
    SUBJECT_GAP,
    UP_TO,
    YOUR,
    A,
    Description,
    Determiner,
    Form,
    Mood,
    Noun,
    Quality,
    Template,
)
from wowtcg.text.spans import plain

FOR_CARDS: Final = Template("measure word", "for cards")
FOR_EQUIPMENT: Final = Template("measure word", "for equipment")
FOR_PEOPLE: Final = Template("measure word", "for people")
FOR_THE_REST: Final = Template("measure word", "for anything else")
MEASURE_WORDS: Final = {
    "Card": FOR_CARDS,
    **dict.fromkeys(("Weapon", "Armor", "Item", "Equipment"), FOR_EQUIPMENT),
    **dict.fromkeys(("Axe", "Dagger", "Sword", "Warglaive"), Template("measure word", "for blades")),
    "Shield": Template("measure word", "for shields"),
    "Wand": Template("measure word", "for wands"),
    **dict.fromkeys(("Player", "Opponent", "Raider"), FOR_PEOPLE),
}
MOODS: Final = {
    Mood.PAST: Template("mood", "{subject} did"),
    Mood.PAST_NOT: Template("mood", "{subject} did not"),
    Mood.PRESENT_NOT: Template("mood", "{subject} does not"),
    Mood.CAUSED: Template("mood", "have {subject}"),
}
# Within a longer possessive these lose their 的, as in 该牌操控者的英雄 and 所结附英雄的操控者.
INNER_DE: Final = re.compile("的(?=(?:操控者|[拥擁]有者|[来來]源)$)|(?:(?<=^所[结結]附)|(?<=^所附著))的")
DONE_THIS_WAY: Final = re.compile(
    "以此法(?!翻面)被?.."
)  # Its verb can take the noun as its object: 每以此法弃掉一张牌.
# A clause this long that has a 的 of its own would keep the reader waiting for its noun, and so follows it.
LONG_CLAUSE: Final = 14
BEFORE_MUST: Final = re.compile("[^的与與]{2,5}?(?=不?[大小等低高][于於])|")
SO_MUCH: Final = ("任意", "等量", "至多等量")  # These determiners end in 的.
SECOND_THIS_TURN: Final = re.compile("^(本回合[^、]+)、本回合")
THEN: Final = "便"
# A time goes straight before the word that marks the past: 你本回合曾打出.
BEFORE_THE_PAST: Final = re.compile("^(?![没沒]有)([^，]*?)(?=未?曾)")
# Where a number changes, 便 stands before the change and not after the subject: 你打出此牌时便少支付(1).
BEFORE_A_CHANGE: Final = re.compile("^([^“「，]*?(?:(?=[少多]支付|[减減]少|增加)|中(?=不能)|手牌上限))")
# After the first subject of such a clause, an adverb would not reach the rest.
SEVERAL_SUBJECTS: Final = re.compile("便|且防止|；")


class Chinese(Grammar):
    noun_separator = "、"
    clause_separator = "，"
    space = ""
    stop = "。"
    pronouns_have_number = False  # 其 has none
    describes_first = True

    def noun_phrase(self, description: Description, determiner: Determiner) -> Noun:
        if description.just_shown and not description.place and determiner not in (PER, COUNTED, SOME, NO):
            others = [quality for quality in description.qualities if quality is not description.just_shown]
            description = replace(description, qualities=others, place=self.phrase("place", "among them"))
        clauses = [self._attribute(quality) for quality in description.qualities if quality.form is not Form.LABEL]
        if determiner == PER and len(clauses) == 1 and not description.place and DONE_THIS_WAY.fullmatch(clauses[0]):
            labels = [quality for quality in description.qualities if quality.form is Form.LABEL]
            one = self.noun_phrase(replace(description, qualities=labels, just_shown=None), A)
            return Noun(f"每{clauses[0].replace('被', '')}{one.text}")
        demands = [clause for clause in clauses if self._follows_its_noun(clause, description, determiner)]
        asides = [*map(self._demand, demands), *description.asides]
        clauses = [clause for clause in clauses if clause not in demands]
        (asides if description.targeted else clauses).extend(
            [self.phrase("quality", "chosen at random")] * description.random
        )
        text = SECOND_THIS_TURN.sub(r"\1且", "、".join(clauses)) + "的" if clauses else ""
        if determiner == YOUR and clauses:  # 你的正在攻击的盟军 would stumble
            determiner, text = IN_GENERAL, self.phrase("determiner, before a clause", "your {noun}", noun=text)
        if description.other and determiner != A:
            text += self.phrase("quality", "other")
        if description.targeted:
            text += self._target
        text += "".join(quality.text for quality in description.qualities if quality.form is Form.LABEL)
        # One at a time, it is 一个技能或装备.
        text += self._head(description, ONE_KIND if determiner == PER else determiner)
        has_own_de = "的" in text
        text += f"（{'，'.join(asides)}）" * bool(asides)
        if determiner == A and description.targeted and not description.other:
            determiner = ONE_KIND
        if determiner.counts:
            text = self._measure_word(description) + text
        if determiner == PER:
            return Noun(self._for_each(description, text))
        if determiner.template == EVERY:
            return Noun(self._for_every(description, determiner.number, text))
        if determiner.template is not None:
            text = self.words(determiner.template, noun=text, number=determiner.number)
        has_own_de |= text.startswith(SO_MUCH)
        needs_de = bool(description.place) and not (has_own_de and description.place.endswith(("中", "上")))
        place = description.place + "的" * needs_de
        return Noun(place + "另" * (description.other and determiner == A) + text, determiner.plural)

    @property
    def _target(self) -> str:
        return self.phrase("quality", "target")

    def _follows_its_noun(self, clause: str, description: Description, determiner: Determiner) -> bool:
        if description.targeted and clause.endswith(self._target):
            return True  # 以它为目标的目标技能 would stumble.
        is_a_choice = determiner == A or determiner.template == UP_TO
        return is_a_choice and "的" in clause and len(plain(clause)) >= LONG_CLAUSE and clause[0] not in "被其"

    def _demand(self, clause: str) -> str:
        """As in 费用须不大于…."""
        start = BEFORE_MUST.findall(clause)[0]
        return self.phrase("aside", "{start} must be {rest}", start=start, rest=clause.removeprefix(start))

    def _for_each(self, description: Description, noun: str) -> str:
        """As in 你手牌中每有一张牌 and 你每操控一个盟军."""
        if description.controller:
            template = Template("determiner, after 'for each'", "{noun} {who} control")
            return self.words(template, who=description.controller, noun=noun)
        return description.place + self.phrase("determiner, after 'for each'", "{noun}", noun=noun)

    def _for_every(self, description: Description, number: str, noun: str) -> str:
        if description.controller:
            template = Template("determiner, after 'for every'", "{number} {noun} {who} control")
            return self.words(template, who=description.controller, number=number, noun=noun)
        return description.place + self.words(EVERY, number=number, noun=noun)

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
            return noun.possessive or INNER_DE.sub("", noun.text) + "的"
        return noun.possessive.removesuffix("的") or INNER_DE.sub("", noun.text) if spec == "bound" else noun.text

    def with_adverb(self, clause: str, subject: str | None, adverb: str) -> str:
        adverb = re.sub("(?<=[在或])正在", "", adverb)
        if adverb.endswith("有") or clause.startswith(("没有任何", "沒有任何")):  # 本回合有盟军被消灭 needs no 曾.
            return adverb + clause.replace("曾", "", 1)
        if adverb == THEN and (THEN in clause or clause.removeprefix(subject or "").startswith("若")):
            return clause
        if adverb == THEN and BEFORE_A_CHANGE.match(clause):
            return BEFORE_A_CHANGE.sub(rf"\1{THEN}", clause)
        if adverb != THEN and subject is None and BEFORE_THE_PAST.match(clause):
            return BEFORE_THE_PAST.sub(rf"\1{adverb}", clause)
        if adverb != THEN and SEVERAL_SUBJECTS.search(clause):
            return f"{adverb}，{clause}"
        if subject and clause.startswith(subject) and not subject.endswith(("的", "其")):
            return subject + adverb + clause.removeprefix(subject)
        if adverb == THEN:
            return THEN + clause if subject == "" or (subject is None and "，" not in clause) else clause
        return (
            adverb + clause if subject == "" or "曾" in clause or clause.startswith("下一次") else f"{adverb}，{clause}"
        )

    def predicate(self, subject: Noun | None, verb: str, mood: Mood, *, plural: bool) -> str:
        if subject is not None and verb == "'s":
            return self.inflect(subject, verb)
        text = "" if subject is None else subject.subject or subject.text
        return self.words(MOODS[mood], subject=text) if mood in MOODS else text

    def relative(self, clause: str, pronoun: Noun) -> str:
        return clause.replace(SUBJECT_GAP, "").replace(f"{GAP}的", "其").replace(GAP, "其")

    def capitalised(self, text: str) -> str:
        return text
