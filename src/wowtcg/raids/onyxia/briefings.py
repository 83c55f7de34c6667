"""What the table tells the raiders of each stage."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import BadgeKind, Briefing, Topic
from wowtcg.raids.onyxia.stages import STAGES

BOSSES: Final = {
    STAGES[0]: Briefing(
        Message(
            "Each turn an event gives her a resource, and sometimes more. With ten she can destroy any one hero "
            "outright. Her cards can destroy every ally, or every ability and equipment, at once."
        ),
        Message(
            "She is at her weakest now, and has no ATK while defending. Build up your resources, keep some allies in "
            "hand, and deal her 20 damage before she has ten resources."
        ),
    ),
    STAGES[1]: Briefing(
        Message(
            "She draws two cards a turn, and defenders can't hit back at her. She can bring Whelps by the dozen, and "
            "Deep Breath burns every hero and ally for nearly as much as she has resources."
        ),
        Message(
            "Whelps have 1 health and must wait a turn to attack, so save a card that hits them all. Don't linger: "
            "keep your hero's health above her resources, and deal her 30 damage."
        ),
    ),
    STAGES[2]: Briefing(
        Message(
            "She draws three cards a turn. She can send every ally back to hand, or roll a die of fire damage for "
            "each of your characters. With twenty resources she destroys every hero, and the raid is lost."
        ),
        Message("Hold nothing back. Deal her 50 damage before she has twenty resources, and the raid is won."),
    ),
}

SUMMARY: Final = (
    Topic(
        Message("Onyxia's three stages"),
        Message(
            "Fatal damage takes her to the next stage, undamaged, and all else stays as it is. The raiders win when "
            "she dies in stage 3, and she wins when every raider is out. She draws as many cards as the stage, and "
            "may keep ten."
        ),
    ),
    Topic(
        Message("Onyxia's events"),
        Message(
            "After her draw she reveals an event, which can't be interrupted and then becomes her resource. Raiders' "
            "cards can't take her resources, nor any card from her decks or graveyards."
        ),
    ),
)

BADGES: Final = {
    "stage": BadgeKind(Message("Stage"), Message("Fatal damage takes her to the next stage. Stage 3 is the last.")),
    "kills_one": BadgeKind(
        Message("Resources to kill a hero"),
        Message("Once she has ten ready resources in this stage, she can flip to destroy any one hero."),
        "bad",
    ),
    "kills_all": BadgeKind(
        Message("Resources to kill the raid"),
        Message("Once she has twenty ready resources in this stage, she can flip to destroy every hero."),
        "bad",
    ),
}
