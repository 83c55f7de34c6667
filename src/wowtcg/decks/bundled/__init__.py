"""The decks that come with the program. Each is a plain deck file in this folder, named as in `BUNDLED`.

A raid may bring a party of its own, which its spec lists.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Final

from wowtcg.cards.formats import FORMATS
from wowtcg.decks.deck import Deck
from wowtcg.decks.reading import read
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids import DEFAULT_RAID, RAIDS, Raid, all_raids, module_for, raid_named
from wowtcg.raids.base.finding import find_options, with_heroic
from wowtcg.raids.base.spec import MOST_RAIDERS

DUEL: Final = "duel"
RAID: Final = "raid"
HEROIC: Final = "heroic"


@dataclass(frozen=True)
class Bundled:
    name: str  # what a user types
    purpose: str  # DUEL, RAID or HEROIC
    title: Message
    plays: Message
    raid: str = ""  # the one whose package it lies in

    @property
    def deck(self) -> Deck:
        return _read(self.name, self.raid)


# The first two duel decks are the default duel. A party is listed in the order in which a smaller one is taken from it.
BUNDLED: Final = (
    Bundled(
        "hunter",
        DUEL,
        Message("Alliance Hunter"),
        Message("Cheap allies and Pets attack early, and your bow and shots finish the job."),
    ),
    Bundled(
        "shaman",
        DUEL,
        Message("Horde Shaman"),
        Message("Lightning clears the way, and Totems back up your sturdy allies."),
    ),
    Bundled(
        "warrior",
        DUEL,
        Message("Alliance Warrior"),
        Message("Your hero does the fighting: put on plate armor, then swing ever bigger weapons."),
    ),
    Bundled(
        "warlock",
        DUEL,
        Message("Horde Warlock"),
        Message("Drain life and let afflictions tick, while your Demons hold the field."),
    ),
    Bundled(
        "mage",
        DUEL,
        Message("Alliance Mage"),
        Message("Freeze, burn or polymorph whatever comes, then turn your fire on the hero."),
    ),
    Bundled(
        "rogue",
        DUEL,
        Message("Horde Rogue"),
        Message("Strike with quick blades, and cut down any ally that is caught exhausted."),
    ),
    Bundled(
        "paladin", DUEL, Message("Alliance Paladin"), Message("Build a wall of Protectors, then bless it into an army.")
    ),
    Bundled(
        "priest",
        DUEL,
        Message("Horde Priest"),
        Message("Empty the opponent's hand with shadow magic, and heal what gets through."),
    ),
    Bundled(
        "druid",
        DUEL,
        Message("Alliance Druid"),
        Message("Grow a forest of Treants, strengthen them all, and attack together."),
    ),
    Bundled(
        "death-knight",
        DUEL,
        Message("Horde Death Knight"),
        Message("Spread Diseases, kill the weakened, and raise the dead as Ghouls."),
    ),
    Bundled(
        "worldbreaker-hunter",
        DUEL,
        Message("Horde Hunter (Worldbreaker)"),
        Message("Rush in with Pets and fiery allies, then flip your hero to make the Pets hit harder."),
    ),
    Bundled(
        "worldbreaker-rogue",
        DUEL,
        Message("Alliance Rogue (Worldbreaker)"),
        Message("Flip early to poison the hero each turn, and clear the way for Worgen that only combat can hurt."),
    ),
    Bundled(
        "aftermath-druid",
        DUEL,
        Message("Horde Druid (Aftermath)"),
        Message("Fill the table with Treants, then make every token hit harder."),
    ),
    Bundled(
        "aftermath-shaman",
        DUEL,
        Message("Murloc Shaman (Aftermath)"),
        Message("Each Murloc strengthens the rest, and your flipped hero stings as they arrive."),
    ),
    Bundled(
        "aftermath-priest",
        DUEL,
        Message("Alliance Priest (Aftermath)"),
        Message("Pick off allies with shadow magic, and turn healing into Treants behind your Protectors."),
    ),
    Bundled(
        "scourgewar-death-knight",
        DUEL,
        Message("Scourge Death Knight (Scourgewar)"),
        Message("Raise an endless host of Scourge allies, and turn the fallen into Ghouls."),
    ),
    Bundled(
        "scourgewar-warlock",
        DUEL,
        Message("Horde Warlock (Scourgewar)"),
        Message("Drain their allies away, and attack with Demons and allies that have Assault."),
    ),
    Bundled(
        "timewalkers-mage",
        DUEL,
        Message("Alliance Mage (Timewalkers)"),
        Message("Slip an elusive Night Elf through, and Haste makes the rest cheap."),
    ),
    Bundled(
        "timewalkers-paladin",
        DUEL,
        Message("Alliance Paladin (Timewalkers)"),
        Message("Muster three Humans for Unity, then let your commanders strengthen the ranks."),
    ),
    Bundled(
        "timewalkers-warrior",
        DUEL,
        Message("Horde Warrior (Timewalkers)"),
        Message("Strike first with ferocious Orcs, who grow stronger while you are ahead."),
    ),
    Bundled(
        "alliance-tank",
        RAID,
        Message("Alliance Raid: Shaman Tank"),
        Message("Spirit Wolves and other Protectors guard the raid, while your shocks stop the Boss's cards."),
    ),
    Bundled(
        "alliance-melee",
        RAID,
        Message("Alliance Raid: Rogue Melee"),
        Message("Empty the Boss's hand, strike every turn, and save a Carnage for a boss who brings many allies."),
    ),
    Bundled(
        "alliance-healer",
        RAID,
        Message("Alliance Raid: Priest Healer"),
        Message("Heal the whole raid at once, so wait until several heroes are hurt."),
    ),
    Bundled(
        "alliance-caster",
        RAID,
        Message("Alliance Raid: Druid Caster"),
        Message("Storms stop the Boss from attacking, while your spells and allies wear it down."),
    ),
    Bundled(
        "alliance-support",
        RAID,
        Message("Alliance Raid: Mage Support"),
        Message("Draw cards for the whole raid, and freeze the Boss's party."),
    ),
    Bundled(
        "horde-tank",
        RAID,
        Message("Horde Raid: Shaman Tank"),
        Message("Spirit Wolves and other Protectors guard the raid, while your shocks stop the Boss's cards."),
    ),
    Bundled(
        "horde-melee",
        RAID,
        Message("Horde Raid: Rogue Melee"),
        Message("Empty the Boss's hand, strike every turn, and save a Carnage for a boss who brings many allies."),
    ),
    Bundled(
        "horde-healer",
        RAID,
        Message("Horde Raid: Priest Healer"),
        Message("Heal the whole raid at once, so wait until several heroes are hurt."),
    ),
    Bundled(
        "horde-caster",
        RAID,
        Message("Horde Raid: Warlock Caster"),
        Message("Demons devour the Boss's attachments, while shadow and fire wear it down."),
    ),
    Bundled(
        "horde-support",
        RAID,
        Message("Horde Raid: Death Knight Support"),
        Message("Freeze the Boss's mind, and save a Corpse Explosion for a boss who brings many allies."),
    ),
    Bundled(
        "alliance-heroic-tank",
        HEROIC,
        Message("Alliance Heroic: Shaman Tank"),
        Message("One of each of the best Protectors, Totems and shocks."),
    ),
    Bundled(
        "alliance-heroic-melee",
        HEROIC,
        Message("Alliance Heroic: Rogue Melee"),
        Message("One of each of the best blades and tricks."),
    ),
    Bundled(
        "alliance-heroic-healer",
        HEROIC,
        Message("Alliance Heroic: Priest Healer"),
        Message("One of each of the best heals, for a raid in which the dead never return."),
    ),
    Bundled(
        "horde-heroic-tank",
        HEROIC,
        Message("Horde Heroic: Shaman Tank"),
        Message("One of each of the best Protectors, Totems and shocks."),
    ),
    Bundled(
        "horde-heroic-melee",
        HEROIC,
        Message("Horde Heroic: Rogue Melee"),
        Message("One of each of the best blades and tricks."),
    ),
    Bundled(
        "horde-heroic-healer",
        HEROIC,
        Message("Horde Heroic: Priest Healer"),
        Message("One of each of the best heals, for a raid in which the dead never return."),
    ),
)


def _own_party(raid: Raid) -> list[Bundled]:
    return [Bundled(deck.name, RAID, deck.title, deck.plays, raid.spec.name) for deck in raid.spec.party]


def listing(purpose: str | None = None) -> list[Bundled]:
    own = [entry for raid in all_raids() for entry in _own_party(raid)] if purpose in (None, RAID) else []
    return [entry for entry in BUNDLED if purpose in (None, entry.purpose)] + own


def find(name: str) -> Bundled | None:
    name = name.lower()
    own = [entry for raid in RAIDS if name.startswith(raid) for entry in _own_party(raid_named(raid))]
    return next((entry for entry in (*BUNDLED, *own) if entry.name == name), None)


def default_duel() -> tuple[Deck, Deck]:
    first, second = listing(DUEL)[:2]
    return first.deck, second.deck


def duel_decks_at_random(taken: Sequence[Deck]) -> list[Deck]:
    """In a new order each time, without the heroes of those taken, and of their era, since later cards are stronger."""
    later = any(map(is_of_later_era, taken)) if taken else random.choice([False, True])
    entries = [entry for entry in listing(DUEL) if all(entry.deck.hero is not deck.hero for deck in taken)]
    decks = [entry.deck for entry in entries if is_of_later_era(entry.deck) == later]
    return random.sample(decks, len(decks))


def is_of_later_era(deck: Deck) -> bool:
    """Whether it has a card from after Naxxramas."""
    return not all(map(FORMATS["naxxramas"].allows, deck.cards))


def raiders_for(raid: str, options: Sequence[str]) -> list[Bundled]:
    """Those that suit a raid with these options, the best first."""
    for option in options:
        if found := [entry for entry in BUNDLED if entry.purpose == option]:
            return found
    return _own_party(raid_named(raid)) + [entry for entry in BUNDLED if entry.purpose == RAID]


def default_party(
    size: int | None = None, heroic: bool = False, *, raid: str = DEFAULT_RAID, options: Sequence[str] = ()
) -> list[Deck]:
    """Raiders of one faction, who may raid together. By default there are as many as the raid was made for."""
    spec = raid_named(raid).spec
    chosen = find_options(spec, with_heroic(options, heroic))
    party = raiders_for(raid, [option.name for option in chosen])
    if size is None:
        size = min([spec.party_size, *[option.most_raiders for option in chosen]])
    party = [entry for entry in party if entry.deck.hero.factions == party[0].deck.hero.factions][:MOST_RAIDERS]
    if not 1 <= size <= len(party):
        raise IllegalSetUp(Message("This raid takes 1 to {most} raiders, not {size}.", most=len(party), size=size))
    return [entry.deck for entry in party[:size]]


@cache
def _read(name: str, raid: str) -> Deck:
    folder = resources.files(module_for(raid, "wowtcg.raids")) / "party" if raid else resources.files(__name__)
    return read((folder / f"{name}.txt").read_text(encoding="utf-8"), name).deck()
