"""The Hunt for Illidan: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Return to the Aldor",
        "HFI-233",
        tags=("Aldor",),
        reputation="Aldor",
        pay=2,
        reward=draw(1),
        only=there_is(OTHER & tagged("Aldor") & YOURS),
    ),
    quest(
        "Return to the Scryers",
        "HFI-234",
        tags=("Scryer",),
        reputation="Scryer",
        pay=2,
        reward=draw(1),
        only=there_is(OTHER & tagged("Scryer") & YOURS),
    ),
    quest("Against the Illidari", "HFI-235", pay=2, reward=draw(1), only=there_is(ABILITY & YOURS)),
    quest("Akama's Promise", "HFI-236", requires=("Loyal",), pay=0, reward=draw(1), more=per(1, IN_YOUR_HAND)),
    quest("Bane of the Illidari", "HFI-237", pay=2, reward=draw(1), only=there_is(EQUIPMENT & YOURS)),
    quest("Battle of the Crimson Watch", "HFI-238", pay=plus(3, X), reward=draw(per(1, over(plus(3, X), 3)))),
    quest(
        "The Cipher of Damnation",
        "HFI-239",
        pay=3,
        reward=[
            reveal(top(2)),
            if_(
                compare(different(Aspect.TYPES, REVEALED), at_least(2)),
                to_hand(REVEALED),
                otherwise=to_bottom(REVEALED),
            ),
        ],
    ),
    quest("The Deathforge", "HFI-240", pay=remove_from_game(choose(EQUIPMENT & IN_YOUR_GRAVEYARD, 3)), reward=draw(1)),
    quest(
        "The Fel and the Furious",
        "HFI-241",
        pay=1,
        reward=draw(1),
        only=there_is(HERO & OPPOSING & with_stat(Stat.DAMAGE, less_than(damage_on(YOUR_HERO)))),
    ),
    quest("I Was a Lot of Things ...", "HFI-242", pay=3, reward=draw(per(1, HERO & OPPOSING))),
    # Errata: it reaches every resource, and so locations.
    quest("The Lexicon Demonica", "HFI-243", pay=3, reward=turn_face_down(RESOURCE), only=YOUR_TURN),
    quest(
        "Minions of the Shadow Council",
        "HFI-244",
        powers=[when(is_destroyed(ALLY & OPPOSING), add_counters("corpse"))],
        pay=[3, remove_counters("corpse", ALL)],
        reward=if_(compare(COUNTERS_REMOVED, at_least(3)), draw(3)),
    ),
    quest("The Path of Conquest", "HFI-245", pay=2, reward=draw(1), only=not_(there_is(ALLY & OPPOSING))),
    quest("Reclaiming Holy Grounds", "HFI-246", pay=1, reward=to_hand(target(QUEST & IN_YOUR_GRAVEYARD))),
    quest(
        "The Secret Compromised",
        "HFI-247",
        pay=1,
        reward=[
            look_at(top(3, target(OPPONENT))),
            to_top(choose(REVEALED)),
            to_bottom(choose(THE_REST, ALL, slot=2, ordered=True)),
        ],
    ),
    quest(
        "Skywing",
        "HFI-248",
        pay=3,
        reward=[
            create(token("Bird", atk=1, health=1, name="Skywing")),
            next_time(when(start_of_turn(), lasting(CREATED, stats(3, 3), also_tagged("Arakkoa")))),
        ],
        only=YOUR_TURN,
    ),
    quest("The Summoning Chamber", "HFI-249", pay=1, reward=draw(1), only=happened(is_destroyed(ABILITY))),
    quest("Tabards of the Illidari", "HFI-250", pay=2, reward=draw(1), only=there_is(ALLY & YOURS)),
    quest("Teron Gorefiend, I Am ...", "HFI-251", powers=[UNTARGETABLE], pay=3, reward=draw(1)),
    quest(
        "What Illidan Wants, Illidan Gets ...", "HFI-252", pay=2, reward=draw(1), only=there_is(tagged("Demon") & YOURS)
    ),
]
