import pytest
from support.made_up import aura, spell
from support.raiding import HORDE_HEROES, against, boss_turn, does, dummy, errand, hurts, standing, trinket, wounds

from wowtcg import Game
from wowtcg.decks.bundled import default_party
from wowtcg.engine import topics
from wowtcg.powers import (
    ALLY,
    CARD,
    FIRE,
    FROST,
    HERO,
    MELEE,
    OPPOSING,
    PROTECTOR,
    RESOURCE,
    TOKEN,
    YOUR_HERO,
    YOURS,
    create,
    deal,
    destroy,
    exhaust,
    has,
    named,
    prevent,
    remove_from_game,
)
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.naxxramas.words import Muster

NINE = ("Soul Weaver", "Unstoppable Abomination", "Soldier of the Frozen Wastes")


def mustered(raid):
    return sum(len(raid.in_play(name)) for name in NINE)


def kel_thuzad(flipped=False):
    """With the lair turned back, so that nobody else comes."""
    raid = against("Kel'Thuzad")
    raid.resolve()
    raid.flip(raid.place)
    does(raid.boss_player, destroy(TOKEN))
    if flipped:
        raid.flip(raid.boss)
    return raid


def test_item_38_the_boss_reshuffles_and_refills_as_the_raiders_enter_the_lair():
    raid = against("Maexxna")
    boss = raid.boss_player
    boss.bury("Meteor", "Meteor")
    boss.hold("Meteor", "Meteor")
    raid.kill(raid.boss, "lair")
    assert (boss.graveyard, len(boss.hand), len(boss.deck)) == ([], 7, 52 + 2 - 5)


@pytest.mark.parametrize("boss", ["Sapphiron", "Kel'Thuzad"])
def test_item_38_the_lair_draws_the_boss_a_card(boss):
    raid = against(boss)
    raid.resolve()
    held = len(raid.boss_player.hand)
    raid.boss_player.use(raid.place)
    raid.resolve()
    assert (len(raid.boss_player.hand), raid.place.exhausted) == (held + 1, True)


def test_item_38_sapphiron_chills_whatever_damages_him():
    raid = against("Sapphiron")
    hurts(raid.raiders[1], raid.boss, 4)
    assert (wounds(raid), raid.boss.health) == ([0, 1, 0], 20)


def test_sapphiron_cleaves_as_he_exhausts():
    raid = against("Sapphiron")
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero, raid.raiders[2].hero)
    assert wounds(raid) == [5, 0, 5]


def test_sapphiron_drains_a_hero_and_takes_flight():
    raid = against("Sapphiron", HORDE_HEROES[:1])
    raid.raiders[0].put(aura(has(YOUR_HERO, prevent(1))))
    raid.adjust(raid.boss, damage=10)
    raid.next_turn()
    assert (wounds(raid), raid.boss.damage, raid.boss.face_down) == ([4], 6, True)


def test_sapphiron_in_flight_grounds_every_melee_card():
    raid = against("Sapphiron")
    raider = raid.raiders[0]
    melee, caster, blade = raider.put(dummy()), raider.put(dummy(deals=FIRE)), raider.put("Krol Blade")
    raid.next_turn()
    assert (raider.can_attack(melee), raider.can_attack(caster)) == (False, True)
    does(raider, exhaust(CARD & YOURS & ~HERO))
    assert (melee.exhausted, blade.exhausted, caster.exhausted) == (False, False, True)


def test_an_icebolt_shelters_its_party_and_the_rest_must_discard_or_die():
    raid = against("Sapphiron")
    allies = {raider: raider.put(dummy(deals=FIRE)) for raider in raid.raiders}
    raid.next_turn()
    for raider in raid.raiders:
        raid.adjust(raider.hero, damage=0)
        raider.put(aura(has(ALLY & YOURS, prevent())))
    boss_turn(raid)
    [icebolt] = raid.in_play("Icebolt")
    [frozen] = [raider for raider in raid.raiders if raider.hero == icebolt.host]
    selfish, selfless = [raider for raider in raid.raiders if raider is not frozen]
    raid.boss_player.cast(spell(deal(1, FIRE, HERO & OPPOSING), exhaust(HERO & OPPOSING)))
    assert (frozen.hero.damage, frozen.hero.exhausted, selfish.hero.exhausted) == (5, False, True)
    selfless.use(raid.boss, 1)
    raid.resolve()
    selfish.use(raid.boss, 0)
    raid.resolve()
    assert (selfish.hand, allies[selfless].counters) == ([], {"shelter": 1})
    raid.next_turn(*[frozen] if selfless is raid.leader else [])
    assert [raider.is_out for raider in (frozen, selfish, selfless)] == [False, False, True]
    assert (allies[frozen].zone, allies[selfish].zone, icebolt.zone) == ("play", "graveyard", "gone")
    assert (frozen.hero.counters, allies[frozen].counters, raid.boss.face_down) == ({}, {}, False)


def test_item_45_kel_thuzad_brings_his_own_event_deck():
    raid = against("Sapphiron", events=True)
    spent = raid.boss_player.put("Debacle")
    does(raid.raiders[0], destroy(RESOURCE))
    assert spent.zone == "event_graveyard"
    raid.kill(raid.boss)
    seat = raid.game.state.seats[0]
    assert sorted(card.definition.number for card in seat.event_deck) == [61, 62, 63, 64, 65]
    assert (seat.event_graveyard, seat.aside, len(raid.boss_player.removed)) == ([], [], 20 + 1 + 1)


def test_item_46_kel_thuzad_is_immune_until_his_nine_have_come_in_threes():
    raid = against("Sapphiron")
    raid.kill(raid.boss)
    assert (raid.boss.atk, raid.boss.health, raid.place.face_down) == (3, 33, True)
    assert (mustered(raid), raid.boss.keywords) == (3, ["Immune"])
    raid.advance("ready")
    raid.resolve()
    assert (mustered(raid), raid.boss.keywords) == (6, ["Immune"])
    does(raid.raiders[0], destroy(TOKEN))
    raid.adjust(raid.raiders[0].hero, counters={"+1 health": 30})
    raid.next_turn()
    assert (mustered(raid), raid.boss.keywords) == (3, [])


def test_item_46_the_three_are_chosen_at_random():
    first_threes = {tuple(against("Kel'Thuzad", seed=seed).boss_player.party) for seed in range(4)}
    assert len(first_threes) > 1


def test_item_27_kel_thuzads_nine_never_return():
    raid = against("Kel'Thuzad")
    does(raid.raiders[0], destroy(TOKEN))
    left = {token["card"]: token["left"] for token in standing(raid)["tokens"]}
    assert (mustered(raid), left["NAX-T14"] + left["NAX-T15"] + left["NAX-T16"]) == (0, 6)


def test_kel_thuzad_raises_five_allies_as_he_loses_immune():
    raid = against("Kel'Thuzad")
    first, second, third = raid.raiders
    does(raid.boss_player, Muster(3))
    living = first.put(dummy(powers=[Benefit(topics.CANT_BE_TARGETED, named("Soul Weaver"))]))
    second.stack("Brigg")
    third.bury("Latro Abiectus")
    third.hold("Guardian Steelhorn")
    first.put("Vesh'ral")
    does(first, remove_from_game(named("Vesh'ral")))
    answers = [living, second, "Brigg", third, "Latro Abiectus", "Guardian Steelhorn", "Vesh'ral"]
    does(raid.boss_player, Muster(3), *answers)
    assert raid.boss_player.party[-5:] == ["Dummy", "Brigg", "Latro Abiectus", "Guardian Steelhorn", "Vesh'ral"]


def test_kel_thuzad_flips_and_blasts_each_raider_who_exhausts_no_melee_card():
    raid = kel_thuzad()
    first, second, third = raid.raiders
    blade, caster = first.put("Krol Blade"), second.put(dummy(deals=FIRE))
    raid.next_turn()
    assert (raid.boss.face_down, second.can_use(raid.boss), caster.exhausted) == (True, False, False)
    first.use(raid.boss)
    raid.resolve()
    hurts(raid.boss_player, first.hero, 2, FROST)
    raid.next_turn()
    assert (first.hero.damage, blade.exhausted) == (2, True)
    raid.adjust(second.hero, counters={"+1 health": 2})
    raid.next_turn(of=third)
    assert second.hero.damage == 30


def test_a_soul_weaver_returns_a_card_and_shrugs_off_melee():
    raid = against("Patchwerk")
    quest = raid.raiders[0].put(errand())
    does(raid.boss_player, create(raid.definition("Soul Weaver")))
    [weaver] = raid.in_play("Soul Weaver")
    hurts(raid.raiders[0], weaver, 5, MELEE)
    assert (quest.zone, weaver.atk, weaver.health, weaver.damage) == ("hand", 2, 2, 0)


def test_an_abomination_is_unstoppable():
    raid = against("Patchwerk")
    raider = raid.raiders[0]
    raider.put(dummy(powers=[PROTECTOR, has(YOUR_HERO, prevent())]))
    raid.boss_player.fight(raid.boss_player.put("Unstoppable Abomination"), raider.hero)
    assert raider.hero.damage == 4


def test_a_soldier_draws_the_boss_a_card():
    raid = against("Patchwerk")
    does(raid.boss_player, create(raid.definition("Soldier of the Frozen Wastes")))
    [soldier] = raid.in_play("Soldier of the Frozen Wastes")
    assert (len(raid.boss_player.hand), soldier.atk, soldier.health) == (1, 3, 1)


def test_kel_thuzads_guardians_protect_and_grow_with_his_events():
    raid = kel_thuzad()
    raid.boss_player.add_resources(2)
    raid.boss_player.put("Kel'Thuzad's Guardians")
    raid.next_turn()
    [guardian] = raid.in_play("Guardian of Icecrown")
    assert (guardian.atk, guardian.health) == (1, 1)
    raid.boss_player.put("Kel'Thuzad's Volley")
    ally = raid.raiders[0].put(dummy())
    raid.raiders[0].fight(ally, raid.boss, guardian)
    assert (ally.damage, guardian.damage, guardian.health) == (2, 1, 2)


def test_kel_thuzads_blast_freezes_a_hero_until_it_shatters():
    raid = kel_thuzad()
    raid.boss_player.put("Kel'Thuzad's Blast")
    raid.next_turn()
    raid.flip(raid.boss)
    [blast] = raid.in_play("Frost Blast")
    hero = blast.host
    while raid.turn_player.hero != hero:
        raid.next_turn()
    hurts(raid.boss_player, hero, 3)
    does(raid.boss_player, exhaust(HERO & OPPOSING))
    assert not hero.exhausted
    assert (hero.damage, raid.turn_player.can_attack(hero)) == (5, False)
    boss_turn(raid)
    assert (sorted(wounds(raid)), blast.zone) == ([0, 0, 15], "gone")


def test_kel_thuzads_detonation_costs_each_raider_three_resources():
    raid = kel_thuzad()
    raid.boss_player.put("Kel'Thuzad's Detonation")
    first, second, _ = raid.raiders
    first.add_resources(4)
    second.add_resources(2)
    raid.next_turn(*first.resources[:3])
    assert [len(player.resources) for player in raid.players] == [1, 1, 0, 0]


def test_kel_thuzads_fissure_swallows_one_of_each():
    raid = kel_thuzad()
    raid.boss_player.put("Kel'Thuzad's Fissure")
    cards = [raider.put(card) for raider, card in zip(raid.raiders, (aura(), dummy(), trinket()), strict=True)]
    raid.next_turn(*cards)
    assert [card.zone for card in cards] == ["removed"] * 3


def test_kel_thuzads_volley_hits_everyone():
    raid = kel_thuzad()
    raid.boss_player.put("Kel'Thuzad's Volley")
    ally = raid.raiders[0].put(dummy())
    raid.next_turn()
    assert (wounds(raid), ally.damage) == ([3, 3, 3], 3)


def test_practice_against_kelthuzad_begins_with_a_raider_so_that_he_loses_immune_face_up():
    game = Game.raid(default_party(3), seed=1, log=True, boss="Kel'Thuzad")
    assert game.state.first_seat == 1
    while "loses_immune" not in [entry["word"] for entry in game.events(None)]:
        game.choose(len(game.decision.options) - 1 if game.decision.kind == "mulligan" else 0)
    assert game.state.turn_seat != 0
    assert not game.state.hero(0).face_down
