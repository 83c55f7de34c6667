"""The words that the Aftermath block brought, and its cards with code of their own."""

import pytest
from support.plain_cards import BIG, BLADE, QUEST, SMALL

from wowtcg import Deck, Game
from wowtcg.cards.pool import POOL
from wowtcg.cards.restrictions import restriction
from wowtcg.engine.modifiers.characteristics import atk
from wowtcg.testing import DONE, Scenario


def named(name):
    return POOL.by_name[name][0]


def test_a_token_copy_has_the_powers_and_no_cost(duel, me):
    me.put("Parvink")
    me.cast("Arcane Reflection")
    assert (me.party.count("Parvink"), len(me.hand)) == (2, 1)
    me.cast("Poison the Well")
    assert (me.party.count("Parvink"), me.graveyard) == (1, ["Arcane Reflection", "Poison the Well"])


def test_a_token_copy_deals_its_own_damage(duel, me, foe):
    me.put("Amara Kells")
    me.put("Isiset, Construct of Magic")
    me.cast("Arcane Reflection", foe.hero)
    assert foe.hero.damage == 2


def test_borrowed_powers_see_their_card_enter_play(me, foe):
    foe.bury("Parvink")
    me.cast("Skullchewer", True)
    assert (len(me.hand), foe.removed) == (1, ["Parvink"])


def test_an_attachment_is_played_from_the_deck_at_the_hero(me, foe):
    me.stack("Char")
    me.fight(me.put("Zintix the Frostbringer"), foe.hero, True, "Char")
    assert me.find("Char").host == foe.hero


def test_an_ability_played_from_the_graveyard_is_then_removed(duel, me):
    me.bury("Wisdom")
    me.add_resources(4)
    me.use(me.put("Splintered Brimstone Seal"))
    duel.resolve()
    assert (len(me.hand), me.removed, me.funds) == (2, ["Wisdom"], 0)


def test_a_stolen_card_is_paid_for(duel, me, foe):
    foe.stack("Parvink")
    me.add_resources(3)
    me.cast("Boundless Thievery", True, "Parvink", False)
    assert ("Parvink" in me.party, me.funds) == (True, 0)


def test_a_copy_is_played_each_turn_and_the_original_stays_removed(duel, me):
    me.hold("Raise the Dead")
    me.cast("Tyrygosa the Blue", True)
    duel.next_turn(True, of=me)
    assert ("Ghoul" in me.party, me.removed, me.graveyard) == (True, ["Raise the Dead"], [])


def test_a_quest_is_completed_for_nothing(me):
    quest = me.put(QUEST)
    me.put(SMALL)
    me.bury(BIG)
    me.cast("Mark of Cenarius")
    assert (quest.face_down, me.graveyard) == (True, [])


@pytest.mark.parametrize(("agrees", "zone"), [(True, "removed"), (False, "graveyard")])
def test_an_optional_replacement_is_its_controllers_to_choose(me, foe, agrees, zone):
    me.put("Sand Scarab")
    victim = foe.put(SMALL)
    me.cast("Flame Lance", victim, agrees)
    assert victim.zone == zone


def test_the_ring_saves_a_hero_once(duel, me, foe):
    foe.put("Crystalline Brimstone Ring")
    foe.add_resources(5)
    duel.adjust(foe.hero, damage=foe.hero.health - 1)
    me.cast("Fire Blast", foe.hero, True, False)
    assert (foe.hero.health - foe.hero.damage, foe.graveyard) == (5, ["Crystalline Brimstone Ring"])


def test_a_replacement_that_cannot_be_paid_for_is_not_offered(me, foe):
    grell = foe.put("Vicious Grell")
    me.cast("Flame Lance")
    assert grell.zone == "graveyard"


def test_doubling_comes_after_a_later_bonus(me):
    taliax = me.put("Taliax the Ironjaw")
    printed = taliax.atk
    me.put(BLADE)
    me.put("TOF-71", on=taliax)
    assert taliax.atk == (printed + 2) * 2


def test_each_barrage_in_the_graveyard_doubles_the_next(me, foe):
    me.bury("Concussive Barrage", "Concussive Barrage")
    me.cast("Concussive Barrage", foe.hero)
    assert foe.hero.damage == 8


def test_replaced_damage_is_not_dealt(me, foe):
    husam = foe.put("General Husam")
    me.cast("Flame Lance")
    assert (husam.damage, husam.counters) == (0, {"+1/+1": 1})


def test_phantom_armor_is_offered_against_melee_damage_alone(me, foe):
    armor = foe.put("Phantom Armor")
    me.cast("Fire Blast", foe.hero)
    assert foe.hero.damage == 2
    me.fight(me.put("Parvink"), foe.hero, armor)
    assert foe.hero.damage == 2


def test_smash_damage_can_be_raised_apart_from_the_rest(me, foe):
    doomguard, victim = me.put("Frenzied Doomguard"), foe.put(SMALL)
    beyond = doomguard.atk - victim.health
    me.fight(doomguard, victim)
    assert foe.hero.damage == beyond + 2


def test_an_empowered_ability_does_only_its_open_parts(me):
    me.put("Keeper Balos")
    me.cast("Bark and Bite")
    assert (me.party.count("Treant"), me.party.count("Ghoul")) == (3, 0)


def test_a_quest_delves(duel, me):
    me.stack(SMALL, BIG)
    me.use(me.put("Seeds of Their Demise"))
    duel.resolve(SMALL, DONE)
    assert (me.deck[0], me.deck[-1]) == (BIG, SMALL)


def test_an_ally_takes_another_class(duel, me):
    parvink = me.put("Parvink")
    me.use(me.put("Mantle of Master Cho"), "Mage")
    duel.resolve()
    assert (parvink.has_tag("Mage"), parvink.has_tag("Warrior")) == (True, False)


def test_naseem_empowers_any_class(me):
    me.put("High Oracle Naseem")
    me.cast("Pythisss, Herald of Frost", True)
    assert len(me.hand) == 2


def test_a_recruit_enters_play_with_its_class(duel, me, foe):
    me.put("Poison Tipped")
    me.add_resources(2)
    me.use(me.put("The Battle Is Won, the War Goes On"))
    duel.resolve("Rogue")
    assert foe.hero.damage == 2


def test_the_opponent_who_chooses_is_the_one_who_is_harmed(duel, me, foe):
    me.add_resources(1)
    me.use(me.put("If You're Not Against Us..."), 1)
    duel.resolve()
    assert (me.hero.damage, foe.hero.damage) == (0, 3)


def test_the_cauldron_always_does_something(duel, me, foe):
    me.put("Big Cauldron of Battle")
    duel.next_turn()
    foe.hold(*[BLADE] * 5)
    duel.next_turn()
    assert me.hero.damage or foe.hero.damage or foe.graveyard or len(me.hand) > 1


def test_the_tentacle_hides_its_cards_from_their_owner_until_one_is_matched(duel, me, foe):
    foe.stack("Wisdom")
    me.cast("Severed Visionary Tentacle")
    key = named("Wisdom").key
    assert (key in str(duel.game.view(me.seat)), key in str(duel.game.view(foe.seat))) == (True, False)
    duel.next_turn()
    foe.cast("Wisdom", True, "Wisdom")
    assert foe.hero.damage == 10


def test_hemorrhage_counts_the_weapons_struck_with(me, foe):
    wound = me.put("Hemorrhage", on=foe.hero)
    me.add_resources(2)
    me.fight(me.hero, foe.hero, me.put(BLADE))
    assert wound.counters == {"bleed": 1}


def test_murozond_arrives_in_time_and_replaces_only_the_first_draw(duel, me):
    me.add_resources(27)
    murozond = me.hold("Murozond, The Lord of the Infinite")
    for _ in range(12):
        me.use(murozond)
        duel.resolve()
    me.use(murozond)
    duel.resolve(True)
    me.stack(SMALL, BIG)
    me.cast("Wisdom", BIG)
    assert (me.hand[0], len(me.hand)) == (BIG, 2)


def test_nobundo_sees_the_top_of_the_opposing_deck(duel, me, foe):
    foe.stack(SMALL)
    me.put("Farseer Nobundo")
    assert [card["card"] for card in duel.game.view(me.seat)["seats"][foe.seat]["deck_top"]] == [named(SMALL).key]


def test_isorath_starts_with_nine_cards_and_is_sturdier_flipped():
    deck = Deck(named("Iso'rath"), (named("Murloc Coastrunner"),) * 60)
    assert len(Game.duel(deck, deck, seed=0).state.seats[0].hand) == 9
    duel = Scenario.duel("Iso'rath")
    me = duel.players[0]
    me.add_resources(10)
    me.use(me.hero)
    duel.resolve()
    assert me.hero.health == 32


def test_the_gronn_may_be_revealed_from_an_opening_hand():
    gronn, murloc = named("Gronn Skullcracker"), named("Murloc Coastrunner")
    decks = Deck(named("Hogger"), (gronn, *[murloc] * 59)), Deck(named("Hogger"), (murloc,) * 60)
    games = (Game.duel(*decks, seed=seed, starter=0) for seed in range(100))
    game = next(game for game in games if any(card.definition is gronn for card in game.state.seats[0].hand))
    for answer in ("no", "no", "yes"):
        game.choose(answer)
    assert atk(game.state, game.state.hero(0)) == 3


@pytest.mark.parametrize(
    ("hero", "card", "is_legal"),
    [
        ("Augh", "Flame Lance", True),
        ("Augh", "Fearless Strike", True),
        ("Augh", "Firestarter", False),
        ("Augh", "Parvink", False),
        ("High Guardian Malosun", "Shadowy Apparition", False),
        ("Tinker Priest Cassie", "Shadowy Apparition", True),
        ("Iso'rath", "Flame Lance", False),
        ("Iso'rath", "Commander Ulthok", True),
        ("Elendril", "Commander Ulthok", False),
        ("Elendril", "Gnash", True),
    ],
)
def test_what_a_deck_may_hold_of_monsters_and_with_one(hero, card, is_legal):
    assert (restriction(named(hero), named(card)) == "") == is_legal


def test_yertle_leaves_a_shell_as_thick_as_the_resources_were_many(me):
    me.add_resources(2)
    yertle = me.put("Yertle")
    me.cast("Fire and Brimstone", False)
    assert (yertle.zone, me.find("Shell").defense) == ("graveyard", len(me.resources))
