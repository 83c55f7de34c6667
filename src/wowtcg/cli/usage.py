"""Typer, made to load only the command that is asked for, and to give help and usage errors in the user's language."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib import import_module
from typing import Any, Final

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from wowtcg.cli.screen import N_, BadUsage, Screen
from wowtcg.message import Message

COMMANDS: Final = {
    "serve": N_("Play in the browser. This is what `wowtcg` alone does."),
    "play": N_("Play a duel or a raid in this terminal."),
    "sim": N_("Have bots play many games, to see how good a deck is."),
    "deck": N_("List, check and convert decks."),
    "cards": N_("Look cards up."),
    "replay": N_("Step through a saved game."),
}
ABOUT: Final = N_("The World of Warcraft Trading Card Game and its raids: an unofficial fan project.")
HELP_OPTIONS: Final = ["--help", "-h"]

Rows = list[tuple[str, str]]
Context = Any  # Typer hands its commands one of a class that it keeps private.


def run(arguments: list[str], screen: Screen) -> int:
    root = Root(name="wowtcg", help=ABOUT, suggest_commands=False)
    code = root.main(arguments, "wowtcg", standalone_mode=False, obj=screen, help_option_names=HELP_OPTIONS)
    return code if isinstance(code, int) else 0


def application(name: str) -> typer.Typer:
    """For the module of one of the COMMANDS, whose commands are made with `cls=Leaf`."""
    return typer.Typer(name=name, cls=Group, help=COMMANDS[name], add_completion=False, suggest_commands=False)


class Leaf(TyperCommand):
    allow_extra_args = True  # so that the complaint about them is ours

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        with _translating(ctx):
            extra = super().parse_args(ctx, self._spelt_out(args))
        if extra:
            raise _misuse(Message("There is no place for {words}.", words=extra), ctx)
        return extra

    def _spelt_out(self, args: list[str]) -> list[str]:
        """An option whose metavar ends in "..." takes all the words that follow it, which the parser can't do."""
        lists = [
            param.opts[0]
            for param in self.params
            if isinstance(param, TyperOption) and "..." in str(param.metavar) and param.multiple
        ]
        words: list[str] = []
        option = ""
        for word in args:
            if word.startswith("-"):
                option = word.partition("=")[0]
            elif option in lists and words[-1] != option:
                words.append(option)
            words.append(word)
        return words

    def format_help(self, ctx: Context, formatter: object) -> None:
        arguments = [param for param in self.params if isinstance(param, TyperArgument)]
        options = [param for param in self.params if isinstance(param, TyperOption)]
        _show_help(
            ctx,
            [str(argument.metavar) for argument in arguments],
            [(str(argument.metavar), str(argument.help)) for argument in arguments],
            [(f"{option.opts[0]} {option.metavar or ''}".strip(), str(option.help)) for option in options],
        )


class Group(TyperGroup):
    def summaries(self) -> dict[str, str]:
        return {name: str(command.help) for name, command in self.commands.items()}

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        with _translating(ctx):
            return super().parse_args(ctx, args or ["--help"])

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        names = list(self.summaries())
        if args[0] not in names:
            choices = get_close_matches(args[0], names) or names
            raise _misuse(Message("There is no command {name}. Try: {choices}.", name=args[0], choices=choices), ctx)
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Context, formatter: object) -> None:
        version = [] if ctx.parent else [("--version", N_("Show the version, and whether the engine is compiled."))]
        _show_help(ctx, ["COMMAND"], list(self.summaries().items()), version)


class Root(Group):
    def summaries(self) -> dict[str, str]:
        return COMMANDS

    def get_command(self, ctx: Context, cmd_name: str) -> Any:
        return typer.main.get_command(import_module(f"wowtcg.cli.commands.{cmd_name}").app)


def _misuse(fault: Message, ctx: Context) -> BadUsage:
    return BadUsage(Message("{fault} See `{command} --help`.", fault=fault, command=ctx.command_path))


@contextmanager
def _translating(ctx: Context) -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        raise _misuse(_fault(error), ctx) from error


def _fault(error: typer.TyperException) -> Message:
    """Typer exports few of its errors' classes, so they are told apart by what they hold."""
    match vars(error):
        case {"option_name": name, "possibilities": choices} if choices:
            return Message("There is no option {name}. Try: {choices}.", name=name, choices=list(choices))
        case {"option_name": name, "possibilities": _}:
            return Message("There is no option {name}.", name=name)
        case {"option_name": name}:
            return Message("{name} lacks its value, or has one that it does not take.", name=name)
        case {"param": TyperArgument(metavar=name)}:  # Any word is a good argument.
            return Message("{name} is missing.", name=name)
        case {"param": TyperOption(opts=[name, *_], type_descriptor=kind)}:
            return _bad_value(name, kind.choices, kind.parameter_info.min, kind.parameter_info.max)
    return Message("The command line can't be read ({cause}).", cause=error.format_message())


def _bad_value(name: str, choices: tuple[object, ...] | None, least: object, most: object) -> Message:
    """Only choices and numbers are checked as they are parsed."""
    if choices:
        return Message("{name} takes one of: {choices}.", name=name, choices=list(choices))
    if least is None:
        return Message("{name} takes a whole number.", name=name)
    if most is not None:
        return Message("{name} takes a whole number from {least} to {most}.", name=name, least=least, most=most)
    return Message("{name} takes a whole number, {least} or more.", name=name, least=least)


def _show_help(ctx: Context, shape: list[str], operands: Rows, options: Rows) -> None:
    from rich.padding import Padding

    screen: Screen = ctx.obj
    translated = screen.language.gettext
    options = [*options, ("--lang CODE", N_("en, zh-Hans or zh-Hant. By default, the system's language."))]
    screen.tell(Message("Usage: {command} [OPTIONS]", command=" ".join([ctx.command_path, *shape])), "bold")
    screen.tell()
    screen.show(screen.text(translated(str(ctx.command.help))))
    for rows in filter(None, (operands, options)):
        table = screen.table(["", ""], [(name, translated(about)) for name, about in rows])
        table.columns[0].style = "cyan"
        table.columns[0].no_wrap = True
        screen.show(Padding(table, (1, 0, 0, 2), expand=False))
