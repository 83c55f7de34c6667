"""A card as it is printed, in a terminal."""

from __future__ import annotations

from rich.padding import Padding
from rich.text import Text

from wowtcg.cli.screen import Screen
from wowtcg.engine import terms
from wowtcg.engine.model.definition import NO_HEALTH, Definition
from wowtcg.message import Message
from wowtcg.text import card_record
from wowtcg.text.spans import ICON, KEYWORD


def cost_of(card: Definition, screen: Screen) -> str:
    cost = card_record(card, screen.language).get("cost")
    return "" if cost is None else str(cost)


def numbers_of(card: Definition, screen: Screen) -> str:
    """Short, for a list."""
    parts: list[Message | str] = []
    if card.kinds & terms.ALLY and not card.totem:
        parts.append(f"{card.atk}/{card.health}")
    elif card.kinds & terms.CHARACTER and card.health != NO_HEALTH:
        parts += [Message("ATK {atk}", atk=card.atk)] if card.atk else []
        parts.append(Message("health {health}", health=card.health))
    if card.kinds & terms.WEAPON:
        parts += [Message("ATK {atk}", atk=card.atk), Message("strike {cost}", cost=card.strike_cost)]
    if card.kinds & terms.ARMOR or card.defense:
        parts.append(Message("DEF {defense}", defense=card.defense))
    return " ".join(map(screen.say, parts))


def show_card(card: Definition, screen: Screen, *, reminders: bool = True) -> None:
    language = screen.language
    heading = screen.text(language.card_name(card), "bold")
    if heading.plain != card.name:
        heading.append(f" {card.name}")
    if cost := cost_of(card, screen):
        heading.append("  " + screen.say(Message("cost {cost}", cost=cost)), "yellow")
    damage = [language.term(name) for name in terms.names(card.damage_type, terms.DAMAGE_NAMES)]
    heading.append("  " + " ".join([numbers_of(card, screen), *damage]).strip())
    heading.append(f"  {card.key}", "dim")
    icons = terms.names(card.factions, terms.FACTION_NAMES) + terms.names(card.classes, terms.CLASS_NAMES)
    kind = " | ".join(filter(None, [language.type_line(card), language.listed(map(language.term, icons))]))
    lines = [screen.text(kind, "cyan"), screen.text(language.card_text(card))]
    if card.back is not None:
        lines.append(screen.text(Message("Face down: {text}", text=language.card_text(card.back) or "-")))
    if card.unplayable:
        lines.append(screen.text(Message("This card can't be played yet."), "red"))
    if reminders:
        lines += [screen.text(reminder, "dim") for reminder in _reminders(card, screen)]
    screen.show(heading)
    screen.show(Padding(Text("\n").join(filter(None, lines)), (0, 0, 0, 2), expand=False))


def keyword_reminder(name: str, screen: Screen) -> Message:
    """It gives the English name too, which is the one on a printed card."""
    keyword, meaning = screen.language.term(name), screen.language.keyword_help(name)
    if keyword == name:
        return Message("{keyword}: {meaning}", keyword=keyword, meaning=meaning)
    return Message("{keyword} ({english}): {meaning}", keyword=keyword, english=name, meaning=meaning)


def _reminders(card: Definition, screen: Screen) -> list[Message]:
    spans = [span for line in screen.language.card_spans(card) for span in line]
    keywords = dict.fromkeys(span["ref"] for span in spans if span["kind"] == KEYWORD)
    icons = dict.fromkeys(span["text"] for span in spans if span["kind"] == ICON)
    reminders = [keyword_reminder(name, screen) for name in keywords if screen.language.keyword_help(name)]
    return reminders + [Message("{icon}: A card that has this icon.", icon=icon) for icon in icons]
