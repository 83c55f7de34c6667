"""The raid's speed through the public API, in CPU time: whole campaigns, and each boss in practice."""

import argparse

from benchmarks.engine import Deal, cost, middles, random_play, sample_and_decide
from benchmarks.yardstick import heading, plies_per_second
from wowtcg import Game
from wowtcg.decks import bundled
from wowtcg.raids.naxxramas import BOSSES

RESOURCES = 5


def raids(size: int, boss: str | None = None) -> Deal:
    decks = bundled.default_party(size)
    return lambda seed: Game.raid(decks, seed=seed, boss=boss, resources=RESOURCES if boss else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="CPU time for each measure")
    seconds = parser.parse_args().seconds
    print(heading())
    yardstick = plies_per_second()
    deals = {f"campaign, party of {size}": raids(size) for size in (1, 3, 5)}
    deals |= {boss.name: raids(3, boss.name) for boss in BOSSES}
    print("\nRandom decisions a second")
    for name, deal in deals.items():
        decisions, _ = random_play(deal, seconds)
        print(f"  {name:26}  {decisions:10,.0f}    {decisions / yardstick:6.2f} yardsticks", flush=True)
    positions = middles(raids(3))
    for name, work in (
        ("mid-game clone", lambda game, _: game.clone()),
        ("sample and first decision", sample_and_decide),
    ):
        spent = cost(positions, work, seconds)
        print(f"  {name:26}  {spent * 1e6:10.1f} us {spent * yardstick:6.2f} plies")


if __name__ == "__main__":
    main()
