"""`wowtcg play raids`."""

from __future__ import annotations

from wowtcg.cli.screen import Screen
from wowtcg.message import Message
from wowtcg.raids import all_raids


def list_raids(screen: Screen) -> None:
    for spec in (raid.spec for raid in all_raids()):
        screen.tell(Message("{title}: --raid {name}", title=spec.title, name=spec.name), "bold")
        screen.tell(spec.about)
        rows: list[list[Message | str]] = [
            [place.name, Message("{bosses}", bosses=[spec.title_of(boss) for boss in place.bosses])]
            for place in spec.places
        ]
        rows += [[f"--options {option.name}", option.about] for option in spec.options]
        screen.show(screen.table([""] * 2, rows))
        screen.tell()
