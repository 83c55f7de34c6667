"""The cards that have code of their own."""

import pytest
from support.plain_cards import BIG, PET, SMALL, announce, logged, pass_until_asked, seated


def test_landro_flips_until_he_wins_or_you_stop_paying():
    outcomes = set()
    for seed in range(12):
        duel, me, _ = seated(seed=seed)
        me.hold(PET)
        me.add_resources(3)
        me.use(me.put("Landro Longshot"))
        while duel.chain:
            duel.game.choose("yes" if duel.game.decision.kind == "may" else "pass")
        outcomes.add((len(me.hand), me.funds))
    assert outcomes == {(2, 2), (2, 0), (0, 0)}


@pytest.mark.parametrize(("bids", "winner"), [((3, 7), 1), ((7, 3), 0), ((7, 7), 1)])
def test_barak_goes_to_the_highest_bidder_who_takes_the_bid_as_damage(duel, me, foe, bids, winner):
    tie_break = [foe] if bids[0] == bids[1] else []
    barak = me.cast("Barak the Shamed", *bids, *tie_break)
    assert barak.controller == winner
    assert [player.hero.damage for player in duel.players] == [7 * (seat == winner) for seat in (0, 1)]


def test_a_bid_for_barak_is_secret(duel, me, foe):
    announce(me, "Barak the Shamed")
    pass_until_asked(duel)
    low, high = duel.game.clone(), duel.game.clone()
    low.choose("number#1")
    high.choose("number#20")
    assert low.view(foe.seat) == high.view(foe.seat)
    assert low.sample(foe.seat, 1).dumps() == high.sample(foe.seat, 1).dumps()


def test_sandbox_tiger_grows_with_your_loot(duel, me, foe):
    tiger = me.put("Sandbox Tiger")
    foe.put("Piñata")
    me.put(BIG)
    me.place(me.hold("King Mukla"))
    duel.resolve()
    assert tiger.atk == 2
    me.put("Piñata")
    assert (tiger.atk, tiger.health) == (3, 3)


@pytest.mark.parametrize(("rarity", "hand"), [("Epic", ["High Overlord Saurfang"]), ("Legendary", [])])
def test_a_rare_bean_digs_for_a_rarity(duel, me, rarity, hand):
    me.stack(SMALL, "High Overlord Saurfang")
    me.add_resources(2)
    me.use(me.put("A Rare Bean"))
    duel.resolve(rarity)
    assert me.hand == hand


def test_the_homing_chicken_blows_up_when_the_dice_match():
    outcomes = set()
    for seed in range(20):
        duel, me, foe = seated(seed=seed)
        chicken, ally = me.put("Robotic Homing Chicken"), foe.put(BIG)
        duel.next_turn(of=me)
        mine, theirs = (entry["amount"] for entry in logged(duel, "rolled"))
        outcomes.add((mine == theirs, chicken.zone, ally.zone))
    assert outcomes == {(True, "graveyard", "graveyard"), (False, "play", "play")}


def test_the_greatsword_silences_an_arrival_until_its_controllers_next_turn(duel, me, foe):
    foe.put("Greatsword of Horrid Dreams")
    parvink = me.cast("Parvink")
    duel.next_turn()
    assert (me.hand, parvink.keywords) == ([], [])
    duel.next_turn()
    assert parvink.keywords == ["Protector"]


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
@pytest.mark.parametrize(("prey", "funds"), [(BIG, 3), (SMALL, 0)])
def test_trophy_gatherer_strikes_free_at_a_costly_ally(rules, prey, funds):
    _, me, foe = seated(rules=rules)
    me.add_resources(3)
    me.fight(me.hero, foe.put(prey), me.put("Trophy Gatherer"))
    assert (me.funds, me.hero.damage) == (funds, 0)


def test_brala_has_one_bear_of_the_name_that_she_chose(duel, me):
    me.cast("Bearlady Brala", "Honeypaw")
    duel.next_turn(of=me)
    duel.next_turn("Honeypaw", of=me)
    assert me.party == ["Bearlady Brala", "Honeypaw"]


@pytest.mark.parametrize(
    ("named", "guess", "is_right"),
    [("Ally", True, True), ("Ally", False, False), ("Quest", True, False), ("Quest", False, True)],
)
def test_a_bluff_with_the_liars_gloves_is_called_or_pays(duel, me, named, guess, is_right):
    card = me.hold(PET)
    me.add_resources(1)
    me.use(me.put("Liar's Tongue Gloves"))
    duel.resolve(named, guess)
    assert (card.zone, len(me.hand)) == (("graveyard", 0) if is_right else ("hand", 3))
