import pytest
from support.made_up import aura
from support.raiding import against, boss_turn, does, dummy, errand, hurts, trinket, wounds

from wowtcg.powers import ALLY, FROST, PROTECTOR, YOUR_HERO, exhaust, has, heal, prevent, resistance
from wowtcg.testing import DONE, ScenarioError


@pytest.fixture
def raid():
    return against("Patchwerk")


@pytest.fixture
def boss(raid):
    return raid.boss_player


def test_the_costs_and_the_instants(raid):
    deck = {card.definition.name: card.definition for card in raid.game.state.seats[0].deck}
    assert [deck[name].cost for name in sorted(deck)] == [5, 2, 5, 2, 3, 4, 3, 3, 5, 2, 6, 1, 2]
    assert sorted(name for name in deck if deck[name].instant) == ["Disrupting Shout", "Frostbolt Volley"]


def test_condemnation_hits_one_character_a_raider_for_their_dearest_card(raid, boss):
    first, second, third = raid.raiders
    ally = first.put(dummy(cost=2))
    first.put(trinket(cost=6))
    second.put(aura(has(YOUR_HERO, prevent()), cost=3))
    third.put(dummy(cost=9))
    boss.add_resources(5)
    with pytest.raises(ScenarioError, match="does not answer"):
        boss.play(boss.hold("Condemnation"), ally, first.hero)
    raid.resolve(second.hero, DONE)
    assert (ally.damage, wounds(raid)) == (6, [0, 3, 0])


def test_decrepit_fever_weakens_a_party_until_it_deals_damage(raid, boss):
    sick, well, _ = raid.raiders
    fever = boss.cast("Decrepit Fever", sick.hero)
    hurts(sick, raid.boss, 3)
    hurts(well, raid.boss, 1)
    assert (raid.boss.damage, fever.zone) == (1, "play")
    raid.next_turn()
    sick.fight(sick.put(dummy(atk=5)), raid.boss)
    assert (raid.boss.damage, fever.zone) == (3, "graveyard")


@pytest.mark.parametrize(("held", "kept", "damage"), [(5, 2, 6), (2, 0, 4), (0, 0, 0)])
def test_detonate_mana_burns_for_each_card_discarded(raid, boss, held, kept, damage):
    raider = raid.raiders[1]
    for _ in range(held):
        raider.hold("Krol Blade")
    boss.cast("Detonate Mana", raider)
    assert (len(raider.hand), wounds(raid)) == (kept, [0, damage, 0])


def test_disrupting_shout_interrupts_a_card_for_good(raid, boss):
    raider = raid.raiders[0]
    raid.next_turn()
    boss.add_resources(2)
    shout, ally = boss.hold("Disrupting Shout"), raider.hold(dummy())
    raider.play(ally)
    boss.play(shout)
    raid.resolve()
    assert ally.zone == "removed"


def test_frostbolt_volley_stops_those_it_damages_from_attacking(raid, boss):
    raider = raid.raiders[0]
    chilled, warded = raider.put(dummy()), raider.put(dummy(powers=[resistance(FROST)]))
    raid.next_turn()
    boss.cast("Frostbolt Volley")
    assert (wounds(raid), chilled.damage) == ([3, 3, 3], 3)
    assert (raider.can_attack(chilled), raider.can_attack(warded)) == (False, True)


def test_harvest_soul_takes_an_ally_and_drains_it(raid, boss):
    ally = raid.raiders[0].put(dummy(health=2))
    raid.adjust(raid.boss, damage=5)
    soul = boss.cast("Harvest Soul")
    assert ally.controller == 0
    for _ in range(2):
        boss.use(soul)
        raid.resolve()
    assert (raid.boss.damage, raid.raiders[0].graveyard, soul.zone) == (3, ["Dummy"], "graveyard")


@pytest.mark.parametrize("card", [aura(), dummy(), trinket()])
def test_jagged_knife_pins_one_card_and_destroys_another_of_its_type(raid, boss, card):
    pinned, doomed = raid.raiders[0].put(card), raid.raiders[1].put(card)
    boss.cast("Jagged Knife", pinned)
    raid.next_turn()
    assert (pinned.exhausted, doomed.zone) == (True, "graveyard")


def test_jagged_knife_needs_a_pair_and_a_ready_first_target(raid, boss):
    raider = raid.raiders[0]
    tired = raider.put(dummy(), exhausted=True)
    raider.put(trinket())
    boss.add_resources(3)
    assert not boss.can_play(boss.hold("Jagged Knife"))
    spared = raider.put(dummy())
    boss.cast("Jagged Knife", tired)
    assert spared.zone == "play"


def test_locust_swarm_draws_for_each_resource_turned(raid, boss):
    first, second, third = raid.raiders
    quests = [first.put(errand()), first.put(errand()), second.put(errand())]
    third.add_resources(1)
    boss.cast("Locust Swarm", quests[1])
    assert ([quest.face_down for quest in quests], len(boss.hand)) == ([False, True, True], 2)


def test_meteor_falls_as_the_leader_divides_it(raid, boss):
    first, second, third = raid.raiders
    cards = [first.put(aura()), first.put(dummy()), second.put(trinket()), third.put(dummy())]
    boss.add_resources(5)
    boss.play(boss.hold("Meteor"))
    while raid.game.decision.kind == "priority":
        raid.game.choose("pass")
    assert raid.game.decision.seat == raid.leader.seat
    raid.resolve(*[first.hero] * 14, second.hero, cards[1])
    assert (wounds(raid), [card.zone for card in cards]) == ([14, 1, 0], ["play", "graveyard", "graveyard", "play"])


def test_mortal_wound_festers_until_the_hero_is_whole(raid, boss):
    raider = raid.raiders[0]
    wound = boss.cast("Mortal Wound", raider.hero)
    raid.next_turn()
    assert (raider.hero.damage, wound.counters) == (3, {"fester": 1})
    does(raider, heal(3, YOUR_HERO))
    assert (raider.hero.damage, wound.zone) == (1, "play")
    does(raider, heal(2, YOUR_HERO))
    assert (raider.hero.damage, wound.zone) == (0, "graveyard")


def test_shadow_fissure_removes_up_to_one_of_each(raid, boss):
    cards = [raid.raiders[0].put(card) for card in (aura(), dummy(), trinket())]
    boss.cast("Shadow Fissure", cards[0], DONE, cards[2])
    assert [card.zone for card in cards] == ["removed", "play", "removed"]


def test_unyielding_pain_adds_assault_that_nothing_prevents(raid, boss):
    raider = raid.raiders[0]
    raider.put(aura(has(YOUR_HERO, prevent())))
    pain = boss.cast("Unyielding Pain")
    boss.use(pain, raid.boss)
    raid.resolve()
    boss.fight(raid.boss, raider.hero, DONE, DONE)
    assert (raider.hero.damage, pain.exhausted) == (12, True)


def test_web_wrap_binds_and_poisons_its_host(raid, boss):
    raider = raid.raiders[0]
    ally = raider.put(dummy(powers=[PROTECTOR]))
    boss.cast("Web Wrap", ally)
    raid.next_turn()
    does(raider, exhaust(ALLY))
    assert (ally.keywords, ally.exhausted, raider.can_attack(ally), ally.damage) == ([], False, False, 0)
    boss_turn(raid)
    assert ally.damage == 3


def test_item_29_web_wrap_keeps_damage_like_an_ally_and_dies_of_it(raid, boss):
    raider = raid.raiders[0]
    web = boss.cast("Web Wrap", raid.raiders[1].hero)
    hurts(raider, web)
    raid.next_turn()
    assert (web.zone, web.damage) == ("play", 1)
    raider.fight(raider.put(dummy()), web)
    assert web.zone == "graveyard"


@pytest.mark.parametrize(
    ("met", "fetched"),
    [
        ("Anub'Rekhan", "Web Wrap"),
        ("Patchwerk", "Mortal Wound"),
        ("Noth", "Decrepit Fever"),
        ("Gothik", "Harvest Soul"),
    ],
)
def test_each_quarter_fetches_its_own_ability_on_the_bosss_turn(met, fetched):
    raid = against(met)
    boss = raid.boss_player
    boss.bury("Web Wrap", "Mortal Wound", "Decrepit Fever", "Harvest Soul", fetched)
    boss.use(raid.place)
    raid.resolve()
    assert (boss.hand, raid.place.exhausted) == ([fetched], True)
    raid.next_turn()
    raid.adjust(raid.place, exhausted=False)
    assert not boss.can_use(raid.place)
