"""Well-filled tables, to look at and to measure."""

from wowtcg.engine import terms
from wowtcg.testing import Scenario
from wowtcg.testing.raid import RaidScenario

HEROES = ("Gorebelly", "Grennan Stormspeaker", "Omedus the Punisher", "Sen'zir Beastwalker", "Thangal")
ALLIES = (
    *("Vaerik Proudhoof", "Guardian Steelhorn", "Benethor Draigo", "Vesh'ral", "Bala Silentblade"),
    *("Kagra of the Crossroads", "Voss Treebender", "Blood Guard Mal'wani", "Jin'lak Nightfang", "Confessor Mildred"),
)
HAND = ("Vanquish", "Vaerik Proudhoof", "Your Fortune Awaits You", "Vesh'ral", "Battle Shout", "Draconian Deflector")


def a_duel():
    duel = Scenario.duel("Warrax", "Gorebelly")
    me, foe = duel.players
    me.add_resources(4)
    foe.add_resources(4)
    for card in ("Crazy Igvand", "Kor Cindervein", "Latro Abiectus", "Krol Blade", "Golem Skull Helm", "In Dreams"):
        me.put(card)
    me.put("Tracker Gallen", exhausted=True)
    me.put("Guard Duty", on=me.find("Kor Cindervein"))
    me.hold("Parvink", "Execute", "Your Fortune Awaits You", "Vanquish", "King Magni Bronzebeard", "Battle Shout")
    foe.put("Vaerik Proudhoof", damage=1)
    for card in ("Guardian Steelhorn", "Bala Silentblade", "Annihilator", "A Donation of Wool"):
        foe.put(card)
    foe.hold(*ALLIES[:4])
    foe.bury("Vesh'ral")
    duel.adjust(foe.hero, damage=11)
    duel.adjust(me.hero, damage=6)
    return duel


def a_raid(boss, raiders, allies, cleared=()):
    """In the first raider's action phase. Each has so many allies, a weapon, armor and a quest."""
    raid = RaidScenario.against(boss, HEROES[:raiders], cleared=cleared)
    event = next(card for card in raid.game.state.variant.definitions() if card.kinds & terms.EVENT)
    raid.flip(raid.boss_player.put(event))
    raid.game.state.turn_seat = raid.game.state.rotation = 1
    raid.game.state.open_window(raid.game.state.step)
    for place, raider in enumerate(raid.raiders):
        for count in range(allies):
            raider.put(ALLIES[(place * 3 + count) % len(ALLIES)], exhausted=place > 0 and count % 3 == 0)
        for card in ("Krol Blade", "Golem Skull Helm", "In Dreams"):
            raider.put(card)
        raider.add_resources(5)
        raider.hold(*HAND)
        raid.adjust(raider.hero, damage=3 * place + 2)
    return raid


def facing_the_blast(raiders=1):
    """In the first raider's action phase, with Kel'Thuzad face down. That raider has one ready Melee card."""
    raid = RaidScenario.against("Kel'Thuzad", HEROES[:raiders])
    raid.flip(raid.boss)
    raid.game.state.turn_seat = raid.game.state.rotation = 1
    raid.game.state.open_window(raid.game.state.step)
    raid.raiders[0].put("Krol Blade")
    raid.raiders[0].hold("Vanquish")
    return raid


def at_the_crossroads():
    """A lone raider has just cleared a quarter, and chooses the way."""
    raid = RaidScenario.against("Maexxna", HEROES[:1])
    raid.boss.card.damage = raid.boss.health
    raid.game.state.needs_checks = True
    raid.game.set_control(1)
    return raid
