"""Powers of the later raids that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.made_up import aura, blade, body, plate
from support.plain_cards import logged, seated
from support.probing.written import reprint
from support.raiding import against, boss_turn, does, dummy, errand, happen, rolls, trinket, wounds

from wowtcg import powers as p
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.rules import zones
from wowtcg.testing import DONE
from wowtcg.testing.pieces import Piece

BLOOD = "Magtheridon's Blood"


def bled(bloods):
    raid = against("unleashed", raid="magtheridon")
    while raid.boss_player.party.count(BLOOD) < bloods:
        raid.boss_player.put(BLOOD)
    return raid, raid.boss_player, raid.raiders[0]


@PROOFS.of("MC-26", "on_turn_started/1")
def test_geddons_living_bomb_hurts_the_party(bomb):
    raid = against("Geddon", raid="molten-core")
    first, second = raid.raiders[0].put(dummy(cost=3)), raid.raiders[0].put(dummy())
    raid.next_turn(raid.raiders[2].hero)
    raid.boss_player.cast(bomb, first)
    boss_turn(raid)
    assert second.damage == 3


@PROOFS.of("MC-28", "continuous2")
def test_garrs_shackles_hold_the_whole_party(shackles):
    raid = against("Garr", raid="molten-core")
    first, second = raid.raiders[0].put(dummy(cost=3)), raid.raiders[0].put(dummy(), exhausted=True)
    raid.boss_player.cast(shackles, first)
    raid.next_turn()
    assert second.exhausted


@PROOFS.of("ONY-17", "playrule/cost/0")
def test_head_slam_goes_no_higher_than_five(slam):
    raid = against("stage 2", raid="onyxia")
    boss = raid.boss_player
    boss.add_resources(2)
    boss.hold(slam)
    raid.game.choose(next(option for option in raid.game.decision.options if option.verb == "play"))
    assert max(option.number for option in raid.game.decision.options) == 5


@PROOFS.of("MAG-13", "play")
def test_fel_ruination_destroys_a_card_for_each_blood(ruination):
    _, boss, raider = bled(7)
    item = raider.put(trinket())
    boss.cast(ruination)
    assert item.zone == "graveyard"


@PROOFS.of("MAG-17", "playrule2", "continuous", "play")
def test_one_fell_swoop_cant_be_stopped(swoop):
    raid, boss, raider = bled(15)
    boss.add_resources(6)
    boss.play(boss.hold(swoop))
    assert raid.boss.exhausted
    does(raider, p.interrupt(p.ON_CHAIN & p.OPPOSING))
    assert raid.winners == [boss]


@PROOFS.of("MAG-20", "on_moved")
def test_rampant_destruction_comes_back_when_a_raider_has_it_discarded(destruction):
    _, boss, raider = bled(1)
    card = boss.hold(destruction)
    does(raider, p.by(p.OPPONENT, p.discard(1)), True)
    assert card.zone == "hand"


@PROOFS.of("MAG-24", "play")
def test_spirit_wrench_moves_all_damage_to_another_hero(wrench):
    raid, boss, raider = bled(7)
    raid.adjust(raider.hero, damage=9)
    boss.cast(wrench, raider.hero, raid.raiders[1].hero)
    assert wounds(raid) == [0, 9, 0]


@PROOFS.of("MAG-2", "on_entered")
def test_magtheridon_flips_at_the_tenth_blood(magtheridon):
    raid, boss, _ = bled(9)
    reprint(raid, raid.boss, magtheridon)
    does(boss, p.create(raid.definition(BLOOD)))
    assert raid.boss.face_down


@PROOFS.of("ONY-3", "pay")
def test_onyxia_ends_the_raid_for_twenty_resources(onyxia):
    raid = against("stage 3", raid="onyxia")
    reprint(raid, raid.boss, onyxia)
    raid.boss_player.add_resources(20)
    raid.boss_player.use(raid.boss)
    raid.resolve()
    assert raid.winners == [raid.boss_player]


def temple(boss="Gurtogg", *heroes, seed=0):
    raid = against(boss, *heroes, raid="black-temple", seed=seed)
    return raid, raid.boss_player, raid.raiders[0]


def befall(raid, event, *answers):
    """The Black Temple's events wait among the Boss's resources until a boss dies."""
    state = raid.game.state
    resource = zones.put_into_play(state, raid.stack_event(event).card, 0, NOBODY, as_resource=True, face_down=True)
    raid.refresh()
    piece = Piece(state, resource)
    raid.kill(raid.boss, *answers)
    return piece


def survivors(pieces):
    return [piece.zone == "play" for piece in pieces]


@PROOFS.of("BKT-43", "play")
def test_an_event_destroys_the_cheap_or_the_dear(event):
    for mode, left in enumerate([[False, True], [True, False]]):
        raid, _, raider = temple()
        cards = [raider.put(body(cost=cost)) for cost in (2, 6)]
        befall(raid, event, mode)
        assert survivors(cards) == left


@PROOFS.of("BKT-45", "play")
def test_an_event_brings_two_minions(event):
    raid, _, _ = temple()
    minions = [raid.stack_event(name) for name in ("Sister of Pain", "Illidari Archon", "Ashtongue Rogue")]
    befall(raid, event)
    assert survivors(minions) == [False, True, True]


@PROOFS.of("BKT-46", "play")
def test_an_event_turns_a_resource_down(event):
    raid, _, raider = temple()
    quest = raider.put(errand())
    befall(raid, event)
    assert quest.face_down


@PROOFS.of("BKT-47", "play")
def test_an_event_destroys_one_kind_of_card(event):
    raid, _, raider = temple()
    cards = [raider.put(body()), raider.put(trinket())]
    befall(raid, event, raider, "Ally")
    assert survivors(cards) == [False, True]


def destroys_one_or_both(make):
    def scenario(event):
        for seed in range(6):
            raid, _, raider = temple(seed=seed)
            cards = [raider.put(make()) for _ in range(3)]
            befall(raid, event, cards[1], cards[0])
            assert [[roll % 2 == 0, False, True] for roll in rolls(raid)] == [survivors(cards)]

    return scenario


test_an_event_destroys_one_ally_or_two = PROOFS.of("BKT-48", "play/1", "play/2")(destroys_one_or_both(body))
test_an_event_destroys_one_armor_or_two = PROOFS.of("BKT-52", "play/1", "play/2")(destroys_one_or_both(plate))
test_an_event_destroys_one_ability_or_two = PROOFS.of("BKT-53", "play/1", "play/2")(destroys_one_or_both(aura))


@PROOFS.of("BKT-49", "activate")
def test_an_event_makes_the_next_ability_cheaper(event):
    raid, boss, _ = temple()
    boss.use(befall(raid, event))
    raid.resolve()
    assert boss.can_play(boss.hold("Aura of Suffering"))


@PROOFS.of("BKT-50", "continuous", "continuous2")
def test_an_event_weakens_weapons_and_armor(event):
    raid, _, raider = temple()
    weapon, armor = raider.put(blade(3)), raider.put(plate(3))
    befall(raid, event)
    assert (weapon.atk, armor.defense) == (1, 1)


@PROOFS.of("BKT-58", "play")
def test_an_event_strikes_by_two_dice(event):
    for seed in range(8):
        raid, _, raider = temple("Gurtogg", ["Gorebelly"], seed=seed)
        ally = raider.put(dummy())
        befall(raid, event)
        total = sum(rolls(raid))
        assert total
        assert (wounds(raid), ally.damage) == ([total * (total < 7)], total * (total > 7))


@PROOFS.of("BKT-60", "play")
def test_an_event_may_destroy_a_card(event):
    raid, _, raider = temple()
    ally = raider.put(body())
    befall(raid, event, True)
    assert ally.zone == "graveyard"


@PROOFS.of("BKT-62", "on_destroyed")
def test_an_event_destroys_a_card_when_a_hero_dies(event):
    raid, _, raider = temple()
    ally = raider.put(body())
    befall(raid, event)
    raid.kill(raid.raiders[2].hero, ally)
    assert ally.zone == "graveyard"


@PROOFS.of("BKT-63", "play/1")
def test_an_event_removes_every_card_of_a_name(event):
    raid, _, raider = temple()
    cards = [raider.put(body()), raid.raiders[1].put(body())]
    befall(raid, event, cards[0])
    assert survivors(cards) == [False, False]


@PROOFS.of("BKT-68", "on_turn_started")
def test_flame_crash_burns_every_hero_in_the_end(crash):
    raid, _, _ = temple("Betrayer")
    for event in (crash, "Draw Soul", *["Shadow Demons"] * 3):
        happen(raid, event, *[DONE] * (event == "Shadow Demons"))
    boss_turn(raid)
    assert wounds(raid) == [20, 20, 20]


@PROOFS.of("BKT-7", "back/continuous", "back/continuous2", "back/pay")
def test_the_essence_of_anger_grows_and_spends_its_counters(desire):
    raid, boss, raider = temple("Shrine")
    does(raider, p.destroy(p.ALLY))
    raid.kill(raid.boss)
    raid.kill(raid.boss)
    reprint(raid, raid.boss, desire)
    ally = raider.put(dummy())
    boss_turn(raid)
    boss.use(raid.boss)
    raid.resolve()
    boss.fight(raid.boss, raider.hero)
    assert (ally.damage, raider.hero.damage) == (1, 9)


@PROOFS.of("BKT-9", "assoonas/1")
def test_the_council_is_removed_when_its_last_member_falls(council):
    raid, boss, _ = temple("Council")
    raid.adjust(boss.find("Veras Darkshadow"), exhausted=True)
    reprint(raid, raid.boss, council)
    members = [boss.find(name) for name in boss.party]
    for member in members:
        raid.kill(member)
    assert [entry["card"]["card"] for entry in logged(raid, "destroyed")] == ["BKT-9"]
    assert survivors(members) == [False] * 4


@PROOFS.of("BKT-29", "continuous2")
def test_the_battlelord_destroys_damaged_allies_for_a_loyal_hero(battlelord):
    _, me, foe = seated()
    allies = [foe.put(dummy(), damage=damage) for damage in (0, 1)]
    me.cast(battlelord)
    assert survivors(allies) == [True, False]
