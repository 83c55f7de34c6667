"""What a player with priority can do (CR 410.2), and why not."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision, state
from wowtcg.engine.model.card import NO_CARDS, NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import PASSING, Option
from wowtcg.engine.model.definition import BLANK
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import given_payments, is_instant, payments
from wowtcg.engine.modifiers.in_force import applies, concerns, modified, payment_holders, ruled, silenced, watching
from wowtcg.engine.rules import announcing
from wowtcg.engine.rules.announcing import obstacle, plain_obstacle
from wowtcg.engine.rules.attacking import attack_obstacle, has_defender, is_bound_to_attack
from wowtcg.engine.rules.paying import funds, ready_resources
from wowtcg.engine.rules.picking import distinct, stands_for_its_copies
from wowtcg.engine.rules.placing import can_place_face_up
from wowtcg.engine.rules.pricing import imposed_costs, is_plainly_too_expensive
from wowtcg.engine.rules.zones import can_move
from wowtcg.engine.terms import CHAIN, HAND, LOCATION, PLAY, QUEST
from wowtcg.engine.tree.cost_choice import NO_COST, PRINTED_COST, CostChoice
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import LabelledPayment, Payment
from wowtcg.engine.tree.scope import CARD, POWER, REWARD

MOST_USES: Final = 100  # of one power in a turn: the finite number that a loop must stop at (CR 803.2)
_ONLY_PASSING: Final = [PASSING]


def is_main_window(game: State, seat: int) -> bool:
    """Whether it is the seat's non-combat action phase, with the chain empty (CR 502.1)."""
    return game.step == state.ACTION and seat == game.turn_seat and not game.chain


def use_key(card: int, label: str) -> str:
    return f"{card}:{label}"


def _times_played(game: State, card: Card) -> int:
    plays = [game.cards[event.card] for event in game.history if event.topic == topics.PLAYED]
    return len([played for played in plays if played.definition is card.definition and played.owner == card.owner])


def play_obstacle(game: State, seat: int, card: Card, cost_choice: CostChoice, available: int) -> str:
    if card.kinds & (QUEST | LOCATION) or not card.kinds:
        return announcing.FORBIDDEN
    if not (is_main_window(game, seat) or is_instant(game, card)):
        return announcing.WRONG_TIME
    reason = obstacle(game, seat, card, CARD, card.printed.action, cost_choice, available)
    if reason:
        return reason
    if len(game.history) >= MOST_USES and _times_played(game, card) >= MOST_USES:
        return announcing.USED_UP  # CR 803.2
    if game.hero(seat).became or ruled(game, topics.CANT_PLAY, PLAYERS[seat], card):  # CR 301.5
        return announcing.FORBIDDEN
    return announcing.NONE


def use_obstacle(game: State, seat: int, card: Card, label: str, power: Payment, available: int) -> str:
    action = power.action
    reason = obstacle(game, seat, card, REWARD if power.reward else POWER, action, PRINTED_COST, available)
    if reason:
        return reason
    if game.uses:
        key = use_key(card.id, label)
        # After a use that changes nothing more, the next action can't be the same one (CR 803.2).
        if game.uses.get(key, 0) >= (1 if action.once_per_turn else MOST_USES) or key in game.idempotent_uses:
            return announcing.USED_UP
    if action.once_per_game and label in card.notes:
        return announcing.USED_UP
    if power.reward:
        return announcing.FORBIDDEN if ruled(game, topics.CANT_COMPLETE, PLAYERS[seat], card) else announcing.NONE
    return announcing.FORBIDDEN if ruled(game, topics.CANT_USE, card, PLAYERS[seat]) else announcing.NONE


def can_place(game: State, seat: Seat) -> bool:
    player = PLAYERS[seat.index]
    allowed = modified(game, topics.RESOURCES_PER_TURN, player, 1, NOBODY)
    return seat.placed < allowed and not ruled(game, topics.CANT_PLACE, player, NOBODY)


def _is_worth_a_look(game: State, card: Card, main: bool, available: int) -> bool:
    if game.survey.has_play_modifiers:
        return True
    if not (main or card.printed.instant):
        return False
    action = card.printed.action
    return not is_plainly_too_expensive(game, action, CARD, available) or len(action.alternates) > 0


def _add_play(
    game: State,
    seat: int,
    card: Card,
    cost_choice: CostChoice,
    about: Node | None,
    available: int,
    options: list[Option],
) -> None:
    if not play_obstacle(game, seat, card, cost_choice, available):
        options.append(Option(decision.PLAY, card.id, cost_choice.number(), "", about, cost_choice))


def _add_plays(game: State, seat: int, card: Card, available: int, options: list[Option]) -> None:
    _add_play(game, seat, card, PRINTED_COST, None, available, options)
    for place in range(len(card.printed.action.alternates)):
        _add_play(game, seat, card, CostChoice(alternate=place + 1), None, available, options)
    if not game.survey.has_play_modifiers:
        return
    if ruled(game, topics.MAY_PLAY_FREE, PLAYERS[seat], card):
        _add_play(game, seat, card, NO_COST, None, available, options)
    for imposed in imposed_costs(game, topics.ALTERNATE_COST, seat, card):
        _add_play(game, seat, card, CostChoice(imposed=imposed.key), imposed.modifier, available, options)


def _allowed(game: State, seat: int, topic: int) -> list[Card]:
    """The cards that a permission lets the seat use, though they are not where they usually must be."""
    if not concerns(game, topic, PLAYERS[seat]):
        return NO_CARDS
    cards: list[Card] = []
    for owner in game.turn_order():
        cards += owner.graveyard + owner.removed + owner.deck[-1:]
        if topic in (topics.MAY_COMPLETE, topics.MAY_USE):
            cards += owner.hand if owner.index == seat else owner.party + owner.resources
    seen = [card for card in cards if card.is_known_to(seat) or card.zone == PLAY or topic == topics.MAY_PLACE_DOWN]
    allowed = [
        card
        for card in seen
        if ruled(game, topic, PLAYERS[seat], card) and (card.zone == PLAY or can_move(game, card, CHAIN))
    ]
    return distinct(allowed, seat)


def _add_borrowed_uses(game: State, seat: int, topic: int, available: int, options: list[Option]) -> None:
    for card in _allowed(game, seat, topic):
        for power in payments(game, card):
            payment = power.payment
            meant = payment.zones & PLAY and payment.reward == (topic == topics.MAY_COMPLETE)
            if meant and not use_obstacle(game, seat, card, power.label, payment, available):
                options.append(_using(card, power))


def _using(card: Card, power: LabelledPayment) -> Option:
    verb = decision.COMPLETE if power.payment.reward else decision.USE
    return Option(verb, card.id, power.grantor, power.label, power.payment)


def _add_placements(game: State, seat: int, cards: list[Card], face_up: bool, options: list[Option]) -> None:
    player = PLAYERS[seat]
    face_down = not ruled(game, topics.CANT_PLACE_DOWN, player, NOBODY)
    for card in cards:
        if face_up and can_place_face_up(game, seat, card):
            options.append(Option(decision.PLACE_UP, card.id))
        if face_down:
            options.append(Option(decision.PLACE_DOWN, card.id))


def _add_powers(
    game: State, seat: int, card: Card, powers: list[LabelledPayment], available: int, options: list[Option]
) -> None:
    for power in powers:
        payment = power.payment
        if (
            payment.zones & card.zone
            and not use_obstacle(game, seat, card, power.label, payment, available)
            and not silenced(game, card)
        ):
            options.append(_using(card, power))


def _add_uses(game: State, seat: int, cards: list[Card], available: int, options: list[Option]) -> None:
    for card in cards:
        if card.printed is not BLANK and card.printed.kit.payment_zones & card.zone:
            _add_powers(game, seat, card, card.printed.kit.payments, available, options)


def _add_shared_uses(game: State, seat: int, available: int, options: list[Option]) -> None:
    for active in watching(game, topics.SHARED_POWERS):
        power = active.modifier
        assert isinstance(power, Payment)
        assert power.users is not None
        card = game.cards[active.only]
        label = f"shared@{active.key}"
        if (
            power.users.matches(game, active.scope, PLAYERS[seat])
            and applies(game, active, card, NOBODY)
            and not use_obstacle(game, seat, card, label, power, available)
        ):
            options.append(Option(decision.USE, card.id, 0, label, power))


def _add_attacks(game: State, seat: Seat, available: int, options: list[Option]) -> bool:
    """Gives whether one of the attacks must be made."""
    bound = False
    for card in seat.party + seat.resources if game.index[topics.KINDS] else seat.party:
        if not attack_obstacle(game, card) and has_defender(game, card, available):
            options.append(Option(decision.ATTACK, card.id))
            bound = bound or is_bound_to_attack(game, card)
    return bound


def _add_permitted(game: State, seat: Seat, available: int, options: list[Option]) -> None:
    index = seat.index
    if game.survey.granted[topics.PAYMENTS]:
        for card in payment_holders(game, index):
            _add_powers(game, index, card, given_payments(game, card), available, options)
    _add_shared_uses(game, index, available, options)
    playable = _allowed(game, index, topics.MAY_PLAY)
    for card in playable:
        _add_plays(game, index, card, available, options)
    for card in _allowed(game, index, topics.MAY_PLAY_FREE):
        if card not in playable:
            _add_play(game, index, card, NO_COST, None, available, options)
    if game.index[topics.FAR_POWERS]:
        _add_uses(game, index, seat.graveyard, available, options)
        _add_uses(game, index, seat.removed, available, options)
    _add_borrowed_uses(game, index, topics.MAY_COMPLETE, available, options)
    _add_borrowed_uses(game, index, topics.MAY_USE, available, options)
    if is_main_window(game, index) and can_place(game, seat):
        _add_placements(game, index, _allowed(game, index, topics.MAY_PLACE), True, options)
        _add_placements(game, index, _allowed(game, index, topics.MAY_PLACE_DOWN), False, options)


def _add_own(game: State, seat: Seat, main: bool, available: int, options: list[Option]) -> None:
    index = seat.index
    zones = 0
    for card in seat.hand:
        zones |= card.printed.kit.payment_zones
        if _is_worth_a_look(game, card, main, available) and stands_for_its_copies(card, seat.hand, index):
            _add_plays(game, index, card, available, options)
    _add_uses(game, index, seat.party, available, options)
    _add_uses(game, index, seat.resources, available, options)
    if zones & HAND:
        _add_uses(game, index, seat.hand, available, options)


def _has_open_power(game: State, seat: int, cards: list[Card], available: int) -> bool:
    for card in cards:
        if card.printed is not BLANK and card.printed.kit.payment_zones & card.zone:
            for power in card.printed.kit.payments:
                sort = REWARD if power.payment.reward else POWER
                if not plain_obstacle(game, seat, card, sort, power.payment.action, PRINTED_COST, available):
                    return True
    return False


def may_respond(game: State, seat: Seat, available: int) -> bool:
    """Whether its own cards might give the seat anything to do at instant speed. A "no" is cached."""
    if seat.has_no_response:
        return False
    if game.survey.has_cost_modifiers:  # The answer must outlast a modifier's condition.
        available = ready_resources(game, seat.index)
    found = (
        game.survey.has_play_modifiers
        or any(_is_worth_a_look(game, card, False, available) for card in seat.hand)
        or _has_open_power(game, seat.index, seat.party, available)
        or _has_open_power(game, seat.index, seat.resources, available)
        or _has_open_power(game, seat.index, seat.hand, available)
    )
    seat.has_no_response = not found
    return found


def priority_options(game: State, seat: Seat) -> list[Option]:
    """Passing comes first, unless the player must attack (CR 600.2)."""
    index = seat.index
    available = funds(game, index)
    main = is_main_window(game, index)
    may_act = main or may_respond(game, seat, available)
    if not (may_act or game.survey.has_permissions):
        return _ONLY_PASSING
    options = [PASSING]
    if may_act:
        _add_own(game, seat, main, available, options)
    if game.survey.has_permissions:
        _add_permitted(game, seat, available, options)
    if main:
        if can_place(game, seat):
            _add_placements(game, index, distinct(seat.hand, index), True, options)
        if _add_attacks(game, seat, available, options):
            del options[0]
    return options
