"""The thirty events. What a card leaves to the opponents together, the raid leader decides."""

from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.amounts import amount
from wowtcg.powers.flow import Effects
from wowtcg.raids.base.words import LEADER, THE_BOSS
from wowtcg.raids.onyxia.abilities import ALLIES, HEROES
from wowtcg.raids.onyxia.stages import BOX, whelps
from wowtcg.raids.onyxia.words import STAGE, VICTIM, AnotherEvent, EventsAsResources, ShareOutDice, Stage


def event(name: str, number: int, effect: Effects) -> Definition:
    return BOX.event(name, f"E{number}", effect, "Onyxia")


EVENTS = (
    event("Battle Plan", 1, by(OPPONENT, draw(1))),
    event("Blunder into the Eggs", 2, [whelps(per(1, HEROES)), this_turn(CREATED, FEROCITY)]),
    event("Break in the Action", 3, by(PLAYER, draw(1))),
    event("Broken Ranks", 4, may(to_hand(target(ALLY, up_to=STAGE)))),
    event("Burn to a Crisp", 5, deal(per(1, RESOURCE & YOURS), FIRE, target(ALLIES), by=THE_BOSS)),
    event("Charred Bones", 6, shuffle_into_deck(CARD & IN_GRAVEYARD & of(target(PLAYER, up_to=ALL)))),
    event("Chink in Her Armor", 7, may(destroy(target(ABILITY, by=LEADER)), who=LEADER)),
    event("Claw, Claw, Bite", 8, deal(1, MELEE, CHARACTER & of(target(PLAYER)), by=THE_BOSS)),
    event("Down the Gullet", 9, may(destroy(target(ALLY)))),
    event("Dragonslayers", 10, lasting(ALLIES, FEROCITY, until=YOUR_NEXT_TURN_STARTS)),
    event("Feeding Time", 11, whelps(Stage(doubled=True))),
    event("Fickle Fate", 12, AnotherEvent()),
    event("Fuel for the Fire", 13, draw(per(1, HEROES))),
    event("Growing Rage", 14, draw(STAGE)),
    event("He Who Hesitates ...", 15, by(OPPONENT, exhaust(RESOURCE & YOURS))),
    event(
        "Hidden Reserves",
        16,
        by(OPPONENT, reveal(top(2)), to_hand(choose(ALLY & among(REVEALED), up_to=1)), to_bottom(THE_REST)),
    ),
    event("The High Cost of Dragonslaying", 17, may(destroy(target(EQUIPMENT)))),
    event(
        "Imposing Presence",
        18,
        EventsAsResources(
            STAGE,
            Message("The event deck gives the Boss player as many face-down resources as the current stage."),
        ),
    ),
    event("Lead from the Front", 19, this_turn(HEROES, PROTECTOR)),
    event(
        "Lesser of Two Evils", 20, [reveal(top(2)), to_hand(choose(among(REVEALED), by=LEADER)), to_bottom(THE_REST)]
    ),
    event("Play With Your Food", 21, ShareOutDice(roll_die(), deal(ROLL, MELEE, VICTIM, by=THE_BOSS))),
    event(
        "Quicken the Pace",
        22,
        [
            EventsAsResources(amount(1), Message("The event deck gives the Boss player one face-down resource.")),
            by(OPPONENT, to_resource_row(top())),
        ],
    ),
    event("Reign of Fire", 23, deal(STAGE, FIRE, ALLIES, by=THE_BOSS)),
    event("Sacrificial Meal", 24, by(OPPONENT, destroy(choose((ABILITY | ALLY | EQUIPMENT) & YOURS)))),
    event("Searing Flames", 25, may(destroy(target(ABILITY)))),
    event("Second Wind", 26, by(PLAYER, fill_hand())),
    event("Seize the Moment", 27, by(choose(PLAYER, by=LEADER), ready(CARD & YOURS))),
    event("Smoke and Ash", 28, may(destroy(target(ABILITY | ALLY | EQUIPMENT)))),
    event("Take Cover", 29, this_turn(CHARACTER & of(choose(PLAYER, by=LEADER)), prevent())),
    event("Wing Storm", 30, exhaust(ALLIES)),
)
