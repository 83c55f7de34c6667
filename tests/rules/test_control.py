"""Attachments, tokens and changes of control (CR 400, 401, 404.2)."""

from support.made_up import BOUNCE, DISPEL, aura, body, give, spell

from wowtcg import powers as p

STEAL = spell(p.gain_control(p.target(p.ALLY & p.OPPOSING), p.THIS_TURN))
WISP = p.token("Wisp", atk=1, health=1)


def test_an_attachment_goes_when_its_host_does(me, foe):
    fury = foe.put("Fury")
    blessing = me.cast("Blessing of Wisdom", fury)
    assert (blessing.host, blessing.controller) == (fury, me.seat)
    me.cast(BOUNCE)
    assert (blessing.zone, "Blessing of Wisdom" in me.graveyard) == ("graveyard", True)  # 400.5


def test_an_attachment_with_no_host_to_choose_goes_to_the_graveyard(me):
    assert me.cast(aura(p.has(p.HOST, p.stats(1)), effect=p.attach(p.choose(p.ALLY)))).zone == "graveyard"  # 400.3


def test_an_attachment_stays_on_a_host_that_becomes_untargetable(me):
    shield = me.put("Power Word: Shield", on=me.put("Fury"))
    me.cast(give(p.UNTARGETABLE))
    assert shield.zone == "play"


def test_an_attachment_falls_off_a_host_that_is_no_longer_its_kind(duel, me):
    dragonling = me.put("Arcanite Dragonling")
    me.add_resources(1)
    me.use(dragonling)
    duel.resolve()
    shield = me.cast("Power Word: Shield", dragonling)
    duel.next_turn()
    assert shield.zone == "graveyard"  # 410.6c


def test_a_moved_attachment_needs_no_target_and_repeats_nothing(duel, me, foe):
    merry = foe.put("Apprentice Merry")
    snowball = foe.put("Hardpacked Snowball", on=me.put("Fury"))
    me.add_resources(2)
    me.use(me.put("Inventor's Focal Sword"))
    duel.resolve(merry)
    assert (snowball.host, snowball.controller, merry.exhausted) == (merry, foe.seat, False)  # 400.7


def test_an_attachment_put_into_play_needs_a_host(me):
    blessing = me.bury(aura(p.has(p.HOST, p.stats(1)), effect=p.attach(p.target(p.ALLY))))
    recall = spell(p.put_into_play(p.ONGOING & p.IN_YOUR_GRAVEYARD))
    me.cast(recall)
    assert blessing.zone == "graveyard"
    merry = me.put("Apprentice Merry")
    me.cast(recall)
    assert (blessing.host, merry.atk) == (merry, 3)  # 400.7a


def test_a_token_is_an_ally_that_waits_a_turn(duel, me):
    me.cast(spell(p.create(WISP)))
    wisp = me.find("Wisp")
    assert not me.can_attack(wisp)
    duel.next_turn(of=me)
    assert me.can_attack(wisp)  # 404.2a


def test_a_token_that_leaves_play_triggers_and_then_ceases_to_exist(me):
    me.put(aura(p.when(p.leaves_play(p.ALLY), p.draw())))
    wisp = me.put(WISP)
    me.cast(BOUNCE)
    assert (wisp.zone, me.hand) == ("gone", ["Krol Blade"])  # 404.2c


def test_a_borrowed_ally_is_the_same_card_and_goes_back(duel, me, foe):
    wall = foe.put(body(1, 9), damage=2, exhausted=True, counters={"+1/+1": 1})
    shield = foe.put("Power Word: Shield", on=wall)
    me.cast(STEAL)
    assert (wall.controller, wall.damage, wall.exhausted, wall.atk) == (me.seat, 2, True, 2)
    assert (shield.host, shield.controller) == (wall, foe.seat)  # 401.3
    duel.next_turn()
    assert wall.controller == foe.seat


def test_an_ally_that_comes_back_at_the_end_of_a_turn_can_attack_in_the_next(duel, me, foe):
    wall = foe.put(body(1, 9), exhausted=True)
    me.cast(STEAL)
    duel.next_turn()
    assert (wall.exhausted, foe.can_attack(wall)) == (False, True)  # 503.2a, 302.2


def test_a_taken_ally_waits_a_turn_and_works_for_its_new_side(me, foe):
    brigg, lord = me.put("Brigg"), foe.put("Kal'ai the Uplifting")
    me.cast(STEAL)
    assert (me.can_attack(lord), brigg.atk) == (False, 2)  # 302.2


def test_a_taken_card_goes_to_its_owners_zones(me, foe):
    foe.put("Fury")
    me.cast(STEAL)
    me.cast("Vanquish")
    assert foe.graveyard == ["Fury"]  # 415.2


def test_a_taken_card_counts_for_uniqueness(me, foe):
    claw = me.put("Bloodclaw")
    foe.put("Fury")
    me.cast(STEAL, claw)
    assert me.party == ["Fury"]


def test_control_while_a_card_remains_ends_with_it(me, foe):
    sword = foe.put("Krol Blade", exhausted=True)
    me.cast("Nyn'jah", True)
    assert sword.controller == me.seat
    me.cast(BOUNCE)
    assert sword.controller == foe.seat  # 714.3b


def test_an_attachments_control_ends_as_soon_as_it_leaves(me, foe):
    sword = foe.put("Krol Blade")
    me.cast("Yoink!")
    assert me.party == ["Yoink!", "Krol Blade"]
    foe.cast(DISPEL)
    assert sword.controller == foe.seat


def test_a_change_of_control_triggers_for_the_player_who_lost_the_card(me, foe):
    for player in (me, foe):
        player.put(aura(p.when(p.changes_control(p.ALLY, from_=p.YOU), p.draw())))
    foe.put(body())
    me.cast(spell(p.gain_control(p.target(p.ALLY))))
    assert (len(me.hand), len(foe.hand)) == (0, 1)
