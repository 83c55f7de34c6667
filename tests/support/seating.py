"""Tables for tests: at a prepared position or from the deal, and played by the easy bot in people's places."""

from wowtcg.bots import make_bot
from wowtcg.tables import HOST, Seat, SetUp, Store, Table

GUEST = 2  # the first guest's place among the participants
EASY = make_bot("easy", 0)


def seats(*players):
    """Each is "here", "link" or a bot's level."""
    return [Seat(player=who) if who in ("here", "link") else Seat(player="bot", level=who) for who in players]


def sit_at(scenario, *players, store=None):
    mode = scenario.game.state.variant.name()
    setup = SetUp(mode=mode, seats=seats(*(players or ("here", "link"))), seed=1)
    if scenario.game.standing:
        setup.raid = scenario.game.standing.raid
    return Table.open(store or Store(":memory:"), setup, scenario.game)


def dealt(mode, *players, store=None, seed=1, **settings):
    """Guests get bundled decks."""
    table = Table.open(store or Store(":memory:"), SetUp(mode=mode, seats=seats(*players), seed=seed, **settings))
    for seat, deck in zip(table.setup.deck_seats(), table.setup.decks(), strict=True):
        if table.phase == "lobby" and not table.setup.seats[seat].ready:
            table.bring_deck(HOST, seat, deck)
    return table


def asked(table):
    """Who is asked what, as (seat, kind, step of the turn)."""
    return table.game.decision.seat, table.game.decision.kind, table.game.view(None)["step"]


def decider(table):
    return table.participants.holder(table.game.decision.seat)


def do(table, verb, piece=None):
    """Whoever is asked takes the option with this verb, about the piece as it was in the prepared position."""
    key = next(
        option.key
        for option in table.game.decision.options
        if option.verb == verb and (piece is None or option.card == piece.card.id)
    )
    table.answer(decider(table), table.state, key)


def sensible_key(table):
    return table.game.decision.options[EASY.choose(table.game.clone())].key


def step(table):
    if not table.let_bots_move():
        table.answer(decider(table), table.state, sensible_key(table))


def play(table, until=lambda table: False):
    while table.phase == "playing" and not until(table):
        step(table)
    return table


def play_to_turn(table, turn):
    """To a person's first decision in that turn or a later one."""
    return play(table, lambda table: table.game.turn >= turn and table.question() is None)


def names(table, seat, zone):
    return [card.definition.name for card in getattr(table.game.state.seats[seat], zone)]


def notices(table):
    """A list that gathers what the table announces from now on."""
    heard = []
    table.listeners.append(lambda news: heard.extend(str(notice.message) for notice in news.notices))
    return heard
