"""Random positions for a card, enriched with what its own tree speaks of."""

from functools import cache

from support.probing import props
from support.probing.mentions import fitting

from wowtcg import powers as w
from wowtcg.cards.pool import POOL
from wowtcg.engine import terms, topics
from wowtcg.engine.model import state as steps
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.rule_sets import RULEBOOK, TOURNAMENT
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.characteristics import health
from wowtcg.engine.rules import priority, zones
from wowtcg.engine.rules.duel import DUEL, empty_table
from wowtcg.engine.rules.knowledge import editable
from wowtcg.engine.rules.orientation import turn_over
from wowtcg.engine.rules.stashing import STASH
from wowtcg.engine.terms import DECK, GRAVEYARD, HAND, PLAY, REMOVED
from wowtcg.engine.tree.power import Keyword, PlayRule
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.powers import groups

ME, FOE = 0, 1
TABLES = [[0, 1]] * 8 + [[0, 1, 0], [0, 1, 1]]
PILES = (HAND, DECK, GRAVEYARD, REMOVED)
ALLIES = w.ALLY & ~w.tagged("Totem")
TRICKS = w.ABILITY & ~w.ONGOING & w.with_cost(w.at_most(3))
ANY = w.ALLY | w.ABILITY | w.EQUIPMENT | w.QUEST
AURA_SUBJECTS = (w.YOUR_HERO, w.YOUR_HERO, w.CHARACTER)
# What a side may control, and how likely it is to.
BOARD = [
    (ALLIES, 0.8),
    (ALLIES, 0.6),
    (ALLIES & w.with_keyword("Protector"), 0.3),
    (ALLIES & (w.with_keyword("Elusive") | w.with_keyword("Stealth") | w.with_keyword("Untargetable")), 0.1),
    (w.WEAPON, 0.5),
    (w.WEAPON, 0.1),
    (w.ARMOR, 0.3),
    (w.ITEM, 0.1),
    (w.ABILITY & w.ONGOING, 0.3),
    (w.QUEST, 0.4),
    (w.LOCATION, 0.1),
]

VARIETY = 15  # of each type among the usual cards


@cache
def _usual(group):
    return [cards[:: max(1, len(cards) // VARIETY)] for cards in fitting(group)]


@cache
def _attachments():
    return [[card for cards in fitting(w.ABILITY & w.ONGOING) for card in cards if card.hosting][:: VARIETY // 3]]


class Position:
    """`cast` holds the cards that are there because the card speaks of their like."""

    most_moves = 60

    def __init__(self, twin, mentions, rng):
        self.card = twin.original
        self.power = twin.power
        self.mentions = mentions
        self.rng = rng
        self.cast = set()
        self.is_stashing = isinstance(twin.power, Keyword) and twin.power.name == STASH
        self.is_fight = self._chance(0.9 if mentions.combat else 0.2)
        stirring = props.roles_for(mentions.topics) + ["bolt"] * mentions.chain
        self.roles = [self._mostly(stirring, ["bolt", "bolt", *props.ROLES]) for _ in range(2)]
        self.damage_type = self._mostly(mentions.damage_types, list(terms.DAMAGE_NAMES))
        self._lay_table()
        for seat in self.seats:
            self._furnish(seat)
        self._enrich()
        self._add_company()
        self._bring_in_card()
        self._weather()
        self._set_clock()

    def _lay_table(self):
        rng = self.rng
        teams = rng.choice(TABLES)
        self.state = empty_table(DUEL, rng.choice([RULEBOOK, TOURNAMENT]), POOL, rng.getrandbits(32), teams)
        self.seats = range(len(teams))
        for seat in self.seats:
            self._seat_hero(seat)

    def choose(self, state, option):
        priority.choose(state, option)

    def _chance(self, odds):
        return self.rng.random() < odds

    def _mostly(self, likely, others):
        return self.rng.choice(likely if likely and self._chance(0.8) else others)

    def _prop(self, by_type):
        rng = self.rng
        real = rng.choice(rng.choice(by_type))
        way = rng.choice(props.ways(real))
        role = rng.choice(self.roles) if way != "plain" else "draw"
        return props.prop(real, role, self.damage_type if role in props.HARMFUL else 0, way)

    def _seat_hero(self, seat):
        anyone = [cards for cards in _usual(w.HERO) if cards[0].back]
        hero = self.card if seat == ME and self.card.back else self._prop(self._mostly(self.mentions.heroes, [anyone]))
        self.state.seats[seat].hero = zones.new_arrival(self.state, hero, seat, 0).id

    def _put(self, card, seat, zone):
        """A card that can't be there goes to the hand or, if it is a token, into play."""
        state = self.state
        if card.back is not None:
            return
        is_resource = card.kinds & (terms.QUEST | terms.LOCATION)
        if zone == PLAY and (card.kinds & terms.HERO or not (card.stays or is_resource)):
            zone = HAND
        if zone != PLAY and not card.token:
            zones.stock(state, [card], seat, terms.ASIDE)
            arrived = zones.relocate(state, state.seats[seat].aside[-1], zone)
            arrived.known = 0 if zone == DECK else 1 << seat if zone == HAND else terms.EVERYONE
        elif is_resource:
            self._add_resource(card, seat, False)
        elif card.hosting is None and not (card.token and card.ongoing):
            zones.new_arrival(state, card, seat, 0)
        else:
            zones.new_arrival(state, card, seat, self._host(card, seat).id)

    def _host(self, card, seat):
        """Any character, for a token, and for a card that attaches only at a certain moment."""
        scope = Scope(seat, 0, RULE, None)
        described = card.hosting and card.hosting.pick.among.select(self.state, scope)
        return self.rng.choice(described or w.CHARACTER.select(self.state, scope))

    def _add_resource(self, card, seat, face_down):
        zones.stock(self.state, [card], seat, terms.ASIDE)
        zones.put_into_play(self.state, self.state.seats[seat].aside[-1], seat, NOBODY, 0, True, face_down, arrivals=[])

    def _some(self, group, counts, seat, zone):
        for _ in range(self.rng.choice(counts)):
            card = self._prop(_usual(group))
            if zone == PLAY or not card.token:
                self._put(card, seat, zone)

    def _furnish(self, seat):
        crowding = self.rng.choice([0, 0.5, 1, 1, 1, 1.5])
        for group, odds in BOARD:
            if self._chance(odds * crowding):
                self._some(group, [1], seat, PLAY)
        if self.is_fight:
            self._some(ALLIES, [0, 1, 1, 2], seat, PLAY)
            self._some(w.WEAPON & w.with_stat(w.Stat.ATK, w.at_least(1)), [0, 1], seat, PLAY)
        self._some(ANY, [8, 8, 14], seat, DECK)
        self._some(ANY, [0, 1, 3, 6], seat, GRAVEYARD)
        if self._chance(0.85):
            self._some(ANY, [0, 1, 1, 2, 2, 7], seat, HAND)
            self._some(TRICKS, [0, 1], seat, HAND)
            self._some(TRICKS & w.INSTANT, [0, 2, 3] if self.mentions.chain else [0, 1, 2], seat, HAND)
        fillers = [self._prop(_usual(w.QUEST)), self._prop(_usual(TRICKS))]
        for _ in range(self.rng.choice([1, 4, 6, 8, 10, 12]) + (self.card.cost if seat == ME else 0)):
            self._add_resource(self.rng.choice(fillers), seat, True)

    def _enrich(self):
        rng = self.rng
        for group, by_type in self.mentions.groups:
            sides = {groups.YOUR_SIDE: [ME], groups.OPPOSING_SIDE: [FOE]}.get(group.side, [ME, *self.seats])
            places = [zone for zone in (PLAY, *PILES) if group.zones & zone] if group.zones != terms.EVERYWHERE else []
            if group.zones == terms.CHAIN:
                places = [HAND]
            elif not places:
                places = [PLAY, PLAY, HAND] if group.within is None and self._chance(0.8) else [DECK, HAND, GRAVEYARD]
            seat, zone = rng.choice(sides), rng.choice(places)
            for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 3, 5, 10]) if group.traits or group.kinds else 0):
                card = self._prop(by_type)
                self.cast.add(card)
                self._put(card, seat, zone)
                if self._chance(0.2):
                    seat, zone = rng.choice(sides), rng.choice(places)

    def _add_company(self):
        """Keywords, attachments and namesakes for the cards that are there."""
        rng, mentions = self.rng, self.mentions
        for keyword in mentions.keywords:
            if self._chance(0.6):
                self._put(props.aura(keyword, rng.choice(AURA_SUBJECTS)), rng.choice([ME, ME, FOE]), PLAY)
        for _ in range(rng.choice([1, 3, 6]) if mentions.attachments else 0):
            self._put(self._prop(_attachments()), rng.choice(self.seats), PLAY)
        if mentions.namesakes:
            for card in self.state.in_play() + self.state.seats[ME].hand:
                if not card.face_down and self._chance(0.6):
                    self._put(card.definition, card.owner, rng.choice([PLAY, HAND, DECK, DECK, GRAVEYARD]))

    def _bring_in_card(self):
        card = self.card
        works_in = [zone for zone in PILES if (card.kit.clause_zones | card.kit.payment_zones) & zone]
        is_played = self.power is card.action or isinstance(self.power, PlayRule)
        if is_played or self.is_stashing:
            places = [HAND]
        elif card.hosting or topics.ENTERED in self.mentions.topics:
            places = [HAND, HAND, PLAY]
        else:
            places = [HAND, PLAY, PLAY]
        places += works_in * 2
        self._put(card, ME, self.rng.choice(places))
        for zone in (PLAY, *PILES):
            if self._chance(0.1):
                self._put(card, self.rng.choice([ME, ME, FOE]), zone)

    def _weather(self):
        """Damage, exhaustion and counters."""
        state, rng = self.state, self.rng
        tired, hurt = rng.choice([0, 0.2, 0.5]), rng.choice([0.2, 0.6, 0.9])
        for card in state.in_play():
            card.just_arrived = card.kinds & terms.ALLY != 0 and self._chance(0.15)
            card.exhausted = self._chance(
                tired / 3 if card.kinds & terms.RESOURCE or card.printed is self.card else tired
            )
            if card.kinds & terms.CHARACTER and self._chance(hurt):
                card.damage = rng.randrange(max(1, health(state, card)))
            for name in self.mentions.counters:
                if not card.face_down and self._chance(0.7 if card.definition is self.card else hurt / 2):
                    card.counters = {**card.counters, name: rng.choice([1, 2, 3, 5, *self.mentions.numbers])}
            back = card.definition.back
            if card.kinds & terms.HERO and back and self._chance(0.6 if self.power in back.powers else 0.1):
                turn_over(state, card, NOBODY)

    def _set_clock(self):
        state, rng = self.state, self.rng
        state.turn_seat = state.rotation = rng.choice([ME, *self.seats])
        state.first_seat = rng.choice(self.seats)
        state.last_turn_seat = (state.turn_seat - 1) % len(self.seats)
        rounds = rng.choice([1, 3, 3])
        for seat in state.seats:
            seat.turns = rounds
        state.turn = rounds * len(self.seats)
        state.opening = False
        state.history = []
        state.waiting.clear()
        state.frames.clear()
        state.open_window(rng.choice([steps.ACTION] * 4 + [steps.END]))

    def with_card(self, definition):
        """A copy in which every copy of the card is this one."""
        state = self.state.clone()
        for card in state.cards.copy():
            if card.definition is self.card and not card.became:
                card = editable(state, card)
                in_force.switch_off(state, card)
                card.printed = definition if card.printed is self.card else definition.back
                card.definition = definition
                if not card.zone & terms.HIDDEN:
                    in_force.switch_on(state, card)
        state.needs_checks = True
        return state
