"""The bold words, as the glossary of the Comprehensive Rules defines them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.modifiers.in_force import applies, ruled
from wowtcg.engine.rules.lasting import THE_GAME, impose
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Grant, Keyword, Kit, Power
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.powers import triggers as on
from wowtcg.powers.amounts import (
    ALL,
    THAT_MUCH,
    Number,
    X,
    amount,
    at_least,
    at_most,
    cost_of,
    damage_on,
    either,
    less_than,
    most_of_one_race,
    x_as_it_triggers,
)
from wowtcg.powers.changes import pays_less_to_play, stats
from wowtcg.powers.choices import choose, target
from wowtcg.powers.conditions import YOUR_TURN, compare, happened, is_
from wowtcg.powers.costs import additional_cost, alternate_cost, costs_less
from wowtcg.powers.durations import has, next_time, this_combat, this_turn
from wowtcg.powers.flow import by, may
from wowtcg.powers.groups import (
    ABILITY,
    ALLY,
    ANYTHING,
    CARD,
    CHARACTER,
    HERO,
    IN_YOUR_GRAVEYARD,
    OPPOSING,
    PLAYER,
    WEAPON,
    YOURS,
    Group,
    among,
)
from wowtcg.powers.handling import Ready, exhaust, ready
from wowtcg.powers.harm import heal
from wowtcg.powers.links import copy_card
from wowtcg.powers.moves import (
    destroy,
    discard,
    put_into_play,
    remove_from_game,
    shuffle_into_deck,
    to_bottom,
    to_hand,
    to_top,
)
from wowtcg.powers.piles import draw, look_at, reveal
from wowtcg.powers.references import REVEALED, THAT, THE_OTHER, THE_REST, THIS, YOU, YOUR_HERO, top
from wowtcg.powers.replacements import COMBAT_DAMAGE, NON_COMBAT_DAMAGE, damage, deals_more, prevent
from wowtcg.powers.rulings import (
    CANT_BE_DAMAGED,
    CANT_BE_TARGETED_BY_OPPONENTS,
    CANT_LEAVE_PLAY,
    CANT_LEAVE_UNHARMED,
    LOSES_POWERS,
    MAY_ACTIVATE_AT_ONCE,
    Benefit,
    may_play,
)
from wowtcg.powers.symbols import DamageType, Zone, bits
from wowtcg.powers.table import Require, say
from wowtcg.powers.traits import ATTACKING, DEFENDING, ON_FIRST_TURN, READY, tagged, with_cost, with_keyword
from wowtcg.powers.triggers import as_, when

__all__ = [
    "ABERRATION",
    "ABSORB",
    "ARCANE_TORRENT",
    "ARTIFACT",
    "AWESOME",
    "BEAR_FORM",
    "BERSERKING",
    "CAT_FORM",
    "CONSPICUOUS",
    "DELVE",
    "DUAL_SHIELD",
    "DUAL_WIELD",
    "ECHO",
    "ELUSIVE",
    "ENRAGE",
    "ESCAPE_ARTIST",
    "ETERNAL",
    "FEROCITY",
    "FIND_TREASURE",
    "HARDINESS",
    "HARMONIZE",
    "IMMUNE",
    "INFINITE_WIELD",
    "INSPIRING_PRESENCE",
    "INVINCIBLE",
    "IRRADIATED",
    "LONG_RANGE",
    "PORTAL",
    "PREPARATION",
    "PROTECTOR",
    "RANGED_DUAL_WIELD",
    "RIFT",
    "SENTINEL",
    "SEXTUPLE_WIELD",
    "SHADOWMELD",
    "SHARED_RACE",
    "SMASH",
    "SPELLSHIELD",
    "STEALTH",
    "THROWN",
    "TIME_IS_MONEY",
    "TRAP",
    "TWO_HANDED_DUAL_WIELD",
    "UNTARGETABLE",
    "WAR_STOMP",
    "WILL_OF_THE_FORSAKEN",
    "assault",
    "death_rattle",
    "diplomacy",
    "finishing_move",
    "haste",
    "inspire",
    "mend",
    "resistance",
    "sabotage",
]

FORMS: Final = ("Bear Form", "Cat Form")


class Inspirers(Selector):
    """The players in whose ready step Inspire works, which the rule set decides."""

    def select(self, game: State, scope: Scope) -> list[Card]:
        others = [seat.index for seat in game.seats if seat.index != scope.you]
        return [PLAYERS[seat] for seat in others if game.rules.inspire_with_friends or game.opposed(seat, scope.you)]


class FormSources(Selector):
    """The abilities that give this hero Bear Form or Cat Form."""

    def select(self, game: State, scope: Scope) -> list[Card]:
        found: list[Card] = []
        for active in game.index[topics.KEYWORDS]:
            grant = active.modifier
            source = game.cards[active.scope.source]
            is_form = isinstance(grant, Grant) and any(keyword.name in FORMS for keyword in grant.kit.keywords)
            if is_form and source.kinds & terms.ABILITY and applies(game, active, game.cards[scope.source], NOBODY):
                found.append(source)
        return list(dict.fromkeys(found))


class FormsCanBreak(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return not ruled(game, topics.KEEPS_FORMS, PLAYERS[scope.you], NOBODY)


class Irradiating(Effect):
    """The keyword gives itself, which no tree can hold."""

    def perform(self, game: State, scope: Scope) -> None:
        for card in affected(game, scope, THAT):
            impose(game, scope, IRRADIATED, None, card, THE_GAME)

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class Delve(Effect):
    """It has a scope of its own, so that it leaves the card's `CHOSEN` and `REVEALED` alone."""

    sorting: Effect

    def perform(self, game: State, scope: Scope) -> None:
        own = Scope(scope.you, scope.source, RULE, None)
        self.sorting.perform(game, own)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Pile(Node):
    """A zone or, with 0, what `name` says, as the victim of sabotage."""

    zone: int
    name: str = ""


@dataclass(frozen=True, eq=False)
class Portal(Effect):
    summoning: Effect

    def perform(self, game: State, scope: Scope) -> None:
        self.summoning.perform(game, Scope(scope.you, scope.source, RULE, None))

    def outcome(self) -> Outcome:
        return Outcome.GAIN


def _bundle(name: str, *powers: Power) -> Keyword:
    return Keyword(name, 0, powers)


PROTECTOR: Final = Keyword("Protector", terms.PROTECTOR)
"""It can exhaust to defend in place of another friendly character."""
ELUSIVE: Final = Keyword("Elusive", terms.ELUSIVE)
"""It can't be attacked."""
FEROCITY: Final = Keyword("Ferocity", terms.FEROCITY)
"""It can attack on the turn that it joins a party."""
STEALTH: Final = Keyword("Stealth", terms.STEALTH)
"""Nothing can protect against it."""
LONG_RANGE: Final = Keyword("Long-Range", terms.LONG_RANGE)
"""Defenders deal no combat damage to it."""
UNTARGETABLE: Final = Keyword("Untargetable", terms.UNTARGETABLE)
"""It can't be targeted."""
CONSPICUOUS: Final = Keyword("Conspicuous", terms.CONSPICUOUS)
"""Any opposing hero or ally can protect against it."""
IMMUNE: Final = Keyword("Immune", terms.IMMUNE)
"""It can't be targeted or dealt damage."""
DUAL_WIELD: Final = Keyword("Dual Wield", terms.DUAL_WIELD)
"""Its controller can have a second Melee weapon in place of an Off-Hand, and it can strike with both."""
TWO_HANDED_DUAL_WIELD: Final = Keyword("Two-Handed Dual Wield", terms.TWO_HANDED_DUAL_WIELD)
"""Dual Wield, with Two-Handed weapons too."""
RANGED_DUAL_WIELD: Final = Keyword("Ranged Dual Wield", terms.RANGED_DUAL_WIELD)
"""Its controller can have a second Ranged weapon, and it can strike with both."""
SEXTUPLE_WIELD: Final = Keyword("Sextuple Wield", terms.SEXTUPLE_WIELD)
"""Its controller can have six Melee weapons, and it can strike with them all."""
INFINITE_WIELD: Final = Keyword("Infinite Wield", terms.INFINITE_WIELD)
"""Its controller can have any number of one-handed Melee weapons, and it can strike with them all."""
SMASH: Final = Keyword("Smash", terms.SMASH)
"""Its combat damage beyond fatal to a defending ally goes to that ally's controller's hero."""
DUAL_SHIELD: Final = Keyword("Dual Shield", terms.DUAL_SHIELD)
"""Its controller can have a second Shield."""

ABERRATION: Final = _bundle("Aberration", prevent(kind=NON_COMBAT_DAMAGE))
"""All non-combat damage to it is prevented."""
ARTIFACT: Final = _bundle("Artifact", has(YOU, may_play(THIS), from_zone=Zone.GRAVEYARD))
"""You may play it from your graveyard."""
TIME_IS_MONEY: Final = _bundle("Time is Money", MAY_ACTIVATE_AT_ONCE)
"""It can use activated powers on the turn that it joins a party."""
ARCANE_TORRENT: Final = _bundle(
    "Arcane Torrent", when(on.enters_play(), this_turn(target(CARD & OPPOSING), LOSES_POWERS))
)
"""As it enters play, it makes a target opposing card lose its powers for the turn."""
BERSERKING: Final = _bundle("Berserking", stats(damage_on(THIS)))
"""Each damage on it adds 1 to its ATK."""
ESCAPE_ARTIST: Final = _bundle("Escape Artist", when(on.is_targeted(THIS, ANYTHING & OPPOSING), may(to_hand(THIS))))
"""When an opponent targets it, it may go back to its owner's hand."""
FIND_TREASURE: Final = _bundle("Find Treasure", when(on.enters_play(), may(draw(1), then=discard(1))))
"""When it enters play, its controller may draw a card and then discard one."""
HARDINESS: Final = _bundle("Hardiness", prevent(1))
"""1 of each packet of damage to it is prevented."""
INSPIRING_PRESENCE: Final = _bundle("Inspiring Presence", has(CHARACTER & YOURS, deals_more(1, NON_COMBAT_DAMAGE)))
"""Its controller's heroes and allies deal 1 more non-combat damage."""
SHADOWMELD: Final = _bundle("Shadowmeld", has(THIS, ELUSIVE, UNTARGETABLE, while_=is_(THIS, READY)))
"""It is Elusive and Untargetable while it is ready."""
TRAP: Final = _bundle("Trap", alternate_cost(exhaust(choose(HERO & YOURS & DEFENDING, for_cost=True))))
"""It can be played by exhausting your defending hero rather than paying its cost."""
WAR_STOMP: Final = _bundle("War Stomp", when([on.attacks(), on.defends()], may(exhaust(target(CHARACTER & OPPOSING)))))
"""When it attacks or defends, it may exhaust a target opposing hero or ally."""
WILL_OF_THE_FORSAKEN: Final = _bundle("Will of the Forsaken", CANT_LEAVE_UNHARMED)
"""It can leave play only through fatal damage or 0 health."""
THROWN: Final = _bundle(
    "Thrown",
    when(on.strikes_with(), this_combat(YOUR_HERO, LONG_RANGE), next_time(when(on.end_of_turn(PLAYER), to_hand(THIS)))),
)
"""A strike with it gives your hero Long-Range for the combat, and it goes back to hand at end of turn."""

_SHIFTING_BACK: Final = when(
    [on.provided(on.plays(ABILITY & ~tagged("Feral")), FormsCanBreak()), on.strikes_with(WEAPON & YOURS)],
    destroy(FormSources()),
)
BEAR_FORM: Final = _bundle("Bear Form", PROTECTOR, _SHIFTING_BACK)
"""A hero's keyword: Protector, until a non-Feral ability or a strike destroys the ability that gives it."""
CAT_FORM: Final = _bundle("Cat Form", has(THIS, stats(1), while_=is_(THIS, ATTACKING)), _SHIFTING_BACK)
"""A hero's keyword: +1 ATK in attack, until a non-Feral ability or a strike destroys the ability that gives it."""


PREPARATION: Final = _bundle("Preparation", alternate_cost(Require(is_(YOU, ON_FIRST_TURN))))
"""It can be played without its cost on its controller's first turn."""
INVINCIBLE: Final = _bundle("Invincible", CANT_LEAVE_PLAY, Benefit(topics.CANT_BE_TARGETED), CANT_BE_DAMAGED)
"""It can't leave play, be targeted or be dealt damage."""
SENTINEL: Final = _bundle("Sentinel", when(on.first_each_turn(on.becomes_exhausted()), ready(THIS)))
"""When it exhausts for the first time each turn, it readies."""
HARMONIZE: Final = _bundle("Harmonize", has(YOU, pays_less_to_play(1, ALLY & with_cost(at_least(4)))))
"""Allies with cost 4 or more cost its controller 1 less to play."""
ETERNAL: Final = _bundle("Eternal", when(on.enters_graveyard(), may(shuffle_into_deck(THIS)), from_zone=Zone.GRAVEYARD))
"""When it goes to your graveyard from anywhere, you may shuffle it into your deck."""
ENRAGE: Final = _bundle("Enrage", as_(on.enters_play(), may(reveal(top(1)))))
"""As it enters play, you may reveal the top card of your deck, which `is_revealed(ALLY, by=THIS)` watches for."""
DELVE_BOTTOMING: Final = choose(among(REVEALED), up_to=ALL)
DELVE: Final = Delve(
    steps(
        look_at(top(2)),
        to_bottom(DELVE_BOTTOMING),
        to_top(choose(THE_REST, slot=2)),
    )
)
"""An effect: look at the top two cards of your deck, and leave each on top, in any order, or put it on the bottom."""
AWESOME: Final = _bundle("AWESOME", when(on.start_of_turn(), by(PLAYER, may(say(), then=draw(1)))))
"""At the start of your turn, each player may act out a line to draw a card."""
_IRRADIATION: Final = _bundle(
    "Irradiated", when(on.deals_damage(THIS, ALLY & ~with_keyword("Irradiated"), COMBAT_DAMAGE), Irradiating())
)
IRRADIATED: Final = Grant((_IRRADIATION,), Kit((_IRRADIATION,)))
"""An ally that it deals combat damage to gets this keyword for good."""
SPELLSHIELD: Final = _bundle("Spellshield", CANT_BE_TARGETED_BY_OPPONENTS)
"""Opponents can't target it while it is in play."""
ABSORB: Final = _bundle(
    "Absorb",
    when(
        [on.deals_damage(THIS, HERO, COMBAT_DAMAGE), on.deals_damage(CHARACTER, HERO, damage(combat=True, with_=THIS))],
        heal(THAT_MUCH, YOUR_HERO, by=THE_OTHER),
    ),
)
"""When it or its wielder deals combat damage to a hero, that much is healed from your hero."""
SHARED_RACE: Final = compare(most_of_one_race(ALLY & YOURS), at_least(2))
"""The condition that you control two or more allies that share an Alliance or Horde race."""
ECHO: Final = _bundle("Echo", when(on.plays(THIS), copy_card(THIS), if_=SHARED_RACE, from_zone=Zone.CHAIN))
"""It is copied as you play it, if two of your allies share an Alliance or Horde race."""
RIFT: Final = _bundle("Rift", costs_less(most_of_one_race(ALLY & YOURS)))
"""It costs 1 less for each of your allies of one Alliance or Horde race. The race that saves most is chosen for you."""
PORTAL: Final = Portal(
    steps(
        reveal(top(3)),
        put_into_play(choose(ALLY & tagged("Demon") & with_cost(less_than(cost_of(THIS))) & among(REVEALED), up_to=1)),
        to_bottom(THE_REST),
    )
)
"""An effect: you may put a cheaper Demon ally from the top three cards of your deck into play."""


def haste(less: int) -> Keyword:
    """It costs so much less if an ally of yours dealt damage to an opposing hero this turn."""
    discount = costs_less(either(0, less, happened(on.deals_damage(ALLY & YOURS, HERO & OPPOSING))))
    return Keyword("Haste", 0, (discount,), amount(less))


def assault(size: Number) -> Keyword:
    """It has so much more ATK on its controller's turn."""
    return Keyword("Assault", 0, (has(THIS, stats(size), while_=YOUR_TURN),), amount(size))


def mend(size: Number) -> Keyword:
    """At the start of your turn, it may heal so much from a target hero or ally."""
    turn = on.start_of_turn()
    healed = size
    if isinstance(size, Amount):  # Mend 0 is no Mend, and Mend X is Mend 1, Mend 2 and so on as it triggers.
        turn = on.provided(turn, compare(size, at_least(1)))
        healed = x_as_it_triggers(size)
    mending = when(turn, may(heal(healed, target(CHARACTER), by=THIS)))
    return Keyword("Mend", 0, (mending,), amount(size))


def resistance(damage_type: DamageType) -> Keyword:
    """All damage of this type to it is prevented."""
    return Keyword("Resistance", 0, (prevent(kind=damage(damage_type)),), damage_type=bits(damage_type, DamageType))


def diplomacy(allies: Group) -> Keyword:
    """These allies cost its controller 1 less to play, down to 1."""
    return Keyword("Diplomacy", 0, (has(YOU, pays_less_to_play(1, ALLY & allies, 1)),), about=allies)


def inspire(cards: Group, up_to: Number = 1) -> Keyword:
    """In another player's ready step, you may ready so many of these: your own, unless the group names a side."""
    readying = Ready(choose(cards if cards.side else cards & YOURS, up_to=up_to), True)
    inspiring = as_(Occurrence(topics.READY_STEP, Inspirers()), readying)
    return Keyword("Inspire", 0, (inspiring,), amount(up_to), cards)


def sabotage(victim: Group | Zone | str) -> Keyword:
    """It can attack a kind of card, a zone, or something else of a player's that is given by name."""
    if isinstance(victim, Group):
        return Keyword("Sabotage", 0, (Benefit(topics.MAY_SABOTAGE, victim),), about=victim)
    pile = Pile(0, victim) if isinstance(victim, str) else Pile(bits(victim, Zone))
    return Keyword("Sabotage", 0, (Benefit(topics.MAY_SABOTAGE, PLAYER),), about=pile)


def death_rattle(*effects: Effect) -> Keyword:
    """These happen when it goes to a graveyard from anywhere."""
    rattle = when(on.enters_graveyard(), *effects, from_zone=Zone.GRAVEYARD)
    return Keyword("Death Rattle", 0, (rattle,), about=steps(*effects))


def finishing_move(cards: Group | None = None) -> Keyword:
    """X is the number of these cards, Combos unless it says otherwise, that it removes."""
    combos = tagged("Combo") if cards is None else cards
    cost = additional_cost(
        Require(compare(X, at_most(5))), remove_from_game(choose(combos & IN_YOUR_GRAVEYARD, X, for_cost=True))
    )
    return Keyword("Finishing Move", 0, (cost,), about=cards)
