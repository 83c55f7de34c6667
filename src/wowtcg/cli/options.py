"""Options that several commands share."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from glob import glob
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wowtcg.cli.screen import N_, BadUsage
from wowtcg.message import Message

if TYPE_CHECKING:
    from wowtcg.cards.formats import Format
    from wowtcg.decks.deck import Deck

Json = Annotated[bool, typer.Option("--json", help=N_("Print JSON, and nothing else."))]
Heroic = Annotated[
    bool, typer.Option("--heroic", help=N_("Heroic mode: at most three raiders, with one copy of each card."))
]
Rules = Annotated[
    Literal["rulebook", "tournament"],
    typer.Option(metavar="NAME", help=N_("The rule set: rulebook (the default) or tournament.")),
]
FormatName = Annotated[
    str,
    typer.Option(
        "--format",
        metavar="NAME-OR-FILE",
        help=N_("The format: classic (the default), core, contemporary, or any from `wowtcg deck formats`."),
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="S", help=N_("The same seed deals the same cards again."))]
Route = Annotated[
    str | None,
    typer.Option(
        metavar="PLACES",
        help=N_("Where the leader picks the way: the places, in order. `wowtcg play raids` lists them."),
    ),
]
RaidName = Annotated[
    str, typer.Option("--raid", metavar="NAME", help=N_("Which raid: naxxramas, or another from `wowtcg play raids`."))
]
RaidOptions = Annotated[
    str | None, typer.Option("--options", metavar="A,B", help=N_("The raid's own options that are on."))
]
Boss = Annotated[str | None, typer.Option(metavar="NAME", help=N_("Practise against this one boss."))]
Resources = Annotated[
    int, typer.Option(metavar="N", min=0, help=N_("With --boss: how many resources each player starts with."))
]
DuelDecks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[DECK DECK]", help=N_("Files, or names from `wowtcg deck list`. Without them, bundled decks.")
    ),
]
Party = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[DECK...]", help=N_("A file or a name for each raider, one to five. Without them, a bundled party.")
    ),
]
Jobs = Annotated[
    int | None, typer.Option(metavar="J", min=1, help=N_("How many processes play. By default, one for each core."))
]
Csv = Annotated[str | None, typer.Option(metavar="FILE", help=N_("Also write the figures to this CSV file."))]
Html = Annotated[str | None, typer.Option(metavar="FILE", help=N_("Also write one HTML page, with charts."))]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help=N_("Play on the Dask cluster that has this scheduler."))
]


def listed(words: str | None) -> list[str]:
    """Chinese keyboards type commas of their own."""
    return [word.strip() for word in re.split("[,，、]", words or "") if word.strip()]


def two_bots(words: str) -> tuple[str, str]:
    names = listed(words)
    if len(names) not in (1, 2):
        raise BadUsage(Message("--bots takes two names, as in easy,normal, or one for both sides."))
    return names[0], names[-1]


def is_id(game: str) -> bool:
    """Of a stored game, rather than the name of a file."""
    return game.isalnum() and not os.path.exists(game)


def format_from(context: typer.Context, source: str) -> Format:
    from wowtcg.decks.format_files import find_format

    return find_format(source, context.obj.language.code)


def stand_ins(decks: Iterable[Deck], format: Format) -> list[Deck]:
    """Bundled decks, as near as the format allows."""
    from wowtcg.decks.building import adapted

    return [adapted(deck, format) for deck in decks]


def decks_from(context: typer.Context, sources: list[str] | None) -> list[Deck]:
    """Windows's shells leave `*.txt` for the program to expand."""
    from wowtcg.decks.loading import load_deck

    names = [name for source in sources or [] for name in sorted(glob(source) if "*" in source else []) or [source]]
    return [load_deck(name, context.obj.language.code) for name in names]


def deck_and_opponents(context: typer.Context, sources: list[str] | None, format: Format) -> tuple[Deck, ...]:
    """Bundled decks stand in while there are fewer than two."""
    from wowtcg.decks.bundled import default_duel

    decks = decks_from(context, sources)
    return (*decks, *stand_ins(default_duel()[len(decks) :] if len(decks) < 2 else [], format))


def duel_decks(context: typer.Context, sources: list[str] | None, format: Format) -> tuple[Deck, Deck]:
    first, second, *more = deck_and_opponents(context, sources, format)
    if more:
        raise BadUsage(Message("A duel has two decks, not {count}.", count=2 + len(more)))
    return first, second


def party(
    context: typer.Context,
    sources: list[str] | None,
    format: Format,
    raid: str,
    options: list[str],
    size: int | None = None,
) -> list[Deck]:
    from wowtcg.decks.bundled import default_party
    from wowtcg.raids import raid_named
    from wowtcg.raids.base.finding import find_options
    from wowtcg.raids.base.settings import tightened

    format = tightened(format, find_options(raid_named(raid).spec, options))
    return decks_from(context, sources) or stand_ins(default_party(size, raid=raid, options=options), format)
