"""Powers of the Timewalkers block that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.made_up import BOUNCE, aura, body, bolt, spell
from support.plain_cards import BIG, BLADE, QUEST, SMALL, announce, logged, seated

from wowtcg import powers as p

BLAST = "Fire Blast"


@PROOFS.of("COT-23", "continuous")
def test_umbral_assault_removes_one_more_card(assault):
    _, me, foe = seated()
    me.put(assault)
    foe.cast(spell(p.remove_from_game(p.top(1))))
    assert len(foe.removed) == 2


@PROOFS.of("COT-41", "pay")
def test_eldrissa_interrupts_the_namesake_of_a_card_that_she_took(eldrissa):
    duel, me, foe = seated()
    foe.stack(BLAST, BLAST, BLAST)
    mage = me.cast(eldrissa)
    me.add_resources(2)
    announce(foe, BLAST, me.hero)
    me.use(mage)
    duel.resolve()
    assert me.hero.damage == 0


@PROOFS.of("COT-67", "activate/2")
def test_jainas_staff_copies_the_other_abilities(staff):
    duel, me, foe = seated()
    first, second = spell(p.heal(1, p.YOUR_HERO), name="First"), spell(p.deal(2, p.FIRE, p.HERO & p.OPPOSING))
    me.stack(first, second)
    me.use(me.cast(staff))
    duel.resolve("First")
    me.play("First")
    duel.resolve(True)
    assert foe.hero.damage == 2


@PROOFS.of("BOTG-41", "on_turn_ending")
def test_venomous_wounds_sets_off_a_poison(wounds):
    duel, me, foe = seated()
    me.put(wounds)
    me.put(aura(p.when(p.start_of_turn(), p.draw()), tags=("Poison",)))
    me.cast(spell(p.this_turn(p.YOUR_HERO, p.stats(1))))
    me.fight(me.hero, foe.hero)
    duel.next_turn()
    assert len(me.hand) == 1


@PROOFS.of("BOTG-59", "play/1")
def test_legacy_of_betrayal_empties_the_graveyard_of_namesakes(legacy):
    _, me, foe = seated()
    foe.put(SMALL)
    foe.bury(SMALL)
    me.cast(legacy)
    assert foe.removed == [SMALL, SMALL]


@PROOFS.of("BOTG-63", "on_damaged/4")
def test_belthira_removes_a_namesake_from_the_hand(belthira):
    _, me, foe = seated()
    foe.stack(SMALL)
    foe.hold(SMALL)
    me.fight(me.put(belthira), foe.hero)
    assert foe.removed == [SMALL, SMALL]


@PROOFS.of("BOTG-79", "on_left")
def test_myro_gives_back_his_captive(myro):
    _, me, foe = seated()
    me.put(BIG)
    me.put(BIG)
    foe.put(SMALL)
    warlock = me.cast(myro)
    assert foe.party == []
    me.cast(BOUNCE, warlock)
    assert foe.party == [SMALL]


def costs_less_after_an_attack(card):
    _, me, foe = seated()
    me.add_resources(card.cost - 2)
    me.fight(me.put(SMALL), foe.hero)
    assert me.can_play(me.hold(card))


test_virendra_has_haste = PROOFS.of("BOTG-87", "haste")(costs_less_after_an_attack)
test_the_mooncaller_has_haste = PROOFS.of("WOA-87", "haste")(costs_less_after_an_attack)
test_lexie_has_haste = PROOFS.of("WOA-100", "haste")(costs_less_after_an_attack)


@PROOFS.of("BOTG-116", "activate/1")
def test_bianca_keeps_a_protector_from_exhausting(bianca):
    duel, me, foe = seated()
    me.put(BIG)
    guard = foe.put(body(0, 9, p.PROTECTOR))
    me.use(me.put(bianca), guard)
    duel.resolve()
    me.fight(me.put(SMALL), foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("BOTG-136", "on_turn_started")
def test_the_hound_tracks_down_an_elusive_ally(hound):
    duel, me, foe = seated()
    dog, hider = me.put(hound), foe.put(body(0, 9, p.ELUSIVE))
    duel.next_turn(hider, of=me)
    assert me.can_attack(dog, hider)


@PROOFS.of("BOTG-144", "activate")
def test_the_charger_carries_a_new_ally_past_a_protector(charger):
    duel, me, foe = seated()
    foe.put(body(0, 9, p.PROTECTOR))
    horse, rider = me.put(charger), me.cast(SMALL)
    me.place(me.hold(QUEST), face_up=True)
    duel.resolve()
    me.use(horse, rider)
    duel.resolve()
    me.fight(rider, foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("BOTG-173", "on_entered")
def test_vancleefs_boots_find_an_ally_of_the_chosen_race(boots):
    duel, me, _ = seated()
    me.stack(SMALL)
    me.use(me.cast(boots, "Dwarf"))
    duel.resolve()
    assert me.hand == [SMALL]


@PROOFS.of("BOTG-177", "activate/1")
def test_atiesh_heals_for_each_ability_set_aside(atiesh):
    duel, me, _ = seated()
    staff = me.put(atiesh)
    me.stack(BLAST, BLAST)
    duel.next_turn(of=me)
    duel.adjust(me.hero, damage=3)
    me.use(staff, me.hero)
    duel.resolve()
    assert me.hero.damage == 2


@PROOFS.of("BOTG-199", "reward/0", "reward/2")
def test_the_opening_of_the_portal_finds_an_ally_of_the_chosen_race(opening):
    duel, me, _ = seated()
    me.stack(SMALL)
    me.add_resources(2)
    me.use(me.put(opening))
    duel.resolve("Dwarf")
    assert me.hand == [SMALL]


@PROOFS.of("HPTW-2", "activate/then")
def test_the_rocket_readies_an_ally_when_a_quest_is_on_top(rocket):
    duel, me, _ = seated()
    ally = me.put(SMALL, exhausted=True)
    me.stack(QUEST)
    me.add_resources(1)
    me.use(me.put(rocket))
    duel.resolve()
    assert (ally.exhausted, ally.atk) == (False, 5)


@PROOFS.of("token:Wisp 0/0 sized", "protector")
def test_a_wisp_of_some_size_protects(wisp):
    _, me, foe = seated()
    foe.cast(spell(p.create(wisp, size=4)))
    me.fight(me.put(SMALL), foe.hero, "Wisp")
    assert foe.hero.damage == 0


@PROOFS.of("CRTW-3", "continuous")
def test_the_doll_makes_the_named_card_cheaper(doll):
    _, me, _ = seated()
    me.cast(doll, SMALL)
    me.add_resources(2)
    assert me.can_play(me.hold(SMALL))


@PROOFS.of("TWH-24", "back/pay")
def test_lady_vashj_strikes_for_each_removed_card(vashj):
    duel, me, foe = seated(vashj)
    ally = foe.put(BIG)
    me.add_resources(13)
    me.use(me.hero, foe.hero)
    duel.resolve()
    me.use(me.hero)
    duel.resolve()
    assert ally.damage == 3


@PROOFS.of("WOA-45", "play/1/1")
def test_hands_of_deceit_takes_the_cards_of_the_chosen_cost(hands):
    duel, me, foe = seated()
    foe.hold(SMALL, BIG)
    me.cast(hands, 3, 1)
    assert foe.hand == [BIG]
    assert logged(duel, "revealed")


@PROOFS.of("WOA-58", "continuous/1")
def test_demonic_infusion_takes_away_a_race(infusion):
    _, me, _ = seated()
    ally = me.put(SMALL)
    me.cast(infusion)
    assert not ally.has_tag("Dwarf")


@PROOFS.of("WOA-62", "on_entered/1")
def test_nimandas_thrall_attacks_only_heroes(nimanda):
    duel, me, foe = seated()
    thrall, other = foe.put(SMALL), foe.put(BIG)
    me.cast(nimanda, thrall)
    duel.next_turn(of=me)
    assert me.can_attack(thrall, foe.hero)
    assert not me.can_attack(thrall, other)


@PROOFS.of("WOA-179", "continuous")
def test_the_chieftain_shrugs_off_attackers_over_a_full_graveyard(chieftain):
    _, me, foe = seated()
    foe.bury(*[BLADE] * 8)
    furbolg = foe.put(chieftain)
    me.fight(me.put(SMALL), furbolg)
    assert furbolg.damage == 0


@PROOFS.of("WOA-181", "pay/then")
def test_goldrinn_calls_the_pack_after_ten_damage(goldrinn):
    duel, me, foe = seated()
    me.cast(bolt(10), foe.hero)
    me.use(me.put(goldrinn))
    duel.resolve()
    assert len(me.party) == 6


@PROOFS.of("token:Chimaera Beast Pet 4/2 Monster", "on_entered")
def test_a_chimaera_breathes_frost_as_it_comes(chimaera):
    _, me, foe = seated()
    me.cast(spell(p.create(chimaera)))
    assert foe.hero.damage == 1


@PROOFS.of("WOA-211", "continuous")
def test_the_legguards_make_the_chosen_race_cheaper(legguards):
    _, me, _ = seated()
    me.cast(legguards, "Dwarf")
    me.add_resources(2)
    assert me.can_play(me.hold(SMALL))


@PROOFS.of("WOA-224", "activate")
def test_the_wand_calls_tyrande_from_a_deck_of_a_hundred(wand):
    duel, me, _ = seated()
    me.stack(*[BLADE] * 70)
    me.add_resources(3)
    me.use(me.put(wand))
    duel.resolve()
    assert "Echo of Tyrande" in me.party


@PROOFS.of("WOA-225", "on_played")
def test_the_gavel_strikes_for_nothing_after_an_ally_that_took_every_resource(gavel):
    _, me, _ = seated()
    mace = me.put(gavel)
    me.cast(SMALL)
    assert mace.strike_cost == 0


@PROOFS.of("BAT-1", "pay2")
def test_murozond_can_be_hurried(murozond):
    duel, me, _ = seated()
    me.add_resources(5)
    dragon = me.hold(murozond)
    for _ in range(2):
        me.use(dragon)
        duel.resolve()
    assert dragon.counters == {"time": 11}


@PROOFS.of("BAT-49", "on_entered")
def test_the_champion_gives_back_the_last_resources(champion):
    _, me, _ = seated()
    me.cast(champion, BLADE, BLADE, BLADE)
    assert me.funds == 3


@PROOFS.of("BAT-68", "on_damaged/0", "on_damaged/2")
def test_the_fangs_take_cards_or_find_poison(fangs):
    def struck(*answers):
        duel, me, foe = seated()
        foe.hold(SMALL, BIG)
        me.stack(aura(name="Venom", tags=("Poison",)))
        me.add_resources(2)
        me.fight(me.hero, foe.hero, me.put(fangs), *answers)
        return me.hand, len(foe.hand), len(logged(duel, "revealed"))

    assert struck(0) == ([], 0, 0)
    assert struck(2, "Venom") == (["Venom"], 2, 1)
