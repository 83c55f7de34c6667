"""Powers that random positions seldom reach. Each scenario must also fail with the twins that it names."""

from support.made_up import BOUNCE, aura, blade, body, bolt, for_your_hero, give, spell
from support.probing.written import Proofs, reprint
from support.raiding import happen, rolls

from wowtcg import powers as p
from wowtcg.testing import DONE, RaidScenario, Scenario

PROOFS = Proofs()


def duel(*heroes):
    scenario = Scenario.duel(*heroes)
    return scenario, *scenario.players


def foes_turn(*heroes):
    scenario, me, foe = duel(*heroes)
    scenario.next_turn()
    return scenario, me, foe


def errand(*reward, pay=0):
    return p.quest("Errand", "made-up:Errand.", pay=pay, reward=list(reward))


@PROOFS.of("HOA-223", "on_damaged")
def test_wilbas_spider_destroys_the_ally_that_it_bites(wilba):
    scenario, me, foe = duel()
    me.put(wilba)
    me.add_resources(3)
    me.use("Wilba")
    scenario.resolve()
    scenario.next_turn(of=me)
    giant = foe.put(body(0, 9))
    me.fight("Charlotte", giant)
    assert giant.zone == "graveyard"


@PROOFS.of("HOA-263", "continuous")
def test_valthak_keeps_a_fatally_damaged_hero_alive_until_he_leaves(valthak):
    scenario, me, foe = duel()
    me.put(valthak)
    foe.cast(bolt(99), me.hero)
    assert scenario.winners is None
    foe.cast(BOUNCE)
    assert scenario.winners == [foe]


@PROOFS.of("HOA-328", "on_damaged")
def test_iceblade_hacker_keeps_an_ally_from_readying_once(hacker):
    scenario, me, foe = duel()
    axe, victim = me.put(hacker), foe.put(body(0, 9), exhausted=True)
    me.add_resources(axe.strike_cost)
    me.fight(me.hero, victim, axe)
    scenario.next_turn(of=foe)
    assert victim.exhausted
    scenario.next_turn(of=foe)
    assert not victim.exhausted


@PROOFS.of("TDP-6", "pay")
def test_savin_destroys_the_allies_that_hit_him_this_turn(savin):
    scenario, me, foe = foes_turn(savin)
    guilty, innocent = foe.put(body()), foe.put(body())
    foe.fight(guilty, me.hero)
    me.add_resources(6)
    me.use(me.hero)
    scenario.resolve()
    assert (guilty.zone, innocent.zone) == ("graveyard", "play")


@PROOFS.of("TDP-123", "play")
def test_revenge_destroys_an_attacker_that_dealt_no_damage(revenge):
    _, me, foe = foes_turn()
    harmful, harmless = foe.put(body(1)), foe.put(body(0))
    foe.fight(harmful, me.hero)
    foe.fight(harmless, me.hero)
    me.cast(revenge)
    assert (harmful.zone, harmless.zone) == ("play", "graveyard")


@PROOFS.of("FOO-15", "pay")
def test_nathadan_takes_a_defending_ally_out_of_combat(nathadan):
    scenario, me, foe = foes_turn(nathadan)
    ward = me.put(body())
    me.add_resources(3)
    foe.attack(foe.put(body(4, 4)), ward)
    scenario.advance("defend")
    me.use(me.hero)
    scenario.resolve()
    assert (ward.zone, ward.damage) == ("play", 0)


@PROOFS.of("FOO-29", "continuous/1")
def test_an_ally_in_a_freezing_trap_cannot_protect_even_against_a_conspicuous_attacker(trap):
    _, me, foe = duel()
    me.put(trap, on=foe.put(body()))
    me.fight(me.put(body(2, 2, p.CONSPICUOUS)), foe.hero)
    assert foe.hero.damage == 2


@PROOFS.of("FOO-43", "continuous/1")
def test_megamorphs_sheep_cannot_protect_even_against_a_conspicuous_attacker(megamorph):
    _, me, foe = duel()
    me.cast(megamorph, foe.put(body()))
    me.fight(me.put(body(2, 2, p.CONSPICUOUS)), foe.hero)
    assert foe.hero.damage == 2


@PROOFS.of("FOO-52", "play/1")
def test_righteous_defense_removes_the_ally_from_combat_though_the_attacker_has_gone(defense):
    scenario, me, foe = foes_turn()
    attacker = foe.put(body())
    foe.attack(attacker, me.put(body()))
    scenario.advance("defend")
    me.cast(BOUNCE, attacker)
    me.cast(defense)
    assert scenario.game.view(me.seat)["combat"] is None


@PROOFS.of("FOO-99", "play")
def test_victory_rush_destroys_another_ally_only_after_the_hero_has_killed_one(rush):
    _, me, foe = duel()
    bystander = foe.put(body())
    me.cast(rush)
    assert bystander.zone == "play"
    me.fight(me.hero, foe.put(body()), me.put(blade()))
    me.cast(rush)
    assert bystander.zone == "graveyard"


@PROOFS.of("FOO-125", "on_revealed")
def test_jubilee_draws_a_card_when_a_quest_reveals_her_but_not_when_an_ability_does(jubilee):
    scenario, me, _ = duel()
    me.stack(jubilee)
    me.cast(spell(p.reveal(p.top(1))))
    assert me.hand == []
    me.use(me.put(errand(p.reveal(p.top(1)))))
    scenario.resolve()
    assert me.hand == ["Jubilee Arcspark"]


@PROOFS.of("FOO-224", "pay")
def test_telescopic_sharprifle_gives_long_range_once_it_strikes(sharprifle):
    scenario, me, foe = duel()
    rifle = me.put(sharprifle)
    me.add_resources(3)
    me.use(rifle)
    scenario.resolve()
    ogre = foe.put(body(5, 9))
    me.fight(me.hero, ogre, rifle)
    assert (ogre.damage, me.hero.damage) == (3, 0)


@PROOFS.of("FWV-2", "on_entered", "continuous")
def test_winter_wondervolt_gives_all_allies_the_chosen_type(wondervolt):
    _, me, foe = duel()
    orc = foe.put(body(tags=("Orc",)))
    me.cast(wondervolt, "Gnome")
    assert orc.has_tag("Gnome")
    assert orc.has_tag("Orc")


@PROOFS.of("MOL-283", "continuous")
def test_the_greatsword_of_horrid_dreams_stops_a_power_that_would_see_its_own_ally_enter(greatsword):
    _, me, foe = foes_turn()
    me.put(greatsword)
    held = len(foe.hand)
    foe.cast(body(1, 1, p.when(p.enters_play(), p.draw())))
    assert len(foe.hand) == held


@PROOFS.of("MLT-4", "activate")
def test_liars_tongue_gloves_lose_the_card_to_a_right_guess_and_draw_two_for_a_wrong_one(gloves):
    for named, guess, is_right in [("Ally", True, True), ("Ally", False, False), ("Quest", False, True)]:
        scenario, me, _ = duel()
        me.hold(body())
        me.add_resources(1)
        me.use(me.put(gloves))
        scenario.resolve(named, guess)
        assert (me.hand, me.graveyard) == (([], ["Body"]) if is_right else (["Body", "Krol Blade", "Krol Blade"], []))


@PROOFS.of("SOB-71", "on_damaged")
def test_crusade_destroys_a_demon_that_the_hero_strikes(crusade):
    _, me, foe = duel()
    me.put(crusade)
    demon = foe.put(body(0, 9, tags=("Demon",)))
    me.fight(me.hero, demon)
    assert demon.zone == "graveyard"


@PROOFS.of("SOB-92", "on_played")
def test_find_weakness_deals_damage_for_each_combo_removed(find_weakness):
    _, me, foe = duel()
    me.put(find_weakness)
    me.bury(*[spell(p.draw(), tags=("Combo",))] * 2)
    me.cast(spell(p.draw(), powers=[p.finishing_move()]), 2, foe.hero)
    assert foe.hero.damage == 2


@PROOFS.of("SOB-116", "pay")
def test_shadow_and_flame_deals_the_type_of_damage_that_is_chosen(shadow_and_flame):
    for chosen, dealt in [("Fire", 0), ("Shadow", 2)]:
        scenario, me, foe = duel()
        salamander = foe.put(body(1, 5, p.resistance(p.FIRE)))
        me.add_resources(1)
        me.use(me.put(shadow_and_flame), salamander)
        scenario.resolve(chosen)
        assert salamander.damage == dealt


@PROOFS.of("HFI-55", "on_entered", "continuous")
def test_blessing_of_salvation_makes_the_chosen_player_untargetable(blessing):
    _, me, foe = duel()
    me.cast(blessing)
    mind_rot = foe.hold(spell(p.by(p.target(p.PLAYER), p.discard(1))))
    assert not foe.can_target(mind_rot, me)
    assert foe.can_target(mind_rot, foe)


@PROOFS.of("HFI-75", "continuous")
def test_dirty_work_turns_an_abilitys_damage_into_combat_damage(dirty_work):
    _, me, foe = duel()
    me.put(dirty_work)
    me.put(aura(p.when(p.deals_damage(p.YOUR_HERO, kind=p.COMBAT_DAMAGE), p.draw())))
    me.cast(bolt(1), foe.hero)
    assert (foe.hero.damage, len(me.hand)) == (1, 1)


@PROOFS.of("HFI-78", "play/1", "on_turn_started")
def test_fight_or_blight_poisons_a_character_that_the_hero_has_hit(blight):
    scenario, me, foe = duel()
    me.fight(me.hero, foe.hero, me.put(blade(2)))
    me.cast(blight, 1)
    scenario.next_turn(of=me)
    assert foe.hero.damage == 3


@PROOFS.of("HFI-83", "continuous")
def test_shadowstep_makes_ready_opposing_allies_count_as_exhausted(shadowstep):
    _, me, foe = duel()
    me.put(shadowstep)
    mine, theirs = me.put(body()), foe.put(body())
    me.cast(spell(p.destroy(p.ALLY & p.EXHAUSTED)))
    assert (mine.zone, theirs.zone) == ("play", "graveyard")


@PROOFS.of("HFI-149", "on_damaged")
def test_hildagard_destroys_a_hero_once_she_has_atk(hildagard):
    scenario, me, foe = duel()
    apothecary = me.put(hildagard)
    me.cast(give(p.stats(1)))
    me.fight(apothecary, foe.hero)
    assert scenario.winners == [me]


@PROOFS.of("HFI-180", "on_inspired")
def test_javlo_draws_a_card_when_an_ally_is_inspired(javlo):
    scenario, me, _ = duel()
    vindicator = me.put(javlo, exhausted=True)
    me.put(body(1, 1, p.inspire(p.ALLY)))
    scenario.next_turn(vindicator)
    assert (vindicator.exhausted, len(me.hand)) == (False, 1)


@PROOFS.of("HFI-229", "continuous")
def test_the_ashtongue_staff_moves_start_of_turn_powers_to_its_end(staff):
    scenario, me, foe = duel()
    me.put(staff)
    foe.put(aura(p.when(p.start_of_turn(), p.put_damage(1, p.YOUR_HERO))))
    scenario.next_turn()
    assert foe.hero.damage == 0
    scenario.next_turn()
    assert foe.hero.damage == 1


@PROOFS.of("BJAZ-2", "on_destroyed/then")
def test_essence_of_the_martyr_becomes_each_fallen_ally_afresh(essence):
    scenario, me, _ = duel()
    martyr = me.put(essence)
    me.cast(bolt(9), me.put(body(2, 5)), True)
    assert (martyr.atk, martyr.health) == (2, 5)
    scenario.adjust(martyr, damage=2)
    me.cast(bolt(9), me.put(body(4, 3)), True)
    assert (martyr.atk, martyr.health, martyr.damage) == (4, 3, 0)


@PROOFS.of("DMF-5", "on_turn_started")
def test_the_darkmoon_faire_wins_with_every_cost_from_one_to_eight(faire):
    scenario, me, _ = duel()
    me.put(faire)
    for cost in range(1, 8):
        me.put(body(cost=cost))
    scenario.next_turn(of=me)
    assert scenario.winners is None
    me.put(body(cost=8))
    scenario.next_turn(of=me)
    assert scenario.winners == [me]


@PROOFS.of("BTT-5", "activate")
def test_the_skull_of_guldan_pays_two_of_the_next_x_of_a_card_a_power_or_a_quest(skull):
    study = p.draw(p.X)
    for add in (
        lambda me: me.play(me.hold(spell(study, cost=p.X)), 2),
        lambda me: me.use(me.put(aura(p.power(p.X, effect=study))), 2),
        lambda me: me.use(me.put(errand(study, pay=p.X), exhausted=True), 2),
    ):
        scenario, me, _ = duel()
        me.use(me.put(skull))
        scenario.resolve()
        add(me)
        scenario.resolve()
        assert len(me.hand) == 2


@PROOFS.of("BTT-9", "on_struck")
def test_a_warglaive_readies_the_other_when_it_strikes(right_hand):
    _, me, foe = duel()
    me.put(for_your_hero(p.DUAL_WIELD))
    right, left = me.put(right_hand), me.put(blade(tags=("Melee (1)", "Warglaive")), exhausted=True)
    me.add_resources(1)
    me.fight(me.hero, foe.hero, right)
    assert (right.exhausted, left.exhausted) == (True, False)


@PROOFS.of("DOW-215", "on_played")
def test_vengeful_gladiators_vestments_interrupt_a_card_in_answer_to_a_finishing_move(vestments):
    _, me, foe = duel()
    me.put(vestments)
    blast = foe.hold(bolt(5))
    foe.play(blast, me.hero)
    me.cast(spell(p.draw(), powers=[p.finishing_move()]), blast, True)
    assert (me.hero.damage, blast.zone, len(me.hand)) == (0, "graveyard", 1)


@PROOFS.of("DOW-221", "activate")
def test_black_amnesty_takes_the_hero_out_of_combat_with_an_ally(amnesty):
    scenario, me, foe = foes_turn()
    dagger = me.put(amnesty)
    me.add_resources(1)
    foe.attack(foe.put(body(4)), me.hero)
    scenario.advance("defend", DONE)
    me.use(dagger)
    scenario.resolve()
    assert me.hero.damage == 0


@PROOFS.of("BOG-2", "pay")
def test_chloe_readies_each_time_that_she_protects(chloe):
    scenario, me, foe = foes_turn(chloe)
    me.put(for_your_hero(p.PROTECTOR))
    me.add_resources(1)
    me.use(me.hero)
    scenario.resolve()
    ward = me.put(body())
    for _ in range(2):
        foe.fight(foe.put(body(2)), ward, me.hero)
    assert (ward.zone, me.hero.damage, me.hero.exhausted) == ("play", 4, False)


@PROOFS.of("BOG-67", "play/1")
def test_tremor_shock_stops_an_ally_that_took_only_its_frost_damage(shock):
    _, me, foe = foes_turn()
    treant = foe.put(body(1, 5, p.resistance(p.NATURE)))
    me.cast(shock, treant)
    assert (treant.damage, foe.can_attack(treant)) == (1, False)


@PROOFS.of("BOG-102", "on_moved")
def test_kinivus_takes_back_an_arena_ally_that_an_opponent_made_you_discard(kinivus):
    _, me, foe = duel()
    me.put(kinivus)
    gladiator = me.hold(body(tags=("Arena",)))
    foe.cast(spell(p.by(p.OPPONENT, p.discard(1))), True)
    assert gladiator.zone == "hand"
    me.cast(spell(p.discard(1)))
    assert gladiator.zone == "graveyard"


@PROOFS.of("SW-102", "play")
def test_shadow_ward_deals_the_shadow_damage_that_it_prevents(ward):
    _, me, foe = duel()
    me.cast(ward)
    foe.cast(bolt(4, p.SHADOW), me.hero, foe.hero, True)
    assert (me.hero.damage, foe.hero.damage) == (0, 4)


@PROOFS.of("NAX-13", "back/assoonas")
def test_the_four_horsemen_are_beaten_when_the_last_of_them_falls(horsemen):
    raid = RaidScenario.against("The Four Horsemen")
    boss = raid.boss
    *others, last = [each for each in map(raid.boss_player.find, raid.boss_player.party) if each.has_tag("Horseman")]
    for horseman in others:
        raid.kill(horseman)
    reprint(raid, boss, horsemen)
    raid.kill(last, "lair")
    assert raid.boss.name == "Sapphiron"


@PROOFS.of("NAX-58", "play/die")
def test_tempt_your_fate_has_everyone_roll_for_turns(event):
    raid = RaidScenario.against("Patchwerk")
    happen(raid, event)
    assert len(rolls(raid)) == 4
    boss_roll, *raiders_rolls = rolls(raid)
    seats = raid.game.state.seats[1:]
    expected = [(roll > boss_roll, roll < boss_roll) for roll in raiders_rolls]
    assert [(seat.turns_owed, seat.turns_to_skip) for seat in seats] == expected != [(0, 0)] * 3


@PROOFS.of("MOL-23", "continuous2")
def test_feral_instinct_arms_a_bear_that_protects(instinct):
    _, me, foe = foes_turn("Thangal")
    me.put("Bear Form")
    me.put(instinct)
    attacker = foe.put(body(1, 9))
    foe.fight(attacker, me.put(body()), me.hero)
    assert attacker.damage == 4


@PROOFS.of("BOG-79", "on_entered")
def test_a_flawless_advance_counts_an_ally_that_took_every_resource(advance):
    _, me, _ = duel()
    me.put(advance)
    assert me.cast(body(1, 1, cost=2)).atk == 2
