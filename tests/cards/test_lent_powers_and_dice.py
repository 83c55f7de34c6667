from wowtcg.powers import ROLL, ability, draw, roll_die
from wowtcg.testing import Scenario


def test_gurok_keeps_the_powers_of_a_quest_that_is_then_completed():
    scenario = Scenario.duel()
    me, _ = scenario.players
    gurok = me.put("Gurok the Usurper")
    yetis = me.put("Are We There, Yeti?")
    me.add_resources(14)
    me.use(gurok)
    scenario.resolve(yetis)
    for quest in (yetis, gurok):
        me.use(quest)
        scenario.resolve()
    assert len(me.party) == 6


def test_the_eye_of_magtheridon_changes_an_opponents_roll():
    scenario = Scenario.duel(seed=0)  # whose first roll is a 1
    me, foe = scenario.players
    foe.put("Eye of Magtheridon")
    me.cast(ability("Gamble", "TEST-1", cost=0, effect=[roll_die(), draw(ROLL)]), 4)
    assert len(me.hand) == 4
