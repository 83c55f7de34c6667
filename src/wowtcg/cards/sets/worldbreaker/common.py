"""The tokens, groups and powers that several cards of the Worldbreaker block share."""

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.tree.power import Power
from wowtcg.powers import *
from wowtcg.powers.groups import Group
from wowtcg.powers.symbols import DamageType

GHOUL = token("Ghoul", atk=3, health=3)
TREANT = token("Treant", atk=1, health=1)
AIR_ELEMENTAL = token("Air Elemental", atk=2, health=1, deals=NATURE)
EARTH_ELEMENTAL = token("Earth Elemental", atk=2, health=1)
FIRE_ELEMENTAL = token("Fire Elemental", atk=2, health=1, deals=FIRE, variant="fire")
WATER_ELEMENTAL = token("Water Elemental", atk=2, health=1, deals=FROST)

ABILITY_ALLY_OR_EQUIPMENT = ABILITY | ALLY | EQUIPMENT
AFFORDABLE = with_cost(at_most(count(RESOURCE & YOURS)))
DARK_DRAGONKIN = tagged("Black Dragonkin", "Twilight Dragonkin")
ROGUE_ABILITY = ABILITY & with_class_icon(ROGUE)
WOUNDED_BY_YOUR_HERO = CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE))
YOUR_UNALIGNED_ALLY = ALLY & YOURS & ~of_faction(HORDE) & ~of_faction(ALLIANCE)

DRAGONKIN_COLORS = different(Aspect.COLOR, tagged("Dragonkin") & YOURS)
HEIRLOOMS = counters("heirloom")

NO_READY_RESOURCES = not_(there_is(RESOURCE & YOURS & READY))
OUTNUMBERED = there_is(OPPONENT & where(compare(count(ALLY & of(IT)), more_than(count(ALLY & YOURS)))))
SOMETHING_WAS_DESTROYED = happened(is_destroyed(ABILITY_ALLY_OR_EQUIPMENT))
THREE_HEIRLOOMS = compare(HEIRLOOMS, at_least(3))

RESOURCE_TURNED_DOWN = is_turned(RESOURCE & YOURS & FACE_DOWN)

HEIRLOOM_STASH = stash(add_counters("heirloom", 1, target(EQUIPMENT & YOURS)))
TWISTED_COST = additional_cost(destroy(choose(ABILITY_ALLY_OR_EQUIPMENT & YOURS)))


def your_party_dealt(damage_type: DamageType) -> Condition:
    return happened(deals_damage(CHARACTER & YOURS, kind=damage(damage_type)))


def fetch(cards: Group) -> Effect:
    return search(cards, reveal(FOUND), to_hand(FOUND))


def dig(depth: int, cards: Group) -> list[Effect]:
    return [reveal(top(depth)), to_hand(choose(cards & among(REVEALED))), to_bottom(THE_REST)]


def take_top_if(cards: Group) -> list[Effect]:
    return [reveal(top()), if_(is_(REVEALED, cards), to_hand(REVEALED))]


def assault_this_turn(subject: Selector, size: Amount) -> list[Effect]:
    """The number is kept, since a keyword would read it afresh (CR 709.2d)."""
    return [keep(size), this_turn(subject, assault(KEPT_NUMBER))]


def towering_elemental(tag: str, element: DamageType) -> Effect:
    allies = ALLY & YOURS & of_damage_type(element)
    size = x_is(highest(Stat.COST, allies))
    elemental = token(tag, atk=0, health=0, deals=element)
    return if_(there_is(allies & ~TOKEN), create(elemental, size=size))


def grows(size: int, cards: Group) -> Power:
    return stats(per(size, cards), per(size, cards))


def elemental_plane(elemental: Definition, element: DamageType) -> Power:
    return power(2, ACTIVATE, effect=create(elemental), only=all_of(YOUR_TURN, your_party_dealt(element)))


def vengeance(victim: Group) -> Power:
    return when(is_destroyed(both(THIS, ALLY & DARK_DRAGONKIN & YOURS & OTHER)), may(destroy(target(victim))))


def gift(elemental: Definition, keyword: Power) -> list[Power]:
    return [when(enters_play(), create(elemental)), power(1, destroy(THIS), effect=this_turn(target(ALLY), keyword))]


def favor(parting: Effect) -> list[Power]:
    return [has(HOST, assault(2)), when(is_destroyed(HOST), parting)]


def ascendant(element: DamageType, elemental: Definition, parting: Effect) -> list[Power]:
    kin = of_damage_type(element)
    return [
        when(is_destroyed(both(THIS, kin & YOURS & OTHER)), parting),
        has(anywhere(ALLY & kin & OWNED), stash(create(elemental))),
    ]
