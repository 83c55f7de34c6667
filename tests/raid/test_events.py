import pytest
from support.made_up import aura, spell
from support.raiding import against, does, dummy, errand, hands, happen, rolls, spoke, trinket, wounds

from wowtcg.powers import MAY_FIX_DIE, PROTECTOR, RESOURCE, YOU, draw, exhaust, has
from wowtcg.testing import DONE


@pytest.fixture
def raid():
    return against("Patchwerk")


@pytest.mark.parametrize(("boss", "protecting", "damage"), [("Patchwerk", [], 16), ("Razuvious", [DONE], 7)])
def test_assembled_masses(boss, protecting, damage):
    raid = against(boss)
    raid.raiders[0].put(dummy(powers=[PROTECTOR]))
    happen(raid, "Assembled Masses", raid.boss)
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero, *protecting)
    assert wounds(raid) == [damage, 0, 0]


@pytest.mark.parametrize(("boss", "others"), [("Patchwerk", ["Protector"]), ("Faerlina", [])])
def test_broodmothers_rage(boss, others):
    raid = against(boss)
    allies = [raider.put(dummy(powers=[PROTECTOR])) for raider in raid.raiders[:2]]
    happen(raid, "Broodmother's Rage", raid.raiders[0])
    assert [ally.keywords for ally in allies] == [[], others]


def test_the_cats_meow_with_the_cat(raid):
    raid.adjust(raid.raiders[0].hero, damage=7)
    happen(raid, "The Cat's Meow")
    assert (wounds(raid), hands(raid)) == ([2, 0, 0], [2, 2, 2])


def test_the_cats_meow_without_him(raid):
    raid.kill(raid.boss_player.find("Mr. Bigglesworth"))
    happen(raid, "The Cat's Meow")
    assert (wounds(raid), hands(raid)) == ([5, 5, 5], [0, 0, 0])


def test_mr_bigglesworth_never_attacks_and_is_mourned(raid):
    cat = raid.boss_player.find("Mr. Bigglesworth")
    assert (cat.atk, cat.health, raid.boss_player.can_attack(cat)) == (0, 1, False)
    raid.kill(cat)
    assert spoke(raid) == ["NAX-66"]


@pytest.mark.parametrize(("boss", "damage"), [("Patchwerk", 0), ("Sapphiron", 5)])
def test_the_chill_of_undeath(boss, damage):
    raid = against(boss)
    raid.next_turn(of=raid.raiders[2])
    if raid.boss.face_down:
        raid.flip(raid.boss)
    before = wounds(raid)
    happen(raid, "The Chill of Undeath")
    assert [player.hero.face_down for player in raid.players] == [False, True, True, True]
    assert wounds(raid) == [wound + damage for wound in before]


def test_debacle(raid):
    quests = [raider.put(errand()) for raider in raid.raiders + raid.raiders[:1]]
    happen(raid, "Debacle", *quests[1:])
    assert [quest.face_down for quest in quests] == [False, True, True, True]


@pytest.mark.parametrize(("boss", "on_their_turn"), [("Patchwerk", True), ("Noth", False)])
def test_debilitating_nausea(boss, on_their_turn):
    raid = against(boss)
    sick = raid.raiders[1]
    card = sick.hold(spell(draw(1)))
    happen(raid, "Debilitating Nausea", sick)
    could = []
    for _ in range(4):
        could.append(sick.can_play(card))
        raid.next_turn()
    assert could == [False, True, on_their_turn, True]


@pytest.mark.parametrize(("mode", "held"), [(0, [1, 4, 1]), (1, [2, 2, 2])])
def test_fortuitous_gift(raid, mode, held):
    happen(raid, "Fortuitous Gift", mode)
    assert hands(raid) == held


@pytest.mark.parametrize(("mode", "damage"), [(0, [0, 9, 0]), (1, [3, 3, 3])])
def test_frigid_hopelessness(raid, mode, damage):
    happen(raid, "Frigid Hopelessness", mode)
    assert wounds(raid) == damage


@pytest.mark.parametrize(
    "event",
    [
        "Fortuitous Gift",
        "Frigid Hopelessness",
        "Hastened Preparation",
        "Shadowy Intrusion",
        "Timely Respite",
        "Debacle",
        "Premature Departure",
    ],
)
def test_the_leader_makes_the_choice(raid, event):
    for card in (aura(), errand(), errand()) * 2:
        raid.raiders[0].put(card)
    raid.stack_event(event)
    while raid.game.decision.kind == "priority":
        raid.game.choose("pass")
    assert raid.game.decision.seat == raid.leader.seat


def test_a_grave_bargain(raid):
    boss = raid.boss_player
    volley = boss.hold("Frostbolt Volley")
    boss.add_resources(1)
    happen(raid, "A Grave Bargain")
    assert (boss.funds, boss.can_play(volley)) == (2, True)
    raid.next_turn()
    assert not boss.can_play(volley)


@pytest.mark.parametrize(("mode", "funds"), [(0, [0, 3, 0]), (1, [2, 2, 2])])
def test_hastened_preparation(raid, mode, funds):
    raid.next_turn(of=raid.raiders[2])
    for raider in raid.raiders:
        raider.add_resources(3)
    does(raid.boss_player, exhaust(RESOURCE))
    happen(
        raid, "Hastened Preparation", mode, *[card for raider in raid.raiders for card in raider.resources[:2]] * mode
    )
    assert [raider.funds for raider in raid.raiders] == funds


def test_ice_cold_refreshment(raid):
    happen(raid, "Ice-Cold Refreshment")
    assert len(raid.boss_player.hand) == 1 + 3


def test_inevitable_failure(raid):
    raider = raid.raiders[2]
    raider.hold("Vanquish")
    happen(raid, "Inevitable Failure", raider, "Vanquish")
    assert raider.graveyard == ["Vanquish"]
    assert [len(raid.game.view(seat)["seats"][3]["hand"]) for seat in (0, 1)] == [1, 0]


def test_premature_departure(raid):
    cards = [raid.raiders[0].put(card) for card in (aura(), dummy(), trinket(), dummy())]
    happen(raid, "Premature Departure", cards[1])
    assert [card.zone for card in cards] == ["graveyard"] * 3 + ["play"]


def test_punish_the_greedy_with_the_boss_breaking_ties(raid):
    first, second, third = raid.raiders
    first.hold("Krol Blade")
    quests = [second.put(errand()), third.put(errand())]
    first.add_resources(2)
    raid.adjust(first.hero, damage=1)
    happen(raid, "Punish the Greedy", third, second.hero)
    assert (hands(raid), [quest.face_down for quest in quests], wounds(raid)) == ([1, 1, 1], [False, True], [1, 5, 0])


@pytest.mark.parametrize(("boss", "damage"), [("Patchwerk", 0), ("Razuvious", 4)])
def test_ruthless_precision(boss, damage):
    raid = against(boss)
    gear = raid.raiders[2].put(trinket(cost=4))
    happen(raid, "Ruthless Precision")
    assert (gear.zone, wounds(raid)) == ("graveyard", [0, 0, damage])


def test_shadow_of_obliteration(raid):
    buried = [player.bury("Vanquish") for player in raid.players]
    happen(raid, "Shadow of Obliteration")
    assert [card.zone for card in buried] == ["graveyard"] + ["removed"] * 3


@pytest.mark.parametrize(("mode", "held"), [(0, [4, 1, 4]), (1, [3, 3, 3])])
def test_shadowy_intrusion(raid, mode, held):
    for raider in raid.raiders:
        raider.hold(*["Krol Blade"] * 3)
    happen(raid, "Shadowy Intrusion", mode)
    assert hands(raid) == held


def test_tempt_your_fate():
    outcomes = set()
    for seed in range(4):
        raid = against("Razuvious", seed=seed)
        happen(raid, "Tempt Your Fate")
        bar, *theirs = rolls(raid)
        turns = [1 + (roll > bar) - (roll < bar) for roll in theirs]
        for seat in [seat for seat, count in enumerate(turns, 1) for _ in range(count)] + [0]:
            raid.next_turn()
            assert raid.turn_player.seat == seat
        outcomes.update(turns)
    assert outcomes == {0, 1, 2}


@pytest.mark.parametrize(("mode", "damage"), [(0, [8, 2, 8]), (1, [6, 6, 6])])
def test_timely_respite(raid, mode, damage):
    for raider in raid.raiders:
        raid.adjust(raider.hero, damage=8)
    happen(raid, "Timely Respite", mode)
    assert wounds(raid) == damage


def test_unholy_mending(raid):
    raid.adjust(raid.boss, damage=5)
    happen(raid, "Unholy Mending")
    for _ in range(2):
        raid.boss_player.cast("Unyielding Pain", raid.boss)
    raid.next_turn()
    raid.boss_player.cast("Frostbolt Volley")
    assert raid.boss.damage == 1


def test_tempt_your_fate_waits_for_a_die_that_is_fixed():
    raid = against("Razuvious", seed=3)
    raid.raiders[0].put(aura(has(YOU, MAY_FIX_DIE)))
    happen(raid, "Tempt Your Fate", 6, 1)
    assert (len(rolls(raid)), rolls(raid)[1]) == (4, 6)
    raid.next_turn()
    raid.next_turn()
    assert raid.turn_player is raid.raiders[0]
