"""The numbers behind the rules of thumb. They live in `weights.json`, which `tools/tune_bots.py` writes.

Everything is in points, of which a 3/2 ally is worth about five.
"""

from __future__ import annotations

import json
from importlib import resources
from typing import Final

from wowtcg.bots.orders import NO_ORDER, TeamOrder


class Weights:
    def __init__(self, values: dict[str, float]) -> None:
        # A hero is worth so much for each point of remaining health, and so much for its logarithm.
        self.own_life: Final = values["own_life"]
        self.own_log_life: Final = values["own_log_life"]
        self.own_death: Final = values["own_death"]
        self.foe_life: Final = values["foe_life"]
        self.foe_log_life: Final = values["foe_log_life"]
        self.foe_death: Final = values["foe_death"]

        # Cards in play.
        self.body: Final = values["body"]
        self.atk: Final = values["atk"]
        self.race: Final = values["race"]  # ATK again, times the price of the health that it threatens
        self.health: Final = values["health"]
        self.bulk: Final = values["bulk"]  # for the geometric mean of ATK and health
        self.protector: Final = values["protector"]
        self.elusive: Final = values["elusive"]
        self.powers: Final = values["powers"]
        self.gear: Final = values["gear"]  # equipment and ongoing abilities
        self.weapon: Final = values["weapon"]
        self.foes: Final = values["foes"]  # an opposing ally against the same one of ours

        # Combat.
        self.chip: Final = values["chip"]  # the share of an ally's worth that goes with its health
        self.gang: Final = values["gang"]  # the same, when other attackers can finish it
        self.small_attacker: Final = values["small_attacker"]  # for using the smallest attacker that will do
        self.bait: Final = values["bait"]  # for drawing out a protector ahead of other attackers
        self.guard: Final = values["guard"]  # for keeping a protector ready
        self.protect_margin: Final = values["protect_margin"]  # what protecting must gain

        # Cards in hand.
        self.card: Final = values["card"]
        self.hold: Final = values["hold"]  # the share of its promise that a card has in hand
        self.distance: Final = values["distance"]  # what is left of that for each resource that it lacks
        self.patience: Final = values["patience"]  # how much of its worth in hand a one-shot card must beat
        self.commit: Final = values["commit"]  # the same for a card that stays in play
        self.mulligan: Final = values["mulligan"]
        self.quest: Final = values["quest"]  # what a reward counts for, since it can wait for spare resources
        self.flip: Final = values["flip"]

        # A raider's alone. The first four are added to the worth in hand of a kind of card whose moment is to come.
        self.sweep: Final = values.get("sweep", 0.0)  # it harms a whole party, and some bosses bring many allies
        self.group_heal: Final = values.get("group_heal", 0.0)  # it heals several characters, once they are hurt
        self.disruption: Final = values.get(
            "disruption", 0.0
        )  # it empties the Boss's hand, or stops the Boss from playing
        self.melee: Final = values.get("melee", 0.0)  # it can be exhausted for a boss's power that needs a Melee card
        self.boss_card: Final = values.get("boss_card", 0.0)  # of one in the Boss's hand
        self.boss_resource: Final = values.get("boss_resource", 0.0)  # of one that the Boss can't spend this turn
        self.held_resources: Final = values.get(
            "held_resources", 0.0
        )  # the share of that which resources kept for an answer earn
        self.inspire: Final = values.get("inspire", 0.0)  # of an ally that readies others, for each with a power
        self.early_powers: Final = values.get("early_powers", 0.0)  # what an early ally's powers add to an opening hand
        # Raiders build up at a mild boss for at most so many rounds, or until their allies cost so much in all.
        self.build_up_rounds: Final = values.get("build_up_rounds", 0.0)
        self.build_up_cost: Final = values.get("build_up_cost", 0.0)

        # Resources.
        self.tempo: Final = values["tempo"]  # one spent ahead of one's action phase
        self.spare: Final = values["spare"]  # one spent at any other time
        self.curve: Final = values["curve"]  # how much it counts that one more in the row is of use this turn
        self.resource: Final = values["resource"]  # one more in the row, times the demand for it
        self.future: Final = values["future"]  # the demand of cards not yet drawn
        self.reach: Final = values["reach"]  # one more in the row, with a card in hand that needs it
        self.wait: Final = values["wait"]  # what a response must gain


STORED: Final[dict[str, dict[str, float]]] = json.loads(
    resources.files("wowtcg.bots").joinpath("weights.json").read_text(encoding="utf-8")
)


class WeightSets:
    """The weights for each part that a seat can have in a game."""

    def __init__(self, stored: dict[str, dict[str, float]], order: TeamOrder = NO_ORDER) -> None:
        self.order: Final = order  # It bends the raiders' weights.
        self.duelist: Final = Weights(stored["duelist"])
        self.raider: Final = Weights(stored["raider"])
        self.lair: Final = Weights(stored["lair"])  # a raider's, in a raid's last and hardest fights
        self.boss: Final = Weights(stored["boss"])


TUNED: Final = WeightSets(STORED)
