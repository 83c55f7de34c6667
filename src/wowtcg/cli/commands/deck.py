"""`wowtcg deck`."""

from __future__ import annotations

import os
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from wowtcg.cli import options
from wowtcg.cli.screen import N_, BadUsage, Screen
from wowtcg.cli.usage import Leaf, application
from wowtcg.message import Message

if TYPE_CHECKING:
    from wowtcg.decks.reading import Reading

app = application("deck")

Source = Annotated[str, typer.Argument(metavar="FILE", help=N_("A deck file, or a name from `wowtcg deck list`."))]


@app.command("list", cls=Leaf, help=N_("List the bundled decks, and those that you have saved."))
def list_decks(context: typer.Context, json: options.Json = False) -> None:
    from wowtcg.decks import bundled
    from wowtcg.decks.library import Library

    screen: Screen = context.obj
    library = Library()
    decks = [(each.name, each.deck, each.purpose, [each.title, each.plays]) for each in bundled.listing()]
    decks += [(deck.name, deck, "", [Message("Saved by you")]) for deck in library.decks()]
    if json:
        screen.write_json(
            [{"name": name, "hero": deck.hero.name, "bundled_for": use or None} for name, deck, use, _ in decks]
        )
    else:
        rows = [
            [name, screen.language.card_name(deck.hero), "\n".join(map(screen.say, about))]
            for name, deck, _, about in decks
        ]
        table = screen.table([Message("Deck"), Message("Hero"), ""], rows)
        table.columns[0].style = "cyan"
        screen.show(table)
    for path in library.damaged():
        screen.remark(Message("{path} is damaged, and is left out.", path=str(path)))


@app.command(
    cls=Leaf, help=N_("Say whether a deck is legal, and if not, why. Exits 0 legal, 1 not legal, 2 unreadable.")
)
def check(
    context: typer.Context,
    file: Source,
    format_name: options.FormatName = "classic",
    heroic: options.Heroic = False,
    json: options.Json = False,
) -> int:
    from wowtcg.decks.errors import UnreadableDeck
    from wowtcg.decks.loading import read_deck
    from wowtcg.decks.reading import Reading

    screen: Screen = context.obj
    try:
        reading = read_deck(file, screen.language.code)
    except UnreadableDeck as error:
        if json:
            _print_json(screen, Reading(), error.problems)
        raise
    problems = reading.problems(heroic, format=options.format_from(context, format_name))
    if json:
        _print_json(screen, reading, problems)
    else:
        _print_verdict(screen, reading, problems)
    return 1 if problems else 0


@app.command(cls=Leaf, help=N_("List the formats, with their sets and bans."))
def formats(context: typer.Context, json: options.Json = False) -> None:
    from wowtcg.decks.format_files import every_format, read_format, user_files
    from wowtcg.decks.format_names import summary, title
    from wowtcg.errors import IllegalSetUp

    screen: Screen = context.obj
    found = every_format(screen.language.code)
    if json:
        screen.write_json([format.as_data() for format in found])
    else:
        rows = [
            [format.name, screen.say(title(format)), "\n".join(map(screen.say, summary(format)))] for format in found
        ]
        screen.show(screen.table([Message("Format"), "", ""], rows))
    for path in user_files():
        try:
            read_format(path, screen.language.code)
        except IllegalSetUp as error:
            screen.remark(error.message)


def _print_json(screen: Screen, reading: Reading, problems: list[Message]) -> None:
    verdict = {
        "legal": not problems,
        "hero": reading.hero and reading.hero.name,
        "cards": Counter(card.name for card in reading.cards),
        "side": Counter(card.name for card in reading.side),
        "problems": [screen.say(problem) for problem in problems],
    }
    screen.write_json(verdict)


def _print_verdict(screen: Screen, reading: Reading, problems: list[Message]) -> None:
    summary = Message(
        "Hero: {hero}. Cards: {cards}. Side deck: {side}.",
        hero=reading.hero or "?",
        cards=len(reading.cards),
        side=len(reading.side),
    )
    screen.tell(summary)
    if not problems:
        screen.tell(Message("This deck is legal."), "green")
        return
    screen.tell(Message("This deck is not legal:"), "red")
    for problem in problems:
        screen.tell(f"- {screen.say(problem)}")


@app.command(cls=Leaf, help=N_("Write a deck in another format, with its names in the language of --lang."))
def convert(
    context: typer.Context,
    file: Source,
    out: Annotated[str, typer.Argument(metavar="OUT", help=N_("The file to write: .txt, .csv or .o8d."))],
    force: Annotated[bool, typer.Option("--force", help=N_("Replace OUT if it exists."))] = False,
) -> None:
    from wowtcg.decks.loading import load_deck, write_deck

    screen: Screen = context.obj
    deck = load_deck(file, screen.language.code)
    _spare(out, force)
    write_deck(deck, out, screen.language.code)
    screen.tell(Message("Wrote {path}.", path=out))


def _spare(out: str, force: bool) -> None:
    if os.path.isfile(out) and os.path.getsize(out) and not force:
        raise BadUsage(Message("{path} already exists. Add --force to replace it.", path=out))


@app.command(cls=Leaf, help=N_("Let bots look for swaps that make a deck win more, against other decks or in a raid."))
def improve(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="DECK", help=N_("A deck file, or a name from `wowtcg deck list`."))],
    against: Annotated[
        list[str] | None, typer.Option(metavar="DECK...", help=N_("The opponents. By default, the bundled duel decks."))
    ] = None,
    raid: Annotated[
        str | None, typer.Option("--raid", metavar="NAME", help=N_("Improve it for this raid instead."))
    ] = None,
    party: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="DECK...", help=N_("The other raiders. By default, bundled decks.")),
    ] = None,
    raid_options: options.RaidOptions = None,
    heroic: options.Heroic = False,
    boss: options.Boss = None,
    resources: options.Resources = 0,
    lock: Annotated[list[str] | None, typer.Option(metavar="CARD...", help=N_("Cards that must stay."))] = None,
    pool: Annotated[
        str | None, typer.Option(metavar="FILE", help=N_("A list of the cards that you own. No others are tried."))
    ] = None,
    swaps: Annotated[int, typer.Option(metavar="N", min=1, help=N_("The most cards to change: 20 by default."))] = 20,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=N_("How many games in all: 20000 duels or 2000 raids by default.")),
    ] = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help=N_("Write the new deck to this .txt, .csv or .o8d file."))
    ] = None,
    force: Annotated[bool, typer.Option("--force", help=N_("Replace the file of --out if it exists."))] = False,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help=N_("The bots, as in `wowtcg sim`: easy by default."))
    ] = "easy",
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    json: options.Json = False,
    csv: options.Csv = None,
    html: options.Html = None,
    scheduler: options.Scheduler = None,
) -> int:
    from wowtcg.cli import improving
    from wowtcg.cli.simulation import Simulation
    from wowtcg.decks.loading import load_deck, write_deck
    from wowtcg.lab import Duel, DuelStudy, Improvement, Raid, RaidStudy
    from wowtcg.raids import DEFAULT_RAID
    from wowtcg.raids.base.finding import with_heroic

    screen: Screen = context.obj
    lang, format = screen.language.code, options.format_from(context, format_name)
    deck = load_deck(file, lang)
    chosen = tuple(with_heroic(options.listed(raid_options), heroic))
    is_raid = bool(raid or party or chosen or boss)
    if is_raid and against:
        raise BadUsage(Message("--against is for duels, so it can't go with a raid's options."))
    if out is not None:
        _spare(out, force)
        improving.check_writable(out, deck)
    others = options.decks_from(context, party or against)
    levels = options.two_bots(bots)
    study: DuelStudy | RaidStudy
    if is_raid:
        matchup = Raid(
            (deck, *others),
            levels,
            rules,
            format=format,
            raid=raid or DEFAULT_RAID,
            options=chosen,
            boss=boss,
            resources=resources,
        )
        study = RaidStudy(matchup if others else improving.with_usual_party(matchup))
    else:
        study = DuelStudy(Duel((deck, *(others or improving.usual_field(format))), levels, rules, format=format))
    owned = None if pool is None else improving.pool_cards(pool, lang)
    search = Improvement(study, improving.locked_cards(deck, lock or []), owned, swaps)
    simulation = Simulation(screen, search, None, json, csv, html)
    try:
        return simulation.run(games or (2000 if is_raid else 20_000), seed, jobs, scheduler)
    finally:
        # A search that was stopped keeps what it has found.
        if out is not None and (search.check or search.swaps()):
            write_deck(search.deck(), out, lang)
            screen.remark(Message("Wrote {path}.", path=out))
