"""Random positions for a raid's card, in an encounter that it can take part in."""

from functools import cache

from support.probing.positions import Position
from support.probing.twins import Inert, reprinted

from wowtcg import powers as w
from wowtcg.engine import terms, topics
from wowtcg.engine.model import decision
from wowtcg.engine.model import state as steps
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.dice import seeded
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import priority, zones
from wowtcg.engine.rules.knowledge import editable
from wowtcg.engine.rules.orientation import turn_over
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import walk
from wowtcg.engine.tree.power import Triggered
from wowtcg.raids import BOSS_SEAT, raid_with_card
from wowtcg.testing import RaidScenario

HEROES = ("Gorebelly", "Omedus the Punisher", "Grennan Stormspeaker")


@cache
def _opening(raid, boss):
    return RaidScenario.against(boss.key, HEROES, raid=raid.spec.name, events=True).game.state


@cache
def _encounters(card):
    """The openings in which it is in play or is the boss's to bring or, failing that, is in a deck."""
    raid = raid_with_card(card.key)
    openings = [_opening(raid, boss) for boss in raid.spec.bosses]

    def is_in(state, places):
        return any(card in walk(each.definition) for each in state.cards if each.zone & places and not each.became)

    at_hand = [state for state in openings if is_in(state, terms.PLAY)]
    return at_hand or [state for state in openings if is_in(state, terms.DECK | terms.EVENT_DECK)] or openings


def _actions(node, path=""):
    found = {path: node} if isinstance(node, Action) else {}
    for name, child in node.children():
        found |= _actions(child, f"{path}/{name}")
    return found


class RaidPosition(Position):
    """A raid knows its own cards by their definitions, and so a twin takes the place only of the face that shows."""

    most_moves = 250  # Four players pass in turn, and none is passed for.

    def _lay_table(self):
        self.state = self.rng.choice(_encounters(self.card)).clone()
        self.state.dice = seeded(self.rng.getrandbits(32))
        self.state.decision = None
        self.seats = range(len(self.state.seats))
        self._stand_ins = {}

    def _furnish(self, seat):
        if seat != BOSS_SEAT:
            return super()._furnish(seat)
        self._some(w.ALLY & ~w.tagged("Totem"), [0, 0, 1], seat, terms.PLAY)
        for card in self.state.seats[seat].deck[: self.rng.choice([0, 1, 3])]:
            zones.relocate(self.state, card, terms.HAND)
        own = self.state.seats[seat].deck + self.state.seats[seat].event_deck
        staying = [card.definition for card in own if card.definition.stays and not card.definition.hosting]
        for card in self.rng.sample(staying, min(len(staying), self.rng.choice([0, 0, 1, 2]))):
            if card.kinds & terms.RESOURCE:
                self._add_resource(card, seat, False)
            else:
                self._put(card, seat, terms.PLAY)
        for _ in range(self.rng.choice([1, 4, 8, 12]) + self.card.cost):
            self._add_resource(self.state.seats[seat].deck[0].definition, seat, True)
        return None

    def _enrich(self):
        super()._enrich()
        # A raid's words speak of raiders by a trait, which says nothing of where their cards should be put.
        for seat in self.seats[1:]:
            self._some(w.ALLY | w.EQUIPMENT | (w.ABILITY & w.ONGOING), [0, 1, 3], seat, terms.PLAY)

    def _bring_in_card(self):
        state, card = self.state, self.card
        present = [each for each in state.in_play() if each.definition is card]
        if card.kinds & terms.EVENT:
            zones.stock(state, [card], BOSS_SEAT, terms.EVENT_DECK)
        elif card.hosting and card.token:
            zones.new_arrival(state, card, BOSS_SEAT, state.hero(self.rng.choice(self.seats[1:])).id)
        elif not present:
            super()._bring_in_card()
        for each in present:
            if card.back and not card.kinds & terms.HERO and self._chance(0.8 * (self.power in card.back.powers)):
                turn_over(state, each, NOBODY)

    def _set_clock(self):
        super()._set_clock()
        if self._chance(0.9 if self.card.kinds & terms.EVENT else 0.4):
            self.state.turn_seat = self.state.rotation = self.seats[-1]
            self.state.open_window(steps.END)
        for card in [card for card in self.state.in_play() if card.definition is self.card][:1]:
            self._bring_about_trigger(card)

    def _bring_about_trigger(self, card):
        """The raid itself brings in and flips most of its cards, at moments that random play would seldom reach."""
        state = self.state
        watched = self.power.topics() if isinstance(self.power, Triggered) else []
        if topics.FLIPPED in watched and self.card.back and self._chance(0.7):
            if card.face_down == (self.power in self.card.back.powers):
                turn_over(state, card, NOBODY)
                state.waiting.clear()
                state.frames.clear()
            turn_over(state, card, NOBODY)
        elif topics.ENTERED in watched and self._chance(0.5):
            emit(state, topics.ENTERED, card)

    def with_card(self, definition):
        # The card itself is reprinted too, so that both games go through the same changes.
        definition = reprinted(definition, back=definition.back and reprinted(definition.back))
        state = self.state.clone()
        theirs = _actions(definition)
        faces = {self.card: definition} | ({self.card.back: definition.back} if self.card.back else {})
        links = {action: theirs[path] for path, action in _actions(self.card).items() if path in theirs}
        self._stand_ins[id(state)] = faces, links
        effects = {action.effect: twin.effect or Inert(None) for action, twin in links.items()}
        for frame in state.frames:  # An "as" power has no link.
            frame.effect = effects.get(frame.effect, frame.effect)
        self._reprint(state)
        return state

    def _reprint(self, state):
        """Gives whether a card had come with its own face."""
        faces, links = self._stand_ins[id(state)]
        for link in state.chain + state.waiting:
            link.action = links.get(link.action, link.action)
        cards = [card for card in state.cards if card.printed in faces and not card.became]
        for card in cards:
            card = editable(state, card)
            in_force.switch_off(state, card)
            card.printed = faces[card.printed]
            if not card.zone & terms.HIDDEN:
                in_force.switch_on(state, card)
            state.needs_checks = True
        return bool(cards)

    def choose(self, state, option):
        priority.choose(state, option)
        while self._reprint(state) and state.decision and state.decision.kind == decision.PRIORITY:
            state.decision = None
            priority.run(state)
