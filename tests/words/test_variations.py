"""The rarer options of common words."""

import pytest
from support.plain_cards import BIG, BLADE, PET, QUEST, SMALL

from wowtcg.testing import DONE


def test_a_hero_comes_back_as_it_was(duel, me, foe):
    me.add_resources(1)
    me.use(me.hero)
    duel.resolve()
    duel.adjust(me.hero, damage=7)
    fortitude = me.put("Power Word: Fortitude", on=me.hero)
    me.cast("Cheat Death")
    me.add_resources(1)
    assert (fortitude.zone, me.can_play(me.hold("Fire Blast"))) == ("graveyard", False)  # CR 301.5
    duel.next_turn()
    assert not foe.can_attack(foe.put(BIG))
    duel.next_turn()
    assert (me.hero.zone, me.hero.damage, me.hero.face_down, me.can_play("Fire Blast")) == ("play", 7, True, True)


def test_a_master_hero_comes_back_as_the_hero(duel, me):
    me.cast("SW-21")
    me.cast("Cheat Death")
    duel.next_turn(of=me)
    assert (me.hero.zone, me.hero.name, me.removed) == ("play", "Kel'Thuzad", ["Elendril"])


def test_a_card_given_to_another_hand_is_theirs_for_good(duel, me, foe):
    me.hold("Fire Blast")
    me.use(me.put("Greatfather Winter"), foe)
    duel.resolve()
    foe.add_resources(1)
    foe.play("Fire Blast", me.hero)
    duel.resolve()
    assert (me.graveyard, foe.graveyard) == ([], ["Fire Blast"])  # CR 415.2


def test_a_resolving_card_goes_on_top_of_another_deck(me, foe):
    me.cast("Paper Airplane", foe)
    assert (foe.deck[0], me.graveyard) == ("Paper Airplane", [])


def test_a_cost_offers_only_the_kinds_that_can_pay_it(duel, me):
    tales = me.put("Tales of Destruction")
    me.add_resources(1)
    me.bury(QUEST)
    assert not me.can_use(tales)
    me.bury(PET)
    me.stack(BLADE, SMALL)
    me.use(tales)
    duel.resolve()
    assert (me.removed, me.hand) == ([PET], [SMALL])


def test_targets_come_from_one_graveyard(duel, me, foe):
    me.bury(PET)
    foe.bury(SMALL, BIG)
    me.add_resources(1)
    me.use(me.put("Alas, Andorhal"), SMALL, BIG)
    duel.resolve()
    assert (me.graveyard, foe.graveyard) == ([PET], [])


def test_an_ongoing_ability_remembers_its_targets(me, foe):
    guard, other = foe.put("Scout Omerrta"), foe.put("Scout Omerrta")
    me.cast("Megamorph", guard, DONE)
    assert (guard.keywords, other.keywords) == ([], ["Protector"])


def test_a_chosen_damage_type_is_resisted(me, foe):
    mallina = me.cast("Malicious Mallina", "Fire")
    foe.cast("Fire Blast", mallina)
    assert mallina.zone == "play"
    me.cast("Lightning Bolt", mallina)
    assert mallina.zone == "graveyard"


def test_all_damage_but_one_type_is_prevented(me, foe):
    foe.cast("Shield of Distortion", foe.hero)
    me.cast("Lightning Bolt", foe.hero)
    me.fight(me.put(SMALL), foe.hero)
    assert foe.hero.damage == 3


def test_only_damage_that_is_not_fatal_is_prevented(me, foe):
    foe.put("BOG-163")
    ally = foe.put(SMALL)
    me.cast("Fire Blast", ally)
    assert ally.damage == 0
    me.cast("Lightning Bolt", ally)
    assert ally.zone == "graveyard"


@pytest.mark.parametrize(("name", "damage"), [("Fire Blast", 2), ("Lightning Bolt", 0)])
def test_only_a_large_packet_is_prevented(me, foe, name, damage):
    ally = foe.put("Temple Concubine")
    me.cast(name, ally)
    assert ally.damage == damage


def test_a_modifier_ends_when_something_happens(duel, me, foe):
    foe.cast("Presence of Mind")
    first = foe.hold(SMALL, PET)
    foe.add_resources(4)
    assert foe.can_play(SMALL)
    foe.play(first)
    duel.resolve()
    assert not foe.can_play(SMALL)


def test_control_ends_as_a_kept_players_turn_begins(duel, me, foe):
    axe = me.cast("Last Laugh")
    duel.next_turn()
    assert axe.controller == foe.seat
    duel.adjust(axe, exhausted=True)
    duel.next_turn()
    assert (axe.controller, axe.exhausted) == (me.seat, False)


def test_any_player_uses_a_shared_power(duel, me, foe):
    grips = me.put("Grips of Damnation")
    foe.add_resources(2)
    duel.advance("ready", of=me)
    foe.use(grips)
    duel.resolve()
    assert (me.hero.damage, foe.hero.damage, foe.funds) == (0, 0, 0)


def test_each_power_is_used_once_per_game(duel, me):
    millhouse = me.put("Millhouse Manastorm")
    duel.adjust(millhouse, counters={"monologue": 3})
    me.add_resources(1)
    me.use(millhouse)
    duel.next_turn(of=me)
    assert (millhouse.counters, me.funds, me.can_use(millhouse)) == ({"monologue": 2}, 1, False)


def test_a_card_is_drawn_from_the_bottom(duel, me):
    me.put("Arcanist Renaan")
    me.empty_deck()
    me.stack(PET, SMALL)
    duel.next_turn(True, of=me)
    assert me.hand == [SMALL]


def test_the_victim_orders_the_cards(me, foe):
    allies = [foe.put(name) for name in (PET, SMALL, BIG)]
    me.cast("Piercing Howl", allies[2], allies[0])
    assert foe.deck[:3] == [SMALL, PET, BIG]


def test_a_quest_costs_more_for_each_card_in_hand(me):
    me.hold(PET, PET, PET)
    me.add_resources(3)
    me.use(me.put("HFI-236"))
    assert me.funds == 1


def test_two_blows_of_a_foam_sword_make_one_damage(duel, me, foe):
    me.cast("Foam Sword Rack")
    foe.add_resources(3)
    for damage, halves in [(0, {"half damage": 1}), (1, {}), (1, {"half damage": 1})]:
        foe.use(foe.hero, me.hero, power=-1)
        duel.resolve()
        assert (me.hero.damage, me.hero.counters) == (damage, halves)


def test_an_ability_that_gives_a_form_is_tagged_with_it(me):
    bash = me.put("Bash")
    assert [bash.has_tag(tag) for tag in ("Form", "Bear Form", "Cat Form")] == [True, True, False]
