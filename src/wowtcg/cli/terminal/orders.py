"""What a person can type besides an option's number."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Final, get_args

from wowtcg.bots import LEVELS
from wowtcg.cli.faces import show_card
from wowtcg.cli.screen import BadUsage
from wowtcg.cli.terminal import keyboard
from wowtcg.cli.terminal.board import definition_of
from wowtcg.cli.terminal.menu import Entry, Menu
from wowtcg.cli.terminal.narration import look_up
from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.rules.attacking import defenders
from wowtcg.message import Message
from wowtcg.tables import HOST, SUFFIX, SaveFile, team_orders, think
from wowtcg.tables.titles import turn_named

if TYPE_CHECKING:
    from wowtcg.cli.terminal.session import Session

LOG_EVENTS: Final = 100


@dataclass(frozen=True)
class Request:
    """`rest` is what was typed after the order's word. There is no menu while nobody here has a decision."""

    session: Session
    rest: str
    menu: Menu | None

    @property
    def pending(self) -> Decision:
        pending = self.session.table.decision_for(HOST)
        if pending is None:
            raise BadUsage(Message("Nothing is yours to decide now."))
        return pending

    def show_menu(self) -> None:
        if self.menu is not None:
            self.menu.show(self.session.screen)


@dataclass(frozen=True)
class Order:
    """Any of its words works in any language. Of the Chinese ones, Simplified comes first and Traditional last."""

    words: tuple[str, ...]
    about: Message
    carry_out: Callable[[Request], object]

    def spelled(self, code: str) -> str:
        chinese = [word for word in self.words if not word.isascii()]
        local = {"zh-Hans": chinese[:1], "zh-Hant": chinese[-1:]}.get(code, [])
        return ", ".join([*filter(str.isascii, self.words), *local])


def find(typed: str) -> Order | None:
    word, _ = keyboard.parts(typed)
    return next((order for order in ORDERS if word in order.words), None)


def obey(session: Session, typed: str, menu: Menu | None) -> None:
    order = find(typed)
    if order is not None:
        order.carry_out(Request(session, keyboard.parts(typed)[1], menu))
    elif menu is None:
        _help(Request(session, "", menu))
    else:
        raise BadUsage(
            Message(
                "{typed} is not an option. Type a number from {first} to {last}, or `help`.",
                typed=typed[:40],
                first=min(menu.numbered),
                last=max(menu.numbered),
            )
        )


def _help(request: Request) -> None:
    screen = request.session.screen
    rows: list[list[Message | str]] = [[order.spelled(screen.language.code), order.about] for order in ORDERS]
    table = screen.table(["", ""], rows)
    table.columns[0].style = "cyan"
    screen.show(table)
    screen.tell(Message("On the board, 2/3 is an ally's ATK and remaining health, and [4] is a cost."), "dim")


def _card(request: Request) -> None:
    session = request.session
    if not request.rest:
        _help(request)
    elif not request.rest.isdigit():
        look_up(session.screen, request.rest, session.board())
    elif request.menu and (entry := request.menu.entry(request.rest)) and entry.card:
        show_card(entry.card, session.screen)
    else:
        raise BadUsage(Message("Option {number} is not about a card.", number=request.rest[:10]))


def _texts(request: Request) -> None:
    board = request.session.board()
    hand = [] if board.near is None else board.view["seats"][board.near]["hand"]
    for card in dict.fromkeys(filter(None, map(definition_of, hand))):
        show_card(card, request.session.screen, reminders=False)
    request.show_menu()


def _board(request: Request) -> None:
    board = request.session.board()
    board.show()
    board.show_matter()
    request.show_menu()


def _hint(request: Request) -> None:
    session, table = request.session, request.session.table
    thought = think(table.hint_question(HOST, table.state))
    key = thought.keys[0]
    whole = session.menu()
    advice = (request.menu or whole).describe(key) or whole.describe(key)
    session.screen.tell(Message("The bot would choose: {option}", option=advice), "green")
    if thought.advice:
        session.screen.tell(thought.advice.reason(session.game), "green")


def _undo(request: Request) -> None:
    table = request.session.table
    table.undo(HOST, table.state)
    request.session.screen.tell(Message("Taken back."), "yellow")


def _rewind(request: Request) -> None:
    table = request.session.table
    screen, turn = request.session.screen, table.turn_to_restart(HOST)
    if turn is not None and table.participants.shares_screen(HOST):
        agreed = keyboard.confirm(
            screen, Message("Do all the players agree to go back to {turn}?", turn=turn_named(turn))
        )
    elif turn is not None and keyboard.is_attended():
        agreed = keyboard.confirm(screen, Message("Go back to {turn}?", turn=turn_named(turn)))
    else:
        agreed = True
    if agreed:
        table.undo_turn(HOST, table.state)


def _attack(request: Request) -> None:
    session, pending = request.session, request.pending
    game, screen, board = session.game, session.screen, session.board()
    allies = [
        option.card
        for option in pending.options
        if option.verb == decision.ATTACK and option.card != game.state.seats[pending.seat].hero
    ]
    if not allies:
        raise BadUsage(Message("None of your allies can attack now."))
    reachable = {
        option.key: board.in_play[option.card]
        for ally in allies
        for option in defenders(game.state, game.state.cards[ally])
        if option.verb == decision.PICK
    }
    entries = [Entry(board.name(card), key, detail=board.state(card)) for key, card in reachable.items()]
    attackers = [board.name(board.in_play[ally]) for ally in allies]
    menu = Menu(screen.say(Message("{allies} will attack whom? Enter goes back.", allies=attackers)), entries)
    menu.show(screen)
    if entry := menu.entry(keyboard.ask(screen)):
        session.table.attack(HOST, session.table.state, allies, entry.key)
    else:
        request.show_menu()


def _team_order(request: Request) -> None:
    session, board = request.session, request.session.board()
    screen, table = session.screen, session.table
    if not team_orders.may_order(table.setup, table.participants.people[HOST].seats):
        raise BadUsage(Message("Only a raider with a bot for a teammate can give orders."))
    choices: dict[str, tuple[team_orders.Kind | None, int]] = {}
    entries = []
    for kind in get_args(team_orders.Kind):
        for card in team_orders.targets(session.game, kind):
            name = board.name(board.in_play[card])
            label = {
                "attack": Message("Attack {card}", card=name),
                "hold": Message("Hold off {card}", card=name),
                "protect": Message("Protect and heal {card}", card=name),
            }[kind]
            choices[f"{kind}:{card}"] = kind, card
            entries.append(Entry(screen.say(label), f"{kind}:{card}"))
    entries.append(Entry(screen.say(Message("No order: follow my lead")), "none"))
    menu = Menu(screen.say(Message("What should your teammates do? Enter goes back.")), entries)
    menu.show(screen)
    if entry := menu.entry(keyboard.ask(screen)):
        table.give_order(HOST, *choices.get(entry.key, (None, 0)))
        order = table.standing_order()
        screen.tell(order.described(session.game) if order else Message("No order: follow my lead"), "yellow")
    else:
        request.show_menu()


def _pass(request: Request, to_my_turn: bool) -> None:
    if request.pending.options[0].verb != decision.PASS:
        raise BadUsage(Message("This decision can't be passed."))
    table = request.session.table
    if request.session.agrees_to_pass():
        table.pass_until(HOST, table.state, "my_turn" if to_my_turn else "turn_end")


def _control(request: Request) -> None:
    with request.session.table.changing() as participants:
        stops = participants.people[HOST].stops
        stops.full = stops.pays_by_hand = stops.orders_by_hand = full = not stops.full
    on = Message("Full control is on: you are asked at every priority, and how to pay and order triggers.")
    request.session.screen.tell(on if full else Message("Full control is off."), "yellow")


def _bot(request: Request) -> None:
    session, level = request.session, request.rest.lower() or "normal"
    if level not in LEVELS:
        raise BadUsage(Message("{name} takes one of: {choices}.", name="bot", choices=LEVELS))
    seat = request.pending.seat
    if keyboard.confirm(session.screen, Message("Let a bot play {name} from now on?", name=session.names[seat])):
        with session.table.changing() as participants:
            participants.set_bot(HOST, seat, level)


def _save(request: Request) -> None:
    table = request.session.table
    name = request.rest.strip('"') or f"{table.setup.mode}-{table.id}-{table.state}"
    path = Path(os.path.expanduser(name if name.endswith(SUFFIX) else name + SUFFIX))
    if table.participants.has_guests() and table.phase != "finished":
        question = Message("The file shows every hidden card, and everyone at the table will be told. Save it?")
        if not keyboard.confirm(request.session.screen, question):
            return
        table.announce_save(HOST)
    content = SaveFile.of(table.store, table.id).dumps().encode()
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise BadUsage(Message("{path} already exists. Choose another name.", path=str(path))) from None
    except OSError:
        raise BadUsage(Message("A file can't be written at {path}.", path=str(path))) from None
    request.session.screen.tell(Message("Wrote {path}.", path=str(path.resolve())))


def _concede(request: Request) -> None:
    session = request.session
    seat = session.viewpoint
    if seat is None:
        raise BadUsage(Message("Nothing is yours to decide now."))
    if keyboard.confirm(session.screen, Message("Concede for {name}?", name=session.names[seat])):
        session.table.concede(HOST, seat)


def _quit(_: Request) -> None:
    raise keyboard.Leave


UNDO: Final = Order(
    ("u", "undo", "c", "cancel", "撤销", "取消", "撤銷"),
    Message("Take back your last play, or a half-made one."),
    _undo,
)
ORDERS: Final = (
    Order(("?",), Message("?2 shows the card of option 2, and ?name any card."), _card),
    Order(("t", "text", "手牌"), Message("The text of each card in your hand."), _texts),
    Order(("b", "board", "场面", "場面"), Message("The board and the options again."), _board),
    Order(
        ("g", "graveyards", "坟场", "墳場"),
        Message("The graveyards, and the cards that are out of the game."),
        lambda request: request.session.board().show_piles(),
    ),
    Order(
        ("l", "log", "记录", "記錄"),
        Message("What has happened lately."),
        lambda request: request.session.narrate(0, LOG_EVENTS),
    ),
    Order(("h", "hint", "提示"), Message("What a bot would do in your place."), _hint),
    Order(("a", "all", "全攻"), Message("Attack one defender with all your allies."), _attack),
    Order(
        ("o", "order", "指挥", "指揮"),
        Message("Tell the bots in your raid whom to attack, spare or protect."),
        _team_order,
    ),
    Order(("e", "end", "结束", "結束"), Message("Pass for the rest of this turn."), lambda ask: _pass(ask, False)),
    Order(("w", "wait", "等待"), Message("Pass until your next turn."), lambda ask: _pass(ask, True)),
    UNDO,
    Order(("rewind", "回退"), Message("Go back to the start of the turn, whatever has been seen."), _rewind),
    Order(("control", "控制"), Message("Turn full control on or off."), _control),
    Order(("bot", "托管", "託管"), Message("Hand your seat to a bot, as in `bot hard`."), _bot),
    Order(("save", "保存", "儲存"), Message("Write the game to a file, as in `save NAME`."), _save),
    Order(("concede", "认输", "認輸"), Message("Give the game up."), _concede),
    Order(keyboard.QUIT, Message("Leave. The game can be resumed."), _quit),
    Order(("help", "帮助", "幫助"), Message("This list."), _help),
)
