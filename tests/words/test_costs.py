"""What cards and effects cost: discounts, surcharges, tolls, and playing from odd places."""

import pytest
from support.plain_cards import BIG, BLADE, HELM, PET, QUEST, SMALL

from wowtcg.testing import ScenarioError


def test_a_toll_is_paid_with_the_quests_own_cost(duel, me, foe):
    foe.put("Fel Geyser")
    quest = me.put(QUEST)
    me.add_resources(1)
    assert not me.can_use(quest)
    other = me.put("A Donation of Wool")
    me.use(quest)
    assert (quest.face_down, other.face_down, me.funds) == (True, True, 1)


def test_an_ally_exhausts_in_place_of_an_abilitys_cost(duel, me, foe):
    vyara = me.put("Battlemage Vyara")
    bolt = me.hold("World in Flames", "Lightning Bolt")
    [play] = [option for option in duel.game.decision.options if option.verb == "play"]
    duel.act(me.seat, play, (foe.hero,), resolving=True)
    assert (bolt.zone, vyara.exhausted, foe.hero.damage) == ("graveyard", True, 4)


def test_an_ally_exhausts_in_place_of_a_strike_cost(me, foe):
    vyara, blade = me.put("Battlemage Vyara"), me.put(BLADE)
    me.fight(me.hero, foe.hero, blade)
    assert (vyara.exhausted, foe.hero.damage) == (True, 3)


def test_a_defending_ally_springs_a_trap(duel, me, foe):
    foe.put("Bait the Trap")
    bait, attacker, trap = foe.put(BIG), me.put(SMALL), foe.hold("Immolation Trap")
    me.attack(attacker, bait)
    duel.advance("defend")
    duel.game.choose("pass")
    [play] = [option for option in duel.game.decision.options if option.verb == "play"]
    duel.act(foe.seat, play, (), resolving=True)
    assert (trap.host, bait.exhausted) == (attacker, True)


def test_a_surcharge_falls_on_what_targets_the_hero(me, foe):
    foe.put("Ring of Binding")
    me.add_resources(1)
    blast = me.hold("Fire Blast")
    assert (me.can_target(blast, foe.hero), me.can_target(blast, me.hero)) == (False, True)
    me.add_resources(2)
    me.play(blast, foe.hero)
    assert me.funds == 1


def test_opponents_pay_more_for_quests(me, foe):
    foe.put("MOL-192")
    me.add_resources(3)
    me.use(me.put(QUEST))
    assert me.funds == 1


def test_opponents_pay_more_to_play_and_strike_with_weapons(me, foe):
    foe.put("Kyla Duskrider")
    me.add_resources(2)
    assert (me.cast(BLADE).strike_cost, me.funds) == (2, 1)
    me.cast(HELM)
    assert me.funds == 1


def test_only_what_has_targets_is_discounted_and_not_below_the_minimum(duel, me, foe):
    me.put("Aura of Accuracy")
    me.cast("Flamestrike")
    me.cast("Fire Blast", foe.hero)
    assert me.funds == 0
    me.cast("Lightning Bolt", foe.hero)
    assert me.funds == 1
    me.put("Dual Wield")
    me.use(me.put("Inventor's Focal Sword"), "Dual Wield")
    assert me.funds == 0


def test_a_discount_on_the_next_ability_is_read_from_that_ability(duel, me, foe):
    me.bury("Lightning Bolt", "Lightning Bolt", "Fire Blast")
    me.use(me.put("Staff of the Ruins"))
    duel.resolve()
    me.cast("Lightning Bolt", foe.hero)
    assert me.funds == 2
    me.cast("Lightning Bolt", foe.hero)
    assert me.funds == 2


def test_a_discount_waits_for_a_cost_with_x_in_it(duel, me, foe):
    me.use(me.put("BTT-5"))
    duel.resolve()
    me.cast("Lightning Bolt", me.hero)
    me.cast("Aimed Shot", 2, foe.hero)
    assert (foe.hero.damage, me.funds) == (2, 0)


def test_a_card_costs_less_for_each_ability_played_before_it(me, foe):
    me.cast("Fire Blast", foe.hero)
    me.cast("Fire Blast", foe.hero)
    me.cast("Sudden Shot", foe.hero)
    assert me.funds == 2


def test_x_may_have_a_limit(me, foe):
    me.add_resources(9)
    me.cast("Arcane Missiles", 5, foe.hero)
    assert foe.hero.damage == 5
    me.add_resources(5)
    with pytest.raises(ScenarioError, match="6 does not answer"):
        me.cast("Arcane Missiles", 6, foe.hero)


def test_an_amount_is_divided_rounding_down(duel, me):
    me.add_resources(8)
    me.use(me.put("Battle of the Crimson Watch"), 5)
    duel.resolve()
    assert len(me.hand) == 2


def test_preparation_is_free_on_your_first_turn_only(duel, me):
    me.play(me.hold("Arcane Intuition"), way=1)
    duel.resolve()
    me.hold(*[BLADE] * 8)
    duel.next_turn(of=me)
    assert me.graveyard == [BLADE]  # of nine cards, eight may stay
    assert not me.can_play(me.hold("Arcane Intuition"), way=1)


def test_the_resources_that_paid_for_the_first_quest_are_readied(duel, me):
    me.put("Chief Researcher Kartos")
    first, second = me.put(QUEST), me.put(QUEST)
    me.add_resources(2)
    me.cast(PET)
    me.use(first)
    duel.resolve(True)
    assert me.funds == 4
    me.use(second)
    duel.resolve()
    assert me.funds == 2


def test_a_cost_removes_all_counters_and_the_reward_counts_them(duel, me, foe):
    quest = me.put("Minions of the Shadow Council", counters={"corpse": 2})
    foe.put(PET)
    me.cast("Vanquish")
    me.add_resources(3)
    me.use(quest)
    duel.resolve()
    assert len(me.hand) == 3


def test_a_cost_turns_another_face_up_resource_down(me):
    spirits = me.put("Spirits of Auchindoun")
    me.add_resources(1)
    assert not me.can_use(spirits)
    other = me.put(QUEST)
    me.use(spirits)
    assert other.face_down


def test_a_quest_may_be_for_opposing_turns_only(duel, me):
    quest = me.put("Dragonkin Menace")
    me.add_resources(2)
    assert not me.can_use(quest)
    duel.next_turn()
    assert me.can_use(quest)


def test_placing_a_quest_face_up_may_have_a_cost(duel, me):
    quest = me.hold("The Ring of Blood: Brokentoe")
    assert (me.can_place(quest), me.can_place(quest, face_up=True)) == (True, False)
    me.hold(PET)
    me.place(quest, face_up=True)
    assert me.graveyard == [PET]


@pytest.mark.parametrize(
    ("permit", "keep"), [("Water Breathing", "hold"), ("Aquatic Form", "bury"), ("Unending Breath", "stack")]
)
def test_a_quest_completed_from_elsewhere_is_removed_from_the_game(duel, me, permit, keep):
    quest = getattr(me, keep)("The Ring of Blood: Brokentoe")
    me.add_resources(3)
    assert not me.can_use(quest)
    me.put(permit)
    me.use(quest)
    duel.resolve()
    assert (quest.zone, me.hand, me.funds) == ("removed", [BLADE] * 2, 0)


def test_an_opposing_quest_is_completed_with_your_resources_and_for_your_good(duel, me, foe):
    quest = foe.put("The Ring of Blood: Brokentoe")
    me.add_resources(3)
    me.fight(me.put("Arcanist Dayvana"), quest, sabotage=True)
    me.use(quest)
    duel.resolve()
    assert (len(me.hand), me.funds, foe.hand) == (2, 0, [])
    assert (quest.face_down, quest.exhausted, quest.controller) == (True, False, foe.seat)  # CR 702.2b


def test_the_top_card_is_placed_unseen_as_the_turns_resource(duel, me):
    top = me.stack(QUEST)
    me.put("FOH-173")
    assert duel.game.view(me.seat)["seats"][me.seat]["deck_top"] == []
    assert not me.can_place(top, face_up=True)
    me.place(top)
    duel.resolve()
    assert (top.zone, top.face_down, me.can_place(me.hold(PET))) == ("play", True, False)


def test_a_removed_card_may_be_placed_this_turn_only(duel, me):
    quest = me.stack(QUEST)
    me.use(me.put("Gloves of the High Magus"))
    duel.resolve()
    assert me.can_place(quest, face_up=True)
    duel.next_turn(of=me)
    assert not me.can_place(quest, face_up=True)


def test_an_opposing_card_is_dug_for_and_played_free(duel, me, foe):
    foe.stack(QUEST, BIG)
    me.fight(me.put("Spymaster Thalodien"), foe, sabotage=True)
    assert (foe.removed, foe.deck[-1]) == ([BIG], QUEST)
    me.play(BIG, way=-1)
    duel.resolve()
    assert me.party == ["Spymaster Thalodien", BIG]


def test_payment_powers_change_hands_for_your_turn(duel, me, foe):
    me.put("DOW-213")
    evocation = foe.put("Evocation")
    me.add_resources(4)
    foe.add_resources(2)
    assert not foe.can_use(evocation)
    me.use(evocation)
    duel.resolve()
    assert (len(me.hand), me.funds, foe.funds) == (1, 2, 2)
    duel.next_turn()
    assert (me.can_use(evocation), foe.can_use(evocation)) == (False, True)


def test_a_second_resource_follows_a_quest(duel, me):
    me.put("Call of the Grove")
    me.place(me.hold(PET))
    duel.resolve()
    assert not me.can_place(me.hold(QUEST))
    duel.next_turn(of=me)
    me.place(QUEST, face_up=True)
    duel.resolve()
    assert me.can_place(BLADE)


@pytest.mark.parametrize(("answer", "hand", "funds"), [(True, [BLADE], 0), (False, [], 1)])
def test_a_draw_may_have_a_price(duel, me, foe, answer, hand, funds):
    me.put("Ice Barbs")
    foe.add_resources(1)
    duel.next_turn(answer)
    assert (foe.hand, foe.funds) == (hand, funds)
