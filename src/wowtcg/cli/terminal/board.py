"""The table as text, drawn from a view and nothing else."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Final

from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from wowtcg.cli.faces import cost_of, numbers_of
from wowtcg.cli.screen import Screen
from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.raids import raid_named
from wowtcg.tables.names import LEVEL_NAMES
from wowtcg.text import find_definition

Json = dict[str, Any]
Row = tuple[Message, list[Text]]

STEPS: Final = {
    "set_up": Message("setting up"),
    "ready": Message("ready step"),
    "draw": Message("draw step"),
    "event": Message("event step"),
    "action": Message("action phase"),
    "attack": Message("attack window"),
    "defend": Message("defend window"),
    "end": Message("end phase"),
}
SEPARATOR: Final = Text(" | ", "dim")


def definition_of(card: Json | None) -> Definition | None:
    """None for a hidden card, and for one in an old replay that this version lacks."""
    try:
        return find_definition(card["card"]) if card and card.get("card") else None
    except KeyError:
        return None


class Board:
    """The seat `near` is drawn last, next to the prompt. `levels` names the bot at each seat that has one."""

    def __init__(
        self, screen: Screen, view: Json, names: Sequence[str], levels: Sequence[str | None], near: int | None
    ) -> None:
        self.screen: Final = screen
        self.view: Final = view
        self.names: Final = names
        self.levels: Final = levels
        self.near: Final = near
        self.in_play: Final[dict[int, Json]] = {
            card["id"]: card for seat in view["seats"] for card in seat["party"] + seat["resources"]
        }
        self.namesakes: Final = _namesakes(card for seat in view["seats"] for card in seat["party"])

    def show(self) -> None:
        screen, view = self.screen, self.view
        screen.tell()
        screen.show(Rule(screen.text(self._moment(), "bold"), characters="-", style="dim", align="left"))
        self._show_raid()
        for seat in sorted(view["seats"], key=lambda seat: seat["seat"] == self.near):
            screen.show(self._heading(seat))
            if not seat["out"]:
                self._show_rows(self._rows(seat))
        screen.show(Rule(characters="-", style="dim"))

    def show_matter(self) -> None:
        """What is being answered: the combat, and the chain from its top down."""
        combat = self.view["combat"] or {}
        sides = [self.in_play.get(combat.get(side) or 0) for side in ("attacker", "defender")]
        rows: list[Row] = []
        if sides[0] and sides[1]:
            rows.append((Message("In combat"), [Text(" -> ").join([self.piece(sides[0]), self.piece(sides[1])])]))
        links = [link for link in reversed(self.view["chain"]) if link["sort"] != "proposal" and link["source"]]
        rows.append((Message("On the chain"), [self._link(link) for link in links]))
        self._show_rows(rows)
        if links and links[0].get("text"):
            self.screen.tell(links[0]["text"], "dim")

    def show_piles(self) -> None:
        piles = {
            "graveyard": Message("Graveyard"),
            "event_graveyard": Message("Spent events"),
            "removed": Message("Out of the game"),
            "aside": Message("Set aside"),
        }
        for seat in self.view["seats"]:
            self.screen.tell(self.names[seat["seat"]], "bold")
            rows = [(label, self._counted(seat[pile])) for pile, label in piles.items()]
            self._show_rows(rows if any(cards for _, cards in rows) else [(piles["graveyard"], [Text("-")])])

    def visible(self) -> list[Definition]:
        piles = ("party", "resources", "hand", "graveyard", "removed", "aside", "event_graveyard", "deck_top")
        cards = [card for seat in self.view["seats"] for pile in piles for card in seat[pile]]
        cards += [link["source"] for link in self.view["chain"]]
        return list(dict.fromkeys(filter(None, map(definition_of, cards))))

    def name(self, card: Json) -> str:
        if "player" in card:
            return self.names[card["player"]]
        definition = definition_of(card)
        if definition is None:
            return self.screen.say(card["card"] or Message("a hidden card"))
        return self.screen.language.card_name(definition) + self.namesakes.get(card["id"], "")

    def piece(self, card: Json) -> Text:
        """A card in play, as it is now."""
        text = self.screen.text(self.name(card), "dim" if card["exhausted"] else "")
        return text.append(" ").append(state) if (state := self.state(card)) else text

    def state(self, card: Json) -> Text:
        screen, term = self.screen, self.screen.language.term
        notes: list[Message | str] = [term(keyword) for keyword in card["keywords"]]
        notes += [f"{term(name)} x{count}" for name, count in card["counters"].items() if count]
        if host := self.in_play.get(card["host"]):
            notes.append(Message("on {host}", host=self.name(host)))
        notes += [effect["text"] for effect in self.view.get("effects", ()) if effect["on"] == card["id"]]
        flags = [
            (card["face_down"], Message("face down")),
            (card["silenced"], Message("no powers")),
            (card["just_arrived"] and card["seat"] == self.view["turn_seat"], Message("just arrived")),
            (card["exhausted"], Message("exhausted")),
        ]
        notes += [note for applies, note in flags if applies]
        bracket = screen.text(Message("({notes})", notes=notes), "dim") if notes else Text()
        return Text(" ").join(filter(None, [self._numbers(card), bracket]))

    def in_hand(self, card: Json) -> Text:
        definition = definition_of(card)
        if definition is None:
            return self.screen.text(self.name(card))
        cost = cost_of(definition, self.screen)
        numbers = numbers_of(definition, self.screen)
        return Text.assemble((f"[{cost or '-'}] ", "yellow"), self.name(card), f" {numbers}".rstrip())

    def _numbers(self, card: Json) -> Text:
        say = self.screen.say
        value = {stat: card[stat]["value"] for stat in ("atk", "health", "defense", "strike_cost") if stat in card}
        left = value.get("health", 0) - card["damage"]
        style = "red" if card["damage"] else "green"
        if "Ally" in card["types"] and "health" in value:
            return Text.assemble(f"{value['atk']}/", (str(left), style))
        parts = []
        if "health" in value:
            health = f"{left}/{value['health']}"
            parts.append(Text(say(Message("health {health}", health=health)), style))
        if value.get("atk") or "strike_cost" in value:
            parts.append(Text(say(Message("ATK {atk}", atk=value["atk"]))))
        if "strike_cost" in value:
            parts.append(Text(say(Message("strike {cost}", cost=value["strike_cost"]))))
        if "defense" in value:
            parts.append(Text(say(Message("DEF {defense}", defense=value["defense"]))))
        return Text(" ").join(parts)

    def _moment(self) -> Message:
        view = self.view
        if view["step"] == "set_up":
            return Message("Before the first turn")
        player, step = self.names[view["turn_seat"]], STEPS.get(view["step"], view["step"])
        return Message("Turn {turn}: {player}, {step}", turn=view["turn"], player=player, step=step)

    def _show_raid(self) -> None:
        standing = self.view["standing"]
        place = next((each for each in standing.get("places", []) if each["name"] == standing["place"]), None)
        if place is None or standing["practice"]:
            return
        styles = dict.fromkeys(standing["defeated"], "dim strike") | {standing["boss"]: "bold"}
        spec = raid_named(standing["raid"]).spec
        stop = next(each for each in spec.places if each.name == place["name"])
        bosses = [Text(self._title(spec.title_of(boss)), styles.get(boss.key, "dim")) for boss in stop.bosses]
        self.screen.show(Text.assemble(self._title(stop.title), ": ", Text(" > ", "dim").join(bosses)))

    def _title(self, title: Message | Definition) -> str:
        return self.screen.say(title) if isinstance(title, Message) else self.name({"card": title.key, "id": 0})

    def _badge(self, badge: Json) -> str:
        title = self.screen.say(raid_named(self.view["standing"]["raid"]).spec.badges[badge["kind"]].title)
        numbers = "/".join(str(badge[part]) for part in ("number", "out_of") if badge[part] is not None)
        return f"{title} {numbers}".strip()

    def _heading(self, seat: Json) -> Text:
        place, screen, standing = seat["seat"], self.screen, self.view["standing"]
        level = self.levels[place]
        roles: list[Message | str] = [Message("bot: {level}", level=LEVEL_NAMES.get(level, level))] if level else []
        roles += [Message("raid leader")] if standing.get("leader") == place else []
        roles += [self._badge(badge) for badge in standing.get("badges", []) if badge["seat"] == place]
        roles += [Message("out")] if seat["out"] else []
        is_friend = self.near is not None and seat["team"] == self.view["seats"][self.near]["team"]
        heading = screen.text(self.names[place], "bold cyan" if is_friend else "bold magenta")
        if roles:
            heading.append(" " + screen.say(Message("({notes})", notes=roles)), "not bold")
        if seat["out"]:
            return heading
        piles = Message(
            "resources {ready}/{resources}, hand {hand}, deck {deck}, graveyard {graveyard}",
            ready=sum(not card["exhausted"] for card in seat["resources"]),
            resources=len(seat["resources"]),
            hand=seat["hand_size"],
            deck=seat["deck_size"],
            graveyard=len(seat["graveyard"]),
        )
        return heading.append("  ").append(screen.text(piles, "not bold default"))

    def _rows(self, seat: Json) -> list[Row]:
        hero = [card for card in seat["party"] if card["id"] == seat["hero"]]
        allies = [card for card in seat["party"] if "health" in card and card not in hero]
        others = [card for card in seat["party"] if "health" not in card and card not in hero]
        shown = [card for card in seat["resources"] if not card["face_down"]]
        return [
            (Message("Hero"), [self._hero(card) for card in hero]),
            (Message("Allies"), [self.piece(card) for card in allies]),
            (Message("Others"), [self.piece(card) for card in others]),
            (Message("Resources"), [self.piece(card) for card in shown]),
            (Message("Deck top"), [self.in_hand(card) for card in seat["deck_top"][:3]]),
            (Message("Hand"), [self.in_hand(card) for card in sorted(seat["hand"], key=_by_cost)]),
        ]

    def _hero(self, card: Json) -> Text:
        """A seat that goes by its hero's name has said it already."""
        return self.state(card) if self.name(card) == self.names[card["seat"]] else self.piece(card)

    def _show_rows(self, rows: list[Row]) -> None:
        screen = self.screen
        labelled = [(screen.text(f"  {screen.say(label)}", "dim"), cards) for label, cards in rows if cards]
        if not labelled:
            return
        margin = max(12, *[label.cell_len + 1 for label, _ in labelled])
        grid = Table.grid()
        grid.add_column(width=margin)
        grid.add_column(overflow="fold")
        for label, cards in labelled:
            grid.add_row(label, _flowed(cards, screen.out.width - margin))
        screen.show(grid)

    def _link(self, link: Json) -> Text:
        source, player = self.name(link["source"]), self.names[link["seat"]]
        if not link["targets"]:
            return self.screen.text(Message("{card} ({player})", card=source, player=player))
        targets = [self.name(target) for target in link["targets"]]
        return self.screen.text(Message("{card} ({player}) -> {targets}", card=source, player=player, targets=targets))

    def _counted(self, cards: list[Json]) -> list[Text]:
        copies = Counter(self.name(card) for card in cards)
        return [self.screen.text(name if count == 1 else f"{name} x{count}") for name, count in copies.items()]


def _by_cost(card: Json) -> tuple[int, str]:
    definition = definition_of(card)
    return (definition.cost, definition.name) if definition else (0, "")


def _namesakes(cards: Iterable[Json]) -> dict[int, str]:
    """A number for each card in play that shares its name with another, in the order of their arrival."""
    by_name: dict[str, list[int]] = {}
    for card in cards:
        by_name.setdefault(card["card"], []).append(card["id"])
    return {id: f" #{place}" for ids in by_name.values() if len(ids) > 1 for place, id in enumerate(sorted(ids), 1)}


def _flowed(cards: list[Text], width: int) -> Text:
    """As many to a line as fit, with none broken over two."""
    lines: list[Text] = []
    for card in cards:
        if lines and lines[-1].cell_len + SEPARATOR.cell_len + card.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], SEPARATOR, card)
        else:
            lines.append(card)
    return Text("\n").join(lines)
