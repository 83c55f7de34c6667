"""Packets of damage and healing, and what replaces or prevents them (CR 405, 407, 408, 717)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.decision import FINISHED, Decision, Option
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.characteristics import defense, has_keyword, health, kinds
from wowtcg.engine.modifiers.events import awaiting_next, emit
from wowtcg.engine.modifiers.in_force import Active, ruled
from wowtcg.engine.rules.orientation import can_exhaust, exhaust, exhaust_cost, is_in_play
from wowtcg.engine.rules.paying import funds, pay
from wowtcg.engine.terms import ALLY, CHARACTER, EQUIPMENT, HERO, IMMUNE
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import PacketReplacement
from wowtcg.engine.tree.scope import (
    DAMAGE_DEALT,
    DAMAGE_HEALED,
    DAMAGED,
    HEALED,
    NO_IDS,
    RULE,
    USED_UP,
    Frame,
    Packet,
    Scope,
)

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

# The ranks of replacements. Those below LOWERS are the dealer's to order (CR 717.4a). Unless a player orders
# them by hand, they apply in this order, which gives each side the most from theirs.
RECASTS: Final = -1
ADDS: Final = 0
MULTIPLIES: Final = 1
LOWERS: Final = 2
PREVENTS_FIRST: Final = 3  # whatever else prevents damage wears it out too (CR 717.6)
PREVENTS_FREELY: Final = 4
PREVENTS_ONCE: Final = 5
REDIRECTS: Final = 6
DIVIDES: Final = 7  # after all else, armor included (CR 717.4c)

ARMOR_DECLINED: Final = 0  # stands among a packet's applied keys, none of which is 0
SMASHING: Final = -1  # likewise: what is beyond fatal to an ally is yet to go to its hero (CR 405.8)
SMASHED: Final = -2  # likewise: this is the part that went to the hero


def is_character(game: State, card: Card) -> bool:
    return is_in_play(card) and kinds(game, card) & CHARACTER != 0


def _is_forbidden(game: State, topic: int, card: Card, packet: Packet) -> bool:
    for active in in_force.watching(game, topic):
        to = game.cards[packet.to]
        if in_force.applies(game, active, card, to) and _replacement(active).replaces(game, active, packet):
            return True
    return False


def _is_created(game: State, packet: Packet) -> bool:
    """CR 408.2a and 408.2b."""
    to = game.cards[packet.to]
    source = game.cards[packet.source]
    if packet.amount <= 0 or not is_character(game, to) or not in_force.reaches(game, source, to):
        return False
    if packet.healing:
        return to.damage > 0 and not ruled(game, topics.CANT_BE_HEALED, to, source)
    if _is_forbidden(game, topics.CANT_DEAL, source, packet):
        return False
    return not has_keyword(game, to, IMMUNE) and not ruled(game, topics.CANT_BE_DAMAGED, to, source)


def is_fatal(game: State, packet: Packet) -> bool:
    if packet.landed:
        return packet.fatal
    to = game.cards[packet.to]
    return to.damage + packet.amount >= health(game, to)


def send(game: State, scope: Scope, packets: list[Packet], healing: bool = False) -> None:
    """Deal or heal these packets at once. The scope then notes whom they reached, and how much in all."""
    frame = game.push(HEALING if healing else DEALING, scope)
    for packet in packets:
        packet.healing = healing
    created = [packet for packet in packets if _is_created(game, packet)]
    frame.packets = created if len(created) < 2 else _in_turn_order(game, created)


def _in_turn_order(game: State, packets: list[Packet]) -> list[Packet]:
    """CR 802.2."""
    return [
        packet for seat in game.turn_order() for packet in packets if game.cards[packet.to].controller == seat.index
    ]


def sending(game: State) -> Frame:
    """The frame whose packet in hand a replacement's effect is about."""
    return next(frame for frame in reversed(game.frames) if isinstance(frame.effect, Sending))


def prevent(game: State, packet: Packet, most: int, source: Card) -> int:
    prevented = min(most, packet.amount) if packet.preventable else 0
    if prevented > 0:
        packet.amount -= prevented
        emit(game, topics.PREVENTED, game.cards[packet.to], source, prevented, "", packet.copy())
    return prevented


def put_damage(game: State, card: Card, amount: int) -> int:
    """Put damage on a character, never beyond fatal (CR 405.3), or remove it with a negative amount."""
    if not is_character(game, card):
        return 0
    change = max(0, min(amount, health(game, card) - card.damage)) if amount > 0 else max(amount, -card.damage)
    if change:
        card.damage += change
        emit(game, topics.DAMAGE_PUT, card, NOBODY, change)
    return change


def _replacement(active: Active) -> PacketReplacement:
    modifier = active.modifier
    assert isinstance(modifier, PacketReplacement)
    return modifier


def _rank(active: Active) -> int:
    return active.modifier.rank()


def _gather(game: State, packet: Packet, topic: int, card: int, other: int, found: list[Active]) -> None:
    focus = game.focus
    game.focus = game.cards[card]
    for active in in_force.watching(game, topic):
        if (
            active.key not in packet.applied
            and in_force.applies(game, active, game.cards[card], game.cards[other])
            and _replacement(active).replaces(game, active, packet)
        ):
            found.append(active)
    game.focus = focus


def _competing(game: State, packet: Packet) -> list[Active]:
    found: list[Active] = []
    _gather(game, packet, topics.WOULD_HEAL if packet.healing else topics.WOULD_DEAL, packet.source, packet.to, found)
    taking = topics.WOULD_BE_HEALED if packet.healing else topics.WOULD_BE_DEALT
    _gather(game, packet, taking, packet.to, packet.source, found)
    if len(found) > 1:
        found.sort(key=_rank)
    return found


def _armor(game: State, packet: Packet) -> list[Option]:
    """CR 717.2c."""
    options: list[Option] = []
    if packet.healing or not packet.preventable or ARMOR_DECLINED in packet.applied:
        return options
    to = game.cards[packet.to]
    seat = game.seats[to.controller]
    for card in seat.party + seat.resources if game.index[topics.KINDS] else seat.party:
        if (
            kinds(game, card) & EQUIPMENT
            and (to.kinds & HERO or ruled(game, topics.MAY_USE_ARMOR, to, card))
            and can_exhaust(game, card)
            and defense(game, card) > 0
            and exhaust_cost(game, card) <= funds(game, seat.index)
            and not _is_forbidden(game, topics.CANT_PREVENT, card, packet)
        ):
            options.append(Option(decision.PICK, card.id))
    return options


def _stopping_power(game: State, armor: Card, packet: Packet) -> int:
    found: list[Active] = []
    _gather(game, packet, topics.WOULD_PREVENT, armor.id, packet.source, found)
    return defense(game, armor) + sum([active.size(game) for active in found])


def _applying(active: Active) -> Option:
    return Option(decision.APPLY, active.scope.source, active.key, "", active.modifier)


def _rivals_for_a_shield(game: State, frame: Frame) -> list[int]:
    """The places of the packets that share a shield with the one in hand, if it can't cover them all (CR 802.2).

    Packets that differ only in size count as one, since the same damage gets through in any order.
    """
    packets = frame.packets
    if frame.stage + 1 == len(packets) or not in_force.watching(game, topics.WOULD_BE_DEALT):
        return NO_IDS
    seat = game.cards[packets[frame.stage].to].controller
    own = [place for place in range(frame.stage, len(packets)) if game.cards[packets[place].to].controller == seat]
    shared: set[int] = set()
    for active in _competing(game, packets[frame.stage]):
        if _rank(active) == PREVENTS_ONCE:
            covered = [place for place in own if active.key in [each.key for each in _competing(game, packets[place])]]
            if _replacement(active).runs_out(active, sum([packets[place].amount for place in covered])):
                shared.update(covered)
    unlike: dict[tuple[int, int, int], int] = {}
    for place in sorted(shared):
        unlike.setdefault((packets[place].to, packets[place].source, packets[place].types), place)
    return list(unlike.values())


def _urgency(game: State, packet: Packet) -> tuple[bool, bool, int]:
    """The default shields fatal damage first: a hero's, and then that which is the least beyond fatal."""
    to = game.cards[packet.to]
    return not is_fatal(game, packet), to.kinds & HERO == 0, abs(to.damage + packet.amount - health(game, to))


def _which_packet(game: State, frame: Frame, places: list[int]) -> Decision:
    ranked = sorted([(_urgency(game, frame.packets[place]), place) for place in places])
    options = [Option(decision.APPLY, frame.packets[place].to, place) for _, place in ranked]
    return Decision(game.cards[options[0].card].controller, decision.DAMAGE_ORDER, options)


def _smash(game: State, frame: Frame, packet: Packet) -> None:
    """CR 405.8. Both parts have had the dealer's increases, which do not apply again (CR 716.1e)."""
    packet.applied = [key for key in packet.applied if key != SMASHING]
    ally = game.cards[packet.to]
    fatal = max(0, health(game, ally) - ally.damage)
    if kinds(game, ally) & ALLY and packet.amount > fatal:
        rest = packet.copy()
        rest.to = game.seats[ally.controller].hero
        rest.amount -= fatal
        rest.applied = [*packet.applied, SMASHED]
        packet.amount = fatal
        if _is_created(game, rest):
            frame.packets.insert(frame.stage + 1, rest)


def _use_up(game: State, scope: Scope, keys: list[int]) -> None:
    """All the packets of one link are "the next time" (CR 717.5), so those modifiers end once it has resolved."""
    if any(frame.scope is scope and frame.effect.finishes_link() for frame in game.frames):
        scope.note(USED_UP, scope.noted(USED_UP) + keys)
    else:
        in_force.remove_keys(game, keys)


class Sending(Effect):
    """`stage` is the packet in hand, and `picked` the "next time" modifiers used so far (CR 717.5).

    `count` is the number of packets whose place in the order is settled.
    """

    def resume(self, game: State, frame: Frame) -> None:
        if frame.stage == len(frame.packets):
            game.finish(frame)
            if frame.picked:
                _use_up(game, frame.scope, frame.picked)
            self.land(game, frame.scope, [packet for packet in frame.packets if _is_created(game, packet)])
            return
        if frame.count <= frame.stage:
            rivals = _rivals_for_a_shield(game, frame)
            if len(rivals) > 1:
                game.ask(frame, _which_packet(game, frame, rivals))
                return
            frame.count = frame.stage + 1
        packet = frame.packets[frame.stage]
        if packet.amount <= 0 or not self._replace(game, frame, packet):
            frame.stage += 1

    def _replace(self, game: State, frame: Frame, packet: Packet) -> bool:
        """Apply or ask about the packet's next replacement, if it has one (CR 717.4)."""
        competing = _competing(game, packet)
        raising = len(competing) > 0 and _rank(competing[0]) < LOWERS
        if not raising and packet.applied and SMASHING in packet.applied:
            _smash(game, frame, packet)
            return True
        seat = game.cards[packet.source if raising else packet.to].controller
        armor = [] if raising else _armor(game, packet)
        if not competing or (armor and _rank(competing[0]) == DIVIDES):
            if armor:
                self._ask(game, frame, seat, decision.ARMOR, [*armor, FINISHED])
            return len(armor) > 0
        first = competing[0]
        if _replacement(first).is_optional():
            declining = Option(decision.NO, first.scope.source, first.key)
            self._ask(game, frame, first.scope.you, decision.REPLACEMENT, [_applying(first), declining])
        elif game.seats[seat].orders_by_hand:
            past = LOWERS if raising else max(DIVIDES, _rank(first) + 1)
            rivals = [active for active in competing if _rank(active) < past]
            options = [_applying(active) for active in rivals if not _replacement(active).is_optional()]
            self._ask(game, frame, seat, decision.REPLACEMENT, options + armor)
        else:
            self._apply(game, frame, first)
        return True

    def _ask(self, game: State, frame: Frame, seat: int, kind: str, options: list[Option]) -> None:
        packet = frame.packets[frame.stage]
        game.ask(frame, Decision(seat, kind, options, packet.source, None, packet.to, packet.amount))

    def _apply(self, game: State, frame: Frame, active: Active) -> None:
        packet = frame.packets[frame.stage]
        packet.applied = [*packet.applied, active.key]
        if active.once:
            frame.picked = [*frame.picked, active.key]
        _replacement(active).replace(game, active, packet)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        packet = frame.packets[frame.stage]
        if frame.count <= frame.stage:
            frame.packets.insert(frame.stage, frame.packets.pop(option.number))
            frame.count = frame.stage + 1
        elif option.verb == decision.PICK:
            armor = game.cards[option.card]
            owed = exhaust_cost(game, armor)
            exhaust(game, armor)
            pay(game, Scope(armor.controller, armor.id, RULE, None), armor.controller, owed)
            prevent(game, packet, _stopping_power(game, armor, packet), armor)
        elif option.verb == decision.APPLY:
            self._apply(game, frame, next(active for active in _competing(game, packet) if active.key == option.number))
        else:
            packet.applied = [*packet.applied, option.number]

    def land(self, game: State, scope: Scope, packets: list[Packet]) -> None:
        raise NotImplementedError


class Dealing(Sending):
    def land(self, game: State, scope: Scope, packets: list[Packet]) -> None:
        awaiting = awaiting_next(game)
        # Triggers see the characters as they were before any of this damage (CR 703.4).
        for packet in packets:
            to = game.cards[packet.to]
            packet.fatal = is_fatal(game, packet)
            packet.landed = True
            emit(game, topics.DAMAGED, to, game.cards[packet.source], packet.amount, "", packet, awaiting)
        total = 0
        for packet in packets:
            game.cards[packet.to].damage += packet.amount
            total += packet.amount
            _note_tools(game, packet)
        scope.note(DAMAGED, [packet.to for packet in packets])
        scope.note(DAMAGE_DEALT, [total])


def _note_tools(game: State, packet: Packet) -> None:
    seat = game.seats[game.cards[packet.to].controller]
    if packet.to == seat.hero:
        for tool in packet.tools:
            if tool not in seat.harmed_with and is_in_play(game.cards[tool]):
                seat.harmed_with = [*seat.harmed_with, tool]


class Healing(Sending):
    def land(self, game: State, scope: Scope, packets: list[Packet]) -> None:
        total = 0
        awaiting = awaiting_next(game)
        for packet in packets:
            to = game.cards[packet.to]
            healed = min(packet.amount, to.damage)
            to.damage -= healed
            total += healed
            emit(game, topics.HEALED, to, game.cards[packet.source], healed, "", packet, awaiting)
        scope.note(HEALED, [packet.to for packet in packets])
        scope.note(DAMAGE_HEALED, [total])


DEALING: Final = Dealing()
HEALING: Final = Healing()
