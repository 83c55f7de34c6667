"""Powers of the Worldbreaker block that random positions seldom reach, as in `test_rare_positions.py`."""

from cards.test_rare_positions import PROOFS
from support.made_up import spell
from support.plain_cards import BLADE, SMALL, seated

from wowtcg import powers as p
from wowtcg.testing import DONE


@PROOFS.of("token:Tiger 0/0", "ferocity")
def test_a_tiger_of_some_size_attacks_at_once(tiger):
    _, me, foe = seated()
    me.cast(spell(p.create(tiger, size=2)))
    me.fight("Tiger", foe.hero)
    assert foe.hero.damage == 2


@PROOFS.of("CRWB-8", "activate/1")
def test_the_bones_turn_an_allys_damage_to_frost(bones):
    duel, me, foe = seated()
    ally, maw = me.put(SMALL), me.put("Abyssal Maw")
    me.add_resources(2)
    me.use(me.put(bones))
    duel.resolve()
    me.fight(ally, foe.hero)
    assert me.can_use(maw)


@PROOFS.of("BJWB-4", "on_entered")
def test_the_bubbles_deal_the_chosen_type(bubbles):
    duel, me, foe = seated()
    quest = me.put("A Fiery Reunion")
    string = me.put(bubbles, "Fire")
    me.add_resources(4)
    me.use(string, foe.hero)
    duel.resolve()
    assert me.can_use(quest)


@PROOFS.of("BJWB-6", "on_entered/1")
def test_the_band_removes_the_namesakes_of_the_top_card(band):
    _, me, foe = seated()
    foe.stack(SMALL, BLADE, SMALL, SMALL)
    me.cast(band, SMALL, DONE)
    assert foe.removed == [SMALL, SMALL]


@PROOFS.of("WOE-9", "back/on_attached")
def test_thira_drains_whatever_she_afflicts(thira):
    duel, me, foe = seated(thira)
    me.add_resources(3)
    me.use(me.hero)
    duel.resolve()
    duel.adjust(me.hero, damage=2)
    me.cast("Black Death")
    assert (foe.hero.damage, me.hero.damage) == (1, 1)


@PROOFS.of("WOE-162", "on_entered")
def test_the_drakonid_readies_an_ally_when_it_took_the_last_resource(drakonid):
    _, me, _ = seated()
    ally = me.put(SMALL, exhausted=True)
    me.cast(drakonid, ally, True)
    assert not ally.exhausted


@PROOFS.of("WOE-166", "on_entered")
def test_the_warden_heals_when_it_took_the_last_resource(warden):
    duel, me, _ = seated()
    duel.adjust(me.hero, damage=5)
    me.cast(warden, me.hero, True)
    assert me.hero.damage == 2


@PROOFS.of("TOD-182", "on_entered", "continuous")
def test_the_gauntlets_give_dragonkin_a_second_color(gauntlets):
    _, me, _ = seated()
    bow = me.put("Dragonheart Piercer")
    me.put("Ruby Stalker")
    before = bow.atk
    me.put(gauntlets, "Blue Dragonkin")
    assert bow.atk == before + 1


@PROOFS.of("TOD-190", "activate/1")
def test_the_blade_gives_the_cost_of_a_fire_ally_as_assault(blade):
    duel, me, _ = seated()
    ally = me.put(SMALL)
    me.stack("Cinder")
    me.use(me.put(blade))
    duel.resolve()
    assert ally.atk == 5


@PROOFS.of("TOD-214", "reward")
def test_the_maw_draws_once_three_allies_have_dealt_damage(maw):
    duel, me, foe = seated()
    for _ in range(3):
        me.fight(me.put(SMALL), foe.hero)
    me.add_resources(2)
    me.use(me.put(maw))
    duel.resolve()
    assert len(me.hand) == 1
