"""The worked examples of CR chapters 1 to 3: fundamentals, the parts of a card, and card types."""

from support.made_up import spell

from wowtcg import powers as p
from wowtcg.cards.pool import POOL
from wowtcg.engine.tree.nodes import walk
from wowtcg.powers.moves import CreateToken
from wowtcg.testing import Scenario


def test_103_4_a_cant_that_ends_in_one_wave_of_checks_still_holds_in_that_wave(duel, me, foe):
    valthak = foe.put("Valthak Spiritdrinker", damage=1)
    duel.adjust(foe.hero, damage=foe.hero.health)
    duel.adjust(me.hero, damage=me.hero.health - 1)
    blade = me.put("Krol Blade")
    me.add_resources(blade.strike_cost)
    me.fight(me.hero, valthak, blade)
    assert duel.winners == [foe]


def test_200_3_a_made_up_name_is_that_of_no_card_and_no_token(duel, me):
    others = [card for card in POOL.cards if card.name != "Bearlady Brala"]
    tokens = {node.token.name for card in others for node in walk(card) if isinstance(node, CreateToken)}
    me.add_resources(1)
    me.play(me.hold("Bearlady Brala"))
    while duel.game.decision.kind != "name":
        duel.game.choose("pass")
    offered = {option.word for option in duel.game.decision.options}
    assert "Treant" in tokens
    assert offered.isdisjoint(tokens | set(POOL.by_name))


def test_202_3_an_added_tag_takes_none_away(me):
    pet = me.put("Bloodclaw")
    me.cast("Polymorph")
    assert [pet.has_tag(tag) for tag in ("Sheep", "Raptor", "Pet")] == [True] * 3
    me.cast("Fury", pet)
    assert pet.zone == "graveyard"


def test_206_1a_a_class_icon_is_no_class_tag(me):
    pet = me.put("Bloodclaw")
    me.cast(spell(p.destroy(p.ALLY & p.tagged("Hunter"))))
    assert pet.zone == "play"
    me.cast(spell(p.destroy(p.ALLY & p.with_class_icon(p.HUNTER))))
    assert pet.zone == "graveyard"


def test_206_1c_a_trait_power_follows_its_controllers_hero():
    alliance, horde = Scenario.duel("Elendril", "Gorebelly", rules="tournament").players
    assert alliance.put("Thunderhead Hippogryph").keywords == ["Elusive"]
    assert horde.put("Thunderhead Hippogryph").keywords == ["Ferocity"]


def test_305_3a_a_totem_is_an_ally_in_play_and_in_a_graveyard(me, foe):
    ally, totem = foe.put("Kor Cindervein"), foe.put("Grounding Totem")
    me.cast("Arcane Burst")
    assert (foe.hero.damage, ally.damage, totem.damage) == (1, 1, 1)
    me.cast("Vanquish")
    assert totem.zone == "graveyard"
    mine = me.bury("Searing Totem")
    me.cast("Resurrection")
    assert mine.zone == "play"
