"""Work in progress, as plain data: whose effect it is, what it has noted, and how far it has got."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from wowtcg.engine.tree.cost_choice import PRINTED_COST

if TYPE_CHECKING:
    from wowtcg.engine.tree.action import Action
    from wowtcg.engine.tree.nodes import Effect

# What a scope stands for. All but the first are links (CR 705.1).
RULE: Final = "rule"
CARD: Final = "card"
RESOURCE: Final = "resource"
POWER: Final = "power"
REWARD: Final = "reward"
TRIGGER: Final = "trigger"
PROPOSAL: Final = "proposal"

# The notes that the engine takes.
THAT: Final = "that"
OTHER: Final = "other"
AMOUNT: Final = "amount"
FIXED_AMOUNT: Final = "fixed_amount"  # what `Triggered.fixed` was as the power triggered
USED_UP: Final = "used_up"  # the keys of the "next time" modifiers that end once the link has resolved
MODES: Final = "modes"
CREATED_ON: Final = "created_on"  # the turn in which a triggered modifier was created
HOST: Final = "host"
REPLACED: Final = "replaced"
FIRST_REPLACEMENTS: Final = "first_replacements"  # the keys of those chosen for a draw, or for a card's move
DECLINED: Final = "declined"  # the keys of the optional replacements that were turned down for a card's move
COPY_OF: Final = "copy_of"  # on a token copy: a stand-in with its face
DAMAGED: Final = "damaged"
DAMAGE_DEALT: Final = "damage_dealt"
HEALED: Final = "healed"
DAMAGE_HEALED: Final = "damage_healed"
TOOLS: Final = "tools"  # what the event's damage was dealt or healed with
DEALER: Final = "dealer"  # the source of the event's damage
PAID: Final = "paid"  # the resources that were exhausted for it
SECRET: Final = "secret"  # numbers that no sample may keep
GRANTOR: Final = "grantor"  # the card that gave the source the power being used
WAS_READIED: Final = "was_readied"  # the source, since the link was created; like the next
CHANGED_HANDS: Final = "changed_hands"
ENTERS_EXHAUSTED: Final = "enters_exhausted"  # of a resource that an effect has placed
STAYING: Final = "staying"  # the cards that stay exhausted in the ready step

# Shared by every game, and so never changed in place. The same goes for any list or dict that a copy shares.
NO_IDS: Final[list[int]] = []
NO_NOTES: Final[dict[str, list[int]]] = {}


@mypyc_attr(acyclic=True, free_list_len=1)
class Scope:
    """What a tree is read against. `you` differs from `controller` while another player carries out a part."""

    def __init__(self, you: int, source: int, sort: str, action: Action | None) -> None:
        self.you = you
        self.controller = you
        self.source = source
        self.sort = sort
        self.action = action
        self.x = 0
        self.id = 0  # of a link: its card on the chain, or the stand-in for its effect
        self.cost_choice = PRINTED_COST
        self.word = ""  # a chosen name or type
        self.done = True  # for "if you do" (CR 709.2f)
        self.notes = NO_NOTES

    def copy(self) -> Scope:
        twin = Scope(self.you, self.source, self.sort, self.action)
        twin.controller = self.controller
        twin.x = self.x
        twin.id = self.id
        twin.cost_choice = self.cost_choice
        twin.word = self.word
        twin.done = self.done
        twin.notes = self.notes
        return twin

    def note(self, name: str, values: list[int]) -> None:
        notes = self.notes.copy()
        notes[name] = values
        self.notes = notes

    def noted(self, name: str) -> list[int]:
        return self.notes.get(name, NO_IDS)

    def number(self, name: str) -> int:
        values = self.noted(name)
        return values[0] if values else 0


@mypyc_attr(acyclic=True)
class Packet:
    """Damage that would be dealt or healed (CR 408)."""

    def __init__(self, source: int, to: int, amount: int, types: int, tools: list[int]) -> None:
        self.source = source
        self.to = to
        self.amount = amount
        self.types = types
        self.tools = tools  # the weapons or the card that it is dealt with (CR 408.3d)
        self.combat = False
        self.preventable = True
        self.healing = False
        self.fatal = False
        self.landed = False
        self.applied = NO_IDS  # keys of the replacements that have had their turn (CR 716.1e)

    def copy(self) -> Packet:
        twin = Packet(self.source, self.to, self.amount, self.types, self.tools)
        twin.combat = self.combat
        twin.preventable = self.preventable
        twin.healing = self.healing
        twin.fatal = self.fatal
        twin.landed = self.landed
        twin.applied = self.applied
        return twin


NO_PACKETS: Final[list[Packet]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """An effect that has begun and not finished. It gives `stage`, `count` and `picked` their meaning."""

    def __init__(self, effect: Effect, scope: Scope) -> None:
        self.effect = effect
        self.scope = scope
        self.seat = 0  # the player who acts, where that need not be the scope's "you"
        self.stage = 0
        self.count = 0
        self.picked = NO_IDS
        self.packets = NO_PACKETS

    def copy(self, scope: Scope) -> Frame:
        twin = Frame(self.effect, scope)
        twin.seat = self.seat
        twin.stage = self.stage
        twin.count = self.count
        twin.picked = self.picked
        if self.packets:
            twin.packets = [packet.copy() for packet in self.packets]
        return twin
