"""Part R1 of the 2008 Raid Rules, which are the defaults of every raid. Onyxia's Lair stands for them all."""

import pytest
from support.made_up import aura
from support.raiding import against, boss_turn, does, dummy, happen

from wowtcg import Game
from wowtcg.cards.pool import POOL, is_starting_hero
from wowtcg.decks.bundled import default_party
from wowtcg.engine.model.rule_sets import RULEBOOK
from wowtcg.powers import (
    CARD,
    HERO,
    IN_GRAVEYARD,
    LOSES_POWERS,
    OPPONENT,
    OPPOSING,
    RESOURCE,
    YOUR_HERO,
    by,
    destroy,
    draw,
    flip,
    gain_control,
    has,
    of,
    put_into_play,
    remove_from_game,
    stats,
    switch_decks,
    to_bottom,
    to_graveyard,
    to_hand,
    to_resource_row,
    top,
)
from wowtcg.raids import raid_named
from wowtcg.raids.base import decks

ONYXIA = raid_named("onyxia")


@pytest.fixture
def raid():
    return against(raid="onyxia")


def test_r100_1_only_alliance_and_horde_cannot_raid_together():
    heroes = [card for card in POOL.cards if is_starting_hero(card)]
    traitor = next(hero for hero in heroes if "Traitor" in hero.tags)
    loyal = [hero for hero in heroes if not hero.tags & {"Traitor", "Demon"}]
    friend = next(hero for hero in loyal if hero.factions == traitor.factions)
    foe = next(hero for hero in loyal if not hero.factions & traitor.factions)
    assert ONYXIA.party_problems([traitor, friend], RULEBOOK) == []
    assert "can't raid with" in str(*ONYXIA.party_problems([traitor, foe], RULEBOOK))


def test_r100_2_the_boss_wins_when_no_raider_remains(raid):
    for raider in raid.raiders:
        assert raid.winners is None
        raid.kill(raider.hero)
    assert raid.winners == [raid.boss_player]


def test_r100_2_a_raider_goes_out_only_on_drawing_from_an_empty_deck(raid):
    first = raid.raiders[0]
    first.empty_deck(leaving=1)
    does(first, draw(1))
    assert not first.is_out
    does(first, draw(1))
    assert first.is_out


def test_r100_3_the_boss_places_no_resource_and_cannot_look_at_its_own():
    game = Game.raid(default_party(1), raid="onyxia", seed=1, boss="stage 1", resources=3)
    assert [resource["card"] for resource in game.view(0)["seats"][0]["resources"]] == [None] * 3
    boss = against(raid="onyxia").boss_player
    assert not boss.can_place(boss.hold("Crush"))


def test_r100_4_the_boss_keeps_ten_cards_and_a_raider_seven(raid):
    boss, first = raid.boss_player, raid.raiders[0]
    boss.hold(*["Burninate"] * 12)
    first.hold(*[dummy(cost=9)] * 8)
    raid.next_turn()
    assert len(boss.hand) == 10
    raid.next_turn("Dummy", "Dummy")
    assert len(first.hand) == 7


def test_r101_1_only_the_powers_of_the_side_that_is_up_work(raid):
    boss = raid.boss_player
    boss.add_resources(10)
    assert boss.can_use(raid.boss)
    raid.flip(raid.boss)
    assert (boss.can_use(raid.boss), raid.boss.health, raid.boss.has_tag("Dragon")) == (False, 20, True)
    does(boss, flip(YOUR_HERO))
    assert not raid.boss.face_down


def test_r101_2_allies_and_abilities_outlast_a_boss(raid):
    raid.boss_player.put("Onyxian Whelp")
    raid.boss_player.put("Thrash")
    raid.kill(raid.boss)
    assert raid.boss_player.party == ["Onyxian Whelp", "Thrash"]


def test_r101_3a_a_raider_cannot_destroy_flip_or_silence_a_boss(raid):
    first = raid.raiders[0]
    first.put(aura(has(HERO & OPPOSING, LOSES_POWERS)))
    for attack in (destroy, flip, to_hand):
        does(first, attack(HERO & OPPOSING))
    assert (raid.boss.health, raid.boss.face_down) == (20, False)
    raid.boss_player.fight(raid.boss, first.hero)
    assert first.hero.damage == 1


@pytest.mark.parametrize("theft", [destroy, to_hand, remove_from_game, gain_control, to_resource_row])
def test_r101_3b_a_raider_cannot_take_the_bosss_resources(raid, theft):
    happen(raid, "Break in the Action")
    does(raid.raiders[0], theft(RESOURCE & OPPOSING))
    assert (len(raid.boss_player.resources), raid.raiders[0].resources) == (1, [])


def test_r101_3b_a_raider_cannot_add_to_the_bosss_resources(raid):
    raid.boss_player.put("Thrash")
    does(raid.raiders[0], to_resource_row(CARD & OPPOSING & ~HERO, for_owner=True))
    assert (raid.boss_player.resources, raid.boss_player.party) == ([], ["Thrash"])


@pytest.mark.parametrize(
    "theft",
    [
        to_graveyard(top(3, OPPONENT)),
        by(OPPONENT, to_graveyard(top(3))),
        remove_from_game(CARD & IN_GRAVEYARD & of(OPPONENT)),
        put_into_play(CARD & IN_GRAVEYARD & of(OPPONENT)),
        switch_decks(OPPONENT),
    ],
)
def test_r101_3c_a_raider_cannot_take_from_the_bosss_deck_or_graveyard(raid, theft):
    boss = raid.boss_player
    boss.bury("Thrash")
    deck = boss.deck
    does(raid.raiders[0], theft)
    assert (boss.deck, boss.graveyard) == (deck, ["Thrash"])


def test_r101_3c_a_raider_may_move_a_card_within_the_bosss_deck(raid):
    deck = raid.boss_player.deck
    does(raid.raiders[0], to_bottom(top(1, OPPONENT)))
    assert raid.boss_player.deck == [*deck[1:], deck[0]]


def test_r101_3c_a_deck_that_runs_out_takes_its_graveyard_back(raid):
    boss = raid.boss_player
    boss.empty_deck(leaving=1)
    last = boss.deck
    boss.bury("Thrash", "Thrash", "Thrash")
    boss.cast("How Fortuitous!")
    assert (boss.hand, boss.deck, boss.graveyard) == ([*last, "Thrash", "Thrash"], ["Thrash"], ["How Fortuitous!"])


def test_r101_3c_the_boss_does_not_lose_with_nothing_to_draw(raid):
    raid.boss_player.empty_deck()
    boss_turn(raid)
    assert (raid.winners, raid.boss_player.hand) == (None, [])


def test_r101_3c_a_side_deck_has_a_graveyard_of_its_own(raid):
    event = happen(raid, "Break in the Action")
    does(raid.boss_player, destroy(RESOURCE & ~OPPOSING))
    assert event.zone == "event_graveyard"
    [events] = ONYXIA.spec.side_decks
    assert decks.top_of(raid.game.state, events).definition.name == "Break in the Action"


def test_r101_4_a_swap_keeps_attachments_counters_and_modifiers_but_not_damage(raid):
    first = raid.raiders[0]
    curse = first.put(aura(has(HERO & OPPOSING, stats(health=-2))), on=raid.boss)
    raid.boss_player.cast("Draconic Might")
    raid.flip(raid.boss)
    raid.adjust(raid.boss, counters={"poison": 2}, damage=25)
    raid.refresh()
    assert (raid.boss.health, raid.boss.damage, raid.boss.face_down, raid.chain) == (28, 0, False, [])
    assert (curse.host, raid.boss.counters, raid.boss_player.removed.count("Onyxia")) == (raid.boss, {"poison": 2}, 1)
    raid.boss_player.fight(raid.boss, first.hero)
    assert first.hero.damage == 2 + 3
