"""The nine bosses and their tokens."""

from dataclasses import dataclass
from typing import NamedTuple, Unpack

from wowtcg.engine import topics
from wowtcg.engine.model.definition import NO_HEALTH, Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.raids.base.bosses import swap
from wowtcg.raids.base.pile import Retinue, Summon
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import RAIDER, AsSoonAs, Pinned, while_attacking
from wowtcg.raids.black_temple import assumed
from wowtcg.raids.black_temple.ghosts import CONSTRUCT_TAG, NO_GHOST, VEIL, AllAreGhosts, MakeGhost
from wowtcg.raids.black_temple.printing import BOX, CHARACTERS, HEROES

SPINE = "spine"
ANGER = "anger"
NEW_ESSENCE = "black-temple.essence"  # The word of an announcement. card: the boss

FLIPS_EACH_TURN = when(end_of_turn(), flip(THIS))
A_RANDOM_PARTY = CHARACTER & of(choose(OPPONENT, random=True))
CLEAVES = deals_damage(THIS, CHARACTER, COMBAT_DAMAGE)


def _token(name: str, number: int, *tags: str, powers: list[Power], **facts: Unpack[BareFacts]) -> Definition:
    return BOX.ally(name, f"T{number}", *tags, powers=powers, token=True, **facts)


def _flips_without(tag: str) -> Power:
    return AsSoonAs(not_(there_is(ALLY & tagged(tag) & YOURS)), flip(THIS))


def _side(
    name: str, key: str, tag: str, health: int, powers: list[Power], back: Definition | None = None
) -> Definition:
    """Each of the Reliquary's four sides has a name of its own (R503.2a)."""
    tags = (tag, "Traitor", "Boss")
    return card(CardType.HERO, name, key, powers=powers, back=back, health=health, deals=MELEE, tags=tags)


NAJENTUS = BOX.boss(
    "High Warlord Naj'entus",
    1,
    "Naga",
    "Traitor",
    health=5,
    deals=MELEE,
    front=[
        IMMUNE,
        when(end_of_turn(), add_counters(SPINE, on=target(HEROES)), deal(2, MELEE, TARGET)),
        power(
            2,
            exhaust(choose(CHARACTER & YOURS & ~with_counter(SPINE))),
            effect=[remove_counters(SPINE, ALL, CHARACTER), flip(THIS)],
            users=RAIDER,
            only=YOUR_TURN,
        ),
    ],
    back=[when(is_turned(), deal(2, FROST, HEROES)), while_attacking(THIS, 2)],
)

SUPREMUS = BOX.boss(
    "Supremus",
    2,
    "Abyssal",
    "Demon",
    "Traitor",
    health=6,
    deals=MELEE,
    front=[
        while_attacking(THIS, 2),
        when(CLEAVES, may(deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT))))),
        FLIPS_EACH_TURN,
    ],
    back=[when(start_of_turn(), deal(2, FIRE, A_RANDOM_PARTY)), FLIPS_EACH_TURN],
)

CHANNELER = _token(
    "Ashtongue Channeler",
    1,
    "Broken",
    "Channeler",
    health=1,
    deals=SHADOW,
    powers=[power(1, destroy(THIS), effect=draw(1))],
)

AKAMA = BOX.boss(
    "Shade of Akama",
    3,
    "Broken",
    "Traitor",
    health=7,
    deals=MELEE,
    front=[
        Retinue(entering=(CHANNELER,) * 6),
        IMMUNE,
        when(start_of_turn(), deal(per(1, ALLY & tagged("Channeler") & YOURS), MELEE, target(CHARACTERS))),
        _flips_without("Channeler"),
    ],
    back=[
        while_attacking(THIS, 3),
        when(
            start_of_turn(),
            first(choose(HEROES)),
            this_turn(THIS, stats(3), while_=is_(THIS, attacking(CHOSEN))),
            delayed(when(is_destroyed(CHOSEN), destroy(HEROES))),
        ),
    ],
)

CONSTRUCT = _token(
    "Shadowy Construct",
    2,
    CONSTRUCT_TAG,
    atk=2,
    health=1,
    deals=MELEE,
    powers=[when(is_destroyed(named("Teron Gorefiend")), destroy(THIS))],
)
CONSTRUCTS = ALLY & tagged(CONSTRUCT_TAG)

TERON = BOX.boss(
    "Teron Gorefiend",
    4,
    *assumed.TERON_TAGS,
    health=13,
    deals=MELEE,
    front=[
        Retinue(waiting=(CONSTRUCT,)),
        while_attacking(THIS, 4),
        when(end_of_turn(), Summon(CONSTRUCT.name, 4), first(choose(OPPONENT & NO_GHOST)), MakeGhost(CHOSEN)),
        as_(
            [leaves_play(CONSTRUCTS & YOURS), changes_control(CONSTRUCTS, from_=YOU)],
            if_(not_(there_is(CONSTRUCTS & YOURS)), turn_face_down(THIS)),
        ),
        when(start_of_turn(), if_(AllAreGhosts(), win_the_game())),
        VEIL,
    ],
    back=[while_attacking(THIS, 2), when(end_of_turn(), deal(per(1, RESOURCE & YOURS), SHADOW, A_RANDOM_PARTY))],
)

GURTOGG = BOX.boss(
    "Gurtogg Bloodboil",
    5,
    "Mutated",
    "Fel Orc",
    "Traitor",
    health=15,
    deals=MELEE,
    front=[
        while_attacking(THIS, 5),
        when(end_of_turn(), destroy(choose(ALLY & ~of_damage_type(MELEE), up_to=5)), flip(THIS)),
    ],
    back=[
        UNTARGETABLE,
        when(
            start_of_turn(),
            first(choose(HEROES, random=True)),
            heal(5, CHOSEN, by=CHOSEN),
            this_turn(THIS, cant_attack(CARD & other_than(CHOSEN))),
            this_turn(THIS, stats(15), while_=is_(THIS, ATTACKING)),
        ),
        FLIPS_EACH_TURN,
    ],
)

ESSENCE_OF_ANGER = _side(
    "Essence of Anger",
    f"{BOX.key(7)}/back",
    "Essence",
    assumed.ANGER_HEALTH,
    [
        when(start_of_turn(), add_counters(ANGER, 5)),
        while_attacking(THIS, 5),
        while_attacking(THIS, per(1, counters(ANGER))),
        power(remove_counters(ANGER), effect=deal(1, MELEE, target(ALLY))),
    ],
)

ESSENCE_OF_DESIRE = _side(
    "Essence of Desire",
    BOX.key(7),
    "Essence",
    10,
    [
        while_attacking(THIS, 5),
        when(is_dealt_damage(), deal(THAT_MUCH, MELEE, THE_OTHER)),
        has(THIS, instead_of_destruction(remove_damage(ALL, THIS), flip(THIS))),
    ],
    ESSENCE_OF_ANGER,
)


@dataclass(frozen=True, eq=False)
class BecomeDesire(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        """R503.2b and c."""
        boss = swap(game, ESSENCE_OF_DESIRE, exhausted=game.hero(BOSS_SEAT).exhausted)
        emit(game, topics.ANNOUNCED, boss, word=NEW_ESSENCE)

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM

    def wording(self) -> Message:
        return Message("It becomes {boss}, undamaged.", boss=ESSENCE_OF_DESIRE)


ESSENCE_OF_SUFFERING = _side(
    "Essence of Suffering",
    f"{BOX.key(6)}/back",
    "Shrine",
    10,
    [while_attacking(THIS, 15), has(CHARACTERS, PROTECTOR), has(THIS, instead_of_destruction(BecomeDesire()))],
)

FRAGMENT = _token(
    "Soul Fragment", 3, "Soul Fragment", atk=3, health=1, deals=MELEE, powers=[FEROCITY, when(is_destroyed(), draw(1))]
)

RELIQUARY = _side(
    "Shrine of Lost Souls",
    BOX.key(6),
    "Shrine",
    10,
    [Retinue(entering=(FRAGMENT,) * 3), IMMUNE, _flips_without("Soul Fragment")],
    ESSENCE_OF_SUFFERING,
)

SHAHRAZ = BOX.boss(
    "Mother Shahraz",
    8,
    "Shivan",
    "Demon",
    "Traitor",
    health=20,
    deals=SHADOW,
    front=[
        while_attacking(THIS, 4),
        when(CLEAVES, deal(THAT_MUCH, MELEE, target(CHARACTER & other_than(THAT), up_to=2))),
        when(is_dealt_damage(), if_(compare(damage_on(THIS), at_least(15)), flip(THIS))),
    ],
    back=[while_attacking(THIS, 7), power(1, effect=deal(1, SHADOW, CHARACTERS))],
)


def _member(name: str, number: int, calling: str, powers: list[Power], **facts: Unpack[BareFacts]) -> Definition:
    return _token(name, number, "Blood Elf", calling, "Council Member", powers=powers, **facts)


GATHIOS = _member(
    "Gathios the Shatterer", 4, "Paladin", [PROTECTOR, if_would_take(prevent_it(1))], atk=5, health=3, deals=HOLY
)
ZEREVOR = _member(
    "High Nethermancer Zerevor",
    5,
    "Mage",
    [when(start_of_turn(), deal(assumed.ZEREVOR_DAMAGE, ARCANE, CHARACTER & of(target(PLAYER))))],
    atk=4,
    health=4,
    deals=ARCANE,
)
MALANDE = _member(
    "Lady Malande", 6, "Priest", [when(start_of_turn(), heal(3, target(ALLY & FRIENDLY)))], atk=2, health=5, deals=HOLY
)
VERAS = _member("Veras Darkshadow", 7, "Rogue", [ELUSIVE, UNTARGETABLE, MUST_ATTACK], atk=3, health=2, deals=MELEE)
MEMBERS = (GATHIOS, ZEREVOR, MALANDE, VERAS)
MEMBER = ALLY & tagged("Council Member") & YOURS
STANDING_MEMBER = MEMBER & with_stat(Stat.REMAINING_HEALTH, at_least(1))

COUNCIL = BOX.boss(
    "The Illidari Council",
    9,
    "Council",
    "Traitor",
    health=NO_HEALTH,
    deals=MELEE,
    front=[
        Retinue(entering=MEMBERS),
        IMMUNE,
        has(MEMBER, CANT_LEAVE_PLAY, Pinned(topics.CONTROLLER, BOSS_SEAT)),
        AsSoonAs(not_(there_is(STANDING_MEMBER)), steps(flip(THIS), remove_from_game(MEMBER))),
        power(4, effect=destroy(ABILITY & OPPOSING)),
    ],
    back=[as_(is_turned(), destroy(THIS), say())],
)

BETRAYER = BOX.boss(
    "The Betrayer",
    10,
    "Night Elf",
    "Demon",
    "Demonhunter",
    "Traitor",
    health=50,
    deals=MELEE,
    front=[while_attacking(THIS, 10), power(ACTIVATE, effect=heal(15, THIS)), FLIPS_EACH_TURN],
    back=[while_attacking(THIS, 10), power(ACTIVATE, effect=deal(3, SHADOW, CHARACTERS)), FLIPS_EACH_TURN],
)


class Rank(NamedTuple):
    """A boss's place in the order, the events that enter with it, and its threat level (R502.2, R504.2)."""

    number: int
    events: int
    threat: int | None


RANKS = {
    NAJENTUS: Rank(1, 0, 4),
    SUPREMUS: Rank(2, 1, 5),
    AKAMA: Rank(3, 2, 6),
    TERON: Rank(4, 2, 7),
    GURTOGG: Rank(5, 3, 8),
    RELIQUARY: Rank(6, 3, 9),
    SHAHRAZ: Rank(7, 3, 10),
    COUNCIL: Rank(8, 4, None),
    BETRAYER: Rank(9, 5, None),
}
BOSSES = tuple(RANKS)
TOKENS = (CHANNELER, CONSTRUCT, FRAGMENT, *MEMBERS)


def last_met(game: State) -> Definition:
    """The boss in play or, between two, the one that has just left (R502.1a)."""
    boss = game.hero(BOSS_SEAT).definition
    return RELIQUARY if boss is ESSENCE_OF_DESIRE else boss
