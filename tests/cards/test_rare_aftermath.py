"""Powers of the Aftermath block that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.made_up import body, bolt, plate, spell
from support.plain_cards import BIG, BLADE, SMALL, announce, seated

from wowtcg import powers as p
from wowtcg.cards.pool import POOL
from wowtcg.engine.modifiers.characteristics import atk
from wowtcg.engine.rules import dealing, priority
from wowtcg.testing import DONE

COURAGE = "TOF-67"


def deal_anew(scenario, hero, card):
    """Deal the scenario's game again, with this hero and a deck of this card for seat 0."""
    state = scenario.game.state
    foe = state.hero(1).definition
    dealing.clear_table(state)
    for seat, (leader, filler) in enumerate([(hero, card), (foe, POOL.by_name[BLADE][0])]):
        dealing.seat_hero(state, seat, leader)
        dealing.lay_deck(state, seat, [filler] * 20)
    state.decision = None
    dealing.deal(state, 0)
    priority.run(state)
    return state


@PROOFS.of("TOT-99", "stats")
def test_braeo_grows_with_an_attachment(braeo):
    _, me, _ = seated()
    piece = me.put(braeo)
    me.put(COURAGE, on=piece)
    assert piece.atk == 5


@PROOFS.of("TOT-173", "on_attached")
def test_yanami_draws_for_an_attachment(yanami):
    _, me, _ = seated()
    me.put(yanami)
    me.cast(COURAGE)
    assert len(me.hand) == 1


@PROOFS.of("TOT-206", "pay/1/1")
def test_lady_nazjar_keeps_a_protector_from_exhausting(nazjar):
    scenario, me, foe = seated()
    lady, guard = me.put(nazjar), foe.put(body(0, 9, p.PROTECTOR))
    me.put("Naz'jar Myrmidon")
    me.add_resources(3)
    me.use(lady, guard)
    scenario.resolve()
    me.fight(me.put(SMALL), foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("TOT-225", "activate/1")
def test_the_legplates_make_a_blow_unpreventable(legplates):
    scenario, me, foe = seated()
    foe.cast(spell(p.this_turn(p.YOUR_HERO, p.prevent())))
    me.use(me.put(legplates, counters={"triton": 5}))
    scenario.resolve()
    me.fight(me.hero, foe.hero)
    assert foe.hero.damage == 10


def turns_a_paladin_into_a_mage(equipment):
    scenario, me, _ = seated()
    paladin = me.put(SMALL)
    me.use(me.put(equipment), "Mage")
    scenario.resolve()
    return paladin.has_tag("Mage") and not paladin.has_tag("Paladin")


@PROOFS.of("TOT-228", "activate/0")
def test_the_old_god_changes_a_class(blessing):
    assert turns_a_paladin_into_a_mage(blessing)


@PROOFS.of("TOF-171", "activate/0")
def test_the_mantle_changes_a_class(mantle):
    assert turns_a_paladin_into_a_mage(mantle)


@PROOFS.of("TOT-242", "on_played")
def test_the_tentacle_punishes_a_card_that_it_holds(tentacle):
    scenario, me, foe = seated()
    foe.stack("Wisdom")
    item = me.cast(tentacle)
    scenario.next_turn()
    foe.cast("Wisdom", True, "Wisdom")
    assert (foe.hero.damage, item.zone) == (10, "graveyard")


@PROOFS.of("TOT-245", "continuous/0")
def test_the_staff_turns_fire_to_frost(staff):
    _, me, foe = seated()
    me.put(staff)
    victim = foe.put(body(0, 9, p.resistance(p.FIRE)))
    me.cast(bolt(2), victim)
    assert victim.damage == 2


@PROOFS.of("DT-44", "on_placed", "on_placed2")
def test_the_saddlebags_draw_twice(saddlebags):
    for resources, zone in ((4, "play"), (8, "graveyard")):
        scenario, me, _ = seated()
        bags = me.put(saddlebags)
        me.add_resources(resources)
        me.place(me.hold(SMALL))
        scenario.resolve()
        assert (len(me.hand), bags.zone) == (1, zone)


@PROOFS.of("COH-2", "continuous/0")
def test_isorath_is_dealt_nine_cards(isorath):
    state = deal_anew(seated()[0], isorath, POOL.by_name[BLADE][0])
    assert len(state.seats[0].hand) == 9


@PROOFS.of("COH-163", "opening")
def test_a_gronn_in_the_opening_hand_strengthens_the_hero(gronn):
    scenario, me, _ = seated()
    state = deal_anew(scenario, me.hero.card.definition, gronn)
    answers = ["no", "no", "yes"]
    while state.decision.kind != "priority":
        scenario.game.choose(answers.pop(0) if answers else "no")
    assert atk(state, state.hero(0)) == 3
    assert any(card.is_known_to(1) for card in state.seats[0].hand)
    first_turn = state.turn
    while state.turn < first_turn + 2:
        scenario.game.choose(0)
    assert atk(state, state.hero(0)) == 0


@PROOFS.of("COH-42", "on_played/then")
def test_the_monstrous_totem_fetches_a_twin(totem):
    _, me, _ = seated()
    me.put(totem)
    me.stack("Keeper Balos")
    me.cast("Keeper Balos", True, "Keeper Balos")
    assert me.party.count("Keeper Balos") == 2


@PROOFS.of("COH-132", "on_entered/0", "on_entered/1")
def test_drogash_ends_a_long_siege(drogash):
    scenario, me, foe = seated()
    foe.stack(SMALL, SMALL)
    foe.empty_deck(leaving=2)
    scenario.adjust(me.hero, damage=9)
    me.cast(drogash)
    assert (me.hero.damage, foe.hero.health - foe.hero.damage) == (0, 1)


@PROOFS.of("COH-143", "continuous/1")
def test_the_jadefire_rogue_finds_an_elusive_ally(rogue):
    scenario, me, foe = seated()
    scenario.adjust(foe.hero, damage=15)
    assert me.can_attack(me.put(rogue), foe.put(body(1, 1, p.ELUSIVE)))


@PROOFS.of("COH-177", "on_entered/then/0", "activate/1/then/0")
def test_the_vial_gives_back_the_card_that_is_named(vial):
    scenario, me, foe = seated()
    foe.put(body(0, 99, p.when(p.is_revealed(p.CARD), p.draw())))
    me.empty_deck()
    me.stack(BIG)
    item = me.cast(vial, BIG)
    me.use(item)
    scenario.resolve(True)
    assert (me.hand, len(foe.hand)) == ([BIG], 2)


@PROOFS.of("TOF-66", "on_attacked/then/1/then")
def test_the_four_aspects_call_thrall_from_the_deck(patience):
    _, me, foe = seated()
    for aspect in (patience, "Thrall's Desire", "Thrall's Doubt", "Thrall's Fury"):
        me.put(aspect, exhausted=True)
    me.stack("Thrall the Earth-Warder")
    me.fight(me.hero, foe.hero, "Thrall the Earth-Warder")
    assert foe.hero.damage >= 5


@PROOFS.of("TOF-105", "continuous/0", "continuous/1")
def test_ishael_stands_guard_with_an_attachment(ishael):
    _, me, _ = seated()
    piece = me.put(ishael)
    me.put(COURAGE, on=piece)
    assert set(piece.keywords) == {"Protector", "Sentinel"}


@PROOFS.of("TOF-123", "everyclass")
def test_naseem_is_a_mage_too(naseem):
    _, me, _ = seated()
    assert me.put(naseem).has_tag("Mage")


@PROOFS.of("TOF-188", "activate")
def test_kogun_needs_a_hero_that_was_hit_hard(kogun):
    scenario, me, foe = seated()
    hammer = me.put(kogun)
    assert not me.can_use(hammer)
    me.cast(bolt(6), foe.hero)
    me.use(hammer)
    scenario.resolve()
    assert me.party.count("Fire Elemental") == 3


@PROOFS.of("BAT-1", "on_counters_changed")
def test_murozond_arrives_with_his_last_counter(murozond):
    scenario, me, _ = seated()
    me.add_resources(27)
    piece = me.hold(murozond)
    for _ in range(12):
        me.use(piece)
        scenario.resolve()
    me.use(piece)
    scenario.resolve(True)
    assert me.hero.health == murozond.health


@PROOFS.of("TOF-23", "play/1/then/sorting/2")
def test_the_trap_delves_after_a_costly_attacker(trap):
    scenario, me, foe = seated()
    foe.stack(SMALL, BIG)
    me.attack(me.put(BIG), foe.hero)
    scenario.resolve_top()
    announce(foe, trap)
    scenario.resolve(DONE, BIG)
    assert foe.deck[:2] == [BIG, SMALL]


@PROOFS.of("TOF-180", "on_entered/sorting/2")
def test_the_rune_swaps_the_top_cards(rune):
    _, me, _ = seated()
    me.stack(SMALL, BIG)
    me.cast(rune, DONE, BIG)
    assert me.deck[:2] == [BIG, SMALL]


@PROOFS.of("TOF-66", "on_attacked")
def test_the_four_aspects_are_spent_to_call_thrall(patience):
    def called(has_thrall, *answers):
        _, me, foe = seated()
        for aspect in (patience, "Thrall's Desire", "Thrall's Doubt", "Thrall's Fury"):
            me.put(aspect, exhausted=True)
        has_thrall(me)("Thrall the Earth-Warder")
        me.fight(me.hero, foe.hero, *answers)
        return len(me.graveyard) >= 4 and foe.hero.damage >= 5

    assert called(lambda me: me.stack, "Thrall the Earth-Warder")
    assert called(lambda me: me.hold, 0)


@PROOFS.of("TOF-79", "on_damaged/1")
def test_soran_rallies_the_party_only_once(soran):
    scenario, me, foe = seated()
    rogue = me.put(soran)
    for _ in range(2):
        me.fight(rogue, foe.hero)
        scenario.adjust(rogue, exhausted=False)
    assert rogue.atk == 3


@PROOFS.of("TOF-54", "continuous2/0/1")
def test_dark_intent_deals_no_fatal_damage_even_to_an_ally_that_cant_be_removed(intent):
    _, me, foe = seated()
    ally, victim = me.put(BIG), foe.put(body(0, 3, p.CANT_BE_REMOVED))
    me.cast(intent)
    me.fight(ally, victim)
    assert victim.zone == "play"


@PROOFS.of("TOF-184", "activate/1")
def test_biting_wind_stops_an_attacker_or_a_protector(wind):
    scenario, me, foe = seated()
    ally, guard, dagger = me.put(BIG), foe.put(body(0, 9, p.PROTECTOR)), me.put(wind)
    me.add_resources(6)
    for victim in (ally, guard):
        scenario.adjust(dagger, exhausted=False)
        me.use(dagger, victim)
        scenario.resolve()
    me.fight(me.put(SMALL), foe.hero)
    assert (me.can_attack(ally), foe.hero.damage) == (False, 3)


@PROOFS.of("COH-25", "continuous/2/0/1")
def test_the_shroud_of_the_archmage_stops_a_protector(shroud):
    scenario, me, foe = seated()
    foe.put(body(0, 9, p.PROTECTOR))
    me.cast(shroud)
    me.use(me.hero, power=2)
    scenario.resolve()
    me.fight(me.put(SMALL), foe.hero)
    assert foe.hero.damage == 3


@PROOFS.of("COH-74", "continuous")
def test_aleksei_slips_past_with_an_attachment(aleksei):
    scenario, me, foe = seated()
    druid, guard = me.put(aleksei), foe.put(body(1, 9, p.PROTECTOR))
    me.put(COURAGE, on=druid)
    me.fight(druid, foe.hero)
    scenario.next_turn()
    assert not foe.can_attack(guard, druid)


@PROOFS.of("COH-176", "continuous")
def test_the_voodoo_mask_silences_the_named_card(mask):
    _, me, foe = seated()
    armor = foe.put(plate(1, p.has(p.YOUR_HERO, p.stats(2)), name=BLADE))
    me.cast(mask, BLADE)
    assert (armor.zone, foe.hero.atk) == ("play", 0)


@PROOFS.of("CRAF-9", "on_entered", "on_turn_started")
def test_the_ring_counts_the_turns_of_the_named_card(ring):
    scenario, me, _ = seated()
    me.put(SMALL)
    item = me.cast(ring, SMALL)
    scenario.next_turn(of=me)
    assert item.counters == {"destiny": 1}


@PROOFS.of("DT-1", "on_entered")
def test_bestial_instinct_lets_a_new_hunter_attack(instinct):
    _, me, _ = seated()
    me.put(instinct)
    assert me.can_attack(me.cast(body(tags=("Hunter",))))


@PROOFS.of("DT-4", "on_entered")
def test_executioners_strikes_finish_a_damaged_ally(strikes):
    _, me, foe = seated()
    me.put(strikes)
    victim = foe.put(BIG, damage=1)
    me.cast(body(tags=("Warrior",)), True)
    assert victim.zone == "graveyard"
