"""Quests, locations, face-down resources and hero flips (CR 301.2, 306, 412, 702)."""

from support.made_up import aura, body, spell

from wowtcg import powers as p
from wowtcg.testing import Scenario


def test_a_quest_is_placed_and_never_played(duel, me):
    quest = me.hold("Test of Faith")
    assert not me.can_play(quest)  # 306.1
    me.place(quest, face_up=True)
    duel.resolve()
    me.use(quest)
    duel.resolve()
    assert (me.resources, quest.face_down, len(me.hand)) == ([quest], True, 1)  # 702.2


def test_an_exhausted_quest_can_be_completed_on_any_turn(duel, foe):
    foe.add_resources(3)
    foe.use(foe.put("Your Fortune Awaits You", exhausted=True))
    duel.resolve()
    assert len(foe.hand) == 1


def test_a_quests_restriction_is_not_rechecked(duel, me, foe):
    quest = me.put("Counterattack!")
    me.add_resources(2)
    assert not me.can_use(quest)
    foe.put("Brigg")
    me.use(quest)
    foe.cast(spell(p.destroy(p.ALLY)))
    assert len(me.hand) == 2  # 702.1


def test_a_face_down_resource_is_blank_and_secret(duel, me):
    quest = me.hold("Test of Faith")
    me.place(quest)
    duel.resolve()
    me.cast(spell(p.destroy(p.QUEST)))
    assert (quest.zone, me.can_use(quest)) == ("play", False)  # 412.1b
    seen = [duel.game.view(seat)["seats"][0]["resources"][0]["card"] for seat in (0, 1)]
    assert seen == [quest.card.definition.key, None]  # 415.8c


def test_a_face_down_ally_triggers_nothing_on_entering_or_leaving(duel, me):
    me.place(me.hold("Mayla Finksputter"))
    duel.resolve()
    me.cast(spell(p.destroy(p.RESOURCE)))
    assert (me.graveyard[0], me.hand) == ("Mayla Finksputter", [])


def test_an_ally_that_becomes_a_resource_is_another_card(me):
    fury = me.put("Fury", damage=1, counters={"+1/+1": 1})
    shield = me.put("Power Word: Shield", on=fury)
    me.cast(spell(p.to_resource_row(p.ALLY)))
    assert (me.resources, fury.damage, fury.counters, shield.zone) == ([fury], 0, {}, "graveyard")  # 415.9a


def test_an_ally_that_becomes_a_resource_has_not_entered_play(me):
    me.put("Fury")
    me.put(aura(p.when(p.enters_play(p.CARD), p.draw())))
    me.cast(spell(p.to_resource_row(p.ALLY)))
    assert me.hand == []  # 710.1


def test_a_location_works_from_the_resource_row_and_stays_face_up(duel, me):
    city, brigg = me.put("Orgrimmar"), me.cast(body(tags=("Orc",)))
    me.use(city)
    duel.resolve()
    assert (me.can_attack(brigg), city.face_down, city.exhausted) == (True, False, True)


def test_a_second_location_turns_one_face_down(duel, me):
    bluff, tauren = me.put("Thunder Bluff"), me.put("Voss Treebender")
    assert tauren.health == 2
    me.place(me.hold("Orgrimmar"), face_up=True)
    duel.resolve("Orgrimmar")
    assert (bluff.face_down, tauren.health, me.funds) == (True, 1, 2)  # 410.6g


def test_a_location_holds_counters_up_to_its_capacity_and_none_face_down(me):
    mine = me.put(p.location("Mine", "made-up:mine", capacity=3))
    me.cast(spell(p.add_counters("ore", 5, p.LOCATION)))
    assert mine.counters == {"ore": 3}  # 306.3
    me.cast(spell(p.turn_face_down(p.LOCATION)))
    assert mine.counters == {}  # 410.6f


def test_a_hero_flips_once_and_is_otherwise_unchanged(duel, me):
    duel.adjust(me.hero, damage=4, exhausted=True)
    shield = me.put("Power Word: Shield", on=me.hero)
    me.add_resources(2)
    me.use(me.hero)
    hero = me.hero
    assert (hero.face_down, hero.damage, hero.health, hero.exhausted, shield.host) == (True, 4, 28, True, hero)
    duel.next_turn(of=me)
    assert not me.can_use(hero)  # 301.2
    me.cast(spell(p.turn_face_up(p.YOUR_HERO)))
    assert me.can_use(hero)


def test_only_the_side_that_shows_has_its_powers():
    front, back = [p.power(p.FLIP, effect=p.draw()), p.ELUSIVE], [p.PROTECTOR]
    me, _ = Scenario.duel(p.hero("Twin", "made-up:twin", health=20, powers=front, back=back)).players
    assert me.hero.keywords == ["Elusive"]
    me.use(me.hero)
    assert me.hero.keywords == ["Protector"]  # 301.2a
