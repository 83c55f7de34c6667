"""What the table tells the raiders of Magtheridon."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import BadgeKind, Briefing, Topic
from wowtcg.raids.magtheridon.pit_lord import CHAINED, UNLEASHED

BOSSES: Final = {
    CHAINED: Briefing(
        Message(
            "He can't be harmed while five Channelers hold him, but he plays cards. Each Channeler that falls makes "
            "the others hit harder. From his third turn, a Summoner can bring a 6/6 Abyssal."
        ),
        Message(
            "Kill the two Summoners first. He breaks free with his fifth resource, or as soon as the last Channeler "
            "falls, so leave the last alive while you gather resources and allies."
        ),
    ),
    UNLEASHED: Briefing(
        Message(
            "He gains a Blood each turn, and each adds 1 to his attack, or 2 once he has had ten. Every second turn, "
            "a Nova deals 10 damage to every hero and ally. Toss About can kill outright, so interrupt it: with five "
            "of you it deals each hero 15 on average. At fifteen Bloods, one card deals 30."
        ),
        Message(
            "While the Nova sign is red, the raid must take all five Cubes before his turn. In your own turn, press "
            "the Cube's button and exhaust a hero or ally; a new one will do. Each holder later gets 2 damage. Keep "
            "your hero healthy, and deal him 100 damage quickly."
        ),
    ),
}

SUMMARY: Final = (
    Topic(
        Message("Magtheridon and his Blood"),
        Message(
            "He gains a resource each turn. He is Unleashed with the fifth, or when the last Channeler leaves his "
            "party. From then on he also gains a Blood and draws two cards each turn. The raiders win when he dies."
        ),
    ),
    Topic(
        Message("The Cubes and the Nova"),
        Message(
            "The Lair flips at the end of each of his turns. If his turn starts on its Nova side with any Cube "
            "unattached, he deals 10 fire damage to every raiding hero and ally. A character exhausts to take a Cube, "
            "and drops it on readying or leaving play. When the Lair flips back, each holder gets 2 damage."
        ),
    ),
)

BADGES: Final = {
    "chains": BadgeKind(
        Message("Resources to break free"),
        Message("He is Unleashed with his fifth resource, or as soon as the last Channeler leaves his party."),
    ),
    "blood": BadgeKind(
        Message("Bloods"),
        Message(
            "Each Blood adds 1 to his ATK while he attacks, or 2 once he has flipped at ten. With fifteen, One Fell "
            "Swoop can deal 30 damage to every hero and ally."
        ),
        "warm",
    ),
    "cooldown": BadgeKind(
        Message("No Nova this round"), Message("The Lair is on its Cooldown side, so no Cube is needed yet."), "cold"
    ),
    "nova": BadgeKind(
        Message("Nova coming! Cubes held"),
        Message(
            "Unless all five Cubes are held as his turn starts, he deals 10 fire damage to every hero and ally. In "
            "your own turn, press the Cube's button and exhaust a hero or ally to take one."
        ),
        "bad",
    ),
    "nova_held": BadgeKind(
        Message("Nova stopped: Cubes held"),
        Message("All five Cubes are held. If a holder readies or leaves play before his turn, the Nova still comes."),
        "good",
    ),
}
