"""English: articles, plurals and verbs that agree."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from wowtcg.engine.terms import KIND_NAMES
from wowtcg.text.grammar.base import Grammar
from wowtcg.text.grammar.parts import (
    GAP,
    ONE_KIND,
    SOME,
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
from wowtcg.text.spans import plain

COMMON_NOUNS: Final = {
    *KIND_NAMES.values(),
    "Card",
    "Character",
    "Equipment",
    "Player",
    "Opponent",
    "Token",
    "Counter",
    "Attachment",
    "Effect",
    "Link",
    "Raider",
}
UNCOUNTED: Final = {
    "armor",
    "equipment",
    "Tauren",
    "Draenei",
    "Undead",
    "Broken",
    "Naga",
    "Pandaren",
    "Naaru",
    "Shaman",
    "Sheep",
    "Arakkoa",
    "Dragonkin",
    "Worgen",
}
PLURAL_ENDINGS: Final = (
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=[lr])f$|(?<=ni)fe$|(?<=Sta)ff$", "ves"),
    (r"(?<=hero)$|(?<=[sx])$|(?<=[cs]h)$", "es"),
    (r"(?<=[ew])man$", "men"),
    (r"$", "s"),
)
SINGULAR: Final = {"be": "is", "have": "has", "do": "does"}
PAST: Final = {
    "become": "became",
    "choose": "chose",
    "deal": "dealt",
    "do": "did",
    "draw": "drew",
    "have": "had",
    "leave": "left",
    "lose": "lost",
    "pay": "paid",
    "put": "put",
    "ready": "readied",
    "strike": "struck",
    "take": "took",
    "control": "controlled",
}
# A modal never changes, but needs other words after "have it".
MODALS: Final = {"can": "be able to", "can't": "be unable to", "may": "be able to", "must": "have to", "would": "would"}
AFTER_NOUN: Final = {
    Form.BEING: "",
    Form.HAVING: "with ",
    Form.LACKING: "without ",
    Form.DONE: "that ",
    Form.CLAUSE: "",
}
# Qualities that name no other card, and so can stand between a card and the pile that it is in.
BRIEF: Final = re.compile(
    r"named .*|(of )?the chosen [\w ]+|different [\w ]+|an (odd|even) cost|cost [\dX][\d, ]*(or \w+)?"
)


def plural_of(word: str) -> str:
    """Also a verb's third person, which is spelt alike."""
    if word.rpartition(" ")[2] in UNCOUNTED:
        return word
    pattern, ending = next((pattern, ending) for pattern, ending in PLURAL_ENDINGS if re.search(pattern, word))
    return re.sub(pattern, ending, word, count=1)


def conjugated(verb: str, mood: Mood, plural: bool) -> str:
    if verb in MODALS:
        return MODALS[verb] if mood is Mood.CAUSED else verb
    if mood in (Mood.IMPERATIVE, Mood.INFINITIVE, Mood.CAUSED):
        return verb
    if mood in (Mood.PRESENT_NOT, Mood.PAST_NOT):
        tense = Mood.PRESENT if mood is Mood.PRESENT_NOT else Mood.PAST
        return (
            conjugated(verb, tense, plural) + "n't" if verb == "be" else f"{conjugated('do', tense, plural)}n't {verb}"
        )
    if mood is Mood.PAST:
        return ("were" if plural else "was") if verb == "be" else PAST.get(verb, verb.removesuffix("e") + "ed")
    if plural:
        return "are" if verb == "be" else verb
    return SINGULAR.get(verb) or plural_of(verb)


def with_article(text: str) -> str:
    vowel = re.match(r"(?i)\[?(?!uni|one)[aeiou]|x\b|honor|heir|8|11\b|18\b", plain(text))
    return f"an {text}" if vowel else f"a {text}"


class English(Grammar):
    noun_separator = clause_separator = ", "
    space = " "
    stop = "."
    pronouns_have_number = True
    describes_first = False

    def _all_but_last(self, items: Sequence[str], separator: str, last: Template) -> str:
        serial_comma = len(items) > 1 and last.english.startswith("{first} ")
        return separator.join(items) + "," * serial_comma

    def noun_phrase(self, description: Description, determiner: Determiner) -> Noun:
        determiner = A if determiner == SOME else determiner
        lone = determiner in (A, ONE_KIND) and (description.targeted or determiner == A)
        before = ["other"] * (description.other and not lone)
        before += ["random"] * description.random + ["target"] * description.targeted
        for form in (Form.ADJECTIVE, Form.LABEL):
            before += [quality.text for quality in description.qualities if quality.form is form]
        after = self._after(description)
        text = " ".join([*before, self._head(description, determiner), *after])
        if lone and description.other:
            text = f"another {text}"
        elif determiner == A:
            text = text if description.targeted and not description.random else with_article(text)
        elif determiner.template is not None:
            text = self.words(determiner.template, noun=text, number=determiner.number)
        several_heads = len(description.heads) + len(description.alternatives) > 1
        return Noun(text, determiner.plural, long=bool(after) or several_heads)

    def _head(self, description: Description, determiner: Determiner) -> str:
        if description.alternatives:
            bare = ONE_KIND._replace(plural=determiner.plural, conjunction=determiner.conjunction)
            choices = [self.noun_phrase(choice, bare).text for choice in description.alternatives]
            return self.series(choices, determiner.conjunction)
        heads = [head.lower() if head in COMMON_NOUNS else head for head in description.heads]
        if description.as_card and heads != ["card"]:
            return self.series(heads, determiner.conjunction) + (" cards" if determiner.plural else " card")
        return self.series([plural_of(head) if determiner.plural else head for head in heads], determiner.conjunction)

    def _after(self, description: Description) -> list[str]:
        qualities = [quality for quality in description.qualities if quality.form in AFTER_NOUN]
        place = [Quality(Form.BEING, description.place)] if description.place else []
        whence = place + [quality for quality in qualities if quality.text.endswith(" this way")]
        which = [quality for quality in qualities if quality not in whence]
        is_brief = description.as_card and all(BRIEF.fullmatch(plain(quality.text)) for quality in which)
        words = []
        previous: Quality | None = None
        for quality in which + whence if is_brief and not description.controller else place + qualities:
            joined = previous is not None and previous.form is quality.form and quality.form is not Form.BEING
            having = joined and quality.form is Form.HAVING
            contrast = previous is not None and {previous.form, quality.form} == {Form.HAVING, Form.LACKING}
            words.append(
                "but " * contrast + "and " * joined + ("" if having else AFTER_NOUN[quality.form]) + quality.text
            )
            previous = quality
        return words + description.asides

    def inflect(self, noun: Noun, spec: str) -> str:
        if spec == "'s":
            return noun.possessive or noun.text + ("'" if noun.plural and noun.text.endswith("s") else "'s")
        return self.predicate(noun, spec, Mood.PRESENT, plural=noun.plural) if spec else noun.text

    def predicate(self, subject: Noun | None, verb: str, mood: Mood, *, plural: bool) -> str:
        verb = conjugated(verb, mood, plural)
        if subject is None:
            return verb
        return f"have {subject.text} {verb}" if mood is Mood.CAUSED else f"{subject.subject or subject.text} {verb}"

    def relative(self, clause: str, pronoun: Noun) -> str:
        if clause.startswith(SUBJECT_GAP):
            clause = f"that{clause[1:]}"
        elif clause.startswith(f"{GAP}'s"):
            clause = f"whose{clause[3:]}"
        elif clause.count(GAP) == 1 and clause.endswith((GAP, f"{GAP} this turn")) and " is " not in clause:
            clause = "that " + clause.replace(f" {GAP}", "")
        else:
            clause = f"such that {clause}"
        clause = clause.replace(f"{GAP}'s", pronoun.possessive).replace(GAP, pronoun.text)
        return clause.replace(SUBJECT_GAP, pronoun.subject or pronoun.text)

    def capitalised(self, text: str) -> str:
        return text[:1].upper() + text[1:]
