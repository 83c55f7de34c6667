"""March of the Legion: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Against the Legion",
        "MOL-294",
        pay=1,
        reward=draw(1),
        only=there_is(OPPONENT & where(compare(count(RESOURCE & of(IT)), more_than(count(RESOURCE & YOURS))))),
    ),
    quest(
        "The Blood is Life",
        "MOL-295",
        pay=[1, destroy(choose(ALLY & YOURS))],
        reward=heal(health_of(DESTROYED), YOUR_HERO),
        only=YOUR_TURN,
    ),
    quest(
        "Buying Time",
        "MOL-296",
        pay=2,
        reward=[to_resource_row(top(1), exhausted=True), by(target(OPPONENT), to_resource_row(top(1), exhausted=True))],
        only=YOUR_TURN,
    ),
    quest(
        "Demonic Contamination",
        "MOL-297",
        pay=[1, put_damage(1, choose(ALLY & YOURS, 3))],
        reward=draw(2),
        only=YOUR_TURN,
    ),
    quest(
        "Dousing the Flames of Protection",
        "MOL-298",
        pay=2,
        reward=[first(choose(CHARACTER & YOURS)), this_turn(CHOSEN, deals_unpreventable())],
    ),
    quest("Falling to Corruption", "MOL-299", pay=[1, destroy(choose(RESOURCE & YOURS, 2))], reward=draw(2)),
    quest("A Final Blow", "MOL-300", pay=1, reward=draw(1), only=happened(plays(EQUIPMENT))),
    quest("Forces of Jaedenar", "MOL-301", pay=1, reward=draw(1), only=happened(plays(ABILITY))),
    quest(
        "Forge Camp: Annihilated",
        "MOL-302",
        pay=3,
        reward=[reveal(top(2)), to_hand(choose(REVEALED)), to_bottom(THE_REST)],
    ),
    quest(
        "The Formation of Felbane",
        "MOL-303",
        pay=7,
        reward=[
            reveal(top(4)),
            to_hand(choose(ABILITY & among(REVEALED))),
            to_hand(choose(ALLY & among(REVEALED))),
            to_hand(choose(EQUIPMENT & among(REVEALED))),
            to_hand(choose(QUEST & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "Gurok the Usurper",
        "MOL-304",
        powers=[power(ACTIVATE, effect=[first(choose(QUEST & YOURS)), this_turn(THIS, powers_of(CHOSEN))])],
    ),
    quest("Hellfire Fortifications", "MOL-305", pay=2, reward=draw(1), only=happened(plays(ALLY))),
    quest("Levixus the Soul Caller", "MOL-306", pay=3, reward=to_hand(choose(IN_YOUR_GRAVEYARD, random=True))),
    quest("Mission: The Abyssal Shelf", "MOL-307", unplayable=REAL_DICE),
    quest(
        "The Name of the Beast",
        "MOL-308",
        pay=3,
        reward=[
            choose_kind(ABILITY, ALLY, EQUIPMENT, QUEST),
            reveal(top(4)),
            to_hand(choose(OF_CHOSEN_KIND & among(REVEALED))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "Natural Remedies", "MOL-309", pay=0, reward=[look_at(top(2)), to_top(choose(REVEALED)), to_bottom(THE_REST)]
    ),
    quest(
        "An OOX of Your Own",
        "MOL-310",
        pay=6,
        reward=[
            create(token("Mechanical", "Chicken", atk=0, health=1), 3),
            next_time(when(start_of_turn(), remove_from_game(CREATED), draw(per(1, REMOVED)))),
        ],
        only=YOUR_TURN,
    ),
    quest("Pride of the Fel Horde", "MOL-311", pay=2, reward=if_(not_(there_is(RESOURCE & YOURS & READY)), draw(1))),
    quest("Retribution of the Light", "MOL-312", pay=2, reward=by(PLAYER, shuffle_into_deck(IN_YOUR_GRAVEYARD))),
    quest("The Root of All Evil", "MOL-313", pay=1, reward=turn_face_down(target(QUEST)), only=YOUR_TURN),
    quest("The Spirit Polluted", "MOL-314", pay=[1, put_damage(3, YOUR_HERO)], reward=draw(1)),
    quest(
        "Survey the Land",
        "MOL-315",
        pay=3,
        reward=if_(
            there_is((ABILITY | ALLY | EQUIPMENT) & YOURS),
            draw(either(1, 2, all_of(there_is(ABILITY & YOURS), there_is(ALLY & YOURS), there_is(EQUIPMENT & YOURS)))),
        ),
    ),
    quest("Toxic Horrors", "MOL-316", pay=3, reward=by(choose(PLAYER, up_to=2), draw(1))),
    quest("A Traitor Among Us", "MOL-317", pay=2, reward=draw(1), only=happened(is_destroyed(ALLY & YOURS))),
    quest("Wanted: Durn the Hungerer", "MOL-318", pay=2, reward=draw(1), only=happened(is_destroyed(ALLY & OPPOSING))),
    quest("You Are Rakh'likh, Demon", "MOL-319", pay=4, reward=draw(either(1, 2, there_is(tagged("Demon") & YOURS)))),
]
