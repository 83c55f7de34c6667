"""The thirty abilities of Magtheridon's deck, with the rulings of R403."""

import pytest
from support.made_up import spell
from support.raiding import against, boss_turn, does, dummy, hands, hurts, rolls, trinket, wounds

from wowtcg.powers import (
    CANT_BE_DESTROYED,
    CARD,
    ON_CHAIN,
    OPPONENT,
    OPPOSING,
    ability,
    by,
    discard,
    draw,
    interrupt,
)

BLOOD = "Magtheridon's Blood"


def charm(**facts):
    return ability("Charm", "test:charm", ongoing=[], **facts)


def zones(*pieces):
    return [piece.zone for piece in pieces]


@pytest.fixture
def one(raid):
    return raid.raiders[0]


@pytest.fixture
def two(raid):
    return raid.raiders[1]


@pytest.mark.parametrize(
    ("card", "least"),
    [
        ("Fel Ruination", 7),
        ("One Fell Swoop", 15),
        ("Spirit Wrench", 7),
        ("Swath of Destruction", 1),
        ("Toss About", 1),
    ],
)
def test_a_card_that_needs_bloods_waits_for_them(chained, card, least):
    boss = chained.boss_player
    chained.raiders[0].put(dummy())
    for _ in range(least - 1):
        boss.put(BLOOD)
    chained.adjust(boss.put("Demonic Fury"), exhausted=False)
    boss.add_resources(4)
    boss.use("Demonic Fury")
    chained.resolve()
    assert not boss.can_play(boss.hold(card))
    boss.put(BLOOD)
    assert boss.can_play(card)


def test_abyssal_reinforcements(raid, boss, bleed):
    card = boss.cast("Abyssal Reinforcements")
    assert (boss.party.count("Abyssal"), boss.can_use(card)) == (1, False)
    bleed(4)
    boss.use(card)
    raid.next_turn()
    assert (boss.party.count("Abyssal"), boss.party.count(BLOOD), boss.can_use(card)) == (2, 2, False)


@pytest.mark.parametrize(("which", "bloods"), [("chained", 0), ("raid", 2)])
def test_bathe_in_blood(request, which, bloods):
    raid = request.getfixturevalue(which)
    raid.boss_player.cast("Bathe in Blood", raid.raiders[0].hero)
    assert (wounds(raid), len(raid.in_play(BLOOD))) == ([2, 0, 0], bloods)


def test_blast_nova_after_a_nova_brings_another(raid, boss):
    boss_turn(raid)
    boss.cast("Blast Nova")
    boss_turn(raid)
    assert wounds(raid) == [20] * 3


def test_blindside_takes_hands_until_his_next_turn_ends(raid, boss, one, two):
    kept, lost = one.hold("Fury", "Parvink"), two.hold("Fury")
    boss.cast("Blindside")
    raid.kill(two.hero, one)
    boss_turn(raid)
    assert (kept.zone, hands(raid)) == ("removed", [1, 0, 1])
    raid.advance("end")
    raid.resolve()
    assert (zones(kept, lost), hands(raid)) == (["hand", "removed"], [3, 0, 1])


def test_blood_siphon(raid, boss):
    boss.use(boss.cast("Blood Siphon"))
    raid.resolve()
    assert (len(boss.hand), boss.graveyard) == (3, ["Blood Siphon"])


@pytest.mark.parametrize("victim", [charm, trinket])
def test_broken_hopes(raid, boss, one, victim):
    piece = one.put(victim())
    boss.use(boss.cast("Broken Hopes"), piece)
    raid.resolve()
    assert (piece.zone, boss.graveyard) == ("graveyard", ["Broken Hopes"])


def test_brush_aside(raid, boss, two, bleed):
    bleed(4)
    two.play(two.hold(spell(draw(1))))
    boss.cast("Brush Aside")
    assert (hands(raid), wounds(raid)) == ([0, 0, 0], [0, 4, 0])


def test_r403_cleave_apart_takes_what_there_is_of_an_ability_a_ready_ally_and_an_equipment(boss, one, two):
    pieces = [
        one.put(charm()),
        one.put(dummy()),
        one.put(trinket()),
        one.put(dummy(), exhausted=True),
        two.put(trinket()),
    ]
    boss.cast("Cleave Apart", one)
    assert zones(*pieces) == ["graveyard"] * 3 + ["play"] * 2
    boss.cast("Cleave Apart", two)
    assert pieces[-1].zone == "graveyard"


def test_deadly_sweep_takes_at_most_one_card_from_each_raider(boss, one, two):
    pieces = [one.put(dummy()), one.put(charm()), two.put(trinket())]
    boss.cast("Deadly Sweep", pieces[0], pieces[2])
    assert zones(*pieces) == ["graveyard", "play", "graveyard"]


def test_demonic_fury_enters_exhausted_and_then_saves_2_once(raid, boss):
    fury = boss.cast("Demonic Fury")
    assert fury.exhausted
    raid.adjust(fury, exhausted=False)
    boss.use(fury)
    raid.resolve()
    boss.play(boss.hold("Blindside"))
    raid.resolve()
    assert not boss.can_play(boss.hold("Blood Siphon"))


def test_r403_fel_ruination_costs_the_whole_raid_a_card_for_each_blood(raid, boss, one, two, bleed):
    bleed(7)
    safe = one.put(dummy(powers=[CANT_BE_DESTROYED]))
    pieces = [raider.put(card()) for raider in (one, two) for card in (dummy, dummy, charm, trinket)]
    boss.add_resources(2)
    boss.play(boss.hold("Fel Ruination"))
    while raid.game.decision.kind == "priority":
        raid.game.choose(0)
    asked = raid.game.decision
    assert (asked.seat, safe.card.id in [option.card for option in asked.options]) == (raid.leader.seat, False)
    raid.resolve(*pieces[1:])
    assert zones(*pieces) == ["play"] + ["graveyard"] * 7


def test_r403_fiery_pits_puts_15_in_all_and_no_more_than_is_fatal(raid, boss, one, two):
    frail = one.put(dummy(health=2))
    with pytest.raises(AssertionError, match="does not answer seat 2"):
        boss.cast("Fiery Pits", frail, frail, frail)
    raid.resolve(*[one.hero] * 6, *[two.hero] * 7)
    assert (wounds(raid), frail.zone) == ([6, 7, 0], "graveyard")


def test_magtheridons_rage_hits_one_ally_and_one_more_for_each_blood(raid, boss, one, bleed):
    bleed(2)
    allies = [one.put(dummy()) for _ in range(4)]
    boss.add_resources(3)
    boss.cast("Magtheridon's Rage", 3, *allies[:3])
    assert [ally.damage for ally in allies] == [3, 3, 3, 0]


def test_mind_exhaustion(raid, boss, one):
    boss.cast("Mind Exhaustion", one.hero)
    raid.next_turn()
    assert (wounds(raid), one.can_use("Manticron Cube"), one.can_attack(one.hero)) == ([4, 0, 0], False, True)


def test_one_fell_swoop_exhausts_him_and_cannot_be_interrupted(raid, boss, one, bleed):
    bleed(15)
    boss.add_resources(6)
    boss.play(boss.hold("One Fell Swoop"))
    assert raid.boss.exhausted
    one.put(dummy(health=99))
    does(one, interrupt(CARD & ON_CHAIN & OPPOSING))
    blows = [entry["amount"] for entry in raid.game.events(None) if entry["event"] == "damaged"]
    assert (blows, raid.winners) == ([30] * 4, [boss])


def test_path_of_ruin(boss, one, two):
    pieces = [
        one.put(dummy(cost=2)),
        two.put(trinket(cost=2)),
        one.put(charm(cost=2)),
        one.put(dummy(cost=3)),
        boss.put(charm(cost=2)),
    ]
    boss.cast("Path of Ruin", 2)
    assert zones(*pieces) == ["graveyard"] * 3 + ["play"] * 2


def test_power_returns_draws_for_each_blood_and_comes_back_for_one(raid, boss, bleed):
    bleed(3)
    card = boss.cast("Power Returns")
    assert len(boss.hand) == 3
    boss.use(card)
    raid.resolve()
    assert (card.zone, boss.party.count(BLOOD)) == ("hand", 2)


def test_rampant_destruction(boss, one, two, bleed):
    bleed(2)
    pieces = [one.put(charm()), two.put(trinket()), two.put(charm())]
    boss.cast("Rampant Destruction", *pieces[:2])
    assert zones(*pieces) == ["graveyard", "graveyard", "play"]


def test_rampant_destruction_comes_back_only_if_a_raider_made_him_discard_it(boss, one):
    card = boss.hold("Rampant Destruction")
    does(one, by(OPPONENT, discard(1)), True)
    assert card.zone == "hand"
    does(boss, discard(1))
    assert card.zone == "graveyard"


def test_redouble_effort_readies_him_for_another_hero(raid, boss, one, two):
    boss.fight(raid.boss, one.hero)
    boss.use(boss.cast("Redouble Effort"))
    raid.resolve()
    assert (boss.can_attack(raid.boss, one.hero), boss.can_attack(raid.boss, two.hero)) == (False, True)


@pytest.mark.parametrize(("choice", "hand"), [(0, ["Blindside", "Whiplash"]), (1, ["Blast Nova", "Fiery Pits"])])
def test_sadistic_choice(boss, two, choice, hand):
    boss.stack("Blindside", "Whiplash", "Blast Nova", "Fiery Pits")
    boss.cast("Sadistic Choice", two, choice)
    assert (boss.hand, len(boss.graveyard)) == (hand, 1 + 2 * choice)


def test_sow_destruction_burns_the_least_damaged_hero_more_each_turn(chained):
    boss = chained.boss_player
    boss.put(BLOOD)
    card = boss.cast("Sow Destruction")
    chained.adjust(chained.raiders[0].hero, damage=1)
    boss_turn(chained, chained.raiders[2].hero)
    boss_turn(chained)
    assert (wounds(chained), card.counters) == ([1, 3, 2], {"curse": 3})


def test_spirit_wrench(raid, boss, one, two, bleed):
    bleed(7)
    raid.adjust(one.hero, damage=9)
    raid.adjust(two.hero, damage=2)
    boss.cast("Spirit Wrench", one.hero, two.hero)
    assert wounds(raid) == [0, 11, 0]


def test_squish_together(boss, one, two):
    big, small = one.put(dummy(atk=5)), two.put(dummy(atk=2))
    boss.cast("Squish Together")
    assert (big.damage, small.damage, big.exhausted, small.exhausted) == (2, 5, True, True)


def test_swath_of_destruction_costs_three_raiders_an_ally_a_resource_and_a_card(raid, boss, one, two):
    ally = one.put(dummy())
    for raider in raid.raiders:
        raider.add_resources(1)
        raider.hold("Fury")
    boss.cast("Swath of Destruction", raid.raiders[2])
    assert (ally.zone, [raider.funds for raider in raid.raiders], hands(raid)) == ("graveyard", [1, 1, 0], [1, 0, 1])


def test_terrifying_presence(raid, boss, one):
    old = one.put(dummy())
    boss.use(boss.cast("Terrifying Presence"))
    raid.resolve()
    assert old.exhausted
    raid.next_turn()
    assert one.cast(dummy()).exhausted


def test_r403_toss_about_goes_on_until_all_roll_even_at_once_even_past_fatal_damage():
    raid = against("unleashed", raid="magtheridon", seed=3)
    boss, one = raid.boss_player, raid.raiders[0]
    raid.adjust(one.hero, damage=one.hero.health - 1)
    boss.cast("Toss About")
    thrown = rolls(raid)
    rounds = [thrown[start : start + 3] for start in range(0, len(thrown), 3)]
    odd = [sum(dice[seat] % 2 for dice in rounds) for seat in range(3)]
    assert [any(die % 2 for die in dice) for dice in rounds] == [True] * (len(rounds) - 1) + [False]
    assert (wounds(raid)[1:], odd[0] > 1, one.is_out) == (odd[1:], True, True)


def test_trample_underfoot_deals_2_at_once_and_whenever_he_exhausts(raid, boss, one, two):
    boss.cast("Trample Underfoot", one.hero)
    boss.fight(raid.boss, raid.raiders[2].hero, two.hero)
    assert wounds(raid) == [2, 2, 1]


def test_violent_reflex(raid, boss, one):
    boss.cast("Violent Reflex")
    hurts(one, raid.boss, 3)
    assert (raid.boss.damage, wounds(raid)) == (3, [1, 0, 0])


def test_whiplash_exhausts_an_ally_for_each_card_above_seven(boss, one):
    allies = [one.put(dummy()) for _ in range(3)]
    boss.hold(*["Blindside"] * 9)
    boss.cast("Whiplash", *allies[:2])
    assert ([ally.exhausted for ally in allies], boss.party.count(BLOOD)) == ([True, True, False], 2)


def test_will_of_the_legion(raid, boss, one):
    raid.next_turn()
    ally = one.hold(dummy())
    one.play(ally)
    boss.cast("Will of the Legion")
    assert (ally.zone, boss.party.count(BLOOD)) == ("graveyard", 2)
