import pytest
from support.made_up import aura
from support.raiding import against, boss_turn, does, dummy, standing, trinket, wounds

from wowtcg.powers import (
    ALLY,
    FIRE,
    HERO,
    OPPOSING,
    YOUR_HERO,
    armor,
    deal,
    destroy,
    gain_control,
    has,
    heal,
    prevent,
    put_damage,
    remove_from_game,
    stats,
    tagged,
    target,
    this_turn,
    to_hand,
    turn_face_up,
)

HORSEMEN = ("Baron Rivendare", "Sir Zeliek", "Lady Blaumeux", "Thane Korth'azz")


def test_an_understudy_changes_sides_for_a_real_ally_and_razuvious_must_attack_it():
    raid = against("Razuvious")
    raider = raid.raiders[0]
    understudy = raid.in_play("Death Knight Understudy")[0]
    assert (raid.boss.atk, raid.boss.health, understudy.atk, understudy.health) == (4, 6, 1, 15)
    raider.put(dummy(token=True))
    assert not raider.can_use(understudy)
    ally = raider.put(dummy())
    raider.use(understudy)
    raid.resolve()
    assert (understudy.controller, ally.exhausted, raid.boss.face_down) == (raider.seat, True, True)
    assert not raid.boss_player.can_pass()
    assert not raid.boss_player.can_attack(raid.boss, raider.hero)
    raid.boss_player.fight(raid.boss, understudy)
    assert understudy.damage == 10


def test_razuvious_also_flips_when_an_understudy_dies():
    raid = against("Razuvious")
    raid.kill(raid.in_play("Death Knight Understudy")[0])
    assert raid.boss.face_down
    assert raid.boss_player.can_attack(raid.boss, raid.raiders[0].hero)


@pytest.mark.parametrize(("boss", "cleared", "change"), [("Razuvious", [], -1), ("Patchwerk", ["military"], 1)])
def test_item_37_the_military_quarter_changes_weapons_and_armor(boss, cleared, change):
    raider = against(boss, cleared=cleared).raiders[0]
    shield = raider.put(armor("Shield", "test:shield", defense=2))
    assert (raider.put("Krol Blade").atk, shield.defense) == (3 + change, 2 + change)


@pytest.fixture
def raid():
    return against("Four Horsemen")


def alone(name, flipped):
    """One Horseman, with no boss card to turn him and no others to ride with him."""
    raid = against("Patchwerk")
    horseman = raid.boss_player.put(name)
    if flipped:
        raid.flip(horseman)
    return raid, horseman


def horsemen(raid):
    return [raid.in_play(name)[0] for name in HORSEMEN]


def test_item_43_the_horsemen_enter_face_up_behind_a_boss_with_no_health(raid):
    assert [(each.atk, each.health, each.face_down) for each in horsemen(raid)] == [
        (5, 10, False),
        (3, 10, False),
        (3, 10, False),
        (5, 10, False),
    ]
    shown = next(card for card in raid.game.view(1)["seats"][0]["party"] if card["card"] == "NAX-13")
    assert ("health" in shown, shown["keywords"]) == (False, ["Immune"])


@pytest.mark.parametrize("flipped", [False, True])
def test_item_43_no_horseman_leaves_play_or_the_party_alone(raid, flipped):
    baron, _, _, thane = horsemen(raid)
    if flipped:
        raid.kill(thane)
    for effect in (destroy, to_hand, remove_from_game, gain_control):
        does(raid.raiders[0], effect(target(ALLY)), baron)
        assert (baron.zone, baron.controller) == ("play", 0)
    does(raid.raiders[0], destroy(HERO & OPPOSING))
    assert (raid.boss.name, raid.boss.face_down, raid.boss.keywords) == ("The Four Horsemen", flipped, ["Immune"])


@pytest.mark.parametrize(
    "harm", [deal(10, FIRE, target(ALLY)), put_damage(10, target(ALLY)), this_turn(target(ALLY), stats(0, -10))]
)
def test_item_43_a_fallen_horseman_flips_the_boss_and_stays_with_no_atk(raid, harm):
    baron = horsemen(raid)[0]
    does(raid.raiders[0], harm, baron)
    does(raid.boss_player, this_turn(target(ALLY), stats(3)), baron)
    assert (raid.boss.face_down, baron.zone, baron.atk) == (True, "play", 0)


def test_a_healed_horseman_fights_again(raid):
    baron = horsemen(raid)[0]
    raid.kill(baron)
    does(raid.boss_player, heal(1, target(ALLY)), baron)
    assert (baron.atk, raid.boss.face_down) == (5, True)


def test_item_43_the_boss_falls_with_the_fourth_horseman(raid):
    *three, last = horsemen(raid)
    for each in three:
        raid.kill(each)
    assert [each.zone for each in three] == ["play"] * 3
    raid.kill(last, "lair")
    assert ([each.zone for each in three], standing(raid)["defeated"]) == (["gone"] * 3, ["NAX-13"])


def test_item_43_all_four_may_fall_at_once(raid):
    does(raid.raiders[0], deal(10, FIRE, tagged("Horseman")), "lair")
    assert raid.boss.name == "Sapphiron"


@pytest.mark.parametrize("flipped", [False, True])
def test_item_44_the_leader_turns_one_horseman_a_turn_for_good(raid, flipped):
    baron, zeliek, lady, thane = horsemen(raid)
    first = raid.raiders[0]
    if flipped:
        raid.kill(baron)
    raid.next_turn(first, first.hero)
    raid.next_turn(of=raid.raiders[2])
    raid.advance("ready")
    while raid.game.decision.kind == "priority":
        raid.game.choose("pass")
    assert raid.game.decision.seat == raid.leader.seat
    raid.resolve(lady)
    does(first, turn_face_up(ALLY))
    boss_turn(raid, first, first.hero, thane)
    assert [each.face_down for each in (baron, zeliek, lady, thane)] == [False, False, True, True]


@pytest.mark.parametrize(("flipped", "burns"), [(False, [0, 5]), (True, [5, 5])])
def test_korthazz_burns_allies(flipped, burns):
    raid, _ = alone("Thane Korth'azz", flipped)
    allies = [raider.put(dummy()) for raider in raid.raiders[:2]]
    raid.next_turn(*[] if flipped else [allies[1]])
    assert [ally.damage for ally in allies] == burns


@pytest.mark.parametrize(("flipped", "zones"), [(False, ["play", "removed"]), (True, ["removed", "removed"])])
def test_blaumeux_removes_abilities_and_equipment(flipped, zones):
    raid, _ = alone("Lady Blaumeux", flipped)
    cards = [raid.raiders[0].put(aura()), raid.raiders[2].put(trinket())]
    raid.next_turn(*[] if flipped else [cards[1]])
    assert [card.zone for card in cards] == zones


@pytest.mark.parametrize(("flipped", "discards"), [(False, [0, 0, 1]), (True, [1, 1, 1])])
def test_rivendare_makes_raiders_discard(flipped, discards):
    raid, _ = alone("Baron Rivendare", flipped)
    for raider in raid.raiders:
        raider.hold("Krol Blade", "Vanquish")
    raid.next_turn(*[] if flipped else [raid.raiders[2]])
    assert [len(raider.graveyard) for raider in raid.raiders] == discards


@pytest.mark.parametrize(("flipped", "smitten"), [(False, [5, 0, 0]), (True, [5, 5, 5])])
def test_zeliek_smites_through_prevention(flipped, smitten):
    raid, _ = alone("Sir Zeliek", flipped)
    raid.raiders[0].put(aura(has(YOUR_HERO, prevent())))
    raid.next_turn(*[] if flipped else [raid.raiders[0].hero])
    assert wounds(raid) == smitten


@pytest.mark.parametrize("name", ["Sir Zeliek", "Lady Blaumeux"])
@pytest.mark.parametrize("flipped", [False, True])
def test_zeliek_and_blaumeux_attack_from_afar(name, flipped):
    raid, horseman = alone(name, flipped)
    ally = raid.raiders[0].put(dummy(atk=4))
    raid.boss_player.fight(horseman, ally)
    assert (ally.damage, horseman.damage) == (3, 0)
