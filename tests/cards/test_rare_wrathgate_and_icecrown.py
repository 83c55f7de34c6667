"""Powers of Wrathgate and Icecrown that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.made_up import aura, blade, body, spell
from support.plain_cards import BIG, BLADE, QUEST, SMALL, logged, seated

from wowtcg import powers as p

SOMEWHERE = "Fordragon Hold"


def place_a_quest(duel, player, *answers):
    player.place(player.hold(QUEST), face_up=True)
    duel.resolve(*answers)


@PROOFS.of("WG-82", "on_turn_started/0/0")
def test_the_doomguard_sometimes_destroys_an_ability(doomguard):
    def is_destroyed(seed):
        duel, me, foe = seated(seed=seed)
        demon, ability = me.put(doomguard), foe.put(aura())
        duel.next_turn(of=me)
        me.attack(demon, foe.hero)
        while duel.chain or duel.step != "action":
            duel.game.choose(duel.game.decision.options[0])
        return ability.zone == "graveyard"

    assert any(map(is_destroyed, range(8)))


@PROOFS.of("WG-106", "on_placed")
def test_the_gryphon_adds_a_counter_to_a_location(gryphon):
    duel, me, _ = seated()
    me.put(gryphon)
    hold = me.put(SOMEWHERE, counters={"charge": 1})
    place_a_quest(duel, me, True)
    assert hold.counters == {"charge": 2}


@PROOFS.of("WG-156", "on_placed")
def test_the_hippogryph_heals_a_unique_ally(hippogryph):
    duel, me, _ = seated()
    me.put(hippogryph)
    ally = me.put(body(1, 5, tags=("Unique",)), damage=4)
    place_a_quest(duel, me, True)
    assert ally.damage == 0


@PROOFS.of("CRWG-2", "on_prevented")
def test_the_cloak_freezes_the_ally_that_it_stops(cloak):
    duel, me, foe = seated()
    ally = me.put(SMALL)
    me.fight(ally, foe.hero, foe.put(cloak))
    duel.next_turn(of=me)
    assert ally.exhausted


@PROOFS.of("ICE-42", "play/then/1")
def test_fingers_of_frost_keep_a_protector_from_exhausting(fingers):
    _, me, foe = seated()
    foe.put(body(0, 9, p.PROTECTOR))
    me.hold(*[BLADE] * 10)
    me.cast(fingers)
    me.fight(me.put(SMALL), foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("ICE-80", "play/then")
def test_nether_rift_fetches_four_different_demons(rift):
    duel, me, _ = seated()
    kinds = ["Felhunter", "Imp", "Succubus", "Voidwalker"]
    me.stack(*[body(name=kind, tags=(kind,)) for kind in kinds])
    me.cast(rift, *kinds)
    assert sorted(me.hand) == kinds
    assert logged(duel, "revealed")


@PROOFS.of("ICE-92", "play/1/1")
def test_frost_surge_keeps_a_protector_from_exhausting(surge):
    _, me, foe = seated()
    guard = foe.put(body(0, 9, p.PROTECTOR))
    mage = me.put(body(3, 3, cost=1, tags=("Mage",)))
    me.cast(surge, guard)
    me.fight(mage, foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("ICE-97", "on_entered", "continuous")
def test_the_paint_bomb_changes_a_class(bomb):
    _, me, foe = seated()
    ally = foe.put(SMALL)
    me.cast(bomb, "Mage")
    assert (ally.has_tag("Mage"), ally.has_tag("Paladin")) == (True, False)


@PROOFS.of("ICE-120", "activate/0")
def test_vishala_keeps_an_ally_from_attacking(vishala):
    duel, me, _ = seated()
    ally = me.put(SMALL)
    me.use(me.put(vishala), ally)
    duel.resolve()
    assert not me.can_attack(ally)


@PROOFS.of("ICE-161", "on_entered")
def test_the_chosen_warrior_fetches_another(warrior):
    duel, me, _ = seated()
    me.stack(warrior)
    me.cast(warrior, True, warrior.name)
    assert me.hand == [warrior.name]
    assert logged(duel, "revealed")


@PROOFS.of("ICE-169", "on_placed/0/0")
def test_the_rhino_carries_your_hero_past_a_protector(rhino):
    duel, me, foe = seated()
    me.put(rhino)
    foe.put(body(0, 9, p.PROTECTOR))
    me.cast(spell(p.this_turn(p.YOUR_HERO, p.stats(2))))
    me.place(me.hold(QUEST), 0, face_up=True)
    duel.resolve()
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 2


@PROOFS.of("ICE-183", "activate2")
def test_the_portal_stone_brings_an_ally_back(portal):
    duel, me, _ = seated()
    stone, _ = me.put(portal), me.put(BIG)
    me.add_resources(2)
    for _ in range(2):
        duel.adjust(stone, exhausted=False)
        me.use(stone)
        duel.resolve()
    assert BIG in me.party


@PROOFS.of("ICE-184", "on_played")
def test_the_sigil_readies_for_a_weapon(sigil):
    _, me, _ = seated()
    relic = me.put(sigil, exhausted=True)
    me.cast(BLADE)
    assert not relic.exhausted


@PROOFS.of("ICE-190", "on_struck/then")
def test_black_ice_keeps_a_second_ally_from_attacking(ice):
    _, me, foe = seated()
    first, second = me.put(SMALL), me.put(BIG)
    foe.add_resources(1)
    me.fight(first, foe.hero, foe.put(ice), second, True)
    assert not me.can_attack(second)


@PROOFS.of("ICR-3", "back/on_flipped/0")
def test_tirion_draws_the_ashbringer(tirion):
    duel, me, foe = seated(tirion)
    foe.put(body(1, 9, tags=("Scourge",)))
    me.stack(blade(name="Ashbringer"))  # The real one is in `absent.tsv`.
    me.add_resources(6)
    me.use(me.hero)
    duel.resolve(True, "Ashbringer")
    assert "Ashbringer" in me.party


@PROOFS.of("ICR-9", "pay/1/1")
def test_the_staff_of_antonidas_places_a_quest(staff):
    duel, me, _ = seated("ICR-4")
    me.stack(QUEST)
    me.use(me.put(staff))
    duel.resolve(True, 1, True)
    assert len(me.resources) == 1
