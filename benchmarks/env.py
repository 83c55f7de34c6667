"""Steps a second of the learning environment, each with its observation, in CPU time."""

import random
import time

from benchmarks.engine import seeds_for
from benchmarks.yardstick import heading, median_of_rounds
from wowtcg.decks.building import random_deck
from wowtcg.env import GameEnv, env


def steps_per_second(tables: list[GameEnv], seconds: float) -> float:
    rng = random.Random(0)
    steps = 0
    start = time.process_time()
    for seed in seeds_for(seconds):
        table = tables[seed % len(tables)]
        table.reset(seed=seed)
        for _ in table.agent_iter():
            observation, _, ended, cut_short, _ = table.last()
            table.step(None if ended or cut_short else rng.randrange(observation["action_mask"].tobytes().count(1)))
            steps += 1
    return steps / (time.process_time() - start)


def main() -> None:
    print(heading())
    duels = [env([random_deck(seed), random_deck(seed + 100)]) for seed in range(101, 111)]
    raids = [env(raid="naxxramas")]
    figures = median_of_rounds(lambda plies: [steps_per_second(tables, 1) / plies for tables in (duels, raids)])
    print("Steps a second with observations: {:.2f} yardsticks in duels, and {:.2f} in raids.".format(*figures))


if __name__ == "__main__":
    main()
