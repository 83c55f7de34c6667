"""Drums of War: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Establishing New Outposts",
        "DOW-239",
        faction=ALLIANCE,
        pay=2,
        reward=[reveal(top(3)), to_hand(choose(of_faction(ALLIANCE) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest(
        "In Defense of Halaa",
        "DOW-240",
        faction=ALLIANCE,
        pay=3,
        reward=[draw(1), may(choose_counter(target(CARD)), then=add_counters("", 1, TARGET))],
    ),
    quest(
        "Order Must Be Restored",
        "DOW-241",
        faction=ALLIANCE,
        pay=1,
        reward=[
            targeting(target(OPPONENT)),
            first(choose(ALLY & of(TARGET), by=TARGET)),
            delayed(when(is_destroyed(CHOSEN), draw(1))),
        ],
    ),
    quest(
        "Bolstering Our Defenses",
        "DOW-242",
        faction=HORDE,
        pay=2,
        reward=[reveal(top(3)), to_hand(choose(of_faction(HORDE) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest(
        "Enemies, Old and New",
        "DOW-243",
        faction=HORDE,
        pay=3,
        reward=[draw(1), may(choose_counter(target(CARD)), then=remove_counters("", 1, TARGET))],
    ),
    quest(
        "The Final Message to the Wildhammer",
        "DOW-244",
        faction=HORDE,
        pay=2,
        reward=[
            draw(1),
            create(token("Message", kind=ITEM, powers=[has(YOUR_HERO, takes_more(1))])),
            next_time(when(start_of_turn(), remove_from_game(CREATED))),
        ],
        only=YOUR_TURN,
    ),
    quest(
        "Arena Master",
        "DOW-245",
        tags=("Arena",),
        pay=4,
        reward=[
            first(choose(ALLY & YOURS)),
            by(PLAYER & other_than(YOU), keep(choose(ALLY & YOURS, slot=2))),
            if_(is_(CHOSEN, with_stat(Stat.ATK, more_than(highest(Stat.ATK, KEPT)))), draw(2)),
        ],
    ),
    quest(
        "Corruption of Earth and Seed",
        "DOW-246",
        pay=3,
        reward=draw(1),
        less=per(1, ALLY & YOURS & of_damage_type(NATURE)),
    ),
    quest(
        "The Last Barov",
        "DOW-247",
        pay=3,
        reward=draw(either(1, 2, there_is(ALLY & where(there_is(ALLY & same_name_as(IT) & other_than(IT)))))),
    ),
    quest("Oshu'gun Crystal Powder", "DOW-248", pay=1, reward=draw(1), only=there_is(LOCATION & YOURS)),
    quest(
        "Outland Sucks!",
        "DOW-249",
        pay=3,
        reward=draw(either(1, 2, there_is(tagged("Blood Elf", "Draenei", "Demon") & OPPOSING))),
    ),
    quest("Revenge Is Tasty", "DOW-251", powers=[as_(enters_play(), enters_exhausted())], pay=2, reward=draw(1)),
    quest("Scouring the Desert", "DOW-252", pay=4, reward=[draw(1), may(shuffle_into_deck(IN_YOUR_GRAVEYARD))]),
    quest(
        "Someone Else's Hard Work Pays Off",
        "DOW-253",
        pay=3,
        reward=create(
            token(
                "Ethereal",
                "Unique",
                atk=1,
                health=1,
                powers=[
                    when(
                        start_of_turn(), attempt(remove_from_game(THIS), then=gain_control(target(ABILITY | EQUIPMENT)))
                    )
                ],
                name="Cryo-Engineer Sha'heen",
            )
        ),
        only=YOUR_TURN,
    ),
    quest("Soup for the Soul", "DOW-254", powers=[as_(enters_play(), enters_exhausted())], pay=4, reward=draw(2)),
    quest(
        "Spirits of Auchindoun",
        "DOW-255",
        pay=turn_face_down(choose(RESOURCE & YOURS & FACE_UP & OTHER)),
        reward=draw(1),
    ),
    quest("Super Hot Stew", "DOW-256", powers=[as_(enters_play(), enters_exhausted())], pay=6, reward=draw(3)),
]
