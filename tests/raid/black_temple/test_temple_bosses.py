"""The powers of the nine bosses and their tokens, and the rules of the ghosts and the Reliquary (R503)."""

import pytest
from support.made_up import aura, body, bolt
from support.raiding import boss_turn, does, dummy, hurts, spoke, standing, wounds

from wowtcg.powers import (
    ALLY,
    CHARACTER,
    FIRE,
    HERO,
    OPPOSING,
    PROTECTOR,
    deal,
    destroy,
    gain_control,
    stats,
    this_turn,
    those,
    to_hand,
)
from wowtcg.testing.scenario import DONE
from wowtcg.text import language


def holding(raid, kind):
    return [badge["seat"] for badge in standing(raid)["badges"] if badge["kind"] == kind]


def blow(raid, victim, *answers):
    """What the boss's attack deals."""
    before = victim.damage
    raid.boss_player.fight(raid.boss, victim, *answers)
    return victim.damage - before


def test_najentus_is_immune_and_spines_a_hero_as_his_turn_ends(facing):
    raid = facing("Naj'entus")
    hero = raid.raiders[1].hero
    assert not raid.boss_player.can_attack(raid.boss)
    raid.next_turn(hero)
    assert (wounds(raid), hero.counters, raid.boss.keywords) == ([0, 2, 0], {"spine": 1}, ["Immune"])


def test_a_raider_without_a_spine_flips_najentus_on_their_own_turn(facing):
    raid = facing("Naj'entus")
    first, second, _ = raid.raiders
    for player in raid.players:
        player.add_resources(2)
    assert not raid.boss_player.can_use(raid.boss)
    raid.next_turn(first.hero)
    assert (first.can_use(raid.boss), second.can_use(raid.boss)) == (False, False)
    ally = first.put(dummy())
    first.use(raid.boss)
    raid.resolve()
    assert (ally.exhausted, first.funds, first.hero.counters, wounds(raid)) == (True, 0, {}, [4, 2, 2])
    boss_turn(raid)
    assert (raid.boss.atk, blow(raid, ally)) == (0, 2)


def test_supremus_hits_a_second_character_and_then_burns_a_party(facing):
    raid = facing("Supremus")
    allies = [raider.put(dummy(atk=0)) for raider in raid.raiders]
    assert blow(raid, raid.raiders[0].hero, raid.raiders[1].hero, True) == 2
    assert wounds(raid) == [2, 2, 0]
    boss_turn(raid)
    burnt = [ally.damage for ally in allies]
    assert (raid.boss.face_down, sorted(burnt)) == (True, [0, 0, 2])
    assert wounds(raid) == [2 + burnt[0], 2 + burnt[1], burnt[2]]
    raid.next_turn()
    assert not raid.boss.face_down


def test_akama_deals_1_for_each_channeler_and_flips_when_the_last_is_gone(facing):
    raid = facing("Akama")
    boss = raid.boss_player
    boss.add_resources(1)
    boss.use("Ashtongue Channeler")
    raid.resolve()
    assert (len(boss.hand), boss.funds, len(boss.party)) == (1, 0, 5)
    boss_turn(raid, raid.raiders[2].hero)
    assert (wounds(raid), raid.boss.keywords) == ([0, 0, 5], ["Immune"])
    does(raid.raiders[0], deal(1, FIRE, ALLY))
    assert (raid.boss.face_down, raid.boss.keywords) == (True, [])


@pytest.mark.parametrize(("victim", "damage"), [(0, 6), (1, 3)])
def test_akama_hits_the_hero_that_he_chose_harder(facing, victim, damage):
    raid = facing("Akama")
    does(raid.raiders[0], destroy(ALLY))
    boss_turn(raid, raid.raiders[0].hero)
    assert (holding(raid, "doomed"), blow(raid, raid.raiders[victim].hero)) == ([1], damage)


@pytest.mark.parametrize(("victim", "is_later", "is_lost"), [(0, False, True), (2, False, False), (0, True, False)])
def test_the_raid_dies_with_the_hero_that_akama_chose_in_that_turn(facing, victim, is_later, is_lost):
    raid = facing("Akama")
    does(raid.raiders[0], destroy(ALLY))
    boss_turn(raid, raid.raiders[0].hero)
    if is_later:
        raid.next_turn()
    raid.kill(raid.raiders[victim].hero)
    assert raid.winners == ([raid.boss_player] if is_lost else None)


@pytest.fixture
def haunted(facing):
    """It is the turn of the first raider, who is a ghost."""
    raid = facing("Teron")
    raid.next_turn(raid.raiders[0])
    return raid


def constructs(raid):
    return raid.in_play("Shadowy Construct")


def test_r503_1b_teron_makes_four_constructs_and_one_more_ghost_each_turn(haunted):
    assert (len(constructs(haunted)), holding(haunted, "ghost")) == (4, [1])
    boss_turn(haunted)
    assert blow(haunted, haunted.raiders[1].hero) == 4
    with pytest.raises(AssertionError, match="does not answer"):
        haunted.next_turn(haunted.raiders[0])
    haunted.game.choose(0)
    assert (len(constructs(haunted)), holding(haunted, "ghost")) == (8, [1, 2])


def test_teron_wins_if_all_are_ghosts_as_his_turn_starts(facing):
    raid = facing("Teron", ["Gorebelly"])
    raid.next_turn()
    assert raid.winners is None
    boss_turn(raid)
    assert raid.winners == [raid.boss_player]


def test_r503_1c_a_ghost_reaches_only_constructs_which_do_not_hit_back(haunted):
    ghost, living, _ = haunted.raiders
    ally, shot = ghost.put(dummy()), ghost.hold(bolt(1))
    assert not ghost.can_attack(ally, haunted.boss)
    assert [ghost.can_target(shot, piece) for piece in (haunted.boss, living.hero, ally)] == [False, False, True]
    ghost.fight(ally, constructs(haunted)[0])
    assert (len(constructs(haunted)), ally.damage) == (3, 0)


def test_r503_1c_the_living_reach_no_ghost_and_constructs_only_the_living(haunted):
    ghost, living, _ = haunted.raiders
    boss, ally = haunted.boss_player, living.put(dummy())
    does(living, deal(1, FIRE, CHARACTER))
    assert (len(constructs(haunted)), wounds(haunted), haunted.boss.damage) == (4, [0, 1, 1], 1)
    boss_turn(haunted)
    construct = constructs(haunted)[0]
    assert (boss.can_attack(construct, ghost.hero), boss.can_attack(haunted.boss, ghost.hero)) == (False, False)
    boss.fight(construct, ally)
    assert (ally.damage, construct.zone) == (3, "play")


def test_r503_1c_only_ghosts_protect_against_ghosts_and_the_living_against_the_living(haunted):
    ghost, living, third = haunted.raiders
    boss = haunted.boss_player
    spectre, guard, _ = (player.put(body(1, 9, PROTECTOR)) for player in (ghost, living, boss))
    ghost.fight(ghost.put(dummy()), constructs(haunted)[0])
    boss_turn(haunted)
    boss.fight(constructs(haunted)[0], third.hero, DONE)
    boss.fight(constructs(haunted)[1], third.hero, spectre)
    assert (third.hero.damage, spectre.damage, len(constructs(haunted))) == (2, 0, 2)
    haunted.adjust(spectre, exhausted=False)
    boss.fight(haunted.boss, third.hero, guard)
    assert guard.damage == 4


def test_r503_1c_an_attachment_of_the_living_stays_on_a_ghost_and_does_nothing(facing):
    raid = facing("Teron")
    ally = raid.raiders[0].put(dummy())
    mark = raid.raiders[1].put("Mark of the Wild", on=ally)
    assert ally.atk == 3
    raid.next_turn(raid.raiders[0])
    assert (ally.atk, mark.host) == (1, ally)


def test_r503_1d_the_last_construct_flips_teron_and_the_ghosts_return(haunted):
    ghost = haunted.raiders[0]
    does(ghost, deal(1, FIRE, ALLY))
    hurts(ghost, haunted.boss)
    assert (haunted.boss.face_down, haunted.boss.damage, holding(haunted, "ghost")) == (True, 1, [])


def test_r503_1a_terons_death_ends_the_ghost_rules_and_destroys_the_constructs(haunted):
    haunted.kill(haunted.boss)
    hurts(haunted.raiders[0], haunted.boss)
    assert (constructs(haunted), haunted.boss.damage, holding(haunted, "ghost")) == ([], 1, [])


def test_flipped_teron_deals_a_party_1_for_each_of_his_resources(facing):
    raid = facing("Teron")
    allies = [raider.put(dummy()) for raider in raid.raiders]
    raid.flip(raid.boss)
    assert blow(raid, raid.raiders[0].put(dummy(atk=0))) == 2
    raid.boss_player.add_resources(3)
    raid.next_turn()
    assert (sorted(wounds(raid)), [ally.damage for ally in allies]) == ([0, 0, 3], wounds(raid))


def test_gurtogg_destroys_up_to_five_allies_that_are_not_melee_and_flips(facing):
    raid = facing("Gurtogg")
    raider = raid.raiders[0]
    casters, fighter = [raider.put(dummy(deals=FIRE)) for _ in range(6)], raider.put(dummy())
    assert blow(raid, raider.hero) == 5
    raid.advance("end")
    raid.game.choose(0)
    while raid.game.decision.kind == "priority":
        raid.game.choose(0)
    assert fighter.card.id not in [option.card for option in raid.game.decision.options]
    raid.next_turn(*casters[:5])
    assert ([ally.zone for ally in casters], raid.boss.keywords) == (["graveyard"] * 5 + ["play"], ["Untargetable"])


def test_flipped_gurtogg_heals_a_random_hero_and_can_attack_only_it_for_15(facing):
    raid = facing("Gurtogg")
    for raider in raid.raiders:
        raid.adjust(raider.hero, damage=6)
    boss_turn(raid)
    [seat] = holding(raid, "hunted")
    open_to = [raider.seat for raider in raid.raiders if raid.boss_player.can_attack(raid.boss, raider.hero)]
    assert (open_to, sorted(wounds(raid)), raid.players[seat].hero.damage) == ([seat], [1, 6, 6], 1)
    assert blow(raid, raid.players[seat].hero) == 15
    raid.next_turn()
    assert (raid.boss.face_down, holding(raid, "hunted")) == (False, [])


@pytest.fixture
def suffering(facing):
    raid = facing("Shrine")
    does(raid.raiders[0], destroy(ALLY))
    return raid


def test_r503_2a_the_shrine_is_immune_until_its_fragments_are_gone(facing):
    raid = facing("Shrine")
    fragments = raid.in_play("Soul Fragment")
    assert (fragments[0].keywords, raid.boss.keywords) == (["Ferocity"], ["Immune"])
    for drawn, fragment in enumerate(fragments, 1):
        assert not raid.boss.face_down
        raid.kill(fragment)
        assert len(raid.boss_player.hand) == drawn
    hurts(raid.raiders[0], raid.boss)
    *_, entry = (entry for entry in raid.game.events(None) if entry["event"] == "damaged")
    assert language("en").log_line(entry, "ABCD") == "Gorebelly dealt 1 fire damage to Essence of Suffering."


def test_suffering_attacks_for_15_and_makes_everyone_a_protector(suffering):
    first, second, third = suffering.raiders
    ally = second.put(dummy(atk=0))
    assert (blow(suffering, first.hero, ally), ally.damage, third.hero.keywords) == (0, 15, ["Protector"])


@pytest.mark.parametrize("exhausted", [False, True])
def test_r503_2b_and_c_the_essences_follow_one_another_as_one_boss(suffering, lay, exhausted):
    raid = suffering
    resources = [lay(raid, 59), lay(raid, 32)]
    curse = raid.raiders[0].put(aura(name="Curse", attaches_to=HERO), on=raid.boss)
    does(raid.raiders[0], this_turn(those(HERO & OPPOSING), stats(1)))
    raid.adjust(raid.boss, exhausted=exhausted)
    for name in ("Essence of Desire", "Essence of Anger"):
        raid.kill(raid.boss)
        boss = raid.boss
        assert (boss.card.printed.name, boss.damage, boss.health, boss.exhausted) == (name, 0, 10, exhausted)
        assert (curse.host, boss.atk, raid.boss_player.resources) == (boss, 1, resources)
    raid.kill(raid.boss)
    assert (raid.boss.name, standing(raid)["defeated"]) == ("Mother Shahraz", ["BKT-6"])


def test_desire_attacks_for_5_and_deals_back_what_it_is_dealt(suffering):
    suffering.kill(suffering.boss)
    hurts(suffering.raiders[1], suffering.boss, 3)
    ally = suffering.raiders[0].put(dummy(atk=2))
    assert (wounds(suffering), blow(suffering, ally)) == ([0, 3, 0], 7)


def test_anger_grows_by_five_counters_a_turn_and_spends_them_on_allies(suffering):
    raid = suffering
    raid.kill(raid.boss)
    raid.kill(raid.boss)
    ally = raid.raiders[0].put(dummy())
    boss_turn(raid)
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert (raid.boss.counters, ally.damage, blow(raid, raid.raiders[0].hero)) == ({"anger": 4}, 1, 9)


def test_shahraz_hits_three_characters(raid):
    heroes = [raider.hero for raider in raid.raiders]
    blow(raid, *heroes)
    assert wounds(raid) == [4, 4, 4]


def test_shahraz_flips_at_15_damage_and_then_pays_to_hurt_everyone(raid, boss):
    ally = raid.raiders[0].put(dummy())
    hurts(raid.raiders[0], raid.boss, 14)
    assert not raid.boss.face_down
    hurts(raid.raiders[0], raid.boss)
    boss.add_resources(1)
    boss.use(raid.boss)
    raid.resolve()
    assert (wounds(raid), ally.damage, boss.funds, blow(raid, raid.raiders[0].hero)) == ([1, 1, 1], 1, 0, 7)


@pytest.fixture
def council(facing):
    """Veras is exhausted, or else the Boss could not pass."""
    raid = facing("Council")
    raid.adjust(raid.boss_player.find("Veras Darkshadow"), exhausted=True)
    return raid


def members(raid):
    return [raid.boss_player.find(name) for name in raid.boss_player.party]


def test_the_members_stay_until_all_four_have_fatal_damage(council):
    *others, last = members(council)
    for effect in (destroy(ALLY), to_hand(ALLY), gain_control(ALLY), deal(9, FIRE, HERO & OPPOSING)):
        does(council.raiders[0], effect)
    for member in others:
        council.kill(member)
    assert (len(council.boss_player.party), council.boss.damage) == (4, 0)
    assert council.boss_player.can_attack(others[0])
    council.kill(last)
    assert (council.boss.name, council.boss_player.party, spoke(council)) == ("The Betrayer", [], ["BKT-9"])
    assert [entry["card"]["card"] for entry in council.game.events(None) if entry["event"] == "destroyed"] == ["BKT-9"]


def test_the_council_pays_4_to_destroy_opposing_abilities(council):
    boss = council.boss_player
    theirs, own = council.raiders[0].put(aura()), boss.put(aura())
    boss.add_resources(4)
    boss.use(council.boss)
    council.resolve()
    assert (theirs.zone, own.zone, boss.funds) == ("graveyard", "play", 0)


def test_each_member_has_a_power(council):
    gathios, zerevor, _, veras = members(council)
    boss, raider = council.boss_player, council.raiders[1]
    ally = raider.put(dummy())
    hurts(raider, gathios, 9)
    assert (gathios.damage, gathios.keywords, veras.keywords) == (1, ["Protector"], ["Elusive", "Untargetable"])
    council.adjust(veras, exhausted=False)
    assert not boss.can_pass()
    boss.fight(veras, council.raiders[0].hero)
    council.adjust(zerevor, damage=4)
    council.advance("draw", zerevor, raider, of=boss)
    assert (zerevor.damage, wounds(council), ally.damage) == (1, [3, 3, 0], 3)


def test_the_betrayer_attacks_for_10_or_by_turns_heals_15_and_deals_3_to_all(facing):
    raid = facing("Betrayer")
    boss, ally = raid.boss_player, raid.raiders[0].put(dummy())
    for damage, hurt in ((5, 0), (20, 3)):
        assert blow(raid, raid.raiders[1].put(dummy(atk=0))) == 10
        assert not boss.can_use(raid.boss)
        raid.adjust(raid.boss, damage=20, exhausted=False)
        boss.use(raid.boss)
        raid.resolve()
        assert (raid.boss.damage, wounds(raid), ally.damage) == (damage, [hurt] * 3, hurt)
        boss_turn(raid)
    assert not raid.boss.face_down
