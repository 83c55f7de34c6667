"""Cards whose wording turns on a fine point of the rules."""

import pytest
from support.made_up import aura, blade, body, bolt, spell
from support.plain_cards import BIG, BLADE, HELM, SMALL, pass_until_asked, seated

from wowtcg import powers as p
from wowtcg.testing import DONE

UNPREVENTABLE = "Smite"  # 4 damage
SLAY = spell(p.destroy(p.target(p.ALLY)))


# The first damage of a turn (CR 717.6).


def test_the_first_damage_of_each_turn_is_prevented():
    duel, me, foe = seated()
    me.put("Survival Instincts")
    for total in (2, 4):
        duel.next_turn(of=foe)
        foe.cast(bolt(3), me.hero)
        foe.cast(bolt(3), me.hero)
        assert me.hero.damage == total


@pytest.mark.parametrize(("armor", "total"), [(DONE, 6), (HELM, 3)])
def test_damage_dealt_or_prevented_before_the_shield_arrived_counts_against_it(armor, total):
    _, me, _ = seated()
    helm = me.put(HELM)
    me.cast(bolt(3), me.hero, armor)
    me.cast(spell(p.destroy(p.ARMOR)))
    me.cast("Survival Instincts")
    me.cast(bolt(4), me.hero)
    assert (helm.zone, me.hero.damage) == ("graveyard", total)


def test_unpreventable_damage_uses_up_the_first_damage():
    _, me, _ = seated()
    me.put("Survival Instincts")
    me.cast(UNPREVENTABLE, me.hero)
    me.cast(bolt(2), me.hero)
    assert me.hero.damage == 6


# Destroyed by damage (CR 410.6a).


def test_only_an_ally_that_the_damage_destroys_is_removed():
    _, me, foe = seated()
    me.put("Akama's Sash")
    burnt, zorus = foe.put(SMALL), foe.put("Zorus the Judicator")
    me.cast(bolt(20), burnt)
    me.cast(bolt(20), zorus)
    me.cast(SLAY)
    assert (burnt.zone, zorus.zone) == ("removed", "graveyard")


def test_an_ally_that_is_damaged_and_then_destroyed_by_the_same_ability_is_not_removed():
    _, me, foe = seated()
    me.put("Akama's Sash")
    ally = foe.put(SMALL)
    me.cast(spell(p.deal(9, p.FIRE, p.target(p.ALLY)), p.destroy(p.TARGET)))
    assert ally.zone == "graveyard"


def test_damage_destroys_an_ally_whose_health_falls_before_anyone_has_priority():
    _, me, foe = seated()
    me.put("Akama's Sash")
    guards = [foe.put("Ironforge Guards") for _ in range(3)]
    me.cast(spell(p.deal(2, p.FIRE, p.target(p.ALLY)), p.deal(1, p.FIRE, p.ALLY & p.other_than(p.TARGET))), guards[0])
    assert [guard.zone for guard in guards] == ["removed"] * 3


def test_the_seal_takes_only_an_ally_that_the_blow_destroys():
    duel, me, foe = seated()
    me.put("Seal of Betrayal")
    axe = me.put(blade(20))
    slain, zorus = foe.put(SMALL), foe.put("Zorus the Judicator")
    me.fight(me.hero, zorus, axe)
    me.cast(SLAY, zorus)
    duel.next_turn(of=me)
    me.fight(me.hero, slain, axe)
    assert (zorus.zone, me.party[-1]) == ("graveyard", SMALL)


# The start of a turn, moved to its end.


def test_a_duration_that_ends_as_a_turn_starts_lasts_through_that_turn():
    duel, me, _ = seated()
    me.put("Staff of the Ashtongue Deathsworn")
    ally = me.put(SMALL)
    me.cast(spell(p.lasting(p.target(p.ALLY), p.stats(2), until=p.YOUR_NEXT_TURN_STARTS)))
    duel.next_turn(of=me)
    assert ally.atk == 5
    duel.next_turn()
    assert ally.atk == 3


def test_what_happens_as_a_turn_starts_waits_for_its_end():
    duel, me, _ = seated()
    me.put("Staff of the Ashtongue Deathsworn")
    me.cast("Cheat Death")
    duel.next_turn(of=me)
    assert me.removed == ["Elendril"]
    duel.advance("end")
    assert me.hero.zone == "play"
    assert [entry["event"] for entry in duel.game.events(None)].count("turn_began") == 2


def test_the_start_of_the_next_turn_is_not_the_end_of_this_one():
    duel, me, _ = seated()
    me.put(aura(p.has(p.PLAYER, p.STARTS_LATE)))
    axe = me.cast("Last Laugh")
    me.cast(spell(p.next_time(p.when(p.start_of_turn(), p.deal(1, p.FIRE, p.YOUR_HERO)))))
    duel.next_turn(of=me)
    assert (axe.controller, me.hero.damage) == (1, 0)
    duel.next_turn()
    assert (axe.controller, me.hero.damage) == (0, 1)


# A number that becomes another (CR 718.1).


def test_new_atk_overrides_earlier_bonuses_but_not_later_ones():
    duel, me, _ = seated()
    sword = me.put(BLADE, counters={"+1 ATK": 2})
    sharpen = spell(p.this_turn(p.target(p.WEAPON), p.stats(4)), p.add_counters("+1 ATK", 1, p.TARGET))
    me.cast(sharpen)
    me.use(me.put("Transfigure"))
    duel.resolve()
    assert sword.atk == 1
    me.cast(sharpen)
    assert sword.atk == 6
    duel.next_turn()
    assert sword.atk == 7


@pytest.mark.parametrize("card", ["Polymorph: Pig", "Lodur, Herald of the Elements"])
def test_an_ally_that_becomes_small_loses_its_earlier_bonuses(card):
    _, me, foe = seated("Grennan Stormspeaker")
    ally = foe.put(BIG)
    foe.put("Mark of the Wild", on=ally)
    me.cast(card)
    assert (ally.atk, ally.health) == (1, 1)


# "An ally you controlled" did something this turn.

TAKE = spell(p.gain_control(p.target(p.ALLY)))
HASTY = body(1, 1, p.haste(2), cost=2)


@pytest.mark.parametrize("card", ["Light Within the Darkness", "Deepholm"])
def test_damage_counts_for_the_player_who_then_controlled_its_source(card):
    _, me, foe = seated()
    me.add_resources(2)
    resource, mine = me.put(card), me.put(body(1, 9, deals=p.HOLY | p.MELEE))
    me.fight(mine, foe.hero)
    foe.cast(TAKE)
    assert me.can_use(resource)


@pytest.mark.parametrize("card", ["Light Within the Darkness", "Deepholm"])
def test_damage_does_not_count_for_a_player_who_takes_its_source_later(card):
    _, me, foe = seated()
    me.add_resources(2)
    resource, theirs = me.put(card), foe.put(body(1, 9, deals=p.HOLY | p.MELEE))
    me.fight(me.hero, theirs)
    me.cast(TAKE)
    assert not me.can_use(resource)


def test_haste_remembers_an_ally_that_was_taken_away():
    _, me, foe = seated()
    me.fight(me.put(SMALL), foe.hero)
    foe.cast(TAKE)
    assert me.can_play(me.hold(HASTY))


def test_a_card_that_changed_hands_is_still_the_one_that_attacked():
    _, me, foe = seated()
    attacker = me.put(SMALL)
    me.fight(attacker, foe.hero)
    foe.cast(TAKE)
    me.cast(spell(p.destroy(p.ALLY & p.that(p.attacks(p.IT)))))
    assert attacker.zone == "graveyard"


# One card can't pay two parts of a cost (CR 403.1).

TOTEM = "Searing Totem"  # an ability and an ally


def test_a_totem_is_not_both_the_ability_and_the_ally_of_a_cost():
    _, me, _ = seated(rules="tournament")
    quest = me.put("All Things in Good Time")
    me.hold(TOTEM, BLADE)
    assert not me.can_use(quest)
    me.hold("Fire Blast")
    me.use(quest)
    assert me.graveyard == ["Fire Blast", TOTEM, BLADE]


def test_an_optional_pair_of_discards_needs_two_cards():
    _, me, _ = seated(rules="tournament")
    me.hold(TOTEM)
    pair = [p.discard(p.choose(kind & p.IN_YOUR_HAND)) for kind in (p.ABILITY, p.ALLY)]
    me.cast(spell(p.may(*pair, then=p.draw(3))))
    assert me.hand == [TOTEM]


# A hero has the keywords of the weapon that it strikes with (CR 303.2b).


@pytest.mark.parametrize(("keyword", "dealt"), [(p.SMASH, 4), (p.STEALTH, 2)])
def test_a_power_that_asks_for_a_keyword_sees_the_weapons(keyword, dealt):
    _, me, foe = seated()
    me.put("Crown of the Ogre King")
    me.put(aura(p.has(p.CHARACTER & p.with_keyword("Stealth"), p.assault(1))))
    me.fight(me.hero, foe.hero, me.put(blade(1, keyword)))
    assert (foe.hero.damage, me.hero.keywords) == (dealt, [])


def test_a_hero_that_cant_have_stealth_does_not_get_it_from_a_weapon():
    _, me, foe = seated(rules="tournament")
    guard = foe.put(body(0, 9, p.PROTECTOR))
    foe.cast("Flare")
    me.fight(me.hero, foe.hero, me.put(blade(3, p.STEALTH)), guard)
    assert (foe.hero.damage, guard.damage) == (0, 3)


# Equipment that enters play attached is an attachment (CR 400.1).


def test_powers_that_find_attachments_find_equipment_too():
    _, me, _ = seated("Kamu of Thunder Bluff")
    me.bury("Superior Mana Oil")
    me.cast("Andrews the Just", True)
    me.stack("Superior Mana Oil")
    me.cast("Akasi, Herald of Nature")
    assert me.hand == ["Superior Mana Oil"] * 2


# "When you attach an ability".


@pytest.mark.parametrize(("card", "answers"), [("Yana'mi", ()), ("Tor Earthwalker", (True,))])
@pytest.mark.parametrize("is_mine_to_move", [True, False])
def test_it_is_the_player_who_moves_an_attachment_that_attaches_it(card, answers, is_mine_to_move):
    duel, me, foe = seated()
    mover, owner = (me, foe) if is_mine_to_move else (foe, me)
    me.put(card)
    owner.put("Mark of the Wild", on=foe.put(SMALL))
    mover.add_resources(2)
    mover.use(mover.put("Inventor's Focal Sword"))
    before = len(me.hand + me.party)
    duel.resolve(*answers if is_mine_to_move else ())
    assert (len(me.hand + me.party) > before) == is_mine_to_move


# A card that does not exist can't be compared (CR 712.8).


@pytest.mark.parametrize(("emptied", "guess", "drawn"), [(None, 0, 1), (1, 0, 0), (0, 1, 0)])
def test_no_guess_about_an_empty_deck_is_right(emptied, guess, drawn):
    duel, me, _ = seated()
    me.put("Farseer Nobundo")
    me.stack(BIG)
    duel.advance("ready", of=me)
    if emptied is not None:
        duel.players[emptied].empty_deck()
    duel.resolve(guess)
    assert (len(me.hand), me.is_out) == (drawn, False)


# Damage that an attacker would deal.


def test_sanctuary_destroys_an_attacking_ally():
    _, me, foe = seated()
    attacker = me.put(BIG)
    foe.put("Blessing of Sanctuary", on=foe.hero)
    me.fight(attacker, foe.hero)
    assert (attacker.zone, foe.hero.damage) == ("graveyard", 0)


def test_sanctuary_spares_a_defender_that_attacked_earlier():
    _, me, foe = seated()
    gamon, attacker = me.put("Gamon"), me.put(body(0, 1))
    me.put("Blessing of Sanctuary", on=attacker)
    me.fight(gamon, foe.hero)
    me.fight(attacker, gamon)
    assert (gamon.zone, attacker.zone) == ("play", "play")


# A discount for having a target (CR 707.1e).

STRIKE_OR_DRAW = spell(p.choose_one(p.deal(1, p.FIRE, p.target(p.HERO)), p.draw(1)), cost=3)
EXHAUST_ANY = spell(p.exhaust(p.target(p.HERO, up_to=2)), cost=3)


@pytest.mark.parametrize(
    ("card", "answers", "left"),
    [
        (STRIKE_OR_DRAW, (0, "Gorebelly"), 1),
        (STRIKE_OR_DRAW, (1,), 0),
        (EXHAUST_ANY, ("Gorebelly", DONE), 1),
        (EXHAUST_ANY, (DONE,), 0),
    ],
)
def test_the_discount_follows_the_targets_that_are_chosen(card, answers, left):
    _, me, _ = seated()
    me.put("Aura of Accuracy")
    me.cast(card, *answers)
    assert me.funds == left


@pytest.mark.parametrize("card", [STRIKE_OR_DRAW, EXHAUST_ANY])
def test_a_player_who_needs_the_discount_must_choose_a_target(card):
    duel, me, _ = seated()
    me.put("Aura of Accuracy")
    me.add_resources(2)
    duel.game.choose(f"play:{me.hold(card).card.id}")
    assert [option.card_name for option in pass_until_asked(duel).options] == ["Elendril", "Gorebelly"]


def test_a_card_with_nothing_to_target_gets_no_discount():
    _, me, _ = seated()
    me.put("Aura of Accuracy")
    me.add_resources(2)
    assert not me.can_play(me.hold(spell(p.exhaust(p.target(p.ALLY, up_to=2)), cost=3)))
