"""`wowtcg sim`."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from wowtcg.cli import options
from wowtcg.cli.screen import N_, BadUsage
from wowtcg.cli.usage import Leaf, application
from wowtcg.message import Message

app = application("sim")

Compare = Annotated[
    str | None,
    typer.Option(metavar="DECK", help=N_("A new version of the first deck. Both versions play the same seeds.")),
]


@app.command(cls=Leaf, help=N_("Play a deck against one opponent, or against each of several."))
def duel(
    context: typer.Context,
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK OPPONENT...]",
            help=N_("Files, or names from `wowtcg deck list`. Without them, bundled decks."),
        ),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help=N_("Each deck's bot: random, easy (the default), normal, hard or module:Class.")
        ),
    ] = "easy",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help=N_("How many games against each opponent: 1000 by default."))
    ] = 1000,
    match: Annotated[bool, typer.Option("--match", help=N_("Best of three, with side decks."))] = False,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    compare: Compare = None,
    json: options.Json = False,
    csv: options.Csv = None,
    html: options.Html = None,
    scheduler: options.Scheduler = None,
) -> int:
    from wowtcg.cli.simulation import Simulation
    from wowtcg.lab import Duel, DuelStudy

    format = options.format_from(context, format_name)
    entrants = options.deck_and_opponents(context, decks, format)
    study = DuelStudy(Duel(entrants, options.two_bots(bots), rules, format=format, match=match))
    return Simulation(context.obj, study, compare, json, csv, html).run(
        games * len(study.against), seed, jobs, scheduler
    )


@app.command(cls=Leaf, help=N_("Send a party of decks through a raid."))
def raid(
    context: typer.Context,
    decks: options.Party = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOSS,RAIDERS",
            help=N_("Each side's bot: random, easy (the default), normal, hard or module:Class."),
        ),
    ] = "easy",
    raid: options.RaidName = "naxxramas",
    raid_options: options.RaidOptions = None,
    heroic: options.Heroic = False,
    route: options.Route = None,
    boss: options.Boss = None,
    resources: options.Resources = 0,
    games: Annotated[int, typer.Option(metavar="N", min=1, help=N_("How many raids: 200 by default."))] = 200,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    compare: Compare = None,
    json: options.Json = False,
    csv: options.Csv = None,
    html: options.Html = None,
    scheduler: options.Scheduler = None,
) -> int:
    from wowtcg.cli.simulation import Simulation
    from wowtcg.lab import Raid, RaidStudy
    from wowtcg.raids.base.finding import with_heroic

    format = options.format_from(context, format_name)
    chosen = with_heroic(options.listed(raid_options), heroic)
    matchup = Raid(
        tuple(options.party(context, decks, format, raid, chosen)),
        options.two_bots(bots),
        rules,
        format=format,
        raid=raid,
        options=tuple(chosen),
        route=tuple(options.listed(route)),
        boss=boss,
        resources=resources,
    )
    return Simulation(context.obj, RaidStudy(matchup), compare, json, csv, html).run(games, seed, jobs, scheduler)


SetCode = Annotated[str, typer.Option("--set", metavar="CODE", help=N_("The expansion to open: HOA by default."))]
SeatBots = Annotated[
    str,
    typer.Option(
        metavar="A,B", help=N_("The bots of alternate seats: easy by default. A random one also picks and builds so.")
    ),
]
EventGames = Annotated[
    int, typer.Option(metavar="N", min=1, help=N_("How many games, 12 to an event: 600 by default."))
]


def _limited_command(kind: Literal["sealed", "draft"], help: str) -> None:
    @app.command(kind, cls=Leaf, help=help)
    def command(
        context: typer.Context,
        set_code: SetCode = "HOA",
        bots: SeatBots = "easy",
        games: EventGames = 600,
        seed: options.Seed = None,
        jobs: options.Jobs = None,
        rules: options.Rules = "rulebook",
        json: options.Json = False,
        csv: options.Csv = None,
        html: options.Html = None,
        scheduler: options.Scheduler = None,
    ) -> int:
        from secrets import randbits

        from wowtcg.cli.simulation import Simulation
        from wowtcg.events.study import EventStudy

        seed = randbits(32) if seed is None else seed
        study = EventStudy(kind, set_code, options.two_bots(bots), rules, seed)
        return Simulation(context.obj, study, None, json, csv, html).run(games, seed, jobs, scheduler)


_limited_command("sealed", N_("Play sealed events between bots, and find the cards that win."))
_limited_command("draft", N_("Play drafts between bots, and find the cards that win."))


@app.command(cls=Leaf, help=N_("Play each deck against each other one."))
def matrix(
    context: typer.Context,
    decks: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DECK...]", help=N_("Files, or names from `wowtcg deck list`. Without them, bundled decks.")
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="BOT", help=N_("The one bot that plays every deck: easy by default."))
    ] = "easy",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help=N_("How many games for each pair of decks: 200 by default."))
    ] = 200,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    json: options.Json = False,
    csv: options.Csv = None,
    html: options.Html = None,
    scheduler: options.Scheduler = None,
) -> int:
    from wowtcg.cli.simulation import Simulation
    from wowtcg.decks import bundled
    from wowtcg.lab import Matrix

    bot, other = options.two_bots(bots)
    if bot != other:
        raise BadUsage(Message("A matrix compares decks, so one bot plays them all."))
    format = options.format_from(context, format_name)
    entrants = options.decks_from(context, decks) or options.stand_ins(
        [each.deck for each in bundled.listing(bundled.DUEL)], format
    )
    return Simulation(context.obj, Matrix(entrants, bot, rules, format), None, json, csv, html).run(
        games, seed, jobs, scheduler
    )
