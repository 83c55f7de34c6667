"""Fields of Honor: items."""

from wowtcg.powers import *

CARDS = [
    item(
        "Bangle of Endless Blessings",
        "FOH-165",
        cost=12,
        classes=DRUID | MAGE | PALADIN | PRIEST | SHAMAN | WARLOCK,
        tags=("Trinket (2)",),
        powers=[when(enters_play(), to_hand(RESOURCE & FACE_DOWN)), has(PLAYER, CANT_PLACE_FACE_DOWN)],
    ),
    item(
        "Piñata",
        "FOH-166",
        cost=2,
        classes=ALL_CLASSES,
        powers=[has(ALLY & FRIENDLY, may_assail(THIS)), when(defends(), attempt(destroy(THIS), then=draw(2)))],
    ),
    item(
        "Stormpike Insignia",
        "FOH-167",
        cost=2,
        classes=ALL_CLASSES,
        faction=ALLIANCE,
        tags=(
            "Battleground",
            "Trinket (2)",
        ),
        powers=[
            when(
                plays(),
                add_counters("honor"),
                if_(
                    compare(counters("honor"), at_least(6)),
                    destroy(THIS),
                    when_done_to(DESTROYED, deal(5, FROST, target(CHARACTER))),
                ),
            )
        ],
    ),
    item(
        "Frostwolf Insignia",
        "FOH-168",
        cost=2,
        classes=ALL_CLASSES,
        faction=HORDE,
        tags=("Trinket (2)", "Battleground"),
        powers=[
            when(
                plays(),
                add_counters("honor"),
                if_(
                    compare(counters("honor"), at_least(6)),
                    destroy(THIS),
                    when_done_to(DESTROYED, heal(10, target(CHARACTER))),
                ),
            )
        ],
    ),
]
