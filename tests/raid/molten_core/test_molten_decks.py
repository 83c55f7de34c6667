"""Each card of the main, Minion and Ragnaros decks."""

import pytest
from support.made_up import spell
from support.raiding import boss_turn, does, dummy, hands, hurts, standing, trinket, wounds

from wowtcg.powers import (
    CARD,
    FROST,
    ON_CHAIN,
    OPPOSING,
    PROTECTOR,
    UNTARGETABLE,
    ability,
    draw,
    interrupt,
    prevent,
)


def charm():
    return ability("Charm", "test:charm", ongoing=[])


def zones(*pieces):
    return [piece.zone for piece in pieces]


def holdings(raider):
    return [raider.put(card()) for card in (charm, dummy, trinket)]


@pytest.fixture
def one(raid):
    return raid.raiders[0]


@pytest.fixture
def lair(facing):
    """Ragnaros has risen, and has three runes."""
    raid = facing("Ragnaros")
    raid.flip(raid.boss)
    return raid


# The main deck.


@pytest.mark.parametrize(("name", "chooser"), [("Lucifron", 1), ("Majordomo", 0)])
def test_ashes_to_ashes(facing, name, chooser):
    raid = facing(name)
    first, second = (raid.raiders[0].put(dummy()) for _ in range(2))
    third = raid.raiders[1].put(dummy())
    with pytest.raises(AssertionError, match=f"no answer for seat {chooser}'s choose"):
        raid.boss_player.cast("Ashes to Ashes")
    raid.resolve(second)
    assert zones(first, second, third) == ["play", "removed", "removed"]
    raid.kill(first)
    assert first.zone == "removed"


def test_flame_burst(raid, boss):
    for raider in raid.raiders:
        raider.add_resources(1)
    boss.cast("Flame Burst")
    assert [len(player.resources) for player in raid.players] == [4, 0, 0, 0]


def test_flames_of_the_incinerator(raid, boss, one):
    boss.cast("Flames of the Incinerator", one.hero)
    boss_turn(raid)
    assert wounds(raid) == [4, 0, 0]


@pytest.mark.parametrize(("name", "left"), [("Lucifron", 1), ("Gehennas", 0)])
def test_gehennass_shadowbolt(facing, name, left):
    raid = facing(name)
    for raider in raid.raiders:
        raider.hold("Fury")
    raid.boss_player.cast("Gehennas's Shadowbolt", raid.raiders[0].hero)
    assert (wounds(raid), hands(raid)) == ([4, 0, 0], [left] * 3)


def test_hotter_than_goo(raid, boss, one):
    pieces = holdings(one) + holdings(raid.raiders[1])
    boss.cast("Hotter than Goo", one)
    assert zones(*pieces) == ["graveyard"] * 3 + ["play"] * 3


@pytest.mark.parametrize(("name", "answers"), [("Lucifron", [True]), ("Sulfuron", [True, True])])
def test_inspire(facing, name, answers):
    raid = facing(name)
    raid.adjust(raid.boss, exhausted=True)
    raid.boss_player.cast("Inspire", *answers)
    assert (raid.boss.face_down, raid.boss.exhausted) == (True, name == "Lucifron")


def test_lava_pool(boss, one):
    for piece in holdings(one):
        boss.cast("Lava Pool", piece)
    assert one.party == []


@pytest.mark.parametrize(("name", "splash"), [("Lucifron", 0), ("Magmadar", 2)])
def test_lava_spit(facing, name, splash):
    raid = facing(name)
    first, second = (raid.raiders[0].put(dummy()) for _ in range(2))
    raid.boss_player.cast("Lava Spit", first)
    assert (first.damage, second.damage, wounds(raid)) == (2, splash, [splash, 0, 0])


@pytest.mark.parametrize(("name", "blast"), [("Lucifron", 0), ("Geddon", 3)])
def test_living_bomb(facing, name, blast):
    raid = facing(name)
    first, second = raid.raiders[0].put(dummy(cost=3)), raid.raiders[0].put(dummy())
    raid.next_turn(*[raid.raiders[2].hero] * (name == "Geddon"))
    raid.boss_player.cast("Living Bomb", first)
    boss_turn(raid)
    assert (first.zone, second.damage, wounds(raid)[:2]) == ("graveyard", blast, [blast, 0])


@pytest.mark.parametrize(("name", "modes", "drawn"), [("Garr", [0], 1), ("Lucifron", [0, 1], 0)])
def test_lucifrons_curse(facing, name, modes, drawn):
    raid = facing(name)
    raider = raid.raiders[0]
    piece = raider.put(charm())
    raider.play(raider.hold(spell(draw(1))))
    raid.boss_player.cast("Lucifron's Curse", *modes)
    assert (piece.zone, len(raider.hand)) == ("graveyard", drawn)


@pytest.mark.parametrize("name", ["Lucifron", "Garr"])
def test_magma_shackles(facing, name):
    raid = facing(name)
    first, second = raid.raiders[0].put(dummy()), raid.raiders[0].put(dummy(), exhausted=True)
    raid.boss_player.cast("Magma Shackles", first)
    raid.next_turn()
    assert (first.exhausted, second.exhausted) == (True, name == "Garr")


@pytest.mark.parametrize(("name", "drawn"), [("Lucifron", 0), ("Shazzrah", 3)])
def test_shazzrahs_arcane_explosion(facing, name, drawn):
    raid = facing(name)
    ally = raid.raiders[1].put(dummy())
    raid.boss_player.cast("Shazzrah's Arcane Explosion", raid.raiders[1])
    assert (wounds(raid), ally.damage, len(raid.boss_player.hand)) == ([0, 1, 0], 1, drawn)


def test_tight_quarters(boss, one):
    pieces = holdings(one)
    boss.cast("Tight Quarters")
    assert zones(*pieces) == ["play", "play", "graveyard"]


def test_unexpected_distraction(raid, boss, one):
    boss.cast("Unexpected Distraction", raid.boss)
    hurts(one, raid.boss, 5)
    raid.next_turn()
    hurts(one, raid.boss, 1)
    assert raid.boss.damage == 1


def test_volcanic_lair_needs_five_resources_and_the_table_counts_up_to_them(facing):
    raid = facing("Sulfuron")
    raid.boss_player.put("Volcanic Lair")
    raid.boss_player.add_resources(4)
    boss_turn(raid)
    assert {"seat": 0, "kind": "volcano", "number": 5, "out_of": 5} in standing(raid)["badges"]
    boss_turn(raid, raid.raiders[0].hero)
    assert [raider.is_out for raider in raid.raiders] == [True, False, False]


# The Minions.


@pytest.mark.parametrize("roll", range(1, 7))
def test_r304_an_ancient_core_hound_rolls_first_and_then_picks_even_the_untargetable(raid, boss, one, load_die, roll):
    ally = one.put(dummy(powers=[UNTARGETABLE]))
    load_die(raid, roll)
    boss.cast("Ancient Core Hound", *[one] * (roll in (3, 4)))
    assert (ally.exhausted, ally.damage, ally.zone == "hand", wounds(raid)) == (
        roll < 3,
        2 * (roll in (3, 4)),
        roll > 4,
        [0] * 3,
    )


def test_a_firelord_brings_a_lava_spawn_and_each_spawn_brings_another_every_turn(raid, boss):
    boss.cast("Firelord")
    for spawns in (1, 2, 4):
        assert boss.party.count("Lava Spawn") == spawns
        boss_turn(raid)


def test_a_lava_annihilator_may_destroy_an_ally(boss, one):
    ally = one.put(dummy())
    boss.cast("Lava Annihilator", ally, True)
    assert ally.zone == "graveyard"


def test_a_lava_pack_brings_the_next_minion(raid, boss):
    imps = raid.stack_event("Flame Imps")
    boss.cast("Lava Pack")
    assert (boss.party[-2:], imps.atk, imps.health) == (["Lava Pack", "Flame Imps"], 2, 1)


def test_a_lava_surger_attacks_each_hero_once(raid, boss):
    surger = boss.put("Lava Surger")
    for raider in raid.raiders:
        boss.fight(surger, raider.hero)
    assert (wounds(raid), surger.exhausted, boss.can_attack(surger)) == ([4, 4, 4], False, False)


@pytest.mark.parametrize(("minion", "size"), [("Molten Destroyer", 6), ("Molten Giants", 4)])
def test_the_giants_grow_with_each_rune(lair, minion, size):
    giant = lair.boss_player.put(minion)
    assert (giant.atk, giant.health) == (size, size)


# The Ragnaros deck.


@pytest.mark.parametrize("modes", [(0, 1), (0, 2), (1, 2)])
def test_by_fire_be_purged(lair, modes):
    pieces = holdings(lair.raiders[0])
    lair.boss_player.cast('"BY FIRE BE PURGED"', *modes)
    assert zones(*pieces) == ["graveyard" if mode in modes else "play" for mode in range(3)]


def test_die_insect(lair):
    lair.boss_player.cast('"DIE, INSECT!"')
    lair.kill(lair.raiders[0].put(dummy()))
    assert len(lair.boss_player.hand) == 1
    lair.kill(lair.raiders[0].hero)
    assert len(lair.boss_player.hand) == 4


def test_elemental_fire(lair):
    raider = lair.raiders[0]
    ally = raider.put(dummy())
    lair.boss_player.cast("Elemental Fire")
    hurts(raider, lair.boss, 4, FROST)
    lair.next_turn()
    hurts(raider, lair.boss, 4, FROST)
    assert (wounds(lair), ally.damage) == ([4, 0, 0], 4)


def test_flames_of_sulfuron(lair):
    lair.boss_player.cast("Flames of Sulfuron", lair.raiders[0].hero)
    assert wounds(lair) == [3, 0, 0]


def test_flaming_assault(lair):
    lair.adjust(lair.boss, exhausted=True)
    lair.boss_player.cast("Flaming Assault")
    assert not lair.boss.exhausted


def test_fury_of_the_firelord_cannot_be_interrupted_or_prevented(lair):
    boss, raider = lair.boss_player, lair.raiders[0]
    raider.put(dummy(health=99, powers=[prevent()]))
    boss.add_resources(12)
    boss.play(boss.hold("Fury of the Firelord"))
    does(raider, interrupt(CARD & ON_CHAIN & OPPOSING))
    blows = [entry["amount"] for entry in lair.game.events(None) if entry["event"] == "damaged"]
    assert (blows, lair.winners) == ([50] * 4, [boss])


def test_hammer_of_ragnaros(lair):
    pieces = holdings(lair.raiders[0])
    lair.boss_player.cast("Hammer of Ragnaros", pieces[1], pieces[2])
    assert zones(*pieces) == ["play", "graveyard", "graveyard"]


def test_lava_splash(lair):
    ally = lair.raiders[1].put(dummy())
    lair.boss_player.cast("Lava Splash", lair.raiders[1])
    assert (wounds(lair), ally.damage) == ([0, 3, 0], 3)


@pytest.mark.parametrize("submerged", [False, True])
def test_magma_blast_burns_a_raider_who_left_him_unharmed(lair, submerged):
    lair.boss_player.put("Magma Blast")
    lair.next_turn()
    hurts(lair.raiders[0], lair.boss, 1, FROST)
    if submerged:
        lair.flip(lair.boss)
    boss_turn(lair)
    assert wounds(lair) == ([0, 0, 0] if submerged else [0, 3, 3])


def test_melt_weapon(lair):
    pieces = holdings(lair.raiders[0]) + holdings(lair.raiders[1])
    lair.boss_player.cast("Melt Weapon", lair.raiders[0])
    assert zones(*pieces) == ["play", "play", "graveyard", "play", "play", "play"]


def test_now_for_you_insects(lair):
    lair.next_turn()
    ally = lair.raiders[0].hold(dummy())
    lair.raiders[0].play(ally)
    lair.boss_player.cast('"NOW FOR YOU, INSECTS!"')
    assert ally.zone == "graveyard"


def test_unstoppable_flame(lair):
    lair.raiders[0].put(dummy(powers=[PROTECTOR]))
    lair.boss_player.cast("Unstoppable Flame", 3)
    lair.boss_player.fight(lair.boss, lair.raiders[0].hero)
    assert (wounds(lair), lair.boss.keywords) == ([13, 0, 0], ["Untargetable"])


def test_wrath_of_ragnaros(lair):
    ally = lair.raiders[2].put(dummy(cost=4))
    lair.boss_player.cast("Wrath of Ragnaros")
    assert (ally.zone, wounds(lair)) == ("graveyard", [0, 0, 4])
