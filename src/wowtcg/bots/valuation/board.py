"""One seat's look at the table: what each card is worth, and what is about to hit it.

It reads only what that seat may know, and lasts for one decision.
"""

from __future__ import annotations

import math
from typing import Final

from wowtcg.bots.orders import HOLD, NO_ORDER
from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.clock import Clock
from wowtcg.bots.valuation.encounter import Encounter
from wowtcg.bots.valuation.fighter import Fighter
from wowtcg.bots.valuation.hints import NOTHING
from wowtcg.bots.valuation.profiles import ActionHints, Profile, Reader
from wowtcg.bots.weights import WeightSets
from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import (
    atk,
    has_keyword,
    health,
    kinds,
)
from wowtcg.engine.modifiers.events import Event, about
from wowtcg.engine.modifiers.in_force import measure, ruled, watching
from wowtcg.engine.rules.attacking import attack_obstacle
from wowtcg.engine.rules.options import is_main_window
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.terms import (
    ALLY,
    CHARACTER,
    ELUSIVE,
    HERO,
    IMMUNE,
    LOCATION,
    LONG_RANGE,
    PROTECTOR,
    QUEST,
    RESOURCE,
    STEALTH,
    UNTARGETABLE,
)
from wowtcg.engine.tree.power import Triggered
from wowtcg.engine.tree.scope import CARD, PROPOSAL, Scope
from wowtcg.raids import BOSS_SEAT

FATAL: Final = 9_999  # stands for the damage of whatever removes a character outright
BOSS_CARD_COST: Final = 4  # about what the Boss spends on each
SPARING: Final = 0.8  # for each damage to a character that is to be left alone
IDLE_ATK: Final = 0.5  # what ATK counts for on an ally that only defends


class Board:
    def __init__(
        self, game: State, seat: int, weight_sets: WeightSets, reader: Reader, encounter: Encounter, clock: Clock
    ) -> None:
        self.game: Final = game
        self.seat: Final = seat
        self.is_raid: Final = encounter.is_raid
        self.weights: Final = encounter.weights(game, seat, weight_sets)
        self.order: Final = weight_sets.order if self.is_raid and seat != BOSS_SEAT else NO_ORDER
        self.clock: Final = clock
        self.reader: Final = reader
        self.encounter: Final = encounter
        self.is_main: Final = is_main_window(game, seat) and not game.frames
        self.is_threatened = False  # the opposing link on top of the chain would harm a friendly character
        self.is_noting_threats = False
        self._is_valuing_a_turn = False
        self._fighters: list[Fighter] = []

    def side(self, seat: int) -> float:
        return -1.0 if self.game.opposed(seat, self.seat) else 1.0

    def profile(self, card: Card) -> Profile:
        """Only for a card that the seat knows, or one in play."""
        return self.reader.profile(card.printed)

    def trial(self, scope: Scope) -> Scope:
        """A copy of a scope to try choices in, without the cards that the seat can't see."""
        twin = scope.copy()
        cards = self.game.cards
        for name, noted in scope.notes.items():
            seen = [card for card in noted if not 0 < card < len(cards) or cards[card].is_known_to(self.seat)]
            if len(seen) < len(noted):
                twin.note(name, seen)
        return twin

    # Characters.

    def fighters(self) -> list[Fighter]:
        if not self._fighters:
            self._list_fighters()
            self._predict_damage()
        return self._fighters

    def fighter(self, card: Card) -> Fighter | None:
        for fighter in self.fighters():
            if fighter.card.id == card.id:
                return fighter
        return None

    def _list_fighters(self) -> None:
        game = self.game
        own_atk = foe_atk = 0
        own_life = foe_life = FATAL
        is_acting = game.turn_seat == self.seat and game.step == state.ACTION
        for seat in game.seats:
            side = self.side(seat.index)
            for card in seat.party + seat.resources if game.index[topics.KINDS] else seat.party:
                if card.id != seat.hero and self.clock.has_run_out():
                    continue
                types = kinds(game, card)
                if not types & CHARACTER:
                    continue
                bite = self.encounter.atk(game, card) if self.is_raid else atk(game, card)
                fighter = Fighter(card, side, card.id == seat.hero, bite, health(game, card) - card.damage)
                fighter.protects = types & (HERO | ALLY) != 0 and has_keyword(game, card, PROTECTOR)
                fighter.attacks = is_acting and seat.index == self.seat and not attack_obstacle(game, card)
                self._fighters.append(fighter)
                if side > 0:
                    own_atk += fighter.atk
                    own_life = min(own_life, fighter.life) if fighter.is_hero else own_life
                else:
                    foe_atk += fighter.atk
                    foe_life = min(foe_life, fighter.life) if fighter.is_hero else foe_life
        own_damage_price = self.life_price(-1.0, foe_life - own_atk)
        foe_damage_price = self.life_price(1.0, own_life - foe_atk)
        for fighter in self._fighters:
            if not fighter.is_hero and not self.clock.has_run_out():
                card = fighter.card
                known = self.reader.profile(card.printed)
                damage_price = own_damage_price if fighter.side > 0 else foe_damage_price
                is_idle = ruled(game, topics.CANT_ATTACK, card, card) or ruled(game, topics.CANT_EXHAUST, card, card)
                worth = self._ally_worth(known, fighter.atk, fighter.life, damage_price, is_idle)
                fighter.worth = worth if fighter.side > 0 else worth * self.weights.foes
                fighter.chip = self.weights.chip
        self.encounter.set_bounties(self, self._fighters)
        if self.order.card:
            self._heed_order()

    def _heed_order(self) -> None:
        for fighter in self._fighters:
            if fighter.card.id == self.order.card:
                fighter.is_spared = self.order.kind == HOLD
                fighter.ordered = self.order.price(self.weights.foe_life)

    def _ally_worth(self, known: Profile, atk: int, life: int, damage_price: float, is_idle: bool) -> float:
        weights = self.weights
        atk_price = weights.atk * IDLE_ATK if is_idle else weights.atk + weights.race * damage_price
        worth = weights.body + atk_price * atk + weights.health * life + weights.powers * known.powers
        worth += weights.bulk * math.sqrt((max(atk, 0) + 0.5) * max(life, 0))
        if known.bits & PROTECTOR:
            worth += weights.protector
        if known.bits & (ELUSIVE | UNTARGETABLE | LONG_RANGE | STEALTH):
            worth += weights.elusive * atk
        if known.inspires:
            worth += self.encounter.inspiration(self)
        return max(worth, 0.1)

    def _predict_damage(self) -> None:
        """Work out `incoming`: from the combat under way, the opposing link on top, or an all-out attack."""
        game = self.game
        link = self._latest_link()
        if game.attacker and game.defender and not game.sabotage:
            attacker = self.fighter(game.cards[game.attacker])
            defender = self.fighter(game.cards[game.defender])
            if attacker is not None and defender is not None:
                has_struck = game.step == state.DEFEND
                attacker.foe, defender.foe = defender, attacker
                defender.incoming = combat.damage_dealt(
                    self.game, attacker, defender, attacker.atk if has_struck else combat.full_atk(self.game, attacker)
                )
                attacker.incoming = combat.damage_back(self.game, attacker, defender, defender.atk)
        elif game.turn_seat == self.seat and game.step == state.ACTION:
            for fighter in self._fighters:
                if fighter.is_hero and fighter.side < 0 and not fighter.is_spared:
                    fighter.incoming = self._all_out_damage(fighter)
        if link is not None and link.sort != PROPOSAL and link.action is not None and self.side(link.controller) < 0:
            self.is_noting_threats = True
            self.reader.action_hints(link.action).body.value(self, self.trial(link))
            self.is_noting_threats = False

    def _latest_link(self) -> Scope | None:
        """The top of the chain, but for a link that is being added or is resolving."""
        chain = self.game.chain
        depth = 2 if self.game.frames else 1
        return chain[-depth] if len(chain) >= depth else None

    def _all_out_damage(self, hero: Fighter) -> int:
        """What all of the seat's attackers would deal to a hero, if its protectors stopped the strongest."""
        if has_keyword(self.game, hero.card, ELUSIVE | IMMUNE):
            return 0
        stoppable: list[int] = []
        total = guards = 0
        for fighter in self._fighters:
            if fighter.attacks and not self.clock.has_run_out():
                hit = combat.modified_damage(
                    self.game, fighter.card, hero.card, combat.full_atk(self.game, fighter), 0, True
                )
                total += hit
                if not has_keyword(self.game, fighter.card, STEALTH):
                    stoppable.append(hit)
            elif fighter.side < 0 and fighter.protects and not fighter.is_hero and not fighter.card.exhausted:
                guards += 1
        if guards:
            stoppable.sort()
            for hit in stoppable[-guards:]:
                total -= hit
        return max(0, total - combat.armor(self.game, hero))

    def note_threat(self, fighter: Fighter, damage: int) -> None:
        if self.is_noting_threats and damage > 0:
            fighter.incoming += damage
            self.is_threatened = self.is_threatened or fighter.side > 0

    def is_spared_by(self, counter: str) -> bool:
        """Whether the harm of an opposing link on the chain depends on such counters."""
        for link in self.game.chain:
            if (
                link.action is not None
                and self.side(link.controller) < 0
                and counter in self.reader.action_hints(link.action).counters
            ):
                return True
        return False

    def atk_on_its_turn(self, fighter: Fighter) -> int:
        """Its might when its turn comes. A boss's is nearly all of a kind that shows only then."""
        full_atk = combat.full_atk(self.game, fighter)
        is_waiting = self.is_raid and fighter.card.controller != self.game.turn_seat
        if not is_waiting:
            return full_atk
        hidden = self.encounter.atk_in_attack(self.game, fighter.card) - fighter.atk
        return full_atk + hidden + self.reader.profile(fighter.card.printed).assault

    def trigger_value(self, event: Event) -> float:
        """The value of the triggered powers that an event would set off."""
        game = self.game
        total = 0.0
        for active in watching(game, event.topic):
            power = active.modifier
            assert isinstance(power, Triggered)
            for occurrence in power.occurrences:
                if occurrence.describes(game, active.scope, event):
                    scope = self.trial(about(active.scope, event.card, event.other, event.amount))
                    total += self.reader.action_hints(power.action).whole.value(self, scope)
        return total

    def life_price(self, side: float, life: int) -> float:
        """Of one point, for a hero with so many left."""
        weights = self.weights
        steepness = 1.0 / (max(life, 1) + 2)
        if side > 0:
            return weights.own_life + weights.own_log_life * steepness
        return weights.foe_life + weights.foe_log_life * steepness

    def loss(self, fighter: Fighter, damage: int) -> float:
        """What its side loses if it takes this damage. Negative damage heals."""
        life = fighter.life
        if damage == 0 or life <= 0:
            return 0.0
        if fighter.is_spared:
            return -self.weights.own_death if damage >= life else -SPARING * max(damage, 0)
        return self._usual_loss(fighter, damage) + fighter.ordered * min(damage, life)

    def _usual_loss(self, fighter: Fighter, damage: int) -> float:
        weights = self.weights
        life = fighter.life
        if not fighter.is_hero:
            if damage >= life:
                return fighter.worth + fighter.bounty
            return fighter.worth * fighter.chip * max(damage, -life) / life
        taken = min(damage, life)
        log_drop = math.log((life + 2) / (life - taken + 2))
        if fighter.side > 0:
            return (
                weights.own_life * taken
                + weights.own_log_life * log_drop
                + (weights.own_death if taken == life else 0.0)
            )
        return (
            weights.foe_life * taken + weights.foe_log_life * log_drop + (weights.foe_death if taken == life else 0.0)
        )

    def further_loss(self, fighter: Fighter, damage: int) -> float:
        """The same, on top of what it is facing."""
        return self.loss(fighter, fighter.incoming + damage) - self.loss(fighter, fighter.incoming)

    def stake(self, fighter: Fighter) -> float:
        """What the fighter's hits are worth to its side: in this combat, or in an attack that it can still make."""
        foe = fighter.foe
        if foe is not None:
            return self.loss(foe, foe.incoming)
        return self.face_damage(fighter, fighter.atk) if fighter.attacks else 0.0

    def face_damage(self, fighter: Fighter, damage: int) -> float:
        """What its side gains from so much damage to an opposing hero, lethal or not."""
        for other in self.fighters():
            if other.is_hero and other.side != fighter.side and not other.is_spared:
                return damage * self.life_price(other.side, other.life - other.incoming)
        return 0.0

    # Cards.

    def worth(self, card: Card) -> float:
        """Of a card in play, to its controller."""
        fighter = self.fighter(card)
        if fighter is not None:
            return self.loss(fighter, FATAL)
        known = self.reader.profile(card.printed)
        if card.kinds & RESOURCE:
            return self.resource_worth(card.controller) + known.powers * 0.5
        return self.gear_worth(known) + self.recurring_gain(card, known)

    def recurring_gain(self, card: Card, known: Profile) -> float:
        """How much more than usual a card's powers do at this table in each turn."""
        if known.each_turn is NOTHING or self._is_valuing_a_turn:
            return 0.0
        self._is_valuing_a_turn = True
        scope = Scope(card.controller, card.id, CARD, None)
        gain = known.each_turn.value(self, scope) * self.side(card.controller) - known.each_turn.rough
        self._is_valuing_a_turn = False
        return gain

    def gear_worth(self, known: Profile) -> float:
        return self.weights.gear * known.powers + self.weights.weapon * known.weapon_worth

    def fresh_worth(self, card: Card) -> float:
        """Of a known card, were it to enter play."""
        known = self.reader.profile(card.printed)
        printed = card.printed
        if printed.kinds & ALLY:
            atk = printed.atk + self._growth(card, known, topics.ATK)
            life = printed.health + self._growth(card, known, topics.HEALTH)
            return self._ally_worth(known, atk, life, 0.6, known.is_idle) if life > 0 else -1.0
        return self.gear_worth(known) if printed.stays else 0.0

    def _growth(self, card: Card, known: Profile, topic: int) -> int:
        total = 0
        for clause in known.growth:
            amount = clause.modifier.size(topic)
            if clause.topic == topic and amount is not None:
                scope = Scope(card.controller, card.id, CARD, None)
                if clause.condition is None or clause.condition.holds(self.game, scope):
                    total += measure(self.game, scope, amount, card)
        return total

    def keep(self, card: Card) -> float:
        """Of a card in its owner's hand, or bound there."""
        if not card.is_known_to(self.seat):
            return self.weights.card
        return self.promise(card) + (self.encounter.reserve(self, card) if card.owner == self.seat else 0.0)

    def promise(self, card: Card) -> float:
        """The same, for a card that the seat knows or that is part of a sample."""
        weights = self.weights
        definition = card.definition
        resources = len(self.game.seats[card.owner].resources)
        if definition.kinds & (QUEST | LOCATION):
            return weights.card * (1.2 if resources < 5 else 0.8)
        known = self.reader.profile(definition)
        promise = known.promise
        if known.growth and definition.kinds & ALLY:
            promise += 0.5 * (self._growth(card, known, topics.ATK) + self._growth(card, known, topics.HEALTH))
        for _ in range(definition.cost - resources - 1):
            promise *= weights.distance
        return weights.card * 0.5 + weights.hold * promise

    def gain_of_flipping(self, card: Card) -> float:
        """A hero's flip is a power spent, unless its back is the better side."""
        back = card.definition.back
        if back is None:
            return 0.0
        spent = (
            self.weights.flip
            if self.reader.profile(card.definition).flips
            else self.reader.profile(card.definition).powers
        )
        gain = self.reader.profile(back).powers - spent
        return -gain if card.face_down else gain

    def link_worth(self, card: Card) -> float:
        """Of a card on the chain, to its controller."""
        for link in self.game.chain:
            if link.id == card.id and link.action is not None and not self.is_noting_threats:
                if link.sort == CARD and card.printed.stays:
                    return self.fresh_worth(card) + self.reader.profile(card.printed).arrival.rough
                return self._effect_worth(link, self.reader.action_hints(link.action))
        return 0.0

    def _effect_worth(self, link: Scope, expected: ActionHints) -> float:
        """The harm that the top link does is what our characters are facing."""
        if expected.body.reactive and link is self._latest_link() and self.side(link.controller) < 0:
            total = 0.0
            for fighter in self.fighters():
                total += self.loss(fighter, fighter.incoming) if fighter.side > 0 and fighter.foe is None else 0.0
            if total > 0:
                return total
        return expected.whole.rough

    def boss_spending(self) -> int:
        """The resources that the Boss can be expected to spend yet in this turn or, in a raider's, in its next."""
        game = self.game
        boss = game.seats[BOSS_SEAT]
        if game.turn_seat != BOSS_SEAT:
            return min(len(boss.resources) + 1, BOSS_CARD_COST * (len(boss.hand) + 1))
        if game.step == state.END or any(active.scope.you != BOSS_SEAT for active in game.index[topics.CANT_PLAY]):
            return 0
        return min(funds(game, BOSS_SEAT), BOSS_CARD_COST * len(boss.hand))

    def resource_worth(self, seat: int) -> float:
        return 16.0 / (len(self.game.seats[seat].resources) + 2)

    def price(self, seat: int, resources: int) -> float:
        """Of spending resources now."""
        game = self.game
        is_early = game.turn_seat == seat and game.step < state.ACTION and len(game.seats[seat].hand) > 0
        return resources * (self.weights.tempo if is_early else self.weights.spare)
