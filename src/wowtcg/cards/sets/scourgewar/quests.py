"""Scourgewar: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "Death to the Traitor King",
        "SW-249",
        reputation="Nerubian",
        pay=[3, first(choose(CHARACTER & OPPOSING))],
        reward=[draw(1), this_turn(CHARACTER & YOURS & attacking(CHOSEN), assault(1))],
        only=YOUR_TURN,
    ),
    quest(
        "A Voice in the Dark",
        "SW-250",
        pay=2,
        reward=choose_one(to_hand(choose(IN_YOUR_GRAVEYARD, random=True)), draw(1), by=OPPONENT),
    ),
    quest(
        "Brothers in Death",
        "SW-251",
        classes=DEATH_KNIGHT,
        pay=3,
        reward=attempt(remove_from_game(target(ALLY & IN_GRAVEYARD)), then=create(token("Ghoul", atk=3, health=3))),
        only=YOUR_TURN,
    ),
    quest(
        "Culling the Damned",
        "SW-252",
        pay=[5, reveal(choose(IN_YOUR_HAND, up_to=ALL))],
        reward=[
            if_(is_(REVEALED, ABILITY), draw(1)),
            if_(is_(REVEALED, ALLY), draw(1)),
            if_(is_(REVEALED, EQUIPMENT), draw(1)),
        ],
    ),
    quest(
        "Dark Horizon",
        "SW-253",
        pay=3,
        reward=[draw(1), if_(happened(deals_damage(CHARACTER & YOURS, kind=damage(SHADOW))), draw(1))],
    ),
    quest(
        "Death's Gaze",
        "SW-254",
        pay=2,
        reward=if_(compare(count(IN_YOUR_HAND), less_than(count(IN_YOUR_GRAVEYARD))), draw(1)),
    ),
    quest(
        "Defiling the Defilers",
        "SW-255",
        pay=4,
        reward=draw(3),
        only=compare(times_this_turn(deals_damage(ALLY & YOURS), total=True), at_least(5)),
    ),
    quest(
        "Dreadsteed of Xoroth",
        "SW-256",
        classes=WARLOCK,
        pay=4,
        reward=if_(
            is_(target(ALLY & tagged("Demon") & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))),
            put_into_play(TARGET),
        ),
        only=YOUR_TURN,
    ),
    quest(
        "Junkboxes Needed",
        "SW-257",
        classes=ROGUE,
        pay=[2, choose_kind(ABILITY, ALLY, EQUIPMENT)],
        reward=[look_at(IN_HAND & of(target(OPPONENT))), discard(choose(OF_CHOSEN_KIND & among(REVEALED)))],
        only=YOUR_TURN,
    ),
    quest(
        "Pure Evil",
        "SW-258",
        pay=6,
        reward=[
            if_(there_is(ABILITY & IN_YOUR_GRAVEYARD), draw(1)),
            if_(there_is(ALLY & IN_YOUR_GRAVEYARD), draw(1)),
            if_(there_is(EQUIPMENT & IN_YOUR_GRAVEYARD), draw(1)),
        ],
    ),
    quest(
        "Sacrifices Must Be Made",
        "SW-259",
        pay=5,
        reward=[draw(3), unless(discard(choose(ALLY & IN_YOUR_HAND)), discard(2))],
    ),
    quest("Scourge Tactics", "SW-260", pay=5, reward=draw(1), less=per(1, ALLY & IN_YOUR_GRAVEYARD)),
    quest(
        "Tales of Destruction",
        "SW-261",
        pay=[
            2,
            choose_kind(ABILITY, ALLY, EQUIPMENT, then=remove_from_game(choose(OF_CHOSEN_KIND & IN_YOUR_GRAVEYARD, 1))),
        ],
        reward=[reveal(top(3)), to_hand(choose(OF_CHOSEN_KIND & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest(
        "The Overseer's Shadow",
        "SW-262",
        pay=4,
        reward=[
            if_(there_is(ABILITY & YOURS), draw(1)),
            if_(there_is(ALLY & YOURS), draw(1)),
            if_(there_is(EQUIPMENT & YOURS), draw(1)),
        ],
    ),
    quest(
        "The Restless Dead",
        "SW-263",
        pay=3,
        reward=[by(PLAYER, shuffle_into_deck(IN_YOUR_GRAVEYARD)), draw(1)],
        only=YOUR_TURN,
    ),
    quest(
        "Under the Shadow",
        "SW-264",
        pay=[1, choose_damage_type()],
        reward=[reveal(top(3)), to_hand(choose(of_damage_type(CHOSEN_TYPE) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest("Unfit for Death", "SW-265", pay=3, reward=[draw(1), remove_from_game(target(IN_GRAVEYARD))]),
    quest(
        "Whirlwind Weapon",
        "SW-266",
        classes=WARRIOR,
        pay=5,
        reward=deal(x_is(atk_of(choose(WEAPON & YOURS & tagged("Melee")))), MELEE, ALLY & OPPOSING),
        only=YOUR_TURN,
    ),
    quest(
        "World of Shadows", "SW-267", pay=4, reward=[draw(1), this_turn(target(CHARACTER & YOURS), resistance(SHADOW))]
    ),
]
