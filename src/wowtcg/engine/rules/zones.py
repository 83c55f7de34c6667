"""Cards changing zones (CR 415.9, 710)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import CEASED, NO_CARDS, NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import APPLY, MAY, NO, YES_OR_NO, Decision, Option
from wowtcg.engine.model.definition import BLANK, NO_HEALTH, STAND_IN, Definition
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.characteristics import health, kinds, signed_atk
from wowtcg.engine.modifiers.events import about, awaiting_next, emit
from wowtcg.engine.modifiers.in_force import Active, ruled
from wowtcg.engine.rules.knowledge import editable, forget_hand, printed_kinds
from wowtcg.engine.rules.orientation import reprint
from wowtcg.engine.rules.replacing import contenders, instead_of, which_first
from wowtcg.engine.rules.stashing import offer_stash
from wowtcg.engine.terms import (
    CHAIN,
    CHARACTER,
    DECK,
    EVERYONE,
    GRAVEYARD,
    HAND,
    HERO,
    HIDDEN,
    LOCATION,
    MARK,
    NOWHERE,
    PLAY,
    QUEST,
    REMOVED,
    RESOURCE,
)
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.scope import CHANGED_HANDS, COPY_OF, DECLINED, FIRST_REPLACEMENTS, NO_IDS, RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State

# Why a card moves, which decides what can stop it.
BY_EFFECT: Final = 0
BY_HARM: Final = 1  # fatal damage or 0 health
BY_GAME: Final = 2  # CR 103.3

# What a Master Hero notes of the starting hero that it replaced.
STARTING_HERO: Final = "starting_hero"
FLIPPED_STARTING_HERO: Final = "flipped_starting_hero"


def create(game: State, definition: Definition, owner: int, zone: int, known: int) -> Card:
    """A new card, not yet in its zone's list."""
    card = Card(len(game.cards), definition, printed_kinds(game, definition), owner, zone, known)
    game.cards.append(card)
    if zone == HAND:
        caches.seat_gained(game, owner)
    return card


def stock(game: State, definitions: list[Definition], owner: int, zone: int) -> None:
    """Bring cards into the game, in a zone other than play."""
    pile = game.seats[owner].pile(zone)
    for definition in definitions:
        pile.append(create(game, definition, owner, zone, 0 if zone & HIDDEN else EVERYONE))


def row_of(game: State, card: Card) -> list[Card]:
    seat = game.seats[card.controller]
    return seat.resources if card.kinds & RESOURCE else seat.party


def _join_row(game: State, card: Card) -> None:
    row_of(game, card).append(card)
    caches.seat_gained(game, card.controller)


def leave_combat(game: State, card: Card) -> None:
    """CR 602.4 and 303.2a."""
    if game.attacker == card.id:
        game.attacker = 0
    if game.defender == card.id:
        game.defender = 0
    for weapon in game.weapons:
        struck = game.cards[weapon]
        if not struck.became and card.id in (struck.id, struck.wielder):
            struck.wielder = 0


def _take_from_zone(game: State, card: Card) -> Card:
    """Take a card out of its zone, and give the object that keeps its last known information."""
    in_force.switch_off(game, card)
    if card.zone == PLAY:
        row_of(game, card).remove(card)
        leave_combat(game, card)
        last_known = card
    else:
        if card.zone != CHAIN:
            seat = game.seats[card.owner]
            pile = seat.pile(card.zone)
            if pile[-1] is card:
                pile.pop()
            else:
                pile.remove(card)
            if card.zone == DECK and not pile:
                game.needs_loss_check = game.needs_checks = True
            elif card.zone == HAND and in_force.watching(game, topics.LEFT_HAND):
                emit(game, topics.LEFT_HAND, PLAYERS[card.owner])
        last_known = card.copy()
        game.cards[card.id] = last_known
    last_known.became = CEASED
    if last_known.known != EVERYONE:
        # What a hidden card was must not linger where a sample would copy it.
        last_known.definition = last_known.printed = BLANK
        last_known.kinds &= RESOURCE
        last_known.known = EVERYONE
    return last_known


def _part_from_attachments(game: State, host: Card) -> None:
    if host.hosting:
        for card in game.in_play():
            if card.host == host.id and card.kinds & MARK and card.printed.hosting is None:
                card.host = 0  # A mark that needs no host outlasts one.
        move_all(game, [card for card in game.in_play() if card.host == host.id], GRAVEYARD, NOBODY, BY_GAME)


def _is_dying(game: State, card: Card) -> bool:
    """Whether it has fatal damage or 0 health."""
    return kinds(game, card) & CHARACTER != 0 and card.printed.health != NO_HEALTH and card.damage >= health(game, card)


def can_move(game: State, card: Card, zone: int, cause: int = BY_EFFECT) -> bool:
    if card.became:
        return False
    if cause == BY_GAME:
        return True
    if zone == REMOVED and ruled(game, topics.CANT_BE_REMOVED, card, NOBODY):
        return False
    if card.zone == GRAVEYARD:
        return not ruled(game, topics.CANT_LEAVE_GRAVEYARD, card, NOBODY)
    if card.zone != PLAY:
        discarding = card.zone == HAND and zone == GRAVEYARD
        return not (discarding and ruled(game, topics.CANT_DISCARD, PLAYERS[card.owner], NOBODY))
    if cause == BY_HARM and ruled(game, topics.CANT_DIE_OF_DAMAGE, card, NOBODY) and health(game, card):
        return False
    if ruled(game, topics.CANT_LEAVE_PLAY, card, NOBODY):
        return False
    if cause == BY_EFFECT and ruled(game, topics.CANT_LEAVE_UNHARMED, card, NOBODY) and not _is_dying(game, card):
        return False
    return zone != GRAVEYARD or not ruled(game, topics.CANT_BE_DESTROYED, card, NOBODY)


def _competing(game: State, card: Card, zone: int, passed: list[int]) -> list[Active]:
    found: list[Active] = []
    for active in in_force.watching(game, topics.WOULD_MOVE):
        instead = instead_of(active)
        fits = instead.leaving & card.zone and instead.entering & zone and active.key not in passed
        if fits and in_force.applies(game, active, card, NOBODY) and _is_on_offer(game, active, card):
            found.append(active)
    return found


def _is_on_offer(game: State, active: Active, card: Card) -> bool:
    instead = instead_of(active)
    if not instead.optional:
        return True
    if active.key in game.cards[card.id].notes.get(DECLINED, NO_IDS):
        return False
    return instead.effect is None or instead.effect.possible(game, about(active.scope, card.id, 0, 0))


def _awaits_consent(game: State, active: Active, card: Card) -> bool:
    return instead_of(active).optional and active.key not in game.cards[card.id].notes.get(FIRST_REPLACEMENTS, NO_IDS)


def is_diverted(game: State, card: Card, zone: int) -> bool:
    """Whether the move would be replaced, and so can't pay a cost (CR 403.1)."""
    return any(not instead_of(active).optional for active in _competing(game, card, zone, NO_IDS))


def _contenders(game: State, card: Card, zone: int, passed: list[int]) -> list[Active]:
    """The replacements that might come next. If the card's controller has chosen one, it alone."""
    competing = _competing(game, card, zone, passed)
    for key in game.cards[card.id].notes.get(FIRST_REPLACEMENTS, NO_IDS):
        for active in competing:
            if active.key == key:
                return [active]
    return [active for active in competing if instead_of(active).optional][:1] or contenders(competing)


def _destination(game: State, card: Card, zone: int) -> int:
    """Where the card goes after replacements (CR 716), or NOWHERE if something else happens instead."""
    if not in_force.watching(game, topics.WOULD_MOVE):
        return zone
    passed = NO_IDS
    while choices := _contenders(game, card, zone, passed):
        active = choices[0]
        instead = instead_of(active)
        passed = [*passed, active.key]
        if _awaits_consent(game, active, card):
            continue
        zone = instead.zone
        if active.once:
            in_force.remove(game, active)
        if instead.effect is not None:
            game.push(instead.effect, about(active.scope, card.id, 0, 0))
    if zone == NOWHERE and card.notes:
        choices_made = (FIRST_REPLACEMENTS, DECLINED)
        editable(game, card).notes = {name: noted for name, noted in card.notes.items() if name not in choices_made}
    return zone


def _open_choice(game: State, card: Card, zone: int) -> list[Active]:
    """The replacements among which the card's controller must still choose before it can move, if any."""
    passed = NO_IDS
    choices = _contenders(game, card, zone, passed)
    while len(choices) == 1 and not _awaits_consent(game, choices[0], card):
        passed = [*passed, choices[0].key]
        choices = _contenders(game, card, instead_of(choices[0]).zone, passed)
    return choices


def contested(game: State, cards: list[Card], zone: int, cause: int = BY_EFFECT) -> list[Card]:
    """Those whose move waits on a choice among replacements. Give them to `ask_about_moves` before moving any."""
    if cause == BY_GAME or not in_force.watching(game, topics.WOULD_MOVE):
        return NO_CARDS
    return [card for card in cards if can_move(game, card, zone, cause) and _open_choice(game, card, zone)]


def ask_about_moves(game: State, cards: list[Card], zone: int) -> None:
    """The turn player chooses first (CR 802.1)."""
    frame = game.push(ORDERING_MOVES, Scope(game.turn_seat, 0, RULE, None))
    seats = [game.from_turn_player(places).index for places in range(len(game.seats))]
    frame.picked = [card.id for seat in seats for card in cards if card.controller == seat]
    frame.count = zone


class OrderingMoves(Effect):
    """`picked` holds the cards that are bound for the zone in `count`. Each notes what is chosen for it."""

    def resume(self, game: State, frame: Frame) -> None:
        for card in [game.cards[card] for card in frame.picked]:
            choices = _open_choice(game, card, frame.count)
            if len(choices) == 1:
                offer = choices[0].scope
                game.ask(frame, Decision(offer.you, MAY, YES_OR_NO, offer.source, choices[0].modifier, card.id))
                return
            if choices:
                game.ask(frame, which_first(card.controller, choices, card.id))
                return
        game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        cards = [game.cards[card] for card in frame.picked]
        card = editable(game, next(card for card in cards if _open_choice(game, card, frame.count)))
        key = option.number if option.verb == APPLY else _open_choice(game, card, frame.count)[0].key
        name = DECLINED if option.verb == NO else FIRST_REPLACEMENTS
        card.notes = {**card.notes, name: [*card.notes.get(name, NO_IDS), key]}


class Moving(Effect):
    """A move that had to wait for a choice: of the card in `picked`, to the zone in `count`."""

    def resume(self, game: State, frame: Frame) -> None:
        game.finish(frame)
        move_all(game, [game.cards[card] for card in frame.picked], frame.count, game.cards[frame.scope.source])


def _announce_leaving(game: State, card: Card, zone: int, source: Card, awaiting: list[Active]) -> None:
    card.last_atk = signed_atk(game, card)
    card.last_health = health(game, card)
    if zone == GRAVEYARD:
        emit(game, topics.DESTROYED, card, source, awaiting=awaiting)
    emit(game, topics.LEFT, card, source, zone, awaiting=awaiting)


def move_all(game: State, cards: list[Card], zone: int, source: Card, cause: int = BY_EFFECT) -> list[Card]:
    """Move cards at once to a zone other than play. Gives those that were not stopped or diverted, as they were."""
    movers: list[Card] = []
    zones: list[int] = []
    for card in cards:
        if can_move(game, card, zone, cause):
            destination = zone if cause == BY_GAME else _destination(game, card, zone)
            if destination != NOWHERE:
                movers.append(card)
                zones.append(destination)
    awaiting = awaiting_next(game)
    # Powers that watch cards leave see the game as it was before any of them left (CR 703.3c, 703.4).
    for place, card in enumerate(movers):
        if card.zone == PLAY:
            _announce_leaving(game, card, zones[place], source, awaiting)
    for place, card in enumerate(movers):
        arrived = relocate(game, game.cards[card.id], zones[place])
        if arrived is not NOBODY:
            emit(game, topics.MOVED, arrived, source, card.zone, awaiting=awaiting)
            if card.zone == HAND and zones[place] == GRAVEYARD:
                emit(game, topics.DISCARDED, arrived, PLAYERS[card.owner], awaiting=awaiting)
    for card in movers:
        _part_from_attachments(game, card)
    return [game.cards[card.id] for place, card in enumerate(movers) if zones[place] == zone]


def move(game: State, card: Card, zone: int, source: Card, cause: int = BY_EFFECT) -> None:
    """Move one card, now or as soon as its controller has chosen among replacements."""
    if contested(game, [card], zone, cause):
        frame = game.push(MOVING, Scope(card.controller, source.id, RULE, None))
        frame.picked = [card.id]
        frame.count = zone
        ask_about_moves(game, [card], zone)
    else:
        move_all(game, [card], zone, source, cause)


def relocate(game: State, card: Card, zone: int, heir: int = -1) -> Card:
    """Change a card's zone, unnoticed by any power. Gives the card that it becomes; a token ceases to exist.

    Put into the zone of an `heir`, it is theirs for the rest of the game (CR 415.2).
    """
    owner = card.owner if heir < 0 else heir
    definition = card.definition
    known = card.known
    if card.zone == PLAY and zone == GRAVEYARD and game.seats[card.controller].hero == card.id:
        game.seats[card.controller].fallen = True
        game.needs_loss_check = True
    if zone != CHAIN:
        zone = game.variant.destination(game, card, zone)
    if zone == PLAY:
        put_into_play(game, card, card.owner, NOBODY, as_resource=True, face_down=not definition.ongoing)
        return NOBODY
    hidden = zone & HIDDEN != 0 or (
        zone == REMOVED and card.zone in (PLAY, DECK) and card.printed is BLANK
    )  # CR 415.7a
    if hidden and card.zone == HAND:
        known = 1 << card.owner
        forget_hand(game, card.owner)
        card = game.cards[card.id]
    last_known = _take_from_zone(game, card)
    if definition.token:
        return NOBODY
    if zone == HAND:
        known |= 1 << owner
    arrived = create(game, definition, owner, zone, known if hidden else EVERYONE)
    last_known.became = arrived.id
    if zone == REMOVED and hidden:
        arrived.printed = BLANK
        arrived.kinds = 0
    if zone != CHAIN:
        game.seats[owner].pile(zone).append(arrived)
    if not zone & HIDDEN:
        in_force.switch_on(game, arrived)
    return arrived


def put_on_chain(game: State, card: Card, seat: int, face_down: bool = False) -> Card:
    if not face_down:
        arrived = relocate(game, card, CHAIN)
    else:
        definition = card.definition
        if card.zone == HAND:
            forget_hand(game, card.owner)
        last_known = _take_from_zone(game, game.cards[card.id])
        arrived = create(game, definition, card.owner, CHAIN, 1 << seat)
        last_known.became = arrived.id
        _blank(arrived)
    arrived.controller = seat
    return arrived


def stand_in(game: State, original: Definition, kinds: int, seat: int) -> Card:
    """A card on the chain that is no piece of cardboard: an effect, or a duplicate (CR 402.1)."""
    card = Card(len(game.cards), STAND_IN, kinds, seat, CHAIN, EVERYONE)
    card.printed = original
    game.cards.append(card)
    return card


def _blank(card: Card) -> None:
    card.face_down = True
    card.printed = BLANK
    card.kinds = RESOURCE


def successor(game: State, card: Card) -> Card:
    """The card that this one became, if that is still in its zone (CR 415.9b); or the card itself if it stayed."""
    if not card.became:
        return card
    if card.became == CEASED or game.cards[card.became].became:
        return NOBODY
    return game.cards[card.became]


def restack(game: State, card: Card, on_top: bool) -> None:
    """Move a card within its deck. Only its owner sees the order in which cards go under (CR 415.3c)."""
    deck = game.seats[card.owner].deck
    card = editable(game, card)
    deck.remove(card)
    deck.insert(len(deck) if on_top else 0, card)
    game.needs_checks = True  # the new top card may be one that is played revealed
    if not on_top:
        card.known &= 1 << card.owner


def put_into_play(
    game: State,
    card: Card,
    seat: int,
    source: Card,
    host: int = 0,
    as_resource: bool = False,
    face_down: bool = False,
    exhausted: bool = False,
    link: Scope | None = None,
    arrivals: list[Card] | None = None,
) -> Card:
    """Bring in a card from another zone or, as a resource, from another row. Gives NOBODY if it can't enter.

    Given a list of `arrivals`, it joins them, and no power sees it until the caller announces them all.
    """
    definition = card.definition
    as_resource = as_resource or definition.kinds & (QUEST | LOCATION) != 0
    if card.became or not (as_resource or definition.stays):  # CR 415.8d
        return NOBODY
    if not can_move(game, card, PLAY):
        return NOBODY
    is_returning = game.seats[seat].hero != 0 and game.hero(seat).became == card.id  # CR 301.5
    if definition.kinds & HERO and definition.back is None and not (as_resource or is_returning):
        return _replace_hero(game, card, seat, source)
    known = card.known | 1 << seat if face_down else EVERYONE
    if face_down and card.zone == HAND:
        known = 1 << seat | 1 << card.owner
        forget_hand(game, card.owner)
    last_known = _take_from_zone(game, game.cards[card.id])
    arrived = create(game, definition, card.owner, PLAY, known)
    last_known.became = arrived.id
    arrived.exhausted = exhausted
    if face_down:
        _blank(arrived)
    elif as_resource:
        arrived.kinds |= RESOURCE
    elif is_returning:
        game.seats[seat].hero = arrived.id
    if link is not None:
        # Its ongoing powers may speak of what it chose or did as it resolved.
        arrived.notes = link.notes
        arrived.word = link.word
        arrived.counters = last_known.counters
    _part_from_attachments(game, last_known)
    _enter(game, arrived, seat, host)
    if face_down:
        offer_stash(game, arrived)
    if last_known.zone == PLAY:
        emit(game, topics.MOVED, arrived, source, PLAY)  # it only changed rows, and has not entered play (CR 710.1)
    elif arrivals is not None:
        arrivals.append(arrived)
    else:
        emit(game, topics.ENTERED, arrived, source, 0 if link is None else link.x)
        _announce_host(game, arrived)
    return arrived


def _replace_hero(game: State, master: Card, seat: int, source: Card) -> Card:
    """A Master Hero takes the place of the hero, and so its id, damage, attachments and modifiers (CR 301.4)."""
    hero = game.hero(seat)
    if hero.became:
        return NOBODY
    definition = master.definition
    _take_from_zone(game, master).became = hero.id
    is_new = hero.printed.name != definition.name
    is_starting, was_flipped = hero.definition.back is not None, hero.face_down
    replace_hero(game, hero, definition, master.owner)
    if is_starting:
        hero.notes = {**hero.notes, STARTING_HERO: [game.seats[seat].removed[-1].id]}
        hero.notes[FLIPPED_STARTING_HERO] = hero.notes[STARTING_HERO] if was_flipped else NO_IDS
    if is_new:
        emit(game, topics.ENTERED, hero, source)
    return hero


def restore_starting_hero(game: State, seat: int) -> None:
    """It comes back flipped as it left, in the place of the Master Hero (CR 301.4d)."""
    hero = game.hero(seat)
    for away in [game.cards[card] for card in hero.notes.get(STARTING_HERO, NO_IDS)]:
        if not away.became and not hero.became:
            _take_from_zone(game, away).became = hero.id
            replace_hero(game, hero, away.definition, away.owner)
            if hero.notes[FLIPPED_STARTING_HERO] and away.definition.back is not None:
                hero.face_down = True
                reprint(game, hero, away.definition.back)


def replace_hero(game: State, hero: Card, definition: Definition, owner: int) -> None:
    """Another card takes its place face up, and the old one is removed from the game."""
    in_force.switch_off(game, hero)
    stock(game, [hero.definition], hero.owner, REMOVED)
    hero.definition = hero.printed = definition
    hero.owner = owner
    hero.face_down = False
    caches.seat_gained(game, hero.controller)
    in_force.switch_on(game, hero)
    game.needs_uniqueness_check = game.needs_checks = True


def put_new_into_play(game: State, definition: Definition, seat: int, source: Card, host: int = 0) -> Card:
    """A token, or a card that starts in play."""
    card = new_arrival(game, definition, seat, host)
    announce_arrivals(game, [card], source)
    return card


def new_arrival(game: State, definition: Definition, seat: int, host: int) -> Card:
    """A new card in play, yet to be announced."""
    card = create(game, definition, seat, PLAY, EVERYONE)
    _enter(game, card, seat, host)
    return card


def new_copy(game: State, original: Definition, seat: int) -> Card:
    """A token copy in play, yet to be announced (CR 402.4). It notes its likeness, in case it is reprinted."""
    likeness = stand_in(game, original, 0, seat)
    likeness.became = CEASED
    card = create(game, STAND_IN, seat, PLAY, EVERYONE)
    card.printed = original
    card.kinds = printed_kinds(game, original)
    card.notes = {COPY_OF: [likeness.id]}
    _enter(game, card, seat, 0)
    return card


def announce_arrivals(game: State, cards: list[Card], source: Card) -> None:
    """Cards that enter together see one another, each with its damage and orientation (CR 703.3c, 710.1)."""
    awaiting = awaiting_next(game)
    for card in cards:
        emit(game, topics.ENTERED, card, source, awaiting=awaiting)
    for card in cards:
        _announce_host(game, card)


def _announce_host(game: State, card: Card) -> None:
    if card.host:
        emit(game, topics.ATTACHED, card, game.cards[card.host], card.controller)


def _enter(game: State, card: Card, seat: int, host: int) -> None:
    card.controller = card.default_controller = seat
    card.just_arrived = True
    _join_row(game, card)
    if host:
        card.host = host
        game.cards[host].hosting = True
    in_force.switch_on(game, card)
    game.needs_uniqueness_check = game.needs_uniqueness_check or card.printed.limited


def reattach(game: State, card: Card, host: Card, by: int = -1) -> None:
    """CR 400.7. Its controller moves it, unless `by` is a seat. Its modifiers get a new timestamp (CR 718.2b)."""
    in_force.switch_off(game, card)
    card.host = host.id
    host.hosting = True
    in_force.switch_on(game, card)
    emit(game, topics.ATTACHED, card, host, card.controller if by < 0 else by)


def change_control(game: State, card: Card, seat: int) -> None:
    former = card.controller
    row_of(game, card).remove(card)
    leave_combat(game, card)
    card.controller = seat
    card.just_arrived = game.has_borrowed_cards = True
    _join_row(game, card)
    in_force.hand_over(game, card)
    if card.kinds & RESOURCE:
        card.known |= 1 << seat
    game.needs_uniqueness_check = game.needs_uniqueness_check or card.printed.limited
    game.tell_links(card, CHANGED_HANDS)
    emit(game, topics.CONTROL_CHANGED, card, PLAYERS[former])


def settle_control(game: State) -> None:
    """Give each card to the player whom the latest modifier names, or back (CR 401.3b)."""
    game.has_borrowed_cards = False
    for card in game.in_play():
        game.has_borrowed_cards = game.has_borrowed_cards or card.controller != card.default_controller
        seat = in_force.modified(game, topics.CONTROLLER, card, card.default_controller, NOBODY)
        if seat != card.controller and not card.became:
            if game.seats[seat].out:
                move(game, card, REMOVED, NOBODY, BY_GAME)
            else:
                change_control(game, card, seat)


def is_fit_host(game: State, attachment: Card) -> bool:
    host = game.cards[attachment.host]
    return not host.became and (not attachment.printed.hosts or kinds(game, host) & attachment.printed.hosts != 0)


ORDERING_MOVES: Final[OrderingMoves] = OrderingMoves()
MOVING: Final[Moving] = Moving()
