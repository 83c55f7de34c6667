"""Blood of Gladiators: allies of no one faction."""

from wowtcg.powers import *

CARDS = [
    ally(
        "Phase Hound",
        "BOG-87",
        cost=4,
        atk=5,
        health=5,
        deals=MELEE,
        classes=HUNTER | WARLOCK,
        tags=("Demon", "Pet (1)", "Beast"),
        powers=[STEALTH],
    ),
    ally(
        "Broll Bearmantle",
        "BOG-147",
        cost=4,
        atk=0,
        health=0,
        deals=NATURE,
        faction=ALLIANCE | HORDE,
        tags=("Night Elf", "Druid", "Unique", "Arena"),
        powers=[stats(per(1, tagged("Arena") & YOURS), per(1, tagged("Arena") & YOURS))],
    ),
    ally(
        "Lo'Gosh",
        "BOG-148",
        cost=5,
        atk=4,
        health=4,
        deals=MELEE,
        faction=ALLIANCE | HORDE,
        tags=("Human", "Warrior", "Unique", "Arena"),
        powers=[
            PROTECTOR,
            has(
                CHARACTER & OPPOSING & in_combat_with(THIS),
                stats(per(-1, ALLY & YOURS & tagged("Arena")), per(-1, ALLY & YOURS & tagged("Arena"))),
            ),
        ],
    ),
    ally(
        "Rehgar Earthfury",
        "BOG-149",
        cost=6,
        atk=5,
        health=5,
        deals=FROST,
        faction=ALLIANCE | HORDE,
        tags=("Orc", "Shaman", "Unique", "Arena"),
        powers=[
            has(ALLY & YOURS & of_faction(ALLIANCE), stats(health=1)),
            has(ALLY & YOURS & of_faction(HORDE), stats(1)),
            when(attacks(), gain_control(target(ALLY))),
        ],
    ),
    ally(
        "Valeera Sanguinar",
        "BOG-150",
        cost=3,
        atk=2,
        health=3,
        deals=MELEE,
        faction=ALLIANCE | HORDE,
        tags=("Blood Elf", "Rogue", "Unique", "Arena"),
        powers=[alternate_cost(discard(choose(tagged("Arena") & IN_YOUR_HAND)))],
    ),
    ally(
        "Krixel Pinchwhistle",
        "BOG-151",
        cost=4,
        atk=1,
        health=7,
        deals=MELEE,
        tags=("Goblin", "Unique", "Arena"),
        powers=[power(ACTIVATE, effect=ready(tagged("Arena") & YOURS & OTHER))],
    ),
    ally(
        "Mogor",
        "BOG-152",
        cost=5,
        atk=5,
        health=5,
        deals=MELEE,
        tags=("Ogre", "Shaman", "Unique", "Arena"),
        powers=[when(is_destroyed(), may(pay(3), then=put_into_play(moved(THIS), for_owner=True)))],
    ),
    ally(
        "Short John Mithril",
        "BOG-154",
        cost=3,
        atk=2,
        health=2,
        deals=MELEE,
        tags=("Goblin", "Unique", "Arena"),
        powers=[
            when(
                enters_play(),
                search(
                    EQUIPMENT, reveal(FOUND), if_(is_(FOUND, tagged("Arena")), to_hand(FOUND), otherwise=to_top(FOUND))
                ),
            )
        ],
    ),
    ally(
        "Skarr the Unbreakable",
        "BOG-155",
        cost=6,
        atk=5,
        health=7,
        deals=MELEE,
        tags=("Ogre", "Unique", "Arena"),
        powers=[PROTECTOR, prevent(from_=ALLY & tagged("Arena"))],
    ),
]
