"""Worldbreaker: quests."""

from wowtcg.cards.sets.worldbreaker.common import dig, your_party_dealt
from wowtcg.powers import *

declare_tags("Mastiff")

CARDS = [
    quest(
        "Leader of the Pack",
        "WBR-251",
        faction=ALLIANCE,
        requires=("Worgen",),
        pay=6,
        only=YOUR_TURN,
        reward=create(token("Mastiff", atk=1, health=1, powers=[FEROCITY]), 4),
    ),
    quest(
        "Warchief's Revenge",
        "WBR-252",
        faction=HORDE,
        requires=("Goblin",),
        pay=[X, require(compare(X, at_most(count(ALLY & YOURS))))],
        only=YOUR_TURN,
        reward=deal(X, NATURE, target(CHARACTER)),
    ),
    quest(
        "Challenge to the Black Flight",
        "WBR-253",
        pay=2,
        reward=[
            if_(happened(enters_play(tagged("Dragonkin"))), draw(1)),
            if_(happened(leaves_play(tagged("Dragonkin"))), draw(1)),
        ],
    ),
    quest("Cleansing Witch Hill", "WBR-254", pay=4, only=YOUR_TURN, reward=[turn_face_down(target(RESOURCE)), draw(1)]),
    quest("Corrosion Prevention", "WBR-255", pay=2, only=your_party_dealt(NATURE), reward=draw(1)),
    quest(
        "Counting Out Time", "WBR-256", pay=4, reward=[draw(1), if_(there_is(RESOURCE & YOURS, at_least(10)), draw(2))]
    ),
    quest("Crystals of Power", "WBR-257", pay=3, reward=dig(5, of_damage_type(NATURE))),
    quest("The Essence of Enmity", "WBR-258", pay=3, reward=dig(5, ALLY)),
    quest("Finding the Source", "WBR-259", pay=3, reward=dig(5, QUEST | LOCATION)),
    quest("The Grimtotem Weapon", "WBR-260", pay=3, reward=dig(5, EQUIPMENT)),
    quest("The Key to Freedom", "WBR-261", pay=4, reward=draw(1)),
    quest(
        "Locked Away",
        "WBR-262",
        pay=5,
        less=either(0, 4, there_is(QUEST & YOURS & named("The Key to Freedom"))),
        reward=draw(1),
    ),
    quest(
        "A Matter of Time", "WBR-263", pay=6, reward=[draw(2), if_(there_is(RESOURCE & YOURS, at_least(10)), draw(2))]
    ),
    quest(
        "The Mighty U'cha",
        "WBR-264",
        pay=2,
        only=YOUR_TURN,
        reward=create(token("Gorilla", name="U'cha", atk=1, health=1, deals=NATURE)),
    ),
    quest("Mystery Goo", "WBR-265", pay=3, reward=dig(5, ABILITY)),
    quest(
        "The Torch of Retribution",
        "WBR-266",
        pay=4,
        reward=[by(target(PLAYER), shuffle_into_deck(IN_YOUR_GRAVEYARD)), draw(1)],
    ),
    quest("What's Haunting Witch Hill?", "WBR-267", pay=2, more=per(1, RESOURCE & OPPOSING & FACE_UP), reward=draw(1)),
    quest("The Witch's Bane", "WBR-268", pay=3, reward=draw(per(1, over(count(RESOURCE & OPPOSING & FACE_DOWN), 5)))),
]
