"""Magtheridon's Lair Treasure."""

from dataclasses import dataclass

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.picking import first_player
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.flow import in_order
from wowtcg.powers.one_off import OneOffEffect


@dataclass(frozen=True, eq=False)
class Bluff(OneOffEffect):
    """Liar's Tongue Gloves. The card is `CHOSEN` and the type the scope's word; it is hidden until `showing`."""

    showing: Effect
    caught: Effect
    fooled: Effect

    def wording(self) -> Message:
        return Message(
            "That opponent guesses whether that card is of that type, and then you reveal it. After a right guess, put "
            "it into your graveyard. After a wrong one, keep it and draw 2 cards."
        )

    def question(self) -> Message:
        return Message("Is the hidden card of the type that was named?")

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if CHOSEN.finds(game, scope):
            game.ask(frame, Decision(first_player(game, scope, TARGET), decision.MAY, YES_OR_NO, scope.source, self))
        else:
            game.finish(frame)

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        scope = frame.scope
        is_right = is_(CHOSEN, OF_CHOSEN_KIND).holds(game, scope) == (option.verb == decision.YES)
        game.push(self.caught if is_right else self.fooled, scope)
        game.push(self.showing, scope)  # frames run last first

    def outcome(self) -> Outcome:
        return Outcome.MIXED


# Out of the hand and back again, so that going to the graveyard is no discard.
_ASIDE = in_order([reveal(CHOSEN), remove_from_game(CHOSEN)])
_BLUFF = Bluff(_ASIDE, to_graveyard(REMOVED), in_order([to_hand(REMOVED), draw(2)]))

CARDS = [
    armor(
        "Aegis of the Vindicator",
        "MLT-1",
        cost=4,
        defense=2,
        classes=PALADIN | SHAMAN,
        tags=("Off-Hand (1)", "Shield"),
        powers=[when(becomes_exhausted(CHARACTER & OPPOSING), heal(2, YOUR_HERO))],
    ),
    armor(
        "Cloak of the Pit Stalker",
        "MLT-2",
        cost=2,
        defense=1,
        classes=DRUID | HUNTER | ROGUE | SHAMAN | WARRIOR,
        tags=("Back (1)", "Cloth"),
        powers=[power(ACTIVATE, effect=this_turn(target(CHARACTER & ATTACKING), stats(health=-1)))],
    ),
    armor(
        "Girdle of the Endless Pit",
        "MLT-3",
        cost=1,
        defense=3,
        classes=PALADIN | WARRIOR,
        tags=("Waist (1)", "Plate"),
        powers=[when(start_of_turn(), put_damage(1, YOUR_HERO))],
    ),
    armor(
        "Liar's Tongue Gloves",
        "MLT-4",
        cost=4,
        defense=2,
        classes=DRUID | ROGUE,
        tags=("Hands (1)", "Leather"),
        powers=[
            power(
                1,
                ACTIVATE,
                effect=[
                    targeting(target(OPPONENT)),
                    choose_kind(ABILITY, ALLY, EQUIPMENT, HERO, LOCATION, QUEST),
                    first(choose(IN_YOUR_HAND)),
                    _BLUFF,
                ],
            )
        ],
    ),
    armor(
        "Soul-Eater's Handwraps",
        "MLT-5",
        cost=3,
        defense=1,
        classes=MAGE | PRIEST | WARLOCK,
        tags=("Hands (1)", "Cloth"),
        powers=[when(becomes_ready(ABILITY | ALLY | EQUIPMENT | HERO), by(controller_of(THAT), to_graveyard(top(1))))],
    ),
    armor(
        "Terror Pit Girdle",
        "MLT-6",
        cost=2,
        defense=1,
        classes=HUNTER | SHAMAN,
        tags=("Waist (1)", "Mail"),
        powers=[has(YOUR_HERO, UNTARGETABLE, while_=there_is(ALLY & YOURS))],
    ),
    armor(
        "Thundering Greathelm",
        "MLT-7",
        cost=4,
        defense=2,
        classes=PALADIN | WARRIOR,
        tags=("Head (1)", "Plate"),
        powers=[when(plays(ALLY), this_turn(WEAPON & YOURS, stats(1)))],
    ),
    item(
        "A'dal's Signet of Defense",
        "MLT-8",
        cost=1,
        classes=PALADIN | WARRIOR,
        tags=("Ring (2)",),
        powers=[power(ACTIVATE, effect=this_turn(target(ARMOR), stats(defense=3)))],
    ),
    item(
        "Band of Crimson Fury",
        "MLT-9",
        cost=3,
        classes=MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Ring (2)",),
        powers=[
            power(
                3, discard(1), effect=next_time_this_turn(anywhere(CARD), deals_more(3, damage(with_=ABILITY & YOURS)))
            )
        ],
    ),
    item(
        "Eye of Magtheridon",
        "MLT-10",
        cost=1,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[has(YOU, MAY_FIX_DIE)],
    ),
    item(
        "Heavy Netherweave Bandage",
        "MLT-11",
        cost=2,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        powers=[power(1, to_bottom(THIS), effect=heal(6, target(CHARACTER)), only=YOUR_TURN)],
    ),
    item(
        "Karaborian Talisman",
        "MLT-12",
        cost=1,
        classes=DRUID | MAGE | PRIEST | SHAMAN | WARLOCK,
        tags=("Off-Hand (1)",),
        powers=[when(completes(), may(destroy(THIS), then=turn_face_up(THAT)))],
    ),
    item(
        "Naaru Lightwarden's Band",
        "MLT-13",
        cost=4,
        classes=DRUID | PALADIN | PRIEST | SHAMAN,
        tags=("Ring (2)",),
        powers=[has(HERO & FRIENDLY, stats(health=5))],
    ),
    item(
        "Phoenix-fire Band",
        "MLT-14",
        cost=2,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | ROGUE | SHAMAN | WARLOCK | WARRIOR,
        tags=("Ring (2)",),
        powers=[power(1, destroy(THIS), effect=this_turn(target(CHARACTER), prevent(kind=damage(FIRE))))],
    ),
    item(
        "Ring of the Recalcitrant",
        "MLT-15",
        cost=4,
        classes=DRUID | HUNTER | ROGUE | WARRIOR,
        tags=("Ring (2)",),
        powers=[has(HERO & FRIENDLY & ATTACKING, stats(1))],
    ),
    item(
        "Super Mana Potion",
        "MLT-16",
        cost=5,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Potion",),
        powers=[power(4, destroy(THIS), effect=draw(4))],
    ),
    item(
        "Superior Mana Oil",
        "MLT-17",
        cost=1,
        classes=DRUID | HUNTER | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        effect=attach(choose(WEAPON & YOURS)),
        powers=[
            when(
                start_of_turn(),
                may(
                    reveal(top(1)),
                    then=if_(is_(REVEALED, ABILITY), to_hand(REVEALED), otherwise=to_graveyard(REVEALED)),
                ),
            )
        ],
    ),
    weapon(
        "Crystalheart Pulse-Staff",
        "MLT-18",
        cost=4,
        atk=1,
        strike_cost=3,
        deals=MELEE,
        classes=DRUID | PRIEST,
        tags=("Two-Handed", "Melee (1)", "Staff"),
        powers=[
            power(
                2,
                ACTIVATE,
                effect=attempt(
                    remove_from_game(choose(ALLY & FRIENDLY)),
                    then=next_time(when(end_of_turn(), put_into_play(REMOVED, for_owner=True))),
                ),
                only=YOUR_TURN,
            )
        ],
    ),
    weapon(
        "Eredar Wand of Obliteration",
        "MLT-19",
        cost=4,
        atk=1,
        strike_cost=1,
        deals=SHADOW,
        classes=PRIEST | WARLOCK,
        tags=("Wand", "Ranged (1)"),
        powers=[
            when(
                deals_damage(YOUR_HERO, HERO & OPPOSING, damage(SHADOW)),
                may(
                    destroy(choose((ABILITY | ALLY | EQUIPMENT) & YOURS)),
                    then=by(controller_of(THAT), destroy(choose((ABILITY | ALLY | EQUIPMENT) & YOURS))),
                ),
            )
        ],
    ),
    weapon(
        "Glaive of the Pit",
        "MLT-20",
        cost=7,
        atk=5,
        strike_cost=1,
        deals=MELEE,
        classes=HUNTER | PALADIN | WARRIOR,
        tags=("Two-Handed", "Melee (1)", "Polearm"),
        powers=[has(HERO & OPPOSING, stats(health=-5))],
    ),
]
