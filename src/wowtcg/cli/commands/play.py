"""`wowtcg play`."""

from __future__ import annotations

from typing import Annotated

import typer

from wowtcg.cli import options
from wowtcg.cli.screen import N_
from wowtcg.cli.usage import Leaf, application
from wowtcg.errors import IllegalSetUp

app = application("play")


@app.command(cls=Leaf, help=N_("Play a duel."))
def duel(
    context: typer.Context,
    decks: options.DuelDecks = None,
    seats: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help=N_("Who plays each deck: me, me:NAME, a bot's level or module:Class. Default: me,normal."),
        ),
    ] = "me,normal",
    match: Annotated[bool, typer.Option("--match", help=N_("Best of three, with side decks."))] = False,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    seed: options.Seed = None,
) -> None:
    from wowtcg.cli.terminal import opening
    from wowtcg.tables import SetUp

    format = options.format_from(context, format_name)
    words, given = options.listed(seats), options.decks_from(context, decks)
    is_open = seed is None and len(given) < 2  # A seed gives the same game each time, and so the same decks.
    players = opening.seats(words, [*given, None, None][:2] if is_open else options.duel_decks(context, decks, format))
    setup = SetUp(mode="duel", seats=players, rules=rules, format=format, match=match)
    setup.pick_duel_decks()
    opening.start(context.obj, setup, seed, words)


@app.command(cls=Leaf, help=N_("Join a raid, or be its Boss."))
def raid(
    context: typer.Context,
    decks: options.Party = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="BOSS,A,B...",
            help=N_(
                "Who plays the Boss and each raider: me, me:NAME, random, easy, normal or hard. "
                "Default: normal,me, and normal for the rest."
            ),
        ),
    ] = None,
    raid: options.RaidName = "naxxramas",
    raid_options: options.RaidOptions = None,
    heroic: options.Heroic = False,
    route: options.Route = None,
    boss: options.Boss = None,
    resources: options.Resources = 0,
    rules: options.Rules = "rulebook",
    format_name: options.FormatName = "classic",
    seed: options.Seed = None,
) -> None:
    from wowtcg.cli.terminal import opening
    from wowtcg.game import rule_set
    from wowtcg.raids import raid_named
    from wowtcg.raids.base.finding import find_options, with_heroic
    from wowtcg.tables import SetUp

    format = options.format_from(context, format_name)
    words = options.listed(seats)
    variant, chosen = raid_named(raid), with_heroic(options.listed(raid_options), heroic)
    party = options.party(context, decks, format, raid, chosen, len(words) - 1 if words else None)
    heroes = [deck.hero for deck in party]
    for problem in variant.party_problems(heroes, rule_set(rules), find_options(variant.spec, chosen)):
        raise IllegalSetUp(problem)
    players = opening.seats(words or ["normal", "me", *["normal"] * (len(party) - 1)], [None, *party])
    setup = SetUp(
        mode="raid",
        seats=players,
        rules=rules,
        format=format,
        raid=raid,
        options=chosen,
        leader=opening.leader(players),
        route=options.listed(route) or None,
        boss=boss,
        resources=resources,
    )
    opening.start(context.obj, setup, seed, words)


@app.command(cls=Leaf, help=N_("List the raids, with their options, places and bosses."))
def raids(context: typer.Context) -> None:
    from wowtcg.cli.raid_list import list_raids

    list_raids(context.obj)


@app.command(cls=Leaf, help=N_("Go on with a game, at the prompt where it was left."))
def resume(
    context: typer.Context,
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]", help=N_("An id from `wowtcg play list`, or a saved file. Default: the latest.")
        ),
    ] = None,
    seats: Annotated[
        str | None, typer.Option(metavar="A,B...", help=N_("Change who plays each seat: me, or a bot."))
    ] = None,
) -> None:
    from wowtcg.cli.terminal import opening

    opening.resume(context.obj, game, options.listed(seats))


@app.command("list", cls=Leaf, help=N_("List the unfinished games."))
def list_games(context: typer.Context) -> None:
    from wowtcg.cli.terminal import opening

    opening.list_games(context.obj)
