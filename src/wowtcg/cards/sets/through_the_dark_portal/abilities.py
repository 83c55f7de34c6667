"""Through the Dark Portal: abilities of several classes or none."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Dual Wield",
        "TDP-127",
        cost=1,
        instant=True,
        classes=HUNTER | ROGUE | WARRIOR,
        ongoing=[has(YOUR_HERO, DUAL_WIELD)],
    ),
    ability(
        "Diplomacy",
        "TDP-128",
        cost=3,
        faction=ALLIANCE,
        requires=("Human",),
        ongoing=[has(YOU, pays_less_to_play(1, ALLY, 1))],
    ),
    ability(
        "Escape Artist",
        "TDP-129",
        cost=1,
        instant=True,
        faction=ALLIANCE,
        requires=("Gnome",),
        effect=choose_one(
            interrupt(target(ABILITY & ON_CHAIN & aimed_at(YOUR_HERO))),
            if_(is_(YOUR_HERO, DEFENDING), remove_from_combat(CHARACTER & ATTACKING)),
        ),
    ),
    ability(
        "Heroic Presence",
        "TDP-130",
        cost=3,
        faction=ALLIANCE,
        requires=("Draenei",),
        ongoing=[power(2, effect=this_turn(ALLY & YOURS, stats(1)))],
    ),
    ability(
        "Shadowmeld",
        "TDP-131",
        cost=3,
        faction=ALLIANCE,
        requires=("Night Elf",),
        ongoing=[has(YOUR_HERO, ELUSIVE, UNTARGETABLE), when(start_of_turn(), destroy(THIS))],
    ),
    ability(
        "Stoneform",
        "TDP-132",
        cost=2,
        instant=True,
        faction=ALLIANCE,
        requires=("Dwarf",),
        effect=destroy(choose(ABILITY & attached_to(YOUR_HERO), up_to=ALL)),
        ongoing=[has(ARMOR & YOURS, stats(defense=1))],
    ),
    ability(
        "Arcane Torrent",
        "TDP-133",
        cost=3,
        instant=True,
        faction=HORDE,
        requires=("Blood Elf",),
        effect=[interrupt(ABILITY & ON_CHAIN & OTHER), this_turn(OPPONENT, cant_play(ABILITY))],
    ),
    ability(
        "Berserking",
        "TDP-134",
        cost=3,
        faction=HORDE,
        requires=("Troll",),
        ongoing=[
            when(is_dealt_damage(YOUR_HERO), add_counters("berserk")),
            when(
                attacks(YOUR_HERO),
                remove_counters("berserk", ALL),
                this_combat(YOUR_HERO, stats(per(1, COUNTERS_REMOVED))),
            ),
        ],
    ),
    ability(
        "Blood Fury",
        "TDP-135",
        cost=plus(4, X),
        faction=HORDE,
        requires=("Orc",),
        ongoing=[
            as_(enters_play(), add_counters("fury", X)),
            has(YOUR_HERO, stats(per(1, counters("fury"))), while_=is_(YOUR_HERO, ATTACKING)),
        ],
    ),
    ability(
        "Cannibalize",
        "TDP-136",
        cost=2,
        faction=HORDE,
        requires=("Undead",),
        effect=[remove_from_game(choose(ALLY & IN_GRAVEYARD, up_to=ALL)), heal(per(2, REMOVED), YOUR_HERO)],
    ),
    ability(
        "War Stomp",
        "TDP-137",
        cost=3,
        instant=True,
        faction=HORDE,
        requires=("Tauren",),
        effect=exhaust(CHARACTER & OPPOSING),
    ),
    ability(
        "Boat to Booty Bay",
        "TDP-138",
        cost=4,
        tags=("Unique",),
        ongoing=[
            power(ACTIVATE, effect=remove_from_game(choose(ALLY & YOURS)), only=YOUR_TURN),
            power(
                ACTIVATE, destroy(THIS), effect=put_into_play(ALLY & IN_REMOVED_ZONE & REMOVED_BY_THIS), only=YOUR_TURN
            ),
        ],
    ),
    ability("Desperate Block", "TDP-139", cost=2, instant=True, effect=this_turn(target(CHARACTER), prevent_next(2))),
    ability(
        "Echoes of the Shifting Sands",
        "TDP-140",
        cost=15,
        effect=[
            reveal(IN_DECK & of(PLAYER)),
            put_into_play(ALLY & among(REVEALED), for_owner=True),
            by(PLAYER, shuffle_deck()),
        ],
    ),
    ability("First to Fall", "TDP-141", cost=2, instant=True, effect=destroy(target(ALLY & PROTECTING))),
    ability("Flash of Steel", "TDP-142", cost=4, effect=deal(3, MELEE, target(CHARACTER))),
    ability("Fortune Telling", "TDP-143", cost=8, effect=turn_deck_over()),
    ability(
        "Furious Resolve",
        "TDP-144",
        cost=2,
        instant=True,
        effect=attach(target(ALLY)),
        ongoing=[has(HOST, stats(1, 1))],
    ),
    ability("Legend of Mount Hyjal", "TDP-145", cost=10, effect=destroy(ALLY)),
    ability("Lessons in Lurking", "TDP-146", cost=2, effect=attach(target(ALLY)), ongoing=[has(HOST, STEALTH)]),
    ability(
        "Malfunction", "TDP-147", cost=4, instant=True, effect=by(target(PLAYER), destroy(choose(EQUIPMENT & YOURS)))
    ),
    ability(
        "Rest and Relaxation",
        "TDP-148",
        cost=4,
        ongoing=[power(1, ACTIVATE, exhaust(choose(ALLY & YOURS, 2)), effect=draw(1))],
    ),
    ability("Swift Assault", "TDP-149", cost=2, instant=True, effect=this_turn(target(ALLY), stats(2))),
    ability(
        "Turn Aside", "TDP-150", cost=3, instant=True, effect=this_turn(target(ALLY), prevent_dealt(kind=COMBAT_DAMAGE))
    ),
    ability(
        "Unraveled Plans", "TDP-151", cost=3, instant=True, effect=by(target(PLAYER), destroy(choose(ABILITY & YOURS)))
    ),
    ability(
        "Unwelcome Visitor", "TDP-152", cost=4, instant=True, effect=by(target(PLAYER), destroy(choose(ALLY & YOURS)))
    ),
]
