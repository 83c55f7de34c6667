"""Fires of Outland: quests."""

from wowtcg.powers import *

CARDS = [
    quest("Corki's Ransom", "FOO-227", faction=ALLIANCE, pay=[2, to_hand(THIS)], reward=draw(1)),
    quest(
        "Totem of Coo",
        "FOO-228",
        faction=ALLIANCE,
        pay=3,
        reward=[draw(1), draw(per(1, QUEST & YOURS & OTHER & named("Totem of Coo")))],
    ),
    quest(
        "Standards and Practices",
        "FOO-229",
        faction=HORDE,
        pay=2,
        reward=draw(1),
        only=there_is(OPPONENT & where(compare(count(ALLY & of(IT)), more_than(count(ALLY & YOURS))))),
    ),
    quest(
        "Swift Discipline",
        "FOO-230",
        faction=HORDE,
        pay=1,
        reward=[draw(1), by(target(OPPONENT), create(token("Boar", atk=1, health=1)))],
        only=YOUR_TURN,
    ),
    quest("Brother Against Brother", "FOO-231", pay=1, reward=draw(1), only=there_is(ABILITY & YOURS, at_least(3))),
    quest("A Donation of Mageweave", "FOO-232", pay=3, reward=[draw(3), discard(3)]),
    quest(
        "The Fare of Lar'korwi",
        "FOO-233",
        pay=3,
        reward=this_turn(ALLY & IN_YOUR_HAND, IS_INSTANT, ends_when=plays(ALLY)),
    ),
    quest("The Flawless Flame", "FOO-234", pay=2, reward=this_turn(target(ALLY), CANT_PROTECT)),
    quest("Gahz'ridian", "FOO-235", pay=5, reward=draw(2)),
    quest("In Case of Emergency ...", "FOO-236", pay=10, reward=draw(per(1, QUEST & YOURS & OTHER))),
    quest("Kodo Roundup", "FOO-237", pay=[2, exhaust(choose(ALLY & YOURS))], reward=draw(1)),
    quest(
        "Leader of the Bloodscale",
        "FOO-238",
        pay=1,
        reward=draw(1),
        only=there_is(ALLY & YOURS & with_cost(at_least(5))),
    ),
    quest(
        "Lost!",
        "FOO-239",
        pay=3,
        only=YOUR_TURN,
        reward=create(
            token("Unique", "Goblin", name="Ringo", atk=0, health=1, powers=[when(start_of_turn(), draw(1))])
        ),
    ),
    quest(
        "One Draenei's Junk ...",
        "FOO-240",
        pay=2,
        reward=[
            reveal(top(3)),
            to_hand(choose(among(REVEALED) & (with_cost(exactly(1)) | with_cost(exactly(2)) | with_cost(exactly(3))))),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "Timbermaw Ally", "FOO-241", pay=[1, remove_from_game(choose(ABILITY & IN_YOUR_GRAVEYARD, 3))], reward=draw(1)
    ),
    quest(
        "To Serve Kum'isha",
        "FOO-242",
        pay=2,
        reward=[reveal(top(3)), to_hand(choose(among(REVEALED) & with_cost(at_least(3)))), to_bottom(THE_REST)],
    ),
    quest("The Ultimate Bloodsport", "FOO-243", pay=2, reward=if_(not_(there_is(QUEST & YOURS & OTHER)), draw(1))),
    quest(
        "Voidwalkers Gone Wild",
        "FOO-244",
        pay=1,
        reward=draw(1),
        only=happened(deals_damage(YOUR_HERO, ALLY, COMBAT_DAMAGE)),
    ),
    quest(
        "What's Wrong at Cenarion Thicket?",
        "FOO-245",
        pay=1,
        reward=[draw(1), by(target(OPPONENT), draw(1))],
        only=YOUR_TURN,
    ),
    quest(
        "When Smokey Sings, I Get Violent",
        "FOO-246",
        pay=[5, destroy(THIS)],
        reward=by(target(OPPONENT), destroy(choose(RESOURCE & YOURS))),
        only=YOUR_TURN,
    ),
]
